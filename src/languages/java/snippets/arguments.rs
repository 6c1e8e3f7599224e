//! Makes Java values from plain ones.

use num_traits::ToPrimitive;

use super::plain::{Kind, Plain};
use crate::ir::{ClassId, Global, IntKind, StaticsId};
use crate::languages::java::link::Ty;
use crate::languages::java::program::JavaProgram;
use crate::languages::java::syntax::{CONSTRUCTOR, Primitive};
use crate::symbolic::{Datum, Machine, Sort, Stop, Term, Unwind, Val};
use crate::value::{Value, field_of};

type Built = Result<Val, Unwind>;

impl JavaProgram<'_> {
    pub(super) fn build(&self, machine: &mut Machine, plain: &Plain, datum: &Datum) -> Built {
        match (datum, &plain.kind) {
            (Datum::Known(value), _) => self.known(machine, plain, value),
            (Datum::Term(term), _) => self.unknown(machine, plain, term),
            (Datum::List(items), Kind::Array(item) | Kind::List(_, item)) => {
                let items = items
                    .iter()
                    .map(|one| self.build(machine, item, one))
                    .collect::<Result<_, _>>()?;
                self.sequence(machine, plain, items)
            }
            (Datum::List(_), _) => Err(Stop::NeedsConcrete("a collection").into()),
            (Datum::Omitted, _) => Err(Unwind::mistyped()),
        }
    }

    fn unknown(&self, machine: &mut Machine, plain: &Plain, term: &Term) -> Built {
        let value = |kind| Val::of_term(term.clone(), kind);
        match (&plain.kind, term.sort()) {
            (Kind::Primitive(Primitive::Boolean), Sort::Bool)
            | (Kind::Text | Kind::Any(_), Sort::Text) => value(IntKind::I32),
            (Kind::Primitive(primitive), Sort::Int) => {
                value(primitive.int_kind().ok_or(Stop::NeedsConcrete("a float"))?)
            }
            (Kind::Parsed(class, _), Sort::Text) => {
                self.bridge(machine, &format!("new{class}"), value(IntKind::I32)?)
            }
            _ => Err(Stop::NeedsConcrete("an object").into()),
        }
    }

    fn known(&self, machine: &mut Machine, plain: &Plain, value: &Value) -> Built {
        let mut each = |plain: &Plain, items: &[Value]| {
            items
                .iter()
                .map(|item| self.known(machine, plain, item))
                .collect::<Result<Vec<_>, _>>()
        };
        match (&plain.kind, value) {
            (_, Value::Tuple(_) | Value::Bytes(_)) => {
                self.known(machine, plain, &value.with_lists())
            }
            (Kind::Optional(inner), _) => {
                let value = self.known(machine, inner, value)?;
                self.bridge(machine, "newOptional", value)
            }
            (_, Value::Null) if plain.ty.is_reference() => Ok(Val::Null),
            (Kind::Primitive(primitive), _) => {
                scalar(*primitive, value).ok_or_else(Unwind::mistyped)
            }
            (Kind::Text, Value::Text(text)) => Ok(string(text)),
            (Kind::Made(factory), Value::Text(text)) => {
                let missing = || Unwind::unsupported(format!("the class {}", factory.class));
                let function = self.linker.function_of(factory.method.ok_or_else(missing)?);
                machine
                    .call(function, [string(text)])
                    .map_err(|unwind| match unwind {
                        Unwind::Throw(_) => Stop::Unfit.into(),
                        other => other,
                    })
            }
            (Kind::Function(functions), _) => {
                let stock = functions.find(value).ok_or_else(Unwind::mistyped)?;
                let method = self.linker.model_method("satsy.Stock", stock.method, 0);
                machine.call(
                    self.linker
                        .function_of(method.map_err(Unwind::unsupported)?),
                    [],
                )
            }
            (Kind::Any(_), _) => self.known(machine, &Plain::natural(&self.linker, value), value),
            (Kind::Parsed(class, _), Value::Text(text)) => {
                self.bridge(machine, &format!("new{class}"), string(text))
            }
            (Kind::Parsed(class, _), _) => {
                self.bridge(machine, &format!("new{class}"), string(&value.to_string()))
            }
            (
                Kind::Array(item) | Kind::List(_, item) | Kind::Set(_, item),
                Value::List(items) | Value::Set(items),
            ) => {
                let items = each(item, items)?;
                self.sequence(machine, plain, items)
            }
            (Kind::Set(..), Value::Map(_)) => self.sequence(machine, plain, Vec::new()),
            (Kind::Map(_, parts), Value::Map(entries)) => {
                let all = entries
                    .iter()
                    .flat_map(|(key, value)| [(&parts[0], key), (&parts[1], value)]);
                let all = all
                    .map(|(plain, value)| self.known(machine, plain, value))
                    .collect::<Result<_, _>>()?;
                self.sequence(machine, plain, all)
            }
            (Kind::Enum(class, _), Value::Text(name)) => {
                let index = self
                    .linker
                    .class(*class)
                    .decl
                    .fields
                    .iter()
                    .position(|field| field.name == *name);
                machine.global(Global {
                    statics: StaticsId(class.0),
                    index: index.ok_or_else(Unwind::mistyped)? as u32,
                })
            }
            (Kind::Record(class, fields), Value::Map(entries)) => {
                self.record(machine, *class, fields, entries)
            }
            _ => Err(Unwind::mistyped()),
        }
    }

    fn sequence(&self, machine: &mut Machine, plain: &Plain, items: Vec<Val>) -> Built {
        let linker = &self.linker;
        let (class, item) = match &plain.kind {
            Kind::List(class, item) | Kind::Set(class, item) => (
                class,
                if item.ty.is_reference() {
                    linker.object()
                } else {
                    item.ty.clone()
                },
            ),
            Kind::Map(class, _) => (class, linker.object()),
            _ => {
                return machine.object(
                    linker
                        .runtime_class(&plain.ty)
                        .map_err(Unwind::unsupported)?,
                    items,
                );
            }
        };
        let array = machine.object(
            linker
                .runtime_class(&item.array())
                .map_err(Unwind::unsupported)?,
            items,
        )?;
        self.bridge(machine, &format!("new{class}"), array)
    }

    fn record(
        &self,
        machine: &mut Machine,
        class: ClassId,
        fields: &[(String, Plain)],
        entries: &[(Value, Value)],
    ) -> Built {
        let linker = &self.linker;
        let mut values = vec![self.blank(machine, class)?];
        for (name, field) in fields {
            values.push(self.known(
                machine,
                field,
                field_of(entries, name).ok_or_else(Unwind::mistyped)?,
            )?);
        }
        let components: Vec<Ty> = linker
            .class(class)
            .decl
            .instance_fields()
            .map(|field| linker.resolve(&field.ty, &linker.body_scope(class)))
            .collect();
        let is_canonical = |&&method: &&_| {
            linker.method(method).decl().name == CONSTRUCTOR
                && linker.signature(method).parameters == components
        };
        let constructor = linker
            .declared_methods(class)
            .iter()
            .find(is_canonical)
            .ok_or_else(Unwind::mistyped)?;
        machine.call(linker.function_of(*constructor), values)
    }

    /// An object on which no constructor has run.
    pub(super) fn blank(&self, machine: &mut Machine, class: ClassId) -> Built {
        let cells = self
            .linker
            .blank_cells(class)
            .map_err(Unwind::unsupported)?;
        machine.object(class, cells.iter().map(Val::from).collect())
    }

    pub(super) fn bridge(&self, machine: &mut Machine, name: &str, argument: Val) -> Built {
        let find = || {
            self.linker
                .model_method("satsy.Bridge", name, 1)
                .map(|method| self.linker.function_of(method))
        };
        machine.call(
            self.bridges
                .get_or(name, find)
                .map_err(Unwind::unsupported)?,
            [argument],
        )
    }
}

fn string(text: &str) -> Val {
    Val::Text(text.encode_utf16().map(u32::from).collect())
}

fn scalar(primitive: Primitive, value: &Value) -> Option<Val> {
    match (value, primitive.int_kind(), primitive.float_kind()) {
        (Value::Bool(truth), None, None) => Some(Val::Bool(*truth)),
        (Value::Text(text), Some(IntKind::Unit), _) => {
            Some(Val::Int(IntKind::Unit, text.encode_utf16().next()?.into()))
        }
        (Value::Int(number), Some(kind), _) => number
            .to_i64()
            .filter(|&number| kind.wrap(number) == number)
            .map(|number| Val::Int(kind, number)),
        (Value::Int(number), _, Some(kind)) => Some(Val::Float(kind, kind.round(number.to_f64()?))),
        (Value::Float(number), _, Some(kind)) => Some(Val::Float(kind, kind.round(*number))),
        _ => None,
    }
}
