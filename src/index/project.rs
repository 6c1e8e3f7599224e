//! A root's sources, as the real runtime gets them.

use std::path::{Path, PathBuf};

use super::context::source_roots;
use super::segments::is_twin;
use super::{Origin, Root};
use crate::languages::FileId;
use crate::runtime::{Project, ProjectFile};

impl Root {
    /// A library has no files there: the runtime has the real one.
    pub fn project(&self) -> Project<'_> {
        let top = self.top();
        let file = |id: FileId| ProjectFile {
            path: self.below(top, id),
            digest: self.file(id).hash ^ i64::from(is_twin(&self.file(id).path)),
            is_wanted: (id.0 as usize) < self.files().len(),
            text: Box::new(move || self.linked_text(id)),
        };
        let count = if self.is_described() {
            0
        } else {
            self.changeable().len()
        };
        let own = (0..count as u32).map(FileId);
        Project {
            language: self.language,
            files: own.map(file).collect(),
            libraries: Vec::from_iter(self.archive.clone()),
        }
    }

    /// What [`Self::project`] calls a file.
    pub fn project_path(&self, file: FileId) -> PathBuf {
        self.below(self.top(), file)
    }

    fn below(&self, top: &Path, file: FileId) -> PathBuf {
        let path = &self.file(file).path;
        let relative = path
            .strip_prefix(top)
            .ok()
            .filter(|_| self.origin != Origin::Library);
        relative
            .or(path.file_name().map(Path::new))
            .unwrap_or(path)
            .components()
            .collect()
    }

    /// The nearest folder that holds all its source roots.
    fn top(&self) -> &Path {
        self.top.get_or_init(|| {
            let roots = source_roots(self.changeable().iter().map(|file| &**file), self.language);
            let shared = roots.reduce(|top, root| {
                top.ancestors()
                    .find(|above| root.starts_with(above))
                    .unwrap_or(top)
            });
            shared.unwrap_or(Path::new("")).to_owned()
        })
    }
}
