//! The strategies that the page may use, with a bound on the solving that it can ask for.

use std::sync::Arc;

use pig_core::exact::Coach;
use pig_core::strategies::NashPlayer;
use pig_core::{Contender, Rules, Strategy, StrategySpec, limits};
use pig_support::text::grouped;

use super::cache::LruCache;
use super::caller::Caller;
use super::failure::{Failure, Result};
use super::gate::Gate;
use super::host::{Host, Limit};

/// The highest goal that a request may have solved, unless the command line gave a higher one.
const MAX_SOLVED_GOAL: u32 = 200;
/// The games for which best play is kept.
const SOLUTIONS: usize = 4;
/// The other solved strategies that are kept: one for each seat, so that no game solves twice.
const REPLIES: usize = limits::PLAYERS;

const OPERATORS: [char; 12] = ['<', '>', '=', '≤', '≥', '≠', '+', '*', '×', '÷', '−', '('];

pub struct Strategies {
    pub host: Host,
    /// By rules and number of players. Refusals are kept too: some take as long as an answer.
    solutions: LruCache<(Rules, usize), Result<BestPlay>>,
    replies: LruCache<(StrategySpec, Rules, usize), Result<Arc<dyn Strategy>>>,
    pub solving: Gate,
}

/// One solve, as a player and as a coach.
#[derive(Clone)]
pub struct BestPlay {
    pub player: NashPlayer,
    pub coach: Coach,
}

/// Reads a strategy's name, or a formula without its `when:`.
pub fn parse(text: &str) -> Result<StrategySpec> {
    if text.trim().is_empty() {
        let message = "the strategy is blank; type one, such as hold:23, or choose from the list";
        return Err(Failure::bad_request(message));
    }
    text.parse().or_else(|error: pig_core::Error| {
        let formula = formula(text)?;
        // No name has an operator in it, so such a text gets a formula's message.
        let has_operator = text.contains(OPERATORS);
        if !text.contains(':') && (has_operator || formula.build().is_ok()) {
            return Ok(formula);
        }
        Err(error.into())
    })
}

/// Reads a formula that has no `when:`.
pub fn formula(text: &str) -> Result<StrategySpec> {
    Ok(format!("when:{text}").parse()?)
}

impl Strategies {
    pub fn new(host: Host) -> Self {
        Self {
            host,
            solutions: LruCache::new(SOLUTIONS),
            replies: LruCache::new(REPLIES),
            solving: Gate::default(),
        }
    }

    /// The strategy that `spec` names, ready for a game of `players`. This opens no file and starts
    /// no program.
    pub fn get(
        &self,
        spec: &StrategySpec,
        rules: &Rules,
        players: usize,
        caller: &Caller,
    ) -> Result<Arc<dyn Strategy>> {
        let spec = &spec.resolve(rules, players);
        self.check(spec, rules, players)?;
        let build = || {
            let strategy = spec.build()?;
            strategy.prepare_for(rules, players, caller.progress())?;
            Ok(strategy)
        };
        match spec.kind().as_str() {
            _ if spec.needs_loading() => return Ok(self.loaded(spec, rules)?.strategy()?.clone()),
            "nash" => return Ok(Arc::new(self.best(rules, players, caller)?.player)),
            "strategic" => {
                let best = self.best(rules, 2, caller)?;
                return Ok(Arc::new(best.player.strategic().clone()));
            }
            _ if spec.needs_solving() => {}
            _ => return build(),
        }
        let key = (spec.clone(), rules.clone(), players);
        self.solve_once(&self.replies, key, caller, build)
    }

    /// Refuses a strategy that cannot play here. This solves nothing.
    pub fn check(&self, spec: &StrategySpec, rules: &Rules, players: usize) -> Result<()> {
        match spec.resolve(rules, players).kind().as_str() {
            _ if spec.needs_loading() => self.loaded(spec, rules).map(drop),
            "nash" => self.check_exact(rules, players),
            "strategic" | "counter" => self.check_exact(rules, 2),
            // `fastest` goes past the limit on exact answers.
            "fastest" => self.check_goal(rules, |_| Ok(())),
            _ => Ok(()),
        }
    }

