//! What a name means in a module, by its declarations, its imports and their exports.
//!
//! Code is taken to compile. So a name that is found comes from no unknown module as well, and a
//! module's own declaration is never ambiguous with an import.

use rustc_hash::FxHashMap;

use super::entities::{Entity, Space};
use super::{
    BUILT_IN, ClassId, ConstructorId, Linked, Linker, ModuleId, TypeId, TypeName, ValueId,
};
use crate::ir::Reason;
use crate::languages::haskell::syntax::{Export, Import, Item, Name};

/// The longest chain of re-exports that is followed.
const DEEPEST_EXPORT: usize = 100;

impl Linker<'_> {
    pub fn value(&self, from: ModuleId, name: &Name) -> Linked<ValueId> {
        self.meaning(from, Space::Values, name)?.value(name)
    }

    pub fn constructor(&self, from: ModuleId, name: &Name) -> Linked<ConstructorId> {
        match self.value(from, name)? {
            ValueId::Constructor(constructor) => Ok(constructor),
            _ => Err(misused(name, "constructor")),
        }
    }

    pub fn type_named(&self, from: ModuleId, name: &Name) -> Linked<TypeId> {
        self.meaning(from, Space::Types, name)?.ty(name)
    }

    pub fn class_named(&self, from: ModuleId, name: &Name) -> Linked<ClassId> {
        self.meaning(from, Space::Types, name)?.class(name)
    }

    /// What a model exports under this name. Likewise the next two.
    pub fn known_value(&self, model: &str, name: &str) -> Linked<ValueId> {
        self.exported_value(self.model(model)?, name)
    }

    pub fn known_type(&self, model: &str, name: &str) -> Linked<TypeId> {
        let entity = self.export(self.model(model)?, Space::Types, name)?;
        entity.ty(&Name::plain(name))
    }

    pub fn known_class(&self, model: &str, name: &str) -> Linked<ClassId> {
        let entity = self.export(self.model(model)?, Space::Types, name)?;
        entity.class(&Name::plain(name))
    }

    pub fn exported_value(&self, module: ModuleId, name: &str) -> Linked<ValueId> {
        let entity = self.export(module, Space::Values, name)?;
        entity.value(&Name::plain(name))
    }

    fn export(&self, module: ModuleId, space: Space, text: &str) -> Linked<Entity> {
        // No qualifier is empty, so this key is that of no name in the module's scope.
        let key = Name {
            qualifier: Some(String::new()),
            text: text.into(),
        };
        self.meanings.get_or(&(module, space, key), || {
            let found = Search::new(self, space, text).exported(module);
            found.settle(&Name::plain(text))
        })
    }

    fn meaning(&self, from: ModuleId, space: Space, name: &Name) -> Linked<Entity> {
        let is_built_in = name.text.starts_with(['(', '[']) || matches!(&*name.text, ":" | "->");
        let from = if is_built_in { BUILT_IN } else { from };
        self.meanings.get_or(&(from, space, name.clone()), || {
            let mut search = Search::new(self, space, &name.text);
            search
                .in_scope(from, name.qualifier.as_deref())
                .settle(name)
        })
    }
}

impl Entity {
    fn value(self, name: &Name) -> Linked<ValueId> {
        match self {
            Self::Value(value) => Ok(value),
            Self::Type(_) => Err(misused(name, "value")),
        }
    }

    fn ty(self, name: &Name) -> Linked<TypeId> {
        match self {
            Self::Type(TypeName::Type(ty)) => Ok(ty),
            _ => Err(misused(name, "type")),
        }
    }

    fn class(self, name: &Name) -> Linked<ClassId> {
        match self {
            Self::Type(TypeName::Class(class)) => Ok(class),
            _ => Err(misused(name, "class")),
        }
    }
}

fn misused(name: &Name, role: &str) -> Reason {
    format!("{name} used as a {role}").into()
}

