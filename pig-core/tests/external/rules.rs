//! Rules files.

use std::fmt::Write;
use std::fs;

use pig_core::external::Loader;
use pig_core::{Outcome, Result, Roll, Rules, Throw, Variant, exact};
use proptest::prelude::*;

use crate::{assert_refused, load, savings, seeded};

const PIGS: &str = "name,weight,result\npig out,1279,bust\npigs touch,23,wipe\n,1304,1\n,2337,5\n\
                    ,508,10\n,171,15\n,373,20\n,2,25\n,2,40\n,1,60\n";

fn read(text: &str) -> Result<Vec<Throw>> {
    Loader::new().rules_table_from_text("rules.csv", text)
}

/// The whole numbers that these weights, with `separator` between the cells, are scaled to.
fn scaled<S: AsRef<str>>(weights: &[S], separator: char) -> Result<Vec<u64>> {
    let row = |weight: &S| format!("\"{}\"{separator}2\n", weight.as_ref());
    let rows: String = weights.iter().map(row).collect();
    let table = read(&format!("weight{separator}result\n{rows}"))?;
    Ok(table.iter().map(Throw::weight).collect())
}

#[test]
fn tossed_pigs_get_their_answer() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("pigs.csv"), PIGS).unwrap();
    let loader = Loader::new().with_directory(folder.path());
    let builder = loader.rules("pigs.csv").unwrap();
    let rules = builder.build().unwrap();
    let first = Throw::new(1279, Outcome::Bust).named("pig out");
    assert_eq!(rules.table().unwrap()[0], first);
    let best = load("strategic", &rules).unwrap();
    let duel = exact::duel(&best, &best, &rules).unwrap();
    assert!((duel.as_first() - 0.530195159183).abs() < 1e-9);
}

#[test]
fn each_variant_as_a_file_gives_its_exact_answers() {
    let variants = Variant::ALL
        .iter()
        .map(|&variant| Rules::builder().variant(variant));
    let doubles = Rules::builder()
        .variant(Variant::TwoDice)
        .must_roll_doubles(true);
    for builder in variants.chain([doubles.bust(&[6])]) {
        let rules = builder.goal(25).build().unwrap();
        let (sides, dice) = (rules.sides(), rules.dice());
        let mut text = "weight,result\n".to_owned();
        for index in 0..sides.pow(dice) {
            let faces = [index % sides + 1, index / sides + 1];
            let roll = Roll::new(&faces[..dice as usize]).unwrap();
            writeln!(text, "1,{}", rules.outcome(&roll).unwrap()).unwrap();
        }
        let table = Rules::builder().table(read(&text).unwrap());
        let answers = [rules, table.goal(25).build().unwrap()].map(|rules| {
            let [a, b] = ["strategic", "hold:8"].map(|name| load(name, &rules).unwrap());
            let duel = exact::duel(&a, &b, &rules).unwrap();
            [duel.as_first(), duel.as_second()]
        });
        let mut seats = answers[0].into_iter().zip(answers[1]);
        assert!(seats.all(|(a, b)| (a - b).abs() < 1e-12), "{text}");
    }
}

#[test]
fn however_a_rules_file_is_saved_it_reads_the_same() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let text = "weight,result,name\n10,bust,1\n20,10,\n30,5 again,\n1,wipe,";
    let others = [
        "Result\tWeight\tName\nBust\t10.00\t1\n10.00\t20\n5  Again\t'30\nwipe\t=\"1\"",
        "weight;result;name\n10/61;bust;1\n20/61;10,0\nweight;result\n30/61;5again\n1/61;wipe",
    ];
    let others = others.map(|text| text.as_bytes().to_vec());
    for saved in savings(text).into_iter().chain(others) {
        fs::write(&file, saved).unwrap();
        let rules = Loader::new().rules(file.path().to_str().unwrap()).unwrap();
        assert_eq!(rules.build().unwrap().table().unwrap(), read(text).unwrap());
    }
}

