//! `satsy explain`.

use anyhow::Result;
use clap::{Args, ValueEnum, ValueHint};
use serde_json::json;

use super::output::{identity, print, print_json};
use super::{Common, Exit};
use crate::jobs::explain::explain;
use crate::jobs::function::FunctionName;

const EXAMPLES: &str = "Examples:
  satsy explain Numbers.java::clamp
  satsy explain numbers.py:42 --as smt | z3 -in

Exit status: 0 paths are shown, 2 an error, 3 no paths are known.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// FILE::NAME, 'FILE::NAME(String,int)' or FILE:LINE
    #[arg(value_hint = ValueHint::FilePath)]
    function: FunctionName,

    /// How to show it
    #[arg(long = "as", default_value = "paths")]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// When each path is taken, and what it gives
    Paths,
    /// An SMT-LIB script that defines each path, and asks whether some call takes it
    Smt,
}

pub fn run(Arguments { function, format }: Arguments, common: &Common) -> Result<Exit> {
    let explained = common.with_function(function, |name, home| {
        let explanation = explain(name, home)?;
        Ok((
            identity(&explanation.snippet, home.root.language, &name.file),
            explanation,
        ))
    })?;
    let Some((function, mut explanation)) = explained else {
        common.warn("the budget ran out; allow more with --budget");
        if common.json {
            print_json(&json!({ "text": "", "complete": false }))?;
        }
        return Ok(Exit::Unsure);
    };
    let text = match format {
        Format::Paths => {
            explanation.drop_impossible_paths(common.deadline());
            explanation.prose()
        }
        Format::Smt => explanation.script(),
    };
    if common.json {
        print_json(
            &json!({ "text": text, "complete": explanation.paths.gap.is_none(), "function": function }),
        )?;
    } else {
        print(text)?;
    }
    Ok(if explanation.paths.cases.is_empty() {
        Exit::Unsure
    } else {
        Exit::Yes
    })
}
