//! Numbers and strings, once their types are known.

use num_bigint::BigInt;
use num_traits::{Pow, ToPrimitive};

use super::specialise::Specialiser;
use crate::ir::{Constant, FloatKind, IntKind, Site};
use crate::languages::haskell::syntax::Literal;
use crate::languages::haskell::types::{
    CHAR, Definition, INT, INTEGER, PRIMITIVES, Result, Term, Ty, refuse,
};
use crate::symbolic::Scalar;

/// A longer string is kept as a text, and unpacked as far as it is used.
const LONGEST_LIST: usize = 4;
const GREATEST_EXPONENT: u32 = 5_000;

pub(super) fn characters(codes: impl IntoIterator<Item = u32>) -> Term {
    Term::List(
        codes
            .into_iter()
            .map(|code| character(code, None))
            .collect(),
    )
}

fn character(code: u32, site: Option<Site>) -> Term {
    Term::Constant(Constant::Int(IntKind::CodePoint, code.into()), site)
}

fn float(kind: FloatKind, digits: &str, exponent: i32) -> Option<Constant> {
    let text = format!("{digits}e{exponent}");
    let value = match kind {
        FloatKind::F32 => text.parse::<f32>().ok()?.into(),
        FloatKind::F64 => text.parse().ok()?,
    };
    Some(Constant::Float(kind, value))
}

impl Specialiser<'_, '_> {
    pub fn literal(&mut self, literal: &Literal, ty: Ty, site: Option<Site>) -> Term {
        let term = match literal {
            Literal::Integer(digits) => self.integer(digits, ty, site),
            Literal::Fractional(digits, exponent) => self.fraction(digits, *exponent, ty, site),
            Literal::Char(code) => Ok(character(*code, site)),
            Literal::Text(codes) => self.string(codes, ty, site),
        };
        term.unwrap_or_else(Term::Unsupported)
    }

    fn call_model(
        &mut self,
        module: &str,
        name: &str,
        ty: Ty,
        arguments: Vec<Term>,
    ) -> Result<Term> {
        let value = self.typer.linker.known_value(module, name)?;
        let function = self.global(Definition::Value(value), vec![ty]);
        Ok(self.apply(function, arguments))
    }

    fn integer(&mut self, digits: &str, ty: Ty, site: Option<Site>) -> Result<Term> {
        let number = parse(digits)?;
        let constant = match (self.typer.scalar(&ty), number.to_i64()) {
            (Some(INT), Some(small)) => Some(Constant::Int(IntKind::I64, small)),
            (Some(Scalar::Float(kind)), Some(small)) if i32::try_from(small).is_ok() => {
                float(kind, digits, 0)
            }
            (Some(INTEGER), _) => Some(number.clone().into()),
            _ => None,
        };
        match constant {
            Some(constant) => Ok(Term::Constant(constant, site)),
            None => {
                let whole = Term::Constant(number.into(), site);
                self.call_model("Prelude", "fromInteger", ty, vec![whole])
            }
        }
    }

    fn fraction(
        &mut self,
        digits: &str,
        exponent: i32,
        ty: Ty,
        site: Option<Site>,
    ) -> Result<Term> {
        if let Some(Scalar::Float(kind)) = self.typer.scalar(&ty)
            && let Some(constant) = float(kind, digits, exponent)
        {
            return Ok(Term::Constant(constant, site));
        }
        if exponent.unsigned_abs() > GREATEST_EXPONENT {
            return refuse("a number with a huge exponent");
        }
        let power = |exponent: i32| BigInt::from(10).pow(exponent.max(0).unsigned_abs());
        let parts = [parse(digits)? * power(exponent), power(-exponent)];
        let parts = parts.map(|part| Term::Constant(part.into(), None)).into();
        let ratio = self.call_model("Data.Ratio", "%", self.typer.scalar_type(INTEGER), parts)?;
        self.call_model("Prelude", "fromRational", ty, vec![ratio])
    }

    fn string(&mut self, codes: &[u32], ty: Ty, site: Option<Site>) -> Result<Term> {
        let text = Term::Constant(Constant::Text(codes.into()), site);
        let is_unicode = codes.iter().all(|&code| char::from_u32(code).is_some());
        if self.typer.scalar(&ty) == Some(Scalar::Text) && is_unicode {
            return Ok(text);
        }
        let string = match site {
            None if codes.len() <= LONGEST_LIST => characters(codes.iter().copied()),
            _ => self.call_model(PRIMITIVES, "unpackText", Ty::Any, vec![text])?,
        };
        if ty == Ty::list(self.typer.scalar_type(CHAR)) {
            return Ok(string);
        }
        self.call_model("Data.String", "fromString", ty, vec![string])
    }
}

fn parse(digits: &str) -> Result<BigInt> {
    const MOST_DIGITS: usize = 20_000;
    let number = (digits.len() <= MOST_DIGITS).then(|| digits.parse().ok());
    number.flatten().ok_or_else(|| "a huge number".into())
}
