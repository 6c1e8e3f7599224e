//! Renames a solution's functions, parameters, classes, modules and files, so that no name says
//! which stub it answers.

use std::collections::HashMap;

use tree_sitter::{Node, Parser, Tree};

use crate::task::{Files, Task};

/// The languages give these a meaning.
const FIXED: [&str; 8] = [
    "self",
    "cls",
    "toString",
    "equals",
    "hashCode",
    "compareTo",
    "iterator",
    "main",
];
/// After a dot, these are more likely a library's than the solution's.
const EVERYDAY: &str = "add append clear compare contains count decode encode filter find format \
    get index insert isEmpty items length map matches max min next pop push put remove replace \
    reverse size sort split sum toArray toList translate values";

/// New names by old ones, with whether each is a method's.
type Names = HashMap<(String, bool), String>;

pub fn donors(task: &Task, number: usize) -> Files {
    let mut names = Names::new();
    for (_, stub) in task
        .project
        .iter()
        .filter(|file| task.stubs.contains(&file.0))
    {
        for node in descendants(parse(task.language, stub).root_node()) {
            let name = &stub[node.byte_range()];
            let Some(is_method) = declaration(node).filter(|_| !is_fixed(name)) else {
                continue;
            };
            let letter = if name.starts_with(char::is_uppercase) {
                'K'
            } else {
                'f'
            };
            let new = format!("{letter}{number}x{}", (97 + 31 * names.len()) % 101);
            names.entry((name.into(), is_method)).or_insert(new);
        }
    }
    let disguised = |(path, text): &(std::path::PathBuf, String)| {
        let stem = path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let stem = match task.language {
            "python" => format!("m{number}"),
            _ => names.get(&(stem.clone(), false)).cloned().unwrap_or(stem),
        };
        let path = std::path::Path::new(&stem).with_extension(path.extension().unwrap_or_default());
        (path, renamed(task.language, text, &names))
    };
    task.solution.iter().map(disguised).collect()
}

fn is_fixed(name: &str) -> bool {
    FIXED.contains(&name) || name.starts_with("__")
}

fn parse(language: &str, text: &str) -> Tree {
    let grammar = match language {
        "python" => tree_sitter_python::LANGUAGE,
        "java" => tree_sitter_java::LANGUAGE,
        _ => tree_sitter_haskell::LANGUAGE,
    };
    let mut parser = Parser::new();
    parser
        .set_language(&grammar.into())
        .expect("the grammar suits the library");
    parser
        .parse(text, None)
        .expect("nothing cancels the parser")
}

/// In the order of the source.
fn descendants(root: Node) -> Vec<Node> {
    let children = Vec::from_iter(root.named_children(&mut root.walk()));
    std::iter::once(root)
        .chain(children.into_iter().flat_map(descendants))
        .collect()
}

fn ancestors(node: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(node.parent(), Node::parent)
}

fn is_field(node: Node, field: &str) -> bool {
    node.parent()
        .and_then(|parent| parent.child_by_field_name(field))
        == Some(node)
}

/// Whether it names a method, if it names what is being declared.
fn declaration(name: Node) -> Option<bool> {
    let is_in = |kind| ancestors(name).any(|outer| outer.kind() == kind);
    match name.parent()?.kind() {
        "module" if is_in("header") => Some(false),
        _ if !is_field(name, "name") => None,
        "function_definition" => Some(is_in("class_definition")),
        "method_declaration" => Some(true),
        "class_definition" | "class_declaration" | "signature" | "function" | "bind" => Some(false),
        _ => None,
    }
}

fn renamed(language: &str, text: &str, names: &Names) -> String {
    let tree = parse(language, text);
    let (mut result, mut done) = (String::new(), 0);
    for node in descendants(tree.root_node()) {
        let is_name = matches!(
            node.kind(),
            "identifier" | "type_identifier" | "variable" | "module_id"
        );
        if let Some(new) = is_name.then(|| new_name(node, text, names)).flatten() {
            result.extend([&text[done..node.start_byte()], &new]);
            done = node.end_byte();
        }
    }
    result + &text[done..]
}

fn new_name(node: Node, text: &str, names: &Names) -> Option<String> {
    let (name, parent) = (&text[node.byte_range()], node.parent()?);
    let before = &text[..node.start_byte()];
    let is_imported = ancestors(node).any(|outer| outer.kind().starts_with("import"));
    let is_label = parent.kind() == "keyword_argument" && is_field(node, "name");
    if is_imported
        || is_label
        || is_fixed(name)
        || ancestors(node).any(|one| one.kind() == "qualified")
    {
        return None;
    }
    let is_selected = node.kind() == "identifier"
        && before.ends_with(['.', ':'])
        && matches!(
            parent.kind(),
            "attribute" | "field_access" | "method_invocation" | "method_reference"
        );
    let is_own = before.ends_with("self.") || before.ends_with("this.");
    if is_selected && !is_own && EVERYDAY.split(' ').any(|one| one == name) {
        return None;
    }
    let is_method = declaration(node) == Some(true)
        || is_selected && parent.kind() != "field_access"
        || parent.kind() == "method_invocation" && is_field(node, "name");
    let parameter = || (!is_selected && !is_method).then(|| parameter(node, text))?;
    parameter().or_else(|| names.get(&(name.into(), is_method)).cloned())
}

/// Its new name, if it is a parameter of the outermost function around it.
fn parameter(node: Node, text: &str) -> Option<String> {
    let name = &text[node.byte_range()];
    let kinds = [
        "function_definition",
        "method_declaration",
        "constructor_declaration",
        "function",
    ];
    let function = ancestors(node)
        .filter(|outer| kinds.contains(&outer.kind()))
        .last()?;
    let list = ["parameters", "patterns"]
        .iter()
        .find_map(|field| function.child_by_field_name(field))?;
    let declares = |one: Node| {
        let own = one.child_by_field_name("name").unwrap_or(one);
        text[own.byte_range()] == *name && !is_field(one, "field")
    };
    let position = list.named_children(&mut list.walk()).position(declares)?;
    // A caller may pass it by its name.
    let is_passed = text.contains(&format!("{name}=")) && function.kind() == "function_definition";
    (!is_passed && function.child_by_field_name("name") != Some(node))
        .then(|| format!("p{position}v"))
}
