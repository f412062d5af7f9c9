//! The levels as the library builds them.

use std::ops::ControlFlow;

use pig_core::{Error, Level, Rules, StrategySpec, Variant};

#[test]
fn perfect_is_the_best_that_can_play_and_claims_no_more() {
    let to = |goal| Rules::default().with_goal(goal).unwrap();
    for (rules, players, plays, is_flawless) in [
        (to(100), 1, "nash", true),
        (to(100), 2, "nash", true),
        (to(100), 3, "nash", false),
        (to(100), 4, "strategic", false),
        (Rules::new(Variant::TwoDice), 3, "strategic", false),
        (to(2000), 2, "fastest", false),
    ] {
        let resolved = StrategySpec::from(Level::Perfect).resolve(&rules, players);
        assert_eq!(resolved.to_string(), plays);
        let description = Level::Perfect.description(&rules, players);
        assert_eq!(description.contains("never"), is_flawless, "{description}");
    }
}

#[test]
fn finding_a_level_can_be_stopped() {
    let easy = StrategySpec::from(Level::Easy).build().unwrap();
    let stopped = easy.prepare_for(&Rules::default(), 2, &|_| ControlFlow::Break(()));
    assert!(matches!(stopped, Err(Error::Cancelled)));
}
