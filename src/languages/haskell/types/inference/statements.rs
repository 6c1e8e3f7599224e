//! Equations with their guards, comprehensions and `do` blocks.

use super::Inference;
use super::patterns::Steps;
use crate::ir::Unary;
use crate::languages::haskell::link::ConstructorId;
use crate::languages::haskell::syntax::{Body, Branch, Equation, Expr, Pattern, Statement};
use crate::languages::haskell::types::{Binding, CHAR, CONS, Result, Term, Ty, Var, refuse};

impl<'t, 'a> Inference<'t, 'a> {
    pub(super) fn function(
        &mut self,
        equations: &[Equation],
        arity: usize,
        expected: &Ty,
    ) -> Result<Term> {
        let (types, result) = self.function_type(expected, arity)?;
        let parameters = self.several_vars(arity);
        let body = self.equations(equations, &parameters, &types, &result)?;
        Ok(Term::lambda(parameters, body))
    }

    pub(super) fn lambda(
        &mut self,
        patterns: &[Pattern],
        body: &Expr,
        expected: &Ty,
    ) -> Result<Term> {
        let (types, result) = self.function_type(expected, patterns.len())?;
        let parameters = self.several_vars(patterns.len());
        let steps = self.patterns(patterns, &parameters, &types)?;
        let matched = steps.around(self.check(body, &result)?)?;
        let body = Term::first(vec![matched, Term::MISMATCH]);
        Ok(Term::lambda(parameters, body))
    }

    fn patterns(
        &mut self,
        patterns: &[Pattern],
        vars: &[Var],
        types: &[Ty],
    ) -> Result<Steps<'t, 'a>> {
        if patterns.len() != vars.len() {
            return refuse("equations with different numbers of arguments");
        }
        let mut steps = self.steps();
        for (pattern, (&var, ty)) in patterns.iter().zip(vars.iter().zip(types)) {
            self.pattern(pattern, (var, ty), &mut steps)?;
        }
        Ok(steps)
    }

    pub(super) fn equations(
        &mut self,
        equations: &[Equation],
        vars: &[Var],
        types: &[Ty],
        result: &Ty,
    ) -> Result<Term> {
        let mut alternatives = Vec::new();
        for equation in equations {
            alternatives.push(self.scoped(|this| {
                let steps = this.patterns(&equation.patterns, vars, types)?;
                steps.around(this.body(&equation.body, result)?)
            })?);
        }
        alternatives.push(Term::MISMATCH);
        Ok(Term::first(alternatives))
    }

    /// It fails if all its guards do.
    pub(super) fn body(&mut self, body: &Body, expected: &Ty) -> Result<Term> {
        self.scoped(|this| {
            let steps = this.declarations(&body.declarations)?;
            steps.around(this.branches(&body.branches, expected)?)
        })
    }

    pub(super) fn branches(&mut self, branches: &[Branch], expected: &Ty) -> Result<Term> {
        let check = |branch: &Branch| {
            self.scoped(|this| {
                let mut steps = this.steps();
                for guard in &branch.guards {
                    this.guard(guard, &mut steps)?;
                }
                steps.around(this.check(&branch.value, expected)?)
            })
        };
        Ok(Term::first(
            branches.iter().map(check).collect::<Result<_>>()?,
        ))
    }

    fn guard(&mut self, guard: &Statement, steps: &mut Steps<'t, 'a>) -> Result<()> {
        match guard {
            Statement::Expr(condition) => steps.test(self.check(condition, &self.bool_type())?),
            Statement::Let(declarations) => steps.extend(self.declarations(declarations)?),
            Statement::Bind(pattern, value) => {
                let ((value, ty), var) = (self.infer(value)?, self.var());
                steps.bind(var, value);
                self.pattern(pattern, (var, &ty), steps)?;
            }
        }
        Ok(())
    }

