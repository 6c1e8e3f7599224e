//! Finds the layouts that a program reads, from how far it gets with each.
//!
//! A worker deals lines on demand, so how many there are needs no inferring. What is left is the
//! width and the kind of the lines that each site reads. Where several fit, as when a line is
//! split into a list of any length, the likely ones are all kept.

use std::collections::BTreeMap;

use super::layout::Amount::{self, Count, Fixed};
use super::layout::{Layout, Line};
use super::trial::Trial;
use super::whole;
use crate::runtime::{Ending, Run};

const MOST_SITES: usize = 12;
const MOST_LAYOUTS: usize = 6;
/// More than any run can score that does not finish.
const FINISHED: usize = 1000;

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

type Lines = BTreeMap<u32, Line>;

/// A layout, with what the program did on the probes.
#[derive(Clone)]
struct Guess {
    lines: Lines,
    runs: Vec<Run>,
}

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
    if best.reads_to_the_end() || best.misreadings() == best.runs.len() {
        let layouts = whole::layouts(trial)?;
        if !layouts.is_empty() {
            return Ok(Reading {
                layouts,
                is_counted: false,
            });
        }
    }
    let variants = variants(&best, trial)?.into_iter().take(MOST_LAYOUTS);
    Ok(Reading {
        layouts: variants.map(Layout::Asked).collect(),
        is_counted: best.is_counted(),
    })
}

fn variants(best: &Guess, trial: &mut Trial) -> Result<Vec<Lines>, String> {
    let wordy = with_words(best, trial)?;
    let mut found = vec![best.lines.clone()];
    found.extend(wordy.iter().map(|guess| guess.lines.clone()));
    for narrow in [best].into_iter().chain(wordy.last()) {
        found.extend(wider(narrow, trial)?);
    }
    // What one program reads as a word of digits, another reads as a number.
    let numeric = best
        .lines
        .iter()
        .map(|(&site, line)| (site, Line::numbers(line.width)));
    found.extend(Some(numeric.collect()).filter(|lines| *lines != best.lines));
    Ok(found)
}

/// Changes one site after another for as long as that takes the program further.
fn climb(mut best: Guess, trial: &mut Trial) -> Result<Guess, String> {
    let mut tried = Vec::new();
    while !best.is_settled() && tried.len() < MOST_SITES {
        let stops = best.runs.iter().filter(|run| !has_finished(run));
        let mut suspects = stops.filter_map(|run| run.sites.last().copied());
        let Some(site) = suspects.find(|site| !tried.contains(site)) else {
            break;
        };
        tried.push(site);
        best = best.improved_at(site, trial)?;
    }
    // What stops the program may have been read long before, and at several sites.
    if !best.is_settled() {
        let (narrow, loose) = (best.clone(), best.loose_sites(trial)?);
        for width in [Fixed(2), Fixed(3), Count(1, 0), Count(0, 0)] {
            best = best.or_better(narrow.widened(&loose, width), trial)?;
        }
    }
    for site in best.sites().into_iter().take(MOST_SITES) {
        best = best.improved_at(site, trial)?;
    }
    Ok(best)
}

/// With words wherever they are not misread, and with a number still at the start: a count that a
/// program has no need of is often read and dropped.
fn with_words(best: &Guess, trial: &mut Trial) -> Result<Vec<Guess>, String> {
    let (mut wordy, mut found) = (best.clone(), Vec::new());
    let sites = best.sites();
    for (order, &site) in sites.iter().enumerate().take(MOST_SITES).rev() {
        if order == 0 && wordy.lines != best.lines {
            found.push(wordy.clone());
        }
        for column in word_columns(wordy.line(site)) {
            let mut line = wordy.line(site);
            line.words |= column;
            if line != wordy.line(site) && trial.may_probe() {
                let guess = Guess::new(wordy.with(site, line), trial)?;
                let is_read =
                    guess.misreadings() <= wordy.misreadings() && !guess.reads_to_the_end();
                if is_read && !(order == 0 && sites.len() > 1 && guess.repeats(&wordy)) {
                    wordy = guess;
                }
            }
        }
    }
    if wordy.lines != found.last().unwrap_or(best).lines {
        found.push(wordy);
    }
    Ok(found)
}

