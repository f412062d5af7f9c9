//! The adapters on their own, under `exec:`.

use std::process::Command;

use crate::class::Class;
use crate::java::{self, THIRDS, entry};
use crate::{python, to};

const JAVA: &str = include_str!("../../src/contest/entry/adapters/Adapter.java");
const PYTHON: &str = include_str!("../../src/contest/entry/adapters/adapter.py");

#[test]
#[ignore = "needs a JDK"]
fn the_java_adapter_never_ranks_an_entry_as_what_it_is_not() {
    let class = java::class();
    let named = |name: &str, members, body| {
        class.write(
            &format!("{name}.java"),
            entry(members, body).replace("Entry", name),
        )
    };
    named("Inlined", "", "return turnTotal < PigGame.GOAL / 4;");
    named(
        "Variable",
        "static class Rules { static int GOAL = 100; }",
        "return turnTotal < (Rules.GOAL - getScore()) / 3;",
    );
    named(
        "Nervous",
        "boolean bust; public void addPoints(int points) { super.addPoints(points); bust = points == 0; }",
        "return turnTotal < (bust ? 5 : 9);",
    );
    class.write("Wide.java", "class Wide { long score; boolean isRolling(int t, int o) { return t < (30 - score) / 3; } }");
    class.write("Adapter.java", JAVA);
    let files =
        ["Adapter", "Inlined", "Variable", "Nervous", "Wide"].map(|name| format!("{name}.java"));
    let javac = Command::new("javac")
        .args(files)
        .current_dir(class.path())
        .status();
    assert!(javac.unwrap().success());

    let exec = |name| format!("exec:java -cp . Adapter {name}");
    class.assert_fails(&exec("Inlined"), &to(30), &["PigGame.GOAL is final", "30"]);
    class.assert_fails(&exec("Nervous"), &to(30), &["changed its answer", "java:"]);
    class.assert_exactly(&exec("Variable"), THIRDS, &to(30));
    class.assert_exactly(&exec("Wide"), THIRDS, &to(30));
}

#[test]
#[ignore = "needs Python"]
fn the_python_adapter_never_ranks_an_entry_as_what_it_is_not() {
    let players = "
from game import GOAL
class Float:
    score = 0.0
    def isRolling(self, turn, other): return turn < (GOAL - self.score) // 3
class Nervous(PigPlayer):
    bust = False
    def add_points(self, points): super().add_points(points); self.bust = points == 0
    def isRolling(self, turn, other): return turn < (5 if self.bust else 9)
";
    let entries = python::BASE.to_owned() + players;
    let class = Class::new(&[
        ("adapter.py", PYTHON),
        ("game.py", "GOAL = 100"),
        ("entries.py", &entries),
    ]);
    let python = if cfg!(windows) { "python" } else { "python3" };
    let exec = |name| format!("exec:{python} adapter.py entries.py {name}");
    class.assert_exactly(&exec("Float"), THIRDS, &to(30));
    class.assert_fails(&exec("Nervous"), &to(30), &["changed its answer"]);
    class.assert_fails(&exec(""), &to(30), &["several players (Float, Nervous)"]);
}
