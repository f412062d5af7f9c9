//! Which files are an entry's: what it may read where it lies, and the data that it gets a copy of.

use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::source::{Language, Source};
use crate::contest::folder::{children, ending, stem};
use crate::contest::host::Host;
use crate::contest::process::Sandbox;
use crate::contest::submissions::has_player;

/// What is copied at most, nearest first. The entry may lie in a folder that holds much else.
const MAX_ITEMS: usize = 300;
const MAX_BYTES: u64 = 64 << 20;

const NOT_DATA: &str = "class jar java py pyc zip pdf docx png jpg";

pub(super) struct Files<'a> {
    source: &'a Source,
    host: &'a Host<'a>,
    /// Its subfolder of a contest, in which everything is its own.
    submission: Option<&'a Path>,
    /// The real folders of its roster's entries.
    entrants: Vec<PathBuf>,
    /// The text of the sources that it uses.
    code: String,
    pub(super) sandbox: Sandbox,
    /// Each data file or folder, and its place in the working folder.
    pub(super) data: Vec<(PathBuf, PathBuf)>,
}

impl<'a> Files<'a> {
    pub(super) fn of(source: &'a Source, host: &'a Host<'a>) -> Self {
        let has_submission = host.is_contest && source.own_folders > 0;
        let folders = host.entries.iter().filter_map(|file| file.parent());
        let mut files = Self {
            source,
            host,
            submission: (source.file.ancestors().nth(source.own_folders))
                .filter(|_| has_submission),
            entrants: folders.map(real).collect(),
            code: String::new(),
            sandbox: Sandbox::default(),
            data: Vec::new(),
        };
        files.add_sources();
        files.add_data();
        let (code, sandbox) = (&files.code, &mut files.sandbox);
        let mentions = |words: &str| words.split(' ').any(|word| code.contains(word));
        sandbox.reads_environment = mentions("getenv os.environ expandvars environ[ environ.");
        sandbox.has_shared_memory = mentions("multiprocessing concurrent.futures joblib");
        sandbox.readable.extend(files.submission.map(Into::into));
        files
    }

    /// Whether the entry may have this file or folder, wherever a link leads.
    pub(super) fn allows(&self, path: &Path) -> bool {
        let (target, beside) = (real(path), real(self.source.folder()));
        let mut apart = target.ancestors().take_while(|up| !beside.starts_with(up));
        let is_classmates = apart.any(|up| self.entrants.iter().any(|one| one.starts_with(up)));
        let own = self.submission.filter(|own| path.starts_with(own));
        let has_left = |folder| !target.starts_with(real(folder));
        let escapes = own.is_some_and(|own| has_left(own) && has_left(self.host.directory));
        !self.host.is_confined || !is_classmates && !escapes && ending(&target) == ending(path)
    }

    /// The entry, the sources and packages that it names, those that they name, and any libraries.
    fn add_sources(&mut self) {
        let (source, language) = (self.source, self.source.language);
        let mut names = HashSet::from(["__init__", "lib"].map(String::from));
        let mut used = Vec::new();
        let mut found = Vec::from_iter(self.allows(&source.file).then(|| source.file.clone()));
        while !found.is_empty() {
            for code in found.iter().flat_map(fs::read) {
                let code = String::from_utf8_lossy(&code).replace('\0', "");
                names.extend(language.imports(&code).map(String::from));
                self.code += &code;
            }
            if used.is_empty() {
                let count = source.folders.max(source.package_folders(&self.code));
                let folders = source.folder().ancestors().take(count);
                used.extend(folders.map(Path::to_owned));
            }
            used.append(&mut found);
            let near = used.iter().flat_map(|path| children(path));
            let named = near.map(|(_, path)| path).filter(|path| {
                (path.is_dir() || ending(path) == language.ending()) && names.contains(&stem(path))
            });
            found.extend(named.filter(|path| !used.contains(path) && self.allows(path)));
            // A link may lead round in a circle.
            found.retain(|path| path.is_file() || !path.is_symlink());
        }
        let near = used.iter().flat_map(|path| children(path));
        let libraries = near.map(|(_, path)| path).filter(|path| {
            language == Language::Java
                && matches!(&*ending(path), "jar" | "class")
                && self.allows(path)
        });
        used.extend(Vec::from_iter(libraries));
        used.retain(|path| path.is_file());
        self.sandbox.readable = used;
    }

    /// What lies beside the entry, and beside any `src` above it, where an IDE would run it.
    fn add_data(&mut self) {
        let (source, host) = (self.source, self.host);
        let is_own = |folder: &Path| self.submission.is_some_and(|own| folder.starts_with(own));
        let is_shared = |folder: &Path| !is_own(folder) && (host.is_contest || is_personal(folder));
        let mut above = source.file.ancestors().take(8);
        let src = above.find(|up| up.ends_with("src"));
        let project = src.and_then(Path::parent).filter(|up| !is_shared(up));
        let homes = [source.folder()].into_iter().chain(project);
        let mut queue = VecDeque::from_iter(homes.map(|home| (home.to_owned(), PathBuf::new())));

        let named = named_files(&self.code, &source.arguments);
        let mut bytes = MAX_BYTES;
        while let Some((folder, place)) = queue.pop_front() {
            // Where not everything is the entry's, it is given one item at a time.
            let is_selective = host.is_confined && place == Path::new("") && !is_own(&folder);
            let is_shared = is_selective && is_shared(&folder);
            if is_selective && !is_shared {
                self.sandbox.listable.push(folder.clone());
            }
            for (name, path) in children(&folder) {
                let is_named = named.contains(name.as_str());
                let is_entry = || host.entries.iter().any(|entry| real(entry) == real(&path));
                let is_given = match (path.is_dir(), is_shared) {
                    _ if !is_selective => true,
                    (true, true) => false,
                    (true, false) => is_named && self.allows(&path) && !has_player(&path),
                    (false, true) => is_named && !is_entry(),
                    (false, false) => true,
                };
                if !is_given || host.is_confined && path.is_symlink() {
                    continue;
                } else if is_selective {
                    self.sandbox.readable.push(path.clone());
                }
                let size = path.metadata().map_or(u64::MAX, |found| found.len());
                let is_data = !NOT_DATA.split(' ').any(|other| ending(&path) == other);
                if is_data && size <= bytes && self.data.len() < MAX_ITEMS {
                    bytes -= size;
                    queue.extend(path.is_dir().then(|| (path.clone(), place.join(&name))));
                    self.data.push((path, place.join(name)));
                }
            }
        }
    }
}

/// The file or folder that each string in `code`, and each argument, would begin with as a relative path.
fn named_files<'a>(code: &'a str, arguments: &'a [String]) -> HashSet<&'a str> {
    let strings = code.split(['"', '\'']);
    let paths = strings.chain(arguments.iter().map(String::as_str));
    let is_name = |part: &&str| !matches!(*part, "" | ".");
    let first = |path: &'a str| path.split(['/', '\\']).find(is_name);
    paths.filter_map(first).collect()
}

/// Whether a folder holds the user's other files, so that lying in it makes none an entry's.
pub(super) fn is_personal(folder: &Path) -> bool {
    let (home, folder) = (env::home_dir().unwrap_or_default(), real(folder));
    let usual = ["", "Desktop", "Documents", "Downloads"].map(|name| home.join(name));
    let mut personal = usual.into_iter().chain([env::temp_dir()]);
    personal.any(|path| real(&path).starts_with(&folder))
}

pub(super) fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}
