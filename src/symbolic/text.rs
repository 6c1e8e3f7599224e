//! Operations on text, and the native functions that languages supply.

use super::machine::Evaluated;
use super::{Limit, Machine, Sort, Term, Unwind, Val};
use crate::ir::{ClassId, Constant, IntKind, Pure, PureResult};

const LONGEST_TEXT: usize = 1 << 22;
/// Copying or scanning this many units takes about as long as one call.
const UNITS_PER_STEP: usize = 16;

pub(super) fn find(text: &[u32], part: &[u32], from: usize) -> Option<usize> {
    let rest = text.get(from..)?;
    let Some(first) = part.first() else {
        return Some(from);
    };
    let offset = rest
        .windows(part.len())
        .position(|window| window[0] == *first && window == part);
    offset.map(|offset| from + offset)
}

fn text_term(term: Term) -> Evaluated {
    Val::of_term(term, IntKind::I32)
}

impl Machine<'_> {
    pub(super) fn spend_on_units(&mut self, count: usize) -> Result<(), Unwind> {
        if count > LONGEST_TEXT {
            return Err(Limit::Memory.into());
        }
        self.spend((count / UNITS_PER_STEP) as u64)
    }

    #[inline]
    pub(super) fn text_length(text: &Val) -> Evaluated {
        match text {
            Val::Text(text) => Ok(Val::Int(IntKind::I32, text.len() as i64)),
            _ => text_term(text.term(Sort::Text)?.length()),
        }
    }

    #[inline]
    pub(super) fn unit_at(kind: IntKind, text: &Val, index: &Val) -> Evaluated {
        if let (Val::Text(text), Val::Int(_, index)) = (text, index) {
            let unit = text.get(*index as usize).ok_or_else(Unwind::mistyped)?;
            return Ok(Val::Int(kind, (*unit).into()));
        }
        Val::of_term(
            text.term(Sort::Text)?
                .unit_at(&index.term(Sort::Int)?, kind),
            kind,
        )
    }

    pub(super) fn unit_text(unit: &Val) -> Evaluated {
        match unit {
            Val::Int(_, unit) => Ok(Val::Text([*unit as u32].into())),
            _ => text_term(unit.term(Sort::Int)?.unit_text()),
        }
    }

    pub(super) fn decimal(number: &Val) -> Evaluated {
        let digits = |digits: String| Ok(Val::Text(digits.bytes().map(u32::from).collect()));
        match number {
            Val::Int(_, value) => digits(value.to_string()),
            Val::Big(value) => digits(value.to_string()),
            _ => text_term(number.term(Sort::Int)?.decimal()),
        }
    }

    pub(super) fn concat(&mut self, left: &Val, right: &Val) -> Evaluated {
        if let (Val::Text(left), Val::Text(right)) = (left, right) {
            self.spend_on_units(left.len() + right.len())?;
            return Ok(Val::Text(
                left.iter().chain(right.iter()).copied().collect(),
            ));
        }
        text_term(left.term(Sort::Text)?.concat(&right.term(Sort::Text)?))
    }

    pub(super) fn slice(&mut self, text: &Val, from: &Val, to: &Val) -> Evaluated {
        if let (Val::Text(text), Val::Int(_, from), Val::Int(_, to)) = (text, from, to) {
            let part = text
                .get(*from as usize..*to as usize)
                .ok_or_else(Unwind::mistyped)?;
            self.spend_on_units(part.len())?;
            return Ok(Val::Text(part.into()));
        }
        text_term(
            text.term(Sort::Text)?
                .slice(&from.term(Sort::Int)?, &to.term(Sort::Int)?),
        )
    }

    pub(super) fn find(&mut self, text: &Val, part: &Val, from: &Val) -> Evaluated {
        if let (Val::Text(text), Val::Text(part), Val::Int(_, from)) = (text, part, from) {
            // Paid for in advance at its worst, as a scan cannot be interrupted.
            self.spend((text.len() / UNITS_PER_STEP * (part.len() / UNITS_PER_STEP)) as u64)?;
            let found = find(text, part, *from as usize);
            self.spend_on_units(found.unwrap_or(text.len()).saturating_sub(*from as usize))?;
            return Ok(Val::Int(
                IntKind::I32,
                found.map_or(-1, |index| index as i64),
            ));
        }
        text_term(
            text.term(Sort::Text)?
                .find(&part.term(Sort::Text)?, &from.term(Sort::Int)?),
        )
    }

    pub(super) fn starts_with(text: &Val, prefix: &Val) -> Evaluated {
        match (text, prefix) {
            (Val::Text(text), Val::Text(prefix)) => Ok(Val::Bool(text.starts_with(prefix))),
            _ => text_term(
                text.term(Sort::Text)?
                    .starts_with(&prefix.term(Sort::Text)?),
            ),
        }
    }

    pub(super) fn ends_with(text: &Val, suffix: &Val) -> Evaluated {
        match (text, suffix) {
            (Val::Text(text), Val::Text(suffix)) => Ok(Val::Bool(text.ends_with(suffix))),
            _ => text_term(text.term(Sort::Text)?.ends_with(&suffix.term(Sort::Text)?)),
        }
    }

    pub(super) fn text_of(&mut self, array: &Val, from: &Val, to: &Val) -> Evaluated {
        let array = self.handle(array)?;
        let range = self.concrete_int(from)? as usize..self.concrete_int(to)? as usize;
        self.spend_on_units(range.len())?;
        let units = self
            .heap
            .get(array)
            .cells
            .get(range)
            .ok_or_else(Unwind::mistyped)?;
        let known = |unit: &Val| {
            if let Val::Int(_, unit) = unit {
                Some(*unit as u32)
            } else {
                None
            }
        };
        if let Some(text) = units.iter().map(known).collect() {
            return Ok(Val::Text(text));
        }
        units.iter().try_fold(Val::Text([].into()), |text, unit| {
            text_term(
                text.term(Sort::Text)?
                    .concat(&unit.term(Sort::Int)?.unit_text()),
            )
        })
    }

    pub(super) fn refusal(reason: &Val) -> Unwind {
        let Val::Text(reason) = reason else {
            return Unwind::unsupported("a library function");
        };
        Unwind::unsupported(
            reason
                .iter()
                .filter_map(|&unit| char::from_u32(unit))
                .collect::<String>(),
        )
    }

    pub(super) fn pure(
        &mut self,
        function: Pure,
        class: Option<ClassId>,
        operands: &[Val],
    ) -> Evaluated {
        let units = |constant: &Constant| match constant {
            Constant::Text(text) => text.len(),
            Constant::Big(number) => number.bits() as usize / 4,
            _ => 0,
        };
        let operands = operands
            .iter()
            .map(Val::constant)
            .collect::<Result<Vec<_>, _>>()?;
        self.spend_on_units(operands.iter().map(units).sum())?;
        match function(&operands).map_err(Unwind::unsupported)? {
            PureResult::One(result) => {
                self.spend_on_units(units(&result))?;
                Ok((&result).into())
            }
            PureResult::Many(items) => {
                let class = class.ok_or_else(Unwind::mistyped)?;
                self.allocate(class, None, items.iter().map(Val::from).collect())
            }
        }
    }
}
