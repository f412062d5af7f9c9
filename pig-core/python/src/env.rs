//! The games behind `Pig-v0`, single and as a vector.

use std::sync::Arc;

use numpy::ndarray::Array2;
use numpy::{IntoPyArray, PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray1};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::episode::{Episode, Setup, Status};
use crate::error::{OrRaise, value_error};
use crate::inputs::{PyRules, PyStrategy};
use crate::interrupt::interruptible;

/// The observation, the reward, and whether the episode is terminated or truncated.
type Step<O, R, B> = (O, R, B, B);

type Vector<'py, T> = Bound<'py, PyArray1<T>>;
type Matrix<'py> = Bound<'py, PyArray2<i64>>;

/// Any number of games with the same rules and opponent.
#[pyclass(module = "pig_core._native")]
pub struct Games {
    setup: Setup,
    episodes: Vec<Episode>,
}

#[pymethods]
impl Games {
    #[new]
    fn new(py: Python<'_>, rules: &PyRules, opponent: Option<&PyStrategy>) -> PyResult<Self> {
        let opponent = opponent.map(|opponent| Arc::clone(&opponent.0));
        let setup = interruptible(py, |cancel| {
            if let Some(opponent) = &opponent {
                opponent.prepare_for(&rules.0, 2, &cancel.progress())?;
            }
            Setup::new(&rules.0, opponent)
        })?;
        let episodes = Vec::new();
        Ok(Self { setup, episodes })
    }

    /// Sets up a game for each pair of a seed and an index among that seed's independent dice.
    fn seed(&mut self, seeds: Vec<(u64, u64)>) {
        let episode = |(seed, index)| Episode::new(&self.setup, seed, index);
        self.episodes = seeds.into_iter().map(episode).collect();
    }

    fn reset<'py>(&mut self, py: Python<'py>) -> PyResult<Matrix<'py>> {
        let mut observations = Vec::with_capacity(self.episodes.len());
        for episode in &mut self.episodes {
            episode.reset(&self.setup).or_raise()?;
            observations.push(episode.observation());
            py.check_signals()?;
        }
        Ok(Array2::from(observations).into_pyarray(py))
    }

    /// Steps the first game, for the single environment.
    fn step<'py>(
        &mut self,
        action: &Bound<'py, PyAny>,
    ) -> PyResult<Step<Vector<'py, i64>, f64, bool>> {
        let refusal = || format!("an action must be 0 to hold or 1 to roll, not {action:?}");
        let is_rolling = match action.extract::<f64>() {
            Ok(0.0) => false,
            Ok(1.0) => true,
            Ok(_) => return Err(value_error(refusal())),
            Err(_) => return Err(PyTypeError::new_err(refusal())),
        };
        let episode = self.episodes.first_mut().ok_or_else(not_reset)?;
        if episode.status() != Status::Running {
            return Err(value_error("the episode is over; call reset before step"));
        }
        let reward = episode.step(&self.setup, is_rolling).or_raise()?;
        let observation = PyArray1::from_slice(action.py(), &episode.observation());
        let status = episode.status();
        Ok((
            observation,
            reward,
            status == Status::Terminated,
            status == Status::Truncated,
        ))
    }

    /// Steps every game. One that ended in the last step is reset instead.
    fn step_all<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, u8>,
    ) -> PyResult<Step<Matrix<'py>, Vector<'py, f64>, Vector<'py, bool>>> {
        if self.episodes.is_empty() {
            return Err(not_reset());
        }
        let actions = actions.to_vec()?;
        let games = actions.len();
        let (mut observations, mut rewards) = (vec![[0; 3]; games], vec![0.0; games]);
        let (mut terminated, mut truncated) = (vec![false; games], vec![false; games]);
        py.detach(|| {
            for (game, episode) in (0..games).zip(&mut self.episodes) {
                match episode.status() {
                    Status::Running => {
                        rewards[game] = episode.step(&self.setup, actions[game] == 1)?
                    }
                    _ => episode.reset(&self.setup)?,
                }
                observations[game] = episode.observation();
                terminated[game] = episode.status() == Status::Terminated;
                truncated[game] = episode.status() == Status::Truncated;
            }
            Ok(())
        })
        .or_raise()?;
        Ok((
            Array2::from(observations).into_pyarray(py),
            rewards.into_pyarray(py),
            terminated.into_pyarray(py),
            truncated.into_pyarray(py),
        ))
    }
}

fn not_reset() -> PyErr {
    value_error("no episode has begun; call reset before step")
}
