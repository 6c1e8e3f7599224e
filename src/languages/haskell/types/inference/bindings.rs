//! Bindings: checked against their signatures, or else inferred in groups and generalised.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::patterns::Steps;
use super::{Inference, Local, Mentions};
use crate::languages::haskell::syntax::{self, Body, Declarations, Fixity, Pattern, Type};
use crate::languages::haskell::types::{
    Binding, Result, Scheme, Term, Ty, Var, dependency_order, refuse,
};

/// A binding whose variables have been put in scope.
pub(super) struct Declared<'d> {
    syntax: &'d syntax::Binding,
    /// Where its variables are in the scope.
    locals: Range<usize>,
    /// The variable for its right-hand side as a whole.
    whole: Var,
    /// For a function with a signature, how many of its type variables reach into its body.
    scoped: Option<usize>,
}

/// How many variables a signature starts by naming in a `forall`.
pub(super) fn explicit_variables(signature: &Type) -> usize {
    match signature {
        Type::Qualified(variables, ..) => variables.len(),
        _ => 0,
    }
}

/// Whether it falls under the monomorphism restriction, if it has no signature.
fn is_restricted(binding: &syntax::Binding) -> bool {
    match binding {
        syntax::Binding::Function(_, equations) => {
            (equations.iter()).any(|equation| equation.patterns.is_empty())
        }
        _ => true,
    }
}

/// Whether a binding only gives one name to its right-hand side.
fn is_simple(binding: &syntax::Binding) -> bool {
    match binding {
        syntax::Binding::Pattern(Pattern::Strict(inner), _) => {
            matches!(**inner, Pattern::Variable(_))
        }
        syntax::Binding::Pattern(pattern, _) => matches!(pattern, Pattern::Variable(_)),
        _ => true,
    }
}

fn overloading(scheme: &Scheme, variables: &[u32]) -> Vec<Option<u32>> {
    (variables.iter().enumerate())
        .map(|(position, &variable)| scheme.is_overloaded_in(position).then_some(variable))
        .collect()
}

impl<'t, 'a> Inference<'t, 'a> {
    /// Puts the variables in scope, and gives the steps that bind them.
    pub(super) fn declarations(&mut self, declarations: &Declarations) -> Result<Steps<'t, 'a>> {
        if declarations.bindings.len() > super::DEEPEST {
            return refuse("too many local bindings");
        }
        let signature = |name: &str| named(&declarations.signatures, name).cloned();
        let declared = (declarations.bindings.iter())
            .map(|binding| self.declare_binding(binding, signature, &declarations.fixities))
            .collect::<Result<Vec<_>>>()?;
        let mentions: Vec<Mentions> = (declarations.bindings.iter())
            .map(|binding| self.typer.mentions(self.module, binding))
            .collect();
        let mut bindings = Vec::new();
        for group in self.groups(&declared, &mentions) {
            let members: Vec<&Declared> = group.iter().map(|&index| &declared[index]).collect();
            let is_closed = self.is_closed(&members, group.iter().map(|&index| &mentions[index]));
            bindings.extend(self.group(&members, is_closed)?);
        }
        let mut steps = self.steps();
        steps.bind_all(bindings);
        for one in declared {
            if matches!(one.syntax, syntax::Binding::Pattern(Pattern::Strict(_), _)) {
                steps.force(one.whole);
            }
        }
        Ok(steps)
    }

