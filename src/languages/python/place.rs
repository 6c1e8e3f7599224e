//! Which module a file is, and which file an import means.
//!
//! A file's module name depends on the `__init__.py` files around it, which may come and go. So a
//! file provides every name that it could have, and the right one is picked when it is linked.

use std::path::{Path, PathBuf};

use crate::languages::{SourceFile, Sources};

pub const PACKAGE_MARKER: &str = "__init__.py";
/// CPython has these inside it, so that no file can take their place.
const BUILT_IN: [&str; 4] = ["builtins", "itertools", "math", "sys"];

/// Where a file stands among its packages.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    /// Dotted.
    pub name: String,
    pub is_package: bool,
    /// The folder that holds the top package.
    root: PathBuf,
    file: PathBuf,
    is_model: bool,
}

impl Place {
    pub fn of(sources: &dyn Sources, file: &SourceFile) -> Self {
        let path = Path::new(&file.path);
        let own = stem(path);
        let is_root = |folder: &&Path| !is_package(sources, folder);
        let root = own.ancestors().skip(1).find(is_root).unwrap_or(&own);
        let parts = own.strip_prefix(root).unwrap_or(&own).iter();
        Self {
            name: Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("."),
            is_package: path.ends_with(PACKAGE_MARKER),
            root: root.into(),
            file: path.into(),
            is_model: file.is_model,
        }
    }

    /// The file that `import name` means here. Failing all else, this file is taken for a script.
    pub fn import(&self, sources: &dyn Sources, name: &str) -> Option<SourceFile> {
        if self.is_model || BUILT_IN.contains(&name) {
            return model(sources, name);
        }
        let is_self = |file: &SourceFile| Path::new(&file.path) == self.file;
        let own = under(sources, &self.root, name);
        let gives_way = || !name.starts_with('_') && is_standard_library(sources, &self.root);
        own.clone()
            .filter(|file| !is_self(file) && !gives_way())
            .or_else(|| model(sources, name))
            .or(own)
            .or_else(|| under(sources, self.file.parent()?, name).filter(|file| !is_self(file)))
    }
}

/// Whether this is CPython's own library. Its modules rest on C, where their models do not.
fn is_standard_library(sources: &dyn Sources, root: &Path) -> bool {
    let has = |name: &&str| under(sources, root, name).is_some();
    ["_collections_abc", "os"].iter().all(has)
}

/// The model of the module with this name.
pub fn model(sources: &dyn Sources, name: &str) -> Option<SourceFile> {
    let has_name = |file: &SourceFile| file.is_model && Place::of(sources, file).name == name;
    sources.find(name).into_iter().find(has_name)
}

/// The names that the file has if more and more of its folders are packages.
pub fn possible_names(path: &Path) -> Vec<String> {
    let own = stem(path);
    let parts = own.iter().rev().map_while(|part| part.to_str());
    let mut names: Vec<String> = Vec::new();
    for part in parts.take_while(|part| !part.contains(['.', '/', ':'])) {
        names.push(
            names
                .last()
                .map_or(part.into(), |rest| format!("{part}.{rest}")),
        );
    }
    names
}

/// The path without `.py`, or the folder of a package.
fn stem(path: &Path) -> PathBuf {
    match path.parent() {
        Some(folder) if path.ends_with(PACKAGE_MARKER) => folder.into(),
        _ => path.with_extension(""),
    }
}

fn is_package(sources: &dyn Sources, folder: &Path) -> bool {
    let name = folder.file_name().and_then(|name| name.to_str());
    let marker = folder.join(PACKAGE_MARKER);
    name.is_some_and(|name| {
        sources
            .find(name)
            .iter()
            .any(|file| Path::new(&file.path) == marker)
    })
}

/// A package comes before a module of the same name.
fn under(sources: &dyn Sources, root: &Path, name: &str) -> Option<SourceFile> {
    let wanted = root.join(PathBuf::from_iter(name.split('.')));
    let found = sources
        .find(name)
        .into_iter()
        .filter(|file| stem(Path::new(&file.path)) == wanted);
    found.max_by_key(|file| file.path.ends_with(PACKAGE_MARKER))
}
