//! Makes one call with satsy, and judges its answer by the real runtime's.

use std::path::Path;
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::Value as Json;

use crate::suite::{Call, Outcome, SET};
use crate::support::satsy_binary;

/// Satsy bounds its own work, so a call that takes this long has hung.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Trial<'a> {
    pub call: &'a Call,
    pub verdict: Verdict,
    pub time: Duration,
}

pub enum Verdict {
    Right,
    /// What satsy said instead.
    Wrong(String),
    /// Satsy's reason for not answering, which is unsupported code or a limit.
    Declined(String),
    /// The error of a process that printed no outcome.
    Failed(String),
}

#[derive(Deserialize)]
struct Answer {
    outcome: String,
    #[serde(default)]
    value: Json,
    exception: Option<String>,
    reason: Option<String>,
}

impl<'a> Trial<'a> {
    pub fn run(call: &'a Call, database: &Path) -> Self {
        let mut satsy = assert_cmd::Command::new(satsy_binary());
        satsy
            .env("SATSY_DB", database)
            .args(call.words())
            .timeout(PATIENCE);
        let start = Instant::now();
        let verdict = match satsy.output() {
            Ok(output) => match serde_json::from_slice(&output.stdout) {
                Ok(answer) => judge(answer, &call.outcome),
                Err(_) => {
                    let message = String::from_utf8_lossy(&output.stderr);
                    Verdict::Failed(format!("{}: {}", output.status, message.trim()))
                }
            },
            Err(error) => Verdict::Failed(error.to_string()),
        };
        Self {
            call,
            verdict,
            time: start.elapsed(),
        }
    }

    pub fn is_evaluated(&self) -> bool {
        matches!(self.verdict, Verdict::Right | Verdict::Wrong(_))
    }
}

impl Call {
    /// Satsy's arguments for this call.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let start = [
            "call",
            &self.function,
            "--engine",
            &self.engine,
            "--json",
            "--",
        ];
        start
            .into_iter()
            .chain(self.arguments.iter().map(String::as_str))
    }
}

fn judge(answer: Answer, truth: &Outcome) -> Verdict {
    let exception = answer.exception.unwrap_or_default();
    match (answer.outcome.as_str(), truth) {
        (
            "returned",
            Outcome::Returned {
                value,
                single_precision,
            },
        ) if is_same(&answer.value, value, *single_precision) => Verdict::Right,
        ("returned", _) => Verdict::Wrong(format!("returned {}", answer.value)),
        ("threw", Outcome::Threw(class))
            if class.replace('$', ".") == exception.replace('$', ".") =>
        {
            Verdict::Right
        }
        ("threw", _) => Verdict::Wrong(format!("threw {exception}")),
        (outcome, _) => {
            Verdict::Declined(format!("{outcome}: {}", answer.reason.unwrap_or_default()))
        }
    }
}

/// Stricter than search: fractions must be the same to the last bit.
fn is_same(ours: &Json, truth: &Json, single_precision: bool) -> bool {
    let same = |ours, truth| is_same(ours, truth, single_precision);
    match (ours, truth) {
        (Json::Array(ours), Json::Array(truth)) => {
            ours.len() == truth.len() && ours.iter().zip(truth).all(|(a, b)| same(a, b))
        }
        (Json::Array(ours), Json::Object(truth)) => {
            let has = |member| ours.iter().any(|ours| same(ours, member));
            let members = truth.get(SET).and_then(Json::as_array);
            members.is_some_and(|members| ours.len() == members.len() && members.iter().all(has))
        }
        (Json::Object(ours), Json::Object(truth)) => {
            let has = |(key, value)| {
                ours.get::<String>(key)
                    .is_some_and(|ours| same(ours, value))
            };
            ours.len() == truth.len() && truth.iter().all(has)
        }
        (Json::Number(ours), Json::Number(truth)) if truth.is_f64() => {
            let rounded = |number: f64| {
                if single_precision {
                    f64::from(number as f32)
                } else {
                    number
                }
            };
            let bits = |number: &serde_json::Number| number.as_f64().map(rounded).map(f64::to_bits);
            bits(ours) == bits(truth)
        }
        _ => ours == truth,
    }
}
