//! Connectives and comparisons.

use super::{Operator, Range, Sort, Term};

impl Term {
    pub(super) fn predicate(operator: Operator, operands: &[&Self]) -> Self {
        Self::apply(operator, operands, Sort::Bool, Range::NONE)
    }

    pub fn not(&self) -> Self {
        match (self.as_bool(), self.as_application()) {
            (Some(value), _) => Self::bool(!value),
            (_, Some((Operator::Not, [operand]))) => operand.clone(),
            _ => Self::predicate(Operator::Not, &[self]),
        }
    }

    pub fn all(terms: impl IntoIterator<Item = Self>) -> Self {
        Self::connect(Operator::And, true, terms)
    }

    pub fn any(terms: impl IntoIterator<Item = Self>) -> Self {
        Self::connect(Operator::Or, false, terms)
    }

    fn connect(operator: Operator, neutral: bool, terms: impl IntoIterator<Item = Self>) -> Self {
        let mut open = Vec::new();
        for term in terms {
            match term.as_bool() {
                Some(value) if value == neutral => {}
                Some(_) => return term,
                None => open.push(term),
            }
        }
        match open.as_slice() {
            [] => Self::bool(neutral),
            [only] => only.clone(),
            _ => Self::predicate(operator, &open.iter().collect::<Vec<_>>()),
        }
    }

    /// `then` if this condition holds, else `otherwise`.
    pub fn select(&self, then: &Self, otherwise: &Self) -> Self {
        let (one, other) = (then.range(), otherwise.range());
        let range = Range::new(one.low.min(other.low), one.high.max(other.high));
        match self.as_bool() {
            Some(true) => then.clone(),
            Some(false) => otherwise.clone(),
            None if then == otherwise => then.clone(),
            None => Self::apply(
                Operator::Select,
                &[self, then, otherwise],
                then.sort(),
                range,
            ),
        }
    }

    /// Both terms must have the same sort.
    pub fn equals(&self, other: &Self) -> Self {
        if self == other {
            return Self::bool(true);
        }
        if !self.range().meets(other.range()) {
            return Self::bool(false);
        }
        match (
            self.as_bool(),
            other.as_bool(),
            self.as_text(),
            other.as_text(),
        ) {
            (Some(value), ..) => other.is(value),
            (_, Some(value), ..) => self.is(value),
            (.., Some(text), _) => other.spells(text),
            (.., Some(text)) => self.spells(text),
            _ => self.compared(Operator::Equal, Self::equals, other),
        }
    }

    /// This condition, or its negation.
    pub fn is(&self, value: bool) -> Self {
        if value { self.clone() } else { self.not() }
    }

    pub fn less(&self, other: &Self) -> Self {
        if self.range().high < other.range().low {
            Self::bool(true)
        } else if self.range().low >= other.range().high || self == other {
            Self::bool(false)
        } else {
            self.compared(Operator::Less, Self::less, other)
        }
    }

    /// A three-way comparison selects among constants, and a test of its sign is a test of what
    /// it compared.
    fn compared(
        &self,
        operator: Operator,
        compare: fn(&Self, &Self) -> Self,
        other: &Self,
    ) -> Self {
        let by_cases = |selection: &Self, test: &dyn Fn(&Self) -> Self| {
            let (Operator::Select, [condition, then, otherwise]) = selection.as_application()?
            else {
                return None;
            };
            Some(match then.as_int().and_then(|_| test(then).as_bool())? {
                true => Self::any([condition.clone(), test(otherwise)]),
                false => Self::all([condition.not(), test(otherwise)]),
            })
        };
        let folded = match (self.as_int(), other.as_int()) {
            (_, Some(_)) => by_cases(self, &|case| compare(case, other)),
            (Some(_), _) => by_cases(other, &|case| compare(self, case)),
            _ => None,
        };
        folded.unwrap_or_else(|| Self::predicate(operator, &[self, other]))
    }

    /// Whether this integer lies in `range`.
    pub fn within(&self, range: Range) -> Self {
        let end = |end| Range::is_finite(end).then(|| Self::int(end));
        let below = end(range.low).map(|low| self.less(&low));
        let above = end(range.high).map(|high| high.less(self));
        Self::all(below.into_iter().chain(above).map(|outside| outside.not()))
    }
}
