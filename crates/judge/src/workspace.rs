//! A temporary folder, and every process that was started for it.
//!
//! Processes are known by an environment variable, which they pass on to their children. That
//! finds a child even after it has left its process group and lost its parent.

use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};
use std::{io, thread};

use sysinfo::{ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System, UpdateKind};
use tempfile::TempDir;

use crate::Settings;

const TAG: &str = "DUNGEON_JUDGE_FOLDER";

const MEMORY_CHECK_INTERVAL: Duration = Duration::from_millis(100);

pub(crate) struct Workspace {
    folder: TempDir,
    pub(crate) settings: Settings,
    system: RefCell<System>,
    memory_checked: Cell<Instant>,
}

impl Workspace {
    pub(crate) fn new(settings: &Settings) -> io::Result<Workspace> {
        Ok(Workspace {
            folder: tempfile::Builder::new().prefix("dungeon-judge-").tempdir()?,
            settings: settings.clone(),
            system: RefCell::default(),
            memory_checked: Cell::new(Instant::now()),
        })
    }

    pub(crate) fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Tags a command, and sends its temporary files here.
    pub(crate) fn adopt(&self, command: &mut Command) {
        command.envs([TAG, "TMPDIR", "TMP", "TEMP"].map(|name| (name, self.path())));
    }

    pub(crate) fn is_interrupted(&self) -> bool {
        self.settings.interrupted.load(Ordering::Relaxed)
    }

    /// Whether the processes are over their limit. It looks only now and then, so is cheap to ask.
    pub(crate) fn is_out_of_memory(&self) -> bool {
        if self.memory_checked.get().elapsed() < MEMORY_CHECK_INTERVAL {
            return false;
        }
        let mut bytes: u64 = 0;
        self.each_process(|process| bytes += process.memory());
        self.memory_checked.set(Instant::now());
        bytes > self.settings.max_memory
    }

    /// Kills every process, and those that they start meanwhile.
    pub(crate) fn kill_all(&self) {
        for _ in 0..100 {
            let mut any = false;
            self.each_process(|process| any |= process.kill());
            if !any {
                return;
            }
            thread::sleep(Duration::from_millis(5));
        }
    }

    fn each_process(&self, visit: impl FnMut(&sysinfo::Process)) {
        let mut tag = OsString::from(format!("{TAG}="));
        tag.push(self.path());
        // A process that was seen between fork and exec had another environment then.
        let wanted = ProcessRefreshKind::nothing()
            .without_tasks()
            .with_memory()
            .with_environ(UpdateKind::Always);
        let mut system = self.system.borrow_mut();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let alive =
            system.processes().values().filter(|process| process.status() != ProcessStatus::Zombie);
        alive.filter(|process| process.environ().contains(&tag)).for_each(visit);
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        self.kill_all();
    }
}
