//! Writes a result as the object that the evaluator made of its value, and picks from one.

use super::plain::{Kind, Plain};
use super::result_type::ARRAY;
use crate::languages::Expression;
use crate::languages::expression::TypeName;
use crate::languages::java::link::{Linker, Ty};
use crate::languages::java::syntax::Primitive;
use crate::value::{Pick, Value};

/// The result as an argument, with its static type.
pub fn passed(linker: &Linker, result: &Expression, plain: &Plain) -> Option<(Expression, Ty)> {
    let result = Some(present(result)).filter(|result| result.value != Value::Null)?;
    let made = |text: String| Some((rewritten(&result, text), plain.ty.clone()));
    let text = &result.text;
    match (&plain.kind, &*result.ty.name) {
        (Kind::Any(_), _) => passed(linker, &result, &Plain::natural(linker, &result.value)),
        (Kind::Primitive(wanted), _) => primitive(linker, &result, *wanted, plain),
        (Kind::Text, _) => Some((string(&result)?, linker.string())),
        (Kind::Parsed("BigInteger", _), "BigInteger") => made(text.clone()),
        (Kind::Parsed(class @ ("StringBuilder" | "StringBuffer"), _), _) => {
            made(format!("new {class}({})", string(&result)?.text))
        }
        (Kind::Enum(class, _) | Kind::Record(class, _), name)
            if linker.qualified_name(*class) == name =>
        {
            made(text.clone())
        }
        (Kind::Array(item), _) => {
            let array = array(linker, &result, item)?;
            let ty = match item.kind {
                Kind::Any(_) => Plain::natural(linker, result.value.items()?.first()?).ty,
                _ => item.ty.clone(),
            };
            Some((array, ty.array()))
        }
        (Kind::List(class, item), _) if class.ends_with("Stream") => {
            let (stream, own) = stream(&result)?;
            let is_boxed = *class == "Stream" && primitive_of(&own).is_some();
            let fits = (*class == "Stream" || own.name == linker.describe(&item.ty))
                && holds(linker, &own, item, &result.value);
            let text = stream.text.clone() + if is_boxed { ".boxed()" } else { "" };
            fits.then(|| (rewritten(&stream, text), plain.ty.clone()))
        }
        (Kind::List("Iterator" | "Stack", _), _) => None,
        (Kind::List(class, item) | Kind::Set(class, item), _) => {
            collection(linker, &result, class, item)
        }
        (Kind::Map(class, _), "Map") if is_alike(linker, &result.ty, plain, &result.value) => {
            copied(linker, &result, class)
        }
        _ => None,
    }
}

/// The result as a method of this result type returns it, where there is a plain way.
pub fn as_returned(result: Expression, wanted: &TypeName) -> Expression {
    let held = present(&result);
    let converted = match (
        wanted.parts(),
        primitive_of(wanted).zip(primitive_of(&held.ty)),
    ) {
        _ if result.ty.name == wanted.name => None,
        (_, Some((to, from))) if from != to && !from.widens_to(to) => Some(rewritten(
            &held,
            format!("({}) {}", to.keyword(), held.operand()),
        )),
        (("Optional", _), _) => Some(through(&held, "Optional", "ofNullable")),
        (("String", _), _) => string(&held),
        (("char", _), None) if held.ty.name == "String" => Some(called(&held, "charAt(0)")),
        (("List" | "Collection", _), _) => gathered(&held).map(|(items, _)| items),
        ((ARRAY, [item]), _) => stream(&held).map(|(stream, own)| {
            let name = &item.name;
            let ending = match (primitive_of(item), primitive_of(&own)) {
                (Some(_), Some(_)) => "toArray()".into(),
                (Some(_), None) => "mapToInt(Integer::intValue).toArray()".into(),
                (None, _) => format!("toArray({name}[]::new)"),
            };
            called(&stream, &ending)
        }),
        _ => Some(held),
    };
    converted.unwrap_or(result)
}

/// What an `Optional` holds, and anything else as it is.
fn present(result: &Expression) -> Expression {
    let ty = match result.ty.parts() {
        ("Optional", [inner]) => inner.clone(),
        ("OptionalInt", _) => TypeName::simple("int"),
        ("OptionalLong", _) => TypeName::simple("long"),
        ("OptionalDouble", _) => TypeName::simple("double"),
        _ => return result.clone(),
    };
    let inner = called(result, "orElseThrow()");
    Expression { ty, ..inner }
}

