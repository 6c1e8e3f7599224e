//! The files that are linked together, as a query sees them.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::analysis::Described;
use super::file::{Digest, File, Source, digest};
use super::store::Store;
use super::{Counts, Error, Paths, Prospect, Result};
use crate::languages::{FileId, Language, Program, Snippet, SourceFile, Sources};
use crate::value::Kinds;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    User,
    Corpus,
    /// The models of a standard library.
    Library,
    /// An installed standard library.
    Installed,
}

/// A snippet of one of the files that were asked for.
#[derive(Clone, Debug)]
pub struct Entry {
    pub file: FileId,
    pub snippet: Snippet,
    /// For each form, in order, whether its paths are complete.
    pub complete: Vec<bool>,
    /// For each form, the kinds that each parameter is likely to take. Empty if nothing is known.
    pub likely: Vec<Vec<Kinds>>,
    /// For each form, what a few calls with samples came to.
    pub prospects: Vec<Prospect>,
    analysis: i64,
}

impl Entry {
    pub(super) fn new(file: FileId, analysis: i64, described: Described) -> Self {
        Self {
            file,
            snippet: described.snippet,
            complete: described.complete,
            likely: described.likely,
            prospects: described.prospects,
            analysis,
        }
    }
}

/// A file that was asked for.
#[derive(Clone)]
pub(super) struct Wanted {
    pub file: Arc<File>,
    pub source: Source,
    /// Its path, beginning as the user wrote it.
    pub shown: String,
}

pub struct Root {
    pub language: &'static dyn Language,
    pub origin: Origin,
    /// By file, then in the order of the source.
    pub entries: Vec<Entry>,
    pub counts: Counts,
    /// The archive that its files describe.
    pub(super) archive: Option<PathBuf>,
    /// By [`FileId`]: those asked for, then their context, then the models.
    files: Vec<Arc<File>>,
    pub(super) wanted: Vec<Wanted>,
    first_model: usize,
    providers: OnceLock<FxHashMap<String, Vec<FileId>>>,
    store: Arc<Store>,
    failure: OnceLock<Error>,
    pub(super) top: OnceLock<PathBuf>,
}

impl Root {
    pub(super) fn new(
        store: &Arc<Store>,
        language: &'static dyn Language,
        origin: Origin,
        wanted: Vec<Wanted>,
        context: Vec<Arc<File>>,
        models: &[Arc<File>],
    ) -> Self {
        let mut files: Vec<_> = wanted
            .iter()
            .map(|one| one.file.clone())
            .chain(context)
            .collect();
        let first_model = if origin == Origin::Library {
            0
        } else {
            files.len()
        };
        files.splice(first_model.., models.iter().cloned());
        Self {
            language,
            origin,
            entries: Vec::new(),
            counts: Counts::default(),
            archive: None,
            files,
            wanted,
            first_model,
            providers: OnceLock::new(),
            store: store.clone(),
            failure: OnceLock::new(),
            top: OnceLock::new(),
        }
    }

    /// The same root with these files in place of those that were asked for.
    pub(super) fn with_wanted(&self, wanted: Vec<Wanted>) -> Self {
        let context = self.changeable()[self.wanted.len()..].to_vec();
        let models = &self.files[self.first_model..];
        Self::new(
            &self.store,
            self.language,
            self.origin,
            wanted,
            context,
            models,
        )
    }

    pub fn link(&self) -> Box<dyn Program + '_> {
        self.language.link(self)
    }

    /// Whether its files only declare functions, which can be run but must never be evaluated.
    pub fn is_described(&self) -> bool {
        self.origin == Origin::Installed || self.archive.is_some()
    }

    /// The files that were asked for.
    pub fn files(&self) -> impl ExactSizeIterator<Item = FileId> + use<> {
        (0..self.wanted.len() as u32).map(FileId)
    }

    /// The path to show for one of [`Self::files`].
    pub fn path(&self, file: FileId) -> &str {
        &self.wanted[file.0 as usize].shown
    }

    /// The source of one of [`Self::files`] or of their context, as it was indexed.
    pub fn text(&self, id: FileId) -> Result<String> {
        let (file, wanted) = (self.file(id), self.wanted.get(id.0 as usize));
        if let Some(bytes) = wanted.and_then(|wanted| wanted.source.embedded) {
            return Ok(self.language.decode(bytes));
        }
        match fs::read(&file.path) {
            Ok(bytes) if digest(&bytes) == file.hash => Ok(self.language.decode(&bytes)),
            _ => Err(Error::Changed(wanted.map_or_else(
                || file.path.clone(),
                |wanted| (&wanted.shown).into(),
            ))),
        }
    }

    /// The absolute path and the hash of a file, by which [`super::Measures`] knows it.
    pub fn identity(&self, id: FileId) -> (&Path, Digest) {
        (&self.file(id).path, self.file(id).hash)
    }

    /// The stored paths of the form with this key, at [`Depth::Paths`](super::Depth::Paths).
    pub fn paths(&self, entry: &Entry, form: u32) -> Result<Paths> {
        self.store.paths(entry.analysis, entry.snippet.key, form)
    }

    /// What [`Dependencies`](super::Dependencies) on its files are checked against.
    pub fn answers(&self) -> super::Answers {
        super::Answers::of(self.changeable())
    }

    /// Changes with any file that a call might reach.
    pub fn contents(&self) -> Digest {
        let files = self.changeable().iter();
        digest(Vec::from_iter(files.map(|file| (&file.path, file.hash))))
    }

    /// The files whose changes can matter. Models are not among them: they change with the build.
    pub(super) fn changeable(&self) -> &[Arc<File>] {
        &self.files[..self.first_model]
    }

    pub(super) fn file(&self, id: FileId) -> &File {
        &self.files[id.0 as usize]
    }

    /// Fails if a unit could not be loaded.
    pub fn check(&self) -> Result<()> {
        self.failure.get().cloned().map_or(Ok(()), Err)
    }

    fn describe(&self, id: FileId) -> SourceFile {
        let path = self.file(id).path.to_string_lossy().into_owned();
        SourceFile {
            id,
            path,
            is_model: id.0 as usize >= self.first_model,
        }
    }

    fn list_providers(&self) -> FxHashMap<String, Vec<FileId>> {
        let mut ids: Vec<_> = (0..self.files.len() as u32).map(FileId).collect();
        ids.sort_by_key(|&id| self.file(id).path.as_os_str());
        let mut providers = FxHashMap::<_, Vec<_>>::default();
        for id in ids {
            for name in &self.file(id).outline.provides {
                providers.entry(name.clone()).or_default().push(id);
            }
        }
        providers
    }
}

impl Sources for Root {
    fn find(&self, name: &str) -> Vec<SourceFile> {
        let found = self
            .providers
            .get_or_init(|| self.list_providers())
            .get(name);
        found
            .into_iter()
            .flatten()
            .map(|&id| self.describe(id))
            .collect()
    }

    fn load(&self, id: FileId) -> Option<(SourceFile, Vec<u8>)> {
        match self.store.code(self.files.get(id.0 as usize)?) {
            Ok(code) => Some((self.describe(id), code)),
            Err(error) => {
                self.failure.get_or_init(|| error);
                None
            }
        }
    }
}
