//! Arguments that examples give as text, and that a function declares as something else.

use super::annotations::simple_name;
use super::call::{Input, PythonCall};
use super::literals::literal;
use crate::languages::Parameter;
use crate::languages::support::names_a_file;
use crate::symbolic::{Datum, Outcome, Stop};
use crate::value::{Type, Value};

#[derive(Clone, Copy, PartialEq)]
pub enum Parsed {
    Utf8,
    /// An instance of this class of `datetime`, in ISO form.
    Iso(&'static str),
    /// An open file with this text in it.
    Stream,
    /// The path of a file with this text in it.
    Path,
}

/// What open files are annotated as, and what they are called where they are not.
const STREAM_TYPES: [&str; 5] = ["IO", "TextIO", "TextIOBase", "TextIOWrapper", "StringIO"];
const STREAM_NAMES: [&str; 12] = [
    "f", "fh", "fp", "fin", "file", "fileobj", "file_obj", "handle", "infile", "inp", "reader",
    "stream",
];

impl Parsed {
    fn of(input: &Input) -> Option<Self> {
        let all = [Self::Utf8, Self::Iso("date"), Self::Iso("datetime")];
        all.into_iter()
            .find(|one| one.class() == input.type_name && !input.parameter.variadic)
    }

    fn of_file(input: &Input, opens_files: bool) -> Option<Self> {
        let Parameter {
            name,
            kind,
            optional,
            ..
        } = &input.parameter;
        let is_untyped = *kind == Type::Any;
        if *optional {
            None
        } else if opens_files && names_a_file(name) && kind.admits(&"".into()) {
            Some(Self::Path)
        } else {
            let is_stream = STREAM_TYPES.contains(&&*input.type_name)
                || (is_untyped && STREAM_NAMES.contains(&&**name));
            is_stream.then_some(Self::Stream)
        }
    }

    pub fn class(self) -> &'static str {
        match self {
            Self::Utf8 => "bytes",
            Self::Iso(class) => class,
            Self::Stream => "stream",
            Self::Path => "path",
        }
    }

    pub fn plain(self, text: &Value) -> Result<Value, Stop> {
        match (self, text) {
            (Self::Utf8, Value::Text(text)) => Ok(Value::Bytes(text.clone().into_bytes())),
            (Self::Stream | Self::Path, _) => Err(Stop::Unsupported("a file".into())),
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

    /// The same call with a file for each parameter that seems to stand for one, if it has any.
    pub(super) fn taking_files(&self) -> Option<Self> {
        let def = self
            .def
            .filter(|&def| !self.program.linker.is_model_def(def))?;
        let mut free = self.program.linker.def(def).syntax.free.split(' ');
        let opens_files = free.any(|name| ["open", "Path", "io", "pathlib"].contains(&name));
        let file = |input: &Input| Parsed::of_file(input, opens_files);
        self.inputs.iter().find_map(file)?;
        let mut call = self.clone();
        for input in &mut call.inputs {
            input.parsed = file(input);
            if input.parsed.is_some() {
                input.parameter.kind = Type::Contents;
            }
        }
        Some(call)
    }

    pub(super) fn takes_a_date(&self) -> bool {
        self.inputs
            .iter()
            .any(|input| matches!(input.parsed, Some(Parsed::Iso(_))))
    }

    /// Whether it gets text in place of bytes, and so gives text in place of the bytes it declares.
    pub(super) fn is_decoded(&self) -> bool {
        let gives_bytes = self
            .syntax()
            .is_some_and(|syntax| simple_name(syntax.returns.as_ref()) == "bytes");
        gives_bytes
            && self
                .inputs
                .iter()
                .any(|input| input.parsed == Some(Parsed::Utf8))
    }
}

/// There is no such call unless the result is text in UTF-8.
pub(super) fn decoded(outcome: Outcome) -> Result<Outcome, Stop> {
    match outcome {
        Outcome::Returned(Datum::Known(Value::Bytes(bytes))) => {
            let text = String::from_utf8(bytes).map_err(|_| Stop::Unfit)?;
            Ok(Outcome::Returned(Datum::Known(Value::Text(text))))
        }
        Outcome::Threw(_) => Ok(outcome),
        Outcome::Returned(Datum::Term(_) | Datum::List(_)) => Err(Stop::NeedsConcrete("decoding")),
        _ => Err(Stop::Unfit),
    }
}
