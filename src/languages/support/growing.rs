//! Grows a generic [`Tree`] from tree-sitter's, in one walk and without recursion.

use std::ops::Range;

use tree_sitter::{Node as Syntax, TreeCursor};

use super::check_nesting;
use crate::languages::tree::{Class, Function, Kind, Node, Token, Tree};

/// What a node of a grammar becomes.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Only its children count.
    Transparent,
    Node(Kind),
    /// A node of one token, whatever the grammar sees inside.
    Leaf(Kind),
    /// One token of this class, which is no node.
    Token(Class),
}

/// How one grammar maps to the generic tree.
pub trait Dialect {
    fn role(&self, cursor: &TreeCursor, parent: Kind) -> Role;

    /// That of a class or a function.
    fn name(&self, node: Syntax) -> Option<&str>;

    /// Adds the tokens of a node that is not looked into.
    fn spell(&mut self, node: Syntax, class: Class, growth: &mut Growth);

    /// Adds what the grammar was not shown before this node.
    fn catch_up(&mut self, _node: Syntax, _growth: &mut Growth) {}

    /// Whether neighbours of one name are the equations of one function.
    fn has_equations(&self) -> bool {
        false
    }
}

/// The role of each kind of node, by its number.
pub struct Roles(Vec<Role>);

impl Roles {
    pub fn new(grammar: &tree_sitter::Language, role: fn(&str) -> Role) -> Self {
        let of = |id: u16| match grammar.node_kind_for_id(id) {
            Some(name) if grammar.node_kind_is_named(id) => role(name),
            _ => Role::Transparent,
        };
        Self((0..grammar.node_kind_count() as u16).map(of).collect())
    }

    pub fn of(&self, node: Syntax) -> Role {
        let known = self.0.get(usize::from(node.kind_id()));
        known.copied().unwrap_or(Role::Node(Kind::Error))
    }
}

pub struct Growth {
    tree: Tree,
    /// The nodes that are not complete yet, each with the length of `scope` outside it.
    open: Vec<(usize, usize)>,
    /// The qualified name of the innermost class or function.
    scope: String,
    /// The function that was completed last.
    finished: Option<usize>,
}

impl Growth {
    /// Names are qualified by `module`, which may be empty.
    pub fn new(module: &str) -> Self {
        let mut growth = Self {
            tree: Tree::default(),
            open: Vec::new(),
            scope: module.to_owned(),
            finished: None,
        };
        growth.open(Kind::File);
        growth
    }

    pub fn finish(mut self) -> Tree {
        self.complete(0);
        self.tree
    }

    pub fn token(&mut self, class: Class, text: &str, line: u32, bytes: Range<usize>) {
        let start = self.tree.spellings.len() as u32;
        self.tree.spellings.push_str(text);
        let breaks = text.bytes().filter(|&byte| byte == b'\n').count();
        let token = Token {
            class,
            line,
            last_line: line + breaks as u32,
            spelling: start..start + text.len() as u32,
            bytes: bytes.start as u32..bytes.end as u32,
        };
        match class {
            Class::Comment => self.tree.comments.push(token),
            _ => self.tree.tokens.push(token),
        }
    }

    /// Tells the innermost node its operator, if it is an operation that has none yet.
    pub fn operator(&mut self, text: &str) {
        let innermost = self.innermost();
        let kind = &mut self.tree.nodes[innermost].kind;
        match *kind {
            Kind::Operation => *kind = Kind::of_operator(text).unwrap_or(*kind),
            Kind::Assignment if text.len() > 1 && text != ":=" && text.ends_with('=') => {
                *kind = Kind::Update;
            }
            _ => {}
        }
    }

    pub fn open(&mut self, kind: Kind) {
        let next = self.tree.tokens.len() as u32;
        self.open.push((self.tree.nodes.len(), self.scope.len()));
        self.tree.nodes.push(Node {
            kind,
            end: 0,
            tokens: next..next,
        });
    }

    /// A node without tokens is dropped.
    pub fn close(&mut self) {
        let (node, scope) = self.open.pop().expect("a node is open");
        self.scope.truncate(scope);
        self.complete(node);
        if self.tree.nodes[node].tokens.is_empty() {
            self.tree.nodes.truncate(node);
            self.tree.functions.pop_if(|function| function.node == node);
        } else if self.tree.nodes[node].kind == Kind::Function {
            self.finished = Some(node);
        }
    }

