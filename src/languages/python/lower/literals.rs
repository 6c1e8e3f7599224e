//! Literals and displays.

use num_bigint::BigInt;

use super::super::emit::{int, list, then, tuple, unsupported};
use super::super::link::{ELLIPSIS, is_constant};
use super::super::syntax::{Literal, Position};
use super::{Body, Source};
use crate::ir::{self, Binary, Constant, Expr, FloatKind, IntKind, Site, Units};

fn float(value: f64) -> Constant {
    Constant::Float(FloatKind::F64, value)
}

pub fn has_star(items: &[Source]) -> bool {
    items.iter().any(|item| matches!(item, Source::Starred(_)))
}

impl Body<'_> {
    pub(super) fn literal(&mut self, literal: &Literal, position: Option<Position>) -> Expr {
        let value = match literal {
            Literal::None => return Expr::NULL,
            Literal::Ellipsis => return Expr::Class(ELLIPSIS),
            Literal::Bool(value) => return Expr::bool(*value),
            Literal::Int(value) => Constant::Int(IntKind::Unbounded, *value),
            Literal::Float(value) => float(*value),
            Literal::Text(value) => Constant::Text(Units::CodePoints.encode(value)),
            Literal::Big(digits) => {
                let value = digits.parse::<BigInt>().map(Constant::from);
                return value.map_or_else(|_| unsupported("this integer"), Expr::Constant);
            }
            Literal::Imaginary(value) => {
                return self.call_builtin("complex", [0.0, *value].map(float).map(Expr::Constant));
            }
            Literal::Bytes(bytes) => {
                let codes = list(bytes.iter().map(|&byte| int(byte.into())));
                return self.linker.run("_builtins.displays.bytes_of", [codes]);
            }
        };
        self.located(value, position)
    }

    fn located(&self, value: Constant, position: Option<Position>) -> Expr {
        let source = &self.module().source;
        let Some(Position {
            line,
            column,
            length,
        }) = position.filter(|_| !source.is_model)
        else {
            return Expr::Constant(value);
        };
        let site = Site {
            file: source.id.0,
            line,
            column,
            length,
        };
        Expr::Literal(Box::new(ir::Literal { value, site }))
    }

    pub(super) fn expressions(&mut self, sources: &[Source]) -> Vec<Expr> {
        sources
            .iter()
            .map(|source| self.expression(source))
            .collect()
    }

    pub(super) fn tuple_display(&mut self, items: &[Source]) -> Expr {
        match has_star(items) {
            true => self
                .linker
                .run("_satsy.protocol.as_tuple", [self.list_display(items)]),
            false => tuple(self.expressions(items)),
        }
    }

    pub(super) fn list_display(&mut self, items: &[Source]) -> Expr {
        if !has_star(items) {
            return list(self.expressions(items));
        }
        let mut steps = Vec::new();
        let cells = self.frame.keep(list([]), &mut steps);
        steps.extend(items.iter().map(|item| match item {
            Source::Starred(it) => self.linker.run(
                "_satsy.protocol.extend",
                [cells.clone(), self.expression(it)],
            ),
            _ => cells.clone().binary(Binary::Push, self.expression(item)),
        }));
        then(steps, cells)
    }

    /// The order of a set depends on how it was built, so this follows CPython's compiler.
    pub(super) fn set_display(&mut self, items: &[Source]) -> Expr {
        let linker = self.linker;
        if items.len() > 2 && items.iter().all(is_constant) {
            return linker.run(
                "_builtins.displays.constant_set_of",
                [self.list_display(items)],
            );
        }
        let plain = items
            .iter()
            .take_while(|item| !matches!(item, Source::Starred(_)));
        let (first, rest) = items.split_at(plain.count());
        let mut steps = Vec::new();
        let set = linker.run("_builtins.displays.set_of", [self.list_display(first)]);
        let set = self.frame.keep(set, &mut steps);
        steps.extend(rest.iter().map(|item| match item {
            Source::Starred(it) => linker.require("update", [set.clone(), self.expression(it)]),
            _ => linker.require("add", [set.clone(), self.expression(item)]),
        }));
        then(steps, set)
    }

    /// What CPython makes of a set of constants that is only iterated.
    pub(super) fn frozen_display(&mut self, source: &Source) -> Option<Expr> {
        match source {
            Source::Set(items) if items.iter().all(is_constant) => {
                let items = self.list_display(items);
                Some(
                    self.linker
                        .run("_builtins.displays.constant_frozenset_of", [items]),
                )
            }
            _ => None,
        }
    }

    pub(super) fn dict_display(&mut self, entries: &[(Option<Source>, Source)]) -> Expr {
        let (linker, mut steps) = (self.linker, Vec::new());
        let (first, rest) =
            entries.split_at(entries.iter().take_while(|it| it.0.is_some()).count());
        let flat = first
            .iter()
            .flat_map(|(key, value)| key.iter().chain([value]));
        let dict = linker.run(
            "_builtins.displays.dict_of",
            [list(flat.map(|it| self.expression(it)))],
        );
        if rest.is_empty() {
            return dict;
        }
        let dict = self.frame.keep(dict, &mut steps);
        steps.extend(rest.iter().map(|(key, value)| match key {
            Some(key) => linker.require(
                "__setitem__",
                [dict.clone(), self.expression(key), self.expression(value)],
            ),
            None => linker.run(
                "_satsy.unpacking.merge",
                [dict.clone(), self.expression(value)],
            ),
        }));
        then(steps, dict)
    }
}
