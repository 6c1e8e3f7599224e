//! The grades for people: one table, with two columns for each tool.

use super::{Results, tally};
use crate::cli::Common;
use crate::cli::evaluate::percent;
use crate::cli::output::{STRONG, count};
use crate::jobs::evaluate::Region;
use crate::jobs::evaluate::mutants::{Known, Outcome, Tally};
use crate::jobs::evaluate::tool::Tool;
use crate::languages::mutation::Recipe;

/// That of a tool's two columns.
const WIDTH: usize = 17;

pub fn table(results: &Results) -> String {
    let longest = results
        .recipes()
        .map(|recipe| recipe.to_string().len() + 2)
        .max();
    let width = longest.unwrap_or(0).max("overall".len());
    let row = |name: &str, counts: &dyn Fn(&Recipe) -> bool| {
        let tallies = Vec::from_iter(results.report.outcomes.iter().map(|all| tally(all, counts)));
        format!(
            "{name:<width$}  {:>7}{}",
            tallies[0].mutants,
            String::from_iter(tallies.iter().map(cells))
        )
    };
    let mut lines = header(results.tools, width).to_vec();
    for kind in results.types() {
        lines.push(strong(&row(&format!("type {kind}"), &|one| {
            one.clone_type() == kind
        })));
        let own = results
            .recipes()
            .filter(|recipe| recipe.clone_type() == kind);
        lines.extend(own.map(|recipe| row(&format!("  {recipe}"), &|one| one == recipe)));
    }
    lines.push(strong(&row("overall", &|_| true)));
    lines.join("\n") + "\n"
}

fn header(tools: &[Tool], width: usize) -> [String; 2] {
    let names = (0..tools.len()).map(|at| format!("    {:>WIDTH$}", label(tools, at)));
    [
        format!("{:width$}  {:7}{}", "", "", String::from_iter(names)),
        format!(
            "{:width$}  mutants{}",
            "",
            "    recall  precision".repeat(tools.len())
        ),
    ]
}

/// A long command would not fit over its columns.
fn label(tools: &[Tool], at: usize) -> String {
    match tools[at].name() {
        name if name.chars().count() > WIDTH => format!("tool {}", at + 1),
        name => name.to_owned(),
    }
}

fn cells(tally: &Tally) -> String {
    format!(
        "    {:>6}  {:>9}",
        percent(tally.recall()),
        percent(tally.precision())
    )
}

fn strong(line: &str) -> String {
    format!("{STRONG}{line}{STRONG:#}")
}

pub fn summarise(results: &Results, limit: usize, common: &Common) {
    let Results {
        code,
        design,
        report,
        tools,
        ..
    } = results;
    if !common.json {
        common.note(format_args!(
            "\nDrawn from {} with seed {}, and injected into {} {}.",
            count(code.fragments().count(), "function"),
            design.seed,
            report.copies,
            if report.copies == 1 { "copy" } else { "copies" },
        ));
        for at in 0..tools.len() {
            describe(results, at, common);
            list_faults(&report.outcomes[at], limit, common);
        }
    }
    report.complaints.iter().for_each(|one| common.warn(one));
    match report.cut_short {
        true => common
            .warn("the budget ran out, so only some mutants are counted; allow more with --budget"),
        false => warn_of_scarcity(results, common),
    }
}

fn describe(results: &Results, at: usize, common: &Common) {
    let (tool, label) = (&results.tools[at], label(results.tools, at));
    let all: Tally = results.report.outcomes[at].iter().sum();
    let unjudged = match all.unjudged {
        0 => String::new(),
        some => format!(" and could not judge {some}"),
    };
    common.note(format_args!(
        "{label} missed {}. Of its {}, the validator rejected {}{unjudged}.",
        count(all.mutants - all.found, "mutant"),
        count(all.valid + all.rejected + all.unjudged, "pair"),
        all.rejected,
    ));
    let flags = tool.flags(&results.settings.options);
    if !flags.is_empty() || label != tool.name() {
        common.note(format!("  It was run as: {} {}", tool.name(), flags.join(" ")).trim_end());
    }
}

fn list_faults(outcomes: &[Outcome], limit: usize, common: &Common) {
    let tell = |fault: &str, known: &Known, regions: [&Region; 2]| {
        let [one, other] = regions.map(
            |Region {
                 path,
                 start_line,
                 end_line,
             }| {
                format!("{}/{}:{start_line}-{end_line}", known.copy, path.display())
            },
        );
        common.detail(format_args!("  {fault} {}  {one}  {other}", known.recipe));
    };
    for Outcome { known, .. } in outcomes.iter().filter(|one| !one.is_found).take(limit) {
        tell("missed", known, [&known.mutant, &known.original]);
    }
    for (fault, verdict) in [("rejected", Some(false)), ("unjudged", None)] {
        for (known, claim) in outcomes
            .iter()
            .flat_map(|one| one.judged(verdict))
            .take(limit)
        {
            tell(fault, known, claim.regions.each_ref());
        }
    }
}

fn warn_of_scarcity(results: &Results, common: &Common) {
    let Results { code, design, .. } = results;
    let fragments = code.fragments().count();
    if fragments < design.count {
        let (few, wanted) = (count(fragments, "large function"), design.count);
        common.warn(format_args!(
            "too few fragments for {wanted} mutants of each kind: only {few}; name more code"
        ));
    }
    let scarce = design
        .recipes
        .iter()
        .map(|recipe| (recipe, results.made_by(recipe)));
    let scarce = scarce.filter(|&(_, made)| made < design.count.min(fragments));
    let scarce = Vec::from_iter(scarce.map(|(recipe, made)| format!("{recipe} ({made})")));
    if !scarce.is_empty() {
        common.warn(format_args!(
            "few fragments have anything to change for {}",
            scarce.join(", ")
        ));
    }
}
