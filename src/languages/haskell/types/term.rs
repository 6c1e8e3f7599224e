//! What is left of Haskell once it is checked: a lazy language without patterns or sugar, in which
//! each use of an overloaded name says at which types it is used.

use crate::ir::{self, Binary, Constant, Nary, Pure, Reason, Site, Unary};
use crate::languages::haskell::link::{ConstructorId, InstanceId, MethodId, ValueId, VariableId};
use crate::languages::haskell::syntax::Literal;

use super::Ty;

/// A local variable. No two in one term are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Var(pub u32);

/// Something at the top level that has a scheme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Definition {
    Value(ValueId),
    /// The body of a method in its class.
    Default(MethodId),
    /// Its variables are those of the instance, then those of the method but for the class's.
    Instance(InstanceId, MethodId),
}

#[derive(Clone, Debug)]
pub enum Term {
    /// It has no types if it is not polymorphic, or is used within its own group of bindings.
    Local(Var, Vec<Ty>),
    Global(Definition, Vec<Ty>),
    Constructor(ConstructorId),
    /// A number or a string, whose meaning depends on its type.
    Literal(Literal, Ty, Option<Site>),
    Constant(Constant, Option<Site>),
    Apply(Box<Term>, Vec<Term>),
    Lambda(Vec<Var>, Box<Term>),
    /// The value, which does not use the variable, then the body.
    Let(Var, Box<[Term; 2]>),
    /// Bindings that may use each other.
    Bindings(Vec<Binding>, Box<Term>),
    /// Forces the first, and gives the second.
    Seq(Box<[Term; 2]>),
    If(Box<[Term; 3]>),
    /// The first of these that does not come to a `Fail`.
    First(Vec<Term>),
    /// It stands only where its value would be that of an alternative of `First`.
    Fail,
    New(ir::ClassId, Vec<Term>),
    List(Vec<Term>),
    /// Of a value whose constructor has been tested already, or is the only one.
    Field(u32, Box<Term>),
    /// Forces its operands.
    Primitive(Operation, Vec<Term>),
    /// Throws the constructor of `Failure` that has this name.
    Raise(&'static str),
    Unsupported(Reason),
}

#[derive(Clone, Copy, Debug)]
pub enum Operation {
    Unary(Unary),
    Binary(Binary),
    Nary(Nary),
    Pure(Pure),
    Throw,
    ListCells,
}

#[derive(Clone, Debug)]
pub struct Binding {
    pub var: Var,
    /// For each variable of its scheme in which it is overloaded, the [`Ty::Variable`] that stands
    /// for it in the value.
    pub variables: Vec<Option<u32>>,
    pub value: Term,
}

/// A group of top-level bindings, ready to be lowered at any types.
#[derive(Debug, Default)]
pub struct Checked {
    pub bindings: Vec<Binding>,
    /// The variables of the module among them. A group without any is one definition.
    pub members: Vec<(VariableId, Var)>,
    /// What each [`Ty::Variable`] turned out to be.
    pub solutions: Vec<Option<Ty>>,
    /// How often each [`Var`] is used. A use that may run many times counts as two.
    pub uses: Vec<u32>,
    /// Why a part could not be checked, which may leave types unknown.
    pub unchecked: Option<Reason>,
}

impl Var {
    pub fn term(self) -> Term {
        Term::Local(self, Vec::new())
    }
}

impl Term {
    pub const MISMATCH: Self = Self::Raise("PatternMatchFail");

    pub fn bool(value: bool) -> Self {
        Self::Constant(Constant::Bool(value), None)
    }

    pub fn int(value: usize) -> Self {
        Self::Constant(Constant::Int(ir::IntKind::I64, value as i64), None)
    }

    pub fn apply(self, arguments: Vec<Self>) -> Self {
        match self {
            _ if arguments.is_empty() => self,
            Self::Apply(head, earlier) => {
                Self::Apply(head, earlier.into_iter().chain(arguments).collect())
            }
            head => Self::Apply(Box::new(head), arguments),
        }
    }

    pub fn lambda(mut parameters: Vec<Var>, body: Self) -> Self {
        match body {
            _ if parameters.is_empty() => body,
            Self::Lambda(later, body) => {
                parameters.extend(later);
                Self::Lambda(parameters, body)
            }
            body => Self::Lambda(parameters, Box::new(body)),
        }
    }

    pub fn bind(var: Var, value: Self, body: Self) -> Self {
        Self::Let(var, Box::new([value, body]))
    }

    pub fn seq(self, then: Self) -> Self {
        Self::Seq(Box::new([self, then]))
    }

    pub fn branch(self, then: Self, otherwise: Self) -> Self {
        match self {
            Self::Constant(Constant::Bool(true), _) => then,
            condition => Self::If(Box::new([condition, then, otherwise])),
        }
    }

    /// Leaves out the alternatives that cannot be reached.
    pub fn first(mut alternatives: Vec<Self>) -> Self {
        if let Some(last) = alternatives.iter().position(|one| !one.may_fail()) {
            alternatives.truncate(last + 1);
        }
        match alternatives.len() {
            0 => Self::Fail,
            1 => alternatives.remove(0),
            _ => Self::First(alternatives),
        }
    }

