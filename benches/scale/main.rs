//! Measures indexing and searching a large body of Java and Python, through the built binary.

mod measure;
#[path = "../support/mod.rs"]
mod support;

use std::ffi::OsStr;
use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Parser;
use serde_json::Value as Json;

use measure::{Measured, ast_parse, satsy};
use support::{median, share};

/// Files that were written more recently than this are hashed at every refresh.
const SETTLING: Duration = Duration::from_secs(3);

/// Indexes the two folders, refreshes the index, and asks the queries of the search benchmark; first
/// with every tenth file, and then with all. SATSY_BINARY names another binary to measure.
#[derive(Parser)]
#[command(name = "scale", bin_name = "cargo bench --bench scale --")]
struct Arguments {
    /// A folder of Java, such as the JDK's source
    java: PathBuf,
    /// A folder of Python, such as CPython's library; site-packages is left out
    python: PathBuf,
    /// Ask one query in this many
    #[arg(long, default_value = "4", value_name = "N")]
    every: NonZeroUsize,
    /// Ask this many of those again with code allowed to run, for 15 seconds each
    #[arg(long, default_value = "3", value_name = "N")]
    running: usize,
    /// Stop after the tenth
    #[arg(long)]
    tenth: bool,
}

struct Corpus {
    java: PathBuf,
    python: PathBuf,
    database: PathBuf,
}

fn main() -> Result<()> {
    let Some(arguments) = support::arguments::<Arguments>() else {
        return Ok(());
    };
    arguments.measure("Every tenth file", 10)?;
    if !arguments.tenth {
        arguments.measure("All files", 1)?;
    }
    Ok(())
}

impl Arguments {
    fn measure(&self, title: &str, one_in: usize) -> Result<()> {
        let scratch = tempfile::tempdir()?;
        let corpus = Corpus {
            java: sample(&self.java, "java", one_in, scratch.path())?,
            python: sample(&self.python, "py", one_in, scratch.path())?,
            database: scratch.path().join("index.db"),
        };
        let queries = queries(self.every.get(), scratch.path())?;
        std::thread::sleep(SETTLING);
        println!("{title}");
        corpus.index()?;
        let only: [&dyn AsRef<OsStr>; 5] =
            [&"--no-run", &"--in", &corpus.java, &"--in", &corpus.python];
        corpus.search("--no-run", &queries, &[&"--no-run"])?;
        corpus.search("--no-run, without the built-in code", &queries, &only)?;
        let few = &queries[..self.running.min(queries.len())];
        corpus.search("running code", few, &[&"--budget", &"15"])
    }
}

impl Corpus {
    fn index(&self) -> Result<()> {
        let parsing = ast_parse(&self.python)?;
        let python = satsy(&self.database, &[&"index", &self.python])?;
        let java = satsy(&self.database, &[&"index", &self.java])?;
        let built_in = satsy(&self.database, &[&"index"])?;
        let refresh = satsy(&self.database, &[&"index"])?;
        for (name, part) in [("Python", &python), ("Java", &java)] {
            let (functions, files) = (&part.output["functions"], &part.output["files"]);
            println!("  Cold index of {name}: {part}; {functions} functions in {files} files");
        }
        println!(
            "  ast.parse: {parsing:.2} s, so Python takes {:.1} times that ({:.1} in CPU time)",
            python.seconds / parsing,
            python.cpu_seconds / parsing
        );
        println!(
            "  Cold index in all, with the built-in code: {:.1} s; {:.0} MB on disk",
            python.seconds + java.seconds + built_in.seconds,
            fs::metadata(&self.database)?.len() as f64 / 1e6
        );
        println!("  Refresh with nothing changed: {refresh}");
        Ok(())
    }

    fn search(&self, title: &str, queries: &[PathBuf], flags: &[&dyn AsRef<OsStr>]) -> Result<()> {
        let ask = |examples: &PathBuf| {
            let query: [&dyn AsRef<OsStr>; 3] = [&"search", &"--examples", examples];
            satsy(&self.database, &[&query, flags].concat())
        };
        let answers = queries.iter().map(ask).collect::<Result<Vec<_>>>()?;
        if !answers.is_empty() {
            println!("  Queries, {title}: {}", times(&answers));
            println!("    {}", shares(&answers));
        }
        Ok(())
    }
}

fn times(answers: &[Measured]) -> String {
    let middle =
        |time: fn(&Measured) -> f64| median(answers.iter().map(time).map(Duration::from_secs_f64));
    let most = |figure: fn(&Measured) -> f64| answers.iter().map(figure).fold(0.0, f64::max);
    let is_answered = |one: &&Measured| one.output["results"][0]["exact"] == true;
    format!(
        "median {:.2?} ({:.2?} of CPU), at most {:.1} s and {:.0} MB; {} with a match",
        middle(|one| one.seconds),
        middle(|one| one.cpu_seconds),
        most(|one| one.seconds),
        most(|one| one.megabytes),
        share(answers.iter().filter(is_answered).count(), answers.len())
    )
}

fn shares(answers: &[Measured]) -> String {
    let total = |field: &str| {
        let count = |one: &Measured| one.output["stats"].pointer(field)?.as_u64();
        answers.iter().filter_map(count).sum::<u64>() as usize
    };
    let reaching = |step| share(total(&format!("/reached/{step}")), total("/candidates"));
    format!(
        "Candidates that reach the evaluator: {}, z3: {}, a runtime: {}",
        reaching("evaluator"),
        reaching("solver"),
        reaching("runtime")
    )
}

/// Copies one source file in so many, and all those that mark packages.
fn sample(folder: &Path, ending: &str, one_in: usize, scratch: &Path) -> Result<PathBuf> {
    let mut walker = ignore::WalkBuilder::new(folder);
    walker
        .sort_by_file_path(Path::cmp)
        .filter_entry(|entry| entry.file_name() != "site-packages");
    let paths = walker
        .parents(false)
        .build()
        .flatten()
        .map(ignore::DirEntry::into_path);
    let sources = paths.filter(|path| path.extension().is_some_and(|own| own == ending));
    let copy = scratch.join(format!("{ending}-sources"));
    for (position, path) in sources.enumerate() {
        if position % one_in == 0 || path.ends_with("__init__.py") {
            let target = copy.join(path.strip_prefix(folder)?);
            target.parent().map(fs::create_dir_all).transpose()?;
            fs::copy(&path, target)?;
        }
    }
    ensure!(copy.exists(), "{} has no .{ending} files", folder.display());
    Ok(copy)
}

/// A file of examples for each.
fn queries(every: usize, scratch: &Path) -> Result<Vec<PathBuf>> {
    let write = |(position, line)| {
        let query: Json = serde_json::from_str(line)?;
        let examples = query["examples"].as_array().into_iter().flatten();
        let path = scratch.join(format!("{position}.jsonl"));
        fs::write(
            &path,
            Vec::from_iter(examples.map(Json::to_string)).join("\n"),
        )?;
        Ok(path)
    };
    let lines = include_str!("../search/queries.jsonl").lines();
    lines.enumerate().step_by(every).map(write).collect()
}
