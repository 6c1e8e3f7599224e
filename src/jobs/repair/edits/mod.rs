//! The small edits that undo the mistakes which programmers make most.
//!
//! Each has a surprise: how seldom that mistake is made, and how little the tests blame its place.
//! Edits are made from tokens alone, so comments say nothing to them. None is run here.

mod conditions;
mod expressions;
mod gaps;
mod layout;
mod literals;
mod parts;
mod statements;
mod words;

use std::ops::Range;

use super::suspects::Suspicion;
use crate::languages::editing::{Source, Surprise, Variable, fitted};
pub use literals::Clues;

/// Nothing less likely is ever tried.
const MOST_SURPRISE: Surprise = 24;
/// Edits are made at no more nodes than this, the most suspect first.
const MOST_PLACES: usize = 800;
/// A larger node is edited only in its parts.
const MOST_TOKENS: usize = 1_000;

#[derive(Clone, Debug)]
pub struct Edit {
    /// In the order of the text, and apart.
    pub splices: Vec<Splice>,
    pub mistake: Mistake,
    /// That of the mistake.
    pub surprise: Surprise,
    /// What its place adds to that.
    pub doubt: Surprise,
}

pub type Splice = (Range<usize>, String);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    Operator,
    Name,
    Variable,
    Order,
    Literal,
    Solved,
    Expression,
    Condition,
    Guard,
    Surplus,
    Omission,
    Position,
}

impl Mistake {
    /// What undoes it.
    pub fn remedy(self) -> &'static str {
        match self {
            Self::Operator => "another operator",
            Self::Name => "another function or member",
            Self::Variable => "another variable",
            Self::Order => "another order",
            Self::Literal => "another literal",
            Self::Solved => "a literal solved from the tests",
            Self::Expression => "a changed expression",
            Self::Condition => "a changed condition",
            Self::Guard => "a guard",
            Self::Surplus => "a dropped statement",
            Self::Omission => "an added statement",
            Self::Position => "a moved statement",
        }
    }
}

impl Edit {
    pub fn cost(&self) -> Surprise {
        self.surprise + self.doubt
    }

    pub fn applied(&self, text: &str) -> String {
        spliced(text, 0..text.len(), &self.splices)
    }
}

/// A part of a text, with the splices that lie in it.
fn spliced(text: &str, part: Range<usize>, splices: &[Splice]) -> String {
    let (mut result, mut at) = (String::with_capacity(part.len()), part.start);
    for (bytes, new) in splices {
        result.push_str(text.get(at..bytes.start).unwrap_or_default());
        result.push_str(new);
        at = bytes.end;
    }
    result + text.get(at..part.end).unwrap_or_default()
}

/// The likeliest first.
pub fn edits(source: &Source, suspicion: &Suspicion, clues: &Clues) -> Vec<Edit> {
    let mut editor = Editor {
        source,
        clues,
        doubt: 0,
        variables: Vec::new(),
        edits: Vec::new(),
    };
    let mut places = suspicion.places(source);
    places.retain(|&(node, _)| source.tokens(node).len() <= MOST_TOKENS);
    for (node, doubt) in places.into_iter().take(MOST_PLACES) {
        let tokens = source.tokens(node);
        let is_near =
            |one: &&Variable| one.scope.start <= tokens.end && tokens.start < one.scope.end;
        editor.variables = source.variables.iter().filter(is_near).collect();
        editor.doubt = doubt;
        editor.edit(node);
    }
    editor.edits.sort_by_key(Edit::cost);
    editor.edits
}

struct Editor<'a> {
    source: &'a Source,
    clues: &'a Clues,
    /// That of the place which is being edited.
    doubt: Surprise,
    /// Those that can be read somewhere in that place, or just after it.
    variables: Vec<&'a Variable>,
    edits: Vec<Edit>,
}

impl Editor<'_> {
    fn edit(&mut self, node: usize) {
        self.confuse_words(node);
        if self.source.is_statement(node) {
            self.edit_statement(node);
        } else if self.source.is_value(node) {
            self.edit_literal(node);
            self.edit_expression(node);
            self.edit_parts(node);
            self.edit_condition(node);
        } else if node > 0 && self.source.is_target(node) {
            self.edit_target(node);
        }
    }

    fn offer(&mut self, mistake: Mistake, surprise: Surprise, mut splices: Vec<Splice>) {
        splices.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
        if surprise + self.doubt <= MOST_SURPRISE {
            self.edits.push(Edit {
                splices,
                mistake,
                surprise,
                doubt: self.doubt,
            });
        }
    }

    /// Puts another expression in the place of one.
    fn replace(&mut self, node: usize, text: &str, mistake: Mistake, surprise: Surprise) {
        if text != self.source.spelling(node) {
            self.offer(mistake, surprise, vec![self.in_place_of(node, text)]);
        }
    }

    fn in_place_of(&self, node: usize, text: &str) -> Splice {
        let (source, bytes) = (self.source, self.source.tree.bytes(node));
        let (before, after) = (&source.text[..bytes.start], &source.text[bytes.end..]);
        (bytes, fitted(before, text, after, source.idiom.juxtaposes))
    }

    fn exchange(&mut self, one: usize, other: usize, surprise: Surprise) {
        let [first, second] = [one, other].map(|node| self.source.spelling(node));
        if first != second {
            let splices = vec![
                self.in_place_of(one, second),
                self.in_place_of(other, first),
            ];
            self.offer(Mistake::Order, surprise, splices);
        }
    }
}

/// That of one choice among so many.
fn one_of(count: usize) -> Surprise {
    count.max(1).ilog2()
}
