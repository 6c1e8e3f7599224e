//! One scratch copy of the code, with its mutants in it.

use std::borrow::Cow;
use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::code::{Code, FunctionId};
use super::plan::Injection;
use super::validator::Printout;
use crate::index::cause;
use crate::jobs::evaluate::Region;
use crate::languages::mutation::Recipe;

/// A clone pair that was made. Its paths start from the top of its copy.
#[derive(Clone)]
pub struct Known {
    pub recipe: Recipe,
    pub function: FunctionId,
    /// From 1.
    pub copy: usize,
    pub original: Region,
    pub mutant: Region,
}

pub struct Copy<'a> {
    pub known: Vec<Known>,
    files: FxHashMap<&'a Path, Version<'a>>,
}

/// A file as it is in one copy.
pub struct Version<'a> {
    pub language: &'static str,
    pub printout: Arc<Printout>,
    text: Cow<'a, str>,
}

/// What is put after the last line of a function.
struct Insert {
    site: FunctionId,
    text: String,
    /// Those of the mutant, counted from the last of the function.
    lines: RangeInclusive<u32>,
}

impl<'a> Copy<'a> {
    pub fn new(code: &'a Code, number: usize, injections: &[Injection]) -> Self {
        let inserts = Vec::from_iter(injections.iter().map(|one| Insert::new(code, one)));
        let known = injections
            .iter()
            .zip(&inserts)
            .map(|(Injection { mutant, site }, insert)| {
                let last = code.function(*site).place.lines.end();
                let lines = last + insert.lines.start()..=last + insert.lines.end();
                let original = code.function(mutant.original).place.lines.clone();
                Known {
                    recipe: mutant.recipe.clone(),
                    function: mutant.original,
                    copy: number,
                    original: region(code, &inserts, mutant.original, original),
                    mutant: region(code, &inserts, *site, lines),
                }
            });
        let files = code.files.par_iter().enumerate();
        Self {
            known: known.collect(),
            files: (files.map(|(at, file)| (&*file.name, Version::new(code, at, &inserts))))
                .collect(),
        }
    }

    pub fn file(&self, name: &Path) -> Option<&Version<'a>> {
        self.files.get(name)
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        self.files.iter().try_for_each(|(name, file)| {
            let path = folder.join(name);
            let made = fs::create_dir_all(path.parent().unwrap_or(folder));
            (made.and_then(|()| fs::write(&path, &*file.text)))
                .map_err(|error| anyhow!("cannot write {}: {}", path.display(), cause(&error)))
        })
    }
}

/// Some lines at a function, moved down by what is inserted before it.
fn region(code: &Code, inserts: &[Insert], at: FunctionId, lines: RangeInclusive<u32>) -> Region {
    let earlier = inserts
        .iter()
        .filter(|one| one.site.0 == at.0 && one.site < at);
    let shift: u32 = earlier.map(|one| breaks(&one.text)).sum();
    Region {
        path: code.files[at.0].name.as_path().into(),
        start_line: lines.start() + shift,
        end_line: lines.end() + shift,
    }
}

fn breaks(text: &str) -> u32 {
    text.matches('\n').count() as u32
}

impl Insert {
    fn new(code: &Code, Injection { mutant, site }: &Injection) -> Self {
        let rules = code.files[site.0].listed.language.mutation();
        let divider = rules
            .habits()
            .divider
            .filter(|_| site.0 == mutant.original.0);
        let margin = &code.function(*site).place.margin;
        let divider = divider.map_or(String::new(), |divider| format!("\n\n{margin}{divider}"));
        let (body, first) = (mutant.text.trim_end(), breaks(&divider) + 2);
        Self {
            site: *site,
            text: format!("{divider}\n\n{body}{divider}"),
            lines: first..=first + breaks(body),
        }
    }
}

impl<'a> Version<'a> {
    fn new(code: &'a Code, at: usize, inserts: &[Insert]) -> Self {
        let file = &code.files[at];
        let mut own = Vec::from_iter(inserts.iter().filter(|one| one.site.0 == at));
        own.sort_by_key(|one| one.site);
        let mut text = Cow::from(&file.text);
        for insert in own.iter().rev() {
            (text.to_mut()).insert_str(code.function(insert.site).place.bytes.end, &insert.text);
        }
        let printout = match own.is_empty() {
            true => file.printout.clone(),
            false => Arc::new(Printout::of(&file.listed.tree(&text).unwrap_or_default())),
        };
        Self {
            language: file.listed.language.name(),
            printout,
            text,
        }
    }
}
