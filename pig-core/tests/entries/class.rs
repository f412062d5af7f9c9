//! A folder of files to load entries from.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use pig_core::external::{Loader, Roster};
use pig_core::simulate::First;
use pig_core::study::{DuelResult, Lab};
use pig_core::{Contender, Result, Rules, exact};
use tempfile::TempDir;

use crate::assert_has;

pub const USUAL_ENTRY: &str = "StrategicPlayer";

pub struct Class {
    folder: TempDir,
    pub loader: Loader,
    notes: Arc<Mutex<String>>,
}

impl Class {
    pub fn new(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let notes = Arc::new(Mutex::new(String::new()));
        let shared = Arc::clone(&notes);
        let loader = Loader::new()
            .with_directory(folder.path())
            .with_notes(move |line| *shared.lock().unwrap() += &format!("{line}\n"));
        let class = Self {
            folder,
            loader,
            notes,
        };
        for (name, text) in files {
            class.write(name, text);
        }
        class
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    /// Everything in the folder, at any depth.
    pub fn contents(&self) -> Vec<PathBuf> {
        let mut paths = vec![self.path().to_owned()];
        let mut next = 0;
        while let Some(path) = paths.get(next) {
            paths.extend(
                fs::read_dir(path)
                    .into_iter()
                    .flatten()
                    .map(|item| item.unwrap().path()),
            );
            next += 1;
        }
        paths.sort();
        paths
    }

    /// Also on a system that cannot confine them.
    pub fn submissions(&self, folder: &str, entry: &str) -> Result<Roster> {
        self.loader.clone().unconfined().submissions(folder, entry)
    }

    pub fn notes(&self) -> String {
        self.notes.lock().unwrap().clone()
    }

    pub fn load(&self, name: &str, rules: &Rules) -> Result<Contender> {
        self.loader.contender(&name.parse()?, rules)
    }

    pub fn play(&self, [a, b]: [&str; 2], lab: &Lab) -> Result<DuelResult> {
        compare(
            lab,
            &self.load(a, lab.rules())?,
            &self.load(b, lab.rules())?,
        )
    }

    /// Asserts that `name` has exact results, and that they are those of `twin`.
    #[track_caller]
    pub fn assert_exactly(&self, name: &str, twin: &str, rules: &Rules) {
        let load = |name: &str| self.loader.load(&name.parse().unwrap(), rules).unwrap();
        let rate = |name| {
            exact::duel(&load(name), &load("watch:6,7,3"), rules)
                .unwrap()
                .win_rate()
        };
        let gap = (rate(name) - rate(twin)).abs();
        assert!(gap < 1e-12, "{name} is {gap} away from {twin}");
    }

    /// Asserts that `name` is live, and wins the very games that `twin` wins.
    #[track_caller]
    pub fn assert_live(&self, name: &str, twin: &str, rules: &Rules) {
        let lab = Lab::simulated(rules, 1_000, 3).unwrap();
        let (entry, opponent) = (
            self.load(name, rules).unwrap(),
            self.load("hold:9", rules).unwrap(),
        );
        assert!(entry.strategy().is_err(), "{name} has a table");
        let expected = self.play([twin, "hold:9"], &lab).unwrap();
        assert_eq!(
            compare(&lab, &entry, &opponent).unwrap(),
            expected,
            "{name}"
        );
    }

    /// Asserts that `name` fails, as it is loaded or in games, with each of `parts` in the message.
    #[track_caller]
    pub fn assert_fails(&self, name: &str, rules: &Rules, parts: &[&str]) {
        let played = self.play([name, "hold:9"], &Lab::simulated(rules, 1_000, 3).unwrap());
        assert_has(&played.expect_err(name).to_string(), parts);
    }
}

pub fn compare(lab: &Lab, a: &Contender, b: &Contender) -> Result<DuelResult> {
    let [a, b] = [a, b].map(|side| lab.enter("", side.clone()));
    lab.duel(&a?, &b?, First::Rotating)
}
