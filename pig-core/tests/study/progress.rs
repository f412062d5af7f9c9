//! Watching a study, and stopping it.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use pig_core::simulate::First;
use pig_core::strategies::{StrategicPlayer, from_fn};
use pig_core::study::{Entrant, Lab};
use pig_core::{Contender, Error};

use crate::{hold, to};

#[test]
fn progress_climbs_to_one() {
    for lab in [Lab::exact(&to(30)), Lab::simulated(&to(30), 300, 1)] {
        let heard = Arc::new(Mutex::new(Vec::new()));
        let log = Arc::clone(&heard);
        let lab = lab.unwrap().with_threads(1).with_progress(move |done| {
            log.lock().unwrap().push(done);
            ControlFlow::Continue(())
        });
        lab.round_robin(Entrant::holds(5..10).unwrap()).unwrap();
        let heard = heard.lock().unwrap();
        assert!(heard.is_sorted() && heard.len() >= 4, "{heard:?}");
        assert_eq!(heard.last(), Some(&1.0));
    }
}

#[test]
fn one_exact_duel_reports_its_way_through_both_sides() {
    let heard = Arc::new(Mutex::new(Vec::new()));
    let log = Arc::clone(&heard);
    let lab = Lab::exact(&to(30)).unwrap().with_progress(move |done| {
        log.lock().unwrap().push(done);
        ControlFlow::Continue(())
    });
    let [a, b] = [2, 3].map(|at| Entrant::new(from_fn(move |s| s.turn() < at + s.rolls())));
    lab.duel(&a, &b, First::Rotating).unwrap();
    let heard = heard.lock().unwrap();
    assert!(heard.is_sorted(), "{heard:?}");
    for quarter in [0.01..0.25, 0.25..0.5, 0.51..0.75, 0.75..1.0] {
        assert!(heard.iter().any(|done| quarter.contains(done)), "{heard:?}");
    }
}

#[test]
fn one_refusal_stops_every_thread() {
    for lab in [
        Lab::exact(&to(30)),
        Lab::simulated(&to(30), 1_000_000_000_000, 1),
    ] {
        let has_refused = AtomicBool::new(false);
        let once = move |done| match done > 0.0 && !has_refused.swap(true, Ordering::Relaxed) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        };
        let lab = lab.unwrap().with_progress(once);
        let sweep = lab.sweep(Entrant::holds(1..=30).unwrap(), &hold(9));
        assert!(matches!(sweep, Err(Error::Cancelled)));
    }
}

#[test]
fn every_question_can_be_stopped_and_blames_nobody() {
    let stop = |done| match done {
        0.0 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    };
    // These games would take days.
    let lab = Lab::simulated(&to(100), 1_000_000_000_000, 1)
        .unwrap()
        .with_progress(stop);
    let exact = Lab::exact(&to(100)).unwrap().with_progress(stop);
    let holds = || Entrant::holds(20..24).unwrap();
    for error in [
        lab.duel(&hold(20), &hold(25), First::Rotating).err(),
        lab.solo(&hold(20), None).err(),
        lab.race(holds(), First::Rotating).err(),
        lab.sweep(holds(), &hold(25)).err(),
        lab.sweep_in_rounds(holds(), &hold(25)).err(),
        lab.rank_solo(&holds(), None).err(),
        lab.round_robin(holds()).err(),
        exact.sweep(holds(), &hold(25)).err(),
        exact.round_robin(holds()).err(),
        exact.solo(&hold(20), None).err(),
        exact
            .enter("best", Contender::from(StrategicPlayer::new()))
            .err(),
    ] {
        assert!(matches!(error, Some(Error::Cancelled)), "{error:?}");
    }
}
