//! Compiles a driver around a solution, and asks it for answers.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use dungeon_core::Grid;

use super::source::SolutionFile;
use crate::contestant::{Contestant, Pace, sized};
use crate::error::Error;
use crate::pattern::regex;
use crate::process::{Process, Reply, Workspace};

/// How a driver's lines start.
const REPLY: &str = "@dungeon";

/// The processor time for compiling, and for starting beyond the time for a grid.
const COMPILING: Duration = Duration::from_secs(60);
const STARTING: Duration = Duration::from_secs(5);

/// The errors of a solution that uses a name which a failed part of its file would have set.
const LACKS_A_NAME: &str = r"\S+ (is not defined|before initialization|is not a function)";

/// A failed check of an index aborts or traps, and should tell its line like any other crash.
/// Each frame is then `#` and its place.
const ASAN_OPTIONS: &str =
    "handle_abort=1:handle_sigill=1:handle_sigtrap=1:detect_leaks=0:stack_trace_format=#%S";

pub(crate) struct Driver<'a> {
    workspace: &'a Workspace<'a>,
    source: SolutionFile,
    tool: &'static str,
    sanitized: bool,
    /// The processor time allowed for loading.
    loading: Duration,
    /// The errors that loading went past, as those of the file's own tests.
    pub(crate) skipped: Option<String>,
    /// A process that has loaded the solution, and is waiting for grids.
    process: Option<Process<'a>>,
}

/// Why a solution did not get as far as its first grid. Its toolchain may be at fault.
pub(super) struct Snag {
    /// What it did not do.
    verb: &'static str,
    text: String,
}

