//! Assignment and deletion.

use super::super::emit::{int, set_field, then, unsupported};
use super::super::link::{Operation, Request, Writer};
use super::super::syntax::Operator;
use super::{Body, Source};
use crate::ir::Expr;

fn is_starred(source: &Source) -> bool {
    matches!(source, Source::Starred(_))
}

impl Body<'_> {
    /// A value to use inside another operation. A `yield` cannot stand there, so it becomes a step.
    pub(super) fn operand(&mut self, source: &Source, steps: &mut Vec<Expr>) -> Expr {
        match (source, self.expression(source)) {
            (Source::Yield(_) | Source::YieldFrom(_), value) => self.frame.keep(value, steps),
            (_, value) => value,
        }
    }

    /// Adds a step that evaluates an expression, and gives what reads the result.
    pub(super) fn kept(&mut self, source: &Source, steps: &mut Vec<Expr>) -> Expr {
        let value = self.expression(source);
        self.frame.keep(value, steps)
    }

    pub(super) fn assignment(&mut self, targets: &[Source], value: &Source) -> Expr {
        let mut steps = Vec::new();
        match (targets, value) {
            ([Source::Name(name)], _) => {
                let value = self.operand(value, &mut steps);
                steps.push(self.store(name, value));
            }
            ([Source::Tuple(targets)], Source::Tuple(values))
                if targets.len() == values.len()
                    && !targets.iter().chain(values).any(is_starred) =>
            {
                let values: Vec<_> = values
                    .iter()
                    .map(|one| self.kept(one, &mut steps))
                    .collect();
                steps.extend(
                    targets
                        .iter()
                        .zip(values)
                        .map(|(one, value)| self.assign(one, value)),
                );
            }
            _ => {
                let value = self.kept(value, &mut steps);
                steps.extend(
                    targets
                        .iter()
                        .map(|target| self.assign(target, value.clone())),
                );
            }
        }
        Expr::block(steps)
    }

    /// The value must have no effects, as the parts of the target are evaluated before it.
    pub(super) fn assign(&mut self, target: &Source, value: Expr) -> Expr {
        match target {
            Source::Name(name) => self.store(name, value),
            Source::Attribute(owner, name) => {
                let object = self.expression(owner);
                self.set_attribute(owner, object, name, value)
            }
            Source::Subscript(owner, key) => {
                let operands = [self.expression(owner), self.expression(key), value];
                self.linker.require("__setitem__", operands)
            }
            Source::Tuple(targets) | Source::List(targets) => self.unpack(targets, value),
            _ => unsupported("this target of an assignment"),
        }
    }

    fn set_attribute(&self, owner: &Source, object: Expr, name: &str, value: Expr) -> Expr {
        match self.own_field(owner, name) {
            Some(field) => set_field(object, field, value),
            None => {
                let request = Request::Set(self.module().attribute(name), self.writer());
                self.linker.ask(request, [object, value])
            }
        }
    }

    fn writer(&self) -> Writer {
        if self.module().is_model() {
            Writer::Model
        } else {
            Writer::Anyone
        }
    }

    fn unpack(&mut self, targets: &[Source], value: Expr) -> Expr {
        let count = int(targets.len());
        let items = match targets.iter().position(is_starred) {
            Some(star) => self
                .linker
                .run("_satsy.unpacking.around", [value, count, int(star)]),
            None => self.linker.run("_satsy.unpacking.exactly", [value, count]),
        };
        let mut steps = Vec::new();
        let items = self.frame.keep(items, &mut steps);
        for (index, target) in (0..).zip(targets) {
            let target = if let Source::Starred(inner) = target {
                inner
            } else {
                target
            };
            steps.push(self.assign(target, items.clone().field(index)));
        }
        Expr::block(steps)
    }

    pub(super) fn augmented_assignment(
        &mut self,
        target: &Source,
        operator: Operator,
        value: &Source,
    ) -> Expr {
        let mut steps = Vec::new();
        let update = |this: &mut Self, old| {
            let value = this.expression(value);
            this.operate(Operation::InPlace(operator), old, value)
        };
        let last = match target {
            Source::Name(name) => {
                let old = self.load(name);
                let new = update(self, old);
                self.store(name, new)
            }
            Source::Attribute(owner, name) => {
                let object = self.kept(owner, &mut steps);
                let new = update(self, self.get_attribute(owner, object.clone(), name));
                self.set_attribute(owner, object, name, new)
            }
            Source::Subscript(owner, key) => {
                let (object, key) = (self.kept(owner, &mut steps), self.kept(key, &mut steps));
                let new = update(
                    self,
                    self.linker
                        .require("__getitem__", [object.clone(), key.clone()]),
                );
                self.linker.require("__setitem__", [object, key, new])
            }
            _ => unsupported("this target of an assignment"),
        };
        then(steps, last)
    }

    pub(super) fn delete_all(&mut self, targets: &[Source]) -> Expr {
        Expr::block(targets.iter().map(|target| self.delete(target)).collect())
    }

    fn delete(&mut self, target: &Source) -> Expr {
        match target {
            Source::Name(name) => self.unbind(name),
            Source::Attribute(owner, name) => {
                let request = Request::Delete(self.module().attribute(name), self.writer());
                self.linker.ask(request, [self.expression(owner)])
            }
            Source::Subscript(owner, key) => self.linker.require(
                "__delitem__",
                [self.expression(owner), self.expression(key)],
            ),
            Source::Tuple(targets) | Source::List(targets) => self.delete_all(targets),
            _ => unsupported("this target of a deletion"),
        }
    }
}
