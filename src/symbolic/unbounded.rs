//! Integers beyond 64 bits. Work on them is paid for by their length, before it is done.

use std::borrow::Cow;
use std::sync::Arc;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{FromPrimitive, ToPrimitive};

use super::machine::Evaluated;
use super::{Limit, Machine, Unwind, Val};
use crate::ir::{FloatKind, IntKind, IntOperator};

const MOST_BITS: u64 = 1 << 20;
/// This many operations on words take about as long as one call.
const WORDS_PER_STEP: u64 = 32;

impl Machine<'_> {
    /// A divisor must not be zero.
    #[cold]
    pub(super) fn unbounded_arithmetic(
        &mut self,
        operator: IntOperator,
        left: &Val,
        right: &Val,
    ) -> Evaluated {
        let (left, right) = (&*whole(left)?, &*whole(right)?);
        let is_quadratic = operator == IntOperator::Multiply || operator.divides();
        let work = if is_quadratic {
            words(left) * words(right)
        } else {
            words(left) + words(right)
        };
        self.spend(1 + work / WORDS_PER_STEP)?;
        let result = compute(operator, left, right)?;
        if result.bits() > MOST_BITS {
            return Err(Limit::Memory.into());
        }
        // Once it is no longer held it is freed, so only a part counts against the memory.
        self.reserve(words(&result) as usize / 16)?;
        Ok(result.into())
    }

    pub(super) fn spend_on_digits(&mut self, number: &Val) -> Result<(), Unwind> {
        match number {
            Val::Big(number) => self.spend(words(number).pow(2) / WORDS_PER_STEP),
            _ => Ok(()),
        }
    }
}

fn compute(operator: IntOperator, left: &BigInt, right: &BigInt) -> Result<BigInt, Unwind> {
    let distance = || match right.to_u64() {
        Some(distance) => Ok(distance),
        None if *right > BigInt::ZERO => Ok(u64::MAX),
        None => Err(Unwind::mistyped()),
    };
    Ok(match operator {
        IntOperator::Add => left + right,
        IntOperator::Subtract => left - right,
        IntOperator::Multiply => left * right,
        IntOperator::TruncatingDivide => left / right,
        IntOperator::TruncatingRemainder => left % right,
        IntOperator::FlooringDivide => left.div_floor(right),
        IntOperator::FlooringRemainder => left.mod_floor(right),
        IntOperator::BitAnd => left & right,
        IntOperator::BitOr => left | right,
        IntOperator::BitXor => left ^ right,
        IntOperator::ShiftLeft if distance()? > MOST_BITS => return Err(Limit::Memory.into()),
        IntOperator::ShiftLeft => left << distance()?,
        IntOperator::ShiftRight => left >> distance()?.min(left.bits() + 1),
        IntOperator::ShiftRightUnsigned => return Err(Unwind::mistyped()),
    })
}

fn whole(value: &Val) -> Result<Cow<'_, BigInt>, Unwind> {
    match value {
        Val::Int(_, small) => Ok(Cow::Owned((*small).into())),
        Val::Big(big) => Ok(Cow::Borrowed(big)),
        _ => Err(Unwind::mistyped()),
    }
}

fn words(number: &BigInt) -> u64 {
    number.bits() / 64 + 1
}

pub(super) fn narrowed(number: Arc<BigInt>, kind: IntKind) -> Val {
    if kind == IntKind::Unbounded {
        return Val::Big(number);
    }
    let low_bits = (&*number & BigInt::from(u64::MAX)).to_u64();
    Val::Int(kind, kind.wrap(low_bits.unwrap_or_default().cast_signed()))
}

pub(super) fn truncated(number: f64) -> Evaluated {
    BigInt::from_f64(number)
        .map(Val::from)
        .ok_or_else(Unwind::mistyped)
}

/// The nearest float, which is infinite beyond the largest.
pub(super) fn rounded(number: &BigInt, kind: FloatKind) -> f64 {
    let nearest = match kind {
        FloatKind::F32 => number.to_f32().map(f64::from),
        FloatKind::F64 => number.to_f64(),
    };
    nearest.unwrap_or(f64::NAN)
}
