//! Turns a match of a search into the ways in which it could fill a stub, the plainest first.

use std::sync::Arc;

use super::plan::{Fill, Gift, Manner, Plan};
use super::shelf::{File, Shelf, note};
use super::stub::Stub;
use crate::jobs::patching::Origin;
use crate::jobs::search::Found;
use crate::languages::grafting::{Definition, Kind, Outline, Parameter, Source};
use crate::languages::{Form, Operand, PrintedCall, Receiver};
use crate::matching::{Argument, Caller, Edit, Step};
use crate::value::{Expected, Value};

pub struct Offering<'a> {
    pub shelf: &'a Shelf<'a>,
    pub host: &'a Outline,
    pub stub: &'a Stub,
    pub found: &'a Found<'a>,
}

fn file<'a>(step: &Step<'a>) -> File<'a> {
    File {
        root: step.root,
        id: step.entry.file,
    }
}

pub fn origin(step: &Step) -> Origin {
    let snippet = &step.entry.snippet;
    Origin {
        name: snippet.name.clone(),
        qualified_name: snippet.qualified_name.clone(),
        language: step.root.language.name(),
        path: step.root.path(step.entry.file).into(),
        start_line: snippet.start_line,
        end_line: snippet.end_line,
    }
}

impl Offering<'_> {
    pub fn plans(&self) -> Vec<Plan> {
        let steps = &self.found.recipe.steps;
        let is_importable = |step: &Step| {
            let is_visible = step.entry.snippet.public || self.shelf.is_subject(file(step));
            is_visible && self.found.fit.edits.is_empty() && self.shelf.can_be_imported(file(step))
        };
        let mut plans = Vec::new();
        if steps.iter().all(is_importable) {
            plans.extend(self.call(&[]));
        }
        if let [step @ Step { pick: None, .. }] = &steps[..] {
            plans.extend(self.bodies(step).unwrap_or_default());
        }
        let copied = steps.iter().filter(|step| {
            file(step).can_be_copied() && (steps.len() == 1 || !is_importable(step))
        });
        let copied = Vec::from_iter(copied);
        if !copied.is_empty() {
            plans.extend(self.call(&copied));
        }
        plans
            .into_iter()
            .map(|plan| plan.noting(&self.changes()))
            .collect()
    }

    pub fn uses_the_project(&self) -> bool {
        let mut files = self.found.recipe.steps.iter().map(file);
        files.any(|file| file.can_be_copied() && self.shelf.can_be_imported(file))
    }

    /// What the note of a copy must add.
    fn changes(&self) -> String {
        let change = |edit: &Edit| format!(" {} was changed to {}.", edit.from, edit.to);
        self.found.fit.edits.iter().map(change).collect()
    }

    /// The donor's file, with its literals changed if the match has changed any.
    fn text(&self, step: &Step) -> Option<String> {
        let mut text = step.root.text(step.entry.file).ok()?;
        let mut edits = Vec::from_iter(&self.found.fit.edits);
        edits.sort_by_key(|edit| (edit.site.line, edit.site.column));
        for edit in edits.into_iter().rev() {
            let above = text.split_inclusive('\n').take(edit.site.line as usize - 1);
            let start = above.map(str::len).sum::<usize>() + edit.site.column as usize;
            let range = start..start + edit.site.length as usize;
            let new =
                (self.shelf.language.grafting()).changed(text.get(range.clone())?, &edit.to)?;
            text.replace_range(range, &new);
        }
        Some(text)
    }

    /// The donor's body in the stub's place, and then the donor as a helper.
    fn bodies(&self, step: &Step) -> Option<Vec<Plan>> {
        let file = Some(file(step)).filter(|file| file.can_be_copied())?;
        let outline = match self.found.fit.edits.is_empty() {
            true => self.shelf.outline(file)?,
            false => self.shelf.outline_of(file, &self.text(step)?)?,
        };
        let snippet = &step.entry.snippet;
        let function = outline.function_at(snippet.end_line)?;
        let form = snippet.forms.iter().find(|form| form.key == step.form)?;
        let made = match form.receiver {
            Receiver::Absent => 0,
            Receiver::Made(count) => usize::from(count),
            Receiver::Given => return None,
        };
        let sources = self.sources(&outline[function], form, step, made..form.parameters.len())?;
        let gift = Gift {
            is_matched: true,
            ..file.gift(&outline, function, sources)
        };
        let constructor = self.constructor(step, form, &gift, made)?;
        let plan = |manner| {
            constructor.with(&self.plan(Gift {
                manner,
                ..gift.clone()
            }))
        };
        let manners = Manner::FAITHFUL.into_iter();
        let is_typed = !outline[function].signs_parameters;
        Some(
            manners
                .filter(|&one| is_typed || one != Manner::Retyped)
                .map(plan)
                .collect(),
        )
    }

    /// What the stub's constructor gets. `None` if the donor's object cannot be made there.
    fn constructor(&self, step: &Step, form: &Form, method: &Gift, made: usize) -> Option<Plan> {
        let Some(ours) = self.stub.constructor.filter(|&one| self.host[one].is_stub) else {
            return (made == 0).then(Plan::default);
        };
        if made == 0 {
            return Some(Plan([(ours, Fill::Fields)].into()));
        }
        let outline = &method.outline;
        let is_one = |one: &Definition| {
            one.kind == Kind::Constructor && one.owner == outline[method.function].owner
        };
        let gift = outline
            .functions()
            .filter(|(_, one)| is_one(one))
            .find_map(|(at, theirs)| {
                let sources = self.sources(theirs, form, step, 0..made)?;
                Some(file(step).gift(outline, at, sources))
            });
        let needs_fields = method
            .arguments
            .iter()
            .any(|one| matches!(one, Source::Field(_)));
        let gift = gift.filter(|_| !needs_fields)?;
        Some(Plan([(ours, Fill::Gift(gift))].into()))
    }

    /// What each parameter of a donor gets, if these parameters of the form are its own.
    fn sources(
        &self,
        donor: &Definition,
        form: &Form,
        step: &Step,
        own: std::ops::Range<usize>,
    ) -> Option<Vec<Source>> {
        let is_positional = own.len() == donor.parameters.len();
        let source = |(position, parameter): (usize, &Parameter)| {
            let named = || {
                own.clone()
                    .find(|&at| form.parameters[at].name == parameter.name)
            };
            let at = if is_positional {
                Some(own.start + position)
            } else {
                named()
            };
            match at.map_or(&Argument::Omitted, |at| &step.arguments[at]) {
                Argument::Input(input) => self.stub.source(self.host, *input, donor.kind),
                Argument::Omitted => parameter.default.as_ref().map(|_| Source::Default),
                Argument::Fixed(_) if form.parameters[at?].kind.is_function() => None,
                Argument::Fixed(value) => {
                    let syntax = self.shelf.language.grafting();
                    syntax
                        .literal(value, &parameter.declared)
                        .map(Source::Written)
                }
                Argument::Result(_) | Argument::Gathered(_) => None,
            }
        };
        let sources = donor.parameters.iter().enumerate().map(source);
        sources
            .collect::<Option<_>>()
            .filter(|_| own.len() <= donor.parameters.len())
    }

    /// The recipe as one expression. The functions of these steps come along, and others are imported.
    fn call(&self, copied: &[&Step]) -> Option<Plan> {
        let syntax = self.shelf.language.grafting();
        let inputs = self.stub.inputs(self.host);
        let call = self.printed(&inputs)?;
        let mut files = copied.to_vec();
        files.dedup_by_key(|step| file(step).path());
        let texts: Option<Vec<_>> = files.iter().map(|step| self.text(step)).collect();
        let wrapper = syntax.wrapper(&self.host[self.stub.function], &inputs, &call);
        let outline = Arc::new(Outline::with_neighbours(syntax, &wrapper, &texts?).ok()?);
        let source = |input| self.stub.source(self.host, input, Kind::Function);
        let copied = Vec::from_iter(copied.iter().map(|step| origin(step)));
        let gift = Gift {
            function: outline.functions().next()?.0,
            outline: outline.clone(),
            arguments: (0..inputs.len()).map(source).collect::<Option<_>>()?,
            manner: Manner::Inline,
            extras: None,
            origins: self.found.recipe.steps.iter().map(origin).collect(),
            note: (!copied.is_empty()).then(|| note(&copied)),
            is_matched: true,
        };
        let constructor = self.stub.constructor.filter(|&one| self.host[one].is_stub);
        let fields = Plan(
            constructor
                .map(|one| (one, Fill::Fields))
                .into_iter()
                .collect(),
        );
        Some(fields.with(&self.plan(gift)))
    }

    fn printed(&self, inputs: &[Parameter]) -> Option<PrintedCall> {
        let (syntax, recipe) = (self.shelf.language.grafting(), &self.found.recipe);
        let example = self
            .found
            .fit
            .satisfied
            .iter()
            .max_by_key(|one| match &one.output {
                Expected::Value(Value::Null) | Expected::Throws { .. } => 0,
                Expected::Value(value) => value.size().min(3),
            })?;
        let Expected::Value(expected) = &self.stub.as_tested(example).output else {
            return None;
        };
        let pairs = inputs.iter().zip(&example.inputs);
        let variables =
            Vec::from_iter(pairs.map(|(one, value)| Operand::Result(syntax.operand(one, value))));
        let programs = Vec::from_iter(
            recipe
                .steps
                .iter()
                .map(|step| (step.root, step.root.link())),
        );
        let mut caller = Caller::new(programs.iter().map(|(root, one)| (*root, &**one)), None);
        let result = caller.express_over(recipe, &variables)?;
        let mut call = syntax.returned(result, &self.host[self.stub.function], expected);
        let own = recipe
            .steps
            .iter()
            .filter(|step| self.shelf.is_subject(file(step)));
        for step in own {
            let name = &step.entry.snippet.name;
            call.imports
                .retain(|import| !import.trim_end_matches(')').ends_with(name));
        }
        Some(call)
    }

    fn plan(&self, gift: Gift) -> Plan {
        Plan([(self.stub.function, Fill::Gift(gift))].into())
    }
}
