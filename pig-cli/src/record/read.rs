//! Reading a record back. It may come from anyone, so every move is checked and sizes are bounded.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use pig_core::{Dice, Event, GameState};
use serde::de::IgnoredAny;

use super::{Header, LINE_LIMIT, Move, SIZE_LIMIT};

/// A legal game, as far as it was played.
#[derive(Debug)]
pub struct Record {
    pub header: Header,
    pub events: Vec<Event>,
    /// The position after the last event.
    pub state: GameState,
    /// The number of the last line, if it was cut short and so left out.
    torn_line: Option<usize>,
    /// The dice after as many rolls as were recorded, if the header has a seed.
    dice: Option<Dice>,
    /// The first line with a roll that the seed does not give.
    stray_line: Option<usize>,
    pub(super) ending: Ending,
}

/// Where the whole lines of a record stop.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ending {
    pub length: u64,
    pub has_newline: bool,
}

impl Record {
    /// Reads a file without changing or locking it.
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
        Self::from_file(&file, path)
    }

    pub(super) fn from_file(file: &File, path: &Path) -> anyhow::Result<Self> {
        let size = file.metadata().map_or(0, |metadata| metadata.len());
        check_size(size)
            .and_then(|()| Self::read(BufReader::new(file)))
            .with_context(|| path.display().to_string())
    }

    pub(super) fn read(input: impl BufRead) -> anyhow::Result<Self> {
        let mut lines = Lines {
            input,
            number: 0,
            ending: Ending::default(),
            is_torn: false,
        };
        // Flattened to text, so that a bad value in a file never passes for a wrong argument.
        Self::replay(&mut lines).map_err(|error| anyhow!("line {}: {error:#}", lines.number))
    }

    fn replay(lines: &mut Lines<impl BufRead>) -> anyhow::Result<Self> {
        let Some(first) = lines.next()? else {
            let fault = if lines.is_torn {
                "the header is cut short"
            } else {
                "the file is empty"
            };
            bail!("{fault}, so there is no game; record one with `pig-cli play --record FILE`");
        };
        let header: Header = first.parse()?;
        let mut state = GameState::new(header.rules.clone(), header.players.len())?;
        let mut dice = header.seed.map(Dice::seeded);
        let (mut events, mut stray_line) = (Vec::new(), None);
        while let Some(line) = lines.next()? {
            let event = line
                .parse::<Move>()?
                .apply(&mut state)
                .context("illegal move")?;
            if let (Some(dice), Some(roll)) = (&mut dice, event.roll())
                && dice.roll(&header.rules)? != *roll
            {
                stray_line.get_or_insert(lines.number);
            }
            events.push(event);
        }
        let torn_line = lines.is_torn.then_some(lines.number);
        Ok(Self {
            header,
            events,
            state,
            torn_line,
            dice,
            stray_line,
            ending: lines.ending,
        })
    }

    /// The dice that were still to come, if the record has a seed.
    pub fn take_dice(&mut self) -> Option<Dice> {
        self.dice.take()
    }

    /// What the user should hear about a record that was accepted all the same.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        let stray = self.stray_line.zip(self.header.seed).map(|(line, seed)| {
            format!("the roll on line {line} is not from seed {seed}; the rolls count as written")
        });
        let torn = self
            .torn_line
            .map(|line| format!("line {line} is torn, and was dropped"));
        stray.into_iter().chain(torn)
    }
}

/// The lines that hold anything, trimmed.
struct Lines<R> {
    input: R,
    number: usize,
    ending: Ending,
    is_torn: bool,
}

impl<R: BufRead> Lines<R> {
    fn next(&mut self) -> anyhow::Result<Option<String>> {
        loop {
            self.number += 1;
            let mut bytes = Vec::new();
            (&mut self.input)
                .take(LINE_LIMIT + 1)
                .read_until(b'\n', &mut bytes)?;
            if bytes.is_empty() {
                return Ok(None);
            }
            let has_newline = bytes.ends_with(b"\n");
            let length = self.ending.length + bytes.len() as u64;
            check_size(length)?;
            ensure!(
                bytes.len() as u64 <= LINE_LIMIT,
                "the line is longer than the limit of {} KiB; is this a Pig record?",
                LINE_LIMIT >> 10
            );
            let line = bytes
                .strip_prefix("\u{feff}".as_bytes())
                .unwrap_or(&bytes)
                .trim_ascii();
            if !has_newline && is_cut_short(line) {
                self.is_torn = true;
                return Ok(None);
            }
            self.ending = Ending {
                length,
                has_newline,
            };
            if !line.is_empty() {
                let text = str::from_utf8(line)
                    .ok()
                    .filter(|text| !text.contains('\0'));
                let text = text.context("this is not UTF-8 text; save the record as UTF-8")?;
                return Ok(Some(text.to_owned()));
            }
        }
    }
}

/// Whether a write that was stopped could have left this. Any other damage is not ours to drop.
fn is_cut_short(line: &[u8]) -> bool {
    // After a power cut, a file may end in zeros where the data never arrived.
    let written = line
        .iter()
        .rposition(|&byte| byte != 0)
        .map_or(0, |last| last + 1);
    let parsed = serde_json::from_slice::<IgnoredAny>(&line[..written]);
    !line.is_empty() && parsed.is_err_and(|error| error.is_eof())
}

fn check_size(bytes: u64) -> anyhow::Result<()> {
    ensure!(
        bytes <= SIZE_LIMIT,
        "the file is larger than the limit of {} MiB; is this a Pig record?",
        SIZE_LIMIT >> 20
    );
    Ok(())
}
