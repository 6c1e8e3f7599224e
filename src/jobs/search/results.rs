//! A result of a search, with all that is shown of it.

use super::ranking::Signs;
use super::{About, Candidate, FITS_WELL, Mention, Verification};
use crate::index::{self, Entry, Root};
use crate::languages::PrintedCall;
use crate::matching::{Caller, Cost, Findings, Match, Recipe, Step, has_complete_paths};
use crate::value::Value;

pub struct Found<'a> {
    /// Of the last step, like `entry`.
    pub root: &'a Root,
    pub entry: &'a Entry,
    pub recipe: Recipe<'a>,
    pub fit: Match,
    pub printed: PrintedCall,
    /// Counted from 1.
    pub front: u32,
    /// Only where it was asked for.
    pub verification: Option<Verification>,
    /// The words of `--about` that it has.
    pub mentions: Vec<(String, Mention)>,
    pub findings: Findings,
    /// Its copies and aliases.
    pub also: Vec<(&'a Root, &'a Entry)>,
    pub(super) relevance: Cost,
    pub(super) signs: Signs,
    /// Whether it is a chain that costs more than the examples tell.
    pub(super) is_doubtful: bool,
}

impl<'a> Found<'a> {
    /// A candidate's best match. `None` also if its language has no way to write it.
    pub fn single(
        root: &'a Root,
        candidate: Candidate<'_, 'a>,
        about: &About,
        caller: &mut Caller,
    ) -> Option<Self> {
        let (entry, fit) = candidate.best?;
        let step = Step {
            root,
            entry,
            form: fit.form,
            arguments: fit.arguments.clone(),
            pick: fit.pick,
        };
        let recipe = Recipe { steps: vec![step] };
        let printed = match &entry.snippet.segment {
            Some(segment) => PrintedCall {
                call: segment.statements.clone(),
                imports: Vec::new(),
            },
            None => caller.print(&recipe, &fit.satisfied.first()?.inputs)?,
        };
        let mentions = about.relevance(entry).map(|one| one.words.clone());
        Some(Self {
            mentions: mentions.unwrap_or_default(),
            ..Self::of(recipe, fit, printed, candidate.relevance)?
        })
    }

    /// The form, arguments and pick of `fit` are those of the last step, and the rest is of all.
    pub fn of(
        recipe: Recipe<'a>,
        fit: Match,
        printed: PrintedCall,
        relevance: Cost,
    ) -> Option<Self> {
        let &Step { root, entry, .. } = recipe.steps.last()?;
        Some(Self {
            root,
            entry,
            recipe,
            fit,
            printed,
            front: 0,
            verification: None,
            mentions: Vec::new(),
            relevance,
            findings: Findings::default(),
            also: Vec::new(),
            signs: Signs::default(),
            is_doubtful: false,
        })
    }

    /// An invented value as people read it. That of a function is its text, without quotes.
    pub fn written(&self, name: &str, invented: &Value) -> String {
        let snippets = self.recipe.steps.iter().map(|step| &step.entry.snippet);
        let mut parameters = snippets
            .flat_map(|one| &one.forms)
            .flat_map(|form| &form.parameters);
        let is_stock = parameters
            .any(|one| one.name == name && one.kind.is_function() && one.kind.admits(invented));
        match invented {
            Value::Text(text) if is_stock => text.clone(),
            other => other.to_string(),
        }
    }

    pub fn path(&self) -> &'a str {
        self.root.path(self.entry.file)
    }

    pub(super) fn language(&self) -> &'static str {
        self.root.language.name()
    }

    /// Whether so much was made up that it is as likely to be an accident as an answer.
    pub fn is_far_fetched(&self) -> bool {
        self.is_doubtful || self.fit.cost > FITS_WELL && self.fit.matched == 1
    }

    /// The positions of the inputs that it ignores, from 0. Only a chain may ignore any.
    pub fn unused_inputs(&self) -> Vec<usize> {
        let inputs = self.fit.satisfied.first().map_or(0, |one| one.inputs.len());
        self.recipe.unused_inputs(inputs)
    }

    pub fn has_complete_paths(&self) -> bool {
        self.recipe.steps.len() == 1 && has_complete_paths(self.entry, self.fit.form)
    }

    /// The function's lines.
    pub fn source(&self) -> index::Result<Vec<String>> {
        let text = self.root.text(self.entry.file)?;
        Ok(self
            .lines_in(&text)
            .into_iter()
            .map(str::to_owned)
            .collect())
    }

    pub(super) fn lines_in<'t>(&self, text: &'t str) -> Vec<&'t str> {
        let snippet = &self.entry.snippet;
        let lines = text.lines().take(snippet.end_line as usize);
        lines
            .skip(snippet.start_line.saturating_sub(1) as usize)
            .collect()
    }
}
