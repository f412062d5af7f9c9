//! Bad faces, forced rolls and outcome tables.

use pig_core::exact::{self, Solution, duel};
use pig_core::study::{Entrant, Lab};
use pig_core::{
    Dice, Error, Event, GameState, Input, Outcome, PigGame, Roll, Rules, RulesBuilder, Situation,
    Throw, Variant,
};

use crate::common::{assert_near, assert_refused, first_player_wins, named};
use crate::pigs::tossed_pigs;
use crate::textbook::outcomes;

fn table(rows: &[(u64, &str)]) -> RulesBuilder {
    let row = |&(weight, result): &(u64, &str)| Throw::new(weight, result.parse().unwrap());
    Rules::builder().table(rows.iter().map(row))
}

fn two_dice() -> RulesBuilder {
    Rules::builder().variant(Variant::TwoDice)
}

fn roll(faces: &[u32]) -> Roll {
    Roll::new(faces).unwrap()
}

#[test]
fn house_rules_agree_with_the_reference() {
    let check = |rules: &Rules, [a, b]: [&str; 2], first, second| {
        let duel = duel(&named(a), &named(b), rules).unwrap();
        assert_near(duel.as_first(), first, 1e-9);
        assert_near(duel.as_second(), second, 1e-9);
    };
    let bad_6 = Rules::builder().bust(&[6]).build().unwrap();
    let doubles = two_dice().must_roll_doubles(true).build().unwrap();
    let best = "strategic";
    check(&bad_6, [best, "hold:15"], 0.574900545201, 0.520386135655);
    check(&doubles, [best, best], 0.518968937074, 0.481031062926);
    check(&doubles, ["hold:20", best], 0.489919779423, 0.452147649605);
    check(&tossed_pigs(), [best, best], 0.530195159183, 0.469804840817);
}

#[test]
fn with_two_dice_one_bad_face_busts_and_two_wipe() {
    let rules = two_dice().bust(&[6, 2]).build().unwrap();
    let outcome = |faces: [u32; 2]| rules.outcome(&roll(&faces)).unwrap();
    assert_eq!(
        [[1, 1], [1, 6], [2, 6], [6, 6]].map(outcome),
        [
            Outcome::Gain(2),
            Outcome::Bust,
            Outcome::Wipe,
            Outcome::Wipe
        ]
    );
    assert!(rules.description().contains("2 or 6"));
    assert_eq!(
        Rules::builder().bust(&[1]).build().unwrap(),
        Rules::default()
    );
}

#[test]
fn a_double_must_be_rolled_on_unless_it_wins() {
    let rules = two_dice().must_roll_doubles(true).goal(20).build().unwrap();
    let mut state = GameState::new(rules.clone(), 2).unwrap();
    let event = state.roll(roll(&[3, 3])).unwrap();
    assert!(matches!(event, Event::Rolled { forced: true, .. }) && state.situation().is_none());
    let refusal = state.hold().unwrap_err();
    assert!(matches!(refusal, Error::IllegalMove { reason, .. } if reason.contains("rolled on")));
    state.roll(roll(&[2, 3])).unwrap();
    assert_eq!(state.situation().unwrap().rolls(), 2);

    let mut game = PigGame::new(rules, [named("hold:1")], Dice::scripted([6, 6, 4, 4])).unwrap();
    assert_eq!(game.play_turn().unwrap().score, 20);
}

#[test]
fn each_variant_as_a_table_has_its_answers() {
    for &variant in Variant::ALL {
        let rules = Rules::new(variant).with_goal(30).unwrap();
        let row = |(outcome, chance): (_, f64)| Throw::new((chance * 36.0).round() as u64, outcome);
        let rows = outcomes(&rules).into_iter().map(row);
        let written = Rules::builder().table(rows).goal(30).build().unwrap();
        let rate = |rules| {
            duel(&named("strategic"), &named("four-turns"), rules)
                .unwrap()
                .win_rate()
        };
        assert_near(rate(&written), rate(&rules), 1e-12);
    }
}

#[test]
fn a_table_is_rolled_by_its_weights_in_lowest_terms() {
    let rolls = |rules: &Rules| {
        let mut dice = Dice::seeded(42);
        (0..6000)
            .map(|_| dice.roll(rules).unwrap().faces()[0])
            .collect::<Vec<_>>()
    };
    let classic = [
        (7, "bust"),
        (7, "2"),
        (7, "3"),
        (7, "4"),
        (7, "5"),
        (7, "6"),
    ];
    assert_eq!(
        rolls(&table(&classic).build().unwrap()),
        rolls(&Rules::default())
    );

    let third = 333_333_333_333_333_333;
    let rows = rolls(
        &table(&[(third, "bust"), (0, "1"), (2 * third + 1, "2")])
            .build()
            .unwrap(),
    );
    let count = |row| rows.iter().filter(|&&rolled| rolled == row).count();
    assert!((1850..2150).contains(&count(1)) && count(1) + count(3) == 6000);
}

