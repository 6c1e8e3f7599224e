//! The calls that can be made on a value of one sort, listed by weight as they are needed.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::operations::Operation;
use super::terms::{Bank, TermId};
use crate::matching::{Argument, Cost, Guess, Question};
use crate::value::{Kind, Kinds, Type, Value};

/// In a move, it stands for the term that the move is made on.
pub const SUBJECT: Argument = Argument::Input(0);
pub const HEAVIEST_MOVE: Cost = 24;

const CONSTANT: Cost = 2;
/// The only input, beside a subject of its own kind.
const INPUT_AGAIN: Cost = 4;
/// Functions take their subject first, and few are meant for a list of it alone.
const LATE_SUBJECT: Cost = 1;
const GATHERED: Cost = 2;
/// Of one pattern with one weight.
const MOST_MOVES: usize = 120;
const MOST_VISITS: usize = 3_000;

/// What may go to a parameter beside the subject.
#[derive(Clone)]
struct Filler {
    argument: Argument,
    weight: Cost,
    steps: u8,
}

/// The lightest first.
type Choices = Arc<[Filler]>;

/// Where the fillers come from.
pub struct Stock {
    constants: Vec<Guess>,
    regexes: Vec<Guess>,
    /// Terms, each with its weight.
    terms: Vec<(TermId, Cost)>,
    choices: FxHashMap<Place, Choices>,
}

/// All that decides the choices for a parameter.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Place {
    kind: Type,
    likely: Kinds,
    is_regex: bool,
    is_optional: bool,
    is_variadic: bool,
    /// For giving it anything. The later an optional parameter is, the more seldom it is wanted.
    weight: Cost,
    /// Whether the subject is of the kind of the only input.
    is_beside_input: bool,
}

/// An operation with the subject in one place.
pub struct Pattern {
    pub operation: usize,
    weight: Cost,
    choices: Vec<Choices>,
    pub record: Record,
}

pub struct Move {
    pub pattern: usize,
    pub arguments: Vec<Argument>,
    pub record: Record,
}

/// How calls have ended, by which the hopeless are told.
#[derive(Default)]
pub struct Record {
    /// Returned something of the kind of the outputs.
    pub like: u32,
    pub unlike: u32,
    pub failed: u32,
    pub undecided: u32,
}

pub struct Moves {
    pub patterns: Vec<Pattern>,
    /// By weight.
    pub bands: Vec<Vec<Move>>,
    /// Of the fillers of each move. With one, a move joins two branches.
    pub steps: u8,
}

impl Stock {
    pub fn new(question: &Question, terms: Vec<(TermId, Cost)>) -> Self {
        Self {
            constants: question.constants(),
            regexes: question.patterns(),
            terms,
            choices: FxHashMap::default(),
        }
    }

    fn choices(
        &mut self,
        operation: &Operation,
        at: usize,
        subject: &Value,
        bank: &Bank,
    ) -> Choices {
        let parameter = &operation.form.parameters[at];
        let name = parameter.name.to_lowercase();
        let inputs = bank.terms.iter().take_while(|term| term.call.is_none());
        let key = Place {
            kind: parameter.kind.clone(),
            likely: operation.likely(at),
            is_regex: name.contains("regex") || name.contains("pattern"),
            is_optional: parameter.optional,
            is_variadic: parameter.variadic,
            weight: Cost::from(parameter.optional) * (at as Cost).saturating_sub(1).min(3) * 3 / 2,
            is_beside_input: inputs.count() == 1 && Kind::of(subject) == Kind::of(bank.typical(0)),
        };
        if !self.choices.contains_key(&key) {
            let listed = self.list(operation, at, &key, bank);
            self.choices.insert(key.clone(), listed.into());
        }
        self.choices[&key].clone()
    }

    fn list(&self, operation: &Operation, at: usize, key: &Place, bank: &Bank) -> Vec<Filler> {
        let (parameter, extra) = (&operation.form.parameters[at], key.weight);
        let constants = if key.is_regex {
            &self.regexes
        } else {
            &self.constants
        };
        let likely = operation.likely(at).to_invent();
        let constants = (constants
            .iter()
            .filter(|one| likely.cover(&one.value) || parameter.variadic))
        .map(|one| {
            (
                Argument::Fixed(one.value.clone()),
                &one.value,
                CONSTANT + one.cost,
                0,
            )
        });
        let terms = self.terms.iter().map(|&(term, weight)| {
            let weight = weight + INPUT_AGAIN * Cost::from(term == 0 && key.is_beside_input);
            (
                Argument::Result(term),
                bank.typical(term),
                weight,
                bank.terms[term].steps,
            )
        });
        let fillers = terms
            .chain(constants)
            .filter_map(|(argument, value, weight, steps)| {
                let (argument, placing) = place(operation, at, argument, value)?;
                Some(Filler::new(argument, weight + placing + extra, steps))
            });
        let named = names(&parameter.kind).iter().zip(0..).map(|(name, rank)| {
            let weight = CONSTANT + extra + 1 + rank / 6;
            Filler::new(Argument::Fixed(name.as_str().into()), weight, 0)
        });
        let absent = match (parameter.variadic, parameter.optional) {
            (true, _) => Some(Filler::new(Argument::Gathered(Vec::new()), 0, 0)),
            (false, true) => Some(Filler::new(Argument::Omitted, 0, 0)),
            (false, false) => None,
        };
        let mut all: Vec<_> = absent.into_iter().chain(fillers).chain(named).collect();
        all.sort_by_key(|filler| filler.weight);
        all
    }
}

