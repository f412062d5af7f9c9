//! Progress on standard error. It shows only on a terminal, and is wiped when dropped.

use std::ops::ControlFlow;
use std::sync::LazyLock;
use std::time::Duration;

use indicatif::{MultiProgress, ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use pig_core::study::Lab;

use crate::text::excerpt;

const STEPS: u64 = 10_000;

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

/// The bar for a solve.
pub fn solving() -> impl Fn(f64) -> ControlFlow<()> {
    bar("Working out best play")
}

/// Shows a spinner, and a bar once it hears what share of `task` is done.
pub fn bar(task: &str) -> impl Fn(f64) -> ControlFlow<()> + use<> {
    let bar = BARS
        .add(ProgressBar::new_spinner())
        .with_style(style("{msg} {spinner} {elapsed}"))
        .with_message(excerpt(task))
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    move |done| {
        if done > 0.0 && bar.length().is_none() {
            bar.set_length(STEPS);
            bar.set_style(style("{msg} [{wide_bar}] {percent:>3}%, {eta} left "));
        }
        bar.set_position((done * STEPS as f64) as u64);
        ControlFlow::Continue(())
    }
}

fn style(template: &str) -> ProgressStyle {
    let style = ProgressStyle::with_template(template).expect("the templates are valid");
    style.progress_chars("=> ")
}
