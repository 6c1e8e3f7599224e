//! Puts the matches in order, with the likeliest to be meant first.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Found, about, folding};
use crate::index::{self, Origin};
use crate::matching::{Caller, Cost, Scrutiny, is_staple};
use crate::rank;

// The objectives are in halves of a cost, so that weak signs only settle what is otherwise close.

/// For each better result in the same language.
const CROWDING: u32 = 6;
/// For each better result that did the same on every changed input.
const REPETITION: u32 = 3;
const WITHOUT_ALIAS: u32 = 1;
/// Enough to make up for the work that a function is charged when it has to be run.
const NOT_THE_USERS: u32 = 16;
/// For a function of a standard library that is not among its everyday ones.
const UNUSUAL: u32 = 3;
const UNDOCUMENTED: u32 = 7;
const IN_A_BACK_ROOM: u32 = 8;
const PRIVATE: u32 = 12;

/// Names of folders and files whose code is not meant to be called from elsewhere.
const BACK_ROOMS: &[&str] = &[
    "test",
    "tests",
    "testing",
    "spec",
    "internal",
    "impl",
    "examples",
    "demo",
    "vendor",
    "vendored",
    "_vendor",
    "third_party",
    "generated",
];

/// No more results than this are tried on other inputs, nor any that is further behind the first.
const MOST_EXAMINED: usize = 64;
const OUT_OF_CONTENTION: u64 = 48;

/// What is held against a result besides its cost.
#[derive(Clone, Copy, Default)]
pub struct Signs {
    /// Whether its name is that of another result with more words, as `absExact` is to `abs`.
    is_variant: bool,
    /// What it pays for the better results that are like it.
    crowding: u32,
}

pub fn ranked<'a>(
    mut results: Vec<Found<'a>>,
    scrutinies: &[Scrutiny],
    caller: &mut Caller,
) -> index::Result<Vec<Found<'a>>> {
    mark_variants(&mut results);
    sort(&mut results);
    examine(&mut results, scrutinies, caller);
    sort(&mut results);
    let mut results = folding::folded(results)?;
    sort(&mut results);
    mark_repetition(&mut results);
    sort(&mut results);
    mark_crowding(&mut results);
    sort(&mut results);
    let points: Vec<_> = results.iter().map(Found::objectives).collect();
    for (found, front) in results.iter_mut().zip(rank::fronts(&points)) {
        found.front = front;
    }
    Ok(results)
}

impl Found<'_> {
    /// The work done counts too: a function that does little besides is likelier to be meant.
    fn objectives(&self) -> [u32; 5] {
        let cost = self.fit.cost + self.findings.cost + Cost::from(self.signs.is_variant);
        let work = self.fit.steps.map_or(0, |steps| (steps + 1).ilog2());
        [
            self.fit.shortfall(),
            2 * cost + work + self.signs.crowding,
            self.fit.class as u32,
            self.obscurity() + self.intricacy(),
            u32::MAX - 2 * self.relevance,
        ]
    }

    /// That of the most obscure function that it calls. A standard library is documented, whether
    /// or not the index has the words.
    pub(super) fn obscurity(&self) -> u32 {
        let each = self.recipe.steps.iter().map(|step| {
            let snippet = &step.entry.snippet;
            let is_users = step.root.origin == Origin::User;
            let is_unusual =
                step.root.origin >= Origin::Library && !is_staple(step.root, step.entry);
            let path = step.root.path(step.entry.file);
            u32::from(!is_users) * NOT_THE_USERS
                + u32::from(is_unusual) * UNUSUAL
                + u32::from(is_users && snippet.summary.is_empty()) * UNDOCUMENTED
                + u32::from(is_users && is_in_back_room(path)) * IN_A_BACK_ROOM
                + u32::from(!snippet.public) * PRIVATE
        });
        each.max().unwrap_or(0)
    }

    /// A function that is much used has a short name, and may have others.
    fn intricacy(&self) -> u32 {
        let words = about::words(&self.entry.snippet.name).count() as u32;
        words.saturating_sub(1) + u32::from(self.also.is_empty()) * WITHOUT_ALIAS
    }

    fn key(&self) -> (u32, u64) {
        rank::key(&self.objectives())
    }

    /// Between equals: the nearest origin, then the plainer name.
    fn precedence(&self) -> impl Ord + use<> {
        (self.root.origin, self.entry.snippet.name.len())
    }
}

fn is_in_back_room(path: &str) -> bool {
    let mut parts = path.rsplit(['/', '\\']);
    let file = parts.next().and_then(|name| name.split('.').next());
    let is_test = |name: &str| {
        name.starts_with("test_")
            || ["_test", "Test", "Tests", "Spec"]
                .iter()
                .any(|end| name.ends_with(end))
    };
    let is_back_room = |name: &str| BACK_ROOMS.contains(&name.to_lowercase().as_str());
    file.is_some_and(is_test) || parts.any(is_back_room)
}

fn sort(results: &mut [Found]) {
    results.sort_by_cached_key(|found| (found.key(), found.precedence()));
}

/// A lone result has nothing to be compared with.
fn examine(sorted: &mut [Found], scrutinies: &[Scrutiny], caller: &mut Caller) {
    let exact = sorted.partition_point(|found| found.fit.is_exact());
    let exact = &mut sorted[..exact];
    let Some(best) = exact.first().map(Found::key).filter(|_| exact.len() > 1) else {
        return;
    };
    for (position, found) in exact.iter_mut().enumerate() {
        let is_contender = position < MOST_EXAMINED && found.key().1 <= best.1 + OUT_OF_CONTENTION;
        let scrutiny = scrutinies.iter().find(|one| one.suits(&found.fit));
        found.findings = match scrutiny {
            Some(scrutiny) if is_contender => scrutiny.examine(&found.recipe, caller),
            _ => scrutinies[0].unexamined(),
        };
    }
}

/// Keeps one behaviour from filling the first places, in case it is not the one that is meant.
fn mark_repetition(sorted: &mut [Found]) {
    let mut examined: Vec<&mut Found> = Vec::new();
    for found in sorted
        .iter_mut()
        .filter(|one| !one.findings.responses.is_empty())
    {
        let is_twin = |one: &&&mut Found| {
            one.language() == found.language() && one.findings.responses == found.findings.responses
        };
        found.signs.crowding = examined.iter().filter(is_twin).count() as u32 * REPETITION;
        examined.push(found);
    }
}

/// Keeps one language from filling the first page. The order within each stays as it is.
fn mark_crowding(sorted: &mut [Found]) {
    let languages: FxHashSet<_> = sorted.iter().map(Found::language).collect();
    if languages.len() > 1 {
        let mut above = FxHashMap::<_, u32>::default();
        for found in sorted {
            let above = above.entry(found.language()).or_default();
            found.signs.crowding += *above * CROWDING;
            *above += 1;
        }
    }
}

/// When both fit, the examples have not asked for what the longer name adds.
fn mark_variants(results: &mut [Found]) {
    let exact = results.iter().filter(|found| found.fit.is_exact());
    let names: FxHashSet<_> = exact
        .map(|found| (found.language(), &*found.entry.snippet.name))
        .collect();
    for found in results {
        let name = &found.entry.snippet.name;
        let mut ends = name.match_indices(|letter: char| !letter.is_lowercase());
        found.signs.is_variant =
            ends.any(|(end, _)| names.contains(&(found.language(), &name[..end])));
    }
}
