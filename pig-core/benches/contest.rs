//! What a contest costs: asking a Python program, real games with a Java entry, and ranking a
//! class. Needs `python3`, `sh` and a JDK.

mod common;

use std::error::Error;
use std::fs::{self, File};
use std::process::Command;

use common::{fastest, is_wanted, plain_seconds_per_game, report};
use pig_core::external::Loader;
use pig_core::simulate::First;
use pig_core::strategies::KeepPacePlayer;
use pig_core::study::Lab;
use pig_core::{Policy, Rules, exact};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const KEEP_PACE: &str = r#"
import sys

for line in sys.stdin:
    score, opponent, turn, banked, goal = map(int, line.split())
    is_racing = goal - max(score, opponent) <= 29
    print("roll" if is_racing or turn < 21 + (opponent - score + 4) // 8 else "hold", flush=FLUSH)
"#;

const ENTRIES: usize = 100;

/// Each keeps its state in static fields. The second name is a rule that plays the same games.
const JAVA_ENTRIES: [(&str, &str, Option<&str>); 3] = [
    (
        "counts turns",
        "(100 - score) / Math.max(1, 4 - held)",
        Some("four-turns"),
    ),
    (
        "also watches",
        "25 - held + (opponent - score) / 8",
        Some("when:turn < 25 - banked + trunc((opponent - score) / 8)"),
    ),
    ("is randomised", "18 + draw", None),
];

const JAVA_ENTRY: &str = "public class Entry {
    static final java.util.Random DRAWS = new java.util.Random(1);
    static int score, held, draw;
    public void reset() { score = held = 0; }
    public void addPoints(int points) { score += points; held += points > 0 ? 1 : 0; draw = DRAWS.nextInt(8); }
    public boolean isRolling(int turn, int opponent) { return turn < AIM; }
}";

/// The same entry behind one question and one answer at a time.
const JAVA_SERVER: &str = r#"import java.io.*;
public class Server {
    public static void main(String[] arguments) throws IOException {
        var entry = new Entry();
        var lines = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = lines.readLine()) != null; ) {
            String[] words = line.split(" ");
            switch (words[0]) {
                case "start": System.out.println("ready"); break;
                case "game": entry.reset(); break;
                case "bust": entry.addPoints(0); break;
                case "held": case "won": entry.addPoints(Integer.parseInt(words[1])); break;
                case "choose":
                    boolean rolls = entry.isRolling(Integer.parseInt(words[3]), Integer.parseInt(words[2]));
                    System.out.println(rolls ? "roll" : "hold");
            }
        }
    }
}"#;

fn main() -> Result<()> {
    if is_wanted("python") {
        tabulate("a Python bot alone against tabulating it", "False")?;
        tabulate("the same, flushing each line", "True")?;
    }
    for (what, aim, twin) in JAVA_ENTRIES {
        if is_wanted(&format!("java {what}")) {
            real_games(what, aim, twin)?;
        }
    }
    if is_wanted("rank") {
        rank()?;
    }
    Ok(())
}

/// Both sides start a JVM, play the same games against `hold:25`, and must win the same ones.
fn real_games(what: &str, aim: &str, twin: Option<&str>) -> Result<()> {
    let (rules, folder) = (Rules::default(), tempfile::tempdir()?);
    fs::write(
        folder.path().join("Entry.java"),
        JAVA_ENTRY.replace("AIM", aim),
    )?;
    fs::write(folder.path().join("Server.java"), JAVA_SERVER)?;
    let mut javac = Command::new("javac");
    javac
        .args(["Entry.java", "Server.java"])
        .current_dir(&folder);
    assert!(javac.status()?.success());

    let loader = Loader::new().with_directory(folder.path());
    let lab = Lab::simulated(&rules, 50_000, 1)?;
    let load = |name: &str| lab.enter(name, loader.contender(&name.parse()?, &rules)?);
    let opponent = load("hold:25")?;
    let play = |entrant: &_| lab.duel(entrant, &opponent, First::Rotating);
    let (piped, entry) = (load("live:java -cp . Server")?, load("java:Entry.java")?);
    assert!(entry.strategy().is_err());
    let (baseline, expected) = fastest(2, || play(&piped));
    let (ours, result) = fastest(2, || play(&entry));
    let result = result?;
    assert_eq!(result, expected?);
    if let Some(twin) = twin {
        assert_eq!(result, play(&load(twin)?)?);
    }
    report(
        &format!("a line at a time against Java that {what}"),
        baseline,
        ours,
        5.0,
    );
    Ok(())
}

/// The bot alone answers, in one start, every line that tabulating asks it over all its starts.
/// `-E` keeps `PYTHONUNBUFFERED` from slowing both sides and flattering the ratio.
fn tabulate(what: &str, flush: &str) -> Result<()> {
    let (rules, folder) = (Rules::default(), tempfile::tempdir()?);
    let file = |name| folder.path().join(name);
    fs::write(file("bot.py"), KEEP_PACE.replace("FLUSH", flush))?;
    let loader = Loader::new().with_directory(folder.path());
    loader.load(
        &"exec:sh -c 'tee -a lines | python3 -E bot.py'".parse()?,
        &rules,
    )?;

    let (alone, status) = fastest(3, || {
        let (input, output) = (File::open(file("lines"))?, File::create(file("answers"))?);
        Command::new("python3")
            .arg("-E")
            .arg(file("bot.py"))
            .stdin(input)
            .stdout(output)
            .status()
    });
    assert!(status?.success());
    let count = |name| fs::read_to_string(file(name)).map(|text| text.lines().count());
    assert_eq!(count("answers")?, count("lines")?);

    let spec = "exec:python3 -E bot.py".parse()?;
    let (ours, policy) = fastest(3, || Policy::new(&loader.load(&spec, &rules)?, &rules));
    let tie = exact::duel(&policy?, &KeepPacePlayer::new(), &rules)?.win_rate();
    assert!(
        (tie - 0.5).abs() < 1e-12,
        "the bot's result against keep-pace is {tie}"
    );
    report(what, alone, ours, 0.5);
    Ok(())
}

fn rank() -> Result<()> {
    let rules = Rules::default();
    let tabulate =
        |index| Policy::new(&Loader::new().load(&entry(index).parse()?, &rules)?, &rules);
    let entries: Vec<_> = (0..ENTRIES)
        .map(tabulate)
        .collect::<pig_core::Result<_>>()?;

    let (ours, totals) = fastest(3, || {
        let mut totals = [0.0; ENTRIES];
        for a in 0..ENTRIES {
            for b in 0..a {
                let rate = exact::duel(&entries[a], &entries[b], &rules)?.win_rate();
                totals[a] += rate;
                totals[b] += 1.0 - rate;
            }
        }
        Ok::<_, pig_core::Error>(totals)
    });
    let totals = totals?;
    assert!(
        totals[1..].iter().all(|&total| total < totals[0]),
        "best play did not win"
    );
    report(
        "10 million plain games against ranking 100",
        plain_seconds_per_game() * 1e7,
        ours,
        1.0,
    );
    Ok(())
}

/// A class in which no two entries are alike, a fifth count their turns, and one plays perfectly.
fn entry(index: usize) -> String {
    let n = index / 5;
    match index % 5 {
        _ if index == 0 => "strategic".to_owned(),
        0 => format!("hold:{}", 12 + n),
        1 => format!(
            "when:turn < (goal - score) / max(1, {} - banked) + {}",
            3 + n % 4,
            n / 4
        ),
        _ => format!(
            "when:goal - max(score, opponent) <= {} || turn < {} + (opponent - score) / 8",
            10 + n,
            18 + index % 5
        ),
    }
}
