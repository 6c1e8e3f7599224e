//! Calls that no test makes, to see how texts behave away from the tests and where they disagree.
//!
//! Every reply was really computed. Knows nothing of how the texts were made, nor of ranking.

mod nearby;

use crate::jobs::patching::{Dispute, Judge};
use crate::runtime::suite::{Call, Callee, Inputs};
use crate::similarity::difference::{Input, Reply, Throws, shrink, weight};
use crate::value::Value;
use nearby::Domain;

/// For each call.
const STEPS: u64 = 1_000_000;
const MOST_FUNCTIONS: usize = 8;
/// How many simpler inputs are tried for the next test.
const SHRINKING: usize = 16;

/// Calls near those that the tests made.
pub struct Probes(Vec<Series>);

/// The calls of one function, with one number of arguments.
struct Series {
    callee: Callee,
    /// How many of an input's values go to the constructor, if there is a receiver.
    making: Option<usize>,
    domain: Domain,
    inputs: Vec<Input>,
}

impl Probes {
    /// `most` is for each function.
    pub fn near<'c>(calls: impl IntoIterator<Item = &'c Call>, most: usize) -> Self {
        let mut seeds = Vec::<(_, Vec<Input>)>::new();
        for Call { callee, inputs, .. } in calls {
            let shape = (
                callee,
                inputs.making.as_ref().map(Vec::len),
                inputs.arguments.len(),
            );
            match seeds.iter_mut().find(|(known, _)| *known == shape) {
                Some((_, all)) => all.push(inputs.flattened()),
                None => seeds.push((shape, vec![inputs.flattened()])),
            }
        }
        let series = |((callee, making, _), seeds): ((&Callee, _, _), _)| {
            let domain = Domain::new(seeds);
            Series {
                callee: callee.clone(),
                making,
                inputs: domain.inputs(most),
                domain,
            }
        };
        Self(seeds.into_iter().take(MOST_FUNCTIONS).map(series).collect())
    }

    /// One for each call, always in the same order.
    pub fn replies(&self, judge: &Judge, text: &str) -> Result<Vec<Reply>, String> {
        let mut replies = Vec::new();
        for series in self.0.iter().filter(|series| !series.inputs.is_empty()) {
            replies.extend(series.replies(judge, text, &series.inputs)?);
        }
        Ok(replies)
    }

    /// A small input on which the first text differs from another, or else on which any two differ.
    /// Each text comes with its [replies](Self::replies).
    pub fn dispute(
        &self,
        judge: &Judge,
        texts: &[(&str, &[Reply])],
    ) -> Result<Option<Dispute>, String> {
        let calls = self
            .0
            .iter()
            .flat_map(|series| series.inputs.iter().map(move |one| (series, one)));
        let disputed = calls.enumerate().filter_map(|(call, (series, input))| {
            let differ =
                |&(one, two): &(usize, usize)| differs(&texts[one].1[call], &texts[two].1[call]);
            let mut pairs =
                (0..texts.len()).flat_map(|one| (one + 1..texts.len()).map(move |two| (one, two)));
            let pair = pairs.find(differ)?;
            let throws = [pair.0, pair.1]
                .iter()
                .any(|&one| texts[one].1[call].value().is_none());
            Some(((pair.0, throws, pair.1, weight(input)), pair, series, input))
        });
        let Some((_, (one, two), series, input)) = disputed.min_by_key(|found| found.0) else {
            return Ok(None);
        };
        let input = series.shrunk(judge, [texts[one].0, texts[two].0], input.clone());
        series.poll(judge, texts.iter().map(|text| text.0), input)
    }
}

/// Only if both are known.
pub fn differs(one: &Reply, other: &Reply) -> bool {
    one.is_like(other, Throws::Alike) == Some(false)
}

impl Series {
    fn replies(&self, judge: &Judge, text: &str, inputs: &[Input]) -> Result<Vec<Reply>, String> {
        let inputs = Vec::from_iter(inputs.iter().map(|input| self.split(input)));
        let ends = judge.call(text, &self.callee, &inputs, STEPS)?;
        Ok(ends.into_iter().map(Reply::from).collect())
    }

    fn reply(&self, judge: &Judge, text: &str, input: &[Value]) -> Result<Option<Reply>, String> {
        Ok(self.replies(judge, text, &[input.to_vec()])?.pop())
    }

    fn split(&self, input: &[Value]) -> Inputs {
        let (making, arguments) = input.split_at(self.making.unwrap_or(0));
        Inputs {
            making: self.making.map(|_| making.to_vec()),
            arguments: arguments.to_vec(),
        }
    }

    /// Each round is one request for each text, since a request may have to compile it.
    fn shrunk(&self, judge: &Judge, texts: [&str; 2], mut input: Input) -> Input {
        for _ in 0..SHRINKING / 4 {
            let mut simpler = Vec::new();
            let note = |one: &[Value]| {
                simpler.push(one.to_vec());
                false
            };
            shrink(
                input.clone(),
                SHRINKING,
                |one| self.domain.admits(one),
                note,
            );
            let [Ok(first), Ok(second)] = texts.map(|text| self.replies(judge, text, &simpler))
            else {
                break;
            };
            let shown = simpler.into_iter().zip(first.iter().zip(&second));
            let shown = shown.filter(|(_, (one, two))| differs(one, two));
            match shown.map(|(input, _)| input).min_by_key(|one| weight(one)) {
                Some(lighter) => input = lighter,
                None => break,
            }
        }
        input
    }

    /// `None` if the texts turn out to agree after all.
    fn poll<'t>(
        &self,
        judge: &Judge,
        texts: impl Iterator<Item = &'t str>,
        input: Input,
    ) -> Result<Option<Dispute>, String> {
        let mut camps = Vec::<(Reply, Vec<usize>)>::new();
        for (position, text) in texts.enumerate() {
            let Some(reply) = self
                .reply(judge, text, &input)?
                .filter(|one| one.stop().is_none())
            else {
                continue;
            };
            match camps.iter_mut().find(|(known, _)| !differs(known, &reply)) {
                Some((_, members)) => members.push(position),
                None => camps.push((reply, vec![position])),
            }
        }
        let answer = |(reply, members): (Reply, _)| Some((reply.expected()?, members));
        Ok((camps.len() > 1).then(|| Dispute {
            function: self.callee.name.clone(),
            call: self.written(&input),
            answers: camps.into_iter().filter_map(answer).collect(),
            input,
        }))
    }

    fn written(&self, input: &[Value]) -> String {
        let listed =
            |values: &[Value]| Vec::from_iter(values.iter().map(Value::to_string)).join(", ");
        let Inputs { making, arguments } = self.split(input);
        let receiver = making.zip(self.callee.class.as_ref());
        let receiver = receiver.map(|(values, class)| format!("{class}({}).", listed(&values)));
        format!(
            "{}{}({})",
            receiver.unwrap_or_default(),
            self.callee.name,
            listed(&arguments)
        )
    }
}
