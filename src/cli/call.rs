//! `satsy call`.

use anyhow::{Context, Result};
use clap::{Args, ValueEnum, ValueHint};
use serde_json::{Value as Json, json};

use super::output::{FAINT, identity, print, print_json};
use super::{Common, Exit};
use crate::jobs::call::{Answer, Called, Given, call};
use crate::jobs::function::FunctionName;
use crate::symbolic::{Stop, Thrown};
use crate::value::Value;

const EXAMPLES: &str = r#"Examples:
  satsy call Text.java::reverse '"stressed"'
  satsy call 'Numbers.java::clamp(int,int,int)' -7 0 10
  satsy call lists.py::chunks '[3, 1, 2]' size=2
  satsy call Lists.hs:42 '(1, Just "a")'

Exit status: 0 it returned or threw, 2 an error, 3 it could not be evaluated."#;

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// FILE::NAME, 'FILE::NAME(String,int)' or FILE:LINE
    #[arg(value_hint = ValueHint::FilePath)]
    function: FunctionName,

    /// The arguments, as literals: text needs quotes of its own, as in '"text"'. NAME=VALUE
    /// names a parameter
    #[arg(value_name = "VALUE")]
    values: Vec<String>,

    /// What makes the call
    #[arg(long, default_value = "eval")]
    engine: Engine,
}

#[derive(Clone, Copy, ValueEnum)]
enum Engine {
    /// Satsy's own evaluator, which executes nothing
    Eval,
    /// The real runtime, in the sandbox
    Run,
}

pub fn run(arguments: Arguments, common: &Common) -> Result<Exit> {
    let Arguments {
        function,
        values,
        engine,
    } = arguments;
    let runtimes = match engine {
        Engine::Eval => None,
        Engine::Run => Some(
            common
                .runtimes()?
                .context("--engine run executes the code, which --no-run forbids")?,
        ),
    };
    let given = read_values(&values)?;
    let called = common.with_function(function, move |name, home| {
        let Called { snippet, end } = call(name, home, &given, runtimes.as_deref())?;
        Ok((identity(&snippet, home.root.language, &name.file), end))
    })?;
    let report = match called {
        Some((function, end)) => Report {
            function: Some(function.into()),
            ..Report::of(end)
        },
        None => Report::without_value("limit", "the budget".to_owned()),
    };
    if common.json {
        print_json(&report.json())
    } else {
        print(report.line())
    }?;
    if report.outcome == "unsupported" && matches!(engine, Engine::Eval) && !common.json {
        common.note(format_args!(
            "{FAINT}--engine run makes the call in the real runtime.{FAINT:#}"
        ));
    }
    Ok(if matches!(report.outcome, "returned" | "threw") {
        Exit::Yes
    } else {
        Exit::Unsure
    })
}

fn read_values(words: &[String]) -> Result<Given> {
    let mut given = Given::default();
    for (number, word) in (1..).zip(words) {
        let read = |text| {
            Value::parse(text).with_context(|| format!("cannot read value {number}, `{text}`"))
        };
        match word
            .split_once('=')
            .filter(|(name, _)| is_name(name.trim()))
        {
            Some((name, text)) => given.by_name.push((name.trim().to_owned(), read(text)?)),
            None => given.in_order.push(read(word)?),
        }
    }
    Ok(given)
}

fn is_name(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|one| one.is_alphanumeric() || one == '_')
}

#[derive(Default)]
struct Report {
    outcome: &'static str,
    value: Option<Value>,
    in_place: bool,
    reason: Option<String>,
    exception: Option<String>,
    function: Option<Json>,
}

impl Report {
    fn of(end: Result<Answer, Stop>) -> Self {
        let returned = |value, in_place| Self {
            outcome: "returned",
            value: Some(value),
            in_place,
            ..Self::default()
        };
        match end {
            Ok(Answer::Returned(value)) => returned(value, false),
            Ok(Answer::InPlace(value)) => returned(value, true),
            Ok(Answer::Threw(thrown)) => Self {
                exception: thrown.classes.first().cloned(),
                ..Self::without_value("threw", describe(&thrown))
            },
            Err(stop @ Stop::Limit(_)) => Self::without_value("limit", stop.to_string()),
            Err(stop) => Self::without_value("unsupported", stop.to_string()),
        }
    }

    fn without_value(outcome: &'static str, reason: String) -> Self {
        Self {
            outcome,
            reason: Some(reason),
            ..Self::default()
        }
    }

    fn json(&self) -> Json {
        json!({
            "outcome": self.outcome,
            "value": self.value.as_ref().map(Value::to_json),
            "reason": self.reason,
            "exception": self.exception,
            "in_place": self.in_place,
            "function": self.function,
        })
    }

    fn line(&self) -> String {
        let reason = self.reason.as_deref().unwrap_or_default();
        match (&self.value, self.outcome) {
            (Some(value), _) => format!("{value}\n"),
            (None, "threw") => format!("threw {reason}\n"),
            (None, outcome) => format!("{outcome}: {reason}\n"),
        }
    }
}

pub fn describe(thrown: &Thrown) -> String {
    match &thrown.message {
        Some(Value::Text(message)) => format!("{}: {message}", thrown.simple_name()),
        _ => thrown.simple_name().to_owned(),
    }
}
