//! A text with its generic tree, its variables, and the part that each node plays.

use std::ops::Range;
use std::path::Path;

use super::{Editing, Idiom, Sort};
use crate::languages::Language;
use crate::languages::tree::{Kind, Tree};

pub struct Source {
    pub text: String,
    pub tree: Tree,
    pub editing: &'static dyn Editing,
    pub idiom: &'static Idiom,
    pub variables: Vec<Variable>,
    parents: Vec<usize>,
    /// For each node, whether it is a name that binds a variable.
    binds: Vec<bool>,
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    pub sort: Sort,
    pub declared: Option<String>,
    /// The tokens among which it can be read.
    pub scope: Range<usize>,
    /// The name that first binds it.
    pub node: usize,
    /// The names that read it.
    pub reads: Vec<usize>,
}

impl Source {
    /// `None` if it is beyond the language's limits.
    pub fn read(language: &dyn Language, path: &Path, text: String) -> Option<Self> {
        let tree = language.tree(path, &text).ok()?;
        let mut parents = vec![0; tree.nodes.len()];
        for node in 0..tree.nodes.len() {
            tree.children(node).for_each(|child| parents[child] = node);
        }
        let mut source = Self {
            binds: vec![false; parents.len()],
            editing: language.editing(),
            idiom: language.editing().idiom(),
            variables: Vec::new(),
            text,
            tree,
            parents,
        };
        source.find_variables();
        source.infer_sorts();
        Some(source)
    }

    fn find_variables(&mut self) {
        let names = Vec::from_iter(self.nodes_of(0, Kind::Name));
        for &node in &names {
            self.bind(node);
        }
        for node in names {
            if let Some(read) = self.position_of(node).filter(|_| !self.binds[node]) {
                self.variables[read].reads.push(node);
            }
        }
    }

    fn bind(&mut self, node: usize) {
        let Some(binding) = self.editing.binding(self, node) else {
            return;
        };
        self.binds[node] = true;
        let name = self.spelling(node).to_owned();
        let is_same = |one: &Variable| one.scope.end == binding.scope.end && one.name == name;
        if name != "_" && !self.variables.iter().rev().any(is_same) {
            let declared = binding.declared.as_deref();
            self.variables.push(Variable {
                sort: declared.map_or(Sort::Unknown, |one| self.editing.sort_of(one)),
                declared: binding.declared,
                scope: binding.scope,
                reads: Vec::new(),
                name,
                node,
            });
        }
    }

    pub(super) fn position_of(&self, node: usize) -> Option<usize> {
        if self.kind(node) != Kind::Name || self.is_member(node) || self.is_label(node) {
            return None;
        }
        let (name, at) = (self.spelling(node), self.tokens(node).start);
        (self.variables.iter())
            .rposition(|one| (one.node == node || one.scope.contains(&at)) && one.name == name)
    }

    /// The one that a name reads or binds.
    pub fn variable(&self, node: usize) -> Option<&Variable> {
        Some(&self.variables[self.position_of(node)?])
    }

    /// Those that can be read at a token.
    pub fn variables_at(&self, token: usize) -> impl Iterator<Item = &Variable> {
        (self.variables.iter()).filter(move |one| one.scope.contains(&token))
    }

    pub fn kind(&self, node: usize) -> Kind {
        self.tree.nodes[node].kind
    }

    /// The file is its own parent.
    pub fn parent(&self, node: usize) -> usize {
        self.parents[node]
    }

    pub fn children(&self, node: usize) -> Vec<usize> {
        self.tree.children(node).collect()
    }

    /// From its parent outwards, without the file.
    pub fn ancestors(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        let all = std::iter::successors(Some(self.parent(node)), |&one| Some(self.parent(one)));
        all.take_while(|&one| one != 0)
    }

    /// The nearest ancestor of one of these kinds, or else the file.
    pub fn around(&self, node: usize, kinds: &[Kind]) -> usize {
        let mut ancestors = self.ancestors(node);
        (ancestors.find(|&one| kinds.contains(&self.kind(one)))).unwrap_or(0)
    }

