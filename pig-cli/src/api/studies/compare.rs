//! Two strategies, simulated and calculated.

use pig_core::simulate::First;
use pig_core::study::{Entrant, Lab};
use serde_json::{Value, json};

use super::super::failure::{Blame, Failure, Result};
use super::super::fields::Fields;
use super::{Study, with_start, within};

/// The most games in a comparison.
const MAX_GAMES: u32 = 10_000_000;

/// Loading two strategies and their exact duel take about as long as this many games.
const PREPARATION: f64 = 100_000.0;

impl Study<'_> {
    /// The win rate over more and more games of one seed, and the exact one.
    pub(super) fn compare(&self, fields: &mut Fields) -> Result<Value> {
        let start = self.scores(fields)?;
        let games = within(fields, "games", 100_000, [2, MAX_GAMES])?;
        let seed = fields.seed()?.unwrap_or_else(|| self.caller.fresh_seed());
        let lab = |games: u32| Lab::simulated(&self.rules, games.into(), seed)?.with_start(&start);
        let sizes = sample_sizes(games);
        let all = f64::from(sizes.iter().sum::<u32>());
        let prepared = f64::min(0.5, PREPARATION / (PREPARATION + all));
        let preparing = self.caller.part(0.0, prepared);
        let (entering, solving) = (preparing.part(0.0, 0.4), preparing.part(0.4, 1.0));
        let mut enter = |index, key| -> Result<Entrant> {
            let caller = entering.step(index, 2);
            let (spec, strategy) =
                self.strategy(key, &fields.needed(key)?, &start, &caller.step(0, 2))?;
            let lab = lab(games)?.with_progress(caller.step(1, 2).callback());
            lab.enter(&spec.to_string(), strategy).blame(key)
        };
        let (a, b) = (enter(0, "strategy")?, enter(1, "rival")?);

        let exact = self.strategies.check_exact(&self.rules, 2).and_then(|()| {
            let lab = Lab::exact(&self.rules)?.with_start(&start)?;
            let lab = lab.with_progress(solving.callback());
            Ok(lab.duel(&a, &b, First::Rotating)?.win_rate.value)
        });
        let simulating = self.caller.part(prepared, 1.0);
        let (mut rows, mut done) = (Vec::new(), 0.0);
        for size in sizes {
            let next = done + f64::from(size) / all;
            let lab = lab(size)?.with_progress(simulating.part(done, next).callback());
            let duel = lab.duel(&a, &b, First::Rotating)?;
            let [low, high] = duel.win_rate.ci95.unwrap_or_default();
            rows.push(json!({
                "games": size,
                "wins": duel.wins.map(|[own, _]| own),
                "win_rate": duel.win_rate.value,
                "low": low,
                "high": high,
            }));
            done = next;
        }
        let answer = json!({
            "strategy": a.name(),
            "rival": b.name(),
            "seed": seed.to_string(),
            "exact": exact.as_ref().ok(),
            "no_exact": exact.as_ref().err().map(Failure::to_string),
            "rows": rows,
        });
        Ok(with_start([a.name(), b.name()], start, answer))
    }
}

/// 10, 20, 50, 100 and so on, ending with `games`. Each sample holds the games of the one before.
fn sample_sizes(games: u32) -> Vec<u32> {
    let round = (1..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
    round
        .take_while(|&size| size < games)
        .chain([games])
        .collect()
}
