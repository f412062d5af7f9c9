//! The rolls to come in each lane.

use super::codes::END;
use super::decoder::Decoder;
use super::row::{LANES, Row, for_each_lane};
use super::windows::{WINDOW, Windows};
use super::words::Words;
use crate::dice::seed::{Purpose, key};
use crate::simulate::Simulation;

/// The bytes of one lane's tape.
const LENGTH: usize = 1 << 10;

/// Every lane's tape, end to end. A *place* is an index into them all.
pub(super) struct Tapes<'a> {
    decoder: &'a Decoder,
    simulation: &'a Simulation,
    codes: Box<[u8; LANES * LENGTH + WINDOW]>,
    /// What turns a place into the number of rolls before it in its stream, by wrapping addition.
    offsets: Row<u64>,
    /// The place of each tape's [`END`].
    ends: Row<u32>,
    dice_words: Vec<Words>,
    /// Empty unless somebody is randomised.
    draw_words: Vec<Words>,
}

impl<'a> Tapes<'a> {
    pub(super) fn new(decoder: &'a Decoder, simulation: &'a Simulation, has_draws: bool) -> Self {
        let lanes_with_draws = if has_draws { LANES } else { 0 };
        let unused = words(simulation, Purpose::Dice, 0);
        Self {
            decoder,
            simulation,
            codes: Box::new([END; _]),
            offsets: Row::default(),
            ends: Row::default(),
            dice_words: vec![unused.clone(); LANES],
            draw_words: vec![unused; lanes_with_draws],
        }
    }

    /// Gives `lane` the dice and draws of `stream`, and returns the place of its first roll.
    pub(super) fn start(&mut self, lane: usize, stream: u64) -> u32 {
        self.dice_words[lane] = words(self.simulation, Purpose::Dice, stream);
        if let Some(draws) = self.draw_words.get_mut(lane) {
            *draws = words(self.simulation, Purpose::Draws, stream);
        }
        self.offsets[lane] = u64::from(self.ends[lane]).wrapping_neg();
        self.refill(lane, self.ends[lane])
    }

    /// How many rolls the tape of `lane` has from `place` on.
    pub(super) fn rolls_left(&self, lane: usize, place: u32) -> usize {
        index(self.ends[lane] - place)
    }

    /// Moves the rolls from `place` on to the front of their tape, and fills it up behind them.
    /// Returns their new place.
    #[inline(never)]
    pub(super) fn refill(&mut self, lane: usize, place: u32) -> u32 {
        let (first, kept) = (lane * LENGTH, index(place)..index(self.ends[lane]));
        self.codes.copy_within(kept.clone(), first);
        let (tape, mut rolls) = (&mut self.codes[first..first + LENGTH], kept.len());
        while let fitting @ 1.. = (LENGTH - WINDOW - rolls) / self.decoder.rolls_per_word() {
            let words = self.dice_words[lane].take(fitting);
            rolls += self.decoder.decode(words, &mut tape[rolls..]);
        }
        tape[rolls] = END;
        self.ends[lane] = (first + rolls) as u32;
        self.offsets[lane] = self.rolls_before(lane, place).wrapping_sub(first as u64);
        first as u32
    }

    #[inline(always)]
    pub(super) fn code(&self, place: u32) -> u8 {
        self.codes[index(place)]
    }

    /// The codes from each of `places` on. Any past an [`END`] mean nothing.
    #[inline(always)]
    pub(super) fn read_windows(&self, places: &Row<u32>, windows: &mut Windows) {
        let codes = &*self.codes;
        for_each_lane(|lane| windows.set(lane, &codes[index(places[lane])..][..WINDOW]));
    }

    /// The draws of the choice that comes before the roll at `place`, and of those that follow.
    #[inline(always)]
    pub(super) fn draws<const N: usize>(&mut self, lane: usize, place: u32) -> [u32; N] {
        let rolls = self.rolls_before(lane, place);
        match self.draw_words.get_mut(lane) {
            Some(draws) => draws.get(rolls),
            None => [0; N],
        }
    }

    #[inline(always)]
    fn rolls_before(&self, lane: usize, place: u32) -> u64 {
        self.offsets[lane].wrapping_add(place.into())
    }
}

fn words(simulation: &Simulation, purpose: Purpose, stream: u64) -> Words {
    Words::new(
        key(simulation.seed(), purpose),
        stream,
        simulation.instructions(),
    )
}

/// The remainder changes no place, and spares a check of its bounds.
#[inline(always)]
fn index(place: u32) -> usize {
    place as usize % (LANES * LENGTH)
}
