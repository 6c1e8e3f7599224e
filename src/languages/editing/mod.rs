//! What it takes to make small edits to source in any language.
//!
//! A language says how its variables are bound and how its programmers spell things. This module
//! knows nothing of why a text is edited, or of what is wrong with it.

mod literals;
mod precedence;
mod roles;
mod sorts;
mod source;

use std::ops::Range;

pub use literals::in_the_style_of;
pub use precedence::fitted;
pub use sorts::Sort;
pub use source::{Source, Variable};

/// How unlikely a choice is, in bits.
pub type Surprise = u32;

/// Code with gaps, which are written as a letter in braces.
///
/// `{e}` is the code that is replaced, and `{s}` a variable of the sort of the gap before it. `{v}`
/// is any variable, and the letters of [`Sort::of_gap`] are variables of one sort. A capital is the
/// variable that its small letter got.
pub type Template = (&'static str, Surprise);

pub trait Editing: Sync {
    fn idiom(&self) -> &'static Idiom;

    /// What a [`super::tree::Kind::Name`] binds, if it brings a variable into being.
    fn binding(&self, source: &Source, name: usize) -> Option<Binding>;

    /// That of a type as it is declared.
    fn sort_of(&self, _declared: &str) -> Sort {
        Sort::Unknown
    }

    /// A template without the qualifiers that the source's imports make needless.
    fn shortened(&self, _source: &Source, template: &str) -> String {
        template.to_owned()
    }

    /// Whether the compiler is sure to refuse a value of one declared type in place of another.
    fn refuses(&self, _given: &str, _wanted: &str) -> bool {
        false
    }
}

pub struct Binding {
    /// The tokens among which the variable can be read.
    pub scope: Range<usize>,
    pub declared: Option<String>,
}

/// How a language spells things. In a list of words, spaces stand between them.
pub struct Idiom {
    /// Whether a value of the wrong sort keeps a text from compiling.
    pub is_typed: bool,
    /// Whether a function is applied by writing its arguments beside it.
    pub juxtaposes: bool,
    /// About as many steps of a test as it takes to compile a small text.
    pub compiling: u64,
    /// How many times longer than usual a step takes in code that runs away.
    pub slowness: u64,
    /// Operators, keywords and names that are taken for one another, in lists. A `·` joins two tokens.
    pub confusions: &'static [(&'static str, Surprise)],
    /// The functions and members that give a value of a known sort.
    pub results: &'static [(Sort, &'static str)],
    /// The functions and members that tell the sort of their receiver or their only argument.
    pub subjects: &'static [(Sort, &'static str)],
    /// What an expression of a sort may have been meant to be. Those for `Unknown` fit all.
    pub rewrites: &'static [(Sort, &'static [Template])],
    /// The plainest values of each sort.
    pub values: &'static [(Sort, &'static [Template])],
    /// Conditions that hold in a special case, each with its opposite.
    pub cases: &'static [(&'static str, &'static str, Surprise)],
    /// What an operator with the operands `{e}` and `{r}` may have been meant to be.
    pub operators: &'static [(&'static str, Template)],
    /// What the arguments `{e}` of some functions may have been meant to be.
    pub arguments: &'static [(&'static str, Template)],
    /// What keeps only the items of a comprehension for which `{?}` holds.
    pub filter: Option<&'static str>,
    pub and: &'static str,
    pub or: &'static str,
    pub negation: &'static str,
    /// Gives `{r}` if `{?}` holds, and otherwise `{e}`.
    pub choice: &'static str,
    /// `None` if a function's body is an expression.
    pub statements: Option<Statements>,
}

pub struct Statements {
    /// Those that are often forgotten.
    pub forgotten: &'static [Template],
    /// What a call that stands alone may have been meant to be. `{r}` is its receiver or its first
    /// argument.
    pub uses: &'static [Template],
    /// What the value `{e}` that is assigned to `{r}` may have been meant to be.
    pub updates: &'static [Template],
    /// What opens and what closes a block that is run if `{?}` holds.
    pub conditional: (&'static str, &'static str),
    /// What ends a simple statement.
    pub end: &'static str,
    /// What stands in a block that has nothing else.
    pub nothing: &'static str,
    /// Those that refuse an argument.
    pub refusals: &'static [Template],
}
