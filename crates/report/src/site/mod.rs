//! The reports as web pages. The Markdown is their one source, and they need no other file than
//! those in `reports`.
//!
//! Two classes in the Markdown, which GitHub ignores, have a meaning here: `markdown-only` is hidden,
//! and a fold of the class `answer` is printed on a last page.

use pulldown_cmark::{CowStr, Event, Options, Parser, Tag, TagEnd, html};

const FRAME: &str = include_str!("page.html");
const STYLE: &str = include_str!("page.css");
const BEFORE_PICTURE: &str = r#"<span class="picture"><label><span class="frame">"#;
const AFTER_PICTURE: &str =
    r#"</span><span class="size"><input type="checkbox"> Full size</span></label>"#;
const LIVE_FIGURE: &str = concat!(
    include_str!("live.html"),
    "<style>\n",
    include_str!("live.css"),
    "</style>\n<script type=\"module\">\n",
    include_str!("live.js"),
    "</script>\n",
);

/// A report in the folder `reports`.
pub struct Page {
    /// The name of its Markdown file.
    pub markdown: &'static str,
    /// The name of its web page.
    pub html: &'static str,
    in_menu: &'static str,
    /// What follows its text.
    extra: &'static str,
}

/// The reports, in the order of the menu.
pub const PAGES: [Page; 3] = [
    Page {
        markdown: "why-forward-dp-fails.md",
        html: "index.html",
        in_menu: "Lesson",
        extra: LIVE_FIGURE,
    },
    Page { markdown: "proofs.md", html: "proofs.html", in_menu: "Proofs", extra: "" },
    Page {
        markdown: "performance.md",
        html: "performance.html",
        in_menu: "Performance",
        extra: "",
    },
];

impl Page {
    /// The web page for this text of its Markdown file.
    pub(crate) fn render(&self, markdown: &str) -> String {
        let body = body(markdown);
        let title = markdown.lines().find_map(|line| line.strip_prefix("# ")).unwrap_or_default();
        FRAME
            .replace("<!-- TITLE -->", &to_html([Event::Text(title.into())]))
            .replace("/* STYLE */", STYLE)
            .replace("<!-- MENU -->", &self.menu())
            .replace("<!-- EXTRA -->", self.extra)
            .replace("<!-- BODY -->", &[body.as_str(), &answers(&body)].concat())
    }

    fn menu(&self) -> String {
        let item = |page: &Page| {
            let current = if page.html == self.html { " aria-current=\"page\"" } else { "" };
            format!("<a href=\"{}\"{current}>{}</a>", page.html, page.in_menu)
        };
        PAGES.each_ref().map(item).join("\n")
    }
}

/// The Markdown as HTML, in which each heading's `id` is its anchor on GitHub.
pub fn body(markdown: &str) -> String {
    let mut events: Vec<Event<'_>> = Parser::new_ext(markdown, Options::ENABLE_TABLES).collect();
    for index in 0..events.len() {
        let (event, rest) = events[index..].split_first_mut().expect("the index is in range");
        match event {
            Event::Start(Tag::Link { dest_url, .. }) => *dest_url = to_web_page(dest_url),
            Event::Start(Tag::Heading { id, .. }) => *id = Some(anchor(&heading(rest)).into()),
            _ => {}
        }
    }
    to_html(with_pictures(events))
}

fn to_html<'a>(events: impl IntoIterator<Item = Event<'a>>) -> String {
    let mut text = String::new();
    html::push_html(&mut text, events.into_iter());
    text
}

/// Lets a tap on a picture show it at full size. Its link, if it has one, moves under it.
fn with_pictures(events: Vec<Event<'_>>) -> Vec<Event<'_>> {
    let (mut events, mut made, mut link) = (events.into_iter(), Vec::new(), None);
    while let Some(event) = events.next() {
        match event {
            Event::Start(Tag::Image { .. }) => {
                link = made.pop_if(|last| matches!(last, Event::Start(Tag::Link { .. })));
                made.extend([Event::InlineHtml(BEFORE_PICTURE.into()), event]);
            }
            Event::End(TagEnd::Image) => {
                made.extend([event, Event::InlineHtml(AFTER_PICTURE.into())]);
                if let Some(start) = link.take() {
                    made.extend([start, Event::Text("Open in the walkthrough".into())]);
                    made.extend(events.next());
                }
                made.push(Event::InlineHtml("</span>".into()));
            }
            _ => made.push(event),
        }
    }
    made
}

/// `proofs.md#a` becomes `proofs.html#a`. A link to anything but a report stays as it is.
fn to_web_page(link: &str) -> CowStr<'static> {
    let changed = |page: &Page| Some([page.html, link.strip_prefix(page.markdown)?].concat());
    PAGES.iter().find_map(changed).unwrap_or_else(|| link.to_owned()).into()
}

/// The words of the heading that these events go on with.
fn heading(events: &[Event<'_>]) -> String {
    let own = events.iter().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    own.filter_map(|event| match event {
        Event::Text(words) | Event::Code(words) => Some(words.as_ref()),
        _ => None,
    })
    .collect()
}

/// The anchor that GitHub gives a heading, so that one link works in both places.
fn anchor(heading: &str) -> String {
    let is_dropped = |letter: char| !letter.is_alphanumeric() && !matches!(letter, '-' | '_');
    heading.to_lowercase().replace(' ', "-").replace(is_dropped, "")
}

/// A copy of the exercises' answers, which is shown only in print.
fn answers(body: &str) -> String {
    let folds = body.split("<details class=\"answer\">").skip(1);
    let item = |fold: &str| {
        let (_, rest) = fold.split_once("</summary>")?;
        Some(format!("<li>{}</li>\n", rest.split_once("</details>")?.0))
    };
    let items: String = folds.filter_map(item).collect();
    if items.is_empty() {
        return items;
    }
    format!("<section id=\"answers\">\n<h2>Answers</h2>\n<ol>\n{items}</ol>\n</section>\n")
}
