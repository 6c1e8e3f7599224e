//! Choosing among methods of one name, in the three phases of the language specification.

use super::arguments::Argument;
use super::{Lowerer, Typed};
use crate::ir::Expr;
use crate::languages::java::link::{Bound, Candidate, Linked, Linker, MethodId, Ty, refuse};
use crate::languages::java::syntax::{
    CONSTRUCTOR, Expr as Written, LambdaBody, Statement, TypeRef,
};

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Strict,
    Boxing,
    Spread,
}

/// A method that may take the arguments.
#[derive(Clone)]
pub(super) struct Choice {
    pub candidate: Candidate,
    /// One for each argument. A spread call has at least the one for its array's items.
    pub parameters: Vec<Ty>,
    /// Whether the last arguments go into an array.
    pub is_spread: bool,
    is_sure: bool,
}

impl Lowerer<'_> {
    pub(super) fn choose(
        &mut self,
        candidates: &[Candidate],
        arguments: &[Argument],
    ) -> Linked<Option<Choice>> {
        let mut phases = [Phase::Strict, Phase::Boxing, Phase::Spread].into_iter();
        let applicable = |phase| {
            Vec::from_iter(
                candidates
                    .iter()
                    .filter_map(|one| self.applicable(one, arguments, phase)),
            )
        };
        let Some(mut found) = phases
            .by_ref()
            .map(applicable)
            .find(|found| !found.is_empty())
        else {
            return Ok(None);
        };
        let first = found[0].candidate.method;
        let is_only = |found: &[Choice]| found.iter().all(|one| one.candidate.method == first);
        if is_only(&found) && (found[0].is_sure || phases.all(|phase| is_only(&applicable(phase))))
        {
            return Ok(found.pop());
        }
        keep_if_any(&mut found, |choice| {
            arguments
                .iter()
                .zip(&choice.parameters)
                .all(|(one, ty)| !self.clashes(one, ty))
        });
        let is_beaten = |one: &Choice| {
            found.iter().any(|other| {
                self.is_as_specific(other, one, arguments)
                    && !self.is_as_specific(one, other, arguments)
            })
        };
        let mut best: Vec<Choice> = found
            .iter()
            .filter(|one| !is_beaten(one))
            .cloned()
            .collect();
        for (index, argument) in arguments.iter().enumerate() {
            if let (Argument::Function(function), 2..) = (argument, best.len()) {
                self.prefer_for(function, index, &mut best);
            }
        }
        match &best[..] {
            [only] if only.is_sure => Ok(best.pop()),
            _ => refuse(unknown_class(arguments).unwrap_or_else(|| {
                format!(
                    "the choice of an overload of {}",
                    self.name_of(&found[0].candidate)
                )
            })),
        }
    }

    pub(super) fn name_of(&self, candidate: &Candidate) -> String {
        let method = self.linker.method(candidate.method);
        let class = &self.linker.class(method.owner).nested_name;
        if method.decl().name == CONSTRUCTOR {
            format!("new {class}")
        } else {
            format!("{class}.{}", method.decl().name)
        }
    }

    fn applicable(
        &self,
        candidate: &Candidate,
        arguments: &[Argument],
        phase: Phase,
    ) -> Option<Choice> {
        let decl = self.linker.method(candidate.method).decl();
        let is_spread = phase == Phase::Spread;
        let count_fits = if is_spread {
            decl.variadic && arguments.len() + 1 >= decl.parameters.len()
        } else {
            arguments.len() == decl.parameters.len()
        };
        let mut parameters = count_fits.then(|| self.linker.parameter_types(candidate))?;
        if is_spread {
            let item = parameters.pop()?.item()?.without_wildcard().clone();
            parameters.resize(arguments.len().max(decl.parameters.len()), item);
        }
        let mut is_sure = true;
        for (argument, parameter) in arguments.iter().zip(&parameters) {
            let answer = match argument {
                Argument::Value(value)
                | Argument::Poly(_, value)
                | Argument::Unsettled(_, value) => self.accepts(parameter, value, phase),
                Argument::Function(function) => self.accepts_function(parameter, function),
            };
            is_sure &= answer.map_or(Some(false), |fits| fits.then_some(true))?;
        }
        Some(Choice {
            candidate: candidate.clone(),
            parameters,
            is_spread,
            is_sure,
        })
    }

    /// `None` if it depends on a type that is not known.
    fn accepts(&self, parameter: &Ty, value: &Typed, phase: Phase) -> Option<bool> {
        let linker = self.linker;
        let is_box = value.ty.is_reference() != parameter.is_reference();
        match &value.ty {
            _ if is_box && phase == Phase::Strict => Some(false),
            Ty::Open if value.is_poly => Some(true),
            Ty::Open if is_box => None,
            Ty::Array(item)
                if **item == Ty::Open
                    && value.is_poly
                    && parameter.item().is_some_and(Ty::is_reference) =>
            {
                Some(true)
            }
            ty if is_box && ty.is_reference() => Some(linker.unboxed(ty).is_some_and(|own| {
                linker.is_subtype(&Ty::Primitive(own), parameter) == Some(true)
            })),
            ty if is_box => linker.is_subtype(&linker.boxed(ty), parameter),
            ty => linker.is_subtype(ty, parameter),
        }
    }

    fn accepts_function(&self, parameter: &Ty, function: &Written) -> Option<bool> {
        let Some(method) = self.linker.functional_method(parameter) else {
            return (!matches!(parameter, Ty::Open | Ty::Unknown(_)))
                .then_some(matches!(parameter, Ty::Var(_)));
        };
        let decl = self.linker.method(method.method).decl();
        let is_void = decl.returns == TypeRef::Void;
        match function {
            Written::Lambda(parameters, _) if parameters.len() != decl.parameters.len() => {
                Some(false)
            }
            Written::Lambda(_, LambdaBody::Expr(body)) => Some(
                !is_void
                    || matches!(
                        **body,
                        Written::Call(_)
                            | Written::New(_)
                            | Written::Assign(..)
                            | Written::Step { .. }
                    ),
            ),
            // A block that returns nothing may also be one that only throws.
            Written::Lambda(
                _,
                LambdaBody::Block {
                    returns_value,
                    statements,
                },
            ) => Some(
                is_void != *returns_value
                    || !is_void
                        && statements
                            .last()
                            .is_some_and(|last| matches!(last, Statement::Throw(_))),
            ),
            _ => Some(true),
        }
    }

    /// Whether the type arguments of a value rule out a parameter that its erasure fits.
    fn clashes(&self, argument: &Argument, parameter: &Ty) -> bool {
        let (Argument::Value(value), Some(class)) = (argument, parameter.class()) else {
            return false;
        };
        let clash = |(own, wanted): (&Ty, &Ty)| match (own, wanted) {
            (Ty::Class(own, _), Ty::Class(wanted, _)) => own != wanted,
            (Ty::Class(..), Ty::Var(_)) => self.linker.is_subtype(own, wanted) == Some(false),
            (Ty::Class(..), Ty::Wildcard(Bound::Upper, bound)) => {
                self.linker.is_subtype(own, bound) == Some(false)
            }
            _ => false,
        };
        self.linker
            .upcast(&value.ty, class)
            .is_some_and(|own| own.arguments().iter().zip(parameter.arguments()).any(clash))
    }

    fn is_as_specific(&self, one: &Choice, other: &Choice, arguments: &[Argument]) -> bool {
        let linker = self.linker;
        let at = |choice: &Choice, index: usize| {
            choice.parameters[index.min(choice.parameters.len() - 1)].clone()
        };
        (0..one.parameters.len().max(other.parameters.len())).all(|index| {
            let (own, wider) = (at(one, index), at(other, index));
            let are_unrelated_functions =
                matches!(arguments.get(index), Some(Argument::Function(_)))
                    && linker.is_subtype(&wider, &own) == Some(false);
            linker.is_subtype(&own, &wider) == Some(true) || are_unrelated_functions
        })
    }

    /// Narrows the choices to those in which a lambda can be typed, and returns what it has.
    fn prefer_for(&mut self, function: &Written, index: usize, choices: &mut Vec<Choice>) {
        let linker = self.linker;
        let try_one = |choice: Choice| {
            let own = linker
                .signature(choice.candidate.method)
                .variables
                .iter()
                .map(|&variable| (variable, Ty::Open));
            let target = choice.parameters[index].substitute(&own.collect::<Vec<_>>());
            let (results, is_whole) = self.trial(|this| this.function_results(function, &target));
            let returns = linker
                .functional_method(&target)
                .map_or(Ty::Void, |method| {
                    linker.signature(method.method).returns.clone()
                });
            (choice, is_whole, returns, results.unwrap_or_default())
        };
        let mut tried: Vec<(Choice, bool, Ty, Vec<Ty>)> = choices.drain(..).map(try_one).collect();
        if tried.iter().any(|(_, is_whole, ..)| *is_whole) {
            tried.retain(|(_, is_whole, ..)| *is_whole);
            keep_if_any(&mut tried, |(_, _, returns, _)| *returns != Ty::Void);
            keep_if_any(&mut tried, |(_, _, returns, results)| {
                results
                    .iter()
                    .all(|ty| ty.is_reference() == returns.is_reference())
            });
            let all: Vec<Ty> = tried
                .iter()
                .map(|(_, _, returns, _)| returns.clone())
                .collect();
            keep_if_any(&mut tried, |(_, _, returns, _)| {
                all.iter()
                    .all(|other| linker.is_subtype(returns, other) == Some(true))
            });
        }
        choices.extend(tried.into_iter().map(|(choice, ..)| choice));
    }
}

