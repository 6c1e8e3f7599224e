//! Checks each native method against the JVM, on far more arguments than the probes can draw.
//!
//! `PureOracle.java` prints calls with their results. A refusal is never wrong, so each method must
//! also answer a least share of its calls. `SATSY_ORACLE_ROUNDS` asks for a longer run.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use super::named;
use crate::ir::{Constant, FloatKind, IntKind, PureResult};

const ORACLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/java/PureOracle.java");

#[derive(Debug, Default)]
struct Tally {
    calls: usize,
    answered: usize,
}

fn constant(field: &str) -> Constant {
    let (kind, rest) = field.split_at(1);
    let real = || f64::from_bits(rest.parse::<i64>().unwrap() as u64);
    match kind {
        "N" => Constant::Null,
        "Z" => Constant::Bool(rest == "true"),
        "I" => Constant::Int(IntKind::I32, rest.parse().unwrap()),
        "F" => Constant::Float(FloatKind::F32, real()),
        "D" => Constant::Float(FloatKind::F64, real()),
        _ => Constant::Text(
            rest.split_terminator(',')
                .map(|it| it.parse().unwrap())
                .collect(),
        ),
    }
}

/// Readable, and equal exactly when the constants are the same to Java.
fn show(constants: &[Constant]) -> Vec<String> {
    let show = |constant: &Constant| match constant {
        Constant::Text(text) => format!("{:?}", super::text::decode(text).or(Err(text))),
        other => format!("{other:?}"),
    };
    constants.iter().map(show).collect()
}

fn agrees(result: &[Constant], expected: &[Constant]) -> bool {
    let same = |(ours, theirs): (&Constant, &Constant)| match ours {
        Constant::Float(..) => format!("{ours:?}") == format!("{theirs:?}"),
        // A regex group that is in doubt, which the model refuses to read.
        Constant::Int(_, -2) if result.len() > 1 => true,
        _ => ours == theirs,
    };
    result.len() == expected.len() && result.iter().zip(expected).all(same)
}

/// Whether the call on this line was answered, or what is wrong with the answer.
fn replay(name: &str, line: &str) -> Result<bool, String> {
    let (given, expected) = line.split_once('=').unwrap();
    let [given, expected] =
        [given, expected].map(|it| it.split_whitespace().map(constant).collect::<Vec<_>>());
    let result = match named(name).unwrap()(&given) {
        Ok(PureResult::One(result)) => vec![result],
        Ok(PureResult::Many(result)) => result,
        Err(_) => return Ok(false),
    };
    if agrees(&result, &expected) {
        return Ok(true);
    }
    let [given, result, expected] = [given, result, expected].map(|it| show(&it).join(", "));
    Err(format!(
        "{name}({given}) gave {result}, but the JVM {expected}"
    ))
}

fn check(topic: &str, least_share: f64) {
    let rounds = std::env::var("SATSY_ORACLE_ROUNDS").unwrap_or("10000".into());
    let mut java = Command::new("java");
    let mut oracle = java
        .args([ORACLE, topic, &rounds])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut tallies = BTreeMap::<String, Tally>::new();
    let mut wrong = Vec::new();
    for line in BufReader::new(oracle.stdout.take().unwrap()).lines() {
        let line = line.unwrap();
        let (name, call) = line.split_once(' ').unwrap();
        let tally = tallies.entry(name.into()).or_default();
        tally.calls += 1;
        match replay(name, call) {
            Ok(answered) => tally.answered += usize::from(answered),
            Err(difference) => wrong.push(difference),
        }
    }
    println!("{tallies:?}");
    assert!(oracle.wait().unwrap().success() && !tallies.is_empty());
    assert!(
        wrong.is_empty(),
        "{} wrong:\n{}",
        wrong.len(),
        wrong[..wrong.len().min(40)].join("\n")
    );
    for (name, tally) in tallies {
        let share = tally.answered as f64 / tally.calls as f64;
        assert!(share >= least_share, "{name} refuses too much: {tally:?}");
    }
}

#[test]
fn every_code_point_agrees_with_the_jvm() {
    check("characters", 0.7);
}

#[test]
fn texts_agree_with_the_jvm() {
    check("texts", 0.7);
}

#[test]
fn numerals_agree_with_the_jvm() {
    check("numerals", 0.7);
}

#[test]
#[cfg_attr(
    not(target_arch = "x86_64"),
    ignore = "the margins are those of HotSpot on x86-64"
)]
fn math_agrees_with_the_jvm() {
    check("math", 0.4);
}

#[test]
fn regexes_agree_with_the_jvm() {
    check("regexes", 0.6);
}

#[test]
fn oversized_work_is_refused() {
    let text = |text: &str| Constant::Text(crate::ir::Units::Utf16.encode(text));
    let number = |value| Constant::Int(IntKind::I32, value);
    let long = "a".repeat(5000);
    let calls = [
        ("repeatText", vec![text("ab"), number(i32::MAX.into())]),
        ("replaceText", vec![text(&long), text(""), text(&long)]),
        ("bigApply", vec![text("pow"), text("3"), text("7fffffff")]),
        ("bigApply", vec![text("shift"), text("3"), text("7fffffff")]),
        ("regexGroupCount", vec![text(&"(".repeat(3000)), number(0)]),
        (
            "regexMatch",
            vec![
                text(r"(a|aa)+\1b"),
                number(0),
                text(&long[..99]),
                number(0),
                number(0),
            ],
        ),
    ];
    for (name, given) in calls {
        assert!(named(name).unwrap()(&given).is_err(), "{name}");
    }
}
