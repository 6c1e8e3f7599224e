//! Asks the solver for the values that no guess reached.
//!
//! The function is split again with each example's inputs bound. That bounds most loops, and lets
//! folding rule out most functions before the solver sees them.

use super::constraint::term_of;
use super::hole::{self, Hole};
use super::trial::{Trial, Verdict};
use super::{Attempt, Bench, Doubt, Evidence, Match, Status, cost};
use crate::ir::Units;
use crate::solver::{Answer, Problem, Solution, Unknown};
use crate::symbolic::{Bounds, Datum, Limit, Limits, Sort, Stop, Term};
use crate::value::{Type, Value, combinations};

/// What the solver has found is worth waiting for.
const PATIENT: Limits = Limits::of_steps(5_000_000);
const PATHS: usize = 48;
const DECISIONS: usize = 48;
/// The ways to give types to holes that take several, each of which is a problem of its own.
const MOST_TYPINGS: usize = 3;
/// The solver sees no more examples than this. What it finds is checked against all.
pub(super) const MOST_EXAMPLES: usize = 12;
/// In nodes. The solver has no chance with a larger condition.
const LARGEST_CONDITION: u32 = 20_000;

/// A problem for the solver, with what is needed to read its answer.
pub struct Posed {
    pub problem: Problem,
    /// For each hole, the value that it was given because no term can stand for it.
    pub(super) fixed: Vec<Option<Value>>,
    /// Why there may be a match even if the problem is impossible.
    pub(super) gap: Option<Doubt>,
}

