//! `satsy train`.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, ValueHint};
use serde_json::{Value as Json, json};

use super::output::{STRONG, count, print, print_json};
use super::{Common, Exit};
use crate::jobs::train::{EPOCHS, Epoch, Options, Report, Training, train};
use crate::similarity::embedding::Share;

const EXAMPLES: &str = "Examples:
  satsy train solutions
  satsy similar Main.java --embedding satsy.embedding

Each folder in DIR, at any depth, holds files that do the same. No code is run.

Exit status: 0 written, 2 an error, 3 the budget ran out before there was anything to write.";

/// Without `--verbose`, any further problems that were held out are only counted.
const HELD_OUT_SHOWN: usize = 5;

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A folder with a folder of equivalent code for each problem
    #[arg(value_name = "DIR", value_hint = ValueHint::DirPath)]
    folder: PathBuf,

    /// Where to write the embedding. An earlier one is replaced
    #[arg(short, long, value_name = "FILE", default_value = "satsy.embedding", value_hint = ValueHint::FilePath)]
    output: PathBuf,

    /// Decides which problems are held out, and the order of training
    #[arg(
        long,
        value_name = "N",
        default_value_t = 0,
        allow_negative_numbers = true
    )]
    seed: u64,
}

pub fn run(arguments: Arguments, common: &Common) -> Result<Exit> {
    let Arguments { folder, output, .. } = &arguments;
    ensure!(
        folder.is_dir(),
        "{} is no folder; name one that has a folder of solutions for each problem",
        folder.display()
    );
    let scope = common.scope_of(std::slice::from_ref(folder))?;
    ensure!(
        scope.paths.len() == 1,
        "train reads only DIR, so leave out --in and --also"
    );
    let progress = common.progress();
    let options = Options {
        folder,
        scope,
        output,
        seed: arguments.seed,
        watcher: &progress,
        on_epoch: &|epoch| {
            progress.clear();
            common.note(course(epoch));
        },
    };
    let report = train(&common.index()?, &options)?;
    progress.clear();
    arguments.present(&report, common)
}

fn course(&Epoch { number, loss, mrr }: &Epoch) -> String {
    match loss {
        Some(loss) => {
            format!("Epoch {number} of {EPOCHS}: loss {loss:.4}, validation MRR {mrr:.3}")
        }
        None => format!("Before training: validation MRR {mrr:.3}"),
    }
}

impl Arguments {
    fn present(&self, report: &Report, common: &Common) -> Result<Exit> {
        common.warn_of(&report.skipped);
        if common.json {
            print_json(&self.json(report))?;
        }
        let Some(training) = &report.training else {
            common.warn("the budget ran out, so nothing was written; allow more with --budget");
            return Ok(Exit::Unsure);
        };
        if !common.json {
            print(self.text(training, common.verbose)?)?;
        }
        if report.cut_short {
            common.warn("the budget ran out before the last epoch; allow more with --budget");
        }
        if training.blend.share == Share::LEAST {
            common.warn("the embedding showed no clear gain, so it will hardly change a ranking; train on more problems");
        }
        Ok(Exit::Yes)
    }

    fn text(&self, training: &Training, is_verbose: bool) -> Result<String> {
        let Training { best, blend, .. } = training;
        let (files, problems) = (training.files, training.problems);
        let mut text = format!(
            "Trained on {files} files of {problems} problems, and kept epoch {}.\n",
            best.number
        );
        writeln!(text, "{}\n", held_out(&training.held_out, is_verbose))?;
        writeln!(
            text,
            "{STRONG}{:<28}{:>7}{:>7}{STRONG:#}",
            "Validation MRR", "before", "after"
        )?;
        for (name, before, after) in [
            ("the embedding alone", training.epochs[0].mrr, best.mrr),
            ("the ranking of similar", blend.mrr_without, blend.mrr_with),
        ] {
            writeln!(text, "  {name:<26}{before:>7.3}{after:>7.3}")?;
        }
        let (output, weight) = (self.output.display(), blend.share.fraction());
        writeln!(
            text,
            "\nWrote {STRONG}{output}{STRONG:#}, with weight {weight}. Give it to --embedding."
        )?;
        Ok(text)
    }

    fn json(&self, report: &Report) -> Json {
        let mut json = report.training.as_ref().map_or(json!({}), metrics);
        json["output"] = json!((report.training.as_ref()).map(|_| self.output.to_string_lossy()));
        json["seed"] = self.seed.into();
        json["stats"] = json!({"skipped": report.skipped.len(), "cut_short": report.cut_short});
        json
    }
}

fn held_out(names: &[String], is_verbose: bool) -> String {
    let is_long = names.len() > HELD_OUT_SHOWN && !is_verbose;
    let shown = if is_long {
        &names[..HELD_OUT_SHOWN]
    } else {
        names
    };
    let rest = if is_long { ", …" } else { "." };
    format!(
        "Held out {}: {}{rest}",
        count(names.len(), "problem"),
        shown.join(", ")
    )
}

fn metrics(training: &Training) -> Json {
    let epoch = |one: &Epoch| json!({"epoch": one.number, "loss": one.loss, "mrr": one.mrr});
    json!({
        "problems": training.problems,
        "files": training.files,
        "epochs": Json::from_iter(training.epochs[1..].iter().map(epoch)),
        "best_epoch": training.best.number,
        "weight": training.blend.share.fraction(),
        "validation": {
            "problems": training.held_out,
            "queries": training.searches,
            "mrr_before": training.epochs[0].mrr,
            "mrr_after": training.best.mrr,
            "similar_mrr_without": training.blend.mrr_without,
            "similar_mrr_with": training.blend.mrr_with,
        },
    })
}
