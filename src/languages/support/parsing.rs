//! tree-sitter, within the limits that hold for every language.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use tree_sitter::{Language, Node, ParseOptions, ParseState, Parser, Tree};

const DEEPEST_NESTING: usize = 2_000;
/// Real files take milliseconds. Only error recovery on something that is not source code gets here.
const LONGEST_PARSE: Duration = Duration::from_secs(10);

pub fn parse(grammar: &Language, text: &str) -> Result<Tree, String> {
    // Some languages are parsed line by line, and a new parser costs more than a line does.
    thread_local!(static PARSER: RefCell<Parser> = RefCell::new(Parser::new()));
    PARSER.with_borrow_mut(|parser| parse_with(parser, grammar, text))
}

fn parse_with(parser: &mut Parser, grammar: &Language, text: &str) -> Result<Tree, String> {
    parser
        .set_language(grammar)
        .map_err(|error| error.to_string())?;
    let deadline = Instant::now() + LONGEST_PARSE;
    let mut progress = |_: &ParseState| match Instant::now() < deadline {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    };
    let options = ParseOptions::new().progress_callback(&mut progress);
    let mut rest = |offset: usize, _| text.as_bytes().get(offset..).unwrap_or_default();
    let tree = parser.parse_with_options(&mut rest, None, Some(options));
    tree.ok_or_else(|| format!("parsing took over {} seconds", LONGEST_PARSE.as_secs()))
}

/// Visits every node in the order of the source, without recursion. Gives the greatest depth.
pub fn walk<'t>(root: Node<'t>, mut visit: impl FnMut(Node<'t>)) -> usize {
    let mut cursor = root.walk();
    let (mut depth, mut deepest) = (0, 0);
    loop {
        visit(cursor.node());
        if cursor.goto_first_child() {
            depth += 1;
            deepest = deepest.max(depth);
            continue;
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return deepest;
            }
            depth -= 1;
        }
    }
}

/// Refuses a tree that is too deep for the recursive passes over it.
pub fn check_nesting(depth: usize) -> Result<(), String> {
    if depth > DEEPEST_NESTING {
        return Err(format!("nested more than {DEEPEST_NESTING} levels deep"));
    }
    Ok(())
}

pub fn child_of_kind<'t>(node: Node<'t>, kind: &str) -> Option<Node<'t>> {
    node.children(&mut node.walk())
        .find(|child| child.kind() == kind)
}

pub fn has_token(node: Node, kind: &str) -> bool {
    child_of_kind(node, kind).is_some()
}
