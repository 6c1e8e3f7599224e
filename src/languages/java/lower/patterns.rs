//! Type and record patterns, and where their variables are in scope.

use super::variables::Variable;
use super::{Lowerer, Typed};
use crate::ir::{Expr, Unary};
use crate::languages::java::link::{Linked, refuse};
use crate::languages::java::syntax::{
    Expr as Written, Operator, Pattern, Statement, TypeRef, UnaryOperator,
};

impl Lowerer<'_> {
    /// Whether a value matches. Inside a record pattern, a type that says nothing new takes null too.
    pub(super) fn test(
        &mut self,
        value: Typed,
        pattern: &Pattern,
        is_nested: bool,
    ) -> Linked<Expr> {
        let (Pattern::Type(written, _) | Pattern::Record(written, _)) = pattern;
        let ty = if *written == TypeRef::Inferred {
            value.ty.clone()
        } else {
            self.resolve(written)
        };
        let name = if let Pattern::Type(_, Some(name)) = pattern {
            name
        } else {
            ""
        };
        let variable = self.variable(name, ty.clone());
        let (slot, stored) = (variable.slot, Expr::set(variable.slot, value.code));
        self.bindings.push(variable);
        let is_total = is_nested && self.linker.is_subtype(&value.ty, &ty) == Some(true);
        let has_type = |stored: Expr| {
            Linked::Ok(stored.unary(Unary::IsInstance(self.linker.runtime_class(&ty)?)))
        };
        match pattern {
            Pattern::Type(..) if is_total => Ok(Expr::block(vec![stored, Expr::bool(true)])),
            _ if !ty.is_reference() => refuse("a pattern of a primitive type"),
            Pattern::Type(..) => has_type(stored),
            Pattern::Record(_, parts) => {
                let test = has_type(stored)?;
                self.test_components(test, &Typed::new(Expr::Local(slot), ty), parts)
            }
        }
    }

    fn test_components(
        &mut self,
        mut test: Expr,
        record: &Typed,
        parts: &[Pattern],
    ) -> Linked<Expr> {
        let class = self.linker.class(self.linker.runtime_class(&record.ty)?);
        for (component, part) in class.decl.instance_fields().zip(parts) {
            let value = self.call_on(record.clone(), &component.name, Vec::new())?;
            test = test.branch(self.test(value, part, true)?, Expr::bool(false));
        }
        Ok(test)
    }

    /// The variables that a condition, which has just been lowered, binds when it has this value.
    pub(super) fn bound_when(&self, condition: &Written, value: bool) -> Vec<Variable> {
        match condition {
            Written::InstanceOf(_, pattern) if value => self.bound_by(pattern),
            Written::Unary(UnaryOperator::Not, inner) => self.bound_when(inner, !value),
            Written::Binary(operator, left, right)
                if *operator == if value { Operator::And } else { Operator::Or } =>
            {
                [self.bound_when(left, value), self.bound_when(right, value)].concat()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn bound_by(&self, pattern: &Pattern) -> Vec<Variable> {
        let is_here = |variable: &&Variable| variable.frame + 1 == self.frames.len();
        match pattern {
            Pattern::Type(_, name) => Vec::from_iter(
                self.bindings
                    .iter()
                    .filter(is_here)
                    .rfind(|variable| Some(&variable.about.name) == name.as_ref())
                    .cloned(),
            ),
            Pattern::Record(_, parts) => {
                parts.iter().flat_map(|part| self.bound_by(part)).collect()
            }
        }
    }

    pub(super) fn with_bound<T>(
        &mut self,
        bound: Vec<Variable>,
        lower: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.scoped(|this| {
            this.variables.extend(bound);
            lower(this)
        })
    }
}

/// Whether a statement plainly never reaches the one after it.
pub(super) fn always_leaves(statement: &Statement) -> bool {
    let ends_so = |statements: &[Statement]| statements.last().is_some_and(always_leaves);
    match statement {
        Statement::Break(_)
        | Statement::Continue(_)
        | Statement::Return(_)
        | Statement::Yield(_)
        | Statement::Throw(_) => true,
        Statement::Block(statements) | Statement::Synchronized(_, statements) => {
            ends_so(statements)
        }
        Statement::If(_, then, Some(otherwise)) => always_leaves(then) && always_leaves(otherwise),
        Statement::Try(attempt) => {
            ends_so(&attempt.body) && attempt.catches.iter().all(|catch| ends_so(&catch.body))
        }
        _ => false,
    }
}
