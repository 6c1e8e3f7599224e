//! Similar code, for people: what it is and where, then what it has in common with the query.

use std::fmt::Write;

use anyhow::Result;

use crate::cli::output::{FAINT, GOOD, STRONG, count};
use crate::jobs::similar::{Found, PERFECT};
use crate::similarity::behaviour::Likeness;

pub fn results(results: &[Found], show: bool) -> Result<String> {
    let mut text = String::new();
    let width = results.len().to_string().len();
    for (found, number) in results.iter().zip(1..) {
        let (name, language) = (
            found.piece.qualified_name(),
            found.piece.file.language.name(),
        );
        writeln!(
            text,
            "{number:>width$}  {STRONG}{name}{STRONG:#}  {FAINT}{language}{FAINT:#}"
        )?;
        for line in details(found, show)? {
            writeln!(text, "{:width$}  {line}", "")?;
        }
    }
    Ok(text)
}

fn details(found: &Found, show: bool) -> Result<Vec<String>> {
    let (piece, first_line) = (found.piece, found.piece.profile.lines.0);
    let place = match piece.profile.names {
        Some(_) => format!("{}:{first_line}", piece.file.shown),
        None => count(piece.profile.lines.1 as usize, "line"),
    };
    let mut lines = vec![
        reasons(found).join(" · "),
        format!("{FAINT}{place} · front {}{FAINT:#}", found.front),
    ];
    if show {
        let source = (first_line..).zip(piece.source()?);
        lines.extend(source.map(|(number, line)| format!("{FAINT}{number:>5} │{FAINT:#} {line}")));
    }
    Ok(lines)
}

fn reasons(Found { scores, shared, .. }: &Found) -> Vec<String> {
    let percent = |score| score * 100 / PERFECT;
    let mut reasons = Vec::from_iter(scores.behaviour.map(agreement));
    reasons.push(format!("structure {}% alike", percent(scores.tree)));
    let mut tokens = format!("tokens {}% alike", percent(scores.tokens));
    if !shared.is_empty() {
        tokens += &format!(", sharing {}", shared.join(", "));
    }
    reasons.push(tokens);
    reasons.extend((scores.embedding).map(|score| format!("embedding {}% alike", percent(score))));
    reasons
}

fn agreement(
    Likeness {
        agreed, compared, ..
    }: Likeness,
) -> String {
    let inputs = count(compared, "input");
    match agreed == compared {
        true => format!("{GOOD}agreed on all {inputs}{GOOD:#}"),
        false => format!("agreed on {agreed} of {inputs}"),
    }
}
