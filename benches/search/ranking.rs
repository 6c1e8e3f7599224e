//! How often, how high and how fast a searcher offers an accepted function.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use crate::query::Query;
use crate::support::{median, share};

const TOP: usize = 3;
/// As many results as satsy shows by default.
const PAGE: usize = 10;

pub trait Searcher {
    fn search(&self, sources: &Path, examples: &Path) -> Result<Answer>;
}

pub struct Answer {
    /// The functions that satisfy every example, best first. Near misses earn nothing.
    pub offers: Vec<Offer>,
    pub time: Duration,
}

pub struct Offer {
    pub name: String,
    pub call: String,
}

type Examples = fn(&Query) -> &Path;

const CONDITIONS: [(&str, Examples); 2] = [
    ("All examples", |query| &query.all_examples),
    ("First example only", |query| &query.first_example),
];

/// An answer, with the place of its first accepted function, counted from 1.
struct Outcome {
    answer: Answer,
    rank: Option<usize>,
}

/// Prints the figures of both searchers side by side.
pub fn compare(
    satsy: &dyn Searcher,
    baseline: &dyn Searcher,
    queries: &[Query],
    runs: usize,
) -> Result<()> {
    for (condition, examples) in CONDITIONS {
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        // Taking turns makes a change in the machine's load hit both alike.
        for query in queries {
            ours.push(measure(satsy, query, examples, runs)?);
            theirs.push(measure(baseline, query, examples, runs)?);
        }
        println!("{condition:<21}{:<20}baseline", "satsy");
        for ((label, ours), (_, theirs)) in figures(&ours).into_iter().zip(figures(&theirs)) {
            println!("  {label:<19}{ours:<20}{theirs}");
        }
        let ratio = median_time(&ours).div_duration_f64(median_time(&theirs));
        println!("  {:<19}{ratio:.3}", "ratio of medians");
        for (query, outcome) in queries.iter().zip(&ours) {
            if !outcome.is_within(TOP) {
                print_outcome(query, outcome);
            }
        }
        println!();
    }
    Ok(())
}

/// Prints the outcome of each query, and then the figures.
pub fn list(searcher: &dyn Searcher, queries: &[Query]) -> Result<()> {
    for (condition, examples) in CONDITIONS {
        println!("{condition}");
        let mut outcomes = Vec::new();
        for query in queries {
            let outcome = measure(searcher, query, examples, 1)?;
            print_outcome(query, &outcome);
            outcomes.push(outcome);
        }
        for (label, figure) in figures(&outcomes) {
            println!("  {label:<19}{figure}");
        }
        println!();
    }
    Ok(())
}

fn measure(
    searcher: &dyn Searcher,
    query: &Query,
    examples: Examples,
    runs: usize,
) -> Result<Outcome> {
    let mut answers = (0..runs)
        .map(|_| searcher.search(&query.sources, examples(query)))
        .collect::<Result<Vec<_>>>()?;
    let time = median(answers.iter().map(|answer| answer.time));
    let offers = answers.swap_remove(0).offers;
    let index = offers
        .iter()
        .position(|offer| query.accept.contains(&offer.name));
    Ok(Outcome {
        answer: Answer { offers, time },
        rank: index.map(|index| index + 1),
    })
}

impl Outcome {
    fn is_within(&self, places: usize) -> bool {
        self.rank.is_some_and(|rank| rank <= places)
    }
}

fn median_time(outcomes: &[Outcome]) -> Duration {
    median(outcomes.iter().map(|outcome| outcome.answer.time))
}

fn figures(outcomes: &[Outcome]) -> [(&'static str, String); 5] {
    let within = |places| {
        let hits = outcomes.iter().filter(|outcome| outcome.is_within(places));
        share(hits.count(), outcomes.len())
    };
    let worst = outcomes.iter().map(|outcome| outcome.answer.time).max();
    [
        ("first", within(1)),
        ("top three", within(TOP)),
        ("on the first page", within(PAGE)),
        ("median time", format!("{:.1?}", median_time(outcomes))),
        ("worst time", format!("{:.1?}", worst.unwrap_or_default())),
    ]
}

fn print_outcome(query: &Query, Outcome { answer, rank }: &Outcome) {
    println!(
        "  {} rank {:<4} {:>8.1?}  accepts {}",
        query.id,
        rank.map_or("none".to_owned(), |rank| rank.to_string()),
        answer.time,
        query.accept.join(", ")
    );
    let shown = if *rank == Some(1) { 1 } else { TOP };
    for offer in answer.offers.iter().take(shown) {
        println!("      {}", offer.call);
    }
}
