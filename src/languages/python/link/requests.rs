//! What code can ask of a value. Each request is a selector, and the value is its first argument.

use super::super::syntax::{Comparison, Operator};
use super::Name;
use crate::ir::ClassId;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Request {
    Call(Shape),
    Method(Name, Shape),
    /// Looks an attribute up before the arguments of its call are evaluated, and gives what to
    /// send the `Method` to.
    Prepare(Name),
    Get(Name),
    Set(Name, Writer),
    Delete(Name, Writer),
    /// As one of the last three, with the name as the second argument.
    Named(Access),
    /// Through `super()` in this class: a call of the attribute, or without a shape its value.
    Inherited(ClassId, Name, Option<Shape>),
    /// A call of a method of the value's type, which gives `MISSING` if there is none.
    Special(Name, Shape),
    /// As `Special` with this many arguments, but a `TypeError` if there is none.
    Require(Name, usize),
    /// Runs `__init__`, unless it is that of `object`.
    Initialise(Shape),
    Has(Name),
    /// Whether the value's type gets the attribute from this class.
    Inherits(Name, ClassId),
    /// The value is the left operand.
    Operate(Operation),
    /// The value is the right operand, and the next argument the left, which is of this class.
    OperateWith(Operation, ClassId),
    Truth,
    Iterate,
    /// The next item of an iterator, or `MISSING`.
    Step,
    Contains,
    Type,
    /// Of a class or a function: what its source says of it, by the name of the attribute.
    About(Name),
    /// Of a class: whether it is a subclass of another.
    Descends,
    /// Of a class: a blank instance.
    Allocate,
    /// Of a class: whether it claims a value, or `MISSING`, of a type that is not its subclass.
    Admits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Access {
    Get,
    Set(Writer),
    Delete(Writer),
}

/// Who changes an attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Writer {
    Anyone,
    /// It may assign the fields of models.
    Model,
    /// `object.__setattr__`, which passes by a class's own.
    Object,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operation {
    Binary(Operator),
    InPlace(Operator),
    /// One of the six that have special methods.
    Compare(Comparison),
}

/// How the arguments of a call are passed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// This many by position, and then one for each keyword.
    Fixed(usize, Vec<Name>),
    /// As a new list, and then a new dictionary or `None`.
    Spread,
}

impl Shape {
    pub fn new(positional: usize, keywords: &[&str]) -> Self {
        Self::Fixed(positional, keywords.iter().map(|&one| one.into()).collect())
    }

    pub fn positional(count: usize) -> Self {
        Self::Fixed(count, Vec::new())
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Fixed(positional, keywords) => positional + keywords.len(),
            Self::Spread => 2,
        }
    }
}

impl Request {
    /// The number of arguments after the value.
    pub fn count(&self) -> usize {
        match self {
            Self::Call(shape)
            | Self::Method(_, shape)
            | Self::Special(_, shape)
            | Self::Initialise(shape)
            | Self::Inherited(_, _, Some(shape)) => shape.count(),
            Self::Require(_, count) => *count,
            Self::Named(Access::Set(_)) | Self::Admits => 2,
            Self::Set(..)
            | Self::Named(_)
            | Self::Operate(_)
            | Self::OperateWith(..)
            | Self::Descends
            | Self::Contains => 1,
            _ => 0,
        }
    }
}

impl Access {
    pub fn of(self, name: Name) -> Request {
        match self {
            Self::Get => Request::Get(name),
            Self::Set(writer) => Request::Set(name, writer),
            Self::Delete(writer) => Request::Delete(name, writer),
        }
    }
}
