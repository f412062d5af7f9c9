//! Every `pig-sim` row of `answers.csv`, whose values come from a separate, plain solver.

use std::collections::HashMap;

use serde_json::Value;

use crate::common::{Run, data, number, sim};

fn check(topic: &str) -> usize {
    let mut results = HashMap::new();
    let mut checked = 0;
    for row in csv::Reader::from_path(data().join("answers.csv"))
        .unwrap()
        .records()
    {
        let row = row.unwrap();
        let Some(line) = row[1].strip_prefix("pig-sim ").filter(|_| &row[0] == topic) else {
            continue;
        };
        let result: &Value = results.entry(line.to_owned()).or_insert_with(|| {
            let mut command = sim("--format json");
            command.args(shell_words::split(line).unwrap());
            Run::of(command.current_dir(data())).json()
        });
        let found = result.pointer(&format!("/{}", row[2].replace('.', "/")));
        let (found, truth) = (number(found.unwrap()), row[3].parse::<f64>().unwrap());
        // Four standard errors, for a simulated rate.
        let games = result["games"].as_f64();
        let allowed = games.map_or(1e-9, |games| 4.0 * (truth * (1.0 - truth) / games).sqrt());
        assert!(
            (found - truth).abs() <= allowed,
            "{line}: {} is {found}, not {truth}",
            &row[2]
        );
        checked += 1;
    }
    checked
}

#[test]
fn strategies() {
    assert_eq!(check("strategies"), 18);
}

#[test]
fn rules() {
    assert_eq!(check("rules"), 27);
}
