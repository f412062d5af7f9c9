//! A request at work on a thread of its own, which stops when its client leaves.

use std::convert::Infallible;
use std::ops::ControlFlow;

use axum::body::Body;
use futures_util::stream;
use pig_cli::api::{Caller, Failure, Reply};
use pig_core::seed;
use serde_json::json;
use tokio::sync::watch;
use tokio::task::JoinHandle;

/// The media type of [`Job::lines`].
pub const LINES: &str = "application/x-ndjson";

/// The server drops this when the connection closes, which the work hears at its next report.
pub struct Job {
    percent: watch::Receiver<u8>,
    work: JoinHandle<Reply>,
}

impl Job {
    pub fn start(work: impl FnOnce(&Caller) -> Reply + Send + 'static) -> Self {
        let (sender, percent) = watch::channel(0);
        let progress = move |done: f64| {
            let now = (done * 100.0) as u8;
            sender.send_if_modified(|last| std::mem::replace(last, now) != now);
            if sender.is_closed() {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        };
        let work = tokio::task::spawn_blocking(move || work(&Caller::new(progress, seed::fresh)));
        Self { percent, work }
    }

    pub async fn reply(mut self) -> Reply {
        let reply = (&mut self.work).await;
        reply.unwrap_or_else(|panic| Failure::new(500, panic.to_string()).into())
    }

    /// A line for each share that is done, and last the reply with its status.
    pub fn lines(self) -> Body {
        Body::from_stream(stream::unfold(Some(self), async |job| {
            let mut job = job?;
            let (line, rest) = match job.percent.changed().await {
                Ok(()) => {
                    let done = f64::from(*job.percent.borrow_and_update()) / 100.0;
                    (format!("{done}\n"), Some(job))
                }
                Err(_) => (json!(job.reply().await).to_string(), None),
            };
            Some((Ok::<_, Infallible>(line), rest))
        }))
    }
}
