//! One run of inference, over one definition or one group of them.
//!
//! Each construct is checked against the type that is expected of it, which may still be unknown,
//! and gives its [`Term`].

mod bindings;
mod constraints;
mod defaulting;
mod definitions;
mod expressions;
mod mentions;
mod patterns;
mod records;
mod statements;
mod unifier;

use std::sync::Arc;

pub use definitions::TopLevel;
pub use mentions::Mentions;

use self::unifier::Unifier;
use super::{
    Binding, Checked, Definition, Predicate, Result, Scheme, Term, Ty, Typer, Var, refuse,
};
use crate::ir::Reason;
use crate::languages::haskell::link::{ModuleId, ValueId};
use crate::languages::haskell::syntax::{Fixity, Module, Name};
use crate::symbolic::Scalar;

const DEEPEST: usize = 2_000;
const TOO_DEEP: &str = "code that is nested too deeply";

pub struct Inference<'t, 'a> {
    typer: &'t Typer<'a>,
    module: ModuleId,
    syntax: &'t Module,
    unifier: Unifier,
    wanted: Vec<Predicate>,
    /// What the signatures promise of their rigid variables.
    given: Vec<Predicate>,
    /// Why some code could not be checked. It might have said more about any type, so what has
    /// been inferred still holds, but nothing may be defaulted.
    pub unchecked: Option<Reason>,
    /// The innermost come last. The first `top_level` are variables of the module.
    scope: Vec<Local>,
    top_level: usize,
    type_scope: Vec<(String, Ty)>,
    vars: u32,
    depth: usize,
}

#[derive(Clone)]
struct Local {
    name: String,
    var: Var,
    scheme: Arc<Scheme>,
    fixity: Fixity,
    is_signed: bool,
    /// Whether it could stand at the top level.
    is_closed: bool,
}

enum Meaning {
    Local(Local),
    Global(ValueId),
}

impl<'t, 'a> Inference<'t, 'a> {
    pub fn new(typer: &'t Typer<'a>, module: ModuleId) -> Self {
        Self {
            typer,
            module,
            syntax: typer.linker.module(module),
            unifier: Unifier::default(),
            wanted: Vec::new(),
            given: Vec::new(),
            unchecked: None,
            scope: Vec::new(),
            top_level: 0,
            type_scope: Vec::new(),
            vars: 0,
            depth: 0,
        }
    }

    pub fn finish(self, bindings: Vec<Binding>) -> Checked {
        Checked {
            unchecked: self.unchecked,
            ..Checked::new(bindings, self.vars, self.unifier.into_solutions())
        }
    }

    fn var(&mut self) -> Var {
        self.vars += 1;
        Var(self.vars - 1)
    }

    fn several_vars(&mut self, count: usize) -> Vec<Var> {
        (0..count).map(|_| self.var()).collect()
    }

    fn bool_type(&self) -> Ty {
        self.typer.scalar_type(Scalar::Bool)
    }

    fn declare(&mut self, name: &str, var: Var, ty: Ty) {
        self.scope.push(Local {
            name: name.into(),
            var,
            scheme: Arc::new(Scheme::plain(ty)),
            fixity: Fixity::DEFAULT,
            is_signed: false,
            is_closed: false,
        });
    }

    /// Forgets the names that `check` declares.
    fn scoped<T>(&mut self, check: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let (locals, types) = (self.scope.len(), self.type_scope.len());
        let result = self.nested(check);
        self.scope.truncate(locals);
        self.type_scope.truncate(types);
        result
    }

    fn nested<T>(&mut self, check: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == DEEPEST {
            return refuse(TOO_DEEP);
        }
        self.depth += 1;
        let result = check(self);
        self.depth -= 1;
        result
    }

    /// Runs `check` one level down, so that its types can be generalised afterwards.
    fn deeper<T>(&mut self, check: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.unifier.level += 1;
        let result = self.scoped(check);
        self.unifier.level -= 1;
        result
    }

    /// Code of any type, which spoils only the paths that reach it.
    fn unsupported(&mut self, reason: impl Into<Reason>) -> Term {
        let reason = reason.into();
        self.unchecked.get_or_insert_with(|| reason.clone());
        Term::Unsupported(reason)
    }

    fn local(&self, name: &str) -> Option<&Local> {
        self.scope.iter().rfind(|local| local.name == name)
    }

    fn meaning(&self, name: &Name) -> Result<Meaning> {
        if name.qualifier.is_none()
            && let Some(local) = self.local(&name.text)
        {
            return Ok(Meaning::Local(local.clone()));
        }
        let value = self.typer.linker.value(self.module, name)?;
        let is_own = matches!(value, ValueId::Variable(id) if id.module == self.module);
        let mut in_progress = self.scope[..self.top_level].iter();
        Ok(
            match in_progress.find(|it| is_own && it.name == name.text) {
                Some(local) => Meaning::Local(local.clone()),
                None => Meaning::Global(value),
            },
        )
    }

    fn fixity(&self, operator: &Name) -> Result<Fixity> {
        Ok(match self.meaning(operator)? {
            Meaning::Local(local) => local.fixity,
            Meaning::Global(value) => self.typer.linker.fixity(value),
        })
    }

    fn name(&mut self, name: &Name, chosen: &[Ty], expected: &Ty) -> Result<Term> {
        match self.meaning(name) {
            Ok(Meaning::Local(local)) => {
                let types = self.instantiate(&local.scheme, chosen, expected)?;
                Ok(Term::Local(local.var, types))
            }
            Ok(Meaning::Global(value)) => self.global(value, chosen, expected),
            Err(reason) => Ok(self.unsupported(reason)),
        }
    }

    fn global(&mut self, value: ValueId, chosen: &[Ty], expected: &Ty) -> Result<Term> {
        let types = match self.typer.scheme(value) {
            Ok(scheme) => self.instantiate(&scheme, chosen, expected)?,
            Err(reason) => return Ok(self.unsupported(reason)),
        };
        Ok(match value {
            ValueId::Constructor(id) => Term::Constructor(id),
            _ => Term::Global(Definition::Value(value), types),
        })
    }

    /// The function of the Prelude that some syntax stands for, whatever is in scope.
    fn standard(&mut self, name: &str, parameters: &[Ty], result: &Ty) -> Result<Term> {
        let value = self.typer.linker.known_value("Prelude", name)?;
        self.global(value, &[], &Ty::function(parameters, result))
    }
}
