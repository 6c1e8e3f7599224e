//! Reads Python values as plain ones, by the classes that they have at run time.

use num_traits::ToPrimitive;

use super::views::{self, HELPERS, Then, View};
use crate::ir::ClassId;
use crate::languages::python::link::{EXTRAS, LIST, Linker, MISSING, Name, Request, TUPLE};
use crate::languages::python::program::PythonProgram;
use crate::symbolic::{Datum, Handle, Limit, Machine, Stop, Thrown, Unwind, Val};
use crate::value::Value;

const DEEPEST: usize = 400;
const MOST_PARTS: u32 = 4_000_000;

type Observed = Result<Datum, Unwind>;

/// Which parts of a result show their items only when they are asked for them.
#[derive(Default)]
pub struct Laziness {
    pub whole: bool,
    /// How many of its items are iterators, and how many are not.
    pub iterators: usize,
    pub others: usize,
}

/// How near the objects of a result are to those that the literal of its value makes.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Exact,
    /// The outermost is of a class such as `Counter`, which converts to the literal's.
    Derived,
    #[default]
    Remote,
}

pub struct ResultReader<'r, 'm> {
    /// Of all that has been read.
    pub likeness: Likeness,
    program: &'r PythonProgram<'r>,
    machine: &'r mut Machine<'m>,
    /// The objects that are being read, outermost first.
    open: Vec<Handle>,
    parts: u32,
}

impl<'r, 'm> ResultReader<'r, 'm> {
    pub fn new(program: &'r PythonProgram<'r>, machine: &'r mut Machine<'m>) -> Self {
        Self {
            likeness: Likeness::Exact,
            program,
            machine,
            open: Vec::new(),
            parts: 0,
        }
    }

    /// A result may be an iterator, or a sequence of iterators. It is read as its printed call would be.
    pub fn result(&mut self, result: &Val, laziness: &mut Laziness) -> Observed {
        laziness.whole = matches!(self.view(result)?, Some(View::Iterator | View::Iterable));
        let is_sequence = matches!(self.view(result)?, Some(View::List | View::Tuple));
        let is_lazy = laziness.whole || is_sequence && self.holds_iterator(result)?;
        if !is_lazy {
            return self.value(result);
        }
        let drained = self.helper(HELPERS, "drained", result)?;
        let [items, iterators] =
            <[Val; 2]>::try_from(self.cells(&drained)).map_err(|_| Unwind::mistyped())?;
        laziness.iterators = self.cells(&iterators).len();
        laziness.others = self.cells(&items).len() - laziness.iterators;
        self.value(&items)
    }

