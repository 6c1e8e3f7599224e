//! Haskell types in the terms that all languages share.

use super::names::home;
use super::plain::{Case, Collection, Layout, Plain, Width, sides};
use super::signature::Signature;
use super::stock;
use crate::ir::{FloatKind, IntKind};
use crate::languages::haskell::link::{ConstructorId, ValueId};
use crate::languages::haskell::types::{CHAR, DOUBLE, INT, INTEGER, Ty, Typer};
use crate::symbolic::Scalar;
use crate::value::Type;

/// How many parts of a type are described. The rest is taken to be any value.
const MOST_PARTS: usize = 200;

pub struct Describer<'a> {
    typer: &'a Typer<'a>,
    signature: &'a Signature,
    /// Whether values are to be made by a caller who has only what is exported.
    is_outside: bool,
    is_result: bool,
    /// The data types that are being described.
    open: Vec<Ty>,
    parts: usize,
}

impl<'a> Describer<'a> {
    /// `None` if no plain value and no stock function can be passed as this type.
    pub fn parameter(
        typer: &'a Typer<'a>,
        signature: &'a Signature,
        is_outside: bool,
        ty: &Ty,
    ) -> Option<Type> {
        if ty.as_function().is_some() {
            return stock::of_parameter(typer, signature, ty);
        }
        let mut describer = Self::new(typer, signature, false);
        describer.is_outside = is_outside;
        describer.describe(ty)
    }

    pub fn result(typer: &'a Typer<'a>, signature: &'a Signature) -> Type {
        let described = Self::new(typer, signature, true).describe(&signature.result);
        described.unwrap_or(Type::Opaque)
    }

    fn new(typer: &'a Typer<'a>, signature: &'a Signature, is_result: bool) -> Self {
        Self {
            typer,
            signature,
            is_outside: false,
            is_result,
            open: Vec::new(),
            parts: 0,
        }
    }

    fn describe(&mut self, ty: &Ty) -> Option<Type> {
        self.parts += 1;
        if self.parts > MOST_PARTS || self.open.contains(ty) {
            return Some(Type::Any);
        }
        match Plain::of(self.typer, ty) {
            Plain::Scalar(scalar) => scalar_kind(scalar),
            Plain::Sized(width) => Some(sized_kind(width)),
            Plain::List(item) => self.list(&item),
            Plain::Tuple(_, parts) => self.all(&parts).map(Type::Tuple),
            Plain::Maybe(_, item) => self.describe(&item).map(Type::or_null),
            Plain::Collection(collection, item) => self.collection(collection, &item),
            Plain::Newtype(id, field) if self.may_use(id) => {
                self.within(ty, |this| this.describe(&field))
            }
            Plain::Data(cases) if cases.iter().all(|case| self.may_use(case.id)) => {
                self.within(ty, |this| this.data(&cases))
            }
            Plain::Variable(variable) => match self.signature.unknown_type(variable) {
                Some(name) => self.unknown(name),
                None => self.variable(variable),
            },
            _ => None,
        }
    }

    fn all(&mut self, types: &[Ty]) -> Option<Vec<Type>> {
        types.iter().map(|ty| self.describe(ty)).collect()
    }

    fn within(
        &mut self,
        ty: &Ty,
        describe: impl FnOnce(&mut Self) -> Option<Type>,
    ) -> Option<Type> {
        self.open.push(ty.clone());
        let described = describe(self);
        self.open.pop();
        described
    }

    /// A module may hide the constructors of its type, to keep an invariant.
    fn may_use(&self, id: ConstructorId) -> bool {
        !self.is_outside || home(&self.typer.linker, ValueId::Constructor(id)).is_some()
    }

    fn list(&mut self, item: &Ty) -> Option<Type> {
        let char = self.typer.scalar_type(CHAR);
        if *item == char {
            return Some(Type::Text);
        }
        let list = Type::List(self.describe(item)?.into());
        let takes_text = matches!(item, Ty::Bound(variable) if self.allows(*variable, char));
        Some(if takes_text {
            Type::Either(vec![list, Type::Text])
        } else {
            list
        })
    }

