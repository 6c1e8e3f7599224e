//! Writes the body that a donor gives its host.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::transplant::{Placement, Transplant, numbered};
use super::{Definition, Import, Parameter, Source, Space, Splice, Word, layout};
use crate::languages::PrintedCall;

pub struct Written {
    /// Its lines, each with its margin.
    pub body: String,
    /// If it takes the place of the host's.
    pub signature: Option<String>,
    /// Those that its conversions need.
    pub imports: Vec<Import>,
}

pub fn write(transplant: &Transplant, placement: &Placement, margin: &str) -> Option<Written> {
    let mut writer = Writer {
        transplant,
        ours: &transplant.host[placement.host],
        theirs: transplant.function(placement),
        is_retyped: placement.is_retyped,
        variables: FxHashMap::default(),
    };
    let sources = &placement.donor.arguments;
    if placement.donor.is_called {
        let PrintedCall { call, imports } = writer.delegation(sources)?;
        let parts = transplant.host.syntax.parts(&imports.join("\n")).ok()?;
        return Some(Written {
            body: format!("{margin}{call}"),
            signature: None,
            imports: parts.imports,
        });
    }
    let bindings = writer.bind(sources)?;
    let bindings = bindings.iter().map(|line| format!("{margin}{line}\n"));
    Some(Written {
        body: String::from_iter(bindings) + &writer.statements(margin),
        signature: writer.signature(),
        imports: Vec::new(),
    })
}

struct Writer<'a> {
    transplant: &'a Transplant<'a>,
    ours: &'a Definition,
    theirs: &'a Definition,
    is_retyped: bool,
    /// What is written for the donor's variables, where it is not their name.
    variables: FxHashMap<&'a str, String>,
}

impl<'a> Writer<'a> {
    fn delegation(&self, sources: &[Source]) -> Option<PrintedCall> {
        let given = sources.iter().rposition(|one| *one != Source::Default);
        let pairs = self.theirs.parameters.iter().zip(sources);
        let given = pairs.take(given.map_or(0, |last| last + 1));
        let arguments: Option<Vec<_>> =
            given.map(|(one, source)| self.value(one, source)).collect();
        let name = self.transplant.name(self.theirs.space, &self.theirs.name);
        let syntax = self.transplant.host.syntax;
        Some(syntax.delegation(self.ours, self.theirs, name, &arguments?))
    }

    fn value(&self, parameter: &Parameter, source: &Source) -> Option<String> {
        Some(match source {
            Source::Parameter(position) => self.ours.parameters.get(*position)?.name.clone(),
            Source::Field(name) => self.transplant.host.syntax.field(self.ours, name),
            Source::Written(text) => text.clone(),
            Source::Default => {
                let range = parameter.default.clone()?;
                let renamings = self.transplant.renamings(range.clone());
                layout::spliced(&self.transplant.donor.text, range, &renamings)
            }
        })
    }

    fn variables(&self) -> impl Iterator<Item = (&'a str, &'a Word)> + use<'a> {
        let donor = self.transplant.donor;
        let words = donor.words(self.theirs.body.clone()).iter();
        let variables = words.filter(|word| word.space == Space::Local);
        variables.map(|word| (donor.spelling(word), word))
    }

    /// Names the donor's variables, and gives the statements that must come first.
    fn bind(&mut self, sources: &[Source]) -> Option<Vec<String>> {
        if let (Some(theirs), Some(ours)) = (&self.theirs.receiver, &self.ours.receiver) {
            self.variables.insert(theirs, ours.clone());
        }
        let mut copied = Vec::new();
        for (position, parameter) in self.theirs.parameters.iter().enumerate() {
            let is_signed = self.is_retyped && self.theirs.signs_parameters;
            let is_unnamed = self.ours.has_unknown_arity && position >= self.ours.parameters.len();
            if is_unnamed || is_signed && sources[position] == Source::Default {
                continue;
            }
            let value = self.value(parameter, &sources[position])?;
            let is_repeated = sources[..position].contains(&sources[position]);
            if !is_signed && !self.variables().any(|(name, _)| name == parameter.name) {
                continue;
            } else if is_repeated || self.needs_copy(parameter, &sources[position]) {
                copied.push((parameter, value));
            } else if !self
                .transplant
                .exposed(self.theirs)
                .any(|name| name == value)
                || !self.transplant.host.syntax.style().has_equations
            {
                self.variables.insert(&parameter.name, value);
            }
        }
        self.avoid_capture();
        let binding = |(parameter, value): (&Parameter, String)| {
            let name = self
                .variables
                .get(&*parameter.name)
                .unwrap_or(&parameter.name);
            (self.transplant.host.syntax).binding(parameter, name, &value)
        };
        Some(copied.into_iter().map(binding).collect())
    }

    fn needs_copy(&self, parameter: &Parameter, source: &Source) -> bool {
        let is_assigned =
            (self.variables()).any(|(name, word)| name == parameter.name && word.is_assigned);
        match source {
            Source::Parameter(position) => {
                is_assigned
                    && self
                        .ours
                        .parameters
                        .get(*position)
                        .is_some_and(|one| one.is_final)
            }
            Source::Field(_) => is_assigned,
            Source::Written(_) | Source::Default => true,
        }
    }

    /// Renames the variables that have the name of a parameter of the host, or of a helper.
    fn avoid_capture(&mut self) {
        let transplant = self.transplant;
        let mut reserved = Vec::from_iter(self.variables.values().cloned());
        if !transplant.host.syntax.style().has_equations {
            reserved.extend(self.ours.parameters.iter().map(|one| one.name.clone()));
            reserved.extend(self.ours.receiver.clone());
        }
        for name in transplant.exposed(self.theirs) {
            let new = transplant.name(Space::Global, name);
            reserved.extend((new != name).then(|| new.to_owned()));
        }
        for (name, _) in self.variables() {
            if !self.variables.contains_key(name) && reserved.iter().any(|one| one == name) {
                let is_taken = |new: &str| {
                    transplant.donor.text.contains(new) || reserved.iter().any(|one| one == new)
                };
                self.variables.insert(name, numbered(name, is_taken));
            }
        }
    }

    fn statements(&self, margin: &str) -> String {
        let (range, step) = (self.theirs.body.clone(), self.transplant.host.step());
        (self.transplant.donor).moved(range.clone(), &self.renamings(range), margin, step)
    }

    fn signature(&self) -> Option<String> {
        let range = self.theirs.signature.clone().filter(|_| self.is_retyped)?;
        let text = &self.transplant.donor.text;
        Some(layout::spliced(text, range.clone(), &self.renamings(range)))
    }

    fn renamings(&self, range: Range<usize>) -> Vec<Splice> {
        let donor = self.transplant.donor;
        let mut splices = self.transplant.renamings(range.clone());
        let variables = donor
            .words(range)
            .iter()
            .filter(|word| word.space == Space::Local);
        splices.extend(variables.filter_map(|word| {
            Some(Splice::new(
                word.span.clone(),
                self.variables.get(donor.spelling(word))?,
            ))
        }));
        splices.sort_by_key(|splice| splice.range.start);
        splices
    }
}
