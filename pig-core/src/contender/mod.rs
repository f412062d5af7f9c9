//! Anyone who can be entered in a study: a pure rule, or a player who must play real games.

mod side;

use std::fmt;
use std::sync::Arc;

use self::side::Side;
use crate::simulate::{self, Comparison, Simulation, Tally};
use crate::{Error, Input, PigPlayer, Result, Strategy};

/// A [`Strategy`], or a source of live players, who may remember or draw lots. Clones share it.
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
    make: Box<dyn Fn(u64) -> Result<Box<dyn PigPlayer + Send>> + Send + Sync>,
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

    /// A contender whose players come from `make`, which is given a seed for their own lots.
    pub fn live(
        label: &str,
        make: impl Fn(u64) -> Result<Box<dyn PigPlayer + Send>> + Send + Sync + 'static,
    ) -> Self {
        Self(Kind::Live(Arc::new(Source {
            label: label.to_owned(),
            reason: "it may remember or draw lots".to_owned(),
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
                    "{} has no exact answers, because {}; simulate real games instead, with \
                     `pig-sim compare` and no --exact, or with a Contender in Rust",
                    source.label, source.reason
                ),
            )),
        }
    }

    /// A player for `seat` at a table whose dice have `seed`. A live one is fresh, and its own
    /// lots follow from both numbers.
    ///
    /// # Errors
    ///
    /// If a live player cannot be made.
    pub fn player(&self, seed: u64, seat: usize) -> Result<Box<dyn PigPlayer + Send>> {
        match &self.0 {
            Kind::Pure(strategy) => Ok(Box::new(strategy.clone())),
            Kind::Live(source) => (source.make)(own_seed(seed, seat)),
        }
    }

    /// As [`simulate::compare_players`], with this contender as A.
    ///
    /// # Errors
    ///
    /// As there, with the side that failed.
    pub fn compare(&self, other: &Self, simulation: &Simulation) -> Result<Comparison, Fault> {
        self.play(other, simulation, simulate::compare_players)
    }

    /// As [`simulate::first_advantage`], with this contender first.
    ///
    /// # Errors
    ///
    /// As there, with the side that failed.
    pub fn first_advantage(&self, other: &Self, simulation: &Simulation) -> Result<Tally, Fault> {
        self.play(other, simulation, simulate::first_advantage)
    }

    fn play<T>(&self, other: &Self, simulation: &Simulation, duel: Duel<T>) -> Result<T, Fault> {
        let fault = |side, error| Fault { side, error };
        let player = |contender: &Self, seat| {
            let player = contender.player(simulation.seed(), seat);
            player.map_err(|error| fault(Some(seat), error))
        };
        let (mut a, mut b) = (player(self, 0)?, player(other, 1)?);
        if !self.is_live() && !other.is_live() {
            return duel(&mut a, &mut b, simulation).map_err(|error| fault(None, error));
        }
        let (mut a, mut b) = (Side::new(a), Side::new(b));
        duel(&mut a, &mut b, simulation)
            .map_err(|error| fault([a, b].iter().position(Side::has_failed), error))
    }
}

type Duel<T> = fn(&mut dyn PigPlayer, &mut dyn PigPlayer, &Simulation) -> Result<T>;

/// The seed of a live player's own lots. It is below 2^31, which suits any language's generator.
fn own_seed(seed: u64, seat: usize) -> u64 {
    use rand::{Rng, SeedableRng};
    let mut generator = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
    generator.set_stream(seat as u64);
    generator.next_u64() >> 33
}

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

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        fault.error
    }
}
