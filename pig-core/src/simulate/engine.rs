//! The path for any player: one game after another, asking at each choice.

use super::batches::{Batch, Batches};
use super::counts::Counts;
use super::solo::GameStats;
use crate::dice::Stream;
use crate::limits::{PLAYERS, TURNS};
use crate::player::{Seated, SimulatedGame};
use crate::{Error, PigPlayer, Result, Strategy};

/// A batch that is long tells the watcher of its games after about this many turns.
const TURNS_PER_REPORT: u32 = 1 << 16;

/// Plays each batch of `share`.
pub(super) fn play(
    players: &mut [&mut dyn PigPlayer],
    batches: &Batches,
    share: impl Iterator<Item = Batch>,
) -> Counts {
    let mut engine = Engine::new(players, batches);
    let mut counts = Counts::default();
    for batch in share {
        engine.game.dice.switch_to(batch.stream);
        let (mut unreported, mut turns) = (0, 0);
        for game in (0..batch.games).take_while(|_| batches.is_wanted(batch)) {
            match engine.play_game(batch.first) {
                Err(error) => batches.fail(batch, error),
                Ok(_) if game < batch.counted => {}
                Ok((winner, stats)) => {
                    counts.wins[batch.first][winner] += 1;
                    if batches.start.len() == 1 {
                        counts.solo.add(stats);
                    }
                    (unreported, turns) = (unreported + 1, turns + stats.turns);
                    if turns >= TURNS_PER_REPORT || game + 1 == batch.games {
                        batches.report(unreported);
                        (unreported, turns) = (0, 0);
                    }
                }
            }
        }
    }
    counts
}

/// As [`play`], for strategies, which threads can share.
pub(super) fn play_strategies(
    strategies: &[&dyn Strategy],
    batches: &Batches,
    share: impl Iterator<Item = Batch>,
) -> Counts {
    let mut strategies = strategies.to_vec();
    let mut players: Vec<_> = strategies
        .iter_mut()
        .map(|strategy| strategy as _)
        .collect();
    play(&mut players, batches, share)
}

struct Engine<'a> {
    game: SimulatedGame<'a>,
    start: &'a [u32],
    /// First the `listeners` in order of seat, and then those who hear only their own turns.
    players: Vec<Seated<'a>>,
    listeners: usize,
    /// For each seat, its index in `players`, and how many listeners sit before it.
    places: [(usize, usize); PLAYERS],
}

impl<'a> Engine<'a> {
    fn new(players: &'a mut [&mut dyn PigPlayer], batches: &'a Batches) -> Self {
        let listens = |(_, player): &Seated| player.observes_opponents();
        let players = players.iter_mut().map(|player| &mut **player as _);
        let mut players: Vec<Seated> = players.enumerate().collect();
        players.sort_by_key(|player| !listens(player));
        let (listeners, mut places) = (players.partition_point(listens), [(0, 0); PLAYERS]);
        for (index, &(seat, _)) in players.iter().enumerate() {
            places[seat] = (
                index,
                players[..listeners].partition_point(|&(other, _)| other < seat),
            );
        }
        Self {
            game: SimulatedGame {
                dice: Stream::new(batches.simulation.rules(), batches.simulation.seed()),
                seats: players.len(),
                scores: [0; PLAYERS],
                banked: [0; PLAYERS],
                current: 0,
            },
            start: &batches.start,
            listeners,
            players,
            places,
        }
    }

    /// Plays a game that seat `first` starts, and returns the winner's. With several seats, the
    /// stats have only the turns, of them all.
    #[inline(always)]
    fn play_game(&mut self, first: usize) -> Result<(usize, GameStats)> {
        let (game, seats) = (&mut self.game, self.start.len());
        game.scores[..seats].copy_from_slice(self.start);
        game.banked = [0; PLAYERS];
        for &(index, _) in &self.places[..seats] {
            self.players[index].1.reset();
        }
        let (listeners, others) = self.players.split_at_mut(self.listeners);

        let (goal, mut seat, mut stats) = (game.dice.rules().goal(), first, GameStats::default());
        for turns in 1..TURNS + 1 {
            game.current = seat;
            let (index, listeners_before) = self.places[seat];
            let (before, rest) = listeners.split_at_mut(listeners_before);
            let points = match others.get_mut(index.wrapping_sub(self.listeners)) {
                Some((_, mover)) => mover.simulate_turn(game, before, rest),
                None => {
                    let (mover, after) = rest.split_at_mut(1);
                    mover[0].1.simulate_turn(game, before, after)
                }
            }?;
            if seats == 1 {
                stats = stats.with_turn(points);
            }
            if game.scores[seat] >= goal {
                return Ok((seat, GameStats { turns, ..stats }));
            }
            seat = if seat + 1 < seats { seat + 1 } else { 0 };
        }
        Err(Error::Endless)
    }
}
