//! What code does with its variables, in terms that all languages share.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use tree_sitter::Node;

use super::lines_of;

/// A position in the language's own table for one function.
pub type Variable = usize;
pub type Variables = BTreeSet<Variable>;

/// Tells the targets of jumps in one function apart.
type Label = usize;

pub enum Flow {
    Read(Variable),
    Write(Variable),
    /// The object in the variable may be changed in place.
    Change(Variable),
    InTurn(Vec<Flow>),
    OneOf(Vec<Flow>),
    /// Only a jump ends it.
    Repeat(Box<Flow>),
    /// A jump to the label goes on after it.
    Labelled(Label, Box<Flow>),
    Jump(Label),
    /// With a value.
    Return,
    Throw,
    /// It would mean something else in another function, as `yield` would.
    Immovable,
    Block(Vec<Statement>),
}

pub struct Statement {
    pub bytes: Range<usize>,
    pub lines: (u32, u32),
    /// It only passes a value on, and so is no segment by itself.
    pub is_copy: bool,
    pub flow: Flow,
}

impl Statement {
    pub fn new(node: Node, is_copy: bool, flow: Flow) -> Self {
        Self {
            bytes: node.byte_range(),
            lines: lines_of(node),
            is_copy,
            flow,
        }
    }
}

impl Flow {
    pub const NOTHING: Self = Self::InTurn(Vec::new());

    pub fn perhaps(self) -> Self {
        Self::OneOf(vec![self, Self::NOTHING])
    }

    pub fn labelled(self, label: Label) -> Self {
        Self::Labelled(label, Box::new(self))
    }

    /// Repeats it until it jumps to the label.
    pub fn until(self, label: Label) -> Self {
        Self::Repeat(Box::new(self)).labelled(label)
    }
}

/// What a piece of code does, seen from outside.
#[derive(Default)]
pub struct Effect {
    /// Those that it may read before it has written them.
    pub needs: Variables,
    /// Those that it may write or change.
    pub affects: Variables,
    /// Those that it has surely written when it completes.
    pub assigns: Variables,
    /// Whether it never goes on to what follows it.
    pub leaves: bool,
    pub returns: bool,
    pub is_immovable: bool,
    /// For each label outside it that it jumps to, what it has surely written by then.
    jumps: BTreeMap<Label, Variables>,
}

impl Effect {
    pub fn of(flow: &Flow) -> Self {
        let mut effect = Self::default();
        effect.follow(flow);
        effect
    }

    pub fn jumps_out(&self) -> bool {
        !self.jumps.is_empty()
    }

    /// One pass is enough for a loop, since a later round finds no less assigned than the first.
    fn follow(&mut self, flow: &Flow) {
        match flow {
            Flow::Read(variable) => self.read(*variable),
            Flow::Write(variable) => {
                self.affects.insert(*variable);
                self.assigns.insert(*variable);
            }
            Flow::Change(variable) => {
                self.read(*variable);
                self.affects.insert(*variable);
            }
            Flow::InTurn(parts) => parts.iter().for_each(|part| self.follow(part)),
            Flow::Block(statements) => statements.iter().for_each(|one| self.follow(&one.flow)),
            Flow::OneOf(branches) => self.branch(branches),
            Flow::Repeat(body) => {
                self.follow(body);
                self.leaves = true;
            }
            Flow::Labelled(label, body) => {
                self.follow(body);
                let arriving = [self.completion(), self.jumps.remove(label)];
                self.join(arriving.into_iter().flatten());
            }
            Flow::Jump(label) => self.jump(*label),
            Flow::Return => (self.returns, self.leaves) = (true, true),
            Flow::Throw => self.leaves = true,
            Flow::Immovable => self.is_immovable = true,
        }
    }

    fn read(&mut self, variable: Variable) {
        if !self.assigns.contains(&variable) {
            self.needs.insert(variable);
        }
    }

    fn branch(&mut self, branches: &[Flow]) {
        let before = (self.assigns.clone(), self.leaves);
        let mut completions = Vec::new();
        for branch in branches {
            (self.assigns, self.leaves) = before.clone();
            self.follow(branch);
            completions.extend(self.completion());
        }
        self.join(completions.into_iter());
    }

    fn jump(&mut self, label: Label) {
        let assigned = self.jumps.entry(label).or_insert(self.assigns.clone());
        assigned.retain(|variable| self.assigns.contains(variable));
        self.leaves = true;
    }

    fn completion(&self) -> Option<Variables> {
        (!self.leaves).then(|| self.assigns.clone())
    }

    fn join(&mut self, completions: impl Iterator<Item = Variables>) {
        let shared = completions.reduce(|one, other| &one & &other);
        self.leaves = shared.is_none();
        if let Some(shared) = shared {
            self.assigns = shared;
        }
    }
}
