//! Reads and calls what a lookup has found in a class.

use super::super::emit::{ABSENT, int, text, tuple, unsupported};
use super::super::link::{
    BOOL, DefId, Flavour, Found, INT, Kind, Linked, Member, OWN_TYPE, Request, refuse,
};
use super::{Answer, Arguments, SELF, bind};
use crate::ir::{ClassId, Expr, Nary};

/// What a member is reached through.
#[derive(Clone)]
pub(super) struct Through {
    /// `None` when it is the class itself.
    pub instance: Option<Expr>,
    pub class: ClassId,
}

impl Through {
    pub fn class(class: ClassId) -> Self {
        let instance = None;
        Self { instance, class }
    }

    pub fn instance(instance: Expr, class: ClassId) -> Self {
        let instance = Some(instance);
        Self { instance, class }
    }

    fn receiver(&self, owner: ClassId) -> Option<Expr> {
        let instance = self.instance.clone()?;
        Some(match (self.class, owner) {
            (BOOL, INT) => Expr::Nary(Nary::Select, vec![instance, int(1), int(0)]),
            _ => instance,
        })
    }
}

impl Answer<'_> {
    pub(super) fn find(&self, name: &str) -> Linked<Option<Found>> {
        self.linker.lookup_in(self.order, name)
    }

    pub(super) fn enabled(&self, name: &str) -> Linked<Option<Found>> {
        Ok(self
            .find(name)?
            .filter(|found| found.member != Member::Disabled))
    }

    /// The attribute of the value's type, unless that is the one of `object`.
    pub(super) fn overridden(&self, name: &str) -> Linked<Option<Found>> {
        Ok(self.find(name)?.filter(|found| !self.is_default(found)))
    }

    pub(super) fn is_default(&self, found: &Found) -> bool {
        Some(&found.owner) == self.order.last()
    }

    pub(super) fn itself(&self) -> Through {
        Through::instance(SELF, self.kind)
    }

    pub(super) fn special(&mut self, name: &str, arguments: Arguments) -> Linked<Option<Expr>> {
        let found = self.enabled(name)?;
        found
            .map(|found| self.call_member(found, &self.itself(), arguments))
            .transpose()
    }

    pub(super) fn call_member(
        &mut self,
        found: Found,
        through: &Through,
        arguments: Arguments,
    ) -> Linked<Expr> {
        let linker = self.linker;
        let (def, arguments) = match (found.member, through.receiver(found.owner)) {
            (Member::Function(def, Flavour::Instance), Some(it)) => {
                (def, arguments.after(linker, it))
            }
            (Member::Function(def, Flavour::Static), _) => (def, arguments),
            (Member::Function(def, Flavour::Class), _) => {
                (def, arguments.after(linker, self.class_value(through)))
            }
            _ => return Ok(arguments.send(linker, self.value(found, through)?, Request::Call)),
        };
        Ok(bind(linker, &mut self.frame, def, arguments))
    }

    pub(super) fn value(&mut self, found: Found, through: &Through) -> Linked<Expr> {
        let fields = || self.linker.record_fields(found.owner);
        Ok(match (found.member, through.instance.clone()) {
            (Member::Function(def, flavour), _) => {
                self.function(def, flavour, found.owner, through)
            }
            (Member::Variable(cell), _) => {
                self.through(self.cell(found.owner, cell, through), through)
            }
            (Member::Disabled, _) => Expr::NULL,
            (Member::Item(index), Some(instance)) => instance.field(index),
            (Member::Item(_), None) => return refuse("a field of a named tuple as a value"),
            (Member::FieldNames, _) => tuple(fields()?.iter().map(|(name, _)| text(name))),
            (Member::FieldDefaults, _) => {
                let cell = |(owner, cell)| self.cell(owner, cell, through);
                tuple(
                    fields()?
                        .iter()
                        .map(|(_, default)| default.map_or(ABSENT, cell)),
                )
            }
        })
    }

    fn function(
        &mut self,
        def: DefId,
        flavour: Flavour,
        owner: ClassId,
        through: &Through,
    ) -> Expr {
        let linker = self.linker;
        let is_checked = flavour == Flavour::Instance && linker.is_model_class(owner);
        let kind = if is_checked {
            Kind::Descriptor(def, owner)
        } else {
            Kind::Function(def)
        };
        let function = Expr::Class(linker.implied_class(kind));
        let method = |receiver| Expr::New(linker.core("method"), vec![function.clone(), receiver]);
        match (flavour, through.receiver(owner)) {
            (Flavour::Instance, Some(receiver)) => method(receiver),
            (Flavour::Class, _) => method(self.class_value(through)),
            (Flavour::Instance | Flavour::Static, _) => function,
            (Flavour::Getter, Some(receiver)) => bind(
                linker,
                &mut self.frame,
                def,
                Arguments::positional([receiver]),
            ),
            (Flavour::Getter, None) => unsupported("a property as a value"),
        }
    }

    /// What an attribute of a class gives, which is not itself if it is a descriptor.
    pub(super) fn through(&self, attribute: Expr, through: &Through) -> Expr {
        let instance = through.instance.clone().unwrap_or(Expr::NULL);
        let operands = [attribute, instance, self.class_value(through)];
        self.linker.run("_satsy.attributes.described", operands)
    }

    pub(super) fn class_value(&self, through: &Through) -> Expr {
        let lineage = self.linker.lineage(through.class).ok();
        match (lineage.and_then(|it| it.field(OWN_TYPE)), &through.instance) {
            (Some(field), Some(instance)) => instance.clone().field(field),
            (Some(_), None) => SELF,
            (None, _) => Expr::Class(through.class),
        }
    }

    /// The namespace of a class, or of an ancestor, that members are reached through.
    pub(super) fn namespace(&self, owner: ClassId, through: &Through) -> Expr {
        match self.linker.namespace(owner) {
            Some(variable) => Expr::Global(variable),
            None if self.linker.is_local(owner) => {
                self.linker
                    .ancestor(self.class_value(through), through.class, owner)
            }
            None => unsupported("the attributes of this class"),
        }
    }

    pub(super) fn cell(&self, owner: ClassId, cell: u32, through: &Through) -> Expr {
        self.namespace(owner, through).field(cell)
    }
}
