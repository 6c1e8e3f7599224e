//! Linked Python code, as the evaluator and the rest of satsy see it.

use super::link::{BOOL, FLOAT, INT, Linked, Linker, Origin, STR};
use super::{dispatch, lower, snippets};
use crate::ir::{ClassId, Function, FunctionId, Reason, Selector, Statics, StaticsId, Text, Units};
use crate::languages::support::Memo;
use crate::languages::{Callable, FileId, Program, Snippet, Sources};
use crate::symbolic::{Definitions, Fault, Scalar, Target};

pub struct PythonProgram<'a> {
    pub linker: Linker<'a>,
    pub snippets: snippets::Cache,
    answers: Memo<(ClassId, Selector), Linked<FunctionId>>,
}

impl<'a> PythonProgram<'a> {
    pub fn new(sources: &'a dyn Sources) -> Self {
        Self {
            linker: Linker::new(sources),
            snippets: snippets::Cache::default(),
            answers: Memo::default(),
        }
    }
}

impl Definitions for PythonProgram<'_> {
    fn function(&self, id: FunctionId) -> &Function {
        self.linker
            .function_or(id, |origin| lower::function(&self.linker, origin))
    }

    fn statics(&self, id: StaticsId) -> &Statics {
        self.linker.statics(id)
    }

    fn method(&self, class: ClassId, selector: Selector) -> Result<Target, Reason> {
        let answer = || dispatch::answer(&self.linker, class, self.linker.request(selector));
        self.answers
            .get_or(&(class, selector), answer)
            .map(Target::Function)
    }

    fn is_subclass(&self, class: ClassId, ancestor: ClassId) -> Result<bool, Reason> {
        self.linker.is_subclass(class, ancestor)
    }

    fn scalar_class(&self, scalar: Scalar) -> ClassId {
        match scalar {
            Scalar::Bool => BOOL,
            Scalar::Int(_) => INT,
            Scalar::Float(_) => FLOAT,
            Scalar::Text => STR,
            Scalar::Class => self.linker.core("type"),
        }
    }

    fn null_class(&self) -> Option<ClassId> {
        Some(self.linker.core("NoneType"))
    }

    fn metaclass(&self, class: ClassId) -> Option<ClassId> {
        Some(self.linker.metaclass(class))
    }

    fn class_name(&self, class: ClassId, simple: bool) -> Result<Text, Reason> {
        Ok(match simple {
            true => Units::CodePoints.encode(&self.linker.class(class).name),
            false => Units::CodePoints.encode(&self.linker.qualified_name(class)?),
        })
    }

    fn fault(&self, fault: Fault) -> FunctionId {
        self.linker.defer(Origin::Fault(fault))
    }
}

impl Program for PythonProgram<'_> {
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
