//! From `FILE [ARG...]` to a source file and the places where its other sources may be.

use std::path::{self, Component, Path, PathBuf};

use crate::contest::host::Host;
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Language {
    Java,
    Python,
}

impl Language {
    pub(super) fn ending(self) -> &'static str {
        match self {
            Self::Java => "java",
            Self::Python => "py",
        }
    }

    /// The words of `code` that may name another source or a package. Java needs no import for a neighbour.
    pub(super) fn imports(self, code: &str) -> impl Iterator<Item = &str> {
        let words = |text| str::split(text, |c: char| !c.is_alphanumeric() && c != '_');
        let mut is_continued = false;
        let lines = code.split(['\n', ';']);
        let statements = lines.filter_map(move |line| {
            let statement = line.split('#').next()?.trim_end();
            let is_keyword = |word| matches!(word, "import" | "import_module" | "__import__");
            let is_import = is_continued || words(statement).any(is_keyword);
            is_continued =
                is_import && (statement.ends_with(['(', ',', '\\']) || statement.is_empty());
            (is_import || self == Self::Java).then_some(statement)
        });
        statements.flat_map(words)
    }
}

/// Which file an entry is, and which others belong to it.
#[derive(Clone, Debug)]
pub(super) struct Source {
    pub(super) language: Language,
    /// The path as it was written.
    pub(super) name: String,
    /// What names it from the current directory, for hints.
    pub(super) spec: String,
    pub(super) file: PathBuf,
    pub(super) arguments: Vec<String>,
    /// How many folders may have sources that it uses, from its own upwards as far as the
    /// loader's. A teacher's base class may be there.
    pub(super) folders: usize,
    /// How many of those are its entrant's alone, so that a game in them can be taken for its own.
    pub(super) own_folders: usize,
}

impl Source {
    pub(super) fn find(text: &str, host: &Host<'_>, language: Language) -> Result<Self> {
        let refusal = |name: &str, problem: String| Error::file(name, &problem);
        let directory = absolute(host.directory);
        let is_file = |name: &str| directory.join(name).is_file();
        // A path is taken as it stands if it can be, with its spaces, apostrophes or backslashes.
        let ends = text
            .match_indices(' ')
            .map(|(end, _)| end)
            .chain([text.len()]);
        let bare = ends.rev().find_map(|end| {
            let spellings = [text[..end].to_owned(), text[..end].replace('\\', "/")];
            Some((spellings.into_iter().find(|name| is_file(name))?, end))
        });
        let rest = &text[bare.as_ref().map_or(0, |(_, end)| *end)..];
        let mut words = shell_words::split(rest)
            .map_err(|_| {
                refusal(
                    text,
                    "there is no such file, or a quote is never closed".to_owned(),
                )
            })?
            .into_iter();
        let name = bare
            .map(|(name, _)| name)
            .or_else(|| words.next())
            .unwrap_or_default();

        let (prefix, ending) = (format!("{language:?}").to_lowercase(), language.ending());
        let file = absolute(&directory.join(&name));
        if !file.is_file() {
            let problem = format!(
                "there is no such file; name the source file, as in {prefix}:StrategicPlayer.{ending}"
            );
            return Err(refusal(
                if name.contains('.') && !text.contains('\\') {
                    &name
                } else {
                    text
                },
                problem,
            ));
        }
        if !file
            .extension()
            .is_some_and(|found| found.eq_ignore_ascii_case(ending))
        {
            return Err(refusal(
                &name,
                format!("{prefix}: needs a source file that ends in .{ending}"),
            ));
        }
        let above = file.ancestors().skip(2);
        let above = above
            .take_while(|folder| folder.starts_with(&directory))
            .count();
        let base = host.directory.strip_prefix(".").unwrap_or(host.directory);
        Ok(Self {
            spec: format!("{prefix}:{}", base.join(&name).display()),
            folders: 1 + above,
            own_folders: if host.is_contest { above } else { 1 },
            language,
            name,
            file,
            arguments: words.collect(),
        })
    }

    pub(super) fn folder(&self) -> &Path {
        self.file.parent().unwrap_or(&self.file)
    }

    /// How many folders reach up to the one that holds its Python package, given its `code`.
    pub(super) fn package_folders(&self, code: &str) -> usize {
        let relative = code.split("from ").skip(1);
        let depth = relative.map(|rest| rest.len() - rest.trim_start_matches('.').len());
        let depth = depth
            .max()
            .filter(|_| self.language == Language::Python)
            .unwrap_or(0);
        let above = self.folder().ancestors().skip(depth);
        1 + depth
            + above
                .take_while(|up| up.join("__init__.py").is_file())
                .count()
    }
}

/// With no `..` left in it, so that its ancestors are its folders. Windows' canonical form would not suit Java.
fn absolute(path: &Path) -> PathBuf {
    let path = Path::new(".").join(path);
    let whole = path::absolute(&path).unwrap_or(path);
    if whole.components().any(|part| part == Component::ParentDir) {
        whole.canonicalize().unwrap_or(whole)
    } else {
        whole
    }
}
