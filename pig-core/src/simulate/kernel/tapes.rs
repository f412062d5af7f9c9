//! The rolls to come in each lane.

use super::LANES;
use super::codes::END;
use super::decoder::Decoder;
use super::row::{Row, for_each_lane};
use super::words::Words;
use crate::dice::seed::{Purpose, key};
use crate::simulate::Simulation;

/// The bytes of one lane's tape, so that any 16 bits are a place and need no check.
const LENGTH: usize = (1 << u16::BITS) / LANES;

/// How many codes are read at once.
pub(super) const WINDOW: usize = 8;

/// Every lane's tape, end to end. A *place* is an index into them all.
pub(super) struct Tapes<'a> {
    decoder: &'a Decoder,
    simulation: &'a Simulation,
    codes: Box<[u8; LANES * LENGTH + WINDOW]>,
    /// For each place, the lot of the choice after its roll. Empty if nobody draws lots.
    lots: Vec<[u8; 4]>,
    /// The place of each tape's [`END`].
    ends: Row,
    dice_words: Vec<Words>,
    lot_words: Vec<Words>,
}

impl<'a> Tapes<'a> {
    pub(super) fn new(decoder: &'a Decoder, simulation: &'a Simulation, has_lots: bool) -> Self {
        let lanes_with_lots = if has_lots { LANES } else { 0 };
        let unused = words(simulation, Purpose::Dice, 0);
        Self {
            decoder,
            simulation,
            codes: Box::new([END; _]),
            lots: vec![[0; 4]; lanes_with_lots * LENGTH],
            ends: Row::default(),
            dice_words: vec![unused.clone(); LANES],
            lot_words: vec![unused; lanes_with_lots],
        }
    }

    /// Gives `lane` the dice and lots of `stream`, and returns the place of its first roll.
    pub(super) fn start(&mut self, lane: usize, stream: u64) -> u16 {
        self.dice_words[lane] = words(self.simulation, Purpose::Dice, stream);
        if let Some(lots) = self.lot_words.get_mut(lane) {
            *lots = words(self.simulation, Purpose::Lots, stream);
            // No choice comes before the first roll.
            lots.take::<4>(1);
        }
        self.refill(lane, self.ends[lane])
    }

    /// How many rolls the tape of `lane` has from `place` on.
    pub(super) fn rolls_left(&self, lane: usize, place: u16) -> usize {
        (self.ends[lane] - place).into()
    }

    /// Moves the rolls from `place` on to the front of their tape, and fills it up behind them.
    /// Returns their new place.
    #[inline(never)]
    pub(super) fn refill(&mut self, lane: usize, place: u16) -> u16 {
        let (first, kept) = (lane * LENGTH, usize::from(place)..self.ends[lane].into());
        self.codes.copy_within(kept.clone(), first);
        let (tape, mut rolls) = (&mut self.codes[first..first + LENGTH], kept.len());
        while let fitting @ 1.. = (LENGTH - WINDOW - rolls) / self.decoder.rolls_per_word() {
            let words = self.dice_words[lane].take(fitting);
            rolls += self.decoder.decode(words, &mut tape[rolls..]);
        }
        tape[rolls] = END;
        self.ends[lane] = (first + rolls) as u16;
        if let Some(lots) = self.lot_words.get_mut(lane) {
            self.lots.copy_within(kept.clone(), first);
            lots.fill(&mut self.lots[first + kept.len()..first + rolls]);
        }
        first as u16
    }

    #[inline(always)]
    pub(super) fn code(&self, place: u16) -> u8 {
        self.codes[usize::from(place)]
    }

    /// The codes from each of `places` on, the first in the low byte. Any past an [`END`] mean nothing.
    #[inline(always)]
    pub(super) fn read_windows(&self, places: &Row, windows: &mut Row<u64>) {
        let codes = &*self.codes;
        for_each_lane(|lane| {
            let (place, mut window) = (usize::from(places[lane]), [0; WINDOW]);
            window.copy_from_slice(&codes[place..place + WINDOW]);
            windows[lane] = u64::from_le_bytes(window);
            // This keeps the compiler from a gather, which on many processors is slower than loads.
            std::hint::black_box(());
        });
    }

    #[inline(always)]
    pub(super) fn lot(&self, place: u16) -> u32 {
        self.lots
            .get(usize::from(place))
            .map_or(0, |&lot| u32::from_le_bytes(lot))
    }
}

fn words(simulation: &Simulation, purpose: Purpose, stream: u64) -> Words {
    Words::new(
        key(simulation.seed(), purpose),
        stream,
        simulation.instructions(),
    )
}
