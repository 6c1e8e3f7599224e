//! Statements and expressions of similar code, set in the places where they might belong.
//!
//! The code that lends them need not pass the tests, nor even have the same purpose.

use std::collections::BTreeSet;
use std::slice::from_ref;

use rustc_hash::FxHashMap;

use super::super::reduction::{Code, Part, Patch, Transfer, by_line, distance, paired, size};
use crate::jobs::patching::Origin;
use crate::languages::tree::Kind;

/// A longer statement is only taken in pieces.
const MOST_LINES: usize = 4;
/// Only so many statements of either function are compared.
const MOST_STATEMENTS: usize = 80;

// How strongly a lender suggests a patch, by how the place for it was found.
const IN_PLACE: f32 = 1.0;
const FROM_ELSEWHERE: f32 = 0.6;
const AT_AN_END: f32 = 0.5;
const IN_THE_SAME_ROLE: f32 = 0.2;

/// A patch, with the function that it comes from.
pub struct Loan<'c> {
    pub patch: Patch,
    /// The first that suggested it.
    pub origin: &'c Origin,
    support: f32,
}

/// What all lenders suggest for one function.
pub struct Loans<'c> {
    own: &'c Code,
    function: &'c Part,
    all: Vec<Loan<'c>>,
    positions: FxHashMap<Patch, usize>,
}

impl<'c> Loans<'c> {
    pub fn new(own: &'c Code, function: &'c Part) -> Self {
        Self {
            own,
            function,
            all: Vec::new(),
            positions: FxHashMap::default(),
        }
    }

    /// The lender's variables have been renamed. `foreign` are those that the user's function lacks.
    pub fn add(
        &mut self,
        origin: &'c Origin,
        code: &Code,
        function: &Part,
        foreign: &BTreeSet<String>,
    ) {
        let transfer = Transfer {
            own: self.own,
            donor: code,
        };
        let weight = likeness(self.function, function);
        let mut seen = BTreeSet::new();
        for (patch, strength) in suggestions(transfer, self.function, function) {
            let mut words = patch
                .iter()
                .flat_map(|one| one.text.split(is_between_words));
            if words.any(|word| foreign.contains(word)) || size(self.own, &patch).0 > 2 * MOST_LINES
            {
                continue;
            }
            let position = self.position(patch, origin);
            if seen.insert(position) {
                self.all[position].support += weight * strength;
            }
        }
    }

    /// The best supported first.
    pub fn ranked(mut self) -> Vec<Loan<'c>> {
        let own = self.own;
        let promise = |loan: &Loan| loan.support / (2 + size(own, &loan.patch).0) as f32;
        (self.all).sort_by(|one, other| promise(other).total_cmp(&promise(one)));
        self.all
    }

    fn position(&mut self, patch: Patch, origin: &'c Origin) -> usize {
        *self.positions.entry(patch).or_insert_with_key(|patch| {
            self.all.push(Loan {
                patch: patch.clone(),
                origin,
                support: 0.0,
            });
            self.all.len() - 1
        })
    }
}

fn is_between_words(letter: char) -> bool {
    !letter.is_alphanumeric() && letter != '_'
}

/// From 0 to 1.
fn likeness(own: &Part, other: &Part) -> f32 {
    1.0 - distance(own, other) as f32 / (own.size() + other.size()).max(1) as f32
}

/// The strongest first.
fn suggestions(transfer: Transfer, own: &Part, other: &Part) -> Vec<(Patch, f32)> {
    let with = |strength: f32| move |patch: Patch| (patch, strength);
    let bodies = own
        .parts
        .last()
        .zip(other.parts.last())
        .filter(|pair| pair.0.is_list());
    let (inner, others) = bodies.unwrap_or((own, other));
    let mut all = Vec::from_iter(pieces(transfer, inner, others).map(with(IN_PLACE)));
    let (ours, theirs) = (statements(own), statements(other));
    let pairs = || {
        ours.iter()
            .flat_map(|&one| theirs.iter().map(move |&two| (one, two)))
    };
    for (one, two) in pairs().filter(|(one, two)| paired(one, two).is_some()) {
        let strength = FROM_ELSEWHERE * likeness(one, two);
        all.extend(pieces(transfer, one, two).map(with(strength)));
    }
    all.extend(
        at_ends(transfer, own, other)
            .into_iter()
            .map(with(AT_AN_END)),
    );
    for (one, two) in pairs().filter(|(one, two)| one.sort == two.sort) {
        let both = operand(one).zip(operand(two));
        let differing = both.filter(|(one, two)| one.hash != two.hash);
        let whole = differing.map(|(one, two)| transfer.replacement(from_ref(one), from_ref(two)));
        all.extend(whole.map(|one| (vec![one], IN_THE_SAME_ROLE)));
    }
    all
}

/// The differences of each line together, and then each alone.
fn pieces(transfer: Transfer, own: &Part, other: &Part) -> impl Iterator<Item = Patch> {
    let differences = transfer.differences(own, other);
    let lines = by_line(transfer.own, &differences).into_iter();
    lines.chain(differences.into_iter().map(|one| vec![one]))
}

/// Guards come first and defaults last, whatever stands between them.
fn at_ends(transfer: Transfer, own: &Part, other: &Part) -> Vec<Patch> {
    let (ours, theirs) = (body(transfer.own, own), body(transfer.donor, other));
    let (Some(first), Some(last)) = (ours.first(), ours.last()) else {
        return Vec::new();
    };
    let margin = transfer.own.margin(first.outer.start);
    let start = transfer.own.line_start(first.outer.start);
    let end = transfer.own.next_line_start(last.outer.end);
    let guards = theirs
        .iter()
        .take(2)
        .filter(|one| one.kind() == Some(Kind::If));
    let guards = guards.map(|guard| (start, first_branch(guard)));
    let default = theirs.last().map(|last| (end, from_ref(*last)));
    let inserted = |(at, run)| vec![transfer.insertion(at, &margin, run)];
    guards.chain(default).map(inserted).collect()
}

fn first_branch(choice: &Part) -> &[Part] {
    let block = choice.parts.iter().position(Part::is_list);
    block.map_or(from_ref(choice), |block| &choice.parts[..=block])
}

/// The function's own statements that have their lines to themselves.
fn body<'p>(code: &Code, function: &'p Part) -> Vec<&'p Part> {
    let block = function.parts.last().filter(|last| last.is_list());
    let all = block.into_iter().flat_map(|block| &block.parts);
    all.filter(|one| one.kind().is_some() && code.fills_lines(&one.tokens))
        .collect()
}

fn statements(function: &Part) -> Vec<&Part> {
    use Kind::{Assignment, Case, If, Loop, Return, Statement, Update};
    let is_statement = |part: &&Part| {
        matches!(
            part.kind(),
            Some(Assignment | Case | If | Loop | Return | Statement | Update)
        )
    };
    function
        .all()
        .filter(is_statement)
        .take(MOST_STATEMENTS)
        .collect()
}

/// The condition of a choice, and the value that is given or assigned.
fn operand(statement: &Part) -> Option<&Part> {
    let mut nodes = statement.parts.iter().filter(|one| one.kind().is_some());
    match statement.kind()? {
        Kind::If => nodes.next(),
        Kind::Return | Kind::Assignment | Kind::Update => nodes.next_back(),
        _ => None,
    }
}
