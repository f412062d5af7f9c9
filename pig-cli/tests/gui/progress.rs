//! Progress and stopping, heard at the source: a connection would merge the reports.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use pig_cli::api::{Api, Caller, Host};
use serde_json::{Value, json};

use crate::server::with;

const FORMULA: &str = "rolls < 3 + (opponent - score) / 10 + banked % 2";

/// The status of a study that is stopped at its report number `stop_at`, and each share reported.
fn run(study: &str, question: &Value, stop_at: usize) -> (u16, Vec<f64>) {
    let heard = Arc::new(Mutex::new(Vec::new()));
    let shares = Arc::clone(&heard);
    let progress = move |done| {
        let mut shares = shares.lock().unwrap();
        shares.push(done);
        match shares.len() < stop_at {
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
        let (status, all) = run(study, &question, usize::MAX);
        assert_eq!(status, 200, "{study}");
        assert!(all.is_sorted(), "{study}");
        for part in [0.0..0.2, 0.2..0.5, 0.5..1.0] {
            let reports =
                Vec::from_iter((1..).zip(&all).filter(|(_, share)| part.contains(*share)));
            assert!(reports.len() > 10, "{study} is seldom heard in {part:?}");
            let (status, shares) = run(study, &question, reports[reports.len() / 2].0);
            assert_eq!(status, 499, "{study} in {part:?}");
            assert!(
                shares.last() <= Some(&part.end),
                "{study} went on past {part:?}"
            );
        }
    }
}
