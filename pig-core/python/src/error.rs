//! The library's errors as Python exceptions.

use pig_core::Input;
use pyo3::exceptions::PyValueError;
use pyo3::{PyErr, PyResult};

pub fn value_error(message: impl ToString) -> PyErr {
    PyValueError::new_err(message.to_string())
}

pub trait OrRaise<T> {
    /// Raises `ValueError`, since whatever the library refuses comes down to an argument's value.
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for pig_core::Result<T> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| match error.fix() {
            Some(Input::Fill) => value_error(format!(
                "{error} (only the programs can fill a table, so here pass an array or a function)"
            )),
            _ => value_error(error),
        })
    }
}
