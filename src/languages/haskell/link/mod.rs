//! Turns the files of one source root into modules, each when it is first imported, and names into
//! the entities that they stand for.
//!
//! All threads share one [`Linker`], whose tables only grow. It knows nothing of types beyond their
//! names, and does not look into bindings.

mod entities;
mod fixities;
mod instances;
mod scope;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

pub use entities::{ClassId, ConstructorId, MethodId, TypeId, TypeName, ValueId, VariableId};
pub use fixities::{Tree, bracket};
pub use instances::{InstanceId, orphan_name};

use self::entities::{Declared, Entity, Space, built_in_module};
use super::syntax::{Module, Name};
use crate::ir::Reason;
use crate::languages::support::{Memo, nearest};
use crate::languages::{FileId, SourceFile, Sources};

pub type ModuleId = FileId;

/// Declares functions, lists and tuples.
pub const BUILT_IN: ModuleId = FileId(u32::MAX);

/// A result, or the reason why the code that needs it is unsupported.
pub type Linked<T> = Result<T, Reason>;

pub struct Linker<'a> {
    sources: &'a dyn Sources,
    files: boxcar::Vec<File>,
    /// Indices into `files`.
    loaded: Memo<ModuleId, usize>,
    meanings: Memo<(ModuleId, Space, Name), Linked<Entity>>,
    instances: Memo<(ClassId, TypeId), Linked<Vec<InstanceId>>>,
}

struct File {
    source: SourceFile,
    syntax: Module,
    declared: OnceLock<Declared>,
    /// The module that each import names.
    imported: Vec<OnceLock<Linked<ModuleId>>>,
}

impl<'a> Linker<'a> {
    pub fn new(sources: &'a dyn Sources) -> Self {
        Self {
            sources,
            files: boxcar::Vec::new(),
            loaded: Memo::default(),
            meanings: Memo::default(),
            instances: Memo::default(),
        }
    }

    /// A file that cannot be loaded is an empty module.
    pub fn module(&self, id: ModuleId) -> &Module {
        &self.file(id).syntax
    }

    pub fn is_model(&self, id: ModuleId) -> bool {
        self.file(id).source.is_model
    }

    pub fn model(&self, name: &str) -> Linked<ModuleId> {
        let files = self.sources.find(name);
        let model = files.iter().find(|file| file.is_model);
        model
            .map(|file| file.id)
            .ok_or_else(|| format!("the module {name}, which is not modelled").into())
    }

    /// What `import name` means in a module. As in GHC, the user's own modules hide the library's.
    pub fn imported(&self, from: ModuleId, name: &str) -> Linked<ModuleId> {
        let importer = &self.file(from).source;
        if importer.is_model {
            return self.model(name);
        }
        let files = self.sources.find(name);
        let is_users = |file: &&SourceFile| !file.is_model && file.id != from;
        let users: Vec<_> = files.iter().filter(is_users).collect();
        if users.is_empty() {
            return self.model(name);
        }
        nearest(&users, importer)
            .map(|file| file.id)
            .ok_or_else(|| format!("the module {name}, which several files declare").into())
    }

    fn file(&self, id: ModuleId) -> &File {
        &self.files[self.loaded.get_or(&id, || self.files.push(self.load(id)))]
    }

    fn load(&self, id: ModuleId) -> File {
        let nowhere = SourceFile {
            id,
            path: String::new(),
            is_model: true,
        };
        if id == BUILT_IN {
            return File::new(nowhere, built_in_module());
        }
        let (source, code) = self.sources.load(id).unwrap_or((nowhere, Vec::new()));
        File::new(source, postcard::from_bytes(&code).unwrap_or_default())
    }
}

impl File {
    fn new(source: SourceFile, syntax: Module) -> Self {
        Self {
            source,
            imported: syntax.imports.iter().map(|_| OnceLock::new()).collect(),
            syntax,
            declared: OnceLock::new(),
        }
    }

    fn declared(&self) -> &Declared {
        self.declared
            .get_or_init(|| Declared::of(self.source.id, &self.syntax))
    }
}
