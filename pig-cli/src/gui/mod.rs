//! `pig-cli gui`: a server on loopback, and the page that it carries.

mod assets;
mod guard;
mod job;
mod live;
mod routes;

use std::io::{self, ErrorKind, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::ops::ControlFlow;
use std::thread;

use anyhow::{Context, Result, bail};
use axum::middleware::from_fn_with_state;
use clap::Args;
use pig_cli::api::{Api, Host, Limit};
use pig_core::session::SeatSpec;
use pig_core::{Rules, seed};
use pig_support::notes::inform;

use crate::args::{ProgramArgs, RulesArgs, StartArgs};

/// Tried first, because a browser keeps the page's settings by port.
const DEFAULT_PORT: u16 = 7144;

const EXAMPLES: &str = "\
Examples:
  pig-cli gui
  pig-cli gui human:Ann table:grid.csv --port 0 --no-open";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Gui {
    /// People to seat, and strategies to add to the page's opponents (tables and programs too)
    #[arg(value_name = "PLAYER")]
    players: Vec<SeatSpec>,

    /// The port to listen on; 0 picks a free one [default: 7144, or a free one if that is taken]
    #[arg(long, allow_negative_numbers = true)]
    port: Option<u16>,

    /// Do not open a browser
    #[arg(long)]
    no_open: bool,

    #[command(flatten)]
    programs: ProgramArgs,

    #[command(flatten)]
    rules: RulesArgs,

    #[command(flatten)]
    start: StartArgs,
}

impl Gui {
    pub fn run(self) -> Result<()> {
        let rules = self.rules.rules()?;
        let listener = listen(self.port)?;
        let address = listener.local_addr()?;
        let guard = from_fn_with_state(address.port(), guard::guard);
        let router = routes::router(Api::new(self.load(rules)?)).layer(guard);

        let url = format!("http://{address}/");
        writeln!(io::stdout(), "{url}")?;
        inform("the game runs at that address until you press Ctrl-C");
        if !self.no_open {
            // Some launchers only return once the browser has closed.
            thread::spawn(move || {
                if open::that(&url).is_err() {
                    inform(format_args!("no browser would open; open {url} yourself"));
                }
            });
        }

        listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(64)
            .build()?;
        runtime
            .block_on(async {
                axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await
            })
            .context("the server stopped")
    }

    /// Reads the tables and starts the programs. No loader is kept, so no request can do either.
    fn load(&self, rules: Rules) -> Result<Host> {
        let players = self.players.clone();
        let start = self.start.scores().unwrap_or_default().to_vec();
        if !start.is_empty() {
            // The form has at least two seats.
            rules.check_start(&start, players.len().max(2))?;
        }
        let loader = self.programs.loader().with_start(&start);
        let mut loaded = Vec::new();
        for spec in players.iter().filter_map(SeatSpec::strategy) {
            // The others are only tried, so that a bad formula is reported now.
            let mut contender = loader.contender(spec, &rules)?;
            if contender.strategy().is_err() {
                contender = live::share(&spec.to_string(), &contender, &rules)?;
            } else if spec.needs_loading() {
                contender
                    .strategy()?
                    .prepare_for(&rules, 2, &|_| ControlFlow::Continue(()))?;
            }
            if spec.needs_loading() {
                loaded.push((spec.clone(), contender));
            }
        }
        Ok(Host {
            players,
            rules,
            start,
            loaded,
            instance: Some(seed::fresh().to_string()),
            other_fix: Some(other_fix),
        })
    }
}

/// How the command line lifts a limit of the page. The single file has no such words.
fn other_fix(limit: Limit) -> String {
    match limit {
        Limit::Goal(goal) => format!("start with pig-cli gui --goal {goal}"),
        Limit::NotLoaded => "name it on the command line after pig-cli gui".into(),
        Limit::Rules => "start pig-cli gui with other --rules, --goal or --sides".into(),
        Limit::Start => "give pig-cli gui that --start".into(),
        Limit::Moves => "give this one's record to pig-cli resume or pig-cli review".into(),
    }
}

fn listen(port: Option<u16>) -> Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let Some(port) = port else {
        return bind(DEFAULT_PORT)
            .or_else(|_| bind(0))
            .context("cannot listen on 127.0.0.1");
    };
    let fix = "choose another with --port, or let --port 0 pick a free one";
    match bind(port) {
        Ok(listener) => Ok(listener),
        Err(error) if error.kind() == ErrorKind::AddrInUse => {
            bail!("port {port} is already in use; {fix}")
        }
        Err(error) => bail!("cannot listen on port {port}: {error}; {fix}"),
    }
}
