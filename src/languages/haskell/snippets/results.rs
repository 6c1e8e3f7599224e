//! Reads Haskell values as plain ones, by their types. Reading forces them, so it may throw.

use super::call::not_plain;
use super::instantiation::DEEPEST;
use super::plain::{Case, Collection, Layout, Plain};
use crate::ir::{FloatKind, IntKind, Units};
use crate::languages::haskell::link::ConstructorId;
use crate::languages::haskell::program::HaskellProgram;
use crate::languages::haskell::types::{CHAR, Ty};
use crate::symbolic::{Datum, Handle, Limit, Machine, Sort, Stop, Term, Thrown, Unwind, Val};
use crate::value::Value;

/// Parts may be shared, so a result can be far larger than the memory that it takes.
const MOST_PARTS: u32 = 2_000_000;

type Observed = Result<Datum, Unwind>;

pub struct Reader<'r, 'm> {
    program: &'r HaskellProgram<'r>,
    machine: &'r mut Machine<'m>,
    depth: u32,
    parts: u32,
}

impl<'r, 'm> Reader<'r, 'm> {
    pub fn new(program: &'r HaskellProgram<'r>, machine: &'r mut Machine<'m>) -> Self {
        Self {
            program,
            machine,
            depth: 0,
            parts: 0,
        }
    }

    pub fn read(&mut self, ty: &Ty, value: Val) -> Observed {
        if self.depth >= DEEPEST {
            return Err(Unwind::unsupported("a result that is nested too deeply"));
        }
        let value = self.force(value)?;
        self.depth += 1;
        let datum = self.layer(ty, value);
        self.depth -= 1;
        datum
    }

    /// The message is as lazy as any string, and is left out if it cannot be read.
    pub fn thrown(&mut self, failure: Handle) -> Result<Thrown, Unwind> {
        let typer = self.program.typer();
        let (id, cells) = self.open(&Val::Object(failure))?;
        let string = Ty::list(typer.scalar_type(CHAR));
        let message = cells
            .first()
            .and_then(|message| self.read(&string, message.clone()).ok());
        Ok(Thrown {
            classes: [typer.linker.constructor_decl(id).name.clone()].into(),
            message: message.and_then(Datum::into_known),
        })
    }

    fn force(&mut self, value: Val) -> Result<Val, Unwind> {
        self.parts += 1;
        match self.parts > MOST_PARTS {
            true => Err(Limit::Memory.into()),
            false => self.machine.force(value),
        }
    }

    fn layer(&mut self, ty: &Ty, value: Val) -> Observed {
        match Plain::of(self.program.typer(), ty) {
            Plain::Scalar(_) | Plain::Sized(_) => scalar(&value),
            Plain::List(item) if self.program.typer().scalar(&item) == Some(CHAR) => {
                self.string(value)
            }
            Plain::List(item) => self.items(&item, value).map(Datum::list),
            Plain::Tuple(_, parts) => self.fields(&parts, &value).map(tuple),
            Plain::Maybe(_, item) => {
                Ok((self.fields(&[item], &value)?.pop()).unwrap_or(Datum::Known(Value::Null)))
            }
            Plain::Collection(collection, item) => self.collection(collection, ty, &item, value),
            Plain::Newtype(_, field) => self.read(&field, value),
            Plain::Data(cases) => self.data(&cases, &value),
            Plain::Variable(_) | Plain::Opaque => Err(not_plain(self.program.typer(), ty).into()),
        }
    }

    fn open(&mut self, value: &Val) -> Result<(ConstructorId, Vec<Val>), Unwind> {
        let class = self.machine.class_of(value)?;
        match (value, self.program.typer().constructor_of(class)) {
            (Val::Object(handle), Some(id)) => Ok((id, self.machine.cells(*handle).to_vec())),
            _ => Err(Unwind::mistyped()),
        }
    }

    fn fields(&mut self, types: &[Ty], value: &Val) -> Result<Vec<Datum>, Unwind> {
        let pairs = types.iter().zip(self.open(value)?.1);
        pairs.map(|(ty, cell)| self.read(ty, cell)).collect()
    }

    /// Visits the items of a list. Meeting an earlier cell again shows that it never ends.
    fn each_item(
        &mut self,
        mut list: Val,
        mut visit: impl FnMut(&mut Self, Val) -> Result<(), Unwind>,
    ) -> Result<(), Unwind> {
        let (mut length, mut earlier) = (0_u32, None);
        while let Val::Object(cell) = list {
            if earlier == Some(cell) {
                return Err(Unwind::unsupported("a result that is an infinite list"));
            }
            length += 1;
            earlier = if length.is_power_of_two() {
                Some(cell)
            } else {
                earlier
            };
            let [item, rest] = <&[Val; 2]>::try_from(self.machine.cells(cell))
                .map_err(|_| Unwind::mistyped())?
                .clone();
            visit(self, item)?;
            list = self.force(rest)?;
        }
        Ok(())
    }

