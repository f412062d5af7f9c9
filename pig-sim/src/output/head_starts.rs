//! The head starts that are worth showing.

use pig_core::study::Handicap;

use super::{Cell, Table};

/// How many starts either side of the fairest are shown.
const NEARBY: usize = 2;

/// The fairest start and those near it, and the game without any head start.
pub fn rows(fair: &Handicap) -> impl Iterator<Item = ([u32; 2], f64)> {
    let all = fair.results();
    let fairest = all.iter().position(|&result| result == fair.fairest());
    let is_near = move |index: usize| fairest.is_some_and(|at| at.abs_diff(index) <= NEARBY);
    let shown =
        move |(index, &(start, rate))| (is_near(index) || start == [0, 0]).then_some((start, rate));
    all.iter().enumerate().filter_map(shown)
}

pub fn table(fair: &Handicap, [a, b]: [&str; 2]) -> Table {
    let starts = |side| format!("{side} starts at");
    let mut table = Table::new([starts(a), starts(b), format!("{a} wins")]);
    for (start, rate) in rows(fair) {
        let [a, b] = start.map(|score| Cell::Count(score.into()));
        table.row([a, b, Cell::Rate(rate)]);
    }
    table
}
