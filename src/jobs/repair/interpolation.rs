//! Finds a factor, a divisor or an offset from how a result moves when its literal does.
//!
//! Unlike the solver, this reaches fractions, constants and helpers, and code that cannot be
//! evaluated. What comes back is an edit like any other, which the tests still have to pass.

use num_traits::ToPrimitive;

use super::Subject;
use super::edits::{Edit, Mistake};
use super::suspects::Suspicion;
use crate::languages::editing::{Source, Surprise};
use crate::languages::tree::Kind;
use crate::runtime::suite::{Call, USUAL_STEPS};
use crate::similarity::difference::Reply;
use crate::value::{Expected, Value};

const MOST_LITERALS: usize = 12;
const MOST_DECIMALS: usize = 8;
const SURPRISE: Surprise = 7;

/// A call that gives one number, and should give another.
struct Miss<'a> {
    call: &'a Call,
    given: f64,
    expected: f64,
}

pub fn interpolated(subject: &Subject, source: &Source) -> Result<Vec<Edit>, String> {
    let runs = subject.suite.baseline().runs();
    let failed = runs.iter().filter(|run| run.verdict.is_against());
    let misses = failed.flat_map(|run| &run.calls).filter_map(Miss::of);
    // The largest is the least blurred by rounding.
    let Some(miss) = misses.max_by(|one, other| one.gap().abs().total_cmp(&other.gap().abs()))
    else {
        return Ok(Vec::new());
    };
    let mut places = Suspicion::new(runs, subject.chosen).places(source);
    places.retain(|&(node, _)| source.kind(node) == Kind::Number);
    let mut edits = Vec::new();
    for (node, doubt) in places
        .into_iter()
        .take(MOST_LITERALS)
        .filter(|_| subject.has_time())
    {
        // A power of ten is mostly a unit, and seldom what is wrong.
        let is_unit = source.spelling(node).trim_end_matches(['0', '.']) == "1";
        let edit = |text: String| Edit {
            splices: vec![(source.tree.bytes(node), text)],
            mistake: Mistake::Solved,
            surprise: SURPRISE + 2 * Surprise::from(is_unit),
            doubt,
        };
        let result = |text| miss.result(subject, &edit(text).applied(&source.text));
        edits.extend(
            miss.literals(source.spelling(node), result)?
                .into_iter()
                .map(edit),
        );
    }
    Ok(edits)
}

impl<'a> Miss<'a> {
    fn of(call: &'a Call) -> Option<Self> {
        let Expected::Value(expected) = call.example()?.output else {
            return None;
        };
        let given = number(Reply::from(call.outcome.clone()?).value()?)?;
        Some(Self {
            call,
            given,
            expected: number(&expected)?,
        })
        .filter(|miss| miss.gap() != 0.0)
    }

    fn gap(&self) -> f64 {
        self.expected - self.given
    }

    fn result(&self, subject: &Subject, text: &str) -> Result<Option<f64>, String> {
        let inputs = std::slice::from_ref(&self.call.inputs);
        let mut ends = subject
            .suite
            .call(text, &self.call.callee, inputs, USUAL_STEPS / 8)?;
        Ok(ends.pop().and_then(|end| number(Reply::from(end).value()?)))
    }

    /// Those that close the gap if the result is linear in the literal, or in its reciprocal.
    fn literals(
        &self,
        spelling: &str,
        result: impl Fn(String) -> Result<Option<f64>, String>,
    ) -> Result<Vec<String>, String> {
        let Ok(own) = spelling.parse::<f64>() else {
            return Ok(Vec::new());
        };
        let (is_fraction, other) = (spelling.contains('.'), 8.0 * own + 1.0);
        let Some(moved) = result(format!(
            "{other:.*}",
            MOST_DECIMALS * usize::from(is_fraction)
        ))?
        else {
            return Ok(Vec::new());
        };
        let share = self.gap() / (moved - self.given);
        let between = |from: f64, to: f64| from + share * (to - from);
        let estimates = [
            between(own, other),
            between(own.recip(), other.recip()).recip(),
        ];
        let finite = estimates
            .into_iter()
            .filter(|one| one.is_finite() && *one >= 0.0);
        Ok(finite
            .flat_map(|estimate| roundings(estimate, is_fraction))
            .collect())
    }
}

/// The shortest first.
fn roundings(estimate: f64, is_fraction: bool) -> Vec<String> {
    if !is_fraction {
        return Vec::from([0.0, 1.0, -1.0].map(|step| format!("{}", estimate.round() + step)));
    }
    let rounded = (1..=MOST_DECIMALS)
        .filter_map(|decimals| format!("{estimate:.decimals$}").parse::<f64>().ok());
    rounded.map(|one| format!("{one:?}")).collect()
}

fn number(value: &Value) -> Option<f64> {
    match value {
        Value::Int(whole) => whole.to_f64(),
        Value::Float(fraction) => Some(*fraction).filter(|one| one.is_finite()),
        _ => None,
    }
}
