//! Puts a path into words, and replays its example.

use super::branches::Branch;
use super::domain::{Domain, Gaps, Treatment};
use crate::index::{End, Formula};
use crate::jobs::explain::infix::Infix;
use crate::jobs::explain::prose::ending;
use crate::languages::Parameter;
use crate::similarity::difference::{Input, Reply, alike};
use crate::symbolic::{Limits, Stop};
use crate::value::Value;

const REPLAY: Limits = Limits::of_steps(1_000_000);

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

pub struct Example {
    pub input: Input,
    pub reply: Reply,
}

impl Row {
    /// `None` if the call never begins.
    pub(super) fn of(branch: &Branch, domain: &Domain, gaps: &mut Gaps) -> Option<Self> {
        let example = Example::of(branch, domain);
        let end = checked(&branch.path.end, example.as_ref());
        if let End::Stopped(reason) = &end {
            if [Stop::NoReceiver, Stop::Unfit]
                .iter()
                .any(|stop| stop.to_string() == *reason)
            {
                return None;
            }
            gaps.insert(format!("what follows {reason}"));
        }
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
        Some(Self {
            conditions: given.chain(decided).collect(),
            result: result(&end, branch, example.as_ref(), &infix),
            is_followed: !matches!(end, End::Stopped(_)),
            is_sample: false,
            example,
        })
    }

    /// Single calls, which show something of what the paths do not.
    pub(super) fn of_samples(domain: &Domain, known: &[Self]) -> Vec<Self> {
        let is_new = |input: &&Input| {
            !known
                .iter()
                .flat_map(|row| &row.example)
                .any(|one| one.input == **input)
        };
        let examples = domain
            .samples
            .iter()
            .filter(is_new)
            .map(|input| Example::replay(input.clone(), domain));
        let row = |example: Example| Self {
            conditions: Vec::from_iter(
                domain
                    .parameters
                    .iter()
                    .zip(&example.input)
                    .map(|(one, value)| format!("{} == {value}", one.name)),
            ),
            result: example.result(),
            is_followed: false,
            is_sample: true,
            example: Some(example),
        };
        examples
            .filter(|example| example.reply.stop().is_none())
            .map(row)
            .collect()
    }
}

impl Example {
    fn of(branch: &Branch, domain: &Domain) -> Option<Self> {
        let input =
            (branch.shape.template).read(branch.solutions.as_ref()?, domain.side.units())?;
        domain
            .side
            .admits(&input)
            .then(|| Self::replay(input, domain))
    }

    fn replay(input: Input, domain: &Domain) -> Self {
        let reply = domain.side.evaluate(&input, REPLAY);
        Self { input, reply }
    }

    fn result(&self) -> String {
        match &self.reply {
            Reply::Gave(value) => format!("gives {value}"),
            Reply::Kept(_) => "returns nothing, and changes nothing".to_owned(),
            Reply::Threw(thrown) => format!("throws {}", thrown.simple_name()),
            Reply::Stopped(stop) => format!("is not followed further, because of {stop}"),
        }
    }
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

/// The end of a path, unless its example does not bear it out.
fn checked(end: &End, example: Option<&Example>) -> End {
    let is_borne_out = match (end, example.map(|example| &example.reply)) {
        (End::Stopped(_), _) | (_, None) => true,
        (_, Some(Reply::Stopped(stop))) => return End::Stopped(stop.to_string()),
        (End::Threw { classes, .. }, Some(Reply::Threw(thrown))) => {
            classes[..] == thrown.classes[..]
        }
        (End::Threw { .. }, _) | (_, Some(Reply::Threw(_))) => false,
        (End::Returned(known @ Formula::Known(_)), Some(Reply::Gave(value))) => known
            .datum()
            .known()
            .is_some_and(|known| alike(known, value) || known.to_string() == value.to_string()),
        _ => true,
    };
    match is_borne_out {
        true => end.clone(),
        false => End::Stopped("a path that its own example does not take".to_owned()),
    }
}

/// Where the conditions leave only one input, its value says more than a formula does.
fn result(end: &End, branch: &Branch, example: Option<&Example>, infix: &Infix) -> String {
    let is_pinned = |name: &str| {
        let is_number = |rest: &str| rest.chars().all(|letter| "0123456789 (-)".contains(letter));
        (branch.conditions.iter()).any(|one| {
            one.strip_prefix(&format!("(= {name} "))
                .is_some_and(is_number)
        })
    };
    let is_single = branch
        .shape
        .template
        .unknowns()
        .iter()
        .all(|one| is_pinned(&one.name));
    match (end, example.map(|example| &example.reply)) {
        (End::Returned(_), Some(Reply::Gave(value))) if is_single => format!("returns {value}"),
        (End::Threw { .. }, Some(Reply::Threw(thrown))) => {
            format!("throws {}", thrown.simple_name())
        }
        _ => ending(end, infix),
    }
}
