//! A record on disk, written as the game goes.

use std::fmt::Display;
use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use pig_core::Event;

use super::read::Ending;
use super::{Header, LINE_LIMIT, Move, Record};

/// An open record. It is locked, so that two games never write to one file.
#[derive(Debug)]
pub struct RecordFile {
    file: File,
    path: PathBuf,
    /// Where a resumed record must be mended before it grows.
    unmended: Option<Ending>,
}

impl RecordFile {
    /// Fails where [`Self::create`] surely would, without making a file.
    pub fn check(path: &Path) -> anyhow::Result<()> {
        let folder = path
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty());
        ensure!(
            folder.is_none_or(Path::is_dir),
            "cannot record to {}: its folder does not exist; create the folder first",
            path.display()
        );
        // An empty file holds no game, and is what `mktemp` makes.
        ensure!(
            !path
                .metadata()
                .is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0),
            "{0} already exists, and --record never overwrites a game; choose another name, or go \
             on with `pig-cli resume {0}`",
            path.display()
        );
        Ok(())
    }

    /// Starts a new record.
    pub fn create(path: &Path, header: &Header) -> anyhow::Result<Self> {
        let line = header.to_string();
        ensure!(
            (line.len() as u64) < LINE_LIMIT,
            "the players do not fit in a record's line of {} KiB; shorten their formulas or commands",
            LINE_LIMIT >> 10
        );
        Self::check(path)?;
        let mut record = Self::lock(path, OpenOptions::new().create(true))?;
        // Another game may have come and gone before the lock was ours.
        Self::check(path)?;
        record.write_line(line)?;
        Ok(record)
    }

    /// Starts a record in the first free file of `game-2.jsonl`, `game-3.jsonl` and so on.
    pub fn create_beside(first: &Path, header: &Header) -> anyhow::Result<Self> {
        let mut paths = (2..u32::MAX).map(|number| numbered(first, number));
        let free = paths.find(|path| path.symlink_metadata().is_err());
        Self::create(
            &free.context("no name is left for the record of a rematch")?,
            header,
        )
    }

    /// Reads a record in order to add to it. The file stays as it is until a move is added.
    pub fn resume(path: &Path) -> anyhow::Result<(Self, Record)> {
        let mut file = Self::lock(path, &mut OpenOptions::new())?;
        let record = Record::from_file(&file.file, path)?;
        file.unmended = Some(record.ending);
        Ok((file, record))
    }

    fn lock(path: &Path, options: &mut OpenOptions) -> anyhow::Result<Self> {
        let shown = path.display();
        ensure!(
            path.metadata().map_or(true, |metadata| metadata.is_file()),
            "{shown} is not an ordinary file; name one such as game.jsonl"
        );
        let file = options
            .read(true)
            .write(true)
            .open(path)
            .with_context(|| format!("cannot open {shown} for writing"))?;
        // A file system without locks gives another error, which is no reason not to play.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            bail!("{shown} is in use by another game; finish or quit that one first");
        }
        Ok(Self {
            file,
            path: path.to_owned(),
            unmended: None,
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn append(&mut self, event: &Event) -> anyhow::Result<()> {
        self.write_line(Move::from(event))
    }

    /// One unbuffered write for each line, so that the record is whole whenever the program dies.
    fn write_line(&mut self, line: impl Display) -> anyhow::Result<()> {
        self.mend()
            .and_then(|()| self.file.write_all(format!("{line}\n").as_bytes()))
            .with_context(|| format!("cannot write to {}", self.path.display()))
    }

    /// Cuts off a torn line, and ends a whole one that lacks its newline.
    fn mend(&mut self) -> io::Result<()> {
        if let Some(ending) = self.unmended.take() {
            self.file.set_len(ending.length)?;
            self.file.seek(SeekFrom::End(0))?;
            if !ending.has_newline {
                self.file.write_all(b"\n")?;
            }
        }
        Ok(())
    }
}

fn numbered(first: &Path, number: u32) -> PathBuf {
    let mut name = first.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    if let Some(extension) = first.extension() {
        name.push(".");
        name.push(extension);
    }
    first.with_file_name(name)
}
