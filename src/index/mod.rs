//! The index: what is known of the source files, kept in SQLite and brought up to date on use.
//!
//! Phase 1 reads each file on its own into a unit. Phase 2 links the units of a root and examines
//! each snippet. Every stored row names the contents that it was made from, and is used
//! only if those are still the contents on disk. Nothing is ever marked as stale, so an interrupted
//! run leaves nothing to repair.
//!
//! Knows no particular language, and nothing of solving, matching or printing.

mod analysis;
mod blob;
mod context;
mod database;
mod dependencies;
mod entries;
mod error;
mod file;
mod kinds;
mod listing;
mod measures;
mod paths;
mod project;
mod queries;
mod refresh;
mod root;
mod schema;
mod segments;
mod shape;
mod sought;
mod split;
mod stamp;
mod store;
mod survey;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod walk;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

pub use analysis::Counts;
pub use dependencies::{Answers, Dependencies, Recorder};
pub use error::{Error, cause};
pub use file::{Digest, digest};
pub use kinds::Prospect;
pub use listing::{Listed, Listing};
pub use measures::Measures;
pub use paths::{Case, End, Formula, Paths, StoredPath, Variable};
pub use queries::QueryFile;
pub use root::{Entry, Origin, Root};
pub use shape::Scalar;
pub use sought::Sought;
pub use split::split_form;
pub use walk::{Skipped, resolve_what_exists};

use crate::languages::Language;
use crate::runtime::Runtimes;
use refresh::Refresh;
use store::Store;

pub type Result<T> = std::result::Result<T, Error>;

/// How the paths of the starter corpus and of the models begin.
pub const BUILT_IN: &str = "satsy:";

/// How the paths of the installed standard libraries begin.
pub const INSTALLED: &str = "satsy:installed/";

/// Stands between the path of an archive and that of a file in it.
pub const INSIDE: &str = "!/";

/// Why a function of a [described](Root::is_described) root is not evaluated.
pub const NO_SOURCE: &str = "a function without source";

/// The format that this build writes.
pub const FORMAT: u32 = schema::MIGRATIONS.len() as u32;

/// What a query looks at.
#[derive(Clone, Default)]
pub struct Scope {
    /// Files and folders, which must exist.
    pub paths: Vec<PathBuf>,
    /// Whether to include what [`Index::add`] added.
    pub added: bool,
    /// Whether to include the starter corpus and the models of the standard libraries.
    pub built_in: bool,
    /// Whether to include the installed standard libraries, as their runtimes describe them.
    pub installed: bool,
    /// Whether each root with source is followed by one that [holds its segments](Root::holds_segments).
    pub segments: bool,
    /// Without them, libraries that have no source are left out.
    pub runtimes: Option<Arc<Runtimes>>,
    /// Empty for all.
    pub languages: Vec<&'static dyn Language>,
}

impl Scope {
    pub fn has(&self, language: &dyn Language) -> bool {
        let mut chosen = self.languages.iter();
        self.languages.is_empty() || chosen.any(|one| one.name() == language.name())
    }
}

/// How far files are brought up to date. Each depth gives all that those before it do.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Depth {
    /// Enough to link them.
    Units,
    /// [`Root::counts`].
    Counts,
    /// The [`Root::entries`] that are public.
    Public,
    /// All the entries.
    Entries,
    /// [`Root::paths`].
    Paths,
}

/// Hears of slow work, and says when to give up. Work done until then is kept.
pub trait Watcher: Sync {
    /// Another process is writing to the index.
    fn waiting(&self) {}

    fn begin(&self, _activity: &'static str, _files: usize) {}

    fn advance(&self) {}

    fn deadline(&self) -> Option<Instant> {
        None
    }
}

/// Watches nothing, and never gives up.
impl Watcher for () {}

pub struct Index {
    store: Arc<Store>,
}

impl Index {
    /// Opens or creates the index. A file that this build cannot use is left as it is.
    pub fn open(path: &Path) -> Result<Self> {
        let store = Arc::new(Store::open(path)?);
        Ok(Self { store })
    }

    /// One per user.
    pub fn default_path() -> Result<PathBuf> {
        let folder = dirs::data_local_dir().ok_or(Error::NoHome)?;
        Ok(folder.join("satsy").join("index.db"))
    }

    /// The absolute paths that were added, in order.
    pub fn added(&self) -> Result<Vec<PathBuf>> {
        self.store.added()
    }

    /// Makes these paths part of the default scope: all of them, or none.
    pub fn add(&self, paths: &[PathBuf], watcher: &dyn Watcher) -> Result<()> {
        let resolved = paths.iter().map(|path| walk::resolve(path));
        let resolved = resolved.collect::<Result<Vec<_>>>()?;
        let added = self.added()?;
        if resolved.iter().all(|path| added.contains(path)) {
            return Ok(());
        }
        let _lock = self.store.lock(watcher)?;
        self.store.add(&resolved)
    }

    /// Undoes [`Self::add`], even for paths that no longer exist.
    pub fn remove(&self, paths: &[PathBuf], watcher: &dyn Watcher) -> Result<()> {
        let added = self.added()?;
        let find = |path: &PathBuf| {
            let resolved = walk::resolve_what_exists(path);
            let known = added.contains(&resolved).then_some(resolved);
            known.ok_or_else(|| Error::NotAdded(path.clone()))
        };
        let resolved = paths.iter().map(find).collect::<Result<Vec<_>>>()?;
        let _lock = self.store.lock(watcher)?;
        self.store.remove(&resolved)
    }

    /// Reads the whole file, looking for damage.
    pub fn verify(&self) -> Result<()> {
        self.store.verify()
    }

    /// The source files in `scope`, none of which is parsed.
    pub fn list(&self, scope: &Scope) -> Result<Listing> {
        listing::list(&self.store, scope)
    }

    pub fn measures(&self) -> Result<Measures> {
        Measures::open(self.store.path())
    }

    /// Brings `scope` up to date. Waits for other processes only if there is something to write.
    pub fn snapshot(self, scope: &Scope, depth: Depth, watcher: &dyn Watcher) -> Result<Snapshot> {
        match Refresh::run(&self.store, scope, depth, watcher) {
            Err(Error::OutOfTime) => Ok(Snapshot {
                cut_short: true,
                ..Snapshot::default()
            }),
            result => result,
        }
    }
}

/// The index at one moment, whatever other processes write to it later.
#[derive(Default)]
pub struct Snapshot {
    pub roots: Vec<Root>,
    /// The files in scope that could not be read.
    pub skipped: Vec<Skipped>,
    /// The deadline came first, so there are no roots.
    pub cut_short: bool,
}

impl Snapshot {
    /// Fails if a unit could not be loaded, in which case no answer can be trusted.
    pub fn check(&self) -> Result<()> {
        self.roots.iter().try_for_each(Root::check)
    }
}