    pub fn field(self, index: usize) -> Self {
        Self::Field(index as u32, Box::new(self))
    }

    pub fn unary(self, operation: Unary) -> Self {
        Self::Primitive(Operation::Unary(operation), vec![self])
    }

    pub fn binary(self, operation: Binary, right: Self) -> Self {
        Self::Primitive(Operation::Binary(operation), vec![self, right])
    }

    pub fn may_fail(&self) -> bool {
        match self {
            Self::Fail => true,
            Self::Let(_, parts) | Self::Seq(parts) => parts[1].may_fail(),
            Self::Bindings(_, body) => body.may_fail(),
            Self::If(parts) => parts[2].may_fail() || parts[1].may_fail(),
            Self::First(alternatives) => alternatives.last().is_none_or(Self::may_fail),
            _ => false,
        }
    }

    pub fn for_each_child<'a>(&'a self, visit: &mut dyn FnMut(&'a Self)) {
        match self {
            Self::Local(..)
            | Self::Global(..)
            | Self::Constructor(_)
            | Self::Literal(..)
            | Self::Constant(..)
            | Self::Fail
            | Self::Raise(_)
            | Self::Unsupported(_) => {}
            Self::Lambda(_, child) | Self::Field(_, child) => visit(child),
            Self::Let(_, parts) | Self::Seq(parts) => parts.iter().for_each(visit),
            Self::If(parts) => parts.iter().for_each(visit),
            Self::First(children)
            | Self::New(_, children)
            | Self::List(children)
            | Self::Primitive(_, children) => children.iter().for_each(visit),
            Self::Apply(head, arguments) => [&**head].into_iter().chain(arguments).for_each(visit),
            Self::Bindings(bindings, body) => {
                let values = bindings.iter().map(|binding| &binding.value);
                values.chain([&**body]).for_each(visit);
            }
        }
    }

    /// Visits it and all its parts, the outer ones first.
    pub fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a Self)) {
        visit(self);
        self.for_each_child(&mut |child| child.walk(visit));
    }

    /// The variables that it binds itself.
    fn binders(&self) -> Vec<Var> {
        match self {
            Self::Lambda(parameters, _) => parameters.clone(),
            Self::Let(var, _) => vec![*var],
            Self::Bindings(bindings, _) => bindings.iter().map(|binding| binding.var).collect(),
            _ => Vec::new(),
        }
    }

    /// In ascending order.
    pub fn free_variables(&self) -> Vec<Var> {
        let (mut used, mut bound) = (Vec::new(), Vec::new());
        self.walk(&mut |part| match part {
            Self::Local(var, _) => used.push(*var),
            _ => bound.extend(part.binders()),
        });
        bound.sort_unstable();
        used.sort_unstable();
        used.dedup();
        used.retain(|var| bound.binary_search(var).is_err());
        used
    }
}

impl Binding {
    pub fn plain(var: Var, value: Term) -> Self {
        Self {
            var,
            variables: Vec::new(),
            value,
        }
    }

    fn is_overloaded(&self) -> bool {
        self.variables.iter().any(Option::is_some)
    }
}

impl Checked {
    /// `vars` is one more than the greatest variable.
    pub fn new(bindings: Vec<Binding>, vars: u32, solutions: Vec<Option<Ty>>) -> Self {
        let mut counter = UseCounter {
            uses: vec![0; vars as usize],
            bound_at: vec![0; vars as usize],
        };
        for binding in &bindings {
            counter.count(&binding.value, 1);
        }
        Self {
            bindings,
            members: Vec::new(),
            solutions,
            uses: counter.uses,
            unchecked: None,
        }
    }

    /// The binding of one of the definitions that it holds.
    pub fn root(&self, definition: Definition) -> Option<&Binding> {
        let is_it =
            |(id, _): &&(VariableId, Var)| definition == Definition::Value(ValueId::Variable(*id));
        match self.members.iter().find(is_it) {
            Some((_, var)) => self.bindings.iter().find(|binding| binding.var == *var),
            None => self.bindings.first(),
        }
    }
}

struct UseCounter {
    uses: Vec<u32>,
    /// Under how many functions each variable is bound.
    bound_at: Vec<u32>,
}

impl UseCounter {
    fn count(&mut self, term: &Term, depth: u32) {
        let depth = depth + u32::from(matches!(term, Term::Lambda(..)));
        for var in term.binders() {
            self.bound_at[var.0 as usize] = depth;
        }
        match term {
            Term::Local(Var(var), _) => {
                let is_repeated = self.bound_at[*var as usize] < depth;
                self.uses[*var as usize] += 1 + u32::from(is_repeated);
            }
            Term::Bindings(bindings, body) => {
                for binding in bindings {
                    self.count(&binding.value, depth + u32::from(binding.is_overloaded()));
                }
                self.count(body, depth);
            }
            _ => term.for_each_child(&mut |child| self.count(child, depth)),
        }
    }
}
