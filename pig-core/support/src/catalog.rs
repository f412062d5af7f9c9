//! The kinds of strategy, described for people.

/// How each kind is written, and how it plays. Those that are built in come first.
pub const KINDS: &[(&str, &str)] = &[
    (
        "hold:N",
        "Rolls until the turn total reaches N, whatever the scores.",
    ),
    (
        "fastest",
        "Reaches the goal in the fewest turns on average, ignoring the others.",
    ),
    (
        "four-turns",
        "Shares the points it still needs among what is left of four scoring turns.",
    ),
    (
        "watch:CLOSE,BASE,DIVISOR",
        "Holds at BASE, one higher for every DIVISOR points behind and one lower for \
         as many ahead, and rolls for the goal once anyone is within CLOSE of it.",
    ),
    (
        "keep-pace",
        "Holds at 21 plus an eighth of its deficit, and rolls for the goal once \
         anyone is within 29 of it (Neller and Presser's rule for people).",
    ),
    (
        "strategic",
        "Plays the two-player game perfectly, always making the choice with the \
         better chance of winning.",
    ),
    (
        "nash",
        "Plays as fastest alone and as strategic against one opponent. Against two, \
         it plays an approximate equilibrium that looks at both their scores.",
    ),
    (
        "counter:S",
        "Plays the best possible reply to the known strategy S.",
    ),
    ("rolls:N", "Holds after N rolls, whatever they brought."),
    (
        "random:P",
        "Rolls with chance P at each choice, and with chance 0.5 if none is given.",
    ),
    (
        "when:EXPR",
        "Rolls while a formula of score, opponent, turn, rolls, banked and goal is true.",
    ),
    (
        "table:FILE",
        "Follows a CSV file: a grid of hold values, or a list of decisions.",
    ),
    (
        "exec:COMMAND",
        "Follows a program in any language that answers roll or hold.",
    ),
    (
        "java:FILE [ARG...]",
        "Follows a Java class with an isRolling method, as handed in.",
    ),
    (
        "python:FILE [ARG...]",
        "Follows a Python class or function called is_rolling, as handed in.",
    ),
    (
        "live:COMMAND",
        "Plays real games with a program that may remember or be random.",
    ),
];
