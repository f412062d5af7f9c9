//! Games from any scores, under any rules, between any strategies.

use std::sync::atomic::{AtomicU32, Ordering};

use pig_core::exact::{self, duel_from};
use pig_core::simulate::{self, First, Simulation};
use pig_core::strategies::from_fn;
use pig_core::study::{Entrant, Lab, handicap};
use pig_core::{Dice, Input, PigGame, Policy, Rules, Strategy};
use proptest::collection::vec;
use proptest::prelude::{any, prop_oneof};
use proptest::proptest;

use crate::common::{
    any_chooser, any_game, assert_agrees, assert_near, assert_refused, blind_strategy,
    counter_or_gambler, mean_of, named, seeded,
};
use crate::oracle::follow_from;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_duel_agrees_with_following_every_game((rules, start) in any_game(14), a in any_chooser(), b in any_chooser()) {
        let (a, b) = (a.build(), b.build());
        let duel = duel_from(&a, &b, &rules, start)?;
        assert_near(duel.as_first(), follow_from(&[&a, &b], &rules, start).first_player_wins(), 1e-10);
        let mirror = duel_from(&b, &a, &rules, [start[1], start[0]])?;
        assert_near(duel.as_second(), 1.0 - mirror.as_first(), 1e-11);
    }

    #[test]
    fn solitaire_agrees_with_following_every_game((rules, [score, _]) in any_game(24), strategy in any_chooser()) {
        let within = Lab::exact(&rules)?.with_start(&[score])?.solo(&Entrant::new(strategy.build()), Some(3))?;
        let strategy = strategy.build();
        let followed = follow_from(&[&strategy], &rules, [score, 0]);
        let solo = exact::solo_from(&strategy, &rules, score)?;
        let turns: f64 = (1..).zip(&followed.ends).map(|(turn, chance)| f64::from(turn) * chance).sum();
        assert_near(solo.mean_turns() / turns, 1.0, 1e-9);
        assert_near(within.mean_scoring_turn.value * followed.scoring_turns / followed.points, 1.0, 1e-9);
        assert_near(within.within.unwrap().value, followed.ends.iter().take(3).sum(), 1e-12);
        let histogram = within.histogram.unwrap();
        for (turn, &chance) in (1..).zip(&followed.ends) {
            let found = histogram.iter().find(|&&(taken, _)| taken == turn);
            assert_near(found.map_or(0.0, |&(_, share)| share), chance, 1e-12);
        }
        assert_near(solo.mean_turns() / mean_of(histogram), 1.0, 1e-10);
    }

    #[test]
    fn simulation_agrees_with_exact_answers((rules, start) in any_game(40), a in any_chooser(), b in any_chooser(), seed in any::<u64>()) {
        let truth = duel_from(&a.build(), &b.build(), &rules, start)?;
        let [a, b] = [a, b].map(|pick| Entrant::new(pick.build()));
        let lab = Lab::simulated(&rules, 4000, seed)?.with_threads(1);
        let [first, second] = lab.clone().with_start(&start)?.duel(&a, &b, First::Rotating)?.by_seat.unwrap();
        assert_agrees(first, truth.as_first());
        assert_agrees(second, truth.as_second());

        let quick = |lab: Lab| lab.with_start(&start[..1])?.solo(&a, Some(3)).map(|solo| solo.within.unwrap());
        assert_agrees(quick(lab)?, quick(Lab::exact(&rules)?)?.value);
    }

    #[test]
    fn many_starts_give_what_each_does((rules, _) in any_game(30), a in any_chooser(), b in any_chooser()) {
        let (a, b) = (a.build(), b.build());
        for &(start, rate) in handicap(&a, &b, &rules, First::Rotating)?.results().iter().step_by(13) {
            assert_near(rate, duel_from(&a, &b, &rules, start)?.win_rate(), 1e-11);
        }
    }

    #[test]
    fn candidates_side_by_side_get_what_each_does_alone(
        (rules, start) in any_game(30),
        picks in vec(prop_oneof![10 => blind_strategy(), 5 => counter_or_gambler(), 1 => any_chooser()], 0..20),
        opponent in any_chooser(),
    ) {
        let candidates = picks.iter().map(|pick| Entrant::new(pick.build())).collect();
        let lab = Lab::exact(&rules)?.with_start(&start)?;
        let standings = lab.sweep(candidates, &Entrant::new(opponent.build()))?.standings;
        assert_eq!(standings.len(), picks.len());
        for standing in standings {
            let alone = duel_from(&picks[standing.entrant].build(), &opponent.build(), &rules, start)?;
            assert_near(standing.result.value, alone.win_rate(), 1e-12);
        }
    }

    #[test]
    fn a_policy_plays_as_its_strategy_does((rules, _) in any_game(40), a in any_chooser(), b in any_chooser(), seed in any::<u64>()) {
        let (a, b) = (a.build(), b.build());
        let policy = Policy::new(&a, &rules)?;
        let play = |a: &dyn Strategy| {
            let mut game = PigGame::new(rules.clone(), [a, &b], Dice::seeded(seed)).unwrap();
            game.play_game().unwrap();
            game.state().clone()
        };
        assert_eq!(play(&policy), play(&a));
    }
}

