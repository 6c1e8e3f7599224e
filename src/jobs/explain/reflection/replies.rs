//! Takes what was asked for out of a model's reply.

use super::Style;

/// The contents of its fenced blocks. The last may lack its closing fence.
pub fn blocks(reply: &str) -> Vec<String> {
    let (mut blocks, mut lines) = (Vec::new(), reply.lines());
    while let Some(opening) = lines.find(|line| fence(line) >= 3) {
        let is_inside =
            |line: &&str| fence(line) < fence(opening) || fence(line) < line.trim().len();
        let inside = Vec::from_iter(lines.by_ref().take_while(is_inside));
        blocks.push(dedented(&inside.join("\n")));
    }
    blocks
}

fn fence(line: &str) -> usize {
    line.trim_start()
        .bytes()
        .take_while(|&byte| byte == b'`')
        .count()
}

pub fn dedented(text: &str) -> String {
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let margin = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .map(indent)
        .min();
    let lines = text
        .lines()
        .map(|line| &line[indent(line).min(margin.unwrap_or(0))..]);
    Vec::from_iter(lines).join("\n")
}

/// Without a fence around it all. A chart loses the talk around it too, so that it can be drawn.
pub fn representation(reply: &str, style: Style) -> String {
    let is_fenced = reply.starts_with("```") && reply.ends_with("```");
    match blocks(reply).as_slice() {
        [only] if is_fenced && !only.trim().is_empty() => only.clone(),
        [only] if matches!(style, Style::Mermaid | Style::Dot) && style.is_shape_of(only) => {
            only.clone()
        }
        _ => reply.to_owned(),
    }
}

/// The one number of a reply that says little else.
pub fn rating(reply: &str) -> Option<f64> {
    const MOST_WORDS: usize = 8;
    let words = Vec::from_iter(reply.split_whitespace());
    let bare = words.iter().map(|word| {
        word.trim_matches(['*', '`', '"'])
            .trim_end_matches(['.', ',', '*'])
    });
    match Vec::from_iter(bare.filter_map(|word| word.parse::<f64>().ok()))[..] {
        [only]
            if words.len() <= MOST_WORDS
                && reply.lines().count() == 1
                && (0.0..=1.0).contains(&only) =>
        {
            Some(only)
        }
        _ => None,
    }
}
