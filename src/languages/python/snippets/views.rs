//! As which plain value the instances of a class are read.

use std::sync::Arc;

use crate::ir::{ClassId, Reason};
use crate::languages::python::link::{Lineage, Linked, Linker, Member, Name, TUPLE};

#[derive(Clone)]
pub enum View {
    List,
    Tuple,
    /// Its cells are these fields.
    Record(Arc<[Name]>),
    /// Through this function of this model, which lists its parts.
    Listed(&'static str, &'static str, Then),
    /// A member of an enumeration, by its name.
    Named,
    /// Reading it uses it up.
    Iterator,
    Iterable,
    Hidden(Reason),
}

/// What to make of the parts.
#[derive(Clone, Copy)]
pub enum Then {
    Map,
    Set,
    Bytes,
}

const DISPLAYS: &str = "_builtins.displays";
pub const HELPERS: &str = "_satsy.plain";

pub fn of_class(linker: &Linker, class: ClassId) -> View {
    let class = linker.type_of(class);
    let hidden = || {
        format!(
            "a result of the class {}, which is no plain value",
            linker.class(class).name
        )
    };
    match view(linker, class) {
        Ok(view) => view.unwrap_or_else(|| View::Hidden(hidden().into())),
        Err(reason) => View::Hidden(reason),
    }
}

fn view(linker: &Linker, class: ClassId) -> Linked<Option<View>> {
    let lineage = linker.lineage(class)?;
    if lineage.has_items {
        let is_tuple = lineage.order.contains(&TUPLE);
        return Ok(Some(if is_tuple { View::Tuple } else { View::List }));
    }
    let mut models = lineage
        .order
        .iter()
        .filter(|&&ancestor| linker.is_model_class(ancestor));
    let has = |name| {
        linker
            .lookup(class, name)
            .map(|found| found.is_some_and(|found| found.member != Member::Disabled))
    };
    Ok(
        match models.find_map(|&ancestor| of_model(&linker.class(ancestor).name)) {
            Some(view) => Some(view),
            None if has("__next__")? && has("__iter__")? => Some(View::Iterator),
            None if has("__iter__")? => Some(View::Iterable),
            None => is_record(linker, class, lineage)
                .then(|| View::Record(lineage.fields.as_slice().into())),
        },
    )
}

fn of_model(name: &str) -> Option<View> {
    Some(match name {
        "dict" | "Mapping" => View::Listed(HELPERS, "entries", Then::Map),
        "set" | "frozenset" => View::Listed(DISPLAYS, "members_of", Then::Set),
        "Set" => View::Listed(HELPERS, "items", Then::Set),
        "bytes" | "bytearray" => View::Listed(DISPLAYS, "codes_of", Then::Bytes),
        "Enum" => View::Named,
        _ => return None,
    })
}

/// Whether all that an instance holds is what the user's code has put in it.
fn is_record(linker: &Linker, class: ClassId, lineage: &Lineage) -> bool {
    let has_no_fields = |&ancestor: &ClassId| {
        linker
            .lineage(ancestor)
            .is_ok_and(|own| own.fields.is_empty())
    };
    let mut models = lineage
        .order
        .iter()
        .filter(|&&ancestor| linker.is_model_class(ancestor));
    !linker.is_model_class(class) && models.all(has_no_fields)
}
