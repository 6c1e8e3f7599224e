//! `satsy explain`.

mod derived;
mod model;
mod trials;

use anyhow::{Result, bail, ensure};
use clap::{Args, ValueEnum, ValueHint};
use serde_json::{Value as Json, json};

use super::output::{print, print_json};
use super::{Common, Exit};
use crate::jobs::explain::reflection::Style;
use crate::jobs::function::FunctionName;
use derived::Derivation;

const EXAMPLES: &str = "Examples:
  satsy explain Numbers.java::clamp --as table
  satsy explain numbers.py:42 --as smt | z3 -in
  satsy explain Text.hs::wrap --as flowchart --dot | dot -Tsvg > wrap.svg
  satsy explain text.py::slug --as comment --model NAME --endpoint http://127.0.0.1:8080

Exit status: 0 shown, 2 an error, 3 no paths are known. With a model: 0 the threshold is reached or
the rebuilt code behaves alike, 1 the rebuilt code differs, 3 neither could be told.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// FILE::NAME, 'FILE::NAME(String,int)' or FILE:LINE
    #[arg(value_hint = ValueHint::FilePath)]
    function: FunctionName,

    /// How to show it [default: paths, or with a model comment]
    #[arg(long = "as")]
    form: Option<Form>,

    /// Write the flowchart in Graphviz's DOT
    #[arg(long)]
    dot: bool,

    #[command(flatten)]
    models: model::Models,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Form {
    /// When each path is taken, and what it gives
    Paths,
    /// An SMT-LIB script that defines each path, and asks whether some call takes it
    Smt,
    /// Its steps, decisions and loops
    Pseudocode,
    /// The same as a graph, in Mermaid
    Flowchart,
    /// A decision table, with an example for each path
    Table,
    /// Plain English. Needs a model
    Comment,
    /// Whatever the model chooses, but code. Needs a model
    Free,
}

/// What is to be printed.
struct Shown {
    /// All that is printed without `--json`.
    text: String,
    /// They may give another `text`.
    fields: Json,
    exit: Exit,
}

pub fn run(arguments: Arguments, common: &Common) -> Result<Exit> {
    ensure!(
        !arguments.dot || arguments.form == Some(Form::Flowchart),
        "--dot is only for flowcharts; add --as flowchart"
    );
    let shown = match arguments.models.is_given() {
        true => arguments
            .models
            .explain(&arguments.function, arguments.style()?, common)?,
        false => {
            let (derive, deadline) = (arguments.derivation()?, common.deadline());
            common.with_function(arguments.function, move |name, home| {
                derive(name, home, deadline)
            })?
        }
    };
    let shown = shown.unwrap_or_else(|| Shown::out_of_time(common));
    shown.print(common)
}

impl Arguments {
    fn derivation(&self) -> Result<Derivation> {
        Ok(match self.form.unwrap_or(Form::Paths) {
            Form::Paths => derived::paths,
            Form::Smt => derived::script,
            Form::Pseudocode => derived::steps,
            Form::Flowchart if self.dot => derived::dot,
            Form::Flowchart => derived::mermaid,
            Form::Table => derived::decisions,
            Form::Comment | Form::Free => bail!(
                "only a language model can write that; give --model NAME --endpoint URL, or use \
                 --as pseudocode, flowchart or table, which need none"
            ),
        })
    }

    fn style(&self) -> Result<Style> {
        Ok(match self.form.unwrap_or(Form::Comment) {
            Form::Comment => Style::Comment,
            Form::Pseudocode => Style::Pseudocode,
            Form::Flowchart if self.dot => Style::Dot,
            Form::Flowchart => Style::Mermaid,
            Form::Table => Style::Table,
            Form::Free => Style::Free,
            Form::Paths | Form::Smt => bail!("satsy finds the paths itself; leave out --model"),
        })
    }
}

impl Shown {
    fn out_of_time(common: &Common) -> Self {
        common.warn("the budget ran out; allow more with --budget");
        Self {
            text: String::new(),
            fields: json!({ "complete": false }),
            exit: Exit::Unsure,
        }
    }

    fn print(self, common: &Common) -> Result<Exit> {
        match self.fields {
            Json::Object(fields) if common.json => {
                let text = ("text".to_owned(), self.text.into());
                print_json(&Json::Object([text].into_iter().chain(fields).collect()))?;
            }
            _ => print(self.text)?,
        }
        Ok(self.exit)
    }
}
