//! The functions in scope, and which of them are most like a piece of the user's code.

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::super::reduction::{Code, Variables, distance};
use crate::jobs::patching::Origin;
use crate::jobs::similar::Piece;
use crate::languages::Snippet;
use crate::languages::grafting::Source;
use crate::languages::segments::{Placed, function_name};
use crate::similarity::tokens::{Bag, Census, Weighed};
use crate::similarity::tree::{Filter, Shape};
use crate::similarity::words::Worded;

/// How many functions are read and aligned, after their tokens and shapes have been compared.
const MOST_READ: usize = 120;
/// And how much of their files, unless that leaves fewer than `FEWEST_READ`.
const MOST_BYTES: usize = 400_000;
const FEWEST_READ: usize = 6;
/// The cosine of tokens below which code has only its language in common.
const LEAST_LIKENESS: f32 = 0.12;
/// What having the same name adds to likeness.
const NAMESAKE: f32 = 1.0;

pub struct Shelf<'l> {
    pieces: Vec<Piece<'l>>,
    census: Census,
}

/// A function in scope, with its file read.
pub struct Donor {
    pub code: Code,
    /// Its position among the tree's functions, which renaming keeps.
    pub function: usize,
    pub origin: Origin,
    /// What its parameters stand for, if a match by examples has told.
    pub arguments: Option<Vec<Source>>,
}

impl<'l> Shelf<'l> {
    pub fn new(pieces: Vec<Piece<'l>>) -> Self {
        let bags: Vec<_> = pieces.iter().map(|piece| &piece.profile.bag).collect();
        let census = Census::of(&bags);
        Self { pieces, census }
    }

    pub fn pieces(&self) -> &[Piece<'l>] {
        &self.pieces
    }

    /// Those of which the fewest tokens differ come first. Of copies, only one is given.
    pub fn near(&self, own: &Code, node: usize, name: &str) -> Vec<(Donor, usize)> {
        let likeliest = self.likeliest(own, node, name).into_iter();
        nearest_first(own, node, first_of(likeliest.filter_map(Donor::read)))
    }

    fn likeliest(&self, own: &Code, node: usize, name: &str) -> Vec<&Piece<'l>> {
        let Some(first) = self.pieces.first() else {
            return Vec::new();
        };
        let worded = Worded::new(&own.tree, first.file.language.vocabulary());
        let weighed = Weighed::new(&Bag::of(&worded, node), &self.census, &self.census);
        let filter = Filter::new(&Shape::of(&worded, node));
        let score = |piece: &Piece| {
            let tokens =
                weighed.likeness(&piece.profile.bag) + NAMESAKE * f32::from(is_named(piece, name));
            (tokens >= LEAST_LIKENESS).then(|| tokens + 2.0 * filter.bound(&piece.profile.shape))
        };
        let scored = (self.pieces.par_iter()).filter_map(|piece| Some((score(piece)?, piece)));
        let mut scored: Vec<_> = scored.collect();
        scored.sort_by(|one, other| other.0.total_cmp(&one.0));
        scored.dedup_by(|one, other| one.0 == other.0);
        scored.into_iter().map(|(_, piece)| piece).collect()
    }
}

impl Donor {
    pub fn read(piece: &Piece) -> Option<Self> {
        let code = Code::read(
            piece.file.language,
            &piece.file.path,
            piece.file.text().ok()?,
        )?;
        let mut functions = code.tree.functions.iter();
        let function =
            functions.position(|one| code.tree.lines(one.node) == piece.profile.lines)?;
        Some(Self {
            code,
            function,
            origin: Origin {
                name: piece.name(),
                qualified_name: piece.qualified_name(),
                language: piece.file.language.name(),
                path: piece.file.shown.clone(),
                start_line: piece.profile.lines.0,
                end_line: piece.profile.lines.1,
            },
            arguments: None,
        })
    }

    /// A run of the statements of a function, as a function of its own.
    pub fn of_segment(piece: &Piece, snippet: &Snippet) -> Option<Self> {
        let (whole, file) = (Self::read(piece)?, piece.file);
        let twin = file.language.segmented(&file.path, &whole.code.text).ok()?;
        let wanted = snippet.segment.as_deref()?;
        let is_it = |one: &Placed| {
            one.lines.0 == snippet.start_line
                && one.segment.statements == wanted.statements
                && one.segment.output == wanted.output
        };
        let name = function_name(twin.segments.iter().position(is_it)?);
        let code = Code::read(file.language, &file.path, twin.text)?;
        let (start_line, end_line) = (snippet.start_line, snippet.end_line);
        Some(Self {
            function: code
                .tree
                .functions
                .iter()
                .position(|one| one.name == name)?,
            code,
            origin: Origin {
                start_line,
                end_line,
                ..whole.origin
            },
            arguments: None,
        })
    }

    pub fn node(&self) -> usize {
        self.code.tree.functions[self.function].node
    }
}

pub fn is_named(piece: &Piece, name: &str) -> bool {
    (piece.profile.names.as_ref()).is_some_and(|names| names.0 == name)
}

/// The first of them, as far as the limits allow.
pub fn first_of(all: impl Iterator<Item = Donor>) -> Vec<Donor> {
    let (mut donors, mut bytes) = (Vec::new(), 0);
    for donor in all.take(MOST_READ) {
        bytes += donor.code.text.len();
        donors.push(donor);
        if bytes > MOST_BYTES && donors.len() >= FEWEST_READ {
            break;
        }
    }
    donors
}

/// With the share of tokens that differ, in hundredths, once variables are ignored.
pub fn nearest_first(own: &Code, node: usize, donors: Vec<Donor>) -> Vec<(Donor, usize)> {
    let (own, mut seen) = (Variables::of(own, node).anonymous(), FxHashSet::default());
    let measured = |donor: Donor| {
        let variables = Variables::of(&donor.code, donor.node());
        let other = variables.anonymous();
        let is_new = seen.insert((other.hash, variables.pattern()));
        is_new.then(|| (distance(&own, &other), own.size() + other.size(), donor))
    };
    let mut all: Vec<_> = donors.into_iter().filter_map(measured).collect();
    all.sort_by_key(|one| one.0);
    let share = |(distance, size, donor): (usize, usize, _)| (donor, 100 * distance / size.max(1));
    all.into_iter().map(share).collect()
}
