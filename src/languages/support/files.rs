//! Source files read straight from disk, for tests that link without an index.

use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::languages::{FileId, Language, SourceFile, Sources, Unit};

/// By [`FileId`].
pub struct Files(pub Vec<(SourceFile, Unit)>);

impl Files {
    /// The language's files in these files and folders. Those under `encoders` are models.
    pub fn read(language: &dyn Language, places: &[impl AsRef<Path>]) -> Self {
        let walk = |place| ignore::Walk::new(place).map(|entry| entry.unwrap().into_path());
        let mut paths: Vec<PathBuf> = places.iter().flat_map(walk).collect();
        paths.retain(|path| language.claims(path));
        paths.sort();
        let units: Vec<_> = paths
            .par_iter()
            .map(|path| language.read(path, &language.decode(&fs::read(path).unwrap())))
            .collect();
        let mut files = Self(Vec::new());
        for (path, unit) in paths.iter().zip(units) {
            files.add(
                path,
                unit.unwrap_or_else(|reason| panic!("{}: {reason}", path.display())),
            );
        }
        files
    }

    pub fn add(&mut self, path: &Path, unit: Unit) -> FileId {
        let id = FileId(self.0.len() as u32);
        let file = SourceFile {
            id,
            path: path.display().to_string(),
            is_model: path.starts_with("encoders"),
        };
        self.0.push((file, unit));
        id
    }
}

impl Sources for Files {
    fn find(&self, name: &str) -> Vec<SourceFile> {
        let provides = |(_, unit): &&(_, Unit)| unit.provides.iter().any(|one| one == name);
        let providers = self.0.iter().filter(provides);
        providers.map(|(file, _)| file.clone()).collect()
    }

    fn load(&self, file: FileId) -> Option<(SourceFile, Vec<u8>)> {
        let (file, unit) = self.0.get(file.0 as usize)?;
        Some((file.clone(), unit.code.clone()))
    }
}
