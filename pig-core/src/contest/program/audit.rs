//! Asking again, to catch a program whose answers depend on chance or on what it was asked before.
//!
//! A table of such answers would not be how the program plays. The usual case is a counter of
//! turns, which the first few holds of a start use up. So the second asking has a fresh start and
//! two new orders. Shuffling shows a counter that acts early. Whole games, asked as they would be
//! played, show one that acts only late, or that a score of 0 resets.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::answers::Answers;
use super::asking::ask;
use super::question::Question;
use crate::contest::process::Launcher;
use crate::limits::PROGRAM_LINES;
use crate::{Dice, PigGame, Result};

/// Questions drawn at random for each own score and count.
const SAMPLE: usize = 64;

/// The steps of whole games, which make some 300 games to 100.
const GAME_STEPS: usize = 20_000;

/// Fixed, so that a program gets the same verdict every time.
const SEED: u64 = 0;

/// The questions that are yet to be asked again.
#[derive(Debug)]
pub(super) struct Audit {
    pending: Vec<Question>,
    generator: ChaCha8Rng,
}

impl Audit {
    pub(super) fn new() -> Self {
        Self {
            pending: Vec::new(),
            generator: ChaCha8Rng::seed_from_u64(SEED),
        }
    }

    /// Picks both sides of each change between roll and hold within a turn, and a sample.
    pub(super) fn choose(&mut self, questions: &[Question], rolls: &[bool]) {
        for (pair, answers) in questions.windows(2).zip(rolls.windows(2)) {
            if answers[0] != answers[1] && pair[0].opponent == pair[1].opponent {
                self.pending.extend(pair);
            }
        }
        if questions.len() <= SAMPLE {
            self.pending.extend(questions);
        } else {
            let draw = |_| questions[self.generator.next_u32() as usize % questions.len()];
            self.pending.extend((0..SAMPLE).map(draw));
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.pending.len() >= PROGRAM_LINES
    }

    /// Asks `opening` in its order, then all that is pending in shuffled order.
    pub(super) fn run(
        &mut self,
        launcher: &Launcher,
        answers: &Answers,
        opening: Vec<Question>,
    ) -> Result<()> {
        self.pending
            .sort_by_cached_key(|_| self.generator.next_u64());
        let mut questions = opening;
        questions.append(&mut self.pending);
        for batch in questions.chunks(PROGRAM_LINES) {
            let mut again = batch
                .iter()
                .zip(ask(launcher, batch, answers.rules().goal())?);
            if let Some((question, rolls)) =
                again.find(|&(&asked, rolls)| answers.get(asked) != Some(rolls))
            {
                return Err(launcher.refusal(&change_of_mind(question, rolls), Vec::new()));
            }
        }
        Ok(())
    }
}

/// The questions that one seat meets, in order, when the answers play themselves.
pub(super) fn games(answers: &Answers) -> Result<Vec<Question>> {
    let mut game = PigGame::new(answers.rules().clone(), [answers; 2], Dice::seeded(SEED))?;
    let mut questions = Vec::new();
    for _ in 0..GAME_STEPS {
        let situation = game
            .state()
            .situation()
            .filter(|_| game.state().current() == 0);
        questions.extend(situation.map(|situation| Question::new(&situation, situation.banked())));
        game.step()?;
        if game.state().winner().is_some() {
            game.rematch();
        }
    }
    Ok(questions)
}

fn change_of_mind(question: &Question, rolls: bool) -> String {
    let (first, second) = if rolls {
        ("hold", "roll")
    } else {
        ("roll", "hold")
    };
    format!(
        "it changed its answer from {first} to {second} when asked again about {question}; an \
         answer must depend on its line alone, so use `banked` instead of counting turns, and no \
         random numbers, or else have it play real games with java:, python: or live:"
    )
}
