//! Tries each part that satsy needs.

use std::path::Path;

use anyhow::{Result, anyhow, bail};

use crate::index::{Depth, FORMAT, Index, Origin, Scope, Watcher};
use crate::languages::{LANGUAGES, Language};
use crate::runtime::{Project, Runtimes, describe_sandbox};
use crate::solver;

pub struct Finding {
    pub part: String,
    /// Whether satsy is of no use without it. A runtime is needed only to run its language.
    pub is_needed: bool,
    /// What works, or what does not and what to do about it.
    pub state: Result<String>,
}

pub fn examine(index: &Path, runtimes: Option<&Runtimes>, watcher: &dyn Watcher) -> Vec<Finding> {
    let mut findings = vec![
        Finding {
            part: "solver".into(),
            is_needed: true,
            state: examine_solver(),
        },
        Finding {
            part: "index".into(),
            is_needed: true,
            state: examine_index(index),
        },
    ];
    let has_index = findings[1].state.is_ok();
    findings.extend(LANGUAGES.iter().map(|&language| Finding {
        part: language.name().into(),
        is_needed: true,
        state: if has_index {
            examine_language(language, index, watcher)
        } else {
            Err(anyhow!("not tried, as that needs the index"))
        },
    }));
    let optional = |part, state: Result<String, String>| Finding {
        part,
        is_needed: false,
        state: state.map_err(anyhow::Error::msg),
    };
    findings.push(optional("sandbox".into(), describe_sandbox()));
    for &language in LANGUAGES {
        let state = runtimes.ok_or_else(|| "not tried, because of --no-run".to_owned());
        let state = state.and_then(|runtimes| examine_runtime(language, runtimes));
        findings.push(optional(format!("{}-runtime", language.name()), state));
    }
    findings
}

fn examine_runtime(language: &'static dyn Language, runtimes: &Runtimes) -> Result<String, String> {
    let project = Project {
        language,
        files: Vec::new(),
        libraries: Vec::new(),
    };
    runtimes.pool(&project)?.warm_up()?;
    let runtime = runtimes.get(language)?;
    let place = if runtime.is_sandboxed || runtime.is_wasm {
        "in"
    } else {
        "without"
    };
    Ok(format!(
        "{} starts {place} the sandbox",
        runtime.launch.description
    ))
}

fn examine_solver() -> Result<String> {
    let version = solver::version();
    match solver::self_check() {
        Ok(()) => Ok(format!("z3 {version} solves a test problem")),
        Err(error) => {
            bail!("z3 {version} fails a test problem ({error}); install z3 4.8.12 or later")
        }
    }
}

fn examine_index(path: &Path) -> Result<String> {
    let index = Index::open(path)?;
    index.verify()?;
    let added = index.added()?;
    if let Some(gone) = added
        .iter()
        .find(|path| !path.exists())
        .map(|path| path.display())
    {
        return Ok(format!(
            "{} is sound, but {gone} is gone; `satsy index --remove` forgets it",
            path.display()
        ));
    }
    Ok(format!(
        "{} is sound (format {FORMAT}; sources added: {})",
        path.display(),
        added.len()
    ))
}

fn examine_language(
    language: &'static dyn Language,
    index: &Path,
    watcher: &dyn Watcher,
) -> Result<String> {
    let scope = Scope {
        built_in: true,
        languages: vec![language],
        ..Scope::default()
    };
    let snapshot = Index::open(index)?.snapshot(&scope, Depth::Public, watcher)?;
    if snapshot.cut_short {
        bail!("not tried, as the budget ran out");
    }
    if let Some(skipped) = snapshot.skipped.first() {
        bail!(
            "cannot read {}: {}; please report this as a bug",
            skipped.path.display(),
            skipped.reason
        );
    }
    let searchable = |origin| {
        let roots = snapshot.roots.iter().filter(|root| root.origin == origin);
        roots
            .flat_map(|root| &root.entries)
            .filter(|entry| entry.snippet.public)
            .count()
    };
    let (library, corpus) = (searchable(Origin::Library), searchable(Origin::Corpus));
    Ok(format!(
        "{library} functions of the standard library and {corpus} of the starter corpus can be searched"
    ))
}
