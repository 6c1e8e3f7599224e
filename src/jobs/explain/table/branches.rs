//! Splits each shape into its paths, and asks z3 for an input to those that are to be shown.

use std::rc::Rc;

use indexmap::IndexSet;

use super::domain::{Domain, Gaps};
use super::samples::LIMITS;
use crate::index::{End, Formula, StoredPath};
use crate::jobs::explain::infix::conjuncts;
use crate::similarity::difference::{Input, Template};
use crate::solver::{Answer, Effort, Problem, Solution, Unknown, solve_all};
use crate::symbolic::{Bounds, Datum, Limit, Machine, Path, Range, Sort, Stop, Term};
use crate::value::Value;

pub const FURTHER_PATHS: &str = "further paths";

/// The first reaches the end of a long chain of tests. Where that is not enough, the second spends
/// its paths on the first rounds of the loops.
const BOUNDS: [Bounds; 2] = [bounds(64, 40), bounds(96, 8)];
const MOST_ROWS: usize = 64;
/// Where rows are left out anyway, the simplest few tell as much as many do.
const FEW_ROWS: usize = 12;
/// The same for the rows with a null, and for those that are not followed to their end.
const FEW_OTHERS: usize = 3;
/// For each row that is wanted.
const ATTEMPTS: usize = 6;
const WORK: u32 = 100_000;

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
    /// For each condition, when it first came up. That puts the branches in the order of the source.
    turns: Vec<usize>,
    /// In SMT-LIB. All of them hold.
    pub conditions: Vec<String>,
    pub end: End,
    pub stop: Option<Stop>,
    /// One for each unknown, if z3 has found them.
    pub solutions: Option<Vec<Solution>>,
}

pub fn feasible(domain: &Domain, gaps: &mut Gaps) -> Vec<Branch> {
    let mut cuts = Gaps::new();
    let shapes = domain.shapes().enumerate();
    let mut all =
        Vec::from_iter(shapes.flat_map(|(number, input)| split(domain, number, input, &mut cuts)));
    all.sort_by_key(Branch::intricacy);
    let is_endless = !cuts.is_empty() || domain.is_partial();
    gaps.extend(cuts);
    let stopped = Vec::from_iter(all.extract_if(.., |branch| branch.stop.is_some()));
    let with_null =
        Vec::from_iter(all.extract_if(.., |branch| branch.shape.input.contains(&Value::Null)));
    let [most, most_with_null] = if is_endless {
        [FEW_ROWS, FEW_OTHERS]
    } else {
        [MOST_ROWS; 2]
    };
    let groups = [
        (all, most),
        (stopped, FEW_OTHERS),
        (with_null, most_with_null),
    ];
    let mut kept = Vec::from_iter(
        groups
            .into_iter()
            .flat_map(|(group, most)| solve(group, most, gaps)),
    );
    let rounds = |branch: &Branch| is_endless.then(|| branch.intricacy());
    kept.sort_by_key(|branch| (branch.shape.number, rounds(branch), branch.turns.clone()));
    vary(&mut kept);
    kept
}

fn split(domain: &Domain, number: usize, input: &Input, cuts: &mut Gaps) -> Vec<Branch> {
    let template = domain.template(input);
    let Some(arguments) = arguments(domain, input, &template) else {
        cuts.insert(FURTHER_PATHS.to_owned());
        return Vec::new();
    };
    let formula = |argument| Formula::of(argument).unwrap_or(Formula::Omitted);
    let shape = Rc::new(Shape {
        number,
        input: input.clone(),
        arguments: arguments.iter().map(formula).collect(),
        template,
    });
    let paths = paths(domain, &arguments, cuts).into_iter();
    let calls = paths.filter(|path| !path.end.as_ref().is_err_and(Stop::is_no_call));
    let mut seen = IndexSet::new();
    calls
        .map(|path| Branch::new(&shape, path, &mut seen))
        .collect()
}

fn arguments(domain: &Domain, input: &Input, template: &Template) -> Option<Vec<Datum>> {
    let rest = domain.side.arguments(input).split_off(input.len());
    let given = domain.side.form.parameters[..input.len()]
        .iter()
        .enumerate();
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
        let mut split = machine.split(bounds, call);
        let is_cut = |path: &mut Path| matches!(path.end, Err(Stop::Limit(_)));
        let limits = Vec::from_iter(
            split
                .paths
                .extract_if(.., is_cut)
                .filter_map(|path| path.end.err()),
        );
        split
            .paths
            .retain(|path| !paths.iter().any(|known| known.condition == path.condition));
        paths.extend(split.paths);
        cuts.insert(match limits.first() {
            None if !split.truncated => break,
            None | Some(Stop::Limit(Limit::Decisions | Limit::TermSize)) => {
                FURTHER_PATHS.to_owned()
            }
            Some(limit) => format!("paths beyond {limit}"),
        });
    }
    paths
}

