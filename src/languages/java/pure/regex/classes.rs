//! The parts of a Java pattern that match one character, as explicit sets of characters.

use regex_syntax::hir::{ClassUnicode, ClassUnicodeRange};

use super::flag;
use super::scanner::Token;
use super::translate::{Failure, Parsed, Translator};
use crate::languages::java::pure::unicode;
use crate::languages::support::characters::class;

pub const NOTHING: &str = r"[^\x{0}-\x{10ffff}]";

/// Java's names for the ASCII classes. Rust has the same ones in lower case.
const POSIX_NAMES: [&str; 13] = [
    "ASCII", "Alnum", "Alpha", "Blank", "Cntrl", "Digit", "Graph", "Lower", "Print", "Punct",
    "Space", "Upper", "XDigit",
];

/// The class in fancy-regex's syntax.
pub fn write(class: &ClassUnicode) -> String {
    let code = |character: char| format!(r"\x{{{:x}}}", character as u32);
    let range = |range: &ClassUnicodeRange| code(range.start()) + "-" + &code(range.end());
    match class.ranges() {
        [] => NOTHING.into(),
        [only] if only.start() == only.end() => code(only.start()),
        ranges => format!("[{}]", ranges.iter().map(range).collect::<String>()),
    }
}

fn between(first: char, last: char) -> ClassUnicode {
    ClassUnicode::new([ClassUnicodeRange::new(first, last)])
}

fn negated_if(negated: bool, mut class: ClassUnicode) -> ClassUnicode {
    if negated {
        class.negate();
    }
    class
}

impl Translator {
    pub fn dot(&self) -> ClassUnicode {
        match (self.has(flag::DOTALL), self.has(flag::UNIX_LINES)) {
            (true, _) => between('\0', char::MAX),
            (false, true) => class(r"[^\n]"),
            (false, false) => class(r"[^\n\r\x{85}\x{2028}\x{2029}]"),
        }
    }

    /// The characters from one to another, and their other ASCII case when case is ignored.
    pub fn range(&mut self, first: char, last: char) -> ClassUnicode {
        let mut range = between(first, last);
        self.result.caveats.sees_inside_pairs |= first < '\u{e000}' && last >= '\u{e000}';
        if !self.has(flag::CASE_INSENSITIVE) {
            return range;
        }
        if self.has(flag::UNICODE_CASE) {
            self.result.caveats.folds_unicode = true;
            if !last.is_ascii() {
                self.refuse("a regex that ignores case beyond ASCII");
            }
        }
        for letter in (first..=last.min('z')).filter(char::is_ascii_alphabetic) {
            for case in [letter.to_ascii_lowercase(), letter.to_ascii_uppercase()] {
                range.union(&between(case, case));
            }
        }
        range
    }

    /// What follows a backslash outside brackets.
    pub fn escaped_class(&mut self) -> Parsed<ClassUnicode> {
        if let Some(class) = self.named_class()? {
            return Ok(class);
        }
        let only = self.escaped_character()?;
        Ok(self.range(only, only))
    }

    /// What follows an opening bracket.
    pub fn bracketed_class(&mut self) -> Parsed<ClassUnicode> {
        let negated = self.scanner.eat("^");
        let mut members = self.member()?;
        while !self.scanner.eat("]") {
            if self.scanner.eat("&&") {
                members.intersect(&self.last_operand()?);
            } else {
                members.union(&self.member()?);
            }
        }
        Ok(negated_if(negated, members))
    }

    /// Java groups the right side of `&&` in surprising ways unless it is one nested class.
    fn last_operand(&mut self) -> Parsed<ClassUnicode> {
        if !self.scanner.sees("[") {
            return Err(Failure::Unsure);
        }
        let operand = self.member()?;
        self.scanner
            .sees("]")
            .then_some(operand)
            .ok_or(Failure::Unsure)
    }

    fn member(&mut self) -> Parsed<ClassUnicode> {
        if self.scanner.eat("[") {
            return self.nested(Self::bracketed_class);
        }
        if self.scanner.sees("&&") || self.scanner.sees(r"\v-") {
            return Err(Failure::Unsure);
        }
        let first = match self.scanner.take().ok_or(Failure::Malformed)? {
            Token::Plain('\\') => match self.named_class()? {
                Some(class) => return Ok(class),
                None => self.escaped_character()?,
            },
            Token::Plain(character) | Token::Quoted(character) => character,
        };
        let is_range =
            !self.scanner.sees("-]") && !self.scanner.sees("-[") && self.scanner.eat("-");
        let last = if is_range { self.range_end()? } else { first };
        if last < first {
            return Err(Failure::Malformed);
        }
        Ok(self.range(first, last))
    }

