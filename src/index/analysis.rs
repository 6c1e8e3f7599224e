//! Phase 2: the snippets of each file and their paths, from the store if they are there.

use rayon::prelude::*;

use super::dependencies::{Answers, Dependencies, Recorder};
use super::file::contain;
use super::refresh::{Access, Step};
use super::split::split_form;
use super::{Entry, NO_SOURCE, Paths, Root, Skipped};
use crate::languages::{FileId, Program, Snippet};
use crate::symbolic::Machine;
use crate::value::Kinds;

/// Enough to share the cost of initialising globals, and few enough to spread a large file.
const SNIPPETS_PER_MACHINE: usize = 32;

/// The snippets, or the reason to skip the file.
pub type Analysed = Result<Vec<Described>, String>;

/// A snippet with its [`Entry::complete`] and its [`Entry::likely`].
type Described = (Snippet, Vec<bool>, Vec<Vec<Kinds>>);

/// The paths of a form, and the kinds that its parameters are likely to take.
type SplitForm = (Paths, Vec<Kinds>);

/// With the keys of their snippet and form.
type KeyedPaths = Vec<(u32, u32, Paths)>;

pub struct Analysis {
    pub dependencies: Dependencies,
    pub snippets: Analysed,
    pub paths: KeyedPaths,
}

pub fn load_entries(root: &Root, access: Access, skipped: &mut Vec<Skipped>) -> Step<Vec<Entry>> {
    let mut entries = Vec::new();
    for (file, (analysis, snippets)) in root.files().zip(analyses(root, access)?) {
        let entry = |(snippet, complete, likely)| Entry {
            file,
            snippet,
            complete,
            likely,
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
    let answers = Answers::of(root.changeable());
    let look_up = |file| access.store.analysis(root.file(file), &answers);
    let stored = root.files().map(look_up);
    let stored = stored.collect::<super::Result<Vec<_>>>()?;
    let missing = stored.iter().filter(|stored| stored.is_none()).count();
    if missing == 0 {
        return Ok(stored.into_iter().flatten().collect());
    }
    access.write()?;
    access.begin("Encoding", missing);
    let make = |file| {
        let store = access.write()?;
        let analysis = analyse(root, file, &answers);
        root.check()?;
        let row = store.put_analysis(root.file(file), &analysis)?;
        access.advance();
        Ok((row, analysis.snippets))
    };
    Vec::from_iter(root.files().zip(stored))
        .into_par_iter()
        .with_max_len(1)
        .map(|(file, stored)| stored.map_or_else(|| make(file), Ok))
        .collect()
}

fn analyse(root: &Root, file: FileId, answers: &Answers) -> Analysis {
    let recorder = Recorder::new(root);
    let (snippets, paths) =
        match contain(|| split_file(&*root.language.link(&recorder), file, root.is_described())) {
            Ok((snippets, paths)) => (Ok(snippets), paths),
            Err(reason) => (Err(reason), Vec::new()),
        };
    Analysis {
        dependencies: recorder.finish(answers),
        snippets,
        paths,
    }
}

fn split_file(
    program: &dyn Program,
    file: FileId,
    is_described: bool,
) -> (Vec<Described>, KeyedPaths) {
    let snippets = program.snippets(file);
    let split: Vec<_> = snippets
        .par_chunks(SNIPPETS_PER_MACHINE)
        .flat_map_iter(|some| match is_described {
            true => some.iter().map(without_paths).collect(),
            false => split_all(program, file, some),
        })
        .collect();
    let mut paths = Vec::new();
    let describe = |(snippet, split): (Snippet, Vec<SplitForm>)| {
        let (split, likely): (Vec<Paths>, _) = split.into_iter().unzip();
        let complete = split.iter().map(|paths| paths.gap.is_none()).collect();
        let forms = snippet.forms.iter().zip(split);
        paths.extend(forms.map(|(form, split)| (snippet.key, form.key, split)));
        (snippet, complete, likely)
    };
    let described = snippets.into_iter().zip(split).map(describe).collect();
    (described, paths)
}

fn without_paths(snippet: &Snippet) -> Vec<SplitForm> {
    vec![(Paths::none(NO_SOURCE), Vec::new()); snippet.forms.len()]
}

/// For each snippet, the paths of each form.
fn split_all(program: &dyn Program, file: FileId, snippets: &[Snippet]) -> Vec<Vec<SplitForm>> {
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
