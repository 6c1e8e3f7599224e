//! `satsy compare`.

mod json;
mod text;

use anyhow::Result;
use clap::{Args, ValueHint};
use serde_json::{Map, Value as Json};

use super::output::{identity, print, print_json};
use super::{Common, Exit};
use crate::jobs::compare::{Checkout, Comparison, Terms, Verdict, compare};
use crate::jobs::function::{FunctionName, Home};
use crate::similarity::difference::Throws;

const EXAMPLES: &str = r#"Examples:
  satsy compare Maths.java::gcd maths.py::gcd
  satsy compare old.py::fib new.py::fib --assume '0 <= n < 30'
  satsy compare HEAD:src/text.py::slug src/text.py::slug

Exit status: 0 equivalent (proved) or agree (tested), 1 differ, 2 an error, 3 unknown."#;

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// FILE::NAME, 'FILE::NAME(String,int)' or FILE:LINE. REV:FILE::NAME takes it from git
    #[arg(value_hint = ValueHint::FilePath)]
    left: FunctionName,

    /// The function to compare it with, in any language
    #[arg(value_hint = ValueHint::FilePath)]
    right: FunctionName,

    /// Compare only the inputs for which this holds, such as 'n >= 0 and len(s) < 9' (repeatable)
    #[arg(long, value_name = "CONDITION", allow_hyphen_values = true)]
    assume: Vec<String>,

    /// Count exceptions of different classes as a difference
    #[arg(long)]
    strict_throws: bool,
}

/// The fields that name each function in JSON. There are none if the budget ran out before that.
type Identities = [Map<String, Json>; 2];

pub fn run(arguments: Arguments, common: &Common) -> Result<Exit> {
    let (identities, comparison) = arguments.compare(common)?;
    for advice in &comparison.advice {
        common.warn(advice);
    }
    if common.json {
        print_json(&json::report(&comparison, identities, &arguments.assume))?;
    } else {
        print(text::report(&comparison, &arguments.assume))?;
    }
    Ok(match comparison.verdict {
        Verdict::Equivalent(_) | Verdict::Agree(_) => Exit::Yes,
        Verdict::Differ(_) => Exit::No,
        Verdict::Unknown(_) => Exit::Unsure,
    })
}

impl Arguments {
    fn compare(&self, common: &Common) -> Result<(Identities, Comparison)> {
        let terms = Terms {
            assumptions: self.assume.clone(),
            throws: if self.strict_throws {
                Throws::ByClass
            } else {
                Throws::Alike
            },
            runtimes: common.runtimes()?,
            deadline: common.deadline(),
        };
        let checkouts = [
            Checkout::of(&self.left.file)?,
            Checkout::of(&self.right.file)?,
        ];
        let left = home(&self.left, checkouts[0].as_ref(), common)?;
        let right = home(&self.right, checkouts[1].as_ref(), common)?;
        let Some((left, right)) = left.zip(right) else {
            return Ok((Identities::default(), Comparison::out_of_time()));
        };
        let functions = [(&self.left, &left), (&self.right, &right)];
        let (snippets, comparison) = compare(functions, &terms)?;
        let identify = |side: usize| {
            let (name, home) = functions[side];
            identity(&snippets[side], home.root.language, &name.file)
        };
        Ok(([identify(0), identify(1)], comparison))
    }
}

fn home(name: &FunctionName, checkout: Option<&Checkout>, common: &Common) -> Result<Option<Home>> {
    let mut name = name.clone();
    if let Some(checkout) = checkout {
        name.file = checkout.file.to_string_lossy().into_owned();
    }
    name.home(common.index()?, common.runtimes()?, &common.progress())
}
