//! One game of an environment, played from one choice of the agent to the next.

use std::hint::select_unpredictable;
use std::mem::{replace, take};
use std::sync::Arc;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::dice::{ScoredRoll, Stream};
use crate::limits::{LISTED_GOAL, TURNS};
use crate::plan::Choices;
use crate::player::valid_chance;
use crate::seed::{self, Purpose};
use crate::{Outcome, Policy, Result, Rules, Situation, Strategy};

/// What the agent has been told. The game itself can be over before its first step.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Status {
    #[default]
    Unstarted,
    Running,
    Terminated,
    Truncated,
}

/// A tenth of the size of a [`GameState`](crate::GameState), so that thousands fit a near cache.
#[derive(Clone, Copy, Default)]
pub(super) struct Game {
    /// The agent's, and then the opponent's.
    pub(super) scores: [u32; 2],
    /// The agent's turn total, which is 0 unless it has a choice.
    pub(super) turn: u32,
    pub(super) status: Status,
    opponent_banked: u32,
    /// The finished turns of both sides, and how many of them a reward has counted.
    turns: u32,
    turns_rewarded: u32,
}

/// The rules, the opponent and the dice that the games share.
pub(super) struct Engine {
    rules: Rules,
    opponent: Option<Arc<dyn Strategy>>,
    /// The opponent written out, where a hold value can describe a turn. That is quicker than asking.
    policy: Option<Policy>,
    dice: Stream,
    seating: ChaCha8Rng,
}

impl Engine {
    pub(super) fn new(rules: &Rules, opponent: Option<Arc<dyn Strategy>>, seed: u64) -> Self {
        let is_simple = rules.goal() <= LISTED_GOAL && !rules.can_force_roll();
        let simple = opponent.as_deref().filter(|_| is_simple);
        Self {
            rules: rules.clone(),
            policy: simple.and_then(|opponent| Policy::new(opponent, rules).ok()),
            opponent,
            dice: Stream::new(rules, seed),
            seating: seed::generator(seed, Purpose::Seating, 0),
        }
    }

    pub(super) fn reseed(&mut self, seed: u64) {
        self.dice = Stream::new(&self.rules, seed);
        self.seating = seed::generator(seed, Purpose::Seating, 0);
    }

    pub(super) fn goal(&self) -> u32 {
        self.rules.goal()
    }

    #[inline(always)]
    pub(super) fn roll(&mut self) -> ScoredRoll {
        self.dice.roll()
    }

    pub(super) fn start(&mut self) -> Result<Game> {
        let mut game = Game {
            status: Status::Running,
            ..Game::default()
        };
        if self.seating.random() {
            let roll = self.roll();
            self.play_agent(&mut game, roll);
        }
        self.play_to_choice(&mut game)?;
        Ok(game)
    }

    /// Plays the agent's `roll`, or its hold, and all that follows. Returns the reward.
    #[inline(always)]
    pub(super) fn step(&mut self, game: &mut Game, roll: Option<ScoredRoll>) -> Result<f64> {
        if game.turn > 0 {
            match roll {
                Some(roll) => self.play_agent(game, roll),
                None => game.bank(),
            }
            self.play_to_choice(game)?;
        }
        let [has_won, has_lost] = game.scores.map(|score| score >= self.goal());
        game.status = match game.turn {
            0 if has_won || has_lost => Status::Terminated,
            0 => Status::Truncated,
            _ => Status::Running,
        };
        let rewarded = replace(&mut game.turns_rewarded, game.turns);
        Ok(match self.opponent {
            Some(_) => f64::from(has_won) - f64::from(has_lost),
            None => f64::from(rewarded) - f64::from(game.turns),
        })
    }

    /// Unless the agent has a choice, plays turn after turn, beginning with the opponent's.
    #[inline(always)]
    fn play_to_choice(&mut self, game: &mut Game) -> Result<()> {
        while game.turn == 0 && game.scores[0] < self.goal() && game.turns < TURNS {
            self.play_opponent(game)?;
            if game.scores[1] >= self.goal() || game.turns == TURNS {
                break;
            }
            let roll = self.roll();
            self.play_agent(game, roll);
        }
        Ok(())
    }

    /// Plays `roll` and any that it forces.
    #[inline(always)]
    fn play_agent(&mut self, game: &mut Game, mut roll: ScoredRoll) {
        while let Some(points) = roll.outcome().points() {
            game.turn += points;
            if game.scores[0] + game.turn >= self.goal() {
                return game.bank();
            }
            if roll.gain() > 0 {
                return;
            }
            roll = self.roll();
        }
        if roll.is_wipe() {
            game.scores[0] = 0;
        }
        (game.turn, game.turns) = (0, game.turns + 1);
    }

    #[inline(always)]
    fn play_opponent(&mut self, game: &mut Game) -> Result<()> {
        let Some(opponent) = self.opponent.as_deref() else {
            return Ok(());
        };
        let ([agent, score], banked) = (game.scores, game.opponent_banked);
        let (points, last) = match self.hold_value(banked, score, agent) {
            Some(value) => turn_to_value(&mut self.dice, value.min(self.rules.goal() - score)),
            None => {
                let start = Situation::new(&self.rules, score, agent, 0).with_banked(banked);
                turn_by_asking(&mut self.dice, opponent, start)?
            }
        };
        (game.scores[1], game.opponent_banked) = match last.is_wipe() {
            true => (0, 0),
            false => (score + points, banked + u32::from(points > 0)),
        };
        game.turns += 1;
        Ok(())
    }

    /// The opponent's hold value in this turn, if its plan is as simple as that.
    #[inline(always)]
    fn hold_value(&self, banked: u32, score: u32, agent: u32) -> Option<u32> {
        let book = self.policy.as_ref()?.book();
        let plan = book.plan(banked as usize, score as usize, agent as usize)?;
        match book.plans.choices()[plan as usize] {
            Choices::HoldAt(value) => Some(value as u32),
            _ => None,
        }
    }
}

impl Game {
    fn bank(&mut self) {
        self.scores[0] += take(&mut self.turn);
        self.turns += 1;
    }
}

/// Plays a turn in which no roll can be forced. Returns the points banked, and the last roll.
#[inline(always)]
fn turn_to_value(dice: &mut Stream, value: u32) -> (u32, ScoredRoll) {
    let mut turn = 0;
    loop {
        let roll = dice.roll();
        turn = select_unpredictable(roll.gain() > 0, turn + roll.gain(), 0);
        // One branch for both ways to end a turn, since each would be mispredicted.
        if !(1..value).contains(&turn) {
            return (turn, roll);
        }
    }
}

/// Plays the turn that begins at `start`. Returns the points banked, and the last roll.
fn turn_by_asking(
    dice: &mut Stream,
    strategy: &dyn Strategy,
    start: Situation,
) -> Result<(u32, ScoredRoll)> {
    let (mut turn, mut rolls) = (0, 0);
    loop {
        let roll = dice.roll();
        let Some(points) = roll.outcome().points() else {
            return Ok((0, roll));
        };
        (turn, rolls) = (turn + points, rolls + 1);
        let situation = start.with_turn(turn).with_rolls(rolls);
        let is_rolling = match roll.outcome() {
            _ if turn >= start.needed() => false,
            Outcome::Again(_) => true,
            _ => match valid_chance(strategy.chance_of_rolling(&situation)?, &situation)? {
                1.0 => true,
                0.0 => false,
                chance => dice.draws.draw(dice.dropped + dice.taken as u64, chance),
            },
        };
        if !is_rolling {
            return Ok((turn, roll));
        }
    }
}
