//! Patterns for LIKE: which to try, and what they match.

use indexmap::IndexSet;

/// Of the parts that are tried from inside a text, in characters.
const LONGEST_PART: usize = 24;

/// The wildcards before and after what a pattern looks for.
#[derive(Clone, Copy)]
pub struct Shape {
    pub is_open_before: bool,
    pub is_open_after: bool,
}

impl Shape {
    pub fn of(pattern: &str) -> Self {
        Self {
            is_open_before: pattern.starts_with('%'),
            is_open_after: pattern.ends_with('%'),
        }
    }

    pub fn around(self, part: &str) -> String {
        let wildcard = |is_there| if is_there { "%" } else { "" };
        [
            wildcard(self.is_open_before),
            part,
            wildcard(self.is_open_after),
        ]
        .concat()
    }

    fn finds(self, text: &str, start: usize, end: usize) -> bool {
        (self.is_open_before || start == 0) && (self.is_open_after || end == text.len())
    }

    /// What to look for in order to match some of these texts: words, then ever longer parts.
    pub fn parts<'a>(self, texts: &[&'a str], most: usize) -> IndexSet<&'a str> {
        let words = texts
            .iter()
            .flat_map(|text| text.split(|one: char| !one.is_alphanumeric()));
        let is_open = self.is_open_before || self.is_open_after;
        let of_length = |length| {
            texts
                .iter()
                .flat_map(move |text| self.windows(text, length))
        };
        let all = (words.filter(|word| is_open && !word.is_empty()))
            .chain((1..=LONGEST_PART).flat_map(of_length))
            .chain(texts.iter().copied());
        let mut parts = IndexSet::new();
        for part in all {
            if parts.insert(part) && parts.len() >= most {
                break;
            }
        }
        parts
    }

    fn windows(self, text: &str, length: usize) -> impl Iterator<Item = &str> {
        let bounds = || text.char_indices().map(|(at, _)| at).chain([text.len()]);
        (bounds().zip(bounds().skip(length)))
            .filter(move |&(start, end)| self.finds(text, start, end))
            .map(|(start, end)| &text[start..end])
    }
}

/// As in SQLite, where only the case of ASCII letters does not count.
pub fn matches(mut pattern: &str, mut text: &str) -> bool {
    let mut retry: Option<(&str, &str)> = None;
    loop {
        let (mut wanted, mut found) = (pattern.chars(), text.chars());
        (pattern, text) = match (wanted.next(), found.next()) {
            (None, None) => return true,
            (Some('%'), _) => *retry.insert((wanted.as_str(), text)),
            (Some(one), Some(other)) if one == '_' || one.eq_ignore_ascii_case(&other) => {
                (wanted.as_str(), found.as_str())
            }
            _ => {
                match retry.and_then(|(pattern, text)| Some((pattern, text, text.chars().next()?)))
                {
                    Some((pattern, text, first)) => {
                        *retry.insert((pattern, &text[first.len_utf8()..]))
                    }
                    None => return false,
                }
            }
        };
    }
}
