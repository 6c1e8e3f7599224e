//! What the evaluator needs to know of the program that it runs.

use crate::ir::{
    ClassId, Constant, FloatKind, Function, FunctionId, IntKind, Reason, Selector, Statics,
    StaticsId, Text,
};

/// A linked program. Implementations may lower each definition when it is first asked for.
pub trait Definitions: Sync {
    fn function(&self, id: FunctionId) -> &Function;

    fn statics(&self, id: StaticsId) -> &Statics;

    /// What a call of `selector` runs on an instance of `class`.
    fn method(&self, class: ClassId, selector: Selector) -> Result<Target, Reason>;

    fn is_subclass(&self, class: ClassId, ancestor: ClassId) -> Result<bool, Reason>;

    fn scalar_class(&self, scalar: Scalar) -> ClassId;

    /// How many times [`Limits::depth`](super::Limits::depth) its code may nest. At most 5.
    fn depth_factor(&self) -> u32 {
        1
    }

    /// The class of null, in a language where it has methods.
    fn null_class(&self) -> Option<ClassId> {
        None
    }

    /// The class of a class as a value, in a language where each has methods of its own.
    fn metaclass(&self, _class: ClassId) -> Option<ClassId> {
        None
    }

    /// The class of arrays of `item`, and the value that fills a new one.
    fn array_class(&self, item: ClassId) -> (ClassId, Constant) {
        (item, Constant::Null)
    }

    /// The class of the items, if this is an array class.
    fn item_class(&self, _array: ClassId) -> Option<ClassId> {
        None
    }

    /// The class that a value must have to be stored in such an array, if that needs a check.
    fn store_check(&self, _array: ClassId) -> Option<ClassId> {
        None
    }

    /// A function of no arguments that gives all the values of a class, if it lists them.
    fn constants(&self, _class: ClassId) -> Option<FunctionId> {
        None
    }

    fn class_name(&self, class: ClassId, simple: bool) -> Result<Text, Reason>;

    /// A function of no arguments that makes the exception for a fault.
    fn fault(&self, fault: Fault) -> FunctionId;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Function(FunctionId),
    /// The receiver's own function, if it is a closure.
    Closure,
}

/// The kinds of value that live outside the heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    Bool,
    Int(IntKind),
    Float(FloatKind),
    Text,
    Class,
}

/// An error that an operation raises, and that evaluated code can catch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fault {
    Null,
    DivisionByZero,
    IndexOutOfRange,
    NegativeLength,
    BadCast,
    BadStore,
}
