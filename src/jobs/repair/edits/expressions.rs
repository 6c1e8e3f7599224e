//! Changes an expression: its variables, the order of its parts, or what is wrapped around it.

use indexmap::IndexMap;

use super::gaps::{dearer, is_unread};
use super::{Editor, Mistake, one_of};
use crate::languages::editing::{Sort, Surprise};
use crate::languages::tree::Kind;

/// A larger expression is neither replaced as a whole nor used in place of another.
const MOST_TOKENS: usize = 24;
const MOST_INGREDIENTS: usize = 24;
const MOST_EXCHANGED: usize = 8;

impl Editor<'_> {
    pub(super) fn edit_expression(&mut self, node: usize) {
        if self.source.kind(self.source.parent(node)) == Kind::Statement {
            return self.reorder(node);
        }
        self.use_variables(node);
        self.reorder(node);
        self.unwrap(node);
        self.wrap(node);
        if self.source.tokens(node).len() <= MOST_TOKENS {
            self.use_values(node);
            self.use_ingredients(node, |kind| kind != Kind::Collection);
        }
    }

    pub(super) fn edit_target(&mut self, node: usize) {
        let is_declared = self
            .source
            .variable(node)
            .is_some_and(|one| one.node == node && !one.reads.is_empty());
        if !is_declared {
            self.update(node);
            self.use_variables(node);
            self.use_ingredients(node, |kind| matches!(kind, Kind::Index | Kind::Member));
            self.reorder(node);
        }
    }

    /// An assignment may have been meant to build on the old value.
    fn update(&mut self, target: usize) -> Option<()> {
        let (source, syntax) = (self.source, self.source.idiom.statements.as_ref()?);
        let value = source.tree.children(source.parent(target)).nth(1)?;
        for &(template, surprise) in syntax
            .updates
            .iter()
            .filter(|_| source.word_after(target) == "=")
        {
            let text = self.put(template, 'r', source.spelling(target));
            let text = self.put(&text, 'e', source.spelling(value));
            self.replace(value, &text, Mistake::Expression, surprise);
        }
        Some(())
    }

    fn use_variables(&mut self, node: usize) {
        let (source, own) = (self.source, self.source.variable(node));
        let (sort, declared) = (
            source.sort(node),
            own.and_then(|one| one.declared.as_deref()),
        );
        let fitting = self
            .variables(self.at(node))
            .filter_map(|one| Some((one, self.misfit_of(one, sort, declared)?)));
        let fitting = Vec::from_iter(fitting);
        let least = one_of(fitting.len()) / 2
            + if own.is_some() {
                3
            } else {
                5 + self.loss(node)
            };
        let repeats = self.repeats(node);
        for (variable, misfit) in fitting {
            let surprise = least + misfit + self.remoteness(variable, node) - is_unread(variable);
            self.replace(node, &variable.name, Mistake::Variable, surprise);
            if repeats.len() > 1 {
                let splices = repeats
                    .iter()
                    .map(|&one| self.in_place_of(one, &variable.name));
                self.offer(Mistake::Variable, surprise + 2, splices.collect());
            }
        }
    }

    /// The names on its line that are spelled as this one, if it is the first of them.
    fn repeats(&self, name: usize) -> Vec<usize> {
        let source = self.source;
        let is_same = |&one: &usize| {
            source.spelling(one) == source.spelling(name)
                && source.tree.lines(one) == source.tree.lines(name)
        };
        let all = source.nodes_of(
            source.around(name, &[Kind::Block, Kind::Function]),
            Kind::Name,
        );
        let same = Vec::from_iter(all.filter(is_same));
        if same.first() == Some(&name) {
            same
        } else {
            Vec::new()
        }
    }

    /// For throwing away what was written.
    pub(super) fn loss(&self, node: usize) -> Surprise {
        one_of(self.source.tokens(node).len() / 2)
    }

    fn reorder(&mut self, node: usize) {
        let source = self.source;
        let (parts, surprise) = match source.kind(node) {
            Kind::Call => (source.arguments(node), 3),
            Kind::Index => (self.subscripts(node), 3),
            Kind::Collection | Kind::If | Kind::Operation => (source.children(node), 4),
            Kind::Difference | Kind::Quotient | Kind::Remainder | Kind::Order => {
                (source.children(node), 3)
            }
            Kind::Sum if source.sort(node) != Sort::Number => (source.children(node), 3),
            Kind::And | Kind::Or | Kind::Bits => (source.children(node), 5),
            Kind::Sum if !source.idiom.is_typed => (source.children(node), 6),
            _ => return,
        };
        let parts = Vec::from_iter(
            parts
                .into_iter()
                .filter(|&one| source.kind(node) != Kind::If || !source.is_condition(one)),
        );
        for (at, &one) in parts.iter().enumerate().take(MOST_EXCHANGED) {
            for (distance, &other) in parts[at + 1..].iter().take(3).enumerate() {
                let misfit = self.misfit(source.sort(one), source.sort(other));
                let misfit = misfit.unwrap_or(if source.kind(node) == Kind::Sum { 0 } else { 6 });
                self.exchange(one, other, surprise + distance as Surprise + misfit / 2);
            }
        }
        if let (Some(receiver), &[argument]) = (source.receiver(node), parts.as_slice()) {
            self.exchange(receiver, argument, 6);
        }
    }

    /// Those of `a[i, j]` and of `a[i][j]`.
    fn subscripts(&self, index: usize) -> Vec<usize> {
        let children = self.source.children(index);
        let inner = children
            .first()
            .filter(|&&one| self.source.kind(one) == Kind::Index);
        let outer = children.iter().skip(1).copied();
        inner
            .and_then(|&one| self.source.tree.children(one).last())
            .into_iter()
            .chain(outer)
            .collect()
    }

    fn unwrap(&mut self, node: usize) {
        let source = self.source;
        let parts = match source.kind(node) {
            Kind::Call => source
                .receiver(node)
                .into_iter()
                .chain(source.arguments(node))
                .collect(),
            Kind::Index | Kind::Member => Vec::from_iter(source.tree.children(node).take(1)),
            Kind::Loop => Vec::new(),
            _ => source.children(node),
        };
        for &part in parts.iter().take(MOST_EXCHANGED) {
            let lost = source.tokens(node).len() - source.tokens(part).len();
            if let Some(misfit) = self.misfit(source.sort(part), source.sort(node)) {
                let is_offset = self.is_offset(node) && source.kind(part) != Kind::Number;
                let surprise = if is_offset {
                    2
                } else {
                    3 + one_of(lost) + misfit / 2
                };
                self.replace(node, source.spelling(part), Mistake::Expression, surprise);
            }
        }
    }

    /// Whether it adds or subtracts a literal, which is better changed than offset again.
    fn is_offset(&self, node: usize) -> bool {
        let mut operands = self.source.tree.children(node);
        matches!(self.source.kind(node), Kind::Sum | Kind::Difference)
            && operands.any(|one| self.source.kind(one) == Kind::Number)
    }

    fn wrap(&mut self, node: usize) {
        let (source, sort) = (self.source, self.source.sort(node));
        let is_literal = matches!(
            source.kind(node),
            Kind::Number | Kind::Text | Kind::Constant
        );
        for &(own, templates) in source.idiom.rewrites {
            let misfit = match (own, sort) {
                _ if own == sort || own == Sort::Unknown => 0,
                (Sort::Number | Sort::List | Sort::Text, Sort::Unknown) => {
                    1 + Surprise::from(source.idiom.is_typed)
                }
                (Sort::Text, Sort::List) if !source.idiom.is_typed => 3,
                _ => continue,
            };
            let extra = misfit + 3 * Surprise::from(is_literal);
            for (template, surprise) in dearer(self.fill_all(templates, self.at(node)), extra) {
                let mut words =
                    template.split(|one: char| !one.is_alphanumeric() && !"_{}".contains(one));
                let is_circular = words.any(|word| word == source.spelling(node) && !is_literal)
                    || template.ends_with(" 1")
                        && [node, source.parent(node)]
                            .iter()
                            .any(|&one| self.is_offset(one));
                let text = self.put(&template, 'e', source.spelling(node));
                self.replace(
                    node,
                    &text,
                    Mistake::Expression,
                    surprise + 4 * Surprise::from(is_circular),
                );
            }
        }
    }

    fn use_values(&mut self, node: usize) {
        let source = self.source;
        let is_plain = source
            .tokens(node)
            .all(|token| !source.is_bound_at(source.word(token), token));
        let least = if is_plain { 4 } else { 7 + self.loss(node) };
        for (text, surprise) in self.values(source.sort(node), self.at(node)) {
            self.replace(node, &text, Mistake::Literal, least + surprise);
        }
    }

    /// Programmers repeat themselves, so what was meant often stands elsewhere in the file.
    fn use_ingredients(&mut self, node: usize, admits: fn(Kind) -> bool) {
        let (source, sort) = (self.source, self.source.sort(node));
        let mut found = IndexMap::new();
        for other in self
            .ingredients(node)
            .filter(|&other| admits(source.kind(other)))
        {
            let is_alike = source.kind(other) == source.kind(node);
            if let Some(misfit) = self.misfit(source.sort(other), sort) {
                let surprise = misfit + self.loss(other) + Surprise::from(!is_alike);
                found.entry(source.spelling(other)).or_insert(surprise);
            }
        }
        found.sort_by(|_, one, _, other| one.cmp(other));
        let least = 5 + one_of(found.len()) / 2;
        for (text, surprise) in found.into_iter().take(MOST_INGREDIENTS) {
            self.replace(node, text, Mistake::Expression, least + surprise);
        }
    }

    /// The compound expressions nearby that could be read at a node.
    pub(super) fn ingredients(&self, node: usize) -> impl Iterator<Item = usize> {
        let (source, token) = (self.source, self.source.tokens(node).start);
        self.nearby(node).filter(move |&other| {
            (2..=MOST_TOKENS).contains(&source.tokens(other).len())
                && (source.is_value(other) || source.is_target(other))
                && source.kind(source.parent(other)) != Kind::Statement
                && !source.tree.subtree(other).contains(&node)
                && self.is_readable(other, token)
        })
    }

    /// The nodes that stand no further from this one than a long function's length.
    pub(super) fn nearby(&self, node: usize) -> std::ops::Range<usize> {
        const REACH: usize = 400;
        node.saturating_sub(REACH).max(1)..self.source.tree.nodes.len().min(node + REACH)
    }

    /// Whether each variable that it reads has a namesake at this token.
    pub(super) fn is_readable(&self, node: usize, token: usize) -> bool {
        let source = self.source;
        let mut read = source
            .nodes_of(node, Kind::Name)
            .filter_map(|name| source.variable(name));
        read.all(|variable| source.is_bound_at(&variable.name, token))
    }
}
