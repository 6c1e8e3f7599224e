//! Truth, iteration and membership, each of which falls back from one special method to another.

use super::super::emit::{ABSENT, equal, int, not};
use super::super::link::{BOOL, INT, LIST, Linked, Member, Request, STR, TUPLE};
use super::{Answer, Arguments, SELF};
use crate::ir::{Expr, Unary};

impl Answer<'_> {
    /// A call of a special method, whose result is passed to `check` unless a model made it.
    fn checked(&mut self, name: &str, check: &str) -> Linked<Option<Expr>> {
        let Some(found) = self.find(name)? else {
            return Ok(None);
        };
        let result = self.call_member(found, &self.itself(), Arguments::positional([]))?;
        Ok(Some(match self.linker.is_model_class(found.owner) {
            true => result,
            false => self.linker.run(check, [result]),
        }))
    }

    pub(super) fn truth(&mut self) -> Linked<Expr> {
        let size = match self.class {
            BOOL => return Ok(SELF),
            INT => SELF,
            STR => SELF.unary(Unary::TextLength),
            LIST | TUPLE => SELF.unary(Unary::ArrayLength),
            _ => match self.checked("__bool__", "_satsy.protocol.checked_truth")? {
                Some(truth) => return Ok(truth),
                None => self
                    .checked("__len__", "_satsy.protocol.checked_length")?
                    .unwrap_or(int(1)),
            },
        };
        Ok(not(equal(size, int(0))))
    }

    pub(super) fn iterate(&mut self) -> Linked<Expr> {
        Ok(
            match self.checked("__iter__", "_satsy.protocol.checked_iterator")? {
                Some(iterator) => iterator,
                None if self.enabled("__getitem__")?.is_some() => {
                    self.linker.run("_satsy.protocol.by_index", [SELF])
                }
                None => self.linker.run("_satsy.protocol.not_iterable", [SELF]),
            },
        )
    }

    pub(super) fn step(&mut self) -> Linked<Expr> {
        let Some(next) = self.enabled("__next__")? else {
            return Ok(self.linker.throw("TypeError"));
        };
        let quick = self
            .find("#_step")?
            .filter(|_| self.linker.is_model_class(next.owner));
        let found = quick.unwrap_or(next);
        let item = self.call_member(found, &self.itself(), Arguments::positional([]))?;
        // Whatever an iterator calls may end it, by letting `StopIteration` through.
        Ok(match found.member {
            Member::Function(def, _) if quick.is_some() && self.linker.def(def).is_sealed() => item,
            _ => self
                .frame
                .catching(item, self.linker.exception("StopIteration"), ABSENT),
        })
    }

    pub(super) fn contains(&mut self) -> Linked<Expr> {
        let item = Expr::Local(1);
        let Some(found) = self.find("__contains__")? else {
            return Ok(self.linker.run("_satsy.protocol.search", [SELF, item]));
        };
        let answer = self.call_member(found, &self.itself(), Arguments::positional([item]))?;
        Ok(match found.member {
            Member::Function(def, _) if self.linker.gives_bool(def) => answer,
            _ => self.linker.ask(Request::Truth, [answer]),
        })
    }
}
