//! Output files: checked before the work starts, and replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};
use tempfile::{Builder, NamedTempFile, TempPath};

/// The file being written, where Ctrl-C can find it. Dropping it deletes the file.
static DRAFT: Mutex<Option<TempPath>> = Mutex::new(None);

/// Deletes a half-written file, if there is one.
pub fn discard_draft() {
    swap_draft(None);
}

fn swap_draft(new: Option<TempPath>) -> Option<TempPath> {
    let mut draft = DRAFT.lock().unwrap_or_else(PoisonError::into_inner);
    std::mem::replace(&mut draft, new)
}

/// A path that could be written to when it was checked.
#[derive(Debug)]
pub struct OutputFile(PathBuf);

impl OutputFile {
    pub fn check(path: impl Into<PathBuf>) -> Result<Self> {
        let file = Self(path.into());
        file.probe().with_context(|| file.complaint())?;
        Ok(file)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Replaces the file with what `fill` writes. If that fails, the old file stays.
    pub fn write(&self, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        let written = self.replace(fill);
        discard_draft();
        written.with_context(|| self.complaint())
    }

    fn complaint(&self) -> String {
        format!("cannot write {} (choose another --out)", self.0.display())
    }

    /// A pipe or a device, such as `/dev/stdout`, is written to and must never be replaced.
    fn is_stream(&self) -> bool {
        fs::metadata(&self.0).is_ok_and(|found| !found.is_file() && !found.is_dir())
    }

    /// The file behind any symbolic link.
    fn target(&self) -> PathBuf {
        fs::canonicalize(&self.0).unwrap_or_else(|_| self.0.clone())
    }

    fn probe(&self) -> io::Result<()> {
        if self.is_stream() {
            return Ok(());
        }
        if self.0.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        match File::options().append(true).open(&self.0) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => self.draft().map(drop),
        }
    }

    /// An empty file beside the target, with the permissions that the target has or would get.
    fn draft(&self) -> io::Result<NamedTempFile> {
        let target = self.target();
        let folder = target.parent().unwrap_or(Path::new("."));
        let draft = Builder::new().make_in(folder, |path| File::create_new(path))?;
        if let Ok(old) = fs::metadata(&target) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(draft)
    }

    fn replace(&self, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        let fill = |file: &File| -> Result<()> {
            let mut out = BufWriter::new(file);
            fill(&mut out)?;
            Ok(out.flush()?)
        };
        if self.is_stream() {
            return fill(&File::options().write(true).open(&self.0)?);
        }
        let (file, path) = self.draft()?.into_parts();
        swap_draft(Some(path));
        fill(&file)?;
        file.sync_all()?;
        let path = swap_draft(None).context("interrupted")?;
        Ok(path.persist(self.target()).map_err(io::Error::from)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("best.csv");
        fs::write(&path, "old").unwrap();

        let written = OutputFile::check(&path).unwrap().write(|out| {
            out.write_all(&[b'x'; 100_000])?;
            anyhow::bail!("the disk is full")
        });
        assert!(written.is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
