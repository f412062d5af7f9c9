//! Named players, ready to be studied.

use std::fmt;
use std::sync::Arc;

use super::contender::{Contender, MAY_REMEMBER, Pairing, no_exact_answers};
use crate::limits::PAIRINGS;
use crate::strategies::{SimpleHoldPlayer, WatchOpponentPlayer};
use crate::text::grouped;
use crate::{Error, Input, PigPlayer, Policy, Result, Strategy};

/// What an entrant with no name is called, before its number.
const UNNAMED: &str = "entrant";

/// A strategy or a player in a study, with the name of its row. Clones share it.
#[derive(Clone)]
pub struct Entrant {
    /// Empty if it has none.
    name: String,
    source: Source,
    /// The same strategy as a table, for games of two.
    tabulated: Option<Arc<dyn Strategy>>,
}

#[derive(Clone)]
enum Source {
    Contender(Contender),
    /// Unlike a contender's players, these stay on the thread that makes them.
    Factory(Arc<dyn Fn() -> Box<dyn PigPlayer> + Send + Sync>),
}

impl Entrant {
    /// A strategy under its own label. One with none, such as a closure, is `entrant 1`,
    /// `entrant 2` and so on by its place in the study, unless it is [`named`](Self::named).
    pub fn new(strategy: impl Strategy + 'static) -> Self {
        Self::prepared(Contender::from(strategy), None)
    }

    /// Any player, for any simulated study. Each pairing, race or run alone calls `make` for a
    /// fresh player, who plays all its games in order.
    ///
    /// ```
    /// use pig_core::strategies::SimpleHoldPlayer;
    /// use pig_core::simulate::First;
    /// use pig_core::study::{Entrant, Lab};
    /// use pig_core::{PigPlayer, Result, Rules, Situation};
    ///
    /// /// Holds at every fourth choice.
    /// struct Counting(u32);
    ///
    /// impl PigPlayer for Counting {
    ///     fn is_rolling(&mut self, _: &Situation) -> Result<bool> {
    ///         self.0 += 1;
    ///         Ok(self.0 % 4 != 0)
    ///     }
    /// }
    ///
    /// let mine = Entrant::player("mine", || Counting(0));
    /// let rival = Entrant::new(SimpleHoldPlayer::new(20)?);
    /// let duel = Lab::simulated(&Rules::default(), 10_000, 1)?.duel(&mine, &rival, First::Rotating)?;
    /// assert!(duel.win_rate.value < 0.5);
    /// # Ok::<(), pig_core::Error>(())
    /// ```
    pub fn player<P: PigPlayer + 'static>(
        name: impl Into<String>,
        make: impl Fn() -> P + Send + Sync + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            source: Source::Factory(Arc::new(move || Box::new(make()))),
            tabulated: None,
        }
    }

    pub(super) fn prepared(contender: Contender, table: Option<Policy>) -> Self {
        Self {
            name: contender.label().unwrap_or_default(),
            source: Source::Contender(contender),
            tabulated: table.map(|table| Arc::new(table) as _),
        }
    }

    /// The same entrant under another name.
    ///
    /// ```
    /// use pig_core::strategies::from_fn;
    /// use pig_core::study::Entrant;
    ///
    /// assert_eq!(Entrant::new(from_fn(|s| s.turn() < 30)).named("bold").name(), "bold");
    /// ```
    #[must_use]
    pub fn named(self, name: impl Into<String>) -> Self {
        let name = name.into();
        Self { name, ..self }
    }

    /// `hold:N` for each of `values`. Fails at a value of 0, or past [`PAIRINGS`] of them.
    pub fn holds(values: impl IntoIterator<Item = u32>) -> Result<Vec<Self>> {
        Self::all(values.into_iter().map(SimpleHoldPlayer::new))
    }

    /// `watch:CLOSE,BASE,DIVISOR` for every combination, with the divisor changing fastest.
    pub fn watches<V>([closes, bases, divisors]: [V; 3]) -> Result<Vec<Self>>
    where
        V: IntoIterator<Item = u32> + Clone,
    {
        let is_empty = |values: &V| values.clone().into_iter().next().is_none();
        if is_empty(&bases) || is_empty(&divisors) {
            return Ok(Vec::new());
        }
        let with_bases = |close| bases.clone().into_iter().map(move |base| (close, base));
        let with_divisors = |(close, base)| {
            let watch = move |divisor| WatchOpponentPlayer::new(close, base, divisor);
            divisors.clone().into_iter().map(watch)
        };
        let pairs = closes.into_iter().flat_map(with_bases);
        Self::all(pairs.flat_map(with_divisors))
    }

    fn all(all: impl Iterator<Item = Result<impl Strategy + 'static>>) -> Result<Vec<Self>> {
        let all: Vec<_> = all.take(PAIRINGS as usize + 1).collect::<Result<_>>()?;
        if all.len() as u64 > PAIRINGS {
            let most = grouped(PAIRINGS);
            let problem = format!("there are over {most} candidates, the limit; narrow the values");
            return Err(Error::invalid(Input::Games, problem));
        }
        Ok(all.into_iter().map(Self::new).collect())
    }

    /// What it is called.
    pub fn name(&self) -> &str {
        match &*self.name {
            "" => UNNAMED,
            name => name,
        }
    }

    /// What it is called in a ranking where it has this index.
    pub(super) fn name_at(&self, index: usize) -> String {
        match &*self.name {
            "" => format!("{UNNAMED} {}", index + 1),
            name => name.into(),
        }
    }

    pub(super) fn is_live(&self) -> bool {
        !matches!(&self.source, Source::Contender(contender) if !contender.is_live())
    }

    /// Its pure rule. Fails if it is live: a player that must play real games.
    pub fn strategy(&self) -> Result<&Arc<dyn Strategy>> {
        match &self.source {
            Source::Contender(contender) => contender.strategy(),
            Source::Factory(_) => Err(no_exact_answers(self.name(), MAY_REMEMBER)),
        }
    }

    /// The quickest form of its strategy, for a game of two.
    pub(super) fn duel_strategy(&self) -> Result<&Arc<dyn Strategy>> {
        self.tabulated.as_ref().map_or_else(|| self.strategy(), Ok)
    }

    /// A fresh player for `seat`, in games whose dice have `seed`. A `pairing` makes them duels.
    pub(super) fn seated(
        &self,
        seed: u64,
        seat: usize,
        pairing: Option<&Pairing>,
    ) -> Result<Box<dyn PigPlayer>> {
        Ok(match (&self.source, pairing.and(self.tabulated.as_ref())) {
            (_, Some(table)) => Box::new(Arc::clone(table)),
            (Source::Contender(contender), _) => contender.seated(seed, seat, pairing)?,
            (Source::Factory(make), _) => make(),
        })
    }
}

impl fmt::Debug for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entrant")
            .field("name", &self.name())
            .field("is_live", &self.is_live())
            .finish()
    }
}