    /// The program that `spec` names, if it has to hear its games and was loaded for `rules`.
    pub fn live(&self, spec: &StrategySpec, rules: &Rules) -> Option<&Contender> {
        self.loaded(spec, rules)
            .ok()
            .filter(|found| found.strategy().is_err())
    }

    /// As [`get`](Self::get), but refuses now a strategy that would stick in a game from `start`,
    /// which has a score for each player. A formula keeps the table of its check.
    pub fn checked(
        &self,
        spec: &StrategySpec,
        rules: &Rules,
        start: &[u32],
        caller: &Caller,
    ) -> Result<Arc<dyn Strategy>> {
        if spec.needs_loading() {
            let strategy = self.get(spec, rules, start.len(), caller)?;
            return self.check_start(spec, start).and(Ok(strategy));
        }
        // The loader also has the notes on a name, such as one on the values of `watch`.
        let loaded = caller
            .loader()
            .with_start(start)
            .load_without_io(spec, rules)?;
        match spec.kind().as_str() {
            "when" => Ok(loaded),
            _ => self.get(spec, rules, start.len(), caller),
        }
    }

    /// Best play for a game of `players`, solved.
    pub fn best(&self, rules: &Rules, players: usize, caller: &Caller) -> Result<BestPlay> {
        self.check_exact(rules, players)?;
        caller.check_may_solve(rules, players)?;
        self.solve_once(&self.solutions, (rules.clone(), players), caller, || {
            let player = NashPlayer::new();
            let coach = player.coach(rules, players, caller.progress())?;
            Ok(BestPlay { player, coach })
        })
    }

    /// Whether [`best`](Self::best) would answer at once.
    pub fn is_solved(&self, rules: &Rules, players: usize) -> bool {
        self.solutions.get(&(rules.clone(), players)).is_some()
    }

    /// Refuses a game that has no exact answers, here or anywhere. This solves nothing.
    pub fn check_exact(&self, rules: &Rules, players: usize) -> Result<()> {
        self.check_goal(rules, |rules| Coach::check(rules, players))
    }

    /// Applies the library's `check` and the page's own limit on the goal. Of two limits it names
    /// the lower, so that following the message works.
    fn check_goal(
        &self,
        rules: &Rules,
        check: impl Fn(&Rules) -> pig_core::Result<()>,
    ) -> Result<()> {
        let (goal, max) = (rules.goal(), self.host.rules.goal().max(MAX_SOLVED_GOAL));
        if goal <= max || check(&rules.clone().with_goal(max)?).is_err() {
            return Ok(check(rules)?);
        }
        let (max, given) = (grouped(max.into()), grouped(goal.into()));
        let message = format!("the page solves goals up to {max}, not {given}; lower the goal");
        let failure = match check(rules) {
            Ok(()) => self.host.refuse(Limit::Goal(goal), message),
            Err(_) => Failure::bad_request(message),
        };
        Err(failure.at("goal"))
    }

    /// A table or a program is known to have an answer only where its loading has looked.
    fn check_start(&self, spec: &StrategySpec, start: &[u32]) -> Result<()> {
        let is_covered = |score: &u32| *score == 0 || self.host.start.contains(score);
        match start.iter().find(|score| !is_covered(score)) {
            None => Ok(()),
            Some(score) => Err(self.host.refuse(
                Limit::Start,
                format!(
                    "the player {spec} was not loaded for a head start of {score}; leave it out"
                ),
            )),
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
        let host = &self.host;
        match host.loaded.iter().find(|(loaded, _)| loaded == spec) {
            Some((_, contender)) if *rules == host.rules => Ok(contender),
            Some(_) => Err(host.refuse(
                Limit::Rules,
                format!(
                    "the player {spec} was loaded for {}; choose that game",
                    host.rules
                ),
            )),
            None => Err(host.refuse(
                Limit::NotLoaded,
                format!(
                    "the page never opens a file or starts a program, so {spec} cannot play; use \
                     a built-in strategy"
                ),
            )),
        }
    }
}
