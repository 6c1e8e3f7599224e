//! Java as it is written, with no name resolved. This is what the index stores of a file.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct File {
    pub package: String,
    pub imports: Vec<Import>,
    pub classes: Vec<Arc<ClassDecl>>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Import {
    /// Without the star of an import on demand.
    pub path: String,
    pub is_static: bool,
    pub on_demand: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClassKind {
    #[default]
    Class,
    Interface,
    Enum,
    Record,
    /// Holds the methods and statements that a file has outside any class.
    Bare,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Access {
    Private,
    #[default]
    Package,
    Protected,
    Public,
}

/// Those that the language implies are included.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Modifiers {
    pub access: Access,
    pub is_static: bool,
    pub is_final: bool,
    pub is_abstract: bool,
    pub is_native: bool,
    pub deprecated: bool,
    pub searchable: bool,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct ClassDecl {
    /// Empty for an anonymous class.
    pub name: String,
    pub kind: ClassKind,
    pub modifiers: Modifiers,
    pub type_parameters: Vec<TypeParameter>,
    pub superclass: Option<TypeRef>,
    pub interfaces: Vec<TypeRef>,
    pub fields: Vec<FieldDecl>,
    pub methods: Vec<MethodDecl>,
    /// In the order in which they run.
    pub initialisers: Vec<Initialiser>,
    pub nested: Vec<Arc<ClassDecl>>,
    /// The names in members that did not parse. Each may be that of a method which was lost.
    pub damaged: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct TypeParameter {
    pub name: String,
    pub bounds: Vec<TypeRef>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct FieldDecl {
    pub name: String,
    pub modifiers: Modifiers,
    pub ty: TypeRef,
    pub value: Option<Expr>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Initialiser {
    pub is_static: bool,
    pub action: Action,
    /// Every identifier in a static one.
    pub mentions: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Action {
    /// Assigns its declared value to the field with this index.
    Field(usize),
    Block(Code),
}

/// The name of every constructor.
pub const CONSTRUCTOR: &str = "<init>";

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct MethodDecl {
    pub name: String,
    pub modifiers: Modifiers,
    pub type_parameters: Vec<TypeParameter>,
    pub parameters: Vec<ParameterDecl>,
    /// The type of the last parameter is then an array already.
    pub variadic: bool,
    pub returns: TypeRef,
    pub body: Option<Code>,
    /// The first and the last. `None` for a method that the language supplies.
    pub lines: Option<(u32, u32)>,
    pub summary: String,
    /// Set for bare statements.
    pub free: Option<Vec<FreeVariable>>,
}

/// A variable that bare statements use without declaring it.
#[derive(Debug, Serialize, Deserialize)]
pub struct FreeVariable {
    pub name: String,
    /// False if it is assigned before it is read.
    pub is_input: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ParameterDecl {
    pub name: String,
    pub ty: TypeRef,
}

/// Statements, left encoded until they are needed: a query runs few of a file's methods.
#[derive(Debug, Serialize, Deserialize)]
pub struct Code(#[serde(with = "serde_bytes")] Vec<u8>);

impl Code {
    pub fn new(statements: &[Statement]) -> Self {
        Self(postcard::to_stdvec(statements).unwrap_or_default())
    }

    pub fn statements(&self) -> Vec<Statement> {
        let damaged = |_| vec![Statement::Invalid("damaged stored code".into())];
        postcard::from_bytes(&self.0).unwrap_or_else(damaged)
    }
}

/// Each numeric type widens to the later ones, except that nothing widens to `Char`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Primitive {
    Boolean,
    Byte,
    Short,
    Char,
    Int,
    Long,
    Float,
    Double,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum TypeRef {
    #[default]
    Void,
    /// `var`, or the missing type of a lambda's parameter.
    Inferred,
    Primitive(Primitive),
    /// A dotted name, with the type arguments of its last part.
    Named(String, Vec<TypeRef>),
    Array(Box<TypeRef>),
    Wildcard,
    Extends(Box<TypeRef>),
    Super(Box<TypeRef>),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Statement {
    Block(Vec<Statement>),
    Expr(Expr),
    Locals(Vec<Local>),
    Class(Arc<ClassDecl>),
    If(Expr, Box<Statement>, Option<Box<Statement>>),
    /// `while` as well as `for`.
    For {
        start: Vec<Statement>,
        condition: Option<Expr>,
        update: Vec<Expr>,
        body: Box<Statement>,
    },
    DoWhile(Box<Statement>, Expr),
    ForEach(ParameterDecl, Expr, Box<Statement>),
    Labelled(String, Box<Statement>),
    Break(Option<String>),
    Continue(Option<String>),
    Return(Option<Expr>),
    /// The value of bare statements. Unlike that of `Return`, it may be void.
    Result(Expr),
    Yield(Expr),
    Throw(Expr),
    Switch(Switch),
    Synchronized(Expr, Vec<Statement>),
    Try(Try),
    /// `this(…)`, or `super(…)` with its outer instance if one is given.
    Construct {
        is_super: bool,
        outer: Option<Expr>,
        arguments: Vec<Expr>,
    },
    Invalid(String),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Local {
    pub name: String,
    pub ty: TypeRef,
    pub is_final: bool,
    pub value: Option<Expr>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Try {
    pub resources: Vec<Local>,
    pub body: Vec<Statement>,
    pub catches: Vec<Catch>,
    pub finally: Option<Vec<Statement>>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Catch {
    pub types: Vec<TypeRef>,
    pub name: String,
    pub body: Vec<Statement>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Switch {
    pub subject: Expr,
    /// Arms written with an arrow end in a `Break` or a `Yield`, so all arms fall through.
    pub arms: Vec<Arm>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Arm {
    pub labels: Vec<CaseLabel>,
    pub body: Vec<Statement>,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum CaseLabel {
    Default,
    Value(Expr),
    /// With its guard.
    Pattern(Pattern, Option<Expr>),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Pattern {
    Type(TypeRef, Option<String>),
    Record(TypeRef, Vec<Pattern>),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Expr {
    Literal(Literal, Option<Position>),
    Name(String),
    /// With the class that qualifies it, if any. Likewise `Super`.
    This(Option<TypeRef>),
    Super(Option<TypeRef>),
    Class(TypeRef),
    Field(Box<Expr>, String),
    Item(Box<Expr>, Box<Expr>),
    Call(Box<Call>),
    New(Box<New>),
    /// The array's whole type, and the lengths that are given.
    NewArray(TypeRef, Vec<Expr>),
    /// With its type, unless a declaration supplies that.
    Items(Option<TypeRef>, Vec<Expr>),
    Unary(UnaryOperator, Box<Expr>),
    Binary(Operator, Box<Expr>, Box<Expr>),
    Assign(Option<Operator>, Box<Expr>, Box<Expr>),
    /// `++` or `--`.
    Step {
        operator: Operator,
        is_prefix: bool,
        place: Box<Expr>,
    },
    Conditional(Box<[Expr; 3]>),
    Cast(TypeRef, Box<Expr>),
    InstanceOf(Box<Expr>, Pattern),
    Switch(Box<Switch>),
    Lambda(Vec<ParameterDecl>, LambdaBody),
    /// The name is [`CONSTRUCTOR`] for `new`.
    MethodReference(Referent, String),
    Invalid(String),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Referent {
    /// It may still turn out to name a type.
    Expr(Box<Expr>),
    Type(TypeRef),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum LambdaBody {
    Expr(Box<Expr>),
    Block {
        statements: Vec<Statement>,
        returns_value: bool,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Call {
    pub receiver: Option<Expr>,
    pub type_arguments: Vec<TypeRef>,
    pub name: String,
    pub arguments: Vec<Expr>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct New {
    pub outer: Option<Expr>,
    pub ty: TypeRef,
    pub diamond: bool,
    pub arguments: Vec<Expr>,
    pub body: Option<Arc<ClassDecl>>,
    /// The name and the ordinal, if this makes a constant of an enum.
    pub constant: Option<(String, u32)>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Literal {
    Null,
    Bool(bool),
    Int(Primitive, i64),
    Float(Primitive, f64),
    Text(Vec<u16>),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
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
    Complement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    BitAnd,
    BitOr,
    BitXor,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    And,
    Or,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

impl Primitive {
    pub const ALL: [Self; 8] = [
        Self::Boolean,
        Self::Byte,
        Self::Short,
        Self::Char,
        Self::Int,
        Self::Long,
        Self::Float,
        Self::Double,
    ];

    pub fn keyword(self) -> &'static str {
        [
            "boolean", "byte", "short", "char", "int", "long", "float", "double",
        ][self as usize]
    }
}

impl TypeRef {
    pub fn named(name: &str) -> Self {
        Self::Named(name.into(), Vec::new())
    }

    pub fn array(self, dimensions: usize) -> Self {
        (0..dimensions).fold(self, |item, _| Self::Array(Box::new(item)))
    }

    /// Without qualifiers and type arguments, as in `Entry[]`.
    pub fn simple_name(&self) -> String {
        match self {
            Self::Primitive(primitive) => primitive.keyword().into(),
            Self::Named(name, _) => last_part(name).into(),
            Self::Array(item) => item.simple_name() + "[]",
            Self::Void => "void".into(),
            _ => "?".into(),
        }
    }
}

impl Expr {
    /// The dotted name that this spells, if it is nothing but one.
    pub fn dotted(&self) -> Option<String> {
        match self {
            Self::Name(name) => Some(name.clone()),
            Self::Field(qualifier, name) => Some(format!("{}.{name}", qualifier.dotted()?)),
            _ => None,
        }
    }
}

pub fn last_part(dotted: &str) -> &str {
    dotted.rsplit('.').next().unwrap_or(dotted)
}

impl ClassDecl {
    pub fn enum_constants(&self) -> impl Iterator<Item = &str> {
        let is_constant = |field: &&FieldDecl| matches!(&field.value, Some(Expr::New(new)) if new.constant.is_some());
        self.fields
            .iter()
            .filter(is_constant)
            .map(|field| field.name.as_str())
    }

    /// For a record, these are its components.
    pub fn instance_fields(&self) -> impl Iterator<Item = &FieldDecl> {
        self.fields
            .iter()
            .filter(|field| !field.modifiers.is_static)
    }
}
