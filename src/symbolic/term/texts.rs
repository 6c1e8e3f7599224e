//! Operations on text. Indices are in range: models check them before they get here.

use super::{Operator, Range, Sort, Term};
use crate::ir::{IntKind, Text};
use crate::symbolic::text::find;

impl Term {
    pub fn length(&self) -> Self {
        Self::integer(Operator::Length, &[self], self.range())
    }

    pub fn concat(&self, other: &Self) -> Self {
        let (one, two) = (self.range(), other.range());
        let longest = (one.high + two.high).min(Range::LENGTH.high);
        let range = Range::new(one.low + two.low, longest);
        match (self.as_text(), other.as_text(), self.as_application()) {
            (Some(left), Some(right), _) => Self::text([&left[..], right].concat().into()),
            _ if one.high == 0 => other.clone(),
            _ if two.high == 0 => self.clone(),
            // A builder that appends known pieces stays one concatenation deep.
            (_, Some(_), Some((Operator::Concat, [head, tail]))) if tail.as_text().is_some() => {
                head.concat(&tail.concat(other))
            }
            _ => Self::apply(Operator::Concat, &[self, other], Sort::Text, range),
        }
    }

    pub fn slice(&self, from: &Self, to: &Self) -> Self {
        let count = to.subtract(from);
        if from.as_int() == Some(0) && *to == self.length() {
            return self.clone();
        }
        let longest = count.range().high.clamp(0, self.range().high);
        let range = Range::new(count.range().low.clamp(0, longest), longest);
        match longest {
            0 => Self::text(Text::default()),
            _ => Self::apply(
                Operator::Substring,
                &[self, from, &count],
                Sort::Text,
                range,
            ),
        }
    }

    pub fn unit_at(&self, index: &Self, kind: IntKind) -> Self {
        if let Some((Operator::UnitText, [unit])) = self.as_application() {
            return unit.clone();
        }
        let known = self.as_text().and_then(|text| {
            Some(Range::new(
                (*text.iter().min()?).into(),
                (*text.iter().max()?).into(),
            ))
        });
        Self::integer(
            Operator::UnitAt,
            &[self, index],
            known.unwrap_or(Range::of(kind)),
        )
    }

    pub fn unit_text(&self) -> Self {
        match (self.as_int(), self.as_application()) {
            (Some(unit), _) => Self::text([unit as u32].into()),
            // z3 is much quicker on a substring than on a round trip through the unit's code.
            (_, Some((Operator::UnitAt, [text, index]))) => {
                let operands = [text, index, &Self::int(1)];
                Self::apply(Operator::Substring, &operands, Sort::Text, Range::new(1, 1))
            }
            _ => Self::apply(Operator::UnitText, &[self], Sort::Text, Range::new(1, 1)),
        }
    }

    pub fn find(&self, part: &Self, from: &Self) -> Self {
        let last = (self.range().high - part.range().low).max(-1);
        Self::integer(Operator::Find, &[self, part, from], Range::new(-1, last))
    }

    pub fn starts_with(&self, prefix: &Self) -> Self {
        self.has_affix(Operator::StartsWith, prefix)
    }

    pub fn ends_with(&self, suffix: &Self) -> Self {
        self.has_affix(Operator::EndsWith, suffix)
    }

    fn has_affix(&self, operator: Operator, affix: &Self) -> Self {
        if affix.range().low > self.range().high {
            return Self::bool(false);
        }
        Self::predicate(operator, &[affix, self])
    }

    pub fn decimal(&self) -> Self {
        let is_short = Range::of(IntKind::I64).covers(self.range());
        let longest = if is_short { 20 } else { Range::LENGTH.high };
        Self::apply(
            Operator::Decimal,
            &[self],
            Sort::Text,
            Range::new(1, longest),
        )
    }

    /// Whether this text is `wanted`. Most candidates of a search fail here, before the solver.
    pub(super) fn spells(&self, wanted: &[u32]) -> Self {
        let length = wanted.len() as i128;
        if !self.range().meets(Range::new(length, length)) {
            return Self::bool(false);
        }
        if let Some(text) = self.as_text() {
            return Self::bool(**text == *wanted);
        }
        self.spells_by_parts(wanted).unwrap_or_else(|| {
            Self::predicate(Operator::Equal, &[self, &Self::text(wanted.into())])
        })
    }

    fn spells_by_parts(&self, wanted: &[u32]) -> Option<Self> {
        let fixed_length = |term: &Self| term.length().as_int().map(|length| length as usize);
        match self.as_application()? {
            (Operator::Concat, [head, tail]) => {
                let cut =
                    fixed_length(head).or_else(|| Some(wanted.len() - fixed_length(tail)?))?;
                Some(Self::all([
                    head.spells(&wanted[..cut]),
                    tail.spells(&wanted[cut..]),
                ]))
            }
            (Operator::Substring, [whole, ..]) => find(whole.as_text()?, wanted, 0)
                .is_none()
                .then(|| Self::bool(false)),
            (Operator::UnitText, [unit]) => Some(unit.equals(&Self::int(wanted[0]))),
            // Longer numbers are too large for a constant.
            (Operator::Decimal, [number]) if wanted.len() <= 36 => {
                let digit = |&unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER);
                let digits: String = wanted.iter().map(digit).collect();
                let value = digits
                    .parse::<i128>()
                    .ok()
                    .filter(|value| value.to_string() == digits);
                Some(value.map_or(Self::bool(false), |value| number.equals(&Self::int(value))))
            }
            _ => None,
        }
    }
}