    fn range_end(&mut self) -> Parsed<char> {
        match self.scanner.take().ok_or(Failure::Malformed)? {
            Token::Plain('\\') => self.escaped_character().or(Err(Failure::Unsure)),
            Token::Plain(character) | Token::Quoted(character) => Ok(character),
        }
    }

    /// After a backslash, a class such as `\d` or `\p{L}`. Its capital is its complement.
    fn named_class(&mut self) -> Parsed<Option<ClassUnicode>> {
        let Some(letter) = self
            .scanner
            .take_if(|letter| "dhpsvwDHPSVW".contains(letter))
        else {
            return Ok(None);
        };
        let members = match letter.to_ascii_lowercase() {
            'd' => class("[0-9]"),
            'h' => class(r"[\t\p{Zs}\x{180e}]"),
            's' => class(r"[\t-\r ]"),
            'v' => class(r"[\n-\r\x{85}\x{2028}\x{2029}]"),
            'w' => class("[0-9A-Z_a-z]"),
            _ => self.property()?,
        };
        Ok(Some(negated_if(letter.is_ascii_uppercase(), members)))
    }

    fn property(&mut self) -> Parsed<ClassUnicode> {
        let braced = self.scanner.eat("{");
        let most = if braced { usize::MAX } else { 1 };
        let name = self
            .scanner
            .take_up_to(most, |letter| letter.is_ascii_alphabetic());
        if braced && !self.scanner.eat("}") {
            return Err(Failure::Unsure);
        }
        let tells_case = ["Lower", "Upper", "Ll", "Lu", "Lt"]
            .iter()
            .any(|it| name.ends_with(it));
        if tells_case && self.has(flag::CASE_INSENSITIVE) {
            self.refuse("a regex that both tests and ignores case");
        }
        if POSIX_NAMES.contains(&name.as_str()) {
            return Ok(class(&format!("[[:{}:]]", name.to_lowercase())));
        }
        if name == "javaWhitespace" {
            return Ok(class(r"[\t-\r\x1c-\x1f\p{Z}--[\xa0\x{2007}\x{202f}]]"));
        }
        let bare = name.strip_prefix("Is").unwrap_or(&name);
        let rust_name = match name.as_str() {
            "InCombiningDiacriticalMarks" => return Ok(between('\u{300}', '\u{36f}')),
            "IsAlphabetic" | "IsLetter" => bare.into(),
            "javaDigit" => "gc=Nd".into(),
            "javaLetter" => "gc=L".into(),
            _ if unicode::is_category_name(bare) => format!("gc={bare}"),
            _ => return Err(Failure::Unsure),
        };
        self.result.caveats.uses_categories = true;
        self.result.caveats.sees_inside_pairs |= bare == "C";
        Ok(class(&format!(r"\p{{{rust_name}}}")))
    }

    /// After a backslash, one character.
    fn escaped_character(&mut self) -> Parsed<char> {
        Ok(
            match self.scanner.take_if(|_| true).ok_or(Failure::Malformed)? {
                'a' => '\x07',
                'e' => '\x1b',
                'f' => '\x0c',
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                '0' => {
                    let most = if matches!(self.scanner.peek(), Some('0'..='3')) {
                        3
                    } else {
                        2
                    };
                    self.coded_character(8, 1, most)?
                }
                'u' => self.coded_character(16, 4, 4)?,
                'x' if self.scanner.eat("{") => {
                    let character = self.coded_character(16, 1, 6)?;
                    self.scanner
                        .eat("}")
                        .then_some(character)
                        .ok_or(Failure::Unsure)?
                }
                'x' => self.coded_character(16, 2, 2)?,
                'c' | 'N' => return Err(Failure::Unsure),
                other if other.is_ascii_alphanumeric() => return Err(Failure::Malformed),
                other => other,
            },
        )
    }

    fn coded_character(&mut self, radix: u32, least: usize, most: usize) -> Parsed<char> {
        let digits = self.scanner.take_up_to(most, |digit| digit.is_digit(radix));
        let code = u32::from_str_radix(&digits, radix).ok();
        let code = code
            .filter(|_| digits.len() >= least)
            .ok_or(Failure::Malformed)?;
        char::from_u32(code).ok_or(Failure::Unsure)
    }
}
