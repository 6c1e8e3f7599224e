//! A search result as a function of the user's inputs, so that it can be tried on others.

use super::Arguments;
use super::picking::picked;
use crate::index::{Entry, Root};
use crate::symbolic::{Datum, Outcome, Stop};
use crate::value::{Pick, Value};

/// One call or several. The last gives the output.
#[derive(Clone)]
pub struct Recipe<'a> {
    pub steps: Vec<Step<'a>>,
}

#[derive(Clone)]
pub struct Step<'a> {
    pub root: &'a Root,
    pub entry: &'a Entry,
    /// The key of the form that is called.
    pub form: u32,
    /// One for each parameter.
    pub arguments: Vec<Argument>,
    pub pick: Option<Pick>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Input(usize),
    /// What an earlier step gave, after its pick.
    Result(usize),
    /// A list of these, for a variadic parameter.
    Gathered(Vec<Argument>),
    Fixed(Value),
    Omitted,
}

impl Recipe<'_> {
    /// Makes each call through `call`. Inputs that a parameter does not admit are [`Stop::Unfit`].
    pub fn apply(
        &self,
        inputs: &[Value],
        mut call: impl FnMut(&Step, Arguments) -> Result<Outcome, Stop>,
    ) -> Result<Outcome, Stop> {
        let (last, earlier) = self.steps.split_last().ok_or(Stop::Unfit)?;
        let mut take = |step: &Step, results: &[Value]| {
            picked(step.pick, call(step, step.arguments_for(inputs, results)?)?)
        };
        let mut results = Vec::new();
        for step in earlier {
            match take(step, &results)? {
                Outcome::Returned(Datum::Known(value)) => results.push(value),
                threw @ Outcome::Threw(_) => return Ok(threw),
                _ => return Err(Stop::Unfit),
            }
        }
        take(last, &results)
    }
}

impl Step<'_> {
    pub fn arguments_for(&self, inputs: &[Value], results: &[Value]) -> Result<Arguments, Stop> {
        let forms = &self.entry.snippet.forms;
        let form = forms.iter().find(|form| form.key == self.form);
        let parameters = &form.ok_or(Stop::Unfit)?.parameters;
        let pairs = self.arguments.iter().zip(parameters);
        pairs
            .map(
                |(argument, parameter)| match argument.value(inputs, results) {
                    Some(value) if !parameter.kind.admits(&value) => Err(Stop::Unfit),
                    value => Ok(value),
                },
            )
            .collect()
    }
}

impl Argument {
    /// `None` if it is left out.
    pub fn value(&self, inputs: &[Value], results: &[Value]) -> Option<Value> {
        match self {
            Self::Input(input) => Some(inputs[*input].clone()),
            Self::Result(step) => Some(results[*step].clone()),
            Self::Gathered(items) => {
                let items = items.iter().filter_map(|item| item.value(inputs, results));
                Some(Value::List(items.collect()))
            }
            Self::Fixed(value) => Some(value.clone()),
            Self::Omitted => None,
        }
    }
}
