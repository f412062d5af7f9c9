//! Grades and reviews.

use pig_core::exact::{Coach, GradedMistake, Solution, duel, grade};
use pig_core::strategies::{CounterPlayer, from_fn};
use pig_core::{Dice, Event, GameState, PigGame, Rules};
use proptest::prelude::any;
use proptest::proptest;

use crate::common::{
    any_chooser, any_racer, any_rules, assert_near, first_player_wins, named, rules, seeded,
};

fn events<P: pig_core::PigPlayer>(mut game: PigGame<P>) -> Vec<Event> {
    std::iter::from_fn(|| game.step().ok()).collect()
}

proptest! {
    #![proptest_config(seeded(160))]

    #[test]
    fn the_losses_add_up_to_the_shortfall(rules in any_rules(50), strategy in any_chooser()) {
        let (strategy, solution) = (strategy.build(), Solution::new(&rules)?);
        let all = grade(&strategy, &solution, usize::MAX)?;
        assert_near(all.mistakes().iter().map(GradedMistake::loss).sum(), 0.5 - all.win_rate(), 1e-10);
        let groups = all.losses().into_values().flat_map(|it| it.into_values()).flat_map(|it| it.into_values());
        let groups: Vec<f64> = groups.collect();
        assert!(groups.len() == 8 && groups.iter().all(|&loss| loss >= 0.0));
        assert_near(groups.iter().sum(), 0.5 - all.win_rate(), 1e-10);
        let scores = || 0..=rules.goal();
        let cells = scores().flat_map(|score| scores().map(move |opponent| (score, opponent)));
        assert_near(cells.flat_map(|(i, j)| all.loss_at(i, j)).sum(), 0.5 - all.win_rate(), 1e-10);
        assert_eq!(grade(&strategy, &solution, 0)?.losses(), all.losses());
        assert!(all.mistakes().is_sorted_by(|a, b| a.loss() >= b.loss()));
        let worst: Vec<GradedMistake> = all.mistakes().iter().take(3).copied().collect();
        assert_eq!(grade(&strategy, &solution, 3)?.mistakes(), worst);
        for GradedMistake { mistake, .. } in worst {
            let advice = Coach::from(solution.clone()).advise(mistake.score, &[mistake.opponent], mistake.turn)?;
            assert_ne!(advice.is_rolling(), mistake.rolled);
        }
    }

    #[test]
    fn exploitability_is_the_lead_of_the_counter(rules in any_rules(40), strategy in any_racer()) {
        let strategy = strategy.build();
        let grade = grade(&strategy, &Solution::new(&rules)?, 0)?;
        let lead = duel(&CounterPlayer::new(strategy.clone()), &strategy, &rules)?.win_rate() - 0.5;
        assert_near(grade.exploitability().unwrap(), lead, 1e-9);
        assert!(lead >= 0.5 - grade.win_rate() - 1e-9);
    }

    #[test]
    fn best_play_is_flawless(rules in any_rules(40)) {
        assert!(grade(&named("strategic"), &Solution::new(&rules)?, 0)?.summary("It")[0].contains("makes no mistakes"));
    }

    #[test]
    fn luck_and_mistakes_add_up_to_the_result(rules in any_rules(60), other in any_chooser(), best in 0..2_usize, seed in any::<u64>()) {
        let mut players = [named("strategic"), other.build()];
        players.rotate_left(best);
        let events = events(PigGame::new(rules.clone(), players, Dice::seeded(seed))?);
        let review = Coach::new(&rules, 2)?.review(&GameState::new(rules.clone(), 2)?, &events)?;

        let result = f64::from(events.last().unwrap().seat() == 0);
        let swings = review.luck(0) - review.luck(1) - review.cost(0) + review.cost(1);
        assert_near(review.values(0)[0] + swings, result, 1e-10);
        assert_eq!((review.values(0).len(), review.values(0)[events.len()]), (events.len() + 1, result));
        assert!(review.mistakes().iter().all(|made| made.seat != best));
    }
}

#[test]
fn strategic_makes_no_mistakes() {
    let solution = Solution::new(&Rules::default()).unwrap();
    let grade = grade(&named("strategic"), &solution, 10).unwrap();
    assert_near(grade.win_rate(), 0.5, 1e-12);
    assert_eq!(grade.mistakes(), []);
}

#[test]
fn a_strategy_that_best_play_never_catches_out_is_not_flawless() {
    let solution = Solution::new(&rules("classic", 20, 6)).unwrap();
    let grade = grade(&from_fn(|s| s.opponent() == 0), &solution, 10).unwrap();
    assert_eq!(grade.mistakes(), []);
    assert!(grade.exploitability().unwrap() > 0.2);
    assert!(grade.summary("It")[0].contains("Another opponent may"));
}

#[test]
fn a_strategy_that_counts_banked_turns_is_graded_without_exploitability() {
    let solution = Solution::new(&rules("classic", 40, 6)).unwrap();
    let grade = grade(&named("four-turns"), &solution, 3).unwrap();
    assert_eq!((grade.exploitability(), grade.mistakes().len()), (None, 3));
}

#[test]
fn a_review_names_the_mistake() {
    let rules = rules("classic", 10, 6);
    let solution = Solution::new(&rules).unwrap();
    let players = [named("hold:2"), named("hold:2")];
    let events = events(PigGame::new(rules.clone(), players, Dice::scripted([1, 3])).unwrap());
    let review = Coach::from(solution.clone())
        .review(&GameState::new(rules, 2).unwrap(), &events)
        .unwrap();

    let [made] = review.mistakes() else {
        panic!("{review:?}")
    };
    let advice = Coach::from(solution.clone()).advise(0, &[0], 3).unwrap();
    assert_eq!(
        (made.step, made.seat, made.mistake.turn, made.mistake.rolled),
        (2, 1, 3, false)
    );
    assert_near(made.mistake.cost, advice.roll() - advice.hold(), 1e-15);
    assert_near(
        review.luck(0),
        1.0 - 2.0 * first_player_wins(&solution),
        1e-15,
    );
}
