use std::fs;
use std::time::Duration;

use pig_core::strategies::SimpleHoldPlayer;
use pig_core::study::Lab;
use pig_core::{Dice, PigGame, PigPlayer, Rules, Variant};

use crate::class::{Class, compare};
use crate::{assert_has, to};

/// A script that runs `choose` at each question, and counts its games and its held turns.
fn bot(choose: &str) -> Class {
    let script = format!(
        "while read word score opponent turn rest; do
           echo $word $score $opponent $turn $rest >> log
           case $word in
             start) echo ready;;
             game) held=0; games=$((games + 1));;
             held) held=$((held + 1));;
             choose) {choose};;
           esac
         done"
    );
    Class::new(&[("bot", &script)])
}

#[test]
fn a_program_that_counts_its_turns_wins_the_games_that_the_built_in_does() {
    let class = bot(
        "[ $turn -lt $(((24 - score) / (held < 3 ? 4 - held : 1))) ] && echo roll || echo HOLD",
    );
    class.assert_live("live:sh bot", "four-turns", &to(24));
    let refusal = class.loader.load(&"live:sh bot".parse().unwrap(), &to(24));
    assert_has(
        &refusal.err().unwrap().to_string(),
        &["no exact answers", "exec:"],
    );
}

#[test]
fn a_program_hears_what_the_protocol_says() {
    let class = bot("echo hold");
    let rules = Rules::new(Variant::TwoDice).with_goal(20).unwrap();
    let live = class
        .load("live:sh bot", &rules)
        .unwrap()
        .player(1, 0)
        .unwrap();
    let other: Box<dyn PigPlayer + Send> = Box::new(SimpleHoldPlayer::new(1).unwrap());
    let faces = [2, 3, 4, 4, 1, 1, 1, 2, 1, 3, 6, 6, 6, 6, 1, 2, 5, 6];
    let mut game = PigGame::new(rules, [live, other], Dice::scripted(faces)).unwrap();
    assert_eq!(game.play_game().unwrap(), 1);
    game.reset();
    assert_eq!(game.play_game().unwrap(), 0);
    drop(game);

    let log = fs::read_to_string(class.path().join("log")).unwrap();
    let (_, heard) = log.rsplit_once("start 20 ").unwrap();
    let expected = [
        "game",
        "choose 0 0 5 0 20 1",
        "held 5 5",
        "opponent 8",
        "wipe 5",
        "opponent 8",
        "bust 0",
        "lost 20",
        "game",
        "choose 0 0 12 0 20 1",
        "held 12 12",
        "opponent 0",
        "won 11 23",
    ];
    assert_eq!(Vec::from_iter(heard.lines().skip(1)), expected);
}

#[test]
fn a_failure_gives_its_reason() {
    for (choose, parts) in [
        (
            "[ $games = 50 ] && echo oops >&2 && exit 3; echo hold",
            ["exit status: 3", "game 50", "oops"],
        ),
        ("sleep 600 & exit", ["exited", "game 1", "score "]),
        ("echo maybe", ["`maybe`", "turn ", "roll or hold"]),
        ("echo error no model", ["sh bot", ": no model", ""]),
        ("yes ''", ["before answering", "game 1", ""]),
        ("yes | tr -d '\n'", ["`yyy", "...", "roll or hold"]),
    ] {
        bot(choose).assert_fails("live:sh bot", &to(20), &parts);
    }
    let mut class = bot("sleep 600");
    class.assert_fails("live:cat", &to(20), &["`start 20 ", "answer ready"]);
    class.assert_fails("live:./none", &to(20), &["could not be started"]);
    class.loader = class.loader.with_timeout(Duration::from_secs(1));
    class.assert_fails("live:sh bot", &to(20), &["timed out", "1 s"]);
}

/// As `timeout` does, the helper leaves the process group. It keeps the pipes open until its folder
/// goes, which is after the refusal.
#[test]
#[cfg(target_os = "linux")]
fn a_time_limit_does_not_wait_for_the_pipes_to_close() {
    let mut class = bot("setsid sh -c 'while [ -e bot ]; do sleep 0.1; done'");
    class.loader = class.loader.with_timeout(Duration::from_millis(500));
    class.assert_fails("live:sh bot", &to(20), &["timed out"]);
}

#[test]
fn a_program_that_answers_unasked_is_refused() {
    let class = bot("echo hold; echo hold");
    class.assert_fails("live:sh bot", &to(20), &["more lines than", "once"]);
}

#[test]
fn a_program_plays_only_to_its_goal() {
    let class = bot("echo hold");
    let live = class.load("live:sh bot", &to(20)).unwrap();
    let fault = compare(&Lab::simulated(&to(21), 2, 1).unwrap(), &live, &live);
    assert_has(&fault.unwrap_err().to_string(), &["goal of 20, not 21"]);
}
