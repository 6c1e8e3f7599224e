//! The best trial, with all that was and was not checked of it.

use serde_json::{Value as Json, json};

use super::Shown;
use crate::cli::Exit;
use crate::cli::output::{count, identity};
use crate::jobs::compare::{Comparison, Verdict};
use crate::jobs::explain::printable;
use crate::jobs::explain::reflection::{
    Constraint, Ending, Reflected, Reflection, Style, Trial, outcome,
};
use crate::value::Value;

pub struct Report<'a> {
    reflection: &'a Reflection<'a>,
    reflected: &'a Reflected,
    number: usize,
    best: &'a Trial,
}

impl<'a> Report<'a> {
    /// `None` if no trial has ended.
    pub fn new(reflection: &'a Reflection<'a>, reflected: &'a Reflected) -> Option<Self> {
        let (number, best) = reflected.best()?;
        Some(Self {
            reflection,
            reflected,
            number,
            best,
        })
    }

    /// The remarks are comments in a chart, so that it can be piped on with them.
    pub fn shown(&self) -> Shown {
        let mark = match self.reflection.style {
            Style::Mermaid => "%% ",
            Style::Dot => "// ",
            _ => "",
        };
        let remarks = printable(&self.remarks().join("\n"));
        let remarks = String::from_iter(remarks.lines().map(|line| format!("{mark}{line}\n")));
        Shown {
            text: format!("{}\n\n{remarks}", self.best.text),
            fields: self.json(),
            exit: self.exit(),
        }
    }

    fn exit(&self) -> Exit {
        match (&self.reflected.ending, self.best.verdict()) {
            (Ending::Failure(_), _) => Exit::Error,
            (Ending::Threshold, _) | (_, Some(Verdict::Equivalent(_) | Verdict::Agree(_))) => {
                Exit::Yes
            }
            (_, Some(Verdict::Differ(_))) => Exit::No,
            _ => Exit::Unsure,
        }
    }

    fn remarks(&self) -> Vec<String> {
        let (best, reflection) = (self.best, self.reflection);
        let ending = match self.reflected.ending {
            Ending::Threshold => format!("It reached the threshold of {}", reflection.threshold),
            Ending::TrialLimit => "That is the limit on trials".to_owned(),
            Ending::Budget => "The budget ran out".to_owned(),
            Ending::Failure(_) => "An error ended the trials".to_owned(),
        };
        vec![
            format!(
                "Written by {}, in trial {} of {}. {ending}.",
                reflection.writer,
                self.number,
                self.reflected.trials.len()
            ),
            format!(
                "Scores: semantic {:.2} (tokens {:.2}, subtrees {:.2}), constraint {:.2} ({}).",
                best.likeness.semantic(),
                best.likeness.tokens,
                best.likeness.subtrees,
                best.constraint.score(),
                basis(best.constraint)
            ),
            self.behaviour(),
            "The text itself may still be wrong: only code that was rebuilt from it is checked."
                .to_owned(),
        ]
    }

    fn behaviour(&self) -> String {
        let comparison = match (&self.best.comparison, &self.best.rebuilt) {
            (Some(comparison), _) => comparison,
            (None, reason) => {
                return format!(
                    "Nothing was rebuilt: {}.",
                    reason.as_ref().err().unwrap_or(&"")
                );
            }
        };
        let notes = comparison
            .notes
            .iter()
            .filter(|_| !matches!(comparison.verdict, Verdict::Differ(_)));
        let notes = String::from_iter(notes.map(|note| format!("; {note}")));
        let runs = self.reflection.checker.terms.runtimes.is_some();
        let unrun = if runs { "" } else { " Nothing was run." };
        format!("The rebuilt code {}{notes}.{unrun}", finding(comparison))
    }

    fn json(&self) -> Json {
        let (source, (name, _)) = (self.reflection.source, self.reflection.checker.original);
        let (stopped, error) = match &self.reflected.ending {
            Ending::Threshold => ("threshold", None),
            Ending::TrialLimit => ("trials", None),
            Ending::Budget => ("budget", None),
            Ending::Failure(error) => ("error", Some(format!("{error:#}"))),
        };
        let mut report = trial(self.best);
        report["function"] = identity(&source.snippet, source.language, &name.file).into();
        report["model"] = self.reflection.writer.into();
        report["trial"] = self.number.into();
        report["trials"] = self.reflected.trials.iter().map(trial).collect();
        report["stopped"] = stopped.into();
        report["error"] = error.into();
        report
    }
}

pub fn progress(number: usize, trial: &Trial) -> String {
    let verdict = trial.verdict().map_or("nothing rebuilt", Verdict::name);
    format!(
        "trial {number}: semantic {:.2}, constraint {:.2}, {verdict}",
        trial.likeness.semantic(),
        trial.constraint.score()
    )
}

fn basis(constraint: Constraint) -> &'static str {
    match constraint {
        Constraint::Copied => "a copy of the source",
        Constraint::Misshapen => "not in the form asked for",
        Constraint::Rated(_) => "rated by the model",
        Constraint::Unrated => "not rated; only checked to be no copy, and for its form's marks",
    }
}

fn finding(comparison: &Comparison) -> String {
    match &comparison.verdict {
        Verdict::Equivalent(domain) => format!(
            "is equivalent, by z3's proof, for {}",
            domain.join(", and for ")
        ),
        Verdict::Agree(_) => format!(
            "agrees on {}, which is no proof",
            count(comparison.agreed, "input")
        ),
        Verdict::Differ(found) => {
            let [original, rebuilt] = found.sides.each_ref().map(outcome);
            format!(
                "differs: {} {original}, but rebuilt it {rebuilt}",
                found.sides[0].call
            )
        }
        Verdict::Unknown(reason) => format!("could not be compared: {reason}"),
    }
}

fn trial(trial: &Trial) -> Json {
    let input = match trial.verdict() {
        Some(Verdict::Differ(found)) => found.input.iter().map(Value::to_json).collect(),
        _ => Json::Null,
    };
    json!({
        "text": trial.text,
        "scores": {
            "semantic": trial.likeness.semantic(),
            "tokens": trial.likeness.tokens,
            "subtrees": trial.likeness.subtrees,
            "constraint": trial.constraint.score(),
        },
        "rated": matches!(trial.constraint, Constraint::Rated(_)),
        "rebuilt": trial.rebuilt.as_ref().ok(),
        "verdict": trial.verdict().map(Verdict::name),
        "domain": trial.verdict().map_or(&[][..], Verdict::domain),
        "input": input,
        "reason": trial.verdict().map_or(trial.rebuilt.as_ref().err().copied(), Verdict::reason),
    })
}
