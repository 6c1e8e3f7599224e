//! Clone groups for people, and the wording that the other reports share.

use std::collections::BTreeSet;
use std::fmt::Write;

use anyhow::Result;

use crate::cli::Common;
use crate::cli::output::{FAINT, STRONG, WARNING, count};
use crate::jobs::clones::{Evidence, Group, Member, Report, Role, Stats, Type};

/// Without `--verbose`, further members are only counted.
const MEMBERS_SHOWN: usize = 10;

pub fn groups(groups: &[Group], verbose: bool) -> Result<String> {
    let mut text = String::new();
    let width = groups.len().to_string().len();
    for (number, group) in (1..).zip(groups) {
        let (title, kind) = (title(group), group.kind.number());
        let saving = count(group.saving, "line");
        let alike = |likeness: f32| format!(" · embedding {:.0}% alike", likeness * 100.0);
        let embedding = group.embedding.map(alike).unwrap_or_default();
        writeln!(
            text,
            "{number:>width$}  {STRONG}{title}{STRONG:#}  {FAINT}type {kind} · {saving} to save{embedding}{FAINT:#}"
        )?;
        for line in members(group, if verbose { usize::MAX } else { MEMBERS_SHOWN }) {
            writeln!(text, "{:width$}  {line}", "")?;
        }
    }
    Ok(text)
}

fn members(group: &Group, most: usize) -> Vec<String> {
    let mut members: Vec<_> = group.members.iter().collect();
    members.sort_by_key(|member| !member.is_new);
    let line = |member: &&Member| {
        let mark = if member.is_new {
            format!("  {WARNING}new{WARNING:#}")
        } else {
            String::new()
        };
        let line = format!("{}  {}", place(member), label(member));
        line.replace(char::is_control, "\u{fffd}") + &mark
    };
    let mut lines: Vec<_> = members.iter().take(most).map(line).collect();
    if members.len() > most {
        let rest = members.len() - most;
        lines.push(format!(
            "{FAINT}and {rest} more; --verbose lists all{FAINT:#}"
        ));
    }
    lines
}

/// As in "3 functions that are 92% alike".
pub fn title(group: &Group) -> String {
    let kind = group.members[0].kind();
    let are_of_one_kind = group.members.iter().all(|member| member.kind() == kind);
    let members = count(
        group.members.len(),
        if are_of_one_kind { kind } else { "block" },
    );
    let relation = match (group.kind, group.evidence) {
        (Type::Exact, _) => "are identical".to_owned(),
        (Type::Renamed, _) => "differ only in names and literals".to_owned(),
        (_, Evidence::Tokens(similarity)) => format!("are {}% alike", (similarity * 100.0) as u8),
        (_, Evidence::Tree) => "have the same statements, reordered or in another loop".to_owned(),
        (_, Evidence::Behaviour(inputs)) => format!("agreed on {}", count(inputs, "input")),
        (_, Evidence::Proof(_)) => {
            let types = BTreeSet::from_iter(group.domain().into_iter().map(ToString::to_string));
            let types = Vec::from_iter(types).join(" and ");
            format!("are proved equal for every {types}")
        }
    };
    format!("{members} that {relation}")
}

pub fn place(member: &Member) -> String {
    format!(
        "{}:{}-{}",
        member.path(),
        member.start_line,
        member.end_line
    )
}

pub fn label(member: &Member) -> String {
    let preposition = if member.is_function { "" } else { "in " };
    let name = &member.name;
    match member.role.as_deref() {
        None => format!("{preposition}{name}"),
        Some(Role::Program) => "as a whole".to_owned(),
        Some(Role::Called { parameters, result }) => {
            let inputs = Vec::from_iter(parameters.iter().map(|(name, _)| &**name)).join(", ");
            let result = result.as_deref().unwrap_or("what it returns");
            match member.is_function {
                true => format!("{name}({inputs})"),
                false => format!("in {name}: {inputs} -> {result}"),
            }
        }
    }
}

/// As in "12 clone groups in 40 files".
pub fn totals(report: &Report) -> String {
    let files = count(report.stats.files, "file");
    match report.groups.len() {
        0 => format!("No clones in {files}"),
        groups => format!("{} in {files}", count(groups, "clone group")),
    }
}

pub fn summarise(common: &Common, report: &Report, shown: usize, has_baseline: bool) {
    let mut summary = totals(report);
    if has_baseline && !report.groups.is_empty() {
        summary += &format!(", {} of them new", report.new_groups());
    }
    let hidden = report.groups.len() - shown;
    if common.limit > 0 && shown == common.limit && hidden > 0 {
        summary += &format!(". {hidden} not shown; --limit 0 shows all");
    }
    let gap = if shown > 0 && !common.json { "\n" } else { "" };
    if !common.json || hidden > 0 || report.new_groups() > 0 {
        common.note(format_args!("{gap}{summary}."));
    }
    if report.new_groups() > 0 {
        common.note("Merge the new copies, mark them with the comment `satsy: ignore`, or accept them with --update-baseline.");
    }
    advise(common, &report.stats);
}

fn advise(common: &Common, stats: &Stats) {
    if let Some(compared) = stats.compared_by_behaviour.filter(|_| !common.json) {
        let pieces = count(compared, "piece");
        common.note(format_args!(
            "The behaviour of {pieces} of code could be compared."
        ));
    }
    if stats.segments_left_out {
        common.note("In a project of this size, only --segments compares blocks by behaviour.");
    }
    for complaint in &stats.complaints {
        common.warn(complaint);
    }
    if stats.generated > 0 {
        let files = count(stats.generated, "generated file");
        common.note(format_args!(
            "Left out {files}; --include-boilerplate looks at all."
        ));
    }
    if stats.cut_short {
        common.warn("the budget ran out, so there may be more groups");
    } else if stats.files + stats.generated == 0 {
        common.warn("no source files were found; hidden, ignored and excluded ones are left out");
    }
}
