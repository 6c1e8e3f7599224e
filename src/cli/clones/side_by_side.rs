//! Lines up two pieces of source, and finds the words in which they differ. Knows nothing of HTML.

use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices};

/// The positions of two lines that belong beside each other. One may have no partner.
pub type Row = [Option<usize>; 2];

/// A piece of a line, and whether the other line lacks it.
pub type Piece<'a> = (&'a str, bool);

/// Pairs equal lines first, then lines with the same punctuation, then the rest by position.
pub fn align(left: &[&str], right: &[&str]) -> Vec<Row> {
    let mut rows = Vec::new();
    for (is_equal, one, other) in stretches(left, right, |letter| !letter.is_whitespace()) {
        if is_equal {
            rows.extend(by_position(one, other));
            continue;
        }
        let is_punctuation = |letter: char| !is_in_word(letter) && !letter.is_whitespace();
        let shift = |part: Range<usize>, by: usize| part.start + by..part.end + by;
        for (_, a, b) in stretches(&left[one.clone()], &right[other.clone()], is_punctuation) {
            rows.extend(by_position(shift(a, one.start), shift(b, other.start)));
        }
    }
    rows
}

pub fn by_position(left: Range<usize>, right: Range<usize>) -> impl Iterator<Item = Row> {
    let height = left.len().max(right.len());
    (0..height).map(move |row| [left.clone().nth(row), right.clone().nth(row)])
}

/// Cuts both sides into stretches that are or are not equal in the letters that count.
fn stretches(
    left: &[&str],
    right: &[&str],
    counts: impl Fn(char) -> bool,
) -> Vec<(bool, Range<usize>, Range<usize>)> {
    let key = |line: &&str| {
        line.chars()
            .filter(|&letter| counts(letter))
            .collect::<String>()
    };
    let [left, right] = [left, right].map(|lines| lines.iter().map(key).collect::<Vec<_>>());
    let changes = capture_diff_slices(Algorithm::Myers, &left, &right).into_iter();
    let changes = changes.map(|change| change.as_tag_tuple());
    changes
        .map(|(tag, one, other)| (tag == DiffTag::Equal, one, other))
        .collect()
}

/// Both lines in pieces. White space is never a difference.
pub fn differences<'a>(left: &'a str, right: &'a str) -> [Vec<Piece<'a>>; 2] {
    let lines = [left, right];
    let spans = lines.map(words);
    let [one, other] = [0, 1].map(|side| {
        let words = spans[side].iter().map(|span| &lines[side][span.clone()]);
        words.collect::<Vec<_>>()
    });
    let mut changed = [Vec::new(), Vec::new()];
    for change in capture_diff_slices(Algorithm::Myers, &one, &other) {
        let (tag, one, other) = change.as_tag_tuple();
        for (side, words) in [one, other].into_iter().enumerate() {
            if tag != DiffTag::Equal && !words.is_empty() {
                changed[side].push(spans[side][words.start].start..spans[side][words.end - 1].end);
            }
        }
    }
    [0, 1].map(|side| cut(lines[side], &changed[side]))
}

fn cut<'a>(line: &'a str, changed: &[Range<usize>]) -> Vec<Piece<'a>> {
    let (mut pieces, mut done) = (Vec::new(), 0);
    for span in changed {
        pieces.extend([
            (&line[done..span.start], false),
            (&line[span.clone()], true),
        ]);
        done = span.end;
    }
    pieces.push((&line[done..], false));
    pieces
}

/// Where the names, the numbers and the single signs are.
fn words(line: &str) -> Vec<Range<usize>> {
    let mut words: Vec<Range<usize>> = Vec::new();
    let mut is_open = false;
    for (start, letter) in line.char_indices() {
        let end = start + letter.len_utf8();
        match words.last_mut() {
            Some(word) if is_open && is_in_word(letter) => word.end = end,
            _ if letter.is_whitespace() => {}
            _ => words.push(start..end),
        }
        is_open = is_in_word(letter);
    }
    words
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn renamed_lines_stay_beside_each_other_after_an_insertion() {
        let rows = align(
            &["a = f(b)", "return a"],
            &["log[0] += 1", "x = f(y)", "return x"],
        );
        assert_eq!(
            rows,
            [[None, Some(0)], [Some(0), Some(1)], [Some(1), Some(2)]]
        );
    }

    #[test]
    fn whole_words_differ_and_spaces_do_not() {
        let [left, right] = differences("größe = f(a)", "größer=f(a)");
        assert_eq!(left, [("", false), ("größe", true), (" = f(a)", false)]);
        assert_eq!(right, [("", false), ("größer", true), ("=f(a)", false)]);
    }
}
