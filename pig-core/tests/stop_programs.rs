//! `stop_programs` acts on the whole process, so its test has a process to itself.

#![cfg(unix)]

use std::time::Duration;
use std::{fs, thread};

use pig_core::Rules;
use pig_core::external::{Loader, stop_programs};

#[test]
fn it_ends_a_running_program_and_lets_no_more_start() {
    let folder = tempfile::tempdir().unwrap();
    let started = folder.path().join("started");
    let loader = Loader::new().with_directory(folder.path());
    let spec = "exec:sh -c 'touch started; sleep 600'".parse().unwrap();
    let refusal = || {
        loader
            .load(&spec, &Rules::default())
            .err()
            .unwrap()
            .to_string()
    };

    thread::scope(|scope| {
        let loading = scope.spawn(refusal);
        while !started.exists() && !loading.is_finished() {
            thread::sleep(Duration::from_millis(5));
        }
        stop_programs();
        assert!(loading.join().unwrap().contains("signal: 9"));
    });
    fs::remove_file(&started).unwrap();
    assert!(refusal().contains("stopped"));
    assert!(!started.exists());
}
