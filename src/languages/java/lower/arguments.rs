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
    /// It has been typed on its own, and is typed again if its parameter wants another type.
    Poly(&'s Written, Typed),
    /// On its own it has a type that is open, or a lambda inside that could not be typed.
    Unsettled(&'s Written, Typed),
    /// A lambda or a method reference.
    Function(&'s Written),
}

/// The order in which arguments are typed.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    Value,
    Settled,
    Lambda,
    Unsettled,
    /// It is likely to make a collection of what an unsettled collector gives.
    LateSupplier,
    OpenLambda,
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
        Ok(match is_whole && !value.ty.is_open() {
            true => Argument::Poly(written, value),
            false => Argument::Unsettled(written, value),
        })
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
                .any(|(_, one)| matches!(one, Argument::Unsettled(..)));
            let turn = |(index, argument): &(usize, Argument)| {
                self.turn_of(
                    argument,
                    &parameters[*index].substitute(&solution),
                    has_unsettled,
                )
            };
            let next = (0..waiting.len())
                .min_by_key(|&at| turn(&waiting[at]))
                .unwrap_or(0);
            let (index, argument) = waiting.remove(next);
            let wanted = || parameters[index].substitute(&inference.expectation());
            let value = match argument {
                Argument::Value(value) => value,
                Argument::Poly(_, alone) if [Ty::Open, alone.ty.clone()].contains(&wanted()) => {
                    alone
                }
                Argument::Poly(written, _)
                | Argument::Unsettled(written, _)
                | Argument::Function(written) => self.expression(written, Some(&wanted()))?,
            };
            inference.relate(&parameters[index], Relation::Above, &value.ty);
            typed.push((index, value));
        }
        typed.sort_by_key(|(index, _)| *index);
        Ok(typed.into_iter().map(|(_, value)| value).collect())
    }

    fn turn_of(&self, argument: &Argument, parameter: &Ty, has_unsettled: bool) -> Turn {
        match argument {
            Argument::Value(_) => Turn::Value,
            Argument::Poly(..) => Turn::Settled,
            Argument::Unsettled(..) => Turn::Unsettled,
            Argument::Function(_) => match self.shape(parameter) {
                Ok(shape) if shape.parameters.iter().any(Ty::is_open) => Turn::OpenLambda,
                Ok(shape) if shape.parameters.is_empty() && has_unsettled => Turn::LateSupplier,
                Ok(shape) if shape.parameters.is_empty() => Turn::Settled,
                _ => Turn::Lambda,
            },
        }
    }
}
