//! Calls values: functions, methods and classes.

use super::super::emit::{ABSENT, int, is_none, then, when};
use super::super::link::{
    DefId, Found, Kind, Linked, Member, Name, OWN_TYPE, Request, Shape, refuse,
};
use super::members::Through;
use super::{Answer, Arguments, SELF, bind};
use crate::ir::{Binary, ClassId, Expr, Unary};

impl Answer<'_> {
    pub(super) fn call(&mut self, arguments: Arguments) -> Linked<Expr> {
        let linker = self.linker;
        match linker.class(self.class).kind {
            Kind::Function(def) => Ok(bind(linker, &mut self.frame, def, arguments)),
            Kind::Descriptor(def, owner) => Ok(self.call_descriptor(def, owner, arguments)),
            Kind::Meta(class)
                if self
                    .find("__call__")?
                    .is_none_or(|it| it.owner == linker.core("type")) =>
            {
                self.construct(class, arguments)
            }
            _ if self.class == linker.core("method") => Ok(arguments
                .after(linker, SELF.field(1))
                .send(linker, SELF.field(0), Request::Call)),
            _ => Ok(self
                .special("__call__", arguments)?
                .unwrap_or_else(|| linker.throw("TypeError"))),
        }
    }

    fn call_descriptor(&mut self, def: DefId, owner: ClassId, arguments: Arguments) -> Expr {
        let receiver = match arguments.shape {
            Shape::Fixed(0, _) => return self.linker.throw("TypeError"),
            Shape::Fixed(..) => arguments.values[0].clone(),
            Shape::Spread => arguments.values[0].clone().binary(Binary::Item, int(0)),
        };
        let call = bind(self.linker, &mut self.frame, def, arguments);
        receiver
            .unary(Unary::IsInstance(owner))
            .branch(call, self.linker.throw("TypeError"))
    }

    fn construct(&mut self, class: ClassId, arguments: Arguments) -> Linked<Expr> {
        let (linker, order) = (self.linker, &self.linker.lineage(class)?.order);
        let own = |name| {
            Linked::Ok(
                linker
                    .lookup_in(order, name)?
                    .filter(|it| !self.is_default(it)),
            )
        };
        let (new, init) = (own("__new__")?, own("__init__")?);
        let made = match new {
            Some(new) => self.call_member(
                new,
                &Through::class(class),
                arguments.clone().after(linker, SELF),
            )?,
            None => self.allocate()?,
        };
        let mut steps = Vec::new();
        let instance = self.frame.keep(made.clone(), &mut steps);
        let send = |request: fn(Shape) -> Request| {
            arguments.clone().send(linker, instance.clone(), request)
        };
        steps.push(match (new, init) {
            (None, Some(init)) => {
                self.initialise(init, &Through::instance(instance.clone(), class), arguments)?
            }
            (None, None) if arguments.values.is_empty() => return Ok(made),
            (None, None) => send(|shape| Request::Special("__init__".into(), shape)),
            (Some(new), None) if linker.is_model_class(new.owner) => return Ok(made),
            (Some(_), _) => when(
                instance.clone().unary(Unary::IsInstance(class)),
                send(Request::Initialise),
            ),
        });
        Ok(then(steps, instance))
    }

    pub(super) fn initialise(
        &mut self,
        init: Found,
        through: &Through,
        arguments: Arguments,
    ) -> Linked<Expr> {
        let call = self.call_member(init, through, arguments)?;
        Ok(match self.linker.is_model_class(init.owner) {
            true => call,
            false => is_none(call).branch(Expr::NULL, self.linker.throw("TypeError")),
        })
    }

    pub(super) fn allocate(&self) -> Linked<Expr> {
        let Some(class) = self.described() else {
            return Ok(self.linker.throw("TypeError"));
        };
        let lineage = self.linker.lineage(class)?;
        if self.linker.class(class).kind == Kind::Primitive && !lineage.has_items {
            return refuse("a blank number or text");
        }
        let is_abstract = |name: &Name| {
            let found = self.linker.lookup_in(&lineage.order, name).ok().flatten();
            matches!(found, Some(Found { member: Member::Function(def, _), .. }) if self.linker.def(def).is_abstract())
        };
        let first_value = |field: &Name| if **field == *OWN_TYPE { SELF } else { ABSENT };
        let names = lineage
            .metaclass
            .map(|_| self.linker.member_names(&lineage.order));
        Ok(match names.iter().flatten().any(is_abstract) {
            true => self.linker.throw("TypeError"),
            false => Expr::New(class, lineage.fields.iter().map(first_value).collect()),
        })
    }
}
