//! `satsy index`.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueHint};
use serde_json::{Value as Json, json};

use super::output::{FAINT, STRONG, count, print, print_json};
use super::{Common, Exit};
use crate::index::{Index, Scope, Skipped};
use crate::jobs::index::{Reasons, Summary, refresh};

const EXAMPLES: &str = "Examples:
  satsy index ~/code/shop         Search this folder by default from now on
  satsy index --remove ~/code/shop

Hidden files, and those that .gitignore or .ignore files name, are left out.
A search notices changed files by itself, so there is no need to index again.";

/// Without `--verbose`.
const REASONS_SHOWN: usize = 5;

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Files and folders to add; with none, all that were added are brought up to date
    #[arg(value_name = "PATH", value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,

    /// Forget a file or folder that was added (repeatable)
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath, conflicts_with = "paths")]
    remove: Vec<PathBuf>,

    /// List what was added
    #[arg(long, conflicts_with_all = ["paths", "remove"])]
    list: bool,
}

pub fn run(
    Arguments {
        paths,
        remove,
        list,
    }: Arguments,
    common: &Common,
) -> Result<Exit> {
    let index = common.index()?;
    if !remove.is_empty() {
        index.remove(&remove, &common.progress())?;
        remove
            .iter()
            .for_each(|path| common.note(format_args!("Removed {}", path.display())));
    } else if !list {
        return add(index, paths, common);
    }
    let added = index.added()?;
    let added: Vec<_> = added.iter().map(|path| path.to_string_lossy()).collect();
    if common.json {
        print_json(&json!({ "paths": added }))?;
    } else if list {
        print(
            added
                .iter()
                .map(|path| format!("{path}\n"))
                .collect::<String>(),
        )?;
    }
    Ok(Exit::Yes)
}

fn add(index: Index, paths: Vec<PathBuf>, common: &Common) -> Result<Exit> {
    let mut scope = common.scope()?;
    if !paths.is_empty() {
        // Added first, so that a plain `satsy index` finishes an interrupted run.
        index.add(&paths, &common.progress())?;
        scope = Scope {
            paths: [paths, scope.paths].concat(),
            languages: scope.languages,
            runtimes: scope.runtimes,
            ..Scope::default()
        };
    }
    let summary = refresh(index, &scope, &common.progress())?;
    common.warn_of(&summary.skipped);
    if common.json {
        print_json(&json(&summary))?;
    } else if !summary.cut_short {
        print(describe(
            &summary,
            if common.verbose {
                usize::MAX
            } else {
                REASONS_SHOWN
            },
        ))?;
    }
    if summary.cut_short {
        common.warn("the budget ran out; `satsy index` goes on from here");
        return Ok(Exit::Unsure);
    }
    if summary.files == 0 {
        common.note("No source files were found. `satsy index FOLDER` adds some; hidden and ignored ones are left out.");
    }
    Ok(Exit::Yes)
}

fn json(summary: &Summary) -> Json {
    let skipped = |Skipped { path, reason }: &Skipped| json!({ "path": path.to_string_lossy(), "reason": reason });
    let counted = |reasons: &Reasons| -> Json {
        reasons
            .ranked()
            .into_iter()
            .map(|(reason, functions)| json!({ "reason": reason, "functions": functions }))
            .collect()
    };
    json!({
        "files": summary.files,
        "functions": summary.functions,
        "statements": summary.statements,
        "encoded": summary.encoded(),
        "complete": summary.complete(),
        "skipped": summary.skipped.iter().map(skipped).collect::<Json>(),
        "unencoded": counted(&summary.unencoded),
        "incomplete": counted(&summary.incomplete),
        "cut_short": summary.cut_short,
    })
}

fn describe(summary: &Summary, shown: usize) -> String {
    let statements = match summary.statements {
        0 => String::new(),
        number => format!(" and {}", count(number, "SELECT statement")),
    };
    let totals = format!(
        "Indexed {}{statements} in {}.\n",
        count(summary.functions, "function"),
        count(summary.files, "file")
    );
    if summary.functions == 0 {
        return totals;
    }
    let share = |part: usize| {
        format!(
            "{STRONG}{part} ({}%){STRONG:#}",
            100 * part / summary.functions
        )
    };
    [
        totals,
        format!("{} encoded in full.", share(summary.encoded())),
        reasons(&summary.unencoded, "The rest work until they reach:", shown),
        format!(
            "{} with complete paths for the solver.",
            share(summary.complete())
        ),
        reasons(
            &summary.incomplete,
            "The rest fall short because of:",
            shown,
        ),
    ]
    .concat()
}

fn reasons(reasons: &Reasons, introduction: &str, shown: usize) -> String {
    let ranked = reasons.ranked();
    if ranked.is_empty() {
        return "\n".to_owned();
    }
    let (common, rare) = ranked.split_at(shown.min(ranked.len()));
    let mut lines: String = common
        .iter()
        .map(|(reason, functions)| format!("{functions:>8}  {reason}\n"))
        .collect();
    if !rare.is_empty() {
        let functions: usize = rare.iter().map(|(_, functions)| functions).sum();
        lines += &format!("{FAINT}{functions:>8}  something else (--verbose lists all){FAINT:#}\n");
    }
    format!(" {introduction}\n{lines}")
}
