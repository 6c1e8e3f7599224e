//! The files that were not asked for, but that those which were may call.
//!
//! A source root may be any folder, a home folder included, so it is never walked whole. Only the
//! folders that the code names are entered.

use std::collections::BTreeSet;
use std::fs;
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::file::{File, Name, Source};
use super::refresh::Step;
use super::survey::Survey;
use super::walk::source_at;
use crate::languages::Language;

/// The source roots of the files, with few repeats.
pub fn source_roots<'a>(
    files: impl Iterator<Item = &'a File>,
    language: &dyn Language,
) -> impl Iterator<Item = &'a Path> {
    let mut seen = FxHashSet::default();
    let folder = |file: &'a File| file.path.parent().map(Path::as_os_str);
    files
        .filter(move |file| seen.insert((folder(file), &file.outline.folders)))
        .map(move |file| source_root(file, language))
}

/// Where a file's packages, or the folders that it expects, begin. Else its own folder.
fn source_root<'a>(file: &'a File, language: &dyn Language) -> &'a Path {
    let own = file.path.parent().unwrap_or(&file.path);
    if let Some(marker) = language.package_marker() {
        let is_package = |folder: &&Path| folder.join(marker).is_file();
        return own
            .ancestors()
            .find(|folder| !is_package(folder))
            .unwrap_or(own);
    }
    let expected: PathBuf = file.outline.folders.iter().collect();
    let above = own.ancestors().nth(file.outline.folders.len());
    above.filter(|_| own.ends_with(expected)).unwrap_or(own)
}

/// The other files below `root` that `wanted` may reach.
pub fn context(
    root: &Path,
    wanted: &[Arc<File>],
    language: &dyn Language,
    survey: &mut Survey,
) -> Step<Vec<Arc<File>>> {
    let known: FxHashSet<_> = wanted.iter().map(|file| file.path.as_path()).collect();
    let mut frontier = Frontier::default();
    wanted.iter().for_each(|file| frontier.learn(file));
    let mut context = Vec::new();
    let mut entered = vec![root.to_owned()];
    while !entered.is_empty() {
        let mut sources: Vec<_> = entered
            .iter()
            .flat_map(|folder| frontier.enter(folder))
            .collect();
        sources.retain(|source| {
            source.language.name() == language.name() && !known.contains(&*source.path)
        });
        for file in survey.files(&sources)?.into_iter().flatten() {
            frontier.learn(&file);
            context.push(file);
        }
        entered = frontier.take_named();
    }
    Ok(context)
}

#[derive(Default)]
struct Frontier {
    names: FxHashSet<Name>,
    /// The folders that have been seen but not entered.
    closed: BTreeSet<PathBuf>,
    /// Real paths, so that links cannot lead round in circles.
    visited: FxHashSet<PathBuf>,
}

impl Frontier {
    fn learn(&mut self, file: &File) {
        self.names.extend(file.outline.mentions.iter());
        self.names
            .extend(file.outline.folders.iter().map(|folder| Name::of(folder)));
    }

    /// The source files directly in `folder`. One that cannot be listed has none.
    fn enter(&mut self, folder: &Path) -> Vec<Source> {
        if !folder
            .canonicalize()
            .is_ok_and(|real| self.visited.insert(real))
        {
            return Vec::new();
        }
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let visible =
            entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let (folders, files): (Vec<_>, Vec<_>) = visible
            .map(|entry| entry.path())
            .partition(|path| path.is_dir());
        self.closed.extend(folders);
        files.into_iter().filter_map(source_at).collect()
    }

    fn take_named(&mut self) -> Vec<PathBuf> {
        let is_named = |folder: &PathBuf| {
            let name = folder.file_name().and_then(|name| name.to_str());
            name.is_some_and(|name| self.names.contains(&Name::of(name)))
        };
        let (named, rest): (Vec<_>, Vec<_>) =
            mem::take(&mut self.closed).into_iter().partition(is_named);
        self.closed.extend(rest);
        named
    }
}
