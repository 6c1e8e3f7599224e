//! The question that tells results apart: printed, in JSON, and asked on the terminal.

use std::io::{self, BufRead, IsTerminal, Write};
use std::time::Instant;

use anyhow::{Context, Result};
use serde_json::{Value as Json, json};

use crate::cli::Common;
use crate::cli::output::{FAINT, STRONG, WARNING, shell_word, tell};
use crate::jobs::search::{Answer, Asking, Found, Poll, Query, Report};
use crate::value::{Example, Expected, Value};

/// An answer that is longer does not widen the column of the others.
const WIDEST_COLUMN: usize = 32;
/// A conversation is about this many results, even if fewer are to be shown.
const DISCUSSED: usize = 10;

/// What the user said.
enum Said {
    Example(Example),
    Skip,
    Enough,
}

pub fn asking(limit: usize, is_interactive: bool) -> Asking {
    Asking {
        among: if is_interactive {
            limit.max(DISCUSSED)
        } else {
            limit
        },
        is_eager: is_interactive,
        skipped: Vec::new(),
    }
}

/// Searches again after each answer, as other arguments may then be made up. The time that the
/// user takes does not count against the budget.
pub fn converse<'a>(
    query: &mut Query,
    find: impl Fn(&Query) -> Result<Report<'a>>,
    common: &Common,
) -> Result<Report<'a>> {
    loop {
        let report = find(query)?;
        let Some(poll) = &report.poll else {
            return Ok(report);
        };
        let asked = Instant::now();
        match ask(poll, &report.results)? {
            Said::Enough => return Ok(report),
            Said::Skip => query.asking.skipped.push(poll.input.clone()),
            Said::Example(example) => {
                common.note(format_args!(
                    "{FAINT}added -e {}{FAINT:#}\n",
                    shell_word(&example.to_string())
                ));
                query
                    .readings
                    .iter_mut()
                    .for_each(|reading| reading.push(example.clone()));
            }
        }
        query.deadline = query
            .deadline
            .and_then(|end| end.checked_add(asked.elapsed()));
    }
}

pub fn text(poll: &Poll) -> String {
    let row = |answer: &Answer| [output(answer), numbers(&answer.results)];
    let rows: Vec<_> = poll.answers.iter().map(row).collect();
    let [first, second] = [0, 1].map(|column| width(rows.iter().map(|row| &row[column])));
    let mut lines = vec![format!(
        "\nTo tell them apart, what should {} give?",
        input(poll)
    )];
    for (answer, [output, results]) in poll.answers.iter().zip(&rows) {
        let example = shell_word(&answer.example.to_string());
        lines.push(format!(
            "   {STRONG}{output:first$}{STRONG:#}   {results:second$}   add -e {example}"
        ));
    }
    if !poll.silent.is_empty() {
        lines.push(format!(
            "   {FAINT}no answer could be computed for {}{FAINT:#}",
            numbers(&poll.silent)
        ));
    }
    lines.join("\n") + "\n"
}

pub fn json(poll: &Poll) -> Json {
    let numbers = |results: &[usize]| Json::from_iter(results.iter().map(|result| result + 1));
    let answer = |Answer { example, results }: &Answer| {
        let mut json = match &example.output {
            Expected::Value(value) => json!({"value": value.to_json()}),
            Expected::Throws { class, .. } => json!({"throws": true, "exception": class}),
        };
        json["example"] = example.to_string().into();
        json["results"] = numbers(results);
        json
    };
    json!({
        "input": Json::from_iter(poll.input.iter().map(Value::to_json)),
        "answers": Json::from_iter(poll.answers.iter().map(answer)),
        "unanswered": numbers(&poll.silent),
    })
}

/// Asks on stderr until a line of stdin makes sense.
fn ask(poll: &Poll, results: &[Found]) -> Result<Said> {
    tell(format_args!("What should {} give?", input(poll)));
    let outputs: Vec<_> = poll.answers.iter().map(output).collect();
    let width = width(outputs.iter());
    for (number, (answer, output)) in (1..).zip(poll.answers.iter().zip(&outputs)) {
        let names = names(&answer.results, results);
        tell(format_args!(
            "{number:>3})  {STRONG}{output:width$}{STRONG:#}   {FAINT}{names}{FAINT:#}"
        ));
    }
    loop {
        let Some(line) = read_line()? else {
            return Ok(Said::Enough);
        };
        match understand(line.trim(), poll) {
            Ok(said) => return Ok(said),
            Err(problem) => tell(format_args!("{WARNING}{problem}{WARNING:#}")),
        }
    }
}

/// `None` at the end of the input.
fn read_line() -> Result<Option<String>> {
    let _ = write!(
        io::stderr(),
        "A number above, = and another value, s to skip or q to stop: "
    );
    let mut bytes = Vec::new();
    let read = io::stdin().lock().read_until(b'\n', &mut bytes);
    let line =
        (read.context("cannot read the answer")? > 0).then(|| String::from_utf8_lossy(&bytes));
    if line.is_none() || !io::stdin().is_terminal() {
        tell(line.as_deref().unwrap_or_default().trim());
    }
    Ok(line.map(String::from))
}

/// A bare number is always a choice, so that a slip of the finger is never taken for a value.
fn understand(line: &str, poll: &Poll) -> Result<Said, String> {
    match (line, line.parse::<usize>()) {
        ("" | "s" | "skip", _) => Ok(Said::Skip),
        ("q" | "quit", _) => Ok(Said::Enough),
        (_, Ok(number)) => match poll.answers.get(number.wrapping_sub(1)) {
            Some(answer) => Ok(Said::Example(answer.example.clone())),
            None => Err(format!(
                "There is no answer {number}. For that value, type ={number}"
            )),
        },
        _ => {
            let written = format!("{} -> {}", plain_input(poll), line.trim_start_matches('='));
            Example::parse(&written)
                .map(Said::Example)
                .map_err(|error| error.to_string())
        }
    }
}

fn plain_input(poll: &Poll) -> String {
    Vec::from_iter(poll.input.iter().map(Value::to_string)).join(", ")
}

fn input(poll: &Poll) -> String {
    format!("{STRONG}{}{STRONG:#}", plain_input(poll))
}

fn output(answer: &Answer) -> String {
    answer.example.output.to_string()
}

fn numbers(results: &[usize]) -> String {
    Vec::from_iter(results.iter().map(|result| (result + 1).to_string())).join(", ")
}

fn names(chosen: &[usize], results: &[Found]) -> String {
    let mut names = Vec::new();
    for &result in chosen {
        let name = results[result].entry.snippet.name.as_str();
        names.extend(Some(name).filter(|name| !names.contains(name)));
    }
    names.join(", ")
}

fn width<'t>(cells: impl Iterator<Item = &'t String>) -> usize {
    let widths = cells.map(|cell| cell.chars().count());
    widths
        .filter(|&width| width <= WIDEST_COLUMN)
        .max()
        .unwrap_or(0)
}
