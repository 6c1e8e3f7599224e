//! Renames the variables of a function, and the function itself.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Change, Random, Specimen};
use crate::languages::grafting::Splice;
use crate::languages::tree::Class;

const STEMS: &str = "a b k n p q t w acc amount bound cell chunk current cursor entry extra found \
                     given held item limit mark origin other part piece probe rest slot source \
                     state subject target temp total unit wanted";

/// Each of some names becomes another, wherever it stands.
pub fn rename_systematically(specimen: &Specimen, random: &mut Random) -> Option<Change> {
    let mut names = variables(specimen);
    let own = specimen.function().name.as_str();
    if specimen.rules().may_rename(specimen) && !names.contains(&own) {
        names.push(own);
    }
    let (mut fresh, mut change) = (fresh_names(specimen, random), Change::new());
    for name in some_of(names, random)? {
        let new = fresh.next()?;
        change
            .extend(mentions(specimen, name).map(|token| Splice::new(specimen.bytes(token), &new)));
    }
    Some(change)
}

/// The mentions of each of some variables go different ways: to new names, or to other variables.
pub fn rename_arbitrarily(specimen: &Specimen, random: &mut Random) -> Option<Change> {
    let mut names = variables(specimen);
    names.retain(|name| mentions(specimen, name).count() > 1);
    let (mut fresh, mut change) = (fresh_names(specimen, random), Change::new());
    for name in some_of(names, random)? {
        let new = [fresh.next()?, fresh.next()?];
        let mut tokens = Vec::from_iter(mentions(specimen, name));
        tokens.shuffle(random);
        for (turn, token) in tokens.into_iter().enumerate() {
            let mut choices = vec![name, &new[0], &new[1]];
            if !is_declared_at(specimen, token) {
                choices.extend(
                    specimen
                        .variables_at(token)
                        .choose(random)
                        .map(|one| &*one.name),
                );
            }
            // The first two differ, so that the renaming is never systematic.
            let chosen = new
                .get(turn)
                .map_or(*choices.choose(random)?, String::as_str);
            change.push(Splice::new(specimen.bytes(token), chosen));
        }
    }
    Some(change)
}

fn is_declared_at(specimen: &Specimen, token: usize) -> bool {
    let source = &specimen.source;
    (specimen.nodes()).any(|node| source.binds(node) && source.tokens(node).start == token)
}

fn variables(specimen: &Specimen) -> Vec<&str> {
    let mut names = Vec::from_iter(specimen.source.variables.iter().map(|one| &*one.name));
    names.sort_unstable();
    names.dedup();
    names
}

/// From one of them to all.
fn some_of<T>(mut all: Vec<T>, random: &mut Random) -> Option<Vec<T>> {
    all.first()?;
    all.shuffle(random);
    all.truncate(random.random_range(1..=all.len()));
    Some(all)
}

/// Members and the labels of arguments only look the same.
fn mentions(specimen: &Specimen, name: &str) -> impl Iterator<Item = usize> {
    let source = &specimen.source;
    let others = specimen.nodes().filter(|&node| {
        source.spelling(node) == name && (source.is_member(node) || source.is_keyword(node))
    });
    let others = Vec::from_iter(others.map(|node| source.tokens(node).start));
    specimen.tokens().filter(move |&token| {
        source.word(token) == name
            && specimen.class(token) == Class::Identifier
            && !others.contains(&token)
    })
}

fn fresh_names<'a>(
    specimen: &'a Specimen,
    random: &mut Random,
) -> impl Iterator<Item = String> + use<'a> {
    let mut stems = Vec::from_iter(STEMS.split_whitespace());
    stems.shuffle(random);
    let count = stems.len();
    let named = (stems.into_iter().cycle().enumerate()).map(move |(at, stem)| match at / count {
        0 => stem.to_owned(),
        round => format!("{stem}{round}"),
    });
    named.filter(|name| !specimen.mentions(specimen.tokens(), name))
}
