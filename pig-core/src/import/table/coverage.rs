//! Which situations a strategy table covers.

/// Names a missing cell or row, which many situations may share. Each part is below the goal.
pub(super) type Gap = [u32; 3];

/// The highest score that a table names.
pub(super) struct Top {
    pub(super) score: u32,
    /// Whether the table seems to stop there because of its goal.
    pub(super) is_last: bool,
}

/// The item at `index`, after adding as many of `filler` as it takes to reach it.
pub(super) fn grown<T: Clone>(items: &mut Vec<T>, index: usize, filler: T) -> &mut T {
    if items.len() <= index {
        items.resize(index + 1, filler);
    }
    &mut items[index]
}
