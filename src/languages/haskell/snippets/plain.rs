//! Which plain values stand for the values of a Haskell type.
//!
//! `Just x` is `x`, and a newtype is its field. A constructor without fields is its name, and a
//! record is the map of its fields. The only constructor of a type is otherwise the tuple of its
//! fields, and one of several is a map from its name to them, as in `{"Right": 3}`.

use num_bigint::BigInt;

use super::given::Given;
use crate::languages::haskell::link::{ConstructorId, TypeId};
use crate::languages::haskell::types::{Ty, Typer};
use crate::symbolic::Scalar;
use crate::value::{Value, field_of};

/// The library's types whose models have the constructors of the real ones.
const OPEN_TYPES: [&str; 4] = ["Either", "Ordering", "GeneralCategory", "Tree"];

/// The outermost layer of a type.
pub enum Plain {
    Scalar(Scalar),
    Sized(Width),
    List(Ty),
    Tuple(TypeId, Vec<Ty>),
    Maybe(TypeId, Ty),
    /// With the type of its items, which for a map are pairs.
    Collection(Collection, Ty),
    Newtype(ConstructorId, Ty),
    Data(Vec<Case>),
    Variable(u32),
    Opaque,
}

/// That of `Word8`, `Int32` and their like, which are held as an `Integer`.
#[derive(Clone, Copy)]
pub struct Width {
    pub is_signed: bool,
    /// `None` for `Natural`.
    pub bits: Option<u8>,
}

/// A type that is made from a list.
#[derive(Clone, Copy, PartialEq)]
pub enum Collection {
    Map,
    Set,
    Seq,
    NonEmpty,
}

pub struct Case {
    pub id: ConstructorId,
    pub name: String,
    pub fields: Vec<Ty>,
    pub layout: Layout,
}

/// How the values that a constructor makes are written.
pub enum Layout {
    Name,
    Record(Vec<String>),
    /// Its field, or the tuple of them.
    Bare,
    /// The same, in a map under its name.
    Tagged,
}

impl Plain {
    pub fn of(typer: &Typer, ty: &Ty) -> Self {
        if let Some(scalar) = typer.scalar(ty) {
            return Self::Scalar(scalar);
        }
        let (head, arguments) = ty.spine();
        let arguments: Vec<Ty> = arguments.into_iter().cloned().collect();
        match (head, &arguments[..]) {
            (Ty::Bound(variable), []) => Self::Variable(*variable),
            (Ty::Constructor(TypeId::LIST), [item]) => Self::List(item.clone()),
            (Ty::Constructor(id), _) if id.is_tuple() => Self::Tuple(*id, arguments),
            (Ty::Constructor(id), _) if !ty.is_huge() => Self::named(typer, *id, &arguments),
            _ => Self::Opaque,
        }
    }

    fn named(typer: &Typer, id: TypeId, arguments: &[Ty]) -> Self {
        let name = typer.linker.type_decl(id).name.as_str();
        if !typer.linker.is_model(id.module) || OPEN_TYPES.contains(&name) {
            return Self::declared(typer, id, arguments).unwrap_or(Self::Opaque);
        }
        match (name, arguments) {
            ("Maybe", [item]) => Self::Maybe(id, item.clone()),
            ("Map", [_, _]) => Self::Collection(Collection::Map, tuple(arguments.to_vec())),
            ("Set", [item]) => Self::Collection(Collection::Set, item.clone()),
            ("Seq", [item]) => Self::Collection(Collection::Seq, item.clone()),
            ("NonEmpty", [item]) => Self::Collection(Collection::NonEmpty, item.clone()),
            ("Sized", [Ty::Constructor(width)]) => {
                Self::Sized(Width::named(&typer.linker.type_decl(*width).name))
            }
            _ => Self::Opaque,
        }
    }

