//! Java's regular expressions, run by fancy-regex.
//!
//! Compiling a pattern only translates it. An engine is built when a match is first asked for,
//! and a pattern or text on which the two engines might differ is refused then.

mod classes;
mod scanner;
mod translate;

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use fancy_regex::{Regex, RegexBuilder};
use rustc_hash::FxHashMap;

use self::translate::{Failure, Translation};
use super::{Answer, text, unicode};
use crate::ir::{Constant, IntKind, Text};

/// The flags of `Pattern`.
mod flag {
    pub const UNIX_LINES: i32 = 1;
    pub const CASE_INSENSITIVE: i32 = 2;
    pub const MULTILINE: i32 = 8;
    pub const LITERAL: i32 = 16;
    pub const DOTALL: i32 = 32;
    pub const UNICODE_CASE: i32 = 64;
    pub const MODELLED: i32 = 127 & !4;
}

const CACHED_PATTERNS: usize = 256;
const BACKTRACK_LIMIT: usize = 100_000;
const ENGINE_BYTES: usize = 1 << 20;

/// Every search converts the whole text, so a loop of searches takes quadratic time.
const LONGEST_TEXT: usize = 10_000;

/// The JVM recurses for each round of a repeated group, and may overflow its stack beyond this.
const LONGEST_RECURSIVE_TEXT: usize = 500;

const NO_PART: i64 = -1;
const IN_DOUBT: i64 = -2;

/// What a pattern is put between to match anywhere, at the start, or the whole text.
const COVERS: [(&str, &str); 3] = [("", ""), (r"\A", ""), (r"\A", r"\z")];

struct Pattern {
    translation: Translation,
    engines: [OnceCell<Option<Regex>>; COVERS.len()],
}

type Cache = FxHashMap<(Text, i32), Rc<Pattern>>;

thread_local! {
    static CACHE: RefCell<Cache> = RefCell::default();
}

pub fn literal(regex: Text, flags: i32) -> Option<Text> {
    let is_one_of = |signs: &str, unit: u32| signs.bytes().any(|sign| u32::from(sign) == unit);
    let is_special = |unit| is_one_of(r"\^$.|?*+()[{", unit);
    // Java will not match half of a pair, though a search for units would.
    if regex.iter().any(|unit| (0xd800..0xe000).contains(unit)) {
        return None;
    }
    if flags != 0 {
        return (flags == flag::LITERAL).then_some(regex);
    }
    let mut units = regex.iter().copied();
    let mut literal = Vec::with_capacity(regex.len());
    while let Some(unit) = units.next() {
        match unit {
            _ if is_one_of(r"\", unit) => literal.push(units.next().filter(|&u| is_special(u))?),
            _ if is_special(unit) => return None,
            _ => literal.push(unit),
        }
    }
    Some(literal.into())
}

pub fn group_count(regex: Text, flags: i32) -> Answer<i32> {
    match Pattern::compiled(regex, flags) {
        Ok(pattern) => Ok(pattern.translation.groups.len() as i32),
        Err(Failure::Malformed) => Ok(-1),
        Err(failure) => Err(failure.into()),
    }
}

pub fn group_named(regex: Text, flags: i32, name: Text) -> Answer<i32> {
    let number = Pattern::compiled(regex, flags)?
        .translation
        .group_named(&text::decode(&name)?);
    Ok(number.map_or(-1, |number| number as i32))
}

pub fn first_match(
    regex: Text,
    flags: i32,
    units: Text,
    from: usize,
    cover: usize,
) -> Answer<Vec<Constant>> {
    let pattern = Pattern::compiled(regex, flags)?;
    let text = pattern.admitted(&units)?;
    let before = units.get(..from).and_then(|units| text::decode(units).ok());
    let start = before
        .ok_or("a regex search from inside a surrogate pair")?
        .len();
    let found = pattern
        .engine(cover)?
        .captures_from_pos(text.as_str(), start);
    let Some(captures) = found.or(Err("a regex that backtracks too much"))? else {
        return Ok(Vec::new());
    };
    let offset = |byte: usize| text[..byte].encode_utf16().count() as i64;
    let groups = &pattern.translation.groups;
    let bounds = (0..=groups.len()).flat_map(|number| match captures.get(number) {
        _ if number > 0 && groups[number - 1].in_doubt => [IN_DOUBT; 2],
        Some(group) => [offset(group.start()), offset(group.end())],
        None => [NO_PART; 2],
    });
    Ok(bounds
        .map(|bound| Constant::Int(IntKind::I32, bound))
        .collect())
}

impl Pattern {
    fn compiled(regex: Text, flags: i32) -> Result<Rc<Self>, Failure> {
        CACHE.with_borrow_mut(|cache| {
            let key = (regex, flags);
            if let Some(pattern) = cache.get(&key) {
                return Ok(pattern.clone());
            }
            let source = text::decode(&key.0).or(Err(Failure::Unsure))?;
            let pattern = Rc::new(Self {
                translation: translate::translate(&source, flags)?,
                engines: Default::default(),
            });
            if cache.len() == CACHED_PATTERNS {
                cache.clear();
            }
            cache.insert(key, pattern.clone());
            Ok(pattern)
        })
    }

    fn engine(&self, cover: usize) -> Answer<&Regex> {
        let (before, after) = COVERS.get(cover).ok_or("an unknown kind of regex match")?;
        let engine = self.engines[cover].get_or_init(|| {
            RegexBuilder::new(&format!("{before}(?:{}){after}", self.translation.source))
                .backtrack_limit(BACKTRACK_LIMIT)
                .delegate_size_limit(ENGINE_BYTES)
                .optimize(false)
                .build()
                .ok()
        });
        engine.as_ref().ok_or("a very large or intricate regex")
    }

    /// The text, if the translation means on it what the pattern means.
    fn admitted(&self, units: &[u32]) -> Answer<String> {
        let caveats = &self.translation.caveats;
        if let Some(reason) = caveats.refusal {
            return Err(reason);
        }
        let longest = if caveats.recurses {
            LONGEST_RECURSIVE_TEXT
        } else {
            LONGEST_TEXT
        };
        if units.len() > longest {
            return Err("a regex on a very long text");
        }
        let text = text::decode(units)?;
        for character in text.chars().filter(|character| !character.is_ascii()) {
            if caveats.uses_categories || caveats.uses_words {
                unicode::settled(character)?;
            }
            if caveats.folds_unicode
                || (caveats.sees_inside_pairs && character.len_utf16() == 2)
                || (caveats.uses_words && !agree_on_word(character)?)
            {
                return Err("a regex that treats this text's characters specially");
            }
        }
        Ok(text)
    }
}

/// At a word boundary, JDK 17 counts letters and digits, where Rust counts marks and more.
fn agree_on_word(character: char) -> Answer<bool> {
    let is_letter_or_digit = matches!(unicode::category(character as i32)?, 1..=5 | 9);
    Ok(is_letter_or_digit == regex_syntax::is_word_character(character))
}
