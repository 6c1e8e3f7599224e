//! Measures the pieces of each file once, and keeps the results in the index.

use std::time::Instant;

use rayon::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Grain;
use crate::index::{Digest, Listed, Measures, Watcher};
use crate::similarity::embedding::{Embedding, Vector};
use crate::similarity::words::Worded;

/// For each piece of a file, in order. An error is the reason to skip the file.
type Measured<T> = Result<Vec<T>, String>;

pub struct Keeper<'l, 'a> {
    pub files: &'l [Listed],
    pub grain: Grain,
    pub measures: &'a Measures,
    pub watcher: &'a dyn Watcher,
}

impl Keeper<'_, '_> {
    /// For each file, those of its pieces. A file that was not read has none.
    pub fn vectors(&self, embedding: &Embedding) -> Vec<Vec<Vector>> {
        let make = |file: &Worded, _: &str| {
            let functions = file.tree.functions.iter();
            match self.grain {
                Grain::Files => vec![embedding.vector(file, 0)],
                Grain::Functions => {
                    Vec::from_iter(functions.map(|one| embedding.vector(file, one.node)))
                }
            }
        };
        let all = self.load("vectors", |file| embedding.key(file), make);
        let readable = all.into_iter().map(|one| one.and_then(Result::ok));
        readable.map(Option::unwrap_or_default).collect()
    }

    /// `make` also gets the text. `None` for the files that the deadline left unread.
    pub(super) fn load<T: Serialize + DeserializeOwned + Send>(
        &self,
        noun: &str,
        key: impl Fn(&Listed) -> Digest + Sync,
        make: impl Fn(&Worded, &str) -> Vec<T> + Sync,
    ) -> Vec<Option<Measured<T>>> {
        let name = format!("{} {noun}", self.grain.noun());
        let stored = |file: &Listed| self.measures.get(&file.path, &name, key(file));
        let mut all: Vec<_> = self.files.par_iter().map(stored).collect();
        let slots = self.files.iter().zip(&mut all);
        let missing = Vec::from_iter(slots.filter(|(_, one)| one.is_none()));
        if !missing.is_empty() {
            self.watcher.begin("Measuring", missing.len());
        }
        let has_time = || (self.watcher.deadline()).is_none_or(|end| Instant::now() < end);
        (missing.into_par_iter().filter(|_| has_time())).for_each(|(file, slot)| {
            let text = file.text().map_err(|error| error.to_string());
            *slot = Some(text.and_then(|text| {
                (self.measures).get_or(&file.path, &name, key(file), || measure(file, &text, &make))
            }));
            self.watcher.advance();
        });
        all
    }
}

fn measure<T>(file: &Listed, text: &str, make: impl Fn(&Worded, &str) -> Vec<T>) -> Measured<T> {
    let tree = file.tree(text)?;
    Ok(match tree.tokens.is_empty() {
        true => Vec::new(),
        false => make(&Worded::new(&tree, file.language.vocabulary()), text),
    })
}
