//! The dice game Pig.
