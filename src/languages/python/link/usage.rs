//! Which names a piece of code binds and mentions. It resolves none of them.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::super::syntax::{
    Class, Code, Comprehension, Element, Expr, Function, Pattern, Statement, Try,
};

const MOST_LINKS: usize = 10_000;

pub type Names = BTreeSet<String>;

/// What code does in its own scope. Comprehensions count as part of that, except for their
/// targets, and the bodies of functions are not looked into.
#[derive(Default)]
pub struct Usage {
    pub bound: Names,
    pub deleted: Names,
    pub read: Names,
    pub globals: Names,
    pub nonlocals: Names,
    /// The roots of the attributes and items that it assigns or deletes.
    pub altered: Names,
    /// What generator expressions mention, which run in frames of their own.
    deferred: Names,
    functions: Vec<Arc<Function>>,
    /// With those inside them.
    pub classes: Vec<Arc<Class>>,
    /// The names that the expressions which it calls start with.
    pub callees: Names,
    /// Whether it may run other code, by a call or a loop.
    pub runs: bool,
    /// How many operands, clauses and the like it chains, each of which nests the IR once more.
    links: usize,
    /// Whether it may assign names that it does not spell.
    pub is_opaque: bool,
}

impl Function {
    pub fn with_body(self, body: &[Statement]) -> Self {
        let free = Vec::from_iter(Usage::of_function(&self, body).free()).join(" ");
        let body = Code::new(body);
        Self { body, free, ..self }
    }
}

