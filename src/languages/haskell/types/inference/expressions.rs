//! Expressions.

use super::Inference;
use crate::ir::{Constant, IntKind, Site};
use crate::languages::haskell::link::{self, ConstructorId, Tree, TypeId};
use crate::languages::haskell::syntax::{Chain, Expr, Literal, Name, Position, Type};
use crate::languages::haskell::types::{CHAR, Result, Term, Ty, refuse};
use crate::symbolic::Scalar;

impl Inference<'_, '_> {
    pub(super) fn check(&mut self, expr: &Expr, expected: &Ty) -> Result<Term> {
        self.scoped(|this| this.expression(expr, expected))
    }

    pub(super) fn infer(&mut self, expr: &Expr) -> Result<(Term, Ty)> {
        let ty = self.unifier.fresh();
        Ok((self.check(expr, &ty)?, ty))
    }

    fn expression(&mut self, expr: &Expr, expected: &Ty) -> Result<Term> {
        match expr {
            Expr::Name(name) => self.name(name, &[], expected),
            Expr::Literal(literal, position) => self.literal(literal, *position, expected),
            Expr::Apply(function, arguments) => self.application(function, arguments, expected),
            Expr::ApplyType(..) => self.type_application(expr, expected),
            Expr::Chain(chain) => self.chain(chain, expected),
            Expr::LeftSection(left, operator) => self.left_section(left, operator, expected),
            Expr::RightSection(operator, right) => self.right_section(operator, right, expected),
            Expr::Lambda(patterns, body) => self.lambda(patterns, body, expected),
            Expr::LambdaCase(alternatives) => self.function(alternatives, 1, expected),
            Expr::Let(declarations, body) => {
                let steps = self.declarations(declarations)?;
                steps.around(self.check(body, expected)?)
            }
            Expr::If(parts) => {
                let condition = self.check(&parts[0], &self.bool_type())?;
                let then = self.check(&parts[1], expected)?;
                Ok(condition.branch(then, self.check(&parts[2], expected)?))
            }
            Expr::MultiWayIf(branches) => {
                let branches = self.branches(branches, expected)?;
                Ok(Term::first(vec![branches, Term::MISMATCH]))
            }
            Expr::Case(subject, alternatives) => {
                let ((subject, ty), var) = (self.infer(subject)?, self.var());
                let body = self.equations(alternatives, &[var], &[ty], expected)?;
                Ok(Term::bind(var, subject, body))
            }
            Expr::Do(statements) => self.actions(statements, expected),
            Expr::Tuple(parts) => self.tuple(parts, expected),
            Expr::List(items) => {
                let item = self.item_type(expected)?;
                let items = items.iter().map(|one| self.check(one, &item));
                Ok(Term::List(items.collect::<Result<_>>()?))
            }
            Expr::Range { from, then, to } => {
                self.range(from, then.as_deref(), to.as_deref(), expected)
            }
            Expr::Comprehension(item, statements) => self.comprehension(item, statements, expected),
            Expr::Construct(name, fields) => self.construction(name, fields, expected),
            Expr::Update(record, fields) => self.update(record, fields, expected),
            Expr::Typed(inner, annotation) => self.annotated(inner, annotation, expected),
            Expr::Invalid(reason) => Ok(self.unsupported(&**reason)),
        }
    }

    pub(super) fn item_type(&mut self, list: &Ty) -> Result<Ty> {
        let item = self.unifier.fresh();
        self.unifier.unify(list, &Ty::list(item.clone()))?;
        Ok(item)
    }

    /// The types of the first `count` parameters, and of the result.
    pub(super) fn function_type(&mut self, ty: &Ty, count: usize) -> Result<(Vec<Ty>, Ty)> {
        let (parameters, result) = (self.unifier.several(count), self.unifier.fresh());
        (self.unifier).unify(ty, &Ty::function(&parameters, &result))?;
        Ok((parameters, result))
    }

    pub(super) fn literal(
        &mut self,
        literal: &Literal,
        at: Position,
        expected: &Ty,
    ) -> Result<Term> {
        let site = (!self.typer.linker.is_model(self.module)).then_some(Site {
            file: self.module.0,
            line: at.line,
            column: at.column,
            length: at.length,
        });
        let char_type = self.typer.scalar_type(CHAR);
        let scalar = self.typer.scalar(&self.unifier.solved(expected)?);
        match literal {
            Literal::Char(code) => {
                self.unifier.unify(expected, &char_type)?;
                let code = Constant::Int(IntKind::CodePoint, (*code).into());
                return Ok(Term::Constant(code, site));
            }
            Literal::Text(_) if self.syntax.extensions.overloaded_strings => {
                self.want("Data.String", "IsString", expected)?;
            }
            Literal::Text(_) => self.unifier.unify(expected, &Ty::list(char_type))?,
            _ if matches!(scalar, Some(Scalar::Float(_))) => {}
            Literal::Integer(_)
                if matches!(scalar, Some(Scalar::Int(_))) && scalar != Some(CHAR) => {}
            Literal::Integer(_) => self.want("Prelude", "Num", expected)?,
            Literal::Fractional(..) => self.want("Prelude", "Fractional", expected)?,
        }
        Ok(Term::Literal(literal.clone(), expected.clone(), site))
    }

    fn application(&mut self, function: &Expr, arguments: &[Expr], expected: &Ty) -> Result<Term> {
        if arguments.len() > super::DEEPEST {
            return refuse(super::TOO_DEEP);
        }
        let types = self.unifier.several(arguments.len());
        let function = self.check(function, &Ty::function(&types, expected))?;
        let arguments = (arguments.iter().zip(&types)).map(|(one, ty)| self.check(one, ty));
        Ok(function.apply(arguments.collect::<Result<_>>()?))
    }

