//! What a wipe is worth in a duel, found quickly where wipes are few, with a proof of its error.
//!
//! A sweep maps the restarts' values `x` to `M x + c`, and the true ones are those that it leaves
//! alone. The generalised conjugate residual method finds them in about a dozen sweeps. If from every
//! restart the game ends before the next wipe with a chance of at least `e`, and a sweep moves no
//! value by more than `r`, then none is off by more than `r / e`.

use super::lanes::Lanes;
use super::sweep::{Sweep, Weight};
use super::value::Value;
use crate::Result;

/// The error that is proved: far below the 1e-9 that is promised, so that it hardly ever shows in
/// a ninth decimal, and equal strategies tie.
const ERROR: f64 = 5e-13;

/// By this many sweeps, elimination would have been as quick.
const MAX_STEPS: usize = 40;

/// A's chances of winning.
pub(super) struct Chances<const N: usize> {
    pub(super) restarts: Vec<Lanes<N>>,
    /// With A and with B to move.
    pub(super) starts: Vec<[Lanes<N>; 2]>,
    /// A bound on the restarts that a game is expected to have.
    pub(super) max_restarts: Lanes<N>,
}

/// A's chances to within [`ERROR`], unless that cannot be proved in every lane.
///
/// `guess` has values for as many of the restarts as are roughly known.
pub(super) fn iterate<W: Weight<N>, const N: usize>(
    sweep: &mut Sweep<W, N>,
    guess: impl IntoIterator<Item = Lanes<N>>,
    starts: &[[u32; 2]],
) -> Result<Option<Chances<N>>> {
    let (zero, one) = (Lanes::ZERO, Lanes::ONE);
    let mut values = vec![zero; sweep.restarts()];
    let (ends, _) = sweep.run([one, one], &values, &[])?;
    let min_end = ends
        .iter()
        .fold(one, |least, &end| least.zip(end, f64::min));
    let allowed = min_end.times(ERROR);
    if !allowed.0.iter().all(|&allowed| allowed > f64::EPSILON) {
        return Ok(None);
    }

    for (value, guess) in values.iter_mut().zip(guess) {
        *value = guess;
    }
    let (mut residual, _) = sweep.run([one, zero], &values, &[])?;
    add(&mut residual, zero - one, &values);
    // Each is a change to the values, and what it takes off the residual. The latter are orthonormal.
    let mut steps: Vec<(Vec<_>, Vec<_>)> = Vec::new();
    // The margin is for the rounding that the proof will find.
    while !is_within(&residual, allowed.times(0.5)) {
        if steps.len() == MAX_STEPS {
            return Ok(None);
        }
        let (mut change, mut effect) = (residual.clone(), residual.clone());
        add(
            &mut effect,
            zero - one,
            &sweep.run([zero, zero], &change, &[])?.0,
        );
        for (earlier_change, earlier_effect) in &steps {
            let overlap = zero - dot(&effect, earlier_effect);
            add(&mut change, overlap, earlier_change);
            add(&mut effect, overlap, earlier_effect);
        }
        // A lane that is already exact has no step to take.
        let scale = Lanes(dot(&effect, &effect).0.map(|square| {
            if square > 0.0 {
                square.sqrt().recip()
            } else {
                0.0
            }
        }));
        change
            .iter_mut()
            .chain(&mut effect)
            .for_each(|entry| *entry = *entry * scale);

        let length = dot(&residual, &effect);
        add(&mut values, length, &change);
        add(&mut residual, zero - length, &effect);
        steps.push((change, effect));
    }

    let (mut moved, starts) = sweep.run([one, zero], &values, starts)?;
    add(&mut moved, zero - one, &values);
    Ok(is_within(&moved, allowed).then_some(Chances {
        restarts: values,
        starts,
        max_restarts: one / min_end,
    }))
}

fn is_within<const N: usize>(errors: &[Lanes<N>], allowed: Lanes<N>) -> bool {
    let is_small = |error: &Lanes<N>| (0..N).all(|lane| error.0[lane].abs() <= allowed.0[lane]);
    errors.iter().all(is_small)
}

fn dot<const N: usize>(a: &[Lanes<N>], b: &[Lanes<N>]) -> Lanes<N> {
    a.iter().zip(b).map(|(&a, &b)| a * b).sum()
}

/// `sum += weight * terms`
fn add<const N: usize>(sum: &mut [Lanes<N>], weight: Lanes<N>, terms: &[Lanes<N>]) {
    for (sum, &term) in sum.iter_mut().zip(terms) {
        *sum = *sum + weight * term;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exact::elimination::solve_restarts;
    use crate::exact::stages::Stages;
    use crate::progress::UNWATCHED;
    use crate::{Policy, Rules, StrategySpec, Variant};

    /// How far iteration is from elimination, unless it gives up.
    fn error(names: [&str; 2], goal: u32, sides: u32) -> Option<f64> {
        let rules = Rules::builder()
            .variant(Variant::TwoDice)
            .goal(goal)
            .sides(sides)
            .build()
            .unwrap();
        let policy = |name: &str| {
            Policy::new(
                &name.parse::<StrategySpec>().unwrap().build().unwrap(),
                &rules,
            )
        };
        let [a, b] = names.map(|name| policy(name).unwrap());
        let (a, b) = (Stages::new(a.book()), Stages::new(b.book()));
        let found = iterate(
            &mut Sweep::<_, 1>::new(&a, &b, UNWATCHED).unwrap(),
            [0.5.into(); 3],
            &[],
        )
        .unwrap()?;
        let (truth, restarts) = solve_restarts(&a, &b, UNWATCHED).unwrap();
        assert!(restarts <= found.max_restarts.0[0] * (1.0 + 1e-12));
        let errors = found
            .restarts
            .iter()
            .zip(truth)
            .map(|(found, truth)| (found.0[0] - truth.of_winning()).abs());
        errors.reduce(f64::max)
    }

    #[test]
    fn iteration_keeps_its_bound() {
        for (goal, sides) in [(1, 6), (30, 3), (100, 6), (150, 8)] {
            for names in [["watch", "hold:25"], ["four-turns", "random"]] {
                assert!(
                    error(names, goal, sides).unwrap() <= ERROR,
                    "{names:?} to {goal}"
                );
            }
        }
    }

    #[test]
    fn iteration_gives_up_on_a_game_of_very_many_wipes() {
        assert_eq!(error(["hold:4", "hold:8"], 100, 2), None);
    }
}
