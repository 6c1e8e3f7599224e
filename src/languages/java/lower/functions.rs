//! Whole functions: methods, constructors, initialisers, bridges and the makers of faults.

use super::arguments::Argument;
use super::names::global;
use super::statics::guards;
use super::{Lowerer, Typed, UNKNOWN_MESSAGE, UNREACHABLE};
use crate::ir::{ClassId, Constant, Expr, Function, RETURN, Reason, Unary};
use crate::languages::java::link::{FieldId, Linked, Linker, MethodId, Origin, Ty, refuse};
use crate::languages::java::syntax::{Action, CONSTRUCTOR, Statement};
use crate::symbolic::Fault;

pub fn function(linker: &Linker, origin: Origin) -> Function {
    let lowered = match origin {
        Origin::Method(method) => Ok(method_body(linker, method)),
        Origin::Bridge(method) => Ok(bridge(linker, method)),
        Origin::InstanceInitialisers(class) => Ok(initialisers(linker, class, None)),
        Origin::StaticInitialiser(class, index) => Ok(initialisers(linker, class, Some(index))),
        Origin::Fault(fault) => fault_maker(linker, fault),
        Origin::Inline => refuse("a function that was never lowered"),
    };
    lowered.unwrap_or_else(|reason: Reason| Function::new(0, Vec::new(), Expr::Unsupported(reason)))
}

fn method_body(linker: &Linker, id: MethodId) -> Function {
    let (decl, signature) = (linker.method(id).decl(), linker.signature(id));
    let mut lowerer = Lowerer::new(
        linker,
        signature.scope.clone(),
        !decl.modifiers.is_static,
        signature.returns.clone(),
    );
    for (parameter, ty) in decl.parameters.iter().zip(&signature.parameters) {
        lowerer.declare(&parameter.name, ty.clone());
    }
    let owner = linker.method(id).owner;
    let body = match &decl.body {
        // All other code takes such an object for the model's, whose fields are others.
        Some(_) if !decl.modifiers.is_static && linker.known_as(owner) != owner => {
            Expr::Unsupported("an object of a JDK class for which a model stands in".into())
        }
        Some(body) if decl.name == CONSTRUCTOR => lowerer.constructor(&body.statements()),
        Some(body) => finish(
            lowerer.block(&body.statements()),
            signature.returns == Ty::Void,
        ),
        None => Expr::Unsupported(
            format!(
                "the method {}.{}",
                linker.class(linker.method(id).owner).nested_name,
                decl.name
            )
            .into(),
        ),
    };
    let is_first_use = decl.modifiers.is_static || decl.name == CONSTRUCTOR;
    let mut steps = if is_first_use {
        guards(linker, owner)
    } else {
        Vec::new()
    };
    steps.push(body);
    lowerer.into_function(Expr::block(steps))
}

fn bridge(linker: &Linker, method: MethodId) -> Function {
    let parameters = &linker.signature(method).parameters;
    let cast = |(slot, ty): (u32, &Ty)| match linker.runtime_class(ty) {
        Ok(class) if ty.is_reference() => Expr::Local(slot).unary(Unary::Cast(class)),
        _ => Expr::Local(slot),
    };
    let arguments = std::iter::once(Expr::Local(0))
        .chain((1..).zip(parameters).map(cast))
        .collect();
    Function::new(
        parameters.len() as u32 + 1,
        Vec::new(),
        Expr::Call(linker.function_of(method), arguments),
    )
}

/// The one static initialiser with this index, or else all those of an object, which it gives back.
fn initialisers(linker: &Linker, class: ClassId, only: Option<usize>) -> Function {
    let mut lowerer = Lowerer::new(linker, linker.body_scope(class), only.is_none(), Ty::Void);
    let all = linker.class(class).decl.initialisers.iter().enumerate();
    let wanted = all.filter(|(index, one)| only.map_or(!one.is_static, |only| only == *index));
    let mut steps = Vec::new();
    for (_, initialiser) in wanted {
        let code = match &initialiser.action {
            Action::Block(code) => Ok(lowerer.block(&code.statements())),
            &Action::Field(index) => lowerer.initialise(FieldId {
                owner: class,
                index,
            }),
        };
        steps.push(lowerer.or_unsupported(code));
    }
    steps.push(if only.is_none() {
        Expr::Local(0)
    } else {
        Expr::NULL
    });
    lowerer.into_function(Expr::block(steps))
}

fn fault_maker(linker: &Linker, fault: Fault) -> Linked<Function> {
    let (name, message) = match fault {
        Fault::Null => ("NullPointerException", UNKNOWN_MESSAGE),
        Fault::DivisionByZero => ("ArithmeticException", "/ by zero"),
        Fault::IndexOutOfRange => ("ArrayIndexOutOfBoundsException", UNKNOWN_MESSAGE),
        Fault::NegativeLength => ("NegativeArraySizeException", UNKNOWN_MESSAGE),
        Fault::BadCast => ("ClassCastException", UNKNOWN_MESSAGE),
        Fault::BadStore => ("ArrayStoreException", UNKNOWN_MESSAGE),
    };
    let class = linker.core_class(name);
    let mut lowerer = Lowerer::new(linker, linker.body_scope(class), false, Ty::Void);
    let message = Typed::constant(
        Constant::Text(message.chars().map(u32::from).collect()),
        linker.string(),
    );
    let made = lowerer.instantiate(
        &Ty::raw(class),
        false,
        vec![Argument::Value(message)],
        Default::default(),
    )?;
    Ok(lowerer.into_function(made.code))
}

impl Lowerer<'_> {
    pub(super) fn into_function(mut self, body: Expr) -> Function {
        Function::new(self.frame().slots, Vec::new(), body)
    }

    fn constructor(&mut self, statements: &[Statement]) -> Expr {
        let is_explicit = statements
            .iter()
            .any(|one| matches!(one, Statement::Construct { .. }));
        let implied = if is_explicit {
            Ok(Expr::NULL)
        } else {
            self.construct(true, None, &[])
        };
        let body = Expr::block(vec![self.or_unsupported(implied), self.block(statements)]);
        Expr::block(vec![body.labelled(RETURN), Expr::Local(0)])
    }

    fn initialise(&mut self, id: FieldId) -> Linked<Expr> {
        let (linker, field) = (self.linker, self.linker.field(id));
        let value = self
            .converted(
                field.value.as_ref().ok_or("a field without a value")?,
                &self.resolve(&field.ty),
            )?
            .code;
        Ok(match field.modifiers.is_static {
            true => Expr::SetGlobal(global(id), Box::new(value)),
            false => Expr::SetField(linker.cell(id), Box::new([Expr::Local(0), value])),
        })
    }
}

/// Makes the statements of a function into its value. A last `return` needs no jump.
pub(super) fn finish(body: Expr, is_void: bool) -> Expr {
    let fallen = || {
        if is_void {
            Expr::NULL
        } else {
            Expr::Unsupported(UNREACHABLE.into())
        }
    };
    match body {
        Expr::Exit(RETURN, value) => *value,
        Expr::Throw(_) | Expr::Unsupported(_) => body,
        Expr::If(parts) => {
            let [condition, then, otherwise] = *parts;
            condition.branch(finish(then, is_void), finish(otherwise, is_void))
        }
        Expr::Block(mut steps) => {
            let last = steps
                .pop()
                .map_or_else(fallen, |last| finish(last, is_void));
            steps.push(last);
            Expr::block(steps)
        }
        other => Expr::block(vec![other, fallen()]),
    }
}
