//! Turns a scope into up-to-date roots.
//!
//! The first attempt only reads, and takes no lock. If it finds something to write, a second one
//! starts afresh with the lock, by when another process may have done the work.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::context::{context, source_roots};
use super::database::check_time;
use super::entries;
use super::file::{File, Source};
use super::root::Wanted;
use super::segments::twin_of;
use super::store::Store;
use super::survey::Survey;
use super::walk::{resolve, walk, walk_plainly};
use super::{Depth, Error, INSTALLED, Origin, Result, Root, Scope, Skipped, Snapshot, Watcher};
use crate::languages::{self, LANGUAGES, Language};

pub enum Interruption {
    MustWrite,
    Failed(Error),
}

impl From<Error> for Interruption {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

pub type Step<T> = std::result::Result<T, Interruption>;

/// The store, and what an attempt may do with it.
#[derive(Clone, Copy)]
pub struct Access<'a> {
    pub store: &'a Arc<Store>,
    watcher: &'a dyn Watcher,
    locked: bool,
}

impl Access<'_> {
    /// Asked before the work whose result is to be written.
    pub fn write(&self) -> Step<&Store> {
        if !self.locked {
            return Err(Interruption::MustWrite);
        }
        check_time(self.watcher)?;
        Ok(self.store)
    }

    /// For a write that only saves time later, and so is not worth waiting for.
    pub fn write_if_convenient(&self) -> Step<Option<&Store>> {
        (self.locked || self.store.is_free())
            .then(|| self.write())
            .transpose()
    }

    pub fn begin(&self, activity: &'static str, files: usize) {
        if self.locked && files > 0 {
            self.watcher.begin(activity, files);
        }
    }

    pub fn advance(&self) {
        if self.locked {
            self.watcher.advance();
        }
    }
}

/// A file or folder in scope.
pub struct Place {
    pub resolved: PathBuf,
    shown: PathBuf,
}

impl Place {
    fn is_archive(&self) -> bool {
        languages::of_archive(&self.resolved).is_some() && self.resolved.is_file()
    }

    pub fn show(&self, path: &Path) -> PathBuf {
        let mut shown = self.shown.clone();
        shown.extend(path.strip_prefix(&self.resolved).unwrap_or(path));
        shown
    }
}

/// The files that were asked for and are to be linked together.
#[derive(Default)]
struct Group {
    wanted: Vec<Wanted>,
    /// Whether all of their source root was asked for.
    whole: bool,
}

pub struct Refresh<'a> {
    access: Access<'a>,
    survey: Survey<'a>,
    snapshot: Snapshot,
}

impl<'a> Refresh<'a> {
    /// Leaves the store frozen at the state that the snapshot describes.
    pub fn run(
        store: &'a Arc<Store>,
        scope: &Scope,
        depth: Depth,
        watcher: &'a dyn Watcher,
    ) -> Result<Snapshot> {
        let attempt = |locked| {
            let access = Access {
                store,
                watcher,
                locked,
            };
            Self {
                access,
                survey: Survey::new(access),
                snapshot: Snapshot::default(),
            }
            .attempt(scope, depth)
        };
        store.freeze()?;
        match attempt(false) {
            Ok(snapshot) => return Ok(snapshot),
            Err(Interruption::Failed(error)) => return Err(error),
            Err(Interruption::MustWrite) => store.thaw()?,
        }
        let _lock = store.lock(watcher)?;
        store.clean()?;
        match attempt(true) {
            Ok(snapshot) => store.freeze().map(|()| snapshot),
            Err(Interruption::Failed(error)) => Err(error),
            Err(Interruption::MustWrite) => unreachable!("an attempt with the lock may write"),
        }
    }

