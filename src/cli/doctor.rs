//! `satsy doctor`.

use anyhow::Result;
use serde_json::{Value as Json, json};

use super::output::{BAD, GOOD, WARNING, print, print_json};
use super::{Common, Exit};
use crate::jobs::doctor::{Finding, examine};

pub fn run(common: &Common) -> Result<Exit> {
    let runtimes = common.runtimes()?;
    let findings = examine(
        &common.index_path()?,
        runtimes.as_deref(),
        &common.progress(),
    );
    if common.json {
        print_json(
            &findings
                .iter()
                .map(|finding| (&finding.part, entry(finding)))
                .collect(),
        )?;
    } else {
        print(findings.iter().map(line).collect::<String>())?;
    }
    let is_well = findings
        .iter()
        .all(|finding| finding.state.is_ok() || !finding.is_needed);
    Ok(if is_well { Exit::Yes } else { Exit::No })
}

fn entry(finding: &Finding) -> Json {
    json!({ "ok": finding.state.is_ok(), "detail": detail(finding) })
}

fn line(finding: &Finding) -> String {
    let (style, verdict) = match (&finding.state, finding.is_needed) {
        (Ok(_), _) => (GOOD, "ok"),
        (Err(_), true) => (BAD, "failed"),
        (Err(_), false) => (WARNING, "absent"),
    };
    format!(
        "{:<17}{style}{verdict:<8}{style:#}{}\n",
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
