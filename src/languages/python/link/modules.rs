//! Finds and loads modules.

use std::sync::{Arc, OnceLock};

use super::super::place;
use super::super::syntax::{self, Expr, Statement};
use super::steps::{self, Bindings, assigned_value, last_name, listed_names};
use super::storage::Plan;
use super::{Linker, Meaning, Name, Names};
use crate::languages::support::{Memo, settle};
use crate::languages::{FileId, SourceFile};

/// The attributes of the library that are public in spite of their underscore.
const PUBLIC: &[&str] = &[
    "_asdict",
    "_field_defaults",
    "_fields",
    "_from_iterable",
    "_getframe",
    "_heapify_max",
    "_heappop_max",
    "_heapreplace_max",
    "_make",
    "_mapping",
    "_missing_",
    "_name_",
    "_replace",
    "_value_",
];

/// Starts the names of the attributes that only models can see. No identifier has it.
const HIDDEN: char = '#';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ModuleId(u32);

pub struct Module {
    pub name: String,
    pub place: place::Place,
    pub source: SourceFile,
    pub syntax: syntax::File,
    routes: OnceLock<Vec<steps::Route>>,
    bindings: OnceLock<Bindings>,
    imports: Memo<String, Option<ModuleId>>,
    pub(super) plan: OnceLock<Plan>,
    pub(super) imported: OnceLock<Vec<ModuleId>>,
    pub(super) direct: OnceLock<Vec<ModuleId>>,
    pub(super) used: OnceLock<Vec<Meaning>>,
    /// By the module whose variables they are.
    pub(super) changed_on_import: Memo<ModuleId, Arc<Names>>,
    pub(super) state: OnceLock<Arc<Names>>,
    /// These are by name.
    pub(super) mentions: Memo<String, Arc<Names>>,
    pub(super) states: Memo<String, Arc<Names>>,
    pub(super) sees_changes: Memo<String, bool>,
    pub(super) meanings: Memo<String, Arc<OnceLock<Meaning>>>,
}

impl Module {
    pub fn is_model(&self) -> bool {
        self.source.is_model
    }

    /// The statements that importing it runs.
    pub fn steps(&self) -> Vec<&Statement> {
        steps::steps(&self.syntax.body)
    }

    /// One of [`Self::steps`].
    pub fn step(&self, position: usize) -> &Statement {
        let routes = settle(&self.routes, || steps::routes(&self.syntax.body));
        steps::follow(&self.syntax.body, &routes[position])
    }

    pub fn bindings(&self) -> &Bindings {
        settle(&self.bindings, || Bindings::of(&self.steps()))
    }

    /// The value that is assigned to a name, if one plain statement is all that binds it.
    pub fn only_value(&self, name: &str) -> Option<&Expr> {
        match self.bindings().of_name(name) {
            [position] if !self.is_declared_global(name) => assigned_value(self.step(*position)),
            _ => None,
        }
    }

    /// Whether a name has a value from its statement on.
    pub fn is_sure_to_bind(&self, name: &str) -> bool {
        let is_definition = |&position: &usize| {
            matches!(
                self.step(position),
                Statement::Function(_) | Statement::Class(_)
            )
        };
        self.only_value(name).is_some()
            || !self.is_declared_global(name)
                && self.bindings().of_name(name).iter().all(is_definition)
    }

    /// Whether a decorator is the module's own, and so not the one that its name suggests.
    pub fn defines(&self, decorator: &Expr) -> bool {
        let is_definition = |&position: &usize| {
            matches!(
                self.step(position),
                Statement::Function(_) | Statement::Class(_)
            )
        };
        let name = last_name(decorator).unwrap_or_default();
        !self.is_model() && self.bindings().of_name(name).iter().any(is_definition)
    }

    pub fn all_names(&self) -> Names {
        let bound = self.bindings().names.iter();
        bound.chain(&self.syntax.globals).cloned().collect()
    }

    pub fn is_declared_global(&self, name: &str) -> bool {
        self.syntax.globals.iter().any(|one| one == name)
    }

    /// The names in a list such as `__all__`.
    pub fn list(&self, name: &str) -> Option<Vec<&str>> {
        listed_names(self.only_value(name)?)
    }

    /// What code in this module means by an attribute's name.
    pub fn attribute(&self, name: &str) -> Name {
        if self.is_model() && is_private(name) {
            return format!("{HIDDEN}{name}").into();
        }
        name.into()
    }

    /// How this module would spell an attribute, if it can.
    pub fn spelling<'n>(&self, attribute: &'n str) -> Option<&'n str> {
        let name = attribute.trim_start_matches(HIDDEN);
        (*self.attribute(name) == *attribute).then_some(name)
    }
}

impl Linker<'_> {
    pub fn module(&self, id: ModuleId) -> &Module {
        &self.modules[id.0 as usize]
    }

    pub fn module_of(&self, file: FileId) -> Option<ModuleId> {
        self.loaded.get_or(&file, || {
            let (source, code) = self.sources.load(file)?;
            let syntax: syntax::File = postcard::from_bytes(&code).ok()?;
            let place = place::Place::of(self.sources, &source);
            Some(ModuleId(self.modules.push(Module {
                name: place.name.clone(),
                place,
                source,
                syntax,
                routes: OnceLock::new(),
                bindings: OnceLock::new(),
                imports: Memo::default(),
                plan: OnceLock::new(),
                imported: OnceLock::new(),
                direct: OnceLock::new(),
                used: OnceLock::new(),
                changed_on_import: Memo::default(),
                state: OnceLock::new(),
                mentions: Memo::default(),
                states: Memo::default(),
                sees_changes: Memo::default(),
                meanings: Memo::default(),
            }) as u32))
        })
    }

    pub fn model(&self, name: &str) -> Option<ModuleId> {
        let name = if name == "builtins" {
            "_builtins"
        } else {
            name
        };
        let load = || self.module_of(place::model(self.sources, name)?.id);
        self.models.get_or(name, load)
    }

    /// The module that `from` gets by importing an absolute name.
    pub fn module_named(&self, from: ModuleId, name: &str) -> Option<ModuleId> {
        let importer = self.module(from);
        if importer.is_model() || name == "builtins" {
            return self.model(name);
        }
        importer.imports.get_or(name, || {
            let file = importer.place.import(self.sources, name)?;
            let is_internal = file.is_model && is_private(name);
            self.module_of(file.id).filter(|_| !is_internal)
        })
    }
}

/// Whether only models can see an attribute.
pub fn is_hidden(attribute: &str) -> bool {
    attribute.starts_with(HIDDEN)
}

pub fn is_private(name: &str) -> bool {
    name.starts_with('_') && !name.starts_with("__") && !PUBLIC.contains(&name)
}