impl Attempt<'_> {
    /// Whether [`Self::pose`] could tell more than is known. It seldom can where guesses could
    /// not even be evaluated, so only a thorough search asks then.
    pub fn needs_solver(&self, thorough: bool) -> bool {
        let is_pending = self.status == Status::Open(Doubt::Pending);
        self.has_holes() && (is_pending || (thorough && self.is_open()))
    }

    /// A problem for each likely way to give the holes types. If the paths leave nothing to ask,
    /// the status says what follows from that.
    pub fn pose(&mut self, bench: &mut Bench) -> Vec<Posed> {
        let choices: Vec<_> = self.holes.iter().map(types_to_try).collect();
        let (mut posed, mut gaps) = (Vec::new(), Vec::new());
        for types in combinations(&choices, MOST_TYPINGS) {
            match self.problem(bench, &self.unknowns(types.into_iter().copied())) {
                Ok(problem) => posed.push(problem),
                Err(gap) => gaps.extend(gap),
            }
        }
        if posed.is_empty() {
            self.find_impossible(gaps.into_iter().next());
        }
        posed
    }

    /// Checks what the solver proposes by calling the function.
    pub fn hear(&mut self, bench: &mut Bench, posed: &Posed, answer: &Answer) -> Option<Match> {
        let doubt = match answer {
            Answer::Satisfied(solutions) => match self.replay(bench, posed, solutions) {
                Ok(found) => {
                    self.status = Status::Matched;
                    return Some(found);
                }
                Err(doubt) => Some(doubt),
            },
            Answer::Impossible => posed.gap.clone(),
            Answer::TooHard => Some(Doubt::Because("the limit on the solver's work")),
            Answer::OutOfTime => Some(Doubt::OutOfTime),
            Answer::Failed(error) => {
                Some(Doubt::Stopped(Stop::Unsupported(error.to_string().into())))
            }
        };
        self.find_impossible(doubt);
        None
    }

    /// Notes that its problem was not put to the solver, for want of effort.
    pub fn pass_over(&mut self) {
        let reason = "the limit on the solver's problems, which --thorough lifts";
        self.status = Status::Open(Doubt::Because(reason));
    }

    fn find_impossible(&mut self, gap: Option<Doubt>) {
        if self.status != Status::Matched {
            self.status = gap.map_or(Status::RuledOut, Status::Open);
        }
    }

    fn problem(
        &self,
        bench: &mut Bench,
        unknowns: &[Option<Unknown>],
    ) -> Result<Posed, Option<Doubt>> {
        let mut trial = Trial::new(self, bench).map_err(Doubt::Stopped)?;
        if !self.question.suits_solver(trial.units) {
            return Err(Some(Doubt::Because(
                "a character that the solver cannot write",
            )));
        }
        let unsolvable = Doubt::Because("a value to invent that no guess and no term can give");
        let mut fixed = Vec::new();
        let mut filling = Vec::new();
        for (hole, unknown) in self.holes.iter().zip(unknowns) {
            let datum = match unknown {
                Some(unknown) => Datum::Term(unknown.term()),
                None => Datum::Known(self.likeliest(hole).ok_or(unsolvable.clone())?),
            };
            fixed.push(datum.known().cloned());
            filling.push(datum);
        }
        let mut gap = (!self.holes.iter().all(Hole::is_solvable)).then_some(unsolvable);
        if unknowns.iter().all(Option::is_none) {
            return Err(gap);
        }
        let mut conditions = vec![self.is_an_answer(unknowns, trial.units)];
        for example in self.question.order().take(MOST_EXAMPLES) {
            let (condition, stop) = self.condition(&mut trial, example, &filling);
            let own_gap = stop.map(Doubt::Stopped);
            if condition.as_bool() == Some(false) {
                let is_general = self.holes.iter().all(Hole::is_solvable);
                return Err(if is_general { own_gap } else { gap });
            }
            gap = gap.or(own_gap);
            conditions.push(condition);
        }
        let condition = Term::all(conditions);
        if condition.size() > LARGEST_CONDITION {
            return Err(Some(Doubt::Because("the limit on the size of a problem")));
        }
        Ok(Posed {
            problem: Problem::new(unknowns.iter().flatten().cloned().collect(), &condition),
            fixed,
            gap,
        })
    }

    /// One for each hole that is given a type.
    pub(super) fn unknowns<'t>(
        &self,
        types: impl IntoIterator<Item = Option<&'t Type>>,
    ) -> Vec<Option<Unknown>> {
        let longest = self.question.longest_text;
        let unknown = |(position, kind): (_, Option<_>)| hole::unknown(kind?, position, longest);
        types.into_iter().enumerate().map(unknown).collect()
    }

    fn likeliest(&self, hole: &Hole) -> Option<Value> {
        let pool = self.question.guesses.pool(hole, []);
        pool.first().map(|guess| guess.value.clone())
    }

    /// When the holes satisfy one example, and why there may be other such values.
    fn condition(
        &self,
        trial: &mut Trial,
        example: usize,
        filling: &[Datum],
    ) -> (Term, Option<Stop>) {
        let question = self.question;
        let bounds = Bounds {
            limits: question.hasty,
            paths: PATHS,
            decisions: DECISIONS,
        };
        let split = trial.split(example, filling, bounds);
        let expected = &question.examples[example].output;
        let ways = split.paths.iter().filter_map(|path| {
            let gives = self.satisfies(path.end.as_ref().ok()?, expected, trial.units);
            Some(Term::all([path.condition.clone(), gives]))
        });
        let stops = split.paths.iter().filter_map(|path| path.end.clone().err());
        let mut stops = stops.filter(|stop| !stop.is_no_call());
        let truncated = split.truncated.then_some(Stop::Limit(Limit::Paths));
        (Term::any(ways), stops.next().or(truncated))
    }

    /// Keeps the solver from simply copying the output, and from leaving a literal as it is.
    pub(super) fn is_an_answer(&self, unknowns: &[Option<Unknown>], units: Units) -> Term {
        let is_spelled = |output: &&Value| {
            !cost::is_commonplace(output) && self.question.outputs().all(|other| other == *output)
        };
        let output = self.question.outputs().next().filter(is_spelled);
        let mut conditions = Vec::new();
        for (hole, unknown) in self.holes.iter().zip(unknowns) {
            let Some(unknown) = unknown else { continue };
            let excluded = hole.original(units).into_iter().chain(output.cloned());
            let excluded = excluded.filter(|value| {
                let is_text = unknown.is_character || unknown.sort == Sort::Text;
                matches!(value, Value::Text(_)) == is_text
            });
            let terms = excluded.filter_map(|value| term_of(&value, unknown.sort, units));
            conditions.extend(terms.map(|term| unknown.term().equals(&term).not()));
        }
        Term::all(conditions)
    }

    fn replay(
        &self,
        bench: &mut Bench,
        posed: &Posed,
        solutions: &[Solution],
    ) -> Result<Match, Doubt> {
        let unusable = Doubt::Because("values from the solver that are no answer");
        let mut trial = Trial::new(self, bench).map_err(Doubt::Stopped)?;
        let solved = posed.problem.unknowns.iter().zip(solutions);
        let mut solved = solved.map(|(unknown, one)| unknown.read(one, trial.units));
        let value = |fixed: &Option<Value>| fixed.clone().or_else(|| solved.next()?);
        let values: Option<Vec<_>> = posed.fixed.iter().map(value).collect();
        let values = values.ok_or(unusable.clone())?;
        let values: Vec<_> = values.iter().collect();
        let evidence = if values.is_empty() {
            Evidence::Evaluated
        } else {
            Evidence::Solved
        };
        match trial.check(&values, PATIENT, evidence) {
            Verdict::Exact(found) => Ok(found),
            Verdict::Undecided(stop) => Err(Doubt::Stopped(stop)),
            Verdict::Refuted(_) | Verdict::GivenAway => Err(unusable),
        }
    }
}

/// `None` leaves the hole to a guess, while the solver fills the others.
fn types_to_try(hole: &Hole) -> Vec<Option<&Type>> {
    let types = hole.solvable_types().into_iter().map(Some);
    types.chain((!hole.is_solvable()).then_some(None)).collect()
}
