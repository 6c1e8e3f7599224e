//! Type inference: Hindley-Milner with classes, one definition at a time and only when asked.
//!
//! Checking a definition also takes its sugar away, and leaves a [`Term`]. What does not check has
//! no meaning here, so it is unsupported. This module makes no IR.

mod data;
mod deriving;
mod inference;
mod instances;
mod order;
mod signatures;
mod term;
#[cfg(test)]
mod tests;
mod top_level;
mod ty;

use std::sync::{Arc, Mutex, OnceLock};

use indexmap::IndexSet;

pub use data::{CELLS, CHAR, CONS, DOUBLE, INT, INTEGER, NIL, PRIMITIVES};
pub use instances::{Found, Instance, Methods};
pub use order::dependency_order;
pub use term::{Binding, Checked, Definition, Operation, Term, Var};
pub use ty::{Predicate, Scheme, Ty};

use self::inference::Inference;
use self::instances::Instances;
use self::top_level::Unsigned;
use super::link::{
    ClassId, ConstructorId, InstanceId, Linker, MethodId, ModuleId, TypeId, ValueId, VariableId,
};
use super::syntax::{self, Encoded};
use crate::ir::Reason;
use crate::languages::support::Memo;
use crate::symbolic::Scalar;

/// An error is the reason why something is unsupported.
pub type Result<T> = std::result::Result<T, Reason>;

pub fn refuse<T>(reason: impl Into<Reason>) -> Result<T> {
    Err(reason.into())
}

/// The types of a linked program. All threads share it.
pub struct Typer<'a> {
    pub linker: Linker<'a>,
    scalars: OnceLock<Vec<(TypeId, Scalar)>>,
    classes: Mutex<IndexSet<ConstructorId>>,
    fields: Memo<ConstructorId, Result<Arc<[Ty]>>>,
    ancestries: Memo<ClassId, Arc<[ClassId]>>,
    instances: Memo<InstanceId, Result<Arc<Instance>>>,
    candidates: Memo<(ClassId, TypeId), Result<Instances>>,
    schemes: Memo<Definition, Result<Arc<Scheme>>>,
    checked: Memo<Definition, Result<Arc<Checked>>>,
    unsigned: Memo<ModuleId, Arc<Unsigned>>,
}

impl<'a> Typer<'a> {
    pub fn new(linker: Linker<'a>) -> Self {
        Self {
            linker,
            scalars: OnceLock::new(),
            classes: Mutex::default(),
            fields: Memo::default(),
            ancestries: Memo::default(),
            instances: Memo::default(),
            candidates: Memo::default(),
            schemes: Memo::default(),
            checked: Memo::default(),
            unsigned: Memo::default(),
        }
    }

    /// Declared, or else inferred. A method's first variable and predicate are its class's.
    pub fn scheme(&self, value: ValueId) -> Result<Arc<Scheme>> {
        self.scheme_of(Definition::Value(value))
    }

    pub fn scheme_of(&self, definition: Definition) -> Result<Arc<Scheme>> {
        self.schemes.get_or(&definition, || {
            Ok(Arc::new(match definition {
                Definition::Value(ValueId::Variable(id)) => self.variable_scheme(id)?,
                Definition::Value(ValueId::Constructor(id)) => self.constructor_scheme(id)?,
                Definition::Value(ValueId::Field(ty, label)) => self.selector_scheme(ty, label)?,
                Definition::Value(ValueId::Method(id)) | Definition::Default(id) => {
                    self.method_scheme(id)?
                }
                Definition::Instance(id, method) => self.instance_method_scheme(id, method)?,
            }))
        })
    }

    fn variable_scheme(&self, id: VariableId) -> Result<Scheme> {
        match &self.linker.variable(id).signature {
            Some(signature) => self.signature(id.module, &signature.decode(), &[], &[]),
            None => self.inferred_scheme(id),
        }
    }

    fn method_scheme(&self, id: MethodId) -> Result<Scheme> {
        let parameter = [self.linker.class(id.class).parameter.clone()];
        let signature = self.linker.method(id).signature.decode();
        let mut scheme = self.signature(id.class.module, &signature, &parameter, &[])?;
        let own = Predicate {
            class: id.class,
            ty: Ty::Bound(0),
        };
        scheme.context.insert(0, own);
        Ok(scheme)
    }

    /// The code of a definition that is written out.
    pub fn checked(&self, definition: Definition) -> Result<Arc<Checked>> {
        self.checked.get_or(&definition, || {
            let Some((module, binding)) = self.source(definition) else {
                return refuse("a definition without a body");
            };
            let binding = binding.decode();
            if let Definition::Value(ValueId::Variable(id)) = definition
                && !self.stands_alone(id, &binding)
            {
                return self.inferred_code(id);
            }
            let mut inference = Inference::new(self, module);
            let binding = inference.definition(definition, &binding)?;
            inference.settle_constraints()?;
            Ok(Arc::new(inference.finish(vec![binding])))
        })
    }

    fn source(&self, definition: Definition) -> Option<(ModuleId, &Encoded<syntax::Binding>)> {
        match definition {
            Definition::Value(ValueId::Variable(id)) => {
                let index = self.linker.variable(id).binding as usize;
                Some((
                    id.module,
                    self.linker.module(id.module).bindings.get(index)?,
                ))
            }
            Definition::Default(id) => {
                Some((id.class.module, self.linker.method(id).default.as_ref()?))
            }
            Definition::Instance(id @ InstanceId::Declared(module, _), method) => {
                Some((module, self.written_method(id, method)?))
            }
            _ => None,
        }
    }

    /// Whether a variable can be checked against its signature, apart from all others.
    fn stands_alone(&self, id: VariableId, binding: &syntax::Binding) -> bool {
        self.linker.variable(id).signature.is_some()
            && !matches!(binding, syntax::Binding::Pattern(..))
    }
}
