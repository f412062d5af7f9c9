//! What only Unix knows about a file: who owns it, and which other names it has.

#[cfg(not(unix))]
pub use self::other::*;
#[cfg(unix)]
pub use self::unix::*;

#[cfg(unix)]
mod unix {
    use std::fs::{self, File, Metadata};
    use std::io;
    use std::os::fd::AsFd;
    use std::os::unix::fs::{MetadataExt, fchown};
    use std::path::Path;

    /// A second handle on `stream`, if that already writes to `path`.
    pub fn same_as(path: &Path, stream: impl AsFd) -> Option<File> {
        let file = File::from(stream.as_fd().try_clone_to_owned().ok()?);
        let (a, b) = (file.metadata().ok()?, fs::metadata(path).ok()?);
        (a.dev() == b.dev() && a.ino() == b.ino()).then_some(file)
    }

    /// Gives `draft` the owner of `old`. Fails if the draft cannot wholly take its place.
    pub fn stand_in(draft: &File, old: &Metadata) -> io::Result<()> {
        if old.nlink() > 1 {
            return Err(io::ErrorKind::TooManyLinks.into());
        }
        fchown(draft, Some(old.uid()), Some(old.gid()))
    }
}

#[cfg(not(unix))]
mod other {
    use std::fs::{File, Metadata};
    use std::io;
    use std::path::Path;

    pub fn same_as<S>(_: &Path, _: S) -> Option<File> {
        None
    }

    pub fn stand_in(_: &File, _: &Metadata) -> io::Result<()> {
        Ok(())
    }
}
