//! The flags that every command takes, and what follows from them.

use std::ffi::OsString;
use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::builder::{PossibleValuesParser, RangedU64ValueParser};
use clap::{Args, ColorChoice, ValueHint};

use super::output::{self, FAINT, WARNING, count};
use super::progress::Progress;
use crate::index::{Depth, Index, Scope, Skipped, Snapshot};
use crate::jobs::function::{FunctionName, Home};
use crate::jobs::threads;
use crate::languages::{self, LANGUAGES};
use crate::runtime::Runtimes;

/// Without `--verbose`, any further skipped files are only counted.
const SKIPPED_SHOWN: usize = 3;
const MOST_THREADS: u64 = 1024;

#[derive(Args)]
#[command(next_help_heading = "Common options", next_display_order = 100)]
pub struct Common {
    /// The index [default: one per user, in the platform's data folder]
    #[arg(
        long,
        global = true,
        env = "SATSY_DB",
        value_name = "FILE",
        value_hint = ValueHint::FilePath,
        hide_env_values = true
    )]
    db: Option<OsString>,

    /// Search only this file or folder, indexing it first if it is new or changed (repeatable)
    #[arg(long = "in", global = true, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    only: Vec<PathBuf>,

    /// Search this as well as all that `satsy index` added, the starter corpus and the standard
    /// libraries (repeatable)
    #[arg(long, global = true, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    also: Vec<PathBuf>,

    /// Give results in this language only (repeatable)
    #[arg(long, global = true, value_parser = language_names())]
    language: Vec<String>,

    /// Show at most this many results; 0 shows all
    #[arg(
        long,
        global = true,
        value_name = "N",
        default_value_t = 10,
        allow_negative_numbers = true
    )]
    pub limit: usize,

    /// Stop after this long, and say what was left undecided
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    budget: Option<Duration>,

    /// Print one JSON object
    #[arg(long, global = true)]
    pub json: bool,

    /// Use this many threads [default: one per core]
    #[arg(
        short,
        long,
        global = true,
        value_name = "N",
        allow_negative_numbers = true
    )]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_THREADS))]
    pub jobs: Option<usize>,

    /// When to use colour; `auto` honours NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,

    /// Print no progress, warnings or hints
    #[arg(short, long, global = true)]
    pub quiet: bool,

    /// Say more about what was skipped or left undecided
    #[arg(short, long, global = true, conflicts_with = "quiet")]
    pub verbose: bool,

    #[command(flatten)]
    pub running: super::running::Running,

    #[arg(skip = Instant::now())]
    started: Instant,
}

pub fn language_names() -> PossibleValuesParser {
    PossibleValuesParser::new(LANGUAGES.iter().map(|language| language.name()))
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("give a number of seconds, such as 5 or 0.5")
}

impl Common {
    pub fn choose_colour(&self) {
        let choice = match self.color {
            ColorChoice::Auto => anstream::ColorChoice::Auto,
            ColorChoice::Always => anstream::ColorChoice::Always,
            ColorChoice::Never => anstream::ColorChoice::Never,
        };
        choice.write_global();
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.started.checked_add(self.budget?)
    }

    /// `None` if nothing may run.
    pub fn runtimes(&self) -> Result<Option<Arc<Runtimes>>> {
        self.running.runtimes(self.deadline())
    }

    pub fn index_path(&self) -> Result<PathBuf> {
        // As with other tools, a variable that is set but empty counts as unset.
        match self.db.as_ref().filter(|path| !path.is_empty()) {
            Some(path) => Ok(path.into()),
            None => Ok(Index::default_path()?),
        }
    }

    pub fn index(&self) -> Result<Index> {
        Ok(Index::open(&self.index_path()?)?)
    }

    pub fn progress(&self) -> Progress {
        Progress::new(self.quiet, self.deadline())
    }

    pub fn scope(&self) -> Result<Scope> {
        Ok(Scope {
            installed: false,
            segments: false,
            runtimes: self.runtimes()?,
            paths: [self.only.as_slice(), &self.also].concat(),
            added: self.only.is_empty(),
            built_in: self.only.is_empty(),
            languages: self
                .language
                .iter()
                .filter_map(|name| languages::named(name))
                .collect(),
        })
    }

    /// The named files and folders and those of the flags, or else the current folder.
    pub fn scope_of(&self, named: &[PathBuf]) -> Result<Scope> {
        let flagged = self.scope()?;
        let here = (named.is_empty() && flagged.added).then(|| PathBuf::from("."));
        Ok(Scope {
            paths: [here.as_slice(), named, &flagged.paths].concat(),
            added: false,
            built_in: false,
            ..flagged
        })
    }

    /// A scope, up to date.
    pub fn snapshot(&self, scope: &Scope, depth: Depth) -> Result<Snapshot> {
        let snapshot = self.index()?.snapshot(scope, depth, &self.progress())?;
        self.warn_of(&snapshot.skipped);
        Ok(snapshot)
    }

    /// The installed standard libraries, if the flags say to search them.
    pub fn installed(&self) -> Result<Option<Snapshot>> {
        if !self.only.is_empty() {
            return Ok(None);
        }
        let scope = Scope {
            installed: true,
            paths: Vec::new(),
            added: false,
            built_in: false,
            ..self.scope()?
        };
        self.snapshot(&scope, Depth::Public).map(Some)
    }

    /// Does a job on one named function. `None` if the budget runs out first.
    pub fn with_function<T: Send + 'static>(
        &self,
        name: FunctionName,
        job: impl FnOnce(&FunctionName, &Home) -> Result<T> + Send + 'static,
    ) -> Result<Option<T>> {
        let Some(home) = name.home(self.index()?, self.runtimes()?, &self.progress())? else {
            return Ok(None);
        };
        threads::until(self.deadline(), move || job(&name, &home))?.transpose()
    }

    pub fn warn_of(&self, skipped: &[Skipped]) {
        let shown = if self.verbose {
            skipped.len()
        } else {
            skipped.len().min(SKIPPED_SHOWN)
        };
        for Skipped { path, reason } in &skipped[..shown] {
            self.warn(format_args!("skipped {}: {reason}", path.display()));
        }
        if shown < skipped.len() {
            let rest = count(skipped.len() - shown, "other file");
            self.warn(format_args!("skipped {rest}; --verbose names them"));
        }
    }

    pub fn note(&self, message: impl Display) {
        if !self.quiet {
            output::tell(message);
        }
    }

    pub fn warn(&self, message: impl Display) {
        self.note(format_args!("{WARNING}warning:{WARNING:#} {message}"));
    }

    /// Only with `--verbose`.
    pub fn detail(&self, message: impl Display) {
        if self.verbose {
            output::tell(format_args!("{FAINT}{message}{FAINT:#}"));
        }
    }
}
