//! The twin of a file, in which its segments are written as functions.
//!
//! A twin has the path of its file, spelled `folder/./name`. So it is read, kept fresh and
//! forgotten like any other file, in rows of its own that only a request for segments looks at.

use std::path::{MAIN_SEPARATOR, Path};

use super::file::Source;
use super::root::Wanted;
use super::{Origin, Root};
use crate::languages::FileId;

/// Given paths are resolved first, so no other is spelled in this way.
pub(super) fn is_twin(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().len();
    let spelled = path.as_os_str().as_encoded_bytes();
    let mark = [MAIN_SEPARATOR, '.', MAIN_SEPARATOR].map(|letter| letter as u8);
    spelled[..spelled.len() - name].ends_with(&mark)
}

pub(super) fn twin_of(wanted: &Wanted) -> Source {
    let mut twin = wanted.source.clone();
    twin.path.set_file_name(".");
    twin.path.extend(wanted.source.path.file_name());
    twin
}

impl Root {
    /// Whether its entries are the segments of the root before it.
    pub fn holds_segments(&self) -> bool {
        self.wanted.iter().any(|one| is_twin(&one.file.path))
    }

    pub(super) fn may_have_segments(&self) -> bool {
        self.origin != Origin::Library && !self.is_described()
    }

    /// The text that was linked, which for a twin is not that of its file.
    pub(super) fn linked_text(&self, file: FileId) -> Result<String, String> {
        let text = self.text(file).map_err(|error| error.to_string())?;
        let path = &self.file(file).path;
        match is_twin(path) {
            true => Ok(self.language.segmented(path, &text)?.text),
            false => Ok(text),
        }
    }
}
