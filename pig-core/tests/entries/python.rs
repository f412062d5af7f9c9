//! Python entries in the shapes that students hand in.

use std::time::Duration;

use crate::class::Class;
use crate::java::THIRDS;
use crate::{assert_has, to};

pub const BASE: &str = "
class PigPlayer:
    def __init__(self, name): self.__score = 0
    def reset(self): self.__score = 0
    def add_points(self, points): self.__score += points
    def get_score(self): return self.__score
";

#[test]
#[ignore = "needs Python"]
fn the_goal_is_matched_wherever_it_is() {
    let class = Class::new(&[
        (
            "game.py",
            "GOAL = 100\nGOAL_AND_60 = GOAL + 60\nclass Game:\n GOAL_SCORE: int = 100",
        ),
        (
            "a.py",
            "from game import GOAL as END\ndef is_rolling(me, other, turn): return turn < (END - me) // 3",
        ),
        (
            "b.py",
            "import game\ndef isRolling(me, other, turn): return turn < (game.GOAL_AND_60 - 60 - me) // 3",
        ),
        (
            "c.py",
            "def is_rolling(me, other, turn):\n from game import Game\n return turn < (Game.GOAL_SCORE - me) // 3",
        ),
        (
            "d.py",
            "def get_goal(): return 100\ndef is_rolling(me, other, turn, goal=100): return turn < (max(goal, get_goal()) - me) // 3",
        ),
        (
            "e.py",
            "GOAL = int('100')\ndef is_rolling(me, other, turn): return turn < (GOAL - me) // 3",
        ),
        (
            "f.py",
            "GOAL = 7\ndef is_rolling(me, other, turn): return turn < GOAL",
        ),
    ]);
    for file in ["a", "b", "c", "d", "e"] {
        class.assert_exactly(&format!("python:{file}.py"), THIRDS, &to(40));
    }
    class.assert_exactly("python:f.py", "hold:7", &to(40));
}

#[test]
#[ignore = "needs Python"]
fn packages_scores_and_encodings_do_not_matter() {
    let method =
        " def is_rolling(self, turn, other): return turn < (40 - self.get_score()) // 3 # é";
    let child =
        |from: &str| format!("from {from} import PigPlayer\nclass Mine(PigPlayer):\n{method}");
    let class = Class::new(&[
        ("base.py", BASE),
        ("my work/pig/__init__.py", "from .players.mine import Mine"),
        ("my work/pig/base.py", BASE),
        ("my work/pig/players/mine.py", &child("..base")),
        ("absolute/src/pig/base.py", BASE),
        ("absolute/src/pig/mine.py", &child("pig.base")),
        ("absolute/src/pig/broken.py", "def"),
        (
            "float.py",
            "class P:\n score = 0.0\n def isRolling(self, t, o):\n  if t < (40 - self.score) // 3: return True",
        ),
    ]);
    class.write(
        "old/random.py",
        Vec::from_iter(child("base").chars().map(|c| c as u8)),
    );
    let before = class.contents();
    for file in [
        "my work/pig/players/mine",
        "absolute/src/pig/mine",
        "old/random",
    ] {
        class.assert_exactly(&format!("python:{file}.py"), THIRDS, &to(40));
    }
    class.assert_exactly("python:float.py", THIRDS, &to(40));
    assert_eq!(class.contents(), before);
}

#[test]
#[ignore = "needs Python"]
fn a_whole_game_in_one_file_gives_up_its_computer_player() {
    let game = "
class User:
    def isRolling(self, mine, other, turn): return input() == ''
class Computer:
    def __init__(self, name, aim=7): self.aim = aim
    def isRolling(self, mine, other, turn):
        print('é', turn)
        return turn < self.aim
open('log.txt', 'w').close()
User().isRolling(0, 0, 0)
";
    let class = Class::new(&[("pig.py", game)]);
    let before = class.contents();
    for (words, twin) in [
        ("", "hold:7"),
        ("11", "hold:11"),
        ("Computer Bot 9", "hold:9"),
    ] {
        class.assert_exactly(&format!("python:pig.py {words}"), twin, &to(30));
    }
    assert_has(&class.notes(), &["as far as line 10"]);
    class.assert_fails(
        "python:pig.py User",
        &to(30),
        &["reads standard input at pig.py:3"],
    );
    assert_eq!(class.contents(), before);
}

#[test]
#[ignore = "needs Python"]
fn an_entry_fails_in_its_own_words() {
    let mut class = Class::new(&[]);
    let function = |body: &str| format!("import sys\ndef is_rolling(me, other, turn):\n {body}");
    let worn = "class P:\n n = 0\n def reset(self): self.n += 1\n def isRolling(self, t, o): return t < 9 // (self.n < 500)";
    for (text, parts) in [
        (
            function("return turn <"),
            ["does not compile", "entry.py:3", "SyntaxError"],
        ),
        (
            worn.to_owned(),
            ["game 500", "ZeroDivisionError", "entry.py:4"],
        ),
        (
            function("return sys.stdin.readline() == ''"),
            ["reads standard input", "entry.py:3", ""],
        ),
        (
            function("print('I give up'); sys.exit(3)"),
            ["sys.exit(3)", "entry.py:3", "I give up"],
        ),
        (
            function("return 'hold'"),
            ["'hold'", "not True or False", ""],
        ),
        (function("pass"), ["None", "not True or False", ""]),
        (
            "import nothing".to_owned(),
            ["ModuleNotFoundError", "nothing", "entry.py:1"],
        ),
        (
            "def roll(total): pass".to_owned(),
            ["roll(total)", "isRolling(myScore", ""],
        ),
        (
            "def is_rolling(turn, me, other): pass".to_owned(),
            ["is_rolling(turn, me, other)", "needs", ""],
        ),
        (
            "class P:\n def __init__(self, hold): pass\n def isRolling(self, t, o): pass"
                .to_owned(),
            ["needs arguments", "P(hold)", ""],
        ),
    ] {
        class.write("entry.py", text);
        class.assert_fails("python:entry.py", &to(60), &parts);
    }
    class.loader = class.loader.with_timeout(Duration::from_secs(2));
    class.write("entry.py", function("while True: pass"));
    class.assert_fails("python:entry.py", &to(30), &["timed out", "2 s"]);
}

#[test]
#[ignore = "needs Python"]
fn names_are_taken_for_what_they_say() {
    let entry = "
from game import GOAL_POINTS, game
from pig_game import GOAL
class PigGame:
    GOAL = 25
def is_rolling(me, other, turn):
    win_chance = 100
    return turn < (GOAL_POINTS - 50 + GOAL + PigGame.GOAL + game.goal - 3 * me) // 9 * win_chance / 100";
    let game = "GOAL_POINTS = 50\nclass Game:\n def __init__(self, goal): self.goal = goal\ngame = Game(100)";
    let swapped = "def is_rolling(opponent_score, my_score, turn_total): return True";
    let class = Class::new(&[
        ("entry.py", entry),
        ("game.py", game),
        ("pig_game.py", "GOAL = 60"),
        ("swapped.py", swapped),
    ]);
    class.assert_exactly("python:entry.py", THIRDS, &to(40));
    class.assert_fails(
        "python:swapped.py",
        &to(30),
        &["is_rolling(opponent_score, my_score"],
    );
}
