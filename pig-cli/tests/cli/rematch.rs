use serde_json::json;

use crate::support::{Folder, run};

/// Any first roll but a 1 reaches this goal, so the only questions are about rematches.
const QUICK: &str = "play human:Ann human hold --goal 2 --format json";

#[test]
fn the_next_seat_starts_and_names_and_wins_are_kept() {
    let games = run("play human human --goal 5 --dice 5,5,5", "y\nYes\nn\n").exits(0);
    games
        .says("Games won -- Player 1: 1, Player 2: 0")
        .says("Games won -- Player 1: 1, Player 2: 1")
        .says("Games won -- Player 1: 2, Player 2: 1");
}

#[test]
fn the_seed_of_a_rematch_repeats_it() {
    let games = run(&format!("{QUICK} --seed 1"), "y\n".repeat(5)).objects();
    assert_eq!(games.len(), 6);
    for pair in games.windows(2) {
        assert_eq!(pair[1]["players"][0], pair[0]["players"][1]);
        assert_ne!(pair[1]["seed"], pair[0]["seed"]);
        assert_eq!(
            run(&format!("{QUICK} --seed {}", pair[1]["seed"]), "").json(),
            pair[1]
        );
    }
}

#[test]
fn each_rematch_has_a_numbered_record_and_none_is_overwritten() {
    let folder = Folder::with("game-3.jsonl", "mine");
    let games = folder
        .run(&format!("{QUICK} --seed 1 --record game.jsonl"), "y\ny\n")
        .objects();
    assert_eq!(games.len(), 3);
    for (game, file) in games
        .iter()
        .zip(["game.jsonl", "game-2.jsonl", "game-4.jsonl"])
    {
        assert_eq!(
            &folder
                .run(&format!("resume {file} --format json"), "")
                .json(),
            game
        );
    }
    assert_eq!(folder.read("game-3.jsonl"), "mine");
}

#[test]
fn a_rematch_gets_a_seed_once_the_scripted_dice_are_used_up() {
    let games = run(&format!("{QUICK} --dice 3,4"), "y\ny\n").objects();
    assert_eq!(
        (&games[1]["scores"], &games[1]["seed"]),
        (&json!([4, 0, 0]), &json!(null))
    );
    assert!(games[2]["seed"].is_u64());
}

#[test]
fn computers_are_not_asked() {
    assert_eq!(
        run("play hold hold --seed 1 --format json", "y\n")
            .objects()
            .len(),
        1
    );
}
