//! Derived `Functor`, `Foldable` and `Traversable`, which reach each item of the last parameter.

use super::{Deriver, Field};
use crate::languages::haskell::link::{ConstructorId, ValueId};
use crate::languages::haskell::types::{Definition, Result, Term, Ty, Var, refuse};

impl Deriver<'_, '_> {
    pub fn traversal(&mut self, name: &str) -> Result<Term> {
        let (function, start, value) = (self.maker.var(), self.maker.var(), self.maker.var());
        let body = self.cases(value, |this, id, fields| {
            let visit = |(field, ty): Field| Ok((this.visitor(name, function, &ty)?, field));
            let visits = fields.into_iter().map(visit).collect::<Result<_>>()?;
            this.combine(name, id, start, visits)
        })?;
        Ok(match name {
            "foldr" => Term::lambda(vec![function, start, value], body),
            _ => Term::lambda(vec![function, value], body),
        })
    }

    /// What takes `function` to the items within a field of this type, if it holds any.
    fn visitor(&self, name: &str, function: Var, ty: &Ty) -> Result<Option<Term>> {
        let item = Ty::Bound(self.arguments.len() as u32);
        match ty {
            _ if *ty == item => Ok(Some(function.term())),
            _ if !ty.contains(&item) => Ok(None),
            Ty::Apply(parts) if !parts[0].contains(&item) => {
                let inner = self
                    .visitor(name, function, &parts[1])?
                    .into_iter()
                    .collect();
                let container = parts[0].substitute(&self.arguments);
                if name == "foldr" {
                    return self.helper("foldOnto", &container, inner).map(Some);
                }
                let types = [&[container], self.own].concat();
                let method = Definition::Value(ValueId::Method(self.method));
                Ok(Some(Term::Global(method, types).apply(inner)))
            }
            _ => refuse(format!(
                "a derived {name} for a field that is no plain container"
            )),
        }
    }

    fn combine(
        &self,
        name: &str,
        id: ConstructorId,
        start: Var,
        visits: Vec<(Option<Term>, Term)>,
    ) -> Result<Term> {
        let effect = self
            .own
            .iter()
            .find(|ty| **ty != Ty::Any)
            .unwrap_or(&Ty::Any);
        let call = |name, arguments| self.model("Prelude", name, effect, arguments);
        let visited = visits
            .iter()
            .cloned()
            .filter_map(|(visitor, field)| Some(visitor?.apply(vec![field])));
        match name {
            "foldr" => Ok(visited
                .rev()
                .fold(start.term(), |later, step| step.apply(vec![later]))),
            "foldMap" => {
                let mut parts = visited.rev();
                let last = parts
                    .next()
                    .map_or_else(|| call("mempty", Vec::new()), Ok)?;
                parts.try_fold(last, |later, part| call("mappend", vec![part, later]))
            }
            "fmap" => {
                let mapped = visits.into_iter().map(|(visitor, field)| match visitor {
                    Some(visitor) => visitor.apply(vec![field]),
                    None => field,
                });
                Ok(Term::Constructor(id).apply(mapped.collect()))
            }
            _ => (visits.into_iter()).try_fold(
                call("pure", vec![Term::Constructor(id)])?,
                |earlier, (visitor, field)| {
                    let visitor = visitor.map_or_else(|| call("pure", Vec::new()), Ok)?;
                    call("<*>", vec![earlier, visitor.apply(vec![field])])
                },
            ),
        }
    }
}
