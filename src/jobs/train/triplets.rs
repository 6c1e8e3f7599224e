//! The triplet loss of a batch, and its gradient.
//!
//! Any two solutions of a problem are an anchor and its positive. Their negatives are the solutions
//! of other problems, in the positive's language, that are not further from the anchor by the
//! margin. A pair's loss is the mean shortfall of its negatives, and a batch's is that of its pairs.

use super::samples::Sample;
use crate::similarity::embedding::length;

/// One coordinate of the vector of one sample.
#[derive(Clone, Copy)]
struct Entry {
    number: u32,
    sample: usize,
    /// Its place among the sample's features.
    feature: usize,
    size: f32,
}

/// A number for each two samples.
type Table = Vec<Vec<f32>>;

/// Gives the loss, and adds its slope by each parameter to `gradient`.
pub fn loss(batch: &[&Sample], margin: f32, parameters: &[f32], gradient: &mut [f32]) -> f32 {
    let vectors = Vec::from_iter(batch.iter().map(|sample| vector(sample, parameters)));
    let entries = entries(batch, &vectors);
    let lists = entries.chunk_by(|one, next| one.number == next.number);
    let shared = Vec::from_iter(lists.filter(|list| list.len() > 1));
    let (loss, by_cosines) = shortfalls(batch, &cosines(&shared, batch.len()), margin);
    let by_sizes = slopes_by_sizes(&shared, &by_cosines, &vectors);
    for ((sample, vector), slopes) in batch.iter().zip(&vectors).zip(&by_sizes) {
        add_slopes(sample, vector, slopes, gradient);
    }
    loss
}

/// In the order of the sample's features.
fn vector(sample: &Sample, parameters: &[f32]) -> Vec<f32> {
    let features = sample.features.iter();
    let sizes = Vec::from_iter(features.map(|(_, terms)| terms.size(parameters)));
    let length = length(sizes.iter().copied());
    sizes.into_iter().map(|size| size / length).collect()
}

/// By their numbers.
fn entries(batch: &[&Sample], vectors: &[Vec<f32>]) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (sample, vector) in vectors.iter().enumerate() {
        entries.extend(vector.iter().enumerate().map(|(feature, &size)| Entry {
            number: batch[sample].features[feature].0,
            sample,
            feature,
            size,
        }));
    }
    entries.sort_unstable_by_key(|entry| u64::from(entry.number) << 32 | entry.sample as u64);
    entries
}

fn cosines(shared: &[&[Entry]], samples: usize) -> Table {
    let mut cosines = vec![vec![0.0; samples]; samples];
    for list in shared {
        for one in *list {
            let row = &mut cosines[one.sample];
            (list.iter()).for_each(|other| row[other.sample] += one.size * other.size);
        }
    }
    cosines
}

/// The loss, and its slope by each cosine.
fn shortfalls(batch: &[&Sample], cosines: &Table, margin: f32) -> (f32, Table) {
    let (pairs, mut loss) = (pairs(batch), 0.0);
    let mut slopes = vec![vec![0.0; batch.len()]; batch.len()];
    for &(anchor, positive) in &pairs {
        let shortfall = |negative| margin + cosines[anchor][negative] - cosines[anchor][positive];
        let (problem, language) = (batch[anchor].problem, batch[positive].language);
        let mut negatives = Vec::from_iter((0..batch.len()).filter(|&one| shortfall(one) > 0.0));
        negatives.retain(|&one| batch[one].problem != problem && batch[one].language == language);
        for &negative in &negatives {
            let weight = 1.0 / (negatives.len() * pairs.len()) as f32;
            loss += weight * shortfall(negative);
            for (other, slope) in [(negative, weight), (positive, -weight)] {
                slopes[anchor][other] += slope;
                slopes[other][anchor] += slope;
            }
        }
    }
    (loss, slopes)
}

fn pairs(batch: &[&Sample]) -> Vec<(usize, usize)> {
    let all = (0..batch.len()).flat_map(|one| (0..batch.len()).map(move |other| (one, other)));
    all.filter(|&(one, other)| one != other && batch[one].problem == batch[other].problem)
        .collect()
}

