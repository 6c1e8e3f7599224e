//! Settles the type variables of a function from the arguments of one call, as GHCi does when the
//! arguments are typed as literals.

use super::given::Given;
use super::plain::{Case, Collection, Plain, sides, tuple};
use super::signature::Signature;
use super::stock::{Stock, is_open};
use crate::languages::haskell::link::TypeId;
use crate::languages::haskell::types::{CHAR, DOUBLE, INT, INTEGER, Ty, Typer};
use crate::symbolic::{Scalar, Sort, Stop};
use crate::value::Value;

/// Newtypes that are nested more deeply are taken to be circular.
pub const DEEPEST: u32 = 400;

/// What integers and texts are taken for, where nothing says. The first that fits is used.
const LEANINGS: [Leaning; 6] = [
    Leaning::of(INTEGER, false),
    Leaning::of(DOUBLE, false),
    Leaning::of(INTEGER, true),
    Leaning::of(INT, false),
    Leaning::of(DOUBLE, true),
    Leaning::of(INT, true),
];

#[derive(Clone, Copy)]
struct Leaning {
    number: Scalar,
    prefers_char: bool,
}

/// The values that must have the type of one variable.
#[derive(Clone, Default)]
struct Evidence<'a> {
    values: Vec<Given<'a>>,
    /// Whether the characters of a text are among them.
    has_characters: bool,
}

/// A type for each variable of the scheme.
pub fn instantiate(
    typer: &Typer,
    signature: &Signature,
    arguments: &[Given],
) -> Result<Vec<Ty>, Stop> {
    let mut gatherer = Gatherer {
        typer,
        evidence: vec![Evidence::default(); signature.chosen.len()],
    };
    for (ty, given) in signature.parameters.iter().zip(arguments) {
        gatherer.gather(ty, *given, 0).ok_or(Stop::Unfit)?;
    }
    let settle = |(chosen, evidence): (&Ty, &Evidence)| match *chosen {
        Ty::Bound(variable) if !evidence.is_empty() => LEANINGS
            .iter()
            .filter_map(|leaning| leaning.type_of(typer, evidence))
            .find(|ty| signature.allows(typer, variable, ty.clone()))
            .ok_or(Stop::Unfit),
        _ => Ok(chosen.clone()),
    };
    let settled = signature.chosen.iter().zip(&gatherer.evidence).map(settle);
    let mut types = settled.collect::<Result<Vec<_>, _>>()?;
    settle_functions(typer, signature, arguments, &mut types)?;
    let or_default = |ty: Ty| match ty {
        Ty::Bound(variable) => default(typer, signature, variable),
        _ => Ok(ty),
    };
    types.into_iter().map(or_default).collect()
}

/// The stock functions settle what the other arguments have left open, such as their results.
/// One that is still open itself would be ambiguous, so there is no such call.
fn settle_functions(
    typer: &Typer,
    signature: &Signature,
    arguments: &[Given],
    types: &mut [Ty],
) -> Result<(), Stop> {
    let given = signature.parameters.iter().zip(arguments);
    for (parameter, given) in given.filter(|(ty, _)| ty.as_function().is_some()) {
        let stock = Stock::given(typer, parameter, *given);
        let own = stock.and_then(|stock| stock.settle(typer, parameter, types));
        if own.is_none_or(|own| own.iter().any(is_open)) {
            return Err(Stop::Unfit);
        }
    }
    Ok(())
}

/// Types at which the function can be lowered, for when there is no call.
pub fn typical(typer: &Typer, signature: &Signature) -> Vec<Ty> {
    let scalars = [INTEGER, DOUBLE, INT, CHAR].map(|scalar| typer.scalar_type(scalar));
    let candidates = || {
        scalars
            .iter()
            .cloned()
            .chain(scalars.iter().cloned().map(Ty::list))
    };
    let settle = |chosen: &Ty| match *chosen {
        Ty::Bound(variable) => {
            candidates().find(|ty| signature.allows(typer, variable, ty.clone()))
        }
        _ => Some(chosen.clone()),
    };
    signature
        .chosen
        .iter()
        .map(|chosen| settle(chosen).unwrap_or(Ty::Any))
        .collect()
}

