use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::time::Duration;

use pig_core::external::Loader;
use pig_core::{
    Dice, GameState, Input, PigGame, Rules, Situation, Strategy, StrategySpec, Variant, exact,
};

use crate::{Loaded, assert_plays_like, assert_refused, load, noting, to};

/// Loads a shell script, and returns with it what the script wrote to the file `log`.
fn script_within(timeout: Duration, text: &str, rules: &Rules) -> (Loaded, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("my bot.sh"), text).unwrap();
    let loader = Loader::new()
        .with_directory(folder.path())
        .with_timeout(timeout);
    let loaded = loader.load(&"exec:sh 'my bot.sh'".parse().unwrap(), rules);
    (
        loaded,
        fs::read_to_string(folder.path().join("log")).unwrap_or_default(),
    )
}

fn script(text: &str, rules: &Rules) -> Loaded {
    script_within(Duration::MAX, text, rules).0
}

/// A script that answers each line, flushing as it goes. `step` is shell arithmetic, true to roll.
fn bot(step: &str) -> String {
    format!(
        "while read score opponent turn banked goal; do
           if [ $(({step})) = 1 ]; then echo roll; else echo hold; fi
         done"
    )
}

const FOUR_TURNS: &str = "turn < (goal - score) / (banked < 3 ? 4 - banked : 1)";

#[test]
fn programs_equal_the_built_ins() {
    let keep_pace =
        "goal - score <= 29 || goal - opponent <= 29 || turn < (opponent - score + 804) / 8 - 79";
    assert_plays_like(
        &script(&bot(keep_pace), &to(45)).unwrap(),
        "keep-pace",
        &to(45),
    );
    for &variant in Variant::ALL {
        let rules = Rules::new(variant).with_goal(24).unwrap();
        assert_plays_like(
            &script(&bot(FOUR_TURNS), &rules).unwrap(),
            "four-turns",
            &rules,
        );
    }
}

#[test]
fn how_a_program_writes_and_ends_does_not_matter() {
    let bot = bot("turn < 7");
    for text in [
        format!("cat > all; {{ {bot}; }} < all > answers; cat answers"),
        bot.replace("echo roll", r"printf '  ROLL\t\r\n\n'")
            .replace("echo hold", "echo Hold"),
        format!("printf %s \"$({bot})\""),
        format!("{bot}; exit 1"),
    ] {
        assert_plays_like(&script(&text, &to(30)).unwrap(), "hold:7", &to(30));
    }
}

#[test]
fn a_program_gets_the_time_limit_to_exit_in() {
    let saving = format!("{}; exec >&-; sleep 0.6; echo saved > log", bot("turn < 7"));
    let (loaded, log) = script_within(Duration::MAX, &saving, &to(2));
    assert!(loaded.is_ok() && log == "saved\n");

    let lingering = format!(
        "exec:sh -c '{}; sleep 600'",
        bot("turn < 7").replace('\n', " ")
    );
    let (loaded, notes) = noting(|loader| {
        let loader = loader.with_timeout(Duration::from_secs(1));
        loader.load(&lingering.parse().unwrap(), &to(2))
    });
    assert!(loaded.is_ok() && notes[0].contains("was killed"));
}

#[test]
fn a_program_that_ignores_banked_plays_from_any_score_and_can_be_countered() {
    let rules = to(20);
    let name = format!("exec:sh -c '{}'", bot("turn < 7").replace('\n', " "));
    let program = load(&name, &rules).unwrap();
    assert!(
        !program
            .is_rolling(&Situation::new(&rules, 1, 1, 7).with_banked(9))
            .unwrap()
    );
    let state = GameState::from_scores(rules.clone(), &[1, 5, 13]).unwrap();
    let mut game = PigGame::from_state(state, [&program; 3], Dice::seeded(1)).unwrap();
    let winner = game.play_game().unwrap();
    assert!(game.state().scores()[winner] >= 20);
    assert_plays_like(
        &load(&format!("counter:{name}"), &rules).unwrap(),
        "counter:hold:7",
        &rules,
    );
    assert_refused(exact::solo(&program, &to(21)), &["was asked about"]);
}

#[test]
fn a_program_that_reads_banked_never_guesses() {
    let rules = to(24);
    let program = script(&bot(FOUR_TURNS), &rules).unwrap();
    let unasked = Situation::new(&rules, 6, 0, 2).with_banked(3);
    assert_refused(
        program.is_rolling(&unasked),
        &["not asked about score 6, opponent 0, turn 2, banked 3"],
    );
}

#[test]
fn a_program_that_counts_its_own_turns_is_refused() {
    let aim = "turn < (goal - score) / (n < 3 ? 4 - n : 1)";
    let counting = |rule: &str| format!("({rule}) ? 1 : (n += 1) * 0");
    let reset = |step: &str| format!("(n *= score > 0) * 0 + ({step})");
    for step in [
        counting(aim),
        reset(&counting(aim)),
        reset(&counting("turn < (n ? 5 : 6)")),
        // Counts changes of its score.
        reset(&format!(
            "(n += score != last) * (last = score) * 0 + ({aim})"
        )),
        // Counts every turn, by the turn total falling.
        reset(&format!(
            "(n += turn <= last) * (last = turn) * 0 + ({aim})"
        )),
        // The count matters only late in a game that went quickly.
        reset(&counting("turn < (score >= 16 && n == 2 ? 3 : 7)")),
    ] {
        let text = format!("n=0; last=0; {}", bot(&step));
        assert_refused(
            script(&text, &to(30)),
            &["changed its answer", "score ", "use `banked`"],
        );
    }
}

