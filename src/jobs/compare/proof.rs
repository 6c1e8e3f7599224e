//! Asks z3 for inputs on which the paths of the two functions differ. Where there are none, and
//! no input escapes the paths, that is a proof.

use super::pair::Pair;
use super::shapes::{all_shapes, some_shapes};
use super::side::Side;
use crate::index::NO_SOURCE;
use crate::similarity::difference::{Explored, Input, Template, disagreement};
use crate::solver::{Answer, Effort, Problem, solve_all};
use crate::symbolic::{Bounds, Datum, Limits, Machine, Stop, Term};
use crate::value::{Type, Value};

/// While a proof is within reach, and once only inputs can be hoped for.
const DEEP: Bounds = bounds(256, 48);
const SHALLOW: Bounds = bounds(48, 24);
const PROVING: u32 = 1_000_000;
const EXPLORING: u32 = 100_000;
/// The paths of one side that were not followed to their end, for which an input is sought.
const LOOSE_ENDS: usize = 3;
/// In nodes. No larger condition of a path is looked into.
const LARGEST: u32 = 50_000;
/// Why a path is left that the assumptions exclude.
const EXCLUDED: &str = "an input that is assumed away";

const fn bounds(paths: usize, decisions: usize) -> Bounds {
    Bounds {
        limits: Limits::of_steps(20_000),
        paths,
        decisions,
    }
}

pub struct Inquiry<'p, 'a> {
    pair: &'p Pair<'a>,
    /// Worth trying: they may differ, or take paths that generated inputs miss.
    pub inputs: Vec<Input>,
    /// Why it is not proved that no input of the typing makes a difference.
    pub gap: Option<String>,
}

/// The paths of both sides for the inputs of one shape.
struct Case {
    template: Template,
    assumed: Vec<Term>,
    sides: [Explored; 2],
}

/// A condition, and the gap that it leaves unless it is impossible.
type Wanted = (Term, Option<String>);

/// The loose ends come first, as the first that can be reached makes a proof not worth the effort.
pub fn inquire<'p, 'a>(pair: &'p Pair<'a>, typing: &[Type], sample: &[Value]) -> Inquiry<'p, 'a> {
    let (shapes, gap) = match all_shapes(typing) {
        Ok(shapes) => (shapes, None),
        Err(gap) => (some_shapes(typing, sample), Some(gap)),
    };
    let mut inquiry = Inquiry {
        pair,
        inputs: Vec::new(),
        gap,
    };
    let templates = shapes.iter().map(|shape| Template::around(shape, typing));
    let cases: Vec<_> = templates.filter_map(|one| inquiry.case(one)).collect();
    inquiry.solve(&cases, EXPLORING, Case::loose_ends);
    let work = if inquiry.gap.is_none() {
        PROVING
    } else {
        EXPLORING
    };
    inquiry.solve(&cases, work, |case| case.differences(pair));
    inquiry
}

impl Inquiry<'_, '_> {
    /// Always `None`, for those who give up with it.
    fn doubt<T>(&mut self, gap: impl ToString) -> Option<T> {
        self.gap.get_or_insert_with(|| gap.to_string());
        None
    }

    fn case(&mut self, template: Template) -> Option<Case> {
        let (pair, input, mut assumed) = (self.pair, template.plain(), Vec::new());
        for assumption in &pair.assumptions {
            let conjuncts = assumption.conjuncts(&input, pair.units());
            assumed.extend(conjuncts.or_else(|| self.doubt("an assumption that is beyond z3"))?);
        }
        let [left, right] =
            (pair.sides.each_ref()).map(|side| self.explore(side, &template, &assumed));
        Some(Case {
            sides: [left?, right?],
            template,
            assumed,
        })
    }

