//! The files that may give code: which they are, their outlines, and whether they can be imported.

use std::cell::RefCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::plan::{Gift, Manner};
use crate::index::{self, Root, Snapshot};
use crate::jobs::patching::Origin;
use crate::languages::grafting::{Outline, Source};
use crate::languages::{FileId, LARGEST_FILE, Language};

/// The files beside one, whose definitions it may take along or leave to them.
const MOST_NEIGHBOURS: usize = 12;
/// Where package managers put what any project can import.
const INSTALLED: [&str; 2] = ["site-packages", "dist-packages"];

#[derive(Clone, Copy)]
pub struct File<'a> {
    pub root: &'a Root,
    pub id: FileId,
}

pub struct Shelf<'a> {
    pub snapshot: &'a Snapshot,
    pub language: &'static dyn Language,
    /// The file with the stubs, as an absolute path.
    subject: PathBuf,
    source_root: PathBuf,
    /// The tests, which give nothing.
    pub barred: Vec<PathBuf>,
    outlines: RefCell<FxHashMap<PathBuf, Option<Arc<Outline>>>>,
}

impl<'a> File<'a> {
    pub fn path(self) -> &'a Path {
        self.root.identity(self.id).0
    }

    /// A model of a library is not its source.
    pub fn can_be_copied(self) -> bool {
        self.root.origin != index::Origin::Library && !self.root.is_described()
    }

    /// A function of the file, in the body of a stub or beside it.
    pub fn gift(self, outline: &Arc<Outline>, function: usize, arguments: Vec<Source>) -> Gift {
        let (name, (start_line, end_line)) = (&outline[function].name, outline[function].lines);
        let origin = Origin {
            name: name.clone(),
            qualified_name: outline.qualified_name(function),
            language: self.root.language.name(),
            path: self.root.path(self.id).into(),
            start_line,
            end_line,
        };
        Gift {
            outline: outline.clone(),
            function,
            arguments,
            manner: Manner::Inline,
            extras: None,
            note: Some(note(std::slice::from_ref(&origin))),
            origins: vec![origin],
            is_matched: false,
        }
    }
}

/// It names files without their folders, which would mean nothing on another machine.
pub fn note(origins: &[Origin]) -> String {
    let place = |origin: &Origin| {
        let file = origin.path.rsplit(['/', '\\']).next().unwrap_or_default();
        let is_built_in = origin.path.starts_with(index::BUILT_IN);
        let owner = if is_built_in { "satsy's " } else { "" };
        format!("{} in {owner}{file}", origin.name)
    };
    format!(
        "Adapted from {}.",
        Vec::from_iter(origins.iter().map(place)).join(" and ")
    )
}

impl<'a> Shelf<'a> {
    pub fn new(
        snapshot: &'a Snapshot,
        language: &'static dyn Language,
        subject: &Path,
        text: &str,
        mut barred: Vec<PathBuf>,
    ) -> Self {
        let subject = index::resolve_what_exists(subject);
        barred.retain(|tests| *tests != subject);
        Self {
            snapshot,
            language,
            source_root: source_root(language, &subject, text),
            subject,
            barred,
            outlines: RefCell::default(),
        }
    }

    /// Those whose code can be copied into the subject.
    pub fn files(&self) -> impl Iterator<Item = File<'a>> {
        let roots = self.snapshot.roots.iter();
        let own = roots.filter(|root| root.language.name() == self.language.name());
        let files = own.flat_map(|root| root.files().map(move |id| File { root, id }));
        files
            .filter(|&file| file.can_be_copied() && !self.is_barred(file) && !self.is_subject(file))
    }

    pub fn is_barred(&self, file: File) -> bool {
        self.barred
            .iter()
            .any(|tests| file.path().starts_with(tests))
    }

    pub fn is_subject(&self, file: File) -> bool {
        file.path() == self.subject
    }

    /// Whether the subject's project has it wherever that is built.
    pub fn can_be_imported(&self, file: File) -> bool {
        let is_installed = file
            .path()
            .iter()
            .any(|part| INSTALLED.iter().any(|name| part == *name));
        let is_in_project = || {
            let text = file.root.text(file.id).unwrap_or_default();
            source_root(self.language, file.path(), &text) == self.source_root
        };
        !file.can_be_copied()
            || file.root.origin == index::Origin::User && (is_installed || is_in_project())
    }

    /// `None` if it cannot be read.
    pub fn outline(&self, file: File) -> Option<Arc<Outline>> {
        let read = || self.outline_of(file, &file.root.text(file.id).ok()?);
        let mut outlines = self.outlines.borrow_mut();
        outlines
            .entry(file.path().into())
            .or_insert_with(read)
            .clone()
    }

    /// That of the file with another text.
    pub fn outline_of(&self, file: File, text: &str) -> Option<Arc<Outline>> {
        outline(self.language, file.path(), text).ok().map(Arc::new)
    }
}

/// With the neighbours that it names, and those that they name.
pub fn outline(
    language: &'static dyn Language,
    path: &Path,
    text: &str,
) -> Result<Outline, String> {
    let syntax = language.grafting();
    let mut outline = Outline::new(syntax, text)?;
    let (mut seen, mut texts) = (vec![path.to_owned()], Vec::new());
    loop {
        let named = syntax
            .neighbours(&outline)
            .into_iter()
            .map(|name| path.with_file_name(name));
        let is_small = |one: &PathBuf| one.metadata().is_ok_and(|file| file.len() <= LARGEST_FILE);
        let new = named.filter(|one| !seen.contains(one) && is_small(one));
        let mut new = Vec::from_iter(new.take(MOST_NEIGHBOURS.saturating_sub(seen.len())));
        if new.is_empty() {
            return Ok(outline);
        }
        texts.extend(
            new.iter()
                .filter_map(|one| Some(language.decode(&fs::read(one).ok()?))),
        );
        seen.append(&mut new);
        outline = Outline::with_neighbours(syntax, text, &texts).unwrap_or(outline);
    }
}

/// The folder from which a file is imported.
fn source_root(language: &dyn Language, path: &Path, text: &str) -> PathBuf {
    let folders = language
        .read(path, text)
        .map(|unit| unit.folders)
        .unwrap_or_default();
    let mut root = path.parent().unwrap_or(path);
    if root.ends_with(PathBuf::from_iter(&folders)) {
        root = root.ancestors().nth(folders.len()).unwrap_or(root);
    }
    let is_package = |folder: &&Path| {
        (language.package_marker()).is_some_and(|marker| folder.join(marker).is_file())
    };
    root.ancestors()
        .find(|folder| !is_package(folder))
        .unwrap_or(root)
        .into()
}
