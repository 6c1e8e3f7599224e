//! Reads Java values as plain ones, by the classes that they have at run time.

use std::sync::Arc;

use super::plain::Plain;
use crate::ir::{ClassId, FloatKind, IntKind, Reason};
use crate::languages::java::link::{FieldId, Shape, Ty};
use crate::languages::java::lower::{NAME_CELL, UNKNOWN_MESSAGE};
use crate::languages::java::program::JavaProgram;
use crate::languages::java::syntax::ClassKind;
use crate::symbolic::{Datum, Limit, Machine, Stop, Thrown, Unwind, Val};
use crate::value::Value;

/// A result that is nested deeper, or has more parts, probably holds itself.
const DEEPEST: u32 = 400;
const MOST_PARTS: u32 = 4_000_000;

type Observed = Result<Datum, Unwind>;

/// How the objects of one class are read.
#[derive(Clone)]
pub enum View {
    Array,
    Enum,
    Fields(Arc<[(String, u32)]>),
    /// Through this method of `satsy.Bridge`.
    Bridged(&'static str, Then),
    Hidden(Reason),
}

/// What to make of the plain value that the bridge gives.
#[derive(Clone, Copy)]
pub enum Then {
    Keep,
    Set,
    Map,
    Number,
}

/// The first of these that a class inherits decides.
const BRIDGED: &[(&str, &str, Then)] = &[
    ("java.lang.CharSequence", "text", Then::Keep),
    ("java.time.LocalDate", "text", Then::Keep),
    ("java.math.BigInteger", "text", Then::Number),
    ("java.math.BigDecimal", "text", Then::Number),
    ("java.util.Map", "entries", Then::Map),
    ("java.util.Set", "members", Then::Set),
    ("java.lang.Iterable", "items", Then::Keep),
    ("java.util.Map.Entry", "pair", Then::Keep),
    ("java.util.Iterator", "iterated", Then::Keep),
    ("java.util.Enumeration", "enumerated", Then::Keep),
    ("java.util.stream.Stream", "streamed", Then::Keep),
    ("java.util.stream.IntStream", "streamedInts", Then::Keep),
    ("java.util.stream.LongStream", "streamedLongs", Then::Keep),
    (
        "java.util.stream.DoubleStream",
        "streamedDoubles",
        Then::Keep,
    ),
    ("java.util.Optional", "present", Then::Keep),
    ("java.util.OptionalInt", "presentInt", Then::Keep),
    ("java.util.OptionalLong", "presentLong", Then::Keep),
    ("java.util.OptionalDouble", "presentDouble", Then::Keep),
];

struct Reader<'r, 'm> {
    program: &'r JavaProgram<'r>,
    machine: &'r mut Machine<'m>,
    parts: u32,
}

impl JavaProgram<'_> {
    pub(super) fn observe(&self, machine: &mut Machine, value: &Val) -> Observed {
        Reader {
            program: self,
            machine,
            parts: 0,
        }
        .read(value, 0)
    }

    pub(super) fn thrown(&self, machine: &mut Machine, exception: &Val) -> Result<Thrown, Unwind> {
        let ancestors = self
            .linker
            .superclasses(machine.class_of(exception)?)
            .take_while(|&class| class != self.linker.object_class());
        let classes = ancestors
            .filter(|&class| !self.linker.class(class).decl.name.is_empty())
            .map(|class| self.linker.qualified_name(class))
            .collect();
        let message = self
            .bridge(machine, "message", exception.clone())
            .and_then(|message| self.observe(machine, &message));
        let is_known = |message: &Value| !matches!(message, Value::Text(text) if text.contains(UNKNOWN_MESSAGE));
        Ok(Thrown {
            classes,
            message: message.ok().and_then(Datum::into_known).filter(is_known),
        })
    }

    /// Whether a result that the library declares so can be read.
    pub(super) fn may_be_plain(&self, ty: &Ty) -> bool {
        let is_hidden = |class| matches!(self.view(class), View::Hidden(_));
        Plain::of(&self.linker, ty).is_some() || !ty.class().is_some_and(is_hidden)
    }

    fn view(&self, id: ClassId) -> View {
        let (linker, class) = (&self.linker, self.linker.class(id));
        let ancestors: Vec<String> = linker
            .hierarchy(id)
            .ancestors
            .iter()
            .filter_map(Ty::class)
            .map(|one| linker.qualified_name(one))
            .collect();
        let inherits = |name: &str| ancestors.iter().any(|ancestor| ancestor == name);
        let is_own = linker.superclasses(id).all(|one| {
            !linker.file_of(one).source.is_model
                || linker.class(one).decl.instance_fields().next().is_none()
        });
        let fields = self.named_cells(id);
        match BRIDGED.iter().find(|(name, ..)| inherits(name)) {
            _ if class.shape != Shape::Declared => View::Array,
            _ if inherits("java.lang.Enum") => View::Enum,
            Some(&(_, method, then)) => View::Bridged(method, then),
            None if class.decl.kind == ClassKind::Record || is_own && !fields.is_empty() => {
                View::Fields(fields.into())
            }
            None => View::Hidden(
                format!(
                    "a result of the class {}, which is no plain value",
                    class.nested_name
                )
                .into(),
            ),
        }
    }

