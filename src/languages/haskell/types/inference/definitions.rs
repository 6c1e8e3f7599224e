//! What stands at the top level of a module, where a run of inference starts.

use std::sync::Arc;

use super::Inference;
use super::bindings::explicit_variables;
use crate::languages::haskell::link::ValueId;
use crate::languages::haskell::syntax;
use crate::languages::haskell::types::{Binding, Definition, Result, Scheme, Ty, Var};

/// A variable of the module, as far as its type is known.
pub struct TopLevel {
    pub name: String,
    pub var: Var,
    pub scheme: Scheme,
}

impl TopLevel {
    /// Whether the monomorphism restriction leaves a part of its type for its uses to decide.
    pub fn is_open(&self) -> bool {
        (self.scheme.body).any(&mut |leaf| matches!(leaf, Ty::Variable(_)))
    }
}

impl Inference<'_, '_> {
    /// Checks a definition that has a scheme.
    pub fn definition(
        &mut self,
        definition: Definition,
        body: &syntax::Binding,
    ) -> Result<Binding> {
        let scoped = match definition {
            Definition::Value(ValueId::Variable(id)) => {
                let signature = self.typer.linker.variable(id).signature.as_ref();
                signature.map_or(0, |signature| explicit_variables(&signature.decode()))
            }
            Definition::Value(_) | Definition::Default(_) => 1,
            Definition::Instance(id, _) => self.typer.instance(id)?.scheme.variables.len(),
        };
        let (scheme, var) = (self.typer.scheme_of(definition)?, self.var());
        self.against(var, &scheme, scoped, |this, ty| {
            this.right_hand_side(body, ty)
        })
    }

    /// Infers bindings that use each other, and keeps their variables in scope. If that fails, they
    /// may be used at any type.
    pub fn top_level_group(&mut self, bindings: &[syntax::Binding]) -> Result<Vec<Binding>> {
        let (module, first) = (self.syntax, self.scope.len());
        let signature = |name: &str| {
            let variable = module.variables.iter().find(|it| it.name == name);
            variable?.signature.as_ref().map(|it| it.decode())
        };
        let declared = (bindings.iter())
            .map(|binding| self.declare_binding(binding, signature, &module.fixities))
            .collect::<Result<Vec<_>>>();
        self.top_level = self.scope.len();
        let result = declared.and_then(|all| self.group(&all.iter().collect::<Vec<_>>(), true));
        for local in self.scope[first..].iter_mut().filter(|_| result.is_err()) {
            local.scheme = Arc::new(Scheme {
                variables: vec![String::new()],
                ..Scheme::plain(Ty::Bound(0))
            });
        }
        result
    }

    pub fn top_level_count(&self) -> usize {
        self.top_level
    }

    /// The variables of the groups so far, from one position on.
    pub fn top_level(&self, first: usize) -> Result<Vec<TopLevel>> {
        let describe = |local: &super::Local| {
            Ok(TopLevel {
                name: local.name.clone(),
                var: local.var,
                scheme: Scheme {
                    body: self.unifier.solved(&local.scheme.body)?,
                    ..Scheme::clone(&local.scheme)
                },
            })
        };
        self.scope[first..self.top_level]
            .iter()
            .map(describe)
            .collect()
    }

    pub fn equate(&mut self, left: &Ty, right: &Ty) -> Result<()> {
        self.unifier.unify(left, right)
    }
}
