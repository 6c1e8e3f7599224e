//! Patterns, which become a series of tests and bindings, from left to right.

use super::Inference;
use crate::languages::haskell::link::{self, ConstructorId, Tree};
use crate::languages::haskell::syntax::{Literal, Pattern, Position, Type};
use crate::languages::haskell::types::signatures::gather_free;
use crate::languages::haskell::types::{Binding, CELLS, Result, Term, Ty, Typer, Var, refuse};

/// What is done on the way to the result of an equation.
enum Step {
    Let(Var, Term),
    Bindings(Vec<Binding>),
    Force(Var),
    Test(Term),
    MadeBy(ConstructorId, Var),
}

pub(super) struct Steps<'t, 'a> {
    typer: &'t Typer<'a>,
    steps: Vec<Step>,
}

impl Steps<'_, '_> {
    pub fn bind(&mut self, var: Var, value: Term) {
        self.steps.push(Step::Let(var, value));
    }

    pub fn bind_all(&mut self, bindings: Vec<Binding>) {
        if !bindings.is_empty() {
            self.steps.push(Step::Bindings(bindings));
        }
    }

    pub fn force(&mut self, var: Var) {
        self.steps.push(Step::Force(var));
    }

    pub fn test(&mut self, condition: Term) {
        self.steps.push(Step::Test(condition));
    }

    pub fn extend(&mut self, later: Self) {
        self.steps.extend(later.steps);
    }

    /// Takes the steps, and gives `result` unless a test fails.
    pub fn around(self, result: Term) -> Result<Term> {
        if self.steps.len() > super::DEEPEST {
            return refuse(super::TOO_DEEP);
        }
        let take = |rest, step| match step {
            Step::Let(var, value) => Term::bind(var, value, rest),
            Step::Bindings(bindings) => Term::Bindings(bindings, Box::new(rest)),
            Step::Force(var) => var.term().seq(rest),
            Step::Test(condition) => condition.branch(rest, Term::Fail),
            Step::MadeBy(id, var) => self.typer.when_made_by(id, var.term(), rest),
        };
        Ok(self.steps.into_iter().rev().fold(result, take))
    }
}

/// A value that is matched, with its type.
pub(super) type Subject<'s> = (Var, &'s Ty);

impl<'t, 'a> Inference<'t, 'a> {
    pub(super) fn steps(&self) -> Steps<'t, 'a> {
        Steps {
            typer: self.typer,
            steps: Vec::new(),
        }
    }

    /// Adds the steps that match a pattern, and declares its variables.
    pub(super) fn pattern(
        &mut self,
        pattern: &Pattern,
        subject: Subject,
        steps: &mut Steps,
    ) -> Result<()> {
        self.nested(|this| this.pattern_within(pattern, subject, steps))
    }

    fn pattern_within(
        &mut self,
        pattern: &Pattern,
        subject: Subject,
        steps: &mut Steps,
    ) -> Result<()> {
        let (var, ty) = subject;
        match pattern {
            Pattern::Wildcard => {}
            Pattern::Variable(name) => self.declare(name, var, ty.clone()),
            Pattern::Literal(literal, at) => steps.test(self.equals(literal, *at, subject)?),
            Pattern::Constructor(name, parts) => {
                let id = self.typer.linker.constructor(self.module, name)?;
                for (part, (var, ty)) in
                    parts
                        .iter()
                        .zip(self.take_apart(id, parts.len(), subject, steps)?)
                {
                    self.pattern(part, (var, &ty), steps)?;
                }
            }
            Pattern::Chain(chain) => {
                let tree = link::bracket(chain, |operator| self.fixity(operator))?;
                self.pattern_tree(&tree, subject, steps)?;
            }
            Pattern::Record(name, fields) => self.record_pattern(name, fields, subject, steps)?,
            Pattern::List(items) => self.list_pattern(items, subject, steps)?,
            Pattern::As(name, inner) => {
                self.declare(name, var, ty.clone());
                self.pattern(inner, subject, steps)?;
            }
            Pattern::Lazy(inner) => self.lazy_pattern(inner, subject, steps)?,
            Pattern::Strict(inner) => {
                steps.force(var);
                self.pattern(inner, subject, steps)?;
            }
            Pattern::View(view, inner) => {
                let (seen, seen_type) = (self.var(), self.unifier.fresh());
                let view = self.check(view, &Ty::function(std::slice::from_ref(ty), &seen_type))?;
                steps.bind(seen, view.apply(vec![var.term()]));
                self.pattern(inner, (seen, &seen_type), steps)?;
            }
            Pattern::Typed(inner, annotation) => {
                self.pattern_signature(annotation, ty)?;
                self.pattern(inner, subject, steps)?;
            }
            Pattern::Invalid(reason) => return refuse(&**reason),
        }
        Ok(())
    }

