//! The languages. Another takes one row here and one driver in `drivers/`.
//!
//! A driver loads the solution, and prints `@dungeon ready` on a line. Then, for each `R C` and
//! rows that it reads, it calls a new instance on a deep stack, and prints `@dungeon ANSWER` on a
//! line. Other output is ignored. On an error it prints the text to standard error and exits.

/// Commands run in the folder that holds the driver and the solution.
pub(crate) struct Language {
    pub(crate) name: &'static str,
    pub(crate) extensions: &'static [&'static str],
    pub(crate) function: &'static str,
    /// The name under which the driver expects the solution.
    pub(crate) source: &'static str,
    /// The driver's file name and text.
    pub(crate) driver: (&'static str, &'static str),
    /// Patterns in the solution and their replacements. None may add or remove a line.
    pub(crate) edits: &'static [(&'static str, &'static str)],
    /// Replaces `/*OWNER*/` in the driver if the function is in a type, with `{}` for that type.
    pub(crate) owner: &'static str,
    pub(crate) compile: &'static [&'static str],
    /// More arguments for `compile`, which make a crash tell its line.
    pub(crate) locate_crash: &'static [&'static str],
    pub(crate) run: &'static [&'static str],
}

pub(crate) const LANGUAGES: &[Language] = &[
    Language {
        name: "Python",
        extensions: &["py"],
        function: "calculateMinimumHP",
        source: "solution.py",
        driver: ("driver.py", include_str!("../drivers/driver.py")),
        edits: &[],
        owner: "",
        compile: &[],
        locate_crash: &[],
        run: &["python3", "-B", "driver.py"],
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        function: "calculateMinimumHP",
        source: "solution.js",
        driver: ("driver.cjs", include_str!("../drivers/driver.cjs")),
        edits: &[(r"(?m)^import\b.*|^export *\{.*\};?|^export +(default +)?", "")],
        owner: "{}.calculateMinimumHP ? {} : new {}()",
        compile: &[],
        locate_crash: &[],
        run: &["node", "driver.cjs"],
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "hpp"],
        function: "calculateMinimumHP",
        source: "solution.cpp",
        driver: ("driver.cpp", include_str!("../drivers/driver.cpp")),
        edits: &[],
        owner: "std::make_unique<{}>()->",
        // The assertions make an index beyond a vector a crash every time, as on LeetCode.
        compile: &[
            "g++",
            "-std=gnu++2b",
            "-O2",
            "-w",
            "-pthread",
            "-D_GLIBCXX_ASSERTIONS",
            "-o",
            "driver",
            "driver.cpp",
        ],
        locate_crash: &["-O0", "-g", "-fsanitize=address"],
        run: &["./driver"],
    },
    Language {
        name: "Java",
        extensions: &["java"],
        function: "calculateMinimumHP",
        source: "Solution.java",
        driver: ("Driver.java", include_str!("../drivers/Driver.java")),
        edits: &[
            (r"(?m)^[ \t]*(package +[\w.]+|import +javafx\.util\.[\w*]+) *;", ""),
            // A public class would have to be named after its file.
            (r"\bpublic +((final +|abstract +)?(class|interface|enum|record)\b)", "$1"),
            (
                r"\A",
                "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; import java.io.*; import dungeon.Driver.*; ",
            ),
        ],
        owner: "",
        compile: &[
            "javac",
            "-J-XX:-UsePerfData",
            "-encoding",
            "UTF-8",
            "-nowarn",
            "-cp",
            ".",
            "-d",
            ".",
            "Driver.java",
            "Solution.java",
        ],
        locate_crash: &[],
        run: &[
            "java",
            "-XX:-UsePerfData",
            "-XX:+UseSerialGC",
            "-Xmx1g",
            "-cp",
            ".",
            "dungeon.Driver",
        ],
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        function: "calculate_minimum_hp",
        source: "solution.rs",
        driver: ("driver.rs", include_str!("../drivers/driver.rs")),
        // An included file may not have inner attributes.
        edits: &[(r"(?m)^#!\[.*", ""), (r"(?m)^(/[/*])!", "$1 ")],
        owner: "{}::",
        compile: &["rustc", "--edition=2021", "-O", "--cap-lints=allow", "driver.rs"],
        locate_crash: &[],
        run: &["./driver"],
    },
];
