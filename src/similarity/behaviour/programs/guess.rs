//! A guess at the lines that a program wants, with what it did when it was probed with them.

use std::collections::BTreeMap;

use super::layout::Amount::{self, Count, Fixed};
use super::layout::{Layout, Line};
use super::trial::Trial;
use crate::runtime::{Ending, Run};

/// Later ones get single numbers.
pub const MOST_SITES: usize = 12;
/// More than any run can score that does not finish.
const FINISHED: usize = 1000;

pub type Lines = BTreeMap<u32, Line>;

#[derive(Clone)]
pub struct Guess {
    pub lines: Lines,
    runs: Vec<Run>,
}

impl Guess {
    pub fn new(lines: Lines, trial: &mut Trial) -> Result<Self, String> {
        let runs = trial.probe(&Layout::Asked(lines.clone()))?;
        Ok(Self { lines, runs })
    }

    /// In the order in which they first read.
    pub fn sites(&self) -> Vec<u32> {
        distinct(self.runs.iter().flat_map(|run| &run.sites))
    }

    /// The sites that read last in the runs that did not finish.
    pub fn stops(&self) -> impl Iterator<Item = u32> {
        let unfinished = self.runs.iter().filter(|run| !has_finished(run));
        unfinished.filter_map(|run| run.sites.last().copied())
    }

    pub fn line(&self, site: u32) -> Line {
        *self.lines.get(&site).unwrap_or(&Line::NUMBER)
    }

    pub fn with(&self, site: u32, line: Line) -> Lines {
        let mut lines = self.lines.clone();
        lines.insert(site, line);
        lines
    }

    /// Its lines, with this width at those of the sites that admit it.
    pub fn widened(&self, sites: &[u32], width: Amount) -> Lines {
        let mut lines = self.lines.clone();
        for &site in sites.iter().filter(|&&site| self.admits(site, width)) {
            lines.insert(site, self.line(site).with_width(width));
        }
        lines
    }

    /// A width can follow only a count that comes before it.
    pub fn admits(&self, site: u32, width: Amount) -> bool {
        let Count(position, _) = width else {
            return true;
        };
        let before = self.sites().into_iter().take_while(|&other| other != site);
        let counts = before
            .map(|other| self.line(other))
            .map(|line| match line.width {
                Fixed(width) if line.words == 0 => width,
                _ => 0,
            });
        position < counts.sum()
    }

    /// How far the program got.
    pub fn score(&self) -> usize {
        self.runs.iter().map(progress).sum()
    }

    pub fn misreadings(&self) -> usize {
        let endings = self.runs.iter().map(|run| run.ending);
        endings.filter(|&ending| ending == Ending::Misread).count()
    }

    pub fn is_always_misread(&self) -> bool {
        self.misreadings() == self.runs.len()
    }

    pub fn reads_to_the_end(&self) -> bool {
        self.runs.iter().all(|run| run.is_drained)
    }

    /// Whether no other lines could take the program further.
    pub fn is_settled(&self) -> bool {
        self.runs.iter().all(has_finished) || self.reads_to_the_end()
    }

    /// Whether the numbers that it reads first say how much follows.
    pub fn is_counted(&self) -> bool {
        let mut lengths = self.runs.iter().map(|run| run.sites.len());
        self.lines
            .values()
            .any(|line| matches!(line.width, Count(..)))
            || lengths.any(|length| length != self.runs[0].sites.len())
    }

    pub fn is_repeated(&self, site: u32) -> bool {
        let readings = |run: &Run| run.sites.iter().filter(|&&other| other == site).count();
        self.runs.iter().any(|run| readings(run) > 1)
    }

    /// Whether it has the outputs of the other, and those are not all the same.
    pub fn repeats(&self, other: &Self) -> bool {
        let outputs = Vec::from_iter(self.runs.iter().map(|run| &run.output));
        other
            .runs
            .iter()
            .map(|run| &run.output)
            .eq(outputs.iter().copied())
            && outputs.iter().any(|output| *output != outputs[0])
    }

    /// The sites that take a line with a token to spare. None if the program reads by token, as
    /// widths then mean nothing to it.
    pub fn loose_sites(&self, trial: &mut Trial) -> Result<Vec<u32>, String> {
        let (sites, mut loose) = (self.sites(), Vec::new());
        for &site in sites.iter().take(MOST_SITES) {
            if let (Fixed(width), true) = (self.line(site).width, trial.may_probe()) {
                let wider = Self::new(self.widened(&[site], Fixed(width + 1)), trial)?;
                if wider.needs_fewer_lines_than(self) {
                    return Ok(Vec::new());
                }
                loose.extend(self.is_loose(site, &wider).then_some(site));
            }
        }
        // Before others, the first is more likely to be a count that the program drops.
        if loose.len() > 1 && loose[0] == sites[0] {
            loose.remove(0);
        }
        Ok(loose)
    }

    /// A wider line may let a program that failed go on to misread another.
    fn is_loose(&self, site: u32, wider: &Self) -> bool {
        wider.misreadings() <= self.misreadings()
            || !self.is_settled() && wider.stops().all(|stop| stop != site)
    }

    fn needs_fewer_lines_than(&self, other: &Self) -> bool {
        self.runs.iter().zip(&other.runs).all(|(ours, theirs)| {
            (ours.ending, &ours.output) == (theirs.ending, &theirs.output)
                && ours.ending != Ending::Misread
                && ours.sites.len() < theirs.sites.len()
        })
    }
}

fn has_finished(run: &Run) -> bool {
    run.ending == Ending::Finished && !run.is_drained
}

/// A run that fails after a line has got further than one that cannot read the line.
fn progress(run: &Run) -> usize {
    if has_finished(run) {
        return FINISHED;
    }
    2 * distinct(&run.sites).len() + usize::from(run.ending != Ending::Misread)
}

fn distinct<'a>(sites: impl IntoIterator<Item = &'a u32>) -> Vec<u32> {
    let mut found = Vec::new();
    for site in sites {
        if !found.contains(site) {
            found.push(*site);
        }
    }
    found
}
