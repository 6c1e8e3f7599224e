//! How much a function's names and summary have to do with the words of `--about`.

use crate::languages::Snippet;
use crate::matching::Cost;

/// What a word is worth where it is found. In a name, it makes up for one invented argument.
const IN_NAME: Cost = 14;
const IN_SUMMARY: Cost = 8;
const ELSEWHERE: Cost = 4;

const FILLERS: &[&str] = &[
    "a", "an", "and", "by", "for", "from", "in", "into", "is", "it", "of", "on", "or", "that",
    "the", "to", "with",
];
const ENDINGS: &[&str] = &["ing", "ed", "es", "e", "s"];
const SHORTEST_STEM: usize = 3;

pub struct Keywords(Vec<String>);

impl Keywords {
    pub fn new(text: &str) -> Self {
        let mut words = stems(text);
        words.sort();
        words.dedup();
        Self(words)
    }

    pub fn relevance(&self, snippet: &Snippet) -> Cost {
        if self.0.is_empty() {
            return 0;
        }
        let parameters = snippet.forms.iter().flat_map(|form| &form.parameters);
        let mut others = stems(&snippet.qualified_name);
        others.extend(parameters.flat_map(|parameter| stems(&parameter.name)));
        let places = [
            (IN_NAME, stems(&snippet.name)),
            (IN_SUMMARY, stems(&snippet.summary)),
            (ELSEWHERE, others),
        ];
        let worth = |word: &String| {
            let found = places.iter().find(|(_, words)| words.contains(word));
            found.map_or(0, |(worth, _)| *worth)
        };
        self.0.iter().map(worth).sum()
    }
}

/// The words of prose or of an identifier, in lower case and without their endings.
fn stems(text: &str) -> Vec<String> {
    let letters: Vec<_> = text.chars().collect();
    let same_word = |one: &char, next: &char| {
        one.is_alphanumeric()
            && next.is_alphanumeric()
            && !(one.is_lowercase() && next.is_uppercase())
    };
    let words = letters.chunk_by(same_word);
    let words = words.filter(|word| word[0].is_alphanumeric());
    let words = words.map(|word| word.iter().collect::<String>().to_lowercase());
    let words = words.filter(|word| !FILLERS.contains(&word.as_str()));
    words.map(|word| stem(&word).to_owned()).collect()
}

fn stem(word: &str) -> &str {
    let mut stems = ENDINGS
        .iter()
        .filter_map(|ending| word.strip_suffix(ending));
    let stem = stems.find(|stem| stem.len() >= SHORTEST_STEM && !word.ends_with("ss"));
    stem.unwrap_or(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prose_and_identifiers_give_the_same_words() {
        assert_eq!(
            stems("Reverses the sorted lines."),
            stems("reverseSort_line")
        );
        assert_eq!(stems("classes"), stems("class"));
    }
}
