//! The part that a node plays: a statement, a value, a condition, or a piece of a call.

use super::Source;
use crate::languages::tree::Kind;

impl Source {
    /// Whether it is a name after a dot.
    pub fn is_member(&self, node: usize) -> bool {
        !self.idiom.juxtaposes && matches!(self.word_before(node), "." | "::")
    }

    /// Whether it names a definition or an argument, and so stands for no value.
    pub(super) fn is_label(&self, node: usize) -> bool {
        match self.kind(self.parent(node)) {
            Kind::Function | Kind::Class => self.kind(node) == Kind::Name,
            _ => self.is_keyword(node),
        }
    }

    /// Whether it names the argument that follows it.
    pub fn is_keyword(&self, node: usize) -> bool {
        self.kind(self.parent(node)) == Kind::Call
            && self.word_after(node) == "="
            && !self.idiom.juxtaposes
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
            self.kind(node) != Loop && self.tree.children(node).any(|one| self.binds(one));
        is_expression
            && !(self.binds(node) || is_pattern || self.is_callee(node) || self.is_target(node))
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