    pub(super) fn comprehension(
        &mut self,
        item: &Expr,
        statements: &[Statement],
        expected: &Ty,
    ) -> Result<Term> {
        let ty = self.item_type(expected)?;
        self.items((item, &ty), statements, Term::List(Vec::new()))
    }

    /// The items that these statements lead to, and after them the list `after`.
    fn items(&mut self, item: (&Expr, &Ty), statements: &[Statement], after: Term) -> Result<Term> {
        self.nested(|this| match statements {
            [] => {
                let item = this.check(item.0, item.1)?;
                Ok(Term::Constructor(ConstructorId::CONS).apply(vec![item, after]))
            }
            [Statement::Bind(pattern, source), later @ ..] => {
                this.generator(pattern, source, after, |this, next| {
                    this.items(item, later, next)
                })
            }
            [guard, later @ ..] => {
                let mut steps = this.steps();
                this.guard(guard, &mut steps)?;
                let passed = steps.around(this.items(item, later, after.clone())?)?;
                Ok(Term::first(vec![passed, after]))
            }
        })
    }

    /// A loop over the source. `each` is given the code that goes on with the next turn.
    fn generator(
        &mut self,
        pattern: &Pattern,
        source: &Expr,
        after: Term,
        each: impl FnOnce(&mut Self, Term) -> Result<Term>,
    ) -> Result<Term> {
        let (source, source_type) = self.infer(source)?;
        let ty = self.item_type(&source_type)?;
        let (turn, list, item) = (self.var(), self.var(), self.var());
        let next = turn.term().apply(vec![list.term().field(1)]);
        let mut steps = self.steps();
        steps.bind(item, list.term().field(0));
        self.pattern(pattern, (item, &ty), &mut steps)?;
        let matched = steps.around(each(self, next.clone())?)?;
        let has_more = list.term().unary(Unary::HasClass(CONS));
        let body = has_more.branch(Term::first(vec![matched, next]), after);
        let looping = Binding::plain(turn, Term::lambda(vec![list], body));
        let start = turn.term().apply(vec![source]);
        Ok(Term::Bindings(vec![looping], Box::new(start)))
    }

    pub(super) fn actions(&mut self, statements: &[Statement], expected: &Ty) -> Result<Term> {
        self.nested(|this| match statements {
            [Statement::Expr(last)] => this.check(last, expected),
            [] | [_] => refuse("a do block that does not end in an expression"),
            [Statement::Let(declarations), later @ ..] => {
                let steps = this.declarations(declarations)?;
                steps.around(this.actions(later, expected)?)
            }
            [Statement::Expr(action), later @ ..] => {
                let (action, ty) = this.infer(action)?;
                let then = this.standard(">>", &[ty, expected.clone()], expected)?;
                Ok(then.apply(vec![action, this.actions(later, expected)?]))
            }
            [Statement::Bind(pattern, action), later @ ..] => {
                this.binding_action(pattern, action, later, expected)
            }
        })
    }

    fn binding_action(
        &mut self,
        pattern: &Pattern,
        action: &Expr,
        later: &[Statement],
        expected: &Ty,
    ) -> Result<Term> {
        let (action, action_type) = self.infer(action)?;
        let (var, types) = (self.var(), self.unifier.several(1));
        let parameters = [action_type, Ty::function(&types, expected)];
        let bind = self.standard(">>=", &parameters, expected)?;
        let steps = self.patterns(std::slice::from_ref(pattern), &[var], &types)?;
        let mut rest = steps.around(self.actions(later, expected)?)?;
        if rest.may_fail() {
            let string = Ty::list(self.typer.scalar_type(CHAR));
            let message =
                Term::Unsupported("the message of a pattern that fails in a do block".into());
            let fail = self.standard("fail", &[string], expected)?;
            rest = Term::first(vec![rest, fail.apply(vec![message])]);
        }
        Ok(bind.apply(vec![action, Term::lambda(vec![var], rest)]))
    }
}