/// The values that only the type itself suggests.
fn names(kind: &Type) -> &[String] {
    match kind.main() {
        Type::Choice(names) | Type::Function(names) => names,
        _ => &[],
    }
}

/// How a parameter takes an argument with this value, if it does, and the weight of that.
fn place(
    operation: &Operation,
    position: usize,
    argument: Argument,
    value: &Value,
) -> Option<(Argument, Cost)> {
    let parameter = &operation.form.parameters[position];
    let alone = || Value::List(vec![value.clone()]);
    match operation.suits(position, value) {
        true if parameter.variadic && parameter.optional => Some((argument, GATHERED)),
        true => Some((argument, 0)),
        false if parameter.variadic && operation.suits(position, &alone()) => {
            Some((Argument::Gathered(vec![argument]), GATHERED))
        }
        false => None,
    }
}

impl Filler {
    fn new(argument: Argument, weight: Cost, steps: u8) -> Self {
        Self {
            argument,
            weight,
            steps,
        }
    }
}

impl Moves {
    /// For terms of the sort of `subject`, with fillers that take so many steps between them.
    pub fn new(
        subject: &Value,
        steps: u8,
        operations: &[Operation],
        stock: &mut Stock,
        bank: &Bank,
    ) -> Self {
        let mut patterns = Vec::new();
        for (number, operation) in operations.iter().enumerate() {
            let positions = 0..operation.form.parameters.len();
            for own in positions.clone() {
                let Some((argument, placing)) = place(operation, own, SUBJECT, subject) else {
                    continue;
                };
                let choices = |position| match position == own {
                    true => Choices::from([Filler::new(argument.clone(), 0, 0)]),
                    false => stock.choices(operation, position, subject, bank),
                };
                let is_option = operation.form.parameters[own].may_be_omitted() && own > 0;
                let lateness = LATE_SUBJECT * (Cost::from(own > 0) + 2 * Cost::from(is_option));
                patterns.push(Pattern {
                    operation: number,
                    weight: operation.weight + placing + lateness,
                    choices: positions.clone().map(choices).collect(),
                    record: Record::default(),
                });
            }
        }
        patterns.retain(|pattern| pattern.choices.iter().all(|one| !one.is_empty()));
        Self {
            patterns,
            bands: Vec::new(),
            steps,
        }
    }

    /// Lists the moves up to this weight. Gives how many are new.
    pub fn reach(&mut self, weight: Cost) -> usize {
        let listed = self.bands.len();
        let bands = Vec::from_iter((listed as Cost..=weight).map(|weight| self.band(weight)));
        self.bands.extend(bands);
        self.bands[listed..].iter().map(Vec::len).sum()
    }

    fn band(&self, weight: Cost) -> Vec<Move> {
        let patterns = self.patterns.iter().enumerate();
        let open = patterns
            .filter(|(_, one)| one.weight <= weight && !one.record.is_hopeless(PATTERN_TRIALS));
        let of_pattern = |(number, pattern): (usize, &Pattern)| {
            let mut filling = Filling::default();
            filling.fill(&pattern.choices, weight - pattern.weight, self.steps);
            filling.found.into_iter().map(move |arguments| Move {
                pattern: number,
                arguments,
                record: Record::default(),
            })
        };
        open.flat_map(of_pattern).collect()
    }
}

#[derive(Default)]
struct Filling<'c> {
    taken: Vec<&'c Argument>,
    found: Vec<Vec<Argument>>,
    visits: usize,
}

impl<'c> Filling<'c> {
    /// Finds each way to take one of every list of choices for exactly this weight and these steps.
    fn fill(&mut self, choices: &'c [Choices], weight: Cost, steps: u8) {
        let Some((first, rest)) = choices.split_first() else {
            if weight == 0 && steps == 0 {
                self.found
                    .push(self.taken.iter().copied().cloned().collect());
            }
            return;
        };
        let least: Cost = rest.iter().map(|one| one[0].weight).sum();
        for filler in first.iter().take_while(|one| one.weight + least <= weight) {
            if filler.steps <= steps && self.found.len() < MOST_MOVES && self.visits < MOST_VISITS {
                self.visits += 1;
                self.taken.push(&filler.argument);
                self.fill(rest, weight - filler.weight, steps - filler.steps);
                self.taken.pop();
            }
        }
    }
}

/// So many calls that return nothing end a move, and so many a pattern.
pub const MOVE_TRIALS: u32 = 4;
const PATTERN_TRIALS: u32 = 100;

impl Move {
    pub fn is_worth_making(&self, pattern: &Pattern, is_last: bool) -> bool {
        let (own, shared) = (&self.record, &pattern.record);
        let is_hopeless =
            own.undecided > 0 || own.is_hopeless(MOVE_TRIALS) || shared.is_hopeless(PATTERN_TRIALS);
        let cannot_end = own.cannot_end() || shared.cannot_end();
        !(is_hopeless || is_last && cannot_end)
    }
}

impl Record {
    fn is_hopeless(&self, trials: u32) -> bool {
        let returned = self.like + self.unlike;
        returned == 0 && self.failed >= trials || self.undecided >= 3 + returned
    }

    /// Whether it has shown that it gives another kind of value than the outputs.
    fn cannot_end(&self) -> bool {
        self.like == 0 && self.unlike >= 3
    }
}
