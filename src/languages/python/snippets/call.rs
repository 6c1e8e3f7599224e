//! One way to call one function.

use super::annotations::meant;
use super::arguments::{self, Arranged, arrange};
use super::parsed::{Parsed, decoded};
use super::results::{Laziness, Likeness, ResultReader};
use crate::ir::{ClassId, FunctionId, Units};
use crate::languages::python::link::{DefId, ModuleId, Origin, Request, Shape};
use crate::languages::python::program::PythonProgram;
use crate::languages::python::syntax::{Calling, Function, ParameterKind};
use crate::languages::{Callable, Expression, Form, Operand, Parameter, Receiver};
use crate::symbolic::{Datum, Machine, Outcome, Stop, Unwind, Val};
use crate::value::{Expected, Type, Value};

#[derive(Clone)]
pub struct PythonCall<'p> {
    pub program: &'p PythonProgram<'p>,
    pub start: Start,
    /// The method of `start` that makes the receiver, if that is not its constructor.
    pub factory: Option<String>,
    /// What is called of the receiver, or without one of `start`.
    pub member: Option<Attribute>,
    pub receiver: Receiver,
    /// Those for the receiver, then the function's own.
    pub inputs: Vec<Input>,
    pub def: Option<DefId>,
}

/// The function or the class that a call begins with.
#[derive(Clone)]
pub enum Start {
    Name(ModuleId, String),
    BuiltIn(ClassId),
    Statements(DefId),
}

#[derive(Clone)]
pub struct Attribute {
    pub name: String,
    pub is_property: bool,
}

#[derive(Clone)]
pub struct Input {
    pub parameter: Parameter,
    pub type_name: String,
    pub passing: ParameterKind,
    pub prefers_keyword: bool,
    /// Set if it is given as text, and passed as something else.
    pub parsed: Option<Parsed>,
    /// Set if it may take a function.
    pub calling: Option<Calling>,
}

/// What a printed call has to do to show the outcome.
#[derive(Default)]
pub struct Showing {
    pub laziness: Laziness,
    pub likeness: Likeness,
    /// The position of the argument that was changed in place.
    pub changed: Option<usize>,
}

impl PythonCall<'_> {
    pub fn form(&self, key: u32) -> Form {
        let declared = self
            .syntax()
            .filter(|_| !self.is_procedure())
            .and_then(|syntax| syntax.returns.as_ref());
        Form {
            key,
            receiver: self.receiver,
            parameters: self
                .inputs
                .iter()
                .map(|input| input.parameter.clone())
                .collect(),
            returns: Some(if self.is_constructor() {
                Type::Any
            } else if self.is_decoded() {
                Type::Text
            } else {
                meant(declared, None)
            }),
        }
    }

    pub fn receiver_inputs(&self) -> usize {
        match self.receiver {
            Receiver::Absent => 0,
            Receiver::Given => 1,
            Receiver::Made(count) => count.into(),
        }
    }

    pub fn syntax(&self) -> Option<&Function> {
        Some(&self.program.linker.def(self.def?).syntax)
    }

    fn is_constructor(&self) -> bool {
        self.syntax()
            .is_some_and(|syntax| matches!(&*syntax.name, "__init__" | "__new__"))
    }

    /// Whether it is called for what it does to its arguments.
    fn is_procedure(&self) -> bool {
        let gives_nothing = |syntax: &Function| !syntax.returns_value && !syntax.is_generator;
        matches!(self.start, Start::Statements(_))
            || !self.is_constructor() && self.syntax().is_some_and(gives_nothing)
    }

    /// The positions of the arguments whose changes are its outcome.
    pub fn changeable(&self) -> impl Iterator<Item = usize> {
        let first = if self.receiver == Receiver::Given {
            0
        } else {
            self.receiver_inputs()
        };
        let end = if self.is_procedure() {
            self.inputs.len()
        } else {
            first
        };
        (first..end).filter(|&position| !self.inputs[position].parameter.variadic)
    }

    pub fn observe(
        &self,
        machine: &mut Machine,
        arguments: &[Datum],
        showing: &mut Showing,
    ) -> Result<Outcome, Unwind> {
        let values = self.build(machine, arguments)?;
        let watched = self.watched(machine, &values)?;
        let result = self.run(machine, values);
        let mut reader = ResultReader::new(self.program, machine);
        let outcome = match result {
            Ok(Val::Null) if !watched.is_empty() => in_place(&mut reader, watched, showing),
            Ok(result) => reader
                .result(&result, &mut showing.laziness)
                .inspect(|_| showing.likeness = reader.likeness)
                .map(Outcome::Returned),
            Err(unwind) => Err(unwind),
        };
        let outcome = match outcome {
            Err(Unwind::Throw(exception)) => {
                Outcome::Threw(reader.thrown(&Val::Object(exception))?)
            }
            other => other?,
        };
        machine.call(
            self.program
                .linker
                .helper("_satsy.cleanup", "insist_on_none"),
            [],
        )?;
        Ok(outcome)
    }

    fn build(
        &self,
        machine: &mut Machine,
        arguments: &[Datum],
    ) -> Result<Vec<Option<Val>>, Unwind> {
        if arguments.len() != self.inputs.len() {
            return Err(Unwind::mistyped());
        }
        let build = |(input, argument): (&Input, &Datum)| match argument {
            Datum::Omitted => Ok(None),
            _ => arguments::build(self.program, machine, input, argument).map(Some),
        };
        self.inputs.iter().zip(arguments).map(build).collect()
    }

    fn watched(
        &self,
        machine: &mut Machine,
        values: &[Option<Val>],
    ) -> Result<Vec<Watched>, Unwind> {
        let mut watched = Vec::new();
        for position in self.changeable() {
            if let Some(value @ Val::Object(_)) = &values[position] {
                let before = ResultReader::new(self.program, machine).value(value)?;
                watched.push(Watched {
                    position,
                    value: value.clone(),
                    before,
                });
            }
        }
        Ok(watched)
    }

    fn run(&self, machine: &mut Machine, mut values: Vec<Option<Val>>) -> Result<Val, Unwind> {
        let linker = &self.program.linker;
        let own = values.split_off(self.receiver_inputs());
        let own = self.arranged(machine, self.receiver_inputs(), own)?;
        let target = match (&self.start, self.receiver) {
            (Start::Statements(def), _) => {
                machine.trace_calls_of(self.function());
                return machine.call(linker.entry(*def, &own.shape()), own.values());
            }
            (_, Receiver::Given) => values.pop().flatten().ok_or_else(Unwind::mistyped)?,
            (Start::BuiltIn(class), _) => Val::Class(*class),
            (Start::Name(module, name), _) => machine.call(linker.reader(*module, name), [])?,
        };
        let target = if matches!(self.receiver, Receiver::Made(_)) {
            self.make(machine, target, values)?
        } else {
            target
        };
        machine.trace_calls_of(self.function());
        let request = self.request(own.shape());
        machine.invoke(
            linker.selector(request),
            std::iter::once(target).chain(own.values()),
        )
    }

    fn request(&self, shape: Shape) -> Request {
        match &self.member {
            None => Request::Call(shape),
            Some(Attribute {
                name,
                is_property: true,
            }) => Request::Get(name.as_str().into()),
            Some(Attribute { name, .. }) => Request::Method(name.as_str().into(), shape),
        }
    }

    fn make(
        &self,
        machine: &mut Machine,
        class: Val,
        values: Vec<Option<Val>>,
    ) -> Result<Val, Unwind> {
        let arguments = self.arranged(machine, 0, values)?;
        let selector = self.program.linker.selector(match &self.factory {
            Some(name) => Request::Method(name.as_str().into(), arguments.shape()),
            None => Request::Call(arguments.shape()),
        });
        match machine.invoke(selector, std::iter::once(class).chain(arguments.values())) {
            Err(Unwind::Throw(_)) => Err(Stop::NoReceiver.into()),
            made => made,
        }
    }

    /// The values are those of the inputs from `first` on.
    fn arranged(
        &self,
        machine: &Machine,
        first: usize,
        values: Vec<Option<Val>>,
    ) -> Result<Arranged<'_, Val>, Stop> {
        let spread = |list: Val| match list {
            Val::Object(handle) => machine.cells(handle).to_vec(),
            _ => Vec::new(),
        };
        arrange(&self.inputs[first..], values, spread).ok_or(Stop::Unfit)
    }
}

