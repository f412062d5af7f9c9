//! Figures from a separate program, and from the literature.

use pig_core::exact::{self, Coach, Solution};
use pig_core::simulate::{self, First, Simulation};
use pig_core::study::{Entrant, Lab};
use pig_core::{Rules, Situation};

use crate::common::{assert_agrees, assert_near, first_player_wins, mean_of, named, rules};

/// Each row's rules and its remaining cells.
fn rows(csv: &str) -> Vec<(Rules, Vec<String>)> {
    let row = |line: &str| {
        // Commas inside quotes belong to a strategy's name.
        let parts = line.split('"').enumerate();
        let tabbed: String = parts
            .map(|(i, part)| part.replace(',', if i % 2 == 0 { "\t" } else { "," }))
            .collect();
        let mut cells: Vec<String> = tabbed.split('\t').map(str::to_owned).collect();
        let rest = cells.split_off(3);
        let [goal, sides] = [1, 2].map(|i| cells[i].parse().unwrap());
        (rules(&cells[0], goal, sides), rest)
    };
    let rows: Vec<_> = csv.lines().skip(1).map(row).collect();
    assert!(!rows.is_empty());
    rows
}

#[test]
fn duels() {
    for (rules, cells) in rows(include_str!("data/duels.csv")) {
        let (a, b) = (named(&cells[0]), named(&cells[1]));
        let (first, second) = (cells[2].parse().unwrap(), cells[3].parse().unwrap());
        let duel = exact::duel(&a, &b, &rules).unwrap();
        assert_near(duel.as_first(), first, 1e-9);
        assert_near(duel.as_second(), second, 1e-9);

        let lab = Lab::simulated(&rules, 200_000, 1).unwrap();
        let simulated = lab.duel(&Entrant::new(a), &Entrant::new(b), First::Rotating);
        let [as_first, as_second] = simulated.unwrap().by_seat.unwrap();
        assert_agrees(as_first, first);
        assert_agrees(as_second, second);
    }
}

#[test]
fn solitaire() {
    for (rules, cells) in rows(include_str!("data/solo.csv")) {
        let (mut strategy, turns) = (named(&cells[0]), cells[1].parse().unwrap());
        assert_near(
            exact::solo(&strategy, &rules).unwrap().mean_turns(),
            turns,
            1e-9,
        );
        let (lab, entrant) = (Lab::exact(&rules).unwrap(), Entrant::new(named(&cells[0])));
        let histogram = lab.solo(&entrant, None).unwrap().histogram.unwrap();
        assert_near(mean_of(histogram), turns, 1e-9);

        let simulation = Simulation::new(&rules, 50_000, 1).unwrap();
        assert_agrees(
            simulate::solo(&mut strategy, &simulation)
                .unwrap()
                .mean_turns(),
            turns,
        );
    }
}

#[test]
fn positions() {
    for (rules, cells) in rows(include_str!("data/positions.csv")) {
        let [score, opponent, turn] = [0, 1, 2].map(|i| cells[i].parse().unwrap());
        let [roll, hold] = [3, 4].map(|i| cells[i].parse().unwrap());
        let solution = Solution::new(&rules).unwrap();
        let advice = Coach::from(solution.clone())
            .advise(score, &[opponent], turn)
            .unwrap();
        assert_near(advice.roll(), roll, 1e-9);
        assert_near(advice.hold(), hold, 1e-9);
        assert_eq!(advice.is_rolling(), roll > hold);
        assert_near(advice.cost(roll < hold), (roll - hold).abs(), 1e-9);
        assert_eq!(advice.cost(roll > hold), 0.0);
    }
}

fn duel(a: &str, b: &str) -> exact::Duel {
    exact::duel(&named(a), &named(b), &Rules::default()).unwrap()
}

#[test]
fn hold_25_beats_every_other_hold_value_and_24_comes_closest() {
    let rate = |hold: u32| duel("hold:25", &format!("hold:{hold}")).win_rate();
    let rivals = (1..=100).filter(|&hold| hold != 25);
    let closest = rivals.min_by(|&a, &b| rate(a).total_cmp(&rate(b))).unwrap();
    assert_eq!(closest, 24);
    assert!(rate(closest) > 0.5);
}

#[test]
fn the_best_three_watch_values() {
    let mut near = Vec::new();
    for close in 19..=29 {
        for base in 18..=24 {
            for divisor in 5..=12 {
                let name = format!("watch:{close},{base},{divisor}");
                near.push((duel(&name, "hold:25").win_rate(), name));
            }
        }
    }
    near.sort_by(|a, b| b.0.total_cmp(&a.0));
    let best = [
        (7, 0.526904358327),
        (6, 0.526794323433),
        (8, 0.526788354935),
    ];
    for ((rate, name), (divisor, expected)) in near.iter().zip(best) {
        assert_eq!(*name, format!("watch:24,21,{divisor}"));
        assert_near(*rate, expected, 1e-9);
    }
    assert_near(duel("four-turns", "hold:25").win_rate(), 0.5022, 5e-5);
}

/// Neller and Presser, "Optimal Play of the Dice Game Pig", UMAP Journal 25(1), 2004.
#[test]
fn published_best_play() {
    let first_wins = |rules| first_player_wins(&Solution::new(&rules).unwrap());
    assert_near(first_wins(Rules::default()), 0.5306, 5e-5);
    assert_near(first_wins(rules("piglet", 2, 2)), 4.0 / 7.0, 1e-15);

    // The figures quoted for best play against hold-at-20 are those of the counter.
    for (name, wins, losses) in [
        ("counter:hold:20", 0.5874, 0.4776),
        ("strategic", 0.5715, 0.4917),
    ] {
        assert_near(duel(name, "hold:20").as_first(), wins, 5e-5);
        assert_near(1.0 - duel(name, "hold:20").as_second(), losses, 5e-5);
    }
}

/// Neller and Presser, "Practical Play of the Dice Game Pig", UMAP Journal 31(1), 2010.
#[test]
fn published_margins_of_best_play() {
    let margins = [
        ("hold:20", "8.0"),
        ("hold:25", "4.2"),
        ("four-turns", "3.3"),
        ("keep-pace", "0.9"),
    ];
    for (name, percent) in margins {
        let margin = 200.0 * duel("strategic", name).win_rate() - 100.0;
        assert_eq!(format!("{margin:.1}"), percent);
    }
}

/// Neller, "The Game of Pig", Nifty Assignments 2010.
#[test]
fn published_hold_20_turn() {
    let rules = Rules::default();
    let points = exact::turn_points(&named("hold:20"), &Situation::new(&rules, 0, 0, 0)).unwrap();
    let shown: Vec<String> = points.iter().map(|(n, p)| format!("{n} {p:.6}")).collect();
    let expected =
        "0 0.624541, 20 0.099713, 21 0.094991, 22 0.074189, 23 0.054196, 24 0.035198, 25 0.017173";
    assert_eq!(shown.join(", "), expected);
    assert_near(duel("hold:20", "hold:20").as_first(), 0.5347, 5e-5);
}
