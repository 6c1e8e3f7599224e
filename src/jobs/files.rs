//! Writes users' files, so that each is either as it was or complete.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use crate::index::resolve_what_exists;

/// Keeps the file's permissions, and any link that leads to it.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = resolve_what_exists(path);
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    // Made like any other file, because a temporary one is for its owner alone.
    let mut draft = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    if let Ok(old) = fs::metadata(&path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}
