//! The `pig-cli` program.

fn main() {}
