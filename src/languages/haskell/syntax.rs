//! Haskell as it is written, with no name resolved and no operator chain bracketed. This is what
//! the index stores of a file.
//!
//! Special syntax is spelt with the names of [`built_in`]: `[a]` is `[]` applied to `a`, and the
//! pattern `(x, y)` has the constructor `(,)`. Every `Invalid` holds a reason, as a noun phrase.

use std::fmt;
use std::marker::PhantomData;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The names that are in scope everywhere and cannot be declared.
pub mod built_in {
    pub const FUNCTION: &str = "->";
    /// The type, and its empty constructor.
    pub const LIST: &str = "[]";
    pub const CONS: &str = ":";

    /// The type and the constructor: `()`, `(,)`, `(,,)`.
    pub fn tuple(size: usize) -> String {
        format!("({})", ",".repeat(size.saturating_sub(1)))
    }
}

/// Operators have no parentheses or backticks.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Name {
    pub qualifier: Option<String>,
    pub text: String,
}

/// Syntax that is left encoded until it is needed: a query uses little of each module.
#[derive(Debug, Serialize, Deserialize)]
pub struct Encoded<T>(#[serde(with = "serde_bytes")] Vec<u8>, PhantomData<T>);

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Module {
    /// `Main` if the file has no header.
    pub name: String,
    /// `None` exports all that the module declares.
    pub exports: Option<Vec<Export>>,
    /// The implicit import of the Prelude is among them.
    pub imports: Vec<Import>,
    pub extensions: Extensions,
    pub variables: Vec<Variable>,
    pub bindings: Vec<Encoded<Binding>>,
    pub types: Vec<TypeDecl>,
    pub classes: Vec<ClassDecl>,
    pub instances: Vec<InstanceDecl>,
    /// Those inside classes too.
    pub fixities: Vec<(String, Fixity)>,
    /// The types of a `default` declaration.
    pub defaults: Option<Vec<Type>>,
    /// Names that may be declared by code that could not be read, each with the reason.
    pub unreadable: Vec<(String, String)>,
}

/// Those that change how readable code is typed or what it means.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Extensions {
    pub overloaded_strings: bool,
    pub scoped_type_variables: bool,
    pub no_monomorphism_restriction: bool,
    /// GADTs and TypeFamilies imply it.
    pub mono_local_binds: bool,
    pub extended_default_rules: bool,
    pub generalised_newtype_deriving: bool,
    pub derive_any_class: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Export {
    Item(Item),
    Module(String),
}

/// An entry in a list of imports or exports.
#[derive(Debug, Serialize, Deserialize)]
pub struct Item {
    pub name: Name,
    /// Whether it is followed by `(..)`.
    pub all_members: bool,
    /// The constructors, fields or methods that are listed after it.
    pub members: Vec<String>,
    /// Whether it names a type or a class.
    pub is_type: bool,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Import {
    pub module: String,
    pub qualified: bool,
    pub alias: Option<String>,
    pub hiding: bool,
    pub items: Option<Vec<Item>>,
}

/// A top-level function or constant.
#[derive(Debug, Serialize, Deserialize)]
pub struct Variable {
    pub name: String,
    pub signature: Option<Encoded<Type>>,
    /// An index into [`Module::bindings`]. The variables of one pattern share it.
    pub binding: u32,
    pub about: About,
}

/// What a search shows of a function.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct About {
    /// The first and the last.
    pub lines: (u32, u32),
    /// The first sentence of its Haddock comment. A search offers only the models that have one.
    pub summary: String,
    pub deprecated: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct TypeDecl {
    pub name: String,
    pub parameters: Vec<String>,
    pub definition: TypeDefinition,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum TypeDefinition {
    Synonym(Type),
    Data(Data),
    Invalid(String),
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Data {
    pub is_newtype: bool,
    pub constructors: Vec<Constructor>,
    /// The labels of all constructors, once each.
    pub labels: Vec<String>,
    pub deriving: Vec<(Name, Strategy)>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Constructor {
    pub name: String,
    pub notation: Notation,
    pub fields: Vec<Field>,
}

/// How a constructor is declared, which a derived `Show` follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notation {
    Prefix,
    Infix,
    Record,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Field {
    pub label: Option<String>,
    /// By a bang, or by `StrictData`.
    pub strict: bool,
    pub ty: Type,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Strategy {
    Unstated,
    Stock,
    Newtype,
    AnyClass,
    Via,
}

/// A class of one parameter. The names that others declare are [`Module::unreadable`].
#[derive(Debug, Serialize, Deserialize)]
pub struct ClassDecl {
    pub name: String,
    pub parameter: String,
    pub context: Vec<Constraint>,
    pub methods: Vec<Method>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Method {
    pub name: String,
    /// Without the constraint of the class itself.
    pub signature: Encoded<Type>,
    pub default: Option<Encoded<Binding>>,
    pub about: About,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct InstanceDecl {
    pub context: Vec<Constraint>,
    pub class: Name,
    pub ty: Type,
    pub body: InstanceBody,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum InstanceBody {
    /// Each method by its name.
    Methods(Vec<(String, Encoded<Binding>)>),
    /// `deriving instance …`.
    Derived(Strategy),
    Invalid(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixity {
    pub associativity: Associativity,
    pub precedence: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Associativity {
    Left,
    Right,
    None,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Type {
    Variable(String),
    Named(Name),
    Apply(Box<Type>, Box<Type>),
    /// The variables of an explicit `forall`, a context, and the type under them.
    Qualified(Vec<String>, Vec<Constraint>, Box<Type>),
    Wildcard,
    Invalid(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Constraint {
    pub class: Name,
    pub ty: Type,
}

/// What follows `let` or `where`.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Declarations {
    pub bindings: Vec<Binding>,
    pub signatures: Vec<(String, Type)>,
    pub fixities: Vec<(String, Fixity)>,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Binding {
    /// One or more equations with equally many patterns. `x = 1` has one, with none.
    Function(String, Vec<Equation>),
    /// `(a, b) = …` and `!x = …`.
    Pattern(Pattern, Body),
    /// Only at the top level, or for a method.
    Invalid(String),
}

/// An alternative of `case` has one pattern.
#[derive(Debug, Serialize, Deserialize)]
pub struct Equation {
    pub patterns: Vec<Pattern>,
    pub body: Body,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Body {
    pub branches: Vec<Branch>,
    /// Those after `where`.
    pub declarations: Declarations,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Branch {
    /// Empty if there is no guard.
    pub guards: Vec<Statement>,
    pub value: Expr,
}

/// Of a guard, a comprehension or a `do` block.
#[derive(Debug, Serialize, Deserialize)]
pub enum Statement {
    Bind(Pattern, Expr),
    Let(Declarations),
    Expr(Expr),
}

/// Operands with operators between them, before fixities are known.
#[derive(Debug, Serialize, Deserialize)]
pub struct Chain<T> {
    /// One more than the operators.
    pub operands: Vec<Operand<T>>,
    pub operators: Vec<Name>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Operand<T> {
    /// Whether a minus sign precedes it. Never so in a pattern.
    pub negated: bool,
    pub value: T,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Expr {
    /// A variable or a constructor: see [`Name::is_constructor`].
    Name(Name),
    /// Never negative.
    Literal(Literal, Position),
    Apply(Box<Expr>, Vec<Expr>),
    /// `read @Int`.
    ApplyType(Box<Expr>, Type),
    /// `-x` is a chain of one operand.
    Chain(Chain<Expr>),
    /// `(x +)`. The operand is whole, whatever the fixities within it.
    LeftSection(Box<Expr>, Name),
    RightSection(Name, Box<Expr>),
    Lambda(Vec<Pattern>, Box<Expr>),
    LambdaCase(Vec<Equation>),
    Let(Declarations, Box<Expr>),
    If(Box<[Expr; 3]>),
    MultiWayIf(Vec<Branch>),
    Case(Box<Expr>, Vec<Equation>),
    /// It ends in a [`Statement::Expr`].
    Do(Vec<Statement>),
    /// Two or more. `None` is a gap of a tuple section.
    Tuple(Vec<Option<Expr>>),
    List(Vec<Expr>),
    Range {
        from: Box<Expr>,
        then: Option<Box<Expr>>,
        to: Option<Box<Expr>>,
    },
    Comprehension(Box<Expr>, Vec<Statement>),
    Construct(Name, Fields<Expr>),
    Update(Box<Expr>, Vec<(Name, Expr)>),
    Typed(Box<Expr>, Type),
    Invalid(String),
}

/// What is between the braces of a record. Puns are spelt out.
#[derive(Debug, Serialize, Deserialize)]
pub struct Fields<T> {
    pub given: Vec<(Name, T)>,
    /// Whether it ends in `..`.
    pub wildcard: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Pattern {
    Wildcard,
    Variable(String),
    /// It may be negative.
    Literal(Literal, Position),
    Constructor(Name, Vec<Pattern>),
    Chain(Chain<Pattern>),
    Record(Name, Fields<Pattern>),
    List(Vec<Pattern>),
    As(String, Box<Pattern>),
    Lazy(Box<Pattern>),
    Strict(Box<Pattern>),
    View(Box<Expr>, Box<Pattern>),
    Typed(Box<Pattern>, Type),
    Invalid(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Literal {
    /// In decimal digits, perhaps after a minus sign.
    Integer(String),
    /// Such digits, times ten to this power.
    Fractional(String, i32),
    Char(u32),
    /// Code points.
    Text(Vec<u32>),
}

/// The line is counted from 1, and the rest is in bytes.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Position {
    pub line: u32,
    pub column: u32,
    pub length: u32,
}

impl Name {
    pub fn plain(text: impl Into<String>) -> Self {
        Self {
            qualifier: None,
            text: text.into(),
        }
    }

    pub fn is_constructor(&self) -> bool {
        is_constructor(&self.text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.qualifier {
            Some(qualifier) => write!(out, "{qualifier}.{}", self.text),
            None => out.write_str(&self.text),
        }
    }
}

pub fn is_constructor(name: &str) -> bool {
    name.starts_with(|first: char| first.is_uppercase() || ":([".contains(first))
}

pub fn is_operator(name: &str) -> bool {
    !name.starts_with(|first: char| first.is_alphabetic() || "_([".contains(first))
}

impl<T: Serialize + DeserializeOwned> Encoded<T> {
    pub fn new(syntax: &T) -> Self {
        Self(postcard::to_stdvec(syntax).unwrap_or_default(), PhantomData)
    }

    fn decode_or(&self, invalid: fn(String) -> T) -> T {
        postcard::from_bytes(&self.0).unwrap_or_else(|_| invalid("damaged stored code".into()))
    }
}

impl Encoded<Binding> {
    pub fn decode(&self) -> Binding {
        self.decode_or(Binding::Invalid)
    }
}

impl Encoded<Type> {
    pub fn decode(&self) -> Type {
        self.decode_or(Type::Invalid)
    }
}

impl Fixity {
    /// That of an operator without a declaration.
    pub const DEFAULT: Self = Self {
        associativity: Associativity::Left,
        precedence: 9,
    };
}

impl Type {
    pub fn applied(self, arguments: impl IntoIterator<Item = Self>) -> Self {
        let apply = |head, argument| Self::Apply(Box::new(head), Box::new(argument));
        arguments.into_iter().fold(self, apply)
    }

    /// What is applied, and to which arguments.
    pub fn spine(&self) -> (&Self, Vec<&Self>) {
        let (mut head, mut arguments) = (self, Vec::new());
        while let Self::Apply(function, argument) = head {
            arguments.push(&**argument);
            head = function;
        }
        arguments.reverse();
        (head, arguments)
    }

    /// What stands before each arrow of a function's type.
    pub fn parameters(&self) -> Vec<&Self> {
        match self.spine() {
            (Self::Qualified(_, _, body), _) => body.parameters(),
            (Self::Named(name), parts) if name.text == built_in::FUNCTION && parts.len() == 2 => {
                [vec![parts[0]], parts[1].parameters()].concat()
            }
            _ => Vec::new(),
        }
    }
}

impl Pattern {
    /// The variables that it binds, from left to right, except through a record's `..`.
    pub fn variables(&self) -> Vec<&str> {
        match self {
            Self::Wildcard | Self::Literal(..) | Self::Invalid(_) => Vec::new(),
            Self::Variable(name) => vec![name],
            Self::As(name, inner) => [vec![name.as_str()], inner.variables()].concat(),
            Self::Constructor(_, parts) | Self::List(parts) => {
                parts.iter().flat_map(Self::variables).collect()
            }
            Self::Chain(chain) => (chain.operands.iter())
                .flat_map(|operand| operand.value.variables())
                .collect(),
            Self::Record(_, fields) => (fields.given.iter())
                .flat_map(|(_, field)| field.variables())
                .collect(),
            Self::Lazy(inner)
            | Self::Strict(inner)
            | Self::View(_, inner)
            | Self::Typed(inner, _) => inner.variables(),
        }
    }
}
