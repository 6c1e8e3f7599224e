//! Writes a donor in the terms of one function of the user's file.

use std::collections::BTreeSet;

use super::super::Subject;
use super::super::reduction::{Code, Difference, Mapping, Variables, apply, respelled};
use super::shelf::Donor;
use crate::languages::grafting::{self, Body, Definition, Filling, Outline, Source, graft};
use crate::languages::tree::Function;

/// The function that is being mended.
pub struct Host<'a> {
    pub subject: &'a Subject<'a>,
    pub code: &'a Code,
    pub function: &'a Function,
    /// With the function's place in it.
    outline: Option<(Outline, usize)>,
}

/// What becomes of a donor's helpers that have the names of the user's functions.
#[derive(Clone, Copy, PartialEq)]
pub enum Namesakes {
    Shared,
    Brought,
}

impl<'a> Host<'a> {
    pub fn new(subject: &'a Subject, code: &'a Code, function: &'a Function) -> Self {
        let outline = Outline::new(subject.language.grafting(), &code.text).ok();
        let place = |outline: Outline| {
            let place = outline.function_at(code.tree.lines(function.node).1)?;
            Some((outline, place))
        };
        Self {
            subject,
            code,
            function,
            outline: outline.and_then(place),
        }
    }

    /// The user's whole file with the donor's body, and with all that this needs.
    pub fn with_body(&self, donor: &Donor, namesakes: Namesakes) -> Option<Code> {
        let (host, function) = self.outline.as_ref()?;
        let text = self.without_namesakes(donor, namesakes)?;
        let outline = Outline::new(self.subject.language.grafting(), &text).ok()?;
        let position = outline.function_at(donor.code.tree.lines(donor.node()).1)?;
        let by_shape = || arguments(&host[*function], &outline[position]);
        let body = Body::Donated(grafting::Donor {
            outline: &outline,
            function: position,
            arguments: donor.arguments.clone().or_else(by_shape)?,
            is_called: false,
        });
        let filling = Filling {
            function: *function,
            body,
            note: None,
        };
        let grafted = self.subject.code(graft(host, &[filling])?)?;
        let twin = self.twin_in(&grafted)?;
        let (own, theirs) = (self.variables(), Variables::of(&grafted, twin));
        let kept = theirs
            .parameters
            .iter()
            .zip(&own.parameters)
            .filter(|(one, two)| one == two);
        let kept = kept.map(|(&name, _)| (name, name.to_owned())).collect();
        let renamed = self.renamed(&theirs, kept)?;
        let text = respelled(
            self.code,
            self.function.node,
            &renamed,
            self.twin_in(&renamed)?,
        );
        text.map_or(Some(renamed), |text| self.subject.code(text))
    }

    /// The donor's own file with the user's variables, and those that the user has no match for.
    pub fn lender(&self, donor: &Donor) -> Option<(Code, BTreeSet<String>)> {
        let (own, theirs) = (self.variables(), Variables::of(&donor.code, donor.node()));
        let is_namesake = donor.origin.name == self.function.name;
        let pairs = theirs.parameters.iter().zip(&own.parameters);
        let pairs =
            pairs.filter(|_| is_namesake && theirs.parameters.len() == own.parameters.len());
        let mut mapping: Mapping = pairs.map(|(&one, &two)| (one, two.to_owned())).collect();
        mapping.insert(&donor.origin.name, self.function.name.clone());
        let code = self.renamed(&theirs, mapping)?;
        let names = Variables::of(&code, code.tree.functions.get(donor.function)?.node).names;
        let foreign = names
            .difference(&own.names)
            .map(|&name| name.to_owned())
            .collect();
        Some((code, foreign))
    }

    pub fn definition(&self) -> Option<&Definition> {
        self.outline
            .as_ref()
            .map(|(outline, function)| &outline[*function])
    }

    fn variables(&self) -> Variables<'a> {
        Variables::of(self.code, self.function.node)
    }

    fn renamed<'d>(&self, theirs: &Variables<'d>, known: Mapping<'d>) -> Option<Code> {
        let mapping = theirs.onto(&self.variables(), known);
        self.subject.code(theirs.renamed(&mapping))
    }

    /// The node of the function in another version of the file.
    fn twin_in(&self, other: &Code) -> Option<usize> {
        let is_overload = |one: &&Function| one.qualified_name == self.function.qualified_name;
        let rank = self
            .code
            .functions()
            .filter(is_overload)
            .position(|one| one == self.function)?;
        Some(other.functions().filter(is_overload).nth(rank)?.node)
    }

    /// Keeps all lines where they are. `None` if there are no namesakes to bring.
    fn without_namesakes(&self, donor: &Donor, namesakes: Namesakes) -> Option<String> {
        let is_namesake = |theirs: &&Function| {
            ![&donor.origin.name, &self.function.name].contains(&&theirs.name)
                && self.code.functions().any(|own| own.name == theirs.name)
        };
        let blanked = |theirs: &Function| {
            let bytes = donor.code.tree.bytes(theirs.node);
            let text = "\n".repeat(donor.code.text[bytes.clone()].matches('\n').count());
            Difference { bytes, text }
        };
        let all = Vec::from_iter(donor.code.functions().filter(is_namesake).map(blanked));
        match namesakes {
            Namesakes::Shared => apply(&donor.code.text, &all),
            Namesakes::Brought => (!all.is_empty()).then(|| donor.code.text.clone()),
        }
    }
}

/// Parameters correspond by their names if all can, else by their types, else by their positions.
fn arguments(host: &Definition, donor: &Definition) -> Option<Vec<Source>> {
    let (ours, theirs) = (&host.parameters, &donor.parameters);
    let by = |key: fn(&grafting::Parameter) -> &str| {
        let mut free = Vec::from_iter(0..ours.len());
        let source = |one| {
            let at = free.iter().position(|&own| key(&ours[own]) == key(one));
            let default = || one.default.as_ref().map(|_| Source::Default);
            at.map(|at| Source::Parameter(free.remove(at)))
                .or_else(default)
        };
        let sources = theirs.iter().map(source).collect::<Option<Vec<_>>>();
        sources.filter(|_| free.is_empty())
    };
    by(|one| &one.name)
        .or_else(|| by(|one| &one.declared))
        .or_else(|| by(|_| ""))
}
