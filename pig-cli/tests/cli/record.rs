use pig_core::seed;

use crate::support::{FIXTURE, Folder, HEADER};

#[test]
fn a_record_is_a_header_and_a_line_for_each_move() {
    let folder = Folder::new();
    folder
        .run(
            "play human:Ann human:Bob --goal 10 --dice 5,1,6 --record game",
            "h\n",
        )
        .exits(0);
    let moves = "{\"roll\":[5]}\n{\"hold\":true}\n{\"roll\":[1]}\n{\"roll\":[6]}\n";
    assert_eq!(folder.read("game"), format!("{HEADER}\n{moves}"));
}

#[test]
fn the_seed_of_the_version_1_fixture_still_gives_it() {
    let folder = Folder::new();
    folder
        .run(
            "play hold:8 four-turns --goal 30 --seed 42 --first listed --record game",
            "",
        )
        .exits(0);
    assert_eq!(folder.read("game"), FIXTURE);
}

#[test]
fn a_game_is_never_overwritten_but_an_empty_file_will_do() {
    let folder = Folder::with("game", FIXTURE);
    folder
        .run("play hold --record game", "")
        .exits(1)
        .warns("pig-cli resume game");
    assert_eq!(folder.read("game"), FIXTURE);

    folder.write("empty", "");
    folder.run("play hold --seed 1 --record empty", "").exits(0);
    folder.run("review empty", "").exits(0);
}

#[test]
fn a_place_that_cannot_take_a_record_is_refused_before_the_game() {
    for (path, message) in [
        ("missing/game", "folder does not exist"),
        (".", "not an ordinary file"),
    ] {
        let refused = Folder::new().run(&format!("play hold --record {path}"), "");
        assert_eq!(refused.exits(1).warns(message).out, "");
    }
}

#[test]
fn a_game_that_cannot_start_leaves_no_record() {
    let folder = Folder::new();
    folder
        .run("play hold table:missing.csv --record game", "")
        .exits(1)
        .warns("missing.csv");
    assert!(!folder.path("game").exists());
}

#[test]
fn numbered_players_keep_their_numbers_when_the_second_starts() {
    let seed = (0..).find(|&seed| seed::first_seat(seed, 2) == 1).unwrap();
    let folder = Folder::new();
    let seating = "Player 2: 0, Player 1: 0";
    folder
        .run(&format!("play human human --seed {seed} --record game"), "")
        .says(seating);
    folder.run("resume game", "").says(seating);
}

#[test]
fn flags_for_the_rules_must_agree_with_a_record() {
    let folder = Folder::new();
    folder
        .run("play hold --goal 10 --seed 1 --record game", "")
        .exits(0);
    for command in ["resume game", "review game"] {
        let with = |flags| folder.run(&format!("{command} {flags}"), "");
        assert_eq!(
            with("--rules classic --goal 10 --sides 6").exits(0),
            with("")
        );
        with("--rules big-pig")
            .exits(2)
            .warns("the record has classic");
        with("--goal 20").exits(2).warns("the record has 10");
        with("--sides 4").exits(2).warns("the record has 6");
    }
}
