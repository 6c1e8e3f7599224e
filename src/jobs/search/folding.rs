//! Makes one result of a function, its copies and its aliases.

use std::collections::hash_map::Entry;
use std::path::Path;
use std::ptr;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Found;
use crate::index::{self, Origin, Root};
use crate::languages::FileId;
use crate::languages::tree::{Class, Kind, Tree};
use crate::matching::Response;

/// Shorter functions are the same by coincidence, so they are copies only under the same name.
const SHORTEST_RENAMED_COPY: usize = 24;

/// What the source of a result says of its likeness to others.
#[derive(Default)]
struct Outline {
    /// Without its own name.
    tokens: Vec<String>,
    /// The names in a body that does nothing but pass its parameters on.
    forwards_to: Vec<String>,
}

/// Keeps the first of each family, or the original if its alias has no better claim.
pub fn folded(sorted: Vec<Found>) -> index::Result<Vec<Found>> {
    let outlines = outlines(&sorted)?;
    let mut kept: Vec<(Found, Option<Outline>)> = Vec::new();
    let mut outlined = Vec::new();
    for (mut found, mut outline) in sorted.into_iter().zip(outlines) {
        let is_kin = |&position: &usize| are_kin(&kept[position], (&found, &outline));
        let Some(position) = outlined.iter().copied().find(is_kin) else {
            outlined.extend(outline.as_ref().map(|_| kept.len()));
            kept.push((found, outline));
            continue;
        };
        let (head, head_outline) = &mut kept[position];
        if is_alias((head, head_outline), &found) && !has_better_claim(head, &found) {
            std::mem::swap(head, &mut found);
            std::mem::swap(head_outline, &mut outline);
        }
        head.also.push((found.root, found.entry));
        head.also.append(&mut found.also);
    }
    Ok(kept.into_iter().map(|(found, _)| found).collect())
}

fn has_better_claim(alias: &Found, original: &Found) -> bool {
    alias.relevance > original.relevance
        || alias.obscurity() < original.obscurity()
        || alias.fit.cost < original.fit.cost
}

fn are_kin(
    (one, own): &(Found, Option<Outline>),
    (other, others): (&Found, &Option<Outline>),
) -> bool {
    let is_copy = match (own, others) {
        _ if stands_for(one, other) || stands_for(other, one) => return true,
        (Some(own), Some(others)) => {
            let is_long = own.tokens.len() >= SHORTEST_RENAMED_COPY;
            let is_namesake = one.entry.snippet.name == other.entry.snippet.name;
            !own.tokens.is_empty() && own.tokens == others.tokens && (is_long || is_namesake)
        }
        _ => false,
    };
    (is_copy || is_alias((one, own), other) || is_alias((other, others), one))
        && behave_alike(one, other)
}

/// A model is a copy of the real function, as is a library's description of it.
fn stands_for(model: &Found, other: &Found) -> bool {
    lacks_source(model)
        && model.recipe.steps.len() + other.recipe.steps.len() == 2
        && model.language() == other.language()
        && model.entry.snippet.qualified_name == other.entry.snippet.qualified_name
}

fn lacks_source(found: &Found) -> bool {
    found.root.is_described() || found.root.origin == Origin::Library
}

fn is_alias((alias, outline): (&Found, &Option<Outline>), original: &Found) -> bool {
    let names = outline.as_ref().map_or(&[][..], |one| &one.forwards_to);
    let original_name = &original.entry.snippet;
    let is_part = |name: &String| {
        original_name
            .qualified_name
            .split('.')
            .any(|part| part == name)
    };
    ptr::eq(alias.root, original.root)
        && names.contains(&original_name.name)
        && names.iter().all(is_part)
}

