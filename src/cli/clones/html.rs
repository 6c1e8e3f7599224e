//! Clone groups as one page that needs no network and no script.
//!
//! All that comes from the user's files passes through [`escape`], and only ever stands between
//! tags. The page's own policy forbids scripts and requests as well.

use std::fmt::{self, Write};

use html_escape::encode_text;

use super::side_by_side::{Piece, align, by_position, differences};
use super::text::{label, place, title, totals};
use crate::cli::output::count;
use crate::jobs::clones::{Evidence, Group, Member, Report, Type};

const STYLE: &str = include_str!("report.css");
/// The first member is shown beside at most this many others.
const MOST_COMPARISONS: usize = 3;
const MOST_LISTED: usize = 200;
const MOST_LINES: usize = 300;
const LONGEST_LINE: usize = 400;
/// With more groups than this, all start closed, so that the page gives an overview.
const MOST_OPEN: usize = 5;

pub fn page(report: &Report) -> Result<String, fmt::Error> {
    let mut page = format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         <title>Clones</title>\n<style>\n{STYLE}</style>\n"
    );
    header(&mut page, report)?;
    page += "<main>\n";
    for (number, one) in (1..).zip(&report.groups) {
        group(&mut page, number, one, report.groups.len() <= MOST_OPEN)?;
    }
    Ok(page + "</main>\n</html>\n")
}

fn header(page: &mut String, report: &Report) -> fmt::Result {
    write!(page, "<header><h1>{}</h1><p>", totals(report))?;
    if report.new_groups() > 0 {
        write!(page, "{} new since the baseline. ", report.new_groups())?;
    }
    if report.stats.cut_short {
        *page += "The budget ran out, so there may be more. ";
    }
    if !report.groups.is_empty() {
        *page += "Those most worth merging come first.";
    }
    *page += "</p>";
    for (kind, word) in Type::ALL
        .into_iter()
        .zip(["exact", "renamed", "edited", "rewritten"])
    {
        let groups = report
            .groups
            .iter()
            .filter(|group| group.kind == kind)
            .count();
        if groups > 0 {
            let number = kind.number();
            write!(
                page,
                "<label><input type=\"checkbox\" id=\"show{number}\" checked> Type {number}, {word} <small>{groups}</small></label>"
            )?;
        }
    }
    writeln!(page, "</header>")
}

fn group(page: &mut String, number: usize, group: &Group, is_open: bool) -> fmt::Result {
    let (kind, first) = (group.kind.number(), &group.members[0]);
    let open = if is_open { " open" } else { "" };
    write!(
        page,
        "<details class=\"type{kind}\" id=\"group{number}\"{open}><summary><small>{number}</small>\
         <i>Type {kind}</i><span><b>{}</b> · {}{}<br><small>{}</small></span><small>{} to save</small></summary>",
        escape(&first.name),
        title(group),
        badge(group.is_new()),
        escape(first.path()),
        count(group.saving, "line"),
    )?;
    if group.members.len() > 2 {
        list(page, &group.members)?;
    }
    for other in counterparts(group) {
        let is_copy = !matches!(group.evidence, Evidence::Behaviour(_) | Evidence::Proof(_));
        comparison(page, [first, other], is_copy)?;
    }
    writeln!(page, "</details>")
}

/// New members first, and no two that read the same.
fn counterparts(group: &Group) -> Vec<&Member> {
    let mut others: Vec<_> = group.members[1..].iter().collect();
    others.sort_by_key(|member| (!member.is_new, member.digest == group.members[0].digest));
    let mut chosen = Vec::<&Member>::new();
    for other in others {
        if chosen.len() < MOST_COMPARISONS && chosen.iter().all(|one| one.digest != other.digest) {
            chosen.push(other);
        }
    }
    chosen
}

fn list(page: &mut String, members: &[Member]) -> fmt::Result {
    *page += "<ul>";
    for member in members.iter().take(MOST_LISTED) {
        write!(page, "<li>{}", caption(member))?;
    }
    if members.len() > MOST_LISTED {
        write!(page, "<li>and {} more", members.len() - MOST_LISTED)?;
    }
    write!(page, "</ul>")
}

fn caption(member: &Member) -> String {
    let (label, place) = (escape(&label(member)), escape(&place(member)));
    format!(
        "<b>{label}</b> <small>{place}</small>{}",
        badge(member.is_new)
    )
}

fn badge(is_new: bool) -> &'static str {
    if is_new { " <em>new</em>" } else { "" }
}

/// Code that only behaves alike has no differences worth marking.
fn comparison(page: &mut String, members: [&Member; 2], is_copy: bool) -> fmt::Result {
    let [left, right] = members.map(caption);
    write!(
        page,
        "<table><col><col><col><col><tr><th colspan=2>{left}<th colspan=2>{right}"
    )?;
    let lines = members.map(excerpt);
    let rows = match is_copy {
        true => align(&lines[0], &lines[1]),
        false => by_position(0..lines[0].len(), 0..lines[1].len()).collect(),
    };
    for row in rows {
        let texts = [0, 1].map(|side| row[side].map_or("", |line| lines[side][line]));
        let pieces = match is_copy {
            true => differences(texts[0], texts[1]),
            false => texts.map(|text| vec![(text, false)]),
        };
        *page += "\n<tr>";
        for side in [0, 1] {
            let number = row[side].map(|line| members[side].start_line as usize + line);
            cell(page, number, &pieces[side], ["del", "ins"][side])?;
        }
    }
    if members
        .iter()
        .any(|one| (one.end_line - one.start_line) as usize >= MOST_LINES)
    {
        write!(
            page,
            "<tr><th colspan=4><small>Only the first {MOST_LINES} lines are shown.</small>"
        )?;
    }
    write!(page, "</table>")
}

fn cell(page: &mut String, number: Option<usize>, pieces: &[Piece], tag: &str) -> fmt::Result {
    let Some(number) = number else {
        return write!(page, "<td><td class=gap>");
    };
    write!(page, "<td>{number}<td>")?;
    pieces
        .iter()
        .try_for_each(|&(text, differs)| match differs {
            true => write!(page, "<{tag}>{}</{tag}>", escape(text)),
            false => write!(page, "{}", escape(text)),
        })
}

/// Its lines, without the indentation that they share.
fn excerpt(member: &Member) -> Vec<&str> {
    let lines: Vec<_> = member.lines().take(MOST_LINES).map(str::trim_end).collect();
    let indentation = |line: &&str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let margin = lines
        .iter()
        .filter(|line| !line.is_empty())
        .map(indentation)
        .min();
    let lines = lines
        .iter()
        .map(|line| line.get(margin.unwrap_or(0)..).unwrap_or(""));
    let end = |line: &str| {
        line.char_indices()
            .nth(LONGEST_LINE)
            .map_or(line.len(), |(end, _)| end)
    };
    lines.map(|line| &line[..end(line)]).collect()
}

/// Control characters would be dropped by a browser, or reorder the text around them.
fn escape(text: &str) -> String {
    let is_hidden = |letter: char| {
        letter.is_control() && letter != '\t'
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    encode_text(text).replace(is_hidden, "\u{fffd}")
}
