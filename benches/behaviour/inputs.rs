//! Fresh inputs, from triangular distributions as in Mathew's study.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value as Json, json};

use crate::Member;

/// Each call takes its numbers from one of these.
const RANGES: [(i64, i64); 4] = [(-2, 10), (0, 12), (-20, 100), (-200, 1000)];
const LONGEST: i64 = 10;
const LETTERS: &[u8] = b"abcdeABC012 .";
/// In the standard input of a whole program.
const CASES_IN_A_FILE: usize = 2;

struct Dice {
    generator: StdRng,
    range: (i64, i64),
    /// Half of the calls have sequences of one length, since code often needs that.
    length: Option<i64>,
}

/// Members of one group get the same values. There are none if a type is not provided for.
pub fn calls(member: &Member, first: &Member, seed: u64, count: usize) -> Vec<Json> {
    let mut generator = StdRng::seed_from_u64(seed);
    let call = |_| {
        let mut dice = Dice::new(generator.random());
        let types = member.parameters.iter().map(|one| &one.r#type);
        match &*member.kind {
            "program" => Some(json!([dice.file(first)])),
            _ => types.map(|kind| dice.value(kind, first)).collect(),
        }
    };
    let calls: Option<_> = (0..count).map(call).collect();
    calls.unwrap_or_default()
}

impl Dice {
    fn new(seed: u64) -> Self {
        let mut generator = StdRng::seed_from_u64(seed);
        Self {
            range: RANGES[generator.random_range(0..RANGES.len())],
            length: generator
                .random_bool(0.5)
                .then(|| generator.random_range(1..=LONGEST)),
            generator,
        }
    }

    /// By the name of a type, as satsy prints it.
    fn value(&mut self, kind: &str, first: &Member) -> Option<Json> {
        if let Some(item) = kind.strip_prefix("list of ") {
            return (0..self.length())
                .map(|_| self.value(item, first))
                .collect();
        }
        Some(match kind {
            "number" => json!(self.real(self.range)),
            "true or false" => json!(self.generator.random_bool(0.5)),
            "character" => json!(self.letter()),
            "text" => json!(String::from_iter((0..self.length()).map(|_| self.letter()))),
            "a file" => json!(self.case(first)),
            _ if kind.starts_with("integer") => json!(self.integer(self.range)),
            _ => return None,
        })
    }

    fn length(&mut self) -> i64 {
        self.length.unwrap_or_else(|| self.integer((0, LONGEST)))
    }

    fn real(&mut self, (least, most): (i64, i64)) -> f64 {
        let [one, other]: [f64; 2] = self.generator.random();
        least as f64 + one.min(other) * (most - least) as f64
    }

    fn integer(&mut self, range: (i64, i64)) -> i64 {
        self.real(range).round() as i64
    }

    fn letter(&mut self) -> char {
        LETTERS[self.generator.random_range(0..LETTERS.len())].into()
    }

    fn file(&mut self, first: &Member) -> String {
        let cases: String = (0..CASES_IN_A_FILE).map(|_| self.case(first)).collect();
        format!("{CASES_IN_A_FILE}\n{cases}")
    }

    /// A valid case of the problem in whose folder the member is.
    fn case(&mut self, member: &Member) -> String {
        let is_in = |folder: &str| member.path.iter().any(|part| part == folder);
        let count = self.integer((2, LONGEST));
        let lines = if is_in("Y11R5P1") {
            let mut lines = vec![vec![count - 1, count, count, self.integer((2, 9))]];
            for heights in [(-50, -1), (1, 50)] {
                lines.extend((0..count).map(|x| vec![x, self.integer(heights)]));
            }
            lines
        } else if is_in("Y12R5P1") {
            vec![
                vec![count],
                self.row(count, (1, 100)),
                self.row(count, (0, 99)),
            ]
        } else if is_in("Y13R5P1") {
            vec![
                vec![self.integer((1, 500)), count],
                self.row(count, (1, 30)),
            ]
        } else {
            vec![[vec![count], self.row(4, (1, 100))].concat()]
        };
        let line = |numbers: &Vec<i64>| {
            Vec::from_iter(numbers.iter().map(i64::to_string)).join(" ") + "\n"
        };
        lines.iter().map(line).collect()
    }

    fn row(&mut self, count: i64, range: (i64, i64)) -> Vec<i64> {
        (0..count).map(|_| self.integer(range)).collect()
    }
}
