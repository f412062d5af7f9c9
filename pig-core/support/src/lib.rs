//! What `pig-cli` and `pig-sim` share: flags, exit codes, signals, progress and wording.
//!
//! This is no stable API. To use Pig from Rust, depend on `pig-core`.

#[cfg(not(target_family = "wasm"))]
pub mod args;
pub mod catalog;
#[cfg(not(target_family = "wasm"))]
pub mod exit;
#[cfg(not(target_family = "wasm"))]
pub mod interrupt;
#[cfg(not(target_family = "wasm"))]
pub mod notes;
#[cfg(not(target_family = "wasm"))]
pub mod progress;
pub mod text;
pub mod words;

/// With musl's own allocator, an exact sweep takes ten times as long.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