    /// Adds all that lies under `root`. An error is the reason to skip the file.
    pub fn graft(&mut self, root: Syntax, dialect: &mut impl Dialect) -> Result<(), String> {
        let mut cursor = root.walk();
        // For each ancestor of the cursor, whether a node was opened for it.
        let mut ancestors = Vec::new();
        loop {
            let (opened, is_leaf) = self.enter(&cursor, dialect);
            if !is_leaf && cursor.goto_first_child() {
                ancestors.push(opened);
                check_nesting(ancestors.len())?;
                continue;
            }
            let mut closes = opened;
            loop {
                if closes {
                    self.close();
                }
                if cursor.goto_next_sibling() {
                    break;
                }
                match ancestors.pop() {
                    Some(opened) => closes = opened,
                    None => return Ok(()),
                }
                cursor.goto_parent();
            }
        }
    }

    /// Gives whether a node was opened, and whether its tokens have been added.
    fn enter(&mut self, cursor: &TreeCursor, dialect: &mut impl Dialect) -> (bool, bool) {
        let (node, parent) = (cursor.node(), self.tree.nodes[self.innermost()].kind);
        let role = dialect.role(cursor, parent);
        dialect.catch_up(node, self);
        let is_opaque = matches!(parent, Kind::Import | Kind::Annotation | Kind::Type);
        let kind = match role {
            Role::Node(kind) | Role::Leaf(kind) if !is_opaque => Some(kind),
            _ => None,
        };
        match kind {
            Some(kind @ (Kind::Function | Kind::Class)) => {
                self.open_named(kind, dialect.name(node), dialect.has_equations());
            }
            Some(kind) => self.open(kind),
            None => {}
        }
        let class = class_of(node, role);
        if let Some(class) = class.filter(|_| !node.byte_range().is_empty()) {
            dialect.spell(node, class, self);
        }
        (kind.is_some(), class.is_some())
    }

    fn open_named(&mut self, kind: Kind, name: Option<&str>, may_continue: bool) {
        let Some(name) = name else {
            return self.open(kind);
        };
        let continued = self.continued(name).filter(|_| may_continue);
        match continued {
            Some(node) => self.open.push((node, self.scope.len())),
            None => self.open(kind),
        }
        if !self.scope.is_empty() {
            self.scope.push('.');
        }
        self.scope.push_str(name);
        if kind == Kind::Function && continued.is_none() {
            self.add_function(name);
        }
    }

    fn add_function(&mut self, name: &str) {
        let is_function = |(node, _): &&(usize, _)| self.tree.nodes[*node].kind == Kind::Function;
        let function = Function {
            node: self.innermost(),
            name: name.to_owned(),
            qualified_name: self.scope.clone(),
            is_local: self.open.iter().filter(is_function).count() > 1,
        };
        self.tree.functions.push(function);
    }

    /// The function of this name that ends just here.
    fn continued(&self, name: &str) -> Option<usize> {
        let (node, functions) = (self.finished?, &self.tree.functions);
        let position = functions.binary_search_by_key(&node, |function| function.node);
        let is_adjacent = self.tree.nodes[node].tokens().end == self.tree.tokens.len();
        let is_sibling = node > self.innermost();
        (is_adjacent && is_sibling && functions[position.ok()?].name == name).then_some(node)
    }

    fn complete(&mut self, node: usize) {
        let (nodes, tokens) = (self.tree.nodes.len(), self.tree.tokens.len());
        let node = &mut self.tree.nodes[node];
        (node.end, node.tokens.end) = (nodes as u32, tokens as u32);
    }

    fn innermost(&self) -> usize {
        self.open.last().map_or(0, |(node, _)| *node)
    }
}

/// `None` for a node that is more than a token.
fn class_of(node: Syntax, role: Role) -> Option<Class> {
    match role {
        Role::Token(class) => Some(class),
        Role::Leaf(Kind::Name | Kind::Type) => Some(Class::Identifier),
        Role::Leaf(_) => Some(Class::Literal),
        _ if node.child_count() > 0 => None,
        _ => Some(class_of_word(node.kind())),
    }
}

/// That of a token which the grammar spells out.
pub fn class_of_word(word: &str) -> Class {
    match word {
        "(" | ")" | "[" | "]" | "{" | "}" | "," | ";" | "." | ":" | "`" => Class::Punctuation,
        _ if word.starts_with(char::is_alphabetic) => Class::Keyword,
        _ => Class::Operator,
    }
}
