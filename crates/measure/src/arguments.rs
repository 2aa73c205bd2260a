//! What `cargo bench` was asked for.

use anyhow::{Result, ensure};
use clap::Parser;
use clap::error::{ContextKind, ContextValue, ErrorKind};

use crate::{Effort, Filter, threads};

/// Measures the solvers. With no filter, it rewrites the reports.
#[derive(Debug, Parser)]
#[command(name = "cargo bench", bin_name = "cargo bench --", version, after_help = CRITERION)]
pub struct Arguments {
    /// Time only these cases, and leave the reports alone. It is a pattern for their names, or any
    /// `[METHOD/]FAMILY/ROWSxCOLS[/threads=N]`, such as harsh/300x500
    filter: Option<String>,
    /// Match the filter against whole names
    #[arg(long)]
    exact: bool,
    /// Name the cases
    #[arg(long)]
    list: bool,
    /// Save the times under this name
    #[arg(short, long, value_name = "NAME", value_parser = name, help_heading = FILTERED)]
    pub save_baseline: Option<String>,
    /// Compare the times with those saved under this name
    #[arg(short, long, value_name = "NAME", value_parser = name, help_heading = FILTERED)]
    pub baseline: Option<String>,
    /// Visit each case only twice
    #[arg(long, help_heading = FILTERED)]
    quick: bool,

    // Flags that cargo and test runners pass.
    #[arg(long, hide = true)]
    bench: bool,
    #[arg(long, hide = true)]
    ignored: bool,
    #[arg(long, hide = true, overrides_with = "quiet", aliases = ["nocapture", "show-output", "include-ignored"])]
    quiet: bool,
    #[arg(long, hide = true, overrides_with = "color", alias = "format")]
    color: Option<String>,
}

const CRITERION: &str =
    "criterion's own flags go to `cargo bench --bench criterion -- FILTER FLAGS`";

const FILTERED: &str = "With a filter";

/// A filtered run shares about this many seconds among its cases.
const FILTERED_SECONDS: f64 = 30.0;

/// What is to be done with the cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Name them.
    List,
    /// Nothing, since `cargo test` started this. The target `criterion` checks their answers there.
    Nothing,
    /// Time those that the filter picks.
    Part,
    /// Time them all. Only this writes the reports.
    Full,
}

fn name(text: &str) -> Result<String, &'static str> {
    let is_plain = |own: char| own.is_alphanumeric() || "-_.+".contains(own);
    let is_name = !text.is_empty() && text.chars().all(is_plain);
    is_name.then(|| text.to_owned()).ok_or("it names a file, so use letters, digits and - _ . +")
}

impl Arguments {
    /// Those of this process. It exits if they are mistyped, or ask for help or the version.
    pub fn given() -> Result<Arguments> {
        let parsed = Arguments::try_parse().unwrap_or_else(|mut error| {
            if error.kind() == ErrorKind::UnknownArgument {
                let tip = ContextValue::StyledStrs(vec![CRITERION.into()]);
                error.insert(ContextKind::Suggested, tip);
            }
            error.exit()
        });
        parsed.checked()
    }

    /// The same in silence, for a target that runs before the one that reports such things.
    pub fn if_valid() -> Option<Arguments> {
        Arguments::try_parse().ok()?.checked().ok()
    }

    fn checked(self) -> Result<Arguments> {
        let has_baseline = self.baseline.is_some() || self.save_baseline.is_some();
        ensure!(
            self.filter.is_some() || !(has_baseline || self.quick),
            "baselines and --quick need a filter, such as `rolling`: a run with none rewrites the \
             reports, and they state how it samples"
        );
        Ok(self)
    }

    /// What they ask for.
    pub fn task(&self) -> Task {
        if self.list {
            Task::List
        } else if !self.bench {
            Task::Nothing
        } else if self.filter.is_some() || self.ignored {
            Task::Part
        } else {
            Task::Full
        }
    }

    /// The cases that they pick. No case is an ignored one.
    pub fn filter(&self) -> Result<Filter> {
        match &self.filter {
            _ if self.ignored => Ok(Filter::default()),
            Some(text) => Filter::new(text, self.exact, threads()),
            None => Filter::new("", false, threads()),
        }
    }

    /// How hard a filtered run of so many cases tries.
    pub fn effort(&self, cases: usize) -> Effort {
        let (passes, least_visits) = if self.quick { (2, 2) } else { (150, 4) };
        Effort { passes, least_visits, seconds_for_case: FILTERED_SECONDS / cases as f64 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Result<Arguments> {
        Arguments::try_parse_from(format!("timing {line} --bench").split_whitespace())?.checked()
    }

    #[test]
    fn only_a_plain_run_rewrites_the_reports() {
        for flags in ["", "--color never --quiet --nocapture"] {
            assert_eq!(parse(flags).unwrap().task(), Task::Full, "{flags}");
        }
        for flags in ["rolling", "--baseline old rolling", "--list", "--ignored"] {
            assert_ne!(parse(flags).unwrap().task(), Task::Full, "{flags}");
        }
        for flags in
            ["--version", "--quick", "-s old", "-b old", "x --warm-up-time 1", "x -s ../old"]
        {
            assert!(parse(flags).is_err(), "{flags}");
        }
    }
}
