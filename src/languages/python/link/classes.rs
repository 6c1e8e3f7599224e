//! Classes: those that are written, those of the primitive types, and those that the evaluator
//! needs so that every value, even a class or a function, has one to answer its requests.

use std::sync::{Arc, OnceLock};

use super::super::syntax::{self, Expr, Statement};
use super::defs::is_inert;
use super::lineage::Lineage;
use super::steps::{self, Bindings, assigned_value, last_name, listed_names};
use super::storage::namespace_name;
use super::{DefId, Linked, Linker, Meaning, ModuleId, Place, refuse};
use crate::ir::{ClassId, Global};
use crate::languages::support::settle;

pub const BOOL: ClassId = ClassId(0);
pub const INT: ClassId = ClassId(1);
pub const FLOAT: ClassId = ClassId(2);
pub const STR: ClassId = ClassId(3);
pub const LIST: ClassId = ClassId(4);
pub const TUPLE: ClassId = ClassId(5);
pub const NOT_IMPLEMENTED: ClassId = ClassId(6);
pub const ELLIPSIS: ClassId = ClassId(7);
/// What a variable or a field holds while it has no value.
pub const MISSING: ClassId = ClassId(8);
/// The class of boxes, frames and namespaces, which evaluated code never sees.
pub const PLUMBING: ClassId = ClassId(9);

const PRIMITIVES: [&str; 6] = ["bool", "int", "float", "str", "list", "tuple"];

/// Class decorators whose effect is worked out here.
const EXPANDED: &[&str] = &["dataclass", "total_ordering", "unique"];

pub struct Class {
    pub name: String,
    pub kind: Kind,
    pub declared: Option<Declared>,
    pub(super) lineage: OnceLock<Linked<Lineage>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Declared,
    /// Its methods are the functions of a model.
    Primitive,
    /// That of a class, as a value.
    Meta(ClassId),
    /// That of what `super()` gives in a class.
    Super(ClassId),
    /// It stands for its only instance, as do the rest, but for functions that have objects.
    Singleton,
    Function(DefId),
    /// A method of a model's class, which must check that it is given an instance.
    Descriptor(DefId, ClassId),
    Module(ModuleId),
}

/// A `class` statement. Its namespace is an object with a cell for the attributes that are added
/// later, and then one for each name that the body binds.
///
/// A statement in a function makes a new class each time that it runs. There the namespace itself
/// is the class as a value, with a further cell for each ancestor of the same sort, and instances
/// have a field that leads to it.
pub struct Declared {
    pub place: Place,
    pub syntax: Arc<syntax::Class>,
    pub source: Provenance,
    bindings: OnceLock<Bindings>,
}

pub enum Provenance {
    Module,
    /// With its bases, and what its qualified name starts with, if that is known.
    Function(Linked<Vec<ClassId>>, String),
    /// A call of `namedtuple`, which leaves no namespace.
    Call(Linked<Vec<ClassId>>),
}

impl Class {
    fn new(name: &str, kind: Kind) -> Self {
        Self {
            name: name.into(),
            kind,
            declared: None,
            lineage: OnceLock::new(),
        }
    }
}

pub fn built_in() -> impl Iterator<Item = Class> {
    let singletons = ["NotImplementedType", "ellipsis", "Missing", "Missing"];
    let primitives = PRIMITIVES.map(|name| Class::new(name, Kind::Primitive));
    let singletons = singletons.map(|name| Class::new(name, Kind::Singleton));
    primitives.into_iter().chain(singletons)
}

pub fn primitive_named(name: &str) -> Option<ClassId> {
    let position = PRIMITIVES.iter().position(|&one| one == name)?;
    Some(ClassId(position as u32))
}

/// Whether the statement binds its name to the class itself.
pub fn is_plain(class: &syntax::Class) -> bool {
    class.decorators.iter().all(needs_no_call)
}

pub fn needs_no_call(decorator: &Expr) -> bool {
    is_inert(decorator) || last_name(decorator).is_some_and(|name| EXPANDED.contains(&name))
}

