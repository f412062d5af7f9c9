//! Whether an entry is a pure rule: real games first, and then a table that they must confirm.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::Entry;
use crate::contender::Pairing;
use crate::contest::live::{self, AdaptedPlayer};
use crate::contest::program::{Answers, Question};
use crate::external::{Loader, check_listed_goal};
use crate::limits::LISTED_GOAL;
use crate::simulate::{Simulation, compare_players};
use crate::strategies::from_fn;
use crate::text::grouped;
use crate::{Contender, Error, Event, PigPlayer, Result, Rules, Situation};

/// As many as a contest plays, so that a habit which would show there shows here.
const GAMES: u64 = 10_000;

/// The least time for the games, and for each count of the table. A short time limit is meant for
/// an entry that hangs, and should not cost a sound one its exact results.
const MIN_TIME: Duration = Duration::from_secs(60);

/// An entry that cannot play this many in that time would hold a contest up for hours.
const MIN_GAMES: u64 = 1_000;

/// Fixed, so that an entry gets the same verdict every time. The table has lots of its own.
const GAMES_SEED: u64 = 1;
const TABLE_SEED: u64 = 2;

pub(super) enum Verdict {
    Pure(Answers),
    /// With the reason.
    Live(String),
}

/// A failure in real games is the entry's own. One in its table only means that it has none.
pub(super) fn judge(
    entry: &Entry,
    rules: &Rules,
    loader: &Loader,
    note: impl FnMut(&str),
) -> Result<Verdict> {
    let mut started = entry.start()?;
    let reads_banked = live::greet(&mut started.0, entry.goal, GAMES_SEED, note)? == "banked";
    if check_listed_goal(rules).is_err() {
        return Ok(Verdict::Live(format!(
            "an entry has no table past a goal of {LISTED_GOAL}"
        )));
    }

    // An opponent that is now timid and now bold leads to games of every kind.
    let mut opponent = from_fn(|s| s.rolls() <= (s.score() + s.opponent()) % 8);
    let mut simulation = Simulation::new(rules, GAMES, GAMES_SEED)?;
    if let [low, .., high] | [low @ high] = loader.start[..] {
        simulation = simulation.with_start(&[low, high])?;
    }
    let pairing = Pairing {
        simulation: &simulation,
        started: simulation.halves(),
        seat: 0,
        opponent: &Contender::new(opponent),
    };
    let mut witness = Witness {
        player: AdaptedPlayer::new(started, &entry.label, entry.goal, Some(&pairing))?,
        entry,
        reads_banked,
        began: Instant::now(),
        games: 0,
        answers: HashMap::new(),
    };
    let played = compare_players(&mut witness, &mut opponent, &simulation);
    let Witness {
        player,
        answers: seen,
        ..
    } = witness;
    drop(player);

    let table = played.and_then(|_| tabulate(entry, rules, loader, reads_banked));
    match table.and_then(|table| confirm(table, &seen)) {
        Ok(table) => Ok(Verdict::Pure(table)),
        Err(Error::Intractable { reason }) => Ok(Verdict::Live(reason)),
        Err(error) => Err(error),
    }
}

/// Keeps an entry's answers, and stops the games as soon as it is known to have no table.
struct Witness<'a> {
    player: AdaptedPlayer,
    entry: &'a Entry,
    reads_banked: bool,
    began: Instant,
    games: u64,
    answers: HashMap<Question, bool>,
}

impl PigPlayer for Witness<'_> {
    fn is_rolling(&mut self, situation: &Situation) -> Result<bool> {
        let rolls = self.player.is_rolling(situation)?;
        let banked = if self.reads_banked {
            situation.banked()
        } else {
            0
        };
        if self.answers.insert(Question::new(situation, banked), rolls) == Some(!rolls) {
            return Err(Error::intractable(format!(
                "it remembers or draws lots: it both rolled and held at {situation}"
            )));
        }
        if !is_late(self.entry, self.began) {
            return Ok(rolls);
        }
        let problem = too_slow(
            self.entry,
            &format!("play {} trial games", grouped(self.games)),
        );
        Err(if self.games < MIN_GAMES {
            self.entry.launcher.refusal(&problem, Vec::new())
        } else {
            Error::intractable(problem)
        })
    }

    fn observe(&mut self, own_seat: usize, event: &Event) {
        self.player.observe(own_seat, event);
    }

    fn reset(&mut self) {
        self.games += 1;
        self.player.reset();
    }
}

fn tabulate(entry: &Entry, rules: &Rules, loader: &Loader, reads_banked: bool) -> Result<Answers> {
    let mut started = entry.start()?;
    let adapter = &mut started.0;
    live::greet(adapter, entry.goal, TABLE_SEED, |_| ())?;
    let mut ask = |answers: &mut Answers, scores: &[u32], banked| {
        let began = Instant::now();
        for &score in scores {
            adapter.tell(&format!("table {score} {banked}\n"));
            let row = adapter.answer(|| format!("answering for a score of {score}"))?;
            let rolls: Vec<_> = row.bytes().skip(1).map(|answer| answer == b'1').collect();
            if rolls.len() != Question::count(score, entry.goal) {
                return Err(adapter.protocol_error(
                    &row,
                    "a question for its table",
                    "through isRolling",
                ));
            }
            if is_late(entry, began) {
                return Err(Error::intractable(too_slow(entry, "fill its table")));
            }
            answers.insert(score, banked, &rolls);
        }
        Ok(())
    };
    let mut answers = Answers::new(rules, entry.label.clone());
    let asked = if reads_banked {
        answers.fill(loader.first_scores(rules), ask)
    } else {
        ask(&mut answers, &Vec::from_iter(0..entry.goal), 0)
    };
    match asked {
        Err(Error::Program { problem, .. }) => Err(Error::intractable(format!(
            "when asked about every situation, {problem}"
        ))),
        asked => asked.map(|()| answers),
    }
}

fn is_late(entry: &Entry, began: Instant) -> bool {
    began.elapsed() > entry.launcher.timeout.max(MIN_TIME)
}

fn too_slow(entry: &Entry, work: &str) -> String {
    let seconds = entry.launcher.timeout.max(MIN_TIME).as_secs_f64();
    format!(
        "it timed out, taking over {seconds} s to {work}; make it faster, or raise --program-timeout past that"
    )
}

fn confirm(table: Answers, seen: &HashMap<Question, bool>) -> Result<Answers> {
    let differs = |(question, rolls): &(&Question, &bool)| table.get(**question) != Some(**rolls);
    match seen
        .iter()
        .filter(differs)
        .map(|(question, _)| question)
        .min()
    {
        Some(Question {
            score,
            opponent,
            turn,
            ..
        }) => Err(Error::intractable(format!(
            "it remembers or draws lots: its table and its real games differ at score {score}, opponent {opponent}, turn {turn}"
        ))),
        None => Ok(table),
    }
}
