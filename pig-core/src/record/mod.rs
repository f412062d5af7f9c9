//! Reading and writing games. Needs the `record` feature.
