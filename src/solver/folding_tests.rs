//! Terms fold, and reason about ranges, as they are built. Each random expression here is built
//! as a term and computed on concrete values at once, and z3 must find the two equal.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Context, Solution};
use crate::ir::{IntKind, IntOperator};
use crate::symbolic::{PRELUDE, Range, Term};

const CASES: u64 = 30_000;
const KINDS: [IntKind; 6] = [
    IntKind::I8,
    IntKind::I16,
    IntKind::Unit,
    IntKind::I32,
    IntKind::I64,
    IntKind::Unbounded,
];
const OPERATORS: [IntOperator; 13] = [
    IntOperator::Add,
    IntOperator::Subtract,
    IntOperator::Multiply,
    IntOperator::TruncatingDivide,
    IntOperator::TruncatingRemainder,
    IntOperator::FlooringDivide,
    IntOperator::FlooringRemainder,
    IntOperator::BitAnd,
    IntOperator::BitOr,
    IntOperator::BitXor,
    IntOperator::ShiftLeft,
    IntOperator::ShiftRight,
    IntOperator::ShiftRightUnsigned,
];
const ALPHABET: [u32; 8] = [
    b'a' as u32,
    b'a' as u32,
    b'1' as u32,
    b'-' as u32,
    b'"' as u32,
    b'\\' as u32,
    0,
    0xd83d,
];

/// Makes terms, each with the value that it has when the variables have theirs.
struct Generator {
    random: StdRng,
    variables: Vec<(Term, Solution)>,
}

