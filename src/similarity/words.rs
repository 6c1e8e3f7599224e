//! Tokens in a form that does not depend on the language, nor on the style of names.

use rust_stemmers::{Algorithm, Stemmer};
use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use crate::languages::tree::{Class, Token, Tree};
use crate::languages::vocabulary::{NOISE, Vocabulary};

/// Later words of a string or a comment are left out.
const MOST_PARTS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sort {
    /// Punctuation, and whatever else says nothing of what the code does.
    Noise,
    /// A keyword, an operator or a name that the languages have in common.
    Common(&'static str),
    Symbol,
    Name,
    Number,
    Text,
}

#[derive(Clone, Debug)]
pub struct Word {
    pub sort: Sort,
    pub hash: u64,
    /// The hashes of the stems that a name or a string is made of.
    pub parts: Vec<u64>,
}

/// A file, with a word for each of its tokens.
pub struct Worded<'t> {
    pub tree: &'t Tree,
    distinct: Vec<Word>,
    of_tokens: Vec<u32>,
    of_comments: Vec<Vec<u64>>,
}

impl<'t> Worded<'t> {
    pub fn new(tree: &'t Tree, vocabulary: &Vocabulary) -> Self {
        let (mut distinct, mut known) = (Vec::new(), FxHashMap::default());
        let mut stems = Stems::default();
        let number = |token: &Token| {
            let text = tree.text(token);
            *known.entry(text).or_insert_with(|| {
                distinct.push(word(token.class, text, vocabulary, &mut stems));
                distinct.len() as u32 - 1
            })
        };
        let of_tokens = tree.tokens.iter().map(number).collect();
        let of_comments = (tree.comments.iter()).map(|comment| stems.of(tree.text(comment)));
        Self {
            tree,
            of_comments: of_comments.collect(),
            distinct,
            of_tokens,
        }
    }

    pub fn word(&self, token: usize) -> &Word {
        &self.distinct[self.of_tokens[token] as usize]
    }

    /// The stems of a comment.
    pub fn comment(&self, comment: usize) -> &[u64] {
        &self.of_comments[comment]
    }
}

fn word<'t>(class: Class, text: &'t str, vocabulary: &Vocabulary, stems: &mut Stems<'t>) -> Word {
    let plain = |sort, text: &str| Word {
        sort,
        hash: hash(text),
        parts: Vec::new(),
    };
    let text = unqualified(class, text);
    match (vocabulary.common(text), class) {
        (Some(NOISE), _) => plain(Sort::Noise, NOISE),
        (Some(common), _) => plain(Sort::Common(common), common),
        (None, Class::Punctuation) if text != "[" => plain(Sort::Noise, NOISE),
        (None, Class::Identifier) => {
            let parts = stems.of(text);
            Word {
                sort: Sort::Name,
                hash: parts.iter().copied().reduce(combine).unwrap_or(0),
                parts,
            }
        }
        (None, Class::Literal) if text.ends_with(['"', '\'']) => Word {
            sort: Sort::Text,
            hash: combine(hash("'"), hash(contents(text))),
            parts: stems.of(contents(text)),
        },
        (None, Class::Literal) => plain(Sort::Number, &number(text)),
        (None, _) => plain(Sort::Symbol, text),
    }
}

/// One token may hold a module's name and a dot.
fn unqualified(class: Class, text: &str) -> &str {
    match class {
        Class::Identifier => text.rsplit('.').next().unwrap_or(text),
        _ => text,
    }
}

/// What stands between the quotes.
fn contents(literal: &str) -> &str {
    let quoted = literal.trim_start_matches(char::is_alphabetic);
    let quotes = ["\"\"\"", "'''", "\"", "'"].into_iter();
    let mut insides = quotes.filter_map(|quote| quoted.strip_prefix(quote)?.strip_suffix(quote));
    insides.next().unwrap_or(quoted)
}

/// One spelling for `1000`, `1_000L`, `0x3e8` and `1e3`.
pub fn number(literal: &str) -> String {
    let plain = literal.to_lowercase().replace('_', "");
    let whole = |(prefix, radix)| {
        let digits = plain.strip_prefix::<&str>(prefix)?.trim_end_matches('l');
        u128::from_str_radix(digits, radix).ok()
    };
    let radixes = [("0x", 16), ("0b", 2), ("0o", 8), ("", 10)];
    let real = || plain.trim_end_matches(['f', 'd']).parse::<f64>().ok();
    (radixes
        .into_iter()
        .find_map(whole)
        .map(|one| one.to_string()))
    .or_else(|| Some(real()?.to_string()))
    .unwrap_or(plain)
}

/// Remembers the stems that it has found, since finding one is slow.
#[derive(Default)]
struct Stems<'t>(FxHashMap<&'t str, u64>);

impl<'t> Stems<'t> {
    fn of(&mut self, text: &'t str) -> Vec<u64> {
        let parts = split(text).take(MOST_PARTS);
        (parts.map(|part| *self.0.entry(part).or_insert_with(|| stem(part)))).collect()
    }
}

pub fn stem(part: &str) -> u64 {
    hash(&Stemmer::create(Algorithm::English).stem(&part.to_lowercase()))
}

/// The runs of letters, cut again as in `parse|HTTP|Header`.
pub fn split(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|letter: char| !letter.is_alphabetic());
        let part;
        (part, rest) = rest.split_at(part_length(rest));
        (!part.is_empty()).then_some(part)
    })
}

fn part_length(text: &str) -> usize {
    let is_small = |letter: char| letter.is_alphabetic() && !letter.is_uppercase();
    let after_capitals = text.trim_start_matches(char::is_uppercase);
    let capitals = &text[..text.len() - after_capitals.len()];
    match capitals.char_indices().next_back() {
        Some((last @ 1.., _)) if after_capitals.starts_with(is_small) => last,
        _ => text.len() - after_capitals.trim_start_matches(is_small).len(),
    }
}

pub fn hash(text: &str) -> u64 {
    xxh3_64(text.as_bytes())
}

/// The hash of one thing followed by another.
pub fn combine(first: u64, second: u64) -> u64 {
    let mixed = (first.rotate_left(23) ^ second).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed ^ (mixed >> 29)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_split_in_every_style() {
        let parts = Vec::from_iter(split("parseHTTPHeader2 MAX_SIZE größeÄnderung x"));
        let expected = "parse HTTP Header MAX SIZE größe Änderung x";
        assert_eq!(parts.join(" "), expected);
        assert_eq!(stem("Sorting"), stem("sorts"));
    }

    #[test]
    fn literals_lose_their_spelling() {
        for literal in ["1000", "1_000L", "0x3E8", "1e3", "1000.0f"] {
            assert_eq!(number(literal), "1000");
        }
        for literal in ["'a'", "\"a\"", "r'''a'''"] {
            assert_eq!(contents(literal), "a");
        }
    }
}
