//! Reads and assigns names, and follows which local variables are sure to have a value.

use super::super::emit::{ABSENT, boxed, set_field, then, unsupported};
use super::super::link::{Capture, Meaning, Name, Names};
use super::{Body, Source};
use crate::ir::{Expr, Slot};

#[derive(Clone)]
pub struct Variable {
    pub name: Name,
    pub slot: Slot,
    /// Whether the slot holds an object whose one cell is the value.
    pub is_boxed: bool,
    /// Whether it belongs to an enclosing function.
    pub is_free: bool,
    pub presence: Presence,
}

/// Whether a variable has a value when it is read.
#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    Certain,
    /// Wherever [`Assigned`] says so.
    Followed,
    Doubtful,
}

/// The slots that are assigned on every way to a point, of the first 128.
#[derive(Clone, Copy)]
pub struct Assigned(u128);

impl Assigned {
    pub const NONE: Self = Self(0);
    pub const UNREACHABLE: Self = Self(u128::MAX);

    /// At a point that either of two ways leads to.
    pub fn or(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    fn bit(slot: Slot) -> u128 {
        1u128.checked_shl(slot).unwrap_or(0)
    }
}

impl Variable {
    pub fn read(&self) -> Expr {
        let held = Expr::Local(self.slot);
        if self.is_boxed { held.field(0) } else { held }
    }

    pub fn write(&self, value: Expr) -> Expr {
        match self.is_boxed {
            true => set_field(Expr::Local(self.slot), 0, value),
            false => Expr::set(self.slot, value),
        }
    }
}

impl Body<'_> {
    pub(super) fn variable(&self, name: &str) -> Option<&Variable> {
        self.variables.iter().rfind(|one| *one.name == *name)
    }

    /// Brings a variable into scope, and gives the step that boxes it if it needs one.
    pub(super) fn declare(
        &mut self,
        name: &str,
        given: Option<Slot>,
        presence: Presence,
    ) -> Option<Expr> {
        let (slot, is_boxed) = (
            given.unwrap_or_else(|| self.frame.slot()),
            self.captured.contains(name),
        );
        self.variables.push(Variable {
            name: name.into(),
            slot,
            is_boxed,
            is_free: false,
            presence,
        });
        let first = given.map_or(ABSENT, Expr::Local);
        is_boxed.then(|| Expr::set(slot, boxed(first)))
    }

    pub(super) fn receive(&mut self, captures: &[Capture], first: Slot) {
        self.variables
            .extend((first..).zip(captures).map(|(slot, capture)| Variable {
                name: capture.name.clone(),
                slot,
                is_boxed: true,
                is_free: true,
                presence: if capture.is_assigned {
                    Presence::Certain
                } else {
                    Presence::Doubtful
                },
            }));
    }

    /// The variables among some names, each with its box.
    pub(super) fn captures(&self, names: &Names) -> (Vec<Capture>, Vec<Expr>) {
        let capture = |variable: &Variable| {
            let (name, is_assigned) = (variable.name.clone(), self.has_value(variable));
            (Capture { name, is_assigned }, Expr::Local(variable.slot))
        };
        let variables = names.iter().filter_map(|name| self.variable(name));
        variables
            .filter(|variable| variable.is_boxed)
            .map(capture)
            .unzip()
    }

    fn has_value(&self, variable: &Variable) -> bool {
        match variable.presence {
            Presence::Followed => self.assigned.0 & Assigned::bit(variable.slot) != 0,
            presence => presence == Presence::Certain,
        }
    }

    fn class_cell(&self, name: &str) -> Option<(Expr, u32)> {
        let (class, namespace) = self.class.as_ref()?;
        let cell = self.linker.class(*class).declared.as_ref()?.cell(name)?;
        Some((namespace.clone(), cell))
    }

    /// The meaning of an expression that only names something that is not local.
    pub(super) fn meaning(&self, source: &Source) -> Option<Meaning> {
        let mut root = source;
        while let Source::Attribute(inner, _) | Source::Call(inner, ..) = root {
            root = inner;
        }
        match root {
            Source::Name(name)
                if self.variable(name).is_none() && self.class_cell(name).is_none() =>
            {
                self.linker.meaning(self.place, source)
            }
            _ => None,
        }
    }

    pub(super) fn load(&mut self, name: &str) -> Expr {
        if let Some((namespace, cell)) = self.class_cell(name) {
            let global = self.global(name);
            return self.frame.or_else(namespace.field(cell), global);
        }
        let Some(variable) = self.variable(name).cloned() else {
            return self.global(name);
        };
        // A model may keep `MISSING` in a variable.
        if self.has_value(&variable) || self.module().is_model() {
            return variable.read();
        }
        let is_parameter = self.def.is_some_and(|def| {
            (variable.slot as usize) < self.linker.def(def).syntax.parameters.len()
        });
        if !variable.is_boxed && !is_parameter && !self.doubted.contains(&variable.slot) {
            self.doubted.push(variable.slot);
        }
        let is_free = Expr::bool(variable.is_free || self.nesting > 0);
        self.linker
            .run("_satsy.raising.assigned", [variable.read(), is_free])
    }

    pub(super) fn store(&mut self, name: &str, value: Expr) -> Expr {
        if let Some(variable) = self
            .variable(name)
            .filter(|_| self.class_cell(name).is_none())
        {
            self.assigned.0 |= Assigned::bit(variable.slot);
        }
        self.store_perhaps(name, value)
    }

    /// An assignment that is not sure to be reached before what follows it.
    pub(super) fn store_perhaps(&self, name: &str, value: Expr) -> Expr {
        if let Some((namespace, cell)) = self.class_cell(name) {
            return set_field(namespace, cell, value);
        }
        if let Some(variable) = self.variable(name) {
            return variable.write(value);
        }
        match self.linker.variable(self.place.module, name) {
            Some(global) => Expr::SetGlobal(global, Box::new(value)),
            None => unsupported(format!("an assignment to {name}")),
        }
    }

    pub(super) fn unbind(&mut self, name: &str) -> Expr {
        if self.variable(name).is_some_and(|variable| variable.is_free) {
            return unsupported("the deletion of a nonlocal variable");
        }
        then(vec![self.load(name)], self.store_perhaps(name, ABSENT))
    }
}
