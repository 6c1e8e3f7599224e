//! The sources that a worker may read. They are copies, so it never sees the folders they are in.

use std::fs;
use std::path::{Path, PathBuf};

use crate::languages::tools::{cached, unusable};
use crate::languages::{Harness, Language};

/// Files that can call each other.
pub struct Project<'a> {
    pub language: &'static dyn Language,
    pub files: Vec<ProjectFile<'a>>,
    /// What they depend on, beyond what the user has named for the language.
    pub libraries: Vec<PathBuf>,
}

pub struct ProjectFile<'a> {
    /// Relative, and below the folder that holds the source roots.
    pub path: PathBuf,
    /// Changes when the text does.
    pub digest: i64,
    /// Whether it holds functions to be called, and is not only there for them to use.
    pub is_wanted: bool,
    pub text: Box<dyn Fn() -> Result<String, String> + Sync + 'a>,
}

impl Project<'_> {
    /// The folder that holds the copies.
    pub(super) fn stage(&self, harness: &dyn Harness) -> Result<PathBuf, String> {
        let contents: Vec<_> = self
            .files
            .iter()
            .map(|file| (&file.path, file.digest))
            .collect();
        cached("sources", (env!("SATSY_BUILD"), contents), |folder| {
            self.files.iter().try_for_each(|file| {
                let (path, text) = harness.stage(&file.path, (file.text)()?);
                save(&folder.join(path), &text)
            })
        })
    }
}

pub(super) fn save(path: &Path, text: impl AsRef<[u8]>) -> Result<(), String> {
    let folder = path.parent().unwrap_or(path);
    let saved = fs::create_dir_all(folder).and_then(|()| fs::write(path, text));
    saved.map_err(|error| unusable(path, &error))
}
