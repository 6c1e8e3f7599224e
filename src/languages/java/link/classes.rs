//! Classes: their place in the hierarchy and the layout of their objects.

use std::sync::{Arc, OnceLock};

use super::members::Members;
use super::{
    File, Linked, Linker, Origin, Scope, Substitution, Ty, VarId, refuse, settle,
    settle_unless_circular,
};
use crate::ir::{ClassId, Constant, FunctionId, Statics};
use crate::languages::java::syntax::{Access, ClassDecl, ClassKind, Primitive, TypeRef};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Declared,
    Array(ClassId),
    Primitive(Primitive),
    Void,
}

pub struct Class {
    pub shape: Shape,
    pub decl: Arc<ClassDecl>,
    pub around: Surroundings,
    /// As in `Map.Entry`.
    pub nested_name: String,
    pub variables: Vec<VarId>,
    /// The scope of its header: that around it, with its type variables.
    header_scope: Scope,
    pub boxes: Option<Primitive>,
    hierarchy: OnceLock<Hierarchy>,
    nested: OnceLock<Vec<ClassId>>,
    array: OnceLock<ClassId>,
    initialiser: OnceLock<FunctionId>,
    pub(super) members: OnceLock<Members>,
    pub(super) statics: OnceLock<Statics>,
}

/// Where a class is declared.
pub struct Surroundings {
    pub scope: Scope,
    /// Whether each object refers to one of the enclosing class.
    pub has_outer: bool,
    pub is_local: bool,
    /// The local variables that each object holds a copy of.
    pub captures: Vec<Capture>,
    /// The type that an anonymous class extends or implements.
    pub base: Option<Ty>,
}

/// A local variable, as code outside its function sees it.
#[derive(Clone, Debug)]
pub struct Capture {
    /// Tells it from all other variables, whatever their names.
    pub identity: u64,
    pub name: String,
    pub ty: Ty,
    pub constant: Option<Constant>,
}

pub struct Hierarchy {
    pub superclass: Option<Ty>,
    /// The class itself and all its known supertypes, in terms of its own type variables. Each
    /// comes before its own supertypes.
    pub ancestors: Vec<Ty>,
    /// A supertype that is not known, and that may hide more.
    pub unknown: Option<Ty>,
    /// The number of cells that belong to superclasses.
    pub inherited_cells: u32,
}

static CIRCULAR: Hierarchy = Hierarchy {
    superclass: None,
    ancestors: Vec::new(),
    unknown: Some(Ty::Open),
    inherited_cells: 0,
};

impl Surroundings {
    pub fn member(scope: Scope) -> Self {
        Self {
            scope,
            has_outer: false,
            is_local: false,
            captures: Vec::new(),
            base: None,
        }
    }
}

impl Class {
    fn new(shape: Shape, decl: Arc<ClassDecl>, around: Surroundings) -> Self {
        Self {
            shape,
            nested_name: decl.name.clone(),
            decl,
            variables: Vec::new(),
            header_scope: around.scope.clone(),
            around,
            boxes: None,
            hierarchy: OnceLock::new(),
            nested: OnceLock::new(),
            array: OnceLock::new(),
            initialiser: OnceLock::new(),
            members: OnceLock::new(),
            statics: OnceLock::new(),
        }
    }

    pub(super) fn built_in(shape: Shape) -> Self {
        Self::new(
            shape,
            Arc::default(),
            Surroundings::member(Scope::of_file(File::BUILT_IN)),
        )
    }

    pub fn enclosing(&self) -> Option<ClassId> {
        self.around.scope.class
    }

    pub fn is_interface(&self) -> bool {
        self.decl.kind == ClassKind::Interface
    }

    /// The cells before its own fields: the outer object, then the captures.
    pub fn hidden_cells(&self) -> u32 {
        u32::from(self.around.has_outer) + self.around.captures.len() as u32
    }
}