impl Usage {
    pub fn of<'s>(statements: impl IntoIterator<Item = &'s Statement>) -> Self {
        let mut usage = Self::default();
        for statement in statements {
            usage.statement(statement);
        }
        usage
    }

    pub fn of_function(function: &Function, body: &[Statement]) -> Self {
        let mut usage = Self::of(body);
        let parameters = function.parameters.iter();
        usage.bound.extend(parameters.map(|one| one.name.clone()));
        usage
    }

    /// Without its first iterable, which is evaluated outside it.
    pub fn of_comprehension(comprehension: &Comprehension) -> Self {
        let mut usage = Self::default();
        usage.clauses(comprehension);
        usage
    }

    pub fn of_target(target: &Expr) -> Self {
        let mut usage = Self::default();
        usage.target(target);
        usage
    }

    pub fn is_too_intricate(&self) -> bool {
        self.links > MOST_LINKS
    }

    pub fn is_local(&self, name: &str) -> bool {
        self.bound.contains(name) && !self.globals.contains(name) && !self.nonlocals.contains(name)
    }

    /// What the functions and generator expressions in it may take from around them.
    pub fn captured(&self) -> Names {
        let mut names = self.deferred.clone();
        for function in &self.functions {
            names.extend(function.free.split_terminator(' ').map(String::from));
        }
        names
    }

    /// What a function with this usage takes from around it, its module included.
    pub fn free(&self) -> Names {
        let mut names = self.captured();
        let declared = self.nonlocals.iter().chain(&self.globals);
        names.extend(self.read.iter().chain(declared).cloned());
        names.retain(|name| !self.is_local(name));
        names
    }

    fn block(&mut self, statements: &[Statement]) {
        statements.iter().for_each(|one| self.statement(one));
    }

    fn statement(&mut self, statement: &Statement) {
        match statement {
            Statement::Function(function) => {
                self.function(function);
                self.bind(&function.binding);
            }
            Statement::Class(class) => self.class(class),
            Statement::Return(value) => self.all(value),
            Statement::Delete(targets) => targets.iter().for_each(|one| self.delete(one)),
            Statement::Assign { targets, value, .. } => {
                self.expr(value);
                targets.iter().for_each(|target| self.target(target));
            }
            Statement::AugmentedAssign(target, _, value) => {
                self.runs = true;
                self.all([target, value]);
                self.target(target);
            }
            Statement::AnnotatedAssign { target, value, .. } => {
                self.all(value);
                self.target(target);
            }
            Statement::For {
                target,
                iterable,
                body,
                otherwise,
            } => {
                self.runs = true;
                self.target(target);
                self.branches(iterable, body, otherwise);
            }
            Statement::While(condition, body, otherwise)
            | Statement::If(condition, body, otherwise) => {
                self.branches(condition, body, otherwise)
            }
            Statement::With(items, body) => {
                self.runs = true;
                self.links += items.len();
                for item in items {
                    self.expr(&item.manager);
                    item.target.iter().for_each(|target| self.target(target));
                }
                self.block(body);
            }
            Statement::Match(subject, cases) => {
                self.expr(subject);
                for case in cases {
                    self.pattern(&case.pattern);
                    self.all(&case.guard);
                    self.block(&case.body);
                }
            }
            Statement::Raise(exception, cause) => self.all(exception.iter().chain(cause)),
            Statement::Try(attempt) => self.attempt(attempt),
            Statement::Assert(condition, message) => self.all(message.iter().chain([condition])),
            Statement::Import(names) | Statement::ImportFrom { names, .. } => {
                self.is_opaque |= names.is_empty();
                names.iter().for_each(|alias| self.bind(alias.binding()));
            }
            Statement::Global(names) => self.globals.extend(names.iter().cloned()),
            Statement::Nonlocal(names) => self.nonlocals.extend(names.iter().cloned()),
            Statement::Expr(value) => self.expr(value),
            Statement::Invalid { names, .. } => {
                self.runs = true;
                self.bound.extend(names.iter().cloned());
            }
            Statement::Pass | Statement::Break | Statement::Continue => {}
        }
    }

    fn branches(&mut self, head: &Expr, body: &[Statement], otherwise: &[Statement]) {
        self.expr(head);
        self.block(body);
        self.block(otherwise);
    }

    fn attempt(&mut self, attempt: &Try) {
        for block in [&attempt.body, &attempt.otherwise, &attempt.finally] {
            self.block(block);
        }
        self.links += attempt.handlers.len();
        for handler in &attempt.handlers {
            self.all(&handler.class);
            self.bound.extend(handler.name.clone());
            self.deleted.extend(handler.name.clone());
            self.block(&handler.body);
        }
    }

    fn function(&mut self, function: &Arc<Function>) {
        self.runs |= !function.decorators.is_empty();
        self.links += function.decorators.len();
        self.all(&function.decorators);
        self.all(function.parameters.iter().flat_map(|one| &one.default));
        self.functions.push(function.clone());
    }

    fn class(&mut self, class: &Arc<Class>) {
        self.all(class.decorators.iter().chain(&class.bases));
        self.all(class.keywords.iter().map(|keyword| &keyword.value));
        self.bind(&class.binding);
        self.classes.push(class.clone());
        let body = Self::of(&class.body);
        self.runs |= body.runs || !class.decorators.is_empty();
        self.links += body.links + class.decorators.len();
        self.read.extend(body.read);
        self.altered.extend(body.altered);
        self.deferred.extend(body.deferred);
        self.functions.extend(body.functions);
        self.classes.extend(body.classes);
    }

    fn bind(&mut self, name: &str) {
        self.bound.insert(name.into());
    }

    fn target(&mut self, target: &Expr) {
        match target {
            Expr::Name(name) => self.bind(name),
            Expr::Tuple(parts) | Expr::List(parts) => parts.iter().for_each(|one| self.target(one)),
            Expr::Starred(inner) => self.target(inner),
            _ => {
                self.runs = true;
                self.altered.extend(root(target).map(String::from));
                self.expr(target);
            }
        }
    }

    fn delete(&mut self, target: &Expr) {
        self.deleted.extend(Self::of_target(target).bound);
        self.target(target);
    }

    fn pattern(&mut self, pattern: &Pattern) {
        self.links += 1;
        match pattern {
            Pattern::Value(value) => self.expr(value),
            Pattern::Sequence(parts) | Pattern::Or(parts) => {
                parts.iter().for_each(|part| self.pattern(part));
            }
            Pattern::Mapping(entries, rest) => {
                self.all(entries.iter().map(|(key, _)| key));
                entries.iter().for_each(|(_, part)| self.pattern(part));
                self.bound.extend(rest.clone());
            }
            Pattern::Class(class, positional, named) => {
                self.expr(class);
                let parts = positional.iter().chain(named.iter().map(|(_, part)| part));
                parts.for_each(|part| self.pattern(part));
            }
            Pattern::Star(name) => self.bound.extend(name.clone()),
            Pattern::As(inner, name) => {
                inner.iter().for_each(|inner| self.pattern(inner));
                self.bound.extend(name.clone());
            }
        }
    }

    fn all<'s>(&mut self, exprs: impl IntoIterator<Item = &'s Expr>) {
        exprs.into_iter().for_each(|expr| self.expr(expr));
    }

    fn expr(&mut self, expr: &Expr) {
        match expr {
            Expr::Literal(..) | Expr::Invalid(_) => {}
            Expr::Name(name) => {
                self.is_opaque |= ["globals", "exec", "locals", "vars"].contains(&name.as_str());
                if !self.read.contains(name) {
                    self.read.insert(name.clone());
                }
            }
            Expr::Attribute(inner, _)
            | Expr::Starred(inner)
            | Expr::Unary(_, inner)
            | Expr::Await(inner)
            | Expr::YieldFrom(inner) => self.expr(inner),
            Expr::Subscript(left, right) | Expr::Binary(_, left, right) => {
                self.all([&**left, right])
            }
            Expr::Slice(parts) => self.all(parts.iter().flatten()),
            Expr::Call(callee, arguments, keywords) => {
                self.runs = true;
                self.callees.insert(root(callee).unwrap_or_default().into());
                self.links += keywords.len().saturating_sub(1);
                self.expr(callee);
                self.all(arguments);
                self.all(keywords.iter().map(|keyword| &keyword.value));
            }
            Expr::And(parts)
            | Expr::Or(parts)
            | Expr::Tuple(parts)
            | Expr::List(parts)
            | Expr::Set(parts)
            | Expr::Joined(parts) => self.all(parts),
            Expr::Compare(first, rest) => {
                self.links += rest.len().saturating_sub(1);
                self.expr(first);
                self.all(rest.iter().map(|(_, operand)| operand));
            }
            Expr::Conditional(parts) => self.all(parts.iter()),
            Expr::Named(name, value) => {
                self.bind(name);
                self.expr(value);
            }
            Expr::Lambda(function) => self.function(function),
            Expr::Dict(entries) => {
                for (key, value) in entries {
                    self.all(key.iter().chain([value]));
                }
            }
            Expr::Comprehension(comprehension) => self.comprehension(comprehension),
            Expr::Formatted(field) => self.all(field.specification.iter().chain([&field.value])),
            Expr::Yield(value) => self.all(value.as_deref()),
        }
    }

    fn comprehension(&mut self, comprehension: &Comprehension) {
        self.runs = true;
        self.all(comprehension.clauses.first().map(|first| &first.iterable));
        if !matches!(comprehension.element, Element::Generator(_)) {
            return self.clauses(comprehension);
        }
        let inner = Self::of_comprehension(comprehension);
        self.links += inner.links;
        self.bound.extend(inner.bound.iter().cloned());
        self.deferred.extend(inner.mentioned());
    }

    /// Every name in it, at any depth, that is not the local of a function inside.
    pub fn mentioned(&self) -> Names {
        let mut names = self.captured();
        names.extend(self.read.iter().chain(&self.bound).cloned());
        names
    }

    fn clauses(&mut self, comprehension: &Comprehension) {
        for clause in &comprehension.clauses {
            self.read.extend(Self::of_target(&clause.target).read);
            self.links += 1 + clause.conditions.len();
            self.all(&clause.conditions);
        }
        self.all(
            comprehension
                .clauses
                .iter()
                .skip(1)
                .map(|later| &later.iterable),
        );
        match &comprehension.element {
            Element::List(item) | Element::Set(item) | Element::Generator(item) => self.expr(item),
            Element::Dict(key, value) => self.all([key, value]),
        }
    }
}

/// The name that a chain of attributes and subscripts starts from.
pub fn root(expr: &Expr) -> Option<&str> {
    match expr {
        Expr::Name(name) => Some(name),
        Expr::Attribute(owner, _) | Expr::Subscript(owner, _) => root(owner),
        _ => None,
    }
}
