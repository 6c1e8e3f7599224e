//! The functions that a chain may call, and the calls themselves.

use crate::index::{Entry, Origin, Root};
use crate::jobs::search::Query;
use crate::jobs::search::about::About;
use crate::languages::{Form, Parameter, Receiver};
use crate::matching::{Caller, Cost, Question, is_staple};
use crate::symbolic::{Datum, Outcome, Stop};
use crate::value::{Kinds, Value};

/// Of one language. Beyond this, the least promising are left out.
const MOST_OPERATIONS: usize = 5_000;
const MOST_PARAMETERS: usize = 5;
/// What building the arguments and reading the result take, in the evaluator's steps.
const STEPS_PER_CALL: u64 = 36;
/// The evaluator copies or searches a whole text in one step, so sizes count too.
const SIZE_PER_STEP: u64 = 8;

/// What a call returns, or `None` if it throws or works in place.
pub type End = Result<Option<Value>, Stop>;

/// One form of a function.
pub struct Operation<'a> {
    pub root: &'a Root,
    pub entry: &'a Entry,
    pub form: &'a Form,
    /// How long it waits for its turn.
    pub weight: Cost,
    /// Whether `--returns` lets it be the last call.
    pub may_end: bool,
    likely: &'a [Kinds],
}

/// Those of roots of one language, the most promising first.
pub fn list<'a>(
    roots: &[&'a Root],
    question: &Question,
    query: &Query,
    about: &About,
) -> Vec<Operation<'a>> {
    let mut operations = Vec::new();
    for &root in roots {
        let offered = |entry: &&Entry| {
            let snippet = &entry.snippet;
            (query.private || snippet.public) && !snippet.deprecated
        };
        for entry in root.entries.iter().filter(offered) {
            let forms = entry.snippet.forms.iter().zip(&entry.likely);
            let forms = forms.filter(|(form, _)| is_chainable(form));
            operations.extend(forms.map(|(form, likely)| {
                Operation {
                    root,
                    entry,
                    form,
                    weight: weight(root, entry, form)
                        + Cost::from(!about.is_empty() && about.worth(entry) == 0),
                    may_end: (query.returns.as_ref())
                        .is_none_or(|wanted| wanted.describes(form, root.language, question)),
                    likely,
                }
            }));
        }
    }
    operations.sort_by_key(|one| {
        let name = &one.entry.snippet.name;
        (one.weight, one.form.parameters.len(), name.len())
    });
    if !query.asks_for_chains() {
        thin_out(&mut operations);
    }
    operations.truncate(MOST_OPERATIONS);
    operations
}

/// To link a function takes far longer than to call it, and no count of steps shows that. So in a
/// large scope only the first few of the user's are kept, of those that were seen to return.
fn thin_out(operations: &mut Vec<Operation>) {
    const LARGE_SCOPE: usize = 2_000;
    const KEPT: usize = 300;
    let is_users = |one: &Operation| one.root.origin == Origin::User;
    if operations.iter().filter(|one| is_users(one)).count() > LARGE_SCOPE {
        let returns = |one: &Operation| one.entry.prospects.iter().any(|seen| seen.returns);
        let mut room = 0..KEPT;
        operations.retain(|one| !is_users(one) || returns(one) && room.next().is_some());
    }
}

fn is_chainable(form: &Form) -> bool {
    form.returns.is_some() && !form.parameters.is_empty() && required(form) <= MOST_PARAMETERS
}

fn weight(root: &Root, entry: &Entry, form: &Form) -> Cost {
    let snippet = &entry.snippet;
    let rarity = match root.origin {
        Origin::User => 1 + Cost::from(snippet.summary.is_empty()),
        _ if is_staple(root, entry) => 0,
        _ => 4,
    };
    rarity
        + 3 * Cost::from(snippet.unencoded.is_some())
        + Cost::from(matches!(form.receiver, Receiver::Made(_)))
        + 2 * required(form).saturating_sub(3) as Cost
}

fn required(form: &Form) -> usize {
    form.parameters.iter().filter(|one| !one.optional).count()
}

impl Operation<'_> {
    /// Whether a parameter takes the value, and is meant for its kind.
    pub fn suits(&self, position: usize, value: &Value) -> bool {
        let kind = &self.form.parameters[position].kind;
        kind.admits_input(value) && self.likely(position).cover(value)
    }

    pub fn likely(&self, position: usize) -> Kinds {
        let meant = || Kinds::meant_by(&self.form.parameters[position].kind);
        self.likely.get(position).copied().unwrap_or_else(meant)
    }

    /// Adds its steps to `spent`.
    pub fn call(
        &self,
        caller: &mut Caller,
        arguments: impl Iterator<Item = Option<Value>>,
        question: &Question,
        spent: &mut u64,
    ) -> End {
        let admitted = |(value, parameter): (Option<Value>, &Parameter)| {
            let is_admitted = value.as_ref().is_none_or(|one| parameter.kind.admits(one));
            is_admitted.then(|| Datum::from(value))
        };
        let arguments = arguments.zip(&self.form.parameters).map(admitted);
        *spent += STEPS_PER_CALL / 4;
        let Some(arguments) = arguments.collect::<Option<Vec<_>>>() else {
            return Ok(None);
        };
        let bench = caller.bench(self.root);
        let (end, steps) = bench.call(self.entry, self.form.key, &arguments, question.limits());
        let result = match &end {
            Ok(Outcome::Returned(result)) => Some(result),
            _ => None,
        };
        let values = arguments.iter().chain(result).filter_map(Datum::known);
        *spent +=
            STEPS_PER_CALL + steps + values.map(Value::size).sum::<usize>() as u64 / SIZE_PER_STEP;
        match end {
            Ok(Outcome::Returned(result)) => Ok(result.into_known()),
            Err(stop) if stop != Stop::NoReceiver => Err(stop),
            _ => Ok(None),
        }
    }
}