fn word_columns(line: Line) -> Vec<u8> {
    match line.width {
        Fixed(width @ 2..=4) => (0..width).map(|column| 1 << column).collect(),
        _ => vec![Line::ALL_WORDS],
    }
}

/// The layouts with wider lines that the program reads as well, and makes something else of.
fn wider(narrow: &Guess, trial: &mut Trial) -> Result<Vec<Lines>, String> {
    let loose = narrow.loose_sites(trial)?;
    let mut found = vec![narrow.lines.clone()];
    // A single line after a count is a list, but rows and first lines may be of any width.
    let is_list = |&site: &u32| narrow.admits(site, Count(0, 0)) && !narrow.is_repeated(site);
    let widths = [
        Count(0, 0),
        Count(1, 0),
        Fixed(3),
        Fixed(2),
        Fixed(4),
        Fixed(5),
    ];
    for &width in &widths[..if loose.iter().all(is_list) {
        2
    } else {
        widths.len()
    }] {
        let lines = narrow.widened(&loose, width);
        if !found.contains(&lines) && trial.may_probe() {
            let guess = Guess::new(lines, trial)?;
            if guess.score() >= narrow.score() && !guess.repeats(narrow) {
                found.push(guess.lines);
            }
        }
    }
    Ok(found.split_off(1))
}

fn has_finished(run: &Run) -> bool {
    run.ending == Ending::Finished && !run.is_drained
}

fn distinct(sites: impl IntoIterator<Item = u32>) -> Vec<u32> {
    let mut found = Vec::new();
    for site in sites {
        if !found.contains(&site) {
            found.push(site);
        }
    }
    found
}

impl Guess {
    fn new(lines: Lines, trial: &mut Trial) -> Result<Self, String> {
        let runs = trial.probe(&Layout::Asked(lines.clone()))?;
        Ok(Self { lines, runs })
    }

    /// In the order in which they first read.
    fn sites(&self) -> Vec<u32> {
        distinct(self.runs.iter().flat_map(|run| run.sites.iter().copied()))
    }

    fn is_counted(&self) -> bool {
        let mut widths = self.lines.values().map(|line| line.width);
        widths.any(|width| matches!(width, Count(..)))
            || self
                .runs
                .iter()
                .any(|run| run.sites.len() != self.runs[0].sites.len())
    }

    fn is_repeated(&self, site: u32) -> bool {
        let readings = |run: &Run| run.sites.iter().filter(|&&other| other == site).count();
        self.runs.iter().any(|run| readings(run) > 1)
    }

    fn line(&self, site: u32) -> Line {
        *self.lines.get(&site).unwrap_or(&Line::NUMBER)
    }

    fn with(&self, site: u32, line: Line) -> Lines {
        let mut lines = self.lines.clone();
        lines.insert(site, line);
        lines
    }

    /// How far the program got.
    fn score(&self) -> usize {
        let score = |run: &Run| match has_finished(run) {
            true => FINISHED,
            false => {
                2 * distinct(run.sites.clone()).len() + usize::from(run.ending != Ending::Misread)
            }
        };
        self.runs.iter().map(score).sum()
    }

    fn misreadings(&self) -> usize {
        self.runs
            .iter()
            .filter(|run| run.ending == Ending::Misread)
            .count()
    }

    fn reads_to_the_end(&self) -> bool {
        self.runs.iter().all(|run| run.is_drained)
    }

    fn is_settled(&self) -> bool {
        self.runs.iter().all(has_finished) || self.reads_to_the_end()
    }

