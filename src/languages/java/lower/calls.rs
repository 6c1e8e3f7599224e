//! Calls of methods: finding the method, typing its arguments, and calling it.

use super::expressions::is_function;
use super::inference::{Inference, Relation};
use super::names::Qualifier;
use super::overloads::{Choice, unknown_class};
use super::{Lowerer, Typed};
use crate::ir::{Expr, Selector, Unary};
use crate::languages::java::link::{Candidate, Linked, Substitution, Ty, VarId, refuse};
use crate::languages::java::syntax::{Access, Call, Expr as Written};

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
    pub(super) fn call(&mut self, call: &Call, target: Option<&Ty>) -> Linked<Typed> {
        let qualifier = call
            .receiver
            .as_ref()
            .map(|receiver| self.qualifier(receiver))
            .transpose()?;
        let arguments = self.arguments(&call.arguments)?;
        let type_arguments: Vec<Ty> = call
            .type_arguments
            .iter()
            .map(|one| self.resolve(one))
            .collect();
        let context = Context {
            type_arguments: &type_arguments,
            target,
        };
        match qualifier {
            Some(qualifier) => self.qualified_call(qualifier, &call.name, arguments, context),
            None => self.simple_call(&call.name, arguments, context),
        }
    }

    /// A call that the language makes without its being written.
    pub(super) fn call_on(
        &mut self,
        receiver: Typed,
        name: &str,
        arguments: Vec<Typed>,
    ) -> Linked<Typed> {
        self.qualified_call(
            Qualifier::Value(receiver),
            name,
            arguments.into_iter().map(Argument::Value).collect(),
            Context::default(),
        )
    }

    pub(super) fn call_model(&self, class: &str, name: &str, arguments: Vec<Expr>) -> Linked<Expr> {
        let linker = self.linker;
        let method = linker.model_method(class, name, arguments.len())?;
        Ok(Expr::Call(linker.function_of(method), arguments))
    }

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

    pub(super) fn qualified_call(
        &mut self,
        qualifier: Qualifier,
        name: &str,
        arguments: Vec<Argument>,
        context: Context,
    ) -> Linked<Typed> {
        let holder = qualifier.ty().clone();
        if let (Qualifier::Value(array), Ty::Array(_), "clone", []) =
            (&qualifier, &holder, name, &arguments[..])
        {
            return Ok(array.clone().unary(Unary::ShallowCopy, holder));
        }
        let candidates = self.linker.methods_named(&holder, name, &self.scope)?;
        match self.choose(&candidates, &arguments)? {
            Some(choice) => self.chosen_call(qualifier, &choice, arguments, context),
            None => self.no_method(&holder, name, &arguments),
        }
    }

    pub(super) fn no_method<T>(
        &self,
        holder: &Ty,
        name: &str,
        arguments: &[Argument],
    ) -> Linked<T> {
        let linker = self.linker;
        match holder
            .class()
            .and_then(|class| linker.hierarchy(class).unknown.as_ref())
        {
            Some(Ty::Unknown(reason)) => Err(reason.clone()),
            _ if *holder == Ty::Open => refuse(format!(
                "a call of {name} on a value whose type was not inferred"
            )),
            _ => refuse(
                unknown_class(arguments)
                    .unwrap_or_else(|| format!("the method {}.{name}", linker.describe(holder))),
            ),
        }
    }

    fn simple_call(
        &mut self,
        name: &str,
        arguments: Vec<Argument>,
        context: Context,
    ) -> Linked<Typed> {
        let linker = self.linker;
        for class in linker.enclosing_classes(self.scope.class) {
            let holder = linker.own_type(class);
            let candidates = linker.methods_named(&holder, name, &self.scope)?;
            let is_inherited = |one: &Candidate| {
                linker.method(one.method).owner == class
                    || linker.method(one.method).decl().modifiers.access != Access::Private
            };
            let candidates: Vec<Candidate> = candidates.into_iter().filter(is_inherited).collect();
            // A superclass that is not known may have a method of this name.
            if candidates.is_empty()
                && (linker.hierarchy(class).unknown.is_none() || linker.blank_cells(class).is_ok())
            {
                continue;
            }
            let Some(choice) = self.choose(&candidates, &arguments)? else {
                return self.no_method(&holder, name, &arguments);
            };
            let is_static = linker
                .method(choice.candidate.method)
                .decl()
                .modifiers
                .is_static;
            let qualifier = if is_static {
                Qualifier::Type(holder)
            } else {
                Qualifier::Value(self.instance_of(class)?)
            };
            return self.chosen_call(qualifier, &choice, arguments, context);
        }
        self.imported_call(name, arguments, context)
    }

    fn imported_call(
        &mut self,
        name: &str,
        arguments: Vec<Argument>,
        context: Context,
    ) -> Linked<Typed> {
        let linker = self.linker;
        let (mut candidates, mut reason) =
            (Vec::<Candidate>::new(), format!("the method {name}").into());
        for holder in self.static_imports(name) {
            for found in linker
                .methods_named(&holder, name, &self.scope)
                .map_err(|unknown| reason = unknown)
                .unwrap_or_default()
            {
                if linker.method(found.method).decl().modifiers.is_static
                    && candidates.iter().all(|known| known.method != found.method)
                {
                    candidates.push(found);
                }
            }
        }
        let choice = self.choose(&candidates, &arguments)?.ok_or(reason)?;
        self.chosen_call(Qualifier::Type(Ty::Open), &choice, arguments, context)
    }

    pub(super) fn chosen_call(
        &mut self,
        qualifier: Qualifier,
        choice: &Choice,
        arguments: Vec<Argument>,
        context: Context,
    ) -> Linked<Typed> {
        let (linker, candidate) = (self.linker, &choice.candidate);
        let signature = linker.signature(candidate.method);
        let declared = &signature.returns;
        let returns = if candidate.is_raw {
            linker.erasure(declared)
        } else {
            linker.value_type(declared, &candidate.bindings)
        };
        let (codes, solution) = self.pass(
            choice,
            signature.variables.clone(),
            &returns,
            arguments,
            context,
        )?;
        let ty = linker.value_type(&returns, &solution);
        let is_poly = context.type_arguments.is_empty()
            && Inference::new(linker, signature.variables.clone()).concerns(declared);
        let code = self.dispatch(qualifier, candidate, codes);
        let code = self.or_unsupported(code);
        Ok(Typed {
            is_poly,
            ..Typed::new(self.expect(code, declared, &ty), ty)
        })
    }

    fn dispatch(
        &self,
        qualifier: Qualifier,
        candidate: &Candidate,
        mut codes: Vec<Expr>,
    ) -> Linked<Expr> {
        let linker = self.linker;
        let method = linker.method(candidate.method);
        let modifiers = method.decl().modifiers;
        let (receiver, is_super) = match qualifier {
            _ if modifiers.is_native && modifiers.is_static => {
                return self.intrinsic(candidate, codes);
            }
            Qualifier::Type(_) if modifiers.is_static => {
                return Ok(Expr::Call(linker.function_of(candidate.method), codes));
            }
            Qualifier::Type(_) => {
                return refuse(format!("{} without an object", self.name_of(candidate)));
            }
            Qualifier::Value(receiver) => (receiver, false),
            Qualifier::Super(receiver) => (receiver, true),
        };
        let function = linker.function_of(candidate.method);
        if modifiers.is_static {
            return Ok(Expr::block(vec![
                receiver.code,
                Expr::Call(function, codes),
            ]));
        }
        let is_leaf = receiver
            .ty
            .class()
            .is_some_and(|class| linker.class(class).decl.modifiers.is_final);
        let is_fixed =
            is_super || is_leaf || modifiers.is_final || modifiers.access == Access::Private;
        if is_fixed && modifiers.is_native {
            return refuse(format!("the method {}", self.name_of(candidate)));
        }
        codes.insert(0, receiver.code);
        Ok(if is_fixed && !modifiers.is_abstract {
            Expr::CallOn(function, codes)
        } else {
            Expr::Invoke(Selector(candidate.method.0), codes)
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
