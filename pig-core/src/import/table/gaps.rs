//! Counting the gaps of a table.

use std::sync::{Arc, Mutex};

use fixedbitset::FixedBitSet;

use super::shape::Shape;
use crate::limits::LISTED_GOAL;
use crate::policy::checked;
use crate::strategies::from_chance;
use crate::{Progress, Result, Rules};

/// How many gaps can be met, whichever choice is made at each. Past [`LISTED_GOAL`], none is found.
pub(super) fn count(
    shape: &Arc<Shape>,
    rules: &Rules,
    start: &[u32],
    progress: &Progress,
) -> Result<u64> {
    const SIDE: usize = LISTED_GOAL as usize;
    let met = Arc::new(Mutex::new(FixedBitSet::new()));
    let (shape, log) = (Arc::clone(shape), Arc::clone(&met));
    let either = from_chance(move |situation| {
        shape.chance_of_rolling(situation).unwrap_or_else(|gap| {
            let index = gap
                .iter()
                .fold(0, |index, &part| index * SIDE + part as usize);
            drop(log.lock().map(|mut log| log.grow_and_insert(index)));
            0.5
        })
    });
    checked(Arc::new(either), rules, start, progress)?;
    Ok(met.lock().map_or(0, |met| met.count_ones(..) as u64))
}
