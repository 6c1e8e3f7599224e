//! Lets an ordinary Rust function be called with IR constants.

use super::Answer;
use crate::ir::{Constant, FloatKind, IntKind, PureResult, Text};

const UNFIT: &str = "an unfit argument to a native method";

pub trait Callable<Parameters> {
    fn call_with(self, given: &[Constant]) -> Result<PureResult, String>;
}

macro_rules! callable {
    ($($name:ident: $parameter:ident),+) => {
        impl<Function, Returned: Outcome, $($parameter: Argument),+> Callable<($($parameter,)+)>
            for Function
        where
            Function: Fn($($parameter),+) -> Returned,
        {
            fn call_with(self, given: &[Constant]) -> Result<PureResult, String> {
                let [$($name),+] = given else { return Err(UNFIT.into()) };
                Ok(self($($parameter::read($name)?),+).write()?)
            }
        }
    };
}

callable!(a: A);
callable!(a: A, b: B);
callable!(a: A, b: B, c: C);
callable!(a: A, b: B, c: C, d: D, e: E);

trait Argument: Sized {
    fn read(constant: &Constant) -> Answer<Self>;
}

impl Argument for i64 {
    fn read(constant: &Constant) -> Answer<Self> {
        match constant {
            Constant::Int(_, value) => Ok(*value),
            _ => Err(UNFIT),
        }
    }
}

impl Argument for i32 {
    fn read(constant: &Constant) -> Answer<Self> {
        i64::read(constant)?.try_into().or(Err(UNFIT))
    }
}

impl Argument for usize {
    fn read(constant: &Constant) -> Answer<Self> {
        i64::read(constant)?.try_into().or(Err(UNFIT))
    }
}

impl Argument for f64 {
    fn read(constant: &Constant) -> Answer<Self> {
        match constant {
            Constant::Float(_, value) => Ok(*value),
            _ => Err(UNFIT),
        }
    }
}

impl Argument for f32 {
    fn read(constant: &Constant) -> Answer<Self> {
        Ok(f64::read(constant)? as f32)
    }
}

impl Argument for Text {
    fn read(constant: &Constant) -> Answer<Self> {
        match constant {
            Constant::Text(text) => Ok(text.clone()),
            _ => Err(UNFIT),
        }
    }
}

impl Argument for String {
    fn read(constant: &Constant) -> Answer<Self> {
        super::text::decode(&Text::read(constant)?)
    }
}

trait Outcome {
    fn write(self) -> Answer<PureResult>;
}

macro_rules! outcome {
    ($($type:ty => |$value:ident| $constant:expr,)+) => {$(
        impl Outcome for $type {
            fn write(self) -> Answer<PureResult> {
                let $value = self;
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
    String => |value| Constant::Text(super::text::encode(&value)),
}

impl Outcome for Vec<Constant> {
    fn write(self) -> Answer<PureResult> {
        Ok(PureResult::Many(self))
    }
}

impl<T: Outcome> Outcome for Option<T> {
    fn write(self) -> Answer<PureResult> {
        self.map_or(Ok(PureResult::One(Constant::Null)), T::write)
    }
}

impl<T: Outcome> Outcome for Answer<T> {
    fn write(self) -> Answer<PureResult> {
        self?.write()
    }
}
