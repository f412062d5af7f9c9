//! `pig-cli gui`: a server on loopback, and the page that it carries.

mod action;
mod assets;
mod failure;
mod guard;
mod learn;
mod log;
mod map;
mod options;
mod player;
mod recent;
mod routes;
mod setup;
mod strategies;
mod table;
mod view;

use std::io::{self, ErrorKind, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::thread;

use anyhow::{Context, Result, bail};
use clap::Args;

use self::strategies::Strategies;
use crate::args::{ProgramArgs, RulesArgs};
use crate::level::{self, PlayerArg};
use crate::terminal::note;

/// Tried first, because a browser keeps the page's settings by port.
const USUAL_PORT: u16 = 7144;

const EXAMPLES: &str = "\
Examples:
  pig-cli gui
  pig-cli gui human:Ann table:grid.csv --port 0 --no-open";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Gui {
    /// People to seat, and strategies to add to the page's opponents (tables and programs too)
    #[arg(value_name = "PLAYER")]
    players: Vec<PlayerArg>,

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
}

impl Gui {
    pub fn run(self) -> Result<()> {
        let rules = self.rules.rules()?;
        let players = level::seats(&self.players, &rules);
        let listener = listen(self.port)?;
        let strategies = Strategies::load(&players, &rules, &self.programs.loader())?;
        let address = listener.local_addr()?;
        let options = options::describe(&players, &rules);
        let router = routes::router(strategies, options, address.port());

        let url = format!("http://{address}/");
        writeln!(io::stdout(), "{url}")?;
        note("the game runs at that address until you press Ctrl-C");
        if !self.no_open {
            // Some launchers only return once the browser has closed.
            thread::spawn(move || {
                if open::that(&url).is_err() {
                    note(format_args!("no browser would open; open {url} yourself"));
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
}

fn listen(port: Option<u16>) -> Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let Some(port) = port else {
        return bind(USUAL_PORT)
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
