//! How deeply a function indexes each of its parameters, as a hint of their types.
//!
//! Calls alone mislead: `f(items, low, high)` often returns before it looks at `items`, and so
//! seems to take a number there.

use crate::value::Type;

/// The most subscripts that follow a mention of `name`, as two do in `grid[i][j]`.
pub fn depth(source: &str, name: &str) -> usize {
    let is_in_a_name = |letter: char| letter.is_alphanumeric() || letter == '_' || letter == '.';
    let mentions = source.match_indices(name).map(|(start, _)| start);
    let own = mentions.filter(|&start| !source[..start].ends_with(is_in_a_name));
    let depths = own.map(|start| subscripts(&source[start + name.len()..]));
    depths.max().unwrap_or(0)
}

/// A slice gives what it is taken from, so it and what follows count for one at most.
fn subscripts(code: &str) -> usize {
    let (mut count, mut open) = (0, 0);
    for letter in code.chars().filter(|letter| *letter != ' ') {
        match (letter, open) {
            ('[', _) => open += 1,
            (_, 0) => break,
            (':', 1) => return count + 1,
            (']', _) => open -= 1,
            _ => {}
        }
        count += usize::from(open == 0);
    }
    count
}

/// Whether values of a type can be indexed so deeply, and are commonly meant to be.
pub fn suits(kind: &Type, depth: usize) -> bool {
    match (kind, depth) {
        (_, 0) | (Type::Text | Type::Bytes | Type::Tuple(_), 1) => true,
        (Type::List(item) | Type::Map(_, item), _) => suits(item, depth - 1),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::depth;

    #[test]
    fn only_subscripts_of_the_name_itself_count() {
        let source = "grid [row[0]] [1] + rows[2] + self.n[0] + an[0] + n + row[1:][0]";
        assert_eq!(
            ["grid", "row", "n"].map(|name| depth(source, name)),
            [2, 1, 0]
        );
    }
}
