//! Puts the paths that the index holds to the solver as they are, with no call made first.

use super::constraint::{satisfies, term_of};
use super::solving::MOST_EXAMPLES;
use super::{Attempt, Posed};
use crate::index::{self, Case, Entry, Root};
use crate::solver::{Problem, Unknown};
use crate::symbolic::{Range, Sort, Term};

impl Attempt<'_> {
    /// `None` unless the stored paths describe every call that this binding can make.
    pub fn pose_stored(&self, root: &Root) -> index::Result<Option<Posed>> {
        if !has_complete_paths(self.entry, self.form.key) {
            return Ok(None);
        }
        let paths = root.paths(self.entry, self.form.key)?;
        Ok(paths.cases.first().and_then(|case| self.problem_over(case)))
    }

    fn problem_over(&self, case: &Case) -> Option<Posed> {
        let unknowns = self.unknowns();
        let mut conditions = vec![self.is_an_answer(&unknowns)];
        let unknowns = unknowns.into_iter().collect::<Option<Vec<_>>>()?;
        for example in self.question.order().take(MOST_EXAMPLES) {
            conditions.push(self.stored_condition(case, example, &unknowns)?);
        }
        Some(Posed {
            fixed: vec![None; unknowns.len()],
            problem: Problem::new(unknowns, &Term::all(conditions)),
            gap: None,
        })
    }

    /// Each example binds the paths' variables anew, while the holes are the same for all.
    fn stored_condition(&self, case: &Case, example: usize, unknowns: &[Unknown]) -> Option<Term> {
        let question = self.question;
        let example = &question.examples[example];
        let mut holes = unknowns.iter().map(Unknown::term);
        let mut bound = String::new();
        for (parameter, variable) in case.variables.iter().enumerate() {
            let term = match self.binding.argument(parameter, &example.inputs) {
                Some(value) => term_of(&value, variable.sort)?,
                None => holes.next()?,
            };
            bound += &format!("({} {term})", variable.name);
        }
        let ways = case.paths.iter().map(|path| {
            let gives = satisfies(&path.outcome().ok()?, &example.output, question.unordered);
            Some(Term::all([path.condition(), gives]))
        });
        let any = Term::any(ways.collect::<Option<Vec<_>>>()?);
        if bound.is_empty() {
            return Some(any);
        }
        let text = format!("(let ({bound}) {any})");
        Some(Term::opaque(&text, Sort::Bool, Range::new(0, 0)))
    }
}

/// Whether the stored paths of the form with this key describe every call that passes no null.
pub fn has_complete_paths(entry: &Entry, form: u32) -> bool {
    let mut forms = entry.snippet.forms.iter().zip(&entry.complete);
    forms.any(|(one, &complete)| one.key == form && complete)
}
