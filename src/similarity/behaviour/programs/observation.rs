//! Feeds a program its tapes, and records what it prints for the tokens that it takes.

use super::inference::Reading;
use super::layout::Layout;
use super::stock::{Series, Stock};
use super::tape::Tape;
use super::trial::Trial;
use crate::runtime::{Ending, Run};
use crate::similarity::behaviour::{FAILED, Fingerprint, Mark, mark, mark_of};
use crate::value::Value;

/// The budget is looked at after this many runs.
const BATCH: usize = 8;

/// The first tape of every series comes before the second of any, so that a slow program, which
/// gets few, still shares them with the others.
pub fn fingerprint(
    trial: &mut Trial,
    reading: &Reading,
    stock: &Stock,
) -> Result<Fingerprint, String> {
    let mut open = pairings(&reading.layouts, stock);
    let mut observed = Vec::new();
    for serial in 0.. {
        let fits = |tape: &Tape| !reading.is_counted || tape.starts_small();
        open.retain(|(_, series)| series.get(serial).is_some_and(fits));
        if open.is_empty() {
            break;
        }
        let mut kept = Vec::new();
        for batch in open.chunks(BATCH) {
            if !trial.may_run() {
                break;
            }
            let inputs = Vec::from_iter(
                batch
                    .iter()
                    .map(|(layout, series)| (*layout, &series[serial])),
            );
            for ((pairing, (layout, tape)), run) in
                batch.iter().zip(&inputs).zip(trial.run(&inputs)?)
            {
                if let Some(pair) = observation(layout, tape, &run) {
                    observed.push(pair);
                    kept.push(*pairing);
                }
            }
        }
        open = kept;
    }
    Ok(Fingerprint::new(observed))
}

/// Each layout with each series for it, the first series first.
fn pairings<'a>(layouts: &'a [Layout], stock: &'a Stock) -> Vec<(&'a Layout, &'a Series)> {
    let pairing = |layout: &'a Layout, order| {
        let all = if layout.has_words() {
            &stock.words
        } else {
            &stock.numbers
        };
        Some((layout, all.get(order)?))
    };
    (0..stock.numbers.len().max(stock.words.len()))
        .flat_map(|order| {
            layouts
                .iter()
                .filter_map(move |layout| pairing(layout, order))
        })
        .collect()
}

/// The input is marked by its tokens alone, since programs differ in the lines that they accept.
fn observation(layout: &Layout, tape: &Tape, run: &Run) -> Option<(Mark, Mark)> {
    let outcome = match run.ending {
        Ending::Finished => output_mark(&run.output),
        Ending::Misread | Ending::Failed => FAILED,
        Ending::Undecided => return None,
    };
    Some((mark_of(layout.tokens(tape, run)?), outcome))
}

/// The same whatever the white space is, and however many digits a fraction is printed with.
fn output_mark(output: &str) -> Mark {
    let token_mark = |token: &str| {
        let is_fraction = token.contains('.') || token.contains("e-");
        let fraction = token.parse().ok().filter(|_| is_fraction).map(Value::Float);
        let whole = token
            .parse::<i64>()
            .ok()
            .filter(|whole| whole.to_string() == token);
        let number = fraction.or(whole.map(|whole| Value::Int(whole.into())));
        number.map_or_else(|| mark_of(token), |number| mark(&number))
    };
    mark_of(Vec::from_iter(output.split_whitespace().map(token_mark)))
}

#[cfg(test)]
mod tests {
    use super::output_mark;

    #[test]
    fn outputs_are_compared_without_their_formatting() {
        assert_eq!(
            output_mark("1 2.5\nYes\n"),
            output_mark("1.0\r\n2.500000 Yes")
        );
        assert_eq!(output_mark("1.0E7 1.0E-5"), output_mark("10000000 1e-05"));
        for other in ["07 Yes", "7 YES", "7Yes", "7.1 Yes", "Yes 7"] {
            assert_ne!(output_mark("7 Yes"), output_mark(other));
        }
    }
}
