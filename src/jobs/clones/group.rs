//! A clone group as it is reported.

use std::sync::Arc;

use serde::Deserialize;

use super::document::Document;
use crate::similarity::behaviour::proof::narrower;
use crate::value;

/// The most that the members of a group differ in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "i64")]
pub enum Type {
    /// Layout and comments.
    Exact = 1,
    /// Names and literals.
    Renamed = 2,
    /// A few statements, or parts of lines.
    Edited = 3,
    /// The order of statements, the kind of a loop, or all but behaviour.
    Rewritten = 4,
}

impl Type {
    pub const ALL: [Self; 4] = [Self::Exact, Self::Renamed, Self::Edited, Self::Rewritten];

    pub fn number(self) -> u8 {
        self as u8
    }
}

impl TryFrom<i64> for Type {
    type Error = &'static str;

    fn try_from(number: i64) -> Result<Self, Self::Error> {
        let mut all = Self::ALL.into_iter();
        all.find(|kind| i64::from(kind.number()) == number)
            .ok_or("the types are 1, 2, 3 and 4")
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Evidence {
    /// The least similarity that was measured between two members.
    Tokens(f32),
    /// The same statements in another order, or in another kind of loop.
    Tree,
    /// The members gave the same results for this many inputs.
    Behaviour(usize),
    /// They did, and z3 proved that they do for all of the [domain](Group::domain).
    Proof(usize),
}

pub struct Group {
    pub kind: Type,
    pub evidence: Evidence,
    /// At least two, by path and line. None overlaps another.
    pub members: Vec<Member>,
    /// The lines of code in all members but the longest.
    pub saving: usize,
    /// How alike an embedding finds the members, if there is one and they are functions.
    pub embedding: Option<f32>,
}

impl Group {
    /// The types of the arguments that all members hold, if they were called.
    pub fn domain(&self) -> Vec<&value::Type> {
        let called = self
            .members
            .iter()
            .filter_map(|one| match one.role.as_deref()? {
                Role::Called { parameters, .. } => Some(parameters.iter().map(|(_, kind)| kind)),
                Role::Program => None,
            });
        let shared = called.map(Vec::from_iter).reduce(|ours, theirs| {
            Vec::from_iter(
                ours.into_iter()
                    .zip(theirs)
                    .map(|(one, other)| narrower(one, other)),
            )
        });
        shared.unwrap_or_default()
    }

    /// Whether it was compared with a baseline, which lacked some of it.
    pub fn is_new(&self) -> bool {
        self.members.iter().any(|member| member.is_new)
    }
}

/// How the behaviour of a member was seen.
pub enum Role {
    /// It was run on standard input.
    Program,
    Called {
        /// Those at one place got the same value in all members.
        parameters: Vec<(String, value::Type)>,
        /// The variable that comes out of a block. `None` for what is returned.
        result: Option<String>,
    },
}

/// A function, or a run of statements.
pub struct Member {
    pub document: Arc<Document>,
    /// For a block, that of the function that it is in, or else that of its file.
    pub name: String,
    pub qualified_name: String,
    pub is_function: bool,
    /// Only in a group that behaves alike.
    pub role: Option<Arc<Role>>,
    pub start_line: u32,
    pub end_line: u32,
    /// Equal for members that differ only in layout and comments. Baselines store it.
    pub digest: u64,
    pub is_new: bool,
}

impl Member {
    pub fn kind(&self) -> &'static str {
        match self.role.as_deref() {
            Some(Role::Program) => "program",
            _ if self.is_function => "function",
            _ => "block",
        }
    }

    /// Beginning as the user wrote it.
    pub fn path(&self) -> &str {
        let shown = &self.document.file.shown;
        shown.strip_prefix("./").unwrap_or(shown)
    }

    pub fn lines(&self) -> impl Iterator<Item = &str> {
        let lines = self.document.lines_from(self.start_line);
        lines.take((self.end_line - self.start_line) as usize + 1)
    }
}
