//! Local variables, and reaching them from lambdas and inner classes.

use std::sync::atomic::{AtomicU64, Ordering};

use super::{Lowerer, Typed};
use crate::ir::{ClassId, Expr, Slot};
use crate::languages::java::link::{Capture, Linked, Ty, refuse};

#[derive(Clone)]
pub(super) struct Variable {
    pub about: Capture,
    pub frame: usize,
    pub slot: Slot,
}

impl Lowerer<'_> {
    pub(super) fn temporary(&mut self) -> Slot {
        self.frame().slots += 1;
        self.frame().slots - 1
    }

    /// Adds the code that saves a value to `setup`, and gives the code that reads it.
    pub(super) fn saved(&mut self, value: Expr, setup: &mut Vec<Expr>) -> Expr {
        let slot = self.temporary();
        setup.push(Expr::set(slot, value));
        Expr::Local(slot)
    }

    /// A variable that is not in scope yet.
    pub(super) fn variable(&mut self, name: &str, ty: Ty) -> Variable {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let about = Capture {
            identity: NEXT.fetch_add(1, Ordering::Relaxed),
            name: name.into(),
            ty,
            constant: None,
        };
        Variable {
            about,
            frame: self.frames.len() - 1,
            slot: self.temporary(),
        }
    }

    pub(super) fn declare(&mut self, name: &str, ty: Ty) -> Slot {
        let variable = self.variable(name, ty);
        let slot = variable.slot;
        self.variables.push(variable);
        slot
    }

    /// Forgets the variables and classes that `lower` declares.
    pub(super) fn scoped<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> T {
        let (variables, classes) = (self.variables.len(), self.scope.names.len());
        let result = lower(self);
        self.variables.truncate(variables);
        self.scope.names.truncate(classes);
        result
    }

    pub(super) fn local_named(&self, name: &str) -> Option<Variable> {
        self.variables
            .iter()
            .rfind(|variable| variable.about.name == name)
            .cloned()
    }

    pub(super) fn read_local(&mut self, variable: &Variable) -> Typed {
        let Capture { ty, constant, .. } = variable.about.clone();
        Typed {
            constant,
            ..Typed::new(self.reach(variable.frame, variable.slot), ty)
        }
    }

    /// Reads a slot of a frame, which each lambda in between has to capture.
    pub(super) fn reach(&mut self, frame: usize, mut slot: Slot) -> Expr {
        for inner in &mut self.frames[frame + 1..] {
            let known = inner.captures.iter().find(|(outer, _)| *outer == slot);
            slot = known.map(|&(_, own)| own).unwrap_or_else(|| {
                inner.captures.push((slot, inner.slots));
                inner.slots += 1;
                inner.slots - 1
            });
        }
        Expr::Local(slot)
    }

    pub(super) fn this(&mut self) -> Linked<Typed> {
        match self.scope.class {
            Some(class) if self.has_this => {
                Ok(Typed::new(self.reach(0, 0), self.linker.own_type(class)))
            }
            _ => refuse("`this` in static code"),
        }
    }

    /// The object of a class that encloses this code.
    pub(super) fn instance_of(&mut self, wanted: ClassId) -> Linked<Typed> {
        let linker = self.linker;
        let mut code = self.this()?.code;
        for class in linker.enclosing_classes(self.scope.class) {
            if class == wanted {
                return Ok(Typed::new(code, linker.own_type(class)));
            }
            if !linker.class(class).around.has_outer {
                break;
            }
            code = code.field(linker.hierarchy(class).inherited_cells);
        }
        refuse(format!(
            "no enclosing object of {}",
            linker.class(wanted).nested_name
        ))
    }

    /// The copy that the objects of an enclosing class hold of a variable.
    pub(super) fn read_capture(&mut self, class: ClassId, index: usize) -> Linked<Typed> {
        let around = &self.linker.class(class).around;
        let Capture { ty, constant, .. } = around.captures[index].clone();
        if let Some(value) = constant {
            return Ok(Typed::constant(value, ty));
        }
        let cell = self.linker.hierarchy(class).inherited_cells
            + u32::from(around.has_outer)
            + index as u32;
        Ok(Typed::new(self.instance_of(class)?.code.field(cell), ty))
    }

    /// The value of a variable that a new object needs a copy of.
    pub(super) fn captured(&mut self, wanted: &Capture) -> Linked<Expr> {
        let is_wanted = |about: &Capture| about.identity == wanted.identity;
        if let Some(variable) = self
            .variables
            .iter()
            .find(|variable| is_wanted(&variable.about))
        {
            return Ok(self.reach(variable.frame, variable.slot));
        }
        let linker = self.linker;
        let holds = |class| {
            Some((
                class,
                linker
                    .class(class)
                    .around
                    .captures
                    .iter()
                    .position(is_wanted)?,
            ))
        };
        match linker.enclosing_classes(self.scope.class).find_map(holds) {
            Some((class, index)) => Ok(self.read_capture(class, index)?.code),
            None => refuse(format!("the captured variable {}", wanted.name)),
        }
    }
}
