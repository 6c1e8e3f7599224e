//! What counts as a clone, and where not to look.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ignore::gitignore::{Gitignore, GitignoreBuilder};
use serde::Deserialize;

use super::Type;
use crate::index::resolve_what_exists;
use crate::similarity::embedding::Embedding;

const MIN_TOKENS: u32 = 40;
/// Code that only behaves alike is often short in at least one of its forms.
const MIN_TOKENS_BY_BEHAVIOUR: u32 = 12;

pub struct Options {
    /// How many tokens the longest member of a group must have.
    pub min_tokens: Option<u32>,
    pub threshold: Threshold,
    /// Empty for all.
    pub types: Vec<Type>,
    pub exclusions: Exclusions,
    /// Whether imports, literal tables, generated files and trivial accessors count.
    pub boilerplate: bool,
    pub embedding: Option<Embedding>,
}

impl Options {
    pub fn wants(&self, kind: Type) -> bool {
        self.types.is_empty() || self.types.contains(&kind)
    }

    pub fn least_tokens(&self) -> u32 {
        self.min_tokens.unwrap_or(MIN_TOKENS).max(1)
    }

    pub(super) fn least_tokens_by_behaviour(&self) -> u32 {
        self.min_tokens.unwrap_or(MIN_TOKENS_BY_BEHAVIOUR)
    }
}

/// The least similarity of edited copies.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f32")]
pub struct Threshold(pub(super) f32);

impl Threshold {
    pub fn share(self) -> f32 {
        self.0
    }
}

impl Default for Threshold {
    fn default() -> Self {
        Self(0.7)
    }
}

impl TryFrom<f32> for Threshold {
    type Error = &'static str;

    fn try_from(share: f32) -> Result<Self, Self::Error> {
        let threshold = (0.5..=1.0).contains(&share).then_some(Self(share));
        threshold.ok_or("give a share from 0.5 to 1, such as 0.85")
    }
}

pub struct Exclusions {
    globs: Gitignore,
    /// A glob is tried from each of these that holds the file.
    folders: Vec<PathBuf>,
}

impl Exclusions {
    pub fn new(globs: &[String], folders: &[PathBuf]) -> Result<Self> {
        let folders: Vec<_> = folders.iter().map(|one| resolve_what_exists(one)).collect();
        let mut builder = GitignoreBuilder::new(".");
        builder.allow_unclosed_class(false);
        for glob in globs {
            let line = builder.add_line(None, &anchored(glob, &folders));
            line.with_context(|| format!("cannot exclude `{glob}`; write it as in .gitignore"))?;
        }
        Ok(Self {
            globs: builder.build()?,
            folders,
        })
    }

    pub(super) fn has(&self, file: &Path) -> bool {
        let inside = self
            .folders
            .iter()
            .filter_map(|folder| file.strip_prefix(folder).ok());
        let name = file.file_name().map(Path::new);
        let mut ways = inside.filter_map(|way| if way == "" { name } else { Some(way) });
        ways.any(|way| {
            self.globs
                .matched_path_or_any_parents(way, false)
                .is_ignore()
        })
    }
}

/// Shells complete paths to `./a` or `/home/me/a`, which .gitignore would read otherwise.
fn anchored(glob: &str, folders: &[PathBuf]) -> String {
    let inside = |folder: &PathBuf| Path::new(glob).strip_prefix(folder).ok()?.to_str();
    let absolute = || {
        folders
            .iter()
            .filter(|folder| folder.parent().is_some())
            .find_map(inside)
    };
    let rest = glob.strip_prefix("./").or_else(absolute);
    rest.map_or_else(|| glob.to_owned(), |rest| format!("/{rest}"))
}
