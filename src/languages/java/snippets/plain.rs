//! The Java types whose values can be written as plain ones.

use super::factories::Factory;
use super::stock::Functions;
use crate::ir::ClassId;
use crate::languages::java::link::{Linker, Ty};
use crate::languages::java::syntax::{ClassKind, FieldDecl, Primitive};
use crate::value::{Type, Value};

/// Records may hold records, even their own kind.
const DEEPEST: u32 = 4;

#[derive(Clone)]
pub struct Plain {
    /// Erased.
    pub ty: Ty,
    pub kind: Kind,
}

/// A name in it is that of a class which `satsy.Bridge` makes, in its method `new…`.
#[derive(Clone)]
pub enum Kind {
    Primitive(Primitive),
    Text,
    /// The value decides the class, within this type.
    Any(Type),
    /// Made from the text of a value of this type.
    Parsed(&'static str, Type),
    Made(Factory),
    Function(Functions),
    Array(Box<Plain>),
    List(&'static str, Box<Plain>),
    Set(&'static str, Box<Plain>),
    Map(&'static str, Box<[Plain; 2]>),
    Optional(Box<Plain>),
    Enum(ClassId, Vec<String>),
    Record(ClassId, Vec<(String, Plain)>),
}

impl Plain {
    pub fn of(linker: &Linker, ty: &Ty) -> Option<Self> {
        Self::within(linker, ty, DEEPEST)
    }

    pub fn any(linker: &Linker) -> Self {
        Self {
            ty: linker.object(),
            kind: Kind::Any(Type::Any),
        }
    }

    /// The type that Java gives a literal of this value, where any type would do.
    pub fn natural(linker: &Linker, value: &Value) -> Self {
        let boxed = |primitive| Self {
            ty: linker.boxed(&Ty::Primitive(primitive)),
            kind: Kind::Primitive(primitive),
        };
        let model = |name| {
            linker
                .model(name)
                .ok()
                .and_then(|class| Self::of(linker, &Ty::raw(class)))
                .unwrap_or_else(|| boxed(Primitive::Int))
        };
        match value {
            Value::Bool(_) => boxed(Primitive::Boolean),
            Value::Int(_) if Type::Int(32).admits(value) => boxed(Primitive::Int),
            Value::Int(_) if Type::Int(64).admits(value) => boxed(Primitive::Long),
            Value::Int(_) => model("java.math.BigInteger"),
            Value::Float(_) => boxed(Primitive::Double),
            Value::Null | Value::Text(_) => Self {
                ty: linker.string(),
                kind: Kind::Text,
            },
            Value::List(_) | Value::Tuple(_) | Value::Bytes(_) => model("java.util.List"),
            Value::Set(_) => model("java.util.Set"),
            Value::Map(_) => model("java.util.Map"),
        }
    }

    fn within(linker: &Linker, ty: &Ty, depth: u32) -> Option<Self> {
        let kind = match (ty, linker.unboxed(ty)) {
            (_, Some(primitive)) => Kind::Primitive(primitive),
            (Ty::Var(variable), _) => {
                return Self::within(linker, &linker.bounds(*variable)[0], depth.checked_sub(1)?);
            }
            (Ty::Wildcard(_, bound), _) if **bound == Ty::Null => return Some(Self::any(linker)),
            (Ty::Wildcard(_, bound), _) => return Self::within(linker, bound, depth),
            (Ty::Array(item), _) => Kind::Array(Box::new(Self::within(linker, item, depth)?)),
            (Ty::Class(class, _), _) => declared(linker, *class, ty, depth)
                .or_else(|| modelled(linker, *class, ty, depth))
                .or_else(|| Factory::of(linker, ty).map(Kind::Made))?,
            _ => Kind::Made(Factory::of(linker, ty)?),
        };
        Some(Self {
            ty: linker.erasure(ty),
            kind,
        })
    }

    /// The values that it takes, null among them if it is a reference.
    pub fn values(&self) -> Type {
        if self.ty.is_reference() && !matches!(self.kind, Kind::Function(_)) {
            self.non_null().or_null()
        } else {
            self.non_null()
        }
    }

    pub fn non_null(&self) -> Type {
        let inner = |plain: &Self| Box::new(plain.values());
        match &self.kind {
            Kind::Primitive(Primitive::Boolean) => Type::Bool,
            Kind::Primitive(Primitive::Char) => Type::Char,
            Kind::Primitive(Primitive::Float) => Type::Float(32),
            Kind::Primitive(primitive) => primitive
                .int_kind()
                .map_or(Type::Float(64), |kind| Type::Int(kind.bits() as u8)),
            Kind::Text => Type::Text,
            Kind::Made(factory) => factory.values(),
            Kind::Function(functions) => functions.values(),
            Kind::Any(values) | Kind::Parsed(_, values) => values.clone(),
            Kind::Array(item) | Kind::List(_, item) => Type::List(inner(item)),
            Kind::Set(_, item) => Type::Set(inner(item)),
            Kind::Map(_, parts) => Type::Map(inner(&parts[0]), inner(&parts[1])),
            Kind::Optional(value) => value.values(),
            Kind::Enum(_, names) => Type::Choice(names.clone()),
            Kind::Record(_, fields) => Type::Record(
                fields
                    .iter()
                    .map(|(name, field)| (name.clone(), field.values()))
                    .collect(),
            ),
        }
    }

    /// Whether a method can change it, and its caller see that.
    pub fn is_mutable(&self) -> bool {
        match self.kind {
            Kind::Parsed(_, ref values) => *values == Type::Text,
            Kind::List(class, _) => !class.ends_with("Stream") && class != "Iterator",
            Kind::Array(_) | Kind::Set(..) | Kind::Map(..) => true,
            _ => false,
        }
    }
}

fn declared(linker: &Linker, class: ClassId, ty: &Ty, depth: u32) -> Option<Kind> {
    let decl = &linker.class(class).decl;
    match decl.kind {
        ClassKind::Enum => Some(Kind::Enum(
            class,
            decl.enum_constants().map(String::from).collect(),
        )),
        ClassKind::Record => {
            let component = |field: &FieldDecl| {
                let declared = linker.resolve(&field.ty, &linker.body_scope(class));
                Some((
                    field.name.clone(),
                    Plain::within(
                        linker,
                        &linker.value_type(&declared, &linker.bindings(ty)),
                        depth.checked_sub(2)?,
                    )?,
                ))
            };
            Some(Kind::Record(
                class,
                decl.instance_fields()
                    .map(component)
                    .collect::<Option<_>>()?,
            ))
        }
        _ => None,
    }
}

fn modelled(linker: &Linker, class: ClassId, ty: &Ty, depth: u32) -> Option<Kind> {
    let argument = |index: usize| {
        ty.arguments()
            .get(index)
            .map_or(Some(Plain::any(linker)), |ty| {
                Plain::within(linker, ty, depth)
            })
    };
    let list = |class| Some(Kind::List(class, Box::new(argument(0)?)));
    let set = |class| Some(Kind::Set(class, Box::new(argument(0)?)));
    let map = |class| Some(Kind::Map(class, Box::new([argument(0)?, argument(1)?])));
    let stream = |class, item| {
        Some(Kind::List(
            class,
            Box::new(Plain {
                ty: Ty::Primitive(item),
                kind: Kind::Primitive(item),
            }),
        ))
    };
    let numbers = || vec![Type::Int(64), Type::Float(64)];
    match linker
        .file_of(class)
        .source
        .is_model
        .then_some(&*linker.class(class).nested_name)?
    {
        "String" | "CharSequence" => Some(Kind::Text),
        "Object" => Some(Kind::Any(Type::Any)),
        "Number" => Some(Kind::Any(Type::Either(numbers()))),
        "Comparable" | "Serializable" => Some(Kind::Any(Type::Either(
            [vec![Type::Text, Type::Bool], numbers()].concat(),
        ))),
        "StringBuilder" | "Appendable" => Some(Kind::Parsed("StringBuilder", Type::Text)),
        "StringBuffer" => Some(Kind::Parsed("StringBuffer", Type::Text)),
        "BigInteger" => Some(Kind::Parsed("BigInteger", Type::BigInt)),
        "BigDecimal" => Some(Kind::Parsed(
            "BigDecimal",
            Type::Either(vec![Type::Float(64), Type::BigInt]),
        )),
        "Optional" => Some(Kind::Optional(Box::new(argument(0)?))),
        "Iterable" | "Collection" | "List" | "ArrayList" => list("ArrayList"),
        "Queue" | "Deque" | "LinkedList" => list("LinkedList"),
        "ArrayDeque" => list("ArrayDeque"),
        "PriorityQueue" => list("PriorityQueue"),
        "Stack" => list("Stack"),
        "Vector" => list("Vector"),
        "Iterator" => list("Iterator"),
        "Stream" => list("Stream"),
        "IntStream" => stream("IntStream", Primitive::Int),
        "LongStream" => stream("LongStream", Primitive::Long),
        "DoubleStream" => stream("DoubleStream", Primitive::Double),
        "Set" | "LinkedHashSet" => set("LinkedHashSet"),
        "HashSet" => set("HashSet"),
        "SortedSet" | "NavigableSet" | "TreeSet" => set("TreeSet"),
        "Map" | "LinkedHashMap" => map("LinkedHashMap"),
        "HashMap" => map("HashMap"),
        "SortedMap" | "NavigableMap" | "TreeMap" => map("TreeMap"),
        _ => None,
    }
}
