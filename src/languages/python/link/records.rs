//! The members that `namedtuple`, `dataclass` and `total_ordering` add to a class. Classes are
//! fixed before anything runs, so these are worked out from the text; `_satsy.records` has the
//! methods themselves.

use std::sync::Arc;

use super::super::syntax::{self, Expr, Literal, Statement};
use super::steps::{last_name, listed_names};
use super::{Declared, Flavour, Linked, Linker, Meaning, Member, Name, Place, Provenance, refuse};
use crate::ir::ClassId;

const MODEL: &str = "_satsy.records";
const ORDERINGS: [&str; 4] = ["__lt__", "__le__", "__gt__", "__ge__"];

/// The methods of a dataclass, each with the option that asks for it.
const DATACLASS_METHODS: &[(&str, &str)] = &[
    ("__init__", "init"),
    ("__repr__", "repr"),
    ("__eq__", "eq"),
    ("__lt__", "order"),
    ("__le__", "order"),
    ("__gt__", "order"),
    ("__ge__", "order"),
    ("__setattr__", "frozen"),
    ("__delattr__", "frozen"),
];

/// A field, with the class and the cell of its default.
pub type Field = (Name, Option<(ClassId, u32)>);

impl Linker<'_> {
    /// The class that a call of `namedtuple` with literal names makes.
    pub(super) fn named_tuple(&self, place: Place, call: &Expr) -> Option<ClassId> {
        let Expr::Call(callee, arguments, keywords) = call else {
            return None;
        };
        let ([Expr::Literal(Literal::Text(name), Some(at)), fields], []) =
            (arguments.as_slice(), keywords.as_slice())
        else {
            return None;
        };
        let fields = listed_names(fields).filter(|_| last_name(callee) == Some("namedtuple"))?;
        if self.meaning(place, callee)? != self.model_name(MODEL, "namedtuple")
            || !are_fields(&fields)
        {
            return None;
        }
        let bases = self.model_class(MODEL, "NamedTuple").map(|base| vec![base]);
        let add = || self.add_class(place, &record(name, &fields), Provenance::Call(bases));
        Some(
            self.named_tuples
                .get_or(&(place.module, at.line, at.column), add),
        )
    }

    pub fn is_named_tuple(&self, class: ClassId) -> bool {
        let is_base =
            |&base: &ClassId| self.class(base).name == "NamedTuple" && self.is_model_class(base);
        self.lineage(class)
            .is_ok_and(|it| it.has_items && it.order.get(1).is_some_and(is_base))
    }

    pub fn record_fields(&self, class: ClassId) -> Linked<Vec<Field>> {
        let mut fields: Vec<Field> = Vec::new();
        for &owner in self.lineage(class)?.order.iter().rev() {
            let declared = self.class(owner).declared.as_ref();
            let is_record = |it: &&Declared| owner == class || it.decorator("dataclass").is_some();
            let Some(declared) = declared.filter(is_record) else {
                continue;
            };
            for name in annotated(declared)? {
                let field = (name.into(), declared.cell(name).map(|cell| (owner, cell)));
                match fields.iter_mut().find(|(other, _)| **other == *name) {
                    Some(inherited) => inherited.1 = field.1.or(inherited.1),
                    None => fields.push(field),
                }
            }
        }
        Ok(fields)
    }

    pub(super) fn record_member(&self, class: ClassId, name: &str) -> Linked<Option<Member>> {
        let Some(declared) = &self.class(class).declared else {
            return Ok(None);
        };
        let is_tuple = self.is_named_tuple(class);
        let options = declared.decorator("dataclass");
        match name {
            "_fields" if is_tuple => return Ok(Some(Member::FieldNames)),
            "#_names" | "__match_args__" if is_tuple || options.is_some() => {
                return Ok(declared.cell(name).is_none().then_some(Member::FieldNames));
            }
            "#_defaults" if is_tuple || options.is_some() => {
                return Ok(Some(Member::FieldDefaults));
            }
            _ => {}
        }
        if is_tuple {
            let position = annotated(declared)?.iter().position(|field| *field == name);
            return Ok(position.map(|position| Member::Item(position as u32)));
        }
        if declared.cell(name).is_some() {
            return Ok(None);
        }

        let made = options.map(|options| self.dataclass_member(options, name));
        match made.transpose()?.flatten() {
            None if declared.decorator("total_ordering").is_some() => {
                self.ordering(class, declared, name)
            }
            made => Ok(made),
        }
    }

    fn dataclass_member(&self, decorator: &Expr, name: &str) -> Linked<Option<Member>> {
        let options = dataclass_options(decorator)?;
        let has = |option| options.contains(&option);
        let is_wanted = |&(method, option): &(&str, &'static str)| method == name && has(option);
        Ok(match name {
            "__hash__" if has("unsafe_hash") || (has("eq") && has("frozen")) => {
                self.record_method("dataclass_hash")
            }
            "#_frozen" if has("frozen") => Some(Member::FieldNames),
            "__hash__" if has("eq") => Some(Member::Disabled),
            _ if DATACLASS_METHODS.iter().any(is_wanted) => {
                self.record_method(&format!("dataclass_{}", name.trim_matches('_')))
            }
            _ => None,
        })
    }

    /// An ordering in terms of the first that the class defines.
    fn ordering(&self, class: ClassId, declared: &Declared, name: &str) -> Linked<Option<Member>> {
        let wanted = ORDERINGS.iter().position(|&one| one == name);
        if wanted.is_none() && name != "#_ordering" {
            return Ok(None);
        }
        let inherited = &self.lineage(class)?.order[1..];
        let is_inherited = |name| {
            self.lookup_in(inherited, name)
                .is_ok_and(|found| found.is_some_and(|it| Some(&it.owner) != inherited.last()))
        };
        let given = ORDERINGS
            .iter()
            .position(|one| declared.cell(one).is_some());
        let Some(given) = given.filter(|_| !ORDERINGS.into_iter().any(is_inherited)) else {
            return refuse("total_ordering with inherited orderings");
        };
        let Some(wanted) = wanted else {
            return self.own_member(class, ORDERINGS[given]);
        };
        let (is_reversed, is_strict) = (wanted / 2 != given / 2, given % 2 == 0);
        Ok(
            self.record_method(match (is_reversed, wanted % 2 == given % 2, is_strict) {
                (true, false, _) => "opposite",
                (true, true, true) => "opposite_and_unequal",
                (true, true, false) => "opposite_or_equal",
                (false, _, true) => "given_or_equal",
                (false, _, false) => "given_and_unequal",
            }),
        )
    }

    fn record_method(&self, name: &str) -> Option<Member> {
        match self.model_name(MODEL, name) {
            Meaning::Function(def) => Some(Member::Function(def, Flavour::Instance)),
            _ => None,
        }
    }

    pub(super) fn record_member_names(&self, class: ClassId) -> Vec<Name> {
        let declared = self.class(class).declared.as_ref();
        let fields = declared
            .and_then(|it| annotated(it).ok())
            .unwrap_or_default();
        let names = fields.into_iter().chain(["_fields", "__match_args__"]);
        names.map(Name::from).collect()
    }
}