/// Whether arguments of these types make a call pick this method, in the way that is asked.
pub fn is_chosen(
    linker: &Linker,
    method: MethodId,
    types: impl Iterator<Item = Ty>,
    is_spread: bool,
) -> bool {
    let owner = linker.method(method).owner;
    let mut lowerer = Lowerer::new(linker, linker.body_scope(owner), false, Ty::Void);
    let arguments: Vec<Argument> = types
        .map(|ty| Argument::Value(Typed::new(Expr::NULL, ty)))
        .collect();
    let candidates = linker.methods_named(
        &linker.own_type(owner),
        &linker.method(method).decl().name,
        &lowerer.scope,
    );
    let choice = candidates.and_then(|candidates| lowerer.choose(&candidates, &arguments));
    choice.is_ok_and(|choice| {
        choice.is_some_and(|choice| {
            choice.candidate.method == method && choice.is_spread == is_spread
        })
    })
}

fn keep_if_any<T>(items: &mut Vec<T>, is_kept: impl Fn(&T) -> bool) {
    if items.iter().any(&is_kept) {
        items.retain(is_kept);
    }
}

pub(super) fn unknown_class(arguments: &[Argument]) -> Option<String> {
    arguments.iter().find_map(|argument| match argument {
        Argument::Value(Typed {
            ty: Ty::Unknown(reason),
            ..
        }) => Some(reason.to_string()),
        _ => None,
    })
}
