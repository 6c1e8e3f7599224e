//! Fragments of one shape. However many copies there are, further work is done once for them all.

use std::sync::OnceLock;

use super::bags::sorted;
use super::fragment::Fragment;

/// At most this many spellings of a family are compared.
const MOST_SPELLINGS: usize = 32;

pub struct Family<'a> {
    /// By place.
    pub members: Vec<Fragment<'a>>,
    spellings: OnceLock<Vec<&'a [u32]>>,
    clauses: OnceLock<Vec<(u64, u32)>>,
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

    /// The shape and the size of each clause, sorted.
    pub fn clauses(&self) -> &[(u64, u32)] {
        self.clauses.get_or_init(|| {
            let statements = self.first().statements().iter();
            sorted(statements.map(|one| (one.clause.hashes.shape, one.clause.size)))
        })
    }
}
