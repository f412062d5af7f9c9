//! Progress on standard error. It shows only on a terminal, and is wiped when dropped.

use std::ops::ControlFlow;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use pig_core::study::Lab;

const STEPS: u64 = 10_000;

/// The same lab, showing its progress.
pub fn watched(lab: &Lab, task: &str) -> Lab {
    lab.clone().with_progress(bar(task))
}

/// Shows a spinner, and a bar once it hears what share of `task` is done.
pub fn bar(task: &str) -> impl Fn(f64) -> ControlFlow<()> + use<> {
    let bar = ProgressBar::new_spinner()
        .with_style(style("{msg} {spinner} {elapsed}"))
        .with_message(task.to_owned())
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
