//! What some stretches of a donor's file need of the rest of it.

use std::collections::BTreeSet;
use std::ops::Range;

use rustc_hash::FxHashSet;

use super::{Kind, Outline, Space};

pub struct Reach<'a> {
    donor: &'a Outline,
    /// The definitions that the host stands for, and which are therefore not followed.
    given: &'a [usize],
    /// The classes whose members move into a class of the host.
    merged: &'a [usize],
    pub names: FxHashSet<(Space, &'a str)>,
    pub definitions: BTreeSet<usize>,
}

impl<'a> Reach<'a> {
    pub fn new(donor: &'a Outline, given: &'a [usize], merged: &'a [usize]) -> Self {
        Self {
            donor,
            given,
            merged,
            names: FxHashSet::default(),
            definitions: BTreeSet::new(),
        }
    }

    pub fn read(&mut self, range: Range<usize>) {
        let words = self.donor.words(range).iter();
        let shared = words.filter(|word| word.space != Space::Local);
        (self.names).extend(shared.map(|word| (word.space, self.donor.spelling(word))));
    }

    /// A class is read without its members, which are each reached or not.
    pub fn take(&mut self, definition: usize) {
        self.definitions.insert(definition);
        let mut rest = self.donor[definition].span.clone();
        for member in self.donor.members(Some(definition)) {
            let span = &self.donor[member].span;
            if !span.is_empty() && span.start >= rest.start {
                self.read(rest.start..span.start);
                rest.start = span.end;
            }
        }
        self.read(rest);
    }

    pub fn close(&mut self) {
        let all = 0..self.donor.definitions().len();
        while let Some(next) = all.clone().find(|&one| self.is_due(one)) {
            self.take(next);
        }
    }

    fn is_due(&self, position: usize) -> bool {
        let definition = &self.donor[position];
        if self.definitions.contains(&position) || self.given.contains(&position) {
            return false;
        }
        let is_named = |name| self.names.contains(&(definition.space, name));
        let is_named = definition.names().any(is_named);
        match definition.owner {
            Some(owner) if self.definitions.contains(&owner) => {
                is_named || definition.is_implicit || definition.kind == Kind::Constructor
            }
            Some(owner) => is_named && self.merged.contains(&owner),
            None => is_named,
        }
    }
}
