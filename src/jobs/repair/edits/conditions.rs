//! Negates, widens and narrows conditions, and gives a result a special case.

use super::gaps::{Filling, Spot, dearer};
use super::{Editor, Mistake};
use crate::languages::editing::{Sort, Surprise};
use crate::languages::tree::Kind;

/// Only so many special cases are joined with each value that could be given in them.
const MOST_CASES: usize = 32;

impl Editor<'_> {
    pub(super) fn edit_condition(&mut self, node: usize) {
        let source = self.source;
        if source.is_condition(node) || source.sort(node) == Sort::Truth {
            let negated = self.put(source.idiom.negation, 'e', source.spelling(node));
            self.replace(node, &negated, Mistake::Condition, 5);
            self.combine(node);
        }
        if source.kind(source.parent(node)) == Kind::Return && source.idiom.statements.is_none() {
            for (case, value, surprise) in self.special_results(self.at(node)) {
                let choice = source
                    .idiom
                    .choice
                    .replace("{?}", &case)
                    .replace("{r}", &value);
                let text = self.put(&choice, 'e', source.spelling(node));
                self.replace(node, &text, Mistake::Guard, 7 + surprise);
            }
        }
    }

    fn combine(&mut self, node: usize) {
        let (source, spot) = (self.source, self.at(node));
        let is_constant = source.tokens(node).len() == 1 && source.variable(node).is_none();
        let is_operand = matches!(
            source.kind(source.parent(node)),
            Kind::And | Kind::Or | Kind::Not
        );
        let least = 6 + 2 * Surprise::from(is_operand);
        let alone = if is_constant && !self.is_last_loop(source.parent(node)) {
            4
        } else {
            least + 1 + self.loss(node)
        };
        for (word, holds) in [(source.idiom.or, true), (source.idiom.and, false)] {
            let unusual = dearer(self.cases(spot, !holds), 2);
            for (case, surprise) in self.cases(spot, holds).into_iter().chain(unusual) {
                self.replace(node, &case, Mistake::Condition, alone + surprise);
                let orders = [("{r} · {e}", 0), ("{e} · {r}", 1)];
                for (template, extra) in orders.into_iter().filter(|_| !is_constant) {
                    let text = self.put(&template.replace('·', word), 'r', &case);
                    let text = self.put(&text, 'e', source.spelling(node));
                    self.replace(node, &text, Mistake::Condition, least + surprise + extra);
                }
            }
        }
    }

    /// A function whose last loop came to an end would give nothing.
    fn is_last_loop(&self, node: usize) -> bool {
        let function = self.source.around(node, &[Kind::Function]);
        self.source.kind(node) == Kind::Loop
            && self.source.tokens(node).end + 1 >= self.source.tokens(function).end
    }

    /// The conditions that hold in a special case, or those that rule one out. The likeliest first.
    pub(super) fn cases(&self, spot: Spot, holds: bool) -> Vec<Filling> {
        let source = self.source;
        let chosen = |&(case, opposite, surprise)| (if holds { case } else { opposite }, surprise);
        let mut all = self.fill_all(&Vec::from_iter(source.idiom.cases.iter().map(chosen)), spot);
        let is_usable =
            |&other: &usize| source.is_condition(other) && self.is_readable(other, spot.token);
        for other in self.ingredients(spot.node).filter(is_usable) {
            let template = if holds { "{e}" } else { source.idiom.negation };
            all.push((self.put(template, 'e', source.spelling(other)), 3));
        }
        all.sort_by_key(|case| case.1);
        all
    }

    /// Special cases, each with a value that the function might give in it. Neither comes from the
    /// tests, so no guard looks up one of their answers.
    pub(super) fn special_results(&self, spot: Spot) -> Vec<(String, String, Surprise)> {
        let results = self.results(spot);
        let cases = self.cases(spot, true).into_iter().take(MOST_CASES);
        let with_each = |(case, surprise): Filling| {
            results
                .iter()
                .map(move |(value, extra)| (case.clone(), value.clone(), surprise + extra))
        };
        cases.flat_map(with_each).collect()
    }

    /// What the function around a spot might give there.
    pub(super) fn results(&self, spot: Spot) -> Vec<Filling> {
        let function = self.source.around(spot.node, &[Kind::Function]);
        let sort = self.source.result_sort(function);
        let fitting = self.variables(spot).filter_map(|one| {
            Some((
                one.name.clone(),
                1 + self.misfit(one.sort, sort)? + self.remoteness(one, spot.node),
            ))
        });
        self.values(sort, spot).into_iter().chain(fitting).collect()
    }
}
