//! Dice, and what a seed means.

use pig_core::{Dice, Die, Error, Roll, Rules, seed};
use proptest::prelude::any;
use proptest::proptest;

use crate::common::{rules, seeded};

fn faces(sides: u32, dice: &mut Dice, count: usize) -> Vec<u32> {
    let die = Die::new(sides).unwrap();
    (0..count).map(|_| die.roll(dice).unwrap()).collect()
}

fn words(list: &[u64]) -> Dice {
    let mut words = Vec::from(list).into_iter();
    Dice::from_words(move || words.next().unwrap())
}

/// These came from a separate implementation of ChaCha8 and of the documented mapping.
#[test]
fn seeded_output_is_pinned() {
    assert_eq!(
        faces(6, &mut Dice::seeded(42), 24),
        [
            3, 1, 4, 2, 3, 1, 1, 6, 5, 4, 6, 6, 4, 3, 3, 5, 5, 5, 6, 2, 2, 5, 2, 5
        ]
    );
    assert_eq!(
        faces(6, &mut Dice::stream(42, 5), 8),
        [3, 5, 2, 3, 1, 6, 4, 3]
    );
    assert_eq!(
        faces(100, &mut Dice::seeded(u64::MAX), 10),
        [71, 44, 24, 19, 59, 72, 95, 69, 24, 29]
    );
    assert_eq!(
        faces(1_000_000, &mut Dice::seeded(0), 3),
        [836920, 631425, 232416]
    );
    assert_eq!(
        [1, 2, 3, 4, 5].map(|n| seed::first_seat(n, 10)),
        [2, 4, 9, 4, 7]
    );
}

#[test]
fn a_word_is_skipped_exactly_when_it_would_cause_bias() {
    // Three sides give 32 faces a word. An odd number of outcomes has an inverse modulo 2^64.
    let outcomes = 3_u64.pow(32);
    let inverse = (0..6).fold(1_u64, |x, _| {
        x.wrapping_mul(2_u64.wrapping_sub(outcomes.wrapping_mul(x)))
    });
    let first_accepted = (u64::MAX % outcomes + 1).wrapping_mul(inverse);
    let last_skipped = first_accepted.wrapping_sub(inverse);
    assert_eq!(faces(3, &mut words(&[last_skipped, 1]), 32), [1; 32]);
    assert_eq!(faces(3, &mut words(&[first_accepted, 1]), 33)[32], 1);
}

#[test]
fn leftover_faces_are_dropped_only_for_another_die() {
    let mut dice = words(&[u64::MAX, 0, u64::MAX]);
    assert_eq!(faces(2, &mut dice, 57)[55..], [2, 1]);
    assert_eq!(faces(4, &mut dice, 1), [4]);
}

#[test]
fn a_die_is_fair() {
    let mut counts = [0.0_f64; 6];
    for face in faces(6, &mut Dice::seeded(1), 60_000) {
        counts[face as usize - 1] += 1.0;
    }
    let chi_square: f64 = counts
        .iter()
        .map(|n| (n - 10_000.0).powi(2) / 10_000.0)
        .sum();
    assert!(
        chi_square < 15.09,
        "{chi_square} is past the 99th percentile"
    );
}

#[test]
fn a_die_keeps_its_sides_when_refused() {
    let mut die = Die::default();
    assert!(die.set_sides(0).is_err());
    assert_eq!(die.sides(), 6);
    die.set_sides(1).unwrap();
    assert_eq!(die.roll(&mut Dice::seeded(1)).unwrap(), 1);
}

#[test]
fn supplied_dice_can_fail() {
    let roll = |mut dice: Dice| dice.roll(&Rules::default()).unwrap_err();
    assert!(matches!(roll(Dice::scripted([])), Error::OutOfDice { .. }));
    assert!(matches!(
        roll(Dice::from_words(|| 0)),
        Error::OutOfDice { .. }
    ));
    assert_eq!(
        roll(Dice::scripted([7])).to_string(),
        "a listed face must be from 1 to 6, not 7"
    );
}

#[test]
fn a_roll_shows_its_faces() {
    let roll = Dice::scripted([6, 5])
        .roll(&rules("two-dice", 100, 6))
        .unwrap();
    assert_eq!(
        (roll.to_string(), roll),
        ("6+5".to_owned(), Roll::new(&[6, 5]).unwrap())
    );
    assert!(Roll::new(&[]).is_err() && Roll::new(&[1, 2, 3]).is_err());
}

#[test]
fn fresh_seeds_differ_and_suit_json_and_spreadsheets() {
    assert!((0..100).all(|_| seed::fresh() < 10_u64.pow(15)));
    let (a, b) = (seed::fresh(), seed::fresh());
    assert!(a != b && a.max(b) < 1 << 53);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_face_is_on_the_die(sides in 1..=u32::MAX, shift in 0..32_u32, seed in any::<u64>()) {
        let sides = (sides >> shift).max(1);
        assert!(faces(sides, &mut Dice::seeded(seed), 70).iter().all(|face| (1..=sides).contains(face)));
    }
}
