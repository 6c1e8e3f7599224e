//! Holds the candidates, which are read once, and ranks them for any number of queries.

use std::collections::BTreeMap;
use std::time::Instant;

use anyhow::Result;
use rayon::prelude::*;

use super::behaviour::{Memory, Observer};
use super::model::Model;
use super::ranking::{Ranking, score};
use super::{Found, Grain, Keeper, Piece, Query, Report, Scores, Survey};
use crate::index::{Index, Listed, Measures, Scope};
use crate::languages::{LANGUAGES, Language};
use crate::similarity::tokens::{Census, Weighed};
use crate::similarity::tree::Filter;

/// Any further shared words are left out of a result.
const WORDS_SHOWN: usize = 6;

pub struct Searcher<'l> {
    query: &'l Query<'l>,
    files: &'l [Listed],
    grain: Grain,
    measures: Measures,
    pub survey: Survey<'l>,
    /// By the name of the language.
    censuses: BTreeMap<&'static str, Census>,
    memory: Memory,
}

impl<'l> Searcher<'l> {
    pub fn new(query: &'l Query, files: &'l [Listed], grain: Grain) -> Result<Self> {
        let measures = Index::open(query.index)?.measures()?;
        let keeper = Keeper {
            files,
            grain,
            measures: &measures,
            watcher: query.watcher,
        };
        let survey = Survey::of(&keeper, query.embedding);
        Ok(Self {
            query,
            files,
            grain,
            measures,
            censuses: censuses(&survey.pieces),
            survey,
            memory: Memory::default(),
        })
    }

    /// Among the candidates in the languages of `scope`, but for the model itself.
    pub fn search(&self, model: &Piece, scope: &Scope) -> Result<Report<'_>> {
        let mut all = self.candidates(model, scope);
        let observation = self.observer(model).observe(&mut all, self.grain)?;
        Ok(Report {
            grain: self.grain,
            candidates: all.len(),
            observed: all.iter().filter_map(|one| one.scores.behaviour).count(),
            results: self.ranking(model).rank(all),
            skipped: Vec::new(),
            complaints: observation.complaints,
            cut_short: (self.query.watcher.deadline()).is_some_and(|end| Instant::now() >= end),
        })
    }

    pub(super) fn explain<'m>(&'m self, results: &mut [Found<'m>], model: &'m Model) {
        let weighed = self.weigh(&model.piece, &self.query.scope);
        for Found { piece, shared, .. } in results {
            let weighed = &weighed[piece.file.language.name()];
            *shared = weighed.shared(&piece.profile.bag, &model.spellings);
            shared.truncate(WORDS_SHOWN);
        }
    }

    /// With the scores that are cheap.
    fn candidates(&self, model: &Piece, scope: &Scope) -> Vec<Found<'_>> {
        let (weighed, filter) = (self.weigh(model, scope), Filter::new(&model.profile.shape));
        let is_wanted = |piece: &&Piece| scope.has(piece.file.language) && !piece.overlaps(model);
        let scores = |piece: &Piece| Scores {
            embedding: (model.vector.as_ref().zip(piece.vector.as_ref()))
                .map(|(one, other)| score(one.likeness(other))),
            ..Scores::at_first(
                &weighed[piece.file.language.name()],
                &filter,
                &piece.profile,
            )
        };
        let found = |piece| Found {
            piece,
            scores: scores(piece),
            front: 0,
            shared: Vec::new(),
        };
        let pieces = self.survey.pieces.par_iter();
        pieces.filter(is_wanted).map(found).collect()
    }

    /// The model, for each language of the scope.
    fn weigh(&self, model: &Piece, scope: &Scope) -> BTreeMap<&'static str, Weighed<'_>> {
        let own = &self.censuses[model.file.language.name()];
        let wanted = LANGUAGES.iter().filter(|&&language| scope.has(language));
        let weighed = |name| {
            (
                name,
                Weighed::new(&model.profile.bag, own, &self.censuses[name]),
            )
        };
        wanted.map(|language| weighed(language.name())).collect()
    }

    fn observer<'m>(&'m self, model: &'m Piece) -> Observer<'m> {
        Observer {
            query: self.query,
            model,
            files: self.files,
            measures: &self.measures,
            memory: &self.memory,
        }
    }

    fn ranking<'m>(&self, model: &'m Piece) -> Ranking<'m> {
        Ranking {
            model,
            grain: self.grain,
            share: self.query.share(),
            order: self.query.order,
            limit: self.query.limit,
        }
    }
}

fn censuses(pieces: &[Piece]) -> BTreeMap<&'static str, Census> {
    let census = |language: &&dyn Language| {
        let name = language.name();
        let own = pieces.iter().filter(|one| one.file.language.name() == name);
        (
            name,
            Census::of(&Vec::from_iter(own.map(|one| &one.profile.bag))),
        )
    };
    LANGUAGES.par_iter().map(census).collect()
}
