//! A copy of the project around a file, for a command that may change anything in it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, anyhow, ensure};
use ignore::{DirEntry, WalkBuilder};
use tempfile::TempDir;

use crate::index::{cause, resolve_what_exists};
use crate::languages;
use crate::runtime::suite::project_folder;

const MOST_FILES: usize = 100_000;
const MOST_BYTES: u64 = 2 << 30;
/// Histories, and caches that would hide a change of the same size within the same second.
const LEFT_OUT: [&str; 4] = [".git", ".hg", ".svn", "__pycache__"];
/// A folder that has one of these holds installed tools, and is linked to instead of copied.
const MARKS_OF_TOOLS: [&str; 2] = ["pyvenv.cfg", "conda-meta"];

pub struct Scratch {
    _folder: TempDir,
    /// The project, and its copy.
    tops: [PathBuf; 2],
    pub file: PathBuf,
    /// The copy of the user's working folder if that is in the project, and else of the top.
    pub working_folder: PathBuf,
}

impl Scratch {
    pub fn new(file: &Path) -> Result<Self> {
        let (file, here) = (resolve_what_exists(file), resolve_what_exists(".".as_ref()));
        let top = top(&file, &here);
        let folder = tempfile::Builder::new().prefix("satsy-").tempdir();
        let folder = folder.context("cannot copy the project; set TMPDIR to a writable folder")?;
        // The top may be a package, whose name is that of its folder.
        let copy = resolve_what_exists(folder.path()).join(top.file_name().unwrap_or_default());
        let moved = |path: &Path| copy.join(path.strip_prefix(&top).unwrap_or("".as_ref()));
        let scratch = Self {
            file: moved(&file),
            working_folder: moved(&here),
            _folder: folder,
            tops: [top, copy],
        };
        scratch.fill()?;
        Ok(scratch)
    }

    /// The text, with the project's absolute path leading to the copy.
    pub fn redirect(&self, text: &str) -> String {
        let [top, copy] = self.tops.each_ref().map(|path| path.to_string_lossy());
        let is_in_name = |letter: char| letter.is_alphanumeric() || "-_.".contains(letter);
        let mut pieces = text.split(&*top);
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(start, |done, next| {
            let is_other = done.ends_with(is_in_name) || next.starts_with(is_in_name);
            done + if is_other { &top } else { &copy } + next
        })
    }

    fn fill(&self) -> Result<()> {
        let name = self.tops[0].display().to_string();
        let entries = self.entries().with_context(|| {
            format!("cannot copy {name} for --test-command; run satsy in the project's own folder")
        })?;
        for entry in entries {
            self.copy(&entry).map_err(|error| {
                let (name, cause) = (entry.path().display(), cause(&error));
                anyhow!("cannot copy {name} for --test-command: {cause}")
            })?;
        }
        Ok(())
    }

    fn entries(&self) -> Result<Vec<DirEntry>> {
        let own = self.tops[1].parent().map(Path::to_owned);
        let is_wanted = move |entry: &DirEntry| {
            !LEFT_OUT.iter().any(|name| entry.file_name() == *name)
                && !entry.path().parent().is_some_and(holds_tools)
                && own.as_deref() != Some(entry.path())
        };
        let mut walk = WalkBuilder::new(&self.tops[0]);
        let walk = walk.standard_filters(false).filter_entry(is_wanted).build();
        let entries = Vec::from_iter(walk.flatten().take(MOST_FILES + 1));
        let sizes = entries.iter().filter_map(|entry| entry.metadata().ok());
        ensure!(
            entries.len() <= MOST_FILES && sizes.map(|one| one.len()).sum::<u64>() <= MOST_BYTES,
            "it has more than {MOST_FILES} files or {} GB",
            MOST_BYTES >> 30
        );
        Ok(entries)
    }

    fn copy(&self, entry: &DirEntry) -> io::Result<()> {
        let (from, [top, copy]) = (entry.path(), &self.tops);
        let to = copy.join(from.strip_prefix(top).unwrap_or(from));
        match entry.file_type() {
            Some(kind) if kind.is_symlink() => link(
                self.redirect(&fs::read_link(from)?.to_string_lossy())
                    .as_ref(),
                &to,
            ),
            Some(kind) if kind.is_dir() && holds_tools(from) => link(from, &to),
            Some(kind) if kind.is_dir() => fs::create_dir_all(to),
            Some(kind) if kind.is_file() => copy_file(from, &to),
            _ => Ok(()),
        }
    }
}

/// The file's project, or the working folder if that holds it.
fn top(file: &Path, here: &Path) -> PathBuf {
    let own = languages::of_file(file).map(|language| project_folder(language, file));
    let own = own.unwrap_or_else(|| file.parent().unwrap_or(file).to_owned());
    match own.starts_with(here) {
        true => here.to_owned(),
        false => own,
    }
}

fn holds_tools(folder: &Path) -> bool {
    MARKS_OF_TOOLS.iter().any(|mark| folder.join(mark).exists())
}

/// Keeps its time, by which build tools tell what is to be made again.
fn copy_file(from: &Path, to: &Path) -> io::Result<()> {
    fs::copy(from, to)?;
    fs::File::open(to)?.set_modified(fs::metadata(from)?.modified()?)
}

#[cfg(unix)]
fn link(target: &Path, name: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, name)
}

#[cfg(not(unix))]
fn link(_: &Path, _: &Path) -> io::Result<()> {
    Ok(())
}