    pub(super) fn declare_binding<'d>(
        &mut self,
        binding: &'d syntax::Binding,
        signature_of: impl Fn(&str) -> Option<Type>,
        fixities: &[(String, Fixity)],
    ) -> Result<Declared<'d>> {
        let (first, whole, mut scoped) = (self.scope.len(), self.var(), None);
        for name in self.typer.declared_by(self.module, binding) {
            let signature = signature_of(&name);
            let scheme = match &signature {
                Some(ty) => self
                    .typer
                    .signature(self.module, ty, &[], &self.type_scope)?,
                None => Scheme::plain(Ty::Any),
            };
            if let syntax::Binding::Function(..) = binding {
                scoped = signature.as_ref().map(explicit_variables);
            }
            let local = Local {
                var: if is_simple(binding) {
                    whole
                } else {
                    self.var()
                },
                is_signed: signature.is_some(),
                is_closed: self.variables_of([&scheme.body])?.is_empty(),
                scheme: Arc::new(scheme),
                fixity: named(fixities, &name).copied().unwrap_or(Fixity::DEFAULT),
                name,
            };
            self.scope.push(local);
        }
        Ok(Declared {
            syntax: binding,
            locals: first..self.scope.len(),
            whole,
            scoped,
        })
    }

    /// A use of a variable with a signature need not wait for its binding.
    fn groups(&self, declared: &[Declared], mentions: &[Mentions]) -> Vec<Vec<usize>> {
        let mut owners = FxHashMap::default();
        for (index, one) in declared.iter().enumerate() {
            let unsigned = self.scope[one.locals.clone()]
                .iter()
                .filter(|it| !it.is_signed);
            owners.extend(unsigned.map(|local| (&local.name, index)));
        }
        let uses = |mentions: &Mentions| {
            (mentions
                .names
                .iter()
                .filter_map(|name| owners.get(name).copied()))
            .collect()
        };
        dependency_order(&mentions.iter().map(uses).collect::<Vec<_>>())
    }

    fn is_closed<'m>(
        &self,
        members: &[&Declared],
        mentions: impl Iterator<Item = &'m Mentions>,
    ) -> bool {
        let is_own = |name: &String| {
            (members
                .iter()
                .flat_map(|one| &self.scope[one.locals.clone()]))
            .any(|it| it.name == *name)
        };
        (mentions.flat_map(|mentions| &mentions.names))
            .all(|name| is_own(name) || self.local(name).is_none_or(|local| local.is_closed))
    }

    pub(super) fn group(&mut self, members: &[&Declared], is_closed: bool) -> Result<Vec<Binding>> {
        if let [only] = members
            && let Some(scoped) = only.scoped
        {
            let scheme = self.scope[only.locals.start].scheme.clone();
            let check = |this: &mut Self, ty: &Ty| this.right_hand_side(only.syntax, ty);
            return Ok(vec![self.against(only.whole, &scheme, scoped, check)?]);
        }
        self.inferred_group(members, is_closed)
    }

    /// Checks code against a scheme, the first `scoped` of whose variables it can name.
    pub(super) fn against(
        &mut self,
        var: Var,
        scheme: &Scheme,
        scoped: usize,
        check: impl FnOnce(&mut Self, &Ty) -> Result<Term>,
    ) -> Result<Binding> {
        self.deeper(|this| {
            let rigid: Vec<u32> = scheme
                .variables
                .iter()
                .map(|_| this.unifier.rigid())
                .collect();
            let values: Vec<Ty> = rigid.iter().copied().map(Ty::Variable).collect();
            if this.syntax.extensions.scoped_type_variables {
                let meanings = scheme.variables.iter().cloned().zip(values.iter().cloned());
                this.type_scope.extend(meanings.take(scoped));
            }
            for predicate in &scheme.context {
                this.assume(&predicate.substitute(&values));
            }
            Ok(Binding {
                var,
                variables: overloading(scheme, &rigid),
                value: check(this, &scheme.body.substitute(&values))?,
            })
        })
    }

    fn inferred_group(&mut self, members: &[&Declared], is_closed: bool) -> Result<Vec<Binding>> {
        let mut unsigned: Vec<usize> = members.iter().flat_map(|one| one.locals.clone()).collect();
        unsigned.retain(|&index| !self.scope[index].is_signed);
        let start = self.wanted.len();
        let (types, mut bindings) = self.deeper(|this| this.monomorphic(members, &unsigned))?;
        let extensions = self.syntax.extensions;
        if extensions.mono_local_binds && !is_closed {
            self.hold_back(&types)?;
        }
        let is_restricted = !extensions.no_monomorphism_restriction
            && members.iter().any(|one| is_restricted(one.syntax));
        let quantifier = self.quantify(&types, start, is_restricted)?;
        for (&index, ty) in unsigned.iter().zip(&types) {
            let scheme = quantifier.scheme(&self.unifier.solved(ty)?);
            self.scope[index].is_closed =
                is_closed && self.variables_of([&scheme.body])?.is_empty();
            self.scope[index].scheme = Arc::new(scheme);
        }
        let variables = overloading(&quantifier.scheme(&Ty::Any), &quantifier.variables);
        for binding in &mut bindings {
            binding.variables.clone_from(&variables);
        }
        Ok(bindings)
    }

    /// Checks a group, within which each of the `unsigned` locals has one type.
    fn monomorphic(
        &mut self,
        members: &[&Declared],
        unsigned: &[usize],
    ) -> Result<(Vec<Ty>, Vec<Binding>)> {
        let (types, mut bindings) = (self.unifier.several(unsigned.len()), Vec::new());
        for (&index, ty) in unsigned.iter().zip(&types) {
            self.scope[index].scheme = Arc::new(Scheme::plain(ty.clone()));
        }
        for one in members {
            match one.syntax {
                syntax::Binding::Invalid(reason) => return refuse(&**reason),
                syntax::Binding::Pattern(pattern, body) if !is_simple(one.syntax) => {
                    bindings.extend(self.scoped(|this| this.pattern_binding(one, pattern, body))?);
                }
                simple => {
                    let value = self.right_hand_side(simple, &self.sole_type(one.locals.start)?)?;
                    bindings.push(Binding::plain(one.whole, value));
                }
            }
        }
        Ok((types, bindings))
    }

    fn sole_type(&self, local: usize) -> Result<Ty> {
        let scheme = &self.scope[local].scheme;
        if !scheme.variables.is_empty() {
            return refuse("a polymorphic signature for a variable of a pattern");
        }
        Ok(scheme.body.clone())
    }

    pub(super) fn right_hand_side(
        &mut self,
        binding: &syntax::Binding,
        expected: &Ty,
    ) -> Result<Term> {
        match binding {
            syntax::Binding::Function(_, equations) => {
                let arity = equations.first().map_or(0, |first| first.patterns.len());
                self.function(equations, arity, expected)
            }
            syntax::Binding::Pattern(_, body) => self.total_body(body, expected),
            syntax::Binding::Invalid(reason) => refuse(&**reason),
        }
    }

    fn total_body(&mut self, body: &Body, expected: &Ty) -> Result<Term> {
        Ok(Term::first(vec![
            self.body(body, expected)?,
            Term::MISMATCH,
        ]))
    }

    /// The whole is a record of the pattern's variables, each of which selects from it.
    fn pattern_binding(
        &mut self,
        one: &Declared,
        pattern: &Pattern,
        body: &Body,
    ) -> Result<Vec<Binding>> {
        let (subject, ty, first) = (self.var(), self.unifier.fresh(), self.scope.len());
        let value = self.total_body(body, &ty)?;
        let record = self.match_into_record(pattern, (subject, &ty))?;
        let mut bindings = vec![Binding::plain(
            one.whole,
            Term::bind(subject, value, record),
        )];
        for (position, outer) in one.locals.clone().enumerate() {
            let (declared, matched) = (self.sole_type(outer)?, self.sole_type(first + position)?);
            self.unifier.unify(&declared, &matched)?;
            let field = one.whole.term().field(position);
            bindings.push(Binding::plain(self.scope[outer].var, field));
        }
        Ok(bindings)
    }
}

fn named<'e, T>(entries: &'e [(String, T)], name: &str) -> Option<&'e T> {
    let found = entries.iter().find(|(key, _)| key == name);
    found.map(|(_, value)| value)
}