fn primitive_of(ty: &TypeName) -> Option<Primitive> {
    let mut all = Primitive::ALL.into_iter();
    all.find(|one| one.keyword() == ty.name)
}

fn unboxed(linker: &Linker, ty: &TypeName) -> Option<Primitive> {
    let is_box = |one: &Primitive| linker.describe(&linker.boxed(&Ty::Primitive(*one))) == ty.name;
    primitive_of(ty).or_else(|| Primitive::ALL.into_iter().find(is_box))
}

fn primitive(
    linker: &Linker,
    result: &Expression,
    wanted: Primitive,
    plain: &Plain,
) -> Option<(Expression, Ty)> {
    let ty = Ty::Primitive(wanted);
    let converted = match (unboxed(linker, &result.ty), primitive_of(&result.ty)) {
        (Some(own), None) if own == wanted => return Some((result.clone(), linker.boxed(&ty))),
        (Some(own), _) if own == wanted => result.clone(),
        (None, _) if wanted == Primitive::Char => called(&string(result)?, "charAt(0)"),
        // A `float` is read by its digits, which widening does not keep.
        (None | Some(Primitive::Float), _) => return None,
        (Some(own), Some(_)) if own.widens_to(wanted) && !plain.ty.is_reference() => {
            return Some((result.clone(), Ty::Primitive(own)));
        }
        (_, Some(_)) => Expression {
            is_compound: true,
            ..rewritten(
                result,
                format!("({}) {}", wanted.keyword(), result.operand()),
            )
        },
        (_, None) => called(result, &format!("{}Value()", wanted.keyword())),
    };
    Some((converted, ty))
}

fn string(result: &Expression) -> Option<Expression> {
    Some(match &*result.ty.name {
        "String" => result.clone(),
        "CharSequence" => called(result, "toString()"),
        "char" | "Character" => rewritten(result, format!("String.valueOf({})", result.text)),
        _ => return None,
    })
}

fn array(linker: &Linker, result: &Expression, item: &Plain) -> Option<Expression> {
    if let (ARRAY, [own]) = result.ty.parts()
        && primitive_of(own).is_none() == item.ty.is_reference()
    {
        return holds(linker, own, item, &result.value).then(|| result.clone());
    }
    let (stream, own) = stream(result)?;
    let ending = match (&item.ty, primitive_of(&own)) {
        _ if !holds(linker, &own, item, &result.value) => return None,
        (Ty::Primitive(_), Some(_)) => "toArray()",
        (Ty::Primitive(Primitive::Int), None) => "mapToInt(Integer::intValue).toArray()",
        _ if own.name == "String" => "toArray(String[]::new)",
        _ => return None,
    };
    Some(called(&stream, ending))
}

/// With the type of its items.
fn stream(result: &Expression) -> Option<(Expression, TypeName)> {
    let of = |item| Some((result.clone(), TypeName::simple(item)));
    match result.ty.parts() {
        ("Stream", [item]) => Some((result.clone(), item.clone())),
        ("IntStream", _) => of("int"),
        ("LongStream", _) => of("long"),
        ("DoubleStream", _) => of("double"),
        ("ArrayList" | "List" | "Collection", [item]) => {
            Some((called(result, "stream()"), item.clone()))
        }
        (ARRAY, [item])
            if primitive_of(item).is_none() || matches!(&*item.name, "int" | "long" | "double") =>
        {
            Some((through(result, "Arrays", "stream"), item.clone()))
        }
        _ => None,
    }
}

/// The result as some `Collection`, with the type of its items.
fn gathered(result: &Expression) -> Option<(Expression, TypeName)> {
    match result.ty.parts() {
        ("ArrayList" | "List" | "Collection", [item]) => Some((result.clone(), item.clone())),
        (ARRAY, [item]) if primitive_of(item).is_none() => {
            Some((through(result, "Arrays", "asList"), item.clone()))
        }
        _ => {
            let (stream, item) = stream(result)?;
            let ending = primitive_of(&item).map_or("toList()", |_| "boxed().toList()");
            Some((called(&stream, ending), item))
        }
    }
}