impl Declared {
    pub fn steps(&self) -> Vec<&Statement> {
        steps::steps(&self.syntax.body)
    }

    pub(super) fn bindings(&self) -> &Bindings {
        settle(&self.bindings, || Bindings::of(&self.steps()))
    }

    /// The last `def` of this name in the body.
    pub fn last_function(&self, name: &str) -> Option<&Arc<syntax::Function>> {
        let positions = self.bindings().of_name(name);
        let steps = if positions.is_empty() {
            Vec::new()
        } else {
            self.steps()
        };
        positions
            .iter()
            .rev()
            .find_map(|&position| match steps[position] {
                Statement::Function(function) => Some(function),
                _ => None,
            })
    }

    /// The names that the body binds, in order.
    pub fn names(&self) -> &[String] {
        &self.bindings().names
    }

    /// The cell of the namespace that holds a name.
    pub fn cell(&self, name: &str) -> Option<u32> {
        let position = self.names().iter().position(|one| one == name)?;
        Some(position as u32 + 1)
    }

    pub fn is_local(&self) -> bool {
        matches!(self.source, Provenance::Function(..))
    }

    /// The names in a list such as `__slots__`.
    pub fn list(&self, name: &str) -> Option<Vec<&str>> {
        let &last = self.bindings().of_name(name).last()?;
        listed_names(assigned_value(self.steps()[last])?)
    }

    pub fn decorator(&self, name: &str) -> Option<&Expr> {
        let mut decorators = self.syntax.decorators.iter();
        decorators.find(|one| last_name(one) == Some(name))
    }

    /// The decorators that have to be run, outermost first.
    pub fn active_decorators(&self) -> impl DoubleEndedIterator<Item = &Expr> {
        self.syntax
            .decorators
            .iter()
            .filter(|one| !needs_no_call(one))
    }
}

