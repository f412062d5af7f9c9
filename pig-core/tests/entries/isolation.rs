//! An entry depends on its own files and the sources that it uses, and on nothing else.

use pig_core::study::{DuelResult, Lab};
use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::RngSeed;

use crate::class::{Class, USUAL_ENTRY, compare};
use crate::to;

/// Each rolls four times a turn by counting questions, so one more question changes its play.
const PYTHON: &str = "class StrategicPlayer:
    asked = 0
    def reset(self): self.asked = 0
    def add_points(self, points): self.asked = 0
    def is_rolling(self, turn_total, opponent_score):
        self.asked += 1
        return self.asked < 4";

const JAVA: &str = "import java.util.*; public class NAME {
    int asked;
    public void reset() { asked = 0; }
    public void addPoints(int points) { asked = 0; }
    public boolean isRolling(int turnTotal, int opponentScore) { return ++asked < 4 + new Random().nextInt(1); }
}";

/// Other entries, with games that ask before the first roll, and names that could hide others.
const CLASSMATES: [(&str, &str); 8] = [
    (
        "zed.py",
        "import random\ndef is_rolling(a, b, turn): return turn < 20\ndef play_turn(a, b):\n    \
         while is_rolling(a, b, 0): random.randint(1, 6)",
    ),
    ("random.py", "def is_rolling(a, b, turn): return turn < 5"),
    (
        "meek.py",
        "# Unlike loose.\ndef is_rolling(a, b, turn): return(turn < 5)",
    ),
    (
        "yan/strategic_player.py",
        "GOAL = 50\ndef is_rolling(a, b, turn): return turn < 9",
    ),
    (
        "Zed.java",
        "class Zed { boolean isRolling(int a, int b, int turn) { return turn < 20; }
           void playTurn() { while (isRolling(0, 0, 0)) { Math.random(); } } }",
    ),
    (
        "Random.java",
        "class Random { boolean isRolling(int a, int b, int turn) { return true; } }",
    ),
    (
        "Broken.java",
        "class Broken { boolean isRolling(int a, int b, int turn) { return }",
    ),
    (
        "xi/StrategicPlayer.java",
        "class StrategicPlayer { static int GOAL = 50; }",
    ),
];

fn result(class: &Class, name: &str) -> DuelResult {
    let roster = class.submissions(".", USUAL_ENTRY).unwrap();
    let entry = roster.entries().iter().find(|entry| entry.name() == name);
    let spec = entry.unwrap().strategy().unwrap();
    let (loader, rules) = (class.loader.clone().with_roster(&roster), to(20));
    let opponent = class.load("hold:9", &rules).unwrap();
    let lab = Lab::simulated(&rules, 500, 3).unwrap();
    let entry = loader.contender(&spec, &rules).unwrap();
    compare(&lab, &entry, &opponent).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    #[ignore = "needs a JDK and Python"]
    fn other_entries_change_no_result(others in subsequence(&CLASSMATES, 6..=8)) {
        let class = Class::new(&others);
        class.write("ann/strategic_player.py", PYTHON);
        class.write("loose.py", PYTHON);
        class.write("bo/StrategicPlayer.java", JAVA.replace("NAME", "StrategicPlayer"));
        class.write("Cy.java", JAVA.replace("NAME", "Cy"));
        let lab = Lab::simulated(&to(20), 500, 3)?;
        let alone = class.play(["rolls:4", "hold:9"], &lab)?;
        for name in ["ann", "loose", "bo", "Cy"] {
            prop_assert_eq!(&result(&class, name), &alone, "{}", name);
        }
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn a_colon_in_a_folders_name_loses_no_shared_module() {
    let entry = "from aims import AIM\ndef is_rolling(me, other, turn): return turn < AIM";
    let class = Class::new(&[
        ("Lab 10:30/aims.py", "AIM = 7"),
        ("Lab 10:30/a/entry.py", entry),
    ]);
    class.assert_exactly("python:Lab 10:30/a/entry.py", "hold:7", &to(20));
}
