//! A flowchart in Mermaid and in DOT. Whatever the source holds stays text in both.

use super::{Arrow, Flowchart, Node, Shape};
use crate::jobs::explain::printable;

/// Graphviz refuses a string of 16 KB, so a longer one is written as a sum of pieces.
const LONGEST_PIECE: usize = 1_000;
/// Mermaid takes any line that has `direction LR` for a command.
const DIRECTION: [char; 9] = ['d', 'i', 'r', 'e', 'c', 't', 'i', 'o', 'n'];

impl Flowchart {
    pub fn mermaid(&self) -> String {
        let nodes = self
            .nodes
            .iter()
            .enumerate()
            .map(|(number, Node { shape, text })| {
                let (open, close) = match shape {
                    Shape::Terminal | Shape::Exit => ("([", "])"),
                    Shape::Step => ("[", "]"),
                    Shape::Decision => ("{", "}"),
                };
                format!("    n{number}{open}{}{close}\n", mermaid_text(text))
            });
        let edges = self.edges.iter().map(
            |(
                Arrow {
                    from,
                    label,
                    is_dashed,
                },
                to,
            )| {
                let line = if *is_dashed { "-.->" } else { "-->" };
                match label.as_str() {
                    "" => format!("    n{from} {line} n{to}\n"),
                    _ => format!("    n{from} {line}|{}| n{to}\n", mermaid_text(label)),
                }
            },
        );
        format!("flowchart TD\n{}", String::from_iter(nodes.chain(edges)))
    }

    pub fn dot(&self) -> String {
        let nodes = self
            .nodes
            .iter()
            .enumerate()
            .map(|(number, Node { shape, text })| {
                let shape = match shape {
                    Shape::Terminal | Shape::Exit => "box, style=rounded",
                    Shape::Step => "box",
                    Shape::Decision => "diamond",
                };
                format!("    n{number} [shape={shape}, label={}];\n", dot_text(text))
            });
        let edges = self.edges.iter().map(
            |(
                Arrow {
                    from,
                    label,
                    is_dashed,
                },
                to,
            )| {
                let style = if *is_dashed { ", style=dashed" } else { "" };
                match label.as_str() {
                    "" => format!("    n{from} -> n{to};\n"),
                    _ => format!("    n{from} -> n{to} [label={}{style}];\n", dot_text(label)),
                }
            },
        );
        format!("digraph {{\n{}}}\n", String::from_iter(nodes.chain(edges)))
    }
}

/// Within quotes Mermaid still reads HTML, Markdown, entities, directives, formulas and icons.
fn mermaid_text(text: &str) -> String {
    let letters = Vec::from_iter(printable(text).chars());
    let written = (0..letters.len()).map(|at| match letters[at] {
        '\n' => "<br>".to_owned(),
        '"' => "#quot;".to_owned(),
        letter if is_markup(&letters, at) => format!("#{};", u32::from(letter)),
        letter => letter.to_string(),
    });
    format!("\"{}\"", String::from_iter(written))
}

/// Signs that are harmless where they stand are kept, so that the chart's own text can be read.
fn is_markup(letters: &[char], at: usize) -> bool {
    let before = at.checked_sub(1).map(|before| letters[before]);
    let after = letters.get(at + 1).copied();
    let both = |test: fn(char) -> bool| before.is_some_and(test) && after.is_some_and(test);
    let is_numbering = || letters[..at].iter().all(char::is_ascii_digit);
    match letters[at] {
        '<' | '>' => before != Some(' ') || !matches!(after, Some(' ' | '=')),
        '*' | '%' | '$' | '~' => !both(|letter| letter == ' '),
        '_' => !both(char::is_alphanumeric),
        '-' | '+' => at == 0,
        '.' | ')' => is_numbering(),
        letter if letter.is_whitespace() => letters[..at].ends_with(&DIRECTION),
        ':' => after != Some(' '),
        '(' => before == Some(']'),
        '#' | '&' | '`' | '\\' | '\u{fb02}' | '¶' => true,
        _ => false,
    }
}

fn dot_text(text: &str) -> String {
    let escaped = |letter: &char| match letter {
        '\n' => r"\l".to_owned(),
        '"' | '\\' => format!("\\{letter}"),
        '&' => "&amp;".to_owned(),
        other => other.to_string(),
    };
    let mut letters = Vec::from_iter(printable(text).chars());
    letters.extend(text.contains('\n').then_some('\n'));
    let piece = |letters: &[char]| String::from_iter(letters.iter().map(escaped));
    format!(
        "\"{}\"",
        Vec::from_iter(letters.chunks(LONGEST_PIECE).map(piece)).join("\" + \"")
    )
}
