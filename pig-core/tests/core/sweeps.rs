//! The values that a sweep tries when none are given.

use pig_core::Rules;
use pig_core::study::{Entrant, Lab, Ranking};
use proptest::proptest;

use crate::common::{any_rules, any_strategy, named, rules, seeded};

fn assert_same_leaders(
    lab: &Lab,
    opponent: Option<&Entrant>,
    rank: impl Fn(Vec<Entrant>) -> Ranking,
) {
    let (rules, usual) = (lab.rules(), lab.hold_values(opponent).unwrap());
    let [usual, all] = [usual, 1..=rules.goal().max(2)].map(|values| {
        let ranking = rank(Entrant::holds(values).unwrap());
        Vec::from_iter(ranking.leaders().map(|s| s.name.clone()))
    });
    assert_eq!(usual, all, "{rules}");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_default_hold_values_have_the_leaders_of_all(rules in any_rules(60), rival in any_strategy()) {
        let rival = Entrant::new(rival.build());
        let lab = Lab::exact(&rules)?;
        assert_same_leaders(&lab, None, |all| lab.round_robin(all).unwrap().by_worst());
        assert_same_leaders(&lab, Some(&rival), |all| lab.sweep(all, &rival).unwrap());
        let lab = lab.with_start(&[0])?;
        assert_same_leaders(&lab, None, |all| lab.rank_solo(&all, None).unwrap().0);
    }
}

#[test]
fn a_search_that_stops_short_of_the_goal_misses_nothing() {
    let lab = Lab::exact(&rules("classic", 120, 4)).unwrap();
    assert_same_leaders(&lab, None, |all| lab.round_robin(all).unwrap().by_worst());
}

#[test]
fn the_classic_game_has_the_ranges_of_the_assignment() {
    let rival = Entrant::new(named("hold:25"));
    let rules = Rules::default();
    for lab in [Lab::exact(&rules), Lab::simulated(&rules, 2, 1)] {
        let lab = lab.unwrap();
        assert_eq!(lab.hold_values(None).unwrap(), 15..=35);
        assert_eq!(lab.hold_values(Some(&rival)).unwrap(), 15..=35);
        assert_eq!(lab.watch_values(&rival).unwrap(), [5..=50, 5..=50, 5..=50]);
    }
}

#[test]
fn hold_values_follow_an_opponent_that_must_play_real_games() {
    let live = Entrant::player("bold", || named("hold:60"));
    let lab = Lab::simulated(&rules("classic", 60, 20), 2000, 1).unwrap();
    assert!(lab.hold_values(Some(&live)).unwrap().contains(&60));
}

#[test]
fn watch_values_follow_the_best_past_50() {
    let lab = Lab::exact(&rules("classic", 150, 12)).unwrap();
    let [close, ..] = lab.watch_values(&Entrant::new(named("hold:75"))).unwrap();
    assert!(*close.end() > 60, "{close:?}");
}
