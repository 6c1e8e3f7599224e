//! Reads attributes, and calls them.

use super::super::emit::{ABSENT, boxed, is, text, unsupported};
use super::super::link::{
    EXTRAS, Flavour, Found, Kind, Linked, MISSING, Meaning, Member, ModuleId, Name, PLUMBING,
    Request, is_hidden, refuse,
};
use super::super::lower;
use super::members::Through;
use super::{Answer, Arguments, SELF};
use crate::ir::{ClassId, Expr};

impl Answer<'_> {
    /// The cell of the value that holds an attribute.
    pub(super) fn field(&self, name: &str) -> Option<u32> {
        match self.linker.class(self.class).kind {
            Kind::Declared => self.linker.lineage(self.class).ok()?.field(name),
            Kind::Function(def) if name == EXTRAS && !self.linker.def(def).is_static => Some(0),
            _ => None,
        }
    }

    /// The names that the value does not keep among its extras.
    pub(super) fn attribute_names(&self) -> Linked<Vec<Name>> {
        let mut names = self.linker.member_names(self.order);
        match self.linker.class(self.class).kind {
            Kind::Module(_) | Kind::Super(_) => {
                return refuse("an attribute of a module or of `super()` by a computed name");
            }
            Kind::Meta(class) => {
                names.extend(self.linker.member_names(&self.linker.lineage(class)?.order))
            }
            _ => names.extend(self.linker.lineage(self.kind)?.fields.iter().cloned()),
        }
        names.sort();
        names.dedup();
        Ok(names)
    }

    pub(super) fn get(&mut self, name: &str) -> Linked<Expr> {
        match self.linker.class(self.class).kind {
            Kind::Module(module) => return Ok(self.of_module(module, name)),
            Kind::Meta(class) => return self.of_class(class, name),
            Kind::Super(owner) => {
                return Ok(self.linker.ask(
                    Request::Inherited(owner, name.into(), None),
                    [SELF.field(0)],
                ));
            }
            _ => {}
        }
        let Some(found) = self.find(name)? else {
            return self.without_member(name);
        };
        let value = self.with_member(name, found)?;
        if self.enabled("__getattr__")?.is_none() {
            return Ok(value);
        }
        let (error, missing) = (
            self.linker.exception("AttributeError"),
            self.missing(text(name))?,
        );
        Ok(self.frame.catching(value, error, missing))
    }

    fn without_member(&mut self, name: &str) -> Linked<Expr> {
        match self.field(name) {
            Some(field) if is_hidden(name) => Ok(SELF.field(field)),
            Some(field) => {
                let inherited = self.added_to_class(self.order, text(name), &self.itself())?;
                Ok(self.frame.or_else(SELF.field(field), inherited))
            }
            None if is_hidden(name) => refuse("a library function on an object of another class"),
            None => self.get_other(text(name)),
        }
    }

    fn with_member(&mut self, name: &str, found: Found) -> Linked<Expr> {
        let field = self.field(name).map(|field| SELF.field(field));
        if let Member::Variable(cell) = found.member {
            let own = field.or_else(|| self.extra(text(name))).unwrap_or(ABSENT);
            let operands = [
                self.cell(found.owner, cell, &self.itself()),
                own,
                SELF,
                self.class_value(&self.itself()),
            ];
            return Ok(self.linker.run("_satsy.attributes.overlaid", operands));
        }
        let value = self.value(found, &self.itself())?;
        Ok(match field {
            Some(field) if !takes_precedence(found) => self.frame.or_else(field, value),
            _ => value,
        })
    }

    fn extra(&self, name: Expr) -> Option<Expr> {
        let extras = SELF.field(self.field(EXTRAS)?);
        Some(self.linker.run("_satsy.attributes.extra", [extras, name]))
    }

    /// An attribute that is neither a field nor a member.
    pub(super) fn get_other(&mut self, name: Expr) -> Linked<Expr> {
        if let Some(class) = self.described() {
            let order = &self.linker.lineage(class)?.order;
            return self.added_to_class(order, name, &Through::class(class));
        }
        let inherited = self.added_to_class(self.order, name.clone(), &self.itself())?;
        Ok(match self.extra(name) {
            Some(own) => self.frame.or_else(own, inherited),
            None => inherited,
        })
    }

    /// An attribute that one of these classes was given after its statement.
    fn added_to_class(&mut self, order: &[ClassId], name: Expr, through: &Through) -> Linked<Expr> {
        let mut value = self.missing(name.clone())?;
        for &class in order.iter().rev() {
            let has_namespace =
                self.linker.is_local(class) || self.linker.namespace(class).is_some();
            if self.linker.is_model_class(class) || !has_namespace {
                continue;
            }
            let extra = self.linker.run(
                "_satsy.attributes.extra",
                [self.cell(class, 0, through), name.clone()],
            );
            let slot = self.frame.slot();
            let added = self.through(Expr::Local(slot), through);
            value = is(Expr::set(slot, extra), MISSING).branch(value, added);
        }
        Ok(value)
    }

    fn missing(&mut self, name: Expr) -> Linked<Expr> {
        if let Some(call) = self.special("__getattr__", Arguments::positional([name.clone()]))? {
            return Ok(call);
        }
        let mut is_complete = self.linker.is_complete(self.order);
        if let Some(class) = self.described() {
            is_complete &= self.linker.is_complete(&self.linker.lineage(class)?.order);
        }
        let operands = [SELF, name, Expr::bool(is_complete)];
        Ok(self.linker.run("_satsy.attributes.lacking", operands))
    }

    fn of_module(&self, module: ModuleId, name: &str) -> Expr {
        match self.linker.module_attribute(module, module, name) {
            _ if !self.linker.module(module).offers(name) => unsupported(name),
            Meaning::Undefined => self.linker.throw("AttributeError"),
            meaning => lower::value_of(self.linker, &meaning),
        }
    }

    /// The member that an attribute of a class is, and what it is reached through.
    fn class_member(&self, class: ClassId, name: &str) -> Linked<Option<(Found, Through)>> {
        let of_type = self
            .find(name)
            .map(|found| found.map(|it| (it, self.itself())));
        if matches!(of_type, Ok(Some((found, _))) if takes_precedence(found)) {
            return of_type;
        }
        let lineage = self.linker.lineage(class)?;
        match self.linker.lookup_in(&lineage.order, name)? {
            Some(found) => Ok(Some((found, Through::class(class)))),
            None if self.linker.is_slot(&lineage.order, name) => refuse("a slot as a value"),
            None => of_type,
        }
    }

    fn of_class(&mut self, class: ClassId, name: &str) -> Linked<Expr> {
        match self.class_member(class, name)? {
            Some((found, through)) => self.value(found, &through),
            None => self.get_other(text(name)),
        }
    }

    /// The function that a name is sure to mean, if finding that out has no effect.
    fn method(&self, name: &str) -> Linked<Option<(Found, Through)>> {
        let member = match self.linker.class(self.class).kind {
            Kind::Meta(class) => self.class_member(class, name)?,
            Kind::Module(_) | Kind::Super(_) => None,
            _ if self.field(name).is_some() => None,
            _ => self.find(name)?.map(|found| (found, self.itself())),
        };
        let is_function = |found: Found| matches!(found.member, Member::Function(..));
        Ok(member.filter(|&(found, _)| is_function(found) && !takes_precedence(found)))
    }

    pub(super) fn prepare(&mut self, name: &str) -> Linked<Expr> {
        Ok(match self.method(name)? {
            Some(_) => SELF,
            None => boxed(self.get(name)?),
        })
    }

    pub(super) fn call_method(&mut self, name: &str, arguments: Arguments) -> Linked<Expr> {
        if self.class == PLUMBING {
            return Ok(arguments.send(self.linker, SELF.field(0), Request::Call));
        }
        match self.method(name)? {
            Some((found, through)) => self.call_member(found, &through, arguments),
            None => Ok(arguments.send(self.linker, self.get(name)?, Request::Call)),
        }
    }

    /// An attribute of `super()` in the class `owner`.
    pub(super) fn inherited(
        &mut self,
        owner: ClassId,
        name: &str,
        arguments: Option<Arguments>,
    ) -> Linked<Expr> {
        let (order, through) = match self.described() {
            Some(class) if !self.order.contains(&owner) => (
                &self.linker.lineage(class)?.order[..],
                Through::class(class),
            ),
            _ => (self.order, self.itself()),
        };
        let Some(position) = order.iter().position(|&class| class == owner) else {
            return Ok(self.linker.throw("TypeError"));
        };
        match (
            self.linker.lookup_in(&order[position + 1..], name)?,
            arguments,
        ) {
            (Some(found), Some(arguments)) => self.call_member(found, &through, arguments),
            (Some(found), None) => self.value(found, &through),
            (None, _)
                if self.linker.is_complete(order)
                    && name.starts_with(char::is_alphabetic)
                    && self.field(name).is_none() =>
            {
                Ok(self.linker.throw("AttributeError"))
            }
            (None, _) => refuse(format!("super().{name}")),
        }
    }
}

/// Whether a member is used even if the instance has an attribute of the same name.
pub(super) fn takes_precedence(found: Found) -> bool {
    matches!(
        found.member,
        Member::Function(_, Flavour::Getter) | Member::Item(_)
    )
}
