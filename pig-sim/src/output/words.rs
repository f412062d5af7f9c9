//! Numbers and lists as they read in a sentence.

use pig_core::study::{Figure, SoloResult};
use pig_support::text::grouped;
pub use pig_support::text::percent;

/// How many names a sentence lists before it only counts the rest.
const MAX_LISTED: usize = 8;

/// `53.47%`, or `53.47% (53.37% to 53.57%)`.
pub fn rate(figure: Figure) -> String {
    shown(figure, percent)
}

/// `12.637`, or `12.637 (12.624 to 12.650)`.
pub fn number(figure: Figure) -> String {
    shown(figure, |number| match number {
        ..1e9 => format!("{number:.3}"),
        _ => format!("{number:.4e}"),
    })
}

fn shown(Figure { value, ci95, .. }: Figure, show: impl Fn(f64) -> String) -> String {
    match ci95 {
        Some([low, high]) => format!("{} ({} to {})", show(value), show(low), show(high)),
        None => show(value),
    }
}

/// The size of a difference between rates, with enough digits to show that there is one.
pub fn points(difference: f64) -> String {
    match 100.0 * difference.abs() {
        points if points >= 0.1 || points == 0.0 => format!("{points:.2} percentage points"),
        points if points >= 0.001 => format!("{points:.3} percentage points"),
        _ => "under 0.001 percentage points".into(),
    }
}

/// `a`, `a and b`, `a, b and c`, or the first few `and 12 more`.
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items = items.into_iter();
    let mut shown: Vec<_> = items.by_ref().take(MAX_LISTED).collect();
    match items.count() {
        0 => {}
        rest => shown.push(format!("{} more", grouped(rest as u64))),
    }
    match shown.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => shown.concat(),
    }
}

/// The fewest turns and the most points in one turn that a simulation saw.
pub fn records(solo: &SoloResult) -> Option<[u32; 2]> {
    Some([solo.histogram.as_ref()?.first()?.0, solo.max_turn_points?])
}

/// Each figure with its name. An exact answer leaves the records empty.
pub fn solo(solo: &SoloResult) -> [(&'static str, Option<String>); 4] {
    let mean = |figure| Some(number(figure));
    let seen = |which: usize| records(solo).map(|records| records[which].to_string());
    let scoring = mean(solo.mean_scoring_turn);
    [
        ("Mean turns to reach the goal", mean(solo.mean_turns)),
        ("Mean points in a turn that scores", scoring),
        ("Fewest turns seen", seen(0)),
        ("Most points seen in one turn", seen(1)),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_lists_are_cut_short() {
        let up_to = |n: u32| listed((1..=n).map(|i| i.to_string()));
        assert_eq!(up_to(1), "1");
        assert_eq!(up_to(3), "1, 2 and 3");
        assert_eq!(up_to(20), "1, 2, 3, 4, 5, 6, 7, 8 and 12 more");
    }

    #[test]
    fn a_small_difference_never_reads_as_none() {
        assert_eq!(points(-0.0347), "3.47 percentage points");
        assert_eq!(points(0.00011), "0.011 percentage points");
        assert_eq!(points(1e-8), "under 0.001 percentage points");
    }
}
