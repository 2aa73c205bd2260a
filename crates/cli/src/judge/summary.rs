//! One line for each of several files.

use dungeon_core::Solver;
use dungeon_judge::{Error, Finding, Report};

use crate::{BAD, BOLD, GOOD};

pub(super) struct Row {
    file: String,
    verdict: &'static str,
    /// The mistake's name, what was seen, or why it could not be run.
    finding: String,
}

impl Row {
    pub(super) fn new(file: String, outcome: &Result<Report, Error>) -> Row {
        let finding = match outcome {
            Err(Error::Unusable { reason, .. }) => reason.clone(),
            Err(other) => other.to_string(),
            Ok(Report { finding: Some(Finding { mistake, hint, .. }), .. }) => {
                let more = hint.goes_forward.as_ref().map_or("", |_| "; acts like a forward rule");
                format!("{}{more}", mistake.map_or(hint.seen.as_str(), |it| it.name()))
            }
            Ok(Report { lacked_sanitizers: true, .. }) => "Without sanitizers".to_owned(),
            Ok(_) => String::new(),
        };
        Row { file, verdict: outcome.as_ref().map_or("unusable", Report::verdict), finding }
    }
}

pub(super) fn table(rows: &[Row]) -> String {
    let width = rows.iter().map(|row| row.file.chars().count()).max().unwrap_or(0);
    let mut lines = vec![format!("{BOLD}{:width$}  verdict   finding{BOLD:#}", "file")];
    for Row { file, verdict, finding } in rows {
        let style = if *verdict == "passed" { GOOD } else { BAD };
        let gap = if finding.is_empty() { 0 } else { 10 };
        lines.push(format!("{file:width$}  {style}{verdict:gap$}{style:#}{finding}"));
    }
    let passed = rows.iter().filter(|row| row.verdict == "passed").count();
    format!("{}\n\n{passed} of {} passed", lines.join("\n"), rows.len())
}
