use pig_core::simulate::{Simulation, compare_players};
use pig_core::strategies::{SimpleHoldPlayer, from_chance};
use pig_core::{Contender, Error, Input, PigPlayer, Result, Situation};

use crate::{assert_has, to};

/// Holds at 9 until it runs out of answers.
struct Tiring(u32);

impl PigPlayer for Tiring {
    fn is_rolling(&mut self, situation: &Situation) -> Result<bool> {
        self.0 = self
            .0
            .checked_sub(1)
            .ok_or_else(|| Error::player("tired"))?;
        Ok(situation.turn() < 9)
    }
}

fn tiring(answers: u32) -> Contender {
    Contender::live("tiring", move |_| Ok(Box::new(Tiring(answers))))
}

#[test]
fn a_live_contender_plays_the_games_that_a_strategy_would() {
    let simulation = Simulation::new(&to(30), 700, 5).unwrap();
    let mut draws = from_chance(|_| 0.7);
    let expected = compare_players(
        &mut SimpleHoldPlayer::new(9).unwrap(),
        &mut draws,
        &simulation,
    );
    let played = tiring(u32::MAX).compare(&Contender::new(draws), &simulation);
    assert_eq!(played.unwrap(), expected.unwrap());
}

#[test]
fn a_fault_names_its_side() {
    let simulation = Simulation::new(&to(30), 700, 5).unwrap();
    let absent = Contender::live("absent", |_| Err(Error::player("gone")));
    let (sound, tired) = (tiring(u32::MAX), tiring(50));
    for (a, b, side, words) in [
        (&tired, &sound, 0, "tired"),
        (&sound, &tired, 1, "tired"),
        (&sound, &absent, 1, "gone"),
        (
            &sound,
            &Contender::new(from_chance(|_| 1.5)),
            1,
            "from 0 to 1",
        ),
    ] {
        let fault = a.compare(b, &simulation).unwrap_err();
        assert_eq!(fault.side(), Some(side));
        assert_has(&fault.to_string(), &[words]);
    }
}

#[test]
fn a_live_contender_has_no_strategy() {
    let error = tiring(1).strategy().err().unwrap();
    assert_eq!(error.input(), Some(Input::Strategy));
    assert_has(
        &error.to_string(),
        &["tiring", "no exact answers", "simulate"],
    );
}
