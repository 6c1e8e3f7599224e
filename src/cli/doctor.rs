//! `satsy doctor`.

use anyhow::Result;
use serde_json::{Value as Json, json};

use super::output::{BAD, GOOD, print, print_json};
use super::{Common, Exit};
use crate::jobs::doctor::{Finding, examine};

pub fn run(common: &Common) -> Result<Exit> {
    let findings = examine(&common.index_path()?, &common.progress());
    if common.json {
        print_json(
            &findings
                .iter()
                .map(|finding| (finding.part, entry(finding)))
                .collect(),
        )?;
    } else {
        print(findings.iter().map(line).collect::<String>())?;
    }
    let is_well = findings.iter().all(|finding| finding.state.is_ok());
    Ok(if is_well { Exit::Yes } else { Exit::No })
}

fn entry(finding: &Finding) -> Json {
    json!({ "ok": finding.state.is_ok(), "detail": detail(finding) })
}

fn line(finding: &Finding) -> String {
    let (style, verdict) = if finding.state.is_ok() {
        (GOOD, "ok")
    } else {
        (BAD, "failed")
    };
    format!(
        "{:<8}{style}{verdict:<8}{style:#}{}\n",
        finding.part,
        detail(finding)
    )
}

fn detail(finding: &Finding) -> String {
    finding
        .state
        .as_ref()
        .map_or_else(|error| format!("{error:#}"), String::clone)
}
