//! Plays up to eight rolls of a turn at once, with one multiplication.

use super::LANES;
use super::codes::{SPECIAL, is_lost};
use super::row::Row;

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const HIGH_BITS: u64 = EACH_BYTE * SPECIAL as u64;

/// Where a leap is to stop: at a turn total, and whether the player is sure to hold there.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Target(u8);

impl Target {
    const HOLDS: u8 = 0x80;
    const MAX: u8 = Self::HOLDS - 1;

    /// Sure only of the opening roll.
    pub(super) const UNKNOWN: Self = Self(SPECIAL - 1);

    /// `total` is at least 1.
    #[inline(always)]
    pub(super) fn new(total: u16, then_holds: bool) -> Self {
        let is_in_reach = total <= Self::MAX.into();
        let head_start = SPECIAL - total.min(Self::MAX.into()) as u8;
        Self(
            head_start
                | if then_holds && is_in_reach {
                    Self::HOLDS
                } else {
                    0
                },
        )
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
/// or else on the last of the window.
pub(super) struct Leaps {
    /// Whether that roll ends the turn. If not, it is left to be taken on its own.
    pub(super) is_over: Row<bool>,
    /// The code of that roll.
    pub(super) code: Row<u8>,
    /// The rolls taken.
    pub(super) rolls: Row<u8>,
    /// The turn total, unless the turn is lost.
    pub(super) total: Row<u8>,
}

/// Opens a turn in each lane, with the codes in its window.
#[inline(always)]
pub(super) fn leap(windows: &Row<u64>, targets: &Row<Target>) -> Leaps {
    let [mut shift, mut total, mut code, mut rolls] = [Row::filled(0); 4];
    for lane in 0..LANES {
        // Each byte of the product is the sum of the bytes up to it. With the head start, the first
        // sum to reach the target is the first with its high bit set. Carries spoil only later ones.
        let (window, head_start) = (windows[lane], targets[lane].head_start());
        let sums = window
            .wrapping_add(head_start.into())
            .wrapping_mul(EACH_BYTE);
        let stops = (sums | window) & HIGH_BITS | 1 << 63;
        let bits = stops.trailing_zeros() & 56;
        shift[lane] = bits as u8;
        total[lane] = (sums >> bits) as u8;
        code[lane] = (window >> bits) as u8;
    }
    // The rest needs only bytes, so in a loop of its own a vector holds eight times the lanes.
    let mut is_over = Row::filled(false);
    for lane in 0..LANES {
        let (target, code) = (targets[lane], code[lane]);
        let has_reached = (code < SPECIAL) & (total[lane] >= SPECIAL);
        is_over[lane] = is_lost(code) | has_reached & target.holds();
        let not_taken = if is_over[lane] { 0 } else { code };
        rolls[lane] = shift[lane] / 8 + u8::from(is_over[lane]);
        total[lane] = total[lane]
            .wrapping_sub(target.head_start())
            .wrapping_sub(not_taken);
    }
    Leaps {
        is_over,
        code,
        rolls,
        total,
    }
}
