//! Writes reports and baselines, so that a file is either as it was or complete.

use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};

use crate::cli::output::print;
use crate::index::{cause, resolve_what_exists};
use crate::jobs::files;
use crate::languages;

pub fn is_stdout(path: &Path) -> bool {
    path == "-"
}

/// Whether writing here would lose nothing.
pub fn is_vacant(path: &Path) -> bool {
    !fs::metadata(path).is_ok_and(|file| file.len() > 0)
}

/// Refuses what looks like a slip, as when a flag takes a source path for its value.
pub fn check<'a>(paths: impl Iterator<Item = &'a Path>) -> Result<()> {
    let mut seen = Vec::new();
    for path in paths.filter(|path| !is_stdout(path)) {
        let (name, resolved) = (path.display(), resolve_what_exists(path));
        ensure!(!path.is_dir(), "{name} is a folder; name a file to write");
        ensure!(
            languages::of_file(path).is_none(),
            "{name} is named like source code; name another file to write"
        );
        ensure!(
            !seen.contains(&resolved),
            "{name} is named twice; give each output its own file"
        );
        seen.push(resolved);
    }
    Ok(())
}

pub fn write(path: &Path, text: &str) -> Result<()> {
    if is_stdout(path) {
        return print(text);
    }
    let is_device = fs::metadata(path).is_ok_and(|file| !file.is_file());
    let written = match is_device {
        true => fs::write(path, text),
        false => files::replace(path, text.as_bytes()),
    };
    written.map_err(|error| {
        let (name, cause) = (path.display(), cause(&error));
        anyhow!("cannot write {name}: {cause}; check the folder's permissions and the free space")
    })
}