/// GHCi tries the unit first. Nobody means that by `read "1"`, so it serves only for empty input.
fn default(typer: &Typer, signature: &Signature, variable: u32) -> Result<Ty, Stop> {
    let candidates = [
        tuple(Vec::new()),
        typer.scalar_type(INTEGER),
        typer.scalar_type(DOUBLE),
    ];
    let first = candidates
        .iter()
        .position(|ty| signature.allows(typer, variable, ty.clone()));
    let is_free = signature.constraints_on(variable).next().is_none();
    let is_of_input = signature
        .parameters
        .iter()
        .any(|ty| ty.contains(&Ty::Bound(variable)));
    match first {
        Some(first) if first > 0 || is_free || is_of_input => Ok(candidates[first].clone()),
        _ => Err(Stop::Unsupported(
            "a type that the arguments leave ambiguous".into(),
        )),
    }
}

struct Gatherer<'t, 'a> {
    typer: &'t Typer<'t>,
    evidence: Vec<Evidence<'a>>,
}

impl<'a> Gatherer<'_, 'a> {
    /// `None` if the value does not have the shape of the type.
    fn gather(&mut self, ty: &Ty, given: Given<'a>, depth: u32) -> Option<()> {
        if !ty.any(&mut |part| matches!(part, Ty::Bound(_))) {
            return Some(());
        }
        let depth = (depth < DEEPEST).then_some(depth + 1)?;
        match Plain::of(self.typer, ty) {
            Plain::Variable(variable) => self.evidence[variable as usize].values.push(given),
            Plain::List(Ty::Bound(variable)) => {
                self.evidence[variable as usize].add_items(given)?
            }
            Plain::Collection(Collection::Map, pair) => {
                let (keys, values) = sides(&pair);
                for (key, value) in given.entries()? {
                    self.gather(keys, Given::Known(key), depth)?;
                    self.gather(values, Given::Known(value), depth)?;
                }
            }
            Plain::List(item) | Plain::Collection(_, item) => {
                self.gather_all(std::iter::repeat(&item), given.items()?, depth)?;
            }
            Plain::Tuple(_, parts) => self.gather_all(&parts, given.parts(parts.len())?, depth)?,
            Plain::Maybe(..) if given.is_null() => {}
            Plain::Maybe(_, inner) | Plain::Newtype(_, inner) => {
                self.gather(&inner, given, depth)?
            }
            Plain::Data(cases) => {
                let (case, fields) = Case::find(&cases, given)?;
                self.gather_all(&case.fields, fields, depth)?;
            }
            Plain::Scalar(_) | Plain::Sized(_) | Plain::Opaque => {}
        }
        Some(())
    }

    fn gather_all<'y>(
        &mut self,
        types: impl IntoIterator<Item = &'y Ty>,
        values: Vec<Given<'a>>,
        depth: u32,
    ) -> Option<()> {
        (types.into_iter().zip(values)).try_for_each(|(ty, given)| self.gather(ty, given, depth))
    }
}

impl<'a> Evidence<'a> {
    fn of(values: impl IntoIterator<Item = Given<'a>>) -> Self {
        Self {
            values: values.into_iter().collect(),
            has_characters: false,
        }
    }

    fn is_empty(&self) -> bool {
        self.values.is_empty() && !self.has_characters
    }

    fn add_items(&mut self, sequence: Given<'a>) -> Option<()> {
        match Nature::of(sequence) {
            Nature::Letter | Nature::Text => self.has_characters = true,
            _ => self.values.extend(sequence.items()?),
        }
        Some(())
    }

    fn are_all(&self, natures: &[Nature]) -> bool {
        self.values
            .iter()
            .all(|given| natures.contains(&Nature::of(*given)))
    }

    fn has(&self, nature: Nature) -> bool {
        self.values.iter().any(|given| Nature::of(*given) == nature)
    }
}

/// What a value says of its type, without its parts.
#[derive(Clone, Copy, PartialEq)]
enum Nature {
    Null,
    Bool,
    Integer,
    Fraction,
    /// Text that is, or may be, of one character.
    Letter,
    Text,
    List,
    Tuple,
    Set,
    Map,
}

impl Nature {
    fn of(given: Given) -> Self {
        match given {
            Given::Known(Value::Null) => Self::Null,
            Given::Known(Value::Bool(_)) => Self::Bool,
            Given::Known(Value::Int(_)) => Self::Integer,
            Given::Known(Value::Float(_)) => Self::Fraction,
            Given::Known(Value::Text(text)) if text.chars().take(2).count() == 1 => Self::Letter,
            Given::Known(Value::Text(_)) => Self::Text,
            Given::Known(Value::List(_) | Value::Bytes(_)) | Given::List(_) => Self::List,
            Given::Known(Value::Tuple(_)) => Self::Tuple,
            Given::Known(Value::Set(_)) => Self::Set,
            Given::Known(Value::Map(_)) => Self::Map,
            Given::Term(term) => match term.sort() {
                Sort::Bool => Self::Bool,
                Sort::Int => Self::Integer,
                Sort::Text => Self::Letter,
            },
        }
    }
}

