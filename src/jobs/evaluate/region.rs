//! Runs of lines, pairs of them, and Bellon's measures of how far two pairs are the same.

use std::path::Path;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Region {
    /// Absolute and without links, so that equal files have equal paths.
    pub path: Arc<Path>,
    /// From 1.
    pub start_line: u32,
    /// Inclusive, and not before the start.
    pub end_line: u32,
}

impl Region {
    pub fn lines(&self) -> u32 {
        self.end_line - self.start_line + 1
    }

    pub fn shared_lines(&self, other: &Self) -> u32 {
        let start = self.start_line.max(other.start_line);
        let end = self.end_line.min(other.end_line);
        if start <= end && self.path == other.path {
            end - start + 1
        } else {
            0
        }
    }

    /// The share of its lines that are also in `other`.
    pub fn contained_in(&self, other: &Self) -> f64 {
        f64::from(self.shared_lines(other)) / f64::from(self.lines())
    }

    /// Of the lines that are in either, the share that is in both.
    fn overlap(&self, other: &Self) -> f64 {
        let shared = f64::from(self.shared_lines(other));
        shared / (f64::from(self.lines()) + f64::from(other.lines()) - shared)
    }

    /// The share of the shorter one that is in the longer.
    fn containment(&self, other: &Self) -> f64 {
        self.contained_in(other).max(other.contained_in(self))
    }
}

/// Two regions that are said to be clones. They have no order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pair([Region; 2]);

impl Pair {
    pub fn new(one: Region, other: Region) -> Self {
        let mut regions = [one, other];
        regions.sort();
        Self(regions)
    }

    pub fn regions(&self) -> &[Region; 2] {
        &self.0
    }

    /// High only if the pairs have nearly the same lines.
    pub fn good(&self, other: &Self) -> f64 {
        self.agreement(other, Region::overlap)
    }

    /// High also if the regions of one lie within those of the other.
    pub fn ok(&self, other: &Self) -> f64 {
        self.agreement(other, Region::containment)
    }

    /// That of the worse side, when the sides are matched in the better way.
    fn agreement(&self, other: &Self, measure: fn(&Region, &Region) -> f64) -> f64 {
        let ([first, second], [third, fourth]) = (&self.0, &other.0);
        let straight = measure(first, third).min(measure(second, fourth));
        let crossed = measure(first, fourth).min(measure(second, third));
        straight.max(crossed)
    }
}
