//! The names that a binding uses from around it, which decide the order of inference.

use std::collections::BTreeSet;

use crate::languages::haskell::link::{ConstructorId, ModuleId};
use crate::languages::haskell::syntax::{
    Binding, Body, Branch, Declarations, Equation, Expr, Fields, Name, Pattern, Statement,
};
use crate::languages::haskell::types::Typer;

#[derive(Default)]
pub struct Mentions {
    pub names: BTreeSet<String>,
    /// Whether a part could not be read, and so may use any name.
    pub is_partial: bool,
}

struct Walk<'t, 'a> {
    typer: &'t Typer<'a>,
    module: ModuleId,
    bound: Vec<String>,
    found: Mentions,
}

impl Typer<'_> {
    pub fn mentions(&self, module: ModuleId, binding: &Binding) -> Mentions {
        let mut walk = Walk::new(self, module);
        walk.binding(binding);
        walk.found
    }

    /// The variables that a binding declares.
    pub(super) fn declared_by(&self, module: ModuleId, binding: &Binding) -> Vec<String> {
        let mut walk = Walk::new(self, module);
        match binding {
            Binding::Function(name, _) => walk.bound.push(name.clone()),
            Binding::Pattern(pattern, _) => walk.pattern(pattern),
            Binding::Invalid(_) => {}
        }
        walk.bound
    }

    /// The fields that `..` stands for, with their positions.
    pub(super) fn implied_labels<T>(
        &self,
        id: ConstructorId,
        fields: &Fields<T>,
    ) -> Vec<(usize, &str)> {
        let is_implied = |label: &str| {
            fields.wildcard && (fields.given.iter()).all(|(given, _)| given.text != label)
        };
        (self.linker.constructor_decl(id).fields.iter().enumerate())
            .filter_map(|(position, field)| Some((position, field.label.as_deref()?)))
            .filter(|(_, label)| is_implied(label))
            .collect()
    }
}

impl<'t, 'a> Walk<'t, 'a> {
    fn new(typer: &'t Typer<'a>, module: ModuleId) -> Self {
        Self {
            typer,
            module,
            bound: Vec::new(),
            found: Mentions::default(),
        }
    }

    fn scoped(&mut self, walk: impl FnOnce(&mut Self)) {
        let outer = self.bound.len();
        walk(self);
        self.bound.truncate(outer);
    }

    fn name(&mut self, name: &Name) {
        let is_free = match &name.qualifier {
            None => !self.bound.contains(&name.text),
            Some(qualifier) => *qualifier == self.typer.linker.module(self.module).name,
        };
        if is_free && !name.is_constructor() {
            self.found.names.insert(name.text.clone());
        }
    }

    fn implied<T>(&self, constructor: &Name, fields: &Fields<T>) -> Vec<String> {
        let id = self.typer.linker.constructor(self.module, constructor);
        let labels = id.map(|id| self.typer.implied_labels(id, fields));
        (labels.into_iter().flatten().map(|(_, label)| label.into())).collect()
    }

    fn binding(&mut self, binding: &Binding) {
        match binding {
            Binding::Function(_, equations) => self.equations(equations),
            Binding::Pattern(pattern, body) => {
                self.scoped(|this| this.pattern(pattern));
                self.body(body);
            }
            Binding::Invalid(_) => self.found.is_partial = true,
        }
    }

    fn equations(&mut self, equations: &[Equation]) {
        for Equation { patterns, body } in equations {
            self.scoped(|this| {
                patterns.iter().for_each(|pattern| this.pattern(pattern));
                this.body(body);
            });
        }
    }

    fn body(&mut self, body: &Body) {
        self.scoped(|this| {
            this.declarations(&body.declarations);
            this.branches(&body.branches);
        });
    }

    fn declarations(&mut self, declarations: &Declarations) {
        for binding in &declarations.bindings {
            (self.bound).extend(self.typer.declared_by(self.module, binding));
        }
        for binding in &declarations.bindings {
            self.binding(binding);
        }
    }

