//! Writes a recipe as one expression, with the inputs of an example in their places.

use super::{Argument, Caller, Recipe, Step};
use crate::languages::{Expression, Operand, PrintedCall};
use crate::symbolic::{Datum, Limits, Outcome};
use crate::value::Value;

/// Enough for any call that a search has evaluated.
const LIMITS: Limits = Limits::of_steps(20_000_000);

impl Caller<'_> {
    /// `None` if the language has no way to write it that gives what was evaluated.
    pub fn print(&mut self, recipe: &Recipe, inputs: &[Value]) -> Option<PrintedCall> {
        if let [step @ Step { pick: None, .. }] = &recipe.steps[..] {
            let callable = self.bench(step.root).callable(step.entry, step.form).ok()?;
            return Some(callable.print(&step.arguments_for(inputs, &[]).ok()?));
        }
        let inputs = Vec::from_iter(inputs.iter().cloned().map(Operand::Value));
        Some(self.express_over(recipe, &inputs)?.printed())
    }

    /// The same where the inputs are written as these operands.
    pub fn express_over(&mut self, recipe: &Recipe, inputs: &[Operand]) -> Option<Expression> {
        let mut results = Vec::new();
        for step in &recipe.steps {
            results.push(self.express(step, inputs, &results)?);
        }
        let whole = results.pop()?;
        (!has_namesakes(recipe, &whole.clone().printed())).then_some(whole)
    }

    fn express(
        &mut self,
        step: &Step,
        inputs: &[Operand],
        results: &[Expression],
    ) -> Option<Expression> {
        let operand = |argument| operand(argument, inputs, results);
        let operands: Vec<_> = step.arguments.iter().map(operand).collect();
        let arguments: Vec<_> = operands.iter().map(|one| one.value().into()).collect();
        let bench = self.bench(step.root);
        let callable = bench.callable(step.entry, step.form).ok()?;
        let end = (bench.machine).evaluate(LIMITS, |machine| callable.call(machine, &arguments));
        let result = match end {
            Ok(Outcome::Returned(Datum::Known(result))) => result,
            // Only the runtime knows it, and a pick can be written without it.
            Err(_) if results.is_empty() => Value::Null,
            _ => return None,
        };
        let whole = callable.express(&operands, &result)?;
        match step.pick {
            Some(pick) => step.root.language.pick(&whole, pick),
            None => Some(whole),
        }
    }
}

fn operand(argument: &Argument, inputs: &[Operand], results: &[Expression]) -> Operand {
    match argument {
        Argument::Result(step) => Operand::Result(results[*step].clone()),
        Argument::Gathered(items) => {
            Operand::Items((items.iter().map(|item| operand(item, inputs, results))).collect())
        }
        Argument::Input(input) => inputs[*input].clone(),
        plain => plain.value(&[], &[]).into(),
    }
}

/// Whether one name would have to stand for two things, as two functions or two imports.
fn has_namesakes(recipe: &Recipe, printed: &PrintedCall) -> bool {
    let snippets = || recipe.steps.iter().map(|step| &step.entry.snippet);
    let bound = |import: &String| import.rsplit(['.', ' ']).next().map(str::to_owned);
    let imports = || printed.imports.iter();
    snippets().any(|one| {
        snippets().any(|other| one.name == other.name && one.qualified_name != other.qualified_name)
    }) || imports().any(|one| imports().any(|other| one != other && bound(one) == bound(other)))
}
