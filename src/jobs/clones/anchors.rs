//! Finds the places from which two sequences of statements may be aligned: the rare clauses that
//! both have.

use std::iter::successors;
use std::sync::Arc;

use rayon::prelude::*;

use super::document::Document;
use super::statement::{Part, mix};

/// The tokens that a clause needs to be an anchor by its spelling, and by its shape alone.
const LEAST_SPELLED: u32 = 5;
const LEAST_SHAPED: u32 = 12;
/// A clause that is short or common may still be rare together with the next few.
const MOST_CLAUSES: usize = 4;
/// A long clause is also known by so many tokens at each end, as an edit spares one of them.
const END: usize = 16;
/// A clause that occurs more often is an idiom.
const MOST_OCCURRENCES: usize = 24;
/// Each occurrence is paired with this many of the next.
const PARTNERS: usize = 4;
/// An anchor also speaks for this many of the statements around it, and for itself.
const LEVELS: usize = 4;

/// A file and one of its statements.
type Place = (usize, usize);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Anchor {
    /// For each side, the file and the sequence.
    pub sequences: [(usize, usize); 2],
    pub positions: [usize; 2],
    pub tokens: u32,
}

/// A hash, and the number of tokens that it stands for.
type Key = (u64, u32);

/// In order.
pub fn anchors(documents: &[Arc<Document>]) -> Vec<Anchor> {
    let shared = shared_clauses(documents).into_par_iter();
    let mut anchors: Vec<_> = shared
        .flat_map_iter(|(places, tokens)| around(documents, places, tokens))
        .collect();
    anchors.par_sort_unstable();
    anchors
}

fn shared_clauses(documents: &[Arc<Document>]) -> Vec<([Place; 2], u32)> {
    let of_file = |file: usize| {
        let numbers = 0..documents[file].statements.len();
        numbers.flat_map(move |one| keys(&documents[file], one).map(move |key| (key, (file, one))))
    };
    let files = (0..documents.len()).into_par_iter();
    let mut clauses: Vec<_> = files.flat_map_iter(of_file).collect();
    clauses.par_sort_unstable();
    let mut pairs = Vec::new();
    let equals = clauses.chunk_by(|one, next| one.0 == next.0);
    for equals in equals.filter(|one| one.len() <= MOST_OCCURRENCES) {
        for (position, &((_, tokens), place)) in equals.iter().enumerate() {
            let partners = equals[position + 1..].iter().take(PARTNERS);
            pairs.extend(partners.map(|&(_, partner)| ([place, partner], tokens)));
        }
    }
    pairs.par_sort_unstable_by_key(|&(places, tokens)| (places, u32::MAX - tokens));
    pairs.dedup_by_key(|(places, _)| *places);
    pairs
}

/// Those by which a statement may be an anchor.
fn keys(document: &Document, number: usize) -> impl Iterator<Item = Key> {
    let statement = &document.statements[number];
    let clause = statement.clause;
    let spelled = (clause.size >= LEAST_SPELLED).then_some((clause.hashes.spelling, clause.size));
    let onwards = document.statements[number..].iter().take(MOST_CLAUSES);
    let runs = onwards.scan(Part::default(), |run, next| {
        *run = run.then(next.clause);
        Some((run.hashes.shape, run.size))
    });
    let shaped = runs.filter(move |&(_, size)| size >= LEAST_SHAPED && clause.size > 0);
    let is_long = statement.end == number + 1 && clause.size as usize >= 2 * END;
    let forms = [&document.shapes, &document.spellings].into_iter();
    let forms = forms.filter(move |_| is_long);
    let ends = forms.flat_map(|tokens| ends(&tokens[statement.tokens.clone()]));
    (spelled.into_iter().chain(shaped)).chain(ends.map(|hash| (hash, 2 * END as u32)))
}

fn ends(tokens: &[u32]) -> [u64; 2] {
    let ends = [&tokens[..END], &tokens[tokens.len() - END..]];
    ends.map(|end| end.iter().fold(0, |hash, &one| mix(hash, one.into())))
}

fn around(
    documents: &[Arc<Document>],
    places: [Place; 2],
    tokens: u32,
) -> impl Iterator<Item = Anchor> {
    let [one, other] = places.map(|(file, statement)| {
        let statements = &documents[file].statements;
        let outwards = successors(Some(&statements[statement]), |one| {
            Some(&statements[one.parent?])
        });
        outwards.map_while(move |one| {
            one.place
                .map(|(sequence, position)| ((file, sequence), position))
        })
    });
    let levels = one
        .zip(other)
        .take(LEVELS)
        .take_while(|(one, other)| one != other);
    levels.map(move |(one, other)| Anchor {
        sequences: [one.0, other.0],
        positions: [one.1, other.1],
        tokens,
    })
}
