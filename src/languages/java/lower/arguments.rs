//! Typing the arguments of a call, each with what the others have shown about its parameter.

use super::expressions::is_function;
use super::inference::{Inference, Relation};
use super::overloads::Choice;
use super::{Lowerer, Typed};
use crate::ir::Expr;
use crate::languages::java::link::{Linked, Substitution, Ty, VarId};
use crate::languages::java::syntax::Expr as Written;

#[derive(Clone)]
pub(super) enum Argument<'s> {
    Value(Typed),
    /// It has been typed on its own, and is typed again once its parameter is known.
    Poly(&'s Written, Typed),
    /// A lambda or a method reference.
    Function(&'s Written),
}

/// What a call says about the type variables of its method.
#[derive(Clone, Copy, Default)]
pub(super) struct Context<'t> {
    pub type_arguments: &'t [Ty],
    pub target: Option<&'t Ty>,
}

impl Lowerer<'_> {
    pub(super) fn arguments<'s>(&mut self, written: &'s [Written]) -> Linked<Vec<Argument<'s>>> {
        written.iter().map(|one| self.argument(one)).collect()
    }

    fn argument<'s>(&mut self, written: &'s Written) -> Linked<Argument<'s>> {
        if is_function(written) {
            return Ok(Argument::Function(written));
        }
        let before = self.failures.len();
        let value = self.expression(written, None)?;
        if !value.is_poly {
            return Ok(Argument::Value(value));
        }
        let is_whole = self.failures.len() == before;
        self.failures.truncate(before);
        // Without its target a lambda inside may not have been typed, which only an open type shows.
        let is_settled = is_whole && !value.ty.is_open();
        Ok(Argument::Poly(
            written,
            Typed {
                code: if is_settled {
                    value.code
                } else {
                    Expr::Unsupported(UNSETTLED.into())
                },
                ..value
            },
        ))
    }

    /// Infers the type variables of a call, and converts its arguments.
    pub(super) fn pass(
        &mut self,
        choice: &Choice,
        variables: Vec<VarId>,
        returns: &Ty,
        arguments: Vec<Argument>,
        context: Context,
    ) -> Linked<(Vec<Expr>, Substitution)> {
        let linker = self.linker;
        let mut inference = Inference::new(linker, variables.clone());
        for (&variable, given) in variables.iter().zip(context.type_arguments) {
            inference.relate(&Ty::Var(variable), Relation::Is, given);
        }
        if let Some(target) = context.target.filter(|target| target.is_reference()) {
            inference.relate(returns, Relation::Below, target);
        }
        let values = self.typed_arguments(&mut inference, &choice.parameters, arguments)?;
        let solution = inference.solution();
        // The erased parameter decides the conversion, so that no inferred type can spoil it.
        let convert = |(value, parameter): (Typed, &Ty)| {
            Ok(self.assign(value, &linker.erasure(parameter))?.code)
        };
        let mut codes = values
            .into_iter()
            .zip(&choice.parameters)
            .map(convert)
            .collect::<Linked<Vec<Expr>>>()?;
        if let Some(item) = choice.parameters.last().filter(|_| choice.is_spread) {
            let items =
                codes.split_off(linker.signature(choice.candidate.method).parameters.len() - 1);
            let inferred = Some(item.substitute(&solution))
                .filter(|ty| *ty != Ty::Open && linker.is_subtype(ty, item) == Some(true));
            codes.push(self.array_of(inferred.as_ref().unwrap_or(item), items)?);
        }
        Ok((codes, solution))
    }

    /// Types first the arguments that need least from the others.
    fn typed_arguments(
        &mut self,
        inference: &mut Inference,
        parameters: &[Ty],
        arguments: Vec<Argument>,
    ) -> Linked<Vec<Typed>> {
        let mut waiting: Vec<(usize, Argument)> = arguments.into_iter().enumerate().collect();
        let mut typed = Vec::new();
        while !waiting.is_empty() {
            let solution = inference.solution();
            let has_unsettled = waiting
                .iter()
                .any(|(_, one)| matches!(one, Argument::Poly(_, alone) if is_unsettled(alone)));
            let need = |(index, argument): &(usize, Argument)| {
                self.need(
                    argument,
                    &parameters[*index].substitute(&solution),
                    has_unsettled,
                )
            };
            let next = (0..waiting.len())
                .min_by_key(|&at| need(&waiting[at]))
                .unwrap_or(0);
            let (index, argument) = waiting.remove(next);
            let wanted = || parameters[index].substitute(&inference.expectation());
            let value = match argument {
                Argument::Value(value) => value,
                Argument::Poly(_, alone)
                    if !is_unsettled(&alone)
                        && [Ty::Open, alone.ty.clone()].contains(&wanted()) =>
                {
                    alone
                }
                Argument::Poly(written, _) | Argument::Function(written) => {
                    self.expression(written, Some(&wanted()))?
                }
            };
            inference.relate(&parameters[index], Relation::Above, &value.ty);
            typed.push((index, value));
        }
        typed.sort_by_key(|(index, _)| *index);
        Ok(typed.into_iter().map(|(_, value)| value).collect())
    }

    fn need(&self, argument: &Argument, parameter: &Ty, has_unsettled: bool) -> u8 {
        match argument {
            Argument::Value(_) => 0,
            Argument::Poly(_, alone) if is_unsettled(alone) => 3,
            Argument::Poly(..) => 1,
            Argument::Function(_) => match self.shape(parameter) {
                Ok(shape) if shape.parameters.iter().any(Ty::is_open) => 5,
                // A supplier fixes the type that other lambdas take, unless it makes a collection
                // of what a collector gives.
                Ok(shape) if shape.parameters.is_empty() && has_unsettled => 4,
                Ok(shape) if shape.parameters.is_empty() => 1,
                _ => 2,
            },
        }
    }
}

const UNSETTLED: &str = "an argument whose type was not inferred";

fn is_unsettled(alone: &Typed) -> bool {
    matches!(alone.code, Expr::Unsupported(_))
}
