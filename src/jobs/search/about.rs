//! How much each function has to do with the words of `--about`.

use std::ptr;

use rayon::prelude::*;
use rust_stemmers::{Algorithm, Stemmer};
use rustc_hash::FxHashMap;

use crate::index::{Entry, Root};
use crate::languages::Snippet;
use crate::matching::Cost;

const FILLERS: &[&str] = &[
    "a", "an", "and", "are", "as", "at", "by", "for", "from", "in", "into", "is", "it", "its",
    "of", "on", "or", "that", "the", "this", "to", "with",
];
/// A word that no more functions have than this share of all, or than this number, counts in full.
const RARE_SHARE: f64 = 0.03;
const RARE_NUMBER: f64 = 12.0;

/// Where a word was found, the most telling first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mention {
    Name,
    Summary,
    /// The rest of its comments, its code, or the name of what it belongs to.
    Source,
}

impl Mention {
    /// A word in a name makes up for one invented argument.
    fn worth(self) -> f64 {
        match self {
            Self::Name => 14.0,
            Self::Summary => 9.0,
            Self::Source => 5.0,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Relevance {
    /// In the units of cost, which it makes up for.
    pub worth: Cost,
    /// The user's words, as typed.
    pub words: Vec<(String, Mention)>,
}

/// The relevance of every function of a snapshot that has any.
#[derive(Default)]
pub struct About {
    /// By the address of the entry.
    relevant: FxHashMap<usize, Relevance>,
    keywords: usize,
}

impl About {
    pub fn new(text: &str, roots: &[Root]) -> Self {
        let keywords = Keywords::new(text);
        if keywords.0.is_empty() {
            return Self::default();
        }
        let files = roots.iter().flat_map(|root| {
            let files = root.entries.chunk_by(|one, next| one.file == next.file);
            files.map(move |entries| (root, entries))
        });
        let found: Vec<_> = Vec::from_iter(files)
            .into_par_iter()
            .flat_map_iter(|(root, entries)| keywords.in_file(root, entries))
            .collect();
        let rarities = rarities(&found, keywords.0.len());
        let relevant = found.iter().filter_map(|(entry, mentions)| {
            Some((address(entry), keywords.relevance(mentions, &rarities)?))
        });
        Self {
            relevant: relevant.collect(),
            keywords: keywords.0.len(),
        }
    }

    pub fn relevance(&self, entry: &Entry) -> Option<&Relevance> {
        self.relevant.get(&address(entry))
    }

    pub fn worth(&self, entry: &Entry) -> Cost {
        self.relevance(entry).map_or(0, |relevance| relevance.worth)
    }

    pub fn keywords(&self) -> usize {
        self.keywords
    }

    pub fn is_empty(&self) -> bool {
        self.relevant.is_empty()
    }
}

fn address(entry: &Entry) -> usize {
    ptr::from_ref(entry).addr()
}

/// One for each keyword.
type Mentions = Vec<Option<Mention>>;

/// For each keyword, what share of its worth it keeps. One that many functions have says little.
fn rarities(found: &[(&Entry, Mentions)], keywords: usize) -> Vec<f64> {
    let rare = RARE_NUMBER.max(RARE_SHARE * found.len() as f64);
    let rarity = |keyword: usize| {
        let is_prominent =
            |one: &&(_, Mentions)| one.1[keyword].is_some_and(|at| at < Mention::Source);
        let count = found.iter().filter(is_prominent).count();
        (rare / count.max(1) as f64).sqrt().min(1.0)
    };
    (0..keywords).map(rarity).collect()
}

struct Keyword {
    typed: String,
    stem: String,
}

struct Keywords(Vec<Keyword>);

impl Keywords {
    fn new(text: &str) -> Self {
        let mut keywords: Vec<Keyword> = Vec::new();
        for typed in words(text).map(str::to_lowercase) {
            let stem = stem(&typed);
            if !FILLERS.contains(&typed.as_str()) && keywords.iter().all(|one| one.stem != stem) {
                keywords.push(Keyword { typed, stem });
            }
        }
        Self(keywords)
    }

    /// A file that can no longer be read is judged by what the index has of it.
    fn in_file<'a>(&self, root: &Root, entries: &'a [Entry]) -> Vec<(&'a Entry, Mentions)> {
        let text = root.text(entries[0].file).unwrap_or_default();
        let lines: Vec<_> = text.lines().collect();
        let mut previous_end = 0;
        let mentions = |entry: &'a Entry| {
            let source = with_comment(&lines, &entry.snippet, previous_end);
            previous_end = entry.snippet.end_line as usize;
            let keywords = self.0.iter();
            let mentions = keywords.map(|keyword| keyword.mention(&entry.snippet, source));
            (entry, mentions.collect())
        };
        entries.iter().map(mentions).collect()
    }

    fn relevance(&self, mentions: &Mentions, rarities: &[f64]) -> Option<Relevance> {
        let all = self.0.iter().zip(mentions).zip(rarities);
        let (mut worth, mut words) = (0.0, Vec::new());
        for ((keyword, mention), rarity) in all {
            if let Some(mention) = *mention {
                worth += mention.worth() * rarity;
                words.push((keyword.typed.clone(), mention));
            }
        }
        let worth = worth.ceil() as Cost;
        (worth > 0).then_some(Relevance { worth, words })
    }
}

impl Keyword {
    fn mention(&self, snippet: &Snippet, source: &[&str]) -> Option<Mention> {
        let mut elsewhere = source.iter().copied().chain([&*snippet.qualified_name]);
        if self.is_in(&snippet.name) || self.is_run_into(&snippet.name) {
            Some(Mention::Name)
        } else if self.is_in(&snippet.summary) {
            Some(Mention::Summary)
        } else {
            elsewhere
                .any(|line| self.is_in(line))
                .then_some(Mention::Source)
        }
    }

