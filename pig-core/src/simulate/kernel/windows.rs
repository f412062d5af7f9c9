//! The next few codes of every lane: read a lane at a time, and used a roll at a time.

use super::row::{LANES, Row};

/// How many codes are read at once.
pub(super) const WINDOW: usize = 8;

const GROUPS: usize = LANES / WINDOW;

#[derive(Default)]
#[repr(align(64))]
pub(super) struct Windows {
    /// By a lane's place in its group of eight, and then by the group. The first code is the low byte.
    by_lane: [[u64; GROUPS]; WINDOW],
    by_roll: [Row<u8>; WINDOW],
}

impl Windows {
    #[inline(always)]
    pub(super) fn set(&mut self, lane: usize, codes: &[u8]) {
        let mut window = [0; WINDOW];
        window.copy_from_slice(codes);
        self.by_lane[lane % WINDOW][lane / WINDOW] = u64::from_le_bytes(window);
    }

    /// A row for each roll.
    #[inline(always)]
    pub(super) fn transpose(&mut self) -> &mut [Row<u8>; WINDOW] {
        for group in 0..GROUPS {
            let rolls = transpose(std::array::from_fn(|lane| self.by_lane[lane][group]));
            for (codes, roll) in self.by_roll.iter_mut().zip(rolls) {
                codes.as_chunks_mut().0[group] = roll.to_le_bytes();
            }
        }
        &mut self.by_roll
    }
}

/// Swaps the rows and the columns of eight by eight bytes.
#[inline(always)]
fn transpose(mut rows: [u64; 8]) -> [u64; 8] {
    let steps = [
        (4, [0, 1, 2, 3], 0x0000_0000_ffff_ffff),
        (2, [0, 1, 4, 5], 0x0000_ffff_0000_ffff),
        (1, [0, 2, 4, 6], 0x00ff_00ff_00ff_00ff_u64),
    ];
    for (step, uppers, low) in steps {
        for upper in uppers {
            let (a, b) = (rows[upper], rows[upper + step]);
            rows[upper] = a & low | (b << (8 * step)) & !low;
            rows[upper + step] = (a >> (8 * step)) & low | b & !low;
        }
    }
    rows
}