#[test]
fn a_start_that_a_strategy_never_reaches_is_played_as_it_would() {
    let rules = Rules::default();
    let duel = duel_from(&named("hold:20"), &named("keep-pace"), &rules, [30, 55]).unwrap();
    assert_near(duel.as_first(), 0.245362775263, 1e-9);
    assert_near(duel.as_second(), 0.184894597731, 1e-9);
}

#[test]
fn a_policy_refuses_a_start_that_it_was_not_made_for() {
    let (rules, hold) = (Rules::default(), named("hold:20"));
    // From 0, its first turn is the only one at that score, so one layer seems to serve.
    let bold_at_first = from_fn(|s| s.turn() < if s.banked() == 0 { 30 } else { 10 });
    for (strategy, score) in [(&hold as &dyn Strategy, 3), (&bold_at_first, 30)] {
        let policy = Policy::new(strategy, &rules).unwrap();
        assert_refused(
            duel_from(&policy, &hold, &rules, [score, 0]),
            "does not cover a start",
        );
    }
}

#[test]
fn a_wrong_start_is_refused() {
    let (rules, mut hold) = (Rules::default(), named("hold"));
    let error = duel_from(&hold, &hold, &rules, [0, 100]).unwrap_err();
    assert_eq!(error.input(), Some(Input::Start));
    assert!(
        error.to_string().contains("from 0 to 99, not 100"),
        "{error}"
    );

    let games = Simulation::new(&rules, 10, 1)
        .unwrap()
        .with_start(&[1, 2])
        .unwrap();
    assert_refused(simulate::solo(&mut hold, &games), "2 scores for 1 player;");
}

#[test]
fn a_head_start_lasts_through_rematches() {
    let game = PigGame::new(
        Rules::default(),
        [named("hold"), named("hold")],
        Dice::seeded(1),
    );
    let mut game = game.unwrap().with_start(&[0, 30]).unwrap();
    game.play_game().unwrap();
    game.rematch();
    assert_eq!(
        (game.state().scores(), game.state().current()),
        (&[0, 30][..], 1)
    );
}

#[test]
fn a_race_of_three_agrees_with_the_reference() {
    let entrants = ["hold:20", "hold:25", "keep-pace"].map(|name| Entrant::new(named(name)));
    let lab = Lab::simulated(&Rules::default(), 100_001, 1).unwrap();
    let race = |first| {
        let ranking = lab.race(entrants.to_vec(), first).unwrap();
        [0, 1, 2].map(|seat| ranking.of(seat).unwrap().result)
    };
    let rotating = race(First::Rotating);
    assert_near(rotating.iter().map(|share| share.value).sum(), 1.0, 1e-12);
    for (share, truth) in rotating
        .into_iter()
        .zip([0.289374066355, 0.331586090205, 0.37903984344])
    {
        assert_agrees(share, truth);
    }
    assert_agrees(race(First::Listed)[2], 0.345195453674);
}

#[test]
fn a_faulty_candidate_fails_alone() {
    let hold = Entrant::new(named("hold:20"));
    let mut candidates = vec![hold.clone(); 9];
    candidates[2] = Entrant::new(named("when:turn < 100 / score"));
    let lab = Lab::exact(&Rules::default()).unwrap();
    let ranking = lab.sweep(candidates, &hold).unwrap();
    assert_eq!(ranking.failures[0].1.input(), Some(Input::Strategy));
    assert!(ranking.standings.len() == 8 && ranking.of(2).is_none());
    for standing in ranking.standings {
        assert_near(standing.result.value, 0.5, 1e-9);
    }
}

#[test]
fn one_strategy_in_both_seats_is_asked_once() {
    let questions = AtomicU32::new(0);
    let counted = from_fn(|s| {
        questions.fetch_add(1, Ordering::Relaxed);
        s.turn() < 20
    });
    Policy::new(&counted, &Rules::default()).unwrap();
    let once = questions.swap(0, Ordering::Relaxed);
    exact::duel(&counted, &&counted, &Rules::default()).unwrap();
    assert_eq!(questions.into_inner(), once);
}
