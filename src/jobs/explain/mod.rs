//! Shows the paths of a named function: those that the index stores.

mod feasible;
mod infix;
mod prose;
mod script;

use anyhow::Result;

use super::function::{FunctionName, Home, NOT_PLAIN};
use crate::index::{Paths, split_form};
use crate::languages::{Form, Parameter, Receiver, Snippet};
use crate::symbolic::Machine;

pub struct Explanation {
    pub snippet: Snippet,
    /// The form that the paths describe, if there is one.
    form: Option<Form>,
    pub paths: Paths,
}

pub fn explain(name: &FunctionName, home: &Home) -> Result<Explanation> {
    let program = home.root.link();
    let candidates = name.candidates(home, &*program)?;
    let [snippet] =
        <[Snippet; 1]>::try_from(candidates).map_err(|several| name.ambiguous(&several))?;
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

    /// Where the receiver comes from, in a sentence.
    fn receiver(&self) -> Option<String> {
        let names = |count: u8| {
            let parameters = self.parameters().iter().take(count.into());
            Vec::from_iter(parameters.map(|parameter| parameter.name.as_str())).join(", ")
        };
        Some(match self.form.as_ref()?.receiver {
            Receiver::Absent => return None,
            Receiver::Given => format!("The receiver is called {}.", names(1)),
            Receiver::Made(0) => "The receiver is made without arguments.".to_owned(),
            Receiver::Made(count) => format!("The receiver is made from {}.", names(count)),
        })
    }

    fn heading(&self) -> String {
        format!(
            "{}({})",
            self.snippet.qualified_name,
            self.snippet.parameter_types.join(", ")
        )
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
