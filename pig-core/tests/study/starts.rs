//! Head starts.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use pig_core::simulate::First;
use pig_core::strategies::from_fn;
use pig_core::study::{Lab, handicap};
use pig_core::{Contender, Input, Outcome, Rules, Throw, exact};

use crate::{hold, holding, to};

#[test]
fn a_start_belongs_to_the_player_and_not_the_seat() {
    let truth = exact::duel_from(&holding(20), &holding(10), &to(40), [3, 17]).unwrap();
    for lab in [Lab::exact(&to(40)), Lab::simulated(&to(40), 20_000, 1)] {
        let lab = lab.unwrap().with_start(&[3, 17]).unwrap();
        // Their own choices never lead to these scores.
        let [a, b] = [20, 10].map(|value| lab.enter("", Contender::from(holding(value))).unwrap());
        let duel = lab.duel(&a, &b, First::Rotating).unwrap().win_rate;
        let allowed = duel.ci95.map_or(1e-12, |[low, high]| high - low);
        assert!((duel.value - truth.win_rate()).abs() < allowed);
        let sweep = lab.sweep(vec![a], &b).unwrap();
        assert!((sweep.standings[0].result.value - duel.value).abs() < 1e-12);
    }
}

#[test]
fn a_start_that_does_not_suit_the_question_is_refused() {
    let lab = Lab::simulated(&to(40), 10, 1).unwrap();
    let two = lab.clone().with_start(&[3, 17]).unwrap();
    for error in [
        lab.with_start(&[40, 0]).err(),
        two.solo(&hold(5), None).err(),
        two.race(vec![hold(5); 3], First::Rotating).err(),
        two.round_robin(vec![hold(5); 2]).err(),
    ] {
        assert_eq!(error.unwrap().input(), Some(Input::Start));
    }
}

#[test]
fn no_start_is_fairer_than_the_handicap() {
    for (a, b, seating) in [
        (3, 12, First::Rotating),
        (12, 3, First::Rotating),
        (9, 9, First::Listed),
    ] {
        let fair = handicap(&holding(a), &holding(b), &to(30), seating).unwrap();
        let rate = |start: [u32; 2]| {
            let lab = Lab::exact(&to(30)).unwrap().with_start(&start).unwrap();
            lab.duel(&hold(a), &hold(b), seating)
                .unwrap()
                .win_rate
                .value
        };
        let (fairest, win_rate) = fair.fairest();
        assert!((rate(fairest) - win_rate).abs() < 1e-12);
        for start in (0..30).flat_map(|score| [[score, 0], [0, score]]) {
            assert!((rate(start) - 0.5).abs() + 1e-12 >= (win_rate - 0.5).abs());
        }
    }
}

#[test]
fn of_equally_fair_starts_the_smallest_is_chosen() {
    // Any roll that scores wins, from 0 or from 1.
    let fair = handicap(&holding(1), &holding(1), &to(2), First::Listed).unwrap();
    assert_eq!((fair.fairest().0, fair.results().len()), ([0, 0], 3));
}

#[test]
fn an_entrant_is_asked_nothing_after_it_has_entered() {
    for lab in [Lab::exact(&to(30)), Lab::simulated(&to(30), 1000, 1)] {
        let (lab, asked) = (lab.unwrap(), Arc::new(AtomicU32::new(0)));
        let counter = Arc::clone(&asked);
        let rule = from_fn(move |situation| {
            counter.fetch_add(1, Ordering::Relaxed);
            situation.turn() < 10
        });
        let entrant = lab.enter("rule", Contender::from(rule)).unwrap();
        let once = asked.load(Ordering::Relaxed);
        lab.duel(&entrant, &entrant, First::Listed).unwrap();
        lab.round_robin(vec![entrant, hold(5), hold(6)]).unwrap();
        assert!(once > 0 && asked.load(Ordering::Relaxed) == once);
    }
}

#[test]
fn a_few_games_are_played_without_a_table() {
    let lab = Lab::simulated(&to(100), 10, 1).unwrap();
    let unasked = from_fn(|_| panic!("it was tabulated"));
    assert!(lab.enter("rule", Contender::from(unasked)).is_ok());
}

#[test]
fn a_histogram_too_long_to_follow_leaves_the_means() {
    // Only a rare wipe on the first roll keeps this game from ending at once.
    let rows = [
        (1_000_000, Outcome::Gain(1)),
        (1_000_000, Outcome::Bust),
        (1, Outcome::Wipe),
    ];
    let rules = Rules::builder().table(rows.map(|(weight, outcome)| Throw::new(weight, outcome)));
    let lab = Lab::exact(&rules.goal(20).build().unwrap()).unwrap();
    let solo = lab
        .with_start(&[19])
        .unwrap()
        .solo(&hold(20), None)
        .unwrap();
    assert!(solo.histogram.is_none() && (2.0..4.0).contains(&solo.mean_turns.value));
}
