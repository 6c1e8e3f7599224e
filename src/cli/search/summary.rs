//! What a search says on stderr: how much fits, what is not known, and what to try next.

use std::cmp::Reverse;

use crate::cli::Common;
use crate::cli::output::{FAINT, count};
use crate::jobs::search::{Found, Stats};
use crate::value::Example;

pub fn tell(common: &Common, results: &[Found], shown: usize, stats: &Stats) {
    let exact = results.iter().filter(|found| found.fit.is_exact()).count();
    let undecided = stats.undecided_count();
    let searched = stats.functions;
    let mut sentences = vec![match exact {
        0 if undecided + stats.out_of_reach > 0 || stats.cut_short => {
            format!(
                "No exact match was found among {}.",
                count(searched, "function")
            )
        }
        0 if searched == 0 => "There are no functions to search; check --in.".to_owned(),
        0 if searched == 1 => "The only function does not fit exactly.".to_owned(),
        0 => format!("None of {} fits exactly.", count(searched, "function")),
        1 => format!("1 function of {searched} fits."),
        _ => format!("{exact} functions of {searched} fit."),
    }];
    if shown < exact {
        sentences.push("--limit 0 shows all.".to_owned());
    }
    if stats.cut_short {
        sentences.push("A time limit cut the search short.".to_owned());
    }
    if undecided > 0 {
        let hint = if common.verbose {
            ""
        } else {
            "; --verbose says why"
        };
        sentences.push(format!("{undecided} could not be decided{hint}."));
    }
    if exact == 0 && stats.out_of_reach > 0 {
        sentences.push(format!(
            "{} could not be called with plain values.",
            stats.out_of_reach
        ));
    }
    if stats.skipped > 0 {
        let skipped = count(stats.skipped, "other");
        sentences.push(format!(
            "{skipped} got only a quick look; --thorough tries harder."
        ));
    }
    if exact == 0 && !stats.cut_short && searched > 0 {
        let hint = "Try a simpler example, --private, or more code with --also PATH.";
        sentences.push(hint.to_owned());
        if undecided > 0 {
            sentences.push(
                "If the code needs libraries, name them with --python or --classpath.".to_owned(),
            );
        }
    }
    let gap = if shown == 0 { "" } else { "\n" };
    common.note(format_args!(
        "{gap}{FAINT}{}{FAINT:#}",
        sentences.join("\n")
    ));
}

/// A line for each runtime that was needed and could not be used.
pub fn advise(common: &Common, stats: &Stats) {
    for (advice, functions) in &stats.not_run {
        let functions = count(*functions, "function");
        common.warn(format_args!("skipped running {functions}: {advice}"));
    }
}

pub fn warn_of_refuted(common: &Common, refuted: &[Found]) {
    for found in refuted {
        common.warn(format_args!(
            "left out {}, which does not fit when it is really run; unless it keeps state between calls, please report this as a bug",
            found.printed.call
        ));
    }
}

/// A stray row, or a word among numbers, changes what a file asks for. This lets the user see it.
pub fn repeat_examples(common: &Common, examples: &[Example]) {
    const SHOWN: usize = 4;
    let mut lines: Vec<_> = examples.iter().take(SHOWN).map(Example::abridged).collect();
    if examples.len() > SHOWN {
        lines.push(format!("and {} more", examples.len() - SHOWN));
    }
    let lines = lines.join("\n  ");
    common.note(format_args!("The examples were read as:\n  {lines}"));
}

/// Only with `--verbose`. The commonest reason comes first.
pub fn explain_undecided(common: &Common, stats: &Stats) {
    let mut reasons: Vec<_> = stats.undecided.iter().collect();
    reasons.sort_by_key(|(_, names)| Reverse(names.len()));
    for (reason, names) in reasons {
        common.detail(format_args!(
            "undecided because of {reason}: {}",
            names.join(", ")
        ));
    }
}
