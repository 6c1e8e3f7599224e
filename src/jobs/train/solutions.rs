//! Reads the solutions of each problem, and sets some problems aside.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::Options;
use crate::index::{Listed, Skipped};
use crate::jobs::problems;
use crate::jobs::similar::Profile;
use crate::similarity::embedding::Feature;
use crate::similarity::words::Worded;

/// For each problem and language. Further problems teach more than further solutions do.
const MOST_SOLUTIONS: usize = 50;
/// One problem in this many is held out.
const HELD_OUT: usize = 5;
const MOST_HELD_OUT: usize = 50;

pub struct Solution {
    pub language: &'static str,
    pub features: Vec<Feature>,
    pub profile: Profile,
}

/// A problem with at least two solutions.
pub struct Solved {
    pub name: String,
    pub solutions: Vec<Solution>,
}

pub struct Split {
    /// In no order that means anything.
    pub training: Vec<Solved>,
    /// By name.
    pub held_out: Vec<Solved>,
}

impl Split {
    pub fn new(mut problems: Vec<Solved>, seed: u64) -> Self {
        problems.sort_by_cached_key(|one| xxh3_64_with_seed(one.name.as_bytes(), seed));
        let training = problems.split_off(problems.len().div_ceil(HELD_OUT).min(MOST_HELD_OUT));
        problems.sort_by(|one, other| one.name.cmp(&other.name));
        Self {
            training,
            held_out: problems,
        }
    }
}

/// Files that lie directly in the folder solve no problem.
pub fn read(options: &Options, files: &[Listed], skipped: &mut Vec<Skipped>) -> Vec<Solved> {
    let mut problems = problems::of(options.folder, files);
    problems.retain(|problem| problem.name != "." && problem.members.len() > 1);
    for problem in &mut problems {
        let mut turns = Turns::default();
        (problem.members).retain(|&at| turns.take(files[at].language.name()) < MOST_SOLUTIONS);
    }
    let wanted = problems.iter().map(|problem| problem.members.len());
    options.watcher.begin("Reading", wanted.sum());
    let read = |problem: problems::Problem| {
        let members = problem.members.iter().map(|&at| &files[at]);
        solve(problem.name, members, options)
    };
    let (mut solved, unread): (Vec<_>, Vec<_>) = problems.into_par_iter().map(read).unzip();
    skipped.extend(unread.into_iter().flatten());
    solved.retain(|problem| problem.solutions.len() > 1);
    solved
}

fn solve<'l>(
    name: String,
    files: impl Iterator<Item = &'l Listed>,
    options: &Options,
) -> (Solved, Vec<Skipped>) {
    let (mut solutions, mut skipped) = (Vec::new(), Vec::new());
    for file in files.take_while(|_| !options.is_late()) {
        match solution(file) {
            Ok(solution) => solutions.extend(solution),
            Err(reason) => skipped.push(Skipped {
                path: (&file.shown).into(),
                reason,
            }),
        }
        options.watcher.advance();
    }
    (Solved { name, solutions }, skipped)
}

/// `None` if the file holds no code. An error is the reason to skip it.
fn solution(file: &Listed) -> Result<Option<Solution>, String> {
    let text = file.text().map_err(|error| error.to_string())?;
    let tree = file.tree(&text)?;
    let worded = Worded::new(&tree, file.language.vocabulary());
    Ok((!tree.tokens.is_empty()).then(|| Solution {
        language: file.language.name(),
        features: Feature::all_of(&worded, 0),
        profile: Profile::of_file(&worded, &text),
    }))
}

/// Numbers the solutions in each language from 0.
#[derive(Default)]
pub struct Turns(FxHashMap<&'static str, usize>);

impl Turns {
    pub fn take(&mut self, language: &'static str) -> usize {
        let taken = self.0.entry(language).or_default();
        std::mem::replace(taken, *taken + 1)
    }
}
