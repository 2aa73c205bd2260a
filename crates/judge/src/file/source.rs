//! The user's file: its language, its text, and which of its definitions is judged.

use std::path::{self, Path, PathBuf};
use std::{fs, io};

use regex_lite::NoExpand;

use super::definition::{self, Definition};
use super::language::{BAD_CALL, ERROR_EDITS, LANGUAGES, Language};
use crate::error::Error;
use crate::pattern::{edited, regex};

/// No solution is this long, so the file is something else.
const MAX_SOURCE_BYTES: u64 = 1 << 22;

const AS_A_COMMAND: &str = "\
A whole program, in any language, is judged with `dungeon judge -- COMMAND`.
It reads a count, then `R C` and the rows for each grid, and prints one answer a line.
Or it reads one such grid, with no count.
For example: dungeon judge -- python3 solve.py, or dungeon judge -- ./a.out";

#[derive(Clone)]
pub(crate) struct SolutionFile {
    pub(super) language: &'static Language,
    /// The user's name for the file.
    pub(super) name: String,
    /// Absolute.
    pub(super) path: PathBuf,
    text: String,
    function: String,
    /// Those of that function. The last is judged.
    definitions: Vec<Definition>,
}

impl SolutionFile {
    pub(crate) fn read(path: &Path, chosen: Option<&str>) -> Result<SolutionFile, Error> {
        let name = path.display().to_string();
        let unusable = |reason: &str, advice: &str| Error::unusable(&name, reason, advice);
        let unread =
            |error: io::Error| unusable(&error.to_string(), "name a file that you can read");
        let size = fs::metadata(path).map_err(unread)?.len();
        if path.is_dir() {
            return Err(unusable("this is a folder", "name the files in it, as with *.py"));
        }
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let known = |language: &&Language| language.extensions.iter().any(|it| extension == *it);
        let Some(language) = LANGUAGES.iter().find(known) else {
            let known: String =
                LANGUAGES.iter().map(|it| format!(" .{}", it.extensions[0])).collect();
            let advice = format!("rename it, or judge it as a program\n\n{AS_A_COMMAND}");
            return Err(unusable(&format!("its name must end in one of{known}"), &advice));
        };
        if size > MAX_SOURCE_BYTES {
            let advice = format!("a solution may have up to {} MiB", MAX_SOURCE_BYTES >> 20);
            return Err(unusable("it is too large", &advice));
        }
        let text = read_text(path).map_err(unread)?;
        let function = chosen.unwrap_or(language.function).to_owned();
        let code = definition::code(&text, language.not_code);
        let all = (language.definitions)(&code);
        if !regex(&format!(r"\b{}\b", regex_lite::escape(&function))).is_match(&code) {
            let other = likeliest(&all, &function).unwrap_or("NAME");
            let advice = format!("to judge another, add `--function {other}`\n\n{AS_A_COMMAND}");
            return Err(unusable(&format!("there is no function `{function}`"), &advice));
        }
        let definitions = ranked(all, &function, &code, language);
        if chosen.is_some() && definitions.last().is_some_and(|it| !it.takes_one) {
            let reason = format!("`{function}` must take the grid, and nothing else");
            return Err(unusable(&reason, "name a function that does"));
        }
        Ok(SolutionFile {
            language,
            name,
            path: path::absolute(path)?,
            text,
            function,
            definitions,
        })
    }

    /// An empty solution in the same place.
    pub(super) fn stub(&self) -> SolutionFile {
        let (text, function) = (self.language.stub.into(), self.language.function.into());
        SolutionFile {
            name: "stub".into(),
            text,
            function,
            definitions: Vec::new(),
            ..self.clone()
        }
    }

    pub(super) fn folder(&self) -> &Path {
        self.path.parent().expect("a file is in a folder")
    }

    /// Writes the driver and an edited copy of the solution. Returns the copies of files beside it.
    pub(super) fn write_to(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let (language, judged) = (self.language, self.definitions.last());
        let owner = judged.filter(|it| !it.owner.is_empty()).map(|it| self.label(it));
        let call = owner.as_ref().map_or(String::new(), |it| language.owner.replace("{}", it));
        for (name, text) in language.driver {
            let path = folder.join(name);
            fs::create_dir_all(path.with_file_name(""))?;
            let text = text.replace("/*OWNER*/", &call).replace(language.function, &self.function);
            fs::write(path, text.replace("/*LINE*/", &judged.map_or(0, |it| it.line).to_string()))?;
        }
        let wrapper = if judged.is_some() && owner.is_none() { language.bare } else { &[] };
        self.copy(&edited(&self.text, wrapper), &folder.join(language.source))
    }

    fn copy(&self, text: &str, to: &Path) -> io::Result<Vec<PathBuf>> {
        let home = self.folder();
        let copy = edited(text, self.language.edits).replace("/*FOLDER*/", &home.to_string_lossy());
        fs::write(to, copy)?;
        let mut beside: Vec<PathBuf> = Vec::new();
        for class in regex(r"\b[A-Z]\w*").find_iter(text).filter(|_| self.language.file_per_class) {
            let name = Path::new(class.as_str()).with_extension(self.language.extensions[0]);
            if !to.with_file_name(&name).exists()
                && let Ok(text) = read_text(&home.join(&name))
            {
                beside.extend(self.copy(&text, &to.with_file_name(&name))?);
                beside.push(to.with_file_name(name));
            }
        }
        Ok(beside)
    }

