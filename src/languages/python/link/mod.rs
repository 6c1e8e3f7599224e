//! Turns the files of one source root into modules, classes and functions, each when it is first
//! named.
//!
//! All threads share one [`Linker`]. Its tables only grow, and what is lazy is computed first and
//! stored second, so no thread waits for another and a lost race only wastes an entry. It says
//! what can be known without running anything, and makes no IR.

mod classes;
mod defs;
mod importers;
mod imports;
mod lineage;
mod members;
mod modules;
mod names;
mod records;
mod requests;
mod steps;
mod storage;
mod usage;
mod validity;

use std::sync::{Arc, OnceLock};

pub use classes::{
    BOOL, Class, Declared, ELLIPSIS, FLOAT, INT, Kind, LIST, MISSING, NOT_IMPLEMENTED, PLUMBING,
    Provenance, STR, TUPLE,
};
pub use defs::{Capture, Def, DefId, Flavour, has_plain_decorators};
pub use importers::CHANGED_ON_IMPORT;
pub use lineage::{EXTRAS, Lineage, OWN_TYPE, bases};
pub use members::{Found, Member};
pub use modules::{Module, ModuleId, is_hidden};
pub use names::{Meaning, Place};
pub use requests::{Access, Operation, Request, Shape, Writer};
pub use steps::{assigned_value, is_constant, last_name, settled_condition};
pub use storage::Storage;
pub use usage::{Names, Usage};

use crate::ir::{ClassId, Function, FunctionId, Reason, Selector, Statics, StaticsId};
use crate::languages::support::{Memo, settle};
use crate::languages::{FileId, Sources};
use crate::symbolic::Fault;

pub type Name = Arc<str>;

/// A result, or the reason why the code that needs it is unsupported.
pub type Linked<T> = Result<T, Reason>;

pub fn refuse<T>(reason: impl Into<Reason>) -> Linked<T> {
    Err(reason.into())
}

pub struct Linker<'a> {
    sources: &'a dyn Sources,
    modules: boxcar::Vec<Module>,
    classes: boxcar::Vec<Class>,
    defs: boxcar::Vec<Def>,
    requests: boxcar::Vec<Request>,
    functions: boxcar::Vec<(Origin, OnceLock<Function>)>,
    statics: boxcar::Vec<(Storage, OnceLock<Statics>)>,
    models: Memo<String, Option<ModuleId>>,
    loaded: Memo<FileId, Option<ModuleId>>,
    selectors: Memo<Request, Selector>,
    origins: Memo<Origin, FunctionId>,
    /// By the address of their syntax, which they keep alive.
    declared_defs: Memo<usize, DefId>,
    declared_classes: Memo<usize, ClassId>,
    implied_classes: Memo<Kind, ClassId>,
    named_tuples: Memo<(ModuleId, u32, u32), ClassId>,
}

/// What a function is lowered from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    Body(DefId),
    /// Binds arguments of this shape to the parameters of a function that has no object.
    Entry(DefId, Shape),
    /// Passes two operands on as a request to the first, and perhaps tests the result's truth.
    Fallback(Operation, bool),
    /// Gives the value of a module's name.
    Reader(ModuleId, Name),
    /// One of the statements that importing a module runs.
    Step(ModuleId, usize),
    /// Marks this many variables as unassigned.
    Clear(StaticsId, u32),
    Fault(Fault),
    Unsupported(Reason),
    /// It was lowered with the code around it.
    Inline,
}

impl<'a> Linker<'a> {
    pub fn new(sources: &'a dyn Sources) -> Self {
        Self {
            sources,
            modules: boxcar::Vec::new(),
            classes: classes::built_in().collect(),
            defs: boxcar::Vec::new(),
            requests: boxcar::Vec::new(),
            functions: boxcar::Vec::new(),
            statics: boxcar::Vec::new(),
            models: Memo::default(),
            loaded: Memo::default(),
            selectors: Memo::default(),
            origins: Memo::default(),
            declared_defs: Memo::default(),
            declared_classes: Memo::default(),
            implied_classes: Memo::default(),
            named_tuples: Memo::default(),
        }
    }

    /// The function with this origin, which is lowered when it is first run.
    pub fn defer(&self, origin: Origin) -> FunctionId {
        self.origins.get_or(&origin, || {
            FunctionId(self.functions.push((origin.clone(), OnceLock::new())) as u32)
        })
    }

    pub fn add_function(&self, function: Function) -> FunctionId {
        FunctionId(self.functions.push((Origin::Inline, function.into())) as u32)
    }

    pub fn function_or(
        &self,
        id: FunctionId,
        lower: impl FnOnce(&Origin) -> Function,
    ) -> &Function {
        let (origin, function) = &self.functions[id.0 as usize];
        settle(function, || lower(origin))
    }

    pub fn selector(&self, request: Request) -> Selector {
        let add = || Selector(self.requests.push(request.clone()) as u32);
        self.selectors.get_or(&request, add)
    }

    pub fn request(&self, selector: Selector) -> &Request {
        &self.requests[selector.0 as usize]
    }

    /// A function of no arguments that gives the value of a module's name.
    pub fn reader(&self, module: ModuleId, name: &str) -> FunctionId {
        self.defer(Origin::Reader(module, name.into()))
    }

    /// A function of a model, to be called with one argument for each of its parameters.
    pub fn helper(&self, module: &str, name: &str) -> FunctionId {
        match self.model_name(module, name) {
            Meaning::Function(def) => {
                let count = self.def(def).syntax.parameters.len();
                self.entry(def, &Shape::positional(count))
            }
            _ => self.defer(Origin::Unsupported(format!("{module}.{name}").into())),
        }
    }
}
