//! Copies a subject, its tests and what they may need, so that no worker sees the user's folders.
//!
//! A file may be needed if its name is a word of one that is. That takes too much rather than too
//! little, and needs no language's rules for imports.

use std::collections::{BTreeMap, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};
use tempfile::TempDir;

use super::layout::{self, is_among, name_of, stem_of, words};
use crate::languages::Language;
use crate::languages::tools::{temporary, unusable};
use crate::runtime::project::save;

const MOST_SOURCES: usize = 2_000;
const MOST_DATA_FILES: usize = 500;
const MOST_DATA_BYTES: usize = 32 << 20;
const DATA_EXTENSIONS: [&str; 18] = [
    "csv", "dat", "expected", "golden", "html", "in", "ini", "json", "jsonl", "md", "out", "rst",
    "toml", "tsv", "txt", "xml", "yaml", "yml",
];

pub struct Staged {
    pub folder: TempDir,
    /// The user's folder that it mirrors. The other paths are relative to both.
    pub root: PathBuf,
    pub subject: PathBuf,
    pub tests: Vec<PathBuf>,
    pub files: Vec<PathBuf>,
    /// The words that import the nearby sources which were left out.
    pub absent: FxHashSet<String>,
}

type Texts = BTreeMap<PathBuf, String>;

pub fn stage(
    language: &dyn Language,
    subject: &Path,
    text: &str,
    named: &[PathBuf],
) -> Result<Staged, String> {
    let subject = absolute(subject)?;
    let tests = test_files(language, named)?;
    let mut sources = Texts::new();
    for test in &tests {
        let bytes = layout::read(test).ok_or(format!(
            "cannot read {}, or it is over 2 MB",
            test.display()
        ))?;
        sources.insert(test.clone(), language.decode(&bytes));
    }
    sources.insert(subject.clone(), text.to_owned());
    let (root, nearby) = neighbourhood(language, &sources);
    add_needed(language, &root, &nearby, &mut sources);
    let data = data_files(&nearby, &sources);
    let relative = |file: &PathBuf| file.strip_prefix(&root).unwrap_or(file).to_owned();
    let folder = temporary("suites")?;
    for (file, text) in &sources {
        let (path, text) = match language.claims(file) {
            true => language.harness().stage(&relative(file), text.clone()),
            false => (relative(file), text.clone()),
        };
        save(&folder.path().join(path), text)?;
    }
    data.iter()
        .try_for_each(|(file, bytes)| save(&folder.path().join(relative(file)), bytes))?;
    Ok(Staged {
        absent: absent(language, &nearby, &sources),
        folder,
        subject: relative(&subject),
        tests: tests.iter().map(relative).collect(),
        files: sources.keys().chain(data.keys()).map(relative).collect(),
        root,
    })
}

/// A link to a file stays where it is, since its neighbours are there.
fn absolute(file: &Path) -> Result<PathBuf, String> {
    let whole = std::path::absolute(file).map_err(|error| unusable(file, &error))?;
    let folder = fs::canonicalize(whole.parent().unwrap_or(&whole));
    let folder = folder.map_err(|error| format!("cannot read {}: {error}", file.display()))?;
    Ok(folder.join(whole.file_name().unwrap_or_default()))
}

fn test_files(language: &dyn Language, named: &[PathBuf]) -> Result<Vec<PathBuf>, String> {
    let mut tests = Vec::new();
    for path in named {
        let real = fs::canonicalize(path)
            .map_err(|error| format!("cannot read {}: {error}", path.display()))?;
        if !real.is_dir() {
            tests.push(absolute(path)?);
            continue;
        }
        let mut found = layout::walk(&[real]);
        found.retain(|file| layout::is_test(language, file));
        if found.is_empty() {
            let names = language.harness().conventions().tests.join(", ");
            return Err(format!(
                "{} has no file named like {names}; name the test files",
                path.display()
            ));
        }
        tests.extend(found);
    }
    let mut seen = FxHashSet::default();
    tests.retain(|test| seen.insert(test.clone()));
    Ok(tests)
}

