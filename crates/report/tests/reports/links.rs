use std::path::Path;

use dungeon_core::Solver;
use dungeon_report::{DOCUMENTS, root, site};
use pulldown_cmark::{BrokenLink, Event, Options, Parser, Tag};
use regex_lite::Regex;

use crate::{REPORT, document};

/// The HTML from the heading that has this anchor up to the next heading.
fn section(markdown: &str, anchor: &str) -> Option<String> {
    let (html, start) = (site::body(markdown), format!(" id=\"{anchor}\""));
    Regex::new(r"<h\d").unwrap().split(&html).find(|own| own.starts_with(&start)).map(str::to_owned)
}

#[test]
fn every_link_leads_somewhere() {
    for page in DOCUMENTS.into_iter().chain(["crates/cli/README.md"]) {
        let text = document(page);
        let undefined = |link: BrokenLink<'_>| panic!("[{}] in {page}", link.reference);
        for event in
            Parser::new_with_broken_link_callback(&text, Options::ENABLE_TABLES, Some(undefined))
        {
            let Event::Start(Tag::Link { dest_url: link, .. } | Tag::Image { dest_url: link, .. }) =
                event
            else {
                continue;
            };
            if link.starts_with("https://") {
                continue;
            }
            let (file, anchor) = link.split_once('#').unwrap_or((&link, ""));
            let target =
                if file.is_empty() { page.into() } else { Path::new(page).with_file_name(file) };
            assert!(root().join(&target).exists(), "{link} in {page}");
            // `scripts/check-walkthrough` follows the links to that page.
            let is_heading = !anchor.is_empty() && !file.ends_with(".html");
            assert!(
                !is_heading || section(&document(target.to_str().unwrap()), anchor).is_some(),
                "{link} in {page}"
            );
        }
    }
}

#[test]
fn the_section_that_the_command_prints_for_a_mistake_names_it() {
    let report = document(REPORT);
    for mistake in dungeon_mistakes::all() {
        let (name, anchor) = (mistake.name(), mistake.section());
        assert!(
            section(&report, anchor).is_some_and(|text| text.contains(&format!("<code>{name}<"))),
            "the catalogue sends readers to {REPORT}#{anchor}, but no such section names `{name}`. \
             `scripts/redraw` lists a mistake that gives wrong answers among the forward rules or \
             the backward slips. Run it, and give the mistake that section; or else write a \
             sentence on it in the section that you chose."
        );
    }
}
