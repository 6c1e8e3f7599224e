//! Classes and their instances, written or derived: which one serves a type.

use std::sync::Arc;

use super::signatures::{bound_scope, gather_free};
use super::{Predicate, Result, Scheme, Ty, Typer, refuse};
use crate::languages::haskell::link::{ClassId, InstanceId, MethodId, ModuleId, TypeId, ValueId};
use crate::languages::haskell::syntax::{Binding, Encoded, InstanceBody, InstanceDecl};

#[derive(Debug)]
pub struct Instance {
    pub id: InstanceId,
    /// The type that it is for.
    pub scheme: Scheme,
    pub methods: Methods,
}

pub type Instances = Arc<[Arc<Instance>]>;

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

    /// The reason to give when too little is known of a type to find its instance.
    pub fn undetermined(&self, class: ClassId) -> String {
        let class = &self.linker.class(class).name;
        format!("a use of {class} at a type that is not determined")
    }

    fn candidates(&self, class: ClassId, head: TypeId) -> Result<Instances> {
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
        let class = self.linker.class_named(module, &declaration.class)?;
        let methods = match &declaration.body {
            InstanceBody::Methods(written) => {
                (written.iter()).try_for_each(|(name, _)| self.require_method(class, name))?;
                Methods::Written
            }
            InstanceBody::Derived(strategy) => self.derivation(module, class, &body, *strategy)?,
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

    /// The real defaults of a class may call a method that its model lacks.
    fn require_method(&self, class: ClassId, name: &str) -> Result<()> {
        let class = self.linker.class(class);
        if class.methods.iter().any(|method| method.name == name) {
            return Ok(());
        }
        let class = &class.name;
        refuse(format!(
            "the method {name} of {class}, which is not modelled"
        ))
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
