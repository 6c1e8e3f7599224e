//! The branches that one run has taken on unknown conditions.

use super::term::Operator;
use super::{Limit, Range, Term};

/// Follows a prescribed start, then takes the true side of each new branch.
#[derive(Default)]
pub(super) struct Decisions {
    prescribed: Vec<bool>,
    pub taken: Vec<bool>,
    most: usize,
    /// What has been assumed so far. Their conjunction is the path's condition.
    pub assumed: Vec<Term>,
    /// What the assumptions say of single integers, newest last.
    narrowed: Vec<(Term, Range)>,
}

impl Decisions {
    pub fn following(prescribed: Vec<bool>, most: usize) -> Self {
        Self {
            prescribed,
            most,
            ..Self::default()
        }
    }

    /// Takes a branch that no condition describes.
    pub fn choose(&mut self) -> Result<bool, Limit> {
        if self.taken.len() >= self.most {
            return Err(Limit::Decisions);
        }
        let side = self
            .prescribed
            .get(self.taken.len())
            .copied()
            .unwrap_or(true);
        self.taken.push(side);
        Ok(side)
    }

    pub fn decide(&mut self, condition: &Term) -> Result<bool, Limit> {
        if let Some(side) = self.implied(condition) {
            return Ok(side);
        }
        let side = self.choose()?;
        self.narrow(condition, side);
        self.assumed.push(condition.is(side));
        Ok(side)
    }

    /// The side that earlier assumptions leave, where that is plain without a solver.
    fn implied(&self, condition: &Term) -> Option<bool> {
        if let Some(value) = condition.as_bool() {
            return Some(value);
        }
        if self.assumed.contains(condition) {
            return Some(true);
        }
        if self.assumed.contains(&condition.not()) {
            return Some(false);
        }
        match condition.as_application()? {
            (Operator::Not, [operand]) => self.implied(operand).map(|side| !side),
            (Operator::Less, [left, right]) => {
                let (left, right) = (self.range(left), self.range(right));
                (left.high < right.low)
                    .then_some(true)
                    .or((left.low >= right.high).then_some(false))
            }
            (Operator::Equal, [left, right]) => {
                let (one, other) = (self.range(left), self.range(right));
                let pinned = right.as_int().is_some() && one == other;
                (one.high < other.low || other.high < one.low)
                    .then_some(false)
                    .or(pinned.then_some(true))
            }
            _ => None,
        }
    }

    pub fn range(&self, term: &Term) -> Range {
        if let Some((_, range)) = self.narrowed.iter().rfind(|(known, _)| known == term) {
            return *range;
        }
        let own = term.range();
        let derived = match term.as_application() {
            Some((Operator::Add, [left, right])) => self.range(left).plus(self.range(right)),
            Some((Operator::Subtract, [left, right])) => {
                self.range(left).plus(self.range(right).negated())
            }
            Some((Operator::Wrap(_), [inner])) => {
                let inner = self.range(inner);
                if own.low <= inner.low && inner.high <= own.high {
                    inner
                } else {
                    own
                }
            }
            _ => own,
        };
        Range::new(own.low.max(derived.low), own.high.min(derived.high))
    }

    fn narrow(&mut self, condition: &Term, side: bool) {
        match condition.as_application() {
            Some((Operator::Not, [operand])) => self.narrow(operand, !side),
            Some((Operator::Less, [left, right])) if side => self.order(left, right, 1),
            Some((Operator::Less, [left, right])) => self.order(right, left, 0),
            Some((Operator::Equal, [left, right])) => match right.as_int() {
                Some(value) if side => self.narrowed.push((left.clone(), Range::new(value, value))),
                Some(value) => self.exclude(left, value),
                None => {}
            },
            _ => {}
        }
    }

    /// Notes that `lesser + gap <= greater`.
    fn order(&mut self, lesser: &Term, greater: &Term, gap: i128) {
        let (below, above) = (self.range(lesser), self.range(greater));
        let lowered = Range::new(below.low, below.high.min(above.map(|end| end - gap).high));
        let raised = Range::new(above.low.max(below.map(|end| end + gap).low), above.high);
        let changes = [(lesser, below, lowered), (greater, above, raised)];
        let changed = changes
            .into_iter()
            .filter(|(_, before, after)| before != after);
        self.narrowed
            .extend(changed.map(|(term, _, after)| (term.clone(), after)));
    }

    fn exclude(&mut self, term: &Term, value: i128) {
        let Range { low, high } = self.range(term);
        let range = Range::new(
            low + i128::from(low == value),
            high - i128::from(high == value),
        );
        self.narrowed.push((term.clone(), range));
    }
}
