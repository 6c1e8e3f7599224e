//! Orders the donors' files by how much their words have in common with the stubs and the tests.
//!
//! Names may all differ, but the messages, the constants and the comments of code for one task
//! seldom do.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::shelf::File;
use crate::similarity::words::{split, stem};

/// Of a larger scope, only the files with the most telling names and summaries are read.
const MOST_READ: usize = 3_000;

type Words = FxHashSet<u64>;

fn words(text: &str) -> Words {
    let names = text.split(|next: char| !next.is_alphanumeric());
    let distinct = FxHashSet::from_iter(names.flat_map(split));
    distinct.into_iter().map(stem).collect()
}

/// Each file with its likeness to `text`, from 0 to 1, the likest first.
pub fn by_likeness<'a>(files: Vec<File<'a>>, text: &str) -> Vec<(f64, File<'a>)> {
    let wanted = words(text);
    let mut files = files;
    if files.len() > MOST_READ {
        let known = ranked(&files, &wanted, headings);
        files = known
            .into_iter()
            .take(MOST_READ)
            .map(|pair| pair.1)
            .collect();
    }
    ranked(&files, &wanted, |file| {
        file.root.text(file.id).unwrap_or_default()
    })
}

/// What the index knows of a file without reading it.
fn headings(file: File) -> String {
    let entries = &file.root.entries;
    let own = entries[entries.partition_point(|entry| entry.file < file.id)..].iter();
    let snippets = own
        .take_while(|entry| entry.file == file.id)
        .map(|entry| &entry.snippet);
    snippets
        .flat_map(|one| [&one.qualified_name, " ", &one.summary, " "])
        .collect()
}

/// By the cosine over words, each weighted by its rarity.
fn ranked<'a>(
    files: &[File<'a>],
    wanted: &Words,
    text: fn(File) -> String,
) -> Vec<(f64, File<'a>)> {
    let bags: Vec<Words> = files.par_iter().map(|&file| words(&text(file))).collect();
    let mut counts = FxHashMap::<u64, f64>::default();
    bags.iter()
        .flatten()
        .for_each(|&word| *counts.entry(word).or_default() += 1.0);
    let weight = |word: &u64| {
        let rarity = |count: &f64| ((1.0 + files.len() as f64) / count).ln().powi(2);
        counts.get(word).map_or(0.0, rarity)
    };
    let length = |bag: &Words| bag.iter().map(weight).sum::<f64>().sqrt().max(1.0);
    let own = length(wanted);
    let likeness =
        |bag: &Words| bag.intersection(wanted).map(weight).sum::<f64>() / own / length(bag);
    let mut ranked = Vec::from_iter(bags.iter().map(likeness).zip(files.iter().copied()));
    ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
    ranked
}
