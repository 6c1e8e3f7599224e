//! Phase 1: the present unit of each file, from the store if it is there.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::error::cause;
use super::file::{Digest, File, Outline, Source, digest};
use super::refresh::{Access, Step};
use super::stamp::stamp;
use crate::languages::LARGEST_FILE;

/// A file that has a unit, or the reason to skip it.
pub type Surveyed = Result<Arc<File>, String>;

/// Looks at each file once, so that one query never sees two versions of it.
pub struct Survey<'a> {
    access: Access<'a>,
    /// By path, as bytes, which hash much faster than components.
    seen: FxHashMap<OsString, Surveyed>,
}

/// What the metadata of a file says of the stored version.
enum Glance {
    Settled(Result<File, String>),
    Doubtful {
        stored: Option<File>,
        stamp: Option<Digest>,
    },
}

impl<'a> Survey<'a> {
    pub fn new(access: Access<'a>) -> Self {
        Self {
            access,
            seen: FxHashMap::default(),
        }
    }

    /// One answer for each source, in order.
    pub fn files(&mut self, sources: &[Source]) -> Step<Vec<Surveyed>> {
        let is_new = |source: &&Source| !self.seen.contains_key(source.path.as_os_str());
        let new = sources.par_iter().with_min_len(64).filter(is_new);
        let glances = new.map(|source| Ok((source, self.glance(source)?)));
        let mut doubtful = Vec::new();
        for (source, glance) in glances.collect::<Step<Vec<_>>>()? {
            match glance {
                Glance::Settled(file) => self.note(&source.path, file),
                Glance::Doubtful { stored, stamp } => doubtful.push((source, stored, stamp)),
            }
        }
        self.access.begin("Reading", doubtful.len());
        let read = doubtful.into_par_iter().map(|(source, stored, stamp)| {
            let file = self.read(source, stored, stamp)?;
            self.access.advance();
            Ok((source, file))
        });
        for (source, file) in read.collect::<Step<Vec<_>>>()? {
            self.note(&source.path, file);
        }
        Ok(sources
            .iter()
            .map(|source| self.seen[source.path.as_os_str()].clone())
            .collect())
    }

    fn note(&mut self, path: &Path, file: Result<File, String>) {
        let surveyed =
            file.and_then(|mut file| file.outline.rejected.take().map_or(Ok(Arc::new(file)), Err));
        self.seen.insert(path.into(), surveyed);
    }

    fn glance(&self, source: &Source) -> Step<Glance> {
        let stamp = match present_stamp(source) {
            Ok(stamp) => stamp,
            Err(reason) => return Ok(Glance::Settled(Err(reason))),
        };
        Ok(match self.access.store.file(&source.path)? {
            Some((file, known)) if stamp.is_some() && stamp == known => Glance::Settled(Ok(file)),
            stored => Glance::Doubtful {
                stored: stored.map(|(file, _)| file),
                stamp,
            },
        })
    }

    /// The stamp was taken before the bytes are read, so a write in between is noticed next time.
    fn read(
        &self,
        source: &Source,
        stored: Option<File>,
        stamp: Option<Digest>,
    ) -> Step<Result<File, String>> {
        let bytes = match source
            .embedded
            .map_or_else(|| fs::read(&source.path), |bytes| Ok(bytes.to_vec()))
        {
            Ok(bytes) => bytes,
            Err(error) => return Ok(Err(cause(&error))),
        };
        let hash = digest(&bytes);
        if let Some(file) = stored.filter(|file| file.hash == hash) {
            if let Some(stamp) = stamp
                && let Some(store) = self.access.write_if_convenient()?
            {
                store.restamp(&file, stamp)?;
            }
            return Ok(Ok(file));
        }
        let store = self.access.write()?;
        let (outline, code) = Outline::read(source.language, &source.path, &bytes);
        let row = store.put_file(&source.path, stamp, hash, &outline, code)?;
        Ok(Ok(File {
            row,
            path: source.path.clone(),
            hash,
            outline,
        }))
    }
}

/// An error is the reason to skip the file unread.
pub fn present_stamp(source: &Source) -> Result<Option<Digest>, String> {
    if source.embedded.is_some() {
        // It changes only with the build, and then all that was derived is dropped.
        return Ok(Some(0));
    }
    let now = SystemTime::now();
    let metadata = fs::metadata(&source.path).map_err(|error| cause(&error))?;
    if !metadata.is_file() {
        return Err("not a regular file".to_owned());
    }
    if metadata.len() > LARGEST_FILE {
        return Err(format!("larger than {} MB", LARGEST_FILE >> 20));
    }
    Ok(stamp(&metadata, now))
}
