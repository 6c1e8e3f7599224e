//! One way to call one method.

use super::plain::{Kind, Plain};
use crate::ir::{FunctionId, Selector, Units};
use crate::languages::java::link::{MethodId, Ty};
use crate::languages::java::program::JavaProgram;
use crate::languages::java::syntax::{Access, CONSTRUCTOR};
use crate::languages::{Callable, Expression, Form, Operand, Parameter, Receiver};
use crate::symbolic::{Datum, Machine, Outcome, Stop, Unwind, Val};
use crate::value::{Expected, Type, Value};

const LEFT_NULL: &str = "an object that the constructor needs and no plain value can stand for";

pub struct JavaCall<'p> {
    pub program: &'p JavaProgram<'p>,
    pub method: MethodId,
    pub function: FunctionId,
    pub origin: Origin,
    /// The positions at which the constructor of the receiver gets null.
    pub gaps: Vec<usize>,
    /// Those for the receiver, then the method's own.
    pub inputs: Vec<Input>,
    pub returns: Ty,
}

/// Where the receiver comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Static,
    Statements,
    Given,
    /// A constructor or a factory, with the number of its parameters.
    Made(MethodId, usize),
}

#[derive(Clone)]
pub struct Input {
    pub name: String,
    pub plain: Plain,
    pub is_variadic: bool,
}

impl JavaCall<'_> {
    pub fn form(&self, key: u32) -> Form {
        let parameter = |(index, input): (usize, &Input)| Parameter {
            name: input.name.clone(),
            kind: if index == 0 && self.origin == Origin::Given {
                input.plain.non_null()
            } else {
                input.plain.values()
            },
            variadic: input.is_variadic
                && index + 1 == self.inputs.len()
                && !matches!(self.origin, Origin::Made(_, count) if index < count),
            optional: false,
        };
        let receiver = match self.origin {
            Origin::Static | Origin::Statements => Receiver::Absent,
            Origin::Given => Receiver::Given,
            Origin::Made(_, count) => Receiver::Made(count as u8),
        };
        let returns = (self.returns != Ty::Void).then(|| self.result_type());
        Form {
            key,
            receiver,
            parameters: self.inputs.iter().enumerate().map(parameter).collect(),
            returns,
        }
    }

    /// A declared type that is wider than one plain class, as `Number` is, says little of a result.
    fn result_type(&self) -> Type {
        match Plain::of(&self.program.linker, &self.returns) {
            Some(Plain {
                kind: Kind::Any(_), ..
            }) => Type::Any,
            Some(plain) => plain.values(),
            None => Type::Opaque,
        }
    }

    fn make(
        &self,
        machine: &mut Machine,
        maker: MethodId,
        mut values: Vec<Val>,
    ) -> Result<Val, Unwind> {
        let linker = &self.program.linker;
        for &gap in &self.gaps {
            values.insert(gap, Val::Null);
        }
        if linker.method(maker).decl().name == CONSTRUCTOR {
            values.insert(0, self.program.blank(machine, linker.method(maker).owner)?);
        }
        machine
            .call(linker.function_of(maker), values)
            .map_err(|unwind| match unwind {
                Unwind::Throw(_) if self.gaps.is_empty() => Stop::NoReceiver.into(),
                Unwind::Throw(_) => Unwind::unsupported(LEFT_NULL),
                other => other,
            })
    }

    fn build(&self, machine: &mut Machine, arguments: &[Datum]) -> Result<Vec<Val>, Unwind> {
        if arguments.len() != self.inputs.len() {
            return Err(Unwind::mistyped());
        }
        let build = |(input, argument): (&Input, &Datum)| {
            self.program.build(machine, &input.plain, argument)
        };
        self.inputs.iter().zip(arguments).map(build).collect()
    }

    fn run(&self, machine: &mut Machine, mut values: Vec<Val>) -> Result<Val, Unwind> {
        if let Origin::Made(maker, count) = self.origin {
            let receiver = self.make(machine, maker, values.drain(..count).collect())?;
            values.insert(0, receiver);
        }
        let modifiers = self.program.linker.method(self.method).decl().modifiers;
        machine.traced(
            |machine| match modifiers.is_static || modifiers.access == Access::Private {
                true => machine.call(self.function, values),
                false => machine.invoke(Selector(self.method.0), values),
            },
        )
    }

    fn may_blame_a_gap(&self, machine: &mut Machine, exception: &Val) -> Result<bool, Unwind> {
        let null_pointer = || self.program.linker.core_class("NullPointerException");
        Ok(!self.gaps.is_empty() && machine.is_instance(exception, null_pointer())?)
    }

    /// The arguments that a method without a result may have changed.
    fn mutable(&self, values: &[Val]) -> Vec<Val> {
        let is_watched = |(input, value): &(&Input, &Val)| {
            input.plain.is_mutable() && matches!(value, Val::Object(_))
        };
        self.inputs
            .iter()
            .zip(values)
            .filter(is_watched)
            .map(|(_, value)| value.clone())
            .collect()
    }

    fn observed(&self, machine: &mut Machine, values: &[Val]) -> Result<Vec<Datum>, Unwind> {
        values
            .iter()
            .map(|value| self.program.observe(machine, value))
            .collect()
    }
}

