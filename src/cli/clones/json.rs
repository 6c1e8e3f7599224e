//! Clone groups for scripts.

use serde_json::{Value as Json, json};

use crate::jobs::clones::{Evidence, Group, Member, Report, Role};
use crate::jobs::similar::{PERFECT, score};

pub fn report(report: &Report, shown: usize, has_baseline: bool) -> Json {
    let groups = report.groups[..shown].iter();
    let mut json = json!({
        "groups": groups.map(|one| group(one, has_baseline)).collect::<Json>(),
        "stats": {
            "files": report.stats.files,
            "functions": report.stats.functions,
            "compared_by_behaviour": report.stats.compared_by_behaviour.unwrap_or(0),
            "groups": report.groups.len(),
            "not_shown": report.groups.len() - shown,
            "skipped": report.skipped.len(),
            "cut_short": report.stats.cut_short,
        },
    });
    if has_baseline {
        json["stats"]["new"] = report.new_groups().into();
    }
    json
}

fn group(group: &Group, has_baseline: bool) -> Json {
    let mut json = json!({"type": group.kind.number()});
    match group.evidence {
        Evidence::Tokens(similarity) => {
            json["evidence"] = "tokens".into();
            json["similarity"] = (f64::from((similarity * 100.0) as u8) / 100.0).into();
        }
        Evidence::Tree => json["evidence"] = "tree".into(),
        Evidence::Behaviour(inputs) => {
            json["evidence"] = "behaviour".into();
            json["inputs"] = inputs.into();
        }
        Evidence::Proof(inputs) => {
            json["evidence"] = "proof".into();
            json["inputs"] = inputs.into();
        }
    }
    if let Some(likeness) = group.embedding {
        json["scores"] = json!({"embedding": f64::from(score(likeness)) / f64::from(PERFECT)});
    }
    json["lines_to_save"] = group.saving.into();
    if has_baseline {
        json["new"] = group.is_new().into();
    }
    json["members"] = group
        .members
        .iter()
        .map(|one| member(one, has_baseline))
        .collect();
    json
}

fn member(member: &Member, has_baseline: bool) -> Json {
    let mut json = json!({
        "name": member.name,
        "qualified_name": member.qualified_name,
        "language": member.document.file.language.name(),
        "path": member.path(),
        "start_line": member.start_line,
        "end_line": member.end_line,
        "kind": member.kind(),
    });
    if let Some(Role::Called { parameters, result }) = member.role.as_deref() {
        let parameter = |(name, kind): &(_, crate::value::Type)| json!({"name": name, "type": kind.to_string()});
        json["parameters"] = parameters.iter().map(parameter).collect();
        json["result"] = json!(result);
    }
    if has_baseline {
        json["new"] = member.is_new.into();
    }
    json
}
