//! Which characters a part of a pattern stands for, with and without regard to case.

use super::super::unicode;
use super::Answer;

/// Whether categories and case reach beyond ASCII.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Repertoire {
    Ascii,
    Unicode,
}

impl Repertoire {
    pub fn is_word(self, unit: u32) -> bool {
        self.has(Category::Word, unit)
    }

    fn has(self, category: Category, unit: u32) -> bool {
        match (self, category) {
            (Self::Ascii, _) if unit >= 0x80 => false,
            (Self::Ascii, Category::Space) => matches!(unit, 9..=13 | 32),
            (_, Category::Space) => unicode::is_space(unit),
            (_, Category::Digit) => unicode::DECIMAL.holds(unit),
            (_, Category::Word) => unit == u32::from('_') || unicode::is_alphanumeric(unit),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Category {
    Digit,
    Space,
    Word,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Case {
    Exact,
    Ignored(Repertoire),
}

impl Case {
    /// The first character of the lower case, if case is ignored.
    pub fn lowered(self, unit: u32) -> u32 {
        let lower = self
            .letter(unit)
            .and_then(|letter| letter.to_lowercase().next());
        lower.map_or(unit, u32::from)
    }

    /// The character, if it may match others than itself.
    fn letter(self, unit: u32) -> Option<char> {
        let is_cased = match self {
            Self::Exact => false,
            Self::Ignored(Repertoire::Ascii) if unit >= 0x80 => false,
            Self::Ignored(_) => unicode::CASED.holds(unit),
        };
        char::from_u32(unit).filter(|_| is_cased)
    }

    /// Letters are alike when their lower cases have one upper case, as `s` and `ſ` do.
    fn are_alike(self, one: u32, other: u32) -> bool {
        let upper = |unit| self.letter(self.lowered(unit)).map(char::to_uppercase);
        upper(one)
            .zip(upper(other))
            .is_some_and(|(one, other)| one.eq(other))
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Member {
    Range(u32, u32),
    /// The characters that are in the category, or with `false` those that are not.
    Category(Category, bool),
}

impl Member {
    pub fn single(unit: u32) -> Self {
        Self::Range(unit, unit)
    }
}

#[derive(Debug)]
pub struct Class {
    members: Vec<Member>,
    negated: bool,
    repertoire: Repertoire,
    case: Case,
}

/// The only letters beyond ASCII that are like letters within it.
const NEAR_ASCII: [(char, char); 4] = [('i', 'İ'), ('i', 'ı'), ('k', '\u{212a}'), ('s', 'ſ')];

impl Class {
    pub fn new(members: Vec<Member>, negated: bool, repertoire: Repertoire, case: Case) -> Self {
        Self {
            members,
            negated,
            repertoire,
            case,
        }
    }

    /// The steps that `contains` takes for this character.
    pub fn cost(&self, unit: u32) -> usize {
        let is_scanned = unit >= 0x80 && self.case.letter(unit).is_some();
        1 + self.members.len() / 8 + if is_scanned { self.units().count() } else { 0 }
    }

    pub fn contains(&self, unit: u32) -> Answer<bool> {
        let is_member = match self.case.letter(unit) {
            None => self.lists(unit),
            Some(letter @ '\0'..='\x7f') => self.lists_like_ascii(letter),
            // CPython lowers the text there, but not the members of a set.
            Some('\u{10000}'..) => return Err("ignoring the case of a supplementary letter"),
            Some(_) => self.lists(unit) || self.units().any(|one| self.case.are_alike(one, unit)),
        };
        Ok(is_member != self.negated)
    }

    fn lists(&self, unit: u32) -> bool {
        self.members.iter().any(|member| match *member {
            Member::Range(low, high) => (low..=high).contains(&unit),
            Member::Category(category, is_in) => self.repertoire.has(category, unit) == is_in,
        })
    }

    fn lists_like_ascii(&self, letter: char) -> bool {
        let (lower, upper) = (letter.to_ascii_lowercase(), letter.to_ascii_uppercase());
        let is_near = |&(near, far): &(char, char)| near == lower && self.lists(far.into());
        self.lists(lower.into())
            || self.lists(upper.into())
            || (self.repertoire == Repertoire::Unicode && NEAR_ASCII.iter().any(is_near))
    }

    /// The members of its ranges that lie in the Basic Multilingual Plane.
    fn units(&self) -> impl Iterator<Item = u32> {
        let range = |member: &Member| match *member {
            Member::Range(low, high) => Some(low..=high.min(0xffff)),
            Member::Category(..) => None,
        };
        self.members.iter().filter_map(range).flatten()
    }
}
