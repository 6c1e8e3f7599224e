//! From source text to [`syntax`](super::syntax). It looks at one file and resolves no name.
//!
//! A syntax error spoils only the member that holds it.

mod bare;
mod classes;
mod doc;
mod expressions;
mod implied;
mod literals;
mod source;
mod statements;
mod survey;
mod types;
mod unfinished;

use std::collections::BTreeSet;
use std::sync::Arc;

use tree_sitter::{Node, Tree};

pub use self::source::Source;
use self::survey::Survey;
use super::syntax::{File, Import};
use crate::languages::Unit;
use crate::languages::support::{self, check_nesting, child_of_kind, has_token, walk};

pub fn read(file_name: &str, text: &str) -> Result<Unit, String> {
    let (mut source, mut tree) = parsed(text)?;
    let mut survey = Survey::of(&tree, &source.text);
    if survey.drop_false_casts(&mut source.text) {
        tree = parse(&source.text)?;
        survey = Survey::of(&tree, &source.text);
    }
    // The later passes rely on this.
    check_nesting(survey.depth)?;
    let reader = Reader {
        source: &source,
        is_implied: false,
    };
    let file = reader.file(tree.root_node(), file_name)?;
    let folders: Vec<_> = file
        .package
        .split_terminator('.')
        .map(String::from)
        .collect();
    let qualified = |name: &String| {
        [&folders[..], std::slice::from_ref(name)]
            .concat()
            .join(".")
    };
    Ok(Unit {
        code: postcard::to_stdvec(&file).map_err(|error| error.to_string())?,
        provides: file
            .classes
            .iter()
            .map(|class| qualified(&class.name))
            .collect(),
        mentions: survey.mentions,
        folders,
    })
}

/// The text that was parsed, in which each syntax error is confined to its method, and its tree.
pub fn parsed(text: &str) -> Result<(Source, Tree), String> {
    let mut source = Source::new(text);
    let mut tree = parse(&source.text)?;
    if tree.root_node().has_error() {
        source = Source::new(&unfinished::confine_errors(text, &tree, "#;"));
        tree = parse(&source.text)?;
    }
    Ok((source, tree))
}

/// The text with a body that parses, but does not compile, for each method that does neither.
pub fn parseable(text: String) -> String {
    match parse(&text) {
        Ok(tree) if tree.root_node().has_error() => {
            unfinished::confine_errors(&text, &tree, "syntaxError();")
        }
        _ => text,
    }
}

pub fn is_well_formed(text: &str) -> bool {
    parse(&Source::new(text).text).is_ok_and(|tree| !tree.root_node().has_error())
}

fn parse(text: &str) -> Result<Tree, String> {
    support::parse(&tree_sitter_java::LANGUAGE.into(), text)
}

struct Reader<'a> {
    source: &'a Source,
    /// The text was generated, so its positions mean nothing to a user.
    is_implied: bool,
}

impl<'a> Reader<'a> {
    fn text(&self, node: Node) -> &'a str {
        self.source.text.get(node.byte_range()).unwrap_or_default()
    }

    /// The text of a field of the node, or nothing.
    fn field_text(&self, node: Node, field: &str) -> &'a str {
        node.child_by_field_name(field)
            .map_or("", |child| self.text(child))
    }

    fn line(&self, node: Node) -> u32 {
        self.source.position(node.byte_range()).line
    }

    fn syntax_error(&self, node: Node) -> String {
        let mut damaged = node;
        while !damaged.is_error()
            && let Some(child) = tokens(damaged).into_iter().find(Node::has_error)
        {
            damaged = child;
        }
        format!("a syntax error at line {}", self.line(damaged))
    }

    fn identifiers(&self, root: Node) -> Vec<String> {
        let mut names = BTreeSet::new();
        walk(root, |node| {
            if matches!(node.kind(), "identifier" | "type_identifier") {
                names.insert(self.text(node));
            }
        });
        names.into_iter().map(String::from).collect()
    }

    fn file(&self, root: Node, file_name: &str) -> Result<File, String> {
        let mut file = File::default();
        let mut loose = Vec::new();
        for node in children(root) {
            match node.kind() {
                "package_declaration" => file.package = self.declared_name(node),
                "import_declaration" => file.imports.push(self.import(node)),
                "module_declaration" => {}
                _ if classes::is_class(node) => {
                    file.classes.push(Arc::new(self.class(node, false)))
                }
                _ => loose.push(node),
            }
        }
        // Beside a class, loose code is most likely what a stray brace has cut off from it.
        if !loose.is_empty() && (file.classes.is_empty() || !root.has_error()) {
            if root.is_error() || !bare::is_usable(&loose) {
                return Err(self.syntax_error(root));
            }
            file.imports.extend(bare::usual_imports());
            file.classes
                .push(Arc::new(self.bare_class(&loose, file_name)));
        }
        Ok(file)
    }

    fn import(&self, node: Node) -> Import {
        Import {
            path: self.declared_name(node),
            is_static: has_token(node, "static"),
            on_demand: has_token(node, "asterisk"),
        }
    }

    fn declared_name(&self, node: Node) -> String {
        let name = child_of_kind(node, "scoped_identifier").or(child_of_kind(node, "identifier"));
        name.map(|name| self.dotted(name)).unwrap_or_default()
    }
}

fn is_comment(node: Node) -> bool {
    matches!(node.kind(), "line_comment" | "block_comment")
}

/// The children, with keywords and punctuation but without comments.
fn tokens(node: Node) -> Vec<Node> {
    node.children(&mut node.walk())
        .filter(|child| !is_comment(*child))
        .collect()
}

/// The named children, without comments.
fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk())
        .filter(|child| !is_comment(*child))
        .collect()
}

fn first_child(node: Node) -> Option<Node> {
    node.named_children(&mut node.walk())
        .find(|child| !is_comment(*child))
}

fn children_of_field<'t>(node: Node<'t>, field: &str) -> Vec<Node<'t>> {
    let mut found: Vec<_> = node
        .children_by_field_name(field, &mut node.walk())
        .collect();
    found.retain(|child| child.is_named() && !is_comment(*child));
    found
}