fn slopes_by_sizes(shared: &[&[Entry]], by_cosines: &Table, vectors: &[Vec<f32>]) -> Vec<Vec<f32>> {
    let mut slopes = Vec::from_iter(vectors.iter().map(|vector| vec![0.0; vector.len()]));
    for list in shared {
        for one in *list {
            let row = &by_cosines[one.sample];
            let pulls = list.iter().map(|other| row[other.sample] * other.size);
            slopes[one.sample][one.feature] = pulls.sum();
        }
    }
    slopes
}

/// Normalising removes the part of the slopes that lies along the vector. The slope of a size by
/// any of its parameters is the size itself, as it is their exponential.
fn add_slopes(sample: &Sample, vector: &[f32], slopes: &[f32], gradient: &mut [f32]) {
    let along: f32 = vector
        .iter()
        .zip(slopes)
        .map(|(size, one)| size * one)
        .sum();
    for ((&(_, terms), size), slope) in sample.features.iter().zip(vector).zip(slopes) {
        let slope = (slope - along * size) * size;
        terms.parameters().for_each(|one| gradient[one] += slope);
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::jobs::train::Random;
    use crate::similarity::embedding::{Family, Feature, Part, Terms, Weights};

    fn sample(problem: usize, numbers: &[u32], weights: &Weights) -> Sample {
        let terms = |&number: &u32| {
            let feature = Feature {
                number,
                part: [Part::Live, Part::Reader, Part::Unused][number as usize % 3],
                family: [Family::Text, Family::Edge][number as usize % 2],
                count: 1 + problem as u16,
            };
            (
                number,
                Terms::new(&feature, weights.known.get(&number).copied()),
            )
        };
        Sample {
            problem,
            language: "any",
            features: numbers.iter().map(terms).collect(),
        }
    }

    #[test]
    fn the_loss_is_the_mean_shortfall() {
        let weights = Weights::untrained([]);
        let [anchor, positive, near, far] = [
            (0, [1, 2, 3, 4]),
            (0, [1, 5, 6, 7]),
            (1, [1, 2, 3, 8]),
            (2, [9, 10, 11, 12]),
        ]
        .map(|(problem, numbers)| sample(problem, &numbers, &weights));
        let zeros = vec![0.0; weights.parameters.len()];
        let loss = loss(
            &[&anchor, &positive, &near, &far],
            0.125,
            &zeros,
            &mut zeros.clone(),
        );
        // The pair's cosine is 1/4. Those with the near negative are 3/4 and 1/4.
        assert_eq!(loss, ((0.125 + 0.75 - 0.25) + (0.125 + 0.25 - 0.25)) / 2.0);
    }

    #[test]
    fn the_gradient_agrees_with_finite_differences() {
        const STEP: f32 = 0.02;
        // With this margin every negative counts, so the loss has no corners.
        const MARGIN: f32 = 1.0;
        let mut random = Random::seed_from_u64(1);
        let mut weights = Weights::untrained((0..10).map(|number| (number, 1 + number as u8)));
        (weights.parameters.iter_mut()).for_each(|one| *one = random.random_range(-0.3..0.3));
        let samples = [0, 0, 0, 1, 1, 2, 2].map(|problem| {
            let numbers = Vec::from_iter((0..16).filter(|_| random.random_bool(0.5)));
            sample(problem, &numbers, &weights)
        });
        let (batch, mut gradient) = (samples.each_ref(), vec![0.0; weights.parameters.len()]);
        loss(&batch, MARGIN, &weights.parameters, &mut gradient);
        assert!(gradient.iter().filter(|one| one.abs() > 1e-3).count() > 20);
        for (place, slope) in gradient.iter().enumerate() {
            let moved = |step: f32| {
                let mut parameters = weights.parameters.clone();
                parameters[place] += step;
                loss(&batch, MARGIN, &parameters, &mut gradient.clone())
            };
            let measured = (moved(STEP) - moved(-STEP)) / (2.0 * STEP);
            assert!((slope - measured).abs() < 1e-4, "{slope} and {measured}");
        }
    }
}
