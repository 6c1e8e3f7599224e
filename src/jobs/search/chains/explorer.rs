//! Applies moves to terms, the lightest and nearest first, until some call gives the outputs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::goal::Goal;
use super::moves::{HEAVIEST_MOVE, MOVE_TRIALS, Moves, Record, SUBJECT, Stock};
use super::operations::{End, Operation};
use super::terms::{Bank, Call, Price, Sort, Term, TermId};
use crate::matching::{Argument, Caller, Cost, Question};
use crate::symbolic::Stop;
use crate::value::{Example, Pick, Value};

const CALL: Cost = 3;
/// The picks that a later step is tried on, with their weights.
const PICKS: [(Pick, Cost); 4] = [
    (Pick::At(0), 1),
    (Pick::Last, 1),
    (Pick::At(1), 2),
    (Pick::At(2), 3),
];
/// A last call costs far less than one whose result is kept, so it gets its turn earlier.
const KEEPING: Cost = 3;
/// A letter that is reached without naming its position, as the least of a name is its capital.
const LETTER_BY_CHANCE: Cost = 4;
/// Of each sort, so many terms of one call may stand beside the subject.
const BRANCHES_OF_A_SORT: usize = 10;
const MOST_TERMS: usize = 150_000;
/// In the evaluator's steps.
const STEPS_PER_TERM: u64 = 60;
const STEPS_PER_MOVE: u64 = 8;
/// The first call has to lower the function.
const STEPS_PER_OPERATION: u64 = 300;

/// The moves of one weight, which are yet to be made on a term.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Turn {
    priority: Cost,
    term: TermId,
    table: usize,
    band: Cost,
}

pub struct Explorer<'s, 'a> {
    pub operations: &'s [Operation<'a>],
    pub question: &'s Question,
    pub bank: Bank,
    pub goal: Goal,
    /// The calls that give every output of the sample, and have not been taken away yet.
    pub arrivals: Vec<Call>,
    pub spent: u64,
    most_steps: u8,
    /// Without and with branches.
    stocks: Vec<Stock>,
    /// By the sort of the subject, and by the stock.
    tables: IndexMap<(Sort, usize), Moves>,
    queue: BinaryHeap<Reverse<Turn>>,
    /// The operations that have been called.
    tried: FxHashSet<usize>,
}

