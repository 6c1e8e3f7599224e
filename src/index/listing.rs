//! The source files in scope with their hashes, for work that needs no unit. It writes nothing.

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::error::cause;
use super::file::{Digest, Source, contain, digest};
use super::refresh::places;
use super::store::Store;
use super::survey::present_stamp;
use super::walk::walk;
use super::{Error, Origin, Result, Scope, Skipped};
use crate::languages::tree::Tree;
use crate::languages::{LANGUAGES, Language};

#[derive(Default)]
pub struct Listing {
    /// The user's, in order, and then the starter corpus. Libraries without source have none.
    pub files: Vec<Listed>,
    pub skipped: Vec<Skipped>,
}

#[derive(Clone)]
pub struct Listed {
    pub language: &'static dyn Language,
    pub origin: Origin,
    /// Absolute, or `satsy:…` for a file that is built in.
    pub path: PathBuf,
    /// Its path, beginning as the user wrote it.
    pub shown: String,
    pub hash: Digest,
    embedded: Option<&'static [u8]>,
}

impl Listed {
    fn new(source: Source, shown: PathBuf) -> std::result::Result<Self, Skipped> {
        let bytes = present_stamp(&source).and_then(|_| read(&source.path, source.embedded));
        match bytes {
            Ok(bytes) => Ok(Self {
                language: source.language,
                origin: source.embedded.map_or(Origin::User, |_| Origin::Corpus),
                hash: digest(&bytes),
                shown: shown.display().to_string(),
                embedded: source.embedded,
                path: source.path,
            }),
            Err(reason) => Err(Skipped {
                path: shown,
                reason,
            }),
        }
    }

    /// The source, as it was listed.
    pub fn text(&self) -> Result<String> {
        match read(&self.path, self.embedded) {
            Ok(bytes) if digest(&bytes) == self.hash => Ok(self.language.decode(&bytes)),
            _ => Err(Error::Changed((&self.shown).into())),
        }
    }

    /// An error is the reason to skip the file.
    pub fn tree(&self, text: &str) -> std::result::Result<Tree, String> {
        contain(|| self.language.tree(&self.path, text)).flatten()
    }

    /// Completes a name from its tree with the packages that the file stands in.
    pub fn qualify(&self, name: &str) -> String {
        let marker = self.language.package_marker();
        let is_package = |folder: &&Path| marker.is_some_and(|one| folder.join(one).is_file());
        let packages = self.path.ancestors().skip(1).take_while(is_package);
        (packages.filter_map(Path::file_name)).fold(name.to_owned(), |inner, package| {
            format!("{}.{inner}", package.to_string_lossy())
        })
    }
}

pub fn list(store: &Store, scope: &Scope) -> Result<Listing> {
    let mut listing = Listing::default();
    let mut sources = Vec::new();
    for place in places(store, scope, &mut listing.skipped)? {
        let (found, skipped) = walk(&place.resolved);
        sources.extend(found.into_iter().map(|one| (place.show(&one.path), one)));
        listing
            .skipped
            .extend(skipped.into_iter().map(|one| Skipped {
                path: place.show(&one.path),
                ..one
            }));
    }
    for &language in LANGUAGES.iter().filter(|_| scope.built_in) {
        let corpus = Source::built_in(language, "corpus", language.corpus());
        sources.extend(corpus.into_iter().map(|one| (one.path.clone(), one)));
    }
    let mut taken = FxHashSet::default();
    sources.retain(|(_, one)| scope.has(one.language) && taken.insert(one.path.clone()));
    let listed = (sources.into_par_iter()).map(|(shown, source)| Listed::new(source, shown));
    for file in listed.collect::<Vec<_>>() {
        match file {
            Ok(file) => listing.files.push(file),
            Err(skipped) => listing.skipped.push(skipped),
        }
    }
    Ok(listing)
}

fn read(
    path: &Path,
    embedded: Option<&'static [u8]>,
) -> std::result::Result<Cow<'static, [u8]>, String> {
    match embedded {
        Some(bytes) => Ok(bytes.into()),
        None => (fs::read(path).map(Cow::from)).map_err(|error| cause(&error)),
    }
}
