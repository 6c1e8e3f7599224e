//! Gives each parameter of a form one of the values that a user listed.

use crate::languages::Parameter;
use crate::value::Value;

/// The values for a call.
#[derive(Default)]
pub struct Given {
    pub in_order: Vec<Value>,
    /// With the names of their parameters.
    pub by_name: Vec<(String, Value)>,
}

impl Given {
    pub fn count(&self) -> usize {
        self.in_order.len() + self.by_name.len()
    }

    /// One for each parameter, or `None` for one that is left out. With `gathering`, a variadic
    /// parameter gets a list of all the values that are left.
    pub(super) fn arguments(
        &self,
        parameters: &[Parameter],
        gathering: bool,
    ) -> Option<Vec<Option<Value>>> {
        let mut in_order = self.in_order.iter().cloned();
        let mut by_name: Vec<_> = self.by_name.iter().collect();
        let mut arguments = Vec::new();
        for parameter in parameters {
            let named = by_name.iter().position(|(name, _)| *name == parameter.name);
            let argument = if parameter.variadic && (gathering || parameter.optional) {
                Some(Value::List(in_order.by_ref().collect()))
            } else {
                in_order
                    .next()
                    .or_else(|| Some(by_name.remove(named?).1.clone()))
            };
            let admits = |value| parameter.kind.admits(value);
            if !argument.as_ref().map_or(parameter.optional, admits) {
                return None;
            }
            arguments.push(argument);
        }
        (in_order.next().is_none() && by_name.is_empty()).then_some(arguments)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::Type;

    /// For `f(first, second=…, *rest, last=…)`.
    fn passed(in_order: &[i64], by_name: &[(&str, i64)]) -> Option<String> {
        let parameters = ["first", "second", "rest", "last"].map(|name| Parameter {
            name: name.to_owned(),
            kind: Type::Any,
            variadic: name == "rest",
            optional: name != "first",
        });
        let named = |&(name, value): &(&str, i64)| (name.to_owned(), value.into());
        let given = Given {
            in_order: in_order.iter().copied().map(Value::from).collect(),
            by_name: by_name.iter().map(named).collect(),
        };
        let show = |one: Option<Value>| one.map_or("_".to_owned(), |value| value.to_string());
        let arguments = given.arguments(&parameters, false)?.into_iter();
        Some(Vec::from_iter(arguments.map(show)).join(" "))
    }

    #[test]
    fn values_go_by_position_then_by_name() {
        assert_eq!(passed(&[1], &[]).unwrap(), "1 _ [] _");
        assert_eq!(passed(&[1, 2, 3], &[("last", 4)]).unwrap(), "1 2 [3] 4");
        assert_eq!(passed(&[], &[("first", 1)]).unwrap(), "1 _ [] _");
    }

    #[test]
    fn a_value_may_not_be_missing_doubled_or_misnamed() {
        assert_eq!(passed(&[], &[("second", 2)]), None);
        assert_eq!(passed(&[1], &[("first", 1)]), None);
        assert_eq!(passed(&[1], &[("other", 1)]), None);
    }
}
