//! Layouts for a program that reads until its input ends, and so never shows how much it wants.

use super::layout::Amount::{self, Count, Fixed};
use super::layout::{Layout, Line};
use super::trial::Trial;
use crate::runtime::Ending;

const MOST_LAYOUTS: usize = 8;
const ONE: Amount = Fixed(1);
const FIRST: Amount = Count(0, 0);
const SECOND: Amount = Count(1, 0);

/// Lines of numbers: the width of the header, and the height and the width of what follows.
const NUMBERS: [(usize, Amount, Amount); 17] = [
    (1, ONE, FIRST),
    (1, Fixed(0), ONE),
    (2, Fixed(0), ONE),
    (3, Fixed(0), ONE),
    (2, ONE, FIRST),
    (1, FIRST, ONE),
    (1, FIRST, Fixed(2)),
    (2, SECOND, Fixed(2)),
    (2, FIRST, Fixed(2)),
    (2, FIRST, ONE),
    (4, Fixed(0), ONE),
    (1, ONE, ONE),
    (1, Fixed(2), FIRST),
    (2, FIRST, SECOND),
    (1, FIRST, Fixed(3)),
    (2, SECOND, Fixed(3)),
    (3, ONE, FIRST),
];

/// The same for lines of words, under a header of numbers or none.
const WORDS: [(usize, Amount, Amount); 6] = [
    (0, Fixed(3), Fixed(3)),
    (0, ONE, ONE),
    (1, FIRST, ONE),
    (1, ONE, ONE),
    (0, Fixed(2), ONE),
    (2, FIRST, ONE),
];

/// The common layouts on which the program finishes most often.
pub fn layouts(trial: &mut Trial) -> Result<Vec<Layout>, String> {
    let mut fitting = Vec::new();
    for layout in common() {
        if trial.may_probe() {
            let runs = trial.probe(&layout)?;
            let finished = runs.iter().filter(|run| run.ending == Ending::Finished);
            fitting.push((finished.count(), layout));
        }
    }
    let most = fitting.iter().map(|(count, _)| *count).max();
    fitting.retain(|(count, _)| *count > 0 && Some(*count) == most);
    Ok(fitting
        .into_iter()
        .map(|(_, layout)| layout)
        .take(MOST_LAYOUTS)
        .collect())
}

/// Those with words come between the others, so that a program which takes anything gets both.
fn common() -> Vec<Layout> {
    let layout = |&(header, height, width): &(usize, _, _), words| {
        let header = (Fixed(header.min(1)), Line::numbers(Fixed(header)));
        Layout::Whole(vec![header, (height, Line { width, words })])
    };
    let mut words = WORDS.iter().map(|shape| layout(shape, Line::ALL_WORDS));
    let with_words = |shape| [Some(layout(shape, 0)), words.next()];
    NUMBERS.iter().flat_map(with_words).flatten().collect()
}
