//! jscpd, with all that it has for renamed and edited copies, but no model.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result, anyhow};
use serde::Deserialize;

use super::{Task, process};
use crate::jobs::clones::Options;
use crate::jobs::evaluate::{Detection, Places, Region};

const REMEDY: &str = "install version 5.4 or later with `npm install -g jscpd`";
const REPORTING: &str =
    "--no-gitignore --max-size 2mb --absolute --silent --reporters json --output .";

#[derive(Deserialize)]
struct Report {
    duplicates: Vec<Duplicate>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Duplicate {
    first_file: Side,
    second_file: Side,
    #[serde(default)]
    kind: String,
}

#[derive(Deserialize)]
struct Side {
    name: String,
    start: u32,
    end: u32,
}

pub fn flags(options: &Options) -> Vec<String> {
    let flags = format!(
        "--min-tokens {} --min-lines 3 --skip-comments --ignore-identifiers=blind --ignore-literals \
         --max-gap-lines 6 --similarity={}",
        options.least_tokens(),
        options.threshold.share()
    );
    flags.split(' ').map(String::from).collect()
}

pub fn detect(task: &Task) -> Result<Detection> {
    // From there it reads none of the user's settings.
    let folder = tempfile::tempdir().context("cannot make a folder for jscpd's report")?;
    let mut command = process::peer("jscpd", REMEDY)?;
    (command
        .current_dir(&folder)
        .args(flags(&task.settings.options)))
    .args(REPORTING.split(' '))
    .args(["--format", &task.languages().join(",")])
    .args(task.paths());
    process::output(&mut command, "jscpd", task)?;
    let report = fs::read(folder.path().join("jscpd-report.json")).ok();
    let report: Option<Report> = report.and_then(|bytes| serde_json::from_slice(&bytes).ok());
    let report =
        report.with_context(|| format!("jscpd wrote no report that can be read; {REMEDY}"))?;
    Ok(Detection {
        groups: groups(&report, &mut task.places())?,
        ..Detection::default()
    })
}

/// It pairs each of several equal copies with the first alone, so those are taken as one group.
fn groups(report: &Report, places: &mut Places) -> Result<Vec<Vec<Region>>> {
    let (mut similar, mut equal) = (Vec::new(), BTreeMap::new());
    for duplicate in &report.duplicates {
        let first = duplicate.first_file.region(places)?;
        let second = duplicate.second_file.region(places)?;
        match duplicate.kind.as_str() {
            "similar" => similar.push(vec![first, second]),
            _ => (equal.entry(first.clone()).or_insert_with(|| vec![first])).push(second),
        }
    }
    Ok(equal.into_values().chain(similar).collect())
}

impl Side {
    fn region(&self, places: &mut Places) -> Result<Region> {
        Ok(Region {
            path: places
                .find(&self.name)
                .map_err(|problem| anyhow!(problem))?,
            start_line: self.start.min(self.end).max(1),
            end_line: self.end.max(self.start).max(1),
        })
    }
}
