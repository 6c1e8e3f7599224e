//! Tells which of a donor's types and constants the host has already, whatever their names.

use super::{Definition, Kind, Outline};

/// Pairs of a donor's definition and the host's.
pub type Pairs = Vec<(usize, usize)>;

/// `functions` pairs the donors with the functions that they fill.
pub fn counterparts(donor: &Outline, host: &Outline, functions: &Pairs) -> Pairs {
    let is_shared = |one: &Definition| matches!(one.kind, Kind::Type | Kind::Value);
    let mut pairs = Pairs::new();
    for &(theirs, ours) in functions {
        pairs.extend(donor[theirs].owner.zip(host[ours].owner));
    }
    let in_signatures = in_signatures(donor, host, functions);
    let tests: [&dyn Fn(usize, usize) -> bool; 5] = [
        &|theirs, ours| is_namesake(&donor[theirs], &host[ours]),
        &|theirs, ours| has_same_cases(&donor[theirs], &host[ours]),
        &|theirs, ours| in_signatures.contains(&(&donor[theirs].name, &host[ours].name)),
        &|theirs, ours| is_same_exception(&donor[theirs], &host[ours]),
        &|theirs, ours| has_same_attributes(donor, theirs, host, ours),
    ];
    for is_kin in tests {
        for theirs in (0..donor.definitions().len()).filter(|&one| is_shared(&donor[one])) {
            let fits = |&ours: &usize| {
                host[ours].kind == donor[theirs].kind
                    && !pairs.iter().any(|pair| pair.0 == theirs || pair.1 == ours)
                    && is_kin(theirs, ours)
            };
            let ours = (0..host.definitions().len()).find(fits);
            pairs.extend(ours.map(|ours| (theirs, ours)));
        }
    }
    pairs
}

fn is_namesake(theirs: &Definition, ours: &Definition) -> bool {
    theirs.name == ours.name && (ours.kind == Kind::Type || ours.is_stub)
}

fn has_same_cases(theirs: &Definition, ours: &Definition) -> bool {
    !ours.cases.is_empty() && ours.cases.iter().all(|case| theirs.cases.contains(case))
}

fn has_same_attributes(donor: &Outline, theirs: usize, host: &Outline, ours: usize) -> bool {
    let is_shared = |own: usize| {
        donor
            .members(Some(theirs))
            .any(|one| donor[one].name == host[own].name)
    };
    let attributes = Vec::from_iter(
        host.members(Some(ours))
            .filter(|&one| host[one].kind == Kind::Attribute),
    );
    !attributes.is_empty() && attributes.into_iter().all(is_shared)
}

fn is_same_exception(theirs: &Definition, ours: &Definition) -> bool {
    let is_exception = |one: &Definition| {
        one.kind == Kind::Type
            && ["Exception", "Error"]
                .iter()
                .any(|end| one.declared.contains(end))
    };
    is_exception(theirs) && is_exception(ours)
}

/// The names that stand at the same places in the signatures of a donor and its host.
fn in_signatures<'a>(
    donor: &'a Outline,
    host: &'a Outline,
    functions: &Pairs,
) -> Vec<(&'a str, &'a str)> {
    let types = |function: &'a Definition| {
        let parameters = function.parameters.iter().map(|one| &one.declared);
        std::iter::once(&function.declared).chain(parameters)
    };
    let names = |written: &'a String| {
        let parts = written.split(|next: char| !next.is_alphanumeric() && next != '_');
        parts.filter(|part| !part.is_empty())
    };
    let written = functions
        .iter()
        .flat_map(|&(theirs, ours)| types(&donor[theirs]).zip(types(&host[ours])));
    written
        .flat_map(|(theirs, ours)| names(theirs).zip(names(ours)))
        .collect()
}
