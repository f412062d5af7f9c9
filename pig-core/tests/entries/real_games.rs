//! Entries that remember or are randomised, held to plain twins game for game.

use pig_core::simulate::First;
use pig_core::study::{Entrant, Lab};
use pig_core::{Event, PigPlayer, Result, Rules, Situation, Variant};

use crate::class::{Class, compare};
use crate::java::{self, entry};
use crate::{assert_has, python, to};

/// Remembers its busts in this game, and how many games it has played.
#[derive(Default)]
struct Moody {
    busts: u32,
    games: u32,
}

impl PigPlayer for Moody {
    fn is_rolling(&mut self, s: &Situation) -> Result<bool> {
        Ok(s.turn() + self.busts + s.score() / 8 < 12 + self.games % 7 + s.opponent() / 8)
    }

    fn observe(&mut self, own_seat: usize, event: &Event) {
        let turn = event.ended_turn();
        self.busts += u32::from(turn.is_some_and(|turn| turn.seat == own_seat && turn.points == 0));
    }

    fn reset(&mut self) {
        (self.busts, self.games) = (0, self.games + 1);
    }
}

/// The same in each language, with its memory in static fields.
fn moody() -> Class {
    let class = java::class();
    let members = "static int busts, games;
        public void reset() { super.reset(); busts = 0; games++; }
        public void addPoints(int points) { super.addPoints(points); busts += points == 0 ? 1 : 0; }";
    let body = "return turnTotal + busts + getScore() / 8 < 12 + games % 7 + opponentScore / 8;";
    class.write("Entry.java", entry(members, body));
    let child = "
class Moody(PigPlayer):
    busts = games = 0
    def reset(self):
        super().reset()
        Moody.busts, Moody.games = 0, Moody.games + 1
    def add_points(self, points):
        super().add_points(points)
        Moody.busts += points == 0
    def is_rolling(self, turn, other):
        return turn + Moody.busts + self.get_score() // 8 < 12 + Moody.games % 7 + other // 8
";
    class.write("entry.py", python::BASE.to_owned() + child);
    class
}

#[test]
#[ignore = "needs a JDK and Python"]
fn an_entry_wins_the_very_games_that_its_twin_does() {
    let class = moody();
    let twin = Entrant::player("twin", Moody::default);
    let house = Rules::builder()
        .variant(Variant::TwoDice)
        .goal(50)
        .must_roll_doubles(true);
    for (rules, start) in [(to(50), [0, 0]), (house.build().unwrap(), [17, 4])] {
        let lab = Lab::simulated(&rules, 601, 9)
            .unwrap()
            .with_start(&start)
            .unwrap();
        let load = |name| lab.enter(name, class.load(name, &rules).unwrap()).unwrap();
        for entry in ["java:Entry.java", "python:entry.py"].map(load) {
            assert_has(
                &entry.strategy().err().unwrap().to_string(),
                &["remembers", "simulate"],
            );
            for other in ["four-turns", "random:0.7"].map(load) {
                let first = |side| lab.duel(side, &other, First::Rotating).unwrap();
                assert_eq!(first(&entry), first(&twin));
                let second = |side| lab.duel(&other, side, First::Listed).unwrap();
                assert_eq!(second(&entry), second(&twin));
            }
            let itself = |side| lab.duel(side, side, First::Rotating).unwrap();
            assert_eq!(itself(&entry), itself(&twin));
        }
    }
}

#[test]
#[ignore = "needs a JDK and Python"]
fn a_seed_fixes_an_entrys_own_generator() {
    let class = java::class();
    let draws = "List<Integer> list = Arrays.asList(0, 3); Collections.shuffle(list);
        return turnTotal < list.get(0) + new Random().nextInt(5) + 5 * Math.random()
            + java.util.concurrent.ThreadLocalRandom.current().nextInt(5);";
    class.write("Entry.java", entry("", draws));
    let function =
        "def is_rolling(me, other, turn): return turn < randint(0, 9) + own.randint(0, 9)";
    class.write(
        "entry.py",
        format!("from random import *\nseed()\nown = Random()\n{function}"),
    );
    let opponent = class.load("hold:9", &to(30)).unwrap();
    for name in ["java:Entry.java", "python:entry.py"] {
        let entry = class.load(name, &to(30)).unwrap();
        let play = |seed| {
            let lab = Lab::simulated(&to(30), 3_000, seed).unwrap();
            compare(&lab, &entry, &opponent).unwrap()
        };
        assert!(entry.strategy().is_err());
        assert_eq!(play(1), play(1), "{name}");
        assert_ne!(play(1), play(2), "{name}");
    }
}

