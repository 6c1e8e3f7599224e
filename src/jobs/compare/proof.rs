//! Asks z3 for inputs on which the paths of the two functions differ. Where there are none, and
//! no input escapes the paths, that is a proof.

use super::pair::Pair;
use super::side::Side;
use crate::index::Scalar;
use crate::similarity::difference::{Explored, Input, Template, disagreement};
use crate::solver::{Answer, Effort, Problem, solve_all};
use crate::symbolic::{Bounds, Datum, Limit, Limits, Machine, Stop, Term};
use crate::value::{Type, Value, combinations};

/// For inputs that stand for all others, and for those with lists, where no proof is in reach.
const DEEP: Bounds = bounds(256, 48);
const SHALLOW: Bounds = bounds(48, 24);
const PROVING: u32 = 1_000_000;
const EXPLORING: u32 = 100_000;
/// The ways to pass null, or one of a few constants, each of which is split on its own.
const MOST_SHAPES: usize = 32;
const LONGEST_LIST: usize = 3;
/// The paths of one side that were not followed to their end, for which an input is sought.
const LOOSE_ENDS: usize = 4;

const fn bounds(paths: usize, decisions: usize) -> Bounds {
    Bounds {
        limits: Limits::of_steps(20_000),
        paths,
        decisions,
    }
}

#[derive(Default)]
pub struct Inquiry {
    /// Worth trying: they may differ, or take paths that generated inputs miss.
    pub inputs: Vec<Input>,
    /// Why it is not proved that no input of the typing makes a difference.
    pub gap: Option<String>,
}

/// A problem, and what it would mean if it were not impossible.
struct Posed<'t> {
    template: &'t Template,
    problem: Problem,
    gap: Option<String>,
}

pub fn inquire(pair: &Pair, typing: &[Type], sample: &[Value]) -> Inquiry {
    let (shapes, gap) = match all_shapes(typing) {
        Ok(shapes) => (shapes, None),
        Err(gap) => (some_shapes(typing, sample), Some(gap)),
    };
    let (bounds, work) = match gap {
        None => (DEEP, PROVING),
        Some(_) => (SHALLOW, EXPLORING),
    };
    let templates = Vec::from_iter(shapes.iter().map(|shape| Template::around(shape, typing)));
    let mut inquiry = Inquiry {
        gap,
        ..Inquiry::default()
    };
    let mut posed = Vec::new();
    for template in &templates {
        match pose(pair, template, bounds, &mut inquiry) {
            Ok(problems) => posed.extend(problems),
            Err(gap) => inquiry.doubt(gap),
        }
    }
    inquiry.solve(pair, &posed, work);
    inquiry
}

pub fn is_in_reach(typing: &[Type]) -> bool {
    all_shapes(typing).is_ok()
}

/// Inputs whose templates stand for every input of the typing.
fn all_shapes(typing: &[Type]) -> Result<Vec<Input>, String> {
    let values = |kind: &Type| {
        let mut values = match kind.only() {
            Some(Type::Choice(names)) => names.iter().map(|name| name.as_str().into()).collect(),
            _ if Scalar::of(kind).is_some() => vec![Value::from(0)],
            _ => {
                return Err(format!(
                    "a parameter that takes {}",
                    super::domain::plural(kind)
                ));
            }
        };
        values.extend(kind.admits(&Value::Null).then_some(Value::Null));
        Ok(values)
    };
    let choices = typing.iter().map(values).collect::<Result<Vec<_>, _>>()?;
    let shapes = combinations(&choices, MOST_SHAPES + 1).into_iter();
    let shapes: Vec<Input> = shapes
        .map(|one| one.into_iter().cloned().collect())
        .collect();
    let too_many = || "the limit on combinations of nulls and constants".to_owned();
    (shapes.len() <= MOST_SHAPES)
        .then_some(shapes)
        .ok_or_else(too_many)
}

/// The sample, with its lists of scalars at each of a few lengths.
fn some_shapes(typing: &[Type], sample: &[Value]) -> Vec<Input> {
    let of_length = |length| {
        let resized = |(kind, value): (&Type, &Value)| match kind.only() {
            Some(Type::List(item)) if Scalar::of(item).is_some() => {
                Value::List(vec![0.into(); length])
            }
            _ => value.clone(),
        };
        Input::from_iter(typing.iter().zip(sample).map(resized))
    };
    let mut shapes: Vec<_> = (1..=LONGEST_LIST).map(of_length).collect();
    shapes.dedup();
    shapes
}

