//! A strategy or a live player, whichever a name turns out to be.

use std::fmt;
use std::sync::Arc;

use crate::simulate::Simulation;
use crate::{Error, Input, PigPlayer, Result, Strategy, seed};

/// A [`Strategy`], or a source of live players, who may remember or be randomised. Clones share it.
///
/// This is what loading a name such as `hold:20` or `python:bot.py` gives. Seat it at a table with
/// [`player`](Self::player), or enter it in a study with [`Lab::enter`](crate::study::Lab::enter).
/// A strategy has exact answers, and a live contender has only estimates from real games.
///
/// ```
/// use pig_core::Contender;
/// use pig_core::strategies::SimpleHoldPlayer;
///
/// let pure = Contender::from(SimpleHoldPlayer::new(25)?);
/// let live = Contender::live("timid", |_seed| Ok(Box::new(SimpleHoldPlayer::new(5)?)));
/// assert!(pure.strategy().is_ok() && live.strategy().is_err());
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

pub(super) const MAY_REMEMBER: &str = "it may remember or be randomised";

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
    /// `None` if it is live.
    pub(crate) opponent: Option<Arc<dyn Strategy>>,
}

impl Contender {
    /// A contender whose players come from `make`, which is given a seed for their own randomness.
    pub fn live(
        label: &str,
        make: impl Fn(u64) -> Result<Box<dyn PigPlayer + Send>> + Send + Sync + 'static,
    ) -> Self {
        Self::live_because(label, MAY_REMEMBER.into(), move |seed, _| make(seed))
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
    pub(super) fn label(&self) -> Option<String> {
        match &self.0 {
            Kind::Pure(strategy) => strategy.label(),
            Kind::Live(source) => Some(source.label.clone()),
        }
    }

    pub(super) fn is_live(&self) -> bool {
        matches!(self.0, Kind::Live(_))
    }

    /// Its pure rule.
    ///
    /// # Errors
    ///
    /// If it is live, and so must play real games. The message says why, and what to use instead.
    pub fn strategy(&self) -> Result<&Arc<dyn Strategy>> {
        match &self.0 {
            Kind::Pure(strategy) => Ok(strategy),
            Kind::Live(source) => Err(no_exact_answers(&source.label, &source.reason)),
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

    pub(super) fn seated(
        &self,
        seed: u64,
        seat: usize,
        pairing: Option<&Pairing>,
    ) -> Result<Player> {
        match &self.0 {
            Kind::Pure(strategy) => Ok(Box::new(strategy.clone())),
            Kind::Live(source) => (source.make)(seed::own_generator(seed, seat), pairing),
        }
    }
}

pub(super) fn no_exact_answers(name: &str, reason: &str) -> Error {
    let problem =
        format!("{name} has no exact answers, because {reason}; simulate real games instead");
    Error::invalid(Input::Strategy, problem).fixable_by(Input::Games)
}

impl<S: Strategy + 'static> From<S> for Contender {
    fn from(strategy: S) -> Self {
        Self(Kind::Pure(Arc::new(strategy)))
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
