//! Assigns and deletes attributes. To delete one is to assign it `MISSING`.

use super::super::emit::{is, set_field, text, when};
use super::super::link::{EXTRAS, Found, Kind, Linked, MISSING, Member, Writer, is_hidden, refuse};
use super::attributes::takes_precedence;
use super::members::Through;
use super::{Answer, Arguments, SELF};
use crate::ir::{ClassId, Expr};

fn is_deletion(value: &Expr) -> bool {
    matches!(value, Expr::Class(MISSING))
}

impl Answer<'_> {
    pub(super) fn change(&mut self, name: &str, writer: Writer, value: Expr) -> Linked<Expr> {
        if let Some(class) = self.described() {
            return self.change_class(class, name, value);
        }
        if !is_hidden(name)
            && let Some(call) = self.intercepted(text(name), writer, &value)?
        {
            return Ok(call);
        }
        match self.find(name)? {
            Some(found) if takes_precedence(found) && !self.linker.is_model_class(found.owner) => {
                Ok(self.linker.throw("AttributeError"))
            }
            Some(Found {
                owner,
                member: Member::Variable(cell),
            }) => {
                let operands = [self.cell(owner, cell, &self.itself()), SELF, value.clone()];
                let is_done = self.linker.run("_satsy.attributes.delegated", operands);
                let stored = self.store(name, writer, value);
                Ok(is_done.branch(Expr::NULL, stored.unwrap_or_else(Expr::Unsupported)))
            }
            Some(found) if takes_precedence(found) || self.field(name).is_none() => {
                refuse(format!("a change to the attribute {name}"))
            }
            _ => self.store(name, writer, value),
        }
    }

    /// The call of `__setattr__` or `__delattr__`, if the class has its own.
    fn intercepted(&mut self, name: Expr, writer: Writer, value: &Expr) -> Linked<Option<Expr>> {
        let (method, arguments) = match is_deletion(value) {
            true => ("__delattr__", Arguments::positional([name])),
            false => ("__setattr__", Arguments::positional([name, value.clone()])),
        };
        let found = self
            .overridden(method)?
            .filter(|_| writer != Writer::Object);
        found
            .map(|found| self.call_member(found, &self.itself(), arguments))
            .transpose()
    }

    fn store(&mut self, name: &str, writer: Writer, value: Expr) -> Linked<Expr> {
        let Some(field) = self.field(name) else {
            return self.store_extra(text(name), value);
        };
        let is_closed = self.linker.is_model_class(self.class) && self.field(EXTRAS).is_none();
        if is_closed && writer != Writer::Model {
            return refuse(format!("a change to the attribute {name}"));
        }
        let check = is_deletion(&value).then(|| {
            when(
                is(SELF.field(field), MISSING),
                self.linker.throw("AttributeError"),
            )
        });
        Ok(Expr::block(
            check
                .into_iter()
                .chain([set_field(SELF, field, value)])
                .collect(),
        ))
    }

    fn store_extra(&mut self, name: Expr, value: Expr) -> Linked<Expr> {
        if let Some(field) = self.field(EXTRAS) {
            return Ok(self.with_extra(SELF, field, name, value));
        }
        let lineage = self.linker.lineage(self.kind)?;
        let has_slots = !lineage.has_items && !self.linker.is_model_class(self.kind);
        let takes_none = match self.linker.class(self.class).kind {
            Kind::Primitive => true,
            Kind::Declared => has_slots || self.order.len() == 1,
            _ => false,
        };
        match takes_none {
            true => Ok(self.linker.throw("AttributeError")),
            false => refuse(format!(
                "a new attribute of a {}",
                self.linker.class(self.kind).name
            )),
        }
    }

    fn with_extra(&self, object: Expr, field: u32, name: Expr, value: Expr) -> Expr {
        let operands = [object.clone().field(field), name, value];
        set_field(
            object,
            field,
            self.linker.run("_satsy.attributes.with_extra", operands),
        )
    }

    /// A change to an attribute that is neither a field nor a member.
    pub(super) fn change_other(&mut self, name: Expr, writer: Writer, value: Expr) -> Linked<Expr> {
        match self.described() {
            Some(class) if self.linker.is_model_class(class) => {
                refuse("a change to a built-in class")
            }
            Some(class) => {
                let name = self.linker.run("_satsy.attributes.ordinary", [name]);
                Ok(self.with_extra(
                    self.namespace(class, &Through::class(class)),
                    0,
                    name,
                    value,
                ))
            }
            None => match self.intercepted(name.clone(), writer, &value)? {
                Some(call) => Ok(call),
                None => self.store_extra(name, value),
            },
        }
    }

    fn change_class(&mut self, class: ClassId, name: &str, value: Expr) -> Linked<Expr> {
        let lineage = self.linker.lineage(class)?;
        let is_open =
            !self.linker.is_model_class(class) && self.overridden("__setattr__")?.is_none();
        match self.linker.lookup_in(&lineage.order, name)? {
            Some(Found {
                owner,
                member: Member::Variable(cell),
            }) if owner == class && (is_open || is_hidden(name)) && !is_deletion(&value) => Ok(
                set_field(self.namespace(class, &Through::class(class)), cell, value),
            ),
            None if is_open || is_hidden(name) => {
                self.change_other(text(name), Writer::Anyone, value)
            }
            _ => refuse(format!("a change to the attribute {name} of a class")),
        }
    }
}
