//! Reads the examples of a SyGuS task, which are constraints such as `(= (f "a" 1) "b")`.

use std::fs;
use std::iter::Peekable;
use std::path::Path;
use std::str::Chars;

use anyhow::{Context, Result};
use serde_json::{Value as Json, json};

pub struct Task {
    pub name: String,
    /// Each has its inputs and its output. There are none if the task is stated in another way.
    pub examples: Vec<(Vec<Json>, Json)>,
}

enum Term {
    Text(String),
    Word(String),
    List(Vec<Term>),
}

/// Those in a folder and below it, in the order of their paths.
pub fn load(folder: &Path) -> Result<Vec<Task>> {
    let listing =
        fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?;
    let mut paths = listing
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<Vec<_>>>()?;
    paths.sort();
    let mut tasks = Vec::new();
    for path in paths {
        if path.is_dir() {
            tasks.extend(load(&path)?);
        } else if path.extension().is_some_and(|extension| extension == "sl") {
            let terms = terms(&mut fs::read_to_string(&path)?.chars().peekable());
            tasks.push(Task {
                name: path.file_stem().unwrap_or_default().display().to_string(),
                examples: terms.iter().filter_map(example).collect(),
            });
        }
    }
    Ok(tasks)
}

impl Task {
    /// Whether it is another task again, with more or fewer examples.
    pub fn is_variant(&self) -> bool {
        let endings = ["-long", "-repeat", "_small", "_short", "-short"];
        endings.iter().any(|ending| self.name.ends_with(ending))
    }

    pub fn json_lines(&self) -> String {
        let line = |(inputs, output): &(_, _)| json!([inputs, output]).to_string() + "\n";
        self.examples.iter().map(line).collect()
    }
}

fn example(command: &Term) -> Option<(Vec<Json>, Json)> {
    let [Term::Word(name), equation] = command.items() else {
        return None;
    };
    let [Term::Word(relation), call, output] = equation.items() else {
        return None;
    };
    let inputs = call.items().get(1..)?.iter().map(Term::value);
    let example = (inputs.collect::<Option<_>>()?, output.value()?);
    (name == "constraint" && relation == "=").then_some(example)
}

impl Term {
    fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            _ => &[],
        }
    }

    fn value(&self) -> Option<Json> {
        match (self, self.items()) {
            (Self::Text(text), _) => Some(json!(text)),
            (Self::Word(word), _) => serde_json::from_str(word).ok(),
            (_, [Self::Word(sign), number]) if sign == "-" => {
                Some(json!(-number.value()?.as_i64()?))
            }
            _ => None,
        }
    }
}

/// Up to a closing bracket, or to the end.
fn terms(rest: &mut Peekable<Chars>) -> Vec<Term> {
    let mut found = Vec::new();
    while let Some(next) = rest.next() {
        match next {
            ')' => break,
            '(' => found.push(Term::List(terms(rest))),
            '"' => found.push(Term::Text(text(rest))),
            ';' => while rest.next_if(|&one| one != '\n').is_some() {},
            _ if next.is_whitespace() => {}
            _ => {
                let goes_on = |one: &char| !one.is_whitespace() && !"()".contains(*one);
                let others = std::iter::from_fn(|| rest.next_if(goes_on));
                found.push(Term::Word([next].into_iter().chain(others).collect()));
            }
        }
    }
    found
}

/// A quote within it is doubled.
fn text(rest: &mut Peekable<Chars>) -> String {
    let next = || match rest.next()? {
        '"' => rest.next_if_eq(&'"'),
        other => Some(other),
    };
    std::iter::from_fn(next).collect()
}