    /// Among a node and its descendants.
    pub fn nodes_of(&self, node: usize, kind: Kind) -> impl Iterator<Item = usize> + '_ {
        (self.tree.subtree(node)).filter(move |&one| self.kind(one) == kind)
    }

    pub fn tokens(&self, node: usize) -> Range<usize> {
        self.tree.nodes[node].tokens()
    }

    pub fn spelling(&self, node: usize) -> &str {
        self.text.get(self.tree.bytes(node)).unwrap_or_default()
    }

    /// Empty beyond either end of the file.
    pub fn word(&self, token: usize) -> &str {
        (self.tree.tokens.get(token)).map_or("", |token| self.tree.text(token))
    }

    pub fn first_word(&self, node: usize) -> &str {
        self.word(self.tokens(node).start)
    }

    pub fn word_before(&self, node: usize) -> &str {
        self.word(self.tokens(node).start.wrapping_sub(1))
    }

    pub fn word_after(&self, node: usize) -> &str {
        self.word(self.tokens(node).end)
    }

    pub fn binds(&self, node: usize) -> bool {
        self.binds[node]
    }

    /// Whether it is a name after a dot.
    pub fn is_member(&self, node: usize) -> bool {
        !self.idiom.juxtaposes && matches!(self.word_before(node), "." | "::")
    }

    /// Whether it names a definition or an argument, and so stands for no value.
    fn is_label(&self, node: usize) -> bool {
        match self.kind(self.parent(node)) {
            Kind::Function | Kind::Class => self.kind(node) == Kind::Name,
            Kind::Call => self.word_after(node) == "=" && !self.idiom.juxtaposes,
            _ => false,
        }
    }

    /// Whether it is what a call calls.
    pub fn is_callee(&self, node: usize) -> bool {
        let call = self.parent(node);
        match self.idiom.juxtaposes {
            true => {
                self.kind(call) == Kind::Call && self.tokens(call).start == self.tokens(node).start
            }
            false => {
                self.word_after(node) == "(" && matches!(self.kind(call), Kind::Call | Kind::Member)
            }
        }
    }

    /// Whether it is what an assignment or an update changes.
    pub fn is_target(&self, node: usize) -> bool {
        matches!(self.kind(node - 1), Kind::Assignment | Kind::Update)
            && self.parent(node) == node - 1
    }

    pub fn is_statement(&self, node: usize) -> bool {
        let is_nested = |parent| matches!(self.kind(parent), Kind::If | Kind::Loop | Kind::Case);
        match self.kind(node) {
            Kind::Statement | Kind::Return | Kind::Throw | Kind::Assert | Kind::Jump => true,
            Kind::If | Kind::Loop | Kind::Switch | Kind::Try => {
                let is_keyword = ["if", "elif", "for", "while"].contains(&self.first_word(node));
                let has_body = self
                    .tree
                    .children(node)
                    .skip(1)
                    .any(|one| self.is_body(one));
                self.kind(self.parent(node)) == Kind::Block
                    || is_nested(self.parent(node)) && is_keyword && has_body
            }
            _ => false,
        }
    }

    fn is_body(&self, node: usize) -> bool {
        use Kind::{Block, Jump, Return, Statement, Throw};
        matches!(self.kind(node), Block | Statement | Return | Jump | Throw)
    }

    /// Whether it is an expression whose value is read.
    pub fn is_value(&self, node: usize) -> bool {
        use Kind::*;
        let is_expression = match self.kind(node) {
            Name => !self.is_member(node) && !self.is_label(node) && self.spelling(node) != "_",
            Call | Member | Index | Collection | Number | Text | Constant => true,
            Loop => !self.is_statement(node),
            If => {
                self.idiom.juxtaposes == (self.first_word(node) == "if") && !self.is_statement(node)
            }
            kind => kind.is_operation(),
        };
        let is_pattern =
            self.kind(node) != Loop && self.tree.children(node).any(|one| self.binds[one]);
        is_expression
            && !(self.binds[node] || is_pattern || self.is_callee(node) || self.is_target(node))
            && !(self.idiom.juxtaposes && self.around(node, &[Parameters]) != 0)
    }

    /// Whether its truth decides what happens next.
    pub fn is_condition(&self, node: usize) -> bool {
        let (parent, mut tokens) = (self.parent(node), self.tokens(node));
        while self.word(tokens.start.wrapping_sub(1)) == "(" && self.word(tokens.end) == ")" {
            tokens = tokens.start - 1..tokens.end + 1;
        }
        let around = [tokens.start.wrapping_sub(1), tokens.end].map(|one| self.word(one));
        match self.kind(parent) {
            Kind::And | Kind::Or | Kind::Not => true,
            Kind::If | Kind::Loop => {
                matches!(
                    around,
                    ["if" | "elif" | "while", _] | [_, "?"] | [";", ";"] | ["|", "="]
                )
            }
            _ => false,
        }
    }

    /// The simple name of the function that a call calls, or of a member.
    pub fn name_used(&self, node: usize) -> Option<&str> {
        let mut children = self.tree.children(node);
        let named = match self.kind(node) {
            Kind::Call => children.find(|&one| self.is_callee(one))?,
            Kind::Member => children.last()?,
            _ => return None,
        };
        Some(self.word(self.tokens(named).end - 1))
    }

    /// Those of a call, without its receiver.
    pub fn arguments(&self, call: usize) -> Vec<usize> {
        let children = self.children(call);
        let callee = children.iter().position(|&one| self.is_callee(one));
        let rest = children[callee.map_or(0, |at| at + 1)..].iter().copied();
        rest.filter(|&one| self.is_value(one) || self.kind(one) == Kind::Lambda)
            .collect()
    }

    /// What stands before the dot of a call or a member.
    pub fn receiver(&self, node: usize) -> Option<usize> {
        let first = self.tree.children(node).next()?;
        match self.kind(first) {
            Kind::Member if self.is_callee(first) => self.receiver(first),
            _ => (self.word_after(first) == "." && !self.idiom.juxtaposes).then_some(first),
        }
    }
}
