//! The things that a module declares, each known by its place in the module's syntax.

use rustc_hash::FxHashMap;

use super::{BUILT_IN, Linker, ModuleId};
use crate::languages::haskell::syntax::{
    Associativity, ClassDecl, Constructor, Data, Field, Fixity, Method, Module, Name, Notation,
    Type, TypeDecl, TypeDefinition, Variable, built_in,
};

const LARGEST_TUPLE: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct TypeId {
    pub module: ModuleId,
    pub index: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ClassId {
    pub module: ModuleId,
    pub index: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct VariableId {
    pub module: ModuleId,
    pub index: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ConstructorId {
    pub ty: TypeId,
    pub index: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct MethodId {
    pub class: ClassId,
    pub index: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum ValueId {
    Variable(VariableId),
    Method(MethodId),
    /// With an index into [`Data::labels`].
    Field(TypeId, u32),
    Constructor(ConstructorId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum TypeName {
    Type(TypeId),
    Class(ClassId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Space {
    Values,
    /// Classes too.
    Types,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entity {
    Value(ValueId),
    Type(TypeName),
}

impl TypeId {
    pub const FUNCTION: Self = Self::built_in(0);
    pub const LIST: Self = Self::built_in(1);
    const UNIT: Self = Self::built_in(2);

    const fn built_in(index: u32) -> Self {
        let module = BUILT_IN;
        Self { module, index }
    }

    /// That of size 0 is the unit.
    pub fn tuple(size: usize) -> Option<Self> {
        match size {
            0 => Some(Self::UNIT),
            2..=LARGEST_TUPLE => Some(Self::built_in(size as u32 + 1)),
            _ => None,
        }
    }

    pub fn is_tuple(self) -> bool {
        self.module == BUILT_IN && self >= Self::UNIT
    }

    pub const fn constructor(self, index: u32) -> ConstructorId {
        ConstructorId { ty: self, index }
    }
}

impl ConstructorId {
    pub const NIL: Self = TypeId::LIST.constructor(0);
    pub const CONS: Self = TypeId::LIST.constructor(1);
}

impl ValueId {
    pub fn module(self) -> ModuleId {
        match self {
            Self::Variable(variable) => variable.module,
            Self::Method(method) => method.class.module,
            Self::Field(ty, _) | Self::Constructor(ConstructorId { ty, .. }) => ty.module,
        }
    }
}

impl Linker<'_> {
    pub fn variable(&self, id: VariableId) -> &Variable {
        &self.module(id.module).variables[id.index as usize]
    }

    pub fn type_decl(&self, id: TypeId) -> &TypeDecl {
        &self.module(id.module).types[id.index as usize]
    }

    pub fn data(&self, id: TypeId) -> Option<&Data> {
        match &self.type_decl(id).definition {
            TypeDefinition::Data(data) => Some(data),
            _ => None,
        }
    }

    pub fn constructor_decl(&self, id: ConstructorId) -> &Constructor {
        &self.data(id.ty).map_or(&[][..], |data| &data.constructors)[id.index as usize]
    }

    pub fn class(&self, id: ClassId) -> &ClassDecl {
        &self.module(id.module).classes[id.index as usize]
    }

    pub fn method(&self, id: MethodId) -> &Method {
        &self.class(id.class).methods[id.index as usize]
    }

    pub fn name_of(&self, value: ValueId) -> &str {
        match value {
            ValueId::Variable(id) => &self.variable(id).name,
            ValueId::Method(id) => &self.method(id).name,
            ValueId::Constructor(id) => &self.constructor_decl(id).name,
            ValueId::Field(ty, label) => self
                .data(ty)
                .map_or("", |data| &data.labels[label as usize]),
        }
    }

    /// The type or class under which a list of imports or exports may name the value.
    pub fn parent_of(&self, value: ValueId) -> Option<&str> {
        match value {
            ValueId::Variable(_) => None,
            ValueId::Method(id) => Some(&self.class(id.class).name),
            ValueId::Field(ty, _) | ValueId::Constructor(ConstructorId { ty, .. }) => {
                Some(&self.type_decl(ty).name)
            }
        }
    }
}

/// A module's own entities by name, for each [`Space`]. A name that is declared twice has none.
#[derive(Default)]
pub(super) struct Declared([FxHashMap<String, Option<Entity>>; 2]);

impl Declared {
    pub fn of(module: ModuleId, syntax: &Module) -> Self {
        let mut declared = Self::default();
        for (variable, index) in syntax.variables.iter().zip(0..) {
            let id = VariableId { module, index };
            declared.add_value(&variable.name, ValueId::Variable(id));
        }
        for (decl, index) in syntax.types.iter().zip(0..) {
            declared.add_type(decl, TypeId { module, index });
        }
        for (decl, index) in syntax.classes.iter().zip(0..) {
            declared.add_class(decl, ClassId { module, index });
        }
        declared
    }

    pub fn get(&self, space: Space, name: &str) -> Option<Option<Entity>> {
        self.0[space as usize].get(name).copied()
    }

    fn add_type(&mut self, decl: &TypeDecl, ty: TypeId) {
        self.add(Space::Types, &decl.name, Entity::Type(TypeName::Type(ty)));
        let TypeDefinition::Data(data) = &decl.definition else {
            return;
        };
        for (constructor, index) in data.constructors.iter().zip(0..) {
            let value = ValueId::Constructor(ty.constructor(index));
            self.add_value(&constructor.name, value);
        }
        for (label, index) in data.labels.iter().zip(0..) {
            self.add_value(label, ValueId::Field(ty, index));
        }
    }

    fn add_class(&mut self, decl: &ClassDecl, class: ClassId) {
        let entity = Entity::Type(TypeName::Class(class));
        self.add(Space::Types, &decl.name, entity);
        for (method, index) in decl.methods.iter().zip(0..) {
            self.add_value(&method.name, ValueId::Method(MethodId { class, index }));
        }
    }

    fn add_value(&mut self, name: &str, value: ValueId) {
        self.add(Space::Values, name, Entity::Value(value));
    }

    fn add(&mut self, space: Space, name: &str, entity: Entity) {
        self.0[space as usize]
            .entry(name.into())
            .and_modify(|earlier| *earlier = None)
            .or_insert(Some(entity));
    }
}

/// In the order that the constants of [`TypeId`] expect.
pub(super) fn built_in_module() -> Module {
    let function = data_type(built_in::FUNCTION, 2, Vec::new());
    let tuples = [0].into_iter().chain(2..=LARGEST_TUPLE).map(tuple_type);
    let cons = Fixity {
        associativity: Associativity::Right,
        precedence: 5,
    };
    Module {
        types: [function, list_type()].into_iter().chain(tuples).collect(),
        fixities: vec![(built_in::CONS.into(), cons)],
        ..Module::default()
    }
}

fn list_type() -> TypeDecl {
    let item = Type::Variable(parameter(0));
    let rest = Type::Named(Name::plain(built_in::LIST)).applied([item.clone()]);
    let constructors = vec![
        constructor(built_in::LIST, Notation::Prefix, []),
        constructor(built_in::CONS, Notation::Infix, [item, rest]),
    ];
    data_type(built_in::LIST, 1, constructors)
}

fn tuple_type(size: usize) -> TypeDecl {
    let name = built_in::tuple(size);
    let parts = (0..size).map(parameter).map(Type::Variable);
    let only = constructor(&name, Notation::Prefix, parts);
    data_type(&name, size, vec![only])
}

fn data_type(name: &str, arity: usize, constructors: Vec<Constructor>) -> TypeDecl {
    TypeDecl {
        name: name.into(),
        parameters: (0..arity).map(parameter).collect(),
        definition: TypeDefinition::Data(Data {
            constructors,
            ..Data::default()
        }),
    }
}

fn constructor(
    name: &str,
    notation: Notation,
    types: impl IntoIterator<Item = Type>,
) -> Constructor {
    let field = |ty| Field {
        label: None,
        strict: false,
        ty,
    };
    Constructor {
        name: name.into(),
        notation,
        fields: types.into_iter().map(field).collect(),
    }
}

fn parameter(index: usize) -> String {
    char::from(b'a' + index as u8).into()
}
