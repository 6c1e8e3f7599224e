//! The functions of `Satsy.Stock`, and the types at which a parameter can take each.

use std::sync::{Arc, LazyLock};

use super::given::Given;
use super::signature::Signature;
use crate::languages::haskell::MODELS;
use crate::languages::haskell::link::ValueId;
use crate::languages::haskell::types::{Predicate, Scheme, Ty, Typer};
use crate::value::{Type, Value};

/// Those that export the names in the stock's texts.
const MODULES: [&str; 3] = ["Prelude", "Data.Char", "Data.Ord"];

/// The name of each function, and its text.
static STOCK: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let file = MODELS.get_file("Satsy/Stock.hs");
    let source = file.and_then(|file| file.contents_utf8());
    let lines = source.unwrap_or_default().lines();
    lines.filter_map(|line| line.split_once(" = ")).collect()
});

pub struct Stock {
    pub text: &'static str,
    pub value: ValueId,
    scheme: Arc<Scheme>,
}

impl Stock {
    fn of(typer: &Typer, &(name, text): &(&str, &'static str)) -> Option<Self> {
        let value = typer.linker.known_value("Satsy.Stock", name).ok()?;
        Some(Self {
            text,
            value,
            scheme: typer.scheme(value).ok()?,
        })
    }

    /// The one that is given for a parameter of this type, if that is a function.
    pub fn given(typer: &Typer, parameter: &Ty, given: Given) -> Option<Self> {
        let (Some(_), Given::Known(Value::Text(text))) = (parameter.as_function(), given) else {
            return None;
        };
        Self::of(typer, STOCK.iter().find(|(_, own)| own == text)?)
    }

    /// Makes it an instance of the parameter's type, by settling more of the caller's variables.
    /// Gives the types of its own variables.
    pub fn settle(&self, typer: &Typer, parameter: &Ty, types: &mut [Ty]) -> Option<Vec<Ty>> {
        let own = (0..self.scheme.variables.len() as u32).map(Ty::Variable);
        let own: Vec<_> = own.collect();
        let mut unifier = Unifier::default();
        unifier.unify(
            &self.scheme.body.substitute(&own),
            &parameter.substitute(types),
        )?;
        let own: Vec<_> = own.iter().map(|ty| unifier.resolved(ty)).collect();
        let mut context = self.scheme.context.iter();
        context
            .all(|predicate| may_hold(typer, &predicate.substitute(&own)))
            .then_some(())?;
        for ty in types {
            *ty = unifier.resolved(ty);
        }
        Some(own)
    }

    /// Its text, with each name replaced by what `write` makes of its module and the name.
    pub fn written(&self, typer: &Typer, mut write: impl FnMut(&str, &str) -> String) -> String {
        let is_mark = |letter| matches!(letter, '(' | ')' | ' ');
        let piece = |piece: &str| {
            let name = piece.trim_end_matches(is_mark);
            let exports = |module: &&str| typer.linker.known_value(module, name).is_ok();
            match MODULES.into_iter().find(exports) {
                Some(module) => write(module, name) + &piece[name.len()..],
                None => piece.into(),
            }
        };
        self.text.split_inclusive(is_mark).map(piece).collect()
    }
}

/// `None` unless some stock function may have this type.
pub fn of_parameter(typer: &Typer, signature: &Signature, parameter: &Ty) -> Option<Type> {
    let fits = |stock: &Stock| {
        let mut types = signature.chosen.clone();
        let mut context = signature.scheme.context.iter();
        stock.settle(typer, parameter, &mut types).is_some()
            && context.all(|predicate| may_hold(typer, &predicate.substitute(&types)))
    };
    let all = STOCK.iter().filter_map(|named| Stock::of(typer, named));
    let texts: Vec<_> = all.filter(fits).map(|stock| stock.text.into()).collect();
    (!texts.is_empty()).then_some(Type::Function(texts))
}

pub fn is_open(ty: &Ty) -> bool {
    ty.any(&mut |part| matches!(part, Ty::Bound(_) | Ty::Variable(_)))
}

fn may_hold(typer: &Typer, predicate: &Predicate) -> bool {
    is_open(&predicate.ty) || typer.holds(predicate)
}

/// A stock function's variables are [`Ty::Variable`], and those of its caller [`Ty::Bound`].
#[derive(Default)]
struct Unifier(Vec<(Ty, Ty)>);

impl Unifier {
    fn resolved(&self, ty: &Ty) -> Ty {
        match self.0.iter().find(|(variable, _)| variable == ty) {
            Some((_, value)) => self.resolved(value),
            None => match ty {
                Ty::Apply(parts) => self.resolved(&parts[0]).applied([self.resolved(&parts[1])]),
                other => other.clone(),
            },
        }
    }

    /// No variable stands for a function, so `(+)` is not passed to `map`.
    fn unify(&mut self, one: &Ty, other: &Ty) -> Option<()> {
        match (self.resolved(one), self.resolved(other)) {
            (one, other) if one == other => Some(()),
            (variable @ (Ty::Variable(_) | Ty::Bound(_)), value)
            | (value, variable @ (Ty::Variable(_) | Ty::Bound(_))) => {
                let is_sound = !value.contains(&variable) && value.as_function().is_none();
                is_sound.then(|| self.0.push((variable, value)))
            }
            (Ty::Apply(one), Ty::Apply(other)) => {
                self.unify(&one[0], &other[0])?;
                self.unify(&one[1], &other[1])
            }
            _ => None,
        }
    }
}
