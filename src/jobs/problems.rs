//! Folders of equivalent code, which are the known answers that `train` and `evaluate` work from.

use std::collections::BTreeMap;
use std::path::Path;

use crate::index::{Listed, resolve_what_exists};
use crate::languages;

/// Files that all do the same.
pub struct Problem {
    /// Its folder, from the one that holds all problems. That one itself is `.`.
    pub name: String,
    /// Places among the files, in order.
    pub members: Vec<usize>,
}

/// In the order of their names. A file solves the problem of its folder, at any depth, and a folder
/// that is named after the file's language only sorts the solutions of the one around it.
pub fn of<'l>(folder: &Path, files: impl IntoIterator<Item = &'l Listed>) -> Vec<Problem> {
    let folder = resolve_what_exists(folder);
    let mut problems = BTreeMap::<_, Vec<_>>::new();
    for (place, file) in files.into_iter().enumerate() {
        let members = problems.entry(name(&folder, file)).or_default();
        members.push(place);
    }
    let problem = |(name, members)| Problem { name, members };
    problems.into_iter().map(problem).collect()
}

fn name(folder: &Path, file: &Listed) -> String {
    let inside = file.path.strip_prefix(folder).unwrap_or(&file.path);
    let parts = inside.parent().into_iter().flatten();
    let mut parts: Vec<_> = parts.map(|part| part.to_string_lossy()).collect();
    parts.retain(|part| {
        let language = languages::named(&part.to_lowercase());
        language.is_none_or(|language| language.name() != file.language.name())
    });
    match parts.is_empty() {
        true => ".".to_owned(),
        false => parts.join("/"),
    }
}
