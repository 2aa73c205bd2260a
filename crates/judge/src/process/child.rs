//! One running process: its input, its lines of output, and what it has used.

use std::io::{self, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use super::group::Group;
use super::output::{both_ends, forward_lines};
use super::reply::Reply;
use super::workspace::Workspace;
use crate::error::Error;
use crate::settings::Settings;

/// How soon an interruption, or the end of a process whose child holds its pipes, is noticed.
const POLL: Duration = Duration::from_millis(20);

/// Measuring looks at every process of the machine, so it is done only this often.
const MEASURE_EVERY: Duration = Duration::from_millis(50);

/// What the clock allows for any delay, however short the limit.
const GRACE: Duration = Duration::from_secs(2);

pub(crate) struct Process<'a> {
    settings: &'a Settings,
    child: Child,
    /// `None` once it has been killed.
    group: Option<Group>,
    input: Option<Sender<String>>,
    lines: Receiver<String>,
    errors: Receiver<String>,
    system: System,
    measured: Instant,
    /// The processor time of the whole group, as last measured.
    pub(crate) cpu: Duration,
}

impl<'a> Process<'a> {
    /// Starts `command`. Only lines of output that start with `prefix` and go on are kept.
    pub(crate) fn start(
        workspace: &Workspace<'a>,
        command: &mut Command,
        prefix: &'static str,
    ) -> io::Result<Process<'a>> {
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, workspace.folder.path())));
        Group::prepare(command);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((mut stdin, stdout), stderr) = pipes.expect("all three are piped");

        let (input, to_write) = mpsc::channel::<String>();
        let (read_lines, lines) = mpsc::sync_channel(64);
        let (read_errors, errors) = mpsc::channel();
        let mut process = Process {
            settings: workspace.settings,
            child,
            group: None,
            input: Some(input),
            lines,
            errors,
            system: System::new(),
            measured: Instant::now(),
            cpu: Duration::ZERO,
        };
        process.group = Some(Group::of(&process.child)?);
        thread::Builder::new()
            .spawn(move || to_write.iter().try_for_each(|text| stdin.write_all(text.as_bytes())))?;
        thread::Builder::new().spawn(move || forward_lines(stdout, prefix, &read_lines))?;
        thread::Builder::new().spawn(move || read_errors.send(both_ends(stderr)))?;
        Ok(process)
    }

    /// Queues input. A process that has stopped reading will show that by ending or timing out.
    pub(crate) fn send(&self, text: String) {
        if let Some(input) = &self.input {
            let _ = input.send(text);
        }
    }

    pub(crate) fn close_input(&mut self) {
        self.input = None;
    }

    /// Waits for what it does next, until it has used `limit` of processor time. A line is an
    /// answer, and `None` means that it ended well.
    pub(crate) fn next(&mut self, limit: Duration) -> Result<Option<Reply>, Error> {
        let (mut polled, mut waited) = (Instant::now(), Duration::ZERO);
        // The count starts at the first measurement, so earlier work is never charged to this.
        let (mut cpu_before, mut used): (Option<Duration>, Duration) = (None, Duration::ZERO);
        loop {
            // A long gap means that the judge was suspended, and that time does not count.
            waited += polled.elapsed().min(GRACE / 2);
            polled = Instant::now();
            if self.settings.interrupted.load(Ordering::Relaxed) {
                return Err(Error::Interrupted);
            } else if self.measured.elapsed() >= MEASURE_EVERY {
                let most = self.settings.max_memory;
                if self.measure() > most {
                    let limit = format!("its limit: over {} MiB of memory", most >> 20);
                    return Ok(Some(Reply::Crash(format!("the judge stopped it at {limit}"))));
                }
                used = self.cpu - *cpu_before.get_or_insert(self.cpu);
            }
            let closed = match self.lines.recv_timeout(POLL) {
                Ok(line) => return Ok(Some(Reply::Answer(line))),
                Err(error) => error == RecvTimeoutError::Disconnected,
            };
            if let Some(status) = self.child.try_wait()? {
                // Its last lines may be on their way, or a child of its own may hold the pipes.
                self.group = None;
                return Ok(match self.lines.recv_timeout(GRACE) {
                    Ok(line) => Some(Reply::Answer(line)),
                    Err(_) => (!status.success()).then(|| self.last_words(status)),
                });
            } else if used > limit || waited > by_the_clock(limit, used) {
                return Ok(Some(Reply::Timeout));
            } else if closed {
                thread::sleep(Duration::from_micros(200));
            }
        }
    }

    /// Brings `cpu` up to date, and returns the bytes that the group holds.
    pub(crate) fn measure(&mut self) -> u64 {
        let Some(is_member) = self.group.as_ref().map(Group::members) else { return 0 };
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let (mut millis, mut bytes): (u64, u64) = (0, 0);
        for (id, member) in self.system.processes().iter().filter(|(id, _)| is_member(id.as_u32()))
        {
            millis += member.accumulated_cpu_time() + finished_children(id.as_u32()).unwrap_or(0);
            bytes += member.memory();
        }
        // A process that ends may take its time out of the sum.
        self.cpu = self.cpu.max(Duration::from_millis(millis));
        self.measured = Instant::now();
        bytes
    }

    fn last_words(&self, status: ExitStatus) -> Reply {
        let text = self.errors.recv_timeout(GRACE).unwrap_or_default();
        Reply::Crash(match (text.trim_end(), status.code()) {
            ("", _) => format!("ended with {status}"),
            (text, Some(_)) => text.to_owned(),
            (text, None) => format!("{text}\nended with {status}"),
        })
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        self.group = None;
        // These fail only if there is nothing left to kill.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The milliseconds that the ended children of a process used, which only Linux tells.
fn finished_children(id: u32) -> Option<u64> {
    let stat = std::fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
    // These are `cutime` and `cstime`, in hundredths of a second.
    let fields = stat.rsplit_once(") ")?.1.split(' ').skip(13).take(2);
    fields.map(|ticks| Some(10 * ticks.parse::<u64>().ok()?)).sum()
}

/// How long a process may take that has `used` this much processor time. One that sleeps gets five
/// times the limit. One that works, on a busy machine, goes on while it has a fiftieth of a core.
fn by_the_clock(limit: Duration, used: Duration) -> Duration {
    limit.saturating_mul(5).saturating_add(GRACE + 50 * used)
}
