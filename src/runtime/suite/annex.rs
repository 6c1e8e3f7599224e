//! Further copies of a project, for texts that import files which the original does not.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashSet;

use super::layout::words;
use super::{Runtimes, Suite};
use crate::languages::Language;

/// Each has workers of its own.
const MOST_ANNEXES: usize = 12;

/// What a suite was opened with, and the annexes that it has got since.
pub struct Grounds {
    pub language: &'static dyn Language,
    pub subject: PathBuf,
    pub tests: Vec<PathBuf>,
    /// The words with which the project's other sources are imported.
    pub absent: FxHashSet<String>,
    pub annexes: Mutex<Vec<Arc<Suite>>>,
}

impl Grounds {
    fn annexes(&self) -> MutexGuard<'_, Vec<Arc<Suite>>> {
        self.annexes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn has_all_for(&self, text: &str) -> bool {
        let imports = (self.language.harness().conventions().imports)(text);
        let mut mentions = imports.into_iter().flat_map(words);
        !mentions.any(|word| self.absent.contains(word))
    }
}

impl Suite {
    /// From now on, texts can import the files of the project that this one does.
    pub fn admit(&self, runtimes: &Runtimes, text: &str) -> Result<(), String> {
        let grounds = &self.grounds;
        let is_needless = grounds.has_all_for(text) || self.annex_for(text).is_some();
        if is_needless || grounds.annexes().len() >= MOST_ANNEXES {
            return Ok(());
        }
        let mut annex = Self::collect(
            runtimes,
            grounds.language,
            &grounds.subject,
            text,
            &grounds.tests,
        )?;
        let names = |suite: &Self| Vec::from_iter(suite.tests.iter().map(|test| test.name.clone()));
        if names(&annex) == names(self) {
            annex.tests.clone_from(&self.tests);
            grounds.annexes().push(Arc::new(annex));
        }
        Ok(())
    }

    pub(super) fn annex_for(&self, text: &str) -> Option<Arc<Self>> {
        let annexes = self.grounds.annexes();
        let fitting = annexes
            .iter()
            .find(|annex| annex.grounds.has_all_for(text))?;
        (!self.grounds.has_all_for(text)).then(|| fitting.clone())
    }
}
