//! Exact races, the equilibrium for three, and rules that read each opponent.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::Arc;

use pig_core::exact::{self, Coach, race_exploitability};
use pig_core::simulate::First;
use pig_core::strategies::{NashPlayer, from_fn};
use pig_core::study::{Entrant, Figure, Lab};
use pig_core::{
    GameState, Input, Outcome, PigPlayer, Progress, Result, Rules, Situation, Strategy,
};
use proptest::prelude::any;
use proptest::proptest;

use crate::common::{
    any_chooser, any_game, any_game_of_three, any_racer, assert_agrees, assert_near, named, rules,
    seeded,
};
use crate::textbook::outcomes;
use crate::textbook_three::TextbookThree;

const GO_ON: &Progress = &|_| ControlFlow::Continue(());

fn race(
    players: &[Arc<dyn Strategy>],
    rules: &Rules,
    start: &[u32],
    first: First,
) -> Result<Vec<f64>> {
    let entrants = players.iter().cloned().map(Entrant::new).collect();
    let shares = shares(&Lab::exact(rules)?.with_start(start)?, entrants, first)?;
    Ok(shares.iter().map(|share| share.value).collect())
}

/// Plays as a strategy without being one, so that no fast path takes it.
struct Asked(Arc<dyn Strategy>);

impl PigPlayer for Asked {
    fn is_rolling(&mut self, situation: &Situation) -> Result<bool> {
        Strategy::is_rolling(&self.0, situation)
    }

    fn chance_of_rolling(&mut self, situation: &Situation) -> Result<f64> {
        Strategy::chance_of_rolling(&self.0, situation)
    }
}

/// Each seat's share of the games, in the order given.
fn shares(lab: &Lab, entrants: Vec<Entrant>, first: First) -> Result<Vec<Figure>> {
    let mut standings = lab.race(entrants, first)?.standings;
    standings.sort_by_key(|standing| standing.entrant);
    Ok(standings.iter().map(|standing| standing.result).collect())
}

/// The chance that `seat` wins by a best response, by value iteration one roll at a time.
struct Responder<'a> {
    others: &'a dyn Strategy,
    rules: &'a Rules,
    outcomes: Vec<(Outcome, f64)>,
    seat: usize,
    known: HashMap<([u32; 3], usize), f64>,
}

