//! Where timings were taken, and of what code.

use std::env::consts::ARCH;
use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

use dungeon_antidiagonal::AntiDiagonal;
use serde::{Deserialize, Serialize};
use sysinfo::{CpuRefreshKind, RefreshKind, System};

use crate::files::root;

/// The threads that this machine can run at once, or `RAYON_NUM_THREADS` if that is set.
pub fn threads() -> usize {
    rayon::current_num_threads()
}

/// The set-up of a run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Machine {
    /// The CPU's name.
    pub cpu: String,
    /// The SIMD level that `antidiagonal` used.
    pub simd: String,
    /// The most threads that a case was given.
    pub threads: usize,
    /// The compilers and their versions.
    pub compiler: String,
    /// It ends in `+` if the code had changes beyond that commit.
    pub commit: String,
}

impl Machine {
    /// This machine, with the versions of rustc and of these other compilers.
    pub(crate) fn this_one(compilers: &[&str]) -> Machine {
        let system =
            System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
        let brand = system.cpus().first().map_or("", |cpu| cpu.brand());
        let version = |compiler: &Path| {
            let name = compiler.file_name().unwrap_or_default().to_string_lossy();
            compiler_name(&name, &output_of(compiler, &["--version"]).unwrap_or_default())
        };
        let rustc = Path::new(env!("CARGO")).with_file_name("rustc");
        let compilers = [rustc.as_path()].into_iter().chain(compilers.iter().map(Path::new));
        Machine {
            cpu: cpu_name(brand, family_and_model()),
            simd: AntiDiagonal::default().simd_level().to_owned(),
            threads: threads(),
            compiler: compilers.map(version).collect::<Vec<String>>().join(" and "),
            commit: commit().unwrap_or("unknown".to_owned()),
        }
    }

    /// All but the commit, for a caption.
    pub fn setup(&self) -> String {
        let Machine { cpu, simd, threads, compiler, .. } = self;
        format!(
            "{cpu}, {simd}, {threads} thread{}, {compiler}",
            if *threads == 1 { "" } else { "s" }
        )
    }

    /// The name of its folder of records, such as `amd-epyc-zen-3-family-25-model-1`.
    pub(crate) fn folder(&self) -> String {
        let words = self.cpu.split(|own: char| !own.is_ascii_alphanumeric());
        words.filter(|word| !word.is_empty()).collect::<Vec<&str>>().join("-").to_lowercase()
    }
}

/// A compiler and its version, from what it prints for `--version`. On a Mac, `g++` starts clang.
fn compiler_name(program: &str, printed: &str) -> String {
    let is_version = |word: &&str| {
        word.starts_with(|first: char| first.is_ascii_digit()) && !word.ends_with(')')
    };
    let number = printed.split_whitespace().find(is_version).unwrap_or("of unknown version");
    format!("{} {number}", if printed.contains("clang version") { "clang" } else { program })
}

/// A virtual machine gives many generations of CPU one brand. Family and model tell them apart.
fn cpu_name(brand: &str, family_and_model: Option<(u8, u8)>) -> String {
    let brand = brand.replace("(R)", "").replace("(TM)", "");
    let words = brand.split_whitespace().filter(|word| !["CPU", "Processor"].contains(word));
    let brand = words.collect::<Vec<&str>>().join(" ");
    // Windows on Arm gives no brand, nor does Linux on Apple's chips.
    let brand = if brand.is_empty() { format!("Unnamed {ARCH} CPU") } else { brand };
    let Some((family, model)) = family_and_model else { return brand };
    let common = match (family, model) {
        (23, 0x00..=0x2F) => "Zen 1, ",
        (23, _) => "Zen 2, ",
        (25, 0x00..=0x0F | 0x20..=0x5F) => "Zen 3, ",
        (25, _) => "Zen 4, ",
        (26, 0x00..=0x4F | 0x60..=0x7F) => "Zen 5, ",
        (6, 79) => "Broadwell, ",
        (6, 106 | 108) => "Ice Lake, ",
        (6, 143) => "Sapphire Rapids, ",
        (6, 207) => "Emerald Rapids, ",
        (6, 173) => "Granite Rapids, ",
        _ => "",
    };
    format!("{brand} ({common}family {family} model {model})")
}

fn family_and_model() -> Option<(u8, u8)> {
    #[cfg(target_arch = "x86_64")]
    return raw_cpuid::CpuId::new().get_feature_info().map(|cpu| (cpu.family_id(), cpu.model_id()));
    #[cfg(not(target_arch = "x86_64"))]
    None
}

/// A zip has none, and without `--git-dir` git would give that of a repository around it.
fn commit() -> Option<String> {
    let head = output_of("git", &["--git-dir=.git", "rev-parse", "--short=7", "HEAD"])?;
    let changes = output_of("git", &["status", "--porcelain", "crates", "benches", "Cargo.*"])?;
    Some(head + if changes.is_empty() { "" } else { "+" })
}

fn output_of(program: impl AsRef<OsStr>, arguments: &[&str]) -> Option<String> {
    let ran = Command::new(program).args(arguments).current_dir(root()).output().ok()?;
    ran.status.success().then(|| String::from_utf8_lossy(&ran.stdout).trim().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn generations_under_one_brand_get_different_names() {
        assert_eq!(cpu_name("AMD EPYC", Some((25, 1))), "AMD EPYC (Zen 3, family 25 model 1)");
        assert_eq!(cpu_name("AMD EPYC", Some((25, 17))), "AMD EPYC (Zen 4, family 25 model 17)");
        assert_eq!(
            cpu_name("Intel(R) Xeon(R) Processor", Some((6, 1))),
            "Intel Xeon (family 6 model 1)"
        );
        assert_eq!(cpu_name("Apple M2 ", None), "Apple M2");
        assert_eq!(cpu_name(" ", None), format!("Unnamed {ARCH} CPU"));
    }

    #[test]
    fn a_compiler_is_named_by_what_it_prints() {
        assert_eq!(compiler_name("g++", "g++ (Debian 12.2.0-14) 12.2.0"), "g++ 12.2.0");
        assert_eq!(compiler_name("g++", "Apple clang version 17.0.0 (clang-1700)"), "clang 17.0.0");
    }
}
