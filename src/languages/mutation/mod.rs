//! Makes clones of a function by Roy and Cordy's editing operators.
//!
//! A language says what may be written where. This module knows nothing of any detector, so no
//! edit is chosen for being easy or hard to find.

mod lines;
mod names;
mod operator;
mod order;
mod parts;
mod spacing;
mod specimen;

use std::ops::Range;

pub use lines::Line;
pub use operator::Recipe;
pub(super) use order::{Effect, are_independent};
pub use specimen::{Place, Specimen};

use super::editing::Source;
use super::grafting::Splice;

pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// Splices that do not overlap, in any order.
pub(super) type Change = Vec<Splice>;

pub trait Mutation: Sync {
    fn habits(&self) -> &'static Habits;

    /// A file in the form in which it is mutated, with the same lines and the same meaning.
    fn prepared(&self, file: String) -> String {
        file
    }

    /// What must stand before and after a function of this file for it to parse alone.
    fn frame(&self, file: &str, is_indented: bool) -> (String, &'static str);

    fn parses(&self, source: &Source) -> bool;

    /// Whether a function is at home in another file, wherever one is indented as it is.
    fn may_move(&self, specimen: &Specimen, host: &str) -> bool;

    /// Whether the function itself could have any name.
    fn may_rename(&self, _specimen: &Specimen) -> bool {
        true
    }

    /// Whether a line may end before this token, if the token keeps its column.
    fn may_break(&self, specimen: &Specimen, token: usize) -> bool;

    /// The runs of tokens whose later lines are aligned with their first token.
    fn aligned(&self, _specimen: &Specimen) -> Vec<Range<usize>> {
        Vec::new()
    }

    /// What can be inserted, deleted, replaced or moved as a whole.
    fn lines(&self, specimen: &Specimen) -> Vec<Line> {
        lines::statements(specimen)
    }

    fn is_declaration(&self, specimen: &Specimen, node: usize) -> bool;

    /// Whether two neighbouring lines mean the same in either order.
    fn commute(&self, specimen: &Specimen, one: usize, other: usize) -> bool;

    /// The ways to write this node with another kind of control, and the same meaning.
    fn recast(&self, specimen: &Specimen, node: usize) -> Vec<Change>;
}

/// How a language spells things. `{e}` is the code that is replaced, and `{v}` is a variable.
pub struct Habits {
    /// What starts a comment that ends with its line.
    pub comment: &'static str,
    /// Whether a line that may be broken may also be joined to the one before it.
    pub joins: bool,
    /// What a variable may be replaced by.
    pub expressions: &'static [&'static str],
    /// What may be added to an operand.
    pub operands: &'static [&'static str],
    /// What runs a statement only on a condition, within its line.
    pub guards: &'static [&'static str],
    /// The words that tie a statement to its function, or whose operands are no values.
    pub binding_words: &'static [&'static str],
    /// A definition that keeps two of one name from being read as one, if they would be.
    pub divider: Option<&'static str>,
}

pub(super) fn insertion(at: usize, text: impl Into<String>) -> Splice {
    Splice::new(at..at, text)
}
