//! What classes and functions say of themselves.

use super::super::emit::{is, text, unsupported};
use super::super::link::{Found, Kind, Linked, MISSING, ModuleId, refuse};
use super::super::syntax::Statement;
use super::members::Through;
use super::{Answer, Arguments, SELF};
use crate::ir::{Binary, Constant, Expr};

fn docstring(body: &[Statement]) -> Expr {
    match body.first() {
        Some(Statement::Expr(first)) => first.as_text().map_or(Expr::NULL, text),
        _ => Expr::NULL,
    }
}

impl Answer<'_> {
    pub(super) fn about(&self, attribute: &str) -> Linked<Expr> {
        let linker = self.linker;
        let subject = linker.class(self.described().unwrap_or(self.class));
        let is_own = |module: ModuleId| !linker.module(module).is_model();
        match (attribute, subject.kind, &subject.declared) {
            ("__name__", ..) => Ok(text(&subject.name)),
            ("__qualname__", Kind::Declared | Kind::Primitive, _) => Ok(text(
                &linker.nested_name(self.described().unwrap_or(self.class))?,
            )),
            (_, Kind::Function(id), _) if is_own(linker.def(id).module) => {
                let def = linker.def(id);
                Ok(match attribute {
                    "__doc__" => docstring(&def.syntax.body.statements()),
                    "__module__" => text(&linker.module(def.module).name),
                    _ => text(&linker.nested_name_of(id)?),
                })
            }
            ("__module__", _, Some(class)) if is_own(class.place.module) => {
                Ok(text(&linker.module(class.place.module).name))
            }
            // Records and enumerations are given docstrings of their own.
            ("__doc__", _, Some(class))
                if is_own(class.place.module)
                    && matches!(
                        docstring(&class.syntax.body),
                        Expr::Constant(Constant::Text(_))
                    ) =>
            {
                Ok(docstring(&class.syntax.body))
            }
            _ => refuse(format!("{}.{attribute}", subject.name)),
        }
    }

    pub(super) fn descends(&self) -> Linked<Expr> {
        let Some(class) = self.described() else {
            return refuse("a test of something that is not a class");
        };
        let order = self.linker.lineage(class)?.order.iter();
        let tests = order.map(|&it| {
            self.linker
                .ancestor(SELF, class, it)
                .binary(Binary::Same, Expr::Local(1))
        });
        Ok(tests.fold(Expr::bool(false), |any, test| any.binary(Binary::Or, test)))
    }

    pub(super) fn admits(&mut self) -> Linked<Expr> {
        let Some(class) = self.described() else {
            return Ok(Expr::bool(false));
        };
        let (value, kind) = (Expr::Local(1), Expr::Local(2));
        let mut call = |name, argument| {
            let found = self.linker.own_member(class, name)?.map(|member| Found {
                owner: class,
                member,
            });
            let arguments = Arguments::positional([argument]);
            found
                .map(|it| self.call_member(it, &Through::class(class), arguments))
                .transpose()
        };
        let (by_value, by_class) = (
            call("#_admits", value.clone())?,
            call("__subclasshook__", kind)?,
        );
        let by_class = by_class.map(|answer| answer.binary(Binary::Same, Expr::bool(true)));
        Ok(match by_value {
            None => by_class.unwrap_or(Expr::bool(false)),
            Some(by_value) => {
                let refusal = unsupported("a test of a class against an abstract one");
                is(value, MISSING).branch(by_class.unwrap_or(refusal), by_value)
            }
        })
    }
}
