//! Finds the groups that tokens and trees show, of functions and of blocks.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::bags::distinct;
use super::clusters::{Cluster, clusters};
use super::document::Document;
use super::embedded::Embedded;
use super::family::Family;
use super::fragment::Fragment;
use super::rearrangement::is_rearranged;
use super::repeats::{occurrences, repeats};
use super::selection::Draft;
use super::{Evidence, Options, Type, alignment, neighbours};

/// A block's ends are chosen to fit, so it must be this much more alike than a function.
const BLOCK_MARGIN: f32 = 0.08;

pub fn functions<'a>(
    documents: &'a [Arc<Document>],
    embedded: Option<&Embedded>,
    options: &Options,
) -> Vec<Draft<'a>> {
    let (threshold, least_tokens) = (options.threshold.0, options.least_tokens());
    // The shorter of two copies may be under the minimum.
    let least = least_tokens as f32 * threshold / (2.0 - threshold);
    let functions = Fragment::functions(documents).filter(|one| one.whole.size as f32 >= least);
    let families = Family::all_of(functions.collect());
    let mut pairs = match wants_near_misses(options) {
        true => proposals(&families, embedded, threshold),
        false => Vec::new(),
    };
    let is_long = |family: usize| families[family].first().whole.size >= least_tokens;
    pairs.retain(|&(one, other)| is_long(one) || is_long(other));
    drafts(&families, &clusters(&families, &pairs, threshold), options)
}

pub fn blocks<'a>(documents: &'a [Arc<Document>], options: &Options) -> Vec<Draft<'a>> {
    let least_tokens = options.least_tokens();
    let threshold = (options.threshold.0 + BLOCK_MARGIN).min(options.threshold.0.midpoint(1.0));
    let mut runs = repeats(documents, |hashes| hashes.shape, least_tokens);
    // A list of like statements has the shape of every other such list.
    runs.retain(|run| options.boilerplate || run.variety() >= least_tokens);
    runs.extend(repeats(documents, |hashes| hashes.spelling, least_tokens));
    let aligned = match wants_near_misses(options) {
        true => alignment::pairs(documents, least_tokens),
        false => Vec::new(),
    };
    runs.extend(occurrences(documents, aligned.iter().flatten().collect()));
    let families = Family::all_of(runs);
    let pairs = numbered(&aligned, &families);
    drafts(&families, &clusters(&families, &pairs, threshold), options)
}

fn proposals(
    families: &[Family],
    embedded: Option<&Embedded>,
    threshold: f32,
) -> Vec<(usize, usize)> {
    let pairs = neighbours::pairs(families, threshold);
    match embedded {
        Some(embedded) => distinct(pairs.into_iter().chain(embedded.pairs(families, threshold))),
        None => pairs,
    }
}

fn wants_near_misses(options: &Options) -> bool {
    options.wants(Type::Edited) || options.wants(Type::Rewritten)
}

/// The pairs of different families that these fragments are in.
fn numbered(pairs: &[[Fragment; 2]], families: &[Family]) -> Vec<(usize, usize)> {
    let shapes = families.iter().map(|one| one.first().shape());
    let numbers: FxHashMap<_, usize> = shapes.zip(0..).collect();
    let pairs = pairs
        .iter()
        .map(|pair| pair.each_ref().map(|one| numbers[&one.shape()]));
    let pairs = pairs.filter(|[one, other]| one != other);
    distinct(pairs.map(|[one, other]| (one.min(other), one.max(other))))
}

/// Those of the wanted types. One may lie within another.
fn drafts<'a>(families: &[Family<'a>], clusters: &[Cluster], options: &Options) -> Vec<Draft<'a>> {
    let mut drafts = Vec::new();
    for family in families.iter().filter(|family| family.members.len() > 1) {
        let mut members = family.members.clone();
        members.sort_by_key(|one| one.whole.hashes.spelling);
        let exact = members.chunk_by(|one, next| one.whole.hashes == next.whole.hashes);
        drafts.extend(
            exact
                .filter(|part| part.len() < members.len())
                .filter_map(|part| draft(part.to_vec(), 1.0)),
        );
        drafts.extend(draft(members, 1.0));
    }
    for cluster in clusters {
        let members = cluster
            .families
            .iter()
            .flat_map(|&family| families[family].members.clone());
        drafts.extend(draft(members.collect(), cluster.similarity));
    }
    let is_long = |one: &Fragment| one.whole.size >= options.least_tokens();
    drafts.retain(|draft| options.wants(draft.kind) && draft.members.iter().any(is_long));
    drafts
}

fn draft(members: Vec<Fragment>, similarity: f32) -> Option<Draft> {
    let members = Fragment::apart(members);
    let (first, others) = members
        .split_first()
        .filter(|(_, others)| !others.is_empty())?;
    let has_its_shape = |other: &Fragment| other.shape() == first.shape();
    let (kind, evidence) = if others
        .iter()
        .all(|other| other.whole.hashes == first.whole.hashes)
    {
        (Type::Exact, Evidence::Tokens(1.0))
    } else if others.iter().all(has_its_shape) {
        (Type::Renamed, Evidence::Tokens(1.0))
    } else if others
        .iter()
        .all(|other| has_its_shape(other) || is_rearranged(first, other))
    {
        (Type::Rewritten, Evidence::Tree)
    } else {
        (Type::Edited, Evidence::Tokens(similarity))
    };
    Some(Draft {
        kind,
        evidence,
        members,
    })
}
