//! Finds the layouts that a program reads, from how far it gets with each.
//!
//! A worker deals lines on demand, so how many there are needs no inferring. What is left is the
//! width and the kind of the lines that each site reads. Where several fit, as when a line is
//! split into a list of any length, the likely ones are all kept.

use super::guess::{Guess, Lines, MOST_SITES};
use super::layout::Amount::{self, Count, Fixed};
use super::layout::Layout;
use super::trial::Trial;
use super::{variants, whole};

const MOST_LAYOUTS: usize = 6;

/// The narrowest first, since a line that is too wide is often read without complaint.
const WIDTHS: [Amount; 11] = [
    Fixed(1),
    Fixed(2),
    Fixed(3),
    Count(1, 0),
    Count(0, -1),
    Count(0, 0),
    Fixed(4),
    Count(2, 0),
    Fixed(5),
    Count(0, 1),
    Fixed(6),
];

/// How a program reads.
#[derive(Debug, Default)]
pub struct Reading {
    /// The likeliest first. None if the program reads nothing.
    pub layouts: Vec<Layout>,
    /// Whether its first numbers say how much follows, and so must be small.
    pub is_counted: bool,
}

pub fn reading(trial: &mut Trial) -> Result<Reading, String> {
    let best = climb(Guess::new(Lines::new(), trial)?, trial)?;
    if best.sites().is_empty() {
        return Ok(Reading::default());
    }
    // A program that takes all lines and then counts them stops at the first that is too many.
    if best.reads_to_the_end() || best.is_always_misread() {
        let layouts = whole::layouts(trial)?;
        if !layouts.is_empty() {
            return Ok(Reading {
                layouts,
                is_counted: false,
            });
        }
    }
    let variants = variants::of(&best, trial)?.into_iter().take(MOST_LAYOUTS);
    Ok(Reading {
        layouts: variants.map(Layout::Asked).collect(),
        is_counted: best.is_counted(),
    })
}

/// Changes one site after another for as long as that takes the program further.
fn climb(mut best: Guess, trial: &mut Trial) -> Result<Guess, String> {
    let mut tried = Vec::new();
    while !best.is_settled() && tried.len() < MOST_SITES {
        let Some(site) = best.stops().find(|site| !tried.contains(site)) else {
            break;
        };
        tried.push(site);
        best = improve(best, site, trial)?;
    }
    // What stops the program may have been read long before, and at several sites.
    if !best.is_settled() {
        let (narrow, loose) = (best.clone(), best.loose_sites(trial)?);
        for width in [Fixed(2), Fixed(3), Count(1, 0), Count(0, 0)] {
            best = better(best, narrow.widened(&loose, width), trial)?;
        }
    }
    let mut sites = best.sites().into_iter().take(MOST_SITES);
    sites.try_fold(best, |best, site| improve(best, site, trial))
}

fn improve(mut best: Guess, site: u32, trial: &mut Trial) -> Result<Guess, String> {
    let is_stuck = |guess: &Guess| guess.stops().any(|stop| stop == site);
    let was_stuck = is_stuck(&best);
    // A word goes first, or a line of numbers that is long enough would be taken for one.
    best = try_words(best, site, trial)?;
    let before = best.line(site);
    for width in WIDTHS {
        if width != best.line(site).width && is_stuck(&best) == was_stuck {
            let lines = best.widened(&[site], width);
            best = better(best, lines, trial)?;
        }
    }
    if best.line(site) != before {
        best = try_words(best, site, trial)?;
    }
    Ok(best)
}

fn try_words(mut best: Guess, site: u32, trial: &mut Trial) -> Result<Guess, String> {
    for columns in best.line(site).columns() {
        let lines = best.with(site, best.line(site).with_words(columns));
        best = better(best, lines, trial)?;
    }
    Ok(best)
}

/// The guess with these lines, if it takes the program further than the best so far.
fn better(best: Guess, lines: Lines, trial: &mut Trial) -> Result<Guess, String> {
    if best.is_settled() || lines == best.lines || !trial.may_probe() {
        return Ok(best);
    }
    let other = Guess::new(lines, trial)?;
    Ok(std::cmp::max_by_key(other, best, Guess::score))
}
