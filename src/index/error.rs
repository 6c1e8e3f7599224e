//! What can go wrong with an index, each with a way out.

use std::io;
use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;

use super::database::salvage;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("{0} is not a satsy index, and was left untouched; name another file with --db")]
    Foreign(PathBuf),
    #[error(
        "the index {path} was written by a newer satsy (format {found}; this one reads up to \
         {known}), and was left untouched; upgrade satsy, or name another file with --db"
    )]
    Newer {
        path: PathBuf,
        found: u32,
        known: u32,
    },
    #[error(
        "the index {path} is damaged ({cause}), and was left untouched; name another file with \
         --db, or delete it and add your sources again with `satsy index`{}",
        listed(added)
    )]
    Damaged {
        path: PathBuf,
        cause: String,
        /// What the user had added, as far as that can still be read.
        added: Vec<PathBuf>,
    },
    #[error(
        "cannot use the index {path}: {cause}; check its permissions and the free space, or name \
         another file with --db"
    )]
    Unusable { path: PathBuf, cause: String },
    #[error("there is no home folder to keep the index in; name a file with --db or SATSY_DB")]
    NoHome,
    #[error("{0} does not exist; check the spelling and the current folder")]
    Missing(PathBuf),
    #[error("cannot read {path}: {cause}; check its permissions")]
    Unreadable { path: PathBuf, cause: String },
    #[error("{0} is an archive, but no jar; unpack the sources and name their folder")]
    Archive(PathBuf),
    #[error(
        "{path} is not a source file in a language that satsy reads ({known}); name such a file, or a folder"
    )]
    NotSource { path: PathBuf, known: String },
    #[error("{0} is SQL, which has no functions; search it with `satsy sql`")]
    Script(PathBuf),
    #[error("{0} was never added to the index; `satsy index --list` shows what was")]
    NotAdded(PathBuf),
    #[error("{0} changed during the query; run it again")]
    Changed(PathBuf),
    #[error("the budget ran out while another satsy was using the index; run the command again")]
    OutOfTime,
}

impl Error {
    /// For a file that was named, and that no root or listing has.
    pub fn without_functions(path: &Path) -> Self {
        match super::queries::is_script(path) {
            true => Self::Script(path.to_owned()),
            false => Self::Missing(path.to_owned()),
        }
    }
    pub(super) fn of_source(path: &Path, error: &io::Error) -> Self {
        let path = path.to_owned();
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::Missing(path),
            kind => Self::Unreadable {
                path,
                cause: kind.to_string(),
            },
        }
    }

    pub(super) fn unusable(path: &Path, error: &io::Error) -> Self {
        Self::Unusable {
            path: path.to_owned(),
            cause: cause(error),
        }
    }

    pub(super) fn damaged(path: &Path, cause: impl Into<String>) -> Self {
        Self::Damaged {
            path: path.to_owned(),
            cause: cause.into(),
            added: salvage(path).unwrap_or_default(),
        }
    }

    /// The statements are fixed, so one that SQLite rejects means that the tables are not ours.
    pub(super) fn of_sqlite(path: &Path, error: &rusqlite::Error) -> Self {
        use ErrorCode::{ConstraintViolation, DatabaseCorrupt, NotADatabase, Unknown};
        let cause = match error {
            rusqlite::Error::FromSqlConversionFailure(.., cause) => cause.to_string(),
            other => other.to_string(),
        };
        match error.sqlite_error_code() {
            None | Some(DatabaseCorrupt | NotADatabase | Unknown | ConstraintViolation) => {
                Self::damaged(path, cause)
            }
            Some(_) => Self::Unusable {
                path: path.to_owned(),
                cause,
            },
        }
    }
}

fn listed(added: &[PathBuf]) -> String {
    let lines = added.iter().map(|path| format!("\n  {}", path.display()));
    match lines.collect::<String>() {
        lines if lines.is_empty() => lines,
        lines => format!(". They were:{lines}"),
    }
}

/// Why a file could not be used, without the system's error number.
pub fn cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "it does not exist".into(),
        other => other.to_string(),
    }
}
