//! The files that a program may need, guessed from the names in it: nothing is parsed or linked.

use std::collections::BTreeSet;
use std::path::Path;

use rustc_hash::FxHashMap;

use crate::index::{Digest, Listed, digest};
use crate::similarity::behaviour::{Mark, mark_of};

/// A program that reaches more is run with the first of them.
const MOST_FILES: usize = 200;

/// Files by the names that other files would call them.
pub struct Neighbours<'a> {
    named: FxHashMap<Mark, Vec<&'a Listed>>,
}

/// A program with the files that it reaches.
pub struct Reach<'a> {
    /// The program comes first.
    pub files: Vec<&'a Listed>,
    /// The marks of all the names in them.
    pub names: Vec<Mark>,
}

impl<'a> Neighbours<'a> {
    pub fn new(files: &'a [Listed]) -> Self {
        let mut named = FxHashMap::<_, Vec<_>>::default();
        for file in files {
            named.entry(own_name(file)).or_default().push(file);
        }
        Self { named }
    }

    pub fn reach(&self, program: &'a Listed) -> Reach<'a> {
        let (mut files, mut names) = (vec![program], BTreeSet::new());
        let mut next = 0;
        while let Some(file) = files.get(next) {
            let mut new = names_in(file);
            new.retain(|&name| names.insert(name));
            files.extend(
                new.into_iter()
                    .filter_map(|name| self.nearest(name, program)),
            );
            files.truncate(MOST_FILES);
            next += 1;
        }
        let names = Vec::from_iter(names);
        Reach { files, names }
    }

    /// Changes when any of these names comes to mean another file, or another version of one.
    pub fn state(&self, program: &Listed, names: &[Mark]) -> Digest {
        let files = names.iter().filter_map(|&name| self.nearest(name, program));
        digest(Vec::from_iter(files.map(|file| (&file.path, file.hash))))
    }

    fn nearest(&self, name: Mark, program: &Listed) -> Option<&'a Listed> {
        let files = self
            .named
            .get(&name)
            .filter(|_| name != own_name(program))?;
        let shared = |file: &&Listed| {
            let folders = file.path.components().zip(program.path.components());
            folders.take_while(|(ours, theirs)| ours == theirs).count()
        };
        let kin = files
            .iter()
            .filter(|file| file.language.name() == program.language.name());
        kin.copied().max_by_key(shared)
    }
}

/// The file that marks a package goes by the name of its folder.
fn own_name(file: &Listed) -> Mark {
    let is_marker =
        (file.language.package_marker()).is_some_and(|marker| file.path.ends_with(marker));
    let named = file
        .path
        .parent()
        .filter(|_| is_marker)
        .unwrap_or(&file.path);
    mark_of(stem(named))
}

/// Its folders are among them, as they may be packages.
fn names_in(file: &Listed) -> Vec<Mark> {
    let text = file.text().unwrap_or_default();
    let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let words = words.filter(|word| word.starts_with(|letter: char| !letter.is_ascii_digit()));
    let folders = file.path.ancestors().skip(1).map(stem);
    words.chain(folders).map(mark_of).collect()
}

fn stem(path: &Path) -> &str {
    path.file_stem()
        .and_then(|stem| stem.to_str())
        .unwrap_or_default()
}
