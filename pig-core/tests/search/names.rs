//! The level names, and what a wrong name is told.

use pig_core::session::{Lineup, Opponent, SeatSpec};
use pig_core::{Error, Input, Level, Rules, StrategySpec, Variant, exact};

use crate::common::named;

fn parse(text: &str) -> StrategySpec {
    text.parse().unwrap()
}

fn refusal(text: &str) -> String {
    let error = text.parse::<StrategySpec>().unwrap_err();
    assert_eq!(error.input(), Some(Input::Strategy));
    error.to_string()
}

#[test]
fn a_level_plays_as_its_place_in_the_ranking_under_any_rules() {
    let (rival, players) = (
        named("hold:7"),
        Opponent::LEVELS.iter().map(|name| named(name)),
    );
    let players = Vec::from_iter(players);
    for &variant in Variant::ALL {
        let rules = Rules::new(variant).with_goal(12).unwrap();
        let ranked = Opponent::ranked(&rules);
        for ((&level, opponent), player) in Level::ALL.iter().zip(ranked).zip(&players) {
            let spec = parse(&level.to_string().to_uppercase());
            assert_eq!(spec, StrategySpec::Level(level));
            assert_eq!(spec.resolve(&rules), opponent.spec());
            assert_eq!(player.label(), Some(level.to_string()));
            let wins = |player| exact::duel(&player, &rival, &rules).unwrap().win_rate();
            assert_eq!(wins(player.clone()), wins(named(opponent.name())));
        }
    }
}

#[test]
fn a_lineup_names_the_strategy_behind_a_level() {
    let seats = ["Easy", "counter:fair", "perfect", "optimal", "human:easy"];
    let lineup = Lineup::new(
        Rules::default(),
        seats.map(|seat| seat.parse().unwrap()).into(),
    );
    assert_eq!(
        Vec::from_iter(lineup.unwrap().players().iter().map(SeatSpec::to_string)),
        [
            "hold:8",
            "counter:hold:20",
            "strategic",
            "optimal",
            "human:easy"
        ]
    );
}

#[test]
fn a_released_name_is_the_same_type_as_its_second_name() {
    use std::any::TypeId;

    use pig_core::session;

    fn same<A: 'static, B: 'static>() -> bool {
        TypeId::of::<A>() == TypeId::of::<B>()
    }
    assert!(same::<session::First, session::FirstPlayer>());
    assert!(same::<session::Standing, session::PlayerWins>());
    #[cfg(feature = "record")]
    {
        use pig_core::record::{Error, Fault, RecordError, RecordErrorKind};
        assert!(same::<Error, RecordError>() && same::<Fault, RecordErrorKind>());
    }
}

#[test]
fn ranking_the_levels_can_be_stopped() {
    let stopped =
        parse("easy").resolve_with(&Rules::default(), &|_| std::ops::ControlFlow::Break(()));
    assert!(matches!(stopped, Err(Error::Cancelled)));
}

#[test]
fn a_suggestion_keeps_the_values_that_were_typed() {
    for (typed, meant) in [
        ("hold 25", "\"hold:25\""),
        ("Hold25", "\"hold:25\""),
        ("hold = 25", "\"hold:25\""),
        ("hold(25)", "\"hold:25\""),
        ("hodl-25", "\"hold:25\""),
        ("25", "\"hold:25\""),
        ("hodl:25", "write hold:25"),
        ("rolls 5", "\"rolls:5\""),
        ("random 0.8", "\"random:0.8\""),
        ("watch 1, 2 3", "\"watch:1,2,3\""),
        ("counter hold:25", "\"counter:hold:25\""),
        ("counter:hold 25", "\"hold:25\""),
        ("when turn < 20", "\"when:turn < 20\""),
        ("rolls < 5", "\"when:rolls < 5\""),
        ("keep pace", "\"keep-pace\""),
        ("eazy", "\"easy\""),
        ("tabel:grid.csv", "\"table\""),
        ("easy:3", "takes no values"),
    ] {
        assert!(refusal(typed).contains(meant), "{}", refusal(typed));
    }
}

#[test]
fn only_what_every_caller_can_play_is_offered() {
    let kinds = StrategySpec::catalog().iter();
    let loaded = kinds.filter(|kind| kind.needs_loading());
    let loaded = Vec::from_iter(loaded.map(|kind| kind.name()));
    assert_eq!(loaded, ["table", "exec", "java", "python", "live"]);
    for typed in ["zzz", "tabel", "jav", "exe c"] {
        let message = refusal(typed);
        assert!(
            !loaded.iter().any(|name| message.contains(name)),
            "{message}"
        );
    }
    assert!(refusal("zzz").contains("easy, fair"));
}