#[derive(Clone)]
enum Found {
    Nothing,
    /// Nothing, but it may be in code that is not known.
    Perhaps(Reason),
    One(Entity),
    Several,
    /// It is there, and cannot be used.
    Spoilt(Reason),
}

impl Found {
    fn or(self, other: Self) -> Self {
        match (self, other) {
            (Self::Spoilt(reason), _) | (_, Self::Spoilt(reason)) => Self::Spoilt(reason),
            (Self::One(one), Self::One(other)) if one != other => Self::Several,
            (Self::Several, _) | (_, Self::Several) => Self::Several,
            (Self::One(entity), _) | (_, Self::One(entity)) => Self::One(entity),
            (Self::Perhaps(reason), _) | (_, Self::Perhaps(reason)) => Self::Perhaps(reason),
            (Self::Nothing, Self::Nothing) => Self::Nothing,
        }
    }

    fn is_there(&self) -> bool {
        !matches!(self, Self::Nothing | Self::Perhaps(_))
    }

    fn keep_if(self, keep: impl FnOnce(Entity) -> bool) -> Self {
        match self {
            Self::One(entity) if !keep(entity) => Self::Nothing,
            found => found,
        }
    }

    fn settle(self, name: &Name) -> Linked<Entity> {
        Err(match self {
            Self::One(entity) => return Ok(entity),
            Self::Spoilt(reason) => reason,
            Self::Perhaps(source) => format!("{name} from {source}").into(),
            Self::Several => format!("the ambiguous name {name}").into(),
            Self::Nothing => format!("{name}, which is not in scope or not modelled").into(),
        })
    }
}

/// The search for one unqualified name.
struct Search<'s> {
    linker: &'s Linker<'s>,
    space: Space,
    text: &'s str,
    /// What each module exports. One that is being searched has nothing yet, which ends cycles.
    exports: FxHashMap<ModuleId, Found>,
    depth: usize,
}

impl<'s> Search<'s> {
    fn new(linker: &'s Linker<'s>, space: Space, text: &'s str) -> Self {
        Self {
            linker,
            space,
            text,
            exports: FxHashMap::default(),
            depth: 0,
        }
    }

    fn declared(&self, module: ModuleId) -> Found {
        let file = self.linker.file(module);
        let unreadable = (file.syntax.unreadable.iter()).find(|(name, _)| name == self.text);
        match (file.declared().get(self.space, self.text), unreadable) {
            (Some(_), Some((_, reason))) => Found::Spoilt(reason.as_str().into()),
            (Some(entity), None) => entity.map_or(Found::Several, Found::One),
            (None, Some((_, reason))) => Found::Perhaps(reason.as_str().into()),
            (None, None) => Found::Nothing,
        }
    }

    fn in_scope(&mut self, module: ModuleId, qualifier: Option<&str>) -> Found {
        let file = self.linker.file(module);
        let mut found = Found::Nothing;
        if qualifier.is_none_or(|qualifier| qualifier == file.syntax.name) {
            found = self.declared(module);
        }
        if found.is_there() {
            return found;
        }
        for (import, target) in file.syntax.imports.iter().zip(&file.imported) {
            if !import.answers_to(qualifier) || !self.may_pass(import) {
                continue;
            }
            let target = target.get_or_init(|| self.linker.imported(module, &import.module));
            found = found.or(self.through(import, target));
            // No name is ambiguous in a model, so its other imports need not be loaded.
            if file.source.is_model && found.is_there() {
                break;
            }
        }
        found
    }

    /// Whether the name can get through the import's list, judged without loading the module.
    fn may_pass(&self, import: &Import) -> bool {
        let Some(items) = &import.items else {
            return true;
        };
        if import.hiding {
            // Here a bare capitalised name hides a constructor as well.
            let hides = |item: &Item| item.name.text == self.text || self.is_listed(item);
            return !items.iter().any(hides);
        }
        (items.iter()).any(|item| self.is_listed(item) || self.may_be_member(item))
    }

