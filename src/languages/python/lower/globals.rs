//! The values of names that are not local, and the imports that bind them.

use super::super::emit::{Frame, text, unsupported};
use super::super::link::{Kind, Linker, Meaning, ModuleId, Place};
use super::super::syntax::{Alias, Statement};
use super::Body;
use crate::ir::{Expr, Function};

pub fn value_of(linker: &Linker, meaning: &Meaning) -> Expr {
    match meaning {
        Meaning::Function(def) => Expr::Class(linker.class_of_def(*def)),
        Meaning::Class(class) => Expr::Class(*class),
        Meaning::Module(module) => Expr::Class(linker.implied_class(Kind::Module(*module))),
        Meaning::Variable(module, name) => match linker.variable(*module, name) {
            Some(global) if linker.module(*module).is_sure_to_bind(name) => Expr::Global(global),
            Some(_) => Expr::Call(linker.reader(*module, name), Vec::new()),
            None => unsupported("a variable of a very long module"),
        },
        Meaning::Native(name) => unsupported(format!("the primitive {name} as a value")),
        Meaning::Undefined => linker.throw("NameError"),
        Meaning::Unknown(reason) => Expr::Unsupported(reason.clone()),
    }
}

pub fn reader(linker: &Linker, module: ModuleId, name: &str) -> Function {
    let mut frame = Frame::new(0);
    let value = match (
        linker.global(Place::in_function(module), name),
        linker.variable(module, name),
    ) {
        (Meaning::Variable(home, own), Some(global)) if home == module && *own == *name => frame
            .or_else(
                Expr::Global(global),
                value_of(linker, &linker.beneath(module, name)),
            ),
        (meaning, _) => value_of(linker, &meaning),
    };
    frame.finish(value)
}

impl Body<'_> {
    pub(super) fn global(&self, name: &str) -> Expr {
        let bound_at = self.module().bindings().of_name(name).first();
        match (name, bound_at) {
            ("__name__", None) => text(&self.module().name),
            ("__debug__", _) => Expr::bool(true),
            _ => match self.linker.global(self.place, name) {
                Meaning::Variable(..)
                    if bound_at.is_some() && bound_at == self.place.step.as_ref() =>
                {
                    Expr::Call(self.linker.reader(self.place.module, name), Vec::new())
                }
                meaning => value_of(self.linker, &meaning),
            },
        }
    }

    pub(super) fn import(&mut self, statement: &Statement, names: &[Alias]) -> Expr {
        if names.is_empty() {
            return unsupported("a star import inside another statement");
        }
        let import = |alias: &Alias| {
            let value = match self.linker.imported(self.place.module, statement, alias) {
                Meaning::Undefined => self.linker.throw("ImportError"),
                meaning => value_of(self.linker, &meaning),
            };
            self.store(alias.binding(), value)
        };
        Expr::block(names.iter().map(import).collect())
    }
}