    fn holds_iterator(&mut self, sequence: &Val) -> Result<bool, Unwind> {
        for item in self.cells(sequence) {
            if matches!(self.view(&item)?, Some(View::Iterator)) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn value(&mut self, value: &Val) -> Observed {
        self.parts += 1;
        if self.parts > MOST_PARTS {
            return Err(Limit::Memory.into());
        }
        let (Some(view), &Val::Object(handle)) = (self.view(value)?, value) else {
            return scalar(value);
        };
        if self.open.contains(&handle) {
            return Err(Unwind::unsupported("a result that holds itself"));
        } else if self.open.len() > DEEPEST {
            return Err(Unwind::unsupported("a result that is nested too deeply"));
        }
        self.likeness = self.likeness.max(self.likeness_of(value, &view)?);
        self.open.push(handle);
        let read = self.object(value, view);
        self.open.pop();
        read
    }

    fn likeness_of(&mut self, object: &Val, view: &View) -> Result<Likeness, Unwind> {
        let (linker, class) = (&self.program.linker, self.machine.class_of(object)?);
        let is_literal = matches!(class, LIST | TUPLE)
            || matches!(&*linker.class(class).name, "dict" | "set" | "bytes")
                && linker.is_model_class(class);
        Ok(match view {
            _ if is_literal => Likeness::Exact,
            View::List | View::Tuple | View::Listed(..) if self.open.is_empty() => {
                Likeness::Derived
            }
            _ => Likeness::Remote,
        })
    }

    fn view(&mut self, value: &Val) -> Result<Option<View>, Unwind> {
        let Val::Object(_) = value else {
            return Ok(None);
        };
        let PythonProgram {
            linker, snippets, ..
        } = self.program;
        Ok(Some(match self.machine.class_of(value)? {
            LIST => View::List,
            TUPLE => View::Tuple,
            class => snippets
                .views
                .get_or(&class, || views::of_class(linker, class)),
        }))
    }

    fn object(&mut self, object: &Val, view: View) -> Observed {
        match view {
            View::List => self.items(object).map(Datum::list),
            View::Tuple => Ok(match Datum::list(self.items(object)?) {
                Datum::Known(Value::List(items)) => Datum::Known(Value::Tuple(items)),
                unknown => unknown,
            }),
            View::Record(fields) => self.record(object, &fields).map(Datum::Known),
            View::Listed(module, function, then) => {
                let parts = self.helper(module, function, object)?;
                let parts = self.items(&parts)?.into_iter().map(known);
                Ok(Datum::Known(assembled(
                    parts.collect::<Result<_, _>>()?,
                    then,
                )))
            }
            View::Named => {
                let selector = self.program.linker.selector(Request::Get("name".into()));
                scalar(&self.machine.invoke(selector, [object.clone()])?)
            }
            View::Iterable => self
                .helper(HELPERS, "items", object)
                .and_then(|items| self.value(&items)),
            View::Iterator => Err(Unwind::unsupported("an iterator deep inside a result")),
            View::Hidden(reason) => Err(Unwind::unsupported(reason)),
        }
    }

    fn cells(&self, object: &Val) -> Vec<Val> {
        match object {
            Val::Object(handle) => self.machine.cells(*handle).to_vec(),
            _ => Vec::new(),
        }
    }

    fn items(&mut self, sequence: &Val) -> Result<Vec<Datum>, Unwind> {
        self.cells(sequence)
            .iter()
            .map(|item| self.value(item))
            .collect()
    }

    fn record(&mut self, object: &Val, fields: &[Name]) -> Result<Value, Unwind> {
        let mut parts = Vec::new();
        for (name, cell) in fields.iter().zip(self.cells(object)) {
            match cell {
                Val::Class(MISSING) => {}
                _ if **name == *EXTRAS => parts.extend(self.items(&cell)?),
                _ => parts.extend([Datum::Known(Value::from(&**name)), self.value(&cell)?]),
            }
        }
        if parts.is_empty() {
            return Err(Unwind::unsupported(
                "a result that is an object without attributes",
            ));
        }
        Ok(assembled(
            parts.into_iter().map(known).collect::<Result<_, _>>()?,
            Then::Map,
        ))
    }

    fn helper(&mut self, module: &str, function: &str, argument: &Val) -> Result<Val, Unwind> {
        self.machine.call(
            self.program.linker.helper(module, function),
            [argument.clone()],
        )
    }

    pub fn thrown(&mut self, exception: &Val) -> Result<Thrown, Unwind> {
        let PythonProgram {
            linker, snippets, ..
        } = self.program;
        let class = self.machine.class_of(exception)?;
        let order = &linker.lineage(class).map_err(Unwind::unsupported)?.order;
        let names = || {
            order[..order.len() - 1]
                .iter()
                .map(|&class| qualified_name(linker, class))
                .collect()
        };
        let message = self
            .helper(HELPERS, "message", exception)
            .and_then(|message| scalar(&message));
        Ok(Thrown {
            classes: snippets.ancestors.get_or(&class, names),
            message: message.ok().and_then(Datum::into_known),
        })
    }
}

fn qualified_name(linker: &Linker, class: ClassId) -> String {
    let name = &linker.class(class).name;
    let module = linker
        .home(class)
        .map_or("", |home| &linker.module(home).name);
    linker
        .qualified_name(class)
        .unwrap_or_else(|_| format!("{module}.{name}"))
}

fn known(datum: Datum) -> Result<Value, Unwind> {
    datum
        .into_known()
        .ok_or_else(|| Stop::NeedsConcrete("a set, a dictionary or an object").into())
}

fn assembled(mut parts: Vec<Value>, then: Then) -> Value {
    let byte = |code: &Value| {
        if let Value::Int(code) = code {
            code.to_u8()
        } else {
            None
        }
    };
    match then {
        Then::Bytes => Value::Bytes(parts.iter().filter_map(byte).collect()),
        Then::Map => {
            let mut parts = parts.into_iter();
            Value::Map(std::iter::from_fn(|| parts.next().zip(parts.next())).collect())
        }
        // Equal sets must read alike, whichever order the runtime has picked.
        Then::Set => {
            parts.sort_by_cached_key(|member| match member {
                Value::Int(number) => Ok(number.clone()),
                other => Err(other.to_string()),
            });
            Value::Set(parts)
        }
    }
}

fn scalar(value: &Val) -> Observed {
    Ok(Datum::Known(match value {
        Val::Null => Value::Null,
        Val::Bool(truth) => Value::Bool(*truth),
        Val::Int(_, number) => Value::from(*number),
        Val::Big(number) => Value::Int((**number).clone()),
        Val::Float(_, number) => Value::Float(*number),
        Val::Text(codes) => {
            let text: Option<String> = codes.iter().map(|&code| char::from_u32(code)).collect();
            Value::Text(text.ok_or_else(|| Unwind::unsupported("a result with a surrogate"))?)
        }
        Val::BoolTerm(term) | Val::IntTerm(_, term) | Val::TextTerm(term) => {
            return Ok(Datum::Term(term.clone()));
        }
        Val::Class(_) | Val::Object(_) | Val::Delayed(_) => {
            return Err(Unwind::unsupported(
                "a result that is a function or a class",
            ));
        }
    }))
}
