//! Puts bodies, helpers and imports in their places in the host's text.

use std::ptr;

use super::layout::{line_end, line_start, margin_at, spliced};
use super::transplant::{Placement, Taken, Transplant};
use super::{Body, Definition, Filling, Import, Kind, Outline, Space, Splice, imports, statements};

pub fn assemble(host: &Outline, fillings: &[Filling], wanted: &[String]) -> Option<String> {
    let mut assembly = Assembly {
        host,
        splices: Vec::new(),
        imports: Vec::new(),
    };
    let mut taken = names_of(host);
    for filling in fillings
        .iter()
        .filter(|one| matches!(one.body, Body::Fields))
    {
        assembly.keep_arguments(filling.function, &mut taken);
    }
    for placements in by_file(fillings) {
        assembly.add(Transplant::new(host, placements, wanted, &mut taken)?)?;
    }
    let mut splices = imports::added(host, &assembly.imports);
    splices.append(&mut assembly.splices);
    splices.sort_by_key(|splice| (splice.range.start, splice.range.end));
    Some(spliced(&host.text, 0..host.length, &splices))
}

fn names_of(host: &Outline) -> Taken {
    let is_near = |&one: &usize| host.owns(&host[one]) || host[one].owner.is_none();
    let near = (0..host.definitions().len())
        .filter(is_near)
        .map(|one| &host[one]);
    let defined = near.flat_map(|one| one.names().map(|name| (one.space, name.to_owned())));
    let imported = host.own_imports().flat_map(|one| one.names.clone());
    (defined.chain(imported.map(|name| (Space::Global, name)))).collect()
}

fn by_file<'a>(fillings: &'a [Filling]) -> Vec<Vec<Placement<'a>>> {
    let mut files: Vec<Vec<Placement>> = Vec::new();
    for filling in fillings {
        let (Body::Donated(donor) | Body::Retyped(donor)) = &filling.body else {
            continue;
        };
        let placement = Placement {
            host: filling.function,
            donor: donor.clone(),
            note: filling.note.as_deref(),
            is_retyped: matches!(filling.body, Body::Retyped(_)),
        };
        let is_same = |file: &&mut Vec<Placement>| ptr::eq(file[0].donor.outline, donor.outline);
        match files.iter_mut().find(is_same) {
            Some(file) => file.push(placement),
            None => files.push(vec![placement]),
        }
    }
    files
}

struct Assembly<'a> {
    host: &'a Outline,
    splices: Vec<Splice>,
    imports: Vec<Import>,
}

/// Where helpers go, beside a definition of the host.
#[derive(Clone, Copy, PartialEq)]
enum Spot {
    Before(usize),
    After(usize),
}