    /// Its class, or else its own name.
    fn label(&self, Definition { owner, name, .. }: &Definition) -> String {
        if owner.is_empty() { name.clone() } else { owner.join(self.language.separator) }
    }

    /// Where each definition stands, the judged one last.
    fn places(&self) -> Vec<String> {
        let place = |it: &Definition| format!("`{}` (line {})", self.label(it), it.line);
        self.definitions.iter().map(place).collect()
    }

    /// Which definition is judged, if there is a choice.
    pub(crate) fn note(&self) -> Option<String> {
        let mut places = self.places();
        let judged = places.pop().filter(|_| !places.is_empty())?;
        let (name, function, others) = (&self.name, &self.function, places.join(" or "));
        Some(format!(
            "{name} defines `{function}` more than once: the judge takes {judged}, and not {others}"
        ))
    }

    /// The definitions, if there are several. That may be why the file does not build.
    pub(super) fn repeats(&self) -> Option<String> {
        let (name, function, places) = (&self.name, &self.function, self.places().join(" and "));
        (self.definitions.len() > 1)
            .then(|| format!("{name} defines `{function}` more than once: {places}"))
    }

    pub(super) fn unusable(&self, reason: &str, advice: &str) -> Error {
        Error::unusable(&self.name, reason, advice)
    }

    /// The error for a `text` that shows a lack of this machine, and no fault of the solution.
    pub(crate) fn obstacle(&self, text: &str, tool: &str) -> Option<Error> {
        let mut obstacles = self.language.obstacles.iter().chain([&BAD_CALL]);
        let obstacle = obstacles.find(|it| regex(it.sign).is_match(text))?;
        let (advice, text) = (obstacle.advice.replace("TOOL", tool), self.in_users_terms(text));
        Some(self.unusable(obstacle.reason, &format!("{advice}\n{text}")))
    }

    /// The error for Python 2 that divides, whose failure under Python 3 would prove nothing.
    pub(crate) fn divides_as_python_2(&self) -> Option<Error> {
        let code = definition::code(&self.text, self.language.not_code);
        let is_old = regex(r"(?m)^class \w+\(object\):|\bxrange\(|sys\.maxint").is_match(&code);
        let division = regex(r"[\w)\]] */ *[\w(]").find(&code).filter(|_| is_old)?;
        let line = 1 + code[..division.start()].matches('\n').count();
        Some(self.unusable(
            "it looks like Python 2, where `/` rounds down, and fails as Python 3",
            &format!("write `//` at line {line}"),
        ))
    }

    /// Tools name the copy of the file; the user knows the original.
    pub(super) fn in_users_terms(&self, text: &str) -> String {
        let copy = regex_lite::escape(self.language.source);
        let copy = regex(&format!(r#"([^\s("]*[/\\])?\b{copy}"#));
        let text = edited(&edited(text, self.language.error_edits), ERROR_EDITS);
        copy.replace_all(text.trim_end(), NoExpand(&self.name)).into_owned()
    }
}

/// The definitions of `function`, ending with the one in `Solution`, or else in the last class.
fn ranked(all: Vec<Definition>, function: &str, code: &str, of: &Language) -> Vec<Definition> {
    let mut found: Vec<Definition> = all.into_iter().filter(|it| it.name == function).collect();
    if of.overloads && found.iter().any(|it| it.takes_one) {
        found.retain(|it| it.takes_one);
    }
    let is_solution = |it: &Definition| it.owner.last().is_some_and(|class| class == "Solution");
    let heir = regex(r"\b(?:class|struct) Solution *(?:\(|extends |: *(?:public )?)(\w+)");
    if let Some(base) = heir.captures(code).filter(|_| !found.iter().any(is_solution)) {
        let classes = found.iter_mut().filter_map(|it| it.owner.last_mut());
        classes.filter(|class| **class == base[1]).for_each(|class| *class = "Solution".into());
    }
    found.sort_by_key(|it| {
        (it.owner == ["Solution"], is_solution(it), !it.owner.is_empty(), !it.hoisted)
    });
    found
}

/// Of the functions that could take a grid, the one whose name best fits the problem.
fn likeliest<'a>(all: &'a [Definition], wanted: &str) -> Option<&'a str> {
    let (wanted, words) =
        (wanted.to_lowercase(), regex("calc|min|hp|health|dungeon|initial|solve"));
    let never = regex(r"^(main|if|for|while|switch|catch|function|test.*|__.*)$");
    let names = all.iter().filter(|it| it.takes_one).map(|it| it.name.as_str());
    names.filter(|name| !never.is_match(name)).max_by_key(|name| {
        let name = name.to_lowercase();
        (name.contains(&wanted), words.find_iter(&name).count())
    })
}

fn read_text(path: &Path) -> io::Result<String> {
    Ok(encoding_rs::UTF_8.decode(&fs::read(path)?).0.into_owned())
}
