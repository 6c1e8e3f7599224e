//! Method references, lowered as the lambdas that they stand for.

use super::arguments::{Argument, Context};
use super::lambdas::{Closure, Shape};
use super::names::Qualifier;
use super::{Lowerer, Typed};
use crate::ir::{Binary, Expr, Unary};
use crate::languages::java::link::{Candidate, Linked, Ty};
use crate::languages::java::syntax::{CONSTRUCTOR, Referent};

impl Lowerer<'_> {
    pub(super) fn reference(
        &mut self,
        referent: &Referent,
        name: &str,
        target: &Ty,
    ) -> Linked<Typed> {
        Ok(self.reference_closure(referent, name, target)?.0)
    }

    pub(super) fn reference_closure(
        &mut self,
        referent: &Referent,
        name: &str,
        target: &Ty,
    ) -> Linked<Closure> {
        let mut shape = self.shape(target)?;
        let mut qualifier = match referent {
            Referent::Expr(expr) => self.qualifier(expr)?,
            Referent::Type(written) => Qualifier::Type(self.resolve(written)),
        };
        self.fill_open_parameters(&mut shape, &qualifier, name);
        let (mut setup, frame, slot) = (Vec::new(), self.frames.len() - 1, self.temporary());
        if let Qualifier::Value(receiver) | Qualifier::Super(receiver) = &qualifier {
            setup.push(Expr::set(slot, receiver.code.clone().unary(Unary::NonNull)));
        }
        let (closure, results) = self.closure(&shape, &[], |this, values| {
            if let Qualifier::Value(receiver) | Qualifier::Super(receiver) = &mut qualifier {
                receiver.code = this.reach(frame, slot);
            }
            let context = Context {
                target: Some(&shape.returns),
                ..Context::default()
            };
            let result = this.referred_call(qualifier, name, values, context)?;
            if shape.returns == Ty::Void {
                Ok(result.code)
            } else {
                this.return_value(result)
            }
        });
        Ok((closure.after(setup), results))
    }

    /// A reference to the only method of its name tells the types that the target leaves open.
    fn fill_open_parameters(&self, shape: &mut Shape, qualifier: &Qualifier, name: &str) {
        let linker = self.linker;
        let offered = |one: &Candidate| {
            let is_unbound = matches!(qualifier, Qualifier::Type(_))
                && name != CONSTRUCTOR
                && !linker.method(one.method).decl().modifiers.is_static;
            let own: Vec<_> = linker
                .signature(one.method)
                .variables
                .iter()
                .map(|&variable| (variable, Ty::Open))
                .collect();
            let parameters = linker.parameter_types(one).into_iter().map(|ty| {
                if one.is_raw && ty == linker.object() {
                    Ty::Open
                } else {
                    ty.substitute(&own)
                }
            });
            let all: Vec<Ty> = is_unbound
                .then(|| self.with_open_arguments(qualifier.ty()))
                .into_iter()
                .chain(parameters)
                .collect();
            (all.len() == shape.parameters.len()).then_some(all)
        };
        let candidates = linker
            .methods_named(qualifier.ty(), name, &self.scope)
            .unwrap_or_default();
        if let [only] = &candidates.iter().filter_map(offered).collect::<Vec<_>>()[..] {
            for (ty, offered) in shape
                .parameters
                .iter_mut()
                .zip(only)
                .filter(|(ty, _)| **ty == Ty::Open)
            {
                *ty = linker.boxed(offered);
            }
        }
    }

    /// A raw type as one whose arguments are still to be inferred.
    fn with_open_arguments(&self, ty: &Ty) -> Ty {
        match ty {
            Ty::Class(class, arguments) if arguments.is_empty() => Ty::Class(
                *class,
                self.linker
                    .class(*class)
                    .variables
                    .iter()
                    .map(|_| Ty::Open)
                    .collect(),
            ),
            other => other.clone(),
        }
    }

    fn referred_call(
        &mut self,
        qualifier: Qualifier,
        name: &str,
        values: Vec<Typed>,
        context: Context,
    ) -> Linked<Typed> {
        let arguments: Vec<Argument> = values.iter().cloned().map(Argument::Value).collect();
        let Qualifier::Type(ty) = &qualifier else {
            return self.qualified_call(qualifier, name, arguments, context);
        };
        if let (CONSTRUCTOR, Some(item), [length]) = (name, ty.item(), &values[..]) {
            let length = self.assign(length.clone(), &Ty::INT)?.code;
            return Ok(Typed::new(
                Expr::Class(self.linker.runtime_class(item)?).binary(Binary::NewArray, length),
                ty.clone(),
            ));
        }
        if name == CONSTRUCTOR {
            return self.instantiate(ty, ty.arguments().is_empty(), arguments, context);
        }
        let mut statics = self.linker.methods_named(ty, name, &self.scope)?;
        statics.retain(|one| self.linker.method(one.method).decl().modifiers.is_static);
        match (self.choose(&statics, &arguments)?, values.first()) {
            (Some(choice), _) => self.chosen_call(qualifier, &choice, arguments, context),
            (None, Some(first)) => {
                let seen = ty
                    .class()
                    .and_then(|class| self.linker.upcast(&self.linker.boxed(&first.ty), class))
                    .filter(|_| ty.arguments().is_empty());
                let receiver = self.assign(
                    first.clone(),
                    &seen.unwrap_or_else(|| self.with_open_arguments(ty)),
                )?;
                self.qualified_call(
                    Qualifier::Value(receiver),
                    name,
                    arguments[1..].to_vec(),
                    context,
                )
            }
            (None, None) => self.no_method(ty, name, &[]),
        }
    }
}
