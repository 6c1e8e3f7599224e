//! Keeps a method that is being edited from swallowing its neighbours.
//!
//! An open bracket misleads the parser for the rest of the file, but the indentation still shows
//! where the method ends. Its body is replaced, and every line keeps its number.

use std::ops::Range;

use tree_sitter::{Node, Tree};

use super::parse;
use crate::languages::support::walk;

/// Each costs a parse.
const MOST_METHODS: usize = 500;
const NOT_METHODS: [&str; 12] = [
    "if", "for", "while", "switch", "try", "catch", "else", "new", "return", "record", "enum",
    "class",
];

/// The text with `statement` in place of the body of each method that has a syntax error.
pub fn confine_errors(text: &str, tree: &Tree, statement: &str) -> String {
    let mut lines: Vec<String> = text.split('\n').map(String::from).collect();
    let is_sound = sound_lines(tree.root_node(), lines.len());
    let (mut next, mut tried) = (0, 0);
    while next < lines.len() && tried < MOST_METHODS {
        match (!is_sound[next]).then(|| method_at(&lines, next)).flatten() {
            Some((opening, method)) => {
                (next, tried) = (method.end, tried + 1);
                if let Some(line) = first_error(&lines[method.clone()]) {
                    let body = &mut lines[opening..method.end];
                    replace_body(
                        body,
                        (method.start + line).saturating_sub(opening),
                        statement,
                    );
                }
            }
            None => next += 1,
        }
    }
    lines.join("\n")
}

/// For each line, whether it is in a method or a comment that was read without error.
fn sound_lines(root: Node, count: usize) -> Vec<bool> {
    let mut is_sound = vec![false; count];
    walk(root, |node| {
        if matches!(
            node.kind(),
            "method_declaration" | "constructor_declaration" | "block_comment"
        ) && !node.has_error()
        {
            let rows = node.start_position().row..=node.end_position().row;
            is_sound.get_mut(rows).unwrap_or_default().fill(true);
        }
    });
    is_sound
}

/// If a method begins at this line: the line that opens its body, and all its lines.
fn method_at(lines: &[String], start: usize) -> Option<(usize, Range<usize>)> {
    const LONGEST_HEADING: usize = 12;
    let (heading, _) = lines[start].split_once('(')?;
    let words: Vec<_> = heading.split_whitespace().collect();
    if words.len() < 2
        || heading.contains(['=', '/', '*', '}', '{'])
        || words.iter().any(|word| NOT_METHODS.contains(word))
    {
        return None;
    }
    let mut later = (start..lines.len()).take(LONGEST_HEADING);
    let opening = later
        .find(|&at| lines[at].contains(['{', ';']))
        .filter(|&at| lines[at].contains('{'))?;
    let own = depth(&lines[start]);
    let is_outside = |&at: &usize| !lines[at].trim().is_empty() && depth(&lines[at]) <= own;
    let outside = (opening + 1..lines.len())
        .find(is_outside)
        .unwrap_or(lines.len());
    let closes = lines
        .get(outside)
        .is_some_and(|line| depth(line) == own && line.trim() == "}");
    Some((opening, start..outside + usize::from(closes)))
}

fn depth(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// Counted from the method's first line.
fn first_error(method: &[String]) -> Option<usize> {
    let tree = parse(&format!("class Alone {{ {}\n}}", method.join("\n"))).ok()?;
    let mut first = None;
    walk(tree.root_node(), |node| {
        if node.is_error() || node.is_missing() {
            first.get_or_insert(node.start_position().row);
        }
    });
    first.or(tree.root_node().has_error().then_some(0))
}

fn replace_body(lines: &mut [String], damaged: usize, statement: &str) {
    let last = lines
        .iter()
        .rposition(|line| !line.trim().is_empty())
        .unwrap_or(0);
    let opened = lines[0].find('{').map_or(0, |at| at + 1);
    lines[0].truncate(opened);
    lines[1..].fill(String::new());
    lines[damaged.min(last)] += statement;
    lines[last].push('}');
}
