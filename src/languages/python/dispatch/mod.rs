//! The object protocol: what an instance of each class does with each request.
//!
//! Classes cannot change, so all that depends only on the class is worked out here, once, and
//! the answer is a small function. Whatever depends on values is left to `_satsy`.

mod about;
mod arguments;
mod attributes;
mod calls;
mod changes;
mod members;
mod operators;
mod specials;

pub use arguments::{Arguments, bind};
pub use operators::fallback;

use self::members::Through;
use super::emit::{ABSENT, Frame, equal, text, then, when};
use super::link::{Access, Kind, Linked, Linker, Request, Shape};
use crate::ir::{ClassId, Expr, FunctionId, RETURN};

/// The value that is asked.
const SELF: Expr = Expr::Local(0);

struct Answer<'l> {
    linker: &'l Linker<'l>,
    frame: Frame,
    class: ClassId,
    /// What `type` gives for the value, and the classes that are searched for its methods.
    kind: ClassId,
    order: &'l [ClassId],
}

pub fn answer(linker: &Linker, class: ClassId, request: &Request) -> Linked<FunctionId> {
    let (kind, count) = (linker.type_of(class), request.count() + 1);
    let mut answer = Answer {
        linker,
        frame: Frame::new(count),
        class,
        kind,
        order: &linker.lineage(kind)?.order,
    };
    let body = answer.to(request)?;
    let body = then(answer.guards()?, body);
    Ok(forwarded(&body, count).unwrap_or_else(|| linker.add_function(answer.frame.finish(body))))
}

/// The function that a body calls, if all that it does is pass its arguments on.
fn forwarded(body: &Expr, count: usize) -> Option<FunctionId> {
    let Expr::Call(function, arguments) = body else {
        return None;
    };
    let is_own =
        |(slot, argument): (u32, &Expr)| matches!(argument, Expr::Local(it) if *it == slot);
    (arguments.len() == count && (0..).zip(arguments).all(is_own)).then_some(*function)
}

impl Answer<'_> {
    fn to(&mut self, request: &Request) -> Linked<Expr> {
        let given = |shape: &Shape| Arguments::from_slot(1, shape);
        Ok(match request {
            Request::Call(shape) => self.call(given(shape))?,
            Request::Method(name, shape) => self.call_method(name, given(shape))?,
            Request::Prepare(name) => self.prepare(name)?,
            Request::Initialise(shape) => match self.overridden("__init__")? {
                Some(init) => self.initialise(init, &self.itself(), given(shape))?,
                None => Expr::NULL,
            },
            Request::Get(name) => self.get(name)?,
            Request::Set(name, writer) => self.change(name, *writer, Expr::Local(1))?,
            Request::Delete(name, writer) => self.change(name, *writer, ABSENT)?,
            Request::Named(access) => self.named(*access)?,
            Request::Inherited(owner, name, shape) => {
                self.inherited(*owner, name, shape.as_ref().map(given))?
            }
            Request::Special(name, shape) => self.special(name, given(shape))?.unwrap_or(ABSENT),
            Request::Require(name, count) => {
                let call = self.special(name, given(&Shape::positional(*count)))?;
                call.unwrap_or_else(|| self.linker.throw("TypeError"))
            }
            Request::Has(name) => Expr::bool(self.enabled(name)?.is_some()),
            Request::Inherits(name, owner) => {
                Expr::bool(self.find(name)?.is_some_and(|found| found.owner == *owner))
            }
            Request::Operate(operation) => self.operate(*operation),
            Request::OperateWith(operation, left) => self.operate_with(*operation, *left)?,
            Request::Truth => self.truth()?,
            Request::Iterate => self.iterate()?,
            Request::Step => self.step()?,
            Request::Contains => self.contains()?,
            Request::Type => self.class_value(&self.itself()),
            Request::About(name) => self.about(name)?,
            Request::Descends => self.descends()?,
            Request::Allocate => self.allocate()?,
            Request::Admits => self.admits()?,
        })
    }

    /// The class that the value is, if it is one.
    fn described(&self) -> Option<ClassId> {
        match self.linker.class(self.class).kind {
            Kind::Meta(class) => Some(class),
            _ => None,
        }
    }

    /// A class that its module goes on to change is trusted only if those changes were followed.
    fn guards(&self) -> Linked<Vec<Expr>> {
        let Some(class) = self.described() else {
            return Ok(Vec::new());
        };
        let order = self.linker.lineage(class)?.order.iter();
        let patched = order.filter(|&&class| self.linker.is_patched(class));
        Ok(patched
            .map(|&owner| self.namespace(owner, &Through::class(class)))
            .collect())
    }

    /// An access by a name that is known only as the program runs.
    fn named(&mut self, access: Access) -> Linked<Expr> {
        let (name, value) = (Expr::Local(1), Expr::Local(2));
        let rest = matches!(access, Access::Set(_)).then_some(value.clone());
        let mut steps = Vec::new();
        for known in self.attribute_names()? {
            let is_it = equal(name.clone(), text(&known));
            let operands = [SELF].into_iter().chain(rest.clone());
            let done = Expr::exit(RETURN, self.linker.ask(access.of(known), operands));
            steps.push(when(is_it, done));
        }
        let other = match access {
            Access::Get => self.get_other(name),
            Access::Set(writer) => self.change_other(name, writer, value),
            Access::Delete(writer) => self.change_other(name, writer, ABSENT),
        };
        Ok(then(steps, other.unwrap_or_else(Expr::Unsupported)))
    }
}
