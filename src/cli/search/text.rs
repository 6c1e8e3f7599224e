//! The results of a search, for people: the call to paste, then why to trust it.

use std::fmt::Write;

use anyhow::Result;

use super::segment::Shown;
use super::why;
use crate::cli::output::{FAINT, STRONG, WARNING, count, nearby};
use crate::jobs::search::{Found, Unchecked};
use crate::languages::editing::in_the_style_of;
use crate::matching::{Class, Edit, Step};

/// An edit as it would be made in the source.
pub struct Spelled {
    pub line: u32,
    pub from: String,
    pub to: String,
}

pub fn results(results: &[Found], show: bool) -> Result<String> {
    let mut text = String::new();
    let width = results.len().to_string().len();
    let first_miss = results.iter().position(|found| !found.fit.is_exact());
    for (position, found) in results.iter().enumerate() {
        if first_miss == Some(position) {
            let gap = if position == 0 { "" } else { "\n" };
            writeln!(text, "{gap}{WARNING}Near misses{WARNING:#}")?;
        }
        let headline = Shown::of(found).map(|segment| segment.headline());
        let (call, language) = (
            headline.as_ref().unwrap_or(&found.printed.call),
            found.root.language.name(),
        );
        let number = position + 1;
        writeln!(
            text,
            "{number:>width$}  {STRONG}{call}{STRONG:#}  {FAINT}{language}{FAINT:#}"
        )?;
        for line in details(found, show)? {
            writeln!(text, "{:width$}  {line}", "")?;
        }
    }
    Ok(text)
}

fn details(found: &Found, show: bool) -> Result<Vec<String>> {
    let snippet = &found.entry.snippet;
    let mut lines = Vec::new();
    if let Some(segment) = Shown::of(found).filter(|_| !show) {
        lines.extend(segment.statements());
    }
    if found.recipe.steps.len() > 1 {
        lines.extend(found.recipe.steps.iter().map(step));
    } else if !snippet.summary.is_empty() {
        lines.push(snippet.summary.clone());
    }
    for Spelled { line, from, to } in spell(found)? {
        lines.push(format!(
            "{WARNING}fits if {from} becomes {to} on line {line}{WARNING:#}"
        ));
    }
    if let Some(example) = &found.fit.failure {
        lines.push(format!("{WARNING}fails {}{WARNING:#}", example.abridged()));
    }
    lines.push(why::styled(found));
    lines.extend(also(found));
    let (path, line, front) = (nearby(found.path()), snippet.start_line, found.front);
    lines.push(format!("{FAINT}{path}:{line} · front {front}{FAINT:#}"));
    if show {
        let source = (snippet.start_line..).zip(found.source()?);
        lines.extend(found.printed.imports.iter().cloned());
        lines.extend(source.map(|(number, line)| format!("{FAINT}{number:>5} │{FAINT:#} {line}")));
    }
    Ok(lines)
}

/// One function of a chain.
fn step(Step { root, entry, .. }: &Step) -> String {
    let (snippet, path) = (&entry.snippet, nearby(root.path(entry.file)));
    match &*snippet.summary {
        "" => format!("{}: {path}:{}", snippet.name, snippet.start_line),
        summary => format!("{}: {summary}", snippet.name),
    }
}

/// The names of its aliases, and the number of its copies.
fn also(found: &Found) -> Option<String> {
    let names = found
        .also
        .iter()
        .map(|(_, entry)| entry.snippet.name.as_str());
    let (copies, mut others): (Vec<_>, Vec<_>) =
        names.partition(|name| *name == found.entry.snippet.name);
    others.sort_unstable();
    others.dedup();
    let parts = [
        (!others.is_empty()).then(|| format!("as {}", others.join(", "))),
        (!copies.is_empty()).then(|| format!("in {}", count(copies.len(), "other place"))),
    ];
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| format!("{FAINT}Also {}.{FAINT:#}", parts.join(", and ")))
}

/// `after` is the number of results above them.
pub fn unchecked(all: &[Unchecked], after: usize) -> Result<String> {
    let mut text = String::new();
    if !all.is_empty() {
        let gap = if after == 0 { "" } else { "\n" };
        writeln!(
            text,
            "{gap}{WARNING}Unchecked, but on the subject{WARNING:#}"
        )?;
    }
    for one in all {
        let snippet = &one.entry.snippet;
        let (name, language) = (&snippet.qualified_name, one.root.language.name());
        writeln!(
            text,
            "?  {STRONG}{name}{STRONG:#}  {FAINT}{language}{FAINT:#}"
        )?;
        if !snippet.summary.is_empty() {
            writeln!(text, "   {}", snippet.summary)?;
        }
        let (path, line) = (nearby(one.root.path(one.entry.file)), snippet.start_line);
        writeln!(
            text,
            "   {}\n   {FAINT}{path}:{line}{FAINT:#}",
            why::unchecked(one)
        )?;
    }
    Ok(text)
}

pub fn class_name(class: Class) -> &'static str {
    match class {
        Class::Over => "over",
        Class::Full => "full",
        Class::Under => "under",
        Class::Splintered => "splintered",
    }
}

pub fn spell(found: &Found) -> Result<Vec<Spelled>> {
    if found.fit.edits.is_empty() {
        return Ok(Vec::new());
    }
    let source = found.source()?;
    let spell = |Edit { site, from, to }: &Edit| {
        let line = source.get((site.line - found.entry.snippet.start_line) as usize);
        let range = site.column as usize..(site.column + site.length) as usize;
        let written = line.and_then(|line| line.get(range));
        let from = written.map_or_else(|| from.to_string(), str::to_owned);
        Spelled {
            line: site.line,
            to: in_the_style_of(&from, to),
            from,
        }
    };
    Ok(found.fit.edits.iter().map(spell).collect())
}
