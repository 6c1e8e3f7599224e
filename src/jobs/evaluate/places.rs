//! Finds the file that a list of pairs means, wherever that list's paths start from.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::index::{Listed, resolve_what_exists};

pub struct Places<'a> {
    folders: Vec<PathBuf>,
    by_name: FxHashMap<OsString, Vec<&'a Listed>>,
    known: FxHashMap<String, Arc<Path>>,
}

impl<'a> Places<'a> {
    /// A relative path is tried from each of `folders` in turn, and then as the end of the path of
    /// one of `files`, which may be empty.
    pub fn new(folders: &[PathBuf], files: &'a [Listed]) -> Self {
        let mut by_name = FxHashMap::<_, Vec<_>>::default();
        for file in files {
            let name = file.path.file_name().unwrap_or_default();
            by_name.entry(name.to_owned()).or_default().push(file);
        }
        Self {
            folders: folders.to_vec(),
            by_name,
            known: FxHashMap::default(),
        }
    }

    /// A file that is nowhere gets the path that it would have in the first folder.
    pub fn find(&mut self, written: &str) -> Result<Arc<Path>, String> {
        if let Some(path) = self.known.get(written) {
            return Ok(path.clone());
        }
        let path = Arc::<Path>::from(self.search(written)?);
        self.known.insert(written.to_owned(), path.clone());
        Ok(path)
    }

    fn search(&self, written: &str) -> Result<PathBuf, String> {
        let with_slashes = PathBuf::from(written.replace('\\', "/"));
        let spellings = [Path::new(written), &with_slashes];
        let from = |folder: &PathBuf| spellings.map(|path| folder.join(path));
        let mut guesses = self.folders.iter().flat_map(from);
        if let Some(path) = guesses.find(|path| path.is_file()) {
            return Ok(resolve_what_exists(&path));
        }
        let first = self.folders.first().map_or(Path::new(""), PathBuf::as_path);
        let found = self.ending_in(&with_slashes)?;
        Ok(found.unwrap_or_else(|| resolve_what_exists(&first.join(written))))
    }

    /// Of several that have the same text, the first. BigCloneEval keeps such copies.
    fn ending_in(&self, end: &Path) -> Result<Option<PathBuf>, String> {
        let end = end.strip_prefix(".").unwrap_or(end);
        let named = end.file_name().and_then(|name| self.by_name.get(name));
        let mut files = (named.into_iter().flatten()).filter(|file| file.path.ends_with(end));
        let Some(first) = files.next() else {
            return Ok(None);
        };
        match files.find(|other| other.hash != first.hash) {
            None => Ok(Some(first.path.clone())),
            Some(other) => Err(format!(
                "{} may be {} or {}; write more of its path",
                end.display(),
                first.shown,
                other.shown
            )),
        }
    }
}
