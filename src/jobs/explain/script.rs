//! Paths as an SMT-LIB script, which asks of each whether some call takes it.

use super::infix::Infix;
use super::prose::ending;
use super::{Explanation, heading};
use crate::index::{Case, End, Formula, Variable};
use crate::ir::Units;
use crate::symbolic::{Datum, PRELUDE, Range, Term};
use crate::value::Value;

/// So that one hard path gets `unknown` and does not hold up the rest.
const OPTIONS: &str = "(set-option :timeout 1000)\n";

impl Explanation {
    pub fn script(&self) -> String {
        let mut numbers = 1..;
        let body: String = self
            .paths
            .cases
            .iter()
            .map(|case| self.scoped(case, &mut numbers))
            .collect();
        let is_used = |definition: &&str| {
            definition
                .split(' ')
                .nth(1)
                .is_some_and(|name| body.contains(name))
        };
        let prelude: String = PRELUDE.split_inclusive('\n').filter(is_used).collect();
        let receiver = self.receiver().as_deref().map(comment).unwrap_or_default();
        [
            &comment(&heading(&self.snippet)),
            &receiver,
            &comment(&self.coverage()),
            OPTIONS,
            &prelude,
            &body,
        ]
        .concat()
    }

    /// Cases share the names of their variables. A lone one leaves them in scope for more questions.
    fn scoped(&self, case: &Case, numbers: &mut impl Iterator<Item = usize>) -> String {
        let commands = self.commands(case, numbers);
        if self.paths.cases.len() == 1 {
            commands
        } else {
            format!("\n(push 1)\n{commands}(pop 1)\n")
        }
    }

    fn commands(&self, case: &Case, numbers: &mut impl Iterator<Item = usize>) -> String {
        let infix = Infix::new(self.parameters(), &case.arguments);
        let mut script: String = case.variables.iter().map(Variable::declaration).collect();
        for (path, number) in case.paths.iter().zip(numbers) {
            script += &format!(
                "\n{}",
                comment(&format!("Path {number} {}", ending(&path.end, &infix)))
            );
            script += &format!("(define-fun path.{number} () Bool {})\n", path.condition);
            if let End::Returned(result) | End::InPlace(result) = &path.end {
                script += &definitions(
                    &format!("result.{number}"),
                    &Formula::datum(result),
                    case.units,
                );
            }
            script += &format!("(push 1) (assert path.{number}) (check-sat) (pop 1)\n");
        }
        script
    }
}

/// One for a term, one for each item of a list, and none for a value that no sort holds.
fn definitions(name: &str, datum: &Datum, units: Units) -> String {
    let define = |term: &Term| format!("(define-fun {name} () {} {term})\n", term.sort());
    let item =
        |(position, item): (usize, &Datum)| definitions(&format!("{name}.{position}"), item, units);
    match datum {
        Datum::Term(term) => define(term),
        Datum::List(items) => items.iter().enumerate().map(item).collect(),
        Datum::Omitted => String::new(),
        Datum::Known(Value::List(items) | Value::Tuple(items)) => definitions(
            name,
            &Datum::List(items.iter().cloned().map(Datum::Known).collect()),
            units,
        ),
        Datum::Known(value) => constant(value, units)
            .as_ref()
            .map(define)
            .unwrap_or_default(),
    }
}

fn constant(value: &Value, units: Units) -> Option<Term> {
    match value {
        Value::Bool(truth) => Some(Term::bool(*truth)),
        Value::Int(number) => {
            let number = i128::try_from(number).ok()?;
            Range::is_finite(number).then(|| Term::int(number))
        }
        Value::Text(text) => Some(Term::text(units.encode(text))),
        _ => None,
    }
}

/// Stays on one line whatever the text holds, so that no name in the source becomes a command.
fn comment(text: &str) -> String {
    format!("; {}\n", text.replace(char::is_control, " "))
}
