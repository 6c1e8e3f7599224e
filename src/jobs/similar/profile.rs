//! The tokens and the shape of each file or function in scope, made once and kept in the index.

use serde::{Deserialize, Serialize};

use super::Keeper;
use crate::index::{self, Listed, Skipped};
use crate::languages::tree::Function;
use crate::similarity::embedding::{Embedding, Vector};
use crate::similarity::tokens::Bag;
use crate::similarity::tree::Shape;
use crate::similarity::words::Worded;

/// What is compared.
#[derive(Clone, Copy, PartialEq)]
pub enum Grain {
    Files,
    Functions,
}

impl Grain {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Files => "file",
            Self::Functions => "function",
        }
    }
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
    fn all_of(file: &Worded, text: &str, grain: Grain) -> Vec<Self> {
        let functions = file.tree.functions.iter();
        match grain {
            Grain::Files => vec![Self::of_file(file, text)],
            Grain::Functions => functions.map(|one| Self::of_function(file, one)).collect(),
        }
    }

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
    /// Only with an embedding.
    pub vector: Option<Vector>,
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

impl<'l> Survey<'l> {
    pub fn of(keeper: &Keeper<'l, '_>, embedding: Option<&Embedding>) -> Self {
        let make = |file: &Worded, text: &str| Profile::all_of(file, text, keeper.grain);
        let all = keeper.load("profiles", |file| file.hash, make);
        let mut vectors = embedding.into_iter().flat_map(|one| keeper.vectors(one));
        let mut survey = Self::default();
        for (file, profiles) in keeper.files.iter().zip(all) {
            let vectors = vectors.next().unwrap_or_default();
            match profiles {
                Some(Ok(profiles)) => survey.add(file, profiles, vectors),
                Some(Err(reason)) => survey.skipped.push(Skipped {
                    path: (&file.shown).into(),
                    reason,
                }),
                None => {}
            }
        }
        survey
    }

    fn add(&mut self, file: &'l Listed, profiles: Vec<Profile>, vectors: Vec<Vector>) {
        let mut vectors = vectors.into_iter();
        self.pieces
            .extend(profiles.into_iter().map(|profile| Piece {
                file,
                profile,
                vector: vectors.next(),
            }));
    }
}
