//! Objects that a static method makes from their usual text, such as dates and paths.

use super::contents::CONTENTS;
use crate::ir::ClassId;
use crate::languages::java::link::{Linker, MethodId, Ty};
use crate::languages::java::syntax::{Access, last_part};
use crate::value::Type;

#[derive(Clone)]
pub struct Factory {
    /// Qualified, as an import names it.
    pub class: String,
    /// `None` for a class of the JDK, which need not be modelled.
    pub owner: Option<ClassId>,
    pub name: &'static str,
    /// `None` if only the real runtime has it.
    pub method: Option<MethodId>,
}

/// What such a method is called in other classes than the JDK's.
const USUAL_NAMES: [&str; 4] = ["parse", "fromString", "valueOf", "of"];

const CHARSET: &str = "java.nio.charset.Charset";
const CHARSETS: [&str; 4] = ["UTF-8", "ISO-8859-1", "US-ASCII", "UTF-16"];
const DATE: &str = "java.time.LocalDate";
/// The interfaces that a date is passed for.
const DATED: [&str; 3] = [
    "java.time.chrono.ChronoLocalDate",
    "java.time.temporal.Temporal",
    "java.time.temporal.TemporalAccessor",
];

const JDK: &[(&str, &str)] = &[
    ("java.net.URI", "create"),
    (CHARSET, "forName"),
    ("java.nio.file.Path", "of"),
    ("java.time.Duration", "parse"),
    ("java.time.Instant", "parse"),
    (DATE, "parse"),
    ("java.time.LocalDateTime", "parse"),
    ("java.time.LocalTime", "parse"),
    ("java.time.OffsetDateTime", "parse"),
    ("java.time.Period", "parse"),
    ("java.time.YearMonth", "parse"),
    ("java.time.ZoneId", "of"),
    ("java.time.ZonedDateTime", "parse"),
    ("java.time.format.DateTimeFormatter", "ofPattern"),
    ("java.util.UUID", "fromString"),
];

impl Factory {
    pub fn of(linker: &Linker, ty: &Ty) -> Option<Self> {
        match ty {
            Ty::Unknown(reason) => Self::in_jdk(linker, reason.strip_prefix("the class ")?),
            Ty::Class(class, _) => match linker.qualified_name(*class) {
                name if name.starts_with("java.") => Self::in_jdk(linker, &name),
                name => Self::declared(linker, *class, name),
            },
            _ => None,
        }
    }

    /// A name that came by an import on demand is not qualified.
    fn in_jdk(linker: &Linker, written: &str) -> Option<Self> {
        let is_named = |class: &str| class == written || last_part(class) == written;
        let is_dated = DATED.into_iter().any(is_named);
        let &(class, name) = JDK
            .iter()
            .find(|(class, _)| is_named(class) || is_dated && *class == DATE)?;
        let method = linker
            .model(class)
            .ok()
            .and_then(|model| taking_text(linker, model, name));
        Some(Self {
            class: class.to_owned(),
            owner: None,
            name,
            method,
        })
    }

    fn declared(linker: &Linker, owner: ClassId, class: String) -> Option<Self> {
        let with_method = |name| Some((name, taking_text(linker, owner, name)?));
        let (name, method) = USUAL_NAMES.into_iter().find_map(with_method)?;
        Some(Self {
            class,
            owner: Some(owner),
            name,
            method: Some(method),
        })
    }

    pub fn values(&self) -> Type {
        match &*self.class {
            CHARSET => Type::Choice(CHARSETS.map(String::from).into()),
            _ if self.name == CONTENTS => Type::Contents,
            _ => Type::Text,
        }
    }
}

fn taking_text(linker: &Linker, class: ClassId, name: &str) -> Option<MethodId> {
    linker
        .declared_methods(class)
        .iter()
        .copied()
        .find(|&method| {
            let decl = linker.method(method).decl();
            let is_text = |name: String| name == "String" || name == "CharSequence";
            decl.name == name
                && decl.modifiers.is_static
                && decl.modifiers.access != Access::Private
                && matches!(&decl.parameters[..], [only] if is_text(only.ty.simple_name()))
                && linker.signature(method).returns.class() == Some(class)
        })
}
