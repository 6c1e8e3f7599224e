//! A whole file in the form in which the grammar is given it, for one quick parse.

use super::layout::{self, Block};

/// The logical lines, masked, each where it stands in the file. One that leaves a bracket or a
/// quote open is replaced, so that it cannot swallow those after it.
pub fn masked(text: &str) -> Result<String, String> {
    let mut masked = String::with_capacity(text.len() + 1);
    for block in &layout::blocks(text, None)? {
        add(block, text, &mut masked);
    }
    masked.push('\n');
    Ok(masked)
}

fn add(block: &Block, text: &str, masked: &mut String) {
    let line = &block.line;
    let margin = text[..line.start].rfind('\n').map_or(0, |end| end + 1);
    let gap = margin.saturating_sub(masked.len());
    masked.extend(std::iter::repeat_n('\n', gap));
    masked.push_str(text.get(masked.len()..line.start).unwrap_or_default());
    if line.is_open {
        let stand_in = if block.children.is_empty() {
            "_"
        } else {
            "if _:"
        };
        masked.extend(stand_in.chars().take(line.masked.len()));
    } else {
        masked.push_str(&line.masked);
    }
    for child in &block.children {
        add(child, text, masked);
    }
}
