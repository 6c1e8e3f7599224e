//! Paths for a person to read.

use super::infix::Infix;
use super::{Explanation, heading};
use crate::index::{Case, End, Formula, Scalar, StoredPath};
use crate::languages::Parameter;
use crate::symbolic::Sort;

impl Explanation {
    pub fn prose(&self) -> String {
        let mut lines = vec![heading(&self.snippet)];
        lines.extend(self.receiver());
        let mut numbers = 1..;
        for case in &self.paths.cases {
            let infix = Infix::new(self.parameters(), &case.arguments);
            lines.extend(self.shape(case, &infix));
            for (path, number) in case.paths.iter().zip(&mut numbers) {
                lines.extend(describe(number, path, &infix));
            }
        }
        lines.push(format!("\n{}\n", self.coverage()));
        lines.join("\n")
    }

    /// What the case takes the arguments to be, where their types leave that open.
    fn shape(&self, case: &Case, infix: &Infix) -> Option<String> {
        let describe = |(Parameter { name, kind, .. }, argument): (&Parameter, &Formula)| {
            Some(match argument {
                Formula::Term { .. } if Scalar::of(kind).is_some() => return None,
                Formula::Term { .. } if kind.is_character() => format!("{name} a character"),
                Formula::Term { sort, .. } => format!("{name} {}", noun(*sort)),
                _ => format!("{name} = {}", infix.formula(argument)),
            })
        };
        let pairs = self.parameters().iter().zip(&case.arguments);
        let shapes: Vec<_> = pairs.filter_map(describe).collect();
        (!shapes.is_empty()).then(|| format!("\nWith {}:", shapes.join(" and ")))
    }
}

fn noun(sort: Sort) -> &'static str {
    match sort {
        Sort::Bool => "a boolean",
        Sort::Int => "an integer",
        Sort::Text => "a text",
    }
}

fn describe(number: usize, path: &StoredPath, infix: &Infix) -> Vec<String> {
    let mut lines = match infix.conditions(&path.condition).split_first() {
        None => vec![format!("\nPath {number}: always")],
        Some((first, rest)) => {
            let rest = rest.iter().map(|condition| format!("    and {condition}"));
            [format!("\nPath {number}: when {first}")]
                .into_iter()
                .chain(rest)
                .collect()
        }
    };
    lines.push(format!("  {}", ending(&path.end, infix)));
    lines
}

pub(super) fn ending(end: &End, infix: &Infix) -> String {
    match end {
        End::Returned(result) => format!("returns {}", infix.formula(result)),
        End::InPlace(result) => format!("leaves its argument as {}", infix.formula(result)),
        End::Unchanged(_) => "returns nothing, and changes nothing".to_owned(),
        End::Threw { classes, .. } => {
            format!("throws {}", classes.first().map_or("", String::as_str))
        }
        End::Stopped(reason) => format!("is not followed further, because of {reason}"),
    }
}
