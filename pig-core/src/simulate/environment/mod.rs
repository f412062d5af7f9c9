//! Many games stepped together, for reinforcement learning.

mod game;
#[cfg(test)]
mod tests;

use std::fmt;
use std::mem::take;
use std::sync::Arc;

use self::game::{Engine, Game, Status};
use crate::dice::ScoredRoll;
use crate::error::in_range;
use crate::progress::UNWATCHED;
use crate::{Input, Result, Rules, Strategy};

const MAX_GAMES: usize = 10_000_000;

/// For each game: the observation, the reward, and whether it is terminated or truncated.
type Steps<'a> = (&'a [[u32; 3]], &'a [f64], &'a [bool], &'a [bool]);

/// Games that stop at each choice of a learning agent, as in a vector environment of Gymnasium.
///
/// An observation is `[score, opponent, turn]`. Its turn total is 0 once the game has ended, and a
/// winning score is given as one below the goal, so that any observation can index a table.
///
/// Against an opponent, who starts is drawn for each game, and the reward is 1 for a win and -1
/// for a loss. Alone, the rewards add up to minus the turns. A game that ends before the agent's
/// first choice still takes one step, so the mean reward is that of [`exact`](crate::exact).
///
/// ```
/// use pig_core::Rules;
/// use pig_core::simulate::Environment;
///
/// let mut games = Environment::new(&Rules::default(), None, 64, 1)?;
/// let actions: Vec<bool> = games.reset(None)?.iter().map(|&[_, _, turn]| turn < 20).collect();
/// let (_observations, rewards, _terminated, _truncated) = games.step(&actions)?;
/// assert!(rewards.iter().any(|&reward| reward < 0.0));
/// # Ok::<(), pig_core::Error>(())
/// ```
pub struct Environment {
    engine: Engine,
    games: Vec<Game>,
    /// The same scores as `games`, but a turn total that is newer. Most steps touch nothing else.
    observations: Vec<[u32; 3]>,
    rewards: Vec<f64>,
    terminated: Vec<bool>,
    truncated: Vec<bool>,
    /// Whether a game has just been reset. Alone, its first reward counts the turns lost since.
    is_new: Vec<bool>,
    /// Room for the games in which a step does more than add to the turn total, each with its roll.
    eventful: Vec<(usize, ScoredRoll)>,
}

impl Environment {
    /// So many `games` against `opponent`, or alone. They share the dice of `seed`.
    ///
    /// # Errors
    ///
    /// Unless there are from 1 to 10,000,000 games, and the opponent can play under `rules`.
    pub fn new(
        rules: &Rules,
        opponent: Option<Arc<dyn Strategy>>,
        games: usize,
        seed: u64,
    ) -> Result<Self> {
        in_range(
            Input::Games,
            "the number of games at once",
            games,
            1..=MAX_GAMES,
        )?;
        if let Some(opponent) = &opponent {
            opponent.prepare_for(rules, 2, UNWATCHED)?;
        }
        Ok(Self {
            engine: Engine::new(rules, opponent, seed),
            games: vec![Game::default(); games],
            observations: vec![[0; 3]; games],
            rewards: vec![0.0; games],
            terminated: vec![false; games],
            truncated: vec![false; games],
            is_new: vec![false; games],
            eventful: vec![Default::default(); games],
        })
    }

    /// Starts every game again, with the dice of `seed` if there is one, and gives the observations.
    ///
    /// # Errors
    ///
    /// If the opponent fails.
    pub fn reset(&mut self, seed: Option<u64>) -> Result<&[[u32; 3]]> {
        if let Some(seed) = seed {
            self.engine.reseed(seed);
        }
        self.abandon();
        Ok(self.step(&vec![false; self.games.len()])?.0)
    }

    /// Rolls where `actions` is true and holds elsewhere, and plays each game on to the agent's
    /// next choice. A game that has not begun, or that the last step ended, is reset instead.
    ///
    /// It returns each game's observation, its reward, whether it has a winner, and whether it was
    /// cut off at [`limits::TURNS`](crate::limits::TURNS).
    ///
    /// # Errors
    ///
    /// Unless there is one action for each game. Or if the opponent fails, which abandons them all.
    pub fn step(&mut self, actions: &[bool]) -> Result<Steps<'_>> {
        let games = self.games.len();
        in_range(
            Input::Games,
            "the number of actions",
            actions.len(),
            games..=games,
        )?;
        let eventful = self.add_points(actions);
        self.play_on(actions, eventful)
            .inspect_err(|_| self.abandon())?;
        Ok((
            &self.observations,
            &self.rewards,
            &self.terminated,
            &self.truncated,
        ))
    }

    /// Takes the steps that only add to a turn total, and lists the others in `eventful`. Which is
    /// which cannot be predicted, so this has no branch, and even a hold uses up a roll.
    fn add_points(&mut self, actions: &[bool]) -> usize {
        let (goal, eventful, mut count) = (self.engine.goal(), &mut self.eventful[..], 0);
        let games = self.observations.iter_mut().zip(&mut self.is_new);
        for (index, (([score, _, turn], is_new), &is_rolling)) in games.zip(actions).enumerate() {
            let roll = self.engine.roll();
            let only_adds = is_rolling
                & !take(is_new)
                & (*turn > 0)
                & (roll.gain() > 0)
                & (*score + *turn + roll.gain() < goal);
            *turn += roll.gain() * u32::from(only_adds);
            eventful[count] = (index, roll);
            count += usize::from(!only_adds);
        }
        count
    }

    fn play_on(&mut self, actions: &[bool], eventful: usize) -> Result<()> {
        self.rewards.fill(0.0);
        self.terminated.fill(false);
        self.truncated.fill(false);
        let highest = self.engine.goal() - 1;
        for &(index, roll) in &self.eventful[..eventful] {
            let game = &mut self.games[index];
            if game.status == Status::Running {
                game.turn = self.observations[index][2];
                self.rewards[index] = self.engine.step(game, actions[index].then_some(roll))?;
                self.terminated[index] = game.status == Status::Terminated;
                self.truncated[index] = game.status == Status::Truncated;
            } else {
                (*game, self.is_new[index]) = (self.engine.start()?, true);
            }
            let [score, opponent] = game.scores.map(|score| score.min(highest));
            self.observations[index] = [score, opponent, game.turn];
        }
        Ok(())
    }

    fn abandon(&mut self) {
        self.games.fill(Game::default());
        self.observations.fill([0; 3]);
    }
}

impl fmt::Debug for Environment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Environment")
            .field("games", &self.games.len())
            .finish_non_exhaustive()
    }
}
