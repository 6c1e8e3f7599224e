//! The choices that `satsy.toml` and flags both make. A flag overrides the file.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::{Args, ValueEnum, ValueHint};
use serde::Deserialize;

use crate::index::{cause, resolve_what_exists};
use crate::jobs::clones::{Threshold, Type};
use crate::value::decode_text;

const FILE_NAME: &str = "satsy.toml";

#[derive(Args, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    /// Report a group only if a member has this many tokens [default: 40, or 12 by behaviour]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub min_tokens: Option<u32>,

    /// How alike edited copies must be, from 0.5 to 1 [default: 0.7]
    #[arg(long, value_name = "SHARE", value_parser = threshold, allow_negative_numbers = true)]
    pub threshold: Option<Threshold>,

    /// Report only these types: 1 exact, 2 renamed, 3 edited, 4 rewritten (repeatable)
    #[arg(long = "type", value_name = "TYPE", value_parser = clone_type, value_delimiter = ',')]
    #[serde(rename = "type")]
    pub types: Vec<Type>,

    /// Leave out the files and folders that match, as in .gitignore (repeatable)
    #[arg(long, value_name = "GLOB")]
    pub exclude: Vec<String>,

    /// Also look at imports, literal tables, generated files and trivial accessors
    #[arg(long)]
    pub include_boilerplate: bool,

    /// The file of clones that were accepted; any others are new
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub baseline: Option<PathBuf>,

    /// When to exit with status 1 [default: never]
    #[arg(long, value_name = "WHEN")]
    pub fail_on: Option<FailOn>,

    /// The folder of the file that gave `exclude`.
    #[arg(skip)]
    #[serde(skip)]
    pub exclude_from: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FailOn {
    /// If there is a copy that the baseline lacks
    New,
    /// If there is any group
    Any,
    /// Whatever is found, exit with 0
    Never,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    clones: Settings,
}

impl Settings {
    /// Fills in what the flags left open.
    pub fn or_those_in(self, path: &Path) -> Result<Self> {
        let file = read(path)?;
        let folder = path.parent().unwrap_or(path);
        let (exclude, exclude_from) = match self.exclude.is_empty() {
            true => (file.exclude, Some(folder.to_owned())),
            false => (self.exclude, None),
        };
        Ok(Self {
            min_tokens: self.min_tokens.or(file.min_tokens),
            threshold: self.threshold.or(file.threshold),
            types: if self.types.is_empty() {
                file.types
            } else {
                self.types
            },
            exclude,
            exclude_from,
            include_boilerplate: self.include_boilerplate || file.include_boilerplate,
            baseline: self
                .baseline
                .or(file.baseline.map(|name| folder.join(name))),
            fail_on: self.fail_on.or(file.fail_on),
        })
    }
}

/// The nearest settings file at or above the folder that holds all of `paths`.
pub fn find_file(paths: &[PathBuf]) -> Option<PathBuf> {
    let paths: Vec<_> = paths.iter().map(|path| resolve_what_exists(path)).collect();
    let holds_all = |folder: &&Path| paths.iter().all(|path| path.starts_with(folder));
    let folders = paths.first()?.ancestors().filter(holds_all);
    folders
        .map(|folder| folder.join(FILE_NAME))
        .find(|file| file.is_file())
}

fn read(path: &Path) -> Result<Settings> {
    let name = path.display();
    let bytes = fs::read(path).map_err(|error| {
        anyhow!(
            "cannot read {name}: {}; check its permissions",
            cause(&error)
        )
    })?;
    let file: File = toml::from_str(&decode_text(&bytes))
        .with_context(|| format!("mend {name}, where the settings go under [clones]"))?;
    Ok(file.clones)
}

pub fn threshold(text: &str) -> Result<Threshold, &'static str> {
    text.parse().unwrap_or(f32::NAN).try_into()
}

pub fn clone_type(text: &str) -> Result<Type, &'static str> {
    text.trim().parse().unwrap_or(0).try_into()
}
