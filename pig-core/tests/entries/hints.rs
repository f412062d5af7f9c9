//! A hint works when it is followed to the letter.

use crate::class::Class;
use crate::{assert_has, to};

fn refusal(class: &Class, name: &str) -> String {
    class.load(name, &to(30)).unwrap_err().to_string()
}

#[test]
#[ignore = "needs a JDK and Python"]
fn a_constructor_is_offered_all_its_arguments() {
    let java = "class Two { int aim; Two(int aim, int sprint) { this.aim = aim; }
        boolean isRolling(int me, int other, int turn) { return turn < aim; } }";
    let python = "class Two:\n def __init__(self, aim, sprint): self.aim = aim\n \
                  def is_rolling(self, me, other, turn): return turn < self.aim";
    let class = Class::new(&[("my work/Two.java", java), ("my work/two.py", python)]);
    for name in ["java:my work/Two.java", "python:my work/two.py"] {
        let refusal = refusal(&class, name);
        class.assert_exactly(refusal.split('"').nth(1).unwrap(), "hold:20", &to(30));
    }
}

#[test]
#[ignore = "needs a JDK and Python"]
fn another_form_is_offered_one_template_which_plays() {
    let python = "def roll(): return 4\ndef computer_move(mine, human): return roll()";
    let java = "class Steady { Steady(String name) {}
        boolean keepsGoing(int mine, int hand, java.util.List<Integer> others) { return hand < 20; } }";
    let class = Class::new(&[("whole_turn.py", python), ("Steady.java", java)]);
    for (language, file, found) in [
        ("python", "whole_turn.py", "computer_move(mine, human)"),
        ("java", "Steady.java", "keepsGoing("),
    ] {
        let name = format!("{language}:{file}");
        let refusal = refusal(&class, &name);
        assert_has(&refusal, &[found, "opponentScore)", "turnTotal)"]);
        class.write(file, refusal.split_once('\n').unwrap().1);
        class.assert_exactly(&name, "hold:20", &to(30));
    }
}
