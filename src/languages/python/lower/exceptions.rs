//! `raise`, `assert`, `try` and `with`.

use super::super::emit::{ABSENT, attempt, is_none, then, unsupported, when};
use super::super::link::{Request, Shape};
use super::super::syntax::{self, Statement, WithItem};
use super::variables::Assigned;
use super::{Body, Source};
use crate::ir::{Expr, Handler, Slot};

fn throw(exception: Expr) -> Expr {
    Expr::Throw(Box::new(exception))
}

impl Body<'_> {
    pub(super) fn raise(&mut self, exception: Option<&Source>, cause: Option<&Source>) -> Expr {
        let raised = match (exception, self.handling) {
            (Some(exception), _) => self.raise_given(exception, cause),
            (None, Some(slot)) => throw(Expr::Local(slot)),
            (None, None) => unsupported("a bare `raise` outside a handler"),
        };
        self.assigned = Assigned::UNREACHABLE;
        raised
    }

    fn raise_given(&mut self, exception: &Source, cause: Option<&Source>) -> Expr {
        let exception = self.expression(exception);
        if self.module().is_model() {
            return throw(self.linker.run("_satsy.raising.unexplained", [exception]));
        }
        let cause = cause.map_or(ABSENT, |cause| self.expression(cause));
        throw(
            self.linker
                .run("_satsy.raising.prepared", [exception, cause]),
        )
    }

    pub(super) fn assertion(&mut self, condition: &Source, message: Option<&Source>) -> Expr {
        let condition = self.condition(condition);
        let class = Expr::Class(self.linker.exception("AssertionError"));
        let request = Request::Call(Shape::positional(message.iter().len()));
        let operands = [class]
            .into_iter()
            .chain(message.map(|it| self.expression(it)));
        condition.branch(Expr::NULL, throw(self.linker.ask(request, operands)))
    }

    pub(super) fn try_statement(&mut self, statement: &syntax::Try) -> Expr {
        let before = self.assigned;
        let has_finally = !statement.finally.is_empty();
        let handled = self.with_cleanup(has_finally, |this| this.try_except(statement));
        if !has_finally {
            return handled;
        }
        let after = std::mem::replace(&mut self.assigned, before);
        let outer = self.handling.take();
        let finally = self.block(&statement.finally);
        (self.assigned, self.handling) = (after, outer);
        attempt(handled, None, Some(finally))
    }

    fn try_except(&mut self, statement: &syntax::Try) -> Expr {
        let before = self.assigned;
        let sees_closing = statement
            .handlers
            .iter()
            .any(|it| self.may_catch_closing(it));
        let body = self.with_cleanup(sees_closing, |this| this.block(&statement.body));
        if statement.handlers.is_empty() {
            return body;
        }
        let otherwise = self.block(&statement.otherwise);
        let (slot, end) = (self.frame.slot(), self.frame.label());
        let mut handling = throw(Expr::Local(slot));
        for handler in statement.handlers.iter().rev() {
            let after = std::mem::replace(&mut self.assigned, before);
            let applies = self.catches(handler.class.as_ref(), slot);
            handling = applies.branch(self.handler(handler, slot), handling);
            self.assigned = self.assigned.or(after);
        }
        let handling = then(vec![handling], Expr::exit(end, Expr::NULL));
        let guarded = attempt(body, Some(self.catch_all(slot, handling)), None);
        then(vec![guarded], otherwise).labelled(end)
    }

    fn with_cleanup(&mut self, has_one: bool, lower: impl FnOnce(&mut Self) -> Expr) -> Expr {
        let outer = self.has_cleanup;
        self.has_cleanup |= has_one;
        let lowered = lower(self);
        self.has_cleanup = outer;
        lowered
    }

    fn may_catch_closing(&self, handler: &syntax::Handler) -> bool {
        let closing = self.linker.exception("GeneratorExit");
        let catches = |class| self.linker.is_subclass(closing, class) != Ok(false);
        let known = handler.class.as_ref().and_then(|it| self.named_classes(it));
        known.is_none_or(|classes| classes.into_iter().any(catches))
    }

    fn catch_all(&self, slot: Slot, body: Expr) -> Handler {
        let classes = vec![self.linker.exception("BaseException")];
        Handler {
            classes,
            slot,
            body,
        }
    }

    fn catches(&mut self, classes: Option<&Source>, slot: Slot) -> Expr {
        let Some(classes) = classes else {
            return Expr::bool(true);
        };
        let base = self.linker.exception("BaseException");
        let are_exceptions = |known: &Vec<_>| {
            known
                .iter()
                .all(|&class| self.linker.is_subclass(class, base) == Ok(true))
        };
        match self.named_classes(classes).filter(are_exceptions) {
            Some(known) => self.is_instance(Expr::Local(slot), &known),
            None => {
                let operands = [Expr::Local(slot), self.expression(classes)];
                self.linker.run("_satsy.raising.catches", operands)
            }
        }
    }

    fn handler(&mut self, handler: &syntax::Handler, slot: Slot) -> Expr {
        let outer = self.handling.replace(slot);
        let binding = handler
            .name
            .as_ref()
            .map(|name| self.store(name, Expr::Local(slot)));
        let body = self.block(&handler.body);
        self.handling = outer;
        match binding.zip(handler.name.as_ref()) {
            Some((binding, name)) => then(
                vec![binding],
                attempt(body, None, Some(self.store_perhaps(name, ABSENT))),
            ),
            None => body,
        }
    }

    pub(super) fn with(&mut self, items: &[WithItem], body: &[Statement]) -> Expr {
        let Some((item, inner)) = items.split_first() else {
            return self.block(body);
        };
        let (linker, before, mut steps) = (self.linker, self.assigned, Vec::new());
        let manager = self.kept(&item.manager, &mut steps);
        let entered = self.frame.keep(
            linker.run("_satsy.raising.enter", [manager.clone()]),
            &mut steps,
        );
        let binding = item
            .target
            .iter()
            .map(|it| self.assign(it, entered.clone()))
            .collect();
        let body = then(
            binding,
            self.with_cleanup(true, |this| this.with(inner, body)),
        );
        self.assigned = before;
        let caught = self.frame.slot();
        let leave = linker.run("_satsy.raising.leave", [manager, Expr::Local(caught)]);
        let finally = when(is_none(Expr::Local(caught)), leave.clone());
        steps.push(Expr::set(caught, Expr::NULL));
        then(
            steps,
            attempt(body, Some(self.catch_all(caught, leave)), Some(finally)),
        )
    }
}
