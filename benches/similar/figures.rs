//! How early the right results come: in satsy's order, by each measure alone, and front by front.

use std::time::Duration;

use crate::support::{median, share};

pub const MEASURES: [&str; 3] = ["tokens", "tree", "behaviour"];

pub struct Hit {
    pub problem: String,
    pub is_right: bool,
    pub scores: [Option<f64>; 3],
    pub front: u64,
}

/// The results of one query, in satsy's order.
pub struct Answer(pub Vec<Hit>);

impl Answer {
    /// Among equal scores the wrong results come first, so that no other measure helps.
    fn by_measure(&self, measure: usize) -> Vec<bool> {
        let scored = |hit: &Hit| Some((hit.scores[measure]?, hit.is_right));
        let mut hits: Vec<_> = self.0.iter().filter_map(scored).collect();
        hits.sort_by(|one, other| other.0.total_cmp(&one.0).then(one.1.cmp(&other.1)));
        hits.into_iter().map(|(_, is_right)| is_right).collect()
    }

    fn by_key(&self, key: impl Fn(&Hit) -> u64) -> Vec<bool> {
        let mut hits: Vec<_> = self.0.iter().collect();
        hits.sort_by_key(|hit| key(hit));
        hits.into_iter().map(|hit| hit.is_right).collect()
    }
}

pub fn print(title: &str, answers: &[Answer], times: &[Duration]) {
    let (first, usual) = (times.first(), median(times.iter().copied()));
    let first = first.copied().unwrap_or_default();
    println!("{title}: the first query took {first:.2?}, the median {usual:.2?}");
    row("combined", answers, |answer| answer.by_key(|_| 0));
    row("fronts", answers, |answer| answer.by_key(|hit| hit.front));
    for (measure, name) in MEASURES.into_iter().enumerate() {
        row(name, answers, |answer| answer.by_measure(measure));
    }
}

fn row(name: &str, answers: &[Answer], order: impl Fn(&Answer) -> Vec<bool>) {
    let (mut reciprocal, mut in_five, mut first) = (0.0, 0, 0);
    for rights in answers.iter().map(order) {
        let place = rights.iter().position(|&is_right| is_right);
        reciprocal += place.map_or(0.0, |place| 1.0 / (place + 1) as f64);
        in_five += rights.iter().take(5).filter(|&&is_right| is_right).count();
        first += usize::from(place == Some(0));
    }
    let queries = answers.len().max(1) as f64;
    println!(
        "  {name:<10} MRR {:.3}  P@5 {:.3}  first {}",
        reciprocal / queries,
        in_five as f64 / 5.0 / queries,
        share(first, answers.len())
    );
}
