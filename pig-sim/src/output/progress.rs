//! Progress on standard error. It shows only on a terminal, and is wiped when dropped.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub fn bar(task: &str, steps: u64) -> ProgressBar {
    let template = "{msg} [{wide_bar}] {percent:>3}%, {eta} left ";
    start(ProgressBar::new(steps), template, task)
}

/// For work of unknown length.
pub fn spinner(task: &str) -> ProgressBar {
    start(
        ProgressBar::new_spinner(),
        "{msg} {spinner} {elapsed}",
        task,
    )
}

fn start(bar: ProgressBar, template: &str, task: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates are valid");
    let bar = bar
        .with_style(style.progress_chars("=> "))
        .with_message(task.to_owned())
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}
