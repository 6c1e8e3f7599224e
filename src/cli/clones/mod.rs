//! `satsy clones`.

mod html;
mod json;
mod sarif;
pub(super) mod settings;
mod side_by_side;
mod text;
mod writing;

use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::{Args, ValueHint};

use super::embedding::EmbeddingFile;
use super::output::{count, print, print_json};
use super::{Common, Exit};
use crate::index::Scope;
use crate::jobs::clones::{self, Baseline, Exclusions, Group, Options, Report};
use settings::{FailOn, Settings};

const EXAMPLES: &str = "Examples:
  satsy clones                               The current folder
  satsy clones src --no-run --html clones.html
  satsy clones --baseline clones.json --update-baseline
  satsy clones --baseline clones.json --fail-on new --sarif clones.sarif

Settings may also be in satsy.toml, under [clones], with the names of the flags.
The comment `satsy: ignore` silences the function or statement that it precedes.
--limit shortens only what is printed: reports, the baseline and --fail-on see every group.

Exit status: 0 unless a --fail-on condition holds, then 1; 2 an error, 3 the budget ran out first.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Files and folders [default: the current folder]
    #[arg(value_name = "PATH", value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    settings: Settings,

    /// Compare runs of statements by their behaviour even in a large project, where it is slow
    #[arg(long, conflicts_with = "no_run")]
    segments: bool,

    #[command(flatten)]
    embedding: EmbeddingFile,

    /// Accept all that is found, by writing it to the baseline
    #[arg(long)]
    update_baseline: bool,

    /// Write a SARIF 2.1.0 log, for code scanning; - is stdout
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    sarif: Option<PathBuf>,

    /// Write a page that shows the copies side by side; - is stdout
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    html: Option<PathBuf>,
}

pub fn run(mut arguments: Arguments, common: &Common) -> Result<Exit> {
    let scope = arguments.scope(common)?;
    if let Some(file) = settings::find_file(&scope.paths) {
        common.detail(format_args!("Settings are from {}", file.display()));
        arguments.settings = arguments.settings.or_those_in(&file)?;
    }
    arguments.check_outputs(common)?;
    let baseline = arguments.read_baseline()?;
    let mut report = find(&scope, &arguments, common)?;
    if arguments.update_baseline {
        arguments.write_baseline(&report, common)?;
    } else if let Some(baseline) = baseline {
        baseline.mark_new(&mut report);
    }
    arguments.write_reports(&report, common)?;
    Ok(arguments.exit(&report))
}

fn find(scope: &Scope, arguments: &Arguments, common: &Common) -> Result<Report> {
    let settings = &arguments.settings;
    let folders = match &settings.exclude_from {
        Some(folder) => vec![folder.clone()],
        None => [&[".".into()], scope.paths.as_slice()].concat(),
    };
    let options = Options {
        min_tokens: settings.min_tokens,
        threshold: settings.threshold.unwrap_or_default(),
        types: settings.types.clone(),
        exclusions: Exclusions::new(&settings.exclude, &folders)?,
        boilerplate: settings.include_boilerplate,
        embedding: arguments.embedding.load()?,
    };
    let report = clones::find(common.index()?, scope, &options, &common.progress())?;
    common.warn_of(&report.skipped);
    Ok(report)
}

impl Arguments {
    fn scope(&self, common: &Common) -> Result<Scope> {
        Ok(Scope {
            segments: self.segments,
            ..common.scope_of(&self.paths)?
        })
    }

    fn reports(&self) -> impl Iterator<Item = &Path> {
        [&self.sarif, &self.html]
            .into_iter()
            .flatten()
            .map(PathBuf::as_path)
    }

    /// Finds before the search what would otherwise fail after it.
    fn check_outputs(&self, common: &Common) -> Result<()> {
        let printed = self
            .reports()
            .filter(|path| writing::is_stdout(path))
            .count();
        ensure!(
            printed + usize::from(common.json) <= 1,
            "only one of --json, `--sarif -` and `--html -` can be printed; give the others a file"
        );
        let baseline = self.settings.baseline.as_deref();
        writing::check(self.reports().chain(baseline))
    }

    fn read_baseline(&self) -> Result<Option<Baseline>> {
        match &self.settings.baseline {
            Some(path) if self.update_baseline && writing::is_vacant(path) => Ok(None),
            // Even one that is to be replaced is read, so that no other kind of file is lost.
            Some(path) => Baseline::read(path).map(Some),
            None if self.update_baseline => bail!("--update-baseline needs --baseline FILE"),
            None if self.settings.fail_on == Some(FailOn::New) => bail!(
                "--fail-on new needs --baseline FILE; --update-baseline writes one, and \
                 --fail-on any needs none"
            ),
            None => Ok(None),
        }
    }

    fn write_baseline(&self, report: &Report, common: &Common) -> Result<()> {
        let Some(path) = &self.settings.baseline else {
            return Ok(());
        };
        if report.stats.cut_short {
            common.warn("the baseline was left as it is, because the search did not finish");
            return Ok(());
        }
        writing::write(path, &Baseline::of(report, path).text())?;
        let groups = count(report.groups.len(), "group");
        common.note(format_args!("Accepted {groups} in {}", path.display()));
        Ok(())
    }

    fn write_reports(&self, report: &Report, common: &Common) -> Result<()> {
        let has_baseline = self.settings.baseline.is_some();
        if let Some(path) = &self.sarif {
            writing::write(path, &sarif::log(report, has_baseline)?)?;
        }
        if let Some(path) = &self.html {
            writing::write(path, &html::page(report)?)?;
        }
        let shown = self.shown(report, common);
        if common.json {
            print_json(&json::report(report, shown, has_baseline))?;
        } else if shown > 0 {
            print(text::groups(&report.groups[..shown], common.verbose)?)?;
        }
        text::summarise(common, report, shown, has_baseline);
        Ok(())
    }

    /// How many groups to print. A person who asks what is new is spared the rest.
    fn shown(&self, report: &Report, common: &Common) -> usize {
        let limit = NonZero::new(common.limit).map_or(usize::MAX, NonZero::get);
        let wanted = if self.reports().any(writing::is_stdout) {
            0
        } else if self.settings.fail_on == Some(FailOn::New) && !common.json {
            report.new_groups()
        } else {
            report.groups.len()
        };
        wanted.min(limit)
    }

    fn exit(&self, report: &Report) -> Exit {
        let fail_on = self.settings.fail_on.unwrap_or(FailOn::Never);
        let fails = match fail_on {
            FailOn::New => report.groups.iter().any(Group::is_new),
            FailOn::Any => !report.groups.is_empty(),
            FailOn::Never => false,
        };
        let needs_all = fail_on != FailOn::Never || self.update_baseline;
        if fails {
            Exit::No
        } else if report.stats.cut_short && (needs_all || report.groups.is_empty()) {
            Exit::Unsure
        } else {
            Exit::Yes
        }
    }
}
