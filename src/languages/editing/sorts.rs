//! Guesses what sort of value an expression has, from declarations and from how it is used.

use super::{Source, Variable};
use crate::languages::tree::Kind;

/// Deeper operands tell nothing more of an expression.
const DEEPEST: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Number,
    Truth,
    Text,
    Character,
    List,
    Array,
    Set,
    Map,
    Object,
    Unknown,
}

impl Sort {
    /// Those that a gap of a template takes. Any variable fits a gap that has none.
    pub fn of_gap(letter: char) -> &'static [Self] {
        use Sort::*;
        match letter {
            'n' => &[Number],
            'b' => &[Truth],
            't' => &[Text],
            'l' => &[List],
            'a' => &[Array],
            'u' => &[Set],
            'm' => &[Map],
            'c' => &[List, Set, Map, Text],
            'o' => &[Object, List, Array, Set, Map, Text],
            _ => &[],
        }
    }

    pub fn known(self) -> Option<Self> {
        (self != Self::Unknown).then_some(self)
    }
}

impl Source {
    /// Twice, since one variable's sort tells of another's.
    pub(super) fn infer_sorts(&mut self) {
        let count = self.variables.len();
        for position in (0..count).chain(0..count) {
            let sort = self.inferred(&self.variables[position]);
            self.variables[position].sort = sort.unwrap_or(Sort::Unknown);
        }
    }

    /// Much that is no number is ordered or multiplied too.
    fn inferred(&self, variable: &Variable) -> Option<Sort> {
        let uses = || {
            variable
                .reads
                .iter()
                .filter_map(|&read| self.sort_by_use(read))
        };
        (variable.sort.known())
            .or_else(|| self.sort_assigned(variable.node))
            .or_else(|| uses().min_by_key(|&sort| sort == Sort::Number))
    }

    fn sort_assigned(&self, name: usize) -> Option<Sort> {
        let value = self.tree.children(self.parent(name)).last()?;
        self.own_sort(value, 0).filter(|_| self.is_target(name))
    }

    pub fn sort(&self, node: usize) -> Sort {
        let sort = self.own_sort(node, 0).or_else(|| self.sort_by_use(node));
        sort.unwrap_or(Sort::Unknown)
    }

    /// What a function is declared to give, or else what its `return`s give.
    pub fn result_sort(&self, function: usize) -> Sort {
        let mut types = self
            .tree
            .children(function)
            .filter(|&one| self.kind(one) == Kind::Type);
        let declared = types.find_map(|one| self.editing.sort_of(self.spelling(one)).known());
        let returns = self.nodes_of(function, Kind::Return);
        let mut values = returns.filter_map(|one| self.tree.children(one).last());
        let given = || values.find_map(|value| self.own_sort(value, DEEPEST - 2));
        declared.or_else(given).unwrap_or(Sort::Unknown)
    }

    fn own_sort(&self, node: usize, depth: usize) -> Option<Sort> {
        let operands = || {
            let children = self.tree.children(node).filter(|_| depth < DEEPEST);
            children.filter_map(|one| self.own_sort(one, depth + 1))
        };
        let first = self.first_word(node);
        match self.kind(node) {
            Kind::Name | Kind::Constant if ["true", "false"].contains(&&*first.to_lowercase()) => {
                Some(Sort::Truth)
            }
            Kind::Name => self.variable(node)?.sort.known(),
            Kind::Number | Kind::Difference | Kind::Quotient | Kind::Bits => Some(Sort::Number),
            Kind::Text if self.idiom.is_typed && first.starts_with('\'') => Some(Sort::Character),
            Kind::Text => Some(Sort::Text),
            Kind::Equality | Kind::Order | Kind::And | Kind::Or | Kind::Not => Some(Sort::Truth),
            Kind::Sum => {
                (operands().find(|&sort| sort == Sort::Text)).or_else(|| operands().next())
            }
            Kind::Product | Kind::Remainder => operands()
                .find(|&sort| sort != Sort::Number)
                .or(Some(Sort::Number)),
            Kind::Collection | Kind::Loop => Some(match first {
                "[" => Sort::List,
                "new" => Sort::Array,
                "{" if self.spelling(node).contains(':') || self.tokens(node).len() == 2 => {
                    Sort::Map
                }
                "{" => Sort::Set,
                _ => Sort::Object,
            }),
            Kind::Index if self.tree.children(node).any(|one| self.is_in_slice(one)) => {
                operands().next().filter(|&sort| sort != Sort::Number)
            }
            Kind::Call if first == "new" => self
                .editing
                .sort_of(self.word(self.tokens(node).start + 1))
                .known(),
            Kind::Call | Kind::Member => self.sort_given(self.name_used(node)?, depth),
            _ => None,
        }
    }

    fn is_in_slice(&self, node: usize) -> bool {
        self.word_before(node) == ":" || self.word_after(node) == ":"
    }

    fn sort_given(&self, name: &str, depth: usize) -> Option<Sort> {
        match self.tree.functions.iter().find(|one| one.name == name) {
            Some(own) if depth < DEEPEST - 2 => self.result_sort(own.node).known(),
            Some(_) => None,
            None => listed(self.idiom.results, name),
        }
    }

    fn sort_by_use(&self, node: usize) -> Option<Sort> {
        let parent = self.parent(node);
        let is_first = parent + 1 == node;
        let beside = || {
            let mut others = self.tree.children(parent).filter(|&one| one != node);
            others.find_map(|one| self.own_sort(one, 0))
        };
        match self.kind(parent) {
            Kind::Difference | Kind::Quotient | Kind::Remainder | Kind::Bits => Some(Sort::Number),
            Kind::Order | Kind::Product => Some(Sort::Number),
            Kind::Sum | Kind::Equality | Kind::Update | Kind::Assignment => beside(),
            Kind::Index if is_first && !self.idiom.is_typed => Some(Sort::List),
            Kind::Index if !is_first && self.own_sort(parent + 1, 0) != Some(Sort::Map) => {
                Some(Sort::Number)
            }
            Kind::Call | Kind::Member if self.is_subject(node) => {
                let sort = listed(self.idiom.subjects, self.name_used(parent)?);
                sort.or((self.kind(parent) == Kind::Member).then_some(Sort::Object))
            }
            _ if self.word_before(node) == "in" && !self.idiom.juxtaposes => Some(Sort::List),
            _ if self.idiom.is_typed && self.is_condition(node) => Some(Sort::Truth),
            Kind::Return if self.idiom.is_typed => self
                .result_sort(self.around(node, &[Kind::Function]))
                .known(),
            _ => None,
        }
    }

    /// Whether it is the receiver of its parent, or else its only argument.
    fn is_subject(&self, node: usize) -> bool {
        let parent = self.parent(node);
        match self.receiver(parent) {
            Some(receiver) => receiver == node,
            None => self.arguments(parent) == [node],
        }
    }
}

fn listed(table: &[(Sort, &str)], name: &str) -> Option<Sort> {
    let has_it = |(_, names): &&(Sort, &str)| names.split_whitespace().any(|one| one == name);
    Some(table.iter().find(has_it)?.0)
}
