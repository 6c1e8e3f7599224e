//! Where a project keeps its sources and tests. Hidden files and links are never looked at.

use std::collections::VecDeque;
use std::fs;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use crate::languages::{LARGEST_FILE, Language};

/// One walk looks at no more files and folders than this.
const MOST_ENTRIES: usize = 20_000;
/// How far above its source root a project's top folder may be, as in `src/main/java`.
const DEEPEST_ROOT: usize = 3;
/// They hold what tools have made or fetched.
const FOREIGN_FOLDERS: [&str; 5] = [
    "__pycache__",
    "node_modules",
    "site-packages",
    "dist-newstyle",
    "venv",
];

/// The test files of a subject, by its language's conventions: the nearest that are named after it,
/// and else the nearest that import it.
pub fn find_tests(language: &dyn Language, subject: &Path, text: &str) -> Vec<PathBuf> {
    let Ok(subject) = subject.canonicalize() else {
        return Vec::new();
    };
    let root = source_root(language, &subject, text);
    let top = project_top(language, &root)
        .or(root.parent())
        .unwrap_or(&root);
    let folders = subject
        .ancestors()
        .skip(1)
        .take_while(|it| it.starts_with(top));
    let levels: Vec<_> = folders
        .map(|it| tests_near(language, it, &subject))
        .collect();
    let stem = stem_of(&subject);
    let named = levels
        .iter()
        .map(|tests| named_after(language, stem, tests));
    let importing = levels.iter().map(|tests| {
        let found = tests.iter().filter(|test| imports(language, test, stem));
        found.cloned().collect::<Vec<_>>()
    });
    named
        .chain(importing)
        .find(|found| !found.is_empty())
        .unwrap_or_default()
}

/// Those in the folder, and those below its folders for tests.
fn tests_near(language: &dyn Language, folder: &Path, subject: &Path) -> Vec<PathBuf> {
    let (mut files, mut folders) = entries(folder);
    folders.retain(|it| {
        ["test", "spec"]
            .iter()
            .any(|word| name_of(it).to_lowercase().contains(word))
    });
    files.extend(walk(&folders));
    files.retain(|file| file != subject && is_test(language, file));
    files
}

/// Deeper files of the same name are likely to test a namesake of the subject.
fn named_after(language: &dyn Language, stem: &str, tests: &[PathBuf]) -> Vec<PathBuf> {
    let patterns = language.harness().conventions().tests.iter();
    let names: Vec<_> = patterns
        .filter(|it| it.contains('*'))
        .map(|it| it.replace('*', stem))
        .collect();
    let is_named = |test: &&PathBuf| {
        names
            .iter()
            .any(|name| name.eq_ignore_ascii_case(name_of(test)))
    };
    let depth = |test: &PathBuf| test.components().count();
    let least = tests.iter().filter(is_named).map(depth).min();
    let found = tests
        .iter()
        .filter(is_named)
        .filter(|test| Some(depth(test)) == least);
    found.cloned().collect()
}

fn imports(language: &dyn Language, file: &Path, stem: &str) -> bool {
    let text = read(file)
        .map(|bytes| language.decode(&bytes))
        .unwrap_or_default();
    let parts = (language.harness().conventions().imports)(&text);
    parts.into_iter().flat_map(words).any(|word| word == stem)
}

pub fn is_test(language: &dyn Language, file: &Path) -> bool {
    is_among(language.harness().conventions().tests, file)
}

pub fn is_among(patterns: &[&str], file: &Path) -> bool {
    let name = name_of(file);
    patterns
        .iter()
        .any(|pattern| match pattern.split_once('*') {
            Some((start, end)) => name
                .strip_prefix(start)
                .is_some_and(|rest| rest.ends_with(end)),
            None => name == *pattern,
        })
}

/// The folder from which a file's qualified name starts.
pub fn source_root(language: &dyn Language, file: &Path, text: &str) -> PathBuf {
    let mut root = file.parent().unwrap_or(file);
    let expected = language
        .read(file, text)
        .map(|unit| unit.folders)
        .unwrap_or_default();
    for name in expected.iter().rev() {
        root = root
            .parent()
            .filter(|_| name_of(root) == name)
            .unwrap_or(root);
    }
    let is_package = |it: &Path| {
        language
            .package_marker()
            .is_some_and(|name| it.join(name).is_file())
    };
    root.ancestors()
        .find(|it| !is_package(it))
        .unwrap_or(root)
        .to_owned()
}

/// The folder that holds a file with all that its tests are likely to need.
pub fn project_folder(language: &dyn Language, file: &Path) -> PathBuf {
    let text = language.decode(&read(file).unwrap_or_default());
    let root = source_root(language, file, &text);
    project_top(language, &root).unwrap_or(&root).to_owned()
}

/// The nearest folder with a manifest, if there is one close above.
pub fn project_top<'a>(language: &dyn Language, root: &'a Path) -> Option<&'a Path> {
    let manifests = language.harness().conventions().manifests;
    let is_top = |folder: &&Path| {
        entries(folder)
            .0
            .iter()
            .any(|file| is_among(manifests, file))
    };
    root.ancestors().take(DEEPEST_ROOT + 1).find(is_top)
}

/// The files below these folders: those of the first folder first, and the shallowest first.
pub fn walk(starts: &[PathBuf]) -> Vec<PathBuf> {
    let (mut found, mut seen) = (Vec::new(), FxHashSet::default());
    for start in starts {
        let mut waiting = VecDeque::from([start.clone()]);
        while let Some(folder) = waiting.pop_front() {
            if found.len() + seen.len() < MOST_ENTRIES && seen.insert(folder.clone()) {
                let (files, folders) = entries(&folder);
                found.extend(files);
                waiting.extend(folders);
            }
        }
    }
    found
}

/// The files and the folders in a folder, each sorted.
pub fn entries(folder: &Path) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let (mut files, mut folders) = (Vec::new(), Vec::new());
    for entry in fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .take(MOST_ENTRIES)
    {
        let path = entry.path();
        let name = name_of(&path);
        match entry.file_type() {
            _ if name.is_empty() || name.starts_with('.') || FOREIGN_FOLDERS.contains(&name) => {}
            Ok(kind) if kind.is_file() => files.push(path),
            Ok(kind) if kind.is_dir() => folders.push(path),
            _ => {}
        }
    }
    files.sort();
    folders.sort();
    (files, folders)
}

/// `None` if it is too large, or cannot be read.
pub fn read(file: &Path) -> Option<Vec<u8>> {
    let found = fs::metadata(file).ok()?;
    (found.is_file() && found.len() <= LARGEST_FILE).then(|| fs::read(file).ok())?
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    parts.filter(|word| !word.is_empty())
}

pub fn name_of(path: &Path) -> &str {
    path.file_name()
        .and_then(|name| name.to_str())
        .unwrap_or_default()
}

pub fn stem_of(path: &Path) -> &str {
    path.file_stem()
        .and_then(|name| name.to_str())
        .unwrap_or_default()
}
