//! Calls of methods: finding the method, and calling it.

use super::arguments::{Argument, Context};
use super::inference::Inference;
use super::names::Qualifier;
use super::overloads::{Choice, unknown_class};
use super::{Lowerer, Typed};
use crate::ir::{Expr, Selector, Unary};
use crate::languages::java::link::{Candidate, Linked, Ty, refuse};
use crate::languages::java::syntax::{Access, Call};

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
}
