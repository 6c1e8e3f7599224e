//! Draws the mutants, and deals them to scratch copies.
//!
//! The paper makes one copy of the code for each mutant. Here many share one, but never two whose
//! originals are at all alike, and never two that would be neighbours.

use std::hash::{Hash, Hasher};

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use xxhash_rust::xxh3::Xxh3Default;

use super::code::{Code, FunctionId};
use super::validator::Excerpt;
use crate::languages::mutation::{Line, Random, Recipe, Specimen};

/// Originals that are this alike might end up in one group, and their mutants with them.
const KINDRED: f64 = 0.6;

pub struct Design {
    pub seed: u64,
    /// The most mutants for each recipe.
    pub count: usize,
    pub recipes: Vec<Recipe>,
}

pub struct Mutant {
    pub recipe: Recipe,
    pub original: FunctionId,
    pub(super) text: String,
}

pub struct Injection {
    pub mutant: Mutant,
    /// The function after which it stands.
    pub site: FunctionId,
}

impl Design {
    /// Each choice has numbers of its own, so that none depends on another or on the threads.
    fn random(&self, purpose: impl Hash) -> Random {
        let mut hasher = Xxh3Default::new();
        (self.seed, purpose).hash(&mut hasher);
        Random::seed_from_u64(hasher.finish())
    }

    pub fn draw(&self, code: &Code) -> Vec<Mutant> {
        let mut deck = Vec::from_iter(code.fragments());
        deck.shuffle(&mut self.random("fragments"));
        let donors = donors(code);
        let drawn = self.recipes.par_iter().flat_map_iter(|recipe| {
            let (passed, rest) = deck.split_at(self.cut(recipe) % deck.len().max(1));
            let mutants = rest.iter().chain(passed).filter_map(|&(id, specimen)| {
                self.mutate(recipe, id, specimen, &donors[code.language(id)])
            });
            Vec::from_iter(mutants.take(self.count))
        });
        drawn.collect()
    }

    /// Each recipe starts elsewhere in the shuffled fragments, so that few are used twice.
    fn cut(&self, recipe: &Recipe) -> usize {
        self.count
            * Recipe::all()
                .iter()
                .take_while(|&one| one != recipe)
                .count()
    }

    fn mutate(
        &self,
        recipe: &Recipe,
        id: FunctionId,
        original: &Specimen,
        donors: &[Line],
    ) -> Option<Mutant> {
        let mut random = self.random((recipe.to_string(), id));
        Some(Mutant {
            text: recipe
                .apply(original, donors, &mut random)?
                .text()
                .to_owned(),
            recipe: recipe.clone(),
            original: id,
        })
    }

    /// Each goes to the first copy that has room for it.
    pub fn deal(&self, code: &Code, mutants: Vec<Mutant>) -> Vec<Vec<Injection>> {
        let mut hands: Vec<Hand> = Vec::new();
        for mutant in mutants {
            let mut random = self.random((mutant.original, mutant.recipe.to_string(), "site"));
            let (sites, excerpt) = (sites(code, mutant.original), code.excerpt(mutant.original));
            let open = hands.iter().position(|hand| {
                !hand.has_kin(code, mutant.original, &excerpt)
                    && !hand.free(code, &mutant, &sites).is_empty()
            });
            let at = open.unwrap_or(hands.len());
            hands.resize_with(hands.len().max(at + 1), Hand::default);
            let free = hands[at].free(code, &mutant, &sites);
            let site = free.choose(&mut random).copied().unwrap_or(mutant.original);
            hands[at].originals.push(excerpt);
            hands[at].injections.push(Injection { mutant, site });
        }
        hands.into_iter().map(|hand| hand.injections).collect()
    }
}

/// What one copy has been dealt.
#[derive(Default)]
struct Hand<'a> {
    injections: Vec<Injection>,
    originals: Vec<Excerpt<'a>>,
}

impl Hand<'_> {
    fn has_kin(&self, code: &Code, original: FunctionId, excerpt: &Excerpt) -> bool {
        (self.injections.iter().zip(&self.originals)).any(|(Injection { mutant, .. }, theirs)| {
            mutant.original == original
                || code.language(mutant.original) == code.language(original)
                    && excerpt.may_reach(theirs, KINDRED)
                    && excerpt
                        .likeness(theirs)
                        .is_none_or(|likeness| likeness >= KINDRED)
        })
    }

    /// The sites that are not taken, nor beside a mutant of the same name.
    fn free(&self, code: &Code, mutant: &Mutant, sites: &[FunctionId]) -> Vec<FunctionId> {
        let mut free = sites.to_vec();
        let name = &code.function(mutant.original).name;
        for Injection { mutant, site } in &self.injections {
            if code.function(mutant.original).name == *name {
                free.retain(|&one| code.container(one) != code.container(*site));
            } else if let Ok(at) = free.binary_search(site) {
                free.remove(at);
            }
        }
        free
    }
}

/// In order. Other classes and files are better, if they have room, since a namesake would be hidden.
fn sites(code: &Code, id: FunctionId) -> Vec<FunctionId> {
    let original = code.function(id);
    let welcomes = Vec::from_iter(code.files.iter().map(|file| {
        file.listed.language.name() == code.language(id)
            && (original.specimen.iter()).all(|one| one.rules().may_move(one, &file.text))
    }));
    let namesakes = code
        .functions()
        .filter(|&one| code.function(one).name == original.name);
    let taken = FxHashSet::from_iter(namesakes.map(|one| code.container(one)));
    let fitting = || {
        code.functions()
            .filter(|&site| original.may_follow(code.function(site)))
    };
    let abroad =
        fitting().filter(|&site| welcomes[site.0] && !taken.contains(&code.container(site)));
    let at_home = fitting().filter(|&site| code.container(site) == code.container(id));
    let (abroad, at_home) = (Vec::from_iter(abroad), Vec::from_iter(at_home));
    if abroad.len() >= at_home.len() {
        abroad
    } else {
        at_home
    }
}

/// For each language, the lines of all its fragments.
fn donors(code: &Code) -> FxHashMap<&'static str, Vec<Line>> {
    let mut donors = FxHashMap::<_, Vec<_>>::default();
    for (id, specimen) in code.fragments() {
        let lines = specimen.rules().lines(specimen).into_iter();
        (donors.entry(code.language(id)).or_default()).extend(lines.filter(Line::is_portable));
    }
    donors
}