/// An argument that a procedure may change.
struct Watched {
    position: usize,
    value: Val,
    before: Datum,
}

fn in_place(
    reader: &mut ResultReader,
    watched: Vec<Watched>,
    showing: &mut Showing,
) -> Result<Outcome, Unwind> {
    let mut first = None;
    for Watched {
        position,
        value,
        before,
    } in watched
    {
        let after = reader.value(&value)?;
        // Compared as text, because NaN must agree with itself.
        if format!("{after:?}") != format!("{before:?}") {
            showing.changed = Some(position);
            return Ok(Outcome::InPlace(after));
        }
        first.get_or_insert(after);
    }
    first.map(Outcome::Unchanged).ok_or_else(Unwind::mistyped)
}

impl Callable for PythonCall<'_> {
    fn call(&self, machine: &mut Machine, arguments: &[Datum]) -> Result<Outcome, Unwind> {
        let outcome = self.observe(machine, arguments, &mut Showing::default())?;
        Ok(if self.is_decoded() {
            decoded(outcome)?
        } else {
            outcome
        })
    }

    fn function(&self) -> FunctionId {
        let linker = &self.program.linker;
        let unseen = || {
            linker.defer(Origin::Unsupported(
                "a function that is made at run time".into(),
            ))
        };
        self.def.map_or_else(unseen, |def| linker.body_of(def))
    }

    fn test(&self, arguments: &[Option<Value>], expected: &Expected) -> Option<String> {
        Some(super::testing::test(self.print(arguments), expected))
    }

    fn arguments_after(
        &self,
        machine: &mut Machine,
        given: &[Datum],
    ) -> Result<Vec<Datum>, Unwind> {
        let values = self.build(machine, given)?;
        let result = self.run(machine, values.clone())?;
        let mut reader = ResultReader::new(self.program, machine);
        reader.result(&result, &mut Laziness::default())?;
        let read = |one: &Option<Val>| {
            one.as_ref()
                .map_or(Ok(Datum::Omitted), |one| reader.value(one))
        };
        values.iter().map(read).collect()
    }

    fn units(&self) -> Units {
        Units::CodePoints
    }

    fn target(&self, arguments: &[Option<Value>]) -> Result<Value, Stop> {
        self.describe(arguments)
    }

    fn express(&self, operands: &[Operand], result: &Value) -> Option<Expression> {
        super::print::call(self, operands, result)
    }
}
