//! Shows a named function in other forms: its paths, pseudocode, a flowchart, a decision table, or
//! what a language model writes of it.

mod feasible;
mod flowchart;
mod infix;
mod prose;
mod pseudocode;
pub mod reflection;
mod script;
mod source;
pub mod table;

use anyhow::Result;

pub use flowchart::Flowchart;
pub use pseudocode::pseudocode;
pub use source::Source;

use super::function::{FunctionName, Home, NOT_PLAIN};
use crate::index::{Paths, split_form};
use crate::languages::{Form, Parameter, Program, Receiver, Snippet};
use crate::symbolic::Machine;

pub struct Explanation {
    pub snippet: Snippet,
    /// The form that the paths describe, if there is one.
    form: Option<Form>,
    pub paths: Paths,
}

pub fn explain(name: &FunctionName, home: &Home) -> Result<Explanation> {
    let program = home.root.link();
    let snippet = only_snippet(name, home, &*program)?;
    let mut machine = Machine::new(&*program);
    let split = snippet.forms.iter().map(|form| {
        let (paths, _) = split_form(&mut machine, &*program, home.file, &snippet, form);
        (Some(form.clone()), paths)
    });
    // The plainest of the forms whose paths say the most.
    let best = split.min_by_key(|(_, paths)| (paths.gap.is_some(), paths.cases.is_empty()));
    let (form, paths) = best.unwrap_or_else(|| (None, Paths::none(NOT_PLAIN)));
    home.root.check()?;
    Ok(Explanation {
        snippet,
        form,
        paths,
    })
}

impl Explanation {
    fn parameters(&self) -> &[Parameter] {
        self.form.as_ref().map_or(&[], |form| &form.parameters)
    }

    fn receiver(&self) -> Option<String> {
        receiver(self.form.as_ref()?)
    }

    /// How far the paths can be trusted, in a sentence.
    fn coverage(&self) -> String {
        match &self.paths.gap {
            None => "These paths are complete: every call that passes no null takes one of them."
                .to_owned(),
            Some(gap) if self.paths.cases.is_empty() => {
                format!("No paths are known, because of {gap}.")
            }
            Some(gap) => format!("These paths are incomplete, because of {gap}."),
        }
    }
}

fn only_snippet(name: &FunctionName, home: &Home, program: &dyn Program) -> Result<Snippet> {
    let candidates = name.candidates(home, program)?;
    let [snippet] =
        <[Snippet; 1]>::try_from(candidates).map_err(|several| name.ambiguous(&several))?;
    Ok(snippet)
}

fn heading(snippet: &Snippet) -> String {
    format!(
        "{}({})",
        snippet.qualified_name,
        snippet.parameter_types.join(", ")
    )
}

/// Where the receiver comes from, in a sentence.
fn receiver(form: &Form) -> Option<String> {
    let names = |count: u8| {
        let parameters = form.parameters.iter().take(count.into());
        Vec::from_iter(parameters.map(|parameter| parameter.name.as_str())).join(", ")
    };
    Some(match form.receiver {
        Receiver::Absent => return None,
        Receiver::Given => format!("The receiver is called {}.", names(1)),
        Receiver::Made(0) => "The receiver is made without arguments.".to_owned(),
        Receiver::Made(count) => format!("The receiver is made from {}.", names(count)),
    })
}

/// The text with whatever could steer a terminal, or turn the direction of writing, spelt out.
pub fn printable(text: &str) -> String {
    let shown = |letter: char| match letter {
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => letter.escape_unicode().to_string(),
        _ if letter.is_control() && !matches!(letter, '\n' | '\t') => {
            letter.escape_unicode().to_string()
        }
        _ => letter.to_string(),
    };
    text.replace("\r\n", "\n").chars().map(shown).collect()
}
