//! Compares rebuilt code with the original, in a copy of the files that the original can reach.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result};

use super::rebuilt::{Rebuilt, file_name};
use crate::jobs::compare::{Comparison, Terms, compare};
use crate::jobs::explain::{Source, printable};
use crate::jobs::function::{FunctionName, Home};

pub struct Checker<'a> {
    pub original: (&'a FunctionName, &'a Home),
    pub terms: Terms,
    /// Indexes the file of a function. `None` if the budget runs out first.
    pub find_home: &'a dyn Fn(&FunctionName) -> Result<Option<Home>>,
}

impl Checker<'_> {
    /// Code that cannot be compared is a fault of the trial, and no reason to end the loop.
    pub(super) fn check(&self, rebuilt: &Rebuilt, source: &Source) -> Result<Comparison> {
        let folder = tempfile::Builder::new().prefix("satsy-").tempdir();
        let folder =
            folder.context("cannot save the rebuilt code; set TMPDIR to a writable folder")?;
        let (file, line) = self.stage(rebuilt, source, folder.path())?;
        Ok(self.compare(&file, line).unwrap_or_else(|error| {
            let message = error
                .to_string()
                .replace(&*file.to_string_lossy(), "the rebuilt code");
            let fault = message.split([';', '\n']).next().unwrap_or_default();
            Comparison::unknown(printable(fault))
        }))
    }

    fn compare(&self, file: &Path, line: u32) -> Result<Comparison> {
        let name = format!("{}:{line}", file.display())
            .parse()
            .map_err(Error::msg)?;
        match (self.find_home)(&name)? {
            Some(home) => Ok(compare([self.original, (&name, &home)], &self.terms)?.1),
            None => Ok(Comparison::out_of_time()),
        }
    }

    /// Gives the file of the rebuilt function, and a line of it.
    fn stage(&self, rebuilt: &Rebuilt, source: &Source, folder: &Path) -> Result<(PathBuf, u32)> {
        let home = self.original.1;
        let (path, (text, line)) = if rebuilt.has_company() {
            (file_name(source), (rebuilt.text.clone(), rebuilt.line()))
        } else {
            for file in home.root.project().files {
                save(
                    &folder.join(&file.path),
                    &(file.text)().map_err(Error::msg)?,
                )?;
            }
            (
                home.root.project_path(home.file),
                rebuilt.in_place_of(source),
            )
        };
        let path = folder.join(path);
        save(&path, &text)?;
        Ok((path, line))
    }
}

fn save(path: &Path, text: &str) -> Result<()> {
    let saved =
        fs::create_dir_all(path.parent().unwrap_or(path)).and_then(|()| fs::write(path, text));
    saved.with_context(|| format!("cannot write {}", path.display()))
}
