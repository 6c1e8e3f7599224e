//! Asks z3 for inputs that tell the best result from the others, where generated ones did not.

use super::candidates::type_of;
use super::panel::Panel;
use crate::jobs::search::Found;
use crate::matching::{Argument, Caller, Step};
use crate::similarity::difference::{Explored, Input, Template, Throws, disagreement};
use crate::solver::{Answer, Effort, Problem, solve_all};
use crate::symbolic::{Bounds, Datum, Limits};
use crate::value::{Type, Value};

const BOUNDS: Bounds = Bounds {
    limits: Limits::of_steps(10_000),
    paths: 48,
    decisions: 24,
};
const WORK: u32 = 200_000;
/// So many problems take one worker.
const MOST_RIVALS: usize = 8;

/// They have the shape of `given`.
pub fn inputs(results: &[Found], given: &[Value], panel: &mut Panel) -> Vec<Input> {
    let types: Vec<_> = given.iter().map(|value| narrowed(type_of(value))).collect();
    let template = Template::around(given, &types);
    let mut explored = results
        .iter()
        .filter_map(|found| match &found.recipe.steps[..] {
            [only] if only.pick.is_none() => explore(only, &template, panel.caller),
            _ => None,
        });
    let Some(best) = explored.next() else {
        return Vec::new();
    };
    let conditions = explored.filter_map(|rival| disagreement(&best, &rival, Throws::Alike));
    let open = conditions.filter(|condition| condition.as_bool() != Some(false));
    let pose = |condition| Problem::new(template.unknowns().to_vec(), &condition);
    let problems: Vec<_> = open.take(MOST_RIVALS).map(pose).collect();
    let effort = Effort {
        work: WORK,
        deadline: panel.query.deadline,
    };
    let read = |answer| match answer {
        Answer::Satisfied(solutions) => template.read(&solutions, best.units),
        _ => None,
    };
    let answers = solve_all(&Vec::from_iter(&problems), effort);
    answers.into_iter().filter_map(read).collect()
}

/// With integers that every language takes.
fn narrowed(kind: Type) -> Type {
    match kind {
        Type::BigInt => Type::Int(32),
        Type::List(item) => Type::List(narrowed(*item).into()),
        other => other,
    }
}

fn explore(step: &Step, template: &Template, caller: &mut Caller) -> Option<Explored> {
    let forms = &step.entry.snippet.forms;
    let form = forms
        .iter()
        .find(|form| form.key == step.form && !step.root.is_described())?;
    let datum = |(argument, kind): (&Argument, &Type)| match argument {
        Argument::Input(position) => template.argument(*position, kind),
        Argument::Fixed(value) => Some(Datum::Known(value.clone())),
        Argument::Omitted => Some(Datum::Omitted),
        _ => None,
    };
    let kinds = form.parameters.iter().map(|parameter| &parameter.kind);
    let arguments: Vec<_> = step
        .arguments
        .iter()
        .zip(kinds)
        .map(datum)
        .collect::<Option<_>>()?;
    let bench = caller.bench(step.root);
    let callable = bench.callable(step.entry, step.form).ok()?;
    Some(Explored {
        split: bench
            .machine
            .split(BOUNDS, |machine| callable.call(machine, &arguments)),
        units: callable.units(),
    })
}
