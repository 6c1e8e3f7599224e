//! Edits within a line: to its operands and its arguments.

use std::ops::Range;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Change, Random, Specimen, insertion};
use crate::languages::editing::{Source, fitted};
use crate::languages::grafting::{Splice, line_end, line_start};
use crate::languages::tree::Kind;

/// The most tokens that a small deletion takes, with the comma or the operator.
const SMALL: usize = 8;

/// An expression takes the place of a variable, at one of its reads or at all.
pub fn replace_by_expression(specimen: &Specimen, random: &mut Random) -> Option<Change> {
    let source = &specimen.source;
    let reads = Vec::from_iter(values(specimen).filter(|&node| source.variable(node).is_some()));
    let chosen = *reads.choose(random)?;
    let template = specimen.rules().habits().expressions.choose(random)?;
    let expression = filled(specimen, template, chosen, random);
    let is_systematic: bool = random.random();
    let replaced = reads.into_iter().filter(|&node| {
        node == chosen || is_systematic && source.spelling(node) == source.spelling(chosen)
    });
    Some(Vec::from_iter(
        replaced.map(|node| replacement(source, node, &expression)),
    ))
}

/// One more operand, or one more argument.
pub fn insert(specimen: &Specimen, random: &mut Random) -> Option<Change> {
    let source = &specimen.source;
    let operands = values(specimen).filter(|&node| is_last_operand(specimen, node));
    let calls = specimen.nodes().filter(|&node| takes_more(specimen, node));
    let sites = Vec::from_iter(
        operands
            .map(|node| (node, false))
            .chain(calls.map(|node| (node, true))),
    );
    let &(node, is_call) = sites.choose(random)?;
    if is_call {
        return Some(vec![argument(
            specimen,
            node,
            &filled(specimen, "{v}", node, random),
        )?]);
    }
    let template = specimen.rules().habits().operands.choose(random)?;
    let operand = filled(specimen, template, node, random);
    Some(vec![insertion(source.tree.bytes(node).end, operand)])
}

/// One operand with its operator, or one argument.
pub fn delete(specimen: &Specimen, random: &mut Random) -> Option<Change> {
    let is_small = |tokens: &Range<usize>| {
        tokens.len() <= SMALL
            && !specimen
                .spelling(tokens.start - 1..tokens.end)
                .contains('\n')
    };
    let parts = values(specimen).filter_map(|node| removable(&specimen.source, node));
    let tokens = Vec::from_iter(parts.filter(is_small))
        .choose(random)?
        .clone();
    let bytes = match specimen.source.word(tokens.start - 1) {
        "(" => specimen.bytes(tokens.start).start..specimen.bytes(tokens.end).start,
        _ => specimen.gap(tokens.start).start..specimen.bytes(tokens.end - 1).end,
    };
    Some(vec![Splice::new(bytes, "")])
}

/// A template with its gaps filled for this node.
pub fn filled(specimen: &Specimen, template: &str, node: usize, random: &mut Random) -> String {
    let variables = specimen.variables_at(specimen.source.tokens(node).start);
    let variable = variables.choose(random).map_or("limit", |one| &one.name);
    (template.replace("{v}", variable)).replace("{e}", specimen.source.spelling(node))
}

/// The expressions in whose place any other may stand.
fn values(specimen: &Specimen) -> impl Iterator<Item = usize> {
    (specimen.nodes()).filter(|&node| specimen.source.is_value(node) && is_free(specimen, node))
}

/// Whether it is no part of a pattern, of a target or of a function's head.
fn is_free(specimen: &Specimen, node: usize) -> bool {
    let (source, words) = (&specimen.source, specimen.rules().habits().binding_words);
    let is_fixed = |one: usize| match (source.kind(source.parent(one)), source.kind(one)) {
        (Kind::Function, kind) => {
            !matches!(kind, Kind::Block | Kind::Return | Kind::If | Kind::Function)
        }
        (Kind::Case, _) => is_in_pattern(source, one),
        (_, Kind::Statement) => words.contains(&source.first_word(one)),
        (_, kind) => {
            kind == Kind::Parameters
                || source.is_target(one)
                || source.word_after(one) == "<-"
                || matches!(source.word_before(one), "as" | "for" | "instanceof")
        }
    };
    !std::iter::once(node)
        .chain(source.ancestors(node))
        .any(is_fixed)
}

