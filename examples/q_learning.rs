//! A Q-learning agent that teaches itself Pig to 20, graded exactly against best play.

use std::collections::HashMap;

use pig_core::exact::{self, Solution};
use pig_core::strategies::{StrategicPlayer, from_fn};
use pig_core::{Dice, Die, Event, PigGame, PigPlayer, Result, Rules, Situation};

type State = (u32, u32, u32);

fn state(situation: &Situation) -> State {
    (situation.score(), situation.opponent(), situation.turn())
}

/// What is known about one choice: its chance of winning, and how often it was tried.
#[derive(Clone, Copy, Default)]
struct Knowledge {
    value: f64,
    tries: f64,
}

/// For each state, holding and then rolling.
type Table = HashMap<State, [Knowledge; 2]>;

fn prefers_rolling(q: &Table, state: State) -> bool {
    q.get(&state)
        .is_some_and(|[hold, roll]| roll.value > hold.value)
}

struct Agent {
    q: Table,
    last: Option<(State, bool)>,
    /// Dice of its own, so that exploring does not shift the game's.
    whim: Dice,
}

impl Agent {
    /// Moves the value of the last choice toward what came of it.
    fn learn(&mut self, result: f64) {
        if let Some((state, rolled)) = self.last.take() {
            let choice = &mut self.q.entry(state).or_default()[usize::from(rolled)];
            choice.tries += 1.0;
            choice.value += (result - choice.value) * 3.0 / (choice.tries + 2.0);
        }
    }
}

impl PigPlayer for Agent {
    fn is_rolling(&mut self, situation: &Situation) -> Result<bool> {
        let state = state(situation);
        let [hold, roll] = *self.q.entry(state).or_default();
        self.learn(hold.value.max(roll.value));

        let explores = Die::new(4)?.roll(&mut self.whim)? == 1;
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

fn main() -> Result<()> {
    let rules = Rules::default().with_goal(20)?;
    let mut teacher = StrategicPlayer::new();
    let best: Solution = teacher.solution(&rules)?.clone();
    let mut agent = Agent {
        q: Table::new(),
        last: None,
        whim: Dice::seeded(0),
    };

    println!("more games  wins against best play (50% is perfect)");
    for games in [10, 100, 1_000, 10_000, 100_000] {
        let players: [&mut dyn PigPlayer; 2] = [&mut agent, &mut teacher];
        let mut game = PigGame::new(rules.clone(), players, Dice::seeded(games))?;
        for _ in 0..games {
            game.play_game()?;
            game.rematch();
        }
        // Without its exploring and learning, the agent is a pure strategy with an exact grade.
        let q = &agent.q;
        let greedy = from_fn(|situation| prefers_rolling(q, state(situation)));
        println!(
            "{games:>10}  {:.2}%",
            100.0 * exact::grade(&greedy, &best, 0)?.win_rate()
        );
    }
    Ok(())
}
