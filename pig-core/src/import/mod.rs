//! From bytes to values: strategy tables, rules files and rosters. Nothing here starts a process.

pub(crate) mod roster;
pub(crate) mod rules;
pub(crate) mod sheet;
pub(crate) mod table;
