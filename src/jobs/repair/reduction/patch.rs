//! Sets of differences, and how much of the user's file each changes.

use super::code::Code;
use super::difference::Difference;

/// Differences that are taken or left together.
pub type Patch = Vec<Difference>;

/// The lines that a patch removes and adds, and then the letters.
pub type Size = (usize, usize);

/// Joins the differences that lie on one line, since keeping any of them changes that line.
pub fn by_line(own: &Code, differences: &[Difference]) -> Vec<Patch> {
    let share_line = |one: &Difference, next: &Difference| {
        !is_whole_lines(own, one)
            && !is_whole_lines(own, next)
            && own.line_start(one.bytes.end) == own.line_start(next.bytes.start)
    };
    differences.chunk_by(share_line).map(Vec::from).collect()
}

pub fn size(own: &Code, patch: &[Difference]) -> Size {
    let (mut lines, mut letters, mut touched) = (0, 0, Vec::new());
    for difference in patch {
        for text in [&own.text[difference.bytes.clone()], &difference.text] {
            lines += text.matches('\n').count();
            letters += text
                .bytes()
                .filter(|one| !one.is_ascii_whitespace())
                .count();
        }
        let line = own.line_start(difference.bytes.start);
        if !is_whole_lines(own, difference) && !touched.contains(&line) {
            touched.push(line);
        }
    }
    (lines + 2 * touched.len(), letters)
}

fn is_whole_lines(own: &Code, difference: &Difference) -> bool {
    let Difference { bytes, text } = difference;
    [bytes.start, bytes.end].map(|at| own.line_start(at) == at) == [true; 2]
        && (text.is_empty() || text.ends_with('\n'))
}
