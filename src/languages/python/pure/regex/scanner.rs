//! Reads the characters of a pattern, and what a backslash makes of them.

use super::Failure;
use super::characters::{Category, Member};

pub struct Scanner<'a> {
    rest: &'a [u32],
    is_bytes: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(rest: &'a [u32], is_bytes: bool) -> Self {
        Self { rest, is_bytes }
    }

    /// The next character, as far as syntax goes: a surrogate looks like any other letter.
    pub fn peek(&self) -> Option<char> {
        self.rest.first().copied().map(sign)
    }

    pub fn next(&mut self) -> Result<u32, Failure> {
        self.rest
            .split_off_first()
            .copied()
            .ok_or(Failure::Malformed)
    }

    pub fn take(&mut self, expected: &str) -> bool {
        let upcoming = self.rest.iter().copied().take(expected.len());
        let is_next = upcoming.eq(expected.bytes().map(u32::from));
        if is_next {
            self.rest = &self.rest[expected.len()..];
        }
        is_next
    }

    pub fn expect(&mut self, expected: &str) -> Result<(), Failure> {
        self.take(expected).then_some(()).ok_or(Failure::Malformed)
    }

    /// Up to `most` characters, for as long as they are wanted.
    pub fn take_while(&mut self, most: usize, is_wanted: impl Fn(char) -> bool) -> String {
        let signs = self.rest.iter().copied().map(sign).take(most);
        let taken: String = signs.take_while(|&one| is_wanted(one)).collect();
        self.rest = &self.rest[taken.chars().count()..];
        taken
    }

    /// Skips to just after an unescaped `end`, and tells whether there was one.
    pub fn skip_comment(&mut self, end: &str) -> Result<bool, Failure> {
        while !self.rest.is_empty() {
            if self.take(end) {
                return Ok(true);
            }
            self.take("\\");
            self.next()?;
        }
        Ok(false)
    }

    /// Reads something, or nothing at all if that fails.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.rest;
        let found = read(self);
        if found.is_none() {
            self.rest = start;
        }
        found
    }

    /// Outside a set, the digits after a backslash name a group unless they spell an octal code.
    pub fn group_number(&mut self) -> Option<usize> {
        let is_octal = |unit: &u32| sign(*unit).is_digit(8);
        let is_long_octal = self
            .rest
            .get(..3)
            .is_some_and(|all| all.iter().all(is_octal));
        if is_long_octal || self.peek() == Some('0') {
            return None;
        }
        self.take_while(2, |one| one.is_ascii_digit()).parse().ok()
    }

    /// What follows a backslash, as it is read within a set.
    pub fn escape(&mut self) -> Result<Member, Failure> {
        let Some(letter) = self.peek().filter(|one| !one.is_digit(8)) else {
            return self.code(8, 1..=3, 0o377).map(Member::single);
        };
        let unit = self.next()?;
        let category = match letter.to_ascii_lowercase() {
            'd' => Category::Digit,
            's' => Category::Space,
            'w' => Category::Word,
            _ => return self.escaped_character(unit).map(Member::single),
        };
        Ok(Member::Category(category, letter.is_ascii_lowercase()))
    }

    fn escaped_character(&mut self, unit: u32) -> Result<u32, Failure> {
        if let Some(offset) = "abtnvfr".find(sign(unit)) {
            return Ok(7 + offset as u32);
        }
        match sign(unit) {
            'x' => self.code(16, 2..=2, 0xff),
            'u' if !self.is_bytes => self.code(16, 4..=4, 0xffff),
            'U' if !self.is_bytes => self.code(16, 8..=8, char::MAX.into()),
            'N' if !self.is_bytes => Err(Failure::Unsupported("a named character in a regex")),
            other if other.is_ascii_alphanumeric() => Err(Failure::Malformed),
            _ => Ok(unit),
        }
    }

    fn code(
        &mut self,
        radix: u32,
        length: std::ops::RangeInclusive<usize>,
        largest: u32,
    ) -> Result<u32, Failure> {
        let digits = self.take_while(*length.end(), |one| one.is_digit(radix));
        let code = u32::from_str_radix(&digits, radix).ok();
        code.filter(|&code| length.contains(&digits.len()) && code <= largest)
            .ok_or(Failure::Malformed)
    }

    /// The members of a set up to its closing bracket, which is itself a member if it comes first.
    pub fn members(&mut self) -> Result<Vec<Member>, Failure> {
        let mut members = Vec::new();
        while members.is_empty() || !self.take("]") {
            let first = self.member()?;
            if !self.take("-") {
                members.push(first);
            } else if self.peek() == Some(']') {
                members.extend([first, Member::single('-'.into())]);
            } else {
                members.push(range(first, self.member()?)?);
            }
        }
        Ok(members)
    }

    fn member(&mut self) -> Result<Member, Failure> {
        if self.take("\\") {
            return self.escape();
        }
        self.next().map(Member::single)
    }
}

fn range(first: Member, last: Member) -> Result<Member, Failure> {
    match (first, last) {
        (Member::Range(low, _), Member::Range(high, _)) if low <= high => {
            Ok(Member::Range(low, high))
        }
        _ => Err(Failure::Malformed),
    }
}

fn sign(unit: u32) -> char {
    char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER)
}