impl Generator {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        *choices.choose(&mut self.random).unwrap()
    }

    /// A constant, or a variable whose range holds `measure`, tightly or loosely.
    fn leaf(&mut self, value: Solution, measure: i128, widest: Range) -> Term {
        if self.random.random_bool(0.4) {
            return value.term();
        }
        let [below, above] = [(); 2].map(|()| self.pick(&[0, 1, 3, 300, 1 << 70, 1 << 126]));
        let range = Range::new(
            widest.low.max(measure - below),
            widest.high.min(measure + above),
        );
        let name = format!("v{}", self.variables.len());
        let term = Term::opaque(&name, value.term().sort(), range);
        self.variables.push((term.clone(), value));
        term
    }

    fn integer_leaf(&mut self, value: i64, kind: IntKind) -> Term {
        self.leaf(Solution::Int(value.into()), value.into(), Range::of(kind))
    }

    fn text_leaf(&mut self, units: &[u32]) -> Term {
        self.leaf(
            Solution::Text(units.into()),
            units.len() as i128,
            Range::LENGTH,
        )
    }

    fn index(&mut self, low: usize, high: usize) -> (Term, usize) {
        let index = self.random.random_range(low..=high);
        (self.integer_leaf(index as i64, IntKind::I32), index)
    }

    fn integer(&mut self, kind: IntKind, depth: u32) -> (Term, i64) {
        let made = match depth.checked_sub(1) {
            Some(depth) => self.compound_integer(kind, depth),
            None => None,
        };
        let (term, value) = made.unwrap_or_else(|| {
            let (low, high) = kind.bounds();
            let (small, any) = (self.random.random_range(-9..40), self.random.random());
            let value = kind.wrap(self.pick(&[small, small, any, 0, 1, -1, 255, low, high]));
            (self.integer_leaf(value, kind), value)
        });
        assert_in_range(&term, value.into());
        (term.wrap(kind), kind.wrap(value))
    }

    fn compound_integer(&mut self, kind: IntKind, depth: u32) -> Option<(Term, i64)> {
        Some(match self.random.random_range(0..12) {
            0 => {
                let other = self.pick(&KINDS);
                self.integer(other, depth)
            }
            1 => {
                let (condition, holds) = self.condition(depth);
                let (then, otherwise) = (self.integer(kind, depth), self.integer(kind, depth));
                (
                    condition.select(&then.0, &otherwise.0),
                    if holds { then.1 } else { otherwise.1 },
                )
            }
            2 => {
                let (text, units) = self.text(depth);
                (text.length(), units.len() as i64)
            }
            3 => {
                let (text, units) = self.text(depth);
                let (index, at) = self.index(0, units.len().checked_sub(1)?);
                (text.unit_at(&index, IntKind::Unit), units[at].into())
            }
            4 => {
                let ((text, units), (part, wanted)) = (self.text(depth), self.text(0));
                let (from, start) = self.index(0, units.len());
                let found = (start..=units.len()).find(|&at| units[at..].starts_with(&wanted));
                (text.find(&part, &from), found.map_or(-1, |at| at as i64))
            }
            _ => {
                let operator = self.pick(&OPERATORS);
                let right_depth = self.pick(&[0, depth]);
                let (left, right) = (self.integer(kind, depth), self.integer(kind, right_depth));
                let value = operator.apply(kind, left.1, right.1)?;
                (left.0.arithmetic(operator, kind, &right.0)?, value)
            }
        })
    }

    fn text(&mut self, depth: u32) -> (Term, Vec<u32>) {
        let (term, units) = match (depth.checked_sub(1), self.random.random_range(0..6)) {
            (Some(depth), 0 | 1) => {
                let (left, right) = (self.text(depth), self.text(depth));
                (left.0.concat(&right.0), [left.1, right.1].concat())
            }
            (Some(depth), 2) => {
                let (text, units) = self.text(depth);
                let (from, start) = self.index(0, units.len());
                let whole = (text.length(), units.len());
                let (to, end) = if self.random.random() {
                    whole
                } else {
                    self.index(start, units.len())
                };
                (text.slice(&from, &to), units[start..end].into())
            }
            (Some(depth), 3) => {
                let (unit, code) = self.integer(IntKind::Unit, depth);
                (unit.unit_text(), vec![code as u32])
            }
            (Some(depth), 4) => {
                let kind = self.pick(&KINDS);
                let (number, value) = self.integer(kind, depth);
                (
                    number.decimal(),
                    value.to_string().bytes().map(u32::from).collect(),
                )
            }
            _ => {
                let length = self.random.random_range(0..4);
                let units: Vec<_> = (0..length).map(|_| self.pick(&ALPHABET)).collect();
                (self.text_leaf(&units), units)
            }
        };
        assert_in_range(&term, units.len() as i128);
        (term, units)
    }

    fn condition(&mut self, depth: u32) -> (Term, bool) {
        let Some(depth) = depth.checked_sub(1) else {
            let value = self.random.random();
            return (self.leaf(Solution::Bool(value), 0, Range::new(0, 0)), value);
        };
        match self.random.random_range(0..3) {
            0 => self.connective(depth),
            1 => self.integer_comparison(depth),
            _ => self.text_comparison(depth),
        }
    }

    fn connective(&mut self, depth: u32) -> (Term, bool) {
        let ((left, one), (right, other)) = (self.condition(depth), self.condition(depth));
        match self.random.random_range(0..4) {
            0 => (left.not(), !one),
            1 => (Term::all([left, right]), one && other),
            2 => (Term::any([left, right]), one || other),
            _ => (left.equals(&right), one == other),
        }
    }

    fn integer_comparison(&mut self, depth: u32) -> (Term, bool) {
        let kind = self.pick(&KINDS);
        let ((left, one), (right, other)) = (self.integer(kind, depth), self.integer(kind, depth));
        match self.random.random_range(0..4) {
            0 => (left.less(&right), one < other),
            1 => (left.equals(&right), one == other),
            2 => (left.within(Range::new(0, 9)), (0..=9).contains(&one)),
            _ => (left.equals(&self.integer_leaf(one, kind)), true),
        }
    }

    fn text_comparison(&mut self, depth: u32) -> (Term, bool) {
        let ((left, one), (right, other)) = (self.text(depth), self.text(depth / 2));
        match self.random.random_range(0..5) {
            0 => (left.starts_with(&right), one.starts_with(&other)),
            1 => (left.ends_with(&right), one.ends_with(&other)),
            2 => (left.equals(&right), one == other),
            3 => (left.equals(&self.text_leaf(&one)), true),
            _ => {
                let mut altered = one.clone();
                altered.insert(
                    self.random.random_range(0..=one.len()),
                    self.pick(&[48, 0xd83d]),
                );
                (left.equals(&self.text_leaf(&altered)), false)
            }
        }
    }

    /// The claim that `term` is `value`, written without any folding.
    fn claim(&self, term: &Term, value: &Solution) -> String {
        let bind = |(variable, value): &(Term, Solution)| format!("({variable} {})", value.term());
        let bindings: String = self.variables.iter().map(bind).collect();
        format!("(let ((unused 0){bindings}) (= {term} {}))", value.term())
    }
}

fn assert_in_range(term: &Term, measure: i128) {
    let range = term.range();
    assert!(
        (range.low..=range.high).contains(&measure),
        "{term} is {measure}, outside {range:?}"
    );
}

fn random_claim(seed: u64) -> String {
    let mut generator = Generator {
        random: StdRng::seed_from_u64(seed),
        variables: Vec::new(),
    };
    let depth = generator.pick(&[1, 2, 3, 4]);
    let (term, value) = match seed % 3 {
        0 => {
            let (term, holds) = generator.condition(depth);
            (term, Solution::Bool(holds))
        }
        1 => {
            let kind = generator.pick(&KINDS);
            let (term, value) = generator.integer(kind, depth);
            (term, Solution::Int(value.into()))
        }
        _ => {
            let (term, units) = generator.text(depth);
            (term, Solution::Text(units))
        }
    };
    generator.claim(&term, &value)
}

#[test]
fn folding_agrees_with_z3_and_with_concrete_arithmetic() {
    let mut context = Context::new().unwrap();
    context.run(PRELUDE).unwrap();
    for seed in 0..CASES {
        let claim = random_claim(seed);
        let verdict = context.run(&format!("(simplify {claim})"));
        assert_eq!(verdict.as_deref(), Ok("true"), "seed {seed}: {claim}");
    }
}
