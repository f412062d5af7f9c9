//! House rules, outcome tables and head starts.

use std::fs;

use serde_json::json;

use crate::support::{Folder, run};

const SPINNER: &str =
    "name,weight,result\nmud,2,bust\n,5,3\nstampede,1,8 again\nflood,1,wipe\n,0,9\n";

/// A version 2 record. Later releases must still read it, so it is never written again.
const VERSION_2: &str = include_str!("../fixtures/version-2.jsonl");

#[test]
fn other_faces_are_bad_and_the_rules_say_so() {
    run("play human --bust 6 --goal 5 --dice 1,6,5", "\n")
        .exits(0)
        .says("Rolling 6 ends your turn")
        .says("rolls 1, turn total 1")
        .says("rolls 6: bust! 1 lost");
    run(
        "play hold --rules two-dice --bust 1,2 --goal 9 --dice 1,2,2,5,4,5",
        "",
    )
    .exits(0)
    .says("rolls 1 and 2: wiped out")
    .says("rolls 2 and 5: bust");
}

#[test]
fn a_forced_roll_is_told_and_is_neither_asked_about_nor_a_mistake() {
    let folder = Folder::new();
    let play = "play human:Ann hold --rules two-dice --must-roll-doubles --goal 60 --coach";
    let game = folder.run(
        &format!("{play} --dice 6,5,6,5,6,6,1,2 --record game"),
        "\n\n",
    );
    let game = game
        .says("Ann rolls 6 and 6 for 12, turn total 34, and must roll again\n  Coach: this roll is forced")
        .says("Ann rolls 1 and 2: bust! 34 lost");
    assert_eq!(game.out.matches("Enter rolls").count(), 2);

    folder
        .run("review game", "")
        .says(" 6+6? (forced to roll) 1+2 bust");
    let review = folder.run("review game --format json", "").json();
    assert!(
        review["mistakes"]
            .as_array()
            .unwrap()
            .iter()
            .all(|made| made["turn"] != 34)
    );

    let held = folder
        .read("game")
        .replace(r#""roll":[1,2]"#, r#""hold":true"#);
    folder.write("game", held);
    folder
        .run("review game", "")
        .exits(1)
        .warns("line 5: illegal move");
}

#[test]
fn a_table_is_listed_and_its_rows_are_rolled_by_number() {
    let folder = Folder::with("spinner.csv", SPINNER);
    let play = "play human:Ann --rules spinner.csv --goal 12 --dice";
    folder
        .run(&format!("{play} 2,4,1,3,2,2 --record game"), "h\n\n")
        .exits(0)
        .says("    3   11.11%  8 again   stampede\n")
        .says("Ann rolls 3, turn total 3")
        .says("Ann rolls flood: wiped out! 3 lost")
        .says("Ann rolls mud: bust!")
        .says("Ann rolls stampede for 8, turn total 8, and must roll again");
    folder
        .run("review game", "")
        .says("[stampede]+8 (forced to roll) +3 +3 won");
    for (row, cause) in [(5, "weight of 0"), (6, "from 1 to 5"), (0, "from 1 to 5")] {
        folder
            .run(&format!("{play} {row}"), "")
            .exits(2)
            .warns(cause);
    }
}

#[test]
fn a_start_follows_its_player_to_any_seat_and_through_rematches() {
    let folder = Folder::new();
    let seed = (0..)
        .find(|&seed| pig_core::seed::first_seat(seed, 2) == 1)
        .unwrap();
    let play = format!("play human:Ann human:Bob --start 20,7 --seed {seed} --record game");
    let seating = "Bob's turn -- Bob: 7, Ann: 20";
    folder.run(&play, "").says(seating);
    folder.run("resume game --start 20,7", "").says(seating);
    folder
        .run("review game --start 7,20", "")
        .says("At the start -- Bob: 7, Ann: 20");

    let play = "play human:Ann human:Bob --start 8,5 --goal 10 --dice 2,6 --format json";
    let games = run(play, "y\n").objects();
    assert_eq!(
        [&games[0]["scores"], &games[1]["scores"]],
        [&json!([10, 5]), &json!([11, 8])]
    );
}

#[test]
fn a_review_begins_at_the_start() {
    let folder = Folder::new();
    folder.run("play human human --start 22,0 --dice 3 --record game", "");
    let review = folder.run("review game --format json", "").json();
    assert_eq!(
        review["start"],
        run("advise 22 0 0 --format json", "").json()["roll"]
    );
    folder.run("review game", "").says("   1  Player 1     22");
}

#[test]
fn only_a_game_that_needs_it_is_version_2() {
    for (flags, version) in [
        ("--bust 1 --start 0,0 --sides 8", 1),
        ("--bust 6", 2),
        ("--start 0,1", 2),
        ("--rules big-pig --must-roll-doubles", 2),
        ("--rules spinner.csv", 2),
    ] {
        let folder = Folder::with("spinner.csv", SPINNER);
        let game = format!("play hold:5 rolls:2 --goal 20 --seed 1 --record game {flags}");
        folder.run(&game, "").exits(0);
        assert!(
            folder
                .read("game")
                .contains(&format!("\"version\":{version},")),
            "{flags}"
        );
        folder.run(&format!("review game {flags}"), "").exits(0);
    }
}

#[test]
fn a_version_2_record_needs_no_other_file() {
    let folder = Folder::with("spinner.csv", SPINNER);
    let play = "play random:0.7 strategic --rules spinner.csv --goal 30 --start 9,0 --seed 4";
    let mut game = folder
        .run(&format!("{play} --record game --format json"), "")
        .json();
    let notes = game.as_object_mut().unwrap().remove("notes").unwrap();
    assert!(notes[0].as_str().unwrap().contains("read as 5 outcomes"));
    assert_eq!(folder.read("game"), VERSION_2);

    fs::remove_file(folder.path("spinner.csv")).unwrap();
    let review = folder.run("review game --format json", "").json();
    assert!(review["scores"] == game["scores"] && review["luck"].is_array());
    for (end, _) in VERSION_2.match_indices('\n') {
        folder.write("game", &VERSION_2[..end]);
        assert_eq!(folder.run("resume game --format json", "").json(), game);
        assert_eq!(folder.read("game").trim_end(), VERSION_2.trim_end());
    }
}

#[test]
fn flags_that_disagree_with_a_record_are_refused() {
    let folder = Folder::with("game", VERSION_2);
    folder.write("other.csv", SPINNER.replace("mud,2", "mud,3"));
    for (flags, message) in [
        ("--rules classic", "the record has custom"),
        ("--rules other.csv", "the record has another table"),
        ("--bust 6", "--bust is 6, but the record has none"),
        ("--must-roll-doubles", "no such rule"),
        ("--start 1,1", "--start is 1,1"),
    ] {
        for command in ["resume", "review"] {
            folder
                .run(&format!("{command} game {flags}"), "")
                .exits(2)
                .warns(message);
        }
    }
}

#[test]
fn rules_that_cannot_be_played_are_refused_with_the_cause() {
    for (flags, cause) in [
        ("--bust 7", "from 1 to 6, not 7"),
        ("--bust -1", "not negative"),
        ("--bust 1,2,3,4,5,6", "nothing scores"),
        ("--bust 6 --rules big-pig", "classic and two-dice"),
        ("--must-roll-doubles", "no doubles"),
        ("--start 5", "1 score for 2 players"),
        ("--start 0,100", "from 0 to 99, not 100"),
        ("--start -5,0", "not negative"),
    ] {
        assert_eq!(
            run(&format!("play hold hold {flags}"), "")
                .exits(2)
                .warns(cause)
                .out,
            ""
        );
    }
}

#[test]
fn the_largest_rules_file_fits_a_record() {
    // Each control code grows to three bytes.
    let row = format!("1,2,x{}\n", "\x01".repeat(410));
    let rows = row.repeat(10_000);
    let folder = Folder::with("large.csv", format!("weight,result,name\n{rows}"));
    let play = "play hold --rules large.csv --goal 4 --dice 10000,1 --record game";
    folder.run(play, "").exits(0);
    assert!(folder.read("game").len() > 12_000_000);
    folder
        .run("review game", "")
        .exits(0)
        .says("finished in 1 turn");
}

#[test]
fn where_every_roll_is_forced_nobody_holds() {
    Folder::with("forced.csv", "weight,result\n1,bust\n5,4 again\n")
        .run("advise 0 0 0 --rules forced.csv", "")
        .says("never holds");
}
