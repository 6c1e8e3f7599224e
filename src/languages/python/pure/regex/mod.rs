//! Python's regular expressions, on code points.
//!
//! They have a matcher of their own, because a translation could not give the last group to end,
//! a match that may not be empty, the groups of an empty round, or a search among surrogates.
//! `_satsy/pure_regex.py` states the contracts.

mod characters;
mod compile;
mod matcher;
mod parse;
mod scanner;
mod tree;

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use self::compile::Code;
use self::matcher::{Matcher, UNSET};
use crate::ir::Units::CodePoints;
use crate::ir::{Constant, IntKind, Pure, Text};
use crate::languages::support::pure::{Answer, Callable};

const LONGEST_PATTERN: usize = 20_000;
const CACHED_PATTERNS: usize = 256;

/// Marks a pattern of bytes. No flag of `re` is as large.
const BYTES: u32 = 1 << 16;

pub fn named(name: &str) -> Option<Pure> {
    Some(match name {
        "regex_describe" => |given| describe.call_with(given, CodePoints),
        "regex_match" => |given| match_at.call_with(given, CodePoints),
        "regex_search" => |given| search.call_with(given, CodePoints),
        _ => return None,
    })
}

enum Failure {
    /// CPython raises `re.error`.
    Malformed,
    Unsupported(&'static str),
}

struct Pattern {
    code: Code,
    flags: u32,
    names: Vec<Option<String>>,
}

thread_local! {
    static CACHE: RefCell<FxHashMap<(Text, u32), Rc<Pattern>>> = RefCell::default();
}

impl Pattern {
    /// `None` if it is malformed.
    fn compiled(source: Text, flags: usize) -> Answer<Option<Rc<Self>>> {
        let key = (source, flags.try_into().or(Err("an unknown regex flag"))?);
        if let Some(known) = CACHE.with_borrow(|cache| cache.get(&key).cloned()) {
            return Ok(Some(known));
        }
        match Self::new(&key.0, key.1) {
            Ok(pattern) => Ok(Some(pattern.remembered(key))),
            Err(Failure::Malformed) => Ok(None),
            Err(Failure::Unsupported(reason)) => Err(reason),
        }
    }

    fn new(source: &[u32], flags: u32) -> Result<Self, Failure> {
        if source.len() > LONGEST_PATTERN {
            return Err(Failure::Unsupported("a very long regex"));
        }
        let parsed = parse::parse(source, flags & !BYTES, flags & BYTES != 0)?;
        Ok(Self {
            code: Code::new(parsed.root, parsed.names.len()),
            flags: parsed.flags,
            names: parsed.names,
        })
    }

    fn remembered(self, key: (Text, u32)) -> Rc<Self> {
        CACHE.with_borrow_mut(|cache| {
            if cache.len() == CACHED_PATTERNS {
                cache.clear();
            }
            cache.entry(key).or_insert(self.into()).clone()
        })
    }
}

fn number(value: usize) -> Constant {
    let value = if value == UNSET { -1 } else { value as i64 };
    Constant::Int(IntKind::Unbounded, value)
}

fn describe(source: Text, flags: usize) -> Answer<Option<Vec<Constant>>> {
    let name = |name: &Option<String>| match name {
        Some(name) => Constant::Text(CodePoints.encode(name)),
        None => Constant::Null,
    };
    Ok(Pattern::compiled(source, flags)?.map(|pattern| {
        let flags = number(pattern.flags as usize);
        std::iter::once(flags)
            .chain(pattern.names.iter().map(name))
            .collect()
    }))
}

fn with_matcher(
    source: Text,
    flags: usize,
    text: &[u32],
    find: impl FnOnce(&mut Matcher) -> Answer<Vec<usize>>,
) -> Answer<Vec<Constant>> {
    let pattern = Pattern::compiled(source, flags)?.ok_or("a malformed regex")?;
    let found = find(&mut Matcher::new(&pattern.code, text))?;
    Ok(found.into_iter().map(number).collect())
}

fn match_at(
    source: Text,
    flags: usize,
    text: Text,
    start: usize,
    earliest_end: usize,
) -> Answer<Vec<Constant>> {
    if start > text.len() {
        return Err("a regex match that starts after its end");
    }
    with_matcher(source, flags, &text, |matcher| {
        Ok(matcher.match_at(start, earliest_end)?.unwrap_or_default())
    })
}

/// A match may be empty, but not where the match before it was.
fn search(
    source: Text,
    flags: usize,
    text: Text,
    mut start: usize,
    most: usize,
) -> Answer<Vec<Constant>> {
    with_matcher(source, flags, &text, |matcher| {
        let (mut all, mut count, mut earliest_end) = (Vec::new(), 0, 0);
        while start <= text.len() && (most == 0 || count < most) {
            let Some(found) = matcher.match_at(start, earliest_end)? else {
                start += 1;
                continue;
            };
            (start, earliest_end) = (found[1], found[1] + usize::from(found[1] == start));
            count += 1;
            all.extend(found);
        }
        Ok(all)
    })
}
