use crate::pattern::regex;

/// How the judge and the runtimes of the languages say that there is no more memory.
pub(crate) const NO_MEMORY: &str =
    "(?i)MiB of memory|MemoryError|out.of.memory|bad_alloc|memory allocation of";

/// What a solution did when it was given a grid.
#[derive(Clone, Debug)]
pub enum Reply {
    /// It said this.
    Answer(String),
    /// It ended, or ran out of memory, without an answer. This is its own error text, or how it ended.
    Crash(String),
    /// It used more processor time than the timeout, or waited far longer.
    Timeout,
}

impl Reply {
    /// The text of the crash of a process that ended as if all were well.
    pub(crate) const NO_ANSWER: &str = "it ended without an answer";

    /// The answer, if it is a whole number. `7.0` is one.
    pub fn number(&self) -> Option<i64> {
        let Reply::Answer(text) = self else { return None };
        let float =
            || text.parse::<f64>().ok().filter(|float| float.fract() == 0.0 && float.abs() < 9e15);
        text.parse().ok().or_else(|| float().map(|float| float as i64))
    }

    pub(crate) fn is_out_of_memory(&self) -> bool {
        matches!(self, Reply::Crash(text) if regex(NO_MEMORY).is_match(text))
    }
}
