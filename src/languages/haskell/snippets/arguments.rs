//! Makes Haskell values from plain ones.

use num_traits::ToPrimitive;

use super::given::Given;
use super::instantiation::DEEPEST;
use super::plain::{Case, Collection, Plain, Width, sides};
use super::stock::Stock;
use crate::ir::{IntKind, Units};
use crate::languages::haskell::link::{ConstructorId, TypeId};
use crate::languages::haskell::program::HaskellProgram;
use crate::languages::haskell::types::{CHAR, CONS, PRIMITIVES, Ty};
use crate::symbolic::{Machine, Scalar, Sort, Stop, Term, Unwind, Val};
use crate::value::Value;

type Built = Result<Val, Unwind>;

pub struct Builder<'b, 'm> {
    program: &'b HaskellProgram<'b>,
    machine: &'b mut Machine<'m>,
    depth: u32,
}

impl<'b, 'm> Builder<'b, 'm> {
    pub fn new(program: &'b HaskellProgram<'b>, machine: &'b mut Machine<'m>) -> Self {
        Self {
            program,
            machine,
            depth: 0,
        }
    }

    pub fn all(&mut self, types: &[Ty], values: Vec<Given>) -> Result<Vec<Val>, Unwind> {
        let pairs = types.iter().zip(values);
        pairs.map(|(ty, given)| self.build(ty, given)).collect()
    }

    fn build(&mut self, ty: &Ty, given: Given) -> Built {
        if self.depth >= DEEPEST {
            return Err(Unwind::unsupported("an argument that is nested too deeply"));
        }
        self.depth += 1;
        let built = self.layer(ty, given);
        self.depth -= 1;
        built
    }

    fn function(&mut self, ty: &Ty, stock: &Stock) -> Built {
        let types = fitting(stock.settle(self.program.typer(), ty, &mut []))?;
        let entry = self.program.entry(stock.value, &types, 0);
        self.machine.call(entry.map_err(Unwind::unsupported)?, [])
    }

    fn layer(&mut self, ty: &Ty, given: Given) -> Built {
        if let Some(stock) = Stock::given(self.program.typer(), ty, given) {
            return self.function(ty, &stock);
        }
        match Plain::of(self.program.typer(), ty) {
            Plain::Scalar(scalar) => self.scalar(scalar, given),
            Plain::Sized(width) => self.sized(width, given),
            Plain::List(item) => self.list(&item, given),
            Plain::Tuple(id, parts) => self.construct(
                id.constructor(0),
                &parts,
                fitting(given.parts(parts.len()))?,
            ),
            Plain::Maybe(id, _) if given.is_null() => {
                self.construct(id.constructor(0), &[], Vec::new())
            }
            Plain::Maybe(id, item) => self.construct(id.constructor(1), &[item], vec![given]),
            Plain::Collection(collection, item) => self.collection(collection, ty, &item, given),
            Plain::Newtype(_, field) => self.build(&field, given),
            Plain::Data(cases) => self.data(&cases, given),
            Plain::Variable(_) | Plain::Opaque => Err(Stop::Unfit.into()),
        }
    }

    fn scalar(&mut self, scalar: Scalar, given: Given) -> Built {
        let term = match given {
            Given::Known(value) => return fitting(known_scalar(scalar, value)),
            Given::List(_) => return Err(Stop::Unfit.into()),
            Given::Term(term) => term,
        };
        match (scalar, term.sort()) {
            (Scalar::Bool, Sort::Bool) | (Scalar::Text, Sort::Text) => {
                Val::of_term(term.clone(), IntKind::I64)
            }
            (Scalar::Int(kind), Sort::Int) => {
                self.require(&term.wrap(kind).equals(term))?;
                Val::of_term(term.clone(), kind)
            }
            (CHAR, Sort::Text) => {
                self.require(&term.length().equals(&Term::int(1)))?;
                Val::of_term(
                    term.unit_at(&Term::int(0), IntKind::CodePoint),
                    IntKind::CodePoint,
                )
            }
            (Scalar::Float(_), Sort::Int) => Err(Stop::NeedsConcrete("a float").into()),
            _ => Err(Stop::Unfit.into()),
        }
    }

    fn sized(&mut self, width: Width, given: Given) -> Built {
        match given {
            Given::Known(Value::Int(number)) if width.holds(number) => Ok(number.clone().into()),
            Given::Term(term) if term.sort() == Sort::Int => {
                let (least, greatest) = width.bounds();
                let is_above = greatest.map(|greatest| Term::int(greatest).less(term));
                self.require(
                    &Term::any(is_above.into_iter().chain([term.less(&Term::int(least))])).not(),
                )?;
                Val::of_term(term.clone(), IntKind::Unbounded)
            }
            _ => Err(Stop::Unfit.into()),
        }
    }

