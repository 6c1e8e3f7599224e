//! Linked Haskell code, as the evaluator sees it.

use super::link::{Linker, ValueId};
use super::lower::Lowerer;
use super::types::{CELLS, NIL, Result, Ty, Typer, refuse};
use crate::ir::{ClassId, Function, FunctionId, Selector, Statics, StaticsId, Text, Units};
use crate::languages::Sources;
use crate::symbolic::{Definitions, Fault, Scalar, Target};

pub struct HaskellProgram<'a> {
    lowerer: Lowerer<'a>,
}

impl<'a> HaskellProgram<'a> {
    pub fn new(sources: &'a dyn Sources) -> Self {
        Self {
            lowerer: Lowerer::new(Typer::new(Linker::new(sources))),
        }
    }

    pub fn typer(&self) -> &Typer<'a> {
        &self.lowerer.typer
    }

    pub fn linker(&self) -> &Linker<'a> {
        &self.typer().linker
    }

    /// A function that applies a value to `arity` arguments, given a type for each variable of its
    /// scheme. It holds the value's own body, and its result is not delayed, though parts may be.
    pub fn entry(&self, value: ValueId, types: &[Ty], arity: usize) -> Result<FunctionId> {
        self.lowerer.entry(value, types, arity)
    }
}

impl Definitions for HaskellProgram<'_> {
    fn function(&self, id: FunctionId) -> &Function {
        self.lowerer.function(id)
    }

    fn statics(&self, id: StaticsId) -> &Statics {
        self.lowerer.statics(id)
    }

    fn method(&self, _: ClassId, _: Selector) -> Result<Target> {
        refuse("a call that is chosen at run time")
    }

    fn is_subclass(&self, class: ClassId, ancestor: ClassId) -> Result<bool> {
        Ok(class == ancestor)
    }

    /// GHC's stack grows as it is needed, and lazy code nests deeply.
    fn depth_factor(&self) -> u32 {
        5
    }

    fn scalar_class(&self, _: Scalar) -> ClassId {
        CELLS
    }

    fn null_class(&self) -> Option<ClassId> {
        Some(NIL)
    }

    fn class_name(&self, class: ClassId, _: bool) -> Result<Text> {
        match self.typer().constructor_of(class) {
            Some(id) => Ok(Units::CodePoints.encode(&self.linker().constructor_decl(id).name)),
            None => refuse("the name of an array's constructor"),
        }
    }

    fn fault(&self, fault: Fault) -> FunctionId {
        self.lowerer.fault(fault)
    }
}
