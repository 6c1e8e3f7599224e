//! The requests and replies for test suites, as values. `harnesses/README.md` defines them.
//!
//! A reply comes from a process that ran untrusted code, so nothing in it is relied on.

use std::path::Path;

use num_traits::ToPrimitive;

use super::{Attempt, Call, Callee, Expectation, Inputs, Manner, Run, Test, Trial, Verdict};
use crate::runtime::pool::{end_of, printable};
use crate::runtime::worker::{Failure, Reply};
use crate::symbolic::{Outcome, Stop};
use crate::value::{Expected, Value};

pub fn request(text: &str, attempts: &[Attempt], manner: Manner) -> Value {
    let attempt = |one: &Attempt| {
        Value::List(vec![
            Value::Int(one.test.into()),
            Value::Int(one.steps.into()),
        ])
    };
    Value::List(vec![
        Value::Text(text.to_owned()),
        Value::List(attempts.iter().map(attempt).collect()),
        manner.stops.into(),
        manner.lines.into(),
        manner.calls.into(),
    ])
}

pub fn application(text: &str, callee: &Callee, inputs: &[Inputs], steps: u64) -> Value {
    let call = |inputs: &Inputs| {
        let making = inputs.making.clone().map_or(Value::Null, Value::List);
        Value::List(vec![making, Value::List(inputs.arguments.clone())])
    };
    Value::List(vec![
        Value::Text(text.to_owned()),
        callee.class.clone().map_or(Value::Null, Value::Text),
        Value::Text(callee.name.clone()),
        Value::List(inputs.iter().map(call).collect()),
        Value::Int(steps.into()),
    ])
}

/// A worker that has run out of memory is not to be trusted again.
pub fn is_harmless(reply: &Reply) -> bool {
    let is_spent = |result: &Value| {
        matches!(result, Value::List(parts) if matches!(&parts[..],
            [Value::Text(word), Value::Text(what), ..]
                if what == "memory" && (word == "undecided" || word == "limit")))
    };
    reply.word != "limit" && !matches!(&reply.value, Value::List(all) if all.iter().any(is_spent))
}

pub fn tests(listed: Value, root: &Path) -> Option<Vec<Test>> {
    let test = |test| {
        let [name, file, line, is_disabled, unread] = parts(test)?;
        Some(Test {
            name: message(name)?,
            file: root.join(text(file)?),
            line: number(line)?.try_into().ok()?,
            is_disabled: is_disabled == Value::Bool(true),
            unread: message(unread),
        })
    };
    list(listed)?.into_iter().map(test).collect()
}

pub fn trial(reply: Reply, attempts: &[Attempt], stops: bool) -> Result<Trial, Failure> {
    let read = || match reply.word.as_str() {
        "broken" => message(reply.value).map(Trial::Broken),
        "tried" => {
            let results = attempts.iter().zip(list(reply.value)?);
            let runs = results.map(|(attempt, result)| run(attempt.test, result));
            let runs: Vec<_> = runs.collect::<Option<_>>()?;
            let has_stopped = stops && runs.last().is_some_and(|run| run.verdict.is_against());
            (has_stopped || runs.len() == attempts.len()).then_some(Trial::Ran(runs))
        }
        _ => {
            let reason = end_of(reply)?.err()?.to_string();
            let undecided = |one: &Attempt| Run::undecided(one.test, reason.clone());
            Some(Trial::Ran(attempts.iter().map(undecided).collect()))
        }
    };
    read().ok_or(Failure::Garbled)
}

pub fn ends(reply: Reply, count: usize) -> Result<Vec<Result<Outcome, Stop>>, Failure> {
    let read = || match reply.word.as_str() {
        "broken" => Some(vec![
            Err(Stop::Unsupported(
                "code that does not build".into()
            ));
            count
        ]),
        "applied" => list(reply.value)?.into_iter().map(end).collect(),
        _ => Some(vec![Err(end_of(reply)?.err()?); count]),
    };
    read()
        .filter(|ends| ends.len() == count)
        .ok_or(Failure::Garbled)
}

fn run(test: usize, result: Value) -> Option<Run> {
    let [verdict, said, steps, lines, calls] = parts(result)?;
    let said = message(said).unwrap_or_default();
    let line = |line| u32::try_from(number(line)?).ok();
    let mut lines: Option<Vec<_>> =
        list(lines).map(|all| all.into_iter().filter_map(line).collect());
    lines.iter_mut().for_each(|lines| lines.sort_unstable());
    Some(Run {
        test,
        verdict: match text(verdict)?.as_str() {
            "passed" => Verdict::Passed,
            "failed" => Verdict::Failed(said),
            "spent" => Verdict::OutOfSteps,
            "unread" => Verdict::Unread(said),
            _ => Verdict::Undecided(said),
        },
        steps: number(steps)?,
        lines,
        calls: list(calls)?.into_iter().filter_map(call).collect(),
    })
}

fn call(call: Value) -> Option<Call> {
    let [class, name, making, arguments, outcome, expected] = parts(call)?;
    Some(Call {
        callee: Callee {
            class: text(class),
            name: text(name)?,
        },
        inputs: Inputs {
            making: list(making),
            arguments: list(arguments)?,
        },
        outcome: end(outcome),
        expectation: expectation(expected),
    })
}

fn end(outcome: Value) -> Option<Result<Outcome, Stop>> {
    let [word, value] = parts(outcome)?;
    let word = text(word)?;
    end_of(Reply { word, value })
}

fn expectation(expected: Value) -> Option<Expectation> {
    let [kind, value] = parts(expected)?;
    Some(match text(kind)?.as_str() {
        "equal" => Expectation::Exactly(Expected::Value(value)),
        "unordered" => Expectation::Unordered(value),
        "near" => Expectation::Near(value),
        "truth" => Expectation::Truth(value == Value::Bool(true)),
        "threw" => {
            let [class, message] = parts(value)?.map(text);
            Expectation::Exactly(Expected::Throws { class, message })
        }
        _ => return None,
    })
}

fn parts<const COUNT: usize>(value: Value) -> Option<[Value; COUNT]> {
    list(value)?.try_into().ok()
}

fn list(value: Value) -> Option<Vec<Value>> {
    match value {
        Value::List(items) | Value::Tuple(items) => Some(items),
        _ => None,
    }
}

fn text(value: Value) -> Option<String> {
    match value {
        Value::Text(text) => Some(text),
        _ => None,
    }
}

fn message(value: Value) -> Option<String> {
    text(value).map(|text| printable(&text.replace('\n', " ")))
}

fn number(value: Value) -> Option<u64> {
    match value {
        Value::Int(number) => number.to_u64(),
        _ => None,
    }
}
