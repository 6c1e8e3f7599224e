//! `match` statements.

use super::super::emit::{and, int, is, not, or, text, then, tuple, unsupported, when};
use super::super::link::MISSING;
use super::super::syntax::{Case, Comparison, Literal, Pattern};
use super::{Body, Source};
use crate::ir::Expr;

/// The names that a pattern binds, with their values. None is bound unless all of it matches.
type Captured<'p> = Vec<(&'p str, Expr)>;

impl Body<'_> {
    pub(super) fn match_statement(&mut self, subject: &Source, cases: &[Case]) -> Expr {
        let (end, mut steps) = (self.frame.label(), Vec::new());
        let (subject, before) = (self.kept(subject, &mut steps), self.assigned);
        for case in cases {
            let mut captured = Captured::new();
            let matches = self.pattern(&case.pattern, subject.clone(), &mut captured);
            let binding = captured
                .into_iter()
                .map(|(name, value)| self.store(name, value))
                .collect();
            let guard = case.guard.as_ref().map(|guard| self.condition(guard));
            let body = then(vec![self.block(&case.body)], Expr::exit(end, Expr::NULL));
            let guarded = guard
                .into_iter()
                .fold(body, |body, guard| when(guard, body));
            steps.push(when(matches, then(binding, guarded)));
            self.assigned = before;
        }
        Expr::Block(steps).labelled(end)
    }

    /// Whether a subject, which has no effects, matches.
    fn pattern<'p>(
        &mut self,
        pattern: &'p Pattern,
        subject: Expr,
        captured: &mut Captured<'p>,
    ) -> Expr {
        match pattern {
            Pattern::Value(value) => {
                let is_unique =
                    matches!(value, Source::Literal(Literal::None | Literal::Bool(_), _));
                let comparison = if is_unique {
                    Comparison::Is
                } else {
                    Comparison::Equal
                };
                let value = self.expression(value);
                self.compare(comparison, subject, value, true)
            }
            Pattern::Star(name) => self.capture(name.as_deref(), subject, captured),
            Pattern::As(None, name) => self.capture(name.as_deref(), subject, captured),
            Pattern::As(Some(inner), name) => {
                let matches = self.pattern(inner, subject.clone(), captured);
                and(matches, self.capture(name.as_deref(), subject, captured))
            }
            Pattern::Or(options) => {
                let options = options
                    .iter()
                    .map(|it| self.pattern(it, subject.clone(), captured));
                options
                    .reduce(or)
                    .unwrap_or_else(|| unsupported("an empty pattern"))
            }
            Pattern::Sequence(parts) => {
                let star = parts
                    .iter()
                    .position(|part| matches!(part, Pattern::Star(_)));
                let operands = [subject, int(parts.len()), star.map_or(Expr::NULL, int)];
                self.parts(
                    self.linker.run("_satsy.matching.sequence", operands),
                    parts,
                    captured,
                )
            }
            Pattern::Mapping(entries, rest) => {
                self.mapping(entries, rest.as_deref(), subject, captured)
            }
            Pattern::Class(class, positional, named) => {
                let names = tuple(named.iter().map(|(name, _)| text(name)));
                let operands = [
                    subject,
                    self.expression(class),
                    int(positional.len()),
                    names,
                ];
                let parts = positional.iter().chain(named.iter().map(|(_, part)| part));
                self.parts(
                    self.linker.run("_satsy.matching.instance", operands),
                    parts,
                    captured,
                )
            }
        }
    }

    /// Alternatives bind the same names, and so share their slots.
    fn capture<'p>(
        &mut self,
        name: Option<&'p str>,
        subject: Expr,
        captured: &mut Captured<'p>,
    ) -> Expr {
        let Some(name) = name else {
            return Expr::bool(true);
        };
        let slot = match captured.iter().find(|(other, _)| *other == name) {
            Some((_, Expr::Local(slot))) => *slot,
            _ => self.frame.slot(),
        };
        captured.push((name, Expr::Local(slot)));
        then(vec![Expr::set(slot, subject)], Expr::bool(true))
    }

    fn mapping<'p>(
        &mut self,
        entries: &'p [(Source, Pattern)],
        rest: Option<&'p str>,
        subject: Expr,
        captured: &mut Captured<'p>,
    ) -> Expr {
        let mut steps = Vec::new();
        let keys = tuple(entries.iter().map(|(key, _)| self.expression(key)));
        let keys = self.frame.keep(keys, &mut steps);
        let values = self
            .linker
            .run("_satsy.matching.mapping", [subject.clone(), keys.clone()]);
        let matches = self.parts(values, entries.iter().map(|(_, part)| part), captured);
        let others = self.linker.run("_satsy.matching.others", [subject, keys]);
        then(steps, and(matches, self.capture(rest, others, captured)))
    }

    /// Matches patterns with the cells of `values`, which is `MISSING` if there is no match.
    fn parts<'p>(
        &mut self,
        values: Expr,
        patterns: impl IntoIterator<Item = &'p Pattern>,
        captured: &mut Captured<'p>,
    ) -> Expr {
        let slot = self.frame.slot();
        let has_values = not(is(Expr::set(slot, values), MISSING));
        (0..)
            .zip(patterns)
            .fold(has_values, |matches, (index, pattern)| {
                and(
                    matches,
                    self.pattern(pattern, Expr::Local(slot).field(index), captured),
                )
            })
    }
}
