use serde_json::json;

use crate::support::{FIXTURE, Folder, HEADER};

#[test]
fn a_game_cut_off_at_any_byte_ends_as_if_it_had_never_stopped() {
    let folder = Folder::new();
    let header_length = FIXTURE.find('\n').unwrap();
    for length in 0..FIXTURE.len() {
        let cut = &FIXTURE[..length];
        folder.write("game", cut);
        let resumed = folder.run("resume game", "");
        if length < header_length {
            resumed.exits(1).warns("line 1");
            assert_eq!(folder.read("game"), cut);
        } else {
            let is_torn = !cut.ends_with(['}', '\n']);
            assert_eq!(resumed.exits(0).err.contains("torn"), is_torn, "{cut}");
            assert_eq!(folder.read("game").trim_end(), FIXTURE.trim_end(), "{cut}");
        }
    }
}

#[test]
fn a_person_can_stop_at_every_decision() {
    let folder = Folder::new();
    let play = "play human four-turns --rules two-dice --goal 50 --seed 5 --record";
    let answers = || ["\n", "h\n"].into_iter().cycle().take(100);
    folder
        .run(&format!("{play} whole"), answers().collect::<String>())
        .exits(0);

    folder.run(&format!("{play} pieces"), "").exits(1);
    assert!(answers().any(|answer| folder.run("resume pieces", answer).status == Some(0)));
    assert_eq!(folder.read("pieces"), folder.read("whole"));
}

#[test]
fn a_record_of_the_first_release_resumes_as_it_did_there() {
    let whole = include_str!("../fixtures/version-1-named.jsonl");
    let part: String = whole.split_inclusive('\n').take(4).collect();
    let folder = Folder::with("game", part);
    folder
        .run("resume game", "h\n")
        .exits(0)
        .says("Player 1 holds");
    assert_eq!(folder.read("game"), whole);
}

#[test]
fn an_old_formula_goes_on_with_the_division_that_it_had() {
    let old = include_str!("../fixtures/old-formula.jsonl");
    let formula = "'when:turn < 9 * ((opponent + 30) / (score + 11))'";
    for players in [String::new(), format!("human {formula}")] {
        let folder = Folder::with("game", old);
        folder
            .run(&format!("resume game {players}"), "h\n".repeat(200))
            .exits(0);
        assert_eq!(
            folder.read("game"),
            include_str!("../fixtures/old-formula-resumed.jsonl")
        );
    }
}

#[test]
fn a_review_charges_each_mistake_to_whoever_made_it() {
    let folder = Folder::new();
    folder
        .run(
            "play human:Ann hold:20 --seed 3 --first listed --record game",
            "h\nh\n",
        )
        .exits(1);
    let before = folder.run("review game --format json", "").json();
    folder.run("resume game hold:2 hold:20", "").exits(0);

    let after = folder.run("review game --format json", "").json();
    let by = |review: &serde_json::Value, name: &str| {
        let mistakes = review["mistakes"].as_array().unwrap().iter();
        Vec::from_iter(mistakes.filter(|made| made["name"] == name).cloned())
    };
    assert_eq!(by(&after, "Ann"), by(&before, "Ann"));
    assert!(by(&after, "Ann").len() == 2 && !by(&after, "hold:2").is_empty());
    assert_eq!(after["stints"][0]["cost"], before["cost"][0]);
    assert_eq!(after["stints"][0]["luck"], before["luck"][0]);
    let cost = 100.0 * before["cost"][0].as_f64().unwrap();
    (folder.run("review game", ""))
        .says(&format!("-{cost:.2}%  from Ann's mistakes"))
        .says("(hold:2 takes over)")
        .says("from hold:2's mistakes");
}

