//! Rules and strategies, as Python holds them.

use std::sync::Arc;

use numpy::PyReadonlyArray3;
use pig_core::external::Loader;
use pig_core::limits::LISTED_GOAL;
use pig_core::strategies::from_chance;
use pig_core::{Rules, Strategy, StrategySpec};
use pyo3::prelude::*;

use crate::error::{OrRaise, value_error};
use crate::interrupt::interruptible;

#[pyclass(name = "Rules", module = "pig_core._native", frozen)]
pub struct PyRules(pub Rules);

#[pymethods]
impl PyRules {
    #[new]
    fn new(
        py: Python<'_>,
        rules: &str,
        goal: Option<u32>,
        sides: Option<u32>,
        bust: Vec<u32>,
        must_roll_doubles: bool,
    ) -> PyResult<Self> {
        let builder = load(py, |loader| loader.rules(rules))?;
        let builder = builder.goal(goal).sides(sides).bust(&bust);
        let rules = builder.must_roll_doubles(must_roll_doubles).build();
        rules.map(Self).or_raise()
    }

    #[getter]
    fn goal(&self) -> u32 {
        self.0.goal()
    }

    /// The length of each axis of an array over all situations, unless that would be too large.
    pub fn axis_length(&self) -> PyResult<usize> {
        match self.0.goal() {
            goal @ ..=LISTED_GOAL => Ok(goal as usize),
            goal => Err(value_error(format!(
                "the goal must be at most {LISTED_GOAL} for an array, a function, solve or \
                 save_table, not {goal}"
            ))),
        }
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }
}

#[pyclass(name = "Strategy", module = "pig_core._native", frozen)]
pub struct PyStrategy(pub Arc<dyn Strategy>);

#[pymethods]
impl PyStrategy {
    #[staticmethod]
    fn from_name(py: Python<'_>, name: &str, rules: &PyRules) -> PyResult<Self> {
        let spec = name.parse().or_raise()?;
        if is_program(&spec) {
            return Err(value_error(format!(
                "{name:?} is a program, which this package never starts; pass a function instead"
            )));
        }
        load(py, |loader| loader.load(&spec, &rules.0)).map(Self)
    }

    /// Copies `chances`, so that later training does not change the strategy.
    #[staticmethod]
    fn from_chances(chances: PyReadonlyArray3<'_, f64>) -> Self {
        let chances = chances.as_array().to_owned();
        Self(Arc::new(from_chance(move |situation| {
            let index = [situation.score(), situation.opponent(), situation.turn()];
            let chance = chances.get(index.map(|points| points as usize));
            // The library refuses NaN, and names the situation.
            chance.copied().unwrap_or(f64::NAN)
        })))
    }
}

fn is_program(spec: &StrategySpec) -> bool {
    let name = spec.to_string();
    spec.needs_loading() && !name.trim_start_matches("counter:").starts_with("table:")
}

/// Logs the loader's notes on how it read its input, as the programs print them.
fn load<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&Loader) -> pig_core::Result<T> + Send,
) -> PyResult<T> {
    let (loaded, notes) = interruptible(py, |cancel| {
        let loader = Loader::new().with_progress(cancel.progress());
        Ok(loader.collect_notes(work))
    })?;
    let logger = py
        .import("logging")?
        .call_method1("getLogger", ("pig_core",))?;
    for note in notes {
        logger.call_method1("warning", (note,))?;
    }
    loaded.or_raise()
}
