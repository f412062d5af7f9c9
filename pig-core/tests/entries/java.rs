//! Java entries in the shapes that students hand in.

use std::time::Duration;

use crate::class::Class;
use crate::{assert_has, to};

pub const BASE: &str = "public abstract class PigPlayer {
    private int currentScore;
    public PigPlayer(String name) {}
    public void reset() { currentScore = 0; }
    public void addPoints(int points) { currentScore += points; }
    public int getScore() { return currentScore; }
    public abstract boolean isRolling(int turnTotal, int opponentScore);
}";

pub const GAME: &str = "public class PigGame { public static final int GOAL = 100; }";

/// Holds at a third of what it needs.
pub const THIRDS: &str = "when:turn < trunc((goal - score) / 3)";

/// A class `Entry` that extends the usual base.
pub fn entry(members: &str, body: &str) -> String {
    format!(
        "import java.util.*;
         public class Entry extends PigPlayer {{
             public Entry(String name) {{ super(name); }}
             {members}
             public boolean isRolling(int turnTotal, int opponentScore) {{ {body} }}
         }}"
    )
}

pub fn class() -> Class {
    Class::new(&[("PigPlayer.java", BASE), ("PigGame.java", GAME)])
}

#[test]
#[ignore = "needs a JDK"]
fn the_goal_is_matched_wherever_it_is() {
    let class = class();
    let third = |goal: &str| format!("return turnTotal < ({goal} - getScore()) / 3;");
    class.write("a/Entry.java", entry("", &third("PigGame.GOAL")));
    class.write(
        "b/Limits.java",
        "interface Limits { long GOAL_SCORE = 100L, THRICE = 3 * GOAL_SCORE; }",
    );
    class.write("b/Entry.java", entry("", &third("Limits.THRICE / 3")));
    class.write(
        "c/Entry.java",
        entry(
            "final int winningScore; { winningScore = 10 * 10; }",
            &third("winningScore"),
        ),
    );
    class.write("d/PigGame.java", GAME.replace("100", "50"));
    class.write("d/Entry.java", entry("", &third("PigGame.GOAL")));
    let wrapped = "enum Limit { GOAL(100); final int points; Limit(int n) { points = n; } }
        int getGoal() { return 100; }";
    class.write(
        "g/Entry.java",
        entry(wrapped, &third("(Limit.GOAL.points + getGoal()) / 2")),
    );
    for folder in ["a", "b", "c", "d", "g"] {
        class.assert_exactly(&format!("java:{folder}/Entry.java"), THIRDS, &to(40));
    }
    class.write(
        "e/Entry.java",
        entry(
            "static final int GOAL = 7;",
            "return turnTotal < GOAL && turnTotal < 100;",
        ),
    );
    class.assert_exactly("java:e/Entry.java", "hold:7", &to(40));
    assert_has(
        &class.notes(),
        &["GOAL = 50 in PigGame.java was changed", "a plain 100"],
    );
    class.write(
        "f/Entry.java",
        entry(
            r#"static final int GOAL = Integer.parseInt("100");"#,
            &third("GOAL"),
        ),
    );
    class.assert_fails("java:f/Entry.java", &to(40), &["Entry.GOAL is final", "40"]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_score_of_any_type_is_kept_up() {
    let class = Class::new(&[]);
    for field in ["long score", "Integer score", "double myScore"] {
        let name = field.split(' ').nth(1).unwrap();
        let method = format!(
            "Boolean is_rolling(long turn, Integer other) {{ return turn < (int) (40 - {name}) / 3; }}"
        );
        class.write(
            "Entry.java",
            format!("class Entry {{ private {field}; private {method} }}"),
        );
        class.assert_exactly("java:Entry.java", THIRDS, &to(40));
    }
}

#[test]
#[ignore = "needs a JDK"]
fn packages_names_and_encodings_do_not_matter() {
    let player = "package edu.pig; public interface Player {
        default boolean isRolling(int myScore, int otherScore, int turnTotal) { return turnTotal < aim(myScore); }
        int aim(int score); }";
    let game = "package edu.game; public class Game { public static final int GOAL_SCORE = 100; }";
    let entry = "package edu.pig; import static edu.game.Game.GOAL_SCORE; // é
        public class Adapter implements Player { public int aim(int score) { return (GOAL_SCORE - score) / 3; } }";
    let class = Class::new(&[
        ("Иван's work/src/edu/pig/Player.java", player),
        ("Иван's work/src/edu/game/Game.java", game),
        (
            "Иван's work/src/edu/pig/Adapter.java",
            &format!("\u{FEFF}{entry}"),
        ),
        ("flat/Player.java", player),
        (
            "flat/Player copy.java",
            "package edu.pig; public interface Player {}",
        ),
        ("flat/._Player.java", "\0\0"),
    ]);
    let utf16 = format!("\u{FEFF}{game}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect::<Vec<_>>();
    class.write("flat/Game.java", utf16);
    class.write(
        "flat/late_17_Adapter-1.java",
        Vec::from_iter(entry.chars().map(|c| c as u8)),
    );
    let before = class.contents();
    for name in [
        r"java:Иван's work\src\edu\pig\Adapter.java",
        "java:'flat/late_17_Adapter-1.java'",
    ] {
        class.assert_exactly(name, THIRDS, &to(40));
    }
    assert_eq!(class.contents(), before);
}

#[test]
#[ignore = "needs a JDK"]
fn neighbours_that_do_not_compile_are_no_matter() {
    let class = class();
    class.write(
        "Entry.java",
        entry("", "return turnTotal < (PigGame.GOAL - getScore()) / 3;"),
    );
    class.write(
        "EntryTest.java",
        "import junit.framework.TestCase; public class EntryTest extends TestCase {}",
    );
    class.write(
        "Unfinished.java",
        "public class Unfinished extends PigPlayer { int",
    );
    class.write(
        "PigGame.java",
        "import org.junit.Test;
         public class PigGame {
             public static final int GOAL = 100;
             Die die = new Die();
             PigGame() { super(); new Unfinished(); }
             static int half() { return die.roll() }
         }",
    );
    class.assert_exactly("java:Entry.java", THIRDS, &to(40));
    assert_has(
        &class.notes(),
        &["without a part that does not compile", "PigGame.java:"],
    );
    class.write(
        "Entry.java",
        entry("", "return turnTotal < PigGame.half();"),
    );
    class.assert_fails("java:Entry.java", &to(40), &["PigGame.java:6", "expected"]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_constructor_gets_its_arguments() {
    let class = class();
    let members = "int aim = 5; Entry(String name, int aim) { super(name); this.aim = aim; }";
    class.write("Entry.java", entry(members, "return turnTotal < aim;"));
    for (words, twin) in [("", "hold:5"), ("11", "hold:11"), ("'My bot' 8", "hold:8")] {
        class.assert_exactly(&format!("java:Entry.java {words}"), twin, &to(30));
    }
    class.assert_fails(
        "java:Entry.java 1 2 3",
        &to(30),
        &["no constructor takes", "Entry(String name, int aim)"],
    );
    class.write(
        "X.java",
        "class X { X(int x) {} boolean isRolling(int a, int b, int c) { return true; } }",
    );
    class.assert_fails(
        "java:X.java",
        &to(30),
        &["needs arguments", "X(int x)", "X.java 20"],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn an_entry_reads_its_data_and_writes_elsewhere() {
    let class = class();
    class.write("data/aim.txt", "7");
    let members = r#"int aim; { try {
        aim = new Scanner(new java.io.File("data/aim.txt")).nextInt();
        new java.io.FileWriter("log.txt").close();
    } catch (java.io.IOException e) { throw new Error(e); } }"#;
    class.write(
        "Entry.java",
        entry(
            members,
            r#"System.out.println("hold"); System.err.println(aim); return turnTotal < aim;"#,
        ),
    );
    let before = class.contents();
    class.assert_exactly("java:Entry.java", "hold:7", &to(20));
    assert_eq!(class.contents(), before);
}

#[test]
#[ignore = "needs a JDK"]
fn an_entry_fails_in_its_own_words() {
    let mut class = class();
    let counts = "int games; public void reset() { super.reset(); games++; }";
    for (body, parts) in [
        (
            "return turnTotal < 20",
            ["does not compile", "Entry.java:5", "';' expected"],
        ),
        (
            r#"if (games >= 500) throw new Error("worn out"); return turnTotal < 1;"#,
            ["game 500", "worn out", "Entry.java:5"],
        ),
        (
            "return new Scanner(System.in).hasNextLine();",
            ["reads standard input", "Entry.java:5", ""],
        ),
        (
            r#"System.out.println("I give up"); System.exit(0); return true;"#,
            ["System.exit", "Entry.java:5", "I give up"],
        ),
        (
            "addPoints(2); return false;",
            ["changes its own score", "", ""],
        ),
    ] {
        class.write("Entry.java", entry(counts, body));
        class.assert_fails("java:Entry.java", &to(60), &parts);
    }
    for method in [
        "boolean roll(int total)",
        "boolean isRolling(int turnTotal, int mine, int other)",
    ] {
        class.write(
            "Other.java",
            format!("class Other {{ {method} {{ return true; }} }}"),
        );
        class.assert_fails(
            "java:Other.java",
            &to(30),
            &[method, "isRolling(int turnTotal, int opponentScore)"],
        );
    }
    class.loader = class.loader.with_timeout(Duration::from_secs(3));
    class.write("Entry.java", entry("", "while (true) {}"));
    class.assert_fails("java:Entry.java", &to(30), &["timed out", "3 s"]);
}

#[test]
#[ignore = "needs a JDK"]
fn names_are_taken_for_what_they_say() {
    let class = class();
    let body =
        "return turnTotal < (K.TARGET_SCORE + GOAL - 145 - 2 * getScore()) / 6 * WIN_CHANCE / 100;";
    let members = "static final int GOAL = 200, WIN_CHANCE = 100;";
    class.write(
        "Entry.java",
        entry(members, body) + "interface K { int TARGET_SCORE = 25; }",
    );
    class.assert_exactly("java:Entry.java", THIRDS, &to(40));
    let swapped = "boolean isRolling(int opponentScore, int myScore, int turnTotal)";
    class.write(
        "Other.java",
        format!("class Other {{ {swapped} {{ return true; }} }}"),
    );
    class.assert_fails("java:Other.java", &to(30), &[swapped]);
}
