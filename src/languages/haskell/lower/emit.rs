//! The IR of a specialised term, where its value is needed.
//!
//! A variable or a field may hold a delayed value. The result of a function never is one.

use std::mem;

use rustc_hash::FxHashMap;

use super::closures::Lifted;
use super::strictness::Strictness;
use super::{Lowerer, Origin, place_of};
use crate::ir::{self, Binary, Constant, Expr, Function, Label, RETURN, Site, Slot, Unary};
use crate::languages::haskell::link::ValueId;
use crate::languages::haskell::types::{
    CELLS, CONS, Definition, NIL, Operation, PRIMITIVES, Term, Ty, Var,
};

pub(super) struct Emitter<'l, 'a> {
    pub lowerer: &'l Lowerer<'a>,
    pub strictness: Strictness,
    pub lifted: FxHashMap<Var, Lifted>,
    pub frame: Frame,
    /// Those of the functions that its parts have become.
    pub literals: Vec<ir::Literal>,
}

/// The function that is being made.
#[derive(Default)]
pub(super) struct Frame {
    pub slots: FxHashMap<Var, Slot>,
    pub forced: SlotSet,
    /// The slots that are forced at every `Fail` so far of the current alternative.
    forced_on_failure: SlotSet,
    in_use: Slot,
    pub size: Slot,
    labels: Label,
}

/// It forgets slots beyond its width, which only costs them another `Force`.
#[derive(Clone, Copy, Default)]
pub(super) struct SlotSet(u128);

/// Where a value goes.
#[derive(Clone, Copy)]
pub(super) struct Target {
    is_result: bool,
    /// Set within an alternative, for which running to its end means failure.
    exit: Option<Label>,
}

impl Target {
    const OPERAND: Self = Self {
        is_result: false,
        exit: None,
    };
    pub const RESULT: Self = Self {
        is_result: true,
        exit: None,
    };

    fn receive(self, value: Expr) -> Expr {
        match (value, self.exit) {
            (call @ (Expr::Call(..) | Expr::Apply(..)), _) if self.is_result => {
                Expr::Tail(Box::new(call))
            }
            (end @ (Expr::Throw(_) | Expr::Unsupported(_)), _) => end,
            (value, Some(label)) => Expr::exit(label, value),
            (value, None) => value,
        }
    }
}

impl SlotSet {
    const ALL: Self = Self(u128::MAX);

    pub fn contains(self, slot: Slot) -> bool {
        self.0.unbounded_shr(slot) & 1 == 1
    }

    pub fn set(&mut self, slot: Slot, is_member: bool) {
        let bit = 1_u128.unbounded_shl(slot);
        self.0 = if is_member {
            self.0 | bit
        } else {
            self.0 & !bit
        };
    }
}

impl Frame {
    pub fn allocate(&mut self, is_forced: bool) -> Slot {
        self.forced.set(self.in_use, is_forced);
        self.in_use += 1;
        self.size = self.size.max(self.in_use);
        self.in_use - 1
    }

    pub fn declare(&mut self, var: Var, is_forced: bool) -> Slot {
        let slot = self.allocate(is_forced);
        self.slots.insert(var, slot);
        slot
    }

    fn label(&mut self) -> Label {
        self.labels += 1;
        self.labels
    }
}

pub(super) fn constant(value: &Constant, site: Option<Site>) -> Expr {
    let value = value.clone();
    match site {
        Some(site) => Expr::Literal(Box::new(ir::Literal { value, site })),
        None => Expr::Constant(value),
    }
}

fn sequence(mut steps: Vec<Expr>, last: Expr) -> Expr {
    match last {
        Expr::Block(later) if !later.is_empty() => steps.extend(later),
        last => steps.push(last),
    }
    Expr::block(steps)
}

impl<'l, 'a> Emitter<'l, 'a> {
    pub fn top_level(lowerer: &'l Lowerer<'a>, parameters: &[Var], body: &Term) -> Function {
        let signature_of = |definition, types: &[Ty]| {
            (lowerer.specialised(&(definition, types.to_vec())).signature).clone()
        };
        let mut emitter = Self {
            lowerer,
            strictness: Strictness::of(body, &signature_of),
            lifted: FxHashMap::default(),
            frame: Frame::default(),
            literals: Vec::new(),
        };
        let function = emitter.function(parameters, &[], body);
        function.including(emitter.literals)
    }

