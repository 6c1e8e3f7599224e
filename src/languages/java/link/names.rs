//! What the name of a type means where it is written.

use std::path::Path;
use std::sync::Arc;

use super::{Bound, File, FileIndex, Linked, Linker, Ty};
use crate::ir::ClassId;
use crate::languages::SourceFile;
use crate::languages::java::syntax::{Access, Import, TypeRef, last_part};
use crate::languages::support::nearest;

#[derive(Clone, Debug)]
pub struct Scope {
    pub file: FileIndex,
    /// The class whose body this is in.
    pub class: Option<ClassId>,
    /// Type variables and local classes, innermost last.
    pub names: Vec<(String, Ty)>,
}

impl Scope {
    pub(super) fn of_file(file: FileIndex) -> Self {
        Self {
            file,
            class: None,
            names: Vec::new(),
        }
    }
}

impl Linker<'_> {
    pub fn resolve(&self, written: &TypeRef, scope: &Scope) -> Ty {
        let wildcard = |side, bound| Ty::Wildcard(side, Arc::new(self.resolve(bound, scope)));
        match written {
            TypeRef::Void => Ty::Void,
            TypeRef::Inferred => Ty::Open,
            TypeRef::Primitive(primitive) => Ty::Primitive(*primitive),
            TypeRef::Array(item) => self.resolve(item, scope).array(),
            TypeRef::Wildcard => Ty::Wildcard(Bound::Lower, Arc::new(Ty::Null)),
            TypeRef::Extends(bound) => wildcard(Bound::Upper, bound),
            TypeRef::Super(bound) => wildcard(Bound::Lower, bound),
            TypeRef::Named(name, arguments) => match self.dotted_type(name, scope) {
                Some(Ty::Class(class, _))
                    if arguments.len() == self.class(class).variables.len() =>
                {
                    Ty::Class(
                        class,
                        arguments
                            .iter()
                            .map(|one| self.resolve(one, scope))
                            .collect(),
                    )
                }
                found => found.unwrap_or_else(|| Ty::unknown(name)),
            },
        }
    }

    pub fn dotted_type(&self, name: &str, scope: &Scope) -> Option<Ty> {
        let Some((qualifier, last)) = name.rsplit_once('.') else {
            return self.simple_type(name, scope);
        };
        match self.dotted_type(qualifier, scope) {
            Some(Ty::Class(class, _)) => self.member_class(class, last, scope).map(Ty::raw),
            Some(unknown) => Some(unknown),
            None => self.top_class(name, scope.file).map(Ty::raw),
        }
    }

    fn simple_type(&self, name: &str, scope: &Scope) -> Option<Ty> {
        if let Some((_, ty)) = scope.names.iter().rfind(|(known, _)| known == name) {
            return Some(ty.clone());
        }
        let Some(id) = scope.class else {
            return self
                .file(scope.file)
                .names
                .get_or(name, || self.file_type(name, scope.file));
        };
        let class = self.class(id);
        if let Some(index) = class
            .decl
            .type_parameters
            .iter()
            .position(|one| one.name == name)
        {
            return Some(Ty::Var(class.variables[index]));
        }
        let member = self
            .member_class(id, name, scope)
            .or((class.decl.name == name).then_some(id));
        member
            .map(Ty::raw)
            .or_else(|| self.simple_type(name, &class.around.scope))
    }

    pub fn member_class(&self, class: ClassId, name: &str, from: &Scope) -> Option<ClassId> {
        self.declared_class(class, name).or_else(|| {
            let ancestors = self.hierarchy(class).ancestors.iter().filter_map(Ty::class);
            let mut found = ancestors
                .filter_map(|ancestor| Some((ancestor, self.declared_class(ancestor, name)?)));
            let is_inherited = |&(owner, member): &(ClassId, ClassId)| {
                let access = self.class(member).decl.modifiers.access;
                access != Access::Private && self.can_access(from, owner, access)
            };
            found.find(is_inherited).map(|(_, member)| member)
        })
    }

    fn declared_class(&self, class: ClassId, name: &str) -> Option<ClassId> {
        let index = self
            .class(class)
            .decl
            .nested
            .iter()
            .position(|nested| nested.name == name)?;
        Some(self.nested_classes(class)[index])
    }

    fn file_type(&self, name: &str, index: FileIndex) -> Option<Ty> {
        let syntax = &self.file(index).syntax;
        let (on_demand, single): (Vec<&Import>, _) =
            syntax.imports.iter().partition(|import| import.on_demand);
        let find = |prefix: &str| match prefix {
            "" => self.top_class(name, index),
            _ => self.canonical_class(&format!("{prefix}.{name}"), index),
        };
        for import in single
            .iter()
            .filter(|import| last_part(&import.path) == name)
        {
            match self.canonical_class(&import.path, index) {
                Some(class) => return Some(Ty::raw(class)),
                None if import.is_static => {}
                None => return Some(Ty::unknown(&import.path)),
            }
        }
        // Only a static import brings in the member classes that a class inherits.
        let is_declared =
            |import: &Import, class| self.qualified_name(class).starts_with(&import.path);
        let imported = |import: &&Import| {
            find(&import.path).filter(|&class| import.is_static || is_declared(import, class))
        };
        let mut offered = on_demand
            .iter()
            .filter_map(imported)
            .chain(std::iter::once("java.lang").filter_map(find));
        let is_importable = |&class: &ClassId| {
            self.class(class).decl.modifiers.access == Access::Public
                || !self.file_of(class).source.is_model
        };
        let own = find(&syntax.package);
        // Unrelated programs share the unnamed package, so there only a neighbour hides an import.
        let hides = |&class: &ClassId| {
            !syntax.package.is_empty()
                || are_neighbours(&self.file_of(class).source, &self.file(index).source)
        };
        own.filter(hides)
            .or_else(|| offered.find(is_importable))
            .or(own)
            .map(Ty::raw)
    }

    /// A class by its full name, as an import gives it.
    pub fn canonical_class(&self, name: &str, from: FileIndex) -> Option<ClassId> {
        self.top_class(name, from).or_else(|| {
            let (qualifier, last) = name.rsplit_once('.')?;
            self.member_class(
                self.canonical_class(qualifier, from)?,
                last,
                &Scope::of_file(from),
            )
        })
    }

    pub fn model(&self, name: &str) -> Linked<ClassId> {
        self.canonical_class(name, File::BUILT_IN)
            .ok_or_else(|| format!("the class {name}").into())
    }

    /// The class that its name leads to. For the source or a description of one of the JDK's, that
    /// is the model.
    pub fn known_as(&self, class: ClassId) -> ClassId {
        let file = self.file_of(class);
        let may_have_model = !file.source.is_model && file.syntax.package.starts_with("java.");
        let model = may_have_model.then(|| self.model(&self.qualified_name(class)).ok());
        model.flatten().unwrap_or(class)
    }

    fn top_class(&self, name: &str, from: FileIndex) -> Option<ClassId> {
        let declared_in = |index: FileIndex| {
            let syntax = &self.file(index).syntax;
            let package = name.rsplit_once('.').map_or("", |(package, _)| package);
            let position = syntax
                .classes
                .iter()
                .position(|class| class.name == last_part(name));
            Some(self.top_classes(index)[position.filter(|_| syntax.package == package)?])
        };
        let providers = self
            .providers
            .get_or(name, || self.sources.find(name).into());
        let (models, sources): (Vec<_>, Vec<_>) = providers.iter().partition(|file| file.is_model);
        let asking = &self.file(from).source;
        // Strings and boxes are built in, so a model wins even over the JDK's own source.
        match models.first() {
            Some(model) if asking.is_model || name.starts_with("java.") => {
                declared_in(self.load(model.id)?)
            }
            _ if asking.is_model => None,
            _ => {
                declared_in(from).or_else(|| declared_in(self.load(nearest(&sources, asking)?.id)?))
            }
        }
    }

    /// Whether code in `from` may use a member of `owner`.
    pub fn can_access(&self, from: &Scope, owner: ClassId, access: Access) -> bool {
        let (here, there) = (self.file(from.file), self.file_of(owner));
        let same_package = here.syntax.package == there.syntax.package
            && here.source.is_model == there.source.is_model;
        let outermost = |class| self.enclosing_classes(class).last();
        match access {
            Access::Public => true,
            Access::Package => same_package,
            Access::Private => outermost(from.class) == outermost(Some(owner)),
            Access::Protected => {
                same_package
                    || self
                        .enclosing_classes(from.class)
                        .any(|class| self.inherits(class, owner))
            }
        }
    }
}

fn are_neighbours(one: &SourceFile, other: &SourceFile) -> bool {
    Path::new(&one.path).parent() == Path::new(&other.path).parent()
}
