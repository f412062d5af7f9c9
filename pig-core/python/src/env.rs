//! The games behind `Pig-v0`, single and as a vector.

use std::sync::Arc;

use numpy::ndarray::Array2;
use numpy::{IntoPyArray, PyArray1, PyArray2, PyReadonlyArray1};
use pig_core::simulate::Environment;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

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
    environment: Environment,
    /// Whether a step may follow. The library would reset where Gymnasium expects an error.
    is_running: bool,
}

#[pymethods]
impl Games {
    #[new]
    fn new(
        py: Python<'_>,
        rules: &PyRules,
        opponent: Option<&PyStrategy>,
        count: usize,
    ) -> PyResult<Self> {
        let (rules, opponent) = (&rules.0, opponent.map(|it| Arc::clone(&it.0)));
        let environment = interruptible(py, |cancel| {
            if let Some(opponent) = &opponent {
                opponent.prepare_for(rules, 2, &cancel.progress())?;
            }
            Environment::new(rules, opponent, count, 0)
        })?;
        Ok(Self {
            environment,
            is_running: false,
        })
    }

    /// Starts every game, with the dice of `seed` if there is one.
    fn reset<'py>(&mut self, py: Python<'py>, seed: Option<u64>) -> PyResult<Matrix<'py>> {
        let observations = py.detach(|| self.environment.reset(seed).map(widened));
        self.is_running = observations.is_ok();
        Ok(observations.or_raise()?.into_pyarray(py))
    }

    /// Steps the only game.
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
        self.check_running()?;
        self.is_running = false;
        let (observations, rewards, terminated, truncated) =
            self.environment.step(&[is_rolling]).or_raise()?;
        self.is_running = !(terminated[0] || truncated[0]);
        let observation = PyArray1::from_slice(action.py(), &observations[0].map(i64::from));
        Ok((observation, rewards[0], terminated[0], truncated[0]))
    }

    /// Steps every game. One that ended in the last step is reset instead.
    fn step_all<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, bool>,
    ) -> PyResult<Step<Matrix<'py>, Vector<'py, f64>, Vector<'py, bool>>> {
        self.check_running()?;
        let actions = actions.as_slice()?;
        let steps = py.detach(|| self.environment.step(actions));
        self.is_running = steps.is_ok();
        let (observations, rewards, terminated, truncated) = steps.or_raise()?;
        Ok((
            widened(observations).into_pyarray(py),
            PyArray1::from_slice(py, rewards),
            PyArray1::from_slice(py, terminated),
            PyArray1::from_slice(py, truncated),
        ))
    }
}

impl Games {
    fn check_running(&self) -> PyResult<()> {
        match self.is_running {
            true => Ok(()),
            false => Err(value_error(
                "the episode is over or has not begun; call reset before step",
            )),
        }
    }
}

/// NumPy indexes and Gymnasium's spaces take 64-bit integers.
fn widened(observations: &[[u32; 3]]) -> Array2<i64> {
    Vec::from_iter(observations.iter().map(|seen| seen.map(i64::from))).into()
}