    pub fn value(&mut self, term: &Term) -> Expr {
        self.term(term, Target::OPERAND)
    }

    pub fn term(&mut self, term: &Term, target: Target) -> Expr {
        let in_use = self.frame.in_use;
        let code = match term {
            Term::Let(var, parts) => {
                sequence(self.bind(*var, &parts[0]), self.term(&parts[1], target))
            }
            Term::Bindings(bindings, body) => {
                sequence(self.bind_recursive(bindings), self.term(body, target))
            }
            Term::Seq(parts) => match self.value(&parts[0]) {
                Expr::Local(_) => self.term(&parts[1], target),
                forcing => sequence(vec![forcing], self.term(&parts[1], target)),
            },
            Term::If(parts) => self.branch(parts, target),
            Term::First(alternatives) => self.first(alternatives, target),
            Term::Fail => {
                self.frame.forced_on_failure.0 &= self.frame.forced.0;
                Expr::NULL
            }
            _ => target.receive(self.plain(term)),
        };
        self.frame.in_use = in_use;
        code
    }

    fn branch(&mut self, [condition, then, otherwise]: &[Term; 3], target: Target) -> Expr {
        let condition = self.value(condition);
        let before = self.frame.forced;
        let then = self.term(then, target);
        let after_then = mem::replace(&mut self.frame.forced, before);
        let otherwise = self.term(otherwise, target);
        self.frame.forced.0 &= after_then.0;
        condition.branch(then, otherwise)
    }

    fn first(&mut self, alternatives: &[Term], target: Target) -> Expr {
        let Some((last, others)) = alternatives.split_last() else {
            return self.term(&Term::Fail, target);
        };
        let inherited = target.exit.or(target.is_result.then_some(RETURN));
        let label = inherited.unwrap_or_else(|| self.frame.label());
        let (before, outer) = (self.frame.forced, self.frame.forced_on_failure);
        let mut steps = Vec::new();
        for alternative in others {
            self.frame.forced_on_failure = SlotSet::ALL;
            steps.push(self.term(
                alternative,
                Target {
                    exit: Some(label),
                    ..target
                },
            ));
            self.frame.forced = self.frame.forced_on_failure;
        }
        self.frame.forced_on_failure = outer;
        let code = sequence(steps, self.term(last, target));
        self.frame.forced = before;
        if inherited.is_some() {
            code
        } else {
            code.labelled(label)
        }
    }

    /// A term that does not pass its target on.
    fn plain(&mut self, term: &Term) -> Expr {
        match term {
            Term::Local(var, _) => self.force(*var),
            Term::Global(..) => match self.delayed(term) {
                kept @ Expr::Global(_) => kept.unary(Unary::Force),
                function => function,
            },
            Term::Constant(value, site) => constant(value, *site),
            Term::Apply(head, arguments) => self.call(head, arguments),
            Term::Lambda(parameters, body) => self.closure(parameters, body, term),
            Term::New(NIL, _) => Expr::NULL,
            Term::New(class, fields) => Expr::New(*class, self.arguments(fields, &[])),
            Term::List(items) => self.list(items),
            Term::Field(index, record) => self.value(record).field(*index).unary(Unary::Force),
            Term::Primitive(operation, operands) => self.primitive(*operation, operands),
            Term::Raise(name) => self.raise(name),
            Term::Unsupported(reason) => Expr::Unsupported(reason.clone()),
            _ => Expr::Unsupported("code that was not specialised".into()),
        }
    }

    fn force(&mut self, var: Var) -> Expr {
        match self.variable(var) {
            Expr::Local(slot) if !self.frame.forced.contains(slot) => {
                self.frame.forced.set(slot, true);
                Expr::set(slot, Expr::Local(slot).unary(Unary::Force))
            }
            ready => ready,
        }
    }

    /// A function, or a constant that may be delayed.
    pub fn global(&self, definition: Definition, types: &[Ty]) -> Expr {
        let variant = (definition, types.to_vec());
        let is_constant = self.lowerer.specialised(&variant).parameters.is_empty();
        let id = self.lowerer.id(Origin::Variant(variant));
        match is_constant {
            true => Expr::Global(place_of(id)),
            false => Expr::Curried(id, Vec::new()),
        }
    }

