//! Fragments of one shape. However many copies there are, further work is done once for them all.

use std::sync::OnceLock;

use super::bags::sorted;
use super::fragment::Fragment;
use super::statement::Statement;

/// At most this many spellings of a family are compared.
const MOST_SPELLINGS: usize = 32;

pub struct Family<'a> {
    /// By place.
    pub members: Vec<Fragment<'a>>,
    spellings: OnceLock<Vec<&'a [u32]>>,
    clauses: OnceLock<Vec<Clause>>,
}

/// A statement without those inside it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Clause {
    pub shape: u64,
    /// Counted from the first token of the fragment.
    pub start: usize,
    /// How many of its tokens come before any statement inside it.
    pub head: usize,
    pub size: usize,
}

impl<'a> Family<'a> {
    /// From short to long.
    pub fn all_of(mut fragments: Vec<Fragment<'a>>) -> Vec<Self> {
        fragments.sort_unstable_by_key(|one| (one.shape(), one.place()));
        fragments.dedup_by_key(|one| one.place());
        let families = fragments.chunk_by(|one, next| one.shape() == next.shape());
        let mut families: Vec<_> = families.map(Self::new).collect();
        families.sort_by_key(|family| family.first().tokens().len());
        families
    }

    fn new(members: &[Fragment<'a>]) -> Self {
        Self {
            members: members.to_vec(),
            spellings: OnceLock::new(),
            clauses: OnceLock::new(),
        }
    }

    pub fn first(&self) -> &Fragment<'a> {
        &self.members[0]
    }

    /// The tokens of its first members that differ.
    pub fn spellings(&self) -> &[&'a [u32]] {
        self.spellings.get_or_init(|| {
            let mut distinct = Vec::new();
            for spellings in self.members.iter().map(Fragment::spellings) {
                if distinct.len() < MOST_SPELLINGS && !distinct.contains(&spellings) {
                    distinct.push(spellings);
                }
            }
            distinct
        })
    }

    /// By shape, and then in the order of the source.
    pub fn clauses(&self) -> &[Clause] {
        self.clauses.get_or_init(|| {
            let (statements, start) = (self.first().statements(), self.first().tokens().start);
            let nexts = statements[1..].iter().map(|next| next.tokens.start);
            let clause = |(one, next): (&Statement, usize)| Clause {
                shape: one.clause.hashes.shape,
                start: one.tokens.start - start,
                head: next.min(one.tokens.end) - one.tokens.start,
                size: one.clause.size as usize,
            };
            sorted(statements.iter().zip(nexts.chain([usize::MAX])).map(clause))
        })
    }
}
