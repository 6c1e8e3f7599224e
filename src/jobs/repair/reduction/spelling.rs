//! Gives a donor's lines the user's spacing and comments, so that these survive a move into a block.

use std::ops::Range;

use super::code::Code;
use super::difference::{Difference, apply};

/// The donor's text, where each line of its node that the user's node has too is written as there.
pub fn respelled(own: &Code, node: usize, donor: &Code, twin: usize) -> Option<String> {
    let ours = lines(own, node);
    let respelling = |(words, bytes): (Vec<&str>, Range<usize>)| {
        let mut same = ours.iter().filter(|line| line.0 == words);
        let (_, written) = same.next().filter(|_| same.next().is_none())?;
        let text = own.text[written.clone()].to_owned();
        (text != donor.text[bytes.clone()]).then_some(Difference { bytes, text })
    };
    let all = Vec::from_iter(lines(donor, twin).into_iter().filter_map(respelling));
    apply(&donor.text, &all).filter(|_| !all.is_empty())
}

/// The words of each line that stands by itself, and its place without the indentation.
fn lines(code: &Code, node: usize) -> Vec<(Vec<&str>, Range<usize>)> {
    let (tree, tokens) = (&code.tree, Vec::from_iter(code.tree.nodes[node].tokens()));
    let line = |tokens: &[usize]| {
        let (first, last) = (tokens[0], tokens[tokens.len() - 1]);
        let number = tree.tokens[first].line;
        let runs_on =
            (tree.comments.iter()).any(|one| one.line == number && one.last_line > number);
        let start = tree.tokens[first].bytes().start;
        let is_alone =
            code.fills_lines(&(first..last + 1)) && tree.tokens[last].last_line == number;
        let words = tokens.iter().map(|&token| code.word(token)).collect();
        (is_alone && !runs_on).then(|| (words, start..code.next_line_start(start)))
    };
    tokens
        .chunk_by(|_, &next| !code.starts_line(next))
        .filter_map(line)
        .collect()
}
