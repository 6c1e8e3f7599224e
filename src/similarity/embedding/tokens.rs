//! The token encoder's features: the words of names, strings and comments, literals and operators.

use super::feature::{Family, Feature, Part, join};
use crate::similarity::tokens::{comments, telling};
use crate::similarity::words::{Sort, Word, Worded, split, stem};

pub fn features(file: &Worded, node: usize, part_of: impl Fn(usize) -> Part) -> Vec<Feature> {
    let (mut features, mut previous) = (Vec::new(), None);
    for token in telling(file, node) {
        let word = file.word(token);
        let pair = (previous.replace(word.hash)).map(|one| (Family::Pair, join(one, word.hash)));
        let feature = |(family, hash)| Feature::new(family, hash, part_of(token));
        features.extend(of_word(word).chain(pair).map(feature));
    }
    let remarks = comments(file, node).flat_map(|comment| file.comment(comment));
    features.extend(remarks.map(|&stem| Feature::new(Family::PartOfComment, stem, Part::Live)));
    for function in file.tree.functions_in(node) {
        let part = part_of(file.tree.nodes[function.node].tokens().start);
        let feature = |word| Feature::new(Family::PartOfFunctionName, stem(word), part);
        features.extend(split(&function.name).map(feature));
    }
    features
}

fn of_word(word: &Word) -> impl Iterator<Item = (Family, u64)> {
    let (whole, parts) = match word.sort {
        Sort::Name => (None, Family::PartOfName),
        Sort::Number => (Some(Family::Number), Family::PartOfText),
        Sort::Text => (Some(Family::Text), Family::PartOfText),
        _ => (Some(Family::Symbol), Family::PartOfName),
    };
    let whole = whole.map(|family| (family, word.hash));
    (word.parts.iter().map(move |&stem| (parts, stem))).chain(whole)
}
