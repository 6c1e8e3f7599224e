//! Describes a call to the worker, as `harnesses/python/calls.py` reads it.

use super::address::{Address, SYNTAX};
use super::arguments::arrange;
use super::call::{PythonCall, Start};
use super::parsed::Parsed;
use crate::languages::Receiver;
use crate::symbolic::Stop;
use crate::value::Value;

impl PythonCall<'_> {
    pub(super) fn describe(&self, arguments: &[Option<Value>]) -> Result<Value, Stop> {
        let (module, name) = self.home()?;
        let (receiver, own) = arguments
            .split_at_checked(self.receiver_inputs())
            .ok_or(Stop::Unfit)?;
        let is_made = matches!(self.receiver, Receiver::Made(_));
        let is_property = self
            .member
            .as_ref()
            .is_some_and(|member| member.is_property);
        let text = |text: Option<&String>| text.cloned().map_or(Value::Null, Value::Text);
        let fields = [
            ("module", Value::Text(module)),
            ("name", Value::Text(name)),
            ("factory", text(self.factory.as_ref())),
            (
                "making",
                if is_made {
                    self.passing(0, receiver)?
                } else {
                    Value::Null
                },
            ),
            ("is_given", (self.receiver == Receiver::Given).into()),
            (
                "member",
                text(self.member.as_ref().map(|member| &member.name)),
            ),
            (
                "passing",
                if is_property {
                    Value::Null
                } else {
                    self.passing(receiver.len(), own)?
                },
            ),
            ("parsed", self.parsed(arguments)),
            ("is_decoded", self.is_decoded().into()),
            ("watched", self.watched_containers(arguments)),
        ];
        Ok(Value::Map(
            fields.map(|(key, value)| (key.into(), value)).into(),
        ))
    }

    /// The module and the name that the call starts from. A model stands for the real function.
    fn home(&self) -> Result<(String, String), Stop> {
        let linker = &self.program.linker;
        match &self.start {
            Start::Statements(_) => Err(Stop::Unsupported("code outside any function".into())),
            Start::Name(id, name) if !linker.module(*id).is_model() => {
                match &linker.module(*id).syntax.python2 {
                    Some(reason) => Err(Stop::Unsupported(reason.as_str().into())),
                    None => Ok((linker.module(*id).name.clone(), name.clone())),
                }
            }
            Start::Name(id, name) if linker.module(*id).name == SYNTAX => {
                Ok((SYNTAX.into(), name.clone()))
            }
            start => {
                let Address { module, name, .. } = Address::of(linker, start);
                Ok((module.unwrap_or("builtins".into()), name))
            }
        }
    }

    /// How the arguments from `first` on are passed: by position, spread, or by a keyword.
    fn passing(&self, first: usize, arguments: &[Option<Value>]) -> Result<Value, Stop> {
        let numbered = (first..)
            .zip(arguments)
            .map(|(position, value)| Some((position, value.as_ref()?, None)));
        let spread = |(position, list, _): (usize, _, _)| match Value::items(list) {
            Some(items) if !items.is_empty() => vec![(position, list, Some("*"))],
            _ => Vec::new(),
        };
        let arranged =
            arrange(&self.inputs[first..], numbered.collect(), spread).ok_or(Stop::Unfit)?;
        let positional = arranged
            .positional
            .into_iter()
            .map(|(position, _, how)| (position, how));
        let keywords = arranged
            .keywords
            .into_iter()
            .map(|(name, (position, ..))| (position, Some(name)));
        Ok(Value::List(
            positional
                .chain(keywords)
                .map(|(position, how)| pair(position, how))
                .collect(),
        ))
    }

    fn parsed(&self, arguments: &[Option<Value>]) -> Value {
        let given = self
            .inputs
            .iter()
            .zip(arguments)
            .enumerate()
            .filter(|(_, (_, value))| value.is_some());
        Value::List(
            given
                .filter_map(|(position, (input, _))| {
                    let function = input.parameter.kind.is_function().then_some("function");
                    Some(pair(
                        position,
                        Some(function.or(input.parsed.map(Parsed::class))?),
                    ))
                })
                .collect(),
        )
    }

    fn watched_containers(&self, arguments: &[Option<Value>]) -> Value {
        let can_change = |&position: &usize| {
            matches!(
                arguments[position],
                Some(Value::List(_) | Value::Tuple(_) | Value::Set(_) | Value::Map(_))
            )
        };
        Value::List(
            self.changeable()
                .filter(can_change)
                .map(|position| Value::from(position as i64))
                .collect(),
        )
    }
}

fn pair(position: usize, text: Option<&str>) -> Value {
    Value::Tuple(vec![
        Value::from(position as i64),
        text.map_or(Value::Null, Value::from),
    ])
}
