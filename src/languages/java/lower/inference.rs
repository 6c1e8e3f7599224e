//! What the type variables of one call stand for.
//!
//! This gathers bounds and picks one, which is less than javac does. It serves to type lambdas and
//! choose overloads. A variable that it cannot fix stays open, and a value that turns out to have
//! another class than it inferred is unsupported.

use crate::languages::java::link::{Bound, Linker, Substitution, Ty, VarId};

pub(super) struct Inference<'l> {
    linker: &'l Linker<'l>,
    variables: Vec<VarId>,
    bounds: Vec<(VarId, Relation, Ty)>,
}

/// How a declared type stands to a known one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Relation {
    /// The same, as an argument shows.
    Is,
    /// The same, as the context of the call asks.
    Wanted,
    Above,
    Below,
}

impl<'l> Inference<'l> {
    pub fn new(linker: &'l Linker<'l>, variables: Vec<VarId>) -> Self {
        Self {
            linker,
            variables,
            bounds: Vec::new(),
        }
    }

    pub fn concerns(&self, ty: &Ty) -> bool {
        !self.variables.is_empty()
            && ty.contains(
                &|part| matches!(part, Ty::Var(variable) if self.variables.contains(variable)),
            )
    }

    pub fn relate(&mut self, declared: &Ty, relation: Relation, known: &Ty) {
        let linker = self.linker;
        match (declared, known) {
            (_, Ty::Open | Ty::Null | Ty::Void) => {}
            _ if !self.concerns(declared) => {}
            (Ty::Wildcard(Bound::Upper, bound), _) if relation == Relation::Is => {
                self.relate(bound, Relation::Above, upper(known))
            }
            (Ty::Wildcard(_, bound), _) => {
                self.relate(bound, Relation::Below, known.without_wildcard())
            }
            (_, Ty::Wildcard(side, bound)) => match (relation, side) {
                (Relation::Wanted, Bound::Upper) | (Relation::Is, Bound::Lower) => {
                    self.relate(declared, Relation::Below, bound)
                }
                _ => self.relate(declared, Relation::Above, bound),
            },
            (Ty::Var(variable), _) => self.bound(*variable, relation, linker.boxed(known)),
            (Ty::Array(item), Ty::Array(known)) if known.is_reference() => {
                self.relate(item, relation, known)
            }
            (Ty::Class(..), Ty::Class(class, _)) if relation == Relation::Below => {
                if let Some(declared) = linker.upcast(declared, *class) {
                    self.relate_arguments(&declared, Relation::Wanted, known);
                }
            }
            (Ty::Class(class, _), _) => match linker.upcast(&linker.boxed(known), *class) {
                Some(raw) if raw.arguments().is_empty() && relation != Relation::Wanted => {
                    self.erase(declared)
                }
                Some(known) if relation == Relation::Wanted => {
                    self.relate_arguments(declared, relation, &known)
                }
                Some(known) => self.relate_arguments(declared, Relation::Is, &known),
                None => {}
            },
            _ => {}
        }
    }

    fn relate_arguments(&mut self, declared: &Ty, relation: Relation, known: &Ty) {
        for (declared, known) in declared.arguments().iter().zip(known.arguments()) {
            self.relate(declared, relation, known);
        }
    }

    /// A raw argument leaves the variables of its parameter at their erasures.
    fn erase(&mut self, declared: &Ty) {
        for variable in self.variables.clone() {
            if declared.contains(&|part| *part == Ty::Var(variable)) {
                self.bounds.push((
                    variable,
                    Relation::Above,
                    self.linker.erasure(&Ty::Var(variable)),
                ));
            }
        }
    }

    fn bound(&mut self, variable: VarId, relation: Relation, known: Ty) {
        let entry = (variable, relation, known.clone());
        // Bounds such as `T extends Comparable<T>` lead back here, and some of them grow.
        if self.bounds.contains(&entry) || self.bounds.len() > 200 {
            return;
        }
        self.bounds.push(entry);
        for declared in self.linker.bounds(variable) {
            if declared.contains(&|part| matches!(part, Ty::Var(other) if *other != variable)) {
                self.relate(
                    declared,
                    if relation == Relation::Below {
                        relation
                    } else {
                        Relation::Above
                    },
                    &known,
                );
            }
        }
    }

    pub fn solution(&self) -> Substitution {
        self.variables
            .iter()
            .map(|&variable| (variable, self.solved(variable)))
            .collect()
    }

    /// As [`Self::solution`], but an open variable gives what its declared bound says.
    pub fn expectation(&self) -> Substitution {
        let solution = self.solution();
        let expected = |(variable, ty): &(VarId, Ty)| match self.linker.bounds(*variable) {
            [bound]
                if *ty == Ty::Open
                    && !bound.arguments().is_empty()
                    && !bound.contains(&|part| *part == Ty::Var(*variable)) =>
            {
                (*variable, bound.substitute(&solution))
            }
            _ => (*variable, ty.clone()),
        };
        solution.iter().map(expected).collect()
    }

    fn solved(&self, variable: VarId) -> Ty {
        let linker = self.linker;
        let all = |wanted| {
            self.bounds
                .iter()
                .filter(move |(own, relation, _)| *own == variable && *relation == wanted)
                .map(|(.., ty)| ty)
        };
        let joint = |relation| {
            all(relation)
                .cloned()
                .reduce(|one, other| linker.common_type(&one, &other))
        };
        let lower = joint(Relation::Above);
        let covers = |wanted: &Ty| {
            all(Relation::Above).all(|lower| linker.is_subtype(lower, wanted) != Some(false))
        };
        let narrowest = all(Relation::Below).reduce(|one, other| {
            if linker.is_subtype(other, one) == Some(true) {
                other
            } else {
                one
            }
        });
        let best = joint(Relation::Is)
            .or(joint(Relation::Wanted).filter(covers))
            .or(lower.clone());
        match best {
            Some(best) if best.is_open() => lower
                .iter()
                .chain(narrowest)
                .fold(best, |best, other| self.filled(best, other)),
            Some(best) => best,
            None => narrowest
                .filter(|ty| linker.is_subtype(ty, &Ty::Var(variable)) != Some(false))
                .cloned()
                .unwrap_or(Ty::Open),
        }
    }

    /// Takes the arguments that a type has left open from a related type.
    fn filled(&self, ty: Ty, other: &Ty) -> Ty {
        let same_class = ty
            .class()
            .and_then(|class| self.linker.upcast(other, class));
        same_class
            .filter(|other| !other.arguments().is_empty())
            .map_or(ty.clone(), |other| self.linker.common_type(&ty, &other))
    }
}

/// What is known of a value that is read through this type argument.
fn upper(argument: &Ty) -> &Ty {
    match argument {
        Ty::Wildcard(Bound::Lower, _) => &Ty::Open,
        other => other.without_wildcard(),
    }
}