    fn attempt(mut self, scope: &Scope, depth: Depth) -> Step<Snapshot> {
        let places = places(self.access.store, scope, &mut self.snapshot.skipped)?;
        if !self.access.store.is_of_this_build()? {
            self.access.write()?;
        }
        let (archives, places): (Vec<_>, Vec<_>) = places.into_iter().partition(Place::is_archive);
        let found: Vec<_> = places
            .iter()
            .map(|place| (place, self.walk(place)))
            .collect();
        for language in LANGUAGES.iter().copied().filter(|one| scope.has(*one)) {
            let groups = self.groups(language, &found)?;
            if scope.built_in || !groups.is_empty() {
                self.add_roots(language, groups, scope.built_in)?;
            }
            for archive in archives
                .iter()
                .filter(|one| language.claims_archive(&one.resolved))
            {
                self.add_described(language, Some(archive), scope)?;
            }
            if scope.installed {
                self.add_described(language, None, scope)?;
            }
        }
        if scope.segments {
            self.add_twins()?;
        }
        for root in &mut self.snapshot.roots {
            entries::load(root, depth, self.access, &mut self.snapshot.skipped)?;
        }
        self.snapshot
            .skipped
            .sort_by(|one, other| one.path.cmp(&other.path));
        self.snapshot.skipped.dedup();
        Ok(self.snapshot)
    }

    fn walk(&mut self, place: &Place) -> Vec<Source> {
        let (sources, skipped) = walk(&place.resolved);
        skipped
            .into_iter()
            .for_each(|one| self.skip(place.show(&one.path), one.reason));
        sources
    }

    /// By the folder that holds their source roots. A file in several places goes with the first.
    fn groups(
        &mut self,
        language: &dyn Language,
        found: &[(&Place, Vec<Source>)],
    ) -> Step<BTreeMap<PathBuf, Group>> {
        let mut groups = BTreeMap::<_, Group>::new();
        let mut taken = FxHashSet::default();
        for (place, sources) in found {
            let fresh = sources.iter().filter(|source| {
                source.language.name() == language.name() && taken.insert(source.path.as_os_str())
            });
            let wanted = self.wanted(fresh.cloned().collect(), |path| place.show(path))?;
            let roots = source_roots(wanted.iter().map(|one| &*one.file), language);
            let above = roots.filter(|root| place.resolved.starts_with(root)).min();
            let top = above.unwrap_or(&place.resolved).to_owned();
            if !wanted.is_empty() {
                let whole = top == place.resolved;
                let group = groups.entry(top).or_default();
                group.whole |= whole;
                group.wanted.extend(wanted);
            }
        }
        Ok(groups)
    }

    fn add_roots(
        &mut self,
        language: &'static dyn Language,
        groups: BTreeMap<PathBuf, Group>,
        built_in: bool,
    ) -> Step<()> {
        let library = self.models(language)?;
        let models = files_of(&library);
        let store = self.access.store;
        let root =
            |origin, wanted, context| Root::new(store, language, origin, wanted, context, &models);
        for (top, Group { wanted, whole }) in groups {
            let context = if whole {
                Vec::new()
            } else {
                context(&top, &files_of(&wanted), language, &mut self.survey)?
            };
            self.snapshot
                .roots
                .push(root(Origin::User, wanted, context));
        }
        if built_in {
            let corpus = self.wanted(
                Source::built_in(language, "corpus", language.corpus()),
                Path::to_owned,
            )?;
            self.snapshot
                .roots
                .push(root(Origin::Corpus, corpus, Vec::new()));
            self.snapshot
                .roots
                .push(root(Origin::Library, library, Vec::new()));
        }
        Ok(())
    }

    /// A file whose twin cannot be read stands in for it, as others may call it.
    fn add_twins(&mut self) -> Step<()> {
        for root in std::mem::take(&mut self.snapshot.roots) {
            let own = root.wanted.iter().filter(|_| root.may_have_segments());
            let twins = self.survey.files(&Vec::from_iter(own.map(twin_of)))?;
            let mut wanted = Vec::new();
            for (twin, mut one) in twins.into_iter().zip(root.wanted.iter().cloned()) {
                match twin {
                    Ok(twin) => one.file = twin,
                    Err(reason) => {
                        self.skip((&one.shown).into(), format!("its segments: {reason}"))
                    }
                }
                wanted.push(one);
            }
            let twin = Some(root.with_wanted(wanted)).filter(Root::holds_segments);
            self.snapshot.roots.extend([root].into_iter().chain(twin));
        }
        Ok(())
    }

