//! What training learns: how much each feature counts in a vector.
//!
//! The logarithm of a feature's size is a sum of parameters: some for its traits, and one of its
//! own if it was common in training. So a constant or a name that training never met still counts,
//! and as much as others of its kind deserved to.

use rustc_hash::FxHashMap;

use super::feature::{Family, Feature, Part};
use super::vector::Vector;

/// Frequencies go from 0, for a feature that is unknown, up by one with each doubling.
pub const FREQUENCIES: usize = 12;
const BANDS: usize = 3;
const REPETITIONS: usize = 4;

// Where the parameters of each trait begin.
const BY_FAMILY: usize = 0;
const BY_FAMILY_AND_BAND: usize = BY_FAMILY + Family::COUNT;
const BY_FREQUENCY: usize = BY_FAMILY_AND_BAND + Family::COUNT * BANDS;
const BY_PART: usize = BY_FREQUENCY + FREQUENCIES;
/// The parameters of single features follow those of the traits.
pub const TRAITS: usize = BY_PART + 2 * Part::COUNT * REPETITIONS;

/// Keeps every size and its square finite.
const LARGEST_EXPONENT: f32 = 20.0;

/// A feature that was common in training.
#[derive(Clone, Copy)]
pub struct Known {
    pub frequency: u8,
    pub parameter: u32,
}

/// The parameters that make up the size of one feature.
#[derive(Clone, Copy)]
pub struct Terms {
    traits: [u8; 4],
    own: Option<u32>,
}

impl Terms {
    pub fn new(feature: &Feature, known: Option<Known>) -> Self {
        let frequency = known.map_or(0, |known| known.frequency.into());
        let (family, encoder) = (
            feature.family as usize,
            usize::from(feature.family.is_of_tree()),
        );
        let repetitions = (feature.count.ilog2() as usize).min(REPETITIONS - 1);
        let traits = [
            BY_FAMILY + family,
            BY_FAMILY_AND_BAND + family * BANDS + (frequency + 3) / 5,
            BY_FREQUENCY + frequency,
            BY_PART + (encoder * Part::COUNT + feature.part as usize) * REPETITIONS + repetitions,
        ];
        Self {
            traits: traits.map(|parameter| parameter as u8),
            own: known.map(|known| known.parameter),
        }
    }

    pub fn parameters(self) -> impl Iterator<Item = usize> {
        let own = self.own.map(|parameter| parameter as usize);
        self.traits.into_iter().map(usize::from).chain(own)
    }

    pub fn size(self, parameters: &[f32]) -> f32 {
        let exponent: f32 = self.parameters().map(|one| parameters[one]).sum();
        libm::expf(exponent.clamp(-LARGEST_EXPONENT, LARGEST_EXPONENT))
    }
}

#[derive(Clone)]
pub struct Weights {
    /// By the numbers of the features.
    pub known: FxHashMap<u32, Known>,
    pub parameters: Vec<f32>,
}

impl Weights {
    /// Before training, a feature only counts less for being frequent, or for not being live.
    pub fn untrained(frequencies: impl IntoIterator<Item = (u32, u8)>) -> Self {
        let known = (frequencies.into_iter().zip(TRAITS as u32..)).map(
            |((number, frequency), parameter)| {
                (
                    number,
                    Known {
                        frequency,
                        parameter,
                    },
                )
            },
        );
        let known = FxHashMap::from_iter(known);
        let mut parameters = vec![0.0; TRAITS + known.len()];
        for (frequency, parameter) in parameters[BY_FREQUENCY..BY_PART].iter_mut().enumerate() {
            *parameter = libm::logf(1.0 - frequency as f32 / FREQUENCIES as f32);
        }
        for by_part in parameters[BY_PART..TRAITS].chunks_mut(Part::COUNT * REPETITIONS) {
            by_part[REPETITIONS..].fill(-1.0);
        }
        Self { known, parameters }
    }

    /// Joins the features of both encoders into one vector.
    pub fn vector(&self, features: &[Feature]) -> Vector {
        let coordinate = |feature: &Feature| {
            let terms = Terms::new(feature, self.known.get(&feature.number).copied());
            (feature.number, terms.size(&self.parameters))
        };
        Vector::new(features.iter().map(coordinate).collect())
    }
}
