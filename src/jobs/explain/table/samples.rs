//! Calls with generated inputs, for where an argument or a result has no formula.

use crate::jobs::compare::Side;
use crate::similarity::difference::{Input, Reply};
use crate::symbolic::Limits;

pub const LIMITS: Limits = Limits::of_steps(20_000);
const MOST_SAMPLES: usize = 6;
/// With fewer ways through the function, samples that merely give other results make up for them.
const LEAST_SAMPLES: usize = 3;
/// In bytes. A longer input is only shown for a way that no other takes.
const LONG_INPUT: usize = 30;

/// A call that the evaluator has made.
#[derive(Clone)]
pub struct Example {
    pub input: Input,
    pub reply: Reply,
    /// Stands for the branches that it took in the function's own body.
    trace: u64,
}

impl Example {
    pub(super) fn of(input: Input, side: &Side, limits: Limits) -> Self {
        let reply = side.evaluate(&input, limits);
        let trace = side.machine.borrow().trace();
        Self {
            input,
            reply,
            trace,
        }
    }

    pub(super) fn returns(&self) -> bool {
        self.reply.value().is_some()
    }

    fn is_long(&self) -> bool {
        self.input
            .iter()
            .map(|value| value.to_string().len())
            .sum::<usize>()
            > LONG_INPUT
    }

    pub(super) fn goes_like(&self, other: &Self) -> bool {
        (self.trace, self.returns()) == (other.trace, other.returns())
    }
}

pub struct Samples {
    /// They all end, and those that return come first.
    pub chosen: Vec<Example>,
    /// How many ways to a result were seen.
    pub ways: usize,
    /// That of the first call that did not end.
    pub failure: Option<Reply>,
    /// For the shapes, even if no call ends.
    pub first: Input,
}

impl Samples {
    /// `None` if there are no inputs.
    pub fn among(inputs: Vec<Input>, side: &Side) -> Option<Self> {
        let first = inputs.first()?.clone();
        let calls = inputs
            .into_iter()
            .map(|input| Example::of(input, side, LIMITS));
        let (mut ended, stopped): (Vec<_>, Vec<_>) =
            calls.partition(|call| call.reply.stop().is_none());
        ended.sort_by_key(|call| (!call.returns(), call.is_long()));
        let mut chosen = Vec::new();
        add(&mut chosen, &ended, MOST_SAMPLES, Example::goes_like);
        let ways = chosen.iter().filter(|call| call.returns()).count();
        add(&mut chosen, &ended, LEAST_SAMPLES, |one, other| {
            !one.returns() || one.reply == other.reply
        });
        let failure = stopped.into_iter().next().map(|call| call.reply);
        Some(Self {
            chosen,
            ways,
            failure,
            first,
        })
    }
}

fn add(
    chosen: &mut Vec<Example>,
    calls: &[Example],
    most: usize,
    is_like: fn(&Example, &Example) -> bool,
) {
    for call in calls {
        if chosen.len() < most
            && !chosen
                .iter()
                .any(|known| is_like(call, known) || call.input == known.input)
        {
            chosen.push(call.clone());
        }
    }
}
