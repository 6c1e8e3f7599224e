//! Inserts, deletes and modifies whole lines.
//!
//! New lines are taken from other functions of the same code, so they are as long and as varied as
//! real ones.

use std::ops::Range;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::parts::filled;
use super::{Change, Random, Specimen, insertion};
use crate::languages::grafting::{Splice, line_end, line_start};
use crate::languages::tree::Kind;

/// A statement, or the like, that shares its lines with no other code.
pub struct Line {
    pub(super) node: usize,
    pub(super) tokens: Range<usize>,
    /// One may take the place of another of the same sort.
    sort: &'static str,
    /// Its source, if it can stand in any function and takes one line.
    portable: Option<String>,
    /// Whether the syntax needs it.
    is_needed: bool,
}

impl Line {
    /// `None` if it shares a line.
    pub fn new(
        specimen: &Specimen,
        node: usize,
        sort: &'static str,
        is_needed: bool,
    ) -> Option<Self> {
        let tokens = specimen.source.tokens(node);
        let text = specimen.spelling(tokens.clone());
        let mut words = specimen.rules().habits().binding_words.iter();
        let is_portable = !text.contains('\n')
            && !is_jump(specimen.source.kind(node))
            && !words.any(|word| specimen.mentions(tokens.clone(), word));
        (specimen.starts_line(tokens.start) && specimen.ends_line(tokens.end - 1)).then(|| Self {
            portable: is_portable.then(|| text.to_owned()),
            node,
            tokens,
            sort,
            is_needed,
        })
    }

    pub fn is_portable(&self) -> bool {
        self.portable.is_some()
    }

    fn is_single(&self, specimen: &Specimen) -> bool {
        !specimen.spelling(self.tokens.clone()).contains('\n')
    }

    /// With its margin, the comment that ends it, and its line end.
    pub(super) fn whole(&self, specimen: &Specimen) -> Range<usize> {
        let (text, bytes) = (&specimen.source.text, specimen.span(self.tokens.clone()));
        line_start(text, bytes.start)..line_end(text, bytes.end) + 1
    }
}

fn is_jump(kind: Kind) -> bool {
    matches!(kind, Kind::Return | Kind::Throw | Kind::Jump)
}

/// Those of a language with blocks of statements.
pub fn statements(specimen: &Specimen) -> Vec<Line> {
    let source = &specimen.source;
    let line = |node: usize| {
        let block = source.parent(node);
        let is_listed = match source.kind(block) {
            Kind::Block => source.is_statement(node),
            Kind::Case => {
                source.is_statement(node) && matches!(source.word_before(node), ":" | ";")
            }
            _ => false,
        };
        let is_needed = source.tokens(block) == source.tokens(node);
        is_listed.then(|| Line::new(specimen, node, "statement", is_needed))?
    };
    specimen.nodes().filter_map(line).collect()
}

pub fn insert(specimen: &Specimen, donors: &[Line], random: &mut Random) -> Option<Change> {
    let lines = specimen.rules().lines(specimen);
    let next = lines.choose(random)?;
    let margin = specimen.margin(next.tokens.start);
    let new = donor(next, donors, random).map(|new| format!("{margin}{new}\n"));
    Some(Vec::from_iter(
        new.map(|new| insertion(next.whole(specimen).start, new)),
    ))
}

pub fn delete(specimen: &Specimen, random: &mut Random) -> Option<Change> {
    let mut lines = specimen.rules().lines(specimen);
    lines.retain(|line| line.is_single(specimen) && !line.is_needed);
    Some(vec![Splice::new(lines.choose(random)?.whole(specimen), "")])
}

/// A line is replaced by another, or is put under a condition.
pub fn modify(specimen: &Specimen, donors: &[Line], random: &mut Random) -> Option<Change> {
    let rules = specimen.rules();
    let mut lines = rules.lines(specimen);
    lines.retain(|line| line.is_single(specimen));
    let line = lines.choose(random)?;
    let kind = specimen.source.kind(line.node);
    let is_simple =
        is_jump(kind) || kind == Kind::Statement && !rules.is_declaration(specimen, line.node);
    let new = match rules.habits().guards.choose(random) {
        Some(guard) if is_simple && random.random() => {
            Some(filled(specimen, guard, line.node, random))
        }
        _ => donor(line, donors, random).map(str::to_owned),
    };
    Some(Vec::from_iter(new.map(|new| {
        Splice::new(specimen.span(line.tokens.clone()), new)
    })))
}

fn donor<'a>(like: &Line, donors: &'a [Line], random: &mut Random) -> Option<&'a str> {
    let alike = donors.iter().filter(|donor| donor.sort == like.sort);
    let texts = Vec::from_iter(alike.filter_map(|donor| donor.portable.as_deref()));
    texts.choose(random).copied()
}
