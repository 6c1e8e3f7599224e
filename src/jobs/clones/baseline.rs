//! The clones that a project has accepted, so that only further ones fail its build.
//!
//! A member is recorded by its file, its name and a digest of its tokens, and never by its lines.
//! Each record excuses one member: an unchanged one wherever it has moved, or an edited one that
//! has kept its file and its name. Users commit these files, so every version must stay readable.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::bags::Stock;
use super::inventory::Inventory;
use super::{Group, Member, Report};
use crate::index::{cause, resolve_what_exists};
use crate::value::decode_text;

const FORMAT: &str = "satsy clones baseline";
const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Deserialize)]
struct Contents {
    groups: Vec<Vec<Record>>,
    #[serde(default)]
    functions: Inventory,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
struct Record {
    /// From the folder of the baseline.
    path: String,
    name: String,
    digest: String,
}

impl Record {
    fn of(member: &Member, folder: &Path) -> Self {
        Self {
            path: member.document.path_from(folder),
            name: member.name.clone(),
            digest: format!("{:016x}", member.digest),
        }
    }

    fn place(&self) -> (&str, &str) {
        (&self.path, &self.name)
    }
}

pub struct Baseline {
    folder: PathBuf,
    groups: Vec<Vec<Record>>,
    functions: Inventory,
}

impl Baseline {
    /// Accepts all that was found, for a file at `path`.
    pub fn of(report: &Report, path: &Path) -> Self {
        let folder = folder_of(path);
        let functions = Inventory::of(&report.documents, &folder);
        let mut groups: Vec<_> = report
            .groups
            .iter()
            .map(|one| records(one, &folder))
            .collect();
        groups.iter_mut().for_each(|group| group.sort());
        groups.sort();
        Self {
            folder,
            groups,
            functions,
        }
    }

    pub fn read(path: &Path) -> Result<Self> {
        let name = path.display();
        let bytes = fs::read(path).map_err(|error| {
            let cause = cause(&error);
            anyhow!("cannot read the baseline {name}: {cause}; --update-baseline writes one")
        })?;
        let text = decode_text(&bytes);
        let foreign = || {
            format!("{name} is not a baseline of satsy; mend it, delete it, or name another file")
        };
        let Header { format, version } = serde_json::from_str(&text).with_context(foreign)?;
        ensure!(format == FORMAT, foreign());
        ensure!(
            version <= VERSION,
            "the baseline {name} was written by a newer satsy (version {version}; this one reads \
             up to {VERSION}); upgrade satsy"
        );
        let Contents { groups, functions } = serde_json::from_str(&text).with_context(foreign)?;
        let folder = folder_of(path);
        Ok(Self {
            folder,
            groups,
            functions,
        })
    }

    /// One member a line, so that a change shows well in a review.
    pub fn text(&self) -> String {
        let line = |record: &Record| format!("\n      {}", serde_json::json!(record));
        let group = |group: &Vec<Record>| {
            let lines: Vec<_> = group.iter().map(line).collect();
            format!("\n    [{}\n    ]", lines.join(","))
        };
        let groups: Vec<_> = self.groups.iter().map(group).collect();
        let file = |(path, digests)| format!("\n    {}: \"{digests}\"", serde_json::json!(path));
        let files: Vec<_> = self.functions.0.iter().map(file).collect();
        format!(
            "{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {VERSION},\n  \"groups\": [{}\n  ],\n  \
             \"functions\": {{{}\n  }}\n}}\n",
            groups.join(","),
            files.join(",")
        )
    }