impl Callable for JavaCall<'_> {
    fn call(&self, machine: &mut Machine, arguments: &[Datum]) -> Result<Outcome, Unwind> {
        if self.takes_functions() {
            let known = arguments.iter().map(|argument| match argument {
                Datum::Known(value) => Some(value),
                _ => None,
            });
            self.check_functions(&Vec::from_iter(known))?;
        }
        let values = self.build(machine, arguments)?;
        let watched = if self.returns == Ty::Void {
            self.mutable(&values)
        } else {
            Vec::new()
        };
        let before = if watched.len() > 1 {
            self.observed(machine, &watched)?
        } else {
            Vec::new()
        };
        match self.run(machine, values) {
            Ok(_) if !watched.is_empty() => {
                let mut after = self.observed(machine, &watched)?;
                let changed = before
                    .iter()
                    .zip(&after)
                    .position(|(before, after)| format!("{before:?}") != format!("{after:?}"));
                Ok(Outcome::InPlace(after.swap_remove(changed.unwrap_or(0))))
            }
            Ok(_) if self.returns == Ty::Void => Ok(Outcome::Returned(Datum::Known(Value::Null))),
            Ok(result) => self
                .program
                .observe(machine, &result)
                .map(Outcome::Returned),
            // With a real object in place of the null, it might not have thrown.
            Err(Unwind::Throw(exception))
                if self.may_blame_a_gap(machine, &Val::Object(exception))? =>
            {
                Err(Unwind::unsupported(LEFT_NULL))
            }
            Err(Unwind::Throw(exception)) => self
                .program
                .thrown(machine, &Val::Object(exception))
                .map(Outcome::Threw),
            Err(other) => Err(other),
        }
    }

    fn function(&self) -> FunctionId {
        self.function
    }

    fn test(&self, arguments: &[Option<Value>], expected: &Expected) -> Option<String> {
        super::testing::test(self, arguments, expected)
    }

    fn arguments_after(
        &self,
        machine: &mut Machine,
        given: &[Datum],
    ) -> Result<Vec<Datum>, Unwind> {
        let values = self.build(machine, given)?;
        self.run(machine, values.clone())?;
        self.observed(machine, &values)
    }

    fn units(&self) -> Units {
        Units::Utf16
    }

    fn target(&self, arguments: &[Option<Value>]) -> Result<Value, Stop> {
        if self.takes_functions() {
            self.check_functions(&Vec::from_iter(arguments.iter().map(Option::as_ref)))?;
        }
        self.describe().map_err(Stop::Unsupported)
    }

    fn express(&self, operands: &[Operand], result: &Value) -> Option<Expression> {
        super::print::call(self, operands, result)
    }
}
