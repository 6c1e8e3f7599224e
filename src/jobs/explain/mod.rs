//! Shows the paths of a named function: the same ones that the index stores.

mod infix;
mod prose;
mod script;

use anyhow::Result;

use super::function::{FunctionName, Home, NOT_PLAIN};
use crate::index::{Paths, split_form};
use crate::languages::{Parameter, Snippet};
use crate::symbolic::Machine;

/// A snippet in its plainest form.
pub struct Explanation {
    pub snippet: Snippet,
    pub paths: Paths,
}

pub fn explain(name: &FunctionName, home: &Home) -> Result<Explanation> {
    let program = home.root.link();
    let candidates = name.candidates(home, &*program)?;
    let [snippet] =
        <[Snippet; 1]>::try_from(candidates).map_err(|several| name.ambiguous(&several))?;
    let paths = match snippet.forms.first() {
        Some(form) => split_form(
            &mut Machine::new(&*program),
            &*program,
            home.file,
            &snippet,
            form,
        ),
        None => Paths::none(NOT_PLAIN),
    };
    home.root.check()?;
    Ok(Explanation { snippet, paths })
}

impl Explanation {
    fn parameters(&self) -> &[Parameter] {
        self.snippet
            .forms
            .first()
            .map_or(&[], |form| &form.parameters)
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
