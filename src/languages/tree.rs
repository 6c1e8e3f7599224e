//! One generic tree for all languages, so that a loop looks the same whichever it is written in.
//!
//! It is made from one file's syntax alone, and says nothing of what the code means.

use std::ops::Range;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default)]
pub struct Tree {
    /// All but the comments, in the order of the source. A string is one token.
    pub tokens: Vec<Token>,
    /// Docstrings are among them.
    pub comments: Vec<Token>,
    /// Each comes before its descendants. The first is the [`Kind::File`].
    pub nodes: Vec<Node>,
    /// In the order of the source, with constructors and nested ones.
    pub functions: Vec<Function>,
    pub(super) spellings: String,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub class: Class,
    pub line: u32,
    pub last_line: u32,
    pub(super) spelling: Range<u32>,
    pub(super) bytes: Range<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Class {
    Identifier,
    Keyword,
    Operator,
    Punctuation,
    Literal,
    Comment,
}

#[derive(Clone, Debug)]
pub struct Node {
    pub kind: Kind,
    /// The number of the first node after its descendants.
    pub(super) end: u32,
    pub(super) tokens: Range<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Function {
    pub node: usize,
    pub name: String,
    /// Without the packages that only the folders around the file tell of.
    pub qualified_name: String,
    /// Whether it stands inside another function.
    pub is_local: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Kind {
    File,
    /// Also a package's or a module's header. Like the next two, it has tokens but no children.
    Import,
    Annotation,
    /// Also a signature, and a modifier.
    Type,
    Class,
    /// With its signature and all its equations.
    Function,
    Parameters,
    Lambda,
    /// Its children are statements, local definitions or alternatives.
    Block,
    /// An expression or a declaration that stands alone.
    Statement,
    Assignment,
    /// An assignment that computes, as `+=` and `++` do.
    Update,
    If,
    Loop,
    Switch,
    Case,
    Try,
    Catch,
    Return,
    Throw,
    Assert,
    /// `break` or `continue`.
    Jump,
    Call,
    Member,
    Index,
    /// A list, a tuple, a set or a map that is written out.
    Collection,
    Sum,
    Difference,
    Product,
    Quotient,
    Remainder,
    Equality,
    Order,
    And,
    Or,
    Not,
    Bits,
    /// That of any other operator.
    Operation,
    Name,
    Number,
    Text,
    /// A truth value, or null.
    Constant,
    /// What could not be parsed.
    Error,
}

impl Kind {
    pub fn is_operation(self) -> bool {
        (Self::Sum..=Self::Operation).contains(&self)
    }

    pub fn of_operator(operator: &str) -> Option<Self> {
        Some(match operator {
            "+" | "++" | "<>" => Self::Sum,
            "-" => Self::Difference,
            "*" => Self::Product,
            "/" | "//" | "div" | "quot" => Self::Quotient,
            "%" | "mod" | "rem" => Self::Remainder,
            "==" | "!=" | "/=" | "is" | "is not" => Self::Equality,
            "<" | "<=" | ">" | ">=" => Self::Order,
            "&&" | "and" => Self::And,
            "||" | "or" => Self::Or,
            "!" | "not" => Self::Not,
            "&" | "|" | "^" | "~" | "<<" | ">>" | ">>>" | ".&." | ".|." | "xor" => Self::Bits,
            "$" | "$!" | "<$>" => Self::Call,
            "[" | "!!" => Self::Index,
            _ => return None,
        })
    }
}

impl Token {
    /// Its place in the text as given. It is empty on a line that a preprocessor has rewritten.
    pub fn bytes(&self) -> Range<usize> {
        self.bytes.start as usize..self.bytes.end as usize
    }
}

impl Node {
    /// Its place in [`Tree::tokens`], which is never empty unless the file is.
    pub fn tokens(&self) -> Range<usize> {
        self.tokens.start as usize..self.tokens.end as usize
    }
}

impl Tree {
    /// That of a token or of a comment.
    pub fn text(&self, token: &Token) -> &str {
        &self.spellings[token.spelling.start as usize..token.spelling.end as usize]
    }

    /// The numbers of a node and of its descendants.
    pub fn subtree(&self, node: usize) -> Range<usize> {
        node..self.nodes[node].end as usize
    }

    pub fn children(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        let end = self.subtree(node).end;
        let inside = move |child: usize| (child < end).then_some(child);
        std::iter::successors(inside(node + 1), move |&child| {
            inside(self.subtree(child).end)
        })
    }

    /// Those among a node and its descendants.
    pub fn functions_in(&self, node: usize) -> &[Function] {
        let before = |end| self.functions.partition_point(|one| one.node < end);
        &self.functions[before(node)..before(self.subtree(node).end)]
    }

    /// From the start of its first token to the end of its last.
    pub fn bytes(&self, node: usize) -> Range<usize> {
        let tokens = &self.tokens[self.nodes[node].tokens()];
        let ends = tokens.first().zip(tokens.last());
        ends.map_or(0..0, |(first, last)| first.bytes().start..last.bytes().end)
    }

    /// The first and the last.
    pub fn lines(&self, node: usize) -> (u32, u32) {
        let tokens = &self.tokens[self.nodes[node].tokens()];
        let ends = tokens.first().zip(tokens.last());
        ends.map_or((1, 1), |(first, last)| (first.line, last.last_line))
    }
}
