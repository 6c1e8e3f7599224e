//! Doc comments, reduced to the sentence that says what a method does.

use tree_sitter::Node;

use super::{Reader, is_comment};

const LONGEST_SUMMARY: usize = 240;

impl<'a> Reader<'a> {
    /// The doc comment before a declaration, or nothing.
    pub(super) fn doc_comment(&self, node: Node) -> &'a str {
        let before = std::iter::successors(node.prev_sibling(), Node::prev_sibling);
        let mut comments = before
            .take_while(|node| is_comment(*node))
            .map(|node| self.text(node));
        comments
            .find(|comment| comment.starts_with("/**"))
            .unwrap_or_default()
    }
}

/// The first sentence, as plain text.
pub(super) fn summary(comment: &str) -> String {
    let inner = comment.trim_start_matches("/**").trim_end_matches("*/");
    let lines = inner
        .lines()
        .map(|line| line.trim().trim_start_matches('*').trim());
    let lines = lines.skip_while(|line| matches!(*line, "" | "<p>"));
    let paragraph: Vec<_> = lines
        .take_while(|line| !line.is_empty() && !line.starts_with('@'))
        .collect();
    let plain = without_markup(&paragraph.join(" "));
    let words = plain.split(|unit: char| unit.is_whitespace() || unit.is_control());
    let mut sentence = Vec::new();
    for word in words.filter(|word| !word.is_empty()) {
        sentence.push(word);
        if word.ends_with('.') && !word.ends_with("e.g.") && !word.ends_with("i.e.") {
            break;
        }
    }
    sentence.join(" ").chars().take(LONGEST_SUMMARY).collect()
}

fn without_markup(mut text: &str) -> String {
    let mut plain = String::new();
    while let Some(offset) = text.find(['{', '<']) {
        plain.push_str(&text[..offset]);
        let (shown, after) = markup(&text[offset..]).unwrap_or(text[offset..].split_at(1));
        plain.push_str(shown);
        text = after;
    }
    plain.push_str(text);
    let entities = [
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", "\""),
        ("&nbsp;", " "),
        ("&amp;", "&"),
    ];
    entities.iter().fold(plain, |plain, (entity, meaning)| {
        plain.replace(entity, meaning)
    })
}

/// What the inline tag or HTML tag at the start of `text` shows, and the text after it.
fn markup(text: &str) -> Option<(&str, &str)> {
    let end = text.char_indices().nth(LONGEST_SUMMARY);
    let reach = end.map_or(text, |(end, _)| &text[..end]);
    if let Some(tag) = reach.strip_prefix("{@") {
        let (inside, _) = tag.split_once('}')?;
        let shown = inside
            .split_once(' ')
            .map_or("", |(_, shown)| shown.trim_start_matches('#'));
        return Some((shown, &text[inside.len() + 3..]));
    }
    let is_tag = reach
        .strip_prefix('<')?
        .starts_with(|next: char| next == '/' || next.is_alphabetic());
    Some(("", &text[reach.find('>').filter(|_| is_tag)? + 1..]))
}

#[cfg(test)]
mod tests {
    use super::summary;

    #[test]
    fn the_summary_is_the_first_sentence_without_markup() {
        let comment =
            "/**\n * <p>Joins a {@code List<T>}, e.g. of\n * <b>names</b> &lt; 3. Then more.\n */";
        assert_eq!(summary(comment), "Joins a List<T>, e.g. of names < 3.");
        assert_eq!(summary("/** @return nothing */"), "");
    }
}
