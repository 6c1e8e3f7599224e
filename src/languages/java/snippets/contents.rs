//! Parameters that stand for a file, and get one that the worker fills with a text.

use super::factories::Factory;
use super::plain::{Kind, Plain};
use crate::languages::java::link::{Linker, Ty};
use crate::languages::java::syntax::last_part;
use crate::languages::support::names_a_file;

/// In place of the name of a factory. `Contents.java` makes the argument.
pub const CONTENTS: &str = "contents";

const CLASSES: [&str; 6] = [
    "java.io.BufferedReader",
    "java.io.File",
    "java.io.InputStream",
    "java.io.Reader",
    "java.nio.file.Path",
    "java.util.Scanner",
];

pub fn of_parameter(linker: &Linker, name: &str, ty: &Ty) -> Option<Plain> {
    let written = match ty {
        Ty::Unknown(reason) => reason.strip_prefix("the class ")?.to_owned(),
        Ty::Class(class, _) => linker.qualified_name(*class),
        _ => return None,
    };
    let path = names_a_file(name).then_some("java.lang.String");
    let mut classes = CLASSES.into_iter().chain(path);
    let class = classes.find(|class| *class == written || last_part(class) == written)?;
    Some(Plain {
        ty: linker.erasure(ty),
        kind: Kind::Made(Factory {
            class: class.to_owned(),
            owner: None,
            name: CONTENTS,
            method: None,
        }),
    })
}