impl Linker<'_> {
    pub(super) const VOID: ClassId = ClassId(Primitive::ALL.len() as u32);

    pub fn class(&self, id: ClassId) -> &Class {
        &self.classes[id.0 as usize]
    }

    pub fn declare(&self, decl: Arc<ClassDecl>, around: Surroundings) -> ClassId {
        let mut class = Class::new(Shape::Declared, decl, around);
        class.variables =
            self.declare_variables(&class.decl.type_parameters, &mut class.header_scope);
        let file = self.file(class.around.scope.file);
        match class.enclosing().map(|outer| self.class(outer)) {
            Some(outer) if outer.decl.kind == ClassKind::Bare => {}
            Some(outer) => class.nested_name = format!("{}.{}", outer.nested_name, class.decl.name),
            None if file.source.is_model && file.syntax.package == "java.lang" => {
                class.boxes = Primitive::ALL
                    .into_iter()
                    .find(|one| one.box_name() == class.decl.name);
            }
            None => {}
        }
        ClassId(self.classes.push(class) as u32)
    }

    pub fn nested_classes(&self, id: ClassId) -> &[ClassId] {
        let class = self.class(id);
        let declare = |decl: &Arc<ClassDecl>| {
            let has_outer = !decl.modifiers.is_static;
            self.declare(
                Arc::clone(decl),
                Surroundings {
                    has_outer,
                    ..Surroundings::member(self.body_scope(id))
                },
            )
        };
        settle::<Vec<_>>(&class.nested, || {
            class.decl.nested.iter().map(declare).collect()
        })
    }

    pub fn array_of(&self, item: ClassId) -> ClassId {
        *settle(&self.class(item).array, || {
            ClassId(self.classes.push(Class::built_in(Shape::Array(item))) as u32)
        })
    }

    pub fn body_scope(&self, class: ClassId) -> Scope {
        Scope {
            class: Some(class),
            ..Scope::of_file(self.class(class).around.scope.file)
        }
    }

    /// A class, then those that enclose it.
    pub fn enclosing_classes(&self, class: Option<ClassId>) -> impl Iterator<Item = ClassId> {
        std::iter::successors(class, |&class| self.class(class).enclosing())
    }

    /// A class, then its known superclasses.
    pub fn superclasses(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        std::iter::successors(Some(class), |&class| {
            self.hierarchy(class).superclass.as_ref()?.class()
        })
    }

    pub fn file_of(&self, class: ClassId) -> &File {
        self.file(self.class(class).around.scope.file)
    }

    pub fn qualified_name(&self, class: ClassId) -> String {
        match (
            &*self.file_of(class).syntax.package,
            &self.class(class).nested_name,
        ) {
            ("", name) => name.clone(),
            (package, name) => format!("{package}.{name}"),
        }
    }

    /// Whether a class is part of how a model works, and stands for nothing in the JDK.
    pub fn is_scaffolding(&self, class: ClassId) -> bool {
        let file = self.file_of(class);
        let is_hidden = |class| self.class(class).decl.modifiers.access != Access::Public;
        file.source.is_model
            && self.class(class).shape == Shape::Declared
            && (!file.syntax.package.starts_with("java.")
                || self.enclosing_classes(Some(class)).any(is_hidden))
    }

    /// The type of `this`.
    pub fn own_type(&self, class: ClassId) -> Ty {
        Ty::Class(
            class,
            self.class(class)
                .variables
                .iter()
                .map(|&variable| Ty::Var(variable))
                .collect(),
        )
    }

    /// What the variables of a type's class stand for. For a raw type, those are their erasures.
    pub fn bindings(&self, ty: &Ty) -> Substitution {
        let variables = ty
            .class()
            .map_or(&[][..], |class| &self.class(class).variables);
        let argument = |index, variable| {
            ty.arguments()
                .get(index)
                .cloned()
                .unwrap_or_else(|| self.erasure(&Ty::Var(variable)))
        };
        variables
            .iter()
            .enumerate()
            .map(|(index, &variable)| (variable, argument(index, variable)))
            .collect()
    }

    pub fn hierarchy(&self, class: ClassId) -> &Hierarchy {
        settle_unless_circular(&self.class(class).hierarchy, || self.find_hierarchy(class))
            .unwrap_or(&CIRCULAR)
    }

    fn find_hierarchy(&self, id: ClassId) -> Hierarchy {
        let (superclass, interfaces) = self.supertypes(id);
        let mut found = Hierarchy {
            superclass,
            ancestors: vec![self.own_type(id)],
            unknown: None,
            inherited_cells: 0,
        };
        for (index, parent) in found
            .superclass
            .clone()
            .iter()
            .chain(&interfaces)
            .enumerate()
        {
            let above = parent.class().map(|class| (class, self.hierarchy(class)));
            let Some((class, above)) = above.filter(|(_, above)| !above.ancestors.is_empty())
            else {
                let unknown = if parent.class().is_some() {
                    Ty::Unknown("circular inheritance".into())
                } else {
                    parent.clone()
                };
                found.superclass = if index == 0 {
                    Some(unknown.clone())
                } else {
                    found.superclass
                };
                found.unknown = Some(unknown);
                continue;
            };
            if index == 0 {
                let own = self.class(class);
                found.inherited_cells = above.inherited_cells
                    + own.hidden_cells()
                    + own.decl.instance_fields().count() as u32;
            }
            found.unknown = found.unknown.or(above.unknown.clone());
            found.ancestors.retain(|earlier| {
                above
                    .ancestors
                    .iter()
                    .all(|later| later.class() != earlier.class())
            });
            found.ancestors.extend(
                above
                    .ancestors
                    .iter()
                    .map(|ancestor| self.seen_from(ancestor, parent)),
            );
        }
        if found.ancestors.last() != Some(&self.object()) {
            found.ancestors.push(self.object());
        }
        found
    }

    /// An ancestor of a type's class, with that type's arguments in it.
    pub(super) fn seen_from(&self, ancestor: &Ty, ty: &Ty) -> Ty {
        match ty {
            Ty::Class(class, _) if self.class(*class).variables.is_empty() => ancestor.clone(),
            _ if ty.arguments().is_empty() => self.erasure(ancestor),
            _ => Some(ancestor.substitute(&self.bindings(ty)))
                .filter(|seen| !seen.is_huge())
                .unwrap_or_else(|| self.erasure(ancestor)),
        }
    }

    /// An interface counts Object as its superclass.
    fn supertypes(&self, id: ClassId) -> (Option<Ty>, Vec<Ty>) {
        let class = self.class(id);
        let mut scope = class.header_scope.clone();
        scope.names.insert(
            scope.names.len() - class.variables.len(),
            (class.decl.name.clone(), Ty::raw(id)),
        );
        let resolve = |written: &TypeRef| self.resolve(written, &scope);
        match &class.around.base {
            _ if id == self.object_class() => (None, Vec::new()),
            Some(base @ Ty::Class(of, _)) if self.class(*of).is_interface() => {
                (Some(self.object()), vec![base.clone()])
            }
            Some(base) => (Some(base.clone()), Vec::new()),
            None => {
                let superclass = class
                    .decl
                    .superclass
                    .as_ref()
                    .map_or_else(|| self.object(), resolve);
                (
                    Some(superclass),
                    class.decl.interfaces.iter().map(resolve).collect(),
                )
            }
        }
    }

    /// The cells of a new object, with those of its superclasses first.
    pub fn blank_cells(&self, id: ClassId) -> Linked<Vec<Constant>> {
        let mut cells = match &self.hierarchy(id).superclass {
            Some(Ty::Class(superclass, _)) => self.blank_cells(*superclass)?,
            Some(Ty::Unknown(reason)) => return Err(reason.clone()),
            Some(_) => return refuse("a superclass that is no class"),
            None => Vec::new(),
        };
        let class = self.class(id);
        cells.extend((0..class.hidden_cells()).map(|_| Constant::Null));
        cells.extend(
            class
                .decl
                .instance_fields()
                .map(|field| field.ty.default_value()),
        );
        Ok(cells)
    }

    /// The function that runs a class's own field initialisers on a new object, if it has any.
    pub fn instance_initialiser(&self, id: ClassId) -> Option<FunctionId> {
        let class = self.class(id);
        let is_needed = class.decl.initialisers.iter().any(|one| !one.is_static);
        is_needed.then(|| {
            *settle(&class.initialiser, || {
                self.defer_function(Origin::InstanceInitialisers(id))
            })
        })
    }
}

impl TypeRef {
    pub fn default_value(&self) -> Constant {
        match self {
            Self::Primitive(primitive) => primitive.zero(),
            _ => Constant::Null,
        }
    }
}
