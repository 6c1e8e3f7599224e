//! Picks the functions that a search pursues.
//!
//! To link a function and make its first call takes about a millisecond, which is too long for all
//! of a large scope. So, unless the search is thorough, it pursues only the most promising of the
//! user's functions, and counts the others as skipped.

use indexmap::IndexMap;
use rayon::prelude::*;
use rustc_hash::FxBuildHasher;

use super::about::About;
use super::{Candidate, Query};
use crate::index::{Entry, Origin, Root};
use crate::matching::{Cost, Promise, Question};

/// Of those that can be called with the inputs alone, and of the others.
const MOST_PLAIN: usize = 900;
const MOST_GUESSED: usize = 400;

const UNDOCUMENTED: Cost = 3;
const DEPRECATED: Cost = 3;
const OUT_OF_THE_WAY: Cost = 6;
/// Parts of a qualified name that mark code which few callers are meant to use.
const BYWAYS: [&str; 5] = ["test", "tests", "internal", "impl", "vendor"];

pub struct Shortlist<'q, 'a> {
    /// By root, then by file.
    pub candidates: Vec<Candidate<'q, 'a>>,
    /// The functions whose types allow a match, but for which there was no room.
    pub left_out: usize,
}

/// The overloads of a name in one file, or one segment.
struct Function<'a> {
    root: usize,
    overloads: Vec<&'a Entry>,
    promise: Promise,
    relevance: Cost,
}

pub fn shortlist<'q, 'a: 'q>(
    roots: &'a [Root],
    questions: &'q [Question],
    query: &Query,
    about: &About,
) -> Shortlist<'q, 'a> {
    let files = roots.iter().enumerate().flat_map(|(position, root)| {
        let files = root.entries.chunk_by(|one, other| one.file == other.file);
        let is_open = |entries: &&[Entry]| {
            let path = root.identity(entries[0].file).0;
            !query.barred.iter().any(|barred| path.starts_with(barred))
        };
        files
            .filter(is_open)
            .map(move |entries| (position, entries))
    });
    let mut functions: Vec<_> = Vec::from_iter(files)
        .into_par_iter()
        .flat_map_iter(|(root, entries)| functions(root, entries, questions, query, about))
        .collect();
    let all = functions.len();
    if !query.thorough {
        let mut is_kept = choose(&functions, roots).into_iter();
        functions.retain(|_| is_kept.next() == Some(true));
    }
    let candidate = |Function {
                         root,
                         overloads,
                         relevance,
                         promise,
                     }| {
        let mut candidate = Candidate::new(root, &roots[root], overloads, questions, query)?;
        candidate.relevance = relevance;
        candidate.remoteness = promise.remoteness;
        Some(candidate)
    };
    Shortlist {
        left_out: all - functions.len(),
        candidates: functions.into_par_iter().filter_map(candidate).collect(),
    }
}

/// Those of one file whose types allow a match.
fn functions<'a>(
    root: usize,
    entries: &'a [Entry],
    questions: &[Question],
    query: &Query,
    about: &About,
) -> impl Iterator<Item = Function<'a>> + use<'a> {
    let mut functions = IndexMap::<_, Function, FxBuildHasher>::default();
    for entry in entries
        .iter()
        .filter(|one| query.private || one.snippet.public)
    {
        let Some(promise) = promise(entry, questions, query) else {
            continue;
        };
        let segment = entry.snippet.segment.as_ref().map(|_| entry.snippet.key);
        let function = functions
            .entry((&entry.snippet.qualified_name, segment))
            .or_insert(Function {
                root,
                overloads: Vec::new(),
                promise,
                relevance: 0,
            });
        function.overloads.push(entry);
        function.promise = function.promise.min(promise);
        function.relevance = function.relevance.max(about.worth(entry));
    }
    functions.into_values()
}

/// That of its best form.
fn promise(entry: &Entry, questions: &[Question], query: &Query) -> Option<Promise> {
    let of_form = |position| {
        let of = move |question| Promise::of(entry, position, question, query.runtimes.is_some());
        questions.iter().filter_map(of)
    };
    let mut promise = (0..entry.snippet.forms.len()).flat_map(of_form).min()?;
    let snippet = &entry.snippet;
    let mut parts = snippet.qualified_name.split('.');
    promise.remoteness += Cost::from(snippet.summary.is_empty()) * UNDOCUMENTED
        + Cost::from(snippet.deprecated) * DEPRECATED
        + Cost::from(!snippet.public || parts.any(|part| BYWAYS.contains(&part))) * OUT_OF_THE_WAY;
    Some(promise)
}

/// Whether each is pursued. Room that one sort of function does not need goes to the other.
fn choose(functions: &[Function], roots: &[Root]) -> Vec<bool> {
    let is_users = |function: &Function| roots[function.root].origin == Origin::User;
    let [plain, guessed] = [false, true].map(|needs_guesses| {
        let is_such = |one: &Function| is_users(one) && one.promise.needs_guesses == needs_guesses;
        in_turns(functions, roots.len(), is_such)
    });
    let room =
        |own: usize, other: usize, others: &[usize]| own + other.saturating_sub(others.len());
    let mut is_kept: Vec<_> = functions.iter().map(|one| !is_users(one)).collect();
    let kept = (plain.iter().take(room(MOST_PLAIN, MOST_GUESSED, &guessed)))
        .chain(guessed.iter().take(room(MOST_GUESSED, MOST_PLAIN, &plain)));
    kept.for_each(|&position| is_kept[position] = true);
    is_kept
}

/// The positions of some functions, the best of each root in turn, so that a large root cannot
/// crowd out a small one.
fn in_turns(
    functions: &[Function],
    roots: usize,
    is_wanted: impl Fn(&Function) -> bool,
) -> Vec<usize> {
    let mut positions: Vec<_> = (0..functions.len())
        .filter(|&at| is_wanted(&functions[at]))
        .collect();
    positions.sort_by_key(|&at| {
        i64::from(functions[at].promise.remoteness) - 2 * i64::from(functions[at].relevance)
    });
    let mut turns = vec![0; roots];
    let mut take_turn = |at: usize| {
        turns[functions[at].root] += 1;
        (turns[functions[at].root], at)
    };
    let mut ordered: Vec<_> = positions.into_iter().map(&mut take_turn).collect();
    ordered.sort_unstable();
    ordered.into_iter().map(|(_, at)| at).collect()
}
