//! Puts the matches in order, and folds copies of a function into one.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{About, Candidate, FITS_WELL, Mention, Verification};
use crate::index::{self, Entry, Origin, Root};
use crate::languages::PrintedCall;
use crate::matching::{Caller, Cost, Match, Recipe, Step, has_complete_paths};
use crate::rank;

/// For each better result in the same language, in the doubled units of the objective.
const CROWDING: u32 = 6;

pub struct Found<'a> {
    /// Of the last step, like `entry`.
    pub root: &'a Root,
    pub entry: &'a Entry,
    pub recipe: Recipe<'a>,
    pub fit: Match,
    pub printed: PrintedCall,
    /// Counted from 1.
    pub front: u32,
    /// Only where it was asked for.
    pub verification: Option<Verification>,
    /// The words of `--about` that it has.
    pub mentions: Vec<(String, Mention)>,
    relevance: Cost,
    /// Whether its name is that of another result with more words, as `absExact` is to `abs`.
    is_variant: bool,
    /// What it pays for the better results in its own language, where others have some too.
    crowding: u32,
}

impl<'a> Found<'a> {
    /// A single call.
    pub fn new(
        root: &'a Root,
        candidate: Candidate<'_, 'a>,
        printed: PrintedCall,
        about: &About,
    ) -> Option<Self> {
        let (entry, fit) = candidate.best?;
        let step = Step {
            root,
            entry,
            form: fit.form,
            arguments: fit.arguments.clone(),
            pick: fit.pick,
        };
        let found = Self::of(
            Recipe { steps: vec![step] },
            fit,
            printed,
            candidate.relevance,
        )?;
        let mentions = about.relevance(entry).map(|one| one.words.clone());
        Some(Self {
            mentions: mentions.unwrap_or_default(),
            ..found
        })
    }

    /// The form, arguments and pick of `fit` are those of the last step, and the rest is of all.
    pub fn of(
        recipe: Recipe<'a>,
        fit: Match,
        printed: PrintedCall,
        relevance: Cost,
    ) -> Option<Self> {
        let &Step { root, entry, .. } = recipe.steps.last()?;
        Some(Self {
            root,
            entry,
            recipe,
            fit,
            printed,
            front: 0,
            verification: None,
            mentions: Vec::new(),
            relevance,
            is_variant: false,
            crowding: 0,
        })
    }

    pub fn path(&self) -> &'a str {
        self.root.path(self.entry.file)
    }

    fn language(&self) -> &'static str {
        self.root.language.name()
    }

    /// Whether so much was made up that it is as likely to be an accident as an answer.
    pub fn is_far_fetched(&self) -> bool {
        self.fit.cost > FITS_WELL && self.fit.matched == 1
    }

    pub fn has_complete_paths(&self) -> bool {
        has_complete_paths(self.entry, self.fit.form)
    }

    /// The function's lines.
    pub fn source(&self) -> index::Result<Vec<String>> {
        let snippet = &self.entry.snippet;
        let text = self.root.text(self.entry.file)?.replace("\r\n", "\n");
        let lines = text.split(['\n', '\r']).take(snippet.end_line as usize);
        let own = lines.skip(snippet.start_line.saturating_sub(1) as usize);
        Ok(own.map(str::to_owned).collect())
    }

    /// What copies of a function share besides its name. A model is a copy of the real function.
    fn identity(&self) -> index::Result<String> {
        if self.root.is_described() || self.root.origin == Origin::Library {
            return Ok(self.entry.snippet.qualified_name.clone());
        }
        Ok(without_layout(&self.source()?))
    }

    /// Cost is doubled so that weak signs only settle what is otherwise close. One is the class.
    /// Another is the work done: a function that does little besides is likelier to be meant.
    fn objectives(&self) -> [u32; 4] {
        [
            self.fit.shortfall(),
            2 * (self.fit.cost + Cost::from(self.is_variant))
                + self.fit.steps.map_or(0, |steps| (steps + 1).ilog2())
                + self.crowding,
            self.fit.class as u32,
            u32::MAX - 2 * self.relevance,
        ]
    }

    /// Between equals: the user's own code, then what is documented, then the plainer name.
    fn precedence(&self) -> impl Ord + use<> {
        let snippet = &self.entry.snippet;
        (
            self.root.origin,
            snippet.summary.is_empty(),
            snippet.name.len(),
        )
    }
}

pub fn ranked<'a>(
    mut results: Vec<Found<'a>>,
    caller: &mut Caller,
) -> index::Result<Vec<Found<'a>>> {
    mark_variants(&mut results);
    sort(&mut results);
    let mut results = without_copies(results)?;
    mark_crowding(&mut results);
    sort(&mut results);
    let points: Vec<_> = results.iter().map(Found::objectives).collect();
    for (found, front) in results.iter_mut().zip(rank::fronts(&points)) {
        found.front = front;
    }
    Ok(results)
}

fn sort(results: &mut [Found]) {
    results.sort_by_cached_key(|found| (rank::key(&found.objectives()), found.precedence()));
}

/// Keeps one language from filling the first page. The order within each stays as it is.
fn mark_crowding(sorted: &mut [Found]) {
    let languages: FxHashSet<_> = sorted.iter().map(Found::language).collect();
    if languages.len() > 1 {
        let mut above = FxHashMap::<_, u32>::default();
        for found in sorted {
            let above = above.entry(found.language()).or_default();
            found.crowding = *above * CROWDING;
            *above += 1;
        }
    }
}

/// When both fit, the examples have not asked for what the longer name adds.
fn mark_variants(results: &mut [Found]) {
    let exact = results.iter().filter(|found| found.fit.is_exact());
    let names: FxHashSet<_> = exact
        .map(|found| (found.language(), &*found.entry.snippet.name))
        .collect();
    for found in results {
        let name = &found.entry.snippet.name;
        let mut ends = name.match_indices(|letter: char| !letter.is_lowercase());
        found.is_variant = ends.any(|(end, _)| names.contains(&(found.language(), &name[..end])));
    }
}

/// Keeps the first of those that have the same name and the same source, layout aside.
fn without_copies(results: Vec<Found>) -> index::Result<Vec<Found>> {
    let mut namesakes = FxHashMap::<_, usize>::default();
    for Found { entry, .. } in &results {
        *namesakes.entry(&entry.snippet.name).or_default() += 1;
    }
    let mut seen = FxHashSet::default();
    let mut kept = Vec::new();
    for found in results {
        let name = &found.entry.snippet.name;
        if namesakes[name] == 1 || seen.insert((name, found.identity()?)) {
            kept.push(found);
        }
    }
    Ok(kept)
}

fn without_layout(lines: &[String]) -> String {
    let words = lines.iter().flat_map(|line| line.split_whitespace());
    words.collect::<Vec<_>>().join(" ")
}
