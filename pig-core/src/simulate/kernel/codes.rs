//! The outcome of a roll as one byte, its *code*.
//!
//! A plain gain below 128 is its own code, so that codes can be summed. Every other code is
//! *special*, and has the high bit set.

use crate::Outcome;

pub(super) const SPECIAL: u8 = 0x80;
pub(super) const BUST: u8 = SPECIAL;
pub(super) const WIPE: u8 = SPECIAL + 1;

/// No roll: it follows the last one on a tape.
pub(super) const END: u8 = SPECIAL + 2;

#[inline(always)]
pub(super) fn is_lost(code: u8) -> bool {
    (code == BUST) | (code == WIPE)
}

/// What a scoring roll does. One that loses the turn has the default.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Gain {
    pub(super) points: u16,
    pub(super) is_forced: bool,
}

/// What each code gains. Large and forced gains get the codes after [`END`] as they are met.
pub(super) struct Codes {
    gains: [Gain; 256],
    used: usize,
    /// The largest gain that any score can take and still fit in 16 bits.
    max_points: u16,
}

impl Codes {
    pub(super) fn new(goal: u32) -> Self {
        let mut gains = [Gain::default(); 256];
        for (points, gain) in (0..SPECIAL).zip(&mut gains) {
            gain.points = points.into();
        }
        let used = usize::from(END) + 1;
        Self {
            gains,
            used,
            max_points: u16::MAX - goal as u16,
        }
    }

    /// The code of `outcome`, counting no more than `most` points. `None` if there can be none.
    pub(super) fn assign(&mut self, outcome: Outcome, most: u32) -> Option<u8> {
        let (points, is_forced) = match outcome {
            Outcome::Bust => return Some(BUST),
            Outcome::Wipe => return Some(WIPE),
            Outcome::Gain(points) => (points.min(most), false),
            Outcome::Again(points) => (points.min(most), points < most),
        };
        let points = u16::try_from(points)
            .ok()
            .filter(|&points| points <= self.max_points)?;
        let gain = Gain { points, is_forced };
        let known = self.gains[..self.used].iter().position(|&g| g == gain);
        let code = u8::try_from(known.unwrap_or(self.used)).ok()?;
        self.gains[usize::from(code)] = gain;
        self.used += usize::from(known.is_none());
        Some(code)
    }

    #[inline(always)]
    pub(super) fn gain(&self, code: u8) -> Gain {
        self.gains[usize::from(code)]
    }
}
