//! What each format looks like. After a change that is meant, run with `INSTA_UPDATE=always`.

use crate::common::{Run, sim, text};

const COMMANDS: [&str; 12] = [
    "first-advantage --games 10000 --seed 1",
    "compare four-turns hold:25 --exact",
    "compare hold:20 hold:10 --games 10001 --seed 1",
    "sweep hold --values 23-26 --games 10000 --seed 1 --top 3",
    "sweep watch --close 24-25 --base 21 --divisor 7 --exact",
    "sweep watch --rules piglet --goal 3 --close 1 --base 1-2 --divisor 5 --seed 1",
    "tournament hold:20 hold:10 keep-pace --exact",
    "tournament hold:20 watch --against hold:25 --games 1000 --seed 1",
    "solo hold:2 --goal 2 --games 1000 --seed 1",
    "dice --sides 3 --rolls 600 --seed 1",
    "solve --goal 10",
    "grade hold:20 --top 2",
];

fn transcript(format: &str) -> String {
    let run = |line| {
        format!(
            "$ pig-sim {line}\n{}",
            text(&format!("{line} --format {format}"))
        )
    };
    rounded(&COMMANDS.map(run).join("\n"))
}

/// Rounds long decimals to nine places, which is all that an exact answer promises.
fn rounded(text: &str) -> String {
    let is_numeric = |byte: &u8| byte.is_ascii_digit() || *byte == b'.';
    let runs = text
        .as_bytes()
        .chunk_by(|a, b| is_numeric(a) == is_numeric(b));
    let round = |run: &str| match (run.split_once('.'), run.parse::<f64>()) {
        (Some((_, decimals)), Ok(number)) if decimals.len() > 9 => format!("{number:.9}"),
        _ => run.to_owned(),
    };
    runs.map(|run| round(str::from_utf8(run).unwrap()))
        .collect()
}

#[test]
fn table() {
    insta::assert_snapshot!(transcript("table"));
}

#[test]
fn json() {
    insta::assert_snapshot!(transcript("json"));
}

#[test]
fn csv() {
    insta::assert_snapshot!(transcript("csv"));
}

#[test]
fn markdown() {
    insta::assert_snapshot!(transcript("markdown"));
}

#[test]
fn verbose() {
    insta::assert_snapshot!(text(
        "first-advantage hold:10 --rules two-dice --goal 25 --games 4 --seed 2 -v"
    ));
}

#[test]
fn csv_and_json_carry_the_same_full_precision() {
    let rate = crate::common::json("solve")["win_rate"].to_string();
    assert!(rate.len() > 15);
    assert!(text("solve --format csv").contains(&rate));
}

#[test]
fn off_a_terminal_there_is_no_progress_bar() {
    let run = Run::of(&mut sim("sweep hold --values 20-22 --games 100000"));
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
}

#[test]
fn no_color_is_honoured() {
    let mut command = sim("strategies");
    assert!(
        Run::of(command.env("CLICOLOR_FORCE", "1"))
            .text()
            .contains('\u{1b}')
    );
    assert!(
        !Run::of(command.env("NO_COLOR", "1"))
            .text()
            .contains('\u{1b}')
    );
}