impl Leaning {
    const fn of(number: Scalar, prefers_char: bool) -> Self {
        Self {
            number,
            prefers_char,
        }
    }

    fn type_of(self, typer: &Typer, evidence: &Evidence) -> Option<Ty> {
        let are_letters = evidence.are_all(&[Nature::Letter]);
        let scalar = match evidence {
            _ if evidence.has_characters => are_letters.then_some(CHAR)?,
            _ if evidence.values.is_empty() || evidence.are_all(&[Nature::Integer]) => self.number,
            _ if are_letters && self.prefers_char => CHAR,
            _ if evidence.are_all(&[Nature::Bool]) => Scalar::Bool,
            _ if evidence.are_all(&[Nature::Integer, Nature::Fraction]) => DOUBLE,
            _ => return self.compound(typer, evidence),
        };
        Some(typer.scalar_type(scalar))
    }

    fn compound(self, typer: &Typer, evidence: &Evidence) -> Option<Ty> {
        if evidence.has(Nature::Null) {
            let present = evidence
                .values
                .iter()
                .copied()
                .filter(|given| !given.is_null());
            let item = self.type_of(typer, &Evidence::of(present))?;
            library_type(typer, "Prelude", "Maybe", [item])
        } else if evidence.has(Nature::Set) {
            library_type(typer, "Data.Set", "Set", [self.item(typer, evidence)?])
        } else if evidence.has(Nature::Map) {
            self.keyed(typer, evidence)
        } else if evidence.has(Nature::Tuple) {
            self.tuple(typer, evidence)
        } else {
            // JSON has no tuples, so a list of mixed items is one.
            (self.item(typer, evidence).map(Ty::list)).or_else(|| self.tuple(typer, evidence))
        }
    }

    fn item(self, typer: &Typer, sequences: &Evidence) -> Option<Ty> {
        let mut items = Evidence::default();
        (sequences.values.iter()).try_for_each(|sequence| items.add_items(*sequence))?;
        self.type_of(typer, &items)
    }

    fn tuple(self, typer: &Typer, evidence: &Evidence) -> Option<Ty> {
        let size = evidence.values.first()?.items()?.len();
        TypeId::tuple(size)?;
        let rows: Vec<_> = evidence
            .values
            .iter()
            .map(|given| given.parts(size))
            .collect::<Option<_>>()?;
        let column = |index| {
            self.type_of(
                typer,
                &Evidence::of(rows.iter().map(|row: &Vec<_>| row[index])),
            )
        };
        (0..size).map(column).collect::<Option<_>>().map(tuple)
    }

    /// A `Map`, or an `Either` if each value is written as one.
    fn keyed(self, typer: &Typer, evidence: &Evidence) -> Option<Ty> {
        let maps: Vec<_> = evidence
            .values
            .iter()
            .map(|given| given.entries())
            .collect::<Option<_>>()?;
        let entries = || maps.iter().copied().flatten();
        let type_of = |values: Vec<&Value>| {
            self.type_of(typer, &Evidence::of(values.into_iter().map(Given::Known)))
        };
        let tags = ["Left", "Right"].map(Value::from);
        if maps
            .iter()
            .all(|map| matches!(map, [(key, _)] if tags.contains(key)))
        {
            let [left, right] = tags.map(|tag| {
                type_of(
                    entries()
                        .filter(|(key, _)| *key == tag)
                        .map(|(_, value)| value)
                        .collect(),
                )
            });
            return library_type(typer, "Prelude", "Either", [left?, right?]);
        }
        let (keys, values) = entries().map(|(key, value)| (key, value)).unzip();
        library_type(typer, "Data.Map", "Map", [type_of(keys)?, type_of(values)?])
    }
}

fn library_type<const N: usize>(
    typer: &Typer,
    module: &str,
    name: &str,
    arguments: [Ty; N],
) -> Option<Ty> {
    Some(Ty::Constructor(typer.linker.known_type(module, name).ok()?).applied(arguments))
}