/// It is copied, because a list that a function gives may refuse the changes of the next.
fn collection(
    linker: &Linker,
    result: &Expression,
    class: &str,
    item: &Plain,
) -> Option<(Expression, Ty)> {
    let (items, own) = gathered(result)?;
    if !holds(linker, &own, item, &result.value) {
        return None;
    }
    let (copy, ty) = copied(linker, &items, class)?;
    Some((if result.ty.name == class { items } else { copy }, ty))
}

fn copied(linker: &Linker, items: &Expression, class: &str) -> Option<(Expression, Ty)> {
    let mut copy = rewritten(items, format!("new {class}<>({})", items.text));
    copy.imports.insert(format!("import java.util.{class};"));
    let class = linker.model(&format!("java.util.{class}")).ok()?;
    Some((copy, Ty::raw(class)))
}

/// Whether the items of a sequence, which have the type `own`, need no converting.
fn holds(linker: &Linker, own: &TypeName, item: &Plain, sequence: &Value) -> bool {
    let items = sequence.items().unwrap_or_default();
    own.is_known() && items.iter().all(|one| is_alike(linker, own, item, one))
}

fn is_alike(linker: &Linker, own: &TypeName, plain: &Plain, value: &Value) -> bool {
    match (&plain.kind, own.parts(), value) {
        (_, _, Value::Null) => true,
        (Kind::Any(_), ..) => is_alike(linker, own, &Plain::natural(linker, value), value),
        (Kind::Primitive(wanted), ..) => unboxed(linker, own) == Some(*wanted),
        (Kind::Text, (name, _), _) => name == "String",
        (Kind::Array(item), (ARRAY, [own]), _) => {
            primitive_of(own).is_none() == item.ty.is_reference() && holds(linker, own, item, value)
        }
        (Kind::List("ArrayList", item), ("List", [own]), _) => {
            linker.describe(&plain.ty) == "List" && holds(linker, own, item, value)
        }
        (Kind::Map(_, parts), ("Map", [keys, values]), Value::Map(entries)) => {
            entries.iter().all(|(key, value)| {
                is_alike(linker, keys, &parts[0], key) && is_alike(linker, values, &parts[1], value)
            })
        }
        _ => false,
    }
}

/// Java has no way to count from the end, so the last element takes the whole twice.
pub fn pick(whole: &Expression, pick: Pick) -> Option<Expression> {
    let whole = present(whole);
    let operand = whole.operand();
    let index = |size: &str| match pick {
        Pick::At(position) => position.to_string(),
        Pick::Last => format!("{operand}.{size} - 1"),
    };
    let (text, ty) = match whole.ty.parts() {
        (ARRAY, [item]) => (format!("{operand}[{}]", index("length")), item),
        ("ArrayList" | "List", [item]) => (format!("{operand}.get({})", index("size()")), item),
        ("Entry", [key, _]) if pick == Pick::At(0) => (format!("{operand}.getKey()"), key),
        ("Entry", [_, value]) => (format!("{operand}.getValue()"), value),
        _ => return self::pick(&listed(&whole)?, pick),
    };
    Some(whole.element(pick, text, ty.clone()))
}

/// A stream or a collection as something with positions.
fn listed(whole: &Expression) -> Option<Expression> {
    let (stream, item) = stream(whole)?;
    let (ending, class) =
        primitive_of(&item).map_or(("toList()", "List"), |_| ("toArray()", ARRAY));
    Some(Expression {
        ty: TypeName::new(class, [item]),
        ..called(&stream, ending)
    })
}

fn rewritten(result: &Expression, text: String) -> Expression {
    Expression {
        text,
        is_compound: false,
        is_sum: false,
        ..result.clone()
    }
}

fn called(result: &Expression, call: &str) -> Expression {
    rewritten(result, format!("{}.{call}", result.operand()))
}

/// Passed to a static method of a class in `java.util`.
fn through(result: &Expression, class: &str, method: &str) -> Expression {
    let mut passed = rewritten(result, format!("{class}.{method}({})", result.text));
    passed.imports.insert(format!("import java.util.{class};"));
    passed
}
