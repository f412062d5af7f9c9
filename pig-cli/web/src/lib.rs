//! The requests of the page of `pig-cli gui`, answered inside the browser.
//!
//! The page stores its games, and sends one along with each request about it. So an [`Engine`]
//! holds nothing that matters, and the page stops long work by ending the worker that it runs in.

#[cfg(target_arch = "wasm32")]
mod host;

use std::fmt;
use std::ops::ControlFlow;

use pig_cli::api::{self, Api, Caller, Failure, Host, Reply};
use serde::Deserialize;
use serde_json::{Value, json};

/// Answers requests as the server does.
pub struct Engine {
    api: Api,
    progress: fn(f64),
    fresh_seed: fn() -> u64,
}

#[derive(Deserialize)]
struct Request {
    path: String,
    /// JSON, as it would be sent to the server.
    body: Option<String>,
    saved: Option<Value>,
    /// The stored rematch or practice game of that game.
    related: Option<Value>,
    /// Whether best play for three is left to another worker.
    #[serde(default)]
    defer_three: bool,
}

impl Engine {
    /// An engine that tells `progress` what share of long work is done.
    pub fn new(progress: fn(f64), fresh_seed: fn() -> u64) -> Self {
        Self {
            api: Api::new(Host::default()),
            progress,
            fresh_seed,
        }
    }

    /// Takes JSON with a `path`, its `body` and the `saved` game and a `related` one, if any.
    /// Gives JSON with a `status`, a `body` and, if that shows a game, the game to be `saved`.
    pub fn answer(&self, request: &[u8]) -> String {
        let reply = self.reply(request).unwrap_or_else(Reply::from);
        let saved = (reply.body["id"].as_str()).and_then(|id| self.api.save(id));
        json!({ "status": reply.status, "body": reply.body, "saved": saved }).to_string()
    }

    fn reply(&self, request: &[u8]) -> api::Result<Reply> {
        let Request {
            path,
            body,
            saved,
            related,
            defer_three,
        } = serde_json::from_slice(request)
            .map_err(|error| Failure::bad_request(error.to_string()))?;
        let report = self.progress;
        let progress = move |done| {
            report(done);
            ControlFlow::Continue(())
        };
        let caller = Caller::new(progress, self.fresh_seed).solving_three(!defer_three);
        if let Some(game) = saved {
            self.api.restore(game, &caller)?;
        }
        // Damage to a related game is no reason to withhold this one.
        let _ = related.map(|game| self.api.restore(game, &caller));
        let body = body.as_deref().map(str::as_bytes);
        Ok(self.api.answer(&path, body, &caller))
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