impl<'s, 'a> Explorer<'s, 'a> {
    pub fn new(
        operations: &'s [Operation<'a>],
        question: &'s Question,
        sample: &[&Example],
        goal: Goal,
        most_steps: u8,
    ) -> Self {
        let inputs = 0..sample[0].inputs.len();
        let mut explorer = Self {
            operations,
            question,
            bank: Bank::new(sample.len()),
            goal,
            arrivals: Vec::new(),
            spent: 0,
            most_steps,
            stocks: vec![Stock::new(
                question,
                inputs.clone().map(|input| (input, 1)).collect(),
            )],
            tables: IndexMap::new(),
            queue: BinaryHeap::new(),
            tried: FxHashSet::default(),
        };
        for input in inputs.clone() {
            let values = sample.iter().map(|one| one.inputs[input].clone());
            let term = Term::new(None, Price::default(), 0);
            explorer.bank.add(term, values.collect());
        }
        inputs.for_each(|input| explorer.enqueue(input, 0));
        explorer
    }

    pub fn is_idle(&self) -> bool {
        self.queue.is_empty()
    }

    /// Takes the next turn. `false` if there is none.
    pub fn advance(&mut self, caller: &mut Caller) -> bool {
        let Some(Reverse(turn)) = self.queue.pop() else {
            return false;
        };
        self.spent += STEPS_PER_MOVE * self.tables[turn.table].reach(turn.band) as u64;
        for position in 0..self.tables[turn.table].bands[turn.band as usize].len() {
            self.make(&turn, position, caller);
        }
        if turn.band < HEAVIEST_MOVE {
            self.queue.push(Reverse(Turn {
                priority: turn.priority + 1,
                band: turn.band + 1,
                ..turn
            }));
        }
        true
    }

    /// Lets the best results of one call stand beside each other, as in `max(x) - min(x)`.
    pub fn branch(&mut self) {
        if self.most_steps < 3 || self.stocks.len() > 1 {
            return;
        }
        let mut terms = Vec::from_iter(0..self.bank.terms.len());
        terms.retain(|&term| self.bank.terms[term].steps <= 1);
        terms.sort_by_key(|&term| self.bank.terms[term].priority);
        let mut counts = FxHashMap::<_, usize>::default();
        let mut fillers = terms.clone();
        fillers.retain(|&term| {
            let count = counts.entry(Sort::of(self.bank.typical(term))).or_default();
            *count += 1;
            *count <= BRANCHES_OF_A_SORT
        });
        let weighted = fillers
            .iter()
            .map(|&term| (term, self.bank.terms[term].weight.max(1)));
        self.stocks
            .push(Stock::new(self.question, weighted.collect()));
        terms.retain(|&term| self.bank.terms[term].steps == 1);
        terms.into_iter().for_each(|term| self.enqueue(term, 1));
    }

    fn enqueue(&mut self, term: TermId, stock: usize) {
        let subject = self.bank.typical(term);
        let table = self.tables.entry((Sort::of(subject), stock));
        let Term {
            steps, priority, ..
        } = self.bank.terms[term];
        let is_kept = steps > 0 && steps + (stock as u8) + 1 < self.most_steps;
        self.queue.push(Reverse(Turn {
            priority: priority + KEEPING * Cost::from(is_kept),
            term,
            table: table.index(),
            band: 0,
        }));
        let fillers = &mut self.stocks[stock];
        table.or_insert_with(|| {
            Moves::new(subject, stock as u8, self.operations, fillers, &self.bank)
        });
    }

    fn make(&mut self, turn: &Turn, position: usize, caller: &mut Caller) {
        let (table, subject) = (&self.tables[turn.table], &self.bank.terms[turn.term]);
        let price = Price {
            steps: subject.steps + table.steps + 1,
            weight: subject.weight + turn.band + CALL,
        };
        let made = &table.bands[turn.band as usize][position];
        let pattern = &table.patterns[made.pattern];
        if !made.is_worth_making(pattern, price.steps == self.most_steps) {
            return;
        }
        let arguments = made.arguments.iter().map(|one| bound(one, turn.term));
        let call = Call {
            operation: pattern.operation,
            arguments: arguments.collect(),
            pick: None,
        };
        self.spent += STEPS_PER_OPERATION * u64::from(self.tried.insert(call.operation));
        let end = self.evaluate(&call, 0, caller);
        self.note(turn, position, &end);
        if let Ok(Some(first)) = end {
            self.follow(call, first, price, caller);
        }
    }

    fn evaluate(&mut self, call: &Call, example: usize, caller: &mut Caller) -> End {
        let column = &self.bank.columns[example];
        let arguments = call.arguments.iter().map(|one| one.value(&[], column));
        self.operations[call.operation].call(caller, arguments, self.question, &mut self.spent)
    }

    fn note(&mut self, turn: &Turn, position: usize, end: &End) {
        let is_like = matches!(end, Ok(Some(result)) if self.goal.is_like(result));
        let note = |record: &mut Record| match end {
            Ok(Some(_)) if is_like => record.like += 1,
            Ok(Some(_)) => record.unlike += 1,
            Ok(None) => record.failed += 1,
            Err(Stop::Unfit) => record.failed += MOVE_TRIALS / 2,
            Err(_) => record.undecided += 1,
        };
        let table = &mut self.tables[turn.table];
        let made = &mut table.bands[turn.band as usize][position];
        note(&mut made.record);
        note(&mut table.patterns[made.pattern].record);
    }

    /// Makes the call on the rest of the sample, for as long as it may be of use.
    fn follow(&mut self, call: Call, first: Value, price: Price, caller: &mut Caller) {
        let mut ways = self.goal.ways_from(&first);
        let mut values = vec![first];
        let is_last = price.steps == self.most_steps;
        while values.len() < self.bank.columns.len() && !(is_last && ways.is_empty()) {
            let example = values.len();
            let Ok(Some(value)) = self.evaluate(&call, example, caller) else {
                return;
            };
            ways.retain(|way| {
                element(*way, &value).is_some_and(|one| self.goal.is_met(example, one))
            });
            values.push(value);
        }
        self.arrivals
            .extend(ways.iter().map(|&pick| call.picking(pick)));
        if ways.is_empty() && !is_last && self.bank.lacks(&values, price) {
            self.keep_elements(&call, &values, price);
            self.keep(call, values, price);
        }
    }

    fn keep_elements(&mut self, call: &Call, values: &[Value], price: Price) {
        for (pick, weight) in PICKS {
            let elements = values.iter().map(|value| pick.of(value).cloned());
            if let Some(elements) = elements.collect() {
                self.keep(call.picking(Some(pick)), elements, price.plus(weight));
            }
        }
    }

    fn keep(&mut self, call: Call, values: Vec<Value>, price: Price) {
        let price = price.plus(LETTER_BY_CHANCE * Cost::from(is_chance_letter(&call, &values)));
        let is_void = values.iter().all(|value| *value == Value::Null);
        if is_void || self.bank.terms.len() >= MOST_TERMS || !self.bank.lacks(&values, price) {
            return;
        }
        self.spent += STEPS_PER_TERM * values.len() as u64;
        if let Some(wait) = self.goal.wait(&values) {
            let term = self.bank.add(Term::new(Some(call), price, wait), values);
            self.enqueue(term, 0);
            if price.steps == 1 && self.stocks.len() > 1 {
                self.enqueue(term, 1);
            }
        }
    }
}

fn is_chance_letter(call: &Call, values: &[Value]) -> bool {
    let is_fixed = |argument: &Argument| matches!(argument, Argument::Fixed(_));
    values.iter().all(|value| Sort::of(value) == Sort::Letter)
        && !call.arguments.iter().any(is_fixed)
}

fn element(way: Option<Pick>, value: &Value) -> Option<&Value> {
    way.map_or(Some(value), |pick| pick.of(value))
}

/// The argument of a move, once its subject is this term.
fn bound(argument: &Argument, term: TermId) -> Argument {
    match argument {
        &SUBJECT => Argument::Result(term),
        Argument::Gathered(items) => {
            Argument::Gathered(items.iter().map(|item| bound(item, term)).collect())
        }
        other => other.clone(),
    }
}
