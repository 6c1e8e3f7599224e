//! Lets an ordinary Rust function be called with IR constants.

use num_bigint::BigInt;

use crate::ir::{Constant, FloatKind, IntKind, PureResult, Text, Units};

/// A result, or the reason why the call is unsupported.
pub type Answer<T> = Result<T, &'static str>;

const LONGEST_TEXT: usize = 1 << 20;

const UNFIT: &str = "an unfit argument to a native method";

pub trait Callable<Parameters> {
    /// A `String` is read and written in these units.
    fn call_with(self, given: &[Constant], units: Units) -> Result<PureResult, String>;
}

macro_rules! callable {
    ($($name:ident: $parameter:ident),+) => {
        impl<Function, Returned: Outcome, $($parameter: Argument),+> Callable<($($parameter,)+)>
            for Function
        where
            Function: Fn($($parameter),+) -> Returned,
        {
            fn call_with(self, given: &[Constant], units: Units) -> Result<PureResult, String> {
                let [$($name),+] = given else { return Err(UNFIT.into()) };
                Ok(self($($parameter::read($name, units)?),+).write(units)?)
            }
        }
    };
}

callable!(a: A);
callable!(a: A, b: B);
callable!(a: A, b: B, c: C);
callable!(a: A, b: B, c: C, d: D);
callable!(a: A, b: B, c: C, d: D, e: E);
callable!(a: A, b: B, c: C, d: D, e: E, f: F);

pub trait Argument: Sized {
    fn read(constant: &Constant, units: Units) -> Answer<Self>;
}

impl Argument for i64 {
    fn read(constant: &Constant, _: Units) -> Answer<Self> {
        match constant {
            Constant::Int(_, value) => Ok(*value),
            _ => Err(UNFIT),
        }
    }
}

impl Argument for i32 {
    fn read(constant: &Constant, units: Units) -> Answer<Self> {
        i64::read(constant, units)?.try_into().or(Err(UNFIT))
    }
}

impl Argument for usize {
    fn read(constant: &Constant, units: Units) -> Answer<Self> {
        i64::read(constant, units)?.try_into().or(Err(UNFIT))
    }
}

impl Argument for f64 {
    fn read(constant: &Constant, _: Units) -> Answer<Self> {
        match constant {
            Constant::Float(_, value) => Ok(*value),
            _ => Err(UNFIT),
        }
    }
}

impl Argument for f32 {
    fn read(constant: &Constant, units: Units) -> Answer<Self> {
        Ok(f64::read(constant, units)? as f32)
    }
}

impl Argument for Text {
    fn read(constant: &Constant, _: Units) -> Answer<Self> {
        match constant {
            Constant::Text(text) => Ok(text.clone()),
            _ => Err(UNFIT),
        }
    }
}

impl Argument for String {
    fn read(constant: &Constant, units: Units) -> Answer<Self> {
        decode(&Text::read(constant, units)?, units)
    }
}

impl Argument for bool {
    fn read(constant: &Constant, _: Units) -> Answer<Self> {
        match constant {
            Constant::Bool(value) => Ok(*value),
            _ => Err(UNFIT),
        }
    }
}

impl Argument for BigInt {
    fn read(constant: &Constant, units: Units) -> Answer<Self> {
        match constant {
            Constant::Big(value) => Ok(Self::clone(value)),
            _ => i64::read(constant, units).map(Self::from),
        }
    }
}

impl<T: Argument> Argument for Option<T> {
    fn read(constant: &Constant, units: Units) -> Answer<Self> {
        match constant {
            Constant::Null => Ok(None),
            _ => T::read(constant, units).map(Some),
        }
    }
}

pub fn decode(text: &[u32], units: Units) -> Answer<String> {
    if text.len() > LONGEST_TEXT {
        return Err("a very long text");
    }
    units.decode(text).ok_or("an unpaired surrogate")
}

pub trait Outcome {
    fn write(self, units: Units) -> Answer<PureResult>;
}

macro_rules! outcome {
    ($($type:ty => |$value:ident| $constant:expr,)+) => {$(
        impl Outcome for $type {
            fn write(self, _: Units) -> Answer<PureResult> { let $value = self;
                Ok(PureResult::One($constant))
            }
        }
    )+};
}

outcome! {
    bool => |value| Constant::Bool(value),
    i32 => |value| Constant::Int(IntKind::I32, value.into()),
    i64 => |value| Constant::Int(IntKind::I64, value),
    f32 => |value| Constant::Float(FloatKind::F32, value.into()),
    f64 => |value| Constant::Float(FloatKind::F64, value),
    Text => |value| Constant::Text(value),
    BigInt => |value| value.into(),
    Constant => |value| value,
}

impl Outcome for String {
    fn write(self, units: Units) -> Answer<PureResult> {
        units.encode(&self).write(units)
    }
}

impl Outcome for Vec<Constant> {
    fn write(self, _: Units) -> Answer<PureResult> {
        Ok(PureResult::Many(self))
    }
}

impl<T: Outcome> Outcome for Option<T> {
    fn write(self, units: Units) -> Answer<PureResult> {
        self.map_or(Ok(PureResult::One(Constant::Null)), |value| {
            value.write(units)
        })
    }
}

impl<T: Outcome> Outcome for Answer<T> {
    fn write(self, units: Units) -> Answer<PureResult> {
        self?.write(units)
    }
}