    fn type_application(&mut self, mut expr: &Expr, expected: &Ty) -> Result<Term> {
        let mut chosen = Vec::new();
        while let Expr::ApplyType(inner, ty) = expr {
            chosen.insert(0, self.open_type(ty)?);
            expr = inner;
        }
        match expr {
            Expr::Name(name) => self.name(name, &chosen, expected),
            _ => Ok(self.unsupported("a type application to something other than a name")),
        }
    }

    /// A type whose wildcards are to be inferred.
    pub(super) fn open_type(&mut self, ty: &Type) -> Result<Ty> {
        let ty = self.typer.resolve(self.module, ty, &self.type_scope)?;
        Ok(ty.map(&mut |leaf| match leaf {
            Ty::Any => self.unifier.fresh(),
            other => other.clone(),
        }))
    }

    fn chain(&mut self, chain: &Chain<Expr>, expected: &Ty) -> Result<Term> {
        if chain.operators.len() > super::DEEPEST {
            return refuse(super::TOO_DEEP);
        }
        match link::bracket(chain, |operator| self.fixity(operator)) {
            Ok(tree) => self.tree(&tree, expected),
            Err(reason) => Ok(self.unsupported(reason)),
        }
    }

    fn tree(&mut self, tree: &Tree<Expr>, expected: &Ty) -> Result<Term> {
        self.nested(|this| match tree {
            Tree::Leaf(operand) => this.check(operand, expected),
            Tree::Negate(operand) => {
                let negate = this.standard("negate", std::slice::from_ref(expected), expected)?;
                Ok(negate.apply(vec![this.tree(operand, expected)?]))
            }
            Tree::Apply(operator, left, right) => {
                let types = this.unifier.several(2);
                let operator = this.name(operator, &[], &Ty::function(&types, expected))?;
                let left = this.tree(left, &types[0])?;
                Ok(operator.apply(vec![left, this.tree(right, &types[1])?]))
            }
        })
    }

    fn left_section(&mut self, left: &Expr, operator: &Name, expected: &Ty) -> Result<Term> {
        let (left, ty) = self.infer(left)?;
        let operator = self.name(operator, &[], &Ty::function(&[ty], expected))?;
        Ok(operator.apply(vec![left]))
    }

    fn right_section(&mut self, operator: &Name, right: &Expr, expected: &Ty) -> Result<Term> {
        let (mut types, result) = self.function_type(expected, 1)?;
        let (right, ty) = self.infer(right)?;
        types.push(ty);
        let operator = self.name(operator, &[], &Ty::function(&types, &result))?;
        let (missing, given) = (self.var(), self.var());
        let call = operator.apply(vec![missing.term(), given.term()]);
        Ok(Term::bind(given, right, Term::lambda(vec![missing], call)))
    }

    fn tuple(&mut self, parts: &[Option<Expr>], expected: &Ty) -> Result<Term> {
        let Some(ty) = TypeId::tuple(parts.len()) else {
            return refuse("a huge tuple");
        };
        let types = self.unifier.several(parts.len());
        let gaps = (parts.iter().zip(&types)).filter(|(part, _)| part.is_none());
        let gaps: Vec<Ty> = gaps.map(|(_, ty)| ty.clone()).collect();
        let whole = Ty::Constructor(ty).applied(types.iter().cloned());
        self.unifier.unify(expected, &Ty::function(&gaps, &whole))?;
        let (mut parameters, mut fields) = (Vec::new(), Vec::new());
        for (part, ty) in parts.iter().zip(&types) {
            fields.push(match part {
                Some(part) => self.check(part, ty)?,
                None => {
                    parameters.push(self.var());
                    parameters[parameters.len() - 1].term()
                }
            });
        }
        let tuple = Term::Constructor(ConstructorId { ty, index: 0 }).apply(fields);
        Ok(Term::lambda(parameters, tuple))
    }

    fn range(
        &mut self,
        from: &Expr,
        then: Option<&Expr>,
        to: Option<&Expr>,
        expected: &Ty,
    ) -> Result<Term> {
        let name = match (then, to) {
            (None, None) => "enumFrom",
            (Some(_), None) => "enumFromThen",
            (None, Some(_)) => "enumFromTo",
            (Some(_), Some(_)) => "enumFromThenTo",
        };
        let item = self.item_type(expected)?;
        let bounds = [Some(from), then, to].into_iter().flatten();
        let bounds = bounds.map(|bound| self.check(bound, &item));
        let bounds = bounds.collect::<Result<Vec<_>>>()?;
        let enumerate = self.standard(name, &vec![item; bounds.len()], expected)?;
        Ok(enumerate.apply(bounds))
    }

    /// A polymorphic annotation is the signature of a binding that is used at once.
    fn annotated(&mut self, inner: &Expr, annotation: &Type, expected: &Ty) -> Result<Term> {
        let scheme = (self.typer).signature(self.module, annotation, &[], &self.type_scope)?;
        let types = self.instantiate(&scheme, &[], expected)?;
        if types.is_empty() {
            return self.check(inner, &scheme.body);
        }
        let (var, scoped) = (self.var(), super::bindings::explicit_variables(annotation));
        let binding = self.against(var, &scheme, scoped, |this, ty| this.check(inner, ty))?;
        let used = Term::Local(var, types);
        Ok(Term::Bindings(vec![binding], Box::new(used)))
    }
}
