//! Changes a number or a text to one that is near it, or that the file or the tests have.

use indexmap::{IndexMap, IndexSet};
use num_traits::ToPrimitive;

use super::{Editor, Mistake, one_of};
use crate::languages::editing::Surprise;
use crate::languages::tree::Kind;
use crate::runtime::suite::Call;
use crate::value::{Expected, Value};

const MOST_CLUES: usize = 12;
const LONGEST_TEXT: usize = 80;
const ROUND_NUMBERS: [i64; 6] = [2, 3, 10, 100, 60, 1000];

/// The numbers and the texts of the tests that fail, the commonest first.
#[derive(Default)]
pub struct Clues {
    numbers: Vec<i64>,
    texts: Vec<String>,
    letters: Vec<char>,
}

impl Clues {
    pub fn among<'c>(calls: impl Iterator<Item = &'c Call>) -> Self {
        let (mut numbers, mut texts) = (Vec::new(), Vec::<String>::new());
        let mut letters = Vec::new();
        for call in calls {
            let expected = call.example().and_then(|example| match example.output {
                Expected::Value(value) => Some(value),
                _ => None,
            });
            if let Some(Value::Text(whole)) = &expected {
                texts.extend((whole.len() <= LONGEST_TEXT).then(|| whole.clone()));
            }
            for value in call.inputs.flattened().iter().chain(&expected) {
                match value {
                    Value::Int(number) => numbers.extend(number.to_i64()),
                    Value::Text(text) => {
                        texts.extend(marks(text));
                        letters.extend(IndexSet::<_>::from_iter(text.chars()));
                    }
                    _ => {}
                }
            }
        }
        Self {
            numbers: commonest(numbers),
            texts: commonest(texts),
            letters: commonest(letters),
        }
    }
}

/// The runs of characters that are no letters or digits, and each of those characters.
fn marks(text: &str) -> IndexSet<String> {
    let runs = text
        .split(char::is_alphanumeric)
        .filter(|run| (1..=3).contains(&run.len()));
    let with_parts = runs.flat_map(|run| run.chars().map(String::from).chain([run.to_owned()]));
    with_parts.collect()
}

fn commonest<T: std::hash::Hash + Eq>(all: Vec<T>) -> Vec<T> {
    let mut counts = IndexMap::<T, usize>::new();
    all.into_iter()
        .for_each(|one| *counts.entry(one).or_default() += 1);
    counts.sort_by(|_, one, _, other| other.cmp(one));
    counts.into_keys().take(MOST_CLUES).collect()
}

impl Editor<'_> {
    pub(super) fn edit_literal(&mut self, node: usize) {
        let (source, kind) = (self.source, self.source.kind(node));
        let mut all = match kind {
            Kind::Number => self.numbers_for(source.spelling(node)),
            Kind::Text => self.texts_for(source.spelling(node)),
            _ => return,
        };
        let others =
            IndexSet::<_>::from_iter(source.nodes_of(0, kind).map(|one| source.spelling(one)));
        let surprise = 4 + one_of(others.len());
        all.extend(
            others
                .iter()
                .take(2 * MOST_CLUES)
                .map(|&other| (other.to_owned(), surprise)),
        );
        for (text, surprise) in all {
            self.replace(node, &text, Mistake::Literal, surprise);
        }
    }

    /// Puts one more literal at the end of a collection of them.
    pub(super) fn add_item(&mut self, collection: usize) -> Option<()> {
        let source = self.source;
        let last = source.tree.children(collection).last()?;
        let items = match source.kind(last) {
            Kind::Number => self.numbers_for(source.spelling(last)),
            Kind::Text => self.texts_for(source.spelling(last)),
            _ => return None,
        };
        let is_there =
            |item: &str| (source.tree.children(collection)).any(|one| source.spelling(one) == item);
        let end = source.tree.bytes(last).end;
        for (item, surprise) in items.into_iter().filter(|(item, _)| !is_there(item)) {
            let splice = (end..end, format!(", {item}"));
            self.offer(Mistake::Expression, 1 + surprise, vec![splice]);
        }
        Some(())
    }

    fn numbers_for(&self, spelling: &str) -> Vec<(String, Surprise)> {
        if let (true, Ok(fraction)) = (spelling.contains('.'), spelling.parse::<f64>()) {
            let near = [
                fraction + 1.0,
                fraction - 1.0,
                fraction * 10.0,
                fraction / 10.0,
                fraction * 2.0,
                fraction / 2.0,
            ];
            return Vec::from(near.map(|one| (format!("{one:?}"), 5)));
        }
        let digits = spelling.trim_end_matches(['l', 'L']);
        let Ok(own) = digits.parse::<i32>().map(i64::from) else {
            return Vec::new();
        };
        let near = [
            (own + 1, 3),
            (own - 1, 3),
            (0, 4),
            (1, 4),
            (-own, 5),
            (own + 2, 6),
            (own - 2, 6),
            (own * 10, 7),
            (own / 10, 7),
            (own * 2, 7),
        ];
        let round = ROUND_NUMBERS.map(|number| (number, 7));
        let clues = self.clues.numbers.iter().map(|&number| (number, 9));
        let all = near.into_iter().chain(round).chain(clues);
        let written = all
            .map(|(number, surprise)| (format!("{number}{}", &spelling[digits.len()..]), surprise));
        written.chain([(format!("{own}.0"), 6)]).collect()
    }

    /// A text that is a set of characters may lack one, or have one too many.
    fn respellings(&self, own: &str) -> Vec<(String, Surprise)> {
        let is_new = |&&letter: &&char| {
            !own.contains(letter) && !letter.is_control() && !"'\"\\".contains(letter)
        };
        let longer = self
            .clues
            .letters
            .iter()
            .filter(is_new)
            .map(|letter| format!("{own}{letter}"));
        let places = own.char_indices().take(2 * MOST_CLUES);
        let shorter =
            places.map(|(at, letter)| [&own[..at], &own[at + letter.len_utf8()..]].concat());
        let both_cases = format!("{own}{}", own.to_uppercase());
        [both_cases]
            .into_iter()
            .chain(longer)
            .chain(shorter)
            .map(|text| (text, 8))
            .collect()
    }

    /// In the literal's own quotes, and only where nothing but a line feed or a tab needs escaping.
    fn texts_for(&self, spelling: &str) -> Vec<(String, Surprise)> {
        let Some(quote) = spelling.chars().next().filter(|one| "'\"".contains(*one)) else {
            return Vec::new();
        };
        let own = spelling.trim_matches(quote);
        let near = [
            own.trim().to_owned(),
            format!("{own} "),
            format!(" {own}"),
            own.to_lowercase(),
            own.to_uppercase(),
        ];
        let is_plain = |text: &&String| !text.contains([quote, '\\']);
        let clues = self.clues.texts.iter().filter(is_plain);
        let clues = clues.map(|text| (text.replace('\n', "\\n").replace('\t', "\\t"), 6));
        let quoted = |(text, surprise)| (format!("{quote}{text}{quote}"), surprise);
        near.into_iter()
            .map(|text| (text, 6))
            .chain(clues)
            .chain(self.respellings(own))
            .map(quoted)
            .collect()
    }
}