    fn collection(&mut self, collection: Collection, item: &Ty) -> Option<Type> {
        match collection {
            Collection::Map => {
                let (key, value) = sides(item);
                Some(Type::Map(
                    self.describe(key)?.into(),
                    self.describe(value)?.into(),
                ))
            }
            Collection::Set => Some(Type::Set(self.describe(item)?.into())),
            Collection::Seq | Collection::NonEmpty => Some(Type::List(self.describe(item)?.into())),
        }
    }

    /// The cases that are not plain are left out.
    fn data(&mut self, cases: &[Case]) -> Option<Type> {
        let named = cases.iter().filter(|case| case.fields.is_empty());
        let names: Vec<_> = named.map(|case| case.name.clone()).collect();
        let choice = (!names.is_empty()).then_some(Type::Choice(names));
        any_of(
            cases
                .iter()
                .filter_map(|case| self.case(case))
                .chain(choice)
                .collect(),
        )
    }

    fn case(&mut self, case: &Case) -> Option<Type> {
        let fields = self.all(&case.fields)?;
        let gathered =
            |fields: Vec<_>| <[_; 1]>::try_from(fields).map_or_else(Type::Tuple, |[only]| only);
        match &case.layout {
            Layout::Name => None,
            Layout::Record(labels) => {
                Some(Type::Record(labels.iter().cloned().zip(fields).collect()))
            }
            Layout::Bare => Some(gathered(fields)),
            Layout::Tagged => Some(Type::Record(vec![(case.name.clone(), gathered(fields))])),
        }
    }

    /// The worker can make values of a few types that are not modelled.
    fn unknown(&self, name: &str) -> Option<Type> {
        match name {
            _ if self.is_result => Some(Type::Any),
            "ByteString" => Some(Type::Either(vec![Type::Text, Type::Bytes])),
            "Day" | "Text" => Some(Type::Text),
            _ => None,
        }
    }

    /// The kinds of value that meet the variable's constraints.
    fn variable(&self, variable: u32) -> Option<Type> {
        let scalar = |scalar| self.allows(variable, self.typer.scalar_type(scalar));
        let list = |item| self.allows(variable, Ty::list(self.typer.scalar_type(item)));
        let kinds = [
            (Type::BigInt, scalar(INTEGER) || scalar(INT)),
            (Type::Float(64), scalar(DOUBLE)),
            (Type::Text, list(CHAR)),
            (Type::CodePoint, scalar(CHAR)),
            (Type::Bool, scalar(Scalar::Bool)),
            (Type::List(Type::Any.into()), list(INTEGER) || list(INT)),
        ];
        if kinds.iter().all(|(_, is_allowed)| *is_allowed) {
            return Some(Type::Any);
        }
        let allowed = kinds
            .into_iter()
            .filter_map(|(kind, is_allowed)| is_allowed.then_some(kind));
        any_of(allowed.collect()).or(self.is_result.then_some(Type::Any))
    }

    fn allows(&self, variable: u32, ty: Ty) -> bool {
        self.signature.allows(self.typer, variable, ty)
    }
}

fn any_of(mut kinds: Vec<Type>) -> Option<Type> {
    match kinds.len() {
        0 | 1 => kinds.pop(),
        _ => Some(Type::Either(kinds)),
    }
}

fn scalar_kind(scalar: Scalar) -> Option<Type> {
    Some(match scalar {
        Scalar::Bool => Type::Bool,
        Scalar::Int(IntKind::CodePoint) => Type::CodePoint,
        Scalar::Int(IntKind::Unbounded) => Type::BigInt,
        Scalar::Int(_) => Type::Int(64),
        Scalar::Float(FloatKind::F32) => Type::Float(32),
        Scalar::Float(_) => Type::Float(64),
        Scalar::Text => Type::Text,
        Scalar::Class => return None,
    })
}

/// The shared integers are signed, so an unsigned type takes the next wider one.
fn sized_kind(width: Width) -> Type {
    match width.bits {
        Some(bits) if width.is_signed => Type::Int(bits),
        Some(bits) if bits < 64 => Type::Int(bits * 2),
        _ => Type::BigInt,
    }
}
