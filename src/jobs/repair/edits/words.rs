//! Changes one word: an operator, a keyword, or the name of a function or a member.

use std::ops::Range;

use indexmap::IndexSet;

use super::{Editor, Mistake, one_of};
use crate::languages::editing::Surprise;
use crate::languages::tree::{Class, Kind};

/// Of the file's own functions or members, so many stand in for one, the most alike first.
const MOST_SIBLINGS: usize = 12;

impl Editor<'_> {
    pub(super) fn confuse_words(&mut self, node: usize) {
        let source = self.source;
        let is_name = source.kind(node) == Kind::Name;
        if is_name
            && (source.variable(node).is_some()
                || source.kind(source.parent(node)) == Kind::Function)
        {
            return;
        }
        let mut own = Vec::from_iter(source.tokens(node));
        for child in source.tree.children(node) {
            own.retain(|token| !source.tokens(child).contains(token));
        }
        own.retain(|&token| source.word(token) != "in" || source.kind(node) != Kind::Loop);
        if !self.is_first_assignment(node) {
            own.into_iter().for_each(|token| self.confuse(token));
        }
        if is_name && (source.is_member(node) || source.is_callee(node)) {
            self.use_siblings(node);
        }
    }

    fn is_first_assignment(&self, node: usize) -> bool {
        let is_new = |target| {
            self.source
                .variable(target)
                .is_some_and(|one| one.node == target)
        };
        self.source.kind(node) == Kind::Assignment
            && self.source.tree.children(node).next().is_some_and(is_new)
    }

    fn confuse(&mut self, token: usize) {
        let mistake = match self.source.tree.tokens[token].class {
            Class::Identifier => Mistake::Name,
            Class::Literal => Mistake::Literal,
            _ => Mistake::Operator,
        };
        for &(words, surprise) in self.source.idiom.confusions {
            let Some(bytes) = words
                .split(' ')
                .find_map(|word| self.spelled_at(token, word))
            else {
                continue;
            };
            for word in words.split(' ') {
                self.offer(
                    mistake,
                    surprise,
                    vec![(bytes.clone(), word.replace('·', " "))],
                );
            }
        }
    }

    fn spelled_at(&self, token: usize, word: &str) -> Option<Range<usize>> {
        let mut parts = word.split('·').zip(token..);
        let is_there = parts.all(|(part, at)| self.source.word(at) == part);
        let tokens = &self.source.tree.tokens;
        is_there.then(|| {
            tokens[token].bytes().start..tokens[token + word.matches('·').count()].bytes().end
        })
    }

    /// The file's other members in place of a member, and its other functions in place of its own.
    fn use_siblings(&mut self, node: usize) {
        let (source, own) = (self.source, self.source.spelling(node));
        let defined =
            IndexSet::<_>::from_iter(source.tree.functions.iter().map(|one| one.name.as_str()));
        let is_alike = |&other: &usize| {
            source.is_member(other)
                && source.is_member(node)
                && self.arity(other) == self.arity(node)
        };
        let members = source.nodes_of(0, Kind::Name).filter(is_alike);
        let mut names = IndexSet::<_>::from_iter(members.map(|other| source.spelling(other)));
        if defined.contains(own) {
            names.extend(defined);
        }
        names.shift_remove(own);
        names.sort_by_cached_key(|name| unlikeness(own, name));
        let surprise = 3 + one_of(names.len()) / 2;
        for name in names.into_iter().take(MOST_SIBLINGS) {
            self.replace(node, name, Mistake::Name, surprise + unlikeness(own, name));
        }
    }

    /// `None` for a name that is not called.
    fn arity(&self, name: usize) -> Option<usize> {
        let call = self.source.around(name, &[Kind::Call]);
        (self.source.word_after(name) == "(").then(|| self.source.arguments(call).len())
    }
}

fn unlikeness(one: &str, other: &str) -> Surprise {
    (3.5 * (1.0 - strsim::normalized_levenshtein(one, other))) as Surprise
}
