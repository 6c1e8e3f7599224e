//! Linked Java code, as the evaluator and the rest of satsy see it.

use std::sync::Arc;

use super::link::{Linker, MethodId, Origin, Shape, refuse};
use super::lower::{self, Reading};
use super::snippets::{self, View};
use super::syntax::{ClassKind, Primitive};
use crate::ir::{
    ClassId, Constant, Function, FunctionId, Reason, Selector, Statics, StaticsId, Text,
};
use crate::languages::support::Memo;
use crate::languages::{Callable, FileId, Program, Snippet, Sources};
use crate::symbolic::{Definitions, Fault, Scalar, Target};

pub struct JavaProgram<'a> {
    pub linker: Linker<'a>,
    pub methods: Memo<FileId, Arc<[MethodId]>>,
    pub views: Memo<ClassId, View>,
    pub bridges: Memo<String, Result<FunctionId, Reason>>,
    readings: Memo<MethodId, Arc<[Reading]>>,
    faults: Memo<Fault, FunctionId>,
}

impl<'a> JavaProgram<'a> {
    pub fn new(sources: &'a dyn Sources) -> Self {
        Self {
            linker: Linker::new(sources),
            methods: Memo::default(),
            views: Memo::default(),
            bridges: Memo::default(),
            readings: Memo::default(),
            faults: Memo::default(),
        }
    }

    /// The ways to type bare statements.
    pub fn readings(&self, method: MethodId) -> Arc<[Reading]> {
        self.readings
            .get_or(&method, || lower::readings(&self.linker, method).into())
    }

    /// What `Class.getName` gives, for a class that has the same name in the JVM.
    pub fn binary_name(&self, id: ClassId) -> Result<String, Reason> {
        let (linker, class) = (&self.linker, self.linker.class(id));
        match class.shape {
            Shape::Primitive(primitive) => Ok(primitive.keyword().into()),
            Shape::Void => Ok("void".into()),
            Shape::Array(item) => Ok(match linker.class(item).shape {
                Shape::Primitive(primitive) => format!(
                    "[{}",
                    ["Z", "B", "S", "C", "I", "J", "F", "D"][primitive as usize]
                ),
                Shape::Array(_) => format!("[{}", self.binary_name(item)?),
                _ => format!("[L{};", self.binary_name(item)?),
            }),
            Shape::Declared
                if linker.is_scaffolding(id)
                    || linker
                        .enclosing_classes(Some(id))
                        .any(|one| linker.class(one).around.is_local) =>
            {
                refuse("the name of a local class or of one inside the library")
            }
            Shape::Declared => Ok(match &*linker.file_of(id).syntax.package {
                "" => class.nested_name.replace('.', "$"),
                package => format!("{package}.{}", class.nested_name.replace('.', "$")),
            }),
        }
    }

    pub fn simple_name(&self, id: ClassId) -> Result<String, Reason> {
        let class = self.linker.class(id);
        match class.shape {
            Shape::Array(item) => Ok(self.simple_name(item)? + "[]"),
            Shape::Declared if !self.linker.is_scaffolding(id) => Ok(class.decl.name.clone()),
            _ => self.binary_name(id),
        }
    }
}

impl Definitions for JavaProgram<'_> {
    fn function(&self, id: FunctionId) -> &Function {
        self.linker
            .function_or(id, |origin| lower::function(&self.linker, origin))
    }

    fn statics(&self, id: StaticsId) -> &Statics {
        self.linker.statics_or(ClassId(id.0), || {
            lower::statics(&self.linker, ClassId(id.0))
        })
    }

    fn method(&self, class: ClassId, selector: Selector) -> Result<Target, Reason> {
        self.linker.target(class, MethodId(selector.0))
    }

    fn is_subclass(&self, class: ClassId, ancestor: ClassId) -> Result<bool, Reason> {
        self.linker.is_subclass(class, ancestor)
    }

    fn scalar_class(&self, scalar: Scalar) -> ClassId {
        let is_held = |primitive: &Primitive| match scalar {
            Scalar::Int(kind) => primitive.int_kind() == Some(kind),
            Scalar::Float(kind) => primitive.float_kind() == Some(kind),
            _ => scalar == Scalar::Bool && *primitive == Primitive::Boolean,
        };
        match Primitive::ALL.into_iter().find(is_held) {
            Some(primitive) => self.linker.box_class(primitive),
            None if scalar == Scalar::Class => self.linker.core_class("Class"),
            None => self.linker.string_class(),
        }
    }

    fn array_class(&self, item: ClassId) -> (ClassId, Constant) {
        let filler = match self.linker.class(item).shape {
            Shape::Primitive(primitive) => primitive.zero(),
            _ => Constant::Null,
        };
        (self.linker.array_of(item), filler)
    }

    fn item_class(&self, array: ClassId) -> Option<ClassId> {
        match self.linker.class(array).shape {
            Shape::Array(item) => Some(item),
            _ => None,
        }
    }

    fn store_check(&self, array: ClassId) -> Option<ClassId> {
        let is_free = |&item: &ClassId| {
            item == self.linker.object_class()
                || matches!(self.linker.class(item).shape, Shape::Primitive(_))
        };
        self.item_class(array).filter(|item| !is_free(item))
    }

    fn constants(&self, class: ClassId) -> Option<FunctionId> {
        let linker = &self.linker;
        let is_values = |&&method: &&MethodId| {
            linker.method(method).decl().name == "values"
                && linker.method(method).decl().parameters.is_empty()
        };
        let values = linker.declared_methods(class).iter().find(is_values);
        values
            .filter(|_| linker.class(class).decl.kind == ClassKind::Enum)
            .map(|&method| linker.function_of(method))
    }

    fn class_name(&self, class: ClassId, simple: bool) -> Result<Text, Reason> {
        let name = if simple {
            self.simple_name(class)
        } else {
            self.binary_name(class)
        };
        Ok(name?.encode_utf16().map(u32::from).collect())
    }

    fn fault(&self, fault: Fault) -> FunctionId {
        self.faults
            .get_or(&fault, || self.linker.defer_function(Origin::Fault(fault)))
    }
}

impl Program for JavaProgram<'_> {
    fn snippets(&self, file: FileId) -> Vec<Snippet> {
        snippets::of_file(self, file)
    }

    fn callable(
        &self,
        file: FileId,
        snippet: u32,
        form: u32,
    ) -> Result<Box<dyn Callable + '_>, Reason> {
        Ok(Box::new(snippets::callable(self, file, snippet, form)?))
    }
}