fn is_in_pattern(source: &Source, part: usize) -> bool {
    let mut before = source.tokens(source.parent(part)).start..=source.tokens(part).start;
    let has_body = source
        .tree
        .children(source.parent(part))
        .any(|one| source.kind(one) == Kind::Block);
    match has_body {
        true => source.kind(part) != Kind::Block,
        false => !before.any(|token| matches!(source.word(token), ":" | "->")),
    }
}

fn replacement(source: &Source, node: usize, expression: &str) -> Splice {
    let (text, bytes) = (&source.text, source.tree.bytes(node));
    let before = &text[line_start(text, bytes.start)..bytes.start];
    let after = &text[bytes.end..line_end(text, bytes.end)];
    let is_cut_off =
        before.trim().is_empty() || after.trim().is_empty() && source.word_after(node) == ".";
    let new = match is_cut_off || before.trim_end().ends_with(')') {
        true => fitted("!", expression, ".", source.idiom.juxtaposes),
        false => fitted(before, expression, after, source.idiom.juxtaposes),
    };
    Splice::new(bytes, new)
}

fn is_last_operand(specimen: &Specimen, node: usize) -> bool {
    use Kind::{Assignment, Call, Index, Return, Update};
    let source = &specimen.source;
    let parent = source.kind(source.parent(node));
    let is_last = matches!(source.word_after(node), ")" | "]" | "," | ";")
        || specimen.ends_line(source.tokens(node).end - 1) && source.word_after(node) != ".";
    let is_argument = parent == Call && !source.idiom.juxtaposes && source.word_after(node) != "(";
    is_last
        && (is_argument
            || parent.is_operation()
            || matches!(parent, Assignment | Index | Return | Update))
}

/// A comprehension must be the only argument of its call.
fn takes_more(specimen: &Specimen, node: usize) -> bool {
    let source = &specimen.source;
    source.kind(node) == Kind::Call
        && source
            .tree
            .children(node)
            .all(|one| source.kind(one) != Kind::Loop)
        && source.tree.children(node).any(|one| source.is_callee(one))
        && is_free(specimen, node)
}

/// It comes first, since the later ones may have labels.
fn argument(specimen: &Specimen, call: usize, variable: &str) -> Option<Splice> {
    let source = &specimen.source;
    let callee = source
        .tree
        .children(call)
        .find(|&one| source.is_callee(one))?;
    let next = source.tokens(callee).end;
    Some(match source.word(next + 1) {
        _ if source.idiom.juxtaposes => insertion(specimen.gap(next).start, format!(" {variable}")),
        ")" => insertion(specimen.bytes(next).end, variable),
        _ => insertion(specimen.bytes(next).end, format!("{variable}, ")),
    })
}

/// The tokens that go if this operand or argument does.
fn removable(source: &Source, node: usize) -> Option<Range<usize>> {
    let (parent, own) = (source.parent(node), source.tokens(node));
    let (whole, siblings) = (source.tokens(parent), source.children(parent));
    match source.kind(parent) {
        Kind::Call if source.idiom.juxtaposes => {
            let is_applied = source.is_callee(parent + 1) && own.len() == 1;
            (is_applied && source.word_before(node) != "(").then_some(own)
        }
        Kind::Call => match (source.word_before(node), source.word_after(node)) {
            (",", "," | ")") => Some(own.start - 1..own.end),
            ("(", ",") => Some(own.start..own.end + 1),
            ("(", ")") => (own.end + 1 == whole.end && source.is_callee(node - 1)).then_some(own),
            _ => None,
        },
        kind if kind.is_operation() && siblings.len() == 2 => {
            let is_plain = source.tokens(siblings[0]).end + 1 == source.tokens(siblings[1]).start;
            match node == siblings[0] {
                true => is_plain.then_some(own.start..own.end + 1),
                false => is_plain.then_some(own.start - 1..own.end),
            }
        }
        _ => None,
    }
}
