//! Expressions, by kind.

use super::super::emit::{text, unsupported};
use super::super::link::{Flavour, Kind, Operation, Request};
use super::super::syntax::{Conversion, Formatted};
use super::{Body, Source, value_of};
use crate::ir::{Binary, Expr};

impl Body<'_> {
    pub(super) fn expression(&mut self, source: &Source) -> Expr {
        match source {
            Source::Literal(literal, position) => self.literal(literal, *position),
            Source::Name(name) => self.load(name),
            Source::Attribute(owner, name) => self.attribute(source, owner, name),
            Source::Subscript(owner, key) => self.linker.require(
                "__getitem__",
                [self.expression(owner), self.expression(key)],
            ),
            Source::Slice(parts) => {
                let parts = parts
                    .each_ref()
                    .map(|part| self.expression_or_none(part.as_ref()));
                self.call_builtin("slice", parts)
            }
            Source::Call(callee, arguments, keywords) => match self.special_call(source) {
                Some(value) => value,
                None => self.call(callee, arguments, keywords),
            },
            Source::Unary(operator, operand) => self.unary(*operator, operand),
            Source::Binary(operator, left, right) => {
                let (left, right) = (self.expression(left), self.expression(right));
                self.operate(Operation::Binary(*operator), left, right)
            }
            Source::And(operands) => self.short_circuit(operands, false),
            Source::Or(operands) => self.short_circuit(operands, true),
            Source::Compare(first, rest) => self.comparisons(first, rest, false),
            Source::Conditional(parts) => {
                let condition = self.condition(&parts[0]);
                condition.branch(self.expression(&parts[1]), self.expression(&parts[2]))
            }
            Source::Named(name, value) => {
                let value = self.expression(value);
                self.store_perhaps(name, value)
            }
            Source::Lambda(function) => self.lambda(function),
            Source::Tuple(items) => self.tuple_display(items),
            Source::List(items) => self.list_display(items),
            Source::Set(items) => self.set_display(items),
            Source::Dict(entries) => self.dict_display(entries),
            Source::Comprehension(comprehension) => self.comprehension(comprehension),
            Source::Joined(parts) => self.joined(parts),
            Source::Formatted(field) => self.formatted(field),
            Source::Yield(value) => {
                let value = self.expression_or_none(value.as_deref());
                self.yielding(value)
            }
            Source::YieldFrom(iterable) => self.yield_from(iterable),
            Source::Await(_) => unsupported("`await`"),
            Source::Starred(_) => unsupported("a star in this place"),
            Source::Invalid(reason) => unsupported(reason.as_str()),
        }
    }

    /// A call of `namedtuple` or of `super`, neither of which is a function here.
    fn special_call(&mut self, call: &Source) -> Option<Expr> {
        if let Some(class) = self.meaning(call) {
            return Some(value_of(self.linker, &class));
        }
        let (class, receiver) = self.super_call(call)?;
        Some(Expr::New(
            self.linker.implied_class(Kind::Super(class)),
            vec![receiver],
        ))
    }

    fn expression_or_none(&mut self, source: Option<&Source>) -> Expr {
        source.map_or(Expr::NULL, |source| self.expression(source))
    }

    fn attribute(&mut self, whole: &Source, owner: &Source, name: &str) -> Expr {
        if let Some(meaning) = self.meaning(whole) {
            return value_of(self.linker, &meaning);
        }
        if let Some((class, receiver)) = self.super_call(owner) {
            let request = Request::Inherited(class, self.module().attribute(name), None);
            return self.linker.ask(request, [receiver]);
        }
        let object = self.expression(owner);
        self.get_attribute(owner, object, name)
    }

    pub(super) fn get_attribute(&self, owner: &Source, object: Expr, name: &str) -> Expr {
        match self.own_field(owner, name) {
            Some(field) => object.field(field),
            None => self
                .linker
                .ask(Request::Get(self.module().attribute(name)), [object]),
        }
    }

    /// The cell that `self.name` is, in a method of a model.
    pub(super) fn own_field(&self, owner: &Source, name: &str) -> Option<u32> {
        let (Source::Name(owner), true) = (owner, self.module().is_model()) else {
            return None;
        };
        let def = self.linker.def(self.def?);
        let is_method =
            !def.is_nested && matches!(def.flavour(), Flavour::Instance | Flavour::Getter);
        let class = def.class.filter(|_| is_method && owner == "self")?;
        let attribute = self.module().attribute(name);
        let field = self.linker.lineage(class).ok()?.field(&attribute)?;
        matches!(self.linker.lookup(class, &attribute), Ok(None)).then_some(field)
    }

    fn joined(&mut self, parts: &[Source]) -> Expr {
        if parts.len() > 8 {
            let (left, right) = parts.split_at(parts.len() / 2);
            return self.joined(left).binary(Binary::Concat, self.joined(right));
        }
        let parts = parts.iter().map(|part| self.expression(part));
        parts
            .reduce(|left, right| left.binary(Binary::Concat, right))
            .unwrap_or_else(|| text(""))
    }

    fn formatted(&mut self, field: &Formatted) -> Expr {
        let value = self.expression(&field.value);
        let value = match field.conversion {
            Some(Conversion::Str) => self.call_builtin("str", [value]),
            Some(Conversion::Repr) => self.call_builtin("repr", [value]),
            Some(Conversion::Ascii) => self.call_builtin("ascii", [value]),
            None => value,
        };
        let specification = field.specification.as_ref().map(|it| self.expression(it));
        self.call_builtin("format", [value, specification.unwrap_or_else(|| text(""))])
    }
}
