//! `satsy evaluate mutants`.

mod json;
mod text;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use clap::builder::RangedU64ValueParser;
use clap::{Args, ValueHint};

use super::detector::Detector;
use crate::cli::output::{count, print, print_json};
use crate::cli::progress::{Progress, waiting};
use crate::cli::{Common, Exit};
use crate::index::{Index, Scope, cause, resolve_what_exists};
use crate::jobs::evaluate::mutants::{
    Code, Design, Experiment, FEWEST_LINES, FEWEST_TOKENS, Outcome, Report, Scratch, Tally,
};
use crate::jobs::evaluate::tool::{Settings, Tool};
use crate::languages::mutation::Recipe;

const MOST_MUTANTS: u64 = 1000;

const EXAMPLES: &str = "Examples:
  satsy evaluate mutants src --no-run
  satsy evaluate mutants src --tool satsy --tool jscpd --tool pmd
  satsy evaluate mutants src --tool 'python3 detect.py {dir}'
  satsy evaluate mutants src --operator mDLs --keep copies --verbose

Exit status: 0 measured, 2 an error, 3 the budget ran out first.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The files and folders to draw from, which are never changed [default: the current folder]
    #[arg(value_name = "PATH", value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,

    /// How many mutants to make with each operator
    #[arg(
        long,
        value_name = "N",
        default_value_t = 20,
        allow_negative_numbers = true
    )]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_MUTANTS))]
    count: usize,

    /// The same seed gives the same mutants
    #[arg(
        long,
        value_name = "N",
        default_value_t = 1,
        allow_negative_numbers = true
    )]
    seed: u64,

    /// Use only this operator, or this combination, as in mSRI+mDLs (repeatable)
    #[arg(long = "operator", value_name = "NAME", value_delimiter = ',')]
    operators: Vec<Recipe>,

    /// Leave the scratch copies and a manifest of their mutants in this new folder
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    keep: Option<PathBuf>,

    #[command(flatten)]
    detector: Detector,
}

/// All that is printed.
struct Results<'a> {
    code: &'a Code,
    design: &'a Design,
    tools: &'a [Tool],
    settings: &'a Settings,
    report: Report,
}

pub fn run(arguments: Arguments, common: &Common) -> Result<Exit> {
    let (scope, scratch) = (common.scope_of(&arguments.paths)?, Scratch::new()?);
    let (tools, settings) = (
        &arguments.detector.tools()?,
        &arguments.detector.settings()?,
    );
    let (design, keep) = (&arguments.design(), arguments.keep.as_deref());
    keep.map_or(Ok(()), |folder| check_keep(folder, &scope))?;
    let code = &read(&scope, &scratch, common)?;
    let silent = Progress::new(true, common.deadline());
    let experiment = Experiment {
        scope: &scope,
        watcher: &silent,
        code,
        design,
        tools,
        settings,
        keep,
    };
    let report = waiting("Searching the copies", common.quiet, |_| {
        experiment.run(&scratch)
    })?;
    Results {
        code,
        design,
        tools,
        settings,
        report,
    }
    .deliver(keep, common)
}

impl Arguments {
    fn design(&self) -> Design {
        let mut recipes = match self.operators.is_empty() {
            true => Recipe::all(),
            false => self.operators.clone(),
        };
        recipes
            .sort_by_key(|recipe| (recipe.clone_type(), recipe.is_combination(), recipe.clone()));
        recipes.dedup();
        Design {
            seed: self.seed,
            count: self.count,
            recipes,
        }
    }
}

fn check_keep(folder: &Path, scope: &Scope) -> Result<()> {
    let (name, resolved) = (folder.display(), resolve_what_exists(folder));
    ensure!(
        !(scope.paths.iter()).any(|path| resolved.starts_with(resolve_what_exists(path))),
        "{name} is inside the code that is measured; give --keep a folder elsewhere"
    );
    ensure!(
        !folder.exists()
            || folder
                .read_dir()
                .is_ok_and(|mut entries| entries.next().is_none()),
        "{name} is in use; give --keep a folder that is new or empty"
    );
    Ok(())
}

fn read(scope: &Scope, scratch: &Scratch, common: &Common) -> Result<Code> {
    let code = Code::read(Index::open(&scratch.index())?.list(scope)?, &scope.paths);
    common.warn_of(&code.skipped);
    let unusable = code.files.iter().map(|file| file.unusable).sum();
    if unusable > 0 {
        common.warn(format_args!(
            "left out {} that cannot be parsed apart from the code around",
            count(unusable, "function")
        ));
    }
    ensure!(
        code.fragments().next().is_some(),
        "too few fragments: no function in {} has {FEWEST_LINES} lines of code and {FEWEST_TOKENS} \
         tokens; name more code",
        count(code.files.len(), "file")
    );
    Ok(code)
}

impl Results<'_> {
    fn deliver(&self, keep: Option<&Path>, common: &Common) -> Result<Exit> {
        if let Some(path) = keep.map(|folder| folder.join("manifest.json")) {
            fs::write(&path, format!("{:#}\n", json::manifest(self)))
                .map_err(|error| anyhow!("cannot write {}: {}", path.display(), cause(&error)))?;
        }
        let limit = if common.limit == 0 {
            usize::MAX
        } else {
            common.limit
        };
        match common.json {
            true => print_json(&json::results(self, limit))?,
            false => print(text::table(self))?,
        }
        text::summarise(self, limit, common);
        Ok(if self.report.cut_short {
            Exit::Unsure
        } else {
            Exit::Yes
        })
    }

    /// The types of clone that have mutants.
    fn types(&self) -> Vec<u8> {
        let mut types = Vec::from_iter(self.recipes().map(Recipe::clone_type));
        types.dedup();
        types
    }

    /// Those that have mutants.
    fn recipes(&self) -> impl Iterator<Item = &Recipe> {
        self.design
            .recipes
            .iter()
            .filter(|recipe| self.made_by(recipe) > 0)
    }

    fn made_by(&self, recipe: &Recipe) -> usize {
        tally(&self.report.outcomes[0], |one| one == recipe).mutants
    }
}

fn tally(outcomes: &[Outcome], counts: impl Fn(&Recipe) -> bool) -> Tally {
    outcomes
        .iter()
        .filter(|one| counts(&one.known.recipe))
        .sum()
}
