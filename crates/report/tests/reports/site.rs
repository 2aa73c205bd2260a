//! The folder `reports` can be copied or served as it is. `scripts/check-site` tries it in a browser.

use dungeon_report::root;
use dungeon_report::site::PAGES;
use regex_lite::Regex;

use crate::document;

#[test]
fn each_report_links_to_all_pages_and_to_no_file_outside_the_folder() {
    let file = Regex::new(r##"<\w[^<>]*\s(?:href|src)="([^"#]+)"##).unwrap();
    for page in &PAGES {
        let text = document(&format!("reports/{}", page.html));
        let links: Vec<String> = file.captures_iter(&text).map(|link| link[1].to_owned()).collect();
        for other in PAGES.iter().map(|page| page.html).chain(["walkthrough.html"]) {
            assert!(links.contains(&other.into()), "{} has no link to {other}", page.html);
        }
        for link in links.iter().filter(|link| !link.starts_with("https://") && *link != "data:,") {
            // A web server may not list a folder.
            let is_file = root().join("reports").join(link).is_file();
            assert!(
                is_file && !link.starts_with('/') && !link.contains(".."),
                "{link} in {} is no file in `reports`; write the path as code, with no link",
                page.markdown
            );
        }
    }
}
