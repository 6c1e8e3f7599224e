//! Writes a result where the next call wants another type for the same value, and picks from one.

use super::code::Code;
use super::plain::{Collection, Plain, sides};
use crate::languages::Expression;
use crate::languages::expression::TypeName;
use crate::languages::haskell::types::{CHAR, DOUBLE, INT, INTEGER, Ty, Typer};
use crate::symbolic::Scalar;
use crate::value::{Pick, Value};

const LIST: &str = "[]";
/// The conversion that is written as brackets.
pub const SINGLETON: &str = "(: [])";
const TUPLE: &str = "()";

/// A function that converts, with the module that has it unless the Prelude does.
pub type Conversion = (Option<&'static str>, &'static str);

pub fn type_name(typer: &Typer, ty: &Ty) -> TypeName {
    let named = |name: &str, parts: &[&Ty]| {
        TypeName::new(name, parts.iter().map(|part| type_name(typer, part)))
    };
    let is_int = |ty| typer.scalar(ty) == Some(INT);
    match &Plain::of(typer, ty) {
        Plain::Scalar(INT) => named("Int", &[]),
        Plain::Scalar(INTEGER) => named("Integer", &[]),
        Plain::Scalar(DOUBLE) => named("Double", &[]),
        Plain::Scalar(CHAR) => named("Char", &[]),
        Plain::Scalar(Scalar::Text) => named("Text", &[]),
        Plain::List(item) => named(LIST, &[item]),
        Plain::Tuple(_, parts) => named(TUPLE, &Vec::from_iter(parts)),
        Plain::Maybe(_, item) => named("Maybe", &[item]),
        // The models do not tell these from an `IntSet` and an `IntMap`.
        Plain::Collection(Collection::Set, item) if is_int(item) => TypeName::default(),
        Plain::Collection(Collection::Map, pair) if is_int(sides(pair).0) => TypeName::default(),
        Plain::Collection(collection, item) => named(collection.module(), &[item]),
        Plain::Variable(_) | Plain::Opaque => TypeName::default(),
        _ => match ty.spine() {
            (Ty::Constructor(id), parts) => {
                let module = &typer.linker.module(id.module).name;
                let name = &typer.linker.type_decl(*id).name;
                named(&format!("{module}.{name}"), &parts)
            }
            _ => TypeName::default(),
        },
    }
}

/// The functions that take a value of one type to the same value of another, innermost first.
pub fn conversions(from: &TypeName, to: &TypeName, value: &Value) -> Option<Vec<Conversion>> {
    let is_char = |ty: &TypeName| ty.name == "Char";
    let is_widened = |from: &TypeName, to: &TypeName| {
        matches!(&*from.name, "Int" | "Integer")
            && matches!(&*to.name, "Int" | "Integer" | "Double")
    };
    let is_present = *value != Value::Null;
    let only = match (from.parts(), to.parts()) {
        _ if !from.is_known() => return None,
        _ if from == to => return Some(Vec::new()),
        (("Maybe", [inner]), _) if is_present => {
            let rest = conversions(inner, to, value)?;
            return Some([vec![(Some("Data.Maybe"), "fromJust")], rest].concat());
        }
        (_, ("Maybe", [inner])) if is_present => {
            return Some([conversions(from, inner, value)?, vec![(None, "Just")]].concat());
        }
        _ if is_widened(from, to) => (None, "fromIntegral"),
        ((LIST, [from]), (LIST, [to])) if is_widened(from, to) => (None, "map fromIntegral"),
        (("Text", _), (LIST, [item])) if is_char(item) => (Some("Data.Text"), "unpack"),
        ((LIST, [item]), ("Text", _)) if is_char(item) => (Some("Data.Text"), "pack"),
        (("Char", _), (LIST, [item])) if is_char(item) => (None, SINGLETON),
        ((LIST, [item]), ("Char", _)) if is_char(item) => (None, "head"),
        // A list of characters is read as a text, and a set of them is not.
        ((name, [from]), (LIST, [to])) if from == to && !is_char(to) => {
            (Some(sequence_module(name)?), "toList")
        }
        ((LIST, [from]), ("Data.Set", [to])) if from == to => (Some("Data.Set"), "fromList"),
        _ => return None,
    };
    Some(vec![only])
}

fn sequence_module(name: &str) -> Option<&'static str> {
    ["Data.Set", "Data.List.NonEmpty"]
        .into_iter()
        .find(|module| *module == name)
}

/// Whether all its integers have at most 32 bits.
pub fn is_small(value: &Value) -> bool {
    match value {
        Value::Int(number) => number.bits() <= 32,
        Value::Map(entries) => entries
            .iter()
            .all(|(key, one)| is_small(key) && is_small(one)),
        _ => value.items().unwrap_or_default().iter().all(is_small),
    }
}

pub fn code(result: &Expression) -> Code {
    match result.is_compound {
        true => Code::compound(result.text.clone()),
        false => Code::atom(&*result.text),
    }
}

pub fn pick(whole: &Expression, pick: Pick) -> Option<Expression> {
    let operand = whole.operand();
    let (text, ty) = match (whole.ty.parts(), pick) {
        ((LIST, [item]), Pick::At(0)) => (format!("head {operand}"), item),
        ((LIST, [item]), Pick::At(position)) => (format!("{operand} !! {position}"), item),
        ((LIST, [item]), Pick::Last) => (format!("last {operand}"), item),
        ((TUPLE, parts), _) => {
            let index = match pick {
                Pick::At(position) => position,
                Pick::Last => parts.len().checked_sub(1)?,
            };
            let selector = selector(index, parts.len());
            (format!("{selector} {operand}"), parts.get(index)?)
        }
        _ => return self::pick(&unwrapped(whole)?, pick),
    };
    Some(Expression {
        is_compound: true,
        ..whole.element(pick, text, ty.clone())
    })
}

fn selector(index: usize, size: usize) -> String {
    let pattern = (0..size).map(|other| if other == index { "x" } else { "_" });
    match (index, size) {
        (0, 2) => "fst".into(),
        (1, 2) => "snd".into(),
        _ => format!("(\\({}) -> x)", Vec::from_iter(pattern).join(", ")),
    }
}

/// The same value as a type that is nearer to a list or a tuple.
fn unwrapped(whole: &Expression) -> Option<Expression> {
    let list = |item: TypeName| TypeName::new(LIST, [item]);
    let (function, import, ty) = match whole.ty.parts() {
        ("Maybe", [inner]) => ("fromJust", "import Data.Maybe (fromJust)", inner.clone()),
        ("Data.Sequence" | "Data.List.NonEmpty", [item]) => (
            "toList",
            "import Data.Foldable (toList)",
            list(item.clone()),
        ),
        _ => return None,
    };
    let mut unwrapped = Expression {
        text: format!("{function} {}", whole.operand()),
        is_compound: true,
        ty,
        ..whole.clone()
    };
    unwrapped.imports.insert(import.into());
    Some(unwrapped)
}
