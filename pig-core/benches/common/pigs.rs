//! Rules that the tests and the benchmarks share.

use pig_core::{Outcome, Rules, Throw};

/// The game of `examples/tossed-pigs.csv`.
pub fn tossed_pigs() -> Rules {
    let gains = [
        (1304, 1),
        (2337, 5),
        (508, 10),
        (171, 15),
        (373, 20),
        (2, 25),
        (2, 40),
        (1, 60),
    ];
    let gains = gains.map(|(weight, points)| Throw::new(weight, Outcome::Gain(points)));
    let losses = [
        Throw::new(1279, Outcome::Bust).named("pig out"),
        Throw::new(23, Outcome::Wipe),
    ];
    let rules = Rules::builder()
        .table(losses.into_iter().chain(gains))
        .build();
    rules.expect("a playable table")
}