    fn through(&mut self, import: &Import, target: &Linked<ModuleId>) -> Found {
        let items = import.items.as_deref().unwrap_or_default();
        let is_listed = items.iter().any(|item| self.is_listed(item));
        let found = match target {
            Ok(module) => self.exported(*module),
            Err(reason) => Found::Perhaps(reason.clone()),
        };
        match found {
            Found::Perhaps(source) if is_listed => {
                Found::Spoilt(format!("{} from {source}", self.text).into())
            }
            _ if is_listed || import.items.is_none() => found,
            _ => found.keep_if(|entity| {
                import.hiding != items.iter().any(|item| self.is_member(entity, item))
            }),
        }
    }

    fn exported(&mut self, module: ModuleId) -> Found {
        let Some(exports) = &self.linker.module(module).exports else {
            return self.declared(module);
        };
        if let Some(known) = self.exports.get(&module) {
            return known.clone();
        }
        if self.depth >= DEEPEST_EXPORT {
            return Found::Spoilt("too long a chain of re-exports".into());
        }
        self.exports.insert(module, Found::Nothing);
        self.depth += 1;
        let found = self.among(module, exports);
        self.depth -= 1;
        self.exports.insert(module, found.clone());
        found
    }

    /// No two exports of a module share a name, so the first that is found is the one.
    fn among(&mut self, module: ModuleId, exports: &[Export]) -> Found {
        let listed = exports.iter().find_map(|export| match export {
            Export::Item(item) if self.is_listed(item) => Some(item),
            _ => None,
        });
        if let Some(item) = listed {
            return self.in_scope(module, item.name.qualifier.as_deref());
        }
        let mut found = Found::Nothing;
        for export in exports {
            found = found.or(self.wholesale(module, export));
            if found.is_there() {
                break;
            }
        }
        found
    }

    /// What `T(..)` or `module M` exports.
    fn wholesale(&mut self, module: ModuleId, export: &Export) -> Found {
        match export {
            Export::Item(item) if self.may_be_member(item) => {
                match self.in_scope(module, item.name.qualifier.as_deref()) {
                    Found::One(entity) if self.is_member(entity, item) => Found::One(entity),
                    Found::Perhaps(source) => Found::Perhaps(source),
                    _ => Found::Nothing,
                }
            }
            Export::Item(_) => Found::Nothing,
            Export::Module(name) => self
                .in_scope(module, Some(name))
                .keep_if(|entity| self.is_unqualified(module, entity)),
        }
    }

    fn is_unqualified(&mut self, module: ModuleId, entity: Entity) -> bool {
        let file = self.linker.file(module);
        let is_it = |found| matches!(found, Found::One(one) if one == entity);
        let mut imports = file.syntax.imports.iter().zip(&file.imported);
        is_it(self.declared(module))
            || imports.any(|(import, target)| {
                !import.qualified && self.may_pass(import) && {
                    let find = || self.linker.imported(module, &import.module);
                    is_it(self.through(import, target.get_or_init(find)))
                }
            })
    }

    fn is_listed(&self, item: &Item) -> bool {
        let is_named = item.name.text == self.text;
        match self.space {
            Space::Types => item.is_type && is_named,
            Space::Values if item.is_type => item.members.iter().any(|one| one == self.text),
            Space::Values => is_named,
        }
    }

    fn may_be_member(&self, item: &Item) -> bool {
        item.all_members && self.space == Space::Values
    }

    fn is_member(&self, entity: Entity, item: &Item) -> bool {
        let Entity::Value(value) = entity else {
            return false;
        };
        item.all_members && self.linker.parent_of(value) == Some(&item.name.text)
    }
}

impl Import {
    fn answers_to(&self, qualifier: Option<&str>) -> bool {
        match qualifier {
            Some(qualifier) => qualifier == self.alias.as_ref().unwrap_or(&self.module),
            None => !self.qualified,
        }
    }
}
