//! The types that nothing determines, such as that of the exponent in `x ^ 2`.

use super::Inference;
use crate::languages::haskell::link::{ClassId, TypeId};
use crate::languages::haskell::types::{CHAR, DOUBLE, INTEGER, Predicate, Result, Ty, refuse};

/// Under `ExtendedDefaultRules`, one of these is as good a reason to default as a numeric class.
const INTERACTIVE: [&str; 5] = ["Show", "Eq", "Ord", "Foldable", "Traversable"];

impl Inference<'_, '_> {
    /// Settles all that is still wanted. After code that could not be checked, types that are still
    /// unknown stay so, which spoils whatever depends on them.
    pub fn settle_constraints(&mut self) -> Result<()> {
        self.wanted = self.reduce(0)?;
        if self.unchecked.is_some() {
            return Ok(());
        }
        while self.apply_defaults()? {
            self.wanted = self.reduce(0)?;
        }
        match self.wanted.first() {
            Some(left) => refuse(self.typer.undetermined(left.class)),
            None => Ok(()),
        }
    }

    /// Whether any variable has a default.
    fn apply_defaults(&mut self) -> Result<bool> {
        let mut has_applied = false;
        for variable in self.variables_of(self.wanted.iter().map(|predicate| &predicate.ty))? {
            if self.unifier.is_open(variable)
                && let Some(default) = self.default_for(&Ty::Variable(variable))?
            {
                self.unifier.unify(&Ty::Variable(variable), &default)?;
                has_applied = true;
            }
        }
        Ok(has_applied)
    }

    fn default_for(&self, variable: &Ty) -> Result<Option<Ty>> {
        let on_it = self.wanted.iter().filter(|wanted| wanted.ty == *variable);
        let classes: Vec<ClassId> = on_it.map(|predicate| predicate.class).collect();
        if !self.allows_default(&classes) {
            return Ok(None);
        }
        let serves = |ty: &Ty| {
            let predicate = |&class| Predicate {
                class,
                ty: ty.clone(),
            };
            classes
                .iter()
                .map(predicate)
                .all(|it| self.typer.holds(&it))
        };
        Ok(self.defaults()?.into_iter().find(serves))
    }

    fn allows_default(&self, classes: &[ClassId]) -> bool {
        let is_numeric = classes.iter().any(|&class| self.is_numeric(class));
        if self.syntax.extensions.extended_default_rules {
            let is_interactive = |&class| {
                INTERACTIVE
                    .iter()
                    .any(|name| self.is_model_class(class, name))
            };
            return is_numeric || classes.iter().any(is_interactive);
        }
        is_numeric && classes.iter().all(|&class| self.is_standard(class))
    }

    fn is_numeric(&self, class: ClassId) -> bool {
        let ancestry = self.typer.ancestry(class);
        let is_number = ancestry.iter().any(|&it| self.is_model_class(it, "Num"));
        is_number && self.is_standard(class) || self.is_for_strings(class)
    }

    fn is_for_strings(&self, class: ClassId) -> bool {
        self.syntax.extensions.overloaded_strings && self.is_model_class(class, "IsString")
    }

    fn is_standard(&self, class: ClassId) -> bool {
        let linker = &self.typer.linker;
        linker.known_class("Prelude", &linker.class(class).name) == Ok(class)
            || self.is_model_class(class, "Ix")
            || self.is_for_strings(class)
    }

    /// In the order in which they are tried.
    fn defaults(&self) -> Result<Vec<Ty>> {
        if let Some(declared) = &self.syntax.defaults {
            let resolve = |ty| self.typer.resolve(self.module, ty, &[]);
            return declared.iter().map(resolve).collect();
        }
        let (extensions, mut types) = (self.syntax.extensions, Vec::new());
        if extensions.extended_default_rules {
            types.extend(TypeId::tuple(0).map(Ty::Constructor));
            types.push(Ty::Constructor(TypeId::LIST));
        }
        types.extend([INTEGER, DOUBLE].map(|scalar| self.typer.scalar_type(scalar)));
        if extensions.overloaded_strings {
            types.push(Ty::list(self.typer.scalar_type(CHAR)));
        }
        Ok(types)
    }
}
