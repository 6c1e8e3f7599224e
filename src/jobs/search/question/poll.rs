//! What the results give for one input, and how good a question that makes it.

use super::candidates::oddness;
use crate::similarity::difference::{Input, Reply, weight};
use crate::value::{Agreement, Example, Expected, Value};

/// What a question is worth if one of its answers is an exception. A user can seldom say that an
/// input should fail.
const WITH_THROWING: f64 = 0.2;
/// An input and its longest answer are worth half if they weigh this much.
const HEAVY: f64 = 60.0;
const WEIGHT_OF_ODDNESS: usize = 8;
/// In characters. Nobody would read more.
const LONGEST_EXAMPLE: usize = 400;

/// Results are counted from 0, in the order of the ranking.
pub struct Poll {
    pub input: Input,
    /// That of the best result first.
    pub answers: Vec<Answer>,
    /// The results that do not take the input, or whose answer could not be computed.
    pub silent: Vec<usize>,
}

pub struct Answer {
    /// It asks for this answer, and reads back as it is written.
    pub example: Example,
    pub results: Vec<usize>,
}

impl Poll {
    /// `None` if one of the answers cannot be written as an example.
    pub(super) fn new(input: &[Value], replies: &[Reply], unordered: bool) -> Option<Self> {
        let mut poll = Self {
            input: input.to_vec(),
            answers: Vec::new(),
            silent: Vec::new(),
        };
        for (result, reply) in replies.iter().enumerate() {
            match reply.expected() {
                Some(output) => poll.count(result, output, unordered),
                None => poll.silent.push(result),
            }
        }
        let is_written = |answer: &Answer| {
            let text = answer.example.to_string();
            text.len() <= LONGEST_EXAMPLE && Example::parse(&text).as_ref() == Ok(&answer.example)
        };
        (poll.answers.len() < 2 || poll.answers.iter().all(is_written)).then_some(poll)
    }

    /// What it says of the first so many results. `None` if it does not tell those apart.
    pub fn among(mut self, count: usize) -> Option<Self> {
        self.silent.retain(|&result| result < count);
        self.answers.retain_mut(|answer| {
            answer.results.retain(|&result| result < count);
            !answer.results.is_empty()
        });
        (self.answers.len() > 1).then_some(self)
    }

    /// All exceptions make one answer, which names their class if they have the same.
    fn count(&mut self, result: usize, output: Expected, unordered: bool) {
        for answer in &mut self.answers {
            match (&mut answer.example.output, &output) {
                (Expected::Value(known), Expected::Value(value))
                    if value.agreement(known, unordered) == Agreement::Equal => {}
                (Expected::Throws { class: known, .. }, Expected::Throws { class, .. }) => {
                    known.take_if(|known| Some(&*known) != class.as_ref());
                }
                _ => continue,
            }
            return answer.results.push(result);
        }
        let inputs = self.input.clone();
        self.answers.push(Answer {
            example: Example { inputs, output },
            results: vec![result],
        });
    }

    /// The weight of the pairs of results that it tells apart. It is greatest for an even split.
    pub(super) fn separation(&self) -> f64 {
        let mut told = 0.0;
        for (position, one) in self.answers.iter().enumerate() {
            told += self.answers[..position]
                .iter()
                .map(|other| one.weight() * other.weight())
                .sum::<f64>();
        }
        let all_return = self.answers.iter().all(|one| one.value().is_some());
        told * if all_return { 1.0 } else { WITH_THROWING }
    }

    /// Its separation, less what it takes to read it.
    pub(super) fn merit(&self) -> f64 {
        let values = self.answers.iter().filter_map(Answer::value);
        let longest = values
            .map(|value| weight(std::slice::from_ref(value)))
            .max();
        let reading = weight(&self.input) + longest.unwrap_or(0) / 2;
        self.separation()
            / (1.0 + (reading + WEIGHT_OF_ODDNESS * oddness(&self.input)) as f64 / HEAVY)
    }
}

impl Answer {
    /// `None` for an exception.
    pub fn value(&self) -> Option<&Value> {
        match &self.example.output {
            Expected::Value(value) => Some(value),
            Expected::Throws { .. } => None,
        }
    }

    /// The better a result is ranked, the likelier it is the one that is meant.
    fn weight(&self) -> f64 {
        let likelihood = |&result: &usize| 1.0 / (result + 1) as f64;
        self.results.iter().map(likelihood).sum()
    }
}
