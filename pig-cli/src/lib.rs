//! The requests of the page of `pig-cli gui`, shared by its server and its WebAssembly.
//!
//! This is no stable API. To use Pig from Rust, depend on `pig-core`.

#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod api;
#[doc(hidden)]
pub mod people;
