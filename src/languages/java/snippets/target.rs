//! Describes a call to the worker, as `Function.java` and `Shape.java` read it.

use super::call::{JavaCall, Origin};
use super::plain::{Kind, Plain};
use crate::languages::java::link::{Linked, MethodId, Ty, refuse};
use crate::languages::java::syntax::ClassKind;
use crate::value::Value;

impl JavaCall<'_> {
    pub(super) fn describe(&self) -> Linked<Value> {
        let linker = &self.program.linker;
        let owner = linker.method(self.method).owner;
        if linker
            .enclosing_classes(Some(owner))
            .any(|class| linker.class(class).decl.kind == ClassKind::Bare)
        {
            return refuse("code outside any class");
        }
        let maker = match self.origin {
            Origin::Made(maker, _) => self.member(maker)?,
            _ => Value::Null,
        };
        Ok(Value::List(vec![
            self.member(self.method)?,
            maker,
            Value::List(
                self.gaps
                    .iter()
                    .map(|&gap| Value::from(gap as i64))
                    .collect(),
            ),
            self.shapes(self.inputs.iter().map(|input| &input.plain))?,
        ]))
    }

    fn member(&self, method: MethodId) -> Linked<Value> {
        let linker = &self.program.linker;
        let name = |ty: &Ty| {
            let class = linker.runtime_class(&linker.erasure(ty));
            class
                .and_then(|class| self.program.simple_name(class))
                .map_or(Value::Null, Value::Text)
        };
        let types = linker
            .signature(method)
            .parameters
            .iter()
            .map(name)
            .collect();
        let owner = self.program.binary_name(linker.method(method).owner)?;
        Ok(Value::List(vec![
            Value::Text(owner),
            linker.method(method).decl().name.as_str().into(),
            Value::List(types),
        ]))
    }

    fn shapes<'p>(&self, all: impl IntoIterator<Item = &'p Plain>) -> Linked<Value> {
        all.into_iter()
            .map(|plain| self.shape(plain))
            .collect::<Linked<_>>()
            .map(Value::List)
    }

    fn shape(&self, plain: &Plain) -> Linked<Value> {
        let own = || {
            self.program
                .binary_name(self.program.linker.runtime_class(&plain.ty)?)
                .map(Some)
        };
        let within = |package: &str, name: &str| Some(format!("java.{package}.{name}"));
        let (kind, class, parts): (_, _, Vec<&Plain>) = match &plain.kind {
            Kind::Primitive(primitive) => (primitive.keyword(), None, Vec::new()),
            Kind::Text => ("text", None, Vec::new()),
            Kind::Any(_) => ("any", None, Vec::new()),
            Kind::Parsed(name, _) if name.starts_with("Big") => {
                ("parsed", within("math", name), Vec::new())
            }
            Kind::Parsed(name, _) => ("parsed", within("lang", name), Vec::new()),
            Kind::Made(factory) => {
                let owner = factory
                    .owner
                    .map(|owner| self.program.binary_name(owner))
                    .transpose()?;
                let class = owner.unwrap_or_else(|| factory.class.clone());
                return Ok(Value::List(vec![
                    Value::Text(format!("::{}", factory.name)),
                    Value::Text(class),
                    false.into(),
                    Value::List(Vec::new()),
                ]));
            }
            Kind::Function(functions) => {
                return Ok(Value::List(vec!["function".into(), functions.methods()]));
            }
            Kind::Array(item) => ("array", own()?, vec![item]),
            Kind::List(name, item) if !plain.is_mutable() => (*name, None, vec![item]),
            Kind::List(name, item) | Kind::Set(name, item) => {
                ("collection", within("util", name), vec![item])
            }
            Kind::Map(name, parts) => ("map", within("util", name), parts.iter().collect()),
            Kind::Optional(inner) => ("optional", None, vec![inner]),
            Kind::Enum(..) => ("enum", own()?, Vec::new()),
            Kind::Record(_, fields) => (
                "record",
                own()?,
                fields.iter().map(|(_, field)| field).collect(),
            ),
        };
        let class = class.map_or(Value::Null, Value::Text);
        Ok(Value::List(vec![
            kind.into(),
            class,
            plain.is_mutable().into(),
            self.shapes(parts)?,
        ]))
    }
}