#[test]
fn a_roll_is_a_rows_number() {
    let pigs = tossed_pigs();
    let rows = pigs.table().unwrap();
    assert_eq!([rows[0].name(), rows[2].name()], [Some("pig out"), None]);
    assert_eq!(pigs.outcome(&roll(&[10])).unwrap(), Outcome::Gain(60));
    assert_refused(pigs.outcome(&roll(&[11])), "from 1 to 10");
    assert!(pigs.description().contains("1 to 60 points") && pigs.description().contains("21.3%"));
    let unused = table(&[(1, "1"), (0, "bust")]).build().unwrap();
    assert_refused(unused.outcome(&roll(&[2])), "weight of 0");
}

#[test]
fn rules_that_cannot_be_played_are_refused() {
    let refused = |input, cause, builder: RulesBuilder| {
        assert_eq!(builder.clone().build().unwrap_err().input(), Some(input));
        assert_refused(builder.build(), cause);
    };
    let (dice, coin) = (Rules::builder, || table(&[(1, "1")]));
    for (cause, builder) in [
        ("nothing scores", table(&[(1, "bust"), (0, "5")])),
        ("number of rows", table(&[])),
        ("add up to more", table(&[(u64::MAX, "1"), (u64::MAX, "2")])),
        ("row 1", dice().table([Throw::new(1, Outcome::Gain(0))])),
        ("again", coin().must_roll_doubles(true)),
        ("not both", coin().variant(Variant::Piglet)),
        ("need a table", dice().variant(Variant::Custom)),
        ("two-dice", dice().must_roll_doubles(true)),
    ] {
        refused(Input::Rules, cause, builder);
    }
    for (cause, builder) in [
        ("no faces", coin().bust(&[1])),
        ("all 2 faces", dice().sides(2).bust(&[1, 2])),
        ("1 to 6, not 7", dice().bust(&[7])),
        ("not in big-pig", dice().variant(Variant::BigPig).bust(&[6])),
    ] {
        refused(Input::Bust, cause, builder);
    }
    refused(Input::Sides, "no dice", coin().sides(6));
    refused(Input::Goal, "not 0", dice().goal(0));
    assert_refused(dice().bust(&[6]).build().unwrap().with_sides(4), "not 6");
}

#[test]
fn results_read_back_or_are_refused() {
    for text in ["5", "12 again", "bust", "wipe"] {
        assert_eq!(
            text.to_uppercase().parse::<Outcome>().unwrap().to_string(),
            text
        );
    }
    for (text, cause) in [
        ("0", "write bust"),
        ("-3", "not a result"),
        ("again", "not a result"),
        ("99999999999", "at most"),
    ] {
        assert_refused(text.parse::<Outcome>(), cause);
    }
}

#[test]
fn with_no_bust_best_play_wins_in_its_first_turn() {
    let rules = table(&[(1, "1"), (1, "3")]).build().unwrap();
    let coach = exact::Coach::new(&rules, 2).unwrap();
    assert_eq!(coach.opening(0, &[99]).unwrap(), 1.0);
    assert!(
        coach
            .advise_turn(0, &[99])
            .unwrap()
            .iter()
            .all(exact::Advice::is_rolling)
    );
    assert_near(
        exact::solo(&named("fastest"), &rules).unwrap().mean_turns(),
        1.0,
        1e-12,
    );
    assert_eq!(exact::break_even(&rules, 0), None);
}

#[test]
fn a_gain_far_past_the_goal_wins_with_all_its_points() {
    let rules = table(&[(1, "bust"), (1, "1000000000")]).build().unwrap();
    assert_near(
        first_player_wins(&Solution::new(&rules).unwrap()),
        2.0 / 3.0,
        1e-12,
    );
    let hold = named("hold");
    let solo = Lab::exact(&rules)
        .unwrap()
        .solo(&Entrant::new(hold.clone()), None);
    assert_near(solo.unwrap().mean_scoring_turn.value, 1e9, 1e-3);
    let turn = exact::turn_points(&hold, &Situation::new(&rules, 99, 0, 0)).unwrap();
    assert_eq!(
        turn.iter().collect::<Vec<_>>(),
        [(0, 0.5), (1_000_000_000, 0.5)]
    );
}

#[test]
fn a_game_too_unlikely_to_end_is_refused_or_right() {
    let rules = table(&[(999_999, "bust"), (1, "1")]).build().unwrap();
    let bold = named("hold:100");
    assert!(matches!(
        duel(&bold, &bold, &rules),
        Err(Error::Intractable { .. })
    ));
    assert!(matches!(
        exact::solo(&bold, &rules),
        Err(Error::Intractable { .. })
    ));
    assert_near(
        duel(&named("hold:1"), &bold, &rules).unwrap().win_rate(),
        1.0,
        1e-12,
    );
    assert_near(
        first_player_wins(&Solution::new(&rules).unwrap()),
        0.5,
        1e-6,
    );
}

#[test]
fn a_game_of_forced_rolls_has_the_same_limit() {
    let rules = table(&[(1, "bust"), (5, "4 again")])
        .goal(40)
        .build()
        .unwrap();
    assert_refused(
        Solution::new(&rules.with_goal(501).unwrap()),
        "forced, must be from 1 to 500",
    );
}

#[test]
fn a_roll_that_pays_up_to_billions_always_pays() {
    let rules = table(&[(1, "bust"), (999_999, "5000")]).build().unwrap();
    assert_eq!(exact::break_even(&rules, 0), None);
}
