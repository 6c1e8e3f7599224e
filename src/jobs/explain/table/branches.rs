//! Splits each shape into its paths, and asks z3 for an input to those that are to be shown.

use std::rc::Rc;

use super::domain::{Domain, Gaps, LIMITS, Treatment};
use crate::index::{Formula, StoredPath};
use crate::jobs::explain::infix::conjuncts;
use crate::similarity::difference::{Input, Template};
use crate::solver::{Answer, Effort, Problem, Solution, solve_all};
use crate::symbolic::{Bounds, Datum, Limit, Machine, Path, Stop};
use crate::value::Value;

/// The first reaches the end of a long chain of tests. Where that is not enough, the second spends
/// its paths on the first rounds of the loops.
const BOUNDS: [Bounds; 2] = [bounds(64, 40), bounds(96, 8)];
const MOST_ROWS: usize = 64;
/// Where rows are left out anyway, the simplest few tell as much as many do.
const FEW_ROWS: usize = 12;
const FEW_WITH_NULL: usize = 4;
/// For each row that is wanted.
const ATTEMPTS: usize = 6;
const EFFORT: Effort = Effort {
    work: 100_000,
    deadline: None,
};

const LONGER: &str = "paths with more decisions";

const fn bounds(paths: usize, decisions: usize) -> Bounds {
    Bounds {
        limits: LIMITS,
        paths,
        decisions,
    }
}

pub struct Shape {
    number: usize,
    pub input: Input,
    pub template: Template,
    pub arguments: Vec<Formula>,
}

/// A path that some call may take.
pub struct Branch {
    pub shape: Rc<Shape>,
    /// In SMT-LIB. All of them hold.
    pub conditions: Vec<String>,
    pub path: StoredPath,
    /// One for each unknown, if z3 has found them.
    pub solutions: Option<Vec<Solution>>,
    problem: Problem,
}

pub fn feasible(domain: &Domain, gaps: &mut Gaps) -> Vec<Branch> {
    let mut cuts = Gaps::new();
    let shapes = domain.shapes.iter().enumerate();
    let mut all =
        Vec::from_iter(shapes.flat_map(|(number, input)| split(domain, number, input, &mut cuts)));
    all.sort_by_key(Branch::intricacy);
    let is_endless = !cuts.is_empty()
        || domain.count(Treatment::ShortLists) + domain.count(Treatment::Sampled) > 0;
    gaps.extend(cuts);
    let (with_null, without) = all
        .into_iter()
        .partition(|branch| branch.shape.input.contains(&Value::Null));
    let [most, most_with_null] = if is_endless {
        [FEW_ROWS, FEW_WITH_NULL]
    } else {
        [MOST_ROWS; 2]
    };
    let mut kept = solve(without, most, gaps);
    kept.extend(solve(with_null, most_with_null, gaps));
    kept.sort_by_key(|branch| branch.shape.number);
    kept
}

fn split(domain: &Domain, number: usize, input: &Input, cuts: &mut Gaps) -> Vec<Branch> {
    let template = Template::around(input, &domain.types());
    let Some(arguments) = arguments(domain, input, &template) else {
        cuts.insert("arguments that cannot be unknown".to_owned());
        return Vec::new();
    };
    let shape = Rc::new(Shape {
        number,
        input: input.clone(),
        arguments: Vec::from_iter(
            arguments
                .iter()
                .map(|one| Formula::of(one).unwrap_or(Formula::Omitted)),
        ),
        template,
    });
    let paths = paths(domain, &arguments, cuts);
    paths.iter().map(|path| Branch::new(&shape, path)).collect()
}

fn arguments(domain: &Domain, input: &Input, template: &Template) -> Option<Vec<Datum>> {
    let rest = domain.side.arguments(input).split_off(input.len());
    let given = domain.parameters.iter().enumerate();
    let given = given.map(|(position, parameter)| template.argument(position, &parameter.kind));
    given
        .chain(rest.into_iter().map(|one| Some(one.into())))
        .collect()
}

fn paths(domain: &Domain, arguments: &[Datum], cuts: &mut Gaps) -> Vec<Path> {
    let mut machine = domain.side.machine.borrow_mut();
    let mut paths: Vec<Path> = Vec::new();
    for bounds in BOUNDS {
        let call = |machine: &mut Machine| domain.side.callable.call(machine, arguments);
        let split = machine.split(bounds, call);
        let (cut, mut ended): (Vec<_>, Vec<_>) = split
            .paths
            .into_iter()
            .partition(|path| matches!(path.end, Err(Stop::Limit(_))));
        ended.retain(|path| !paths.iter().any(|known| known.condition == path.condition));
        paths.extend(ended);
        let limit = cut.into_iter().find_map(|path| path.end.err());
        match limit.or(split.truncated.then_some(Stop::Limit(Limit::Paths))) {
            Some(Stop::Limit(Limit::Decisions | Limit::Paths)) => cuts.insert(LONGER.to_owned()),
            Some(limit) => cuts.insert(format!("paths beyond {limit}")),
            None => break,
        };
    }
    paths
}

/// The first of them that are not impossible.
fn solve(mut waiting: Vec<Branch>, most: usize, gaps: &mut Gaps) -> Vec<Branch> {
    let (mut kept, mut attempts) = (Vec::new(), most * ATTEMPTS);
    while !waiting.is_empty() && kept.len() < most && attempts > 0 {
        let count = (most - kept.len()).min(waiting.len()).min(attempts);
        let batch = Vec::from_iter(waiting.drain(..count));
        let answers = solve_all(
            &Vec::from_iter(batch.iter().map(|one| &one.problem)),
            EFFORT,
        );
        kept.extend(
            batch
                .into_iter()
                .zip(answers)
                .filter_map(|(branch, answer)| branch.answered(answer)),
        );
        attempts -= count;
    }
    gaps.extend((!waiting.is_empty()).then(|| LONGER.to_owned()));
    kept
}

impl Branch {
    fn new(shape: &Rc<Shape>, path: &Path) -> Self {
        let stored = StoredPath::of(path);
        Self {
            shape: shape.clone(),
            conditions: conjuncts(&stored.condition)
                .into_iter()
                .map(String::from)
                .collect(),
            path: stored,
            solutions: None,
            problem: Problem::new(shape.template.unknowns().to_vec(), &path.condition),
        }
    }

    fn intricacy(&self) -> usize {
        self.conditions.len() + self.shape.template.unknowns().len()
    }

    fn answered(mut self, answer: Answer) -> Option<Self> {
        match answer {
            Answer::Impossible => return None,
            Answer::Satisfied(solutions) => self.solutions = Some(solutions),
            Answer::TooHard | Answer::OutOfTime | Answer::Failed(_) => {}
        }
        Some(self)
    }
}
