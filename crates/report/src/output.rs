//! Writes data, figures, marked tables and web pages, each file whole or not at all.

use std::fs;

use anyhow::{Context, Result, ensure};
use dungeon_measure::files::{self, root};
use serde::Serialize;

use crate::site::PAGES;

/// The documents in which text between `<!-- bench:NAME -->` and `<!-- /bench -->` is generated.
/// A name may stand in several places.
pub const DOCUMENTS: [&str; 4] =
    ["README.md", "reports/performance.md", "reports/proofs.md", "reports/why-forward-dp-fails.md"];

const START: &str = "<!-- bench:";
const END: &str = "<!-- /bench -->";

/// All that follows from one set of data.
#[derive(Default)]
pub struct Output {
    files: Vec<(String, String)>,
    marked: Vec<(&'static str, String)>,
}

impl Output {
    pub(crate) fn data<T: Serialize>(&mut self, name: &str, records: &[T]) {
        self.files.push((format!("reports/data/{name}.csv"), files::csv(records)));
    }

    pub(crate) fn figure(&mut self, name: &str, svg: String) {
        self.files.push((format!("reports/figures/{name}.svg"), svg));
    }

    pub(crate) fn page(&mut self, name: &str, html: String) {
        self.files.push((format!("reports/{name}.html"), html));
    }

    /// Text that stands in paragraphs of its own.
    pub(crate) fn block(&mut self, name: &'static str, text: impl AsRef<str>) {
        self.inline(name, format!("\n\n{}\n\n", text.as_ref().trim_end()));
    }

    /// Text inside a sentence. Its mark must not start a line, or Markdown would take the line for HTML.
    pub(crate) fn inline(&mut self, name: &'static str, text: String) {
        self.marked.push((name, text));
    }

    /// The text for a mark.
    pub fn marked(&self, name: &str) -> Option<&str> {
        self.marked.iter().find(|(own, _)| *own == name).map(|(_, text)| text.trim())
    }

    /// Every file that this output has a part in, with the text that it should have. A report's
    /// web page comes with its Markdown.
    pub fn files(&self) -> Result<Vec<(String, String)>> {
        let mut files = self.files.clone();
        let mut unused: Vec<&str> = self.marked.iter().map(|(name, _)| *name).collect();
        for document in DOCUMENTS {
            let old = fs::read_to_string(root().join(document))
                .with_context(|| format!("cannot read {document}"))?;
            let mut parts = old.split(START);
            let (mut text, mut any) = (parts.next().unwrap_or_default().to_owned(), false);
            for part in parts {
                let name = part.split_once(" -->").map_or(part, |(name, _)| name);
                let Some((_, new)) = self.marked.iter().find(|(own, _)| *own == name) else {
                    text.extend([START, part]);
                    continue;
                };
                let end =
                    part.find(END).with_context(|| format!("{name} has no end in {document}"))?;
                ensure!(
                    new.starts_with('\n') || !text.trim_end_matches(' ').ends_with('\n'),
                    "{name} starts a line in {document}, which breaks its paragraph; put a word before it"
                );
                text.extend([START, name, " -->", new, &part[end..]]);
                unused.retain(|unused| *unused != name);
                any = true;
            }
            if any {
                let page =
                    PAGES.iter().find(|page| document == format!("reports/{}", page.markdown));
                files.extend(
                    page.map(|page| (format!("reports/{}", page.html), page.render(&text))),
                );
                files.push((document.to_owned(), text));
            }
        }
        ensure!(unused.is_empty(), "no document has the marks {unused:?}");
        Ok(files)
    }

    /// Writes the files, once all their text is known, and says how many.
    pub fn publish(&self) -> Result<()> {
        let files = self.files()?;
        for (path, text) in &files {
            files::write(&root().join(path), text.as_bytes())?;
        }
        println!("wrote {} files of the reports", files.len());
        Ok(())
    }
}
