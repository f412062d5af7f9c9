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
        // The order of the best responses moves the equilibrium a little.
        let precision = if topic == "nash" { 1e-4 } else { 1e-9 };
        // Four standard errors, for a simulated rate.
        let games = result["games"].as_f64();
        let allowed = games.map_or(precision, |games| {
            4.0 * (truth * (1.0 - truth) / games).sqrt()
        });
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

#[test]
fn exploitability() {
    assert_eq!(check("exploitability"), 4);
}

#[test]
fn exact_races() {
    assert_eq!(check("advice"), 4);
}

#[test]
fn nash() {
    assert_eq!(check("nash"), 10);
}

#[test]
fn losses() {
    assert_eq!(check("losses"), 16);
}

#[test]
fn division() {
    assert_eq!(check("division"), 6);
}
