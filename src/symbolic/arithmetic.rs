//! Operations on numbers and booleans: computed when concrete, built as terms when not.

use super::machine::Evaluated;
use super::{Fault, Limit, Machine, Scalar, Sort, Stop, Term, Unwind, Val, unbounded};
use crate::ir::{Comparison, FloatKind, FloatOperator, IntKind, IntOperator};

impl Machine<'_> {
    #[inline]
    pub(super) fn int_arithmetic(
        &mut self,
        operator: IntOperator,
        kind: IntKind,
        left: &Val,
        right: &Val,
    ) -> Evaluated {
        if let (Val::Int(_, left), Val::Int(_, right)) = (left, right)
            && let Some(value) = operator.apply(kind, *left, *right)
        {
            return Ok(Val::Int(kind, value));
        }
        if operator.divides() && matches!(right, Val::Int(_, 0)) {
            return Err(self.fault(Fault::DivisionByZero));
        }
        if kind == IntKind::Unbounded && left.is_known() && right.is_known() {
            return self.unbounded_arithmetic(operator, left, right);
        }
        self.unknown_arithmetic(operator, kind, left, right)
    }

    fn unknown_arithmetic(
        &mut self,
        operator: IntOperator,
        kind: IntKind,
        left: &Val,
        right: &Val,
    ) -> Evaluated {
        let (left, right) = (left.term(Sort::Int)?, right.term(Sort::Int)?);
        if operator.divides() && self.decide(&right.equals(&Term::int(0)))? {
            return Err(self.fault(Fault::DivisionByZero));
        }
        let result = left.arithmetic(operator, kind, &right);
        Val::of_term(result.ok_or(Stop::NeedsConcrete("a bit operation"))?, kind)
    }

    pub(super) fn float_arithmetic(
        operator: FloatOperator,
        kind: FloatKind,
        left: &Val,
        right: &Val,
    ) -> Evaluated {
        match (left, right) {
            (Val::Float(_, left), Val::Float(_, right)) => {
                Ok(Val::Float(kind, operator.apply(kind, *left, *right)))
            }
            _ => Err(Unwind::mistyped()),
        }
    }

    pub(super) fn negate_float(operand: &Val) -> Evaluated {
        match operand {
            Val::Float(kind, value) => Ok(Val::Float(*kind, -value)),
            _ => Err(Unwind::mistyped()),
        }
    }

    #[inline]
    pub(super) fn to_int(kind: IntKind, operand: Val) -> Evaluated {
        let (low, high) = kind.bounds();
        match operand {
            Val::Int(_, value) => Ok(Val::Int(kind, kind.wrap(value))),
            Val::Big(value) => Ok(unbounded::narrowed(value, kind)),
            Val::Float(_, value) if kind == IntKind::Unbounded => unbounded::truncated(value),
            Val::Float(_, value) => Ok(Val::Int(kind, (value as i64).clamp(low, high))),
            unknown => Val::of_term(unknown.term(Sort::Int)?.wrap(kind), kind),
        }
    }

    pub(super) fn to_float(kind: FloatKind, operand: &Val) -> Evaluated {
        let value = match (operand, kind) {
            // Going through f64 would round a long twice.
            (Val::Int(_, value), FloatKind::F32) => (*value as f32).into(),
            (Val::Int(_, value), FloatKind::F64) => *value as f64,
            (Val::Big(value), _) => unbounded::rounded(value, kind),
            (Val::Float(_, value), _) => kind.round(*value),
            (Val::IntTerm(..), _) => return Err(Stop::NeedsConcrete("floating point").into()),
            _ => return Err(Unwind::mistyped()),
        };
        Ok(Val::Float(kind, value))
    }

    #[inline]
    pub(super) fn compare(comparison: Comparison, left: &Val, right: &Val) -> Evaluated {
        Ok(Val::Bool(match (left, right) {
            (Val::Int(_, left), Val::Int(_, right)) => comparison.holds(left, right),
            (Val::Float(_, left), Val::Float(_, right)) => comparison.holds(left, right),
            (Val::Bool(left), Val::Bool(right)) => comparison.holds(left, right),
            (Val::Text(left), Val::Text(right)) => comparison.holds(left, right),
            (Val::Big(left), Val::Big(right)) => comparison.holds(left, right),
            (Val::Big(left), Val::Int(_, right)) => comparison.holds(&**left, &(*right).into()),
            (Val::Int(_, left), Val::Big(right)) => comparison.holds(&(*left).into(), &**right),
            _ => return Self::compare_unknown(comparison, left, right),
        }))
    }

    fn compare_unknown(comparison: Comparison, left: &Val, right: &Val) -> Evaluated {
        let sort = match comparison {
            Comparison::Equal | Comparison::NotEqual => left.sort()?,
            _ => Sort::Int,
        };
        let (left, right) = (left.term(sort)?, right.term(sort)?);
        let holds = match comparison {
            Comparison::Equal => left.equals(&right),
            Comparison::NotEqual => left.equals(&right).not(),
            Comparison::Less => left.less(&right),
            Comparison::LessOrEqual => right.less(&left).not(),
            Comparison::Greater => right.less(&left),
            Comparison::GreaterOrEqual => left.less(&right).not(),
        };
        Val::of_term(holds, IntKind::I32)
    }

    #[inline]
    pub(super) fn not(operand: Val) -> Evaluated {
        match operand {
            Val::Bool(value) => Ok(Val::Bool(!value)),
            unknown => Ok(Val::BoolTerm(unknown.term(Sort::Bool)?.not())),
        }
    }

    #[inline]
    pub(super) fn connect(is_and: bool, left: &Val, right: &Val) -> Evaluated {
        if let (Val::Bool(left), Val::Bool(right)) = (left, right) {
            return Ok(Val::Bool(if is_and { left & right } else { left | right }));
        }
        let both = [left.term(Sort::Bool)?, right.term(Sort::Bool)?];
        Val::of_term(
            if is_and {
                Term::all(both)
            } else {
                Term::any(both)
            },
            IntKind::I32,
        )
    }

    pub(super) fn select(condition: &Val, then: Val, otherwise: Val) -> Evaluated {
        match (condition, then.scalar()) {
            (Val::Bool(side), _) => Ok(if *side { then } else { otherwise }),
            (Val::BoolTerm(condition), Some(Scalar::Int(kind))) => Val::of_term(
                condition.select(&then.term(Sort::Int)?, &otherwise.term(Sort::Int)?),
                kind,
            ),
            _ => Err(Unwind::mistyped()),
        }
    }

    /// The value of an integer, on a path of its own for each value that it can have.
    pub(super) fn concrete_int(&mut self, value: &Val) -> Result<i64, Unwind> {
        if let Val::Int(_, value) = value {
            return Ok(*value);
        }
        let term = value.term(Sort::Int)?;
        let least = i64::try_from(self.run.decisions.range(&term).low);
        let mut candidate = least.map_err(|_| Limit::Memory)?;
        while !self.decide(&term.equals(&Term::int(candidate)))? {
            self.spend(1)?;
            candidate = candidate.saturating_add(1);
        }
        Ok(candidate)
    }

    /// Whether `left < right`, splitting the path if that is unknown.
    pub(super) fn is_less(&mut self, left: &Val, right: &Val) -> Result<bool, Unwind> {
        let less = Self::compare(Comparison::Less, left, right)?;
        self.truth(&less)
    }
}
