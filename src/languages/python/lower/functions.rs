//! Functions: their bodies, their objects, and what generators yield.

use std::sync::Arc;

use super::super::emit::{ABSENT, is, then, unsupported, when};
use super::super::link::{
    CHANGED_ON_IMPORT, Def, DefId, Linker, MISSING, Place, Request, Shape, Usage,
};
use super::super::syntax::{self, Statement};
use super::variables::Presence;
use super::{Body, Source, TOO_INTRICATE};
use crate::ir::{Expr, Function, Slot, Unary};

pub fn body(linker: &Linker, id: DefId) -> Function {
    let def = linker.def(id);
    let (parameters, statements) = (&def.syntax.parameters, def.syntax.body.statements());
    let count = parameters.len() + def.captures.len();
    let mut body = Body::new(linker, Place::in_function(def.module), count);
    if let Some(reason) = &body.module().syntax.python2 {
        return body.finish(Vec::new(), unsupported(reason.as_str()));
    }
    let usage = Usage::of_function(&def.syntax, &statements);
    if usage.is_too_intricate() {
        return body.finish(Vec::new(), unsupported(TOO_INTRICATE));
    }
    if linker.sees_changes_on_import(def.module, &usage.read) {
        return body.finish(Vec::new(), unsupported(CHANGED_ON_IMPORT));
    }
    (body.def, body.captured) = (Some(id), usage.captured());
    body.receive(&def.captures, parameters.len() as u32);
    body.variables
        .retain(|variable| !usage.globals.contains(&*variable.name));
    let mut steps = body.declare_locals(&def.syntax, &usage);
    steps.extend(
        linker
            .import_guard(def.module, &usage.read)
            .map(Expr::Global),
    );
    let lowered = body.function_block(&statements);
    body.finish(steps, lowered)
}

impl Body<'_> {
    fn declare_locals(&mut self, function: &syntax::Function, usage: &Usage) -> Vec<Expr> {
        let declare = |name: &String| {
            let given = function.parameters.iter().position(|one| one.name == *name);
            let presence = match given {
                _ if usage.deleted.contains(name) => Presence::Doubtful,
                Some(_) => Presence::Certain,
                None => Presence::Followed,
            };
            self.declare(name, given.map(|position| position as u32), presence)
        };
        usage
            .bound
            .iter()
            .filter(|name| usage.is_local(name))
            .filter_map(declare)
            .collect()
    }

    /// A last `return` needs no jump.
    fn function_block(&mut self, statements: &[Statement]) -> Expr {
        let (steps, result) = match statements {
            [steps @ .., Statement::Return(result)] => (steps, result.as_ref()),
            steps => (steps, None),
        };
        let steps = self.statements(steps);
        then(
            steps,
            result.map_or(Expr::NULL, |result| self.expression(result)),
        )
    }

    pub(super) fn definition(&mut self, function: &Arc<syntax::Function>) -> Expr {
        let (id, boxes) = match self.def {
            Some(_) => self.nested(function),
            None => (
                self.linker
                    .declare_def(self.place.module, self.open_class(), function),
                Vec::new(),
            ),
        };
        let def = self.linker.def(id);
        let function = self.function_object(id, boxes);
        let decorated = self.decorate(function, def.active_decorators(self.module()));
        self.store(&def.syntax.binding, decorated)
    }

    pub(super) fn decorate<'s>(
        &mut self,
        subject: Expr,
        decorators: impl DoubleEndedIterator<Item = &'s Source>,
    ) -> Expr {
        decorators.rev().fold(subject, |subject, decorator| {
            let operands = [self.expression(decorator), subject];
            self.linker
                .ask(Request::Call(Shape::positional(1)), operands)
        })
    }

    pub(super) fn lambda(&mut self, function: &Arc<syntax::Function>) -> Expr {
        let (def, boxes) = self.nested(function);
        self.function_object(def, boxes)
    }

    fn nested(&self, function: &Arc<syntax::Function>) -> (DefId, Vec<Expr>) {
        let free = Usage::of_function(function, &function.body.statements()).free();
        let (captures, boxes) = self.captures(&free);
        let def = self.linker.add_def(Def {
            module: self.place.module,
            syntax: function.clone(),
            scope: self.scope().unwrap_or_default(),
            class: self
                .open_class()
                .or_else(|| self.linker.def(self.def?).class),
            is_nested: true,
            is_static: false,
            captures,
        });
        (def, boxes)
    }

    fn function_object(&mut self, id: DefId, boxes: Vec<Expr>) -> Expr {
        let (def, class) = (self.linker.def(id), self.linker.class_of_def(id));
        if def.is_static {
            return Expr::Class(class);
        }
        let defaults = def.syntax.parameters.iter().flat_map(|one| &one.default);
        let defaults = defaults.map(|default| self.expression(default));
        Expr::New(
            class,
            [ABSENT].into_iter().chain(defaults).chain(boxes).collect(),
        )
    }

    /// Gives what is sent, or throws what is thrown.
    pub(super) fn yielding(&mut self, value: Expr) -> Expr {
        let thrown = self.linker.model_class("_satsy.generators", "Thrown");
        let (Ok(thrown), sent) = (thrown, self.frame.slot()) else {
            return unsupported("a generator");
        };
        let throw = Expr::Throw(Box::new(Expr::Local(sent).field(0)));
        let received = Expr::Local(sent)
            .unary(Unary::HasClass(thrown))
            .branch(throw, Expr::Local(sent));
        Expr::Block(vec![self.suspend(value, sent), received])
    }

    /// Yields a value, and puts what is sent in a slot.
    fn suspend(&self, value: Expr, sent: Slot) -> Expr {
        if !self.has_cleanup || self.module().is_model() {
            return Expr::set(sent, Expr::yielding(value));
        }
        Expr::Block(vec![
            Expr::set(sent, value),
            self.linker.run("_satsy.cleanup.postpone", []),
            Expr::set(sent, Expr::yielding(Expr::Local(sent))),
            self.linker.run("_satsy.cleanup.take_up", []),
        ])
    }

    pub(super) fn yield_from(&mut self, iterable: &Source) -> Expr {
        let (linker, mut steps) = (self.linker, Vec::new());
        let iterator = linker.ask(Request::Iterate, [self.expression(iterable)]);
        let iterator = self.frame.keep(iterator, &mut steps);
        let (slot, end) = (self.frame.slot(), self.frame.label());
        let next = linker.run(
            "_satsy.generators.delegate",
            [iterator.clone(), Expr::Local(slot)],
        );
        let turn = vec![
            when(
                is(Expr::set(slot, next), MISSING),
                Expr::exit(end, Expr::NULL),
            ),
            self.suspend(Expr::Local(slot), slot),
        ];
        steps.push(Expr::set(slot, Expr::NULL));
        steps.push(Expr::Loop(Box::new(Expr::Block(turn))).labelled(end));
        then(steps, linker.run("_satsy.generators.result_of", [iterator]))
    }
}