#[test]
fn a_program_that_answers_at_random_is_refused() {
    // It is seeded, so every start draws the same numbers, and it strays once in 500 answers.
    let step = "turn < 7 != ((n = (n * 75 + 74) % 65537) % 500 == 0)";
    assert_refused(
        script(&format!("n=1; {}", bot(step)), &to(30)),
        &["changed its answer"],
    );
}

#[test]
fn a_failure_gives_its_reason_and_the_end_of_standard_error() {
    for (text, parts) in [
        (
            "read line; echo roll; echo oops >&2; exit 3",
            ["exit status: 3", "turn 2", "oops"],
        ),
        ("seq 90 99 >&2; kill -9 $$", ["crashed", "signal", "99"]),
        (
            "sleep 600 & exit 0",
            ["exited", "after 0 of 380 answers", "every line"],
        ),
        (
            "exec >&-; sleep 600",
            ["closed its output", "after 0", "every line"],
        ),
        (
            r"printf 'roll\nmay\033be\n'",
            ["`may\u{FFFD}be`", "turn 2", "roll or hold"],
        ),
        ("yes roll", ["flooded", "380", "once"]),
        ("yes ''", ["flooded", "380", "once"]),
        ("yes | tr -d '\n'", ["answered `yyy", "...", "roll or hold"]),
    ] {
        let error = assert_refused(script(text, &to(20)), &parts);
        assert!(
            error.input().is_none() && error.to_string().len() < 1000,
            "{error}"
        );
    }
    assert_refused(
        load("exec:./no-such-bot", &to(20)),
        &["no-such-bot", "could not be started"],
    );
    assert_refused(load("exec:sh -c 'open", &to(20)), &["quote"]);
    assert!(
        assert_refused(load("exec:true", &to(201)), &["200", "201"])
            .input()
            .is_some()
    );
}

#[test]
fn a_program_that_takes_too_long_is_ended_with_its_children() {
    for text in ["wait", "while read line; do echo roll; sleep 0.1; done"] {
        let text = format!("sleep 600 & echo $$ $! > log; {text}");
        let (loaded, log) = script_within(Duration::from_secs(1), &text, &to(20));
        let refusal = assert_refused(loaded, &["timed out", "1 s"]);
        assert_eq!(refusal.fix(), Some(Input::Timeout));
        assert_eq!(
            log.split_whitespace().filter(|id| has_ended(id)).count(),
            2,
            "{log}"
        );
    }
}

/// Waits for a killed process to go. An orphan may stay a zombie, since only init can reap it.
fn has_ended(id: &str) -> bool {
    let probe = format!("kill -0 {id} && ! grep -q zombie /proc/{id}/status");
    (0..1000).any(|_| {
        !Command::new("sh")
            .args(["-c", &probe])
            .output()
            .unwrap()
            .status
            .success()
    })
}

#[test]
fn a_relative_program_is_found_in_the_loaders_directory() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink("/bin/sh", folder.path().join("shell")).unwrap();
    fs::write(folder.path().join("bot"), bot("turn < 3")).unwrap();
    fs::set_permissions(folder.path().join("bot"), fs::Permissions::from_mode(0o644)).unwrap();
    let load = |name: &str| {
        Loader::new()
            .with_directory(folder.path())
            .load(&name.parse().unwrap(), &to(9))
    };
    assert_plays_like(&load("exec:./shell bot").unwrap(), "hold:3", &to(9));
    assert_refused(load("exec:./bot"), &["name its interpreter"]);
}

#[test]
fn a_backslash_that_is_dropped_from_a_path_is_pointed_out() {
    assert_refused(
        load(r"exec:sh bots\mine.sh", &to(9)),
        &["backslash", "`botsmine.sh`", "`bots/mine.sh`"],
    );
    for kept in [r"exec:sh 'bots\mine.sh'", r"exec:sh my\ bot.sh"] {
        let error = assert_refused(load(kept, &to(9)), &["crashed"]);
        assert!(!error.to_string().contains("backslash"), "{error}");
    }
}

#[test]
fn a_program_that_reads_banked_covers_head_starts_and_forced_rolls() {
    let builder = Rules::builder().variant(Variant::TwoDice).goal(26);
    let rules = builder.must_roll_doubles(true).build().unwrap();
    // It holds at once, so only a forced roll takes a turn past 12.
    let name = format!("exec:sh -c '{}'", bot("turn < banked").replace('\n', " "));
    let formula = "when:turn < banked"
        .parse::<StrategySpec>()
        .unwrap()
        .build()
        .unwrap();
    let opponent = load("hold:9", &rules).unwrap();
    for (loader, start) in [
        (Loader::new().with_start(&[3, 17]), [17, 3]),
        (Loader::new().with_every_start(), [1, 5]),
    ] {
        let program = loader.load(&name.parse().unwrap(), &rules).unwrap();
        let duel = |a: &dyn Strategy| {
            exact::duel_from(a, &opponent, &rules, start)
                .unwrap()
                .win_rate()
        };
        assert!((duel(&program) - duel(&formula)).abs() < 1e-12);
    }
}
