//! Phase 2: the snippets of each file and their paths, from the store if they are there.

use rayon::prelude::*;

use super::dependencies::fingerprints;
use super::file::contain;
use super::refresh::{Access, Step};
use super::split::split_form;
use super::{Entry, Paths, Root, Skipped};
use crate::languages::{FileId, Program, Snippet};
use crate::symbolic::Machine;

/// Enough to share the cost of initialising globals, and few enough to spread a large file.
const SNIPPETS_PER_MACHINE: usize = 32;

/// Each snippet with whether each of its forms has complete paths, or the reason to skip the file.
pub type Analysed = Result<Vec<(Snippet, Vec<bool>)>, String>;

pub struct Analysis {
    pub snippets: Analysed,
    /// With the keys of their snippet and form.
    pub paths: Vec<(u32, u32, Paths)>,
}

pub fn load_entries(root: &Root, access: Access, skipped: &mut Vec<Skipped>) -> Step<Vec<Entry>> {
    let mut entries = Vec::new();
    for (file, (analysis, snippets)) in root.files().zip(analyses(root, access)?) {
        let entry = |(snippet, complete)| Entry {
            file,
            snippet,
            complete,
            analysis,
        };
        match snippets {
            Ok(snippets) => entries.extend(snippets.into_iter().map(entry)),
            Err(reason) => skipped.push(Skipped {
                path: root.path(file).into(),
                reason,
            }),
        }
    }
    Ok(entries)
}

/// The row and the contents of each file's analysis.
fn analyses(root: &Root, access: Access) -> Step<Vec<(i64, Analysed)>> {
    let prints = fingerprints(root.changeable());
    let print = |file: FileId| prints.get(file.0 as usize).copied().unwrap_or_default();
    let stored = root
        .files()
        .map(|file| Ok((file, access.store.analysis(root.file(file), print(file))?)));
    let stored = stored.collect::<Step<Vec<_>>>()?;
    let missing = stored
        .iter()
        .filter(|(_, analysis)| analysis.is_none())
        .count();
    if missing == 0 {
        return Ok(stored
            .into_iter()
            .filter_map(|(_, analysis)| analysis)
            .collect());
    }
    access.write()?;
    access.begin("Encoding", missing);
    let program = root.link();
    let make = |file| {
        let store = access.write()?;
        let analysis = contain(|| analyse(&*program, file)).unwrap_or_else(|reason| Analysis {
            snippets: Err(reason),
            paths: Vec::new(),
        });
        root.check()?;
        let row = store.put_analysis(root.file(file), print(file), &analysis)?;
        access.advance();
        Ok((row, analysis.snippets))
    };
    stored
        .into_par_iter()
        .with_max_len(1)
        .map(|(file, stored)| stored.map_or_else(|| make(file), Ok))
        .collect()
}

fn analyse(program: &dyn Program, file: FileId) -> Analysis {
    let snippets = program.snippets(file);
    let split: Vec<_> = snippets
        .par_chunks(SNIPPETS_PER_MACHINE)
        .flat_map_iter(|some| split_all(program, file, some))
        .collect();
    let mut paths = Vec::new();
    let describe = |(snippet, split): (Snippet, Vec<Paths>)| {
        let complete = split.iter().map(|paths| paths.gap.is_none()).collect();
        paths.extend(
            snippet
                .forms
                .iter()
                .zip(split)
                .map(|(form, split)| (snippet.key, form.key, split)),
        );
        (snippet, complete)
    };
    let snippets = Ok(snippets.into_iter().zip(split).map(describe).collect());
    Analysis { snippets, paths }
}

/// For each snippet, the paths of each form.
fn split_all(program: &dyn Program, file: FileId, snippets: &[Snippet]) -> Vec<Vec<Paths>> {
    let mut machine = Machine::new(program);
    let split = |snippet: &Snippet| {
        snippet
            .forms
            .iter()
            .map(|form| split_form(&mut machine, program, file, snippet, form))
            .collect()
    };
    snippets.iter().map(split).collect()
}