    fn equals(&mut self, literal: &Literal, at: Position, (var, ty): Subject) -> Result<Term> {
        let literal = self.literal(literal, at, ty)?;
        let equals = self.standard("==", &[ty.clone(), ty.clone()], &self.bool_type())?;
        Ok(equals.apply(vec![var.term(), literal]))
    }

    /// Tests for a constructor with `count` fields, and names each of them.
    pub(super) fn take_apart(
        &mut self,
        id: ConstructorId,
        count: usize,
        (var, ty): Subject,
        steps: &mut Steps,
    ) -> Result<Vec<(Var, Ty)>> {
        let types = self.field_types_within(id, ty)?;
        if types.len() != count {
            return refuse("a constructor with the wrong number of fields");
        }
        steps.steps.push(Step::MadeBy(id, var));
        let fields = self.several_vars(count);
        for (position, &field) in fields.iter().enumerate() {
            steps.bind(field, self.typer.field_of(id, var.term(), position));
        }
        Ok(fields.into_iter().zip(types).collect())
    }

    /// The types of a constructor's fields, in a value of type `whole`.
    pub(super) fn field_types_within(&mut self, id: ConstructorId, whole: &Ty) -> Result<Vec<Ty>> {
        let count = self.typer.linker.type_decl(id.ty).parameters.len();
        let arguments = self.unifier.several(count);
        let made = Ty::Constructor(id.ty).applied(arguments.iter().cloned());
        self.unifier.unify(whole, &made)?;
        let fields = self.typer.field_types(id)?;
        Ok(fields.iter().map(|ty| ty.substitute(&arguments)).collect())
    }

    fn pattern_tree(
        &mut self,
        tree: &Tree<Pattern>,
        subject: Subject,
        steps: &mut Steps,
    ) -> Result<()> {
        self.nested(|this| match tree {
            Tree::Leaf(pattern) => this.pattern(pattern, subject, steps),
            Tree::Negate(_) => refuse("a negated pattern"),
            Tree::Apply(name, left, right) => {
                let id = this.typer.linker.constructor(this.module, name)?;
                let fields = this.take_apart(id, 2, subject, steps)?;
                ([left, right].into_iter().zip(fields))
                    .try_for_each(|(part, (var, ty))| this.pattern_tree(part, (var, &ty), steps))
            }
        })
    }

    fn list_pattern(
        &mut self,
        items: &[Pattern],
        (mut rest, ty): Subject,
        steps: &mut Steps,
    ) -> Result<()> {
        for item in items {
            let fields = self.take_apart(ConstructorId::CONS, 2, (rest, ty), steps)?;
            self.pattern(item, (fields[0].0, &fields[0].1), steps)?;
            rest = fields[1].0;
        }
        self.take_apart(ConstructorId::NIL, 0, (rest, ty), steps)?;
        Ok(())
    }

    fn lazy_pattern(
        &mut self,
        pattern: &Pattern,
        subject: Subject,
        steps: &mut Steps,
    ) -> Result<()> {
        let (first, record) = (self.scope.len(), self.var());
        steps.bind(record, self.match_into_record(pattern, subject)?);
        for (position, index) in (first..self.scope.len()).enumerate() {
            self.scope[index].var = self.var();
            steps.bind(self.scope[index].var, record.term().field(position));
        }
        Ok(())
    }

    /// Declares the variables of a pattern, and gives the code that matches it and makes a record
    /// of them. They have values only within that code.
    pub(super) fn match_into_record(
        &mut self,
        pattern: &Pattern,
        subject: Subject,
    ) -> Result<Term> {
        let (first, mut steps) = (self.scope.len(), self.steps());
        self.pattern(pattern, subject, &mut steps)?;
        let fields = self.scope[first..].iter().map(|local| local.var.term());
        let matched = steps.around(Term::New(CELLS, fields.collect()))?;
        Ok(Term::first(vec![matched, Term::MISMATCH]))
    }

    /// The type variables that are not yet in scope name parts of the subject's type.
    fn pattern_signature(&mut self, annotation: &Type, ty: &Ty) -> Result<()> {
        let mut names = Vec::new();
        gather_free(annotation, &self.type_scope, &mut names);
        for name in names {
            self.type_scope.push((name, self.unifier.fresh()));
        }
        let annotation = self.open_type(annotation)?;
        self.unifier.unify(ty, &annotation)
    }
}
