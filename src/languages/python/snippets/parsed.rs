//! Arguments that examples give as text, and that a function declares as something else.

use super::call::{Input, PythonCall};
use super::literals::literal;
use crate::symbolic::Stop;
use crate::value::{Type, Value};

#[derive(Clone, Copy, PartialEq)]
pub enum Parsed {
    Utf8,
    /// An instance of this class of `datetime`, in ISO form.
    Iso(&'static str),
}

impl Parsed {
    fn of(input: &Input) -> Option<Self> {
        let all = [Self::Utf8, Self::Iso("date"), Self::Iso("datetime")];
        all.into_iter()
            .find(|one| one.class() == input.type_name && !input.parameter.variadic)
    }

    pub fn class(self) -> &'static str {
        match self {
            Self::Utf8 => "bytes",
            Self::Iso(class) => class,
        }
    }

    pub fn plain(self, text: &Value) -> Result<Value, Stop> {
        match (self, text) {
            (Self::Utf8, Value::Text(text)) => Ok(Value::Bytes(text.clone().into_bytes())),
            _ => Err(Stop::Unsupported("datetime".into())),
        }
    }

    pub fn written(self, text: &Value) -> String {
        match self.plain(text) {
            Ok(value) => literal(&value),
            Err(_) => format!("{}.fromisoformat({})", self.class(), literal(text)),
        }
    }

    pub fn import(self) -> Option<String> {
        (self != Self::Utf8).then(|| format!("from datetime import {}", self.class()))
    }
}

impl PythonCall<'_> {
    /// The same call with text for each such argument, if it has any.
    pub(super) fn taking_texts(&self) -> Option<Self> {
        self.inputs.iter().find_map(Parsed::of)?;
        let mut call = self.clone();
        for input in &mut call.inputs {
            input.parsed = Parsed::of(input);
            if input.parsed.is_some() {
                input.parameter.kind = Type::Text;
            }
        }
        Some(call)
    }
}
