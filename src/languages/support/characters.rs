//! Sets of characters, from the Unicode tables of Rust's regular expressions.

use regex_syntax::hir::{Class, ClassUnicode, ClassUnicodeRange, HirKind};

/// The characters of a class in Rust's regex syntax; none when it is not such a class.
pub fn class(source: &str) -> ClassUnicode {
    match regex_syntax::parse(source).map(|hir| hir.into_kind()) {
        Ok(HirKind::Class(Class::Unicode(class))) => class,
        Ok(HirKind::Literal(only)) => {
            let only = String::from_utf8_lossy(&only.0);
            ClassUnicode::new(only.chars().map(|one| ClassUnicodeRange::new(one, one)))
        }
        _ => ClassUnicode::empty(),
    }
}

pub fn range_of(class: &ClassUnicode, character: char) -> Option<&ClassUnicodeRange> {
    let ranges = class.ranges();
    let candidate = ranges.get(ranges.partition_point(|range| range.end() < character));
    candidate.filter(|range| range.start() <= character)
}
