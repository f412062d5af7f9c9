//! What the coach says of a decision: its reason, and a mistake's severity.

use pig_core::exact::Coach;
use pig_core::{Outcome, Rules, Throw};
use proptest::collection::vec;
use proptest::prelude::any;
use proptest::{prop_assume, proptest};

use crate::common::{any_rules, assert_near, rules, seeded};

/// The number that follows `words`.
fn figure(reason: &str, words: &str) -> f64 {
    let (_, rest) = reason.split_once(words).expect(reason);
    rest.split([' ', ',']).next().unwrap().parse().unwrap()
}

/// The mean change in a player's points from a roll and any that it forces.
fn mean_change(rules: &Rules, score: u32, turn: u32) -> f64 {
    let change = |outcome| match outcome {
        Outcome::Again(points) if score + turn + points < rules.goal() => {
            f64::from(points) + mean_change(rules, score, turn + points)
        }
        Outcome::Bust => -f64::from(turn),
        Outcome::Wipe => -f64::from(turn + score),
        scoring => scoring.points().unwrap().into(),
    };
    let outcomes = rules.chances().iter();
    outcomes.map(|&(it, chance)| chance * change(it)).sum()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_reason_never_contradicts_the_advice(rules in any_rules(20), players in 1..=3_usize, positions in vec(any::<[u32; 4]>(), 30)) {
        prop_assume!(rules.goal() > 1 && Coach::check(&rules, players).is_ok());
        let (coach, goal) = (Coach::new(&rules, players)?, rules.goal());
        for [score, turn, next, last] in positions {
            let score = score % (goal - 1);
            let (turn, opponents) = (1 + turn % (goal - score - 1), &[next % goal, last % goal][..players - 1]);
            let (advice, reason) = (coach.advise(score, opponents, turn)?, coach.reason(score, opponents, turn)?);
            let is_rolling = advice.is_rolling();

            let (loss, gain) = (figure(&reason, "costs "), figure(&reason, "adds "));
            assert_near(gain - loss, mean_change(&rules, score, turn), 0.1001);
            if advice.cost(!is_rolling) == 0.0 {
                assert!(reason.ends_with("equally good."), "{reason}");
                continue;
            }
            assert!(reason.ends_with(if is_rolling { "so rolling is better." } else { "so holding is better." }), "{reason}");
            let figures_agree = if is_rolling { gain > loss } else { gain < loss };
            assert_eq!(reason.contains("but "), !figures_agree, "{reason}");

            if reason.contains("opponent") {
                let needs = figure(&reason.replace("only ", ""), "needs ");
                assert_eq!(needs, f64::from(goal - opponents.iter().max().unwrap()));
                let advice_at = |other| coach.advise(score, &vec![other; players - 1], turn).unwrap();
                assert!((0..goal).any(|other| advice_at(other).is_rolling() != is_rolling), "{reason}");
            }
        }
    }
}

#[test]
fn the_reason_names_what_decides() {
    let safe = Rules::builder().table(vec![Throw::new(1, Outcome::Gain(5))]);
    let [classic, alone, two_dice, safe] = [
        (Rules::default(), 2),
        (Rules::default(), 1),
        (rules("two-dice", 100, 6), 1),
        (safe.build().unwrap(), 1),
    ]
    .map(|(rules, players)| Coach::new(&rules, players).unwrap());
    for (coach, score, opponents, turn, words) in [
        (&classic, 0, &[0][..], 15, "costs 2.5 and adds 3.3, so roll"),
        (&classic, 0, &[0], 25, "25 points 1 time in 6"),
        (&classic, 0, &[0], 20, "costs 3.3 and adds 3.3, but with 80"),
        (&classic, 0, &[50], 25, "the opponent is 50 ahead"),
        (&classic, 60, &[0], 17, "secures a lead of 77"),
        (&classic, 75, &[0], 23, "with 2 still to go"),
        (&alone, 60, &[], 19, "with 21 to go"),
        (&two_dice, 40, &[], 9, "31% of the time, and the 40 banked"),
        (&two_dice, 40, &[], 9, "too 1 time in 36"),
        (&safe, 0, &[], 5, "cannot lose"),
    ] {
        let reason = coach.reason(score, opponents, turn).unwrap();
        assert!(reason.contains(words), "{reason}");
    }
    assert!(classic.reason(0, &[0], 0).is_err());
    assert!(classic.reason(99, &[0], 5).is_err());
}

#[test]
fn severity_rises_at_its_bounds() {
    for (players, mistake, blunder) in [(1, 0.05, 0.2), (2, 0.005, 0.02), (3, 0.005, 0.02)] {
        let coach = Coach::new(&Rules::default().with_goal(5).unwrap(), players).unwrap();
        let costs = [mistake - 1e-9, mistake, blunder - 1e-9, blunder];
        assert_eq!(
            costs.map(|cost| coach.severity(cost)),
            ["inaccuracy", "mistake", "mistake", "blunder"].map(Some)
        );
        assert_eq!(coach.severity(0.0), None);
    }
}
