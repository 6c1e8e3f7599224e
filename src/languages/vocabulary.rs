//! The words that languages share: each spells "length" or "print" in its own way.

use rustc_hash::FxHashMap;

/// From a language's keywords, operators and library names to the common words.
pub struct Vocabulary(FxHashMap<&'static str, &'static str>);

/// The common word for what says nothing of what the code does, such as `static` or `self`.
pub const NOISE: &str = "";

impl Vocabulary {
    /// Takes each common word with its spellings, which spaces separate.
    pub fn new(words: &[(&'static str, &'static str)]) -> Self {
        let pairs = words.iter().flat_map(|&(common, spellings)| {
            (spellings.split_whitespace()).map(move |spelling| (spelling, common))
        });
        Self(pairs.collect())
    }

    pub fn common(&self, spelling: &str) -> Option<&'static str> {
        self.0.get(spelling).copied()
    }
}
