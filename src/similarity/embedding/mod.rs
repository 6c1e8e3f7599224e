//! Likeness by a learned embedding: the cosine between vectors that join tokens and tree.
//!
//! Each encoder turns code into features, and each feature is a coordinate, whose size is learned.
//! Knows nothing of how they are learned.

mod feature;
mod flow;
mod format;
mod tokens;
mod vector;
mod weights;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};

pub use self::feature::Feature;
#[cfg(test)]
pub use self::feature::{Family, Part};
pub use self::vector::{Postings, Vector, length};
pub use self::weights::{FREQUENCIES, Known, TRAITS, Terms, Weights};
use super::words::Worded;
use crate::index::{Digest, Listed, digest};

/// How much of the weight of tokens in a ranking goes to the embedding, in hundredths.
/// Both keep some, so that a higher score in either always ranks higher.
#[derive(Clone, Copy, PartialEq)]
pub struct Share(u8);

impl Share {
    pub const WHOLE: u32 = 100;
    pub const LEAST: Self = Self(1);

    pub fn new(hundredths: u8) -> Option<Self> {
        ((1..Self::WHOLE).contains(&hundredths.into())).then_some(Self(hundredths))
    }

    pub fn hundredths(self) -> u32 {
        self.0.into()
    }

    pub fn fraction(self) -> f64 {
        f64::from(self.0) / f64::from(Self::WHOLE)
    }
}

pub struct Embedding {
    weights: Weights,
    pub share: Share,
    identity: Digest,
}

impl Embedding {
    pub fn load(path: &Path) -> Result<Self> {
        let failure = || format!("cannot use the embedding {}", path.display());
        let bytes = contents(path).with_context(failure)?;
        let (weights, share) = format::read(&bytes).with_context(failure)?;
        Ok(Self {
            weights,
            share,
            identity: digest(&bytes),
        })
    }

    /// The contents of the file that holds these.
    pub fn encode(weights: &Weights, share: Share) -> Vec<u8> {
        format::write(weights, share)
    }

    /// Whether the file is meant as an embedding, even if it cannot be used.
    pub fn is_in(path: &Path) -> bool {
        path.is_file() && contents(path).is_ok_and(|bytes| bytes.starts_with(format::SIGNATURE))
    }

    /// What a file's vectors are kept under in the index.
    pub fn key(&self, file: &Listed) -> Digest {
        digest((self.identity, file.hash))
    }

    pub fn vector(&self, file: &Worded, node: usize) -> Vector {
        self.weights.vector(&Feature::all_of(file, node))
    }
}

/// Of a foreign file, which may be huge, only the start.
fn contents(path: &Path) -> io::Result<Vec<u8>> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    ((&mut file).take(format::SIGNATURE.len() as u64)).read_to_end(&mut bytes)?;
    if bytes == format::SIGNATURE {
        file.read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
