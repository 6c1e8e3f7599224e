//! Functions: each `def` and `lambda`.

use std::sync::Arc;

use super::super::syntax::{self, Expr, ParameterKind};
use super::steps::{is_constant, last_name};
use super::{Kind, Linked, Linker, Module, ModuleId, Name, Origin, Shape, Usage, refuse};
use crate::ir::{ClassId, FunctionId};

/// Decorators that give back the function as it is.
const INERT: &[&str] = &[
    "abstractmethod",
    "final",
    "no_type_check",
    "overload",
    "override",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DefId(u32);

/// The object of one that is not static has a cell for its attributes, then the values of its
/// defaults, then the boxes that it captures. Its body takes those boxes after its parameters.
pub struct Def {
    pub module: ModuleId,
    pub syntax: Arc<syntax::Function>,
    /// The class that it is written in, directly or inside a method.
    pub class: Option<ClassId>,
    pub is_nested: bool,
    /// What its qualified name starts with, if it is nested and that is known.
    pub scope: String,
    /// Whether it needs no object, and is represented by its class.
    pub is_static: bool,
    pub captures: Vec<Capture>,
}

/// A variable of an enclosing function.
#[derive(Clone, Debug)]
pub struct Capture {
    pub name: Name,
    /// Whether it is sure to have a value from now on.
    pub is_assigned: bool,
}

/// What a function in a class is given as its first argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flavour {
    Instance,
    Static,
    Class,
    /// The instance, as soon as the attribute is read.
    Getter,
}

fn flavour_of(decorator: &Expr) -> Option<Flavour> {
    match last_name(decorator)? {
        "staticmethod" | "static_method" => Some(Flavour::Static),
        "classmethod" | "class_method" => Some(Flavour::Class),
        "property" => Some(Flavour::Getter),
        "getter" if !matches!(decorator, Expr::Call(..)) => Some(Flavour::Getter),
        _ => None,
    }
}

pub fn is_inert(decorator: &Expr) -> bool {
    !matches!(decorator, Expr::Call(..))
        && last_name(decorator).is_some_and(|name| INERT.contains(&name))
}

pub fn has_plain_decorators(function: &syntax::Function) -> bool {
    let mut active = function.decorators.iter().filter(|one| !is_inert(one));
    active.next().is_none_or(|one| flavour_of(one).is_some()) && active.next().is_none()
}

/// A model's defaults are trusted to be the same whenever they are evaluated.
pub fn is_static(function: &syntax::Function, module: &Module) -> bool {
    let mut defaults = function.parameters.iter().flat_map(|one| &one.default);
    has_plain_decorators(function)
        && !function.decorators.iter().any(|one| module.defines(one))
        && (module.is_model()
            || defaults.all(is_constant) && !module.bindings().altered.contains(&function.binding))
}

impl Def {
    pub fn flavour(&self) -> Flavour {
        let written = self.syntax.decorators.iter().find_map(flavour_of);
        match self.syntax.name.as_str() {
            "__new__" => Flavour::Static,
            "__class_getitem__" | "__init_subclass__" => Flavour::Class,
            _ => written.unwrap_or(Flavour::Instance),
        }
    }

    pub fn is_abstract(&self) -> bool {
        let mut decorators = self.syntax.decorators.iter();
        decorators.any(|one| last_name(one) == Some("abstractmethod"))
    }

    /// Whether it calls only primitives, and so lets no `StopIteration` out.
    pub fn is_sealed(&self) -> bool {
        let callees = Usage::of(&self.syntax.body.statements()).callees;
        callees
            .iter()
            .all(|name| ["native", "refuse", "RuntimeError"].contains(&name.as_str()))
    }

    /// The decorators that have to be run, outermost first.
    pub fn active_decorators(&self, module: &Module) -> impl DoubleEndedIterator<Item = &Expr> {
        let decorators = self.syntax.decorators.iter();
        decorators.filter(|one| !is_inert(one) || module.defines(one))
    }

    /// Whether its body takes arguments of this shape as they are.
    fn takes_as_given(&self, shape: &Shape) -> bool {
        let parameters = &self.syntax.parameters;
        *shape == Shape::positional(parameters.len())
            && parameters
                .iter()
                .all(|one| one.kind <= ParameterKind::Ordinary)
            && !self.syntax.is_generator
            && !self.syntax.is_async
    }
}

impl Linker<'_> {
    pub fn def(&self, id: DefId) -> &Def {
        &self.defs[id.0 as usize]
    }

    pub fn add_def(&self, def: Def) -> DefId {
        DefId(self.defs.push(def) as u32)
    }

    /// A function that is a statement of a module, or of a class that is in no function.
    pub fn declare_def(
        &self,
        module: ModuleId,
        class: Option<ClassId>,
        syntax: &Arc<syntax::Function>,
    ) -> DefId {
        self.declared_defs.get_or(&Arc::as_ptr(syntax).addr(), || {
            self.add_def(Def {
                module,
                syntax: syntax.clone(),
                class,
                is_nested: false,
                scope: String::new(),
                is_static: is_static(syntax, self.module(module)),
                captures: Vec::new(),
            })
        })
    }

    /// A function that sees the names of a module without being part of it.
    pub fn adopt(&self, module: ModuleId, syntax: Arc<syntax::Function>) -> DefId {
        self.declare_def(module, None, &syntax)
    }

    pub fn body_of(&self, def: DefId) -> FunctionId {
        self.defer(Origin::Body(def))
    }

    /// What to call with arguments of this shape, for a static function.
    pub fn entry(&self, def: DefId, shape: &Shape) -> FunctionId {
        match self.def(def).takes_as_given(shape) {
            true => self.body_of(def),
            false => self.defer(Origin::Entry(def, shape.clone())),
        }
    }

    /// The `__qualname__` of a function.
    pub fn nested_name_of(&self, id: DefId) -> Linked<String> {
        let def = self.def(id);
        let scope = match def.class {
            _ if def.is_nested && def.scope.is_empty() => {
                return refuse("the qualified name of this function");
            }
            _ if def.is_nested => def.scope.clone(),
            Some(class) => self.nested_name(class)?,
            None => return Ok(def.syntax.name.clone()),
        };
        Ok(format!("{scope}.{}", def.syntax.name))
    }

    pub fn gives_bool(&self, def: DefId) -> bool {
        let returns = &self.def(def).syntax.returns;
        self.is_model_def(def) && matches!(returns, Some(Expr::Name(name)) if name == "bool")
    }

    pub fn class_of_def(&self, def: DefId) -> ClassId {
        self.implied_class(Kind::Function(def))
    }
}
