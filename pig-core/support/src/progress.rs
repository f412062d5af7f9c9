//! Progress on standard error. It shows only on a terminal, and is wiped when dropped.

use std::fmt::Write;
use std::ops::ControlFlow;
use std::sync::LazyLock;
use std::time::Duration;

use indicatif::{
    HumanDuration, MultiProgress, ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressState,
    ProgressStyle,
};
use pig_core::limits;
use pig_core::study::Lab;

use crate::text::excerpt;

/// So fine that one game of the longest run moves the bar, which its time left is estimated from.
const STEPS: u64 = limits::GAMES;

static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// Takes any bar off the screen while `write` writes there.
pub fn aside<T>(write: impl FnOnce() -> T) -> T {
    BARS.suspend(write)
}

/// Takes any bar off the screen for good.
pub fn hide() {
    let _ = BARS.clear();
    BARS.set_draw_target(ProgressDrawTarget::hidden());
}

/// The same lab, showing its progress.
pub fn watched(lab: &Lab, task: &str) -> Lab {
    lab.clone().with_progress(bar(task))
}

/// The same lab, counting its games, for a question that plays them only once.
pub fn counting_games(lab: &Lab) -> Lab {
    match lab.sample() {
        Some((games, _)) => {
            let count = "{human_pos} of {human_len} games";
            lab.clone().with_progress(bar_of("Playing", games, count))
        }
        None => watched(lab, "Calculating"),
    }
}

/// The bar for a solve.
pub fn solving() -> impl Fn(f64) -> ControlFlow<()> {
    bar("Working out best play")
}

/// Shows a spinner, and a bar once it hears what share of `task` is done.
pub fn bar(task: &str) -> impl Fn(f64) -> ControlFlow<()> + use<> {
    bar_of(task, STEPS, "{percent:>3}%")
}

fn bar_of(task: &str, steps: u64, count: &str) -> impl Fn(f64) -> ControlFlow<()> + use<> {
    let template = format!("{{msg}} [{{wide_bar}}] {count}, {{left}} left ");
    let bar = BARS
        .add(ProgressBar::new_spinner())
        .with_style(style("{msg} {spinner} {elapsed}"))
        .with_message(excerpt(task))
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    move |done| {
        bar.set_position((done * steps as f64).round() as u64);
        if bar.position() > 0 && bar.length().is_none() {
            bar.set_length(steps);
            bar.set_style(style(&template));
        }
        ControlFlow::Continue(())
    }
}

fn style(template: &str) -> ProgressStyle {
    let style = ProgressStyle::with_template(template).expect("the templates are valid");
    let left = |state: &ProgressState, out: &mut dyn Write| {
        let left = time_left(state.elapsed(), state.pos(), state.len().unwrap_or(0));
        let _ = write!(out, "{}", HumanDuration(left));
    };
    style.progress_chars("=> ").with_key("left", left)
}

/// At the mean pace so far. The bar's own estimate reads 0 until it has seen several steps.
fn time_left(elapsed: Duration, done: u64, steps: u64) -> Duration {
    let seconds = elapsed.as_secs_f64() * steps.saturating_sub(done) as f64 / done.max(1) as f64;
    Duration::from_secs(seconds.ceil() as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_games_of_the_longest_run_give_the_time_left() {
        let left = time_left(Duration::from_millis(100), 2_000_000, STEPS);
        assert_eq!(HumanDuration(left).to_string(), "14 hours");
    }
}
