//! The strategies that the page may use, with a bound on the solving that it can ask for.

use std::sync::Arc;

use pig_core::external::Loader;
use pig_core::strategies::StrategicPlayer;
use pig_core::{Contender, Rules, Strategy, StrategySpec, exact, limits};

use super::cache::LruCache;
use super::caller::Caller;
use super::failure::{Failure, Result};
use super::gate::Gate;
use super::options::Defaults;

/// The highest goal that a request may have solved, unless the command line gave a higher one.
const MAX_SOLVED_GOAL: u32 = 200;
/// The rules for which best play is kept.
const SOLUTIONS: usize = 4;
/// The other solved strategies that are kept: one for each seat, so that no game solves twice.
const REPLIES: usize = limits::PLAYERS;

pub struct Strategies {
    defaults: Defaults,
    // Refusals are kept too: some take as long as an answer.
    solutions: LruCache<Rules, Result<StrategicPlayer>>,
    replies: LruCache<(StrategySpec, Rules), Result<Arc<dyn Strategy>>>,
    pub solving: Gate,
}

impl Strategies {
    pub fn new(defaults: Defaults) -> Self {
        Self {
            defaults,
            solutions: LruCache::new(SOLUTIONS),
            replies: LruCache::new(REPLIES),
            solving: Gate::default(),
        }
    }

    /// The strategy that `spec` names, ready for `rules`. This opens no file and starts no program.
    pub fn get(
        &self,
        spec: &StrategySpec,
        rules: &Rules,
        caller: &Caller,
    ) -> Result<Arc<dyn Strategy>> {
        let build = || {
            let strategy = spec.build()?;
            strategy.prepare_with(rules, caller.progress())?;
            Ok(strategy)
        };
        match spec {
            _ if spec.needs_loading() => return Ok(self.loaded(spec, rules)?.strategy()?.clone()),
            StrategySpec::Strategic => return Ok(Arc::new(self.best(rules, caller)?)),
            // `fastest` goes past the limit on exact answers, and a counter does not.
            StrategySpec::Fastest => self.check_request(rules)?,
            StrategySpec::Counter(_) => self.check_goal(rules)?,
            _ => return build(),
        }
        self.solve_once(&self.replies, (spec.clone(), rules.clone()), caller, build)
    }

    /// The program that `spec` names, if it has to hear its games and was loaded for `rules`.
    pub fn live(&self, spec: &StrategySpec, rules: &Rules) -> Option<&Contender> {
        self.loaded(spec, rules)
            .ok()
            .filter(|found| found.is_live())
    }

    /// Refuses now a player that would stick in a game from `start`.
    pub fn check(
        &self,
        spec: &StrategySpec,
        rules: &Rules,
        start: &[u32],
        caller: &Caller,
    ) -> Result<()> {
        match self.live(spec, rules) {
            Some(_) => Ok(()),
            None => self.checked(spec, rules, start, caller).map(drop),
        }
    }

    /// As [`get`](Self::get), for games from `start`. A formula keeps the table of its check.
    pub fn checked(
        &self,
        spec: &StrategySpec,
        rules: &Rules,
        start: &[u32],
        caller: &Caller,
    ) -> Result<Arc<dyn Strategy>> {
        if let StrategySpec::Formula(_) = spec {
            let loader = Loader::new().with_start(start);
            return Ok(loader.load_without_io(spec, rules)?);
        }
        let strategy = self.get(spec, rules, caller)?;
        if spec.needs_loading() {
            self.check_start(spec, start)?;
        }
        Ok(strategy)
    }

    /// Best play, already solved for `rules`.
    pub fn best(&self, rules: &Rules, caller: &Caller) -> Result<StrategicPlayer> {
        self.check_goal(rules)?;
        self.solve_once(&self.solutions, rules.clone(), caller, || {
            let best = StrategicPlayer::new();
            best.solution_with(rules, caller.progress())?;
            Ok(best)
        })
    }

    /// Refuses a goal that is too high for best play, here or anywhere.
    pub fn check_goal(&self, rules: &Rules) -> Result<()> {
        exact::check_goal(rules)?;
        self.check_request(rules)
    }

    /// Refuses a goal that is too high to solve for a request.
    fn check_request(&self, rules: &Rules) -> Result<()> {
        let (goal, most) = (
            rules.goal(),
            self.defaults.rules.goal().max(MAX_SOLVED_GOAL),
        );
        if goal > most {
            let message = format!(
                "the page solves goals up to {most}, not {goal}; lower the goal, or start with \
                 pig-cli gui --goal {goal}"
            );
            return Err(Failure::bad_request(message).at("goal"));
        }
        Ok(())
    }

    /// A table or a program is known to have an answer only where its loading has looked.
    fn check_start(&self, spec: &StrategySpec, start: &[u32]) -> Result<()> {
        let is_covered = |score: &u32| *score == 0 || self.defaults.start.contains(score);
        match start.iter().find(|score| !is_covered(score)) {
            None => Ok(()),
            Some(score) => Err(Failure::bad_request(format!(
                "the player {spec} was not loaded for a head start of {score}; give pig-cli gui \
                 that --start"
            ))),
        }
    }

    fn solve_once<K: PartialEq, V: Clone>(
        &self,
        kept: &LruCache<K, Result<V>>,
        key: K,
        caller: &Caller,
        solve: impl FnOnce() -> Result<V>,
    ) -> Result<V> {
        if let Some(solved) = kept.get(&key) {
            return solved;
        }
        self.solving.pass(caller, || {
            // A request that was ahead in the queue may have solved the same thing.
            if let Some(solved) = kept.get(&key) {
                return solved;
            }
            let solved = solve();
            if !solved.as_ref().is_err_and(Failure::is_abandoned) {
                kept.insert(key, solved.clone());
            }
            solved
        })
    }

    fn loaded(&self, spec: &StrategySpec, rules: &Rules) -> Result<&Contender> {
        let Defaults {
            loaded,
            rules: loaded_for,
            ..
        } = &self.defaults;
        match loaded.iter().find(|(loaded, _)| loaded == spec) {
            Some((_, contender)) if rules == loaded_for => Ok(contender),
            Some(_) => Err(Failure::bad_request(format!(
                "the player {spec} was loaded for {loaded_for}; choose that game, or start \
                 pig-cli gui with other --rules, --goal or --sides"
            ))),
            None => Err(Failure::bad_request(format!(
                "the page never opens a file or starts a program; to play {spec}, name it on the \
                 command line after pig-cli gui"
            ))),
        }
    }
}
