//! Compares rebuilt code with the original, in a copy of the files that the original can reach.

use std::fs;
use std::path::Path;

use anyhow::{Context, Error, Result};

use super::rebuilt::{Rebuilt, file_name};
use crate::jobs::compare::{Comparison, Terms, Verdict, compare};
use crate::jobs::explain::{Source, printable};
use crate::jobs::function::{FunctionName, Home};
use crate::similarity::difference::Reply;

pub struct Checker<'a> {
    pub original: (&'a FunctionName, &'a Home),
    pub terms: Terms,
    /// Indexes the file of a function. `None` if the budget runs out first.
    pub find_home: &'a dyn Fn(&FunctionName) -> Result<Option<Home>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    OfTheOriginal,
    OwnFile,
}

impl Checker<'_> {
    /// A description seldom says whether a function is static or takes `self`. Code that guesses
    /// wrong cannot be called in the original's place, but often can in a file of its own.
    pub(super) fn check(&self, rebuilt: &Rebuilt, source: &Source) -> Result<Comparison> {
        if rebuilt.has_company() {
            return self.check_in(Place::OwnFile, rebuilt, source);
        }
        let in_place = self.check_in(Place::OfTheOriginal, rebuilt, source)?;
        if !is_untried(&in_place) {
            return Ok(in_place);
        }
        let alone = self.check_in(Place::OwnFile, rebuilt, source)?;
        Ok(if stands_alone(&alone) {
            alone
        } else {
            in_place
        })
    }

    /// Code that cannot be compared is a fault of the trial, and no reason to end the loop.
    fn check_in(&self, place: Place, rebuilt: &Rebuilt, source: &Source) -> Result<Comparison> {
        let folder = tempfile::Builder::new().prefix("satsy-").tempdir();
        let folder =
            folder.context("cannot save the rebuilt code; set TMPDIR to a writable folder")?;
        let staged = self.stage(place, rebuilt, source, folder.path())?;
        Ok(self.compare(&staged).unwrap_or_else(|error| {
            let message = error.to_string().replace(&staged.file, "the rebuilt code");
            let fault = message.split([';', '\n']).next().unwrap_or_default();
            Comparison::unknown(printable(fault))
        }))
    }

    /// Its line tells it from overloads, and its name from others on that line.
    fn compare(&self, Staged { file, name, line }: &Staged) -> Result<Comparison> {
        let named = |text: String| text.parse::<FunctionName>().map_err(Error::msg);
        let by_line = named(format!("{file}:{line}"))?;
        let Some(home) = (self.find_home)(&by_line)? else {
            return Ok(Comparison::out_of_time());
        };
        let rebuilt = match by_line.candidates(&home, &*home.root.link())?.as_slice() {
            [only] if only.name == *name => by_line,
            _ => named(format!("{file}::{name}"))?,
        };
        Ok(compare([self.original, (&rebuilt, &home)], &self.terms)?.1)
    }

    fn stage<'r>(
        &self,
        place: Place,
        rebuilt: &'r Rebuilt,
        source: &'r Source,
        folder: &Path,
    ) -> Result<Staged<'r>> {
        let home = self.original.1;
        let (path, name, (text, line)) = if place == Place::OwnFile {
            (
                file_name(source),
                rebuilt.name(),
                (rebuilt.text.clone(), rebuilt.line()),
            )
        } else {
            for file in home.root.project().files {
                save(
                    &folder.join(&file.path),
                    &(file.text)().map_err(Error::msg)?,
                )?;
            }
            (
                home.root.project_path(home.file),
                &*source.snippet.name,
                rebuilt.in_place_of(source),
            )
        };
        save(&folder.join(&path), &text)?;
        let file = folder.join(path).display().to_string();
        Ok(Staged { file, name, line })
    }
}

fn is_untried(comparison: &Comparison) -> bool {
    matches!(comparison.verdict, Verdict::Unknown(_))
        && comparison.agreed + comparison.both_threw + comparison.undecided.len() == 0
        && !comparison.cut_short
}

/// Code that throws may only be missing the original's neighbours.
fn stands_alone(comparison: &Comparison) -> bool {
    match &comparison.verdict {
        Verdict::Equivalent(_) | Verdict::Agree(_) => true,
        Verdict::Differ(found) => !matches!(found.sides[1].reply, Reply::Threw(_)),
        Verdict::Unknown(_) => false,
    }
}

/// Where the rebuilt function has been saved.
struct Staged<'a> {
    file: String,
    name: &'a str,
    line: u32,
}

fn save(path: &Path, text: &str) -> Result<()> {
    let saved =
        fs::create_dir_all(path.parent().unwrap_or(path)).and_then(|()| fs::write(path, text));
    saved.with_context(|| format!("cannot write {}", path.display()))
}
