//! The other lines that a program may be meant for, besides the narrowest that it accepts.
//!
//! A program does not complain of a list that is too short, or of a number in place of a word.

use super::guess::{Guess, Lines, MOST_SITES};
use super::layout::Amount::{self, Count, Fixed};
use super::layout::Line;
use super::trial::Trial;

/// For a single line after a count.
const LIST_WIDTHS: &[Amount] = &[Count(0, 0), Count(1, 0)];
/// For a line that may as well be one word.
const FEW_WIDTHS: &[Amount] = &[Count(0, 0), Count(1, 0), Fixed(3)];
/// For rows, and for a first line.
const ANY_WIDTHS: &[Amount] = &[
    Count(0, 0),
    Count(1, 0),
    Fixed(3),
    Fixed(2),
    Fixed(4),
    Fixed(5),
];

/// The likeliest first, beginning with the guess's own.
pub fn of(best: &Guess, trial: &mut Trial) -> Result<Vec<Lines>, String> {
    let wordy = with_words(best, trial)?;
    let mut found = vec![best.lines.clone()];
    found.extend(wordy.iter().map(|guess| guess.lines.clone()));
    let takes_words = wordy
        .last()
        .unwrap_or(best)
        .lines
        .values()
        .any(|line| line.words != 0);
    let widths = if takes_words { FEW_WIDTHS } else { ANY_WIDTHS };
    for narrow in [best].into_iter().chain(wordy.last()) {
        found.extend(wider(narrow, widths, trial)?);
    }
    // What one program reads as a word of digits, another reads as a number.
    let numeric = |(&site, line): (&u32, &Line)| (site, Line::numbers(line.width));
    let numeric: Lines = best.lines.iter().map(numeric).collect();
    found.extend((numeric != best.lines).then_some(numeric));
    Ok(found)
}

/// With words wherever they are not misread: first with a number still at the start, since a count
/// that a program has no need of is often read and dropped, and then without.
fn with_words(best: &Guess, trial: &mut Trial) -> Result<Vec<Guess>, String> {
    let sites = best.sites();
    let mut later = best.clone();
    for &site in sites.iter().take(MOST_SITES).skip(1).rev() {
        later = with_words_at(later, site, trial)?;
    }
    let all = with_words_at(later.clone(), sites[0], trial)?;
    let is_dropped = sites.len() > 1 && all.repeats(&later);
    let all = Some(all).filter(|all| all.lines != later.lines && !is_dropped);
    let later = Some(later).filter(|later| later.lines != best.lines);
    Ok(later.into_iter().chain(all).collect())
}

fn with_words_at(mut wordy: Guess, site: u32, trial: &mut Trial) -> Result<Guess, String> {
    for columns in wordy.line(site).columns() {
        let line = wordy.line(site).with_words(columns);
        if line != wordy.line(site) && trial.may_probe() {
            let guess = Guess::new(wordy.with(site, line), trial)?;
            if guess.misreadings() <= wordy.misreadings() && !guess.reads_to_the_end() {
                wordy = guess;
            }
        }
    }
    Ok(wordy)
}

/// The wider lines that the program reads as well, and makes something else of.
fn wider(narrow: &Guess, widths: &[Amount], trial: &mut Trial) -> Result<Vec<Lines>, String> {
    let loose = narrow.loose_sites(trial)?;
    let is_list = |&site: &u32| narrow.admits(site, Count(0, 0)) && !narrow.is_repeated(site);
    let widths = if loose.iter().all(is_list) {
        LIST_WIDTHS
    } else {
        widths
    };
    let mut found = Vec::new();
    for &width in widths {
        let lines = narrow.widened(&loose, width);
        if lines != narrow.lines && !found.contains(&lines) && trial.may_probe() {
            let guess = Guess::new(lines, trial)?;
            if guess.score() >= narrow.score() && !guess.repeats(narrow) {
                found.push(guess.lines);
            }
        }
    }
    Ok(found)
}