    /// The instance fields, those of superclasses first. One that is hidden by another is left out.
    fn named_cells(&self, id: ClassId) -> Vec<(String, u32)> {
        let mut cells: Vec<(String, u32)> = Vec::new();
        for owner in self.linker.superclasses(id) {
            for (index, field) in self.linker.class(owner).decl.fields.iter().enumerate() {
                if !field.modifiers.is_static && cells.iter().all(|(name, _)| *name != field.name) {
                    cells.push((
                        field.name.clone(),
                        self.linker.cell(FieldId { owner, index }),
                    ));
                }
            }
        }
        cells.sort_by_key(|(_, cell)| *cell);
        cells
    }
}

impl Reader<'_, '_> {
    fn read(&mut self, value: &Val, depth: u32) -> Observed {
        self.parts += 1;
        if self.parts > MOST_PARTS {
            return Err(Limit::Memory.into());
        }
        let Val::Object(handle) = *value else {
            return scalar(value);
        };
        if depth > DEEPEST {
            return Err(Unwind::unsupported("a result that is nested too deeply"));
        }
        let class = self.machine.class_of(value)?;
        match self
            .program
            .views
            .get_or(&class, || self.program.view(class))
        {
            View::Array => {
                let items = self.machine.cells(handle).to_vec();
                Ok(Datum::list(
                    items
                        .iter()
                        .map(|item| self.read(item, depth + 1))
                        .collect::<Result<_, _>>()?,
                ))
            }
            View::Enum => scalar(&self.machine.cells(handle)[NAME_CELL as usize]),
            View::Fields(fields) => {
                let cells = self.machine.cells(handle).to_vec();
                let entry = |(name, cell): &(String, u32)| {
                    Ok((
                        Value::Text(name.clone()),
                        known(self.read(&cells[*cell as usize], depth + 1)?)?,
                    ))
                };
                Ok(Datum::Known(Value::Map(
                    fields.iter().map(entry).collect::<Result<_, Unwind>>()?,
                )))
            }
            View::Bridged(method, then) => {
                let inner = self.program.bridge(self.machine, method, value.clone())?;
                reshaped(self.read(&inner, depth + 1)?, then)
            }
            View::Hidden(reason) => Err(Unwind::unsupported(reason)),
        }
    }
}

fn known(datum: Datum) -> Result<Value, Unwind> {
    datum
        .into_known()
        .ok_or_else(|| Stop::NeedsConcrete("a set, a map or a big number").into())
}

fn reshaped(datum: Datum, then: Then) -> Observed {
    if matches!(then, Then::Keep) {
        return Ok(datum);
    }
    let pair = |entry: Value| match entry {
        Value::List(parts) => <[Value; 2]>::try_from(parts).ok().map(Into::into),
        _ => None,
    };
    let value = match (then, known(datum)?) {
        (Then::Set, Value::List(items)) => Some(Value::Set(items)),
        (Then::Map, Value::List(entries)) => entries
            .into_iter()
            .map(pair)
            .collect::<Option<_>>()
            .map(Value::Map),
        (Then::Number, Value::Text(digits)) => number(&digits),
        _ => None,
    };
    value
        .map(Datum::Known)
        .ok_or_else(|| Unwind::unsupported("a result that no plain value holds exactly"))
}

/// A decimal is a float only if the float has all its digits.
fn number(text: &str) -> Option<Value> {
    let digits = text.split('E').next()?.replace(['-', '.'], "");
    let is_exact = |number: &f64| {
        digits.trim_matches('0').len() <= f64::DIGITS as usize
            && (number.is_normal() || digits.trim_matches('0').is_empty())
    };
    text.parse()
        .ok()
        .map(Value::Int)
        .or_else(|| text.parse().ok().filter(is_exact).map(Value::Float))
}

fn scalar(value: &Val) -> Observed {
    let text = |units: &[u32]| {
        let text = char::decode_utf16(units.iter().map(|&unit| unit as u16))
            .collect::<Result<String, _>>();
        text.map(Value::Text)
            .map_err(|_| Unwind::unsupported("a result with half of a surrogate pair"))
    };
    Ok(Datum::Known(match value {
        Val::Null => Value::Null,
        Val::Bool(truth) => Value::Bool(*truth),
        Val::Int(IntKind::Unit, unit) => text(&[*unit as u32])?,
        Val::Int(_, number) => Value::from(*number),
        // As Java prints it: 0.1f is 0.1.
        Val::Float(FloatKind::F32, number) => {
            Value::Float((*number as f32).to_string().parse().unwrap_or(*number))
        }
        Val::Float(_, number) => Value::Float(*number),
        Val::Text(units) => text(units)?,
        Val::IntTerm(IntKind::Unit, term) => return Ok(Datum::Term(term.unit_text())),
        Val::BoolTerm(term) | Val::IntTerm(_, term) | Val::TextTerm(term) => {
            return Ok(Datum::Term(term.clone()));
        }
        Val::Big(_) | Val::Delayed(_) => return Err(Unwind::mistyped()),
        Val::Class(_) | Val::Object(_) => {
            return Err(Unwind::unsupported(
                "a result of the class Class, which is no plain value",
            ));
        }
    }))
}
