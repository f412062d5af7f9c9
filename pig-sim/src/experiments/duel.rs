//! One pairing, in detail.

use indicatif::ProgressBar;
use pig_core::{PigPlayer, Result, Strategy, exact, simulate};

use super::{Figure, Lab, Method};
use crate::output::progress;

/// How one side fared.
#[derive(Clone, Copy, Debug)]
pub struct Duel {
    pub win_rate: Figure,
    /// Going first and going second, if it did both.
    pub by_seat: Option<[Figure; 2]>,
    /// Its wins and its opponent's, when simulated.
    pub wins: Option<[u64; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    AlwaysFirst,
    /// Each goes first in half the games.
    Shared,
}

impl Lab {
    /// How `a` fares against `b`. If simulated, a `stand_in` for `a` plays the very same games.
    pub fn duel(
        &self,
        [mut a, mut b]: [&dyn Strategy; 2],
        seating: Seating,
        stand_in: Option<&mut dyn PigPlayer>,
    ) -> Result<Duel> {
        let Method::Simulated { games, seed } = self.method else {
            let _spinner = progress::spinner("Calculating");
            let duel = exact::duel(a, b, &self.rules)?;
            let (win_rate, by_seat) = match seating {
                Seating::AlwaysFirst => (duel.as_first(), None),
                Seating::Shared => (duel.win_rate(), Some([duel.as_first(), duel.as_second()])),
            };
            let by_seat = by_seat.map(|rates| rates.map(Figure::exact));
            return Ok(Duel {
                win_rate: Figure::exact(win_rate),
                by_seat,
                wins: None,
            });
        };

        // A stand-in has its own things to print.
        let (a, bar): (&mut dyn PigPlayer, _) = match stand_in {
            Some(player) => (player, ProgressBar::hidden()),
            None => (&mut a, progress::bar("Playing", games)),
        };
        let simulation = self.simulation(games, seed, &bar)?;
        let (win_rate, by_seat, wins) = match seating {
            Seating::AlwaysFirst => {
                let tally = simulate::first_advantage(a, &mut b, &simulation)?;
                (tally.win_rate(), None, tally.wins())
            }
            Seating::Shared => {
                let both = simulate::compare_players(a, &mut b, &simulation)?;
                let by_seat =
                    [both.as_first(), both.as_second()].map(|seat| seat.win_rate().into());
                (both.win_rate(), Some(by_seat), both.wins())
            }
        };
        Ok(Duel {
            win_rate: win_rate.into(),
            by_seat,
            wins: Some([wins, games - wins]),
        })
    }
}
