//! The report's folder, where it may replace an earlier report and nothing else.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::output::file::OutputFile;

/// No file of a report comes near this size.
const LARGEST: u64 = 16 << 20;

/// A file of the report. Its `opening` and `phrase` tell an earlier report's from anyone else's,
/// so they must be in that file as every release writes it.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub name: &'static str,
    pub opening: &'static str,
    pub phrase: &'static str,
}

impl Part {
    pub const fn chart(name: &'static str, title: &'static str) -> Self {
        let (opening, phrase) = ("<svg width=", title);
        Self {
            name,
            opening,
            phrase,
        }
    }

    /// Its place in `folder`, if that is free or holds an earlier report's.
    pub fn claim(self, folder: &Path) -> Result<OutputFile> {
        let path = folder.join(self.name);
        if let Ok(found) = fs::metadata(&path) {
            let cannot_read = || format!("cannot read {} (choose another --out)", path.display());
            ensure!(
                found.is_file() && self.wrote(&path).with_context(cannot_read)?,
                "{} is not from an earlier report, so it is not replaced; move it, or choose \
                 another --out",
                path.display()
            );
        }
        OutputFile::check(path)
    }

    fn wrote(self, path: &Path) -> Result<bool> {
        let mut bytes = Vec::new();
        File::open(path)?.take(LARGEST).read_to_end(&mut bytes)?;
        let text = String::from_utf8_lossy(&bytes);
        Ok(text.starts_with(self.opening) && text.contains(self.phrase))
    }
}
