//! Gives a root its entries and its counts, from the store where they are there.
//!
//! Linking and initialising what a file calls is most of the work of analysing it, and neighbours
//! call the same code. So when many files are due, runs of them are analysed in one program, as a
//! batch. A batch is redone as a whole, but by then few files are due, and each is its own batch.

use rayon::prelude::*;

use super::analysis::{Analyst, Counts, Described, Detail};
use super::dependencies::{Answers, Recorder};
use super::refresh::{Access, Step};
use super::{Depth, Entry, Root, Skipped};
use crate::languages::FileId;

/// Enough to keep the threads equally busy.
const FEWEST_BATCHES: usize = 16;
/// Bounds the memory of a program, and the work that one changed file undoes.
const LARGEST_BATCH: usize = 256;

/// The analysis of one file, without its paths.
pub struct Stored {
    pub row: i64,
    pub counts: Counts,
    pub snippets: Vec<Described>,
}

pub fn load(root: &mut Root, depth: Depth, access: Access, skipped: &mut Vec<Skipped>) -> Step<()> {
    let Some(detail) = Detail::needed_for(depth) else {
        return Ok(());
    };
    let rows = up_to_date(root, detail, access)?;
    let fetch = |(file, row)| {
        access
            .store
            .analysis(root.file(file), row, depth > Depth::Counts)
    };
    let files = Vec::from_iter(root.files().zip(rows));
    let analyses: super::Result<Vec<_>> = files.into_par_iter().map(fetch).collect();
    let analyses = analyses?;
    (root.entries).reserve(analyses.iter().map(|one| one.snippets.len()).sum());
    for (file, stored) in root.files().zip(analyses) {
        root.counts.add(&stored.counts);
        skipped.extend(stored.counts.failure.map(|reason| Skipped {
            path: root.path(file).into(),
            reason,
        }));
        let is_wanted = |one: &Described| one.snippet.public || depth > Depth::Public;
        let wanted = stored.snippets.into_iter().filter(is_wanted);
        (root.entries).extend(wanted.map(|one| Entry::new(file, stored.row, one)));
    }
    Ok(())
}

/// For each file, the row of an analysis that holds.
fn up_to_date(root: &Root, detail: Detail, access: Access) -> Step<Vec<i64>> {
    let answers = Answers::of(root.changeable());
    let files = root.files().map(|file| root.file(file));
    let mut rows = access.store.analyses(files, detail, &answers)?;
    let is_due = |file: &FileId| rows[file.0 as usize].is_none();
    let due: Vec<_> = root.files().filter(is_due).collect();
    if !due.is_empty() {
        access.write()?;
        access.begin("Encoding", due.len());
        let size = (due.len() / FEWEST_BATCHES).clamp(1, LARGEST_BATCH);
        let batches = due.par_chunks(size).with_max_len(1);
        let made = batches.map(|files| analyse(root, files, detail, &answers, access));
        let made = made.collect::<Step<Vec<_>>>()?;
        for (file, row) in due.iter().zip(made.into_iter().flatten()) {
            rows[file.0 as usize] = Some(row);
        }
    }
    Ok(rows.into_iter().flatten().collect())
}

/// Analyses and stores one batch, or as much of it as there is time for.
fn analyse(
    root: &Root,
    files: &[FileId],
    detail: Detail,
    answers: &Answers,
    access: Access,
) -> Step<Vec<i64>> {
    let store = access.write()?;
    let recorder = Recorder::new(root);
    let program = root.language.link(&recorder);
    let mut analyst = Analyst::new(&*program, detail, root.is_described());
    let holds_segments = root.holds_segments();
    let mut analyses = Vec::new();
    for &file in files.iter().take_while(|_| access.write().is_ok()) {
        let segments = holds_segments.then(|| &root.file(file).outline.segments[..]);
        analyses.push((root.file(file), analyst.analyse(file, segments)));
        access.advance();
    }
    root.check()?;
    let rows = store.put_batch(&recorder.dependencies(answers), detail, &analyses)?;
    if rows.len() < files.len() {
        access.write()?;
    }
    Ok(rows)
}
