//! The fourteen operators, and their combinations.

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;

use rand::RngExt;

use super::{Change, Line, Random, Specimen, lines, names, order, parts, spacing};

/// How often a random edit is drawn again, if it spoils the syntax or changes nothing.
const ATTEMPTS: usize = 12;
/// An operator on lines is applied up to once for each so many lines of code, within a bound.
const LINES_PER_EDIT: usize = 5;
const MOST_EDITS: usize = 3;

const COMBINATIONS: [&str; 5] = [
    "mCW+mCC+mCF",
    "mCF+mSRI+mRPE",
    "mCC+mSRI+mSIL",
    "mSRI+mILs+mDLs",
    "mCF+mSRI+mCR",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Operator {
    ChangeWhitespace,
    ChangeComments,
    ChangeFormatting,
    RenameSystematically,
    RenameArbitrarily,
    ReplaceByExpression,
    InsertWithinLine,
    DeleteWithinLine,
    InsertLines,
    DeleteLines,
    ModifyLines,
    ReorderDeclarations,
    ReorderStatements,
    ReplaceControl,
}

use Operator::*;

/// With the names and the types of clone that the paper gives them, in the order of [`Operator`].
const OPERATORS: [(Operator, &str, u8); 14] = [
    (ChangeWhitespace, "mCW", 1),
    (ChangeComments, "mCC", 1),
    (ChangeFormatting, "mCF", 1),
    (RenameSystematically, "mSRI", 2),
    (RenameArbitrarily, "mARI", 2),
    (ReplaceByExpression, "mRPE", 2),
    (InsertWithinLine, "mSIL", 3),
    (DeleteWithinLine, "mSDL", 3),
    (InsertLines, "mILs", 3),
    (DeleteLines, "mDLs", 3),
    (ModifyLines, "mMLs", 3),
    (ReorderDeclarations, "mRDs", 4),
    (ReorderStatements, "mROS", 4),
    (ReplaceControl, "mCR", 4),
];

impl Operator {
    fn name(self) -> &'static str {
        OPERATORS[self as usize].1
    }

    fn clone_type(self) -> u8 {
        OPERATORS[self as usize].2
    }

    /// `None` if it finds nothing to change.
    fn apply(self, specimen: &Specimen, donors: &[Line], random: &mut Random) -> Option<Specimen> {
        let most = match self {
            InsertLines | DeleteLines | ModifyLines => specimen.lines_of_code() / LINES_PER_EDIT,
            _ => 1,
        };
        let mut mutant = self.once(specimen, donors, random)?;
        for _ in 1..random.random_range(1..=most.clamp(1, MOST_EDITS)) {
            mutant = self.once(&mutant, donors, random).unwrap_or(mutant);
        }
        Some(mutant)
    }

    fn once(self, specimen: &Specimen, donors: &[Line], random: &mut Random) -> Option<Specimen> {
        let changes = (0..ATTEMPTS).map_while(|_| self.propose(specimen, donors, random));
        let mut mutants = changes.filter_map(|change| specimen.changed(change));
        mutants.find(|mutant| self.is_faithful(specimen, mutant))
    }

    fn propose(self, specimen: &Specimen, donors: &[Line], random: &mut Random) -> Option<Change> {
        match self {
            ChangeWhitespace => spacing::change_whitespace(specimen, random),
            ChangeComments => spacing::change_comments(specimen, random),
            ChangeFormatting => spacing::change_formatting(specimen, random),
            RenameSystematically => names::rename_systematically(specimen, random),
            RenameArbitrarily => names::rename_arbitrarily(specimen, random),
            ReplaceByExpression => parts::replace_by_expression(specimen, random),
            InsertWithinLine => parts::insert(specimen, random),
            DeleteWithinLine => parts::delete(specimen, random),
            InsertLines => lines::insert(specimen, donors, random),
            DeleteLines => lines::delete(specimen, random),
            ModifyLines => lines::modify(specimen, donors, random),
            ReorderDeclarations => order::reorder(specimen, true, random),
            ReorderStatements => order::reorder(specimen, false, random),
            ReplaceControl => order::replace_control(specimen, random),
        }
    }

    /// Whether the edit changed what it was meant to, and no more.
    fn is_faithful(self, before: &Specimen, after: &Specimen) -> bool {
        let has_same_shape = before.shape().eq(after.shape());
        let has_same_words = before.words().eq(after.words());
        match self {
            _ if self.clone_type() == 1 => {
                has_same_shape && has_same_words && before.text() != after.text()
            }
            RenameSystematically | RenameArbitrarily => has_same_shape && !has_same_words,
            _ => !has_same_words,
        }
    }
}

/// One operator, or several that are applied to the same copy.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Recipe(Vec<Operator>);

impl Recipe {
    /// Each operator alone, and then the usual combinations.
    pub fn all() -> Vec<Self> {
        let names = OPERATORS.iter().map(|one| one.1).chain(COMBINATIONS);
        Vec::from_iter(names.map(|name| name.parse().expect("the names are valid")))
    }

    /// The highest among its operators.
    pub fn clone_type(&self) -> u8 {
        let types = self.0.iter().map(|operator| operator.clone_type());
        types.max().unwrap_or(1)
    }

    pub fn is_combination(&self) -> bool {
        self.0.len() > 1
    }

    /// Whether no statement is added, lost or edited.
    pub fn keeps_statements(&self) -> bool {
        self.0.iter().all(|operator| operator.clone_type() != 3)
    }

    /// `None` unless all its operators apply. Lines that are added are drawn from `donors`.
    pub fn apply(
        &self,
        original: &Specimen,
        donors: &[Line],
        random: &mut Random,
    ) -> Option<Specimen> {
        // The boldest edits come first, since they need the statements on lines of their own.
        let mut operators = self.0.clone();
        operators.sort_by_key(|&operator| Reverse(operator));
        let mut mutant = operators.first()?.apply(original, donors, random)?;
        for operator in &operators[1..] {
            mutant = operator.apply(&mutant, donors, random)?;
        }
        (mutant.text() != original.text()).then_some(mutant)
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let names = Vec::from_iter(self.0.iter().map(|operator| operator.name()));
        formatter.pad(&names.join("+"))
    }
}

impl FromStr for Recipe {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let named = |name: &str| {
            let mut all = OPERATORS.iter();
            Some(all.find(|one| one.1.eq_ignore_ascii_case(name.trim()))?.0)
        };
        let operators: Option<Vec<_>> = text.split('+').map(named).collect();
        let mut operators = operators.ok_or_else(|| {
            let names = OPERATORS.map(|one| one.1).join(", ");
            format!("the operators are {names}; join several with +")
        })?;
        operators.sort();
        operators.dedup();
        Ok(Self(operators))
    }
}
