//! Calls one function on the inputs that all functions of its signature get.
//!
//! Nothing but the function decides what it is called with, so its fingerprints can be kept.

use serde::{Deserialize, Serialize};

use super::series::Series;
use super::signature::{Opening, openings, signature_mark};
use super::{Fingerprint, Likeness, Rarity, Station, Subject};
use crate::index::Entry;
use crate::runtime::inputs::outline;
use crate::value::Type;

/// What the evaluator may spend on one call, and on one of code that never does with so little.
const STEPS: u64 = 4_000;
const STEPS_FOR_HEAVY_CODE: u64 = 20_000;
/// After this many steps in one form, no further signature is tried. Making an object from the
/// inputs is dear, and a class's many methods seldom tell much.
const STEPS_FOR_A_FORM: u64 = 80_000;
const STEPS_FOR_A_METHOD: u64 = 30_000;
const STEPS_TO_SKETCH_A_METHOD: u64 = 6_000;
/// Nor is one after this many for which a form gave values, but nothing that tells.
const MOST_DULL_SIGNATURES: usize = 4;
/// One in so many inputs is a good part of them.
const PART: usize = 4;
const MOST_FORMS: usize = 3;
const MOST_READINGS: usize = 4;

/// How far the calls for a signature go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extent {
    /// Until they are evidence. That is enough to tell most functions from all others.
    Sketch,
    Whole,
}

/// What is known of a function from calling it.
#[derive(Default, Serialize, Deserialize)]
pub struct Behaviour {
    /// None if its calls are no evidence. A function without types may have several.
    pub readings: Vec<Reading>,
    /// Whether the real runtime might show much more.
    pub is_open: bool,
}

/// What a function does with arguments of certain types.
#[derive(Serialize, Deserialize)]
pub struct Reading {
    /// The key of the form that was called.
    pub form: u32,
    pub types: Vec<Type>,
    pub fingerprint: Fingerprint,
    /// The same for functions of compatible signatures that agree on the small cases, or in a
    /// sketch on the first of them.
    pub bucket: u64,
}

/// The search for the signatures under which one form shows something.
struct Observer<'r, 's, 'a> {
    subject: &'r Subject<'s, 'a>,
    extent: Extent,
    dull_signatures: usize,
    behaviour: &'r mut Behaviour,
}

impl Behaviour {
    pub(super) fn observe(station: &Station, entry: &Entry, source: &str, extent: Extent) -> Self {
        let mut behaviour = Self::default();
        for opening in openings(entry, source).iter().take(MOST_FORMS) {
            if behaviour.readings.is_empty()
                && !behaviour.is_open
                && let Ok(subject) = station.subject(entry.file, entry.snippet.key, opening.form)
            {
                let mut observer = Observer {
                    subject: &subject,
                    extent,
                    dull_signatures: 0,
                    behaviour: &mut behaviour,
                };
                observer.read(opening);
            }
        }
        behaviour
    }

    /// Whether its likeliest inputs could not be followed. What it does with others is then
    /// mostly the handling of mistakes, which many functions share.
    fn is_unread(&self) -> bool {
        self.is_open && self.readings.is_empty()
    }

    pub fn fingerprints(&self) -> impl Iterator<Item = &Fingerprint> {
        self.readings.iter().map(|reading| &reading.fingerprint)
    }

    /// Whether no signature that both were called with shows them to differ.
    pub fn is_consistent_with(&self, other: &Self) -> bool {
        self.readings.iter().all(|ours| {
            let signature = signature_mark(&ours.types);
            let mut theirs = other
                .readings
                .iter()
                .filter(|one| signature_mark(&one.types) == signature);
            theirs.all(|theirs| ours.fingerprint.is_consistent_with(&theirs.fingerprint))
        })
    }

    /// Whether under some signature the two give the same value for a good part of their inputs.
    pub(super) fn agrees_in_part(&self, other: &Self) -> bool {
        let rarity = Rarity::default();
        self.fingerprints().any(|ours| {
            let mut all = other.fingerprints().map(|one| ours.likeness(one, &rarity));
            all.any(|one| one.agreed > 0 && one.agreed * PART >= one.compared)
        })
    }

    /// Over all the signatures that they share, or else that of the readings which are most alike.
    /// `None` if no input tells anything of both.
    pub fn likeness(&self, other: &Self, rarity: &Rarity) -> Option<Likeness> {
        let (mut shared, mut all) = (Vec::new(), Vec::new());
        for ours in &self.readings {
            for theirs in &other.readings {
                let likeness = ours.fingerprint.likeness(&theirs.fingerprint, rarity);
                let is_shared = signature_mark(&ours.types) == signature_mark(&theirs.types);
                shared.extend((likeness.compared > 0 && is_shared).then_some(likeness));
                all.extend((likeness.compared > 0).then_some(likeness));
            }
        }
        match shared.len() {
            2.. => Some(Likeness::over(&shared)),
            _ => (all.into_iter()).max_by(|one, other| one.score.total_cmp(&other.score)),
        }
    }
}

impl Observer<'_, '_, '_> {
    fn read(&mut self, opening: &Opening) {
        let mut usual = opening.usual_signatures().into_iter();
        self.try_until_read(usual.by_ref().take(1));
        if self.behaviour.readings.is_empty() {
            for collection in [Type::List(Type::BigInt.into()), Type::Text] {
                self.try_until_read(opening.signatures_with(&collection));
            }
        }
        usual.for_each(|types| self.try_signature(types));
        if self.behaviour.readings.is_empty() {
            self.try_until_read(opening.other_signatures());
        }
    }

    fn try_until_read(&mut self, signatures: impl IntoIterator<Item = Vec<Type>>) {
        let known = self.behaviour.readings.len();
        for types in signatures {
            if self.behaviour.readings.len() == known {
                self.try_signature(types);
            }
        }
    }

    fn last_step(&self) -> u64 {
        match (self.subject.makes_its_receiver(), self.extent) {
            (false, _) => STEPS_FOR_A_FORM,
            (true, Extent::Whole) => STEPS_FOR_A_METHOD,
            (true, Extent::Sketch) => STEPS_TO_SKETCH_A_METHOD,
        }
    }

    fn is_worth_trying(&self, types: &[Type]) -> bool {
        let readings = &self.behaviour.readings;
        let is_known = |one: &Reading| one.types.iter().map(outline).eq(types.iter().map(outline));
        !self.behaviour.is_unread()
            && readings.len() < MOST_READINGS
            && self.subject.steps_taken() <= self.last_step()
            && self.dull_signatures < MOST_DULL_SIGNATURES
            && !readings.iter().any(is_known)
    }

    fn try_signature(&mut self, types: Vec<Type>) {
        if !self.is_worth_trying(&types) {
            return;
        }
        let mut series = Series::new(self.subject, &types, STEPS);
        let mut bucket = series.run(self.extent);
        if series.is_too_heavy() {
            series = Series::new(self.subject, &types, STEPS_FOR_HEAVY_CODE);
            bucket = series.run(self.extent);
        }
        self.dull_signatures += usize::from(bucket.is_none() && series.has_values());
        let Behaviour { readings, is_open } = self.behaviour;
        if readings.is_empty() {
            *is_open = series.is_much_unsupported();
        }
        let fingerprint = series.fingerprint();
        readings.extend(bucket.map(|bucket| Reading {
            form: self.subject.form.key,
            types,
            fingerprint,
            bucket,
        }));
    }
}
