//! The flags for language models, and the loop that they start.

use std::env;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::builder::{NonEmptyStringValueParser, RangedU64ValueParser};
use clap::{Args, ValueHint};

use super::Shown;
use super::trials::{Report, progress};
use crate::cli::Common;
use crate::cli::output::{BAD, tell};
use crate::jobs::compare::Terms;
use crate::jobs::explain::Source;
use crate::jobs::explain::reflection::{
    Chat, Checker, Ending, Endpoint, KEY_VARIABLE, Reflected, Reflection, Style,
};
use crate::jobs::function::FunctionName;
use crate::similarity::difference::Throws;

const MOST_TRIALS: u64 = 100;
const LONGEST_TIMEOUT: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Args)]
#[command(next_help_heading = "With a language model")]
pub struct Models {
    /// The model that writes the representation
    #[arg(long, value_name = "NAME", requires = "endpoint", value_parser = NonEmptyStringValueParser::new())]
    model: Option<String>,

    /// The OpenAI-style chat server that the function is sent to. A key goes in SATSY_API_KEY
    #[arg(long, value_name = "URL", requires = "model", value_hint = ValueHint::Url)]
    endpoint: Option<Endpoint>,

    /// The model that rebuilds the code from the representation [default: the same]
    #[arg(long, value_name = "NAME", requires = "model", value_parser = NonEmptyStringValueParser::new())]
    rebuilder: Option<String>,

    /// Stop after this many trials
    #[arg(long, value_name = "N", requires = "model", default_value_t = 5)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_TRIALS))]
    trials: usize,

    /// Stop once both scores reach this, unless the rebuilt code differs
    #[arg(long, value_name = "SCORE", requires = "model", default_value_t = 0.9, value_parser = score)]
    threshold: f64,

    /// Wait this long for each reply
    #[arg(long, value_name = "SECONDS", requires = "model", default_value = "300", value_parser = timeout)]
    timeout: Duration,
}

fn score(text: &str) -> Result<f64, &'static str> {
    let score = text
        .parse()
        .ok()
        .filter(|score| (0.0..=1.0).contains(score));
    score.ok_or("give a number from 0 to 1, such as 0.8")
}

fn timeout(text: &str) -> Result<Duration, &'static str> {
    let timeout = crate::cli::common::seconds(text)?.min(LONGEST_TIMEOUT);
    Some(timeout)
        .filter(|one| !one.is_zero())
        .ok_or("give more than 0 seconds")
}

impl Models {
    pub fn is_given(&self) -> bool {
        self.model.is_some()
    }

    /// `None` if the budget runs out before a trial ends.
    pub fn explain(
        &self,
        name: &FunctionName,
        style: Style,
        common: &Common,
    ) -> Result<Option<Shown>> {
        let (Some(writer), Some(endpoint)) = (&self.model, &self.endpoint) else {
            bail!("give both --model and --endpoint");
        };
        let find_home = |name: &FunctionName| {
            name.home(common.index()?, common.runtimes()?, &common.progress())
        };
        let Some(home) = find_home(name)? else {
            return Ok(None);
        };
        let reflection = Reflection {
            source: &Source::find(name, &home)?,
            style,
            chat: self.chat(endpoint, common)?,
            writer,
            rebuilder: self.rebuilder.as_ref().unwrap_or(writer),
            checker: Checker {
                original: (name, &home),
                terms: terms(common)?,
                find_home: &find_home,
            },
            threshold: self.threshold,
            most_trials: self.trials,
        };
        let reflected = reflection.run(|number, trial| common.note(progress(number, trial)));
        conclude(&reflection, reflected, common)
    }

    fn chat(&self, endpoint: &Endpoint, common: &Common) -> Result<Chat> {
        if endpoint.is_exposed() {
            common.warn(format_args!("the function goes to {endpoint} unencrypted"));
        }
        let key = env::var_os(KEY_VARIABLE).map(|key| key.to_string_lossy().trim().to_owned());
        Chat::new(
            endpoint.clone(),
            key.filter(|key| !key.is_empty()),
            self.timeout,
            common.deadline(),
        )
    }
}

fn terms(common: &Common) -> Result<Terms> {
    Ok(Terms {
        assumptions: Vec::new(),
        throws: Throws::ByClass,
        runtimes: common.runtimes()?,
        deadline: common.deadline(),
    })
}

/// A failure loses none of the trials before it.
fn conclude(
    reflection: &Reflection,
    reflected: Reflected,
    common: &Common,
) -> Result<Option<Shown>> {
    let shown = Report::new(reflection, &reflected).map(|report| report.shown());
    let comparisons = reflected.trials.iter().flat_map(|trial| &trial.comparison);
    if let Some(advice) = comparisons.flat_map(|one| &one.advice).next() {
        common.warn(advice);
    }
    match (reflected.ending, &shown) {
        (Ending::Failure(error), None) => return Err(error),
        (Ending::Failure(error), Some(_)) => tell(format_args!("{BAD}error:{BAD:#} {error:#}")),
        _ => {}
    }
    Ok(shown)
}
