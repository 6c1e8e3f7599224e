//! Works back from outputs that are several terms and constants, one after another.
//!
//! The functions that join are found by trying those of the standard library on samples.

use super::explorer::Explorer;
use super::operations::Operation;
use super::terms::{Bank, Call, Term, TermId};
use crate::index::Origin;
use crate::matching::{Argument, Caller, Cost, Question};
use crate::value::Value;

/// How templates mark a place. Doubling its first or last character makes that plain text.
const PLACES: [&str; 2] = ["{}", "%s"];
const LARGEST_OUTPUT: usize = 2_000;
const MOST_PARTS: usize = 7;
const MOST_PIECES: usize = 300;
const MOST_VISITS: usize = 20_000;
const MOST_CUTS: usize = 6;
/// A part that is constant weighs this, and one more for each of its letters and digits.
const CONSTANT: Cost = 3;

/// The operations that join, by their positions.
#[derive(Default)]
pub struct Joiners {
    /// Of two texts, and of two lists.
    texts: Option<usize>,
    lists: Option<usize>,
    /// It takes a template with these places, and then what goes into them.
    template: Option<(usize, &'static str)>,
    /// It takes one list of texts.
    gathering: Option<usize>,
}

#[derive(Clone)]
enum Part {
    Term(TermId),
    Constant(Value),
}

impl Joiners {
    pub fn find(operations: &[Operation], question: &Question, caller: &mut Caller) -> Self {
        let list = |items: &[&str]| Value::List(items.iter().copied().map(Value::from).collect());
        let mut find = |trials: &[(&[Value], Value)]| {
            let gives = |operation: &Operation, caller: &mut Caller| {
                trials.iter().all(|(arguments, result)| {
                    let given = arguments.iter().cloned().map(Some);
                    operation.form.parameters.len() == arguments.len()
                        && operation.call(caller, given, question, &mut 0)
                            == Ok(Some(result.clone()))
                })
            };
            let is_standard = |one: &Operation| one.root.origin == Origin::Library;
            (operations.iter()).position(|one| is_standard(one) && gives(one, caller))
        };
        let texts = find(&[(&["ba ".into(), "/ab".into()], "ba /ab".into())]);
        let lists = find(&[(&[list(&["b", "a"]), list(&["a"])], list(&["b", "a", "a"]))]);
        let gathering = find(&[(&[list(&["b ", "a", "a"])], "b aa".into())]);
        let template = PLACES.into_iter().find_map(|place| {
            let template = Value::Text(format!("{place}-{place}"));
            Some((
                find(&[(&[template, list(&["b", "a"])], "b-a".into())])?,
                place,
            ))
        });
        Self {
            texts,
            lists,
            template,
            gathering,
        }
    }

    /// The calls that join the parts in no more than so many steps: by operators, and in one call.
    fn calls(&self, parts: &[Part], is_text: bool, steps: usize, bank: &mut Bank) -> Vec<Call> {
        let pairwise = if is_text { self.texts } else { self.lists };
        let pairwise = pairwise.filter(|_| parts.len() - 1 <= steps);
        let pairwise = pairwise.and_then(|operation| folded(operation, parts, bank));
        let arguments = || parts.iter().map(Part::argument);
        let at_once = match (self.template, self.gathering) {
            _ if !is_text || parts.len() == 2 => None,
            (Some((operation, place)), _) => {
                let terms = arguments().filter(|one| matches!(one, Argument::Result(_)));
                let template = Argument::Fixed(template(parts, place));
                Some(call(
                    operation,
                    vec![template, Argument::Gathered(terms.collect())],
                ))
            }
            (None, gathering) => gathering
                .map(|operation| call(operation, vec![Argument::Gathered(arguments().collect())])),
        };
        pairwise.into_iter().chain(at_once).collect()
    }
}

fn call(operation: usize, arguments: Vec<Argument>) -> Call {
    Call {
        operation,
        arguments,
        pick: None,
    }
}

fn folded(operation: usize, parts: &[Part], bank: &mut Bank) -> Option<Call> {
    let (last, earlier) = parts.split_last()?;
    let left = match earlier {
        [only] => only.argument(),
        _ => {
            let inner = folded(operation, earlier, bank)?;
            Argument::Result(bank.add_unvalued(inner))
        }
    };
    Some(call(operation, vec![left, last.argument()]))
}

fn template(parts: &[Part], place: &str) -> Value {
    let is_special = |one: char| place.contains(one) && !one.is_alphabetic();
    let written = |part: &Part| match part {
        Part::Constant(Value::Text(text)) => (text.chars())
            .flat_map(|one| std::iter::repeat_n(one, 1 + usize::from(is_special(one))))
            .collect(),
        _ => place.to_owned(),
    };
    Value::Text(parts.iter().map(written).collect())
}

impl Part {
    fn argument(&self) -> Argument {
        match self {
            Self::Term(term) => Argument::Result(*term),
            Self::Constant(value) => Argument::Fixed(value.clone()),
        }
    }
}

impl Explorer<'_, '_> {
    /// Adds the lightest ways to join the outputs from terms to the arrivals.
    pub fn join(&mut self, joiners: &Joiners, most_steps: u8) {
        if self
            .goal
            .outputs
            .iter()
            .any(|output| output.size() > LARGEST_OUTPUT)
        {
            return;
        }
        let is_text = matches!(self.goal.outputs[0], Value::Text(_));
        let cuts = match is_text {
            true => cuts(self, most_steps - 1, letters, |run| {
                Value::Text(run.iter().collect())
            }),
            false => cuts(self, most_steps - 1, items, |run| Value::List(run.to_vec())),
        };
        for (parts, spare) in cuts {
            let calls = joiners.calls(&parts, is_text, usize::from(spare) + 1, &mut self.bank);
            self.arrivals.extend(calls);
        }
    }
}

fn letters(value: &Value) -> Option<Vec<char>> {
    match value {
        Value::Text(text) => Some(text.chars().collect()),
        _ => None,
    }
}

fn items(value: &Value) -> Option<Vec<Value>> {
    match value {
        Value::List(items) => Some(items.clone()),
        _ => None,
    }
}

/// A term whose value is in the output of every example.
struct Piece<T> {
    term: TermId,
    runs: Vec<Vec<T>>,
}

struct Cutter<'c, T> {
    pieces: &'c [Piece<T>],
    terms: &'c [Term],
    constant: fn(&[T]) -> Value,
    parts: Vec<Part>,
    /// With their weights, and the steps that they leave.
    found: Vec<(Cost, Vec<Part>, u8)>,
    visits: usize,
}