impl Responder<'_> {
    fn before_turn(&mut self, scores: [u32; 3], mover: usize) -> f64 {
        if !self.known.contains_key(&(scores, mover)) {
            self.known
                .extend((0..3).map(|mover| ((scores, mover), 0.0)));
            let mut moved = 1.0;
            while moved > 1e-14 {
                moved = 0.0;
                for mover in (0..3).rev() {
                    let value = self.roll(scores, mover, 0, 0);
                    moved += value - self.known.insert((scores, mover), value).unwrap();
                }
            }
        }
        self.known[&(scores, mover)]
    }

    fn roll(&mut self, scores: [u32; 3], mover: usize, turn: u32, rolls: u32) -> f64 {
        let outcomes = self.outcomes.clone();
        let value =
            |(outcome, chance): (Outcome, f64)| match outcome.points().map(|gain| turn + gain) {
                None => chance * self.before_turn(scores, (mover + 1) % 3),
                Some(turn) if scores[mover] + turn >= self.rules.goal() => {
                    chance * f64::from(mover == self.seat)
                }
                Some(turn) if matches!(outcome, Outcome::Again(_)) => {
                    chance * self.roll(scores, mover, turn, rolls + 1)
                }
                Some(turn) => chance * self.choose(scores, mover, turn, rolls + 1),
            };
        outcomes.into_iter().map(value).sum()
    }

    fn choose(&mut self, scores: [u32; 3], mover: usize, turn: u32, rolls: u32) -> f64 {
        let mut held = scores;
        held[mover] += turn;
        let (roll, hold) = (
            self.roll(scores, mover, turn, rolls),
            self.before_turn(held, (mover + 1) % 3),
        );
        if mover == self.seat {
            return roll.max(hold);
        }
        let opponents = [1, 2].map(|ahead| scores[(mover + ahead) % 3]);
        let at = Situation::new(self.rules, scores[mover], 0, turn).with_opponents(&opponents);
        let rolling = self
            .others
            .chance_of_rolling(&at.with_rolls(rolls))
            .unwrap();
        rolling * roll + (1.0 - rolling) * hold
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn exact_races_agree_with_simulated_ones(
        (rules, start) in any_game_of_three(30),
        picks in [any_racer(), any_racer(), any_racer()],
        is_listed in any::<bool>(),
    ) {
        let first = if is_listed { First::Listed } else { First::Rotating };
        let players = picks.map(|pick| pick.build());
        let truth = race(&players, &rules, &start, first)?;
        let lab = Lab::simulated(&rules, 30_000, 1)?.with_start(&start)?;
        for (share, truth) in shares(&lab, players.map(Entrant::new).into(), first)?.into_iter().zip(truth) {
            assert_agrees(share, truth);
        }
    }

    #[test]
    fn an_exact_race_of_two_is_a_duel((rules, start) in any_game(30), a in any_chooser(), b in any_racer()) {
        let players = [a.build(), b.build()];
        let duel = exact::duel_from(&players[0], &players[1], &rules, start)?;
        for (first, rate) in [(First::Listed, duel.as_first()), (First::Rotating, duel.win_rate())] {
            assert_eq!(race(&players, &rules, &start, first)?, [rate, 1.0 - rate]);
        }
    }

    #[test]
    fn the_fast_path_plays_the_same_games_whatever_a_rule_reads(
        (rules, start) in any_game_of_three(16),
        pick in any_racer(),
        players in 1..=3_usize,
    ) {
        let lab = Lab::simulated(&rules, 4_000, 2)?.with_start(&start[..players])?;
        let strategy = pick.build();
        let pure = Entrant::new(strategy.clone());
        let asked = Entrant::player("asked", move || Asked(strategy.clone()));
        if players == 1 {
            assert_eq!(lab.solo(&pure, None)?, lab.solo(&asked, None)?);
        } else {
            let race = |entrant| shares(&lab, vec![entrant; players], First::Rotating);
            assert_eq!(race(pure)?, race(asked)?);
        }
    }

    #[test]
    fn the_equilibrium_is_the_textbooks_and_holds_up((rules, start) in any_game_of_three(24)) {
        let nash = NashPlayer::new();
        let state = GameState::from_scores(rules.clone(), &start)?;
        let chances = nash.coach(&rules, 3, GO_ON)?.values(&state)?;
        let textbook = TextbookThree::solve(&rules).chances(start.map(|score| score as usize));
        // Wrapped, it is asked about each turn like any other rule.
        let wrapped = nash.clone();
        let wrapped: Arc<dyn Strategy> = Arc::new(from_fn(move |s| Strategy::is_rolling(&wrapped, s).unwrap()));
        let played = race(&[Arc::new(nash.clone()), wrapped.clone(), wrapped], &rules, &start, First::Listed)?;
        for seat in 0..3 {
            assert_near(chances[seat], textbook[seat], 1e-4);
            assert_near(chances[seat], played[seat], 1e-12);
        }
        assert!(race_exploitability(&nash, &rules, start, GO_ON)? < 1e-6);
    }

    #[test]
    fn exploitability_is_what_value_iteration_finds((rules, start) in any_game_of_three(6), pick in any_racer()) {
        let strategy = pick.build();
        let kept = race(&[strategy.clone(), strategy.clone(), strategy.clone()], &rules, &start, First::Listed)?;
        let gain = |seat: usize| {
            let (others, outcomes, known) = (&*strategy, outcomes(&rules), HashMap::new());
            Responder { others, rules: &rules, outcomes, seat, known }.before_turn(start, 0) - kept[seat]
        };
        let most = (0..3).map(gain).fold(0.0, f64::max);
        assert_near(race_exploitability(&strategy, &rules, start, GO_ON)?, most, 1e-9);
    }
}

#[test]
fn an_exact_race_refuses_what_it_does_not_cover() {
    let (hold, classic) = (named("hold:20"), rules("classic", 30, 6));
    for (players, rules, input, cause) in [
        (vec![hold.clone(); 4], &classic, Input::Players, "not 4"),
        (
            vec![hold.clone(); 3],
            &rules("two-dice", 30, 6),
            Input::Rules,
            "wiped",
        ),
        (
            vec![hold.clone(), hold, named("four-turns")],
            &classic,
            Input::Strategy,
            "four-turns",
        ),
    ] {
        let error = race(&players, rules, &[], First::Listed).unwrap_err();
        assert_eq!(error.input(), Some(input));
        assert!(error.to_string().contains(cause), "{error}");
    }
}

/// Seeded games and records with `nash` depend on every one of its choices.
#[test]
fn the_equilibrium_never_changes() {
    let coach = Coach::new(&Rules::default(), 3).unwrap();
    let chances = coach.values(&GameState::new(Rules::default(), 3).unwrap());
    assert_eq!(
        chances.unwrap(),
        [0.3655935422294829, 0.3318555268327401, 0.3025509309377771]
    );
}
