//! What every query needs to know of a file, which is much less than its code.

use std::hash::{Hash, Hasher};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

use super::BUILT_IN;
use super::segments::is_twin;
use crate::languages::segments::Placed;
use crate::languages::{Language, Segmented, Unit};

/// A hash, signed because SQLite's integers are.
pub type Digest = i64;

pub fn digest(value: impl Hash) -> Digest {
    let mut hasher = Xxh3Default::new();
    value.hash(&mut hasher);
    hasher.finish().cast_signed()
}

/// The hash of a name. Two that collide only make a file depend on one that it does not need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name([u8; 4]);

impl Name {
    pub fn of(name: &str) -> Self {
        Self((xxh3_64(name.as_bytes()) as u32).to_le_bytes())
    }
}

/// Packed, as every query loads those of every file and few look at them.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Names(#[serde(with = "serde_bytes")] Vec<u8>);

impl Names {
    pub fn iter(&self) -> impl Iterator<Item = Name> {
        self.0.as_chunks().0.iter().copied().map(Name)
    }
}

impl FromIterator<Name> for Names {
    fn from_iter<I: IntoIterator<Item = Name>>(names: I) -> Self {
        Self(names.into_iter().flat_map(|name| name.0).collect())
    }
}

#[derive(Debug)]
pub struct File {
    pub row: i64,
    /// Absolute, or `satsy:…` for a file that is built in.
    pub path: PathBuf,
    /// Of its bytes.
    pub hash: Digest,
    pub outline: Outline,
}

/// A [`Unit`] without its code.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Outline {
    pub provides: Vec<String>,
    pub mentions: Names,
    pub folders: Vec<String>,
    /// Only a twin has any.
    pub segments: Vec<Placed>,
    /// Why the file has no unit.
    pub rejected: Option<String>,
}

impl Outline {
    /// Reads a file into its outline and its code.
    pub fn read(language: &dyn Language, path: &Path, bytes: &[u8]) -> (Self, Vec<u8>) {
        let mut segments = Vec::new();
        let read = || {
            let mut text = language.decode(bytes);
            if is_twin(path) {
                Segmented { text, segments } = language.segmented(path, &text)?;
            }
            language.read(path, &text)
        };
        match contain(read).flatten() {
            Ok(Unit {
                code,
                provides,
                mentions,
                folders,
            }) => {
                let mentions = mentions.iter().map(|name| Name::of(name)).collect();
                (
                    Self {
                        provides,
                        mentions,
                        folders,
                        segments,
                        rejected: None,
                    },
                    code,
                )
            }
            Err(reason) => (
                Self {
                    rejected: Some(reason),
                    ..Self::default()
                },
                Vec::new(),
            ),
        }
    }
}

/// Keeps a bug that one piece of code provokes from making all the others unsearchable.
pub fn contain<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| "a bug in satsy".to_owned())
}

/// A file to be read: one on disk, or one that is built in.
#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub language: &'static dyn Language,
    pub embedded: Option<&'static [u8]>,
}

impl Source {
    /// The language's files in `folder`, in order, with paths like `satsy:corpus/java/Text.java`.
    pub fn built_in(
        language: &'static dyn Language,
        label: &str,
        folder: &'static Dir,
    ) -> Vec<Self> {
        let prefix = PathBuf::from(format!("{BUILT_IN}{label}/{}", language.name()));
        let mut waiting: Vec<_> = folder.entries().iter().collect();
        let mut sources = Vec::new();
        while let Some(entry) = waiting.pop() {
            waiting.extend(entry.children());
            if let DirEntry::File(file) = entry
                && language.claims(file.path())
            {
                sources.push(Self {
                    path: prefix.join(file.path()),
                    language,
                    embedded: Some(file.contents()),
                });
            }
        }
        sources.sort_by(|one, other| one.path.as_os_str().cmp(other.path.as_os_str()));
        sources
    }
}
