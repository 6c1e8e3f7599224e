//! The bytes of an embedding file. Users keep these, so a version never changes its meaning.
//!
//! The signature, the version and the checksum have their places in every version. All numbers are
//! little-endian.
//!
//! | Bytes | Version 1 |
//! | --- | --- |
//! | 16 | The signature |
//! | 4 | The version |
//! | 1 | The share, in hundredths |
//! | 4 each | The parameters of the traits |
//! | 9 each | For each known feature, in order: its number, its frequency and its parameter |
//! | 8 | XXH3 of all the bytes before |

use std::cmp::Ordering;

use xxhash_rust::xxh3::xxh3_64;

use super::Share;
use super::weights::{FREQUENCIES, TRAITS, Weights};

pub const SIGNATURE: &[u8; 16] = b"satsy embedding\0";
/// It also stands for the features and the traits. `tests/cli/embedding.rs` pins those.
const VERSION: u32 = 1;

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("it is not an embedding; make one with `satsy train`")]
    Foreign,
    #[error("it is damaged; restore it, or make it again with `satsy train`")]
    Damaged,
    #[error(
        "it has format {0}, and this satsy knows only format {VERSION}; upgrade satsy, or make it again with `satsy train`"
    )]
    Newer(u32),
}

pub fn write(weights: &Weights, share: Share) -> Vec<u8> {
    let mut bytes = [&SIGNATURE[..], &VERSION.to_le_bytes(), &[share.0]].concat();
    let traits = weights.parameters[..TRAITS].iter();
    bytes.extend(traits.flat_map(|parameter| parameter.to_le_bytes()));
    let mut features = Vec::from_iter(&weights.known);
    features.sort_unstable_by_key(|&(&number, _)| number);
    for (number, known) in features {
        bytes.extend(number.to_le_bytes());
        bytes.push(known.frequency);
        bytes.extend(weights.parameters[known.parameter as usize].to_le_bytes());
    }
    bytes.extend(xxh3_64(&bytes).to_le_bytes());
    bytes
}

pub fn read(bytes: &[u8]) -> Result<(Weights, Share), Unreadable> {
    if !bytes.starts_with(SIGNATURE) {
        return Err(Unreadable::Foreign);
    }
    let (version, body) = checked(bytes).ok_or(Unreadable::Damaged)?;
    match version.cmp(&VERSION) {
        Ordering::Less => Err(Unreadable::Damaged),
        Ordering::Equal => contents(body).ok_or(Unreadable::Damaged),
        Ordering::Greater => Err(Unreadable::Newer(version)),
    }
}

/// The version, and what lies between it and the checksum.
fn checked(bytes: &[u8]) -> Option<(u32, &[u8])> {
    let (summed, checksum) = bytes.split_last_chunk()?;
    let (version, body) = summed.get(SIGNATURE.len()..)?.split_first_chunk()?;
    (xxh3_64(summed).to_le_bytes() == *checksum).then_some((u32::from_le_bytes(*version), body))
}

fn contents(body: &[u8]) -> Option<(Weights, Share)> {
    let (&share, rest) = body.split_first()?;
    let (traits, features) = rest.split_at_checked(TRAITS * 4)?;
    let (features, []) = features.as_chunks::<9>() else {
        return None;
    };
    let frequency =
        |&[a, b, c, d, frequency, ..]: &[u8; 9]| (u32::from_le_bytes([a, b, c, d]), frequency);
    let own = features.iter().filter_map(|feature| feature.last_chunk());
    let parameters = traits.as_chunks().0.iter().chain(own);
    let weights = Weights {
        parameters: parameters.copied().map(f32::from_le_bytes).collect(),
        ..Weights::untrained(features.iter().map(frequency))
    };
    let is_sound = weights.parameters.iter().all(|one| one.is_finite())
        && (weights.known.values()).all(|one| usize::from(one.frequency) < FREQUENCIES);
    Some((weights, Share::new(share).filter(|_| is_sound)?))
}