/// The folder that holds all these sources, and the files around them, the nearest first.
fn neighbourhood(language: &dyn Language, sources: &Texts) -> (PathBuf, Vec<PathBuf>) {
    let roots = sources
        .iter()
        .map(|(file, text)| layout::source_root(language, file, text));
    let mut roots: Vec<_> = roots.collect();
    let holds_all = |folder: &&Path| roots.iter().all(|root| root.starts_with(folder));
    let common = roots[0].ancestors().find(holds_all).unwrap_or(&roots[0]);
    let top = layout::project_top(language, common)
        .unwrap_or(common)
        .to_owned();
    // Sources that lie far apart are not of one project, so what is between them is no part of it.
    let is_close = |root: &PathBuf| root.ancestors().take(5).any(|folder| folder == top);
    if top.parent().is_some() && roots.iter().all(is_close) {
        roots.push(top.clone());
    }
    (top, layout::walk(&roots))
}

fn add_needed(language: &dyn Language, root: &Path, nearby: &[PathBuf], sources: &mut Texts) {
    let conventions = language.harness().conventions();
    let mut named = by_name(language, nearby);
    let mut companions: Vec<_> = nearby
        .iter()
        .filter(|it| is_among(conventions.companions, it))
        .collect();
    let mut waiting: VecDeque<_> = sources.keys().cloned().collect();
    while let Some(file) = waiting.pop_front() {
        let is_above = |it: &mut &PathBuf| file.starts_with(it.parent().unwrap_or(root));
        let mut needed: Vec<_> = companions.extract_if(.., is_above).collect();
        let mentions = (conventions.imports)(&sources[&file])
            .into_iter()
            .flat_map(words);
        needed.extend(mentions.filter_map(|word| named.remove(word)).flatten());
        for other in needed {
            let is_wanted = sources.len() < MOST_SOURCES && !sources.contains_key(other);
            if let Some(bytes) = is_wanted.then(|| layout::read(other)).flatten() {
                sources.insert(other.clone(), language.decode(&bytes));
                waiting.push_back(other.clone());
            }
        }
    }
}

fn absent(language: &dyn Language, nearby: &[PathBuf], sources: &Texts) -> FxHashSet<String> {
    let mut named = by_name(language, nearby);
    named.retain(|_, files| !files.iter().any(|file| sources.contains_key(*file)));
    named.into_keys().map(String::from).collect()
}

/// The sources, by the word with which others import them.
fn by_name<'a>(
    language: &dyn Language,
    files: &'a [PathBuf],
) -> FxHashMap<&'a str, Vec<&'a PathBuf>> {
    let mut named = FxHashMap::<_, Vec<_>>::default();
    for file in files.iter().filter(|file| language.claims(file)) {
        let package = file
            .parent()
            .filter(|_| language.package_marker() == Some(name_of(file)));
        named
            .entry(package.map_or(stem_of(file), name_of))
            .or_default()
            .push(file);
    }
    named
}

/// Those that the sources name, and then those whose folder they name.
fn data_files(nearby: &[PathBuf], sources: &Texts) -> BTreeMap<PathBuf, Vec<u8>> {
    let mentioned: FxHashSet<_> = sources.values().flat_map(|text| words(text)).collect();
    let is_mentioned = |name: &str| words(name).all(|word| mentioned.contains(word));
    let is_data = |file: &&PathBuf| {
        let extension = file
            .extension()
            .and_then(|it| it.to_str())
            .unwrap_or_default();
        DATA_EXTENSIONS.contains(&extension) && !sources.contains_key(*file)
    };
    let data = nearby.iter().filter(is_data);
    let (named, mut others): (Vec<_>, Vec<_>) = data.partition(|file| is_mentioned(stem_of(file)));
    others.retain(|file| {
        file.parent()
            .is_some_and(|folder| is_mentioned(name_of(folder)))
    });
    let mut bytes_left = MOST_DATA_BYTES;
    let read = |file: &PathBuf| {
        let bytes = layout::read(file)?;
        bytes_left = bytes_left.checked_sub(bytes.len())?;
        Some((file.clone(), bytes))
    };
    named
        .into_iter()
        .chain(others)
        .take(MOST_DATA_FILES)
        .filter_map(read)
        .collect()
}
