//! Libraries without source. Their runtime describes them as sources that only declare functions.

use std::path::{Component, Path, PathBuf};

use super::project::save;
use super::{Project, Runtimes};
use crate::languages::Language;
use crate::languages::tools::{cached, stamp};
use crate::value::Value;

impl Runtimes {
    /// The folder of such sources for an archive, or else for the runtime's own library.
    pub fn describe(
        &self,
        language: &'static dyn Language,
        archive: Option<&Path>,
    ) -> Result<PathBuf, String> {
        let launch = &self.get(language)?.launch;
        let key = (
            env!("SATSY_BUILD"),
            &launch.description,
            stamp(&launch.program),
            archive.map(stamp),
        );
        cached("libraries", key, |folder| {
            let project = Project {
                language,
                files: Vec::new(),
                libraries: Vec::from_iter(archive.map(Path::to_owned)),
            };
            let Value::Map(files) = self.pool(&project)?.describe(archive)? else {
                return Err(GARBLED.to_owned());
            };
            files.iter().try_for_each(|file| match file {
                (Value::Text(name), Value::Text(text)) if stays_inside(name) => {
                    save(&folder.join(name), text)
                }
                _ => Err(GARBLED.to_owned()),
            })
        })
    }
}

const GARBLED: &str = "its description cannot be read";

/// The names come from the archive, which is not trusted.
fn stays_inside(name: &str) -> bool {
    Path::new(name)
        .components()
        .all(|part| matches!(part, Component::Normal(_)))
}
