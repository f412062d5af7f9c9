//! The strategies that the page may seat, with a bound on the solving that it can ask for.

use std::sync::{Arc, Mutex};

use axum::http::StatusCode;
use pig_core::external::Loader;
use pig_core::session::SeatSpec;
use pig_core::strategies::StrategicPlayer;
use pig_core::{Rules, Strategy, StrategySpec, exact, limits};
use tokio::sync::Semaphore;

use super::failure::{Failure, Result};
use super::recent::{Recent, lock};

/// The highest goal that a request may have solved, unless the command line gave a higher one.
const SOLVED_GOAL: u32 = 200;
/// The requests that may be solving or waiting to. One solves at a time.
const QUEUE: usize = 8;
/// The rules for which best play is kept.
const SOLUTIONS: usize = 4;
/// The other solved strategies that are kept: enough that a full table is solved only once.
const REPLIES: usize = limits::PLAYERS;

pub struct Strategies {
    /// The command line's rules, which the tables and programs were loaded for.
    rules: Rules,
    loaded: Vec<(StrategySpec, Arc<dyn Strategy>)>,
    // Refusals are kept too: some take as long as an answer.
    solutions: Recent<Rules, Result<StrategicPlayer>>,
    replies: Recent<(StrategySpec, Rules), Result<Arc<dyn Strategy>>>,
    queue: Semaphore,
    solving: Mutex<()>,
}

impl Strategies {
    /// Reads the tables and asks the programs among `players`. No loader is kept, so nothing that
    /// a request does later can open a file or start a program.
    pub fn load(players: &[SeatSpec], rules: &Rules, loader: &Loader) -> pig_core::Result<Self> {
        let mut loaded = Vec::new();
        for spec in players.iter().filter_map(SeatSpec::strategy) {
            if spec.needs_loading() {
                let strategy = loader.load(spec, rules)?;
                strategy.prepare(rules)?;
                loaded.push((spec.clone(), strategy));
            } else {
                // Built only so that a bad formula is reported now.
                spec.build()?;
            }
        }
        Ok(Self {
            rules: rules.clone(),
            loaded,
            solutions: Recent::new(SOLUTIONS),
            replies: Recent::new(REPLIES),
            queue: Semaphore::new(QUEUE),
            solving: Mutex::default(),
        })
    }

    /// The strategy that `spec` names, ready for `rules`.
    pub fn get(&self, spec: &StrategySpec, rules: &Rules) -> Result<Arc<dyn Strategy>> {
        let build = || {
            let strategy = spec.build()?;
            strategy.prepare(rules)?;
            Ok(strategy)
        };
        match spec {
            _ if spec.needs_loading() => self.loaded(spec, rules),
            StrategySpec::Strategic => Ok(Arc::new(self.best(rules)?)),
            _ if is_solved(spec) => {
                // `fastest` goes past the limit on exact answers, and a counter does not.
                match spec {
                    StrategySpec::Fastest => self.check_request(rules)?,
                    _ => self.check_goal(rules)?,
                }
                self.solve_once(&self.replies, (spec.clone(), rules.clone()), build)
            }
            _ => build(),
        }
    }

    /// Best play, already solved for `rules`.
    pub fn best(&self, rules: &Rules) -> Result<StrategicPlayer> {
        self.check_goal(rules)?;
        self.solve_once(&self.solutions, rules.clone(), || {
            let best = StrategicPlayer::new();
            best.solution(rules)?;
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
        let (goal, most) = (rules.goal(), self.rules.goal().max(SOLVED_GOAL));
        if goal > most {
            return Err(Failure::bad_request(format!(
                "the page solves goals up to {most}, not {goal}; lower the goal, or start with \
                 pig-cli gui --goal {goal}"
            )));
        }
        Ok(())
    }

    /// Runs heavy work when its turn comes, or refuses it if the queue is full.
    pub fn in_turn<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let _place = self.queue.try_acquire().map_err(|_| {
            let message = "the solver is busy with other games; try again in a moment";
            Failure::new(StatusCode::SERVICE_UNAVAILABLE, message)
        })?;
        let _turn = lock(&self.solving);
        work()
    }

    fn solve_once<K: PartialEq, V: Clone>(
        &self,
        kept: &Recent<K, Result<V>>,
        key: K,
        solve: impl FnOnce() -> Result<V>,
    ) -> Result<V> {
        if let Some(solved) = kept.get(&key) {
            return solved;
        }
        self.in_turn(|| {
            // A request that was ahead in the queue may have solved the same thing.
            if let Some(solved) = kept.get(&key) {
                return solved;
            }
            let solved = solve();
            kept.insert(key, solved.clone());
            solved
        })
    }

    fn loaded(&self, spec: &StrategySpec, rules: &Rules) -> Result<Arc<dyn Strategy>> {
        match self.loaded.iter().find(|(loaded, _)| loaded == spec) {
            Some((_, strategy)) if *rules == self.rules => Ok(Arc::clone(strategy)),
            Some(_) => Err(Failure::bad_request(format!(
                "the player {spec} was loaded for {}; choose that game, or start pig-cli gui with \
                 other --rules, --goal or --sides",
                self.rules
            ))),
            None => Err(Failure::bad_request(format!(
                "the page never opens a file or starts a program; to play {spec}, name it on the \
                 command line after pig-cli gui"
            ))),
        }
    }
}

/// Whether a strategy takes time to prepare and memory to keep.
pub fn is_solved(spec: &StrategySpec) -> bool {
    matches!(
        spec,
        StrategySpec::Strategic | StrategySpec::Fastest | StrategySpec::Counter(_)
    )
}
