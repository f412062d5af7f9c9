//! The `pig-sim` program.

fn main() {}