#[test]
#[ignore = "needs a JDK and Python"]
fn an_entry_is_asked_before_its_first_roll_only_if_its_own_game_would() {
    let class = java::class();
    let members =
        "int asked; public void addPoints(int points) { super.addPoints(points); asked = 0; }";
    class.write("Entry.java", entry(members, "return ++asked < 3;"));
    let child = "
class Counter(PigPlayer):
    asked = 0
    def add_points(self, points): super().add_points(points); self.asked = 0
    def is_rolling(self, turn, other): self.asked += 1; return self.asked < 3
";
    class.write("entry.py", python::BASE.to_owned() + child);
    let assert_rolls = |twin| {
        class.assert_live("java:Entry.java", twin, &to(30));
        class.assert_live("python:entry.py", twin, &to(30));
    };
    assert_rolls("rolls:3");
    class.write(
        "Game.java",
        "class Game { void turn(PigPlayer p) { while (p.isRolling(0, 0)) { Die.roll(); } } }",
    );
    class.write(
        "game.py",
        "def turn(p):\n while p.is_rolling(0, 0): die.roll()",
    );
    assert_rolls("rolls:2");

    let plans = "if (turnTotal == 0) aim = (30 - getScore()) / 3; return turnTotal < aim;";
    let class = java::class();
    class.write("Entry.java", entry("int aim;", plans));
    class.assert_exactly("java:Entry.java", java::THIRDS, &to(30));
}

#[test]
#[ignore = "needs a JDK and Python"]
fn an_entry_with_no_reset_is_new_in_each_game() {
    let java = "class Entry { int held; boolean isRolling(int mine, int other, int turn) {
        if (turn < (30 - mine) / Math.max(1, 4 - held)) return true;
        held++; return false; } }";
    let python = "
class Entry:
    held = 0
    def isRolling(self, mine, other, turn):
        rolls = turn < (30 - mine) // max(1, 4 - self.held)
        self.held += not rolls
        return rolls";
    let class = Class::new(&[("Entry.java", java), ("entry.py", python)]);
    class.assert_live("java:Entry.java", "four-turns", &to(30));
    class.assert_live("python:entry.py", "four-turns", &to(30));
}

#[test]
#[ignore = "needs Python"]
fn an_entry_with_no_table_still_plays() {
    let class = Class::new(&[
        (
            "gap.py",
            "def is_rolling(me, other, turn): return turn < 9 + 0 // (turn - 1)",
        ),
        (
            "plain.py",
            "def is_rolling(me, other, turn): return turn < 9",
        ),
    ]);
    class.assert_live("python:gap.py", "hold:9", &to(30));
    class.assert_live("python:plain.py", "hold:9", &to(201));
}

#[test]
#[ignore = "needs a JDK and Python"]
fn a_score_under_any_name_follows_resets_head_starts_and_wipes() {
    let java = "class Entry { int left, held;
        void reset() { left = 30; held = 0; }
        void addPoints(int points) { if (points < 0) throw new Error(); left -= points; held += points > 0 ? 1 : 0; }
        boolean isRolling(int turn, int other) { return turn < left / 3 + held; } }";
    let python = "
class Entry:
    def reset(self): self.left, self.held = 30, 0
    def add_points(self, points): assert points >= 0; self.left -= points; self.held += points > 0
    def is_rolling(self, turn, other): return turn < self.left // 3 + self.held";
    let class = Class::new(&[("Entry.java", java), ("entry.py", python)]);
    let from = |rules: &Rules| {
        Lab::simulated(rules, 500, 2)
            .unwrap()
            .with_start(&[11, 0])
            .unwrap()
    };
    let play = |name, lab| class.play([name, "hold:9"], lab).unwrap();
    let (classic, wiping) = (
        from(&to(30)),
        from(&Rules::new(Variant::TwoDice).with_goal(30).unwrap()),
    );
    let expected = play("when:turn < trunc((30 - score) / 3) + banked", &classic);
    assert_eq!(
        ["java:Entry.java", "python:entry.py"].map(|name| play(name, &classic)),
        [expected; 2]
    );

    // A wipe would reset `banked`, and not the entry's own count.
    class.write("Entry.java", java.replace(" + held;", ";"));
    class.write("entry.py", python.replace(" + self.held", ""));
    class.assert_exactly("java:Entry.java", java::THIRDS, &to(30));
    class.assert_exactly("python:entry.py", java::THIRDS, &to(30));
    let expected = play(java::THIRDS, &wiping);
    assert_eq!(
        ["java:Entry.java", "python:entry.py"].map(|name| play(name, &wiping)),
        [expected; 2]
    );
}

#[test]
#[ignore = "needs a JDK and Python"]
fn any_test_for_the_start_of_a_turn_is_met() {
    let class = java::class();
    class.write(
        "Entry.java",
        entry("int n;", "if (turnTotal < 1) n = -1; return ++n < 3;"),
    );
    class.assert_live("java:Entry.java", "rolls:3", &to(30));
    for test in ["not t", "0 == t"] {
        let body = format!(" global n\n n = 0 if {test} else n + 1\n return n < 3");
        class.write("entry.py", format!("def is_rolling(me, other, t):\n{body}"));
        class.assert_live("python:entry.py", "rolls:3", &to(30));
    }
}
