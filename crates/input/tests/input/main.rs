//! Each rule of the reader, and properties that hold for all inputs.

mod edited;
mod errors;
mod literals;
mod properties;
mod tables;

use dungeon_core::Grid;
use dungeon_input::{Error, Format, Reading};
use regex::regex;

fn parse(bytes: &[u8], format: Format) -> Result<Vec<Grid>, String> {
    Reading::read("input", bytes, 0, format).map(|reading| reading.grids).map_err(in_one_line)
}

/// An error without its colours and excerpt: `line 1, column 2: message (help)`.
fn in_one_line(error: Error) -> String {
    let text = error.to_string();
    let text = regex!("\x1B\\[[0-9;]*m").replace_all(&text, "");
    let title = text.lines().next().unwrap().strip_prefix("error: input:").unwrap();
    let title = regex!(r"^(\d+):(\d+)").replace(title, "line $1, column $2");
    let help = regex!(r"\n *= help: (.*)").captures(&text).map(|it| format!(" ({})", &it[1]));
    title.trim_start().to_owned() + &help.unwrap_or_default()
}

/// The grids, separated by spaces, or the error.
fn outcome(text: impl AsRef<[u8]>, format: Format) -> Result<String, String> {
    let grids = parse(text.as_ref(), format)?;
    Ok(grids.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
}

#[track_caller]
fn all_read_as(expected: &str, texts: &[&str]) {
    let wrong = texts.iter().map(|text| (text, outcome(text, Format::Auto)));
    let wrong: Vec<_> = wrong.filter(|(_, outcome)| outcome.as_deref() != Ok(expected)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn note(text: &str) -> String {
    Reading::read("input", text.as_bytes(), 0, Format::Auto).unwrap().note.unwrap_or_default()
}

/// Each text must be refused with a message that contains its partner.
#[track_caller]
fn all_refused(cases: &[(&str, &str)]) {
    let wrong = cases.iter().map(|(text, mention)| (text, mention, outcome(text, Format::Auto)));
    let wrong: Vec<_> = wrong
        .filter(|(_, mention, outcome)| {
            !outcome.as_ref().is_err_and(|error| error.contains(**mention))
        })
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

const GRID: &str = "[[-1,20,3],[4,-5,-60]]";
