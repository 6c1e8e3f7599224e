//! Similar code, for scripts.

use anyhow::Result;
use serde_json::{Value as Json, json};

use crate::jobs::similar::{Found, PERFECT, Report};

pub fn report(report: &Report, show: bool) -> Result<Json> {
    let results = report.results.iter().map(|found| result(found, show));
    Ok(json!({
        "results": results.collect::<Result<Vec<_>>>()?,
        "stats": {
            "candidates": report.candidates,
            "skipped": report.skipped.len(),
            "cut_short": report.cut_short,
        },
    }))
}

fn result(found: &Found, show: bool) -> Result<Json> {
    let Found { piece, scores, .. } = found;
    let fraction = |score: u32| f64::from(score) / f64::from(PERFECT);
    let inputs =
        (scores.behaviour).map(|one| json!({"agreed": one.agreed, "compared": one.compared}));
    let named = scores.named().into_iter();
    let mut fields = json!({
        "name": piece.name(),
        "qualified_name": piece.qualified_name(),
        "language": piece.file.language.name(),
        "path": piece.file.shown,
        "start_line": piece.profile.lines.0,
        "end_line": piece.profile.lines.1,
        "front": found.front,
        "scores": Json::from_iter(named.map(|(name, score)| (name, score.map(fraction)))),
        "shared_words": found.shared,
        "inputs": inputs,
    });
    if show {
        fields["source"] = piece.source()?.join("\n").into();
    }
    Ok(fields)
}
