//! The entries of a few functions, for a query that cannot wait for those of whole files.

use std::collections::BTreeMap;
use std::time::Instant;

use rayon::prelude::*;

use super::analysis::{Analyst, Described, Detail};
use super::file::contain;
use super::{Dependencies, Entry, Measures, Recorder, Root, Watcher};
use crate::languages::{FileId, Program, Snippet};

/// A function, as its file's generic tree shows it.
#[derive(Clone, Copy)]
pub struct Sought<'a> {
    pub file: FileId,
    /// Bare statements have none.
    pub name: Option<&'a str>,
    pub lines: (u32, u32),
}

impl Sought<'_> {
    fn is(&self, snippet: &Snippet) -> bool {
        self.name.is_none_or(|name| name == snippet.name)
            && (self.lines.0..=self.lines.1).contains(&snippet.end_line)
    }

    fn measure(&self) -> String {
        format!(
            "entry of {} at {}",
            self.name.unwrap_or_default(),
            self.lines.0
        )
    }
}

impl Root {
    /// `None` for what is no snippet, or is left at the deadline. They have no stored paths.
    pub fn seek(
        &self,
        sought: &[Sought],
        measures: &Measures,
        watcher: &dyn Watcher,
    ) -> Vec<Option<Entry>> {
        let answers = self.answers();
        let recall = |one: &Sought| {
            let (path, hash) = self.identity(one.file);
            let (dependencies, kept): (Dependencies, _) =
                measures.get(path, &one.measure(), hash)?;
            dependencies.hold(&answers).then_some(kept)
        };
        let mut all: Vec<Option<Option<Described>>> = sought.iter().map(recall).collect();
        let missing = Vec::from_iter((0..all.len()).filter(|&place| all[place].is_none()));
        if !missing.is_empty() {
            let recorder = Recorder::new(self);
            let found = describe(&*self.language.link(&recorder), sought, &missing, watcher);
            let dependencies = recorder.dependencies(&answers);
            for (place, described) in found.into_iter().filter(|_| self.check().is_ok()) {
                let (path, hash) = self.identity(sought[place].file);
                let kept = (&dependencies, &described);
                measures.put(path, &sought[place].measure(), hash, &kept);
                all[place] = Some(described);
            }
        }
        let entry = |(one, kept): (&Sought, Option<_>)| Some(Entry::new(one.file, 0, kept??));
        sought.iter().zip(all).map(entry).collect()
    }
}

/// Those at these places, a file at a time.
fn describe(
    program: &dyn Program,
    sought: &[Sought],
    places: &[usize],
    watcher: &dyn Watcher,
) -> Vec<(usize, Option<Described>)> {
    let mut by_file = BTreeMap::<_, Vec<_>>::new();
    for &place in places {
        by_file.entry(sought[place].file).or_default().push(place);
    }
    watcher.begin("Linking", by_file.len());
    let has_time = || watcher.deadline().is_none_or(|end| Instant::now() < end);
    let analyst = || Analyst::new(program, Detail::Entries, false);
    let of_file = |analyst: &mut Analyst, (file, places): (FileId, Vec<usize>)| {
        let snippets = contain(|| program.snippets(file)).unwrap_or_default();
        let described = places.into_iter().map(|place| {
            let snippet = snippets.iter().find(|snippet| sought[place].is(snippet));
            (
                place,
                snippet.and_then(|one| analyst.describe(file, one.clone())),
            )
        });
        let described = Vec::from_iter(described);
        watcher.advance();
        described
    };
    let files = by_file.into_par_iter().filter(|_| has_time());
    files.map_init(analyst, of_file).flatten().collect()
}
