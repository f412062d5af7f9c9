//! Output files: checked before the work starts, written whole or not at all, and replaced only
//! with `--force`.

mod platform;

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::iter;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, ensure};
use tempfile::{Builder, NamedTempFile, TempPath};

use self::platform::{same_as, stand_in};
use super::on_stdout;

/// How many symbolic links are followed, as on Linux.
const LINKS: usize = 40;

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
pub struct OutputFile {
    path: PathBuf,
    force: bool,
}

impl OutputFile {
    pub fn check(path: PathBuf, force: bool) -> Result<Self> {
        let file = Self { path, force };
        file.probe().with_context(|| file.complaint())?;
        file.check_free()?;
        Ok(file)
    }

    /// Refuses a file that writing would replace, unless `--force` allows it.
    fn check_free(&self) -> Result<()> {
        let is_appended = self.is_stream()
            || same_as(&self.path, io::stdout()).is_some()
            || same_as(&self.path, io::stderr()).is_some();
        ensure!(
            self.force || is_appended || !self.path.exists(),
            "{} already exists; add --force to replace it, or choose another --out",
            self.path.display()
        );
        Ok(())
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Makes the file from what `fill` writes. If that fails, any old file stays.
    pub fn write(&self, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        let fill = |file: &File| -> Result<()> {
            let mut out = BufWriter::new(file);
            fill(&mut out)?;
            Ok(out.flush()?)
        };
        // What shares a file with our other output must share its position too.
        let written = if let Some(stdout) = same_as(&self.path, io::stdout()) {
            fill(&stdout).map_err(on_stdout)
        } else if let Some(stderr) = same_as(&self.path, io::stderr()) {
            fill(&stderr)
        } else if self.is_stream() {
            let stream = File::options().append(true).open(&self.path);
            stream.map_err(Into::into).and_then(|stream| fill(&stream))
        } else {
            self.replace(fill)
        };
        discard_draft();
        written.with_context(|| self.complaint())
    }

    fn complaint(&self) -> String {
        format!(
            "cannot write {} (choose another --out)",
            self.path.display()
        )
    }

    /// A pipe, a device or an open descriptor such as `/dev/fd/3` is added to, never replaced.
    fn is_stream(&self) -> bool {
        let is_descriptor = |path: PathBuf| {
            let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
            folder.is_some_and(|f| f == Path::new("/dev/fd") || f.starts_with("/proc"))
        };
        fs::metadata(&self.path).is_ok_and(|found| {
            !found.is_dir() && (!found.is_file() || self.links().any(is_descriptor))
        })
    }

    /// The path, and then each that its symbolic links lead to. The last need not exist.
    fn links(&self) -> impl Iterator<Item = PathBuf> {
        let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
        iter::successors(Some(self.path.clone()), follow).take(LINKS)
    }

    fn target(&self) -> PathBuf {
        self.links().last().unwrap_or_default()
    }

    fn probe(&self) -> io::Result<()> {
        if self.is_stream() {
            return Ok(());
        }
        if self
            .path
            .to_string_lossy()
            .ends_with(std::path::is_separator)
        {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        match File::options().append(true).open(&self.path) {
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

    fn replace(&self, fill: impl FnOnce(&File) -> Result<()>) -> Result<()> {
        let (mut draft, path) = self.draft()?.into_parts();
        swap_draft(Some(path));
        fill(&draft)?;
        draft.sync_all()?;
        // The file may have appeared during the work.
        self.check_free()?;

        let target = self.target();
        if fs::metadata(&target).is_ok_and(|old| stand_in(&draft, &old).is_err()) {
            // Only writing into the old file keeps its owner and its other names. A signal
            // waits for the lock.
            let _copying = DRAFT.lock();
            draft.rewind()?;
            io::copy(&mut draft, &mut File::create(target)?)?;
            return Ok(());
        }
        let path = swap_draft(None).context("interrupted")?;
        Ok(path.persist(target).map_err(io::Error::from)?)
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

        let written = OutputFile::check(path.clone(), true).unwrap().write(|out| {
            out.write_all(&[b'x'; 100_000])?;
            anyhow::bail!("the disk is full")
        });
        assert!(written.is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_file_that_appears_during_the_work_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("best.csv");
        let file = OutputFile::check(path.clone(), false).unwrap();
        let error = file.write(|_| Ok(fs::write(&path, "mine")?)).unwrap_err();
        assert!(format!("{error:#}").contains("--force"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "mine");
    }
}
