//! The command line: which commands there are.

use std::io::{self, Write};

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use crate::commands::advise::Advise;
use crate::commands::play::Play;
use crate::commands::resume::Resume;
use crate::commands::review::Review;
use crate::commands::setup;

const EXAMPLES: &str = "\
Examples:
  pig-cli                                    Answer a few questions, and play
  pig-cli play human:Ann strategic --coach   Learn from perfect play";

/// Play the dice game Pig, with a perfect opponent and a coach.
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Play a game with any mix of people and computers
    Play(Play),
    /// Roll or hold? The best move in a position, for one, two or three players
    Advise(Advise),
    /// Go on with a recorded game
    Resume(Resume),
    /// Replay a recorded game, and tell luck from skill
    Review(Review),
    /// Play in your browser, with a coach, charts and a map of best play
    #[cfg(feature = "gui")]
    Gui(crate::gui::Gui),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(pig-cli completions bash)")]
    Completions {
        /// The shell to complete for
        shell: Shell,
    },
}

impl Cli {
    pub fn run(self) -> anyhow::Result<()> {
        let Some(command) = self.command else {
            return setup::run();
        };
        match command {
            Command::Play(play) => play.run(),
            Command::Advise(advise) => advise.run(),
            Command::Resume(resume) => resume.run(),
            Command::Review(review) => review.run(),
            #[cfg(feature = "gui")]
            Command::Gui(gui) => gui.run(),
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
