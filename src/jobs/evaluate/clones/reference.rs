//! The known pairs, and what their judges said of them.
//!
//! A further column holds verdicts if all that is in it says yes or no. A pair may have several
//! such columns, or several rows. Without any, every pair is a clone.

use std::collections::BTreeMap;

use anyhow::{Result, bail};

use crate::jobs::evaluate::{Pair, PairFile, Record};

const YES: [&str; 7] = ["yes", "y", "true", "t", "1", "1.0", "clone"];
const NO: [&str; 7] = ["no", "n", "false", "f", "0", "0.0", "-1"];
const ABSTENTIONS: [&str; 6] = ["", "?", "-", "na", "n/a", "unsure"];
/// Columns of these names may hold only ones by chance.
const NOT_VERDICTS: [&str; 7] = ["", "id", "type", "group", "class", "similarity", "score"];
/// A column whose name begins so was meant to hold verdicts.
const VERDICTS: [&str; 4] = ["verdict", "label", "vote", "is_clone"];

/// How many of a pair's judges called it a clone.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trust {
    None,
    /// Some, but no more than half.
    Small,
    /// Most.
    Fair,
    /// All.
    Good,
}

pub struct Judged {
    pub pair: Pair,
    yes: usize,
    no: usize,
}

impl Judged {
    pub fn trust(&self) -> Trust {
        match (self.yes, self.no) {
            (0, _) => Trust::None,
            (_, 0) => Trust::Good,
            (yes, no) if yes > no => Trust::Fair,
            _ => Trust::Small,
        }
    }
}

pub struct Reference {
    /// Each once. Those on which all judges abstained are left out.
    pub pairs: Vec<Judged>,
    /// The names of the further columns that hold no verdicts.
    pub unused: Vec<String>,
}

impl Reference {
    /// `name` is for errors.
    pub fn new(file: PairFile, name: &str) -> Result<Self> {
        let width = file.records.iter().map(|one| one.further.len()).max();
        let (mut judges, mut unused) = (Vec::new(), Vec::new());
        for column in 0..width.unwrap_or(0) {
            let title = file.further.as_ref().and_then(|names| names.get(column));
            if holds_verdicts(&file.records, column, title, name)? {
                judges.push(column);
            } else {
                unused.push(title.map_or_else(|| format!("#{}", column + 1), String::clone));
            }
        }
        Ok(Self {
            pairs: count_votes(file.records, &judges),
            unused,
        })
    }

    pub fn has_several_judges(&self) -> bool {
        self.pairs.iter().any(|one| one.yes + one.no > 1)
    }
}

fn holds_verdicts(
    records: &[Record],
    column: usize,
    title: Option<&String>,
    file: &str,
) -> Result<bool> {
    let title = title.map(|title| title.to_lowercase());
    let last_word = title.as_ref().and_then(|one| one.rsplit([' ', '_']).next());
    let is_verdict = |record: &&Record| verdict(record, column).is_some();
    let is_odd = |record: &&Record| !is_verdict(record) && !abstains(record, column);
    let verdicts = records.iter().filter(is_verdict).count();
    if last_word.is_some_and(|word| NOT_VERDICTS.contains(&word)) {
        return Ok(false);
    }
    let Some(odd) = records.iter().find(is_odd) else {
        return Ok(verdicts > 0);
    };
    let is_named_so = title.is_some_and(|one| VERDICTS.iter().any(|word| one.starts_with(word)));
    let has_words = |one: &Record| is_verdict(&one) && one.further[column].parse::<f64>().is_err();
    if is_named_so || records.iter().any(has_words) {
        let (line, cell) = (odd.line, &odd.further[column]);
        bail!("{file}, line {line}: `{cell}` is no verdict; write yes or no, or leave it empty");
    }
    Ok(false)
}

fn verdict(record: &Record, column: usize) -> Option<bool> {
    let cell = record.further.get(column)?;
    let is_among = |words: &[&str]| words.iter().any(|word| cell.eq_ignore_ascii_case(word));
    (is_among(&YES) || is_among(&NO)).then(|| is_among(&YES))
}

fn abstains(record: &Record, column: usize) -> bool {
    let cell = record.further.get(column);
    cell.is_none_or(|cell| ABSTENTIONS.contains(&&*cell.to_lowercase()))
}

fn count_votes(records: Vec<Record>, judges: &[usize]) -> Vec<Judged> {
    let mut votes = BTreeMap::<Pair, (usize, usize)>::new();
    for record in records {
        let verdicts = Vec::from_iter(judges.iter().filter_map(|&one| verdict(&record, one)));
        let (yes, no) = votes.entry(record.pair).or_default();
        if judges.is_empty() {
            *yes = 1;
        }
        for is_clone in verdicts {
            *yes += usize::from(is_clone);
            *no += usize::from(!is_clone);
        }
    }
    let judged = votes.into_iter().filter(|(_, (yes, no))| yes + no > 0);
    (judged.map(|(pair, (yes, no))| Judged { pair, yes, no })).collect()
}
