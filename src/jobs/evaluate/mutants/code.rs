//! The user's code as it is read once: its fragments, and the places where a mutant can go.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::validator::{Excerpt, Printout};
use crate::index::{Listed, Listing, Skipped, resolve_what_exists};
use crate::languages::mutation::{Place, Specimen};
use crate::languages::tree::{Kind, Tree};

pub const FEWEST_LINES: usize = 6;
pub const FEWEST_TOKENS: usize = 50;

pub struct Code {
    /// In the order of their paths.
    pub files: Vec<File>,
    pub skipped: Vec<Skipped>,
    /// What was named, within a copy. A walk from its top would pass over a hidden folder.
    pub(super) roots: BTreeSet<PathBuf>,
}

pub struct File {
    pub listed: Listed,
    /// Its path within a scratch copy.
    pub name: PathBuf,
    pub text: String,
    pub(super) printout: Arc<Printout>,
    /// The outermost ones that have their lines to themselves.
    pub(super) functions: Vec<Function>,
    /// How many were large enough to be fragments, but do not parse or share a line.
    pub unusable: usize,
}

pub struct Function {
    pub name: String,
    pub qualified_name: String,
    pub(super) place: Place,
    /// The node of its class, or 0 outside any.
    container: usize,
    /// Only if it is a fragment.
    pub(super) specimen: Option<Specimen>,
}

impl Function {
    /// Whether its text can stand after the other's, as it is.
    pub(super) fn may_follow(&self, other: &Self) -> bool {
        self.place.margin == other.place.margin && (self.container == 0) == (other.container == 0)
    }
}

/// The positions of a file, and of a function in it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FunctionId(pub usize, pub usize);

impl Code {
    /// `paths` are those that were listed.
    pub fn read(mut listing: Listing, paths: &[PathBuf]) -> Self {
        listing
            .files
            .sort_by(|one, other| one.path.cmp(&other.path));
        let paths = Vec::from_iter(paths.iter().map(|path| resolve_what_exists(path)));
        let (top, mut files) = (top(&paths), Vec::new());
        let read = listing
            .files
            .par_iter()
            .map(|listed| File::read(listed, &top));
        for (outcome, listed) in read.collect::<Vec<_>>().into_iter().zip(&listing.files) {
            match outcome {
                Ok(file) => files.push(file),
                Err(reason) => listing.skipped.push(Skipped {
                    path: (&listed.shown).into(),
                    reason,
                }),
            }
        }
        let root = |file: &File| {
            let named = paths
                .iter()
                .filter(|&one| file.listed.path.starts_with(one))
                .max();
            within(named.unwrap_or(&file.listed.path), &top)
        };
        Self {
            roots: files.iter().map(root).collect(),
            files,
            skipped: listing.skipped,
        }
    }

    pub fn function(&self, FunctionId(file, function): FunctionId) -> &Function {
        &self.files[file].functions[function]
    }

    pub(super) fn functions(&self) -> impl Iterator<Item = FunctionId> {
        let files = self.files.iter().enumerate();
        files.flat_map(|(at, file)| (0..file.functions.len()).map(move |one| FunctionId(at, one)))
    }

    pub fn fragments(&self) -> impl Iterator<Item = (FunctionId, &Specimen)> {
        (self.functions()).filter_map(|id| Some((id, self.function(id).specimen.as_ref()?)))
    }

    pub fn language(&self, id: FunctionId) -> &'static str {
        self.files[id.0].listed.language.name()
    }

    /// The file, and the class in it.
    pub(super) fn container(&self, id: FunctionId) -> (usize, usize) {
        (id.0, self.function(id).container)
    }

    pub(super) fn excerpt(&self, id: FunctionId) -> Excerpt<'_> {
        self.files[id.0]
            .printout
            .excerpt(self.function(id).place.lines.clone())
    }
}

/// The folder around all the paths. Their own names are kept, since they may be those of packages.
fn top(paths: &[PathBuf]) -> PathBuf {
    let mut folders = paths
        .iter()
        .take(1)
        .flat_map(|first| first.ancestors().skip(1));
    let holds = |folder: &&Path| {
        paths
            .iter()
            .all(|path| path.starts_with(folder) && path != folder)
    };
    folders.find(holds).map(Path::to_owned).unwrap_or_default()
}

/// Nothing that is written under this name can leave the copy.
fn within(path: &Path, top: &Path) -> PathBuf {
    let parts = path.strip_prefix(top).unwrap_or(path).components();
    parts
        .filter(|part| matches!(part, Component::Normal(_)))
        .collect()
}

impl File {
    fn read(listed: &Listed, top: &Path) -> Result<Self, String> {
        let text = listed.text().map_err(|error| error.to_string())?;
        let text = listed.language.mutation().prepared(text);
        let tree = listed.tree(&text)?;
        let mut file = Self {
            name: within(&listed.path, top),
            listed: listed.clone(),
            printout: Arc::new(Printout::of(&tree)),
            functions: Vec::new(),
            unusable: 0,
            text,
        };
        file.find_functions(&tree);
        Ok(file)
    }

    fn find_functions(&mut self, tree: &Tree) {
        let classes = (0..tree.nodes.len()).filter(|&node| tree.nodes[node].kind == Kind::Class);
        let classes = Vec::from_iter(classes);
        for function in tree.functions.iter().filter(|one| !one.is_local) {
            let (place, is_large) = (
                Place::of(&self.text, tree, function.node),
                is_large(tree, function.node),
            );
            let cut = |place| Specimen::cut(self.listed.language, &self.text, place);
            let specimen = place.as_ref().filter(|_| is_large).and_then(cut);
            self.unusable += usize::from(is_large && specimen.is_none());
            let around = classes
                .iter()
                .rfind(|&&class| tree.subtree(class).contains(&function.node));
            self.functions.extend(place.map(|place| Function {
                name: function.name.clone(),
                qualified_name: function.qualified_name.clone(),
                container: around.copied().unwrap_or(0),
                place,
                specimen,
            }));
        }
    }
}

fn is_large(tree: &Tree, function: usize) -> bool {
    let tokens = &tree.tokens[tree.nodes[function].tokens()];
    let lines = tokens.chunk_by(|one, next| one.line == next.line).count();
    tokens.len() >= FEWEST_TOKENS && lines >= FEWEST_LINES
}
