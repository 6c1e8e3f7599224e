//! Types for functions that the front end cannot type, so that GHC can still be asked to run them.

use std::sync::Arc;

use crate::languages::haskell::link::ModuleId;
use crate::languages::haskell::syntax::Type;
use crate::languages::haskell::types::{Scheme, Ty, Typer};

/// Starts the name of a variable that stands for a type which only GHC knows.
pub const UNKNOWN: char = '?';

/// The signature with a variable for each type that is not known, and without unknown classes.
pub fn of_signature(typer: &Typer, module: ModuleId, signature: &Type) -> Option<Arc<Scheme>> {
    let known = outline(typer, module, signature);
    typer.signature(module, &known, &[], &[]).ok().map(Arc::new)
}

/// A function of any values, whose result is not known.
pub fn of_arity(arity: usize) -> Arc<Scheme> {
    let parameters: Vec<_> = (0..arity as u32).map(Ty::Bound).collect();
    Arc::new(Scheme {
        variables: [vec![String::new(); arity], vec![UNKNOWN.into()]].concat(),
        context: Vec::new(),
        body: Ty::function(&parameters, &Ty::Bound(arity as u32)),
    })
}

fn outline(typer: &Typer, module: ModuleId, ty: &Type) -> Type {
    let (head, arguments) = ty.spine();
    let inner = |ty| outline(typer, module, ty);
    match head {
        Type::Qualified(_, context, body) => {
            let is_known = |class| typer.linker.class_named(module, class).is_ok();
            let known = context
                .iter()
                .filter(|constraint| is_known(&constraint.class));
            Type::Qualified(Vec::new(), known.cloned().collect(), Box::new(inner(body)))
        }
        Type::Named(name) if typer.linker.type_named(module, name).is_err() => {
            Type::Variable(format!("{UNKNOWN}{}", name.text))
        }
        Type::Named(_) | Type::Variable(_) => {
            head.clone().applied(arguments.into_iter().map(inner))
        }
        _ => Type::Variable(UNKNOWN.into()),
    }
}
