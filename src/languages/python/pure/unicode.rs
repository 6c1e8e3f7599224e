//! Character classes as of Unicode 14, which CPython 3.11 implements.
//!
//! Rust's tables are newer, so each class is cut back to what it held in that version.

use std::sync::OnceLock;

use regex_syntax::hir::{Class, ClassUnicode, ClassUnicodeRange, HirKind};

use super::Answer;
use crate::ir::Text;

/// A class of characters whose table is built only when text beyond ASCII needs it.
pub struct Property {
    ascii: fn(&u8) -> bool,
    /// In Rust's regex syntax, as it is written between brackets.
    source: &'static str,
    table: OnceLock<ClassUnicode>,
}

/// These became lower case in later versions.
macro_rules! not_yet_lower {
    () => {
        r"--[\x{10fc}\x{a7f2}-\x{a7f4}\x{ab69}]"
    };
}

pub static ASSIGNED: Property = Property::new(|_| true, r"\p{Any}");
pub static LETTER: Property = Property::new(u8::is_ascii_alphabetic, r"\p{L}");
pub static DECIMAL: Property = Property::new(u8::is_ascii_digit, r"\p{Nd}");
pub static UPPER: Property = Property::new(u8::is_ascii_uppercase, r"\p{Uppercase}");
pub static TITLE: Property = Property::new(|_| false, r"\p{Lt}");
pub static LOWER: Property = Property::new(
    u8::is_ascii_lowercase,
    concat!(r"\p{Lowercase}", not_yet_lower!()),
);
pub static CASED: Property = Property::new(
    u8::is_ascii_alphabetic,
    concat!(r"\p{Cased}", not_yet_lower!()),
);
pub static CASE_IGNORABLE: Property = Property::new(
    |byte| b"'.:^`".contains(byte),
    r"\p{Case_Ignorable}\x{1171e}",
);
pub static PRINTABLE: Property =
    Property::new(|byte| (b' '..=b'~').contains(byte), r"[^\p{C}\p{Z}]");
static NAME_START: Property = Property::new(
    |byte| byte.is_ascii_alphabetic() || *byte == b'_',
    r"\p{XID_Start}",
);
static NAME_PART: Property = Property::new(
    |byte| byte.is_ascii_alphanumeric() || *byte == b'_',
    r"\p{XID_Continue}--[\x{200c}\x{200d}\x{30fb}\x{ff65}]",
);
static DIGIT: Property = Property::new(
    u8::is_ascii_digit,
    concat!(
        r"\p{Nd}²³¹\x{1369}-\x{1371}\x{19da}⁰⁴-⁹₀-₉①-⑨⑴-⑼⒈-⒐⓪⓵-⓽⓿❶-❾➀-➈➊-➒",
        r"\x{10a40}-\x{10a43}\x{10e60}-\x{10e68}\x{11052}-\x{1105a}\x{1f100}-\x{1f10a}"
    ),
);
/// Besides the categories of numbers, the ideographs that stand for one.
static NUMERIC: Property = Property::new(
    u8::is_ascii_digit,
    concat!(
        r"\p{N}㐅㒃㠪㭍一七万三九二五亖亿什仟仨伍佰億兆兩八六十千卄卅卌叁参參叄四壱壹幺廾廿弌弍弎弐",
        r"拾捌柒漆玖百肆萬貮貳贰阡陆陌陸零\x{f96b}\x{f973}\x{f978}\x{f9b2}\x{f9d1}\x{f9d3}\x{f9fd}",
        r"\x{20001}\x{20064}\x{200e2}\x{20121}\x{2092a}\x{20983}\x{2098c}\x{2099c}\x{20aea}",
        r"\x{20afd}\x{20b19}\x{22390}\x{22998}\x{23b1b}\x{2626d}\x{2f890}"
    ),
);

impl Property {
    pub const fn new(ascii: fn(&u8) -> bool, source: &'static str) -> Self {
        let table = OnceLock::new();
        Self {
            ascii,
            source,
            table,
        }
    }

    pub fn holds(&self, code: u32) -> bool {
        match code {
            0..0x80 => (self.ascii)(&(code as u8)),
            _ => self.range_of(code).is_some(),
        }
    }

    pub fn range_of(&self, code: u32) -> Option<&ClassUnicodeRange> {
        let character = char::from_u32(code)?;
        let ranges = self.table.get_or_init(|| self.build()).ranges();
        let candidate = ranges.get(ranges.partition_point(|range| range.end() < character));
        candidate.filter(|range| range.start() <= character)
    }

    fn build(&self) -> ClassUnicode {
        let source = format!(r"[[{}]&&\p{{Age=14.0}}]", self.source);
        match regex_syntax::parse(&source).map(|hir| hir.into_kind()) {
            Ok(HirKind::Class(Class::Unicode(class))) => class,
            _ => ClassUnicode::empty(),
        }
    }
}

pub fn is_space(code: u32) -> bool {
    matches!(code, 0x1c..=0x1f) || char::from_u32(code).is_some_and(char::is_whitespace)
}

pub fn is_alphanumeric(code: u32) -> bool {
    LETTER.holds(code) || NUMERIC.holds(code)
}

/// Unicode keeps decimal digits in runs from zero to nine.
pub fn decimal_value(code: u32) -> Option<u32> {
    if code < 0x80 {
        return char::from(code as u8).to_digit(10);
    }
    let run = DECIMAL.range_of(code)?;
    Some((code - u32::from(run.start())) % 10)
}

/// Answers the method of `str` that is named `is` and then `class`.
pub fn is_of_class(text: Text, class: String) -> Answer<bool> {
    let every = |holds: &dyn Fn(u32) -> bool| text.iter().all(|&code| holds(code));
    let filled_with = |holds: &dyn Fn(u32) -> bool| !text.is_empty() && every(holds);
    Ok(match class.as_str() {
        "alnum" => filled_with(&is_alphanumeric),
        "alpha" => filled_with(&|code| LETTER.holds(code)),
        "ascii" => every(&|code| code < 0x80),
        "decimal" => filled_with(&|code| DECIMAL.holds(code)),
        "digit" => filled_with(&|code| DIGIT.holds(code)),
        "identifier" => is_identifier(&text),
        "lower" => is_cased_only_as(&text, &LOWER),
        "numeric" => filled_with(&|code| NUMERIC.holds(code)),
        "printable" => every(&|code| PRINTABLE.holds(code)),
        "space" => filled_with(&is_space),
        "title" => is_title(&text),
        "upper" => is_cased_only_as(&text, &UPPER),
        _ => return Err("an unknown class of characters"),
    })
}

fn is_identifier(text: &[u32]) -> bool {
    text.split_first().is_some_and(|(&first, rest)| {
        NAME_START.holds(first) && rest.iter().all(|&code| NAME_PART.holds(code))
    })
}

fn is_cased_only_as(text: &[u32], case: &Property) -> bool {
    let mut cased = text.iter().filter(|&&code| CASED.holds(code)).peekable();
    cased.peek().is_some() && cased.all(|&code| case.holds(code))
}

fn is_title(text: &[u32]) -> bool {
    let words = text.split(|&code| !CASED.holds(code));
    let mut words = words.filter_map(<[u32]>::split_first).peekable();
    words.peek().is_some()
        && words.all(|(&first, rest)| {
            (UPPER.holds(first) || TITLE.holds(first)) && rest.iter().all(|&code| LOWER.holds(code))
        })
}