fn are_fields(names: &[&str]) -> bool {
    const KEYWORDS: &str = "False None True and as assert async await break class continue def \
        del elif else except finally for from global if import in is lambda nonlocal not or pass \
        raise return try while with yield";
    names.iter().enumerate().all(|(position, name)| {
        name.starts_with(|first: char| first.is_ascii_alphabetic())
            && name
                .chars()
                .all(|one| one.is_ascii_alphanumeric() || one == '_')
            && !names[..position].contains(name)
            && !KEYWORDS.split_whitespace().any(|keyword| keyword == *name)
    })
}

/// The class statement that `typing.NamedTuple` would need for these fields.
fn record(name: &str, fields: &[&str]) -> Arc<syntax::Class> {
    let annotate = |field: &&str| Statement::AnnotatedAssign {
        target: Expr::Name(field.to_string()),
        annotation: Expr::Name("object".into()),
        value: None,
        lines: (0, 0),
    };
    Arc::new(syntax::Class {
        name: name.into(),
        body: fields.iter().map(annotate).collect(),
        ..syntax::Class::default()
    })
}

/// The names that a class annotates, other than as class variables.
pub(super) fn annotated(class: &Declared) -> Linked<Vec<&str>> {
    let mut names = Vec::new();
    for step in class.steps() {
        if let Statement::AnnotatedAssign {
            target: Expr::Name(name),
            annotation,
            ..
        } = step
        {
            let marker = match annotation {
                Expr::Subscript(generic, _) => last_name(generic),
                _ => last_name(annotation).or(annotation.as_text()),
            };
            match marker.unwrap_or_default() {
                marker if marker.contains("ClassVar") => {}
                marker if marker.contains("InitVar") || marker.contains("KW_ONLY") => {
                    return refuse("a pseudo-field of a dataclass");
                }
                _ => names.push(name.as_str()),
            }
        }
    }
    Ok(names)
}

/// The options that a `dataclass` decorator turns on.
pub(super) fn dataclass_options(decorator: &Expr) -> Linked<Vec<&str>> {
    const KNOWN: [&str; 7] = [
        "init",
        "repr",
        "eq",
        "order",
        "frozen",
        "unsafe_hash",
        "slots",
    ];
    let mut options = KNOWN[..3].to_vec();
    let Expr::Call(_, _, keywords) = decorator else {
        return Ok(options);
    };
    for keyword in keywords {
        match (keyword.name.as_deref(), &keyword.value) {
            (Some(name), Expr::Literal(Literal::Bool(is_on), _)) if KNOWN.contains(&name) => {
                options.retain(|option| *option != name);
                options.extend(is_on.then_some(name));
            }
            _ => return refuse("this option of a dataclass"),
        }
    }
    Ok(options)
}
