//! `satsy evaluate search`.

use std::fmt::Write;
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, ValueHint};
use serde_json::{Value as Json, json};

use crate::cli::common::language_names;
use crate::cli::embedding::EmbeddingFile;
use crate::cli::output::{STRONG, count, print, print_json};
use crate::cli::{Common, Exit};
use crate::jobs::evaluate::search::{COMBINED, CUTS, Figures, Options, Ranks, Report, evaluate};
use crate::jobs::similar::{Grain, Order, Query};

const EXAMPLES: &str = "Examples:
  satsy evaluate search solutions --no-run
  satsy evaluate search solutions --from java --language python --queries 200

Each folder in DIR holds solutions to one problem. Every file is a query, and a result is right if
it is in the query's folder. Code that --also names is searched too, and is never right.

Exit status: 0 measured, 2 an error, 3 the budget ran out first.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A folder with a folder of equivalent code for each problem
    #[arg(value_name = "DIR", value_hint = ValueHint::DirPath)]
    folder: PathBuf,

    /// Take queries in this language only (repeatable); --language is that of the results
    #[arg(long, value_name = "LANGUAGE", value_parser = language_names())]
    from: Vec<String>,

    /// Take only this many queries in each language, evenly spread. All files stay candidates
    #[arg(long, value_name = "N", value_parser = positive, allow_negative_numbers = true)]
    queries: Option<NonZero<usize>>,

    /// Compare the functions in the files, not whole files
    #[arg(long)]
    functions: bool,

    #[command(flatten)]
    embedding: EmbeddingFile,
}

pub fn run(arguments: Arguments, common: &Common) -> Result<Exit> {
    ensure!(
        arguments.folder.is_dir(),
        "{} is no folder; name one that has a folder of solutions for each problem",
        arguments.folder.display()
    );
    let (embedding, progress) = (arguments.embedding.load()?, common.progress());
    let query = Query {
        index: &common.index_path()?,
        scope: common.scope_of(std::slice::from_ref(&arguments.folder))?,
        order: Order::Combined,
        limit: 0,
        thorough: false,
        embedding: embedding.as_ref(),
        watcher: &progress,
    };
    let report = evaluate(&query, &arguments.options())?;
    progress.clear();
    common.warn_of(&report.skipped);
    report.complaints.iter().for_each(|one| common.warn(one));
    match common.json {
        true => print_json(&json(&report))?,
        false => print(text(&report)?)?,
    }
    Ok(conclude(&report, &arguments, common))
}

impl Arguments {
    fn options(&self) -> Options<'_> {
        Options {
            folder: &self.folder,
            grain: match self.functions {
                true => Grain::Functions,
                false => Grain::Files,
            },
            from: &self.from,
            queries: self.queries,
        }
    }
}

fn positive(text: &str) -> Result<NonZero<usize>, &'static str> {
    text.parse().or(Err(
        "give a whole number from 1 up, or leave it out for all",
    ))
}

fn conclude(report: &Report, arguments: &Arguments, common: &Common) -> Exit {
    if !common.json {
        let noun = if arguments.functions {
            "function"
        } else {
            "file"
        };
        let (candidates, problems) = (count(report.candidates, noun), report.problems);
        common.note(format_args!(
            "\nSearched {candidates} of {}.",
            count(problems, "problem")
        ));
    }
    if report.cut_short {
        common.warn(
            "the budget ran out, so these figures are of the first queries only; \
             take an even sample with --queries",
        );
        return Exit::Unsure;
    }
    Exit::Yes
}

fn text(report: &Report) -> Result<String> {
    let mut sections = Vec::new();
    if report.directions.len() > 1 {
        sections.push(("all together".to_owned(), &report.overall));
    }
    for ((from, to), figures) in &report.directions {
        sections.push((format!("{from} to {to}"), figures));
    }
    let tables = sections.iter().map(|(title, one)| table(title, one));
    Ok(tables.collect::<Result<Vec<_>>>()?.join("\n"))
}

fn table(title: &str, figures: &Figures) -> Result<String> {
    let noun = if figures.searches == 1 {
        "query"
    } else {
        "queries"
    };
    let title = format!("{title}, {} {noun}", figures.searches);
    let mut text = format!("{STRONG}{title:<32}{:>7}", "MRR");
    for letter in ['P', 'S'] {
        text.extend(CUTS.map(|cut| format!("{:>7}", format!("{letter}@{cut}"))));
    }
    writeln!(text, "{STRONG:#}")?;
    for (name, ranks) in figures.orders() {
        write!(text, "  {name:<30}{:>7.3}", ranks.mean_reciprocal_rank())?;
        let shares = ranks.precision().into_iter().chain(ranks.success());
        text.extend(shares.map(|share| format!("{share:>7.3}")));
        text.push('\n');
    }
    Ok(text)
}

fn json(report: &Report) -> Json {
    let direction = |((from, to), one): (&(&str, &str), _)| {
        let mut json = figures(one);
        (json["from"], json["to"]) = (json!(from), json!(to));
        json
    };
    let unless_empty = |one: &Figures| json!((one.searches > 0).then(|| figures(one)));
    let mut json = figures(&report.overall);
    json["within"] = unless_empty(&report.within);
    json["across"] = unless_empty(&report.across);
    json["directions"] = report.directions.iter().map(direction).collect();
    json["stats"] = json!({
        "problems": report.problems,
        "candidates": report.candidates,
        "skipped": report.skipped.len(),
        "cut_short": report.cut_short,
    });
    json
}

/// Those of satsy's own order also stand at the top.
fn figures(figures: &Figures) -> Json {
    let orders = figures.orders().map(|(name, one)| (name, ranks(&one)));
    let orders = Json::from_iter(orders);
    let mut json = orders[COMBINED].clone();
    json["queries"] = figures.searches.into();
    json["measures"] = orders;
    json
}

fn ranks(ranks: &Ranks) -> Json {
    let by_cut = |shares| Json::from_iter(CUTS.map(|cut| cut.to_string()).into_iter().zip(shares));
    json!({
        "mrr": ranks.mean_reciprocal_rank(),
        "precision_at": by_cut(ranks.precision()),
        "success_at": by_cut(ranks.success()),
    })
}
