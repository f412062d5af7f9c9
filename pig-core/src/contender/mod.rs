//! Anyone who can be entered in a study: a pure rule, or a player who must play real games.

mod side;

use std::fmt;
use std::sync::Arc;

use self::side::Side;
use crate::simulate::{self, Comparison, Simulation, Tally};
use crate::{Error, Input, PigPlayer, Result, Strategy, seed};

/// A [`Strategy`], or a source of live players, who may remember or be randomised. Clones share it.
///
/// A strategy has exact answers. A live contender has only estimates, from real games: each
/// simulation gets a fresh player, who plays all its games in order.
///
/// ```
/// use pig_core::simulate::Simulation;
/// use pig_core::strategies::SimpleHoldPlayer;
/// use pig_core::{Contender, Rules};
///
/// let pure = Contender::new(SimpleHoldPlayer::new(25)?);
/// let live = Contender::live("timid", |_seed| Ok(Box::new(SimpleHoldPlayer::new(5)?)));
/// assert!(pure.strategy().is_ok() && live.strategy().is_err());
///
/// let simulation = Simulation::new(&Rules::default(), 1_000, 1)?;
/// assert!(pure.compare(&live, &simulation)?.win_rate().value() > 0.5);
/// # Ok::<(), pig_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Contender(Kind);

#[derive(Clone)]
enum Kind {
    Pure(Arc<dyn Strategy>),
    Live(Arc<Source>),
}

struct Source {
    label: String,
    /// Why it has no exact answers, as a clause.
    reason: String,
    make: Box<Make>,
}

type Make = dyn Fn(u64, Option<&Pairing>) -> Result<Player> + Send + Sync;
type Player = Box<dyn PigPlayer + Send>;

/// The games that a live player is about to play, which let it work ahead.
#[cfg_attr(
    not(feature = "external"),
    allow(dead_code, reason = "only programs work ahead")
)]
pub(crate) struct Pairing<'a> {
    pub(crate) simulation: &'a Simulation,
    /// How many games each seat starts.
    pub(crate) started: [u64; 2],
    pub(crate) seat: usize,
    pub(crate) opponent: &'a Contender,
}

/// Why games between contenders could not be finished, and whose fault it was.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{error}")]
pub struct Fault {
    side: Option<usize>,
    error: Error,
}

impl Contender {
    /// A contender that plays `strategy`.
    pub fn new(strategy: impl Strategy + 'static) -> Self {
        Self(Kind::Pure(Arc::new(strategy)))
    }

    /// A contender whose players come from `make`, which is given a seed for their own randomness.
    pub fn live(
        label: &str,
        make: impl Fn(u64) -> Result<Box<dyn PigPlayer + Send>> + Send + Sync + 'static,
    ) -> Self {
        let reason = "it may remember or be randomised".to_owned();
        Self::live_because(label, reason, move |seed, _| make(seed))
    }

    pub(crate) fn live_because(
        label: &str,
        reason: String,
        make: impl Fn(u64, Option<&Pairing>) -> Result<Player> + Send + Sync + 'static,
    ) -> Self {
        Self(Kind::Live(Arc::new(Source {
            label: label.to_owned(),
            reason,
            make: Box::new(make),
        })))
    }

    /// What to call it, such as `hold:20`.
    pub fn label(&self) -> Option<String> {
        match &self.0 {
            Kind::Pure(strategy) => strategy.label(),
            Kind::Live(source) => Some(source.label.clone()),
        }
    }

    /// Whether it must play real games, and so has no [`strategy`](Self::strategy).
    pub fn is_live(&self) -> bool {
        matches!(self.0, Kind::Live(_))
    }

    /// Its pure rule.
    ///
    /// # Errors
    ///
    /// If it is live. The message says why, and what to use instead.
    pub fn strategy(&self) -> Result<&Arc<dyn Strategy>> {
        match &self.0 {
            Kind::Pure(strategy) => Ok(strategy),
            Kind::Live(source) => Err(Error::invalid(
                Input::Strategy,
                format!(
                    "{} has no exact answers, because {}; simulate real games instead",
                    source.label, source.reason
                ),
            )
            .fixable_by(Input::Games)),
        }
    }

    /// A player for `seat` in a game whose dice have `seed`. A live one is fresh, and its own
    /// randomness follows from both numbers.
    ///
    /// # Errors
    ///
    /// If a live player cannot be made.
    pub fn player(&self, seed: u64, seat: usize) -> Result<Box<dyn PigPlayer + Send>> {
        self.seated(seed, seat, None)
    }

    fn seated(&self, seed: u64, seat: usize, pairing: Option<&Pairing>) -> Result<Player> {
        match &self.0 {
            Kind::Pure(strategy) => Ok(Box::new(strategy.clone())),
            Kind::Live(source) => (source.make)(seed::own_generator(seed, seat), pairing),
        }
    }

    /// As [`simulate::compare_players`], with this contender as A.
    ///
    /// # Errors
    ///
    /// As there, with the side that failed.
    pub fn compare(&self, other: &Self, simulation: &Simulation) -> Result<Comparison, Fault> {
        let started = simulation.halves();
        self.play(other, simulation, started, simulate::compare_players)
    }

    /// As [`simulate::first_advantage`], with this contender first.
    ///
    /// # Errors
    ///
    /// As there, with the side that failed.
    pub fn first_advantage(&self, other: &Self, simulation: &Simulation) -> Result<Tally, Fault> {
        let started = [simulation.games(), 0];
        self.play(other, simulation, started, simulate::first_advantage)
    }

    fn play<T>(
        &self,
        other: &Self,
        simulation: &Simulation,
        started: [u64; 2],
        duel: Duel<T>,
    ) -> Result<T, Fault> {
        let fault = |side, error| Fault { side, error };
        let seated = |contender: &Self, seat, opponent| {
            let pairing = Pairing {
                simulation,
                started,
                seat,
                opponent,
            };
            let player = contender.seated(simulation.seed(), seat, Some(&pairing));
            player.map_err(|error| fault(Some(seat), error))
        };
        let (mut a, mut b) = (seated(self, 0, other)?, seated(other, 1, self)?);
        if !self.is_live() && !other.is_live() {
            return Ok(duel(&mut a, &mut b, simulation)?);
        }
        let (mut a, mut b) = (Side::new(a), Side::new(b));
        duel(&mut a, &mut b, simulation)
            .map_err(|error| fault([a, b].iter().position(Side::has_failed), error))
    }
}

type Duel<T> = fn(&mut dyn PigPlayer, &mut dyn PigPlayer, &Simulation) -> Result<T>;

impl From<Arc<dyn Strategy>> for Contender {
    fn from(strategy: Arc<dyn Strategy>) -> Self {
        Self(Kind::Pure(strategy))
    }
}

impl fmt::Debug for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Contender")
            .field("label", &self.label())
            .field("is_live", &self.is_live())
            .finish()
    }
}

impl Fault {
    /// Who failed: 0 for the contender that was called, and 1 for the other. It is `None` if
    /// neither did, as in an endless game, or if both are strategies, whose games are played as one.
    pub fn side(&self) -> Option<usize> {
        self.side
    }

    /// What went wrong.
    pub fn error(&self) -> &Error {
        &self.error
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self { side: None, error }
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        fault.error
    }
}
