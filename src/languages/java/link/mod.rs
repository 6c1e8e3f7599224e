//! Turns the files of one source root into classes, each when it is first named.
//!
//! All threads share one [`Linker`]. Its tables only grow, and what is lazy is computed first and
//! stored second, so no thread waits for another and a lost race only wastes an entry. It does not
//! look into method bodies.

mod classes;
mod dispatch;
mod members;
mod names;
mod subtyping;
mod types;

use std::sync::{Arc, Mutex, OnceLock};

use rustc_hash::FxHashSet;

pub use classes::{Capture, Class, Shape, Surroundings};
pub use members::{Candidate, FieldId, Method, MethodId};
pub use names::Scope;
pub use types::{Bound, Substitution, Ty, VarId};

use self::types::TypeVariable;
use super::syntax::{self, Primitive};
use crate::ir::{ClassId, Function, FunctionId, Reason, Statics, Text};
use crate::languages::support::{Memo, lock, settle, settle_unless_circular};
use crate::languages::{FileId, SourceFile, Sources};
use crate::symbolic::Fault;

/// A result, or the reason why the code that needs it is unsupported.
pub type Linked<T> = Result<T, Reason>;

pub fn refuse<T>(reason: impl Into<Reason>) -> Linked<T> {
    Err(reason.into())
}

pub struct Linker<'a> {
    sources: &'a dyn Sources,
    files: boxcar::Vec<File>,
    classes: boxcar::Vec<Class>,
    methods: boxcar::Vec<Method>,
    variables: boxcar::Vec<TypeVariable>,
    functions: boxcar::Vec<(Origin, OnceLock<Function>)>,
    loaded: Memo<FileId, Option<FileIndex>>,
    providers: Memo<String, Arc<[SourceFile]>>,
    texts: Mutex<FxHashSet<Text>>,
    object: OnceLock<ClassId>,
    string: OnceLock<ClassId>,
    boxes: [OnceLock<ClassId>; 8],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileIndex(usize);

pub struct File {
    pub source: SourceFile,
    pub syntax: syntax::File,
    pub classes: OnceLock<Vec<ClassId>>,
    /// What simple names have been found to mean at the top of the file.
    names: Memo<String, Option<Ty>>,
}

/// What a function is lowered from.
#[derive(Clone, Copy, Debug)]
pub enum Origin {
    Method(MethodId),
    /// Calls the method after casting arguments that were passed as wider types.
    Bridge(MethodId),
    InstanceInitialisers(ClassId),
    StaticInitialiser(ClassId, usize),
    Fault(Fault),
    /// It was lowered with the code around it.
    Inline,
}

impl<'a> Linker<'a> {
    pub fn new(sources: &'a dyn Sources) -> Self {
        let linker = Self {
            sources,
            files: boxcar::Vec::new(),
            classes: boxcar::Vec::new(),
            methods: boxcar::Vec::new(),
            variables: boxcar::Vec::new(),
            functions: boxcar::Vec::new(),
            loaded: Memo::default(),
            providers: Memo::default(),
            texts: Mutex::default(),
            object: OnceLock::new(),
            string: OnceLock::new(),
            boxes: Default::default(),
        };
        linker.files.push(File::new(
            SourceFile {
                id: FileId(0),
                path: String::new(),
                is_model: true,
            },
            syntax::File::default(),
        ));
        for primitive in Primitive::ALL {
            linker
                .classes
                .push(Class::built_in(Shape::Primitive(primitive)));
        }
        linker.classes.push(Class::built_in(Shape::Void));
        linker
    }

    pub fn file(&self, index: FileIndex) -> &File {
        &self.files[index.0]
    }

    pub fn load(&self, id: FileId) -> Option<FileIndex> {
        self.loaded.get_or(&id, || {
            let (source, code) = self.sources.load(id)?;
            let syntax = postcard::from_bytes(&code).ok()?;
            Some(FileIndex(self.files.push(File::new(source, syntax))))
        })
    }

    pub fn top_classes(&self, index: FileIndex) -> &[ClassId] {
        let file = self.file(index);
        settle::<Vec<_>>(&file.classes, || {
            let declare = |decl| {
                self.declare(
                    Arc::clone(decl),
                    Surroundings::member(Scope::of_file(index)),
                )
            };
            file.syntax.classes.iter().map(declare).collect()
        })
    }

    pub fn defer_function(&self, origin: Origin) -> FunctionId {
        FunctionId(self.functions.push((origin, OnceLock::new())) as u32)
    }

    pub fn add_function(&self, function: Function) -> FunctionId {
        FunctionId(self.functions.push((Origin::Inline, function.into())) as u32)
    }

    pub fn function_or(&self, id: FunctionId, lower: impl FnOnce(Origin) -> Function) -> &Function {
        let (origin, function) = &self.functions[id.0 as usize];
        settle(function, || lower(*origin))
    }

    #[cfg(test)]
    pub fn is_lowered(&self, id: FunctionId) -> bool {
        self.functions[id.0 as usize].1.get().is_some()
    }

    pub fn statics_or(&self, class: ClassId, lower: impl FnOnce() -> Statics) -> &Statics {
        settle(&self.class(class).statics, lower)
    }

    /// Equal constant strings are one object in Java, and so they are here.
    pub fn intern(&self, text: Text) -> Text {
        let mut texts = lock(&self.texts);
        texts.get(&text).cloned().unwrap_or_else(|| {
            texts.insert(text.clone());
            text
        })
    }
}

impl File {
    /// Holds the primitive types and the arrays.
    const BUILT_IN: FileIndex = FileIndex(0);

    fn new(source: SourceFile, syntax: syntax::File) -> Self {
        Self {
            source,
            syntax,
            classes: OnceLock::new(),
            names: Memo::default(),
        }
    }
}
