//! The files in scope that may hold SQL: `.sql` files, and source files of any language.

use std::fs;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::error::cause;
use super::file::contain;
use super::refresh::places;
use super::walk::walk_for;
use super::{Index, Result, Scope, Skipped};
use crate::languages::{self, LARGEST_FILE, Language};

/// A script is only split and not parsed as a whole, so it may be larger than a source file.
const LARGEST_SCRIPT: u64 = 32 << 20;

pub struct QueryFile {
    /// `None` for a script.
    pub language: Option<&'static dyn Language>,
    pub path: PathBuf,
    /// Its path, beginning as the user wrote it.
    pub shown: PathBuf,
}

pub fn is_script(path: &Path) -> bool {
    (path.extension()).is_some_and(|ending| ending.eq_ignore_ascii_case("sql"))
}

impl Index {
    /// In order, and unread. Scripts are in no language, so a choice of languages leaves them out.
    pub fn query_files(&self, scope: &Scope) -> Result<(Vec<QueryFile>, Vec<Skipped>)> {
        let is_wanted = |path: &Path| match languages::of_file(path) {
            Some(language) => scope.has(language),
            None => is_script(path) && scope.languages.is_empty(),
        };
        let (mut files, mut skipped, mut taken) = (Vec::new(), Vec::new(), FxHashSet::default());
        for place in places(&self.store, scope, &mut skipped)? {
            let (mut paths, obstacles) = walk_for(&place.resolved, &is_wanted);
            paths.retain(|path| taken.insert(path.as_os_str().to_owned()));
            files.extend(paths.into_iter().map(|path| QueryFile {
                language: languages::of_file(&path),
                shown: place.show(&path),
                path,
            }));
            skipped.extend(obstacles.into_iter().map(|one| Skipped {
                path: place.show(&one.path),
                ..one
            }));
        }
        Ok((files, skipped))
    }
}

impl QueryFile {
    /// What `work` makes of its bytes.
    pub fn read<T>(
        &self,
        work: impl FnOnce(&[u8]) -> std::result::Result<T, String>,
    ) -> std::result::Result<T, Skipped> {
        let result = self.bytes().and_then(|bytes| contain(|| work(&bytes)));
        result.flatten().map_err(|reason| Skipped {
            path: self.shown.clone(),
            reason,
        })
    }

    fn bytes(&self) -> std::result::Result<Vec<u8>, String> {
        let metadata = fs::metadata(&self.path).map_err(|error| cause(&error))?;
        let largest = self.language.map_or(LARGEST_SCRIPT, |_| LARGEST_FILE);
        if !metadata.is_file() {
            return Err("not a regular file".to_owned());
        }
        if metadata.len() > largest {
            return Err(format!("larger than {} MB", largest >> 20));
        }
        fs::read(&self.path).map_err(|error| cause(&error))
    }
}
