//! A game as Gymnasium sees it: an episode that stops at each of the agent's choices.

use std::mem;
use std::sync::Arc;

use pig_core::limits::TURNS;
use pig_core::{Dice, Die, GameState, Result, Rules, Strategy};

/// The sides of the die that settles a chance.
const DRAWS: u32 = 1 << 28;

/// The score, the opponent's score and the turn total.
pub type Observation = [i64; 3];

/// What all the games of an environment share.
pub struct Setup {
    opening: GameState,
    opponent: Option<Arc<dyn Strategy>>,
}

impl Setup {
    pub fn new(rules: &Rules, opponent: Option<Arc<dyn Strategy>>) -> Result<Self> {
        let opening = GameState::new(rules.clone(), 1 + usize::from(opponent.is_some()))?;
        Ok(Self { opening, opponent })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Running,
    Terminated,
    Truncated,
}

/// It drives a `GameState` itself, since `PigGame` keeps names, rolls and events that no agent sees.
pub struct Episode {
    state: GameState,
    dice: Dice,
    /// Decides who starts and what a randomised opponent does, without shifting the dice.
    draws: Box<Dice>,
    seat: usize,
    /// The agent's turns that earlier rewards have counted.
    turns_rewarded: u32,
    /// What the agent was last told. The game itself can end before the first step.
    status: Status,
}

impl Episode {
    pub fn new(setup: &Setup, seed: u64, index: u64) -> Self {
        Self {
            state: setup.opening.clone(),
            dice: Dice::stream(seed, 2 * index),
            draws: Box::new(Dice::stream(seed, 2 * index + 1)),
            seat: 0,
            turns_rewarded: 0,
            status: Status::Terminated,
        }
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn reset(&mut self, setup: &Setup) -> Result<()> {
        self.state.clone_from(&setup.opening);
        self.seat = usize::from(setup.opponent.is_some() && draw(&mut self.draws, 0.5)?);
        (self.turns_rewarded, self.status) = (0, Status::Running);
        self.play_to_choice(setup)
    }

    /// Returns the reward.
    #[inline(always)]
    pub fn step(&mut self, setup: &Setup, is_rolling: bool) -> Result<f64> {
        if self.has_choice() {
            self.act(is_rolling)?;
            if !self.has_choice() {
                self.play_to_choice(setup)?;
            }
        }
        let winner = self.state.winner();
        if !self.has_choice() {
            self.status = winner.map_or(Status::Truncated, |_| Status::Terminated);
        }
        Ok(match (self.state.turns(), winner) {
            (&[turns], _) => {
                f64::from(mem::replace(&mut self.turns_rewarded, turns)) - f64::from(turns)
            }
            (_, None) => 0.0,
            (_, Some(seat)) => f64::from(2 * u8::from(seat == self.seat)) - 1.0,
        })
    }

    /// A winning score is capped below the goal, so that every observation indexes a policy array.
    #[inline(always)]
    pub fn observation(&self) -> Observation {
        let (scores, highest) = (self.state.scores(), self.state.rules().goal() - 1);
        let score = |seat| {
            scores
                .get(seat)
                .map_or(0, |&score: &u32| score.min(highest))
        };
        [
            score(self.seat),
            score(1 - self.seat),
            self.state.turn_total(),
        ]
        .map(i64::from)
    }

    /// Between steps, any choice is the agent's.
    #[inline(always)]
    fn has_choice(&self) -> bool {
        self.state.turn_total() > 0 && !self.state.is_forced()
    }

    #[inline(always)]
    fn act(&mut self, is_rolling: bool) -> Result<()> {
        if is_rolling {
            let roll = self.dice.roll(self.state.rules())?;
            self.state.roll(roll)?;
        } else {
            self.state.hold()?;
        }
        Ok(())
    }

    /// Plays the opponent's turns and the agent's opening and forced rolls, up to the limit on turns.
    fn play_to_choice(&mut self, setup: &Setup) -> Result<()> {
        while self.state.winner().is_none() && self.state.turns().iter().sum::<u32>() < TURNS {
            let seat = self.state.current();
            loop {
                self.act(true)?;
                if self.state.turn_total() == 0 {
                    break;
                }
                let Some(situation) = self.state.situation() else {
                    continue;
                };
                let Some(opponent) = setup.opponent.as_deref().filter(|_| seat != self.seat) else {
                    return Ok(());
                };
                let chance = opponent.chance_of_rolling(&situation)?;
                if chance < 1.0 && (chance == 0.0 || !draw(&mut self.draws, chance)?) {
                    self.act(false)?;
                    break;
                }
            }
        }
        Ok(())
    }
}

/// True with this chance.
fn draw(dice: &mut Dice, chance: f64) -> Result<bool> {
    Ok(f64::from(Die::new(DRAWS)?.roll(dice)?) <= chance * f64::from(DRAWS))
}
