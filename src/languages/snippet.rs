//! What is known of a piece of code without running it.

use serde::{Deserialize, Serialize};

use super::Segment;
use crate::value::Type;

/// A function, a segment of one, or the bare statements of a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snippet {
    /// Tells the snippets of one file apart.
    pub key: u32,
    pub name: String,
    /// Shared by overloads.
    pub qualified_name: String,
    /// The declared types without qualifiers or type arguments, such as `String` and `int[]`.
    pub parameter_types: Vec<String>,
    pub start_line: u32,
    pub end_line: u32,
    /// The first sentence of the doc comment, as plain text. It may be empty.
    pub summary: String,
    /// Whether a search offers it without `--private`.
    pub public: bool,
    pub deprecated: bool,
    /// The ways to call it, the plainest first. None if no plain values can be passed to it.
    pub forms: Vec<Form>,
    /// The first construct in its own body that could not be lowered.
    pub unencoded: Option<String>,
    /// Set if it is only a part of the function whose name it has.
    pub segment: Option<Box<Segment>>,
}

/// One way to call a snippet with plain values.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Form {
    /// Tells the forms of one snippet apart.
    pub key: u32,
    pub receiver: Receiver,
    /// Those for the receiver, then the snippet's own.
    pub parameters: Vec<Parameter>,
    /// `None` when it returns nothing, and so gives the argument that it changed.
    pub returns: Option<Type>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Receiver {
    Absent,
    /// The first parameter is the receiver.
    Given,
    /// A constructor or a factory makes it from this many parameters.
    Made(u8),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parameter {
    pub name: String,
    pub kind: Type,
    /// Its type is a list, whose items a caller may write as separate arguments.
    pub variadic: bool,
    /// It has a default, so a caller may leave it out. If it is variadic too, it gets a list all
    /// the same, but a caller can only write the items.
    pub optional: bool,
}

impl Parameter {
    /// Whether its argument may be [`crate::symbolic::Datum::Omitted`].
    pub fn may_be_omitted(&self) -> bool {
        self.optional && !self.variadic
    }
}
