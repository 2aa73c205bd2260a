//! Reads what a process prints, in bounded memory.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::sync::mpsc::SyncSender;

/// The most bytes kept of a line of output, and of each end of the error text.
const MAX_LINE: usize = 200;
const MAX_ERROR_END: usize = 3000;

/// Sends on the lines that start with `prefix` and go on, without it.
pub(crate) fn forward_lines(
    output: impl Read,
    prefix: &str,
    lines: &SyncSender<String>,
) -> io::Result<()> {
    let mut output = BufReader::with_capacity(1 << 16, output);
    let mut line: Vec<u8> = Vec::new();
    while output.by_ref().take(MAX_LINE as u64).read_until(b'\n', &mut line)? > 0 {
        if let Some(text) = line.strip_prefix(prefix.as_bytes()).map(<[u8]>::trim_ascii)
            && !text.is_empty()
            && lines.send(String::from_utf8_lossy(text).into_owned()).is_err()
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
pub(crate) fn both_ends(mut source: impl Read) -> String {
    let (mut start, mut end): (Vec<u8>, VecDeque<u8>) = Default::default();
    let _ = source.by_ref().take(MAX_ERROR_END as u64).read_to_end(&mut start);
    let (mut buffer, mut cut) = ([0; 1 << 14], false);
    while let Ok(read @ 1..) = source.read(&mut buffer) {
        end.extend(&buffer[..read]);
        cut |= end.drain(..end.len().saturating_sub(MAX_ERROR_END)).len() > 0;
    }
    start.extend(if cut { "\n…\n" } else { "" }.bytes().chain(end));
    String::from_utf8_lossy(&start).replace("\r\n", "\n")
}
