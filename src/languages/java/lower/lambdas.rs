//! Lambdas. One becomes a closure whose class is its functional interface.

use std::sync::Arc;

use super::functions::finish;
use super::inference::{Inference, Relation};
use super::{Frame, Lowerer, Typed};
use crate::ir::{ClassId, Expr, Function};
use crate::languages::java::link::{Bound, Candidate, Linked, Ty, refuse};
use crate::languages::java::syntax::{Expr as Written, LambdaBody, ParameterDecl, TypeRef};

/// A functional interface, with the types that its one method has.
pub(super) struct Shape {
    ty: Ty,
    class: ClassId,
    method: Candidate,
    pub parameters: Vec<Ty>,
    pub returns: Ty,
}

/// A closure, and the types of the values that it returns.
pub(super) type Closure = (Typed, Vec<Ty>);

impl Lowerer<'_> {
    pub(super) fn shape(&self, target: &Ty) -> Linked<Shape> {
        let linker = self.linker;
        let ground = |argument: &Ty| match argument.without_wildcard() {
            Ty::Null => linker.object(),
            bound => bound.clone(),
        };
        let (class, ty) = match target {
            Ty::Class(class, arguments) => (
                *class,
                Ty::Class(*class, arguments.iter().map(ground).collect()),
            ),
            Ty::Unknown(reason) => return Err(reason.clone()),
            _ => return refuse("a lambda whose interface was not inferred"),
        };
        let Some(method) = linker.functional_method(&ty) else {
            return self.no_method(&ty, "as a lambda", &[]);
        };
        let returns = linker.value_type(&linker.signature(method.method).returns, &method.bindings);
        Ok(Shape {
            parameters: linker.parameter_types(&method),
            ty,
            class,
            method,
            returns,
        })
    }

    pub(super) fn lambda(
        &mut self,
        parameters: &[ParameterDecl],
        body: &LambdaBody,
        target: &Ty,
    ) -> Linked<Typed> {
        Ok(self.lambda_closure(parameters, body, target)?.0)
    }

    pub(super) fn function_results(&mut self, function: &Written, target: &Ty) -> Linked<Vec<Ty>> {
        match function {
            Written::Lambda(parameters, body) => {
                Ok(self.lambda_closure(parameters, body, target)?.1)
            }
            Written::MethodReference(referent, name) => {
                Ok(self.reference_closure(referent, name, target)?.1)
            }
            other => self.converted(other, target).map(|_| Vec::new()),
        }
    }

    fn lambda_closure(
        &mut self,
        parameters: &[ParameterDecl],
        body: &LambdaBody,
        target: &Ty,
    ) -> Linked<Closure> {
        let mut shape = self.shape(target)?;
        if parameters.len() != shape.parameters.len() {
            return refuse("a lambda with the wrong number of parameters");
        }
        for (ty, written) in shape
            .parameters
            .iter_mut()
            .zip(parameters)
            .filter(|(_, one)| one.ty != TypeRef::Inferred)
        {
            *ty = self.resolve(&written.ty);
        }
        let names: Vec<&str> = parameters.iter().map(|one| one.name.as_str()).collect();
        Ok(self.closure(&shape, &names, |this, _| match body {
            LambdaBody::Block { statements, .. } => {
                Ok(finish(this.block(statements), shape.returns == Ty::Void))
            }
            LambdaBody::Expr(value) if shape.returns == Ty::Void => {
                Ok(this.expression(value, None)?.code)
            }
            LambdaBody::Expr(value) => this.returned(value),
        }))
    }

    /// Lowers a body in a frame of its own. It is given its parameters as values.
    pub(super) fn closure(
        &mut self,
        shape: &Shape,
        names: &[&str],
        body: impl FnOnce(&mut Self, Vec<Typed>) -> Linked<Expr>,
    ) -> Closure {
        let declared = &self.linker.signature(shape.method.method).parameters;
        self.frames.push(Frame::new(shape.returns.clone()));
        let code = self.scoped(|this| {
            let (mut steps, mut values) = (Vec::new(), Vec::new());
            for (index, ty) in shape.parameters.iter().enumerate() {
                let value = Expr::Local(this.declare(names.get(index).unwrap_or(&""), ty.clone()));
                steps.extend(
                    Some(this.expect(value.clone(), &declared[index], ty))
                        .filter(|check| !matches!(check, Expr::Local(_))),
                );
                values.push(Typed::new(value, ty.clone()));
            }
            let code = body(this, values);
            steps.push(this.or_unsupported(code));
            Expr::block(steps)
        });
        let frame = self.frames.pop().unwrap_or_else(|| Frame::new(Ty::Void));
        let (outer, own): (Vec<_>, Vec<_>) = frame.captures.into_iter().unzip();
        let function = self
            .linker
            .add_function(Function::new(frame.slots, own, code));
        let results: Vec<Ty> = frame.returns.seen.into_iter().map(|(ty, _)| ty).collect();
        let code = Expr::Closure(
            shape.class,
            function,
            outer.into_iter().map(Expr::Local).collect(),
        );
        (
            Typed::new(code, self.revealed_type(shape, &results)),
            results,
        )
    }

    /// The interface with what the lambda has shown about its type arguments.
    fn revealed_type(&self, shape: &Shape, results: &[Ty]) -> Ty {
        let linker = self.linker;
        let own = linker.candidate(shape.method.method, &linker.own_type(shape.class));
        let variables = &linker.class(shape.class).variables;
        let (mut taken, mut given) = (
            Inference::new(linker, variables.clone()),
            Inference::new(linker, variables.clone()),
        );
        for (declared, ty) in linker.parameter_types(&own).iter().zip(&shape.parameters) {
            taken.relate(declared, Relation::Is, ty);
        }
        for ty in results {
            given.relate(
                &linker
                    .signature(own.method)
                    .returns
                    .substitute(&own.bindings),
                Relation::Above,
                ty,
            );
        }
        let revealed =
            |(((_, taken), (_, given)), before): (((_, Ty), (_, Ty)), &Ty)| match (taken, given) {
                (Ty::Open, Ty::Open) => {
                    if results.is_empty() {
                        before.clone()
                    } else {
                        Ty::Open
                    }
                }
                (Ty::Open, given) => Ty::Wildcard(Bound::Upper, Arc::new(given)),
                (taken, _) => taken,
            };
        Ty::Class(
            shape.class,
            taken
                .solution()
                .into_iter()
                .zip(given.solution())
                .zip(shape.ty.arguments())
                .map(revealed)
                .collect(),
        )
    }
}
