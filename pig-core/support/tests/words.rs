//! The sentences about the rules in force, which every front end shows.

use pig_core::{Outcome, Roll, Rules, Throw, Variant};
use pig_support::words;

#[test]
fn the_goal_follows_the_seats_and_the_choices() {
    let rules = Rules::default().with_goal(40).unwrap();
    assert!(words::goal(&rules, 2).contains("first to reach 40"));
    assert!(words::goal(&rules, 1).contains("40 in as few turns"));
    let forced = Rules::builder().table([Throw::new(1, Outcome::Again(2))]);
    assert!(words::goal(&forced.build().unwrap(), 2).contains("never let you hold"));
}

#[test]
fn a_head_start_names_only_those_who_have_one() {
    let told = |scores: &[u32]| words::head_start(&["Ann", "Bo", "Cy"], scores);
    assert_eq!(told(&[0, 0, 0]), None);
    assert_eq!(told(&[0, 30, 0]).unwrap(), "Bo starts from 30.");
    assert_eq!(
        told(&[5, 6, 7]).unwrap(),
        "Ann starts from 5, Bo from 6, and Cy from 7."
    );
}

#[test]
fn a_roll_of_two_dice_says_what_it_scores_and_why() {
    for (variant, faces, told) in [
        (Variant::Classic, &[5][..], "5"),
        (Variant::TwoDice, &[4, 4], "4 and 4 for 8"),
        (Variant::TwoDice, &[1, 1], "1 and 1"),
        (Variant::BigPig, &[3, 4], "3 and 4 for 7"),
        (
            Variant::BigPig,
            &[3, 3],
            "3 and 3 (a double counts twice, for 12)",
        ),
        (Variant::BigPig, &[1, 1], "1 and 1 (two 1s score 25)"),
    ] {
        assert_eq!(
            words::roll(&Rules::new(variant), &Roll::new(faces).unwrap()),
            told
        );
    }
}
