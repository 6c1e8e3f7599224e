//! Class constraints: reducing them by instances, and quantifying over them.

use rustc_hash::FxHashSet;

use super::Inference;
use crate::languages::haskell::link::{ClassId, TypeId};
use crate::languages::haskell::types::{CHAR, Found, Predicate, Result, Scheme, Ty, refuse};

const MOST_CONSTRAINTS: usize = 50_000;

/// The variables over which a group of bindings is generalised, and what it asks of them.
pub(super) struct Quantifier {
    pub variables: Vec<u32>,
    context: Vec<Predicate>,
}

impl Quantifier {
    pub fn scheme(&self, body: &Ty) -> Scheme {
        let bind = |ty: &Ty| {
            ty.map(&mut |leaf| {
                let position = (self.variables.iter()).position(|it| *leaf == Ty::Variable(*it));
                position.map_or_else(|| leaf.clone(), |position| Ty::Bound(position as u32))
            })
        };
        let predicate = |predicate: &Predicate| Predicate {
            class: predicate.class,
            ty: bind(&predicate.ty),
        };
        Scheme {
            variables: vec![String::new(); self.variables.len()],
            context: self.context.iter().map(predicate).collect(),
            body: bind(body),
        }
    }
}

impl Inference<'_, '_> {
    /// Uses a value at the expected type, and gives the types that its variables take. The first
    /// of them are `chosen`.
    pub(super) fn instantiate(
        &mut self,
        scheme: &Scheme,
        chosen: &[Ty],
        expected: &Ty,
    ) -> Result<Vec<Ty>> {
        let Some(others) = scheme.variables.len().checked_sub(chosen.len()) else {
            return refuse("a type application without a variable to take it");
        };
        if scheme
            .variables
            .iter()
            .take(chosen.len())
            .any(String::is_empty)
        {
            return refuse("a type application to a function without a signature");
        }
        let values = [chosen, &self.unifier.several(others)].concat();
        let context = scheme.context.iter();
        (self.wanted).extend(context.map(|predicate| predicate.substitute(&values)));
        (self.unifier).unify(&scheme.body.substitute(&values), expected)?;
        Ok(values)
    }

    pub(super) fn want(&mut self, module: &str, class: &str, ty: &Ty) -> Result<()> {
        let class = self.typer.linker.known_class(module, class)?;
        let ty = ty.clone();
        self.wanted.push(Predicate { class, ty });
        Ok(())
    }

    pub(super) fn assume(&mut self, predicate: &Predicate) {
        for &class in self.typer.ancestry(predicate.class).iter() {
            let ty = predicate.ty.clone();
            self.given.push(Predicate { class, ty });
        }
    }

    /// Takes the wanted constraints from `start` on, and gives those that nothing settles yet.
    pub(super) fn reduce(&mut self, start: usize) -> Result<Vec<Predicate>> {
        let mut pending = self.wanted.split_off(start);
        pending.iter().try_for_each(|it| self.improve(it))?;
        let (mut seen, mut left) = (FxHashSet::default(), Vec::new());
        while let Some(Predicate { class, ty }) = pending.pop() {
            let ty = self.unifier.solved(&ty)?;
            let predicate = Predicate { class, ty };
            if self.given.contains(&predicate) || !seen.insert(predicate.clone()) {
                continue;
            }
            if seen.len() > MOST_CONSTRAINTS {
                return refuse("instances that need each other without end");
            }
            match self.typer.find_instance(&predicate)? {
                Found::Undecided => left.push(predicate),
                Found::Instance(instance, values) => {
                    let context = instance.scheme.context.iter();
                    pending.extend(context.map(|needed| needed.substitute(&values)));
                }
            }
        }
        Ok(left)
    }

    /// The only list that a string literal can be is one of characters.
    fn improve(&mut self, predicate: &Predicate) -> Result<()> {
        if self.is_model_class(predicate.class, "IsString")
            && *self.unifier.solved(&predicate.ty)?.head() == Ty::Constructor(TypeId::LIST)
        {
            let string = Ty::list(self.typer.scalar_type(CHAR));
            self.unifier.unify(&predicate.ty, &string)?;
        }
        Ok(())
    }

    pub(super) fn is_model_class(&self, class: ClassId, name: &str) -> bool {
        let linker = &self.typer.linker;
        linker.class(class).name == name && linker.is_model(class.module)
    }

    /// Generalises the types of a group, whose constraints are those from `start` on. Under the
    /// monomorphism restriction, constrained variables are left for the uses to decide.
    pub(super) fn quantify(
        &mut self,
        types: &[Ty],
        start: usize,
        is_restricted: bool,
    ) -> Result<Quantifier> {
        let constraints = self.reduce(start)?;
        if is_restricted {
            self.hold_back(constraints.iter().map(|predicate| &predicate.ty))?;
        }
        let mut variables = self.variables_of(types)?;
        variables.retain(|&variable| self.unifier.can_generalise(variable));
        let is_own = |predicate: &Predicate| {
            (variables.iter()).any(|&variable| predicate.ty.contains(&Ty::Variable(variable)))
        };
        let (context, outer): (Vec<_>, Vec<_>) = constraints.into_iter().partition(is_own);
        self.wanted.extend(outer);
        for &variable in &variables {
            self.unifier.generalise(variable);
        }
        Ok(Quantifier { variables, context })
    }

    pub(super) fn hold_back<'t>(&mut self, types: impl IntoIterator<Item = &'t Ty>) -> Result<()> {
        for variable in self.variables_of(types)? {
            self.unifier.hold_back(variable);
        }
        Ok(())
    }

    pub(super) fn variables_of<'t>(
        &self,
        types: impl IntoIterator<Item = &'t Ty>,
    ) -> Result<Vec<u32>> {
        let mut variables = Vec::new();
        for ty in types {
            self.unifier.solved(ty)?.gather_variables(&mut variables);
        }
        Ok(variables)
    }
}