fn pose<'t>(
    pair: &Pair,
    template: &'t Template,
    bounds: Bounds,
    inquiry: &mut Inquiry,
) -> Result<Vec<Posed<'t>>, String> {
    let assumed = assumed(pair, template).ok_or("an assumption that z3 cannot be told")?;
    let [left, right] = pair
        .sides
        .each_ref()
        .map(|side| explore(side, template, &assumed, bounds));
    let sides = [left?, right?];
    if let Some(truncated) = sides.iter().find(|side| side.split.truncated) {
        inquiry.doubt(
            truncated
                .split
                .gap()
                .unwrap_or(Stop::Limit(Limit::Paths))
                .to_string(),
        );
    }
    let posed = |(condition, gap): (Term, Option<String>)| {
        let condition = Term::all(assumed.iter().cloned().chain([condition]));
        (condition.as_bool() != Some(false)).then(|| Posed {
            template,
            problem: Problem::new(template.unknowns().to_vec(), &condition),
            gap,
        })
    };
    Ok(conditions(pair, &sides)?
        .into_iter()
        .filter_map(posed)
        .collect())
}

/// What is worth solving, each with the gap that it leaves unless it is impossible.
fn conditions(pair: &Pair, sides: &[Explored; 2]) -> Result<Vec<(Term, Option<String>)>, String> {
    let differ = disagreement(&sides[0], &sides[1], pair.throws);
    let differ = differ.ok_or("the limit on the size of a problem")?;
    let mut conditions = vec![(differ, Some("a difference that no call showed".to_owned()))];
    for side in sides {
        let mut ends: Vec<_> = side.loose_ends().collect();
        let rest = ends.split_off(ends.len().min(LOOSE_ENDS));
        let gap = rest.first().map(|(_, stop)| stop.to_string());
        let own = |(condition, stop): (&Term, &Stop)| (condition.clone(), Some(stop.to_string()));
        conditions.extend(ends.into_iter().map(own));
        conditions.push((Term::any(rest.iter().map(|end| end.0.clone())), gap));
    }
    if !pair.assumptions.is_empty() {
        conditions.push((Term::bool(true), None));
    }
    conditions.push((sides[0].returns(), None));
    Ok(conditions)
}

fn assumed(pair: &Pair, template: &Template) -> Option<Vec<Term>> {
    let (input, mut terms) = (template.plain(), Vec::new());
    for assumption in &pair.assumptions {
        terms.extend(assumption.conjuncts(&input, pair.units())?);
    }
    Some(terms)
}

/// The assumptions are decided first, so that they bound loops as the code's own guards do.
fn explore(
    side: &Side,
    template: &Template,
    assumed: &[Term],
    bounds: Bounds,
) -> Result<Explored, String> {
    if side.home.root.is_described() {
        return Err(crate::index::NO_SOURCE.to_owned());
    }
    let arguments = unknown_arguments(side, template).ok_or("parameters of different types")?;
    let call = |machine: &mut Machine| {
        for condition in assumed {
            if !machine.decide(condition)? {
                return Err(Stop::Unfit.into());
            }
        }
        side.callable.call(machine, &arguments)
    };
    Ok(Explored {
        split: side.machine.borrow_mut().split(bounds, call),
        units: side.units(),
    })
}

fn unknown_arguments(side: &Side, template: &Template) -> Option<Vec<Datum>> {
    let blanks = side.arguments(&vec![Value::Null; template.arity()]);
    let pairs = side.form.parameters.iter().zip(blanks).enumerate();
    pairs
        .map(
            |(position, (parameter, blank))| match position < template.arity() {
                true => template.argument(position, &parameter.kind),
                false => Some(blank.into()),
            },
        )
        .collect()
}

impl Inquiry {
    fn doubt(&mut self, gap: String) {
        self.gap.get_or_insert(gap);
    }

    fn solve(&mut self, pair: &Pair, posed: &[Posed], work: u32) {
        let effort = Effort {
            work: if self.gap.is_none() { work } else { EXPLORING },
            deadline: pair.deadline,
        };
        let problems: Vec<_> = posed.iter().map(|one| &one.problem).collect();
        for (posed, answer) in posed.iter().zip(solve_all(&problems, effort)) {
            let gap = match answer {
                Answer::Impossible => None,
                Answer::Satisfied(solutions) => {
                    self.inputs
                        .extend(posed.template.read(&solutions, pair.units()));
                    posed.gap.clone()
                }
                _ if posed.gap.is_none() => None,
                Answer::TooHard => Some("the limit on the solver's work".to_owned()),
                Answer::OutOfTime => Some("the limit on the solver's time".to_owned()),
                Answer::Failed(error) => Some(error.to_string()),
            };
            self.gap = self.gap.take().or(gap);
        }
    }
}
