//! From types as they are written to [`Ty`] and [`Scheme`].

use super::{Predicate, Result, Scheme, Ty, Typer, refuse};
use crate::languages::haskell::link::{ModuleId, TypeId};
use crate::languages::haskell::syntax::{Constraint, Type, TypeDefinition};

/// The meanings of type variables. A later entry hides an earlier one.
pub type TypeScope = [(String, Ty)];

const MOST_EXPANSIONS: u32 = 500;

/// Gives each name the bound variable of its position.
pub fn bound_scope(names: &[String]) -> Vec<(String, Ty)> {
    names.iter().cloned().zip((0..).map(Ty::Bound)).collect()
}

struct Resolver<'t, 'a> {
    typer: &'t Typer<'a>,
    expansions: u32,
}

impl Typer<'_> {
    /// A wildcard becomes [`Ty::Any`].
    pub(super) fn resolve(&self, module: ModuleId, ty: &Type, scope: &TypeScope) -> Result<Ty> {
        let mut resolver = Resolver {
            typer: self,
            expansions: 0,
        };
        resolver.resolve(module, ty, scope)
    }

    pub(super) fn resolve_context<'c>(
        &self,
        module: ModuleId,
        context: impl IntoIterator<Item = &'c Constraint>,
        scope: &TypeScope,
    ) -> Result<Vec<Predicate>> {
        let resolve = |constraint: &Constraint| {
            Ok(Predicate {
                class: self.linker.class_named(module, &constraint.class)?,
                ty: self.resolve(module, &constraint.ty, scope)?,
            })
        };
        context.into_iter().map(resolve).collect()
    }

    /// Quantifies over `leading`, and then over every variable that `outer` does not hold.
    pub fn signature(
        &self,
        module: ModuleId,
        signature: &Type,
        leading: &[String],
        outer: &TypeScope,
    ) -> Result<Scheme> {
        let (mut variables, mut context, mut body) = (leading.to_vec(), Vec::new(), signature);
        while let Type::Qualified(explicit, constraints, inner) = body {
            variables.extend(explicit.iter().cloned());
            context.extend(constraints);
            body = inner;
        }
        for ty in context.iter().map(|one| &one.ty).chain([body]) {
            gather_free(ty, outer, &mut variables);
        }
        let scope = [outer, &bound_scope(&variables)].concat();
        let body = self.resolve(module, body, &scope)?;
        if body.contains(&Ty::Any) {
            return refuse("a wildcard in a signature");
        }
        Ok(Scheme {
            variables,
            context: self.resolve_context(module, context, &scope)?,
            body,
        })
    }
}

pub(super) fn gather_free(ty: &Type, outer: &TypeScope, found: &mut Vec<String>) {
    match ty {
        Type::Variable(name) if !found.contains(name) && outer.iter().all(|(n, _)| n != name) => {
            found.push(name.clone());
        }
        Type::Apply(function, argument) => {
            gather_free(function, outer, found);
            gather_free(argument, outer, found);
        }
        _ => {}
    }
}

impl Resolver<'_, '_> {
    fn resolve(&mut self, module: ModuleId, ty: &Type, scope: &TypeScope) -> Result<Ty> {
        let (head, arguments) = ty.spine();
        let arguments = (arguments.into_iter())
            .map(|argument| self.resolve(module, argument, scope))
            .collect::<Result<Vec<_>>>()?;
        match head {
            Type::Named(name) => self.named(self.typer.linker.type_named(module, name)?, arguments),
            Type::Variable(name) => match scope.iter().rfind(|(bound, _)| bound == name) {
                Some((_, meaning)) => Ok(meaning.clone().applied(arguments)),
                None => refuse(format!("the unbound type variable {name}")),
            },
            Type::Wildcard => Ok(Ty::Any.applied(arguments)),
            Type::Invalid(reason) => refuse(&**reason),
            Type::Qualified(..) | Type::Apply(..) => refuse("a type of higher rank"),
        }
    }

    fn named(&mut self, id: TypeId, mut arguments: Vec<Ty>) -> Result<Ty> {
        let declaration = self.typer.linker.type_decl(id);
        let TypeDefinition::Synonym(meaning) = &declaration.definition else {
            return match &declaration.definition {
                TypeDefinition::Invalid(reason) => refuse(&**reason),
                _ => Ok(Ty::Constructor(id).applied(arguments)),
            };
        };
        self.expansions += 1;
        if arguments.len() < declaration.parameters.len() || self.expansions > MOST_EXPANSIONS {
            return refuse("a type synonym that cannot be expanded");
        }
        let surplus = arguments.split_off(declaration.parameters.len());
        let scope: Vec<_> = (declaration.parameters.iter().cloned().zip(arguments)).collect();
        let expanded = self.resolve(id.module, meaning, &scope)?.applied(surplus);
        if expanded.is_huge() {
            return refuse("a huge type");
        }
        Ok(expanded)
    }
}
