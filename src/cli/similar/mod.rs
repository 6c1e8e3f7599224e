//! `satsy similar`.

mod json;
mod text;

use std::io::{self, IsTerminal, Read};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum, ValueHint};

use super::common::language_names;
use super::embedding::EmbeddingFile;
use super::output::{count, print, print_json};
use super::{Common, Exit};
use crate::jobs::similar::{Order, Pasted, Query, Report, Wanted, similar};
use crate::languages::{self, LARGEST_FILE};

const EXAMPLES: &str = "Examples:
  satsy similar text.py::slugify --in src     Functions like this one
  satsy similar Main.java --language python   Python files like this one
  satsy similar - < snippet.txt               A snippet on stdin

Exit status: 0 found, 1 nothing found, 2 an error, 3 the budget ran out first.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// FILE, FILE::NAME, 'FILE::NAME(String,int)', FILE:LINE, or - for a snippet on stdin
    #[arg(value_name = "FILE|FUNCTION", value_hint = ValueHint::FilePath)]
    code: String,

    /// The language of the snippet on stdin [default: detected]
    #[arg(long, value_name = "LANGUAGE", value_parser = language_names())]
    stdin_language: Option<String>,

    /// How to order the results. Either way, none is above one that beats it in every measure
    #[arg(long, default_value = "combined", value_name = "ORDER")]
    rank: Rank,

    /// Compare the behaviour of all candidates, not only of the likeliest
    #[arg(long)]
    thorough: bool,

    #[command(flatten)]
    embedding: EmbeddingFile,

    /// Print the source of each result
    #[arg(long)]
    show: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Rank {
    /// By a weighted sum of the scores
    Combined,
    /// All of the first Pareto front, then all of the second, and so on
    Fronts,
}

pub fn run(arguments: Arguments, common: &Common) -> Result<Exit> {
    let embedding = arguments.embedding.load()?;
    let (wanted, progress) = (arguments.wanted(common)?, common.progress());
    let query = Query {
        index: &common.index_path()?,
        scope: common.scope()?,
        order: match arguments.rank {
            Rank::Combined => Order::Combined,
            Rank::Fronts => Order::Fronts,
        },
        limit: common.limit,
        thorough: arguments.thorough,
        embedding: embedding.as_ref(),
        watcher: &progress,
    };
    similar(&wanted, &query, |report| {
        progress.clear();
        common.warn_of(&report.skipped);
        report.complaints.iter().for_each(|one| common.warn(one));
        match common.json {
            true => print_json(&json::report(&report, arguments.show)?)?,
            false => print(text::results(&report.results, arguments.show)?)?,
        }
        Ok(conclude(&report, common))
    })
}

impl Arguments {
    fn wanted(&self, common: &Common) -> Result<Wanted> {
        if self.code != "-" {
            let is_misplaced = self.stdin_language.is_some();
            ensure!(
                !is_misplaced,
                "--stdin-language is for a snippet; give - to read one"
            );
            return Ok(Wanted::named(&self.code));
        }
        if io::stdin().is_terminal() {
            common.note("Paste the snippet, then press Ctrl-D.");
        }
        let language = self.stdin_language.as_deref().and_then(languages::named);
        let pasted = Pasted::new(&read_stdin()?, language)?;
        if language.is_none() {
            let name = pasted.language.name();
            common.note(format_args!(
                "Reading it as {name}; --stdin-language says otherwise."
            ));
        }
        Ok(Wanted::Pasted(pasted))
    }
}

fn read_stdin() -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    (io::stdin().take(LARGEST_FILE + 1).read_to_end(&mut bytes))
        .context("cannot read the standard input")?;
    ensure!(
        bytes.len() as u64 <= LARGEST_FILE,
        "the standard input is larger than {} MB; give a smaller snippet",
        LARGEST_FILE >> 20
    );
    ensure!(
        !bytes.trim_ascii().is_empty(),
        "the standard input is empty; pipe a snippet in, or name a file"
    );
    Ok(bytes)
}

fn conclude(report: &Report, common: &Common) -> Exit {
    let candidates = count(report.candidates, report.grain.noun());
    if report.cut_short {
        common.warn("the budget ran out before all was compared; allow more with --budget");
    }
    if report.results.is_empty() {
        common.note(format_args!(
            "Nothing alike among {candidates}; look elsewhere with --in."
        ));
        return if report.cut_short {
            Exit::Unsure
        } else {
            Exit::No
        };
    }
    if !common.json {
        let measures = match report.results[0].scores.embedding {
            Some(_) => "tokens, tree and embedding",
            None => "tokens and tree",
        };
        common.note(format_args!(
            "\nCompared with {candidates} by {measures}, and {} of them by behaviour.",
            report.observed
        ));
    }
    Exit::Yes
}
