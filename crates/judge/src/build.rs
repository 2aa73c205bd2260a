//! Turns a source file into a driver that is ready to run.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use regex_lite::Regex;

use crate::Error;
use crate::language::{LANGUAGES, Language};
use crate::process::{Event, Process, printable};
use crate::workspace::Workspace;

const COMPILE_TIMEOUT: Duration = Duration::from_secs(120);

/// No solution is this long, so the file is something else.
const MAX_SOURCE_BYTES: u64 = 1 << 22;

pub(crate) struct Built {
    pub(crate) language: &'static Language,
    /// The user's name for the file.
    pub(crate) name: String,
}

pub(crate) fn build(workspace: &Workspace, path: &Path) -> Result<Built, Error> {
    let name = printable(path.as_os_str().as_encoded_bytes());
    let unusable = |problem: String| Error::Unusable(format!("{name}: {problem}"));
    let size = fs::metadata(path).map_err(|error| unusable(error.to_string()))?.len();
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let known = |language: &&Language| language.extensions.iter().any(|known| extension == *known);
    let language = LANGUAGES.iter().find(known).ok_or_else(|| {
        let known: Vec<String> =
            LANGUAGES.iter().map(|language| format!(".{}", language.extensions[0])).collect();
        unusable(format!(
            "its name must end in one of {}; for any other program, use `dungeon judge -- COMMAND`",
            known.join(" ")
        ))
    })?;
    if size > MAX_SOURCE_BYTES {
        return Err(unusable(format!(
            "larger than the limit of {} MiB for a solution",
            MAX_SOURCE_BYTES >> 20
        )));
    }
    let bytes = fs::read(path).map_err(|error| unusable(error.to_string()))?;
    let mut source = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
    if !source.contains(language.function) {
        return Err(unusable(format!(
            "there is no function `{}`; give it that name, as on LeetCode, or run a whole program with `dungeon judge -- COMMAND`",
            language.function
        )));
    }

    let call = owner(&source, language.function).map(|owner| language.owner.replace("{}", &owner));
    for (pattern, replacement) in language.edits {
        source = regex(pattern).replace_all(&source, *replacement).into_owned();
    }
    let (driver, text) = language.driver;
    fs::write(workspace.path().join(driver), text.replace("/*OWNER*/", &call.unwrap_or_default()))?;
    fs::write(workspace.path().join(language.source), source)?;
    let built = Built { language, name };
    built.compile(workspace, &[])?;
    Ok(built)
}

impl Built {
    pub(crate) fn compile(&self, workspace: &Workspace, more: &[&str]) -> Result<(), Error> {
        if self.language.compile.is_empty() {
            return Ok(());
        }
        let mut compiler = self.start(workspace, &[self.language.compile, more].concat())?;
        compiler.close_input();
        let deadline = Instant::now() + COMPILE_TIMEOUT;
        let errors = loop {
            match compiler.next(deadline)? {
                Event::Line(_) => {}
                Event::Ended(None) => return Ok(()),
                Event::Ended(Some(errors)) => break self.in_users_terms(&errors),
                Event::Timeout => break format!("the compiler ran for over {COMPILE_TIMEOUT:?}"),
            }
        };
        Err(Error::Unusable(format!(
            "{} does not compile; mend this and try again:\n{errors}",
            self.name
        )))
    }

    pub(crate) fn start<'a>(
        &self,
        workspace: &'a Workspace,
        words: &[&str],
    ) -> Result<Process<'a>, Error> {
        let program =
            words[0].strip_prefix("./").map_or(words[0].into(), |own| workspace.path().join(own));
        let mut command = Command::new(program);
        command
            .args(&words[1..])
            .current_dir(workspace.path())
            .env("ASAN_OPTIONS", "handle_abort=1:detect_leaks=0");
        Process::start(workspace, command, crate::runner::REPLY).map_err(|error| {
            let (tool, language) = (words[0], self.language.name);
            Error::Unusable(format!("cannot start `{tool}`: {error}; install the {language} toolchain and put it on PATH"))
        })
    }

    /// Tools name the copy of the file; the user knows the original.
    pub(crate) fn in_users_terms(&self, text: &str) -> String {
        let copy = regex(&format!(r"(\S*/)?\b{}", regex_lite::escape(self.language.source)));
        copy.replace_all(text, regex_lite::NoExpand(&self.name)).into_owned()
    }
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the judge's own patterns are valid")
}

/// The type that defines `function`, with its namespaces: `Solution` if that does, or else the last.
fn owner(source: &str, function: &str) -> Option<String> {
    let skipped = r#"//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'"#;
    let tokens = regex(&format!(
        r"{skipped}|\b(class|struct|impl|namespace|mod)\s+(\w+)|[{{}};]|\b{function}\b"
    ));
    // For each open brace, the keyword and name before it.
    let mut scopes: Vec<Option<(&str, &str)>> = Vec::new();
    let mut heading: Option<(&str, &str)> = None;
    let mut found: Option<String> = None;
    for token in tokens.captures_iter(source) {
        match &token[0] {
            "{" => scopes.push(heading.take()),
            "}" => drop(scopes.pop()),
            ";" => heading = None,
            name if name == function => {
                let path: Option<Vec<&str>> =
                    scopes.iter().map(|scope| scope.map(|(_, name)| name)).collect();
                let in_type = matches!(scopes.last(), Some(Some(("class" | "struct" | "impl", _))));
                if in_type && path.is_some() && found.as_deref() != Some("Solution") {
                    found = path.map(|path| path.join("::"));
                }
            }
            _ => {
                heading = token
                    .get(1)
                    .zip(token.get(2))
                    .map(|(a, b)| (a.as_str(), b.as_str()))
                    .or(heading)
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::owner;

    #[test]
    fn the_owner_is_the_type_that_defines_the_function() {
        let of = |source| owner(source, "f");
        assert_eq!(
            of("// class A { f\nnamespace n { struct P {}; class B { int f() {} }; }").unwrap(),
            "n::B"
        );
        assert_eq!(
            of("class Solution { f() { '{' } } class Other { f() {} }").unwrap(),
            "Solution"
        );
        assert_eq!(of("struct P; int f() {} class Test { void run() { f(); } };"), None);
    }
}
