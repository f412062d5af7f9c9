//! The kinds of strategy, described for people.

use super::StrategySpec;

/// A kind of strategy, as listed by [`StrategySpec::catalog`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StrategyKind {
    syntax: &'static str,
    example: &'static str,
    description: &'static str,
}

impl StrategyKind {
    /// The word before the colon, such as `hold`.
    pub(super) fn name(&self) -> &'static str {
        self.syntax.split(':').next().unwrap_or(self.syntax)
    }

    /// How it is written, such as `hold:N`.
    pub fn syntax(&self) -> &'static str {
        self.syntax
    }

    /// A strategy of this kind, such as `hold:20`.
    pub fn example(&self) -> &'static str {
        self.example
    }

    pub(super) fn needs_loading(&self) -> bool {
        self.example
            .parse()
            .is_ok_and(|spec: StrategySpec| spec.needs_loading())
    }

    /// How it plays, in a sentence.
    pub fn description(&self) -> &'static str {
        self.description
    }
}

pub(super) fn find(name: &str) -> Option<&'static StrategyKind> {
    KINDS.iter().find(|kind| kind.name() == name)
}

pub(super) const KINDS: &[StrategyKind] = &[
    StrategyKind {
        syntax: "hold:N",
        example: "hold:20",
        description: "Rolls until the turn total reaches N, whatever the scores.",
    },
    StrategyKind {
        syntax: "fastest",
        example: "fastest",
        description: "Reaches the goal in the fewest turns on average, ignoring the others.",
    },
    StrategyKind {
        syntax: "four-turns",
        example: "four-turns",
        description: "Shares the points it still needs among what is left of four scoring turns.",
    },
    StrategyKind {
        syntax: "watch:CLOSE,BASE,DIVISOR",
        example: "watch:24,21,7",
        description: "Holds at BASE, one higher for every DIVISOR points behind and one lower for \
                      as many ahead, and rolls for the goal once anyone is within CLOSE of it.",
    },
    StrategyKind {
        syntax: "keep-pace",
        example: "keep-pace",
        description: "Holds at 21 plus an eighth of its deficit, and rolls for the goal once \
                      anyone is within 29 of it (Neller and Presser's rule for people).",
    },
    StrategyKind {
        syntax: "strategic",
        example: "strategic",
        description: "Plays the two-player game perfectly, always making the choice with the \
                      better chance of winning.",
    },
    StrategyKind {
        syntax: "nash",
        example: "nash",
        description: "Plays as fastest alone and as strategic against one opponent. Against two, \
                      it plays an approximate equilibrium that looks at both their scores.",
    },
    StrategyKind {
        syntax: "counter:S",
        example: "counter:hold:20",
        description: "Plays the best possible reply to the known strategy S.",
    },
    StrategyKind {
        syntax: "rolls:N",
        example: "rolls:5",
        description: "Holds after N rolls, whatever they brought.",
    },
    StrategyKind {
        syntax: "random:P",
        example: "random:0.8",
        description: "Rolls with chance P at each choice, and with chance 0.5 if none is given.",
    },
    StrategyKind {
        syntax: "when:EXPR",
        example: "when:turn < 20",
        description: "Rolls while a formula of score, opponent, turn, rolls, banked and goal is true.",
    },
    StrategyKind {
        syntax: "table:FILE",
        example: "table:grid.csv",
        description: "Follows a CSV file: a grid of hold values, or a list of decisions.",
    },
    StrategyKind {
        syntax: "exec:COMMAND",
        example: "exec:python3 bot.py",
        description: "Follows a program in any language that answers roll or hold.",
    },
    StrategyKind {
        syntax: "java:FILE [ARG...]",
        example: "java:StrategicPlayer.java",
        description: "Follows a Java class with an isRolling method, as handed in.",
    },
    StrategyKind {
        syntax: "python:FILE [ARG...]",
        example: "python:strategic_player.py",
        description: "Follows a Python class or function called is_rolling, as handed in.",
    },
    StrategyKind {
        syntax: "live:COMMAND",
        example: "live:python3 learner.py",
        description: "Plays real games with a program that may remember or be random.",
    },
];
