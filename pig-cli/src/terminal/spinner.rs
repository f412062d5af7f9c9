//! Shows that long work goes on. It appears only on a terminal, and is wiped when dropped.

use std::ops::ControlFlow;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use pig_core::text::excerpt;

use crate::note::note;

#[derive(Clone)]
pub struct Spinner(ProgressBar);

impl Spinner {
    pub fn start(task: &str) -> Self {
        let style = ProgressStyle::with_template("{spinner} {prefix}... {msg}");
        let line = ProgressBar::new_spinner()
            .with_style(style.expect("the template is valid"))
            .with_prefix(excerpt(task))
            .with_finish(ProgressFinish::AndClear);
        if !line.is_hidden() {
            line.enable_steady_tick(Duration::from_millis(100));
        }
        Self(line)
    }

    /// A spinner for solving, as the callback that shows how much is done.
    pub fn solving() -> impl Fn(f64) -> ControlFlow<()> {
        let spinner = Self::start("Working out best play");
        move |done| spinner.show(done)
    }

    pub fn show(&self, done: f64) -> ControlFlow<()> {
        self.0.set_message(format!("{:.0}%", 100.0 * done));
        ControlFlow::Continue(())
    }

    /// Prints a note without the spinner in its way.
    pub fn note(&self, text: &str) {
        self.0.suspend(|| note(text));
    }
}
