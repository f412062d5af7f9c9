//! Where the game is shown, and where its answers come from.

use std::cell::{Cell, RefCell};
use std::io::{self, BufRead, BufWriter, IsTerminal, Read, Write};
use std::rc::Rc;
use std::{env, fmt};

use anstream::adapter::strip_str;
use anstream::stream::{AsLockedWrite, RawStream};
use anstream::{AutoStream, ColorChoice, StripStream};

use crate::args::Format;
use crate::interrupt;

/// The longest answer, in bytes. Without a limit, endless input would fill the memory.
const ANSWER_LIMIT: u64 = 1 << 20;

/// A handle on the screen and the keyboard. Clones share one buffer.
#[derive(Clone)]
pub struct Console {
    output: Rc<RefCell<Box<dyn Write>>>,
    reader: Rc<Cell<Reader>>,
    is_terminal: bool,
}

/// Whoever is at the other end of the output.
#[derive(Clone, Copy, PartialEq)]
enum Reader {
    /// The output is all that was asked for, so a closed pipe ends the program.
    Needed,
    /// A result is owed elsewhere, so the game outlives a closed pipe.
    Optional,
    Gone,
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
            reader: Rc::new(Cell::new(Reader::Needed)),
            is_terminal: is_terminal && env::var_os("TERM").is_none_or(|name| name != "dumb"),
        }
    }

    /// Whether somebody is watching, so that pictures and pauses are worth having.
    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Has a closed pipe swallow the output from now on, instead of failing.
    pub fn outlive_reader(&self) {
        self.reader.set(Reader::Optional);
    }

    pub fn is_closed(&self) -> bool {
        self.reader.get() == Reader::Gone
    }

    pub fn say(&self, line: impl fmt::Display) -> io::Result<()> {
        self.write(|output| writeln!(output, "{line}"))
    }

    pub fn flush(&self) -> io::Result<()> {
        self.write(|output| output.flush())
    }

    fn write(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        let mut output = self.output.borrow_mut();
        match (write(&mut **output), self.reader.get()) {
            (Err(error), Reader::Optional) if error.kind() == io::ErrorKind::BrokenPipe => {
                *output = Box::new(io::sink());
                self.reader.set(Reader::Gone);
                Ok(())
            }
            (written, _) => written,
        }
    }

    /// Forgets what was typed at a keyboard and not yet read. Piped input stays.
    pub fn drop_typed_ahead(&self) {
        // This fails on all but a terminal.
        #[cfg(unix)]
        let _ = rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush);
    }

    /// Reads one line, without its ending. `None` means that the input has ended.
    pub fn ask(&self, prompt: impl fmt::Display) -> io::Result<Option<String>> {
        self.write(|output| write!(output, "{prompt} "))?;
        self.flush()?;
        if self.is_closed() && io::stdin().is_terminal() {
            let reason = "the output was closed, so nobody could see the question.";
            return Err(io::Error::other(interrupt::farewell(reason)));
        }
        let mut bytes = Vec::new();
        io::stdin()
            .lock()
            .take(ANSWER_LIMIT)
            .read_until(b'\n', &mut bytes)?;
        // Only a keyboard's own echo ends the line of the prompt.
        if self.is_terminal && io::stdin().is_terminal() && bytes.ends_with(b"\n") {
            // An answer typed ahead was echoed earlier, and leaves the cursor after the prompt.
            let width = strip_str(&prompt.to_string()).to_string().len() + 1;
            self.write(|output| write!(output, "\r{:width$}\r", ""))?;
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
