//! What the analysis of a file rests on, so that a changed callee redoes its callers and no others.
//!
//! A program learns of other files only by asking its [`Sources`] for names. An analysis therefore
//! holds for as long as every name that it asked for, found or not, has the same answer.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::file::{Digest, File, Name, Names, digest};
use crate::languages::{FileId, SourceFile, Sources};

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Dependencies {
    asked: Names,
    fingerprint: Digest,
}

impl Dependencies {
    pub fn hold(&self, answers: &Answers) -> bool {
        answers.fingerprint(&self.asked) == self.fingerprint
    }
}

/// For each name, a hash of the paths and contents of the files that provide it.
pub struct Answers(FxHashMap<Name, Digest>);

impl Answers {
    pub fn of(files: &[Arc<File>]) -> Self {
        let mut answers = FxHashMap::<_, Digest>::default();
        for file in files {
            for name in &file.outline.provides {
                // A sum, so that the order of the files does not matter.
                let answer = answers.entry(Name::of(name)).or_default();
                *answer = answer.wrapping_add(digest((name, file.path.as_os_str(), file.hash)));
            }
        }
        Self(answers)
    }

    fn fingerprint(&self, asked: &Names) -> Digest {
        let answers = asked.iter().filter_map(|name| self.0.get(&name));
        answers.fold(0, |sum, answer| sum.wrapping_add(*answer))
    }
}

/// Notes the names that a program asks for. A program remembers answers and does not ask twice, so
/// all that it is used for rests on all of them.
pub struct Recorder<'a> {
    sources: &'a dyn Sources,
    asked: Mutex<BTreeSet<Name>>,
}

impl<'a> Recorder<'a> {
    pub fn new(sources: &'a dyn Sources) -> Self {
        let asked = Mutex::default();
        Self { sources, asked }
    }

    pub fn dependencies(&self, answers: &Answers) -> Dependencies {
        let asked = self.asked.lock().unwrap_or_else(PoisonError::into_inner);
        let asked = Names::from_iter(asked.iter().copied());
        let fingerprint = answers.fingerprint(&asked);
        Dependencies { asked, fingerprint }
    }
}

impl Sources for Recorder<'_> {
    fn find(&self, name: &str) -> Vec<SourceFile> {
        let mut asked = self.asked.lock().unwrap_or_else(PoisonError::into_inner);
        asked.insert(Name::of(name));
        self.sources.find(name)
    }

    fn load(&self, file: FileId) -> Option<(SourceFile, Vec<u8>)> {
        self.sources.load(file)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::index::file::Outline;

    /// Each file is written as its path, the name that it provides, and a version.
    fn answers(files: &[(&str, &str, Digest)]) -> Answers {
        let file = |&(path, name, hash): &(&str, &str, Digest)| {
            let outline = Outline {
                provides: vec![name.to_owned()],
                ..Outline::default()
            };
            Arc::new(File {
                row: 0,
                path: path.into(),
                hash,
                outline,
            })
        };
        Answers::of(&files.iter().map(file).collect::<Vec<_>>())
    }

    #[test]
    fn only_another_answer_to_what_was_asked_breaks_a_dependency() {
        let (first, second) = (("a", "Found", 1), ("b", "Found", 2));
        let asked = Names::from_iter(["Found", "Absent"].map(Name::of));
        let fingerprint = answers(&[first, second]).fingerprint(&asked);
        let dependencies = Dependencies { asked, fingerprint };
        let holds = |files: &[_]| dependencies.hold(&answers(files));

        assert!(holds(&[second, ("c", "Unasked", 0), first]));
        assert!(!holds(&[first]));
        assert!(!holds(&[first, ("b", "Found", 3)]));
        assert!(!holds(&[first, ("moved", "Found", 2)]));
        assert!(!holds(&[first, second, ("c", "Absent", 0)]));
    }
}
