//! Edits that leave the tokens as they are: to white space, comments and line breaks.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Change, Random, Specimen, insertion};
use crate::languages::grafting::{Splice, line_start};
use crate::languages::tree::{Class, Token};

const REMARKS: [&str; 6] = [
    "checked",
    "the usual case",
    "keep this in step with the caller",
    "TODO: simplify",
    "see the notes for version 2",
    "this was x = f(y); before",
];

pub fn change_whitespace(specimen: &Specimen, random: &mut Random) -> Option<Change> {
    let all = gaps(specimen).filter_map(|token| respace(specimen, token, random));
    some_of(all.collect(), specimen, random)
}

pub fn change_comments(specimen: &Specimen, random: &mut Random) -> Option<Change> {
    let breaks = gaps(specimen).filter(|&token| blanks(specimen, token).contains('\n'));
    let mut all = Vec::from_iter(breaks.map(|token| remark(specimen, token, random)));
    let comments = specimen.source.tree.comments.iter();
    all.extend(comments.filter_map(|comment| reword(specimen, comment, random)));
    some_of(all, specimen, random)
}

pub fn change_formatting(specimen: &Specimen, random: &mut Random) -> Option<Change> {
    let all = gaps(specimen).filter_map(|token| reflow(specimen, token));
    some_of(all.collect(), specimen, random)
}

/// From one of them to one for each line.
fn some_of(mut all: Change, specimen: &Specimen, random: &mut Random) -> Option<Change> {
    all.shuffle(random);
    all.truncate(random.random_range(1..=specimen.lines_of_code()));
    (!all.is_empty()).then_some(all)
}

/// The tokens that have nothing but white space before them.
fn gaps(specimen: &Specimen) -> impl Iterator<Item = usize> {
    (specimen.tokens().skip(1)).filter(|&token| blanks(specimen, token).trim().is_empty())
}

fn blanks(specimen: &Specimen, token: usize) -> &str {
    &specimen.source.text[specimen.gap(token)]
}

/// Whether two tokens mean the same with or without a blank between them.
fn may_touch(specimen: &Specimen, token: usize) -> bool {
    let pair = [token - 1, token];
    let is_operator = |one: &&usize| specimen.class(**one) == Class::Operator;
    let is_bracket = |&one: &usize| matches!(specimen.source.word(one), "(" | ")" | ",");
    match pair.iter().filter(is_operator).count() {
        0 => pair.iter().any(is_bracket),
        1 => !specimen.source.idiom.juxtaposes,
        _ => false,
    }
}

fn respace(specimen: &Specimen, token: usize, random: &mut Random) -> Option<Splice> {
    let (gap, blanks) = (specimen.gap(token), blanks(specimen, token));
    let more = insertion(gap.start, " ".repeat(random.random_range(1..=3)));
    match blanks {
        "" => may_touch(specimen, token).then_some(more),
        _ if blanks.contains('\n') && random.random() => Some(insertion(gap.start, "\n")),
        _ if blanks.contains('\n') || !may_touch(specimen, token) || random.random() => Some(more),
        _ => Some(Splice::new(gap, "")),
    }
}

/// At the end of the line before a token, or on a line of its own.
fn remark(specimen: &Specimen, token: usize, random: &mut Random) -> Splice {
    let (gap, comment) = (specimen.gap(token), comment(specimen, random));
    match random.random() {
        true => insertion(gap.start, format!("  {comment}")),
        false => insertion(gap.start, format!("\n{}{comment}", specimen.margin(token))),
    }
}

/// Docstrings and pragmas are left alone, since a program can tell that they changed.
fn reword(specimen: &Specimen, old: &Token, random: &mut Random) -> Option<Splice> {
    let text = specimen.source.text.get(old.bytes())?;
    let new = match random.random() {
        true => comment(specimen, random),
        false => String::new(),
    };
    (text.starts_with(specimen.rules().habits().comment)).then(|| Splice::new(old.bytes(), new))
}

fn comment(specimen: &Specimen, random: &mut Random) -> String {
    let remark = REMARKS.choose(random).unwrap_or(&REMARKS[0]);
    format!("{} {remark}", specimen.rules().habits().comment)
}

/// Breaks a line, or joins two.
fn reflow(specimen: &Specimen, token: usize) -> Option<Splice> {
    let (rules, gap, blanks) = (
        specimen.rules(),
        specimen.gap(token),
        blanks(specimen, token),
    );
    if (blanks.is_empty() && !may_touch(specimen, token)) || !rules.may_break(specimen, token) {
        return None;
    }
    if blanks.contains('\n') {
        return rules.habits().joins.then(|| Splice::new(gap, " "));
    }
    let before = &specimen.source.text[line_start(&specimen.source.text, gap.end)..gap.end];
    let margin = before
        .chars()
        .map(|one| if one == '\t' { one } else { ' ' });
    let new = String::from_iter(std::iter::once('\n').chain(margin));
    Some(Splice::new(gap, new))
}
