//! Definitions that note which functions an evaluator asks for, so that tests know what they cover.

use std::sync::Mutex;

use rustc_hash::FxHashSet;

use super::lock;
use crate::ir::{
    ClassId, Constant, Function, FunctionId, Reason, Selector, Statics, StaticsId, Text,
};
use crate::symbolic::{Definitions, Fault, Scalar, Target};

pub struct Recording<'a> {
    inner: &'a dyn Definitions,
    asked: Mutex<FxHashSet<FunctionId>>,
}

impl<'a> Recording<'a> {
    pub fn of(inner: &'a dyn Definitions) -> Self {
        let asked = Mutex::default();
        Self { inner, asked }
    }

    pub fn has_run(&self, function: FunctionId) -> bool {
        lock(&self.asked).contains(&function)
    }
}

macro_rules! pass_on {
    ($(fn $name:ident($($parameter:ident: $type:ty),*) -> $result:ty;)+) => {$(
        fn $name(&self, $($parameter: $type),*) -> $result {
            self.inner.$name($($parameter),*)
        }
    )+};
}

// A method that fell back on its default would change the language.
#[deny(clippy::missing_trait_methods)]
impl Definitions for Recording<'_> {
    fn function(&self, id: FunctionId) -> &Function {
        lock(&self.asked).insert(id);
        self.inner.function(id)
    }

    pass_on! {
        fn statics(id: StaticsId) -> &Statics;
        fn depth_factor() -> u32;
        fn method(class: ClassId, selector: Selector) -> Result<Target, Reason>;
        fn is_subclass(class: ClassId, ancestor: ClassId) -> Result<bool, Reason>;
        fn scalar_class(scalar: Scalar) -> ClassId;
        fn null_class() -> Option<ClassId>;
        fn metaclass(class: ClassId) -> Option<ClassId>;
        fn array_class(item: ClassId) -> (ClassId, Constant);
        fn item_class(array: ClassId) -> Option<ClassId>;
        fn store_check(array: ClassId) -> Option<ClassId>;
        fn constants(class: ClassId) -> Option<FunctionId>;
        fn class_name(class: ClassId, simple: bool) -> Result<Text, Reason>;
        fn fault(fault: Fault) -> FunctionId;
    }
}