#[test]
fn weights_are_scaled_to_the_smallest_whole_numbers() {
    for (weights, separator, whole) in [
        (["10", "0", "25"], ',', [2, 0, 5]),
        (["0.5", ".25", "1/4"], ',', [2, 1, 1]),
        (["0,5", "1,125", "2"], ';', [4, 9, 16]),
        (["1.125", "2", "3"], ',', [9, 16, 24]),
        (["16,667 %", "83,333%", "0"], ';', [16667, 83333, 0]),
        (["50%", "0.25", "25%"], ',', [2, 1, 1]),
        (["1E-05", "2,5E-05", "1e+00"], ';', [2, 5, 200_000]),
        (["1,279", "1,000,000", "23"], ',', [1279, 1_000_000, 23]),
        (["1,279.0", "1 304", "2'337"], '\t', [1279, 1304, 2337]),
        (["1,279", "1,304", "0"], ',', [1279, 1304, 0]),
        (
            ["0.333333333333333", "0.666666666666667", "0"],
            ',',
            [1, 2, 0],
        ),
        (
            ["0.1234567891", "1", "0"],
            ',',
            [1_234_567_891, 10_000_000_000, 0],
        ),
        (["1e30", "3e30", "0"], ',', [1, 3, 0]),
    ] {
        assert_eq!(scaled(&weights, separator).unwrap(), whole, "{weights:?}");
    }
    let long = scaled(&["0.12345678901234567891", "0.87654321098765432109"], ',').unwrap();
    let chance = long[0] as f64 / (long[0] + long[1]) as f64;
    assert!((chance - 0.123456789012346).abs() < 1e-15);
}

#[test]
fn a_doubtful_rules_file_is_refused_with_the_cell() {
    for (rows, parts) in [
        ("-1;bust\n5;2", ["cell A2", "negative"]),
        ("1;bust\n;2", ["cell A3", "needs a weight"]),
        ("1;bust\nNaN;2", ["cell A3", "not a weight"]),
        ("1/0;2", ["cell A2", "not a weight"]),
        ("1,27,9;2", ["cell A2", "not a weight"]),
        ("23;bust\n1,279;2", ["cell A3", "1279 or 1,2790"]),
        ("23;bust\n1.279;2", ["cell A3", "1279 or 1.2790"]),
        ("75%;bust\n25;2", ["cell A3", "not a percentage"]),
        ("1e-30;bust\n1;2", ["cell A2", "too small"]),
        ("1;0\n5;2", ["cell B2", "bust"]),
        ("1;0,0\n5;2", ["cell B2", "bust"]),
        ("1;-5", ["cell B2", "not a result"]),
        ("1;2,5", ["cell B2", "whole number"]),
        ("1;9999999999", ["cell B2", "at most"]),
        ("1;", ["cell B2", "needs a result"]),
        ("1;2;3", ["cell C2", "no heading"]),
        (
            "1;bust\n0;5\n2;wipe",
            ["cell A2 to line 4, cell B4", "nothing scores"],
        ),
        ("0;2", ["cell A2", "nothing scores"]),
        ("", ["cell A1", "no rows"]),
        ("1;2\nCounted by Ann", ["cell A3", "is a note"]),
        (&"1;2\n".repeat(10_001), ["cell B10002", "10,000 rows"]),
    ] {
        let error = assert_refused(read(&format!("weight;result\n{rows}")), &parts);
        assert!(error.to_string().starts_with("rules.csv: line"));
    }
    assert_refused(read("weight,result,name\n16,7,bust"), &["cell C2", "quote"]);
    assert_refused(
        read("weight,result,again\n1,5,yes"),
        &["cell C1", "5 again"],
    );
    assert_refused(read("weight,gain\n1,2"), &["no column `result`"]);
    assert_refused(Loader::new().rules("pigs"), &["two-dice", ".csv"]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn chances_worked_out_from_counts_give_the_counts_again(
        counts in prop::collection::vec(1..50_000_u64, 1..12),
    ) {
        let counts = [&counts[..], &[1]].concat();
        let total = counts.iter().sum::<u64>() as f64;
        let ways: [fn(f64) -> String; 3] = [
            |chance| chance.to_string(),
            |chance| format!("{chance:.14E}").replace('.', ","),
            |chance| format!("{:.14e}%", 100.0 * chance),
        ];
        for write in ways {
            let chances: Vec<_> = counts.iter().map(|&count| write(count as f64 / total)).collect();
            prop_assert_eq!(&scaled(&chances, ';')?, &counts);
        }
    }

    #[test]
    fn any_text_gives_rules_that_can_be_played_or_a_printable_refusal(
        rows in "(?s:.){0,30}|(([0-9]{1,20}|[.,%/e -]){0,5};(bust|[0-9]{1,2}( again)?)\n){0,4}",
    ) {
        match read(&format!("weight;result\n{rows}")) {
            Ok(table) => prop_assert!(Rules::builder().table(table).build().is_ok()),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
