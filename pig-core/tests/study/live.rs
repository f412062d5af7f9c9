//! Fields in which some must play real games.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use pig_core::study::{Entrant, First, Lab};
use pig_core::{Contender, Error, PigPlayer, Result, Situation};

use crate::{failed, hold, holding, to};

/// Holds at 10, until it has made this many choices.
struct Tiring(u32);

impl PigPlayer for Tiring {
    fn is_rolling(&mut self, situation: &Situation) -> Result<bool> {
        self.0 = self.0.checked_sub(1).ok_or(Error::player("worn out"))?;
        Ok(situation.turn() < 10)
    }
}

fn tiring(choices: u32) -> Contender {
    Contender::live("tiring", move |_| Ok(Box::new(Tiring(choices))))
}

fn lab() -> Lab {
    Lab::mixed(&to(30), 2000, 1).unwrap()
}

fn live(name: &str, choices: u32) -> Entrant {
    lab().enter(name, tiring(choices)).unwrap()
}

#[test]
fn only_pairings_with_a_live_player_are_simulated() {
    let field = vec![hold(15), live("live", u32::MAX), hold(10)];
    let mut table = lab().round_robin(field).unwrap();
    let simulated = |entrant| Vec::from_iter(table.row(entrant).map(|r| r.ci95.is_some()));
    assert_eq!(
        [simulated(0), simulated(1)],
        [[false, true, false], [true; 3]]
    );

    // Half of this mean is exact, so it is twice as sure as its simulated half.
    let width = |ci95: Option<[f64; 2]>| ci95.map(|[low, high]| high - low).unwrap();
    let mean = width(table.by_mean().of(0).unwrap().result.ci95);
    assert!((2.0 * mean - width(table.row(0).nth(1).unwrap().ci95)).abs() < 1e-12);

    let ranking = table.against(&lab(), &hold(15)).unwrap();
    let [estimate, truth] = [1, 2].map(|entrant| ranking.of(entrant).unwrap().result);
    assert!(truth.ci95.is_none() && (estimate.value - truth.value).abs() < width(estimate.ci95));
}

#[test]
fn a_goal_past_exact_answers_is_simulated() {
    let lab = Lab::mixed(&to(1001), 10, 1).unwrap();
    let duel = lab.duel(&hold(20), &hold(2), First::Rotating).unwrap();
    assert_eq!(duel.wins, Some([10, 0]));
}

#[test]
fn an_exact_lab_refuses_a_live_player() {
    let refusal = Lab::exact(&to(30)).unwrap().enter("live", tiring(1));
    assert!(refusal.unwrap_err().is_bad_argument());
}

#[test]
fn a_player_that_fails_late_fails_alone() {
    for threads in [1, 4] {
        let field = vec![
            live("first", 5000),
            hold(15),
            live("sound", u32::MAX),
            live("last", 9),
        ];
        let ranking = lab()
            .with_threads(threads)
            .round_robin(field)
            .unwrap()
            .by_mean();
        assert_eq!(failed(&ranking), ["first", "last"]);
        assert_eq!(ranking.failures[0].error.to_string(), "worn out");
        assert_eq!(ranking.standings.len(), 2);
    }
}

#[test]
fn a_player_that_has_failed_is_not_started_again() {
    let starts = Arc::new(AtomicU32::new(0));
    let counter = Arc::clone(&starts);
    let broken = Contender::live("broken", move |_| {
        counter.fetch_add(1, Ordering::Relaxed);
        Ok(Box::new(Tiring(0)))
    });
    let mut field = Entrant::holds(10..20).unwrap();
    field.insert(0, lab().enter("broken", broken).unwrap());
    let ranking = lab().with_threads(1).round_robin(field).unwrap().by_mean();
    assert_eq!(
        (ranking.standings.len(), starts.load(Ordering::Relaxed)),
        (10, 1)
    );
}

#[test]
fn candidates_are_not_blamed_for_their_opponent() {
    let sweep = lab().sweep(vec![hold(10), hold(15)], &live("opponent", 9));
    assert_eq!(sweep.unwrap_err().to_string(), "worn out");
}

#[test]
fn a_live_player_races_and_plays_alone_as_its_pure_twin_does() {
    let lab = Lab::simulated(&to(30), 600, 1).unwrap();
    let twin = lab.enter("twin", Contender::new(holding(10))).unwrap();
    let results = |player: Entrant| {
        let solo = lab.solo_within(&player, 4).unwrap();
        let race = lab.race(vec![hold(5), player, hold(15)], First::Rotating);
        (solo, race.unwrap().of(1).unwrap().result)
    };
    assert_eq!(results(live("live", u32::MAX)), results(twin));
}