    /// Stemming is slow, and seldom changes a word's first two letters.
    fn is_in(&self, text: &str) -> bool {
        let start = self
            .typed
            .as_bytes()
            .iter()
            .take(2)
            .take_while(|one| one.is_ascii());
        let begins_alike = |word: &&str| {
            let mut pairs = start.clone().zip(word.bytes());
            pairs.all(|(one, other)| one.eq_ignore_ascii_case(&other))
        };
        let mut alike = words(text).filter(begins_alike);
        alike.any(|word| stem(&word.to_lowercase()) == self.stem)
    }

    /// Names such as `isdistinct` have no marks between their words.
    fn is_run_into(&self, name: &str) -> bool {
        const SHORTEST: usize = 5;
        self.stem.len() >= SHORTEST && name.contains(&self.stem)
    }
}

/// A function's lines, after those that adjoin it above, where its doc comment may be.
fn with_comment<'l>(lines: &'l [&'l str], snippet: &Snippet, previous_end: usize) -> &'l [&'l str] {
    let end = lines.len().min(snippet.end_line as usize);
    let start = end.min(snippet.start_line.saturating_sub(1) as usize);
    let above = lines[previous_end.min(start)..start].iter().rev();
    let adjoining = above.take_while(|line| !line.trim().is_empty()).count();
    &lines[start - adjoining..end]
}

/// The words of prose or of identifiers.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|letter: char| !letter.is_alphanumeric());
        let word;
        (word, rest) = rest.split_at(word_length(rest));
        (!word.is_empty()).then_some(word)
    })
}

/// A word ends where the case rises, or where `HTML` meets `Entity`, or a letter meets a digit.
fn word_length(text: &str) -> usize {
    let mut pairs = text.chars().zip(text.char_indices().skip(1));
    let end = pairs.find(|&(one, (at, next))| {
        let mut after = text[at..].chars().skip(1);
        !next.is_alphanumeric()
            || one.is_numeric() != next.is_numeric()
            || (next.is_uppercase()
                && (one.is_lowercase() || after.next().is_some_and(char::is_lowercase)))
    });
    end.map_or(text.len(), |(_, (at, _))| at)
}

fn stem(word: &str) -> String {
    Stemmer::create(Algorithm::English).stem(word).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn identifiers_are_split_into_words() {
        let found: Vec<_> = words("escapeHTMLEntity4(new_line) é").collect();
        assert_eq!(found, ["escape", "HTML", "Entity", "4", "new", "line", "é"]);
    }

    #[test]
    fn a_keyword_is_found_whatever_its_ending() {
        let Keywords(keywords) = Keywords::new("Reverses the sorted classes.");
        assert_eq!(keywords.len(), 3);
        assert!(keywords.iter().all(|one| one.is_in("reverseSort_class")));
        assert!(!keywords.iter().any(|one| one.is_in("revert sortie clasp")));
    }
}