    /// The assumptions are decided first, so that they bound loops as the code's own guards do.
    fn explore(&mut self, side: &Side, template: &Template, assumed: &[Term]) -> Option<Explored> {
        let arguments =
            unknown_arguments(side, template).map_or_else(|gap| self.doubt(gap), Some)?;
        let bounds = if self.gap.is_none() { DEEP } else { SHALLOW };
        let excluded = Stop::Unsupported(EXCLUDED.into());
        let mut split = side
            .machine
            .borrow_mut()
            .split(bounds, |machine: &mut Machine| {
                for condition in assumed {
                    machine
                        .decide(condition)?
                        .then_some(())
                        .ok_or_else(|| excluded.clone())?;
                }
                let outcome = side.callable.call(machine, &arguments)?;
                if machine.has_changed_globals() {
                    self.doubt::<()>("a change to a global, which later calls may see");
                }
                Ok(outcome)
            });
        split
            .paths
            .retain(|path| path.end.as_ref().err() != Some(&excluded));
        if let Some(stop) = split.gap().filter(|_| split.truncated) {
            self.doubt::<()>(stop);
        }
        let units = side.units();
        Some(Explored { split, units })
    }

    fn solve(&mut self, cases: &[Case], work: u32, wanted: impl Fn(&Case) -> Vec<Wanted>) {
        let (mut problems, mut meanings) = (Vec::new(), Vec::new());
        for case in cases {
            for (condition, gap) in wanted(case) {
                let condition = Term::all(case.assumed.iter().cloned().chain([condition]));
                if condition.size() > LARGEST {
                    self.gap = self.gap.take().or(gap);
                } else if condition.as_bool() != Some(false) {
                    problems.push(Problem::new(case.template.unknowns().to_vec(), &condition));
                    meanings.push((&case.template, gap));
                }
            }
        }
        let deadline = self.pair.deadline;
        let answers = solve_all(&Vec::from_iter(&problems), Effort { work, deadline });
        for ((template, gap), answer) in meanings.into_iter().zip(answers) {
            self.hear(template, gap, answer);
        }
    }

    fn hear(&mut self, template: &Template, gap: Option<String>, answer: Answer) {
        let gap = match answer {
            Answer::Impossible => None,
            Answer::Satisfied(solutions) => {
                self.inputs
                    .extend(template.read(&solutions, self.pair.units()));
                gap
            }
            Answer::TooHard => gap.map(|_| "the limit on the solver's work".to_owned()),
            Answer::OutOfTime => gap.map(|_| "the limit on the solver's time".to_owned()),
            Answer::Failed(error) => gap.map(|_| error.to_string()),
        };
        self.gap = self.gap.take().or(gap);
    }
}

impl Case {
    /// The first few of each side one by one, and the rest together.
    fn loose_ends(&self) -> Vec<Wanted> {
        let mut wanted = Vec::new();
        for side in &self.sides {
            let own =
                |(condition, stop): (&Term, &Stop)| (condition.clone(), Some(stop.to_string()));
            let mut ends = side.loose_ends().map(own);
            wanted.extend(ends.by_ref().take(LOOSE_ENDS));
            let (rest, gaps): (Vec<_>, Vec<_>) = ends.unzip();
            wanted.push((Term::any(rest), gaps.into_iter().flatten().next()));
        }
        wanted
    }

    /// With an input that is allowed and one that returns, as generated ones may miss both.
    fn differences(&self, pair: &Pair) -> Vec<Wanted> {
        let [left, right] = &self.sides;
        let (differ, gap) = match disagreement(left, right, pair.throws) {
            Some(differ) => (differ, "a difference in the paths that no call showed"),
            None => (Term::bool(true), "the limit on the size of a problem"),
        };
        let allowed = Term::bool(!self.assumed.is_empty());
        vec![
            (differ, Some(gap.to_owned())),
            (allowed, None),
            (left.returns(), None),
        ]
    }
}

fn unknown_arguments(side: &Side, template: &Template) -> Result<Vec<Datum>, &'static str> {
    if side.home.root.is_described() {
        return Err(NO_SOURCE);
    }
    let blanks = side.arguments(&vec![Value::Null; template.arity()]);
    let mut arguments: Vec<_> = blanks.into_iter().map(Datum::from).collect();
    for (position, parameter) in side.form.parameters[..template.arity()].iter().enumerate() {
        let unknown = template.argument(position, &parameter.kind);
        arguments[position] = unknown.ok_or("parameters of different types")?;
    }
    Ok(arguments)
}
