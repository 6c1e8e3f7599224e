//! Learns an embedding from folders of equivalent code.
//!
//! Some problems are held out. They choose the epoch to keep, and how much the embedding counts.
//! Only reading and validation are parallel, so the result does not depend on the threads.

mod descent;
mod samples;
mod solutions;
mod triplets;
mod validation;

use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Random;

use self::descent::Descent;
use self::solutions::{Solved, Split};
pub use self::validation::Blend;
use self::validation::Validation;
use super::files;
use crate::index::{Index, Scope, Skipped, Watcher};
use crate::similarity::embedding::{Embedding, Weights};

pub const EPOCHS: usize = 12;
/// Two to tell apart, and one to hold out.
const FEWEST_PROBLEMS: usize = 3;

pub struct Options<'a> {
    pub folder: &'a Path,
    pub scope: Scope,
    pub output: &'a Path,
    pub seed: u64,
    pub watcher: &'a dyn Watcher,
    pub on_epoch: &'a (dyn Fn(&Epoch) + Sync),
}

#[derive(Clone, Copy)]
pub struct Epoch {
    /// 0 is before training.
    pub number: usize,
    pub loss: Option<f32>,
    /// That of the embedding alone, on the problems that are held out.
    pub mrr: f64,
}

pub struct Report {
    /// `None` if the deadline came before the first epoch had ended. Nothing is written then.
    pub training: Option<Training>,
    pub skipped: Vec<Skipped>,
    pub cut_short: bool,
}

pub struct Training {
    /// How many were trained on.
    pub problems: usize,
    pub files: usize,
    pub held_out: Vec<String>,
    pub searches: usize,
    pub epochs: Vec<Epoch>,
    pub best: Epoch,
    pub blend: Blend,
}

pub fn train(index: &Index, options: &Options) -> Result<Report> {
    options.check_output()?;
    let mut listing = index.list(&options.scope)?;
    let problems = solutions::read(options, &listing.files, &mut listing.skipped);
    let training = match options.is_late() {
        true => None,
        false => options.learn(&options.split(problems)?)?,
    };
    Ok(Report {
        cut_short: (training.as_ref()).is_none_or(|one| one.epochs.len() <= EPOCHS),
        skipped: listing.skipped,
        training,
    })
}

impl Options<'_> {
    fn is_late(&self) -> bool {
        (self.watcher.deadline()).is_some_and(|end| Instant::now() >= end)
    }

    fn check_output(&self) -> Result<()> {
        let is_empty = |file: std::fs::Metadata| file.is_file() && file.len() == 0;
        ensure!(
            self.output.metadata().map_or(true, is_empty) || Embedding::is_in(self.output),
            "{} exists and is not an embedding; name another file with --output",
            self.output.display()
        );
        Ok(())
    }

    fn split(&self, problems: Vec<Solved>) -> Result<Split> {
        ensure!(
            problems.len() >= FEWEST_PROBLEMS,
            "too little to train on: at least {FEWEST_PROBLEMS} folders in {} must each hold two \
             or more files that do the same, and it has {}",
            self.folder.display(),
            problems.len()
        );
        Ok(Split::new(problems, self.seed))
    }

    fn learn(&self, split: &Split) -> Result<Option<Training>> {
        let validation = Validation::new(split);
        let (weights, epochs) = self.descend(&split.training, &validation);
        if epochs.len() < 2 {
            return Ok(None);
        }
        let blend = validation.blend(&weights);
        files::replace(self.output, &Embedding::encode(&weights, blend.share))
            .with_context(|| format!("cannot write {}", self.output.display()))?;
        Ok(Some(Training {
            problems: split.training.len(),
            files: split.training.iter().map(|one| one.solutions.len()).sum(),
            held_out: split.held_out.iter().map(|one| one.name.clone()).collect(),
            searches: validation.searches(),
            best: best(&epochs),
            epochs,
            blend,
        }))
    }

    /// The weights of the best epoch.
    fn descend(&self, problems: &[Solved], validation: &Validation) -> (Weights, Vec<Epoch>) {
        let (mut weights, samples) = samples::prepare(problems);
        let mut descent = Descent::new(&samples, &weights, Random::seed_from_u64(self.seed));
        let (mut kept, mut epochs) = (weights.clone(), Vec::new());
        for number in (0..=EPOCHS).take_while(|_| !self.is_late()) {
            let loss = (number > 0).then(|| descent.epoch(&mut weights.parameters));
            let mrr = validation.mrr(&weights);
            epochs.push(Epoch { number, loss, mrr });
            (self.on_epoch)(&epochs[number]);
            if best(&epochs).number == number {
                kept.parameters.clone_from(&weights.parameters);
            }
        }
        (kept, epochs)
    }
}

/// Among equals the earliest, which has fitted the fewest accidents.
fn best(epochs: &[Epoch]) -> Epoch {
    let better = |best: Epoch, &next: &Epoch| if next.mrr > best.mrr { next } else { best };
    epochs.iter().fold(epochs[0], better)
}
