//! The tokens and the shape of each file or function in scope, made once and kept in the index.

use std::time::Instant;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::index::{self, Listed, Measures, Skipped, Watcher};
use crate::languages::tree::Function;
use crate::similarity::tokens::Bag;
use crate::similarity::tree::Shape;
use crate::similarity::words::Worded;

/// What is compared.
#[derive(Clone, Copy, PartialEq)]
pub enum Grain {
    Files,
    Functions,
}

#[derive(Serialize, Deserialize)]
pub struct Profile {
    /// A function's simple name and its qualified one.
    pub names: Option<(String, String)>,
    /// The first and the last.
    pub lines: (u32, u32),
    pub bag: Bag,
    pub shape: Shape,
}

impl Profile {
    pub fn of_file(file: &Worded, text: &str) -> Self {
        Self {
            names: None,
            lines: (1, text.lines().count() as u32),
            bag: Bag::of(file, 0),
            shape: Shape::of(file, 0),
        }
    }

    pub fn of_function(file: &Worded, function: &Function) -> Self {
        Self {
            names: Some((function.name.clone(), function.qualified_name.clone())),
            lines: file.tree.lines(function.node),
            bag: Bag::of(file, function.node),
            shape: Shape::of(file, function.node),
        }
    }
}

/// A file or a function.
pub struct Piece<'l> {
    pub file: &'l Listed,
    pub profile: Profile,
}

impl Piece<'_> {
    pub fn name(&self) -> String {
        match &self.profile.names {
            Some((name, _)) => name.clone(),
            None => (self.file.path.file_name().unwrap_or_default().display()).to_string(),
        }
    }

    /// That of a file is its path.
    pub fn qualified_name(&self) -> String {
        match &self.profile.names {
            Some((_, name)) => self.file.qualify(name),
            None => self.file.shown.clone(),
        }
    }

    /// Its lines.
    pub fn source(&self) -> index::Result<Vec<String>> {
        let (text, (first, last)) = (self.file.text()?, self.profile.lines);
        let lines = text.lines().take(last as usize).skip(first as usize - 1);
        Ok(lines.map(String::from).collect())
    }

    /// Whether they are the same, or one lies in the other. Neighbours may share a line.
    pub fn overlaps(&self, other: &Piece) -> bool {
        let (own, others) = (&self.profile, &other.profile);
        let encloses = |outer: &Profile, inner: &Profile| {
            let names = outer.names.as_ref().zip(inner.names.as_ref());
            let rest = names.map_or(Some(""), |(outer, inner)| inner.1.strip_prefix(&outer.1));
            (outer.lines.0..=outer.lines.1).contains(&inner.lines.0)
                && rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        (encloses(own, others) || encloses(others, own)) && self.file.path == other.file.path
    }
}

#[derive(Default)]
pub struct Survey<'l> {
    /// In the order of the files, and then of the source.
    pub pieces: Vec<Piece<'l>>,
    pub skipped: Vec<Skipped>,
}

/// An error is the reason to skip the file.
type Profiles = Result<Vec<Profile>, String>;

impl<'l> Survey<'l> {
    pub fn of(
        files: &'l [Listed],
        grain: Grain,
        measures: &Measures,
        watcher: &dyn Watcher,
    ) -> Self {
        let mut survey = Self::default();
        for (file, profiles) in files.iter().zip(load(files, grain, measures, watcher)) {
            match profiles {
                Some(Ok(profiles)) => {
                    let pieces = profiles.into_iter().map(|profile| Piece { file, profile });
                    survey.pieces.extend(pieces);
                }
                Some(Err(reason)) => survey.skipped.push(Skipped {
                    path: (&file.shown).into(),
                    reason,
                }),
                None => {}
            }
        }
        survey
    }
}

/// `None` for the files that the deadline left unread.
fn load(
    files: &[Listed],
    grain: Grain,
    measures: &Measures,
    watcher: &dyn Watcher,
) -> Vec<Option<Profiles>> {
    let name = match grain {
        Grain::Files => "file profile",
        Grain::Functions => "function profiles",
    };
    let stored = |file: &Listed| measures.get(&file.path, name, file.hash);
    let mut all: Vec<_> = files.par_iter().map(stored).collect();
    let missing = files.iter().zip(&mut all).filter(|(_, one)| one.is_none());
    let missing: Vec<_> = missing.collect();
    if !missing.is_empty() {
        watcher.begin("Measuring", missing.len());
    }
    let has_time = || watcher.deadline().is_none_or(|end| Instant::now() < end);
    (missing.into_par_iter().filter(|_| has_time())).for_each(|(file, slot)| {
        let text = file.text().map_err(|error| error.to_string());
        *slot = Some(text.and_then(|text| {
            measures.get_or(&file.path, name, file.hash, || make(file, &text, grain))
        }));
        watcher.advance();
    });
    all
}

fn make(file: &Listed, text: &str, grain: Grain) -> Profiles {
    let tree = file.tree(text)?;
    let worded = Worded::new(&tree, file.language.vocabulary());
    Ok(match grain {
        _ if tree.tokens.is_empty() => Vec::new(),
        Grain::Files => vec![Profile::of_file(&worded, text)],
        Grain::Functions => (tree.functions.iter())
            .map(|function| Profile::of_function(&worded, function))
            .collect(),
    })
}