#[test]
fn a_change_of_player_keeps_what_others_added_to_the_record() {
    let header = HEADER.replace('}', r#","class":"7B","bust":[6]}"#);
    let text = format!("\u{feff}{header}\r\n\n{{\"roll\":[6],\"note\":\"wow\"}}\n{{\"ro");
    let folder = Folder::with("game", &text);
    folder.run("resume game table:lost.csv hold:4", "").exits(1);
    assert_eq!(folder.read("game"), text);
    folder.run("resume game hold:3 hold:4", "").exits(0);
    let text = folder.read("game");
    assert!(
        text.contains(r#""class":"7B""#) && text.contains(r#"{"roll":[6],"note":"wow"}"#),
        "{text}"
    );
    folder.run("review game", "").exits(0).says("Ann");
}

#[test]
fn a_bad_record_is_refused_with_its_line_and_left_alone() {
    let edited = |from, to| HEADER.replace(from, to) + "\n";
    let then = |moves: &str| format!("{HEADER}\n{moves}");
    for (record, line, reason) in [
        (edited("\"version\":1", "\"version\":2"), 1, "later release"),
        (edited("\"version\":1", "\"version\":0"), 1, "should be 1"),
        (edited("pig-record", "other"), 1, "not the header"),
        (edited("\"goal\":10", "\"goal\":0"), 1, "goal"),
        (edited("\"goal\"", "\"gaol\""), 1, "goal"),
        (edited("\"sides\":6", "\"sides\":six"), 1, "at column"),
        (edited("human:Bob", "Bob"), 1, "human:Bob"),
        (edited("\"human:Ann\",\"human:Bob\"", ""), 1, "not 0"),
        (then("{\"hold\":true}\n"), 2, "illegal move"),
        (then("{\"roll\":[7]}"), 2, "illegal move"),
        (then("{\"roll\":[2,3]}\n"), 2, "illegal move"),
        (
            then("{\"roll\":[6]}\n{\"roll\":[6]}\n{\"roll\":[6]}\n"),
            4,
            "illegal move",
        ),
        (then("{\"roll\":[6]}\n{\"hold\":false}\n"), 3, "not a move"),
        (then("{\"roll\":[6],\"hold\":true}\n"), 2, "not a move"),
        (then("{\"roll\":[\n{\"roll\":[6]}\n{\"ro"), 2, "not a move"),
        (then("\nmy own words"), 3, "not a move"),
        (then(&" ".repeat(70_000)), 2, "64 KiB"),
    ] {
        let folder = Folder::with("game", &record);
        for command in ["resume game", "review game"] {
            folder
                .run(command, "\n\n")
                .exits(1)
                .warns(&format!("game: line {line}: "))
                .warns(reason);
        }
        assert_eq!(folder.read("game"), record);
    }
}

#[test]
fn an_oversized_file_is_refused() {
    let folder = Folder::new();
    std::fs::File::create(folder.path("game"))
        .unwrap()
        .set_len((128 << 20) + 1)
        .unwrap();
    folder.run("review game", "").exits(1).warns("128 MiB");
}

#[test]
fn a_finished_game_shows_its_result_and_stays_as_it_is() {
    let folder = Folder::with("game", FIXTURE);
    folder
        .run("resume game", "y\n")
        .exits(0)
        .warns("already over")
        .says("wins with");
    assert_eq!(folder.read("game"), FIXTURE);
}

#[test]
fn a_record_without_a_seed_gets_fresh_dice() {
    let header = HEADER
        .replace("human:Ann", "hold:3")
        .replace("human:Bob", "hold:4");
    let folder = Folder::with("game", format!("{header}\n{{\"roll\":[3]}}\n"));
    let game = folder
        .run("resume game --format json", "")
        .warns("fresh")
        .json();
    assert_eq!(game["seed"], json!(null));
    assert_eq!(
        folder.run("review game --format json", "").json()["scores"],
        game["scores"]
    );
}

#[test]
fn rolls_that_the_seed_does_not_give_count_with_a_note() {
    let header = FIXTURE.lines().next().unwrap();
    let folder = Folder::with(
        "game",
        format!("{header}\n{}", "{\"roll\":[1]}\n".repeat(4)),
    );
    folder
        .run("resume game", "")
        .exits(0)
        .warns("is not from seed 42");
}

#[test]
fn a_record_never_opens_a_table_until_it_is_named_again() {
    let header = FIXTURE
        .lines()
        .next()
        .unwrap()
        .replace("hold:8", "table:grid.csv");
    let expected = FIXTURE.replace("hold:8", "table:grid.csv");
    for players in [
        "table:grid.csv",
        "table:grid.csv four-turns",
        "four-turns table:grid.csv",
    ] {
        let folder = Folder::with("game", format!("{header}\n"));
        folder.write("grid.csv", ",0\n0,8\n");
        folder
            .run("resume game", "")
            .exits(2)
            .warns("pig-cli resume game table:grid.csv");
        folder.run(&format!("resume game {players}"), "").exits(0);
        assert_eq!(folder.read("game"), expected, "{players}");
    }
}

#[cfg(unix)]
#[test]
fn a_record_never_starts_a_program() {
    for player in [
        "exec:touch started",
        "counter:exec:touch started",
        "live:touch started",
        "python:entry.py",
        "java:Entry.java",
    ] {
        let folder = Folder::with("game", HEADER.replace("human:Bob", player));
        folder.write("entry.py", "open('started', 'w')");
        folder.run("resume game", "").exits(2).warns("named again");
        folder.run("review game", "").exits(0);
        assert!(!folder.path("started").exists());
    }
}

#[test]
fn players_can_be_replaced_but_not_miscounted() {
    let folder = Folder::with("game", HEADER);
    folder
        .run("resume game hold", "")
        .exits(2)
        .warns("human:Ann human:Bob");
    let game = folder
        .run("resume game hold:3 hold:4 --format json", "")
        .warns("in place of human:Bob");
    assert_eq!(game.json()["players"], json!(["hold:3", "hold:4"]));
}

#[test]
fn a_record_with_nash_resumes_to_the_same_game() {
    let folder = Folder::new();
    folder
        .run(
            "play nash hold:9 nash --goal 60 --seed 8 --record whole",
            "",
        )
        .exits(0);
    let whole = folder.read("whole");
    folder.write(
        "cut",
        String::from_iter(whole.split_inclusive('\n').take(9)),
    );
    folder.run("resume cut", "").exits(0);
    assert_eq!(folder.read("cut"), whole);
}
