//! Watching a long solve, and stopping it.

use std::ops::ControlFlow;
use std::sync::Mutex;

use pig_core::{Error, Situation, Strategy};

use crate::common::{named, rules};

#[test]
fn a_solve_reports_rising_shares_and_can_be_stopped_and_tried_again() {
    for variant in ["classic", "two-dice"] {
        for name in ["strategic", "counter:hold", "counter:strategic", "fastest"] {
            let (rules, strategy) = (rules(variant, 40, 6), named(name));
            let stopped = strategy.prepare_for(&rules, 2, &|_| ControlFlow::Break(()));
            assert!(matches!(stopped, Err(Error::Cancelled)), "{name}");

            let shares = Mutex::new(Vec::new());
            let note = |share| {
                shares.lock().unwrap().push(share);
                ControlFlow::Continue(())
            };
            strategy.prepare_for(&rules, 2, &note).unwrap();
            let shares = shares.into_inner().unwrap();
            assert!(shares.is_sorted() && shares[0] >= 0.0, "{name}: {shares:?}");
            assert!(
                (0.5..=1.0).contains(shares.last().unwrap()),
                "{name}: {shares:?}"
            );
            assert!(
                strategy
                    .is_rolling(&Situation::new(&rules, 0, 0, 4))
                    .unwrap()
            );
        }
    }
}
