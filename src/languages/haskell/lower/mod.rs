//! From checked terms to the IR, one function at a time and only when it is first run.
//!
//! There are no dictionaries. An overloaded definition is specialised for each type at which it is
//! used, so every method is known where it is called. That is possible because types of higher
//! rank and existential types are unsupported.

mod closures;
mod derived;
mod emit;
mod inline;
mod literals;
mod primitives;
mod specialise;
mod strictness;

use std::sync::{Arc, OnceLock};

use self::emit::Emitter;
use self::specialise::Specialiser;
use self::strictness::Signature;
use super::link::ValueId;
use super::types::{Definition, PRIMITIVES, Result, Term, Ty, Typer, Var};
use crate::ir::{Constant, Expr, Function, FunctionId, Global, Initialiser, Statics, StaticsId};
use crate::languages::support::{Memo, settle};
use crate::symbolic::Fault;

/// A definition that is not a method, with a type for each variable in which it is overloaded.
type Variant = (Definition, Vec<Ty>);

pub struct Lowerer<'a> {
    pub typer: Typer<'a>,
    functions: boxcar::Vec<Entry>,
    ids: Memo<Origin, FunctionId>,
    specialised: Memo<Variant, Arc<Specialised>>,
}

#[derive(Default)]
struct Entry {
    /// `None` for a part of another function, which is lowered together with it.
    origin: Option<Origin>,
    code: OnceLock<Function>,
    /// For a constant, where its delayed value is kept.
    statics: OnceLock<Statics>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Origin {
    Variant(Variant),
    /// It is applied to another number of arguments than it has parameters.
    Applied(Variant, usize),
    Fault(Fault),
}

struct Specialised {
    parameters: Vec<Var>,
    body: Term,
    signature: Signature,
}

impl<'a> Lowerer<'a> {
    pub fn new(typer: Typer<'a>) -> Self {
        Self {
            typer,
            functions: boxcar::Vec::new(),
            ids: Memo::default(),
            specialised: Memo::default(),
        }
    }

    pub fn entry(&self, value: ValueId, types: &[Ty], arity: usize) -> Result<FunctionId> {
        let variant = self
            .typer
            .variant(Definition::Value(value), types.to_vec())?;
        let has_arity = self.specialised(&variant).parameters.len() == arity;
        Ok(self.id(match has_arity {
            true => Origin::Variant(variant),
            false => Origin::Applied(variant, arity),
        }))
    }

    pub fn fault(&self, fault: Fault) -> FunctionId {
        self.id(Origin::Fault(fault))
    }

    pub fn function(&self, id: FunctionId) -> &Function {
        let entry = &self.functions[id.0 as usize];
        settle(&entry.code, || match &entry.origin {
            Some(Origin::Variant(variant)) => {
                let specialised = self.specialised(variant);
                Emitter::top_level(self, &specialised.parameters, &specialised.body)
            }
            Some(Origin::Applied(variant, arity)) => {
                let (parameters, body) = Specialiser::new(&self.typer).applied(variant, *arity);
                Emitter::top_level(self, &parameters, &body)
            }
            Some(Origin::Fault(fault)) => Emitter::top_level(self, &[], &self.exception(*fault)),
            None => Function::new(0, Vec::new(), Expr::Unsupported("unfinished code".into())),
        })
    }

    fn exception(&self, fault: Fault) -> Term {
        let constructor = self.typer.linker.known_value(PRIMITIVES, "ArithException");
        match (fault, constructor) {
            (Fault::DivisionByZero, Ok(ValueId::Constructor(id))) => {
                let message = literals::characters("divide by zero".chars().map(u32::from));
                Term::New(self.typer.class_of(id), vec![message])
            }
            _ => Term::Unsupported("a primitive that is used out of its range".into()),
        }
    }

    /// The statics of a constant have the number of the function that computes it.
    pub fn statics(&self, id: StaticsId) -> &Statics {
        settle(&self.functions[id.0 as usize].statics, || {
            let delayed = Expr::Delay(FunctionId(id.0), Vec::new());
            let keep = Expr::SetGlobal(place_of(FunctionId(id.0)), Box::new(delayed));
            let function = self.reserve();
            self.define(function, Function::new(0, Vec::new(), keep));
            Statics {
                defaults: vec![Constant::Null],
                initialisers: vec![Initialiser {
                    function,
                    spoils: vec![0],
                }],
                guard: 0,
            }
        })
    }

    fn id(&self, origin: Origin) -> FunctionId {
        self.ids.get_or(&origin, || {
            FunctionId(self.functions.push(Entry {
                origin: Some(origin.clone()),
                ..Entry::default()
            }) as u32)
        })
    }

    fn reserve(&self) -> FunctionId {
        FunctionId(self.functions.push(Entry::default()) as u32)
    }

    fn define(&self, id: FunctionId, function: Function) {
        self.functions[id.0 as usize].code.get_or_init(|| function);
    }

    fn specialised(&self, variant: &Variant) -> Arc<Specialised> {
        self.specialised.get_or(variant, || {
            let (parameters, body) = match Specialiser::new(&self.typer).whole(variant) {
                Term::Lambda(parameters, body) => (parameters, *body),
                body => (Vec::new(), body),
            };
            Arc::new(Specialised {
                signature: strictness::signature(variant, &parameters, &body),
                parameters,
                body,
            })
        })
    }
}

/// The global that holds the constant which this function computes.
fn place_of(constant: FunctionId) -> Global {
    Global {
        statics: StaticsId(constant.0),
        index: 0,
    }
}
