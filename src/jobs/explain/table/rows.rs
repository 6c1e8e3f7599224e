//! Puts a path into words, and replays its example.

use super::branches::{Branch, FURTHER_PATHS};
use super::domain::{Domain, Gaps, Treatment};
use super::samples::Example;
use crate::index::{End, Formula};
use crate::jobs::explain::infix::{Infix, operands};
use crate::jobs::explain::prose::ending;
use crate::languages::Parameter;
use crate::similarity::difference::{Reply, alike};
use crate::symbolic::{Limits, Stop};
use crate::value::Value;

const REPLAY: Limits = Limits::of_steps(1_000_000);
/// In bytes. A table that is incomplete anyway does without longer rows.
const LONGEST_ROW: usize = 300;
const UNCHANGED: &str = "leaves its argument as it is";

pub struct Row {
    /// All of them hold.
    pub conditions: Vec<String>,
    pub result: String,
    /// Whether the result is known for all the inputs that meet the conditions.
    pub is_followed: bool,
    /// Whether it is only about its example, which z3 has not found.
    pub is_sample: bool,
    pub example: Option<Example>,
}

impl Row {
    pub(super) fn all(branches: &[Branch], domain: &Domain, gaps: &mut Gaps) -> Vec<Self> {
        let mut rows = Vec::from_iter(branches.iter().map(|branch| Self::of(branch, domain, gaps)));
        rows.dedup_by(|one, other| {
            (&one.conditions, &one.result) == (&other.conditions, &other.result)
        });
        if gaps.contains(FURTHER_PATHS) {
            rows.retain(|row| {
                row.example.is_some()
                    && row.conditions.concat().len() + row.result.len() <= LONGEST_ROW
            });
        }
        let is_thin = gaps.contains(FURTHER_PATHS) && rows.len() <= domain.samples.chosen.len();
        if is_thin || rows.is_empty() || rows.iter().any(|row| !row.is_followed) {
            let samples = Self::of_samples(domain, &rows);
            rows.extend(samples);
        }
        rows
    }

    fn of(branch: &Branch, domain: &Domain, gaps: &mut Gaps) -> Self {
        let example = example(branch, domain);
        let infix = Infix::new(&domain.parameters, &branch.shape.arguments);
        let given = domain
            .parameters
            .iter()
            .zip(&branch.shape.input)
            .filter_map(given);
        let decided = branch
            .conditions
            .iter()
            .flat_map(|one| infix.conditions(one));
        let obstacle = obstacle(branch, example.as_ref()).map(|stop| in_words(&stop));
        gaps.extend(obstacle.as_ref().map(|(_, gap)| gap.clone()));
        Self {
            conditions: given.chain(decided).collect(),
            is_followed: obstacle.is_none(),
            result: obstacle.map_or_else(
                || result(branch, example.as_ref(), domain, &infix),
                |(result, _)| result,
            ),
            is_sample: false,
            example,
        }
    }

    /// Single calls, which show something of what the paths do not.
    fn of_samples(domain: &Domain, known: &[Self]) -> Vec<Self> {
        let is_shown = |sample: &Example, row: &Self| {
            (row.example.iter())
                .any(|one| one.input == sample.input || row.is_followed && one.goes_like(sample))
        };
        let row = |sample: &Example| Self {
            conditions: Vec::new(),
            result: outcome(&sample.reply),
            is_followed: false,
            is_sample: true,
            example: Some(sample.clone()),
        };
        let samples = domain.samples.chosen.iter();
        samples
            .filter(|sample| !known.iter().any(|row| is_shown(sample, row)))
            .map(row)
            .collect()
    }
}

fn example(branch: &Branch, domain: &Domain) -> Option<Example> {
    let input = (branch.shape.template).read(branch.solutions.as_ref()?, domain.side.units())?;
    domain
        .side
        .admits(&input)
        .then(|| Example::of(input, domain.side, REPLAY))
}

/// What the shape says of an argument.
fn given((parameter, value): (&Parameter, &Value)) -> Option<String> {
    let name = &parameter.name;
    match (Treatment::of(&parameter.kind), value) {
        (Treatment::Unknown, value) if *value != Value::Null => None,
        (Treatment::ShortLists, Value::List(items)) => {
            Some(format!("length({name}) == {}", items.len()))
        }
        _ => Some(format!("{name} == {value}")),
    }
}

/// Why the path has no result that can be trusted.
fn obstacle(branch: &Branch, example: Option<&Example>) -> Option<Stop> {
    let reply = example.map(|example| &example.reply);
    let is_unfounded = matches!(branch.end, End::Stopped(_))
        || reply.is_some_and(|reply| !bears_out(reply, &branch.end));
    let stop = reply
        .and_then(Reply::stop)
        .or(branch.stop.as_ref())
        .cloned();
    stop.or(is_unfounded.then_some(Stop::NeedsConcrete("a result")))
}

fn bears_out(reply: &Reply, end: &End) -> bool {
    match (end, reply) {
        (End::Threw { classes, .. }, Reply::Threw(thrown)) => classes[..] == thrown.classes[..],
        (End::Threw { .. }, _) | (_, Reply::Threw(_)) => false,
        (End::Returned(Formula::Known(literal)), Reply::Gave(value)) => {
            *literal == value.to_string()
                || Value::parse(literal).is_ok_and(|known| alike(&known, value))
        }
        _ => true,
    }
}

/// As a result, and as a gap.
fn in_words(stop: &Stop) -> (String, String) {
    match stop {
        Stop::NeedsConcrete(_) => (
            "has no formula here".to_owned(),
            "results that have no formula".to_owned(),
        ),
        Stop::Unsupported(reason) => (
            format!("not modelled: {reason}"),
            format!("what is not modelled ({reason})"),
        ),
        other => (
            format!("not followed, because of {other}"),
            format!("what follows {other}"),
        ),
    }
}

/// Where the conditions leave only one input, its value says more than a formula does.
fn result(branch: &Branch, example: Option<&Example>, domain: &Domain, infix: &Infix) -> String {
    let pins = |condition: &String, name: &str| match operands(condition) {
        ("=", sides) => {
            sides[0] == name
                && sides[1]
                    .chars()
                    .all(|letter| "0123456789 (-)".contains(letter))
        }
        _ => false,
    };
    let mut unknowns = branch.shape.template.unknowns().iter();
    let is_single =
        unknowns.all(|unknown| branch.conditions.iter().any(|one| pins(one, &unknown.name)));
    match (&branch.end, example.map(|example| &example.reply)) {
        (End::Returned(_), Some(Reply::Gave(Value::Null)))
            if domain.side.form.returns.is_none() =>
        {
            "returns nothing".to_owned()
        }
        (End::Returned(_), Some(Reply::Gave(value))) if is_single => format!("returns {value}"),
        (End::Threw { .. }, Some(thrown)) => outcome(thrown),
        (End::Unchanged(_), _) => UNCHANGED.to_owned(),
        (end, _) => ending(end, infix),
    }
}

/// A value may be a result, or an argument that was changed in its place.
fn outcome(reply: &Reply) -> String {
    match reply {
        Reply::Gave(value) => format!("gives {value}"),
        Reply::Kept(_) => UNCHANGED.to_owned(),
        Reply::Threw(thrown) => format!("throws {}", thrown.simple_name()),
        Reply::Stopped(stop) => in_words(stop).0,
    }
}
