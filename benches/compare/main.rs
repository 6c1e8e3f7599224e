//! Measures `compare` on QuixBugs, each buggy program against its fix, through the built binary.

#[path = "../support/mod.rs"]
mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Parser;
use serde_json::Value as Json;

use support::{median, run_timed, satsy_binary, share};

/// Compares each buggy program that takes plain values, which are those with JSON test cases, with
/// its fix, in Python and in Java. SATSY_BINARY names another binary to measure.
#[derive(Parser)]
#[command(name = "compare", bin_name = "cargo bench --bench compare --")]
struct Arguments {
    /// A checkout of jkoppel/QuixBugs
    quixbugs: PathBuf,
    /// The crosshair executable, to time `crosshair diffbehavior` on the Python programs too
    #[arg(long, value_name = "PATH")]
    crosshair: Option<PathBuf>,
    /// The seconds that crosshair may spend on one program. It is ended after three times as many
    #[arg(long, value_name = "SECONDS", default_value_t = 5)]
    patience: u32,
    /// Only these programs
    #[arg(long, value_delimiter = ',', value_name = "NAMES")]
    only: Vec<String>,
    /// Keep satsy from running code
    #[arg(long)]
    no_run: bool,
}

struct Measured {
    verdict: String,
    detail: String,
    time: Duration,
}

fn main() -> Result<()> {
    let Some(arguments) = support::arguments::<Arguments>() else {
        return Ok(());
    };
    let programs = arguments.programs()?;
    let scratch = tempfile::tempdir()?;
    let index = scratch.path().join("index.db");
    for (language, name) in [("python", python as fn(&str) -> String), ("java", java)] {
        // The first comparison reads the sources and the models, and is not timed.
        arguments.satsy(&index, &name(&programs[0]))?;
        let measure = |program: &str| arguments.satsy(&index, &name(program));
        report(&format!("satsy, {language}"), &programs, measure)?;
    }
    if let Some(crosshair) = &arguments.crosshair {
        let measure = |program: &str| arguments.crosshair(crosshair, program);
        report("crosshair, python", &programs, measure)?;
    }
    Ok(())
}

fn python(program: &str) -> String {
    format!("python_programs/{program}.py::{program}")
}

fn java(program: &str) -> String {
    format!("java_programs/{}.java::{program}", program.to_uppercase())
}

fn report(
    tool: &str,
    programs: &[String],
    measure: impl Fn(&str) -> Result<Measured>,
) -> Result<()> {
    let mut all = Vec::new();
    for program in programs {
        let one = measure(program)?;
        let Measured {
            verdict,
            detail,
            time,
        } = &one;
        println!(
            "  {program:27} {verdict:10} {:6.2} s  {detail:.100}",
            time.as_secs_f64()
        );
        all.push(one);
    }
    let count = |verdict: &str| all.iter().filter(|one| one.verdict == verdict).count();
    let times = all.iter().map(|one| one.time);
    println!(
        "{tool}: differ for {}, equivalent for {}; median {:.2} s, {:.1} s in all\n",
        share(count("differ"), all.len()),
        count("equivalent"),
        median(times.clone()).as_secs_f64(),
        times.sum::<Duration>().as_secs_f64()
    );
    Ok(())
}

impl Arguments {
    fn programs(&self) -> Result<Vec<String>> {
        let cases = self.quixbugs.join("json_testcases");
        let files =
            fs::read_dir(&cases).with_context(|| format!("cannot read {}", cases.display()))?;
        let stem = |file: fs::DirEntry| Some(file.path().file_stem()?.to_str()?.to_owned());
        let mut programs: Vec<_> = files.flatten().filter_map(stem).collect();
        programs.retain(|program| self.only.is_empty() || self.only.contains(program));
        programs.sort();
        anyhow::ensure!(!programs.is_empty(), "there is no such program");
        Ok(programs)
    }

    fn satsy(&self, index: &Path, buggy: &str) -> Result<Measured> {
        let mut command = Command::new(std::path::absolute(satsy_binary())?);
        command.current_dir(&self.quixbugs).arg("--db").arg(index);
        command.args(["compare", "--json", buggy, &format!("correct_{buggy}")]);
        let (output, time) =
            run_timed(command.args(self.no_run.then_some("--no-run")), &[0, 1, 3])?;
        let json: Json = serde_json::from_str(&output)?;
        let did = |side: &Json| {
            side["reason"]
                .as_str()
                .map_or(side["value"].to_string(), str::to_owned)
        };
        Ok(Measured {
            verdict: json["verdict"].as_str().context("no verdict")?.to_owned(),
            detail: match json["reason"].as_str() {
                Some(reason) => reason.to_owned(),
                None => format!(
                    "{}: {} against {}",
                    json["input"],
                    did(&json["left"]),
                    did(&json["right"])
                ),
            },
            time,
        })
    }

    /// It runs the programs with no sandbox, so `timeout` ends those that never do.
    fn crosshair(&self, crosshair: &Path, program: &str) -> Result<Measured> {
        let buggy = format!("python_programs.{program}.{program}");
        let mut command = Command::new("timeout");
        command.arg((3 * self.patience).to_string()).arg(crosshair);
        command.args(["diffbehavior", &buggy, &format!("correct_{buggy}")]);
        command.arg(format!("--per_condition_timeout={}", self.patience));
        command.arg("--per_path_timeout=1");
        command
            .current_dir(&self.quixbugs)
            .env("PYTHONDONTWRITEBYTECODE", "1");
        let (output, time) = run_timed(command.env("PYTHONUNBUFFERED", "1"), &[0, 1, 2, 124])?;
        let given = output.lines().find(|line| line.starts_with("Given:"));
        Ok(Measured {
            verdict: given.map_or("none", |_| "differ").to_owned(),
            detail: given.unwrap_or_default().to_owned(),
            time,
        })
    }
}