    fn branches(&mut self, branches: &[Branch]) {
        for Branch { guards, value } in branches {
            self.scoped(|this| {
                this.statements(guards);
                this.expr(value);
            });
        }
    }

    fn statements(&mut self, statements: &[Statement]) {
        for statement in statements {
            match statement {
                Statement::Expr(expr) => self.expr(expr),
                Statement::Let(declarations) => self.declarations(declarations),
                Statement::Bind(pattern, expr) => {
                    self.expr(expr);
                    self.pattern(pattern);
                }
            }
        }
    }

    fn pattern(&mut self, pattern: &Pattern) {
        match pattern {
            Pattern::Wildcard | Pattern::Literal(..) => {}
            Pattern::Variable(name) => self.bound.push(name.clone()),
            Pattern::Constructor(_, parts) | Pattern::List(parts) => {
                parts.iter().for_each(|part| self.pattern(part));
            }
            Pattern::Chain(chain) => (chain.operands.iter()).for_each(|it| self.pattern(&it.value)),
            Pattern::Record(name, fields) => {
                (fields.given.iter()).for_each(|(_, part)| self.pattern(part));
                self.bound.extend(self.implied(name, fields));
            }
            Pattern::As(name, inner) => {
                self.bound.push(name.clone());
                self.pattern(inner);
            }
            Pattern::View(view, inner) => {
                self.expr(view);
                self.pattern(inner);
            }
            Pattern::Lazy(inner) | Pattern::Strict(inner) | Pattern::Typed(inner, _) => {
                self.pattern(inner);
            }
            Pattern::Invalid(_) => self.found.is_partial = true,
        }
    }

    fn all<'e>(&mut self, exprs: impl IntoIterator<Item = &'e Expr>) {
        exprs.into_iter().for_each(|expr| self.expr(expr));
    }

    fn expr(&mut self, expr: &Expr) {
        self.scoped(|this| this.expr_within(expr));
    }

    fn expr_within(&mut self, expr: &Expr) {
        match expr {
            Expr::Name(name) => self.name(name),
            Expr::Literal(..) => {}
            Expr::Apply(function, arguments) => {
                self.all([&**function].into_iter().chain(arguments))
            }
            Expr::ApplyType(inner, _) | Expr::Typed(inner, _) => self.expr(inner),
            Expr::Chain(chain) => {
                chain.operators.iter().for_each(|name| self.name(name));
                self.all(chain.operands.iter().map(|operand| &operand.value));
            }
            Expr::LeftSection(operand, operator) | Expr::RightSection(operator, operand) => {
                self.name(operator);
                self.expr(operand);
            }
            Expr::Lambda(patterns, body) => {
                patterns.iter().for_each(|pattern| self.pattern(pattern));
                self.expr(body);
            }
            Expr::LambdaCase(alternatives) => self.equations(alternatives),
            Expr::Let(declarations, body) => {
                self.declarations(declarations);
                self.expr(body);
            }
            Expr::If(parts) => self.all(parts.iter()),
            Expr::MultiWayIf(branches) => self.branches(branches),
            Expr::Case(subject, alternatives) => {
                self.expr(subject);
                self.equations(alternatives);
            }
            Expr::Do(statements) => self.statements(statements),
            Expr::Tuple(parts) => self.all(parts.iter().flatten()),
            Expr::List(items) => self.all(items),
            Expr::Range { from, then, to } => {
                self.all([from].into_iter().chain(then).chain(to).map(|it| &**it));
            }
            Expr::Comprehension(item, statements) => {
                self.statements(statements);
                self.expr(item);
            }
            Expr::Construct(name, fields) => {
                self.all(fields.given.iter().map(|(_, value)| value));
                for label in self.implied(name, fields) {
                    self.name(&Name::plain(label));
                }
            }
            Expr::Update(record, fields) => {
                self.expr(record);
                self.all(fields.iter().map(|(_, value)| value));
            }
            Expr::Invalid(_) => self.found.is_partial = true,
        }
    }
}
