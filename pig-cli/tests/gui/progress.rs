//! Progress and stopping, heard at the source: a connection would merge the reports.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use pig_cli::api::{Api, Caller, Host};
use serde_json::{Value, json};

use crate::server::with;

const FORMULA: &str = "rolls < 3 + (opponent - score) / 10 + banked % 2";

/// The status of a study that is stopped once the share `stop_at` is done, and each share reported.
fn run(study: &str, question: &Value, stop_at: f64) -> (u16, Vec<f64>) {
    let heard = Arc::new(Mutex::new(Vec::new()));
    let shares = Arc::clone(&heard);
    let progress = move |done| {
        shares.lock().unwrap().push(done);
        match done < stop_at {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        }
    };
    let body = with(question.clone(), json!({ "rules": "two-dice", "goal": 30 })).to_string();
    let (path, caller) = (format!("studies/{study}"), Caller::new(progress, || 1));
    let reply = Api::new(Host::default()).answer(&path, Some(body.as_bytes()), &caller);
    (reply.status, heard.lock().unwrap().clone())
}

#[test]
fn every_part_of_a_study_reports_a_rising_share_and_can_be_stopped() {
    for (study, question) in [
        (
            "compare",
            json!({ "strategy": FORMULA, "rival": FORMULA, "games": 1000 }),
        ),
        ("holds", json!({ "rival": FORMULA, "to": 6 })),
        ("grade", json!({ "formula": FORMULA })),
    ] {
        let (status, shares) = run(study, &question, f64::INFINITY);
        assert_eq!(status, 200, "{study}");
        assert!(shares.is_sorted(), "{study}");
        for stop_at in [0.05, 0.35, 0.6] {
            let (status, shares) = run(study, &question, stop_at);
            assert_eq!(status, 499, "{study} at {stop_at}");
            // So it was heard within that part, and not only at its end.
            assert!(
                shares.last() < Some(&(stop_at + 0.15)),
                "{study} at {stop_at}: {:?}",
                shares.last()
            );
        }
    }
}