/// As far as is known: one that was not tried on other inputs has only its source to go by.
fn behave_alike(one: &Found, other: &Found) -> bool {
    let mut responses = one.findings.responses.iter().zip(&other.findings.responses);
    let is_unknown = |response| response == &Response::Unknown;
    (one.fit.shortfall(), one.fit.pick) == (other.fit.shortfall(), other.fit.pick)
        && responses.all(|(one, other)| one == other || is_unknown(one) || is_unknown(other))
}

/// Only for the single calls that have a namesake or a twin, as parsing takes time.
fn outlines(results: &[Found]) -> index::Result<Vec<Option<Outline>>> {
    let mut namesakes = FxHashMap::<_, usize>::default();
    for found in results {
        *namesakes.entry(&found.entry.snippet.name).or_default() += 1;
    }
    let examined = results
        .iter()
        .filter(|one| !one.findings.responses.is_empty());
    let examined: Vec<_> = examined.collect();
    let has_twin = |found: &Found| {
        let mut others = examined.iter().filter(|other| !ptr::eq(**other, found));
        !found.findings.responses.is_empty() && others.any(|other| behave_alike(found, other))
    };
    let mut texts = Texts::default();
    let outline = |found: &Found| {
        let may_have_kin = namesakes[&found.entry.snippet.name] > 1 || has_twin(found);
        let is_wanted = may_have_kin && found.recipe.steps.len() == 1;
        is_wanted.then(|| texts.outline(found)).transpose()
    };
    results.iter().map(outline).collect()
}

/// The files that have been read.
#[derive(Default)]
struct Texts(FxHashMap<(*const Root, FileId), String>);

impl Texts {
    fn outline(&mut self, found: &Found) -> index::Result<Outline> {
        if lacks_source(found) {
            return Ok(Outline::default());
        }
        let key = (ptr::from_ref(found.root), found.entry.file);
        let text = match self.0.entry(key) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(found.root.text(found.entry.file)?),
        };
        let source = unindented(&found.lines_in(text));
        let tree = found.root.language.tree(Path::new(found.path()), &source);
        Ok(tree.map_or_else(
            |_| Outline::default(),
            |tree| Outline::of(&tree, &found.entry.snippet.name),
        ))
    }
}

fn unindented(lines: &[&str]) -> String {
    let first = lines.first().copied().unwrap_or_default();
    let indent = &first[..first.len() - first.trim_start().len()];
    let lines = lines
        .iter()
        .map(|line| line.strip_prefix(indent).unwrap_or(line));
    lines.flat_map(|line| [line, "\n"]).collect()
}

impl Outline {
    fn of(tree: &Tree, name: &str) -> Self {
        let tokens = tree.tokens.iter().map(|token| tree.text(token));
        Self {
            tokens: tokens
                .filter(|one| *one != name)
                .map(str::to_owned)
                .collect(),
            forwards_to: forwarded_to(tree, name).unwrap_or_default(),
        }
    }
}

fn forwarded_to(tree: &Tree, name: &str) -> Option<Vec<String>> {
    let identifiers = |node: usize| {
        let tokens = tree.tokens[tree.nodes[node].tokens()].iter();
        let identifiers = tokens.filter(|token| token.class == Class::Identifier);
        identifiers.map(|token| tree.text(token))
    };
    let mut own: FxHashSet<_> = [name].into_iter().collect();
    let mut others = Vec::new();
    let mut nodes = tree.subtree(tree.functions.first()?.node).skip(1);
    while let Some(node) = nodes.next() {
        match tree.nodes[node].kind {
            Kind::Parameters => {
                own.extend(identifiers(node));
                nodes
                    .by_ref()
                    .take(tree.subtree(node).len() - 1)
                    .for_each(drop);
            }
            Kind::Name => others.extend(identifiers(node).filter(|one| !own.contains(one))),
            Kind::Type | Kind::Annotation | Kind::Block | Kind::Statement => {}
            Kind::Return | Kind::Call | Kind::Member => {}
            _ => return None,
        }
    }
    Some(others.into_iter().map(str::to_owned).collect())
}
