//! A hint works when it is followed to the letter.

use std::process::Command;

use crate::class::Class;
use crate::to;

/// The refusal of `name`, and the name that it offers in quotes.
fn hint(class: &Class, name: &str) -> (String, String) {
    let refusal = class.load(name, &to(30)).unwrap_err().to_string();
    let offered = refusal.split('"').nth(1).expect(&refusal).to_owned();
    (refusal, offered)
}

/// The three lines after the one that offers a wrapper.
fn wrapper(refusal: &str) -> String {
    let lines = refusal.lines().skip_while(|line| !line.contains("exec:"));
    Vec::from_iter(lines.skip(1).take(3)).join("\n")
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
        class.assert_exactly(&hint(&class, name).1, "hold:20", &to(30));
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn python_in_another_form_is_offered_a_wrapper() {
    let entry = "def should_hold(turn_total, my_score): return turn_total >= 9 - my_score // 5";
    let class = Class::new(&[("my work/odd.py", entry)]);
    let (refusal, offered) = hint(&class, "python:my work/odd.py");
    class.write("my work/wrapper.py", wrapper(&refusal));
    class.assert_exactly(&offered, "when:turn < 9 - score / 5", &to(30));
}

#[test]
#[ignore = "needs a JDK"]
fn java_in_another_form_is_offered_a_wrapper() {
    let entry =
        "class Odd { boolean keepGoing(int myScore, int turn) { return turn < 9 - myScore / 5; } }";
    let class = Class::new(&[("my work/Odd.java", entry)]);
    let (refusal, offered) = hint(&class, "java:my work/Odd.java");
    class.write("my work/Wrapper.java", wrapper(&refusal));
    let mut javac = Command::new("javac");
    javac.args(["-d", "my work", "my work/Odd.java", "my work/Wrapper.java"]);
    assert!(javac.current_dir(class.path()).status().unwrap().success());
    class.assert_exactly(&offered, "when:turn < 9 - score / 5", &to(30));
}
