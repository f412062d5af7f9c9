//! The command line: which commands there are.

use std::io::{self, Write};

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

/// Play the dice game Pig, with a perfect opponent and a coach.
#[derive(Debug, Parser)]
#[command(version)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(pig-cli completions bash)")]
    Completions {
        /// The shell to complete for
        shell: Shell,
    },
}

impl Cli {
    pub fn run(self) -> anyhow::Result<()> {
        match self.command {
            Command::Completions { shell } => completions(shell),
        }
    }
}

fn completions(shell: Shell) -> anyhow::Result<()> {
    // clap_complete panics if a write fails, so it never gets the real output.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "pig-cli", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
