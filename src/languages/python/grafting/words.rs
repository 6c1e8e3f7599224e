//! Tells, for each name in a Python file, whether it is a variable, a global or an attribute.

use rustc_hash::FxHashSet;
use tree_sitter::Node;

use super::children;
use crate::languages::grafting::{Space, Word};

/// The attributes of built-in types, which a class of the file may have too.
const BUILT_IN: &str = "add append clear copy count decode encode extend find format get index \
    insert items join keys lower pop remove replace reverse sort split strip translate update \
    upper values";

pub fn words(root: Node, text: &str) -> Vec<Word> {
    let mut reader = Reader {
        text,
        scopes: Vec::new(),
        assigned: FxHashSet::default(),
        words: Vec::new(),
    };
    reader.scope(root, Space::Global);
    reader.words.sort_by_key(|word| word.span.start);
    reader.words
}

struct Reader<'t> {
    text: &'t str,
    /// The names that each binds, from the outermost.
    scopes: Vec<(Space, FxHashSet<&'t str>)>,
    /// Where the names start that are assigned.
    assigned: FxHashSet<usize>,
    words: Vec<Word>,
}

impl<'t> Reader<'t> {
    fn visit(&mut self, node: Node) {
        let field = |name| node.child_by_field_name(name);
        match node.kind() {
            "identifier" => self.name(node),
            "import_statement" | "import_from_statement" | "future_import_statement" => {}
            "attribute" => self.attribute(node),
            "keyword_argument" => field("value").into_iter().for_each(|one| self.visit(one)),
            "function_definition" => self.definition(node, Space::Local),
            "class_definition" => self.definition(node, Space::Member),
            _ if opens_scope(node) => self.scope(node, Space::Local),
            _ => children(node).into_iter().for_each(|one| self.visit(one)),
        }
    }

    fn definition(&mut self, node: Node, space: Space) {
        (node.child_by_field_name("name").into_iter()).for_each(|name| self.name(name));
        self.scope(node, space);
    }

    fn scope(&mut self, node: Node, space: Space) {
        let name = node.child_by_field_name("name");
        let inside = Vec::from_iter(children(node).into_iter().filter(|&one| Some(one) != name));
        let (mut bound, mut global) = (Vec::new(), Vec::new());
        (inside.iter()).for_each(|&one| binders(one, &mut bound, &mut global));
        self.assigned.extend(bound.iter().map(Node::start_byte));
        let spelt = |one: &Node| &self.text[one.byte_range()];
        let mut names = FxHashSet::from_iter(bound.iter().map(spelt));
        names.retain(|name| !global.iter().any(|one| spelt(one) == *name));
        self.scopes.push((space, names));
        inside.into_iter().for_each(|one| self.visit(one));
        self.scopes.pop();
    }

    /// The functions of a class do not see its names.
    fn name(&mut self, node: Node) {
        let name = &self.text[node.byte_range()];
        let mut scopes = self.scopes.iter().rev().enumerate();
        let binding = scopes.find(|(depth, (space, names))| {
            names.contains(name) && (*space != Space::Member || *depth == 0)
        });
        let space = binding.map_or(Space::Global, |(_, (space, _))| *space);
        self.words.push(Word {
            is_assigned: self.assigned.contains(&node.start_byte()),
            ..Word::new(node.byte_range(), space)
        });
    }

    fn attribute(&mut self, node: Node) {
        let [object, name] = children(node)[..] else {
            return;
        };
        self.visit(object);
        let is_own = matches!(&self.text[object.byte_range()], "self" | "cls");
        let is_built_in = (BUILT_IN.split(' ')).any(|one| *one == self.text[name.byte_range()]);
        self.words.push(Word {
            is_qualified: true,
            is_doubtful: is_built_in && !is_own,
            is_assigned: is_own && is_target(node),
            ..Word::new(name.byte_range(), Space::Member)
        });
    }
}

fn opens_scope(node: Node) -> bool {
    matches!(node.kind(), "lambda" | "generator_expression")
        || node.kind().ends_with("comprehension")
}

fn is_target(attribute: Node) -> bool {
    attribute.parent().is_some_and(|parent| {
        parent.kind().contains("pattern")
            || parent.kind() == "assignment" && parent.child(0) == Some(attribute)
    })
}

/// The names that a node binds in the scope where it stands, and those that it declares global.
fn binders<'t>(node: Node<'t>, bound: &mut Vec<Node<'t>>, global: &mut Vec<Node<'t>>) {
    let field = |name| node.child_by_field_name(name);
    let target = match node.kind() {
        "function_definition" | "class_definition" => return bound.extend(field("name")),
        "global_statement" => return global.extend(children(node)),
        "parameters" | "lambda_parameters" => return targets(node, bound),
        _ if opens_scope(node) => return,
        "assignment" | "augmented_assignment" | "for_statement" | "for_in_clause" => field("left"),
        "named_expression" => field("name"),
        "as_pattern_target" => Some(node),
        _ => None,
    };
    target.into_iter().for_each(|target| targets(target, bound));
    (children(node).into_iter()).for_each(|child| binders(child, bound, global));
}

/// The names in a pattern or a parameter.
pub fn targets<'t>(node: Node<'t>, bound: &mut Vec<Node<'t>>) {
    let parts = children(node);
    match node.kind() {
        "identifier" => bound.push(node),
        "attribute" | "subscript" => {}
        kind if kind.ends_with("_parameter") => {
            parts
                .into_iter()
                .take(1)
                .for_each(|one| targets(one, bound));
        }
        _ => parts.into_iter().for_each(|one| targets(one, bound)),
    }
}
