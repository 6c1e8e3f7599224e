//! Fragments of one shape, and how alike two such families are.
//!
//! However many copies there are, all further work is done once for the family.

use std::cmp::Ordering;
use std::sync::OnceLock;

use super::fragment::Fragment;
use super::subsequence::common_length;

/// Longer fragments are found only as copies of one shape.
pub const MOST_TOKENS: usize = 10_000;
/// What it costs that statements must be put in another order to match.
const REORDERING: f32 = 0.1;
/// What it costs to have no name or literal in common. Short functions are often alike in shape
/// by chance, but then they speak of different things.
const STRANGENESS: f32 = 0.25;
/// Sharing this much of their words makes two fragments no strangers at all.
const FAMILIAR: f32 = 0.75;
/// At most this many spellings of a family are compared.
const MOST_SPELLINGS: usize = 24;

pub struct Family<'a> {
    /// By place.
    pub members: Vec<Fragment<'a>>,
    profile: OnceLock<Profile>,
}

struct Profile {
    /// The shape of each clause with its size, in order of shape.
    clauses: Vec<(u64, u32)>,
    vocabularies: Vec<Vocabulary>,
}

/// Names and literals, in order of their hashes.
struct Vocabulary {
    all: Vec<u32>,
    without_variables: Vec<u32>,
}

impl<'a> Family<'a> {
    /// From short to long.
    pub fn all_of(mut fragments: Vec<Fragment<'a>>) -> Vec<Self> {
        fragments.sort_unstable_by_key(|one| (one.whole.hashes.shape, one.place()));
        fragments.dedup_by_key(|one| one.place());
        let families =
            fragments.chunk_by(|one, next| one.whole.hashes.shape == next.whole.hashes.shape);
        let mut families: Vec<_> = families
            .map(|members| Self::new(members.to_vec()))
            .collect();
        families.sort_by_cached_key(|family| family.first().tokens().len());
        families
    }

    pub fn new(members: Vec<Fragment<'a>>) -> Self {
        Self {
            members,
            profile: OnceLock::new(),
        }
    }

    pub fn first(&self) -> &Fragment<'a> {
        &self.members[0]
    }

    /// One member for each of its first spellings.
    pub fn spellings(&self) -> Vec<&Fragment<'a>> {
        let mut distinct = Vec::<&Fragment>::new();
        for member in &self.members {
            if distinct.len() < MOST_SPELLINGS
                && distinct
                    .iter()
                    .all(|one| one.whole.hashes != member.whole.hashes)
            {
                distinct.push(member);
            }
        }
        distinct
    }

    /// The share of their tokens that match in shape, less what counts against a common origin.
    /// `None` if it is below `least`.
    pub fn similarity(&self, other: &Self, least: f32) -> Option<f32> {
        let (one, another) = (self.first(), other.first());
        let lengths = [one, another].map(|fragment| fragment.tokens().len());
        if !may_reach(lengths, least) || one.overlaps(another) {
            return None;
        }
        let strangeness = STRANGENESS * (1.0 - self.familiarity(other) / FAMILIAR).max(0.0);
        let in_order = share(common_length(one.shapes(), another.shapes()), lengths);
        let shared = common(&self.profile().clauses, &other.profile().clauses);
        let in_any_order = share(shared.map(|(_, size)| *size as usize).sum(), lengths);
        let similarity = in_order.max(in_any_order - REORDERING).min(0.99) - strangeness;
        (similarity >= least).then_some(similarity)
    }

    fn familiarity(&self, other: &Self) -> f32 {
        let theirs = &other.profile().vocabularies;
        let pairs = self.profile().vocabularies.iter();
        let pairs = pairs.flat_map(|one| theirs.iter().map(move |other| one.overlap(other)));
        pairs.fold(0.0, f32::max)
    }

    fn profile(&self) -> &Profile {
        self.profile.get_or_init(|| {
            let clauses = self.first().statements().iter();
            Profile {
                clauses: sorted(clauses.map(|one| (one.clause.hashes.shape, one.clause.size))),
                vocabularies: self.spellings().into_iter().map(Vocabulary::of).collect(),
            }
        })
    }
}

impl Vocabulary {
    fn of(fragment: &Fragment) -> Self {
        let words = sorted(fragment.document.words(fragment.tokens()));
        let select = |with_variables: bool| {
            let words = words
                .iter()
                .filter(|(_, is_variable)| with_variables || !is_variable);
            let mut words: Vec<_> = words.map(|(word, _)| *word).collect();
            words.dedup();
            words
        };
        Self {
            all: select(true),
            without_variables: select(false),
        }
    }

    fn overlap(&self, other: &Self) -> f32 {
        // One more word on each side keeps a single shared one from counting for much.
        let overlap = |one: &[u32], other: &[u32]| {
            share(common(one, other).count(), [one.len() + 1, other.len() + 1])
        };
        overlap(&self.all, &other.all)
            .max(overlap(&self.without_variables, &other.without_variables))
    }
}

/// Whether fragments of these lengths can be that alike.
pub fn may_reach(lengths: [usize; 2], least: f32) -> bool {
    let [one, other] = lengths;
    one.max(other) <= MOST_TOKENS && share(one.min(other), lengths) >= least
}

/// The share of both sides that a number of matches covers.
pub fn share(matches: usize, lengths: [usize; 2]) -> f32 {
    2.0 * matches as f32 / (lengths[0] + lengths[1]) as f32
}

pub fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.collect();
    items.sort_unstable();
    items
}

/// What two sorted lists share, as often as both have it.
pub fn common<'a, T: Ord>(mut one: &'a [T], mut other: &'a [T]) -> impl Iterator<Item = &'a T> {
    std::iter::from_fn(move || {
        loop {
            let item = one.first()?;
            match item.cmp(other.first()?) {
                Ordering::Less => one = &one[1..],
                Ordering::Greater => other = &other[1..],
                Ordering::Equal => {
                    (one, other) = (&one[1..], &other[1..]);
                    return Some(item);
                }
            }
        }
    })
}