    /// A known function with all its arguments is called directly.
    fn call(&mut self, head: &Term, arguments: &[Term]) -> Expr {
        let signature = match head {
            Term::Global(definition, types) => (self
                .lowerer
                .specialised(&(*definition, types.clone()))
                .signature)
                .clone(),
            Term::Local(var, _) => self.strictness.signature(*var),
            _ => Vec::new(),
        };
        let is_saturated = (1..=arguments.len()).contains(&signature.len());
        match self.value(head) {
            Expr::Curried(id, captured) if is_saturated => {
                let mut own = self.arguments(arguments, &signature);
                let surplus = own.split_off(signature.len());
                own.extend(captured);
                match surplus.is_empty() {
                    true => Expr::Call(id, own),
                    false => Expr::Apply(Box::new(Expr::Call(id, own)), surplus),
                }
            }
            head => Expr::Apply(Box::new(head), self.arguments(arguments, &[])),
        }
    }

    fn arguments(&mut self, arguments: &[Term], signature: &[bool]) -> Vec<Expr> {
        let argument = |(position, argument)| match signature.get(position) {
            Some(true) => self.value(argument),
            _ => self.delayed(argument),
        };
        arguments.iter().enumerate().map(argument).collect()
    }

    /// From its end, one step for each item, so that a long list does not nest.
    fn list(&mut self, items: &[Term]) -> Expr {
        match items {
            [] => Expr::NULL,
            [only] => Expr::New(CONS, vec![self.delayed(only), Expr::NULL]),
            _ => {
                let list = self.frame.allocate(true);
                let prepend = |item| {
                    Expr::set(
                        list,
                        Expr::New(CONS, vec![self.delayed(item), Expr::Local(list)]),
                    )
                };
                let steps = items.iter().rev().map(prepend);
                Expr::Block(
                    [Expr::set(list, Expr::NULL)]
                        .into_iter()
                        .chain(steps)
                        .collect(),
                )
            }
        }
    }

    fn primitive(&mut self, operation: Operation, operands: &[Term]) -> Expr {
        let mut operands: Vec<Expr> = operands.iter().map(|it| self.value(it)).collect();
        match operation {
            Operation::Unary(unary) => operands.remove(0).unary(unary),
            Operation::Binary(Binary::Item) => {
                (operands.remove(0).binary(Binary::Item, operands.remove(0))).unary(Unary::Force)
            }
            Operation::Binary(binary) => operands.remove(0).binary(binary, operands.remove(0)),
            Operation::Nary(nary) => Expr::Nary(nary, operands),
            Operation::Pure(function) => Expr::Pure(function, Some(CELLS), operands),
            Operation::Throw => Expr::Throw(Box::new(operands.remove(0))),
            Operation::ListCells => self.list_cells(operands.remove(0)),
        }
    }

    fn list_cells(&mut self, list: Expr) -> Expr {
        let (rest, cells, done) = (
            self.frame.allocate(true),
            self.frame.allocate(true),
            self.frame.label(),
        );
        let advance = Expr::Block(vec![
            Expr::Local(cells).binary(Binary::Push, Expr::Local(rest).field(0)),
            Expr::set(rest, Expr::Local(rest).field(1).unary(Unary::Force)),
        ]);
        let has_more = Expr::Local(rest).unary(Unary::HasClass(CONS));
        let turn = has_more.branch(advance, Expr::exit(done, Expr::Local(cells)));
        Expr::Block(vec![
            Expr::set(rest, list),
            Expr::set(cells, Expr::New(CELLS, Vec::new())),
            Expr::Loop(Box::new(turn)).labelled(done),
        ])
    }

    fn raise(&self, name: &str) -> Expr {
        let typer = &self.lowerer.typer;
        match typer.linker.known_value(PRIMITIVES, name) {
            Ok(ValueId::Constructor(id)) => {
                Expr::Throw(Box::new(Expr::New(typer.class_of(id), Vec::new())))
            }
            _ => Expr::Unsupported(format!("the exception {name}").into()),
        }
    }
}
