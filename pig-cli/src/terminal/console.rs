//! Where the game is shown, and where its answers come from.

use std::cell::RefCell;
use std::io::{self, BufRead, BufWriter, IsTerminal, Read, Write};
use std::rc::Rc;
use std::{env, fmt};

use anstream::adapter::strip_str;
use anstream::stream::{AsLockedWrite, RawStream};
use anstream::{AutoStream, ColorChoice, StripStream};
use pig_core::text::printable;

use super::style::NOTE;
use crate::args::Format;

/// The longest answer, in bytes. Without a limit, endless input would fill the memory.
const ANSWER_LIMIT: u64 = 1 << 20;

/// A handle on the screen and the keyboard. Clones share one buffer.
#[derive(Clone)]
pub struct Console {
    output: Rc<RefCell<Box<dyn Write>>>,
    is_terminal: bool,
}

impl Console {
    /// Writes to standard output, unless that is kept for JSON.
    pub fn new(format: Format) -> Self {
        let (output, is_terminal) = match format {
            Format::Text => (buffered(io::stdout()), io::stdout().is_terminal()),
            Format::Json => (buffered(io::stderr()), io::stderr().is_terminal()),
        };
        Self {
            output: Rc::new(RefCell::new(output)),
            is_terminal: is_terminal && env::var_os("TERM").is_none_or(|name| name != "dumb"),
        }
    }

    /// Whether somebody is watching, so that pictures and pauses are worth having.
    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    pub fn say(&self, line: impl fmt::Display) -> io::Result<()> {
        writeln!(self.output.borrow_mut(), "{line}")
    }

    pub fn flush(&self) -> io::Result<()> {
        self.output.borrow_mut().flush()
    }

    /// Reads one line, without its ending. `None` means that the input has ended.
    pub fn ask(&self, prompt: impl fmt::Display) -> io::Result<Option<String>> {
        write!(self.output.borrow_mut(), "{prompt} ")?;
        self.flush()?;
        let mut bytes = Vec::new();
        io::stdin()
            .lock()
            .take(ANSWER_LIMIT)
            .read_until(b'\n', &mut bytes)?;
        // Only a keyboard's own echo ends the line of the prompt.
        if self.is_terminal && io::stdin().is_terminal() && bytes.ends_with(b"\n") {
            // An answer typed ahead was echoed earlier, and leaves the cursor after the prompt.
            let width = strip_str(&prompt.to_string()).to_string().len() + 1;
            write!(self.output.borrow_mut(), "\r{:width$}\r", "")?;
        } else {
            self.say("")?;
        }
        self.flush()?;
        if bytes.len() as u64 == ANSWER_LIMIT {
            return Err(io::Error::other(
                "a line of input is over 1 MiB; give one answer a line",
            ));
        }
        Ok(String::from_utf8_lossy(&bytes)
            .lines()
            .next()
            .map(str::to_owned))
    }

    /// Asks a question to which anything but yes, and the end of input too, means no.
    pub fn confirm(&self, question: &str) -> io::Result<bool> {
        let answer = self
            .ask(format_args!("{question} [y/N]"))?
            .unwrap_or_default();
        Ok(matches!(answer.trim().to_lowercase().as_str(), "y" | "yes"))
    }
}

/// `stream` behind a buffer, and without colour where that is not wanted.
pub fn buffered(stream: impl RawStream + AsLockedWrite + 'static) -> Box<dyn Write> {
    match AutoStream::choice(&stream) {
        // Stripping cuts text into small pieces, so it must come before the buffer.
        ColorChoice::Never => {
            let buffer: Box<dyn Write> = Box::new(BufWriter::new(stream));
            Box::new(StripStream::new(buffer))
        }
        choice => Box::new(BufWriter::new(AutoStream::new(stream, choice))),
    }
}

/// Says something on standard error that is no part of the result.
pub fn note(text: impl fmt::Display) {
    let text = printable(&text.to_string());
    // A note that cannot be shown is no reason to stop.
    let _ = writeln!(anstream::stderr(), "{NOTE}note:{NOTE:#} {text}");
}
