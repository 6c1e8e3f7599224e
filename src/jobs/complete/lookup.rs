//! Recognises a donor that only looks up the tests' answers, and computes nothing.

use std::collections::BTreeSet;
use std::path::Path;

use super::plan::{Gift, Plan};
use super::stub::Stub;
use crate::jobs::patching::literals_of;
use crate::jobs::search::Found;
use crate::languages::Language;
use crate::languages::grafting::{Outline, Source};
use crate::languages::tree::Class;
use crate::value::{Example, Expected, Value};

/// A table with more entries than the tests ask for is knowledge, and no copy of their answers.
const MOST_SPARE_LITERALS: usize = 2;

/// Whether a value that was made up for a match is what the examples want.
pub fn spells_the_output(found: &Found) -> bool {
    let fit = &found.fit;
    let invented = fit.invented.iter().map(|pair| &pair.1);
    let mut made_up = invented.chain(fit.edits.iter().map(|edit| &edit.to));
    let is_output = |value: &Value, one: &Example| matches!(&one.output, Expected::Value(output) if output == value);
    made_up.any(|value| fit.satisfied.iter().all(|one| is_output(value, one)))
}

/// Whether a function that has inputs pays no heed to any.
pub fn is_constant(gift: &Gift, stub: &Stub, host: &Outline) -> bool {
    let has_inputs = gift
        .arguments
        .iter()
        .any(|one| matches!(one, Source::Parameter(_) | Source::Field(_)));
    has_inputs
        && !stub.examples.is_empty()
        && !host[stub.function].parameters.is_empty()
        && gift.outline.ignores_parameters(gift.function)
}

/// Whether what a plan adds has the input and the output of every example, and little else.
pub fn is_table(
    language: &dyn Language,
    path: &Path,
    host: &Outline,
    stub: &Stub,
    plan: &Plan,
) -> bool {
    let others = plan
        .0
        .keys()
        .filter(|&&one| one != stub.function && Some(one) != stub.constructor);
    let alone = others.fold(plan.clone(), |rest, &other| rest.without(other));
    let Some(text) = alone.text(host).filter(|_| !stub.examples.is_empty()) else {
        return false;
    };
    let before = literals(language, path, host.text());
    let mut added = literals(language, path, &text);
    added.retain(|literal| !before.contains(literal));
    let is_written = |value: &Value| {
        atoms(value)
            .iter()
            .all(|atom| added.contains(atom) || before.contains(atom))
    };
    let is_listed = |example: &&Example| {
        let is_key = |input: &Value| !atoms(input).is_empty() && is_written(input);
        example.inputs.iter().any(is_key) && output(example).is_none_or(is_written)
    };
    let mut tested = BTreeSet::new();
    for example in &stub.examples {
        tested.extend(example.inputs.iter().chain(output(example)).flat_map(atoms));
    }
    let listed = stub.examples.iter().filter(is_listed).count();
    let telling = added
        .intersection(&tested)
        .filter(|atom| !matches!(atom.as_str(), "0" | "1" | "2"));
    // The last answer needs no key, since it can be what is left.
    listed >= 2.max(stub.examples.len() - 1)
        && telling.count() >= listed
        && added.difference(&tested).count() <= MOST_SPARE_LITERALS
}

fn output(example: &Example) -> Option<&Value> {
    match &example.output {
        Expected::Value(value) => Some(value),
        Expected::Throws { .. } => None,
    }
}

/// The numbers and the texts in a value, as [`literals`] spells them.
fn atoms(value: &Value) -> Vec<String> {
    literals_of(value, false)
}

/// The numbers and the texts in some source, without their quotes.
fn literals(language: &dyn Language, path: &Path, text: &str) -> BTreeSet<String> {
    let tree = language.tree(path, text).unwrap_or_default();
    let written = tree
        .tokens
        .iter()
        .filter(|token| token.class == Class::Literal);
    let bare = |written: &str| match written.starts_with(|first: char| first.is_ascii_digit()) {
        true => Some(written.trim_end_matches(['L', 'l']).to_owned()),
        false => Some(
            written
                .strip_prefix(['"', '\''])?
                .strip_suffix(['"', '\''])?
                .to_owned(),
        ),
    };
    written.filter_map(|token| bare(tree.text(token))).collect()
}
