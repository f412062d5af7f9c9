//! Plays up to eight rolls of a turn in every lane, with a byte for each lane.

use std::hint::select_unpredictable;

use super::codes::{SPECIAL, is_lost};
use super::row::{LANES, Row};
use super::windows::WINDOW;

/// Where a leap is to stop: at a turn total, and whether the player is sure to hold there.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Target(u8);

impl Target {
    const HOLDS: u8 = 0x80;
    const MAX: u8 = Self::HOLDS - 1;

    /// Sure only of the opening roll.
    pub(super) const UNKNOWN: Self = Self(SPECIAL - 1);

    /// A turn total as a byte, in which 128 stands for any that a leap cannot reach.
    #[inline(always)]
    pub(super) fn clamp(total: u16) -> u8 {
        total.min(SPECIAL.into()) as u8
    }

    /// `total` is at least 1, and [clamped](Self::clamp).
    #[inline(always)]
    pub(super) fn new(total: u8, then_holds: bool) -> Self {
        let holds = then_holds & (total <= Self::MAX);
        Self((SPECIAL - total.min(Self::MAX)) | select_unpredictable(holds, Self::HOLDS, 0))
    }

    /// What takes the target up to the high bit of a byte.
    #[inline(always)]
    fn head_start(self) -> u8 {
        self.0 & Self::MAX
    }

    #[inline(always)]
    fn holds(self) -> bool {
        self.0 >= Self::HOLDS
    }
}

/// Where the leap in each lane landed: on the first roll that is special or reaches its target,
/// or else on the last that it may take.
pub(super) struct Leaps {
    /// Whether that roll ends the turn. If it does not and is special, it has not been taken.
    pub(super) is_over: Row<bool>,
    /// The highest code, which is that roll's if it is special.
    pub(super) code: Row<u8>,
    /// The rolls taken.
    pub(super) rolls: Row<u8>,
    /// The turn total, unless the turn is lost.
    pub(super) total: Row<u8>,
}

/// Opens a turn in each lane, with its code from each of `codes`. Where there are `limits`, the
/// player is sure to hold after that many rolls.
#[inline(always)]
pub(super) fn leap(
    codes: &mut [Row<u8>; WINDOW],
    targets: &Row<Target>,
    limits: Option<Row<u8>>,
) -> Leaps {
    if let Some(limits) = &limits {
        for (roll, codes) in (0..).zip(&mut *codes) {
            for lane in 0..LANES {
                // No roll has the code 0, so it counts for nothing.
                codes[lane] = select_unpredictable(roll < limits[lane], codes[lane], 0);
            }
        }
    }
    let limits = limits.unwrap_or(Row::filled(u8::MAX));
    let mut leaps = Leaps {
        is_over: Row::filled(false),
        code: Row::filled(0),
        rolls: Row::filled(0),
        total: Row::filled(0),
    };
    for lane in 0..LANES {
        // With the head start, a sum gets its high bit from the target or from a special code.
        let target = targets[lane];
        let (mut sum, mut highest, mut rolls) = (target.head_start(), 0, 0);
        for codes in &*codes {
            let code = select_unpredictable(sum < SPECIAL, codes[lane], 0);
            (sum, highest) = (sum.saturating_add(code), highest.max(code));
            rolls += code.min(1);
        }
        let holds = (sum >= SPECIAL) & target.holds() | (rolls == limits[lane]);
        let is_put_back = (highest >= SPECIAL) & !is_lost(highest);
        leaps.is_over[lane] = is_lost(highest) | holds & !is_put_back;
        leaps.code[lane] = highest;

        let total =
            (sum - target.head_start()).wrapping_sub(select_unpredictable(is_put_back, highest, 0));
        // A sum that has saturated says nothing, so that turn is put back whole.
        let is_known = !is_put_back | (sum < u8::MAX);
        leaps.rolls[lane] = select_unpredictable(is_known, rolls - u8::from(is_put_back), 0);
        leaps.total[lane] = select_unpredictable(is_known, total, 0);
    }
    leaps
}
