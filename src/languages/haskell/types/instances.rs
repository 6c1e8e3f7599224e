//! Classes and their instances, written or derived: which one serves a type.

use std::sync::Arc;

use super::signatures::{bound_scope, gather_free};
use super::{Predicate, Result, Scheme, Ty, Typer, refuse};
use crate::languages::haskell::link::{ClassId, InstanceId, MethodId, ModuleId, TypeId, ValueId};
use crate::languages::haskell::syntax::{Binding, Encoded, InstanceBody, InstanceDecl, Strategy};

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

#[derive(Debug)]
pub struct Instance {
    pub id: InstanceId,
    /// The type that it is for.
    pub scheme: Scheme,
    pub methods: Methods,
}

/// Where the methods of an instance come from.
#[derive(Debug)]
pub enum Methods {
    Written,
    /// From the constructors of this type.
    Stock(TypeId),
    /// From the instance for this type, which has the same representation.
    Like(Ty),
}

pub enum Found {
    /// With the values of its variables.
    Instance(Arc<Instance>, Vec<Ty>),
    /// Too little is known of the type.
    Undecided,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    No,
    Maybe,
    Yes,
}

impl Typer<'_> {
    /// Whether a type without variables has an instance, and all that the instance needs.
    pub fn holds(&self, predicate: &Predicate) -> bool {
        const MOST_STEPS: usize = 200;
        let mut needed = vec![predicate.clone()];
        for step in 0..MOST_STEPS {
            let Some(next) = needed.get(step) else {
                return true;
            };
            let Ok(Found::Instance(instance, values)) = self.find_instance(next) else {
                return false;
            };
            for more in &instance.scheme.context {
                let more = more.substitute(&values);
                if !needed.contains(&more) {
                    needed.push(more);
                }
            }
        }
        false
    }

    pub fn find_instance(&self, predicate: &Predicate) -> Result<Found> {
        let Ty::Constructor(head) = *predicate.ty.head() else {
            return Ok(Found::Undecided);
        };
        if predicate.ty.is_huge() {
            return refuse("a huge type");
        }
        let mut found = None;
        for instance in self.candidates(predicate.class, head)?.iter() {
            let mut values = vec![None; instance.scheme.variables.len()];
            match fit(&instance.scheme.body, &predicate.ty, &mut values) {
                Fit::No => {}
                Fit::Maybe => return Ok(Found::Undecided),
                Fit::Yes if found.is_some() => return refuse("overlapping instances"),
                Fit::Yes => found = Some((instance.clone(), values)),
            }
        }
        let Some((instance, values)) = found else {
            let class = &self.linker.class(predicate.class).name;
            let ty = &self.linker.type_decl(head).name;
            return refuse(format!("the instance of {class} for {ty}"));
        };
        let values = values.into_iter().map(|value| value.unwrap_or(Ty::Any));
        Ok(Found::Instance(instance, values.collect()))
    }

    fn candidates(&self, class: ClassId, head: TypeId) -> Result<Arc<[Arc<Instance>]>> {
        self.candidates.get_or(&(class, head), || {
            let ids = self.linker.instances(class, head)?;
            ids.iter().map(|id| self.instance(*id)).collect()
        })
    }

    pub fn instance(&self, id: InstanceId) -> Result<Arc<Instance>> {
        self.instances.get_or(&id, || {
            let (scheme, methods) = match id {
                InstanceId::Declared(module, index) => self.declared(
                    module,
                    &self.linker.module(module).instances[index as usize],
                )?,
                InstanceId::Derived(ty, index) => self.derived(ty, index)?,
            };
            Ok(Arc::new(Instance {
                id,
                scheme,
                methods,
            }))
        })
    }

    fn declared(&self, module: ModuleId, declaration: &InstanceDecl) -> Result<(Scheme, Methods)> {
        let mut variables = Vec::new();
        gather_free(&declaration.ty, &[], &mut variables);
        let scope = bound_scope(&variables);
        let body = self.resolve(module, &declaration.ty, &scope)?;
        let methods = match &declaration.body {
            InstanceBody::Methods(_) => Methods::Written,
            InstanceBody::Derived(strategy) => {
                let class = self.linker.class_named(module, &declaration.class)?;
                self.derivation(module, class, &body, *strategy)?
            }
            InstanceBody::Invalid(reason) => return refuse(&**reason),
        };
        let context = self.resolve_context(module, &declaration.context, &scope)?;
        let scheme = Scheme {
            variables,
            context,
            body,
        };
        Ok((scheme, methods))
    }

    fn derived(&self, ty: TypeId, index: u32) -> Result<(Scheme, Methods)> {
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

    fn derivation(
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

    /// The body that an instance declaration gives a method.
    pub fn written_method(&self, id: InstanceId, method: MethodId) -> Option<&Encoded<Binding>> {
        let InstanceId::Declared(module, index) = id else {
            return None;
        };
        let InstanceBody::Methods(methods) =
            &self.linker.module(module).instances[index as usize].body
        else {
            return None;
        };
        let name = &self.linker.method(method).name;
        let found = methods.iter().find(|(written, _)| written == name);
        found.map(|(_, body)| body)
    }

    /// The scheme of a method, for the type of one instance.
    pub(super) fn instance_method_scheme(
        &self,
        id: InstanceId,
        method: MethodId,
    ) -> Result<Scheme> {
        let (instance, general) = (self.instance(id)?, self.scheme(ValueId::Method(method))?);
        let mut scheme = instance.scheme.clone();
        let own = (scheme.variables.len() as u32..).map(Ty::Bound);
        let values = [scheme.body.clone()].into_iter().chain(own);
        let values: Vec<Ty> = values.take(general.variables.len()).collect();
        (scheme.variables).extend(general.variables[1..].iter().cloned());
        (scheme.context).extend(general.context[1..].iter().map(|it| it.substitute(&values)));
        scheme.body = general.body.substitute(&values);
        Ok(scheme)
    }

    /// A class, with all that it inherits from.
    pub fn ancestry(&self, class: ClassId) -> Arc<[ClassId]> {
        self.ancestries.get_or(&class, || {
            let (mut found, mut next) = (vec![class], 0);
            while let Some(&child) = found.get(next) {
                for constraint in &self.linker.class(child).context {
                    let parent = self.linker.class_named(child.module, &constraint.class);
                    found.extend(parent.ok().filter(|parent| !found.contains(parent)));
                }
                next += 1;
            }
            found.into()
        })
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

/// Whether the bound variables of `pattern` have values that make it `ty`.
fn fit(pattern: &Ty, ty: &Ty, values: &mut [Option<Ty>]) -> Fit {
    match (pattern, ty) {
        (Ty::Bound(index), _) => match values[*index as usize].get_or_insert_with(|| ty.clone()) {
            earlier if earlier == ty => Fit::Yes,
            _ => Fit::Maybe,
        },
        (_, Ty::Variable(_) | Ty::Any) => Fit::Maybe,
        (Ty::Apply(expected), Ty::Apply(actual)) => {
            fit(&expected[0], &actual[0], values).min(fit(&expected[1], &actual[1], values))
        }
        _ if pattern == ty => Fit::Yes,
        _ => Fit::No,
    }
}
