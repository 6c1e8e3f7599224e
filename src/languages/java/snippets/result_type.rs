//! The static type of a printed call, in as much detail as passing it on needs.

use super::plain::{Kind, Plain};
use crate::languages::expression::TypeName;
use crate::languages::java::link::{Linker, Ty};
use crate::value::Value;

pub const ARRAY: &str = "[]";

/// The first of these that a class inherits stands for it.
const FAMILIES: &[&str] = &[
    "java.lang.String",
    "java.lang.CharSequence",
    "java.math.BigInteger",
    "java.util.ArrayList",
    "java.util.List",
    "java.util.Collection",
    "java.util.Map",
    "java.util.Map.Entry",
    "java.util.Optional",
    "java.util.OptionalInt",
    "java.util.OptionalLong",
    "java.util.OptionalDouble",
    "java.util.stream.Stream",
    "java.util.stream.IntStream",
    "java.util.stream.LongStream",
    "java.util.stream.DoubleStream",
];

pub struct Namer<'l> {
    pub linker: &'l Linker<'l>,
    /// Whether Java infers each type variable as the type of the literals of its values.
    pub infers: bool,
}

impl Namer<'_> {
    /// The values are all those of the result that have this type.
    pub fn name(&self, ty: &Ty, values: &[&Value]) -> TypeName {
        match (ty, self.linker.unboxed(ty)) {
            (_, Some(_)) => TypeName::simple(self.linker.describe(ty)),
            (Ty::Array(item), _) => TypeName::new(ARRAY, [self.name(item, &parts(values, 0, 1))]),
            (Ty::Var(_), _) if self.infers => self.natural(values),
            (Ty::Class(class, _), _) => (FAMILIES.iter())
                .find_map(|family| self.member(family, ty, values))
                .unwrap_or_else(|| TypeName::simple(self.linker.qualified_name(*class))),
            _ => TypeName::default(),
        }
    }

    fn member(&self, family: &str, ty: &Ty, values: &[&Value]) -> Option<TypeName> {
        let class = self.linker.model(family).ok()?;
        let seen = self.linker.upcast(ty, class)?;
        let count = self.linker.class(class).variables.len();
        let argument = |index| match seen.arguments().get(index) {
            Some(ty) if family.ends_with("Optional") => self.name(ty, values),
            Some(ty) => self.name(ty, &parts(values, index, count)),
            None => TypeName::default(),
        };
        let name = family.rsplit('.').next()?;
        Some(TypeName::new(name, (0..count).map(argument)))
    }

    fn natural(&self, values: &[&Value]) -> TypeName {
        let present = values.iter().filter(|value| ***value != Value::Null);
        let mut types = present.map(|value| Plain::natural(self.linker, value));
        let first = types.next();
        match first.filter(|first| types.all(|other| other.ty == first.ty)) {
            Some(Plain {
                kind: Kind::List(..),
                ..
            }) => TypeName::new("List", [self.natural(&parts(values, 0, 1))]),
            Some(plain) => self.name(&plain.ty, values),
            None => TypeName::default(),
        }
    }
}

/// The values that the type argument at `index`, of `count`, describes.
fn parts<'v>(values: &[&'v Value], index: usize, count: usize) -> Vec<&'v Value> {
    let of = |value: &&'v Value| match value {
        Value::List(items) | Value::Set(items) if count == 1 => items.iter().collect(),
        Value::List(pair) => Vec::from_iter(pair.get(index)),
        Value::Map(entries) => {
            (entries.iter().map(|(key, value)| [key, value][index % 2])).collect()
        }
        _ => Vec::new(),
    };
    values.iter().flat_map(of).collect()
}
