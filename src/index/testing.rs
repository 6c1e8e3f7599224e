//! Sources and an index in a temporary folder.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::{Depth, Index, Scope, Snapshot, Watcher};

pub struct Project {
    folder: TempDir,
}

impl Project {
    pub fn of(files: &[(&str, &str)]) -> Self {
        let project = Self {
            folder: TempDir::new().unwrap(),
        };
        files
            .iter()
            .for_each(|(name, text)| project.write(name, text));
        project
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().canonicalize().unwrap().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn index(&self) -> Index {
        Index::open(&self.path(".index.db")).unwrap()
    }

    /// Of one file or folder. The empty name is the whole project.
    pub fn snapshot(&self, name: &str, watcher: &dyn Watcher) -> Snapshot {
        let scope = Scope {
            paths: vec![self.path(name)],
            ..Scope::default()
        };
        self.index()
            .snapshot(&scope, Depth::Paths, watcher)
            .unwrap()
    }
}

/// The snapshot is good for as long as the project lives.
pub fn snapshot_of(files: &[(&str, &str)]) -> (Project, Snapshot) {
    let project = Project::of(files);
    let snapshot = project.snapshot("", &());
    (project, snapshot)
}
