//! Clone groups as a SARIF 2.1.0 log, for code scanning services and editors.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rustc_hash::FxHashMap;
use serde_json::{Value as Json, json};
use xxhash_rust::xxh3::xxh3_64;

use super::text::{label, title};
use crate::index::resolve_what_exists;
use crate::jobs::clones::{Group, Member, Report, Type};

const SCHEMA: &str =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const ROOT: &str = "%SRCROOT%";
/// GitHub shows no more than this many.
const MOST_RELATED: usize = 100;
const MOST_LINKS: usize = 5;

pub fn log(report: &Report, has_baseline: bool) -> Result<String> {
    let mut results = Results {
        root: root(report)?,
        has_baseline,
        fingerprints: FxHashMap::default(),
    };
    let log = json!({
        "$schema": SCHEMA,
        "version": "2.1.0",
        "runs": [{
            "tool": {"driver": {
                "name": "satsy",
                "version": env!("CARGO_PKG_VERSION"),
                "rules": Type::ALL.map(rule),
            }},
            "invocations": [{"executionSuccessful": !report.stats.cut_short}],
            "results": report.groups.iter().map(|group| results.of(group)).collect::<Json>(),
        }],
    });
    Ok(format!("{log:#}\n"))
}

/// Services resolve paths from the top of the repository. Outside one, the nearest folder that
/// holds both the current one and the code stands in.
fn root(report: &Report) -> Result<PathBuf> {
    let here = resolve_what_exists(&env::current_dir().context("there is no current folder")?);
    let members = || report.groups.iter().flat_map(|group| &group.members);
    let holds_all =
        |folder: &&Path| members().all(|one| one.document.file.path.starts_with(folder));
    let first = members()
        .next()
        .map_or(&here, |one| &one.document.file.path);
    let mut shared = first.ancestors().skip(1).filter(holds_all);
    let root = (shared.clone().find(|folder| folder.join(".git").exists()))
        .or(Some(here.as_path()).filter(holds_all))
        .or_else(|| shared.next());
    Ok(root.unwrap_or(&here).to_owned())
}

fn rule_id(kind: Type) -> String {
    format!("clone/type-{}", kind.number())
}

fn rule(kind: Type) -> Json {
    let (name, description) = match kind {
        Type::Exact => (
            "ExactClone",
            "Copies that differ only in layout and comments.",
        ),
        Type::Renamed => (
            "RenamedClone",
            "Copies that differ only in names and literals.",
        ),
        Type::Edited => ("EditedClone", "Copies that differ in a few statements."),
        Type::Rewritten => (
            "RewrittenClone",
            "Code that is rearranged, or that behaves alike.",
        ),
    };
    json!({
        "id": rule_id(kind),
        "name": name,
        "shortDescription": {"text": description},
        "fullDescription": {"text": description},
        "help": {"text": "Merge the copies, or put the comment `satsy: ignore` before one."},
        "defaultConfiguration": {"level": "warning"},
        "properties": {"tags": ["maintainability", "duplicate-code"]},
    })
}

struct Results {
    root: PathBuf,
    has_baseline: bool,
    /// How often each has been used.
    fingerprints: FxHashMap<u64, usize>,
}

impl Results {
    /// A result is placed at a new member if there is one, so that it shows in the review of the
    /// change that made the copy.
    fn of(&mut self, group: &Group) -> Json {
        let mut members: Vec<_> = group.members.iter().collect();
        members.sort_by_key(|member| !member.is_new);
        let others = (1..).zip(&members[1..]).take(MOST_RELATED);
        let related = others.map(|(id, member)| {
            let mut location = self.location(member);
            location["id"] = json!(id);
            location["message"] = json!({"text": escape(&label(member))});
            location
        });
        let mut result = json!({
            "ruleId": rule_id(group.kind),
            "ruleIndex": group.kind.number() - 1,
            "level": if self.has_baseline && !group.is_new() { "note" } else { "warning" },
            "message": {"text": message(group, &members[1..])},
            "locations": [self.location(members[0])],
            "relatedLocations": related.collect::<Json>(),
        });
        result["partialFingerprints"] = json!({"cloneGroup/v1": self.fingerprint(group)});
        if self.has_baseline {
            result["baselineState"] = json!(if group.is_new() { "new" } else { "unchanged" });
        }
        result
    }

    fn location(&self, member: &Member) -> Json {
        let uri = encode(&member.document.path_from(&self.root));
        json!({"physicalLocation": {
            "artifactLocation": {"uri": uri, "uriBaseId": ROOT},
            "region": {"startLine": member.start_line, "endLine": member.end_line},
        }})
    }

    /// Of the members' files and names, so that it outlasts moved lines and edits.
    fn fingerprint(&mut self, group: &Group) -> String {
        let place = |member: &Member| {
            format!(
                "{}\0{}\0",
                member.document.path_from(&self.root),
                member.name
            )
        };
        let mut places: Vec<_> = group.members.iter().map(place).collect();
        places.sort();
        let hash = xxh3_64(places.concat().as_bytes());
        let uses = self.fingerprints.entry(hash).or_default();
        *uses += 1;
        format!("{hash:016x}:{uses}")
    }
}

fn message(group: &Group, others: &[&Member]) -> String {
    let link = |(id, member): (usize, &&Member)| {
        let place = format!("{}:{}", member.path(), member.start_line);
        format!("[{}]({id})", escape(&place))
    };
    let mut links: Vec<_> = (1..).zip(others).take(MOST_LINKS).map(link).collect();
    if others.len() > MOST_LINKS {
        links.push(format!("and {} more", others.len() - MOST_LINKS));
    }
    format!("One of {}. See {}.", title(group), links.join(", "))
}

/// In a message, brackets make links and braces make placeholders.
fn escape(text: &str) -> String {
    let escapes = [
        ("\\", "\\\\"),
        ("[", "\\["),
        ("]", "\\]"),
        ("{", "{{"),
        ("}", "}}"),
    ];
    let escapes = escapes.into_iter();
    escapes.fold(text.to_owned(), |text, (from, to)| text.replace(from, to))
}

fn encode(path: &str) -> String {
    let encode_byte = |byte: u8| match byte.is_ascii_alphanumeric() || b"/-._~".contains(&byte) {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    path.bytes().map(encode_byte).collect()
}
