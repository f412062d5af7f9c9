use pig_core::strategies::SimpleHoldPlayer;
use pig_core::{Dice, PigGame, Rules, Variant, seed};
use serde_json::json;

use crate::support::{Folder, Run, run};

#[test]
fn two_people_play_a_game() {
    let game = run("play human:Ann human --goal 10 --dice 4,5,3,1,2", "h\n\n").exits(1);
    game.says("Ann holds and banks 4");
    run("play human:Ann human --goal 10 --dice 4,5,1,6", "h\n\n")
        .exits(0)
        .says("Holding banks 4, for a score of 4.\n")
        .says("Turn total 4. Enter rolls, anything else holds, Ctrl-C quits")
        .says("Player 2's turn -- Ann: 4, Player 2: 0")
        .says("Player 2 rolls 1: bust! 5 lost")
        .says("Ann wins with 10 after 2 turns!");
}

#[test]
fn json_has_one_object_and_the_play_goes_to_standard_error() {
    let game = run(
        "play human:Ann hold:5 --goal 10 --dice 4,5,6 --format json",
        "h\n",
    );
    assert_eq!(
        game.warns("Ann wins").json(),
        json!({"players": ["human:Ann", "hold:5"], "scores": [10, 5], "turns": [2, 1], "winner": 0, "seed": null})
    );
}

#[test]
fn only_an_empty_line_rolls() {
    let turns = |input: &[u8]| {
        run("play human --goal 8 --dice 4,4 --format json", input).json()["turns"][0].clone()
    };
    for rolls in [&b"\n"[..], b"\r\n"] {
        assert_eq!(turns(rolls), 1);
    }
    for holds in [
        &b"h\n"[..],
        b" \n",
        b"roll\n",
        b"q\n",
        b"\xff\xfe\n",
        b"no newline",
    ] {
        assert_eq!(turns(holds), 2, "{holds:?}");
    }
}

#[test]
fn solitaire_ends_with_the_number_of_turns() {
    let game = run(
        "play hold:12 --rules two-dice --goal 20 --dice 6,6,1,1,1,5,6,6,5,3",
        "",
    );
    let game = game.exits(0).says("rolls 1 and 1: wiped out! 12 lost");
    assert!(
        game.out.ends_with("hold:12 finishes with 20 in 5 turns.\n"),
        "{}",
        game.out
    );
}

#[test]
fn a_seed_gives_the_game_that_the_library_plays() {
    for (&variant, seed) in Variant::ALL.iter().zip(1..) {
        let mut holds = [2, 9, 25];
        holds.rotate_left(seed::first_seat(seed, 3));
        let players = holds
            .map(|hold| SimpleHoldPlayer::new(hold).unwrap())
            .to_vec();
        let mut game = PigGame::new(Rules::new(variant), players, Dice::seeded(seed)).unwrap();
        game.play_game().unwrap();

        let line =
            format!("play hold:2 hold:9 hold:25 --rules {variant} --seed {seed} --format json");
        let expected = json!({
            "players": holds.map(|hold| format!("hold:{hold}")),
            "scores": game.state().scores(),
            "turns": game.state().turns(),
            "winner": game.state().winner(),
            "seed": seed,
        });
        assert_eq!(run(&line, "").json(), expected);
    }
}

#[test]
fn seating_does_not_shift_the_dice() {
    let seed = (0..).find(|&seed| seed::first_seat(seed, 2) == 1).unwrap();
    let game = |players| run(&format!("play {players} --seed {seed} --format json"), "").json();
    assert_eq!(
        game("hold:10 hold:30"),
        game("hold:30 hold:10 --first listed")
    );
}

#[test]
fn a_fresh_seed_is_shown_and_repeats_the_game() {
    let first = run("play hold keep-pace --format json", "");
    let story = first.err.clone();
    let seed = first.json()["seed"].as_u64().unwrap();
    assert!(seed < 1 << 53 && story.contains(&seed.to_string()));
    assert_eq!(
        run(
            &format!("play hold keep-pace --format json --seed {seed}"),
            ""
        )
        .err,
        story
    );
}

#[test]
fn ten_can_play_and_twins_are_numbered() {
    let game = run(
        &format!("play watch {} --seed 1 --first listed", "hold ".repeat(9)),
        "",
    );
    game.exits(0)
        .says("watch:24,21,7: 0, hold:20: 0, hold:20 (2): 0")
        .says("hold:20 (9): 0");
}

#[test]
fn namesakes_are_told_apart_in_play_and_in_the_record() {
    let folder = Folder::new();
    let play = "play human:Ann human:Ann --goal 5 --dice 1,5 --record game";
    folder.run(play, "").exits(0).says("Ann (2) wins");
    folder.run("review game", "").exits(0).says("Ann (2) won");
}

#[test]
fn running_out_of_dice_is_an_error() {
    run("play hold hold --dice 4,5", "")
        .exits(1)
        .says("rolls 5")
        .warns("--dice");
}

#[test]
fn colour_is_left_out_of_a_pipe_and_names_never_bring_any() {
    let line = "play 'human:\x1b[31m\u{9b}A\x07' --goal 2 --dice 2";
    assert!(
        !run(line, "")
            .exits(0)
            .out
            .contains(['\x1b', '\x07', '\u{9b}'])
    );

    let folder = Folder::new();
    let mut forced = folder.command(line);
    forced.env("CLICOLOR_FORCE", "1");
    let coloured = Run::of(forced, "").says("\x1b[1m").out;
    assert!(!coloured.contains(['\x07', '\u{9b}']) && !coloured.contains("\x1b[31m"));
}

#[cfg(unix)]
#[test]
fn a_program_plays_like_the_built_in_and_one_that_hangs_is_given_up() {
    let script = "while read s o turn rest; do [ $turn -lt 5 ] && echo roll || echo hold; done";
    let folder = Folder::with("bot.sh", script);
    let scores = |player| {
        let line = format!("play {player} hold:3 --goal 12 --seed 3 --format json");
        folder.run(&line, "").json()["scores"].clone()
    };
    assert_eq!(scores("'exec:sh bot.sh'"), scores("hold:5"));
    run("play 'exec:sleep 600' --program-timeout 0.1", "")
        .exits(1)
        .warns("--program-timeout");
}

#[test]
fn formulas_and_tables_play_like_the_built_in() {
    let folder = Folder::with("grid.csv", ",0\n0,20\n");
    let scores = |player| {
        folder
            .run(
                &format!("play {player} keep-pace --seed 3 --format json"),
                "",
            )
            .json()["scores"]
            .clone()
    };
    assert_eq!(scores("'when:turn < 20'"), scores("hold:20"));
    assert_eq!(scores("table:grid.csv"), scores("hold:20"));
}

#[test]
fn players_are_listed_as_they_were_typed() {
    let folder = Folder::new();
    let play = "play watch optimal hold --goal 10 --first listed --seed 1 --record game";
    for line in [play, "review game"] {
        let game = folder.run(&format!("{line} --format json"), "").json();
        assert_eq!(game["players"], json!(["watch", "optimal", "hold"]));
    }
}
