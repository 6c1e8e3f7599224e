//! What a detector reported, be it satsy or another.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

use super::{Pair, Region};
use crate::index::{Index, Scope, Skipped, Watcher};
use crate::jobs::clones::{self, Group, Member, Options};

#[derive(Default)]
pub struct Detection {
    /// Any two regions of a group are said to be clones.
    pub groups: Vec<Vec<Region>>,
    pub skipped: Vec<Skipped>,
    /// One line of advice for each runtime that was needed and does not work.
    pub complaints: Vec<String>,
    pub cut_short: bool,
}

impl Detection {
    /// All that `satsy clones` reports.
    pub fn by_satsy(
        index: Index,
        scope: &Scope,
        options: &Options,
        watcher: &dyn Watcher,
    ) -> Result<Self> {
        let report = clones::find(index, scope, options, watcher)?;
        let regions = |group: &Group| group.members.iter().map(region).collect();
        Ok(Self {
            groups: report.groups.iter().map(regions).collect(),
            skipped: report.skipped,
            complaints: report.stats.complaints,
            cut_short: report.stats.cut_short,
        })
    }

    /// A pair comes once for each group that has it.
    pub fn pairs(&self) -> impl Iterator<Item = Pair> {
        self.groups.iter().flat_map(|group| {
            group.iter().enumerate().flat_map(|(place, one)| {
                let later = group[place + 1..].iter();
                later.map(|other| Pair::new(one.clone(), other.clone()))
            })
        })
    }
}

impl FromIterator<Pair> for Detection {
    fn from_iter<I: IntoIterator<Item = Pair>>(pairs: I) -> Self {
        let groups = pairs.into_iter().map(|pair| pair.regions().to_vec());
        Self {
            groups: groups.collect(),
            ..Self::default()
        }
    }
}

fn region(member: &Member) -> Region {
    Region {
        path: Arc::<Path>::from(&*member.document.file.path),
        start_line: member.start_line,
        end_line: member.end_line,
    }
}