impl Assembly<'_> {
    fn add(&mut self, transplant: Transplant) -> Option<()> {
        for placement in &transplant.placements {
            let margin = self.body_margin(placement.host);
            let written = statements::write(&transplant, placement, &margin)?;
            self.imports.extend(written.imports);
            self.fill(placement.host, placement.note, &written.body);
            let signature = self.host[placement.host]
                .signature
                .clone()
                .zip(written.signature);
            (self.splices).extend(signature.map(|(range, text)| Splice::new(range, text)));
        }
        for &(theirs, ours) in &transplant.replacing {
            let span = self.host[ours].span.clone();
            let text = helper(&transplant, theirs, margin_at(&self.host.text, span.start));
            self.splices.push(Splice::new(span, text.trim_start()));
            self.drop_placeholders(&transplant.donor[theirs].also);
        }
        if transplant.placements.iter().any(|one| one.is_retyped) {
            self.unite_types(&transplant);
        }
        self.add_helpers(&transplant);
        self.imports.extend(transplant.imports);
        Some(())
    }

    fn unite_types(&mut self, transplant: &Transplant) {
        let (host, donor) = (self.host, transplant.donor);
        for &(theirs, ours) in &transplant.shared {
            if let (Kind::Type, Some(own), Some(wanted)) = (
                host[ours].kind,
                &host[ours].signature,
                &donor[theirs].signature,
            ) {
                let text = host
                    .syntax
                    .united(&host.text[own.clone()], &donor.text[wanted.clone()]);
                self.splices.push(Splice::new(own.clone(), text));
            }
        }
    }

    /// One statement of a donor may define what several placeholders stand for.
    fn drop_placeholders(&mut self, names: &[String]) {
        let host = self.host;
        let is_defined = |one: &&Definition| {
            one.kind == Kind::Value && one.is_stub && host.owns(one) && names.contains(&one.name)
        };
        for placeholder in host.definitions().iter().filter(is_defined) {
            let end = (placeholder.span.end + 1).min(host.length);
            self.splices
                .push(Splice::new(placeholder.span.start..end, ""));
        }
    }

    fn body_margin(&self, function: usize) -> String {
        let outer = margin_at(&self.host.text, self.host[function].span.start);
        match self.host.inner_margin(function) {
            _ if self.host.syntax.style().has_equations => outer.into(),
            Some(inner) if inner.len() > outer.len() => inner.into(),
            _ => format!("{outer}{}", self.host.step()),
        }
    }

    /// A stub keeps its comments.
    fn fill(&mut self, function: usize, note: Option<&str>, body: &str) {
        let (host, style) = (self.host, self.host.syntax.style());
        let (definition, margin) = (&host[function], self.body_margin(function));
        let comments = host.parts.comments.iter();
        let kept =
            comments.filter(|one| definition.is_stub && definition.body.contains(&one.start));
        let mut lines =
            Vec::from_iter(kept.map(|one| format!("{margin}{}", &host.text[one.clone()])));
        // A line end would close the comment, and Java reads one in an escape too.
        let harmless = |note: &str| note.replace(char::is_control, " ").replace('\\', "/");
        lines.extend(note.map(|note| format!("{margin}{} {}", style.comment, harmless(note))));
        lines.extend((!body.is_empty()).then(|| body.to_owned()));
        if host.text[definition.body.end..].starts_with('}') {
            lines.push(margin_at(&host.text, definition.span.start).into());
        }
        let text = match style.has_equations {
            true => lines.join("\n").trim_start().to_owned(),
            false => format!("\n{}", lines.join("\n")),
        };
        (self.splices).push(Splice::new(definition.body.clone(), text));
    }

    fn keep_arguments(&mut self, constructor: usize, taken: &mut Taken) {
        let (host, definition) = (self.host, &self.host[constructor]);
        let outer = margin_at(&host.text, definition.span.start);
        let inner = self.body_margin(constructor);
        let (mut fields, mut statements) = (Vec::new(), Vec::new());
        for parameter in &definition.parameters {
            let (field, statement) = host.syntax.keeping(definition, parameter);
            let is_new = |_: &String| taken.insert((Space::Global, parameter.name.clone()));
            fields.extend(field.filter(is_new).map(|field| format!("{outer}{field}")));
            statements.push(format!("{inner}{statement}"));
        }
        if !fields.is_empty() {
            self.insert(Spot::Before(constructor), &fields.join("\n"));
        }
        if !statements.is_empty() || host.syntax.style().needs_classes {
            self.fill(constructor, None, &statements.join("\n"));
        }
    }

    fn add_helpers(&mut self, transplant: &Transplant) {
        let donor = transplant.donor;
        let is_helper = |&one: &usize| {
            transplant.stands_alone(one)
                && donor[one].kind != Kind::Attribute
                && !transplant.replacing.iter().any(|pair| pair.0 == one)
        };
        let helpers = transplant.brought.iter().copied().filter(is_helper);
        let placed = Vec::from_iter(helpers.map(|one| (spot(transplant, one), one)));
        for group in placed.chunk_by(|one, other| one.0 == other.0) {
            let (Spot::Before(beside) | Spot::After(beside)) = group[0].0;
            let margin = margin_at(&self.host.text, self.host[beside].span.start);
            let mut text = helper(transplant, group[0].1, margin);
            for pair in group.windows(2) {
                let is_line =
                    |one| donor[one].kind == Kind::Value && !donor.source(one).contains('\n');
                let is_tight = is_line(pair[0].1) && is_line(pair[1].1);
                text += &if is_tight {
                    "\n".into()
                } else {
                    self.gap(beside)
                };
                text += &helper(transplant, pair[1].1, margin);
            }
            self.insert(group[0].0, &text);
        }
    }

    /// What separates a definition from its neighbours.
    fn gap(&self, definition: usize) -> String {
        let gap = self.host.syntax.style().gap;
        "\n".repeat(1 + self.host[definition].owner.map_or(gap, |_| 1))
    }

    fn insert(&mut self, spot: Spot, lines: &str) {
        let text = self.host.text();
        let (at, lines) = match spot {
            Spot::Before(next) => {
                let start = self.host[next].span.start;
                let line = line_start(text, start);
                let at = if text[line..start].trim().is_empty() {
                    line
                } else {
                    start
                };
                (at, format!("{lines}{}", self.gap(next)))
            }
            Spot::After(last) => {
                let end = self.host[last].span.end;
                let rest = text[end..line_end(text, end)].trim();
                let is_last = rest.is_empty() || rest.starts_with(self.host.syntax.style().comment);
                let at = if is_last { line_end(text, end) } else { end };
                (at, format!("{}{lines}", self.gap(last)))
            }
        };
        self.splices.push(Splice::new(at..at, lines));
    }
}

