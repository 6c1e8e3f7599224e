//! Tells, for each name in a Java file, whether it is a variable, a method, or a field or a type.

use tree_sitter::Node;

use super::children;
use crate::languages::grafting::{Space, Word};

/// Members of the JDK's everyday classes, which a class of the file may have too.
const EVERYDAY: &str = "abs add append apply charAt clear collect compare compareTo contains count \
    equals filter find format get hashCode indexOf isEmpty join length map matches max min next \
    of pop pow push put remove replace reverse set size sort split sqrt stream sum test toString \
    valueOf values";

pub fn words(root: Node, text: &str) -> Vec<Word> {
    let mut reader = Reader {
        text,
        variables: Vec::new(),
        words: Vec::new(),
    };
    reader.visit(root, root, None);
    reader.words
}

struct Reader<'t> {
    text: &'t str,
    /// Those that are in scope.
    variables: Vec<&'t str>,
    words: Vec<Word>,
}

impl Reader<'_> {
    /// `role` is the node's field in its parent.
    fn visit(&mut self, node: Node, parent: Node, role: Option<&str>) {
        match node.kind() {
            "package_declaration" | "import_declaration" => return,
            "type_identifier" => {
                return self.words.push(Word::new(node.byte_range(), Space::Global));
            }
            "identifier" => return self.name(node, parent, role),
            _ => {}
        }
        let (outer, mut cursor) = (self.variables.len(), node.walk());
        let mut has_child = cursor.goto_first_child();
        while has_child {
            self.visit(cursor.node(), node, cursor.field_name());
            has_child = cursor.goto_next_sibling();
        }
        if is_scope(node.kind()) {
            self.variables.truncate(outer);
        }
    }

    fn name(&mut self, node: Node, parent: Node, role: Option<&str>) {
        let name = &self.text[node.byte_range()];
        if declares_variable(parent, role) {
            self.variables.push(name);
        }
        let qualifier = children(parent)
            .first()
            .copied()
            .filter(|&first| first != node);
        let (space, qualifier) = match (parent.kind(), role) {
            ("method_declaration", Some("name")) => (Space::Member, None),
            ("method_invocation", Some("name")) => (Space::Member, qualifier),
            ("method_reference", _) if qualifier.is_some() => (Space::Member, qualifier),
            ("field_access", Some("field")) => (Space::Global, qualifier),
            _ if self.variables.contains(&name) => (Space::Local, None),
            _ => (Space::Global, None),
        };
        let is_foreign = qualifier.is_some_and(|one| !self.is_own(one));
        self.words.push(Word {
            is_qualified: qualifier.is_some(),
            is_doubtful: is_foreign && EVERYDAY.split(' ').any(|one| one == name),
            is_assigned: parent.kind() == "update_expression"
                || parent.kind() == "assignment_expression" && role == Some("left"),
            ..Word::new(node.byte_range(), space)
        });
    }

    /// Whether it is `this`, or a class of the file.
    fn is_own(&self, qualifier: Node) -> bool {
        let name = &self.text[qualifier.byte_range()];
        name == "this"
            || name.starts_with(char::is_uppercase) && self.text.contains(&format!("class {name} "))
    }
}

fn is_scope(kind: &str) -> bool {
    matches!(
        kind,
        "method_declaration"
            | "constructor_declaration"
            | "block"
            | "lambda_expression"
            | "for_statement"
            | "enhanced_for_statement"
            | "catch_clause"
            | "try_with_resources_statement"
    )
}

fn declares_variable(parent: Node, role: Option<&str>) -> bool {
    let above = |node: Node| node.parent().map_or("", |above| above.kind()).to_owned();
    match (parent.kind(), role) {
        ("variable_declarator", Some("name")) => !matches!(
            &*above(parent),
            "field_declaration" | "constant_declaration"
        ),
        ("formal_parameter", Some("name")) => parent
            .parent()
            .is_some_and(|list| above(list) != "record_declaration"),
        ("catch_formal_parameter" | "enhanced_for_statement" | "resource", Some("name"))
        | ("instanceof_expression", Some("name"))
        | ("lambda_expression", Some("parameters"))
        | ("inferred_parameters" | "type_pattern", _) => true,
        _ => false,
    }
}