    /// An archive, or else the installed standard library.
    fn add_described(
        &mut self,
        language: &'static dyn Language,
        archive: Option<&Place>,
        scope: &Scope,
    ) -> Step<()> {
        let resolved = archive.map(|archive| archive.resolved.clone());
        let (origin, shown) = match archive {
            Some(archive) => (Origin::User, format!("{}!", archive.shown.display())),
            None => (Origin::Installed, format!("{INSTALLED}{}", language.name())),
        };
        let runtimes = scope
            .runtimes
            .as_ref()
            .ok_or_else(|| "it has no source, and --no-run forbids running it".to_owned());
        let place =
            match runtimes.and_then(|runtimes| runtimes.describe(language, resolved.as_deref())) {
                Ok(folder) => Place {
                    resolved: folder,
                    shown: shown.into(),
                },
                Err(reason) => {
                    archive.inspect(|archive| self.skip(archive.shown.clone(), reason));
                    return Ok(());
                }
            };
        let sources = walk_plainly(&place.resolved);
        let (wanted, models) = (
            self.wanted(sources, |path| place.show(path))?,
            files_of(&self.models(language)?),
        );
        let mut root = Root::new(
            self.access.store,
            language,
            origin,
            wanted,
            Vec::new(),
            &models,
        );
        root.archive = resolved;
        self.snapshot.roots.push(root);
        Ok(())
    }

    fn models(&mut self, language: &'static dyn Language) -> Step<Vec<Wanted>> {
        self.wanted(
            Source::built_in(language, "encoders", language.models()),
            Path::to_owned,
        )
    }

    fn wanted(
        &mut self,
        sources: Vec<Source>,
        show: impl Fn(&Path) -> PathBuf,
    ) -> Step<Vec<Wanted>> {
        let mut wanted = Vec::new();
        for (file, source) in self.survey.files(&sources)?.into_iter().zip(sources) {
            let shown = show(&source.path);
            match file {
                Ok(file) => wanted.push(Wanted {
                    file,
                    source,
                    shown: shown.display().to_string(),
                }),
                Err(reason) => self.skip(shown, reason),
            }
        }
        Ok(wanted)
    }

    fn skip(&mut self, path: PathBuf, reason: String) {
        self.snapshot.skipped.push(Skipped { path, reason });
    }
}

/// Each folder comes before what lies in it.
pub fn places(store: &Store, scope: &Scope, skipped: &mut Vec<Skipped>) -> Result<Vec<Place>> {
    let mut skip = |path, reason| skipped.push(Skipped { path, reason });
    let place = |path: &PathBuf| {
        Ok(Place {
            resolved: resolve(path)?,
            shown: path.clone(),
        })
    };
    let mut places = scope.paths.iter().map(place).collect::<Result<Vec<_>>>()?;
    let added = if scope.added {
        store.added()?
    } else {
        Vec::new()
    };
    for path in added {
        match place(&path) {
            Ok(place) => places.push(place),
            Err(Error::Unreadable { cause, .. }) => skip(path, cause),
            Err(_) => skip(
                path,
                "it is gone; `satsy index --remove` forgets it".to_owned(),
            ),
        }
    }
    places.sort_by(|one, other| one.resolved.cmp(&other.resolved));
    places.dedup_by(|one, other| one.resolved == other.resolved);
    Ok(places)
}

fn files_of(wanted: &[Wanted]) -> Vec<Arc<File>> {
    wanted.iter().map(|one| one.file.clone()).collect()
}