    /// Sets [`Member::is_new`], and puts the groups that have such a member first.
    pub fn mark_new(&self, report: &mut Report) {
        let present = report.groups.iter().map(|one| records(one, &self.folder));
        let present: Vec<_> = present.collect();
        let excuses = Excuses::new(&self.groups, &present);
        let unchanged = self.functions.unchanged(&report.documents, &self.folder);
        for (group, records) in report.groups.iter_mut().zip(&present) {
            let are_old: Vec<_> = group
                .members
                .iter()
                .map(|one| unchanged.holds(one))
                .collect();
            blame(&mut group.members, &excuses.excuse(records), &are_old);
        }
        report.groups.sort_by_key(|group| !group.is_new());
    }
}

/// Of the members without a record, those in changed code are new. If there are none, the others
/// are, provided that some change to a member can have brought them in.
fn blame(members: &mut [Member], are_recorded: &[bool], are_old: &[bool]) {
    let states = || are_recorded.iter().zip(are_old);
    let has_culprit = states().any(|(is_recorded, is_old)| !is_recorded && !is_old);
    let spares_old = has_culprit || !are_old.contains(&false);
    for (member, (&is_recorded, &is_old)) in members.iter_mut().zip(states()) {
        member.is_new = !(is_recorded || is_old && spares_old);
    }
}

fn records(group: &Group, folder: &Path) -> Vec<Record> {
    let members = group.members.iter();
    members.map(|member| Record::of(member, folder)).collect()
}

fn folder_of(path: &Path) -> PathBuf {
    let mut folder = resolve_what_exists(path);
    folder.pop();
    folder
}

/// The records of a baseline, arranged for looking members up.
struct Excuses<'a> {
    accepted: &'a [Vec<Record>],
    /// Code may be in several groups, so a record counts as often as the most that one group has.
    by_digest: FxHashMap<&'a str, FxHashMap<&'a Record, usize>>,
    groups_by_place: FxHashMap<(&'a str, &'a str), Vec<usize>>,
    present: FxHashSet<&'a Record>,
}

impl<'a> Excuses<'a> {
    fn new(accepted: &'a [Vec<Record>], present: &'a [Vec<Record>]) -> Self {
        let mut by_digest = FxHashMap::<_, FxHashMap<_, usize>>::default();
        let mut groups_by_place = FxHashMap::<_, Vec<_>>::default();
        for (number, group) in accepted.iter().enumerate() {
            for (record, count) in Stock::from_iter(group).0 {
                let most = by_digest.entry(&*record.digest).or_default().entry(record);
                let most = most.or_default();
                *most = count.max(*most);
                groups_by_place
                    .entry(record.place())
                    .or_default()
                    .push(number);
            }
        }
        let present = present.iter().flatten().collect();
        Self {
            accepted,
            by_digest,
            groups_by_place,
            present,
        }
    }

    /// For each member, whether it is known.
    fn excuse(&self, members: &[Record]) -> Vec<bool> {
        let unchanged = self.unchanged(members);
        if !unchanged.contains(&false) {
            return unchanged;
        }
        let places = members.iter().map(Record::place);
        let mut related: Vec<_> = places
            .filter_map(|place| self.groups_by_place.get(&place))
            .flatten()
            .collect();
        related.sort();
        related.dedup();
        let attempts = related
            .into_iter()
            .map(|&group| self.edited(members, &self.accepted[group]));
        let attempts = attempts.chain([unchanged]);
        attempts
            .max_by_key(|known| known.iter().filter(|&&known| known).count())
            .unwrap_or_default()
    }

    /// Code that has not changed is no new copy, whichever group it now falls into.
    fn unchanged(&self, members: &[Record]) -> Vec<bool> {
        let digests: FxHashSet<_> = members.iter().map(|member| &*member.digest).collect();
        let records = digests
            .iter()
            .filter_map(|digest| self.by_digest.get(digest))
            .flatten();
        let records = records.flat_map(|(&record, &count)| std::iter::repeat_n(record, count));
        self.matched(members, records.collect()).0
    }

    /// Edited code is known only beside those that it was accepted with.
    fn edited(&self, members: &[Record], group: &'a [Record]) -> Vec<bool> {
        let (known, vanished) = self.matched(members, group.iter().collect());
        let mut places: Stock<_> = vanished.into_iter().map(Record::place).collect();
        let members = members.iter().zip(known);
        members
            .map(|(member, known)| known || places.take(&member.place()))
            .collect()
    }

    /// Pairs members with records of the same code: those in the same place first, so that it is
    /// the further copy that is left over. Also gives the unused records whose code is gone.
    fn matched(
        &self,
        members: &[Record],
        mut records: Vec<&'a Record>,
    ) -> (Vec<bool>, Vec<&'a Record>) {
        let mut stock: Stock<_> = records.iter().copied().collect();
        let mut known: Vec<_> = members.iter().map(|member| stock.take(&member)).collect();
        records.retain(|record| !self.present.contains(record));
        let mut digests: Stock<_> = records.iter().map(|record| &record.digest).collect();
        for (member, known) in members.iter().zip(&mut known) {
            *known = *known || digests.take(&&member.digest);
        }
        records.retain(|record| digests.take(&&record.digest));
        (known, records)
    }
}