    /// Whether it has the outputs of the other, and those are not all the same.
    fn repeats(&self, other: &Self) -> bool {
        let mut pairs = self.runs.iter().zip(&other.runs);
        pairs.all(|(ours, theirs)| ours.output == theirs.output)
            && self
                .runs
                .iter()
                .any(|run| run.output != self.runs[0].output)
    }

    /// A width can follow only a count that comes before it.
    fn admits(&self, site: u32, width: Amount) -> bool {
        let Count(position, _) = width else {
            return true;
        };
        let before = self.sites().into_iter().take_while(|&other| other != site);
        let tokens = before.map(|other| match self.line(other) {
            Line {
                words: 0,
                width: Fixed(width),
            } => width,
            _ => 0,
        });
        position < tokens.sum()
    }

    fn or_better(self, lines: Lines, trial: &mut Trial) -> Result<Self, String> {
        if self.is_settled() || lines == self.lines || !trial.may_probe() {
            return Ok(self);
        }
        let other = Self::new(lines, trial)?;
        Ok(if other.score() > self.score() {
            other
        } else {
            self
        })
    }

    fn improved_at(mut self, site: u32, trial: &mut Trial) -> Result<Self, String> {
        let is_stuck = |guess: &Self| {
            let stops_here = |run: &Run| !has_finished(run) && run.sites.last() == Some(&site);
            guess.runs.iter().any(stops_here)
        };
        let was_stuck = is_stuck(&self);
        // A word goes first, or a line of numbers that is long enough would be taken for one.
        self = self.or_with_words(site, trial)?;
        let before = self.line(site);
        for width in WIDTHS {
            let line = Line {
                width,
                ..self.line(site)
            };
            if line != self.line(site) && self.admits(site, width) && is_stuck(&self) == was_stuck {
                let lines = self.with(site, line);
                self = self.or_better(lines, trial)?;
            }
        }
        if self.line(site) == before {
            Ok(self)
        } else {
            self.or_with_words(site, trial)
        }
    }

    fn or_with_words(mut self, site: u32, trial: &mut Trial) -> Result<Self, String> {
        for column in word_columns(self.line(site)) {
            let mut line = self.line(site);
            line.words |= column;
            let lines = self.with(site, line);
            self = self.or_better(lines, trial)?;
        }
        Ok(self)
    }

    /// The sites that take a line with a token to spare, and leave that token to no other.
    fn loose_sites(&self, trial: &mut Trial) -> Result<Vec<u32>, String> {
        let mut loose = Vec::new();
        for site in self.sites().into_iter().take(MOST_SITES) {
            let line = self.line(site);
            if let (Fixed(width), true) = (line.width, trial.may_probe()) {
                let width = Fixed(width + 1);
                let guess = Self::new(self.with(site, Line { width, ..line }), trial)?;
                if guess.reads_by_token(self) {
                    return Ok(Vec::new());
                }
                loose.extend((guess.misreadings() <= self.misreadings()).then_some(site));
            }
        }
        // Before others, it is more likely to be a count that the program drops.
        if loose.len() > 1 && loose[0] == self.sites()[0] {
            loose.remove(0);
        }
        Ok(loose)
    }

    /// Whether it does just what the narrower one does, with fewer lines.
    fn reads_by_token(&self, narrower: &Self) -> bool {
        let pairs = || self.runs.iter().zip(&narrower.runs);
        pairs().all(|(ours, theirs)| (ours.ending, &ours.output) == (theirs.ending, &theirs.output))
            && pairs().all(|(ours, theirs)| ours.sites.len() < theirs.sites.len())
            && self.misreadings() == 0
    }

    fn widened(&self, sites: &[u32], width: Amount) -> Lines {
        let mut lines = self.lines.clone();
        for &site in sites.iter().filter(|&&site| self.admits(site, width)) {
            lines.insert(
                site,
                Line {
                    width,
                    ..self.line(site)
                },
            );
        }
        lines
    }
}
