//! `try`, with its resources, its handlers and its `finally`.

use super::{Lowerer, Typed};
use crate::ir::{self, Binary, Expr, Handler};
use crate::languages::java::link::{Linked, Ty};
use crate::languages::java::syntax::{Catch, Local, Statement, Try};

impl Lowerer<'_> {
    pub(super) fn attempt(&mut self, attempt: &Try) -> Expr {
        let body = self.scoped(|this| this.with_resources(&attempt.resources, &attempt.body));
        let body = self.or_unsupported(body);
        let handlers = attempt
            .catches
            .iter()
            .map(|catch| self.scoped(|this| this.handler(catch)))
            .collect();
        let finally = attempt
            .finally
            .as_ref()
            .map(|statements| self.block(statements));
        Expr::Try(Box::new(ir::Try {
            body,
            handlers,
            finally,
        }))
    }

    /// A class that is not known is left out: no object of it, or of a subclass, is ever made.
    fn handler(&mut self, catch: &Catch) -> Handler {
        let types: Vec<Ty> = catch
            .types
            .iter()
            .map(|written| self.resolve(written))
            .collect();
        let known = || types.iter().filter(|ty| ty.class().is_some());
        let ty = known()
            .cloned()
            .reduce(|one, other| self.linker.common_type(&one, &other));
        let slot = self.declare(&catch.name, ty.clone().unwrap_or(Ty::Open));
        let body = if ty.is_some() {
            self.block(&catch.body)
        } else {
            Expr::NULL
        };
        Handler {
            classes: known().filter_map(Ty::class).collect(),
            slot,
            body,
        }
    }

    fn with_resources(&mut self, resources: &[Local], body: &[Statement]) -> Linked<Expr> {
        let Some((first, others)) = resources.split_first() else {
            return Ok(self.block(body));
        };
        let opened = self.local(first);
        let variable = self
            .local_named(&first.name)
            .ok_or("a resource without a value")?;
        let resource = self.read_local(&variable);
        let body = self.with_resources(others, body)?;
        Ok(Expr::block(vec![opened, self.closing(resource, body)?]))
    }

    /// Closes a resource after `body`. If both fail, the first failure is the one that is thrown.
    fn closing(&mut self, resource: Typed, body: Expr) -> Linked<Expr> {
        let throwable = self.linker.core_class("Throwable");
        let (first, second) = (self.temporary(), self.temporary());
        let catching = |body, slot, handler, finally| {
            Expr::Try(Box::new(ir::Try {
                body,
                handlers: vec![Handler {
                    classes: vec![throwable],
                    slot,
                    body: handler,
                }],
                finally,
            }))
        };
        let is_null = |value: Expr| value.binary(Binary::Same, Expr::NULL);
        let close = self.call_on(resource.clone(), "close", Vec::new())?.code;
        let [earlier, later] =
            [first, second].map(|slot| Typed::new(Expr::Local(slot), Ty::raw(throwable)));
        let suppress = self.call_on(earlier, "addSuppressed", vec![later])?.code;
        let close = is_null(Expr::Local(first))
            .branch(close.clone(), catching(close, second, suppress, None));
        let finally = is_null(resource.code).branch(Expr::NULL, close);
        let rethrow = Expr::Throw(Box::new(Expr::Local(first)));
        Ok(Expr::block(vec![
            Expr::set(first, Expr::NULL),
            catching(body, first, rethrow, Some(finally)),
        ]))
    }
}