    fn items(&mut self, item: &Ty, list: Val) -> Result<Vec<Datum>, Unwind> {
        let mut items = Vec::new();
        self.each_item(list, |this, value| {
            this.read(item, value).map(|datum| items.push(datum))
        })?;
        Ok(items)
    }

    fn string(&mut self, list: Val) -> Observed {
        let (mut unknown, mut known): (Option<Term>, Vec<u32>) = (None, Vec::new());
        self.each_item(list, |this, value| {
            match this.force(value)? {
                Val::Int(_, code) => known.push(code as u32),
                Val::IntTerm(_, code) => {
                    let before = joined(unknown.take(), known.drain(..))?;
                    unknown = Some(before.concat(&code.unit_text()));
                }
                _ => return Err(Unwind::mistyped()),
            }
            Ok(())
        })?;
        match unknown {
            None => text(&known).map(Datum::Known),
            Some(_) => joined(unknown, known).map(Datum::Term),
        }
    }

    fn collection(&mut self, collection: Collection, ty: &Ty, item: &Ty, value: Val) -> Observed {
        let module = match collection {
            Collection::Seq => "Data.Foldable",
            _ => collection.module(),
        };
        let types = [ty.clone(), Ty::list(item.clone())];
        let list = self
            .program
            .convert(self.machine, (module, "toList"), &types, value)?;
        let items = self.items(item, list)?;
        Ok(match collection {
            Collection::Map => Datum::Known(Value::Map(
                known(items)?.into_iter().filter_map(pair).collect(),
            )),
            Collection::Set => Datum::Known(Value::Set(known(items)?)),
            Collection::Seq | Collection::NonEmpty => Datum::list(items),
        })
    }

    fn data(&mut self, cases: &[Case], value: &Val) -> Observed {
        let (id, _) = self.open(value)?;
        let case = cases
            .iter()
            .find(|case| case.id == id)
            .ok_or_else(Unwind::mistyped)?;
        let fields = self.fields(&case.fields, value)?;
        let gathered =
            |fields: Vec<_>| <[_; 1]>::try_from(fields).map_or_else(tuple, |[only]| only);
        let (labels, values) = match &case.layout {
            Layout::Name => return Ok(Datum::Known(case.name.as_str().into())),
            Layout::Bare => return Ok(gathered(fields)),
            Layout::Record(labels) => (&labels[..], fields),
            Layout::Tagged => (std::slice::from_ref(&case.name), vec![gathered(fields)]),
        };
        let keys = labels.iter().map(|label| label.as_str().into());
        Ok(Datum::Known(Value::Map(keys.zip(known(values)?).collect())))
    }
}

/// An unknown text, and the known characters after it.
fn joined(start: Option<Term>, end: impl IntoIterator<Item = u32>) -> Result<Term, Unwind> {
    let end = Val::Text(end.into_iter().collect()).term(Sort::Text)?;
    let whole = start.map_or(end.clone(), |start| start.concat(&end));
    // The evaluator's own limit on the size of a term holds here too.
    Val::of_term(whole, IntKind::CodePoint)?.term(Sort::Text)
}

fn tuple(parts: Vec<Datum>) -> Datum {
    match Datum::list(parts) {
        Datum::Known(Value::List(parts)) => Datum::Known(Value::Tuple(parts)),
        unknown => unknown,
    }
}

fn pair(entry: Value) -> Option<(Value, Value)> {
    match entry {
        Value::Tuple(parts) => <[Value; 2]>::try_from(parts).ok().map(Into::into),
        _ => None,
    }
}

fn known(parts: Vec<Datum>) -> Result<Vec<Value>, Unwind> {
    let values: Option<_> = parts.into_iter().map(Datum::into_known).collect();
    values.ok_or_else(|| Stop::NeedsConcrete("a set, a map or a record").into())
}

fn text(codes: &[u32]) -> Result<Value, Unwind> {
    let text = Units::CodePoints.decode(codes);
    text.map(Value::Text)
        .ok_or_else(|| Unwind::unsupported("a result with a surrogate code point"))
}

fn scalar(value: &Val) -> Observed {
    Ok(Datum::Known(match value {
        Val::Bool(truth) => Value::Bool(*truth),
        Val::Int(IntKind::CodePoint, code) => text(&[*code as u32])?,
        Val::Int(_, number) => Value::from(*number),
        Val::Big(number) => Value::Int((**number).clone()),
        // As `show` prints it: the float nearest to 0.1 is 0.1.
        Val::Float(FloatKind::F32, number) => {
            Value::Float((*number as f32).to_string().parse().unwrap_or(*number))
        }
        Val::Float(_, number) => Value::Float(*number),
        Val::Text(codes) => text(codes)?,
        Val::IntTerm(IntKind::CodePoint, code) => return Ok(Datum::Term(code.unit_text())),
        Val::BoolTerm(term) | Val::IntTerm(_, term) | Val::TextTerm(term) => {
            return Ok(Datum::Term(term.clone()));
        }
        Val::Null | Val::Class(_) | Val::Object(_) | Val::Delayed(_) => {
            return Err(Unwind::mistyped());
        }
    }))
}
