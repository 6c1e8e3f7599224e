//! Why a result is there and how far to trust it, in sentences.

use anstyle::Style;

use crate::cli::output::{GOOD, WARNING};
use crate::jobs::search::{Found, Mention, Unchecked, Verification};
use crate::matching::{Class, Evidence};

type Sentence = (Style, String);

const PLAIN: Style = Style::new();

pub fn plain(found: &Found) -> String {
    let sentences = sentences(found).map(|(_, text)| text);
    sentences.collect::<Vec<_>>().join(" ")
}

pub fn styled(found: &Found) -> String {
    let sentences = sentences(found).map(|(style, text)| format!("{style}{text}{style:#}"));
    sentences.collect::<Vec<_>>().join(" ")
}

pub fn unchecked(one: &Unchecked) -> String {
    let mentions = mentions(&one.relevance.words).unwrap_or_default();
    format!("{mentions} It is unchecked, because of {}.", one.reason)
}

fn sentences(found: &Found) -> impl Iterator<Item = Sentence> {
    let style = if found.fit.is_exact() { GOOD } else { WARNING };
    let covers_all = found.fit.class == Class::Full && found.fit.matched > 1;
    let notes = [
        covers_all.then(|| "They take every path through it.".to_owned()),
        mentions(&found.mentions),
        evidence(found),
    ];
    let notes = notes.into_iter().flatten().map(|text| (PLAIN, text));
    let doubts = doubts(found).map(|text| (WARNING, text));
    std::iter::once((style, fit(found)))
        .chain(notes)
        .chain(doubts)
}

/// For example, `Fits both examples with separator = "@".`
fn fit(found: &Found) -> String {
    let fit = &found.fit;
    let subject = match (found.recipe.steps.len(), fit.pick) {
        (1, None) => "Fits".to_owned(),
        (1, Some(pick)) => format!("Taking {pick} fits"),
        (calls, _) => format!("A chain of {calls} calls that fits"),
    };
    let examples = match (fit.matched, fit.missed) {
        (1, 0) => "the example".to_owned(),
        (2, 0) => "both examples".to_owned(),
        (all, 0) => format!("all {all} examples"),
        (some, others) => format!("{some} of {} examples", some + others),
    };
    let invented = fit
        .invented
        .iter()
        .map(|(name, value)| format!("{name} = {}", found.written(name, value)));
    let how = match invented.collect::<Vec<_>>().join(", ") {
        none if none.is_empty() && fit.is_exact() && subject == "Fits" => {
            " with nothing invented".to_owned()
        }
        none if none.is_empty() => none,
        some => format!(" with {some}"),
    };
    let close = if fit.close > 0 {
        ", but only to the digits typed"
    } else {
        ""
    };
    format!("{subject} {examples}{how}{close}.")
}

fn mentions(words: &[(String, Mention)]) -> Option<String> {
    let places = [
        (Mention::Name, "its name"),
        (Mention::Summary, "its summary"),
        (Mention::Source, "its comments or code"),
    ];
    let clauses = places.into_iter().filter_map(|(mention, place)| {
        let there = words.iter().filter(|(_, at)| *at == mention);
        let there: Vec<_> = there.map(|(word, _)| format!("\"{word}\"")).collect();
        (!there.is_empty()).then(|| format!("{} in {place}", there.join(", ")))
    });
    let clauses: Vec<_> = clauses.collect();
    (!clauses.is_empty()).then(|| format!("Has {}.", clauses.join(" and ")))
}

fn evidence(found: &Found) -> Option<String> {
    let is_verified = found.verification == Some(Verification::Confirmed);
    let text = match (found.fit.evidence, is_verified) {
        (Evidence::Solved, true) => {
            "The values were solved by z3, and verified in the real runtime."
        }
        (Evidence::Solved, false) => "The values were solved by z3.",
        (_, true) => "It was verified in the real runtime.",
        (Evidence::Executed, false) => "It was executed in the real runtime.",
        (Evidence::Evaluated, false) => return None,
    };
    Some(text.to_owned())
}

fn doubts(found: &Found) -> impl Iterator<Item = String> {
    let unverified = match &found.verification {
        Some(Verification::Impossible(reason)) => Some(format!("It was not verified: {reason}.")),
        _ => None,
    };
    let findings = &found.findings;
    let unused = Vec::from_iter(found.unused_inputs().iter().map(|at| (at + 1).to_string()));
    let ignored = findings.ignored.filter(|_| unused.is_empty());
    let ignored = ignored.map(|input| input + 1);
    let doubts = [
        unverified,
        (!unused.is_empty()).then(|| {
            let inputs = unused.join(" or ");
            format!("It does not use input {inputs}, as no chain was found that uses all.")
        }),
        ignored.map(|input| format!("Changing input {input} made no difference.")),
        (findings.is_indifferent).then(|| "It gave the same for every similar input.".to_owned()),
        (found.is_far_fetched())
            .then(|| "So much was made up that it may be an accident.".to_owned()),
        (found.entry.snippet.deprecated).then(|| "It is deprecated.".to_owned()),
        (!found.entry.snippet.public).then(|| "It is not public.".to_owned()),
    ];
    doubts.into_iter().flatten()
}
