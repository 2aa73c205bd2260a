//! A child process that cannot make its parent wait forever or run out of memory.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crate::Error;
use crate::workspace::Workspace;

/// The most bytes kept of a line of output, and of each end of the error text.
const MAX_LINE: usize = 200;
const MAX_ERROR_END: usize = 3000;

/// How soon an interruption, or the end of a process whose child holds its pipes, is noticed.
const POLL: Duration = Duration::from_millis(20);

pub(crate) struct Process<'a> {
    workspace: &'a Workspace,
    child: Child,
    input: Option<Sender<String>>,
    lines: Receiver<String>,
    errors: Receiver<String>,
}

pub(crate) enum Event {
    Line(String),
    /// It is gone. If it failed, this is its error text and how it ended.
    Ended(Option<String>),
    Timeout,
}

impl<'a> Process<'a> {
    /// Starts `command`. Only lines of output that start with `prefix` and go on are kept.
    pub(crate) fn start(
        workspace: &'a Workspace,
        mut command: Command,
        prefix: &'static str,
    ) -> io::Result<Process<'a>> {
        workspace.adopt(&mut command);
        // In a group of its own, Ctrl-C does not reach it, and so does not look like a crash.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((mut stdin, stdout), stderr) = pipes.expect("all three are piped");

        let (input, to_write) = mpsc::channel::<String>();
        let (read_lines, lines) = mpsc::sync_channel(64);
        let (read_errors, errors) = mpsc::channel();
        let process = Process { workspace, child, input: Some(input), lines, errors };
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

    pub(crate) fn next(&mut self, deadline: Instant) -> Result<Event, Error> {
        loop {
            if self.workspace.is_interrupted() {
                return Err(Error::Interrupted);
            } else if self.workspace.is_out_of_memory() {
                self.workspace.kill_all();
                return Ok(Event::Ended(Some(format!(
                    "stopped: it used over {} MiB of memory",
                    self.workspace.settings.max_memory >> 20
                ))));
            }
            let left = deadline.saturating_duration_since(Instant::now());
            let closed = match self.lines.recv_timeout(left.min(POLL)) {
                Ok(line) => return Ok(Event::Line(line)),
                Err(error) => error == RecvTimeoutError::Disconnected,
            };
            if let Some(status) = self.child.try_wait()? {
                if !closed {
                    // Its last lines may be on their way, or a child of its own may hold the pipe.
                    self.workspace.kill_all();
                    if let Ok(line) = self.lines.recv_timeout(10 * POLL) {
                        return Ok(Event::Line(line));
                    }
                }
                return Ok(Event::Ended((!status.success()).then(|| self.last_words(status))));
            } else if left.is_zero() {
                return Ok(Event::Timeout);
            } else if closed {
                thread::sleep(Duration::from_micros(200));
            }
        }
    }

    fn last_words(&self, status: ExitStatus) -> String {
        let text = self.errors.recv_timeout(10 * POLL).unwrap_or_default();
        match (text.trim_end(), status.code()) {
            ("", _) => format!("ended with {status}"),
            (text, Some(_)) => text.to_owned(),
            (text, None) => format!("{text}\nended with {status}"),
        }
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        // These fail only if there is nothing left to kill.
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.child),
            rustix::process::Signal::KILL,
        );
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn forward_lines(output: impl Read, prefix: &str, lines: &SyncSender<String>) -> io::Result<()> {
    let mut output = BufReader::with_capacity(1 << 16, output);
    let mut line: Vec<u8> = Vec::new();
    while output.by_ref().take(MAX_LINE as u64).read_until(b'\n', &mut line)? > 0 {
        if let Some(text) = line.strip_prefix(prefix.as_bytes()).map(<[u8]>::trim_ascii)
            && !text.is_empty()
            && lines.send(printable(text)).is_err()
        {
            break;
        }
        if !line.ends_with(b"\n") {
            output.skip_until(b'\n')?;
        }
        line.clear();
    }
    Ok(())
}

/// All of a short text, or the start and end of a long one.
fn both_ends(mut source: impl Read) -> String {
    let (mut start, mut end): (Vec<u8>, VecDeque<u8>) = Default::default();
    let _ = source.by_ref().take(MAX_ERROR_END as u64).read_to_end(&mut start);
    let (mut buffer, mut cut) = ([0; 1 << 14], false);
    while let Ok(read @ 1..) = source.read(&mut buffer) {
        end.extend(&buffer[..read]);
        cut |= end.drain(..end.len().saturating_sub(MAX_ERROR_END)).len() > 0;
    }
    start.extend(if cut { "\n…\n" } else { "" }.bytes().chain(end));
    printable(&start)
}

/// Text that cannot steer the terminal.
pub(crate) fn printable(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
    text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "\u{FFFD}")
}
