//! A record on disk, written as the game goes.

use std::fs::{File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, anyhow, bail, ensure};
use pig_core::Event;
use pig_core::record::{self, Record, Writer};
use pig_core::session::{History, Lineup};
use serde_json::{Map, Value};
use tempfile::NamedTempFile;

use crate::shell::resume_command;

/// Version 1 ignores these keys, and a later version would play by them.
const VERSION_2_KEYS: [&str; 4] = ["start", "bust", "must_roll_doubles", "table"];

/// An open record. It is locked, so that two games never write to one file.
#[derive(Debug)]
pub struct RecordFile {
    file: Arc<File>,
    writer: Writer<Arc<File>>,
    path: PathBuf,
    /// Where a resumed record must be cut, to drop a torn line, before it grows.
    cut: Option<u64>,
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
            "{} already exists, and --record never overwrites a game; choose another name, or go \
             on with `{}`",
            path.display(),
            resume_command(path, [])
        );
        Ok(())
    }

    /// Starts a new record.
    pub fn create(path: &Path, lineup: &Lineup) -> anyhow::Result<Self> {
        // A header that is refused must leave no file behind.
        Writer::new(io::sink(), lineup)?;
        Self::check(path)?;
        let file = Arc::new(lock(path, OpenOptions::new().create(true))?);
        // Another game may have come and gone before the lock was ours.
        Self::check(path)?;
        let writer = Writer::new(Arc::clone(&file), lineup).with_context(|| cannot_write(path))?;
        let (path, cut) = (path.to_owned(), None);
        Ok(Self {
            file,
            writer,
            path,
            cut,
        })
    }

    /// Starts a record in the first free file of `game-2.jsonl`, `game-3.jsonl` and so on.
    pub fn create_beside(first: &Path, lineup: &Lineup) -> anyhow::Result<Self> {
        let mut paths = (2..u32::MAX).map(|number| numbered(first, number));
        let free = paths.find(|path| path.symlink_metadata().is_err());
        Self::create(
            &free.context("no name is left for the record of a rematch")?,
            lineup,
        )
    }

    /// Reads a record in order to add to it. The file stays as it is until a move is added.
    pub fn resume(path: &Path) -> anyhow::Result<(Self, Record)> {
        let file = Arc::new(lock(path, &mut OpenOptions::new())?);
        let record = read_open(&file, path)?;
        let writer = Writer::resume(Arc::clone(&file), &record);
        let (path, cut) = (path.to_owned(), Some(record.length()));
        Ok((
            Self {
                file,
                writer,
                path,
                cut,
            },
            record,
        ))
    }

    /// Writes the record again as that of `history`, which may need a later version. The old file
    /// is replaced in one step, so a failure loses nothing.
    pub fn rewrite(self, history: &History) -> anyhow::Result<Self> {
        let path = self.path.clone();
        let replace = || -> io::Result<()> {
            let (mut old, target) = (&*self.file, path.canonicalize()?);
            old.rewind()?;
            let whole_lines = io::read_to_string(old.take(self.cut.unwrap_or(0)))?;
            let text = keep_unknown_keys(&whole_lines, &record::to_string(history));
            let mut new = NamedTempFile::new_in(target.parent().unwrap_or(&target))?;
            new.write_all(text.as_bytes())?;
            new.as_file()
                .set_permissions(old.metadata()?.permissions())?;
            new.as_file().sync_all()?;
            // Windows does not replace a file that is open.
            drop(self);
            Ok(new.persist(target).map(drop)?)
        };
        replace().with_context(|| cannot_write(&path))?;
        Ok(Self::resume(&path)?.0)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn append(&mut self, event: &Event) -> anyhow::Result<()> {
        let mut write = || {
            if let Some(length) = self.cut.take() {
                self.file.set_len(length)?;
                self.file.seek(SeekFrom::End(0))?;
            }
            self.writer.write(event)
        };
        write().with_context(|| cannot_write(&self.path))
    }
}

/// The record `new`, with whatever others have added to the lines of `old`. All of those lines are
/// in `new`, in the same order.
fn keep_unknown_keys(old: &str, new: &str) -> String {
    let object = |line: &str| serde_json::from_str::<Map<String, Value>>(line).ok();
    let mut old = old
        .lines()
        .filter_map(|line| object(line.trim_start_matches('\u{feff}')));
    let merged = new.lines().map(|line| {
        let (mut extra, known) = (
            old.next().unwrap_or_default(),
            object(line).unwrap_or_default(),
        );
        extra.retain(|key, _| !known.contains_key(key) && !VERSION_2_KEYS.contains(&key.as_str()));
        let extra = extra
            .iter()
            .map(|(key, value)| format!(",{}:{value}", Value::from(&**key)));
        format!(
            "{}{}}}\n",
            &line[..line.len() - 1],
            String::from_iter(extra)
        )
    });
    merged.collect()
}

/// Reads a file without changing or locking it.
pub fn read(path: &Path) -> anyhow::Result<Record> {
    let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
    read_open(&file, path)
}

fn read_open(file: &File, path: &Path) -> anyhow::Result<Record> {
    let shown = || path.display().to_string();
    record::check_size(file.metadata().map_or(0, |about| about.len())).with_context(shown)?;
    let explain = |error: record::RecordError| match error.is_no_game() {
        true => anyhow!("{error}, as `pig-cli play --record FILE` writes it"),
        false => error.into(),
    };
    Record::read(file).map_err(explain).with_context(shown)
}

fn lock(path: &Path, options: &mut OpenOptions) -> anyhow::Result<File> {
    let shown = path.display();
    ensure!(
        path.metadata().map_or(true, |metadata| metadata.is_file()),
        "{shown} is not an ordinary file; name one such as game.jsonl"
    );
    match open_alone(path, options.read(true).write(true)) {
        Ok(Some(file)) => Ok(file),
        Ok(None) => bail!("{shown} is in use by another game; finish or quit that one first"),
        Err(error) => Err(error).context(format!("cannot open {shown} for writing")),
    }
}

/// Keeps other games out and lets readers in. `None` if another game has the file.
#[cfg(not(windows))]
fn open_alone(path: &Path, options: &mut OpenOptions) -> io::Result<Option<File>> {
    let file = options.open(path)?;
    // A file system without locks gives another error, which is no reason not to play.
    let is_taken = matches!(file.try_lock(), Err(std::fs::TryLockError::WouldBlock));
    Ok((!is_taken).then_some(file))
}

/// A lock on Windows would keep `review` out too, so the file is shared for reading instead.
#[cfg(windows)]
fn open_alone(path: &Path, options: &mut OpenOptions) -> io::Result<Option<File>> {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_SHARE_READ: u32 = 1;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    match options.share_mode(FILE_SHARE_READ).open(path) {
        Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => Ok(None),
        opened => opened.map(Some),
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write to {}", path.display())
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
