//! Derived instances: for which types they are, what they need, and where their methods come from.

use super::{Methods, Predicate, Result, Scheme, Ty, Typer, refuse};
use crate::languages::haskell::link::{ClassId, MethodId, ModuleId, TypeId, ValueId};
use crate::languages::haskell::syntax::Strategy;

/// The classes whose derived instances follow from the constructors.
const STOCK: [&str; 10] = [
    "Eq",
    "Ord",
    "Show",
    "Read",
    "Enum",
    "Bounded",
    "Ix",
    "Functor",
    "Foldable",
    "Traversable",
];

impl Typer<'_> {
    pub(super) fn derived(&self, ty: TypeId, index: u32) -> Result<(Scheme, Methods)> {
        let Some(data) = self.linker.data(ty) else {
            return refuse("a derived instance for no data type");
        };
        let (class, strategy) = &data.deriving[index as usize];
        let class = self.linker.class_named(ty.module, class)?;
        let mut variables = self.linker.type_decl(ty).parameters.clone();
        let arity = self.parameter_arity(class);
        variables.truncate(variables.len().saturating_sub(arity));
        let body = Ty::generic(ty, variables.len());
        let methods = self.derivation(ty.module, class, &body, *strategy)?;
        let needs = match &methods {
            Methods::Like(representation) => vec![representation.clone()],
            Methods::Stock(_) => self.parameters_in_fields(ty, variables.len(), arity)?,
            Methods::Written => Vec::new(),
        };
        let context = needs.into_iter().map(|ty| Predicate { class, ty });
        let scheme = Scheme {
            variables,
            context: context.collect(),
            body,
        };
        Ok((scheme, methods))
    }

    /// Those of the first `count` parameters that some field applies to `arity` arguments.
    fn parameters_in_fields(&self, ty: TypeId, count: usize, arity: usize) -> Result<Vec<Ty>> {
        let mut fields = Vec::new();
        for constructor in self.constructors(ty) {
            fields.extend(self.field_types(constructor)?.iter().cloned());
        }
        let is_used = |parameter: &Ty| {
            (fields.iter()).any(|field| arity_within(field, parameter) == Some(arity))
        };
        Ok((0..count as u32).map(Ty::Bound).filter(is_used).collect())
    }

    /// How many arguments the types in a class take: one for `Functor`.
    fn parameter_arity(&self, class: ClassId) -> usize {
        let first = ValueId::Method(MethodId { class, index: 0 });
        let has_methods = !self.linker.class(class).methods.is_empty();
        let scheme = has_methods.then(|| self.scheme(first).ok()).flatten();
        (scheme.and_then(|scheme| arity_within(&scheme.body, &Ty::Bound(0)))).unwrap_or(0)
    }

    pub(super) fn derivation(
        &self,
        module: ModuleId,
        class: ClassId,
        ty: &Ty,
        strategy: Strategy,
    ) -> Result<Methods> {
        let Ty::Constructor(head) = *ty.head() else {
            return refuse("a derived instance for no data type");
        };
        let extensions = self.linker.module(module).extensions;
        let name = self.linker.class(class).name.as_str();
        let is_stock = self.linker.is_model(class.module) && STOCK.contains(&name);
        let borrows = ["Eq", "Ord", "Ix", "Bounded"].contains(&name) && is_stock
            || extensions.generalised_newtype_deriving && (!is_stock || name == "Enum");
        match strategy {
            Strategy::Newtype => self.representation(ty, head).map(Methods::Like),
            Strategy::AnyClass => Ok(Methods::Written),
            Strategy::Unstated if !is_stock && extensions.derive_any_class => Ok(Methods::Written),
            Strategy::Unstated if borrows && self.is_newtype(head) => {
                self.representation(ty, head).map(Methods::Like)
            }
            Strategy::Unstated | Strategy::Stock if is_stock => Ok(Methods::Stock(head)),
            _ => refuse(format!("a derived instance of {name}")),
        }
    }

    /// The field of a newtype, less as many last arguments as `ty` lacks.
    fn representation(&self, ty: &Ty, head: TypeId) -> Result<Ty> {
        let constructor = self.constructors(head).find(|_| self.is_newtype(head));
        let fields = constructor.map(|id| self.field_types(id)).transpose()?;
        let arguments: Vec<Ty> = ty.spine().1.into_iter().cloned().collect();
        let mut field = fields.as_ref().and_then(|fields| fields.first());
        for missing in (arguments.len()..self.linker.type_decl(head).parameters.len()).rev() {
            field = match field {
                Some(Ty::Apply(parts)) if parts[1] == Ty::Bound(missing as u32) => Some(&parts[0]),
                _ => None,
            };
        }
        match field {
            Some(field) => Ok(field.substitute(&arguments)),
            None => refuse("an instance that cannot be taken from a newtype's field"),
        }
    }
}

/// To how many arguments a variable is applied where it first occurs.
fn arity_within(ty: &Ty, variable: &Ty) -> Option<usize> {
    let (head, arguments) = ty.spine();
    if head == variable {
        return Some(arguments.len());
    }
    (arguments.into_iter()).find_map(|argument| arity_within(argument, variable))
}
