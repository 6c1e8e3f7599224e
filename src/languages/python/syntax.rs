//! Python as it is written, with no name resolved. This is what the index stores of a file.
//!
//! It has the shape of Python's own `ast`. Identifiers are normalised, and private names in a
//! class are mangled, wherever Python would do so.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct File {
    pub body: Vec<Statement>,
    /// What shows the file to be Python 2, as a noun phrase. None of it may then be evaluated.
    pub python2: Option<String>,
    /// The names in `global` statements, at any depth.
    pub globals: Vec<String>,
    /// The first line of code, and the last.
    pub lines: (u32, u32),
}

/// A `def`, or a `lambda`, whose body is one `Return`.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Function {
    /// Its `__name__`, which is not mangled.
    pub name: String,
    /// The variable that the statement assigns. Empty for a lambda.
    pub binding: String,
    /// Outermost first.
    pub decorators: Vec<Expr>,
    /// In the order of the source, which is also that of their kinds.
    pub parameters: Vec<Parameter>,
    pub returns: Option<Expr>,
    /// A docstring is its first statement. A body with a syntax error is one `Invalid`.
    pub body: Code,
    /// The names that the body takes from around it, between spaces. They spare decoding it.
    pub free: String,
    pub is_async: bool,
    pub is_generator: bool,
    /// Whether it has a `return` of something other than `None`.
    pub returns_value: bool,
    /// The attributes that it assigns on its first parameter, each once, in order.
    pub own_attributes: Vec<String>,
    /// The line of `def`, and the last.
    pub lines: (u32, u32),
    /// The first sentence of the docstring.
    pub summary: String,
    /// Whether the docstring or a warning says so.
    pub deprecated: bool,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Parameter {
    pub name: String,
    pub kind: ParameterKind,
    pub annotation: Option<Expr>,
    pub default: Option<Expr>,
    /// Set if the body calls it, or hands it to something that does.
    pub calling: Option<Calling>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Calling {
    /// The number of arguments, if that is known.
    pub arity: Option<u8>,
    /// False if a plain value may do as well.
    pub is_certain: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ParameterKind {
    PositionalOnly,
    Ordinary,
    /// `*args`
    Variadic,
    KeywordOnly,
    /// `**kwargs`
    Keywords,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Class {
    /// Its `__name__`, which is not mangled.
    pub name: String,
    /// The variable that the statement assigns.
    pub binding: String,
    /// Outermost first.
    pub decorators: Vec<Expr>,
    pub bases: Vec<Expr>,
    pub keywords: Vec<Keyword>,
    pub body: Vec<Statement>,
    /// The line of `class`, and the last.
    pub lines: (u32, u32),
    /// The first sentence of the docstring.
    pub summary: String,
}

/// Statements, left encoded until they are needed: a query runs few of a file's functions.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Code(#[serde(with = "serde_bytes")] Vec<u8>);

impl Code {
    pub fn new(statements: &[Statement]) -> Self {
        Self(postcard::to_stdvec(statements).unwrap_or_default())
    }

    pub fn statements(&self) -> Vec<Statement> {
        let damaged = |_| vec![Statement::invalid("damaged stored code")];
        postcard::from_bytes(&self.0).unwrap_or_else(damaged)
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Statement {
    Function(Arc<Function>),
    Class(Arc<Class>),
    Return(Option<Expr>),
    Delete(Vec<Expr>),
    Assign {
        /// From left to right, the order in which they are assigned.
        targets: Vec<Expr>,
        value: Expr,
        lines: (u32, u32),
    },
    AugmentedAssign(Expr, Operator, Expr),
    AnnotatedAssign {
        target: Expr,
        annotation: Expr,
        value: Option<Expr>,
        lines: (u32, u32),
    },
    For {
        target: Expr,
        iterable: Expr,
        body: Vec<Statement>,
        otherwise: Vec<Statement>,
    },
    /// The condition, the body and the `else` block. Likewise `If`, where an `elif` nests.
    While(Expr, Vec<Statement>, Vec<Statement>),
    If(Expr, Vec<Statement>, Vec<Statement>),
    With(Vec<WithItem>, Vec<Statement>),
    Match(Expr, Vec<Case>),
    /// The exception and its cause.
    Raise(Option<Expr>, Option<Expr>),
    Try(Try),
    Assert(Expr, Option<Expr>),
    Import(Vec<Alias>),
    ImportFrom {
        /// The number of leading dots.
        level: u32,
        /// Dotted. Empty in `from . import x`.
        module: String,
        /// Empty for a star.
        names: Vec<Alias>,
    },
    Global(Vec<String>),
    Nonlocal(Vec<String>),
    Expr(Expr),
    Pass,
    Break,
    Continue,
    /// Damaged code, or `async for`, `async with`, `except*` or `type`.
    Invalid {
        /// A noun phrase.
        reason: String,
        /// The variables that it may have been meant to assign.
        names: Vec<String>,
    },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct WithItem {
    pub manager: Expr,
    pub target: Option<Expr>,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Try {
    pub body: Vec<Statement>,
    pub handlers: Vec<Handler>,
    pub otherwise: Vec<Statement>,
    pub finally: Vec<Statement>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Handler {
    pub class: Option<Expr>,
    pub name: Option<String>,
    pub body: Vec<Statement>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Alias {
    /// Dotted, in a plain `import`.
    pub name: String,
    pub renamed: Option<String>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    pub pattern: Pattern,
    pub guard: Option<Expr>,
    pub body: Vec<Statement>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Pattern {
    /// Compared by identity if it is `None`, `True` or `False`, otherwise with `==`.
    Value(Expr),
    Sequence(Vec<Pattern>),
    /// With the name after `**`.
    Mapping(Vec<(Expr, Pattern)>, Option<String>),
    Class(Expr, Vec<Pattern>, Vec<(String, Pattern)>),
    /// Without a name it is `*_`.
    Star(Option<String>),
    /// `pattern as name`, a bare name, or with neither part `_`.
    As(Option<Box<Pattern>>, Option<String>),
    Or(Vec<Pattern>),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Expr {
    /// A sign is not part of it: `-1` is a `Unary`.
    Literal(Literal, Option<Position>),
    Name(String),
    Attribute(Box<Expr>, String),
    Subscript(Box<Expr>, Box<Expr>),
    /// Start, stop and step.
    Slice(Box<[Option<Expr>; 3]>),
    Starred(Box<Expr>),
    /// The callee, the positional arguments with the starred ones, and the keywords.
    Call(Box<Expr>, Vec<Expr>, Vec<Keyword>),
    Unary(UnaryOperator, Box<Expr>),
    Binary(Operator, Box<Expr>, Box<Expr>),
    /// Two operands or more. Likewise `Or`.
    And(Vec<Expr>),
    Or(Vec<Expr>),
    Compare(Box<Expr>, Vec<(Comparison, Expr)>),
    /// The condition, the value if it holds, and the value otherwise.
    Conditional(Box<[Expr; 3]>),
    /// `name := value`
    Named(String, Box<Expr>),
    Lambda(Arc<Function>),
    Tuple(Vec<Expr>),
    List(Vec<Expr>),
    Set(Vec<Expr>),
    /// An entry without a key is `**value`.
    Dict(Vec<(Option<Expr>, Expr)>),
    Comprehension(Box<Comprehension>),
    /// An f-string, whose parts are text literals and `Formatted`.
    Joined(Vec<Expr>),
    Formatted(Box<Formatted>),
    Await(Box<Expr>),
    Yield(Option<Box<Expr>>),
    YieldFrom(Box<Expr>),
    /// The reason is a noun phrase.
    Invalid(String),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Keyword {
    /// `None` for `**value`.
    pub name: Option<String>,
    pub value: Expr,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Comprehension {
    pub element: Element,
    /// One or more, outermost first.
    pub clauses: Vec<Clause>,
}

/// What a comprehension makes, and of what.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Element {
    List(Expr),
    Set(Expr),
    Generator(Expr),
    Dict(Expr, Expr),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Clause {
    pub target: Expr,
    pub iterable: Expr,
    pub conditions: Vec<Expr>,
}

/// A replacement field. The text that `{x=}` shows is a literal before it.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Formatted {
    pub value: Expr,
    pub conversion: Option<Conversion>,
    /// A `Joined`.
    pub specification: Option<Expr>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Conversion {
    Str,
    Repr,
    Ascii,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Literal {
    None,
    Ellipsis,
    Bool(bool),
    Int(i64),
    /// The decimal digits of an integer that is too large for `Int`.
    Big(String),
    Float(f64),
    Imaginary(f64),
    /// A string with a lone surrogate is an [`Expr::Invalid`] instead.
    Text(String),
    Bytes(Vec<u8>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub line: u32,
    pub column: u32,
    pub length: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum UnaryOperator {
    Plus,
    Minus,
    Not,
    Invert,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    MatrixMultiply,
    Divide,
    FloorDivide,
    Remainder,
    Power,
    ShiftLeft,
    ShiftRight,
    BitAnd,
    BitOr,
    BitXor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Is,
    IsNot,
    In,
    NotIn,
}

impl Statement {
    pub fn invalid(reason: &str) -> Self {
        Self::Invalid {
            reason: reason.into(),
            names: Vec::new(),
        }
    }
}

impl Alias {
    /// The variable that importing it assigns.
    pub fn binding(&self) -> &str {
        let first = self.name.split('.').next().unwrap_or_default();
        self.renamed.as_deref().unwrap_or(first)
    }
}

impl Expr {
    /// The dotted name that this spells, if it is nothing but one.
    pub fn dotted(&self) -> Option<String> {
        match self {
            Self::Name(name) => Some(name.clone()),
            Self::Attribute(owner, name) => Some(format!("{}.{name}", owner.dotted()?)),
            _ => None,
        }
    }

    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Literal(Literal::Text(text), _) => Some(text),
            _ => None,
        }
    }
}