    fn declared(typer: &Typer, id: TypeId, arguments: &[Ty]) -> Option<Self> {
        let count = typer.constructors(id).count();
        let case = |id| Case::of(typer, id, arguments, count);
        let mut cases: Vec<Case> = typer.constructors(id).map(case).collect::<Option<_>>()?;
        let first = cases.first_mut()?;
        Some(match typer.is_newtype(id) {
            true => Self::Newtype(first.id, first.fields.pop()?),
            false => Self::Data(cases),
        })
    }
}

impl Width {
    /// The models name a width after its type, as in `Word8Width`.
    fn named(name: &str) -> Self {
        let digits = name.trim_matches(char::is_alphabetic);
        Self {
            is_signed: name.starts_with("Int"),
            bits: (!name.starts_with("Natural")).then(|| digits.parse().unwrap_or(64)),
        }
    }

    /// The least value, and the greatest if there is one.
    pub fn bounds(self) -> (i128, Option<i128>) {
        let count = self.bits.map(|bits| 1_i128 << bits);
        let least = count
            .filter(|_| self.is_signed)
            .map_or(0, |count| -count / 2);
        (least, count.map(|count| least + count - 1))
    }

    pub fn holds(self, number: &BigInt) -> bool {
        let (least, greatest) = self.bounds();
        *number >= least.into() && greatest.is_none_or(|greatest| *number <= greatest.into())
    }
}

impl Collection {
    /// The one that exports its `fromList`.
    pub fn module(self) -> &'static str {
        match self {
            Self::Map => "Data.Map",
            Self::Set => "Data.Set",
            Self::Seq => "Data.Sequence",
            Self::NonEmpty => "Data.List.NonEmpty",
        }
    }
}

impl Case {
    fn of(typer: &Typer, id: ConstructorId, arguments: &[Ty], cases: usize) -> Option<Self> {
        let decl = typer.linker.constructor_decl(id);
        let labels = decl
            .fields
            .iter()
            .map(|field| field.label.clone())
            .collect();
        let fields = typer.field_types(id).ok()?;
        Some(Self {
            id,
            name: decl.name.clone(),
            fields: fields
                .iter()
                .map(|field| field.substitute(arguments))
                .collect(),
            layout: match labels {
                _ if fields.is_empty() => Layout::Name,
                Some(labels) => Layout::Record(labels),
                None if cases == 1 => Layout::Bare,
                None => Layout::Tagged,
            },
        })
    }

    /// The first of the cases that a value is written as, with its fields.
    pub fn find<'c, 'a>(cases: &'c [Self], given: Given<'a>) -> Option<(&'c Self, Vec<Given<'a>>)> {
        cases
            .iter()
            .find_map(|case| Some((case, case.fields_in(given)?)))
    }

    fn fields_in<'a>(&self, given: Given<'a>) -> Option<Vec<Given<'a>>> {
        let spread = |given: Given<'a>| match self.fields.len() {
            1 => Some(vec![given]),
            count => given.parts(count),
        };
        let sized = |count| given.entries().filter(|entries| entries.len() == count);
        match &self.layout {
            Layout::Name => matches!(given, Given::Known(Value::Text(name)) if *name == self.name)
                .then(Vec::new),
            Layout::Record(labels) => {
                let entries = sized(labels.len())?;
                (labels
                    .iter()
                    .map(|label| field_of(entries, label).map(Given::Known)))
                .collect()
            }
            Layout::Bare => spread(given),
            Layout::Tagged => spread(Given::Known(field_of(sized(1)?, &self.name)?)),
        }
    }
}

pub fn tuple(parts: Vec<Ty>) -> Ty {
    TypeId::tuple(parts.len()).map_or(Ty::Any, |id| Ty::Constructor(id).applied(parts))
}

/// The types of the keys and of the values, given that of a map's items.
pub fn sides(pair: &Ty) -> (&Ty, &Ty) {
    match pair.spine().1[..] {
        [key, value] => (key, value),
        _ => (&Ty::Any, &Ty::Any),
    }
}
