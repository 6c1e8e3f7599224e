//! One way to call one function.

use std::sync::Arc;

use super::arguments::Builder;
use super::given::Given;
use super::instantiation::{instantiate, typical};
use super::names::{home, spell};
use super::plain::Plain;
use super::print::Printer;
use super::results::Reader;
use super::signature::Signature;
use super::target::target;
use crate::ir::{FunctionId, Units};
use crate::languages::haskell::link::{Linked, ValueId};
use crate::languages::haskell::program::HaskellProgram;
use crate::languages::haskell::types::{Ty, Typer};
use crate::languages::support::Memo;
use crate::languages::{Callable, Expression, Operand};
use crate::symbolic::{Datum, Definitions, Fault, Machine, Outcome, Stop, Unwind, Val};
use crate::value::{Expected, Value};

pub struct HaskellCall<'p> {
    program: &'p HaskellProgram<'p>,
    value: ValueId,
    signature: Signature,
    /// By the types of the signature's variables.
    instances: Memo<Vec<Ty>, Result<Arc<Instance>, Stop>>,
}

/// The function at types without variables.
struct Instance {
    function: FunctionId,
    parameters: Vec<Ty>,
    result: Ty,
}

impl<'p> HaskellCall<'p> {
    pub fn new(program: &'p HaskellProgram<'p>, value: ValueId, signature: Signature) -> Self {
        Self {
            program,
            value,
            signature,
            instances: Memo::default(),
        }
    }

    /// The function that is lowered for no call in particular.
    pub fn typical(&self) -> Linked<FunctionId> {
        self.program.typer().scheme(self.value)?;
        self.entry(&typical(self.program.typer(), &self.signature))
    }

    fn entry(&self, types: &[Ty]) -> Linked<FunctionId> {
        (self.program).entry(self.value, types, self.signature.parameters.len())
    }

    fn instance(&self, types: &[Ty]) -> Result<Arc<Instance>, Stop> {
        let (typer, signature) = (self.program.typer(), &self.signature);
        typer.scheme(self.value).map_err(Stop::Unsupported)?;
        let result = signature.result.substitute(types);
        let mut context = signature.scheme.context.iter();
        if !context.all(|predicate| typer.holds(&predicate.substitute(types))) {
            return Err(Stop::Unfit);
        }
        if matches!(Plain::of(typer, &result), Plain::Opaque) {
            return Err(not_plain(typer, &result));
        }
        Ok(Arc::new(Instance {
            function: self.entry(types).map_err(Stop::Unsupported)?,
            parameters: signature
                .parameters
                .iter()
                .map(|ty| ty.substitute(types))
                .collect(),
            result,
        }))
    }
}

impl Callable for HaskellCall<'_> {
    fn call(&self, machine: &mut Machine, arguments: &[Datum]) -> Result<Outcome, Unwind> {
        if arguments.len() != self.signature.parameters.len() {
            return Err(Unwind::mistyped());
        }
        let arguments: Vec<Given> = arguments.iter().map(Given::from).collect();
        let types = instantiate(self.program.typer(), &self.signature, &arguments)?;
        let instance = self.instances.get_or(&types, || self.instance(&types))?;
        let values = Builder::new(self.program, machine).all(&instance.parameters, arguments)?;
        machine.trace_calls_of(instance.function);
        let result = machine.call(instance.function, values);
        match result
            .and_then(|result| Reader::new(self.program, machine).read(&instance.result, result))
        {
            Err(Unwind::Throw(failure)) => Reader::new(self.program, machine)
                .thrown(failure)
                .map(Outcome::Threw),
            read => read.map(Outcome::Returned),
        }
    }

    /// One that cannot be lowered has no literals and no branches, and neither has a fault.
    fn function(&self) -> FunctionId {
        self.typical()
            .unwrap_or_else(|_| Definitions::fault(self.program, Fault::Null))
    }

    fn test(&self, arguments: &[Option<Value>], expected: &Expected) -> Option<String> {
        let Expected::Value(value) = expected else {
            return None;
        };
        let (typer, signature) = (self.program.typer(), &self.signature);
        let given: Vec<Given> = arguments.iter().flatten().map(Given::Known).collect();
        let types = instantiate(typer, signature, &given).ok()?;
        Printer::new(typer, self.value, signature).test(self.print(arguments), &types, value)
    }

    fn units(&self) -> Units {
        Units::CodePoints
    }

    fn target(&self, arguments: &[Option<Value>]) -> Result<Value, Stop> {
        let (typer, linker) = (self.program.typer(), self.program.linker());
        let arguments: Vec<Given> = arguments.iter().flatten().map(Given::Known).collect();
        let types = instantiate(typer, &self.signature, &arguments)?;
        let own = self.value.module();
        let module = linker
            .is_model(own)
            .then(|| home(linker, self.value))
            .flatten();
        let module = &linker.module(module.unwrap_or(own)).name;
        Ok(target(
            typer,
            self.value,
            module,
            &self.signature,
            &types,
            &arguments,
        ))
    }

    fn express(&self, operands: &[Operand], result: &Value) -> Option<Expression> {
        let (typer, signature) = (self.program.typer(), &self.signature);
        let values: Vec<Value> = operands.iter().filter_map(Operand::value).collect();
        let arguments: Vec<Given> = values.iter().map(Given::Known).collect();
        let types =
            instantiate(typer, signature, &arguments).unwrap_or_else(|_| typical(typer, signature));
        Printer::new(typer, self.value, signature).call(&types, operands, result)
    }
}

pub fn not_plain(typer: &Typer, ty: &Ty) -> Stop {
    let name = spell(typer, ty, &[]);
    Stop::Unsupported(format!("a result of the type {name}, which is no plain value").into())
}

impl HaskellProgram<'_> {
    /// Applies a function of the library, given by its module and name, that takes the first of
    /// these types to the second.
    pub(super) fn convert(
        &self,
        machine: &mut Machine,
        (module, name): (&str, &str),
        [from, to]: &[Ty; 2],
        value: Val,
    ) -> Result<Val, Unwind> {
        let find = || {
            let function = self.linker().known_value(module, name)?;
            let scheme = self.typer().scheme(function)?;
            let mut types = vec![Ty::Any; scheme.variables.len()];
            bind(
                &scheme.body,
                &Ty::function(std::slice::from_ref(from), to),
                &mut types,
            );
            self.entry(function, &types, 1)
        };
        machine.call(find().map_err(Unwind::unsupported)?, [value])
    }
}

/// Gives the variables of a type the values that they have in an instance of it.
fn bind(general: &Ty, special: &Ty, values: &mut [Ty]) {
    match (general, special) {
        (Ty::Bound(variable), _) => values[*variable as usize] = special.clone(),
        (Ty::Apply(general), Ty::Apply(special)) => {
            bind(&general[0], &special[0], values);
            bind(&general[1], &special[1], values);
        }
        _ => {}
    }
}
