//! A Q-learning agent that teaches itself Pig to 50, graded exactly against best play.
//! It fails unless it learns to beat always rolling.

use std::process::ExitCode;

use pig_core::exact;
use pig_core::strategies::{StrategicPlayer, from_fn};
use pig_core::{Dice, Die, Event, PigGame, PigPlayer, Result, Rules, Situation, Strategy};

const GOAL: u32 = 50;

/// The two scores and the turn total, as an index.
type State = usize;

fn state(situation: &Situation) -> State {
    ((situation.score() * GOAL + situation.opponent()) * GOAL + situation.turn()) as usize
}

/// What is known about one choice: its chance of winning, and how often it was tried.
#[derive(Clone, Copy, Default)]
struct Knowledge {
    value: f64,
    tries: f64,
}

/// For each state, holding and then rolling.
type Table = Vec<[Knowledge; 2]>;

fn prefers_rolling(q: &Table, state: State) -> bool {
    let [hold, roll] = q[state];
    roll.value > hold.value
}

struct Agent {
    q: Table,
    last: Option<(State, bool)>,
    /// Dice of its own, so that exploring does not shift the game's.
    dice: Dice,
}

impl Agent {
    /// Moves the value of the last choice toward what came of it.
    fn learn(&mut self, result: f64) {
        if let Some((state, rolled)) = self.last.take() {
            let choice = &mut self.q[state][usize::from(rolled)];
            choice.tries += 1.0;
            choice.value += (result - choice.value) * 3.0 / (choice.tries + 2.0);
        }
    }
}

impl PigPlayer for Agent {
    fn is_rolling(&mut self, situation: &Situation) -> Result<bool> {
        let state = state(situation);
        let [hold, roll] = self.q[state];
        self.learn(hold.value.max(roll.value));

        let explores = Die::new(4)?.roll(&mut self.dice)? == 1;
        let is_rolling = prefers_rolling(&self.q, state) != explores;
        self.last = Some((state, is_rolling));
        Ok(is_rolling)
    }

    fn observe(&mut self, own_seat: usize, event: &Event) {
        if let Event::Won { seat, .. } = event {
            self.learn(f64::from(*seat == own_seat));
        }
    }
}

fn main() -> Result<ExitCode> {
    let rules = Rules::default().with_goal(GOAL)?;
    let mut opponent = StrategicPlayer::new();
    let best = opponent.solution(&rules)?.clone();
    let grade = |name: &str, strategy: &dyn Strategy| -> Result<f64> {
        let win_rate = exact::grade(strategy, &best, 0)?.win_rate();
        println!("{name:>18}  {:.2}%", 100.0 * win_rate);
        Ok(win_rate)
    };
    let mut agent = Agent {
        q: vec![Default::default(); GOAL.pow(3) as usize],
        last: None,
        dice: Dice::seeded(0),
    };

    println!("Wins against best play, where 50% is perfect:");
    let baseline = grade("always rolling", &from_fn(|_| true))?;
    let mut learned = 0.0;
    for games in [1_000, 10_000, 100_000, 1_000_000] {
        let players: [&mut dyn PigPlayer; 2] = [&mut agent, &mut opponent];
        let mut game = PigGame::new(rules.clone(), players, Dice::seeded(games))?;
        for _ in 0..games {
            game.play_game()?;
            game.rematch();
        }
        // Without its exploring and learning, the agent is a pure strategy with an exact grade.
        let q = &agent.q;
        let greedy = from_fn(|situation| prefers_rolling(q, state(situation)));
        learned = grade(&format!("{games} more games"), &greedy)?;
    }
    if learned <= baseline {
        eprintln!("it learned no more than to always roll");
        return Ok(ExitCode::FAILURE);
    }
    Ok(ExitCode::SUCCESS)
}