/// The lightest ways to cut the outputs into parts, each with what it leaves of the steps.
fn cuts<T: PartialEq>(
    explorer: &Explorer,
    steps: u8,
    run_of: fn(&Value) -> Option<Vec<T>>,
    constant: fn(&[T]) -> Value,
) -> Vec<(Vec<Part>, u8)> {
    let Some(outputs) = explorer
        .goal
        .outputs
        .iter()
        .map(run_of)
        .collect::<Option<Vec<_>>>()
    else {
        return Vec::new();
    };
    let piece = |term| {
        let within = |(value, output): (&Value, &Vec<T>)| {
            run_of(value)
                .filter(|run| run.is_empty() || output.windows(run.len()).any(|one| one == run))
        };
        let runs = explorer.bank.values(term).zip(&outputs).map(within);
        let runs: Vec<_> = runs.collect::<Option<_>>()?;
        let is_telling = runs.iter().any(|run| !run.is_empty());
        let is_constant = runs.len() > 1 && runs.iter().all(|run| *run == runs[0]);
        let is_input = explorer.bank.terms[term].call.is_none();
        let is_telling =
            is_telling && (is_input || !is_constant) && !explorer.bank.is_superseded(term);
        is_telling.then_some(Piece { term, runs })
    };
    let terms = &explorer.bank.terms;
    let mut pieces: Vec<_> = (0..terms.len()).filter_map(piece).collect();
    pieces.sort_by_key(|piece| terms[piece.term].weight);
    pieces.truncate(MOST_PIECES);
    let mut cutter = Cutter {
        pieces: &pieces,
        terms,
        constant,
        parts: Vec::new(),
        found: Vec::new(),
        visits: 0,
    };
    cutter.cut(&Vec::from_iter(outputs.iter().map(Vec::as_slice)), steps, 0);
    cutter.found.sort_by_key(|(weight, ..)| *weight);
    let lightest = cutter.found.into_iter().take(MOST_CUTS);
    lightest.map(|(_, parts, spare)| (parts, spare)).collect()
}

impl<T: PartialEq> Cutter<'_, T> {
    fn cut(&mut self, rests: &[&[T]], steps: u8, weight: Cost) {
        self.visits += 1;
        if rests.iter().all(|rest| rest.is_empty()) {
            if self.parts.len() > 1 {
                self.found.push((weight, self.parts.clone(), steps));
            }
        } else if self.parts.len() < MOST_PARTS && self.visits < MOST_VISITS {
            self.cut_a_piece(rests, steps, weight);
            if !matches!(self.parts.last(), Some(Part::Constant(_))) {
                self.cut_a_constant(rests, steps, weight);
            }
        }
    }

    fn cut_a_piece(&mut self, rests: &[&[T]], steps: u8, weight: Cost) {
        for Piece { term, runs } in self.pieces {
            let own = &self.terms[*term];
            let after = rests
                .iter()
                .zip(runs)
                .map(|(rest, run)| rest.strip_prefix(&run[..]));
            if let Some(steps) = steps.checked_sub(own.steps)
                && let Some(after) = after.collect::<Option<Vec<_>>>()
            {
                self.parts.push(Part::Term(*term));
                self.cut(&after, steps, weight + own.weight + 1);
                self.parts.pop();
            }
        }
    }

    fn cut_a_constant(&mut self, rests: &[&[T]], steps: u8, weight: Cost) {
        let is_shared = |&at: &usize| rests.iter().all(|rest| rest.get(at) == rests[0].get(at));
        for last in (0..rests[0].len()).take_while(is_shared) {
            let constant = (self.constant)(&rests[0][..=last]);
            let letters = constant.to_string().matches(char::is_alphanumeric).count();
            let after = Vec::from_iter(rests.iter().map(|rest| &rest[last + 1..]));
            self.parts.push(Part::Constant(constant));
            self.cut(&after, steps, weight + CONSTANT + 2 * letters as Cost);
            self.parts.pop();
        }
    }
}
