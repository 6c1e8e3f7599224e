//! The variables of a function, and which of the user's each of a donor's stands for.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::alignment::{Step, paired, steps};
use super::code::Code;
use super::difference::{Difference, apply};
use super::parts::Part;
use crate::languages::tree::{Class, Kind};

const MOST_LOOPS: usize = 8;

pub struct Variables<'c> {
    code: &'c Code,
    node: usize,
    /// The function's own, in order.
    pub parameters: Vec<&'c str>,
    pub names: BTreeSet<&'c str>,
}

/// From the donor's names to the user's.
pub type Mapping<'c> = BTreeMap<&'c str, String>;

impl<'c> Variables<'c> {
    pub fn of(code: &'c Code, node: usize) -> Self {
        let tree = &code.tree;
        let words = |node| mentions(code, node).map(|token| code.word(token));
        let binders = tree.subtree(node).flat_map(|inner| binders(code, inner));
        let list = (tree.children(node)).find(|&one| tree.nodes[one].kind == Kind::Parameters);
        let is_variable =
            |word: &&str| word.starts_with(|one: char| one.is_lowercase() || one == '_');
        let is_bound =
            |&token: &usize| is_variable(&code.word(token)) || code.word(token).len() == 1;
        let bound = binders
            .flat_map(|binder| mentions(code, binder))
            .filter(is_bound);
        Self {
            code,
            node,
            parameters: list.into_iter().flat_map(words).collect(),
            names: bound.map(|token| code.word(token)).collect(),
        }
    }

    /// The tokens at which they stand.
    pub fn uses(&self) -> impl Iterator<Item = usize> {
        mentions(self.code, self.node).filter(|&token| self.names.contains(self.code.word(token)))
    }

    /// For each use, the first one of the same variable. Renaming keeps it.
    pub fn pattern(&self) -> Vec<usize> {
        let mut firsts = BTreeMap::new();
        let first = |(place, token)| *firsts.entry(self.code.word(token)).or_insert(place);
        self.uses().enumerate().map(first).collect()
    }

    /// The names that it mentions and does not bind.
    pub fn free(&self) -> impl Iterator<Item = &'c str> {
        let words = mentions(self.code, self.node).map(|token| self.code.word(token));
        words.filter(|word| !self.names.contains(word))
    }

    /// Its parts, in which all variables look the same.
    pub fn anonymous(&self) -> Part {
        Part::of(&self.code.tree, self.node, &self.uses().collect())
    }

    /// Completes `mapping`, so that as many uses coincide as can.
    pub fn onto(&self, own: &Variables, mut mapping: Mapping<'c>) -> Mapping<'c> {
        let is_taken = |mapping: &Mapping, name: &str| mapping.values().any(|one| one == name);
        for (theirs, ours) in self.votes(own) {
            if !mapping.contains_key(theirs) && !is_taken(&mapping, ours) {
                mapping.insert(theirs, ours.to_owned());
            }
        }
        let free: BTreeSet<_> = self.free().chain(own.free()).collect();
        for &name in &self.names {
            let numbered = (2..).map(|number| format!("{name}{number}"));
            let is_new = |new: &String| !own.names.contains(&**new) && !self.names.contains(&**new);
            let mut choices = [name.to_owned()].into_iter().chain(numbered.filter(is_new));
            let fresh = choices.find(|new| !is_taken(&mapping, new) && !free.contains(&**new));
            mapping.entry(name).or_insert(fresh.unwrap_or_default());
        }
        mapping
    }

    /// The text of the whole file.
    pub fn renamed(&self, mapping: &Mapping) -> String {
        let renaming = |token: usize| {
            Some(Difference {
                bytes: self.code.tree.tokens[token].bytes(),
                text: mapping.get(self.code.word(token))?.clone(),
            })
        };
        let all: Vec<_> = mentions(self.code, self.node)
            .filter_map(renaming)
            .collect();
        apply(&self.code.text, &all).unwrap_or_else(|| self.code.text.clone())
    }

    /// The pairs of names that stand in the same places, the most frequent first.
    fn votes<'o>(&self, own: &Variables<'o>) -> Vec<(&'c str, &'o str)> {
        let (mut tokens, mut counts) = (Vec::new(), BTreeMap::new());
        let (ours, theirs) = (own.anonymous(), self.anonymous());
        coinciding(&ours, &theirs, &mut tokens);
        for (one, two) in displaced_loops(&ours, &theirs) {
            coinciding(one, two, &mut tokens);
        }
        for (one, two) in tokens {
            let (ours, theirs) = (own.code.word(one), self.code.word(two));
            if own.names.contains(ours) && self.names.contains(theirs) {
                *counts
                    .entry((theirs, ours))
                    .or_insert(usize::from(theirs == ours)) += 2;
            }
        }
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|&(_, count)| Reverse(count));
        counts.into_iter().map(|(pair, _)| pair).collect()
    }
}

