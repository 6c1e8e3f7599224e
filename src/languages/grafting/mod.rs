//! Finds the stubs of a file, and puts other functions' bodies in their place.
//!
//! A language reduces a file to an [`Outline`]: its definitions, its imports and the names that
//! they use. All else is shared: what a donor reaches, what must be renamed, and where it goes.
//! It works on text, so that a donor's comments and layout survive. Nothing here runs or compiles
//! code: whoever grafts must have the result judged.

mod assembly;
mod imports;
mod kinship;
mod layout;
mod outline;
mod reach;
mod statements;
mod transplant;

use std::ops::Range;

pub(super) use layout::{line_end, line_start, margin_at, spliced, with_comments_above};
pub use outline::{Definition, Kind, Outline, Parameter};
pub(super) use outline::{Import, Parts, Space, Word};

use super::{Expression, PrintedCall};
use crate::value::Value;

/// A new body for one function of the host.
#[derive(Clone)]
pub struct Filling<'a> {
    /// Its place in [`Outline::definitions`].
    pub function: usize,
    pub body: Body<'a>,
    /// Becomes a comment above the body.
    pub note: Option<String>,
}

#[derive(Clone)]
pub enum Body<'a> {
    Donated(Donor<'a>),
    /// The function takes the donor's [`Definition::signature`] too.
    Retyped(Donor<'a>),
    /// That of a constructor which only keeps its arguments, in fields of the same names.
    Fields,
}

#[derive(Clone)]
pub struct Donor<'a> {
    /// Donors with the same outline, by address, share their helpers and may call each other.
    pub outline: &'a Outline,
    pub function: usize,
    /// One for each of its parameters.
    pub arguments: Vec<Source>,
    /// Whether it comes as a helper that the host calls, even if its body could stand there.
    pub is_called: bool,
}

/// What a donor's parameter stands for in the host.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// The host's parameter at this position.
    Parameter(usize),
    /// An argument that the host's constructor keeps, by its name. See [`Body::Fields`].
    Field(String),
    /// An expression that needs no import.
    Written(String),
    Default,
}

/// What differs between languages in reading and writing definitions.
pub trait Grafting: Sync {
    /// An error is the reason why the text cannot be read.
    fn parts(&self, text: &str) -> Result<Parts, String>;

    fn style(&self) -> &'static Style;

    /// The paths, from the folder of this file, of the files whose definitions it may use.
    fn neighbours(&self, outline: &Outline) -> Vec<String>;

    /// A file whose first function has these parameters, and gives this as `like` gives a result.
    fn wrapper(&self, like: &Definition, parameters: &[Parameter], call: &PrintedCall) -> String;

    /// The body with which `host` gives what `donor`, under this name, gives for these arguments.
    fn delegation(
        &self,
        host: &Definition,
        donor: &Definition,
        name: &str,
        arguments: &[String],
    ) -> PrintedCall;

    /// The statement that gives a variable like this parameter its first value.
    fn binding(&self, parameter: &Parameter, name: &str, value: &str) -> String;

    /// How `method` reads a field of its object.
    fn field(&self, method: &Definition, name: &str) -> String;

    /// For a constructor's argument, the declaration of its field and the statement that sets it.
    fn keeping(&self, constructor: &Definition, parameter: &Parameter) -> (Option<String>, String);

    /// What [`Definition::modifiers`] become when the definition is a helper of `host`.
    fn modifiers(&self, written: &str, _helper: &Definition, _host: &Definition) -> String {
        written.into()
    }

    /// The signature of the host's type, with what that of the donor's has besides.
    fn united(&self, ours: &str, _theirs: &str) -> String {
        ours.into()
    }

    /// The item of an import that gives it another name. `None` if the language has none.
    fn alias(&self, _import: &Import, _name: &str) -> Option<String> {
        None
    }

    /// A value where the type that is written so is wanted. `None` if it is too intricate.
    fn literal(&self, value: &Value, declared: &str) -> Option<String>;

    /// The literal that has this value, in place of the one that is written so.
    fn changed(&self, written: &str, value: &Value) -> Option<String>;

    /// A parameter that holds this value, as an operand of calls.
    fn operand(&self, parameter: &Parameter, value: &Value) -> Expression;

    /// The same result as `host` must return it, if it is to give such values as `expected`.
    fn returned(&self, result: Expression, host: &Definition, expected: &Value) -> PrintedCall;
}

pub struct Style {
    /// What starts a comment that ends with its line.
    pub comment: &'static str,
    /// One level of indentation, where a file shows none.
    pub indentation: &'static str,
    /// The blank lines between definitions that are not members.
    pub gap: usize,
    /// Whether a body is whole equations, with the function's name and its own parameters.
    pub has_equations: bool,
    /// Whether functions and values can only be members of a class.
    pub needs_classes: bool,
}

/// What stands for a stretch of a text.
#[derive(Clone, Debug)]
pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

impl Splice {
    pub fn new(range: Range<usize>, text: impl Into<String>) -> Self {
        let text = text.into();
        Self { range, text }
    }
}

/// The host's whole text with these fillings, and with all that their donors need.
/// `None` if a donor cannot stand there.
pub fn graft(host: &Outline, fillings: &[Filling]) -> Option<String> {
    graft_with(host, fillings, &[])
}

/// Whatever the donors' files define under these names comes too, unless the host has such a name.
pub fn graft_with(host: &Outline, fillings: &[Filling], wanted: &[String]) -> Option<String> {
    assembly::assemble(host, fillings, wanted)
}