/// A helper keeps its place among the donors, since it may use them as soon as it is defined.
fn spot(transplant: &Transplant, helper: usize) -> Spot {
    let (host, donor) = (transplant.host, transplant.donor);
    let home = transplant.home(helper);
    let beside = |placement: &Placement| {
        let ours = (host.lineage(placement.host)).find(|&one| host[one].owner == home)?;
        Some((placement.donor.function, ours))
    };
    let filled = Vec::from_iter(transplant.placements.iter().filter_map(beside));
    let is_data = matches!(donor[helper].kind, Kind::Value | Kind::Companion);
    let is_field = is_data && home.is_some() && host.syntax.style().needs_classes;
    let earlier = filled.iter().filter(|pair| pair.0 <= helper);
    let first = filled.iter().map(|pair| pair.1).min();
    let first = first.unwrap_or(transplant.placements[0].host);
    match earlier.map(|pair| pair.1).max() {
        Some(last) if !is_field && donor.owns(&donor[helper]) => Spot::After(last),
        _ if host.syntax.style().needs_classes && home.is_none() => Spot::After(first),
        _ if is_field => {
            let function = host.members(home).find(|&one| host[one].is_callable());
            Spot::Before(function.unwrap_or(first))
        }
        _ => Spot::Before(first),
    }
}

/// Its text as the host gets it. A class loses the members that nothing uses.
fn helper(transplant: &Transplant, definition: usize, margin: &str) -> String {
    let (host, donor) = (transplant.host, transplant.donor);
    let theirs = &donor[definition];
    let mut splices = transplant.renamings(theirs.span.clone());
    let is_inside = |&one: &usize| {
        !donor[one].span.is_empty() && donor.lineage(one).skip(1).any(|outer| outer == definition)
    };
    let members = (0..donor.definitions().len()).filter(is_inside);
    let (used, unused): (Vec<_>, Vec<_>) =
        members.partition(|one| transplant.brought.contains(one));
    if !used.is_empty() || host.syntax.style().needs_classes {
        splices.extend(unused.into_iter().map(|member| {
            let span = &donor[member].span;
            Splice::new(donor.text[..span.start].trim_end().len()..span.end, "")
        }));
    }
    let written = &donor.text[theirs.modifiers.clone()];
    let modifiers = (host.syntax).modifiers(written, theirs, &host[transplant.placements[0].host]);
    if modifiers != written {
        splices.push(Splice::new(theirs.modifiers.clone(), modifiers));
    }
    splices.sort_by_key(|splice| (splice.range.start, splice.range.end));
    donor.moved(theirs.span.clone(), &splices, margin, host.step())
}