    fn require(&mut self, condition: &Term) -> Result<(), Unwind> {
        fitting(self.machine.decide(condition)?.then_some(()))
    }

    fn list(&mut self, item: &Ty, given: Given) -> Built {
        let typer = self.program.typer();
        let is_string = typer.scalar(item) == Some(CHAR);
        let items = match given {
            Given::Known(Value::Text(text)) if is_string => text.chars().map(character).collect(),
            // Each character splits the path on whether the text is so long, once it is asked for.
            Given::Term(term) if is_string && term.sort() == Sort::Text => {
                let types = [typer.scalar_type(Scalar::Text), Ty::list(item.clone())];
                let text = Val::of_term(term.clone(), IntKind::CodePoint)?;
                return self.program.convert(
                    self.machine,
                    (PRIMITIVES, "unpackText"),
                    &types,
                    text,
                );
            }
            _ => self.items(item, fitting(given.items())?)?,
        };
        self.chain(items)
    }

    fn items(&mut self, item: &Ty, values: Vec<Given>) -> Result<Vec<Val>, Unwind> {
        values
            .into_iter()
            .map(|given| self.build(item, given))
            .collect()
    }

    fn chain(&mut self, items: Vec<Val>) -> Built {
        (items.into_iter().rev()).try_fold(Val::Null, |rest, item| {
            self.machine.object(CONS, vec![item, rest])
        })
    }

    fn collection(&mut self, collection: Collection, ty: &Ty, item: &Ty, given: Given) -> Built {
        let items = match collection {
            Collection::Map => self.pairs(item, fitting(given.entries())?)?,
            _ => self.items(item, fitting(given.items())?)?,
        };
        if items.is_empty() && collection == Collection::NonEmpty {
            return Err(Stop::Unfit.into());
        }
        let (list, types) = (self.chain(items)?, [Ty::list(item.clone()), ty.clone()]);
        self.program.convert(
            self.machine,
            (collection.module(), "fromList"),
            &types,
            list,
        )
    }

    fn pairs(&mut self, pair: &Ty, entries: &[(Value, Value)]) -> Result<Vec<Val>, Unwind> {
        let id = fitting(TypeId::tuple(2))?.constructor(0);
        let types = <[_; 2]>::from(sides(pair)).map(Ty::clone);
        let entry =
            |(key, value)| self.construct(id, &types, vec![Given::Known(key), Given::Known(value)]);
        entries
            .iter()
            .map(|(key, value)| (key, value))
            .map(entry)
            .collect()
    }

    fn data(&mut self, cases: &[Case], given: Given) -> Built {
        if let Some((case, fields)) = Case::find(cases, given) {
            return self.construct(case.id, &case.fields, fields);
        }
        if let Given::Term(term) = given
            && term.sort() == Sort::Text
        {
            for case in cases.iter().filter(|case| case.fields.is_empty()) {
                let name = Term::text(Units::CodePoints.encode(&case.name));
                if self.machine.decide(&term.equals(&name))? {
                    return self.construct(case.id, &[], Vec::new());
                }
            }
        }
        Err(Stop::Unfit.into())
    }

    fn construct(&mut self, id: ConstructorId, types: &[Ty], fields: Vec<Given>) -> Built {
        let cells = self.all(types, fields)?;
        self.machine
            .object(self.program.typer().class_of(id), cells)
    }
}

fn fitting<T>(found: Option<T>) -> Result<T, Unwind> {
    found.ok_or_else(|| Stop::Unfit.into())
}

fn character(letter: char) -> Val {
    Val::Int(IntKind::CodePoint, u32::from(letter).into())
}

fn known_scalar(scalar: Scalar, value: &Value) -> Option<Val> {
    match (scalar, value) {
        (Scalar::Bool, Value::Bool(truth)) => Some(Val::Bool(*truth)),
        (CHAR, Value::Text(text)) => text.parse().ok().map(character),
        (Scalar::Int(IntKind::I64), Value::Int(number)) => {
            Some(Val::Int(IntKind::I64, number.to_i64()?))
        }
        (Scalar::Int(IntKind::Unbounded), Value::Int(number)) => Some(number.clone().into()),
        (Scalar::Float(kind), Value::Int(number)) => {
            Some(Val::Float(kind, kind.round(number.to_f64()?)))
        }
        (Scalar::Float(kind), Value::Float(number)) => Some(Val::Float(kind, kind.round(*number))),
        (Scalar::Text, Value::Text(text)) => Some(Val::Text(Units::CodePoints.encode(text))),
        _ => None,
    }
}
