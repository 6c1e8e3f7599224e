//! The grades for scripts, and the manifest of the mutants.

use serde_json::{Value as Json, json};

use super::{Results, tally};
use crate::jobs::evaluate::Region;
use crate::jobs::evaluate::mutants::{Claim, Code, Known, Outcome, Tally};
use crate::jobs::evaluate::tool::Tool;

/// The first tool's grades also stand at the top. Each list has at most `limit` entries.
pub fn results(results: &Results, limit: usize) -> Json {
    let Results {
        code,
        design,
        report,
        ..
    } = results;
    let tools = results.tools.iter().zip(&report.outcomes);
    let tools =
        Vec::from_iter(tools.map(|(tool, outcomes)| graded(results, tool, outcomes, limit)));
    let mut json = tools[0].clone();
    json["tools"] = tools.into();
    json["stats"] = json!({
        "seed": design.seed,
        "files": code.files.len(),
        "fragments": code.fragments().count(),
        "copies": report.copies,
        "skipped": code.skipped.len(),
        "cut_short": report.cut_short,
    });
    json
}

pub fn manifest(results: &Results) -> Json {
    let mutants = results.report.outcomes[0]
        .iter()
        .map(|one| mutant(results.code, &one.known));
    json!({"seed": results.design.seed, "mutants": Json::from_iter(mutants)})
}

fn graded(results: &Results, tool: &Tool, outcomes: &[Outcome], limit: usize) -> Json {
    let types = results.types().into_iter();
    let types = types.map(|kind| {
        (
            kind.to_string(),
            grades(tally(outcomes, |one| one.clone_type() == kind)),
        )
    });
    let operators = results.recipes().map(|recipe| {
        let mut json = grades(tally(outcomes, |one| one == recipe));
        json["type"] = recipe.clone_type().into();
        (recipe.to_string(), json)
    });
    let missed = outcomes.iter().filter(|one| !one.is_found).take(limit);
    let mut json = grades(outcomes.iter().sum());
    json["tool"] = tool.name().into();
    json["flags"] = tool.flags(&results.settings.options).into();
    json["types"] = Json::from_iter(types);
    json["operators"] = Json::from_iter(operators);
    json["missed"] = Json::from_iter(missed.map(|one| mutant(results.code, &one.known)));
    json["rejected_pairs"] = claims(outcomes, Some(false), limit);
    json["unjudged_pairs"] = claims(outcomes, None, limit);
    json
}

fn grades(tally: Tally) -> Json {
    json!({
        "recall": tally.recall(),
        "precision": tally.precision(),
        "mutants": tally.mutants,
        "found": tally.found,
        "valid": tally.valid,
        "rejected": tally.rejected,
        "unjudged": tally.unjudged,
    })
}

fn mutant(code: &Code, known: &Known) -> Json {
    let function = code.function(known.function);
    json!({
        "operator": known.recipe.to_string(),
        "type": known.recipe.clone_type(),
        "name": function.name,
        "qualified_name": function.qualified_name,
        "language": code.language(known.function),
        "copy": known.copy,
        "original": region(&known.original),
        "mutant": region(&known.mutant),
    })
}

fn claims(outcomes: &[Outcome], verdict: Option<bool>, limit: usize) -> Json {
    let all = outcomes.iter().flat_map(|one| one.judged(verdict));
    let entry = |(known, claim): (&Known, &Claim)| {
        json!({
            "operator": known.recipe.to_string(),
            "copy": known.copy,
            "mutant": region(&known.mutant),
            "regions": claim.regions.each_ref().map(region),
        })
    };
    all.take(limit).map(entry).collect()
}

fn region(region: &Region) -> Json {
    json!({
        "path": region.path.to_string_lossy(),
        "start_line": region.start_line,
        "end_line": region.end_line,
    })
}