/// The first of them that are not impossible.
fn solve(mut waiting: Vec<Branch>, most: usize, gaps: &mut Gaps) -> Vec<Branch> {
    let (mut kept, mut attempts) = (Vec::new(), most * ATTEMPTS);
    while !waiting.is_empty() && kept.len() < most && attempts > 0 {
        let count = (most - kept.len()).min(waiting.len()).min(attempts);
        let batch = Vec::from_iter(waiting.drain(..count));
        let answers = answers(
            batch.iter().map(|one| one.problem(&one.conditions, "true")),
            WORK,
        );
        kept.extend(
            batch
                .into_iter()
                .zip(answers)
                .filter_map(|(branch, answer)| branch.answered(answer)),
        );
        attempts -= count;
    }
    gaps.extend((!waiting.is_empty()).then(|| FURTHER_PATHS.to_owned()));
    kept
}

/// z3's plainest input is all zeros and empty texts, which shows nothing of a formula.
fn vary(branches: &mut [Branch]) {
    let is_wanted = |branch: &&mut Branch| {
        branch.solutions.is_some()
            && !matches!(
                branch.end,
                End::Returned(Formula::Known(_)) | End::Threw { .. }
            )
    };
    let wanted = Vec::from_iter(branches.iter_mut().filter(is_wanted));
    let problems = wanted
        .iter()
        .map(|one| one.problem(&one.conditions, &variety(one.shape.template.unknowns())));
    let answers = answers(problems, WORK);
    for (branch, answer) in wanted.into_iter().zip(answers) {
        if let Answer::Satisfied(solutions) = answer {
            branch.solutions = Some(solutions);
        }
    }
}

/// That no two are the same, and that none is zero or empty.
fn variety(unknowns: &[Unknown]) -> String {
    let distinct = |sort, dull: &str| {
        let names = unknowns.iter().filter(|one| one.sort == sort);
        let names = String::from_iter(names.map(|one| format!(" {}", one.name)));
        (!names.is_empty()).then(|| format!(" (distinct {dull}{names})"))
    };
    let parts = [distinct(Sort::Int, "0"), distinct(Sort::Text, "\"\"")];
    format!(
        "(and true{})",
        String::from_iter(parts.into_iter().flatten())
    )
}

pub fn answers(problems: impl Iterator<Item = Problem>, work: u32) -> Vec<Answer> {
    let effort = Effort {
        work,
        deadline: None,
    };
    solve_all(&Vec::from_iter(&Vec::from_iter(problems)), effort)
}

impl Branch {
    fn new(shape: &Rc<Shape>, path: Path, seen: &mut IndexSet<String>) -> Self {
        let StoredPath { condition, end } = StoredPath::of(&path);
        let conditions = Vec::from_iter(conjuncts(&condition).into_iter().map(String::from));
        Self {
            shape: shape.clone(),
            turns: conditions
                .iter()
                .map(|one| seen.insert_full(one.clone()).0)
                .collect(),
            conditions,
            end,
            stop: path.end.err(),
            solutions: None,
        }
    }

    /// Asks for an input of its shape for which all this holds.
    pub fn problem(&self, conditions: &[String], further: &str) -> Problem {
        let condition = format!("(and true {} {further})", conditions.join(" "));
        let condition = Term::opaque(&condition, Sort::Bool, Range::new(0, 0));
        Problem::new(self.shape.template.unknowns().to_vec(), &condition)
    }

    /// A test against a huge number is about the bounds of a type, and seldom about the function.
    fn intricacy(&self) -> usize {
        const HUGE: usize = 10;
        let is_huge = |one: &&String| {
            one.split(|letter: char| !letter.is_ascii_digit())
                .any(|digits| digits.len() >= HUGE)
        };
        let extremes = self
            .conditions
            .iter()
            .filter(is_huge)
            .filter(|one| !one.starts_with("(not "));
        self.conditions.len() + self.shape.template.unknowns().len() + HUGE * extremes.count()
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
