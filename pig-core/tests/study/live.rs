//! Fields in which some must play real games.

use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex};

use pig_core::simulate::{First, Simulation, compare_players};
use pig_core::strategies::{from_chance, from_fn};
use pig_core::study::{Entrant, Lab};
use pig_core::{Contender, Error, Event, Input, PigPlayer, Result, Rules, Situation};

use crate::{failed, hold, holding, to};

/// Holds at 10, until it has made this many choices.
struct Tiring(u32);

impl PigPlayer for Tiring {
    fn is_rolling(&mut self, situation: &Situation) -> Result<bool> {
        self.0 = self.0.checked_sub(1).ok_or(Error::player("worn out"))?;
        Ok(situation.turn() < 10)
    }
}

fn lab() -> Lab {
    Lab::mixed(&to(30), 2000, 1).unwrap()
}

fn live(name: &str, choices: u32) -> Entrant {
    Entrant::player(name, move || Tiring(choices))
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
    let lab = Lab::exact(&to(30)).unwrap();
    let contender = Contender::live("mine", |_| Ok(Box::new(Tiring(1))));
    for refusal in [
        lab.enter("mine", contender).err(),
        lab.duel(&live("mine", 1), &hold(9), First::Rotating).err(),
        lab.solo(&live("mine", 1), None).err(),
    ] {
        let refusal = refusal.unwrap();
        assert_eq!(refusal.input(), Some(Input::Strategy));
        assert!(refusal.to_string().contains("mine has no exact answers"));
    }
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
        assert_eq!(ranking.failures[0].1.to_string(), "worn out");
        assert_eq!(ranking.standings.len(), 2);
    }
}

#[test]
fn a_player_that_has_failed_is_not_started_again() {
    let starts = Arc::new(AtomicU32::new(0));
    let counter = Arc::clone(&starts);
    let broken = Entrant::player("broken", move || {
        counter.fetch_add(1, Ordering::Relaxed);
        Tiring(0)
    });
    let mut field = Entrant::holds(10..20).unwrap();
    field.insert(0, broken);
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
fn the_side_that_fails_is_the_one_that_drops_out() {
    let absent = Contender::live("absent", |_| Err(Error::player("gone")));
    for (faulty, cause) in [
        (live("faulty", 50), "worn out"),
        (lab().enter("faulty", absent).unwrap(), "gone"),
        (Entrant::new(from_chance(|_| 1.5)).named("faulty"), "0 to 1"),
    ] {
        let sound = live("sound", u32::MAX);
        for field in [[&faulty, &sound], [&sound, &faulty]] {
            let table = lab().round_robin(field.map(Entrant::clone).into());
            let ranking = table.unwrap().by_mean();
            assert_eq!(failed(&ranking), ["faulty"]);
            assert!(ranking.failures[0].1.to_string().contains(cause));
        }
    }
}

#[test]
fn a_player_gets_the_results_of_its_pure_twin_in_every_study() {
    let lab = Lab::simulated(&to(30), 600, 1).unwrap();
    let results = |player: Entrant| {
        let random = Entrant::new(from_chance(|_| 0.7));
        let field = || vec![hold(5), player.clone(), hold(15)];
        let rankings = [
            lab.race(field(), First::Rotating).unwrap(),
            lab.sweep(field(), &player).unwrap(),
            lab.round_robin(field()).unwrap().by_mean(),
        ];
        (
            lab.duel(&player, &random, First::Rotating).unwrap(),
            lab.solo(&player, Some(4)).unwrap(),
            rankings.map(|ranking| ranking.standings),
        )
    };
    assert_eq!(results(live("hold:10", u32::MAX)), results(hold(10)));
}

/// Has opted out of its opponents' events. The `Rc` keeps it on one thread.
struct Deaf(Rc<u32>);

impl PigPlayer for Deaf {
    fn is_rolling(&mut self, situation: &Situation) -> Result<bool> {
        Ok(situation.turn() < *self.0)
    }

    fn observe(&mut self, own_seat: usize, event: &Event) {
        assert_eq!(event.seat(), own_seat);
    }

    fn observes_opponents(&self) -> bool {
        false
    }
}

#[test]
fn a_player_that_opts_out_never_hears_its_opponent() {
    let deaf = Entrant::player("deaf", || Deaf(Rc::new(10)));
    let contender = Contender::live("deaf", |_| Ok(Box::new(holding(10))));
    for rival in [hold(10), lab().enter("rival", contender).unwrap()] {
        let duel = lab().duel(&deaf, &rival, First::Rotating).unwrap();
        assert!((duel.win_rate.value - 0.5).abs() < 0.05);
    }
}

/// Writes down every call that it gets.
struct Diarist(Arc<Mutex<Vec<String>>>);

impl Diarist {
    fn note(&self, call: String) {
        self.0.lock().unwrap().push(call);
    }
}

impl PigPlayer for Diarist {
    fn is_rolling(&mut self, _: &Situation) -> Result<bool> {
        Err(Error::player("a game asks for the chance"))
    }

    fn chance_of_rolling(&mut self, situation: &Situation) -> Result<f64> {
        self.note(situation.to_string());
        Ok(0.7)
    }

    fn prepare(&mut self, rules: &Rules) -> Result<()> {
        self.note(rules.to_string());
        Ok(())
    }

    fn observe(&mut self, own_seat: usize, event: &Event) {
        self.note(format!("{own_seat} {event:?}"));
    }

    fn reset(&mut self) {
        self.note("reset".into());
    }
}

#[test]
fn a_player_gets_the_same_calls_in_a_study_as_in_a_bare_simulation() {
    let calls = Arc::new(Mutex::new(Vec::new()));
    let taken = || std::mem::take(&mut *calls.lock().unwrap());
    let games = Simulation::new(&to(30), 20, 1).unwrap();
    compare_players(&mut Diarist(calls.clone()), &mut holding(10), &games).unwrap();
    let bare = taken();
    assert!(bare.len() > 100);

    let lab = Lab::simulated(&to(30), 20, 1).unwrap();
    let (one, other) = (calls.clone(), calls.clone());
    let contender = Contender::live("", move |_| Ok(Box::new(Diarist(one.clone()))));
    let player = Entrant::player("", move || Diarist(other.clone()));
    for entrant in [lab.enter("", contender).unwrap(), player] {
        lab.duel(&entrant, &hold(10), First::Rotating).unwrap();
        assert_eq!(taken(), bare);
    }
}

#[test]
fn entrants_with_no_name_are_numbered() {
    let holds = |at| Entrant::new(from_fn(move |s| s.turn() < at));
    let field = vec![holds(15), holds(10).named("mine"), holds(2), live("", 0)];
    let ranking = lab().sweep(field.clone(), &hold(15)).unwrap();
    let names = Vec::from_iter(ranking.standings.iter().map(|s| &*s.name));
    assert_eq!(names, ["entrant 1", "mine", "entrant 3"]);
    assert_eq!(failed(&ranking), ["entrant 4"]);
    let table = lab().round_robin(field).unwrap();
    assert_eq!(table.players().last(), Some((2, "entrant 3")));
}
