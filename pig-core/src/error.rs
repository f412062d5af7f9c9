//! What can go wrong.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Arc;

use crate::text::{grouped, printable};

/// A result whose error is this crate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why something was refused or could not be finished. The message is fit to show to a user.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A number is outside what is allowed, or past one of the [`limits`](crate::limits).
    #[error("{what} must be from {} to {}, not {value}", grouped(*min), grouped(*max))]
    #[non_exhaustive]
    OutOfRange {
        /// Which input it is.
        input: Input,
        /// What the number stands for.
        what: &'static str,
        /// The number given.
        value: u64,
        /// The smallest allowed.
        min: u64,
        /// The largest allowed.
        max: u64,
    },

    /// An argument is wrong in some other way.
    #[error("{message}")]
    #[non_exhaustive]
    Invalid {
        /// Which input it is.
        input: Input,
        /// The value, the cause and the fix.
        message: String,
        /// See [`Error::fix`].
        fix: Option<Input>,
    },

    /// The rules do not allow this step now. The game is unchanged.
    #[error("{reason}")]
    #[non_exhaustive]
    IllegalMove {
        /// Which rule forbids it.
        reason: String,
    },

    /// A [`Progress`](crate::Progress) callback asked for the work to stop.
    #[error("stopped before the answer was found")]
    Cancelled,

    /// Dice supplied by the caller have nothing more to give.
    #[error("the dice ran out: {reason}")]
    #[non_exhaustive]
    OutOfDice {
        /// How they ran out.
        reason: &'static str,
    },

    /// A player chose to leave. Return this from [`is_rolling`](crate::PigPlayer::is_rolling).
    #[error("a player left the game")]
    Left,

    /// A player could not decide. See [`Error::player`].
    #[error(transparent)]
    #[non_exhaustive]
    Player {
        /// The player's own error.
        cause: Arc<dyn std::error::Error + Send + Sync>,
    },

    /// A game reached the limit on turns.
    #[error(
        "a game had no winner at the limit of {} turns, so these players almost never finish; \
         try a lower goal or a strategy that holds sooner",
        grouped(crate::limits::TURNS.into())
    )]
    #[non_exhaustive]
    Endless,

    /// No answer can be guaranteed within the limits on memory, work and precision.
    #[error("no exact answer: {reason}")]
    #[non_exhaustive]
    Intractable {
        /// What stands in the way.
        reason: String,
    },

    /// A table, a roster or a rules file cannot be read, or does not say what is needed.
    #[error("{}: {problem}", printable(&path.to_string_lossy()))]
    #[non_exhaustive]
    File {
        /// The file.
        path: PathBuf,
        /// The place in it, the cause and the fix.
        problem: String,
        /// See [`Error::fix`].
        fix: Option<Input>,
    },

    /// A program did not answer as it must.
    #[error("program `{command}`: {problem}{}", quoted(stderr))]
    #[non_exhaustive]
    Program {
        /// The command that starts it, shortened if it is long.
        command: String,
        /// The cause and the fix.
        problem: String,
        /// The last lines of its standard error.
        stderr: Vec<String>,
        /// See [`Error::fix`].
        fix: Option<Input>,
    },
}

/// The input that a wrong argument belongs to, so that a form can point at its field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Input {
    /// The variant or outcome table, or a house rule that does not suit it.
    Rules,
    /// The goal.
    Goal,
    /// The sides of the dice.
    Sides,
    /// The bad faces.
    Bust,
    /// The scores to start from.
    Start,
    /// The number of players, a seat or its name.
    Players,
    /// A strategy's name, values or formula.
    Strategy,
    /// A score or a turn total that was asked about.
    Position,
    /// Faces that were listed or reported.
    Faces,
    /// The number of games or pairings.
    Games,
    /// The strategy that plays in the gaps of a table.
    Fill,
    /// The time limit of a program.
    Timeout,
    /// The name of the file that is each submission's entry.
    Entry,
    /// Whether entries are confined.
    Confinement,
}

fn quoted(stderr: &[String]) -> String {
    match stderr {
        [] => String::new(),
        lines => format!("\nits standard error ended with:\n  {}", lines.join("\n  ")),
    }
}

impl Error {
    /// Wraps a player's own failure: any error, or a message.
    pub fn player(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        Self::Player {
            cause: cause.into().into(),
        }
    }

    /// Which input was wrong, if the request itself was. `None` means that the work failed on the way.
    pub fn input(&self) -> Option<Input> {
        match *self {
            Self::OutOfRange { input, .. } | Self::Invalid { input, .. } => Some(input),
            _ => None,
        }
    }

    /// Another input that the message suggests changing. A front end can add its own name for
    /// that, such as a flag or a field.
    pub fn fix(&self) -> Option<Input> {
        match *self {
            Self::Invalid { fix, .. } | Self::File { fix, .. } | Self::Program { fix, .. } => fix,
            _ => None,
        }
    }

    #[cfg(feature = "import")]
    pub(crate) fn file(path: impl Into<PathBuf>, problem: &str) -> Self {
        Self::File {
            path: path.into(),
            problem: printable(problem),
            fix: None,
        }
    }

    pub(crate) fn fixable_by(mut self, input: Input) -> Self {
        if let Self::Invalid { fix, .. } | Self::File { fix, .. } | Self::Program { fix, .. } =
            &mut self
        {
            *fix = Some(input);
        }
        self
    }

    pub(crate) fn invalid(input: Input, message: impl Into<String>) -> Self {
        Self::Invalid {
            input,
            message: message.into(),
            fix: None,
        }
    }

    #[cold]
    pub(crate) fn illegal_move(reason: impl Into<String>) -> Self {
        Self::IllegalMove {
            reason: reason.into(),
        }
    }

    pub(crate) fn intractable(reason: impl Into<String>) -> Self {
        Self::Intractable {
            reason: reason.into(),
        }
    }
}

/// Passes `value` on if it lies in `range`.
pub(crate) fn in_range<T>(
    input: Input,
    what: &'static str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<T>
where
    T: Copy + PartialOrd + TryInto<u64>,
{
    if range.contains(&value) {
        return Ok(value);
    }
    let wide = |number: T| number.try_into().unwrap_or(u64::MAX);
    Err(Error::OutOfRange {
        input,
        what,
        value: wide(value),
        min: wide(*range.start()),
        max: wide(*range.end()),
    })
}

#[cfg(test)]
mod tests {
    use std::error::Error as _;

    use super::*;

    #[test]
    fn a_players_failure_keeps_its_message_and_its_source() {
        #[derive(Debug, thiserror::Error)]
        #[error("no model")]
        struct Failure(#[source] std::fmt::Error);

        let error = Error::player(Failure(std::fmt::Error));
        assert_eq!(error.to_string(), "no model");
        assert!(error.source().unwrap().is::<std::fmt::Error>());
    }
}
