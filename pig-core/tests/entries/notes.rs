//! What is changed in an entry, overruled or guessed is in its notes.

use crate::class::Class;
use crate::{assert_has, to};

#[test]
#[ignore = "needs a JDK and Python"]
fn only_a_goal_of_100_is_rewritten_and_that_is_shown() {
    let python = "GOAL_SCORE = AIM\ndef is_rolling(me, other, turn): return turn < GOAL_SCORE";
    let java = "class Aim { static final int GOAL_SCORE = AIM;
        boolean isRolling(int me, int other, int turn) { return turn < GOAL_SCORE; } }";
    for (language, file, text) in [("python", "aim.py", python), ("java", "Aim.java", java)] {
        let (class, name) = (Class::new(&[]), format!("{language}:{file}"));
        class.write(file, text.replace("AIM", "25"));
        class.assert_exactly(&name, "hold:25", &to(40));
        assert_eq!(class.notes(), "");
        class.write(file, text.replace("AIM", "100"));
        class.assert_exactly(&name, "hold:40", &to(40));
        assert_has(&class.notes(), &["GOAL_SCORE = 100", "to the goal of 40"]);
    }
}

#[test]
#[ignore = "needs a JDK and Python"]
fn an_entry_that_declines_its_first_roll_is_told_so() {
    let java = "class Shy { boolean isRolling(int me, int other, int turn) { return me <= other && turn < 9; } }";
    let python = "def is_rolling(me, other, turn): return me <= other and turn < 9";
    for (name, file, text) in [("java", "Shy.java", java), ("python", "shy.py", python)] {
        let class = Class::new(&[(file, text)]);
        class.load(&format!("{name}:{file}"), &to(20)).unwrap();
        assert_has(&class.notes(), &["declines its first roll"]);
    }
}

#[test]
#[ignore = "needs Python"]
fn randomness_that_the_seed_cannot_fix_is_said() {
    let notes = |coin: &str| {
        let entry =
            format!("import os, random\ndef is_rolling(me, other, turn): return {coin} < 200");
        let class = Class::new(&[("coin.py", &entry)]);
        assert!(
            class
                .load("python:coin.py", &to(20))
                .unwrap()
                .strategy()
                .is_err()
        );
        class.notes()
    };
    assert_has(&notes("os.urandom(1)[0]"), &["seed does not fix"]);
    assert!(!notes("random.randrange(256)").contains("seed does not fix"));
}

#[test]
#[ignore = "needs a JDK"]
fn java_in_an_older_encoding_plays_and_the_guess_is_named() {
    for (encoding, body) in [
        (
            encoding_rs::SHIFT_JIS,
            "String note = \"得点を表示する能\"; return turn < 7;",
        ),
        (
            encoding_rs::WINDOWS_1250,
            "int pułap = 7; /* próg, aż się uda */ return turn < pułap;",
        ),
    ] {
        let text =
            format!("class Old {{ boolean isRolling(int me, int other, int turn) {{ {body} }} }}");
        let class = Class::new(&[]);
        class.write("Old.java", encoding.encode(&text).0);
        class.assert_exactly("java:Old.java", "hold:7", &to(20));
        assert_has(&class.notes(), &["not UTF-8", encoding.name()]);
    }
}
