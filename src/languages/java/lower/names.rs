//! What a name in an expression means: a variable, a field, a class or a package.

use super::expressions::length_of;
use super::places::{Location, Place};
use super::{Lowerer, Typed};
use crate::ir::{ClassId, Expr, Global, StaticsId, Unary};
use crate::languages::java::link::{FieldId, Linked, Ty, refuse};
use crate::languages::java::syntax::{Expr as Written, TypeRef, last_part};

/// What stands before a dot.
#[derive(Clone)]
pub(super) enum Qualifier {
    Value(Typed),
    /// `this` as its supertype, on which no call is virtual.
    Super(Typed),
    Type(Ty),
}

enum Meaning {
    Place(Place),
    Type(Ty),
    /// A package, or nothing that is known.
    Unknown(String),
}

impl Qualifier {
    pub fn ty(&self) -> &Ty {
        match self {
            Self::Value(value) | Self::Super(value) => &value.ty,
            Self::Type(ty) => ty,
        }
    }
}

impl Lowerer<'_> {
    pub(super) fn qualifier(&mut self, expr: &Written) -> Linked<Qualifier> {
        match expr {
            Written::Super(class) => self.as_super(class.as_ref()).map(Qualifier::Super),
            Written::Name(_) | Written::Field(..) => match self.meaning(expr)? {
                Meaning::Place(place) => Ok(Qualifier::Value(self.value_at(place))),
                Meaning::Type(ty) => Ok(Qualifier::Type(ty)),
                Meaning::Unknown(name) => unknown(&name),
            },
            _ => self.expression(expr, None).map(Qualifier::Value),
        }
    }

    fn as_super(&mut self, written: Option<&TypeRef>) -> Linked<Typed> {
        let linker = self.linker;
        let this = match written
            .map(|written| self.class_named(written))
            .transpose()?
        {
            Some(class) if linker.class(class).is_interface() => {
                let this = self.this()?;
                return Ok(Typed::new(
                    this.code,
                    linker
                        .upcast(&this.ty, class)
                        .ok_or("`super` of an unrelated interface")?,
                ));
            }
            Some(class) => self.instance_of(class)?,
            None => self.this()?,
        };
        let superclass = this
            .ty
            .class()
            .and_then(|class| linker.hierarchy(class).superclass.clone());
        Ok(Typed::new(
            this.code,
            superclass.ok_or("`super` without a superclass")?,
        ))
    }

    pub(super) fn named_place(&mut self, expr: &Written) -> Linked<Place> {
        match self.meaning(expr)? {
            Meaning::Place(place) => Ok(place),
            Meaning::Type(ty) => refuse(format!("{} as a value", self.linker.describe(&ty))),
            Meaning::Unknown(name) if !name.contains('.') => refuse(format!("the variable {name}")),
            Meaning::Unknown(name) => unknown(&name),
        }
    }

    fn meaning(&mut self, expr: &Written) -> Linked<Meaning> {
        let (before, name) = match expr {
            Written::Field(before, name) => (before, name),
            Written::Name(name) => {
                return Ok(self
                    .simple_name(name)?
                    .map_or_else(|| self.type_or_package(name.clone()), Meaning::Place));
            }
            _ => return refuse("an assignment to what is no variable"),
        };
        let qualifier = match &**before {
            Written::Name(_) | Written::Field(..) => match self.meaning(before)? {
                Meaning::Place(place) => Qualifier::Value(self.value_at(place)),
                Meaning::Type(ty) => Qualifier::Type(ty),
                Meaning::Unknown(package) => {
                    return Ok(self.type_or_package(format!("{package}.{name}")));
                }
            },
            other => self.qualifier(other)?,
        };
        self.member(qualifier, name)
    }

    fn type_or_package(&self, name: String) -> Meaning {
        self.linker
            .dotted_type(&name, &self.scope)
            .map_or(Meaning::Unknown(name), Meaning::Type)
    }

    fn member(&mut self, qualifier: Qualifier, name: &str) -> Linked<Meaning> {
        let (linker, holder) = (self.linker, qualifier.ty().clone());
        let missing = || format!("the field {}.{name}", linker.describe(&holder)).into();
        match (linker.field_named(&holder, name, &self.scope)?, qualifier) {
            (None, Qualifier::Value(array)) if name == "length" && holder.item().is_some() => Ok(
                Meaning::Place(Place::of_value(Typed::new(length_of(array.code), Ty::INT))),
            ),
            (None, Qualifier::Type(Ty::Class(class, _))) => Ok(Meaning::Type(Ty::raw(
                linker
                    .member_class(class, name, &self.scope)
                    .ok_or_else(missing)?,
            ))),
            (None, _) => Err(missing()),
            (Some(field), Qualifier::Type(_)) => self.field_place(field, None).map(Meaning::Place),
            (Some(field), Qualifier::Value(object) | Qualifier::Super(object)) => {
                self.field_place(field, Some(object)).map(Meaning::Place)
            }
        }
    }

    fn simple_name(&mut self, name: &str) -> Linked<Option<Place>> {
        if let Some(variable) = self.local_named(name) {
            let is_own =
                variable.frame + 1 == self.frames.len() && variable.about.constant.is_none();
            return Ok(Some(match is_own {
                true => Place::new(Location::Local(variable.slot), variable.about.ty),
                false => Place::of_value(self.read_local(&variable)),
            }));
        }
        let linker = self.linker;
        for class in linker.enclosing_classes(self.scope.class) {
            if let Some(field) = linker.field_named(&linker.own_type(class), name, &self.scope)? {
                return self.own_field(class, field).map(Some);
            }
            if let Some(index) = linker
                .class(class)
                .around
                .captures
                .iter()
                .rposition(|one| one.name == name)
            {
                return Ok(Some(Place::of_value(self.read_capture(class, index)?)));
            }
        }
        for ty in self.static_imports(name) {
            let found = linker.field_named(&ty, name, &self.scope).ok().flatten();
            if let Some(field) = found.filter(|&field| linker.field(field).modifiers.is_static) {
                return self.field_place(field, None).map(Some);
            }
        }
        Ok(None)
    }

    fn own_field(&mut self, class: ClassId, field: FieldId) -> Linked<Place> {
        if let Some(value) = self.field_constant(field) {
            return Ok(Place::of_value(Typed::constant(
                value,
                self.linker.field_type(field, &Ty::Open),
            )));
        }
        let object = (!self.linker.field(field).modifiers.is_static)
            .then(|| self.instance_of(class))
            .transpose()?;
        self.field_place(field, object)
    }

    pub(super) fn field_place(&self, field: FieldId, object: Option<Typed>) -> Linked<Place> {
        let linker = self.linker;
        let decl = linker.field(field);
        if decl.modifiers.is_native {
            return refuse(format!(
                "the field {}.{}",
                linker.class(field.owner).nested_name,
                decl.name
            ));
        }
        let ty = linker.field_type(
            field,
            object.as_ref().map_or(&Ty::Open, |object| &object.ty),
        );
        let declared = Some(linker.resolve(&decl.ty, &linker.body_scope(field.owner)))
            .filter(|declared| *declared != ty);
        let object = object.map(|object| object.code);
        let (location, setup) = match (self.field_constant(field), object) {
            (None, Some(object)) if !decl.modifiers.is_static => {
                (Location::Field(object, linker.cell(field)), None)
            }
            (_, None) if !decl.modifiers.is_static => {
                return refuse(format!("the field {} without an object", decl.name));
            }
            (Some(value), Some(object)) if !decl.modifiers.is_static => (
                Location::Value(Typed::constant(value, ty.clone())),
                Some(object.unary(Unary::NonNull)),
            ),
            (Some(value), object) => (Location::Value(Typed::constant(value, ty.clone())), object),
            (None, object) => (Location::Global(global(field)), object),
        };
        Ok(Place {
            setup: Vec::<Expr>::from_iter(setup),
            declared,
            ..Place::new(location, ty)
        })
    }

    /// The classes whose static member of this name is imported. One by name hides those on demand.
    pub(super) fn static_imports(&self, name: &str) -> Vec<Ty> {
        let imports = self
            .linker
            .file(self.scope.file)
            .syntax
            .imports
            .iter()
            .filter(|import| import.is_static);
        let (on_demand, single): (Vec<_>, Vec<_>) = imports.partition(|import| import.on_demand);
        let single = single
            .iter()
            .filter(|import| last_part(&import.path) == name)
            .filter_map(|import| Some(import.path.rsplit_once('.')?.0));
        let class = |path| {
            self.linker
                .canonical_class(path, self.scope.file)
                .map_or_else(|| Ty::unknown(path), Ty::raw)
        };
        let by_name: Vec<Ty> = single.map(class).collect();
        let is_known = by_name.iter().all(|ty| ty.class().is_some());
        by_name
            .into_iter()
            .chain(
                on_demand
                    .iter()
                    .filter(|_| is_known)
                    .map(|import| class(&import.path)),
            )
            .collect()
    }
}

pub(super) fn global(field: FieldId) -> Global {
    Global {
        statics: StaticsId(field.owner.0),
        index: field.index as u32,
    }
}

/// Names the class in a dotted name that leads nowhere, going by the convention of capitals.
fn unknown<T>(name: &str) -> Linked<T> {
    let parts: Vec<&str> = name.split('.').collect();
    match parts
        .iter()
        .position(|part| part.starts_with(char::is_uppercase))
    {
        Some(class) => refuse(format!("the class {}", parts[..=class].join("."))),
        None => refuse(format!("the variable {}", parts[0])),
    }
}
