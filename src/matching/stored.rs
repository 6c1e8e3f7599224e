//! Puts the paths that the index holds to the solver as they are, with no call made first.

use super::binding::Source;
use super::constraint::term_of;
use super::hole::Hole;
use super::solving::MOST_EXAMPLES;
use super::{Attempt, Doubt, Posed};
use crate::index::{self, Case, Entry, Formula, Root, Scalar};
use crate::solver::{Problem, Unknown};
use crate::symbolic::{Range, Sort, Term};
use crate::value::{Type, Value};

impl Attempt<'_> {
    /// A problem for each stored case that is complete and has the shapes of this binding's inputs.
    pub fn pose_stored(&self, root: &Root) -> index::Result<Vec<Posed>> {
        let paths = root.paths(self.entry, self.form.key)?;
        let usable = |case: &&Case| case.is_complete && self.question.suits_solver(case.units);
        let cases = paths.cases.iter().filter(usable);
        Ok(cases.filter_map(|case| self.problem_over(case)).collect())
    }

    fn problem_over(&self, case: &Case) -> Option<Posed> {
        let arguments = self.binding.sources.iter().zip(&case.arguments);
        let invented = arguments.filter(|(source, _)| **source == Source::Hole);
        let types = self.holes.iter().zip(invented);
        let unknowns = self.unknowns(types.map(|(hole, (_, argument))| type_in(hole, argument)));
        let mut conditions = vec![self.is_an_answer(&unknowns, case.units)];
        let unknowns = unknowns.into_iter().collect::<Option<Vec<_>>>()?;
        for example in self.question.order().take(MOST_EXAMPLES) {
            conditions.push(self.stored_condition(case, example, &unknowns)?);
        }
        Some(Posed {
            fixed: vec![None; unknowns.len()],
            problem: Problem::new(unknowns, &Term::all(conditions)),
            // Values of the other kinds are still to be guessed.
            gap: (!self.holes.iter().all(Hole::is_solvable)).then_some(Doubt::Pending),
        })
    }

    /// Each example binds the paths' variables anew, while the holes are the same for all.
    fn stored_condition(&self, case: &Case, example: usize, unknowns: &[Unknown]) -> Option<Term> {
        let question = self.question;
        let example = &question.examples[example];
        let bound = self.bindings(case, &example.inputs, unknowns)?;
        let ways = case.paths.iter().map(|path| {
            let outcome = path.outcome().ok()?;
            let gives = self.satisfies(&outcome, &example.output, case.units);
            Some(Term::all([path.condition(), gives]))
        });
        let any = Term::any(ways.collect::<Option<Vec<_>>>()?);
        if bound.is_empty() {
            return Some(any);
        }
        let text = format!("(let ({bound}) {any})");
        Some(Term::opaque(&text, Sort::Bool, Range::new(0, 0)))
    }

    /// The bindings of a `let`. `None` if the case is for arguments of other shapes.
    fn bindings(&self, case: &Case, inputs: &[Value], unknowns: &[Unknown]) -> Option<String> {
        let mut holes = unknowns.iter().map(Unknown::term);
        let mut bound = String::new();
        for (position, pair) in self.binding.sources.iter().zip(&case.arguments).enumerate() {
            let (source, variable, sort) = match pair {
                (Source::Omitted, Formula::Omitted) => continue,
                (source, Formula::Term { smt, sort, .. }) => (source, smt, *sort),
                _ => return None,
            };
            let is_code = self.form.parameters[position].kind.is_character();
            let term = match self.binding.argument(position, inputs) {
                _ if *source == Source::Hole => holes.next()?,
                Some(Value::Text(_)) if sort == Sort::Int && !is_code => return None,
                value => term_of(&value?, sort, case.units)?,
            };
            bound += &format!("({variable} {term})");
        }
        Some(bound)
    }
}

/// The type that a stored case takes a hole for.
fn type_in<'h>(hole: &'h Hole, argument: &Formula) -> Option<&'h Type> {
    let Formula::Term { sort, .. } = argument else {
        return None;
    };
    let has_sort = |kind: &&Type| Scalar::of(kind).is_some_and(|scalar| scalar.sort == *sort);
    hole.solvable_types().into_iter().find(has_sort)
}

/// Whether the stored paths of the form with this key describe every call that passes no null.
pub fn has_complete_paths(entry: &Entry, form: u32) -> bool {
    let mut forms = entry.snippet.forms.iter().zip(&entry.complete);
    forms.any(|(one, &complete)| one.key == form && complete)
}
