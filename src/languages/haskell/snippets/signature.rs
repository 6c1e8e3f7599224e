//! The type of a function in one of its forms, with the variables that each call settles.

use std::sync::Arc;

use super::outline::UNKNOWN;
use crate::languages::haskell::link::TypeId;
use crate::languages::haskell::types::{CHAR, Predicate, Scheme, Ty, Typer};

pub struct Signature {
    pub scheme: Arc<Scheme>,
    /// For each variable of the scheme, the type that the form gives it, or else the variable.
    pub chosen: Vec<Ty>,
    pub parameters: Vec<Ty>,
    pub result: Ty,
    /// Whether only the number of parameters is known.
    pub is_guessed: bool,
}

impl Signature {
    /// One for each form. A container that the caller may pick, as in `Foldable t`, is a list.
    ///
    /// Text of one letter may be a `Char` or a `String`. Where the result shows which it was, as
    /// that of `replicate` does, a form for characters comes first.
    pub fn all(typer: &Typer, scheme: &Arc<Scheme>) -> Vec<Self> {
        let (parameters, _) = scheme.body.uncurried();
        let choose = |variable| match Ty::Bound(variable) {
            variable if parameters.iter().any(|ty| is_container(ty, &variable)) => {
                Ty::Constructor(TypeId::LIST)
            }
            variable => variable,
        };
        let general = Self::new(
            scheme,
            (0..scheme.variables.len() as u32).map(choose).collect(),
        );
        let of_characters = general.gathered_variable(typer).map(|variable| {
            let mut chosen = general.chosen.clone();
            chosen[variable as usize] = typer.scalar_type(CHAR);
            Self::new(scheme, chosen)
        });
        of_characters.into_iter().chain([general]).collect()
    }

    pub fn guess(scheme: &Arc<Scheme>) -> Self {
        let variables = (0..scheme.variables.len() as u32).map(Ty::Bound);
        Self {
            is_guessed: true,
            ..Self::new(scheme, variables.collect())
        }
    }

    fn new(scheme: &Arc<Scheme>, chosen: Vec<Ty>) -> Self {
        let body = scheme.body.substitute(&chosen);
        let (parameters, result) = body.uncurried();
        Self {
            scheme: scheme.clone(),
            chosen,
            parameters: parameters.into_iter().cloned().collect(),
            result: result.clone(),
            is_guessed: false,
        }
    }

    /// One that is a parameter, and of which only the result has a list.
    fn gathered_variable(&self, typer: &Typer) -> Option<u32> {
        self.parameters.iter().find_map(|parameter| {
            let Ty::Bound(variable) = *parameter else {
                return None;
            };
            let list = Ty::list(parameter.clone());
            let is_gathered = has_part(&self.result, &list)
                && !self.parameters.iter().any(|ty| has_part(ty, &list));
            let is_gathered = is_gathered && self.unknown_type(variable).is_none();
            (is_gathered && self.allows(typer, variable, typer.scalar_type(CHAR)))
                .then_some(variable)
        })
    }

    /// The name of the type that a variable stands for, if only GHC knows that type.
    pub fn unknown_type(&self, variable: u32) -> Option<&str> {
        self.scheme.variables[variable as usize].strip_prefix(UNKNOWN)
    }

    /// The constraints that mention a variable.
    pub fn constraints_on(&self, variable: u32) -> impl Iterator<Item = &Predicate> {
        let mentions = move |predicate: &&Predicate| predicate.ty.contains(&Ty::Bound(variable));
        self.scheme.context.iter().filter(mentions)
    }

    /// Whether a type meets the constraints that are on this variable alone.
    pub fn allows(&self, typer: &Typer, variable: u32, ty: Ty) -> bool {
        let mut values = self.chosen.clone();
        values[variable as usize] = ty;
        let mut constraints = self
            .constraints_on(variable)
            .map(|predicate| predicate.substitute(&values));
        constraints.all(|predicate| {
            predicate.ty.any(&mut |part| matches!(part, Ty::Bound(_))) || typer.holds(&predicate)
        })
    }
}

fn has_part(ty: &Ty, part: &Ty) -> bool {
    ty == part || matches!(ty, Ty::Apply(parts) if parts.iter().any(|inner| has_part(inner, part)))
}

/// Whether the variable is applied to exactly one type somewhere.
fn is_container(ty: &Ty, variable: &Ty) -> bool {
    let (head, arguments) = ty.spine();
    head == variable && arguments.len() == 1
        || arguments.iter().any(|ty| is_container(ty, variable))
}
