//! The compiled half of the Python package. The Python half checks types and shapes, and names the
//! results.

mod analysis;
mod env;
mod error;
mod inputs;
mod interrupt;
mod table;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::analysis::{compare, duel, grade, solo, solve};
    #[pymodule_export]
    use crate::env::Games;
    #[pymodule_export]
    use crate::inputs::{PyRules, PyStrategy};
    #[pymodule_export]
    use crate::table::table;
}
