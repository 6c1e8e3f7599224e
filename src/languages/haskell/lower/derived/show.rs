//! Derived `Show`, which writes each constructor in the way that it is declared.

use super::{Deriver, Field};
use crate::languages::haskell::link::{ConstructorId, ValueId};
use crate::languages::haskell::syntax::{Notation, is_operator};
use crate::languages::haskell::types::{Result, Term, Ty};

impl Deriver<'_, '_> {
    pub fn show(&mut self) -> Result<Term> {
        let (precedence, value) = (self.maker.var(), self.maker.var());
        let body = self.cases(value, |this, id, fields| {
            Ok(this
                .show_constructor(id, fields)?
                .apply(vec![precedence.term()]))
        })?;
        Ok(Term::lambda(vec![precedence, value], body))
    }

    fn show_constructor(&self, id: ConstructorId, fields: Vec<Field>) -> Result<Term> {
        let declared = self.typer.linker.constructor_decl(id);
        let show = |(field, ty): Field| {
            self.helper("showField", &ty.substitute(&self.arguments), vec![field])
        };
        let mut fields = fields.into_iter().map(show).collect::<Result<Vec<_>>>()?;
        let name = self.string(&prefix(&declared.name));
        let (helper, arguments) = match declared.notation {
            Notation::Infix => {
                let fixity = self.typer.linker.fixity(ValueId::Constructor(id));
                fields.push(self.string(&infix(&declared.name)));
                fields.push(Term::int(fixity.precedence.into()));
                ("showInfix", fields)
            }
            Notation::Record if !fields.is_empty() => {
                let labels = declared.fields.iter().filter_map(|it| it.label.as_deref());
                let labels = labels.map(|label| self.string(&prefix(label))).collect();
                (
                    "showRecord",
                    vec![name, Term::List(labels), Term::List(fields)],
                )
            }
            _ => ("showPrefix", vec![name, Term::List(fields)]),
        };
        self.helper(helper, &Ty::Any, arguments)
    }
}

fn prefix(name: &str) -> String {
    if is_operator(name) {
        format!("({name})")
    } else {
        name.into()
    }
}

fn infix(name: &str) -> String {
    if is_operator(name) {
        name.into()
    } else {
        format!("`{name}`")
    }
}