/// Each of the user's loops with the donor's that is most like it, however deep either stands.
fn displaced_loops<'p>(
    own: &'p Part,
    other: &'p Part,
) -> impl Iterator<Item = (&'p Part, &'p Part)> {
    let loops = |part: &'p Part| {
        part.all()
            .filter(|one| one.kind() == Some(Kind::Loop))
            .take(MOST_LOOPS)
    };
    let nearest = move |one| {
        loops(other)
            .filter_map(|two| Some((paired(one, two)?, two)))
            .min_by_key(|pair| pair.0)
    };
    loops(own).filter_map(move |one| Some((one, nearest(one)?.1)))
}

/// The pairs of names, by their tokens, that an alignment sets side by side.
fn coinciding(own: &Part, other: &Part, pairs: &mut Vec<(usize, usize)>) {
    if own.hash == other.hash {
        let is_name = |part: &&Part| part.kind() == Some(Kind::Name);
        let token = |part: &Part| (part.tokens.start + part.tokens.end) / 2;
        let [own, other] = [own, other].map(|part| part.all().filter(is_name).map(token));
        pairs.extend(own.zip(other));
    } else if paired(own, other).is_some() {
        for step in steps(&own.parts, &other.parts) {
            if let Step::Pair(one, two) = step {
                coinciding(&own.parts[one], &other.parts[two], pairs);
            }
        }
    }
}

/// The children of a node in which it binds names.
fn binders(code: &Code, node: usize) -> Vec<usize> {
    let kind = |node: usize| code.tree.nodes[node].kind;
    let is_pattern = |&node: &usize| matches!(kind(node), Kind::Name | Kind::Collection);
    let children: Vec<_> = code.tree.children(node).collect();
    let first = children.first().copied();
    let is_source = |node: usize| !matches!(kind(node), Kind::Block | Kind::If | Kind::Statement);
    match kind(node) {
        Kind::Parameters => vec![node],
        Kind::Assignment | Kind::Lambda => Vec::from_iter(first.filter(is_pattern)),
        Kind::Case => Vec::from_iter(first.filter(|&one| kind(one) != Kind::Block)),
        Kind::Loop => {
            let targets = children.windows(2).filter(|pair| is_source(pair[1]));
            targets.map(|pair| pair[0]).filter(is_pattern).collect()
        }
        _ => Vec::new(),
    }
}

/// The tokens of the names in a node, but not of members, nor of arguments that are named.
fn mentions(code: &Code, node: usize) -> impl Iterator<Item = usize> {
    let tree = &code.tree;
    let is_member = move |token: usize| {
        let previous = token.checked_sub(1);
        previous.is_some_and(|one| {
            code.word(one) == "." && tree.tokens[one].class == Class::Punctuation
        })
    };
    let names_in = move |parent: usize| {
        let is_label = move |token: usize| {
            tree.nodes[parent].kind == Kind::Call && code.word(token + 1) == "="
        };
        let names = tree.children(parent).map(|child| &tree.nodes[child]);
        let names = names.filter(|one| one.kind == Kind::Name && one.tokens().len() == 1);
        (names.map(|one| one.tokens().start)).filter(move |&one| !is_member(one) && !is_label(one))
    };
    let itself = (tree.nodes[node].kind == Kind::Name).then(|| tree.nodes[node].tokens().start);
    itself
        .into_iter()
        .chain(tree.subtree(node).flat_map(names_in))
}