impl Linker<'_> {
    pub fn class(&self, id: ClassId) -> &Class {
        &self.classes[id.0 as usize]
    }

    /// The class of a statement that is in no function.
    pub fn declare_class(&self, place: Place, syntax: &Arc<syntax::Class>) -> ClassId {
        let add = || self.add_class(place, syntax, Provenance::Module);
        self.declared_classes
            .get_or(&Arc::as_ptr(syntax).addr(), add)
    }

    pub fn add_class(
        &self,
        place: Place,
        syntax: &Arc<syntax::Class>,
        source: Provenance,
    ) -> ClassId {
        let declared = Some(Declared {
            place,
            syntax: syntax.clone(),
            source,
            bindings: OnceLock::new(),
        });
        let class = Class::new(&syntax.name, Kind::Declared);
        ClassId(self.classes.push(Class { declared, ..class }) as u32)
    }

    pub fn implied_class(&self, kind: Kind) -> ClassId {
        self.implied_classes.get_or(&kind, || {
            let name = match kind {
                Kind::Function(def) | Kind::Descriptor(def, _) => &self.def(def).syntax.name,
                Kind::Module(module) => &self.module(module).name,
                _ => "type",
            };
            ClassId(self.classes.push(Class::new(name, kind)) as u32)
        })
    }

    /// The class that answers for the value that a class stands for.
    pub fn metaclass(&self, id: ClassId) -> ClassId {
        match self.class(id).kind {
            Kind::Declared | Kind::Primitive => self.implied_class(Kind::Meta(id)),
            _ => id,
        }
    }

    /// A class of `_satsy.objects`.
    pub fn core(&self, name: &str) -> ClassId {
        self.model_class("_satsy.objects", name).unwrap_or(PLUMBING)
    }

    pub fn model_class(&self, module: &str, name: &str) -> Linked<ClassId> {
        match self.model_name(module, name) {
            Meaning::Class(class) => Ok(class),
            _ => refuse(format!("{module}.{name}")),
        }
    }

    /// What `type` gives for an instance.
    pub fn type_of(&self, id: ClassId) -> ClassId {
        let class = self.class(id);
        match class.kind {
            Kind::Declared | Kind::Primitive => id,
            Kind::Meta(of) => {
                let declared = self.lineage(of).ok().and_then(|lineage| lineage.metaclass);
                declared.unwrap_or_else(|| self.core("type"))
            }
            Kind::Singleton => self.core(&class.name),
            Kind::Function(def) if self.def(def).is_nested || !self.is_model_def(def) => {
                self.core("function")
            }
            Kind::Function(_) => self.core("builtin_function_or_method"),
            Kind::Descriptor(..) => self.core("method_descriptor"),
            Kind::Module(_) => self.core("module"),
            Kind::Super(_) => self.core("super"),
        }
    }

    pub fn is_model_def(&self, def: DefId) -> bool {
        self.module(self.def(def).module).is_model()
    }

    /// The name that `repr` shows. That of other classes depends on how their module was run.
    pub fn qualified_name(&self, id: ClassId) -> Linked<String> {
        let class = self.class(id);
        let Some(declared) = &class.declared else {
            return Ok(class.name.clone());
        };
        let module = self.module(declared.place.module);
        match declared.list("__module__").as_deref() {
            _ if !module.is_model() => refuse("the module of a class"),
            Some([module]) => Ok(format!("{module}.{}", class.name)),
            _ if module.name.starts_with('_') => Ok(class.name.clone()),
            _ => Ok(format!("{}.{}", module.name, class.name)),
        }
    }

    /// The module that holds the class's methods.
    pub fn home(&self, id: ClassId) -> Option<ModuleId> {
        let class = self.class(id);
        match &class.declared {
            Some(declared) => Some(declared.place.module),
            None => self.model(&format!("_builtins.{}_", class.name)),
        }
    }

    pub fn is_model_class(&self, id: ClassId) -> bool {
        let declared = self.class(id).declared.as_ref();
        declared.is_none_or(|declared| self.module(declared.place.module).is_model())
    }

    /// The variable that holds the namespace of a class.
    pub fn namespace(&self, id: ClassId) -> Option<Global> {
        let declared = self.class(id).declared.as_ref()?;
        let name = namespace_name(&declared.syntax);
        let is_stored = matches!(declared.source, Provenance::Module);
        is_stored.then(|| self.variable(declared.place.module, &name))?
    }

    pub fn is_local(&self, id: ClassId) -> bool {
        self.class(id)
            .declared
            .as_ref()
            .is_some_and(Declared::is_local)
    }

    /// The ancestors of a class that are made by functions.
    pub fn local_ancestors(&self, id: ClassId) -> Vec<ClassId> {
        let order = self
            .lineage(id)
            .map_or(&[][..], |lineage| &lineage.order[1..]);
        order
            .iter()
            .copied()
            .filter(|&class| self.is_local(class))
            .collect()
    }

    /// The `__qualname__` of a class.
    pub fn nested_name(&self, id: ClassId) -> Linked<String> {
        let class = self.class(id);
        let Some(Declared {
            place,
            syntax,
            source,
            ..
        }) = &class.declared
        else {
            return Ok(class.name.clone());
        };
        let step = place.step.map(|step| self.module(place.module).step(step));
        match (source, step) {
            (Provenance::Function(_, scope), _) if !scope.is_empty() => {
                Ok(format!("{scope}.{}", class.name))
            }
            (Provenance::Call(_), _) => Ok(class.name.clone()),
            (_, Some(Statement::Class(it))) if Arc::ptr_eq(it, syntax) => Ok(class.name.clone()),
            _ => refuse("the qualified name of an inner class"),
        }
    }

    /// Whether its module may change it after its statement, which then must be seen to succeed.
    pub fn is_patched(&self, id: ClassId) -> bool {
        self.class(id).declared.as_ref().is_some_and(|declared| {
            let module = self.module(declared.place.module);
            let is_altered = module.bindings().altered.contains(&declared.syntax.binding);
            matches!(declared.source, Provenance::Module)
                && (is_altered || !is_plain(&declared.syntax))
        })
    }
}
