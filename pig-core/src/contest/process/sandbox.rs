//! Confining a program: a clean environment everywhere, and Landlock on Linux.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

/// The variables that say where the system's programs and libraries are.
const KEPT: [&str; 3] = ["PATH", "LD_LIBRARY_PATH", "SYSTEMROOT"];

/// What a program may use besides the system's files. A folder includes all that is below it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sandbox {
    pub(crate) readable: Vec<PathBuf>,
    /// Only the names in these folders can be read.
    pub(crate) listable: Vec<PathBuf>,
    /// For POSIX semaphores, which are files in `/dev/shm`.
    pub(crate) has_shared_memory: bool,
    /// Whether it may miss a variable, which shows in no particular error.
    pub(crate) reads_environment: bool,
}

impl Sandbox {
    /// Leaves `command` none of the user's variables, and makes `folder` its home.
    pub(super) fn clean(command: &mut Command, folder: &Path) {
        let kept = KEPT.map(|name| Some((name, env::var_os(name)?)));
        command.env_clear().envs(kept.into_iter().flatten());
        command.envs(["HOME", "USERPROFILE"].map(|name| (name, folder)));
    }

    /// What to add to a failure with this message, if confinement could have caused it.
    pub(super) fn explanation(&self, message: &str) -> Option<&'static str> {
        const SIGNS: &str = "Permission denied|not permitted|AccessDenied|NotFound|NoSuchFile|\
            NoClassDef|ImportError|UnknownHost|name resolution|gaierror|) before it was";
        let is_suspect = SIGNS.split('|').any(|sign| message.contains(sign))
            || self.reads_environment
                && matches!(
                    message.split(' ').nth(1),
                    Some("crashed" | "crashed:" | "called")
                );
        is_suspect.then_some(
            "this may be because it is confined: it gets only its own files, no network, and none \
             of your environment variables",
        )
    }

    /// Whether this system can keep a program from the user's files and from TCP.
    #[cfg(not(target_os = "linux"))]
    pub(crate) fn is_enforced() -> bool {
        false
    }

    #[cfg(not(target_os = "linux"))]
    pub(super) fn run<T>(&self, _: &Path, spawn: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
        spawn()
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use landlock::{
        ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
        RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules as rules,
    };

    use super::{Path, Sandbox, env, io};

    /// Not all of `/usr` or `/opt`, where people keep work, nor of `/proc`, which shows other processes.
    const SYSTEM: &str = "/bin /lib /lib64 /etc /usr/bin /usr/lib /usr/lib64 /usr/libexec /usr/share \
        /usr/local/bin /usr/local/lib /usr/local/lib64 /usr/local/share /nix/store /gnu/store \
        /home/linuxbrew/.linuxbrew /dev/random /dev/urandom /dev/zero /proc/cpuinfo /proc/meminfo \
        /proc/stat /sys/devices/system/cpu /sys/kernel/mm";

    /// An older kernel enforces the part that it knows.
    const NEWEST: ABI = ABI::V10;

    impl Sandbox {
        /// Whether this system can keep a program from the user's files and from TCP.
        pub(crate) fn is_enforced() -> bool {
            let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
            let ruleset = ruleset.handle_access(AccessNet::ConnectTcp);
            ruleset.and_then(Ruleset::create).is_ok()
        }

        /// Landlock restricts a thread and all that it starts, so `spawn` gets a thread of its own.
        pub(crate) fn run<T: Send>(
            &self,
            folder: &Path,
            spawn: impl FnOnce() -> io::Result<T> + Send,
        ) -> io::Result<T> {
            std::thread::scope(|scope| {
                let thread = std::thread::Builder::new().spawn_scoped(scope, || {
                    self.restrict(folder).map_err(io::Error::other)?;
                    spawn()
                })?;
                thread.join().expect("starting a program does not panic")
            })
        }

        fn restrict(&self, folder: &Path) -> Result<(), RulesetError> {
            use AccessFs::{MakeBlock, MakeChar, MakeReg, ReadDir, ReadFile, RemoveFile};
            let (all, read) = (AccessFs::from_all(NEWEST), AccessFs::from_read(NEWEST));
            let contents = ReadFile | AccessFs::WriteFile | AccessFs::Truncate;
            let libraries = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
            let libraries = env::split_paths(&libraries).filter(|path| path.is_absolute());
            let memory = self.has_shared_memory.then_some("/dev/shm");
            Ruleset::default()
                .handle_access(all)?
                .handle_access(AccessNet::from_all(NEWEST))?
                .scope(Scope::from_all(NEWEST))?
                .create()?
                .add_rules(rules(SYSTEM.split(' '), read))?
                .add_rules(rules(libraries.chain(self.readable.clone()), read))?
                .add_rules(rules(&self.listable, ReadDir))?
                .add_rules(rules(["/dev/null"], contents))?
                .add_rules(rules(memory, contents | MakeReg | RemoveFile))?
                .add_rules(rules([folder], all & !(MakeBlock | MakeChar)))?
                .restrict_self()
                .map(drop)
        }
    }
}
