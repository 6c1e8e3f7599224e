//! Which values are sure to be needed, and so can be computed at once instead of being delayed.
//!
//! That keeps an accumulator from growing into a chain of delayed values. It changes no result,
//! though of two exceptions it may change which is thrown, as Haskell allows.

use std::collections::BTreeSet;
use std::iter;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Variant;
use crate::languages::haskell::types::{Binding, Definition, Term, Ty, Var};

/// Each enclosing loop multiplies the passes over an inner one.
const DEEPEST_LOOP: u32 = 3;

/// For each parameter of a function, whether every call needs its argument.
pub(super) type Signature = Vec<bool>;

/// The variables that a term is sure to force. `None` is all of them, for code that cannot return.
type Demand = Option<BTreeSet<Var>>;

const NOTHING: Demand = Some(BTreeSet::new());

#[derive(Default)]
pub(super) struct Strictness {
    /// The variables of `Let` whose values are needed.
    pub needed: FxHashSet<Var>,
    /// Of each local function, with the variables from around it that it forces.
    functions: FxHashMap<Var, (Signature, Demand)>,
}

struct Analysis<'s> {
    found: Strictness,
    signature_of: &'s dyn Fn(Definition, &[Ty]) -> Signature,
    loops: u32,
}

/// It looks at no other definition, so it does not depend on the order in which they are lowered.
pub(super) fn signature(own: &Variant, parameters: &[Var], body: &Term) -> Signature {
    let mut assumed = vec![true; parameters.len()];
    while assumed.contains(&true) {
        let signature_of = |definition, types: &[Ty]| match (definition, types) == (own.0, &own.1) {
            true => assumed.clone(),
            false => Vec::new(),
        };
        let (found, _) = Analysis::new(&signature_of).function(parameters, body);
        if found == assumed {
            break;
        }
        assumed = found;
    }
    assumed
}

impl Strictness {
    pub fn of(body: &Term, signature_of: &dyn Fn(Definition, &[Ty]) -> Signature) -> Self {
        let mut analysis = Analysis::new(signature_of);
        analysis.value(body);
        analysis.found
    }

    pub fn signature(&self, function: Var) -> Signature {
        let found = self.functions.get(&function);
        found.map_or(Vec::new(), |(signature, _)| signature.clone())
    }
}

fn forces(demand: &Demand, var: Var) -> bool {
    demand.as_ref().is_none_or(|vars| vars.contains(&var))
}

fn both(left: Demand, right: Demand) -> Demand {
    let (mut left, right) = (left?, right?);
    left.extend(right);
    Some(left)
}

fn either(left: Demand, right: Demand) -> Demand {
    match (left, right) {
        (Some(left), Some(right)) => Some(&left & &right),
        (left, right) => left.or(right),
    }
}

fn without(demand: Demand, bound: &[Var]) -> Demand {
    let mut vars = demand?;
    vars.retain(|var| !bound.contains(var));
    Some(vars)
}

impl<'s> Analysis<'s> {
    fn new(signature_of: &'s dyn Fn(Definition, &[Ty]) -> Signature) -> Self {
        Self {
            found: Strictness::default(),
            signature_of,
            loops: 0,
        }
    }

    fn value(&mut self, term: &Term) -> Demand {
        self.demand(term, &NOTHING)
    }

    /// `failing` is the demand of what runs after a `Fail`.
    fn demand(&mut self, term: &Term, failing: &Demand) -> Demand {
        match term {
            Term::Local(var, _) => Some([*var].into()),
            Term::Fail => failing.clone(),
            Term::Raise(_) => None,
            Term::Apply(head, arguments) => self.call(head, arguments),
            Term::Let(var, parts) => self.binding(*var, &parts[0], &parts[1], failing),
            Term::Bindings(bindings, body) => {
                self.recursive(bindings);
                self.demand(body, failing)
            }
            Term::Seq(parts) => both(self.value(&parts[0]), self.demand(&parts[1], failing)),
            Term::If(parts) => {
                let after = either(
                    self.demand(&parts[1], failing),
                    self.demand(&parts[2], failing),
                );
                both(self.value(&parts[0]), after)
            }
            Term::First(alternatives) => (alternatives.iter().rev())
                .fold(failing.clone(), |later, alternative| {
                    self.demand(alternative, &later)
                }),
            Term::Field(_, record) => self.value(record),
            Term::Primitive(_, operands) => self.arguments(operands, &vec![true; operands.len()]),
            _ => {
                term.for_each_child(&mut |child| drop(self.value(child)));
                NOTHING
            }
        }
    }

    fn arguments(&mut self, arguments: &[Term], signature: &[bool]) -> Demand {
        let mut demand = NOTHING;
        for (argument, is_needed) in arguments
            .iter()
            .zip(signature.iter().chain(iter::repeat(&false)))
        {
            let of_argument = self.value(argument);
            if *is_needed {
                demand = both(demand, of_argument);
            }
        }
        demand
    }

    fn call(&mut self, head: &Term, arguments: &[Term]) -> Demand {
        let (signature, of_head) = match head {
            Term::Global(definition, types) => ((self.signature_of)(*definition, types), NOTHING),
            Term::Local(var, _) if self.found.functions.contains_key(var) => {
                self.found.functions[var].clone()
            }
            _ => (Vec::new(), self.value(head)),
        };
        if signature.len() > arguments.len() {
            return self.arguments(arguments, &[]);
        }
        both(of_head, self.arguments(arguments, &signature))
    }

    fn function(&mut self, parameters: &[Var], body: &Term) -> (Signature, Demand) {
        let demand = self.value(body);
        let signature = parameters.iter().map(|&var| forces(&demand, var)).collect();
        (signature, without(demand, parameters))
    }

    fn binding(&mut self, var: Var, value: &Term, body: &Term, failing: &Demand) -> Demand {
        if let Term::Lambda(parameters, inner) = value {
            let summary = self.function(parameters, inner);
            self.found.functions.insert(var, summary);
            return self.demand(body, failing);
        }
        let (of_value, of_body) = (self.value(value), self.demand(body, failing));
        if !forces(&of_body, var) {
            self.found.needed.remove(&var);
            return of_body;
        }
        self.found.needed.insert(var);
        both(of_value, without(of_body, &[var]))
    }

    /// Starts from the guess that each function needs everything, and weakens it until it holds.
    fn recursive(&mut self, bindings: &[Binding]) {
        self.loops += 1;
        let is_searched = self.loops <= DEEPEST_LOOP;
        for binding in bindings {
            if let Term::Lambda(parameters, _) = &binding.value {
                let demand = if is_searched { None } else { NOTHING };
                let guess = (vec![is_searched; parameters.len()], demand);
                self.found.functions.insert(binding.var, guess);
            }
        }
        while self.revise(bindings) && is_searched {}
        self.loops -= 1;
    }

    /// Whether anything changed.
    fn revise(&mut self, bindings: &[Binding]) -> bool {
        let mut has_changed = false;
        for binding in bindings {
            if let Term::Lambda(parameters, body) = &binding.value {
                let summary = self.function(parameters, body);
                has_changed |=
                    self.found.functions.insert(binding.var, summary.clone()) != Some(summary);
            } else {
                self.value(&binding.value);
            }
        }
        has_changed
    }
}