impl<'a> Driver<'a> {
    pub(super) fn new(
        workspace: &'a Workspace<'a>,
        source: SolutionFile,
        tool: &'static str,
        sanitized: bool,
    ) -> Driver<'a> {
        let loading = STARTING.saturating_add(workspace.settings.timeout);
        Driver { workspace, source, tool, sanitized, loading, skipped: None, process: None }
    }

    pub(crate) fn lacks_sanitizers(&self) -> bool {
        !self.sanitized && !self.source.language.sanitizers.is_empty()
    }

    /// Writes the files, compiles them and loads the solution.
    pub(super) fn prepare(&mut self) -> Result<Option<Snag>, Error> {
        let mut beside = self.source.write_to(self.workspace.folder.path())?;
        let Some(snag) = self.compile()? else { return self.load() };
        // A file beside it, such as an `Arrays.java`, may only share its name with what is meant.
        beside.retain(|it: &PathBuf| {
            snag.text.contains(&*it.file_stem().unwrap_or_default().to_string_lossy())
        });
        beside.iter().try_for_each(fs::remove_file)?;
        if beside.is_empty() || self.compile()?.is_some() { Ok(Some(snag)) } else { self.load() }
    }

    /// Why the toolchain cannot run this, which is a stub.
    pub(super) fn fault(mut self) -> Result<Option<String>, Error> {
        self.loading = STARTING / 2;
        Ok(self.prepare()?.map(|snag| self.source.in_users_terms(&snag.text)))
    }

    fn compile(&self) -> Result<Option<Snag>, Error> {
        let language = self.source.language;
        if language.compile.is_empty() {
            return Ok(None);
        }
        let more = if self.sanitized { language.sanitizers } else { "" };
        let line = format!("{} {more}", language.compile);
        let text = match self.start(&line, self.workspace.folder.path(), COMPILING)?.1 {
            Some(Reply::Answer(_)) | None => return Ok(None),
            Some(Reply::Crash(text)) => text,
            Some(Reply::Timeout) => format!("the compiler ran for over {COMPILING:?}"),
        };
        Ok(Some(Snag { verb: "compile", text }))
    }

    fn load(&mut self) -> Result<Option<Snag>, Error> {
        let text = match self.start(self.source.language.run, self.source.folder(), self.loading)? {
            (Some(mut process), Some(Reply::Answer(ready))) => {
                // What it has used so far is not to be charged to a grid.
                process.measure();
                self.skipped =
                    ready.strip_prefix("ready ").map(|it| self.source.in_users_terms(it));
                self.process = Some(process);
                return Ok(None);
            }
            (_, Some(Reply::Crash(text))) => text,
            (_, None) => "it ended early".to_owned(),
            _ => format!(
                "code outside its functions, such as a test, did not end within {:?}",
                self.loading
            ),
        };
        Ok(Some(Snag { verb: "load", text }))
    }

    /// Starts one of the language's commands in `folder`, and waits for its first reply.
    fn start(
        &self,
        line: &str,
        folder: &Path,
        limit: Duration,
    ) -> Result<(Option<Process<'a>>, Option<Reply>), Error> {
        let memory = self.workspace.settings.max_memory.to_string();
        let fill = |word: &str| match (word, word.strip_prefix("./")) {
            ("TOOL", _) => self.tool.into(),
            ("FOLDER", _) => self.source.folder().into(),
            (_, Some(own)) => self.workspace.folder.path().join(own).into(),
            (_, None) => word.replace("MEMORY", &memory).into(),
        };
        let words: Vec<OsString> = line.split_whitespace().map(fill).collect();
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(folder);
        command.env("DUNGEON_SOLUTION", &self.source.path).env("ASAN_OPTIONS", ASAN_OPTIONS);
        match Process::start(self.workspace, &mut command, REPLY) {
            Ok(mut process) => process.next(limit).map(|reply| (Some(process), reply)),
            Err(error) => {
                let crash = Reply::Crash(format!("cannot start {:?}: {error}", words[0]));
                Ok((None, Some(crash)))
            }
        }
    }

    /// The error for a snag that the toolchain is not to blame for.
    pub(super) fn refusal(&self, Snag { verb, text }: &Snag) -> Error {
        self.source.obstacle(text, self.tool).unwrap_or_else(|| {
            let text = self.source.in_users_terms(text);
            let twice = self.source.repeats().map(|it| format!("\n{it}")).unwrap_or_default();
            let advice = format!("mend this and try again:\n{text}{twice}");
            self.source.unusable(&format!("it does not {verb}"), &advice)
        })
    }

    fn crash(&self, error: &str) -> Result<Reply, Error> {
        let lack = regex(LACKS_A_NAME).find(error).map(|it| it.as_str());
        if let Some(skipped) = self.skipped.as_ref().filter(|it| !it.contains(lack.unwrap_or(""))) {
            let text = format!("{skipped}\nand then:\n{error}");
            return Err(self.refusal(&Snag { verb: "load", text }));
        }
        let crash = Reply::Crash(self.source.in_users_terms(error));
        self.source.obstacle(error, self.tool).map_or(Ok(crash), Err)
    }
}

impl Contestant for Driver<'_> {
    fn ask(&mut self, grids: &[Grid], cpu: &mut Duration) -> Result<Vec<Reply>, Error> {
        if !self.is_up()
            && let Some(snag) = self.load()?
        {
            return Err(self.refusal(&snag));
        }
        let mut process = self.process.take().expect("it was up, or has been loaded");
        process.send(grids.iter().map(sized).collect());
        if self.pace() != Pace::StaysUp {
            process.close_input();
        }
        let (mut replies, cpu_before): (Vec<Reply>, Duration) = (Vec::new(), process.cpu);
        let mut answering = true;
        while answering && replies.len() < grids.len() {
            let reply = process.next(self.workspace.settings.timeout)?;
            answering = matches!(reply, Some(Reply::Answer(_)));
            replies.push(match reply {
                Some(Reply::Crash(error)) => self.crash(&error)?,
                Some(reply) => reply,
                None => Reply::Crash(Reply::NO_ANSWER.into()),
            });
        }
        *cpu += process.cpu - cpu_before;
        self.process = (answering && self.pace() == Pace::StaysUp).then_some(process);
        Ok(replies)
    }

    fn pace(&self) -> Pace {
        if self.source.language.reads_all { Pace::RunPerBatch } else { Pace::StaysUp }
    }

    fn is_up(&self) -> bool {
        self.process.is_some()
    }

    fn stop(&mut self) {
        self.process = None;
    }
}
