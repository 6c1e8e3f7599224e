//! Grades `similar` on folders of equivalent code: a result is right if it is in the query's folder.
//!
//! The folders are known only here. The search sees no more of a file than `similar` does.

mod metrics;

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZero;
use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};
use rustc_hash::FxHashMap;

use self::metrics::Hit;
pub use self::metrics::{COMBINED, CUTS, Figures, Ranks};
use crate::index::{Index, Listed, Scope, Skipped, resolve_what_exists};
use crate::jobs::problems;
use crate::jobs::similar::{Grain, Piece, Query, Searcher};
use crate::languages::{LANGUAGES, Language};

pub struct Options<'a> {
    pub folder: &'a Path,
    pub grain: Grain,
    /// The languages of the queries. Empty for all.
    pub from: &'a [String],
    /// How many queries to take in each of them. `None` for all.
    pub queries: Option<NonZero<usize>>,
}

#[derive(Default)]
pub struct Report {
    /// With the candidates of all wanted languages at once.
    pub overall: Figures,
    /// With those of one language, by the query's language and that one.
    pub directions: BTreeMap<(&'static str, &'static str), Figures>,
    /// Those directions together whose two languages are the same.
    pub within: Figures,
    pub across: Figures,
    pub problems: usize,
    pub candidates: usize,
    pub skipped: Vec<Skipped>,
    pub complaints: BTreeSet<String>,
    pub cut_short: bool,
}

/// The languages of the query's scope are those of the results.
pub fn evaluate(query: &Query, options: &Options) -> Result<Report> {
    let everything = Scope {
        languages: Vec::new(),
        ..query.scope.clone()
    };
    let listing = Index::open(query.index)?.list(&everything)?;
    let searcher = Searcher::new(query, &listing.files, options.grain)?;
    let mut trial = Trial::new(query, &searcher, labels(options.folder, &listing.files));
    trial.report.skipped = [&listing.skipped[..], &searcher.survey.skipped].concat();
    let models = trial.models(options);
    query.watcher.begin("Searching", models.len());
    for model in models {
        if trial.is_late() {
            break;
        }
        trial.ask(model)?;
        query.watcher.advance();
    }
    trial.report.cut_short = trial.is_late();
    ensure!(
        trial.report.overall.searches > 0 || trial.report.cut_short,
        "no query in {} has an equivalent to find; give it a folder for each problem, with two or \
         more solutions in each, in the languages that --from and --language allow",
        options.folder.display()
    );
    Ok(trial.report)
}

/// The number of each file's problem. One that is in none of the inner folders has none.
fn labels<'l>(folder: &Path, files: &'l [Listed]) -> FxHashMap<&'l Path, usize> {
    let root = resolve_what_exists(folder);
    let inside = Vec::from_iter(files.iter().filter(|file| file.path.starts_with(&root)));
    let mut problems = problems::of(folder, inside.iter().copied());
    problems.retain(|problem| problem.name != ".");
    let mut labels = FxHashMap::default();
    for (label, problem) in problems.into_iter().enumerate() {
        labels.extend(problem.members.iter().map(|&at| (&*inside[at].path, label)));
    }
    labels
}

struct Trial<'l> {
    query: &'l Query<'l>,
    searcher: &'l Searcher<'l>,
    labels: FxHashMap<&'l Path, usize>,
    /// The candidates with each label.
    solutions: FxHashMap<usize, Vec<&'l Piece<'l>>>,
    /// The languages that have candidates.
    targets: Vec<&'static dyn Language>,
    report: Report,
}

impl<'l> Trial<'l> {
    fn new(query: &'l Query, searcher: &'l Searcher, labels: FxHashMap<&'l Path, usize>) -> Self {
        let pieces = searcher.survey.pieces.iter();
        let candidates = Vec::from_iter(pieces.filter(|one| query.scope.has(one.file.language)));
        let mut solutions = FxHashMap::<_, Vec<_>>::default();
        for &piece in &candidates {
            if let Some(&label) = labels.get(&*piece.file.path) {
                solutions.entry(label).or_default().push(piece);
            }
        }
        let mut targets = LANGUAGES.to_vec();
        targets.retain(|&language| candidates.iter().any(|piece| is_in(piece, language)));
        let report = Report {
            problems: solutions.len(),
            candidates: candidates.len(),
            ..Report::default()
        };
        Self {
            query,
            searcher,
            labels,
            solutions,
            targets,
            report,
        }
    }

    /// The queries that have something to find.
    fn models(&self, options: &Options) -> Vec<&'l Piece<'l>> {
        let is_asked = |name| options.from.is_empty() || options.from.iter().any(|one| one == name);
        let of_language = |&language: &&dyn Language| {
            let pieces = self.searcher.survey.pieces.iter();
            let own = pieces.filter(|piece| is_in(piece, language));
            let answerable = own.filter(|piece| self.equivalents(piece).next().is_some());
            spread(answerable.collect(), options.queries)
        };
        let languages = LANGUAGES
            .iter()
            .filter(|language| is_asked(language.name()));
        languages.flat_map(of_language).collect()
    }

    fn equivalents(&self, model: &Piece) -> impl Iterator<Item = &'l Piece<'l>> {
        let solutions = self.label(model).and_then(|one| self.solutions.get(&one));
        let all = solutions.into_iter().flatten().copied();
        all.filter(|piece| !piece.overlaps(model))
    }

    fn label(&self, piece: &Piece) -> Option<usize> {
        self.labels.get(&*piece.file.path).copied()
    }

    fn ask(&mut self, model: &Piece) -> Result<()> {
        let overall = self.search(model, &self.query.scope)?;
        let mut answers = Vec::new();
        for target in self.targets.clone() {
            if self.equivalents(model).any(|piece| is_in(piece, target)) {
                let answer = match self.targets.len() {
                    1 => overall.clone(),
                    _ => self.search(model, &only(target))?,
                };
                answers.push((target.name(), answer));
            }
        }
        // A search that the deadline may have touched is not what `similar` would give.
        if !self.is_late() {
            self.report
                .add(model.file.language.name(), &overall, &answers);
        }
        Ok(())
    }

    fn search(&mut self, model: &Piece, scope: &Scope) -> Result<Vec<Hit>> {
        let report = self.searcher.search(model, scope)?;
        self.report.complaints.extend(report.complaints);
        let hits = report.results.iter().map(|found| Hit {
            scores: found.scores,
            front: found.front,
            is_right: self.label(found.piece) == self.label(model),
        });
        Ok(hits.collect())
    }

    fn is_late(&self) -> bool {
        (self.query.watcher.deadline()).is_some_and(|end| Instant::now() >= end)
    }
}

impl Report {
    fn add(&mut self, from: &'static str, overall: &[Hit], answers: &[(&'static str, Vec<Hit>)]) {
        self.overall.add(overall);
        for &(to, ref hits) in answers {
            self.directions.entry((from, to)).or_default().add(hits);
            match from == to {
                true => self.within.add(hits),
                false => self.across.add(hits),
            }
        }
    }
}

fn is_in(piece: &Piece, language: &dyn Language) -> bool {
    piece.file.language.name() == language.name()
}

fn only(language: &'static dyn Language) -> Scope {
    Scope {
        languages: vec![language],
        ..Scope::default()
    }
}

/// At most so many, at even distances.
fn spread<T: Copy>(all: Vec<T>, most: Option<NonZero<usize>>) -> Vec<T> {
    let taken = most.map_or(all.len(), |most| all.len().min(most.get()));
    (0..taken).map(|at| all[at * all.len() / taken]).collect()
}
