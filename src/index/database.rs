//! Opening and locking the SQLite file, without ever changing one that this build cannot use.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::config::DbConfig::{
    SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, SQLITE_DBCONFIG_WRITABLE_SCHEMA,
};
use rusqlite::{Connection, OpenFlags};

use super::blob::path_from;
use super::schema::{self, APPLICATION_ID};
use super::{Error, Result, Watcher};

const MAGIC: &[u8] = b"SQLite format 3\0";
const HEADER_LENGTH: usize = 100;
const APPLICATION_ID_OFFSET: usize = 68;

/// Writers take turns by [`Lock`], so SQLite itself is busy only for moments, as in recovery.
const BUSY_TIMEOUT: Duration = Duration::from_secs(60);
const LOCK_RETRY: Duration = Duration::from_millis(20);

/// Opens the index in the last format of `migrations`, creating or upgrading it if need be.
pub fn open(path: &Path, migrations: &[&str]) -> Result<Connection> {
    let failed = |error| Error::of_sqlite(path, &error);
    check_header(path)?;
    let mut connection = connect(path)?;
    let known = migrations.len() as u32;
    let found = schema::format_of(&connection).map_err(failed)?;
    if found > known {
        return Err(Error::Newer {
            path: path.to_owned(),
            found,
            known,
        });
    }
    if found < known || !has_log(&connection).map_err(failed)? {
        let _lock = Lock::wait(path, &())?;
        verify(path, &connection)?;
        // In this order, a new file has its application id in its own header, not only in the log.
        schema::migrate(&mut connection, migrations).map_err(failed)?;
        connection
            .pragma_update(None, "journal_mode", "wal")
            .map_err(failed)?;
    }
    connection
        .set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)
        .map_err(failed)?;
    let settings = "PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL";
    connection.execute_batch(settings).map_err(failed)?;
    Ok(connection)
}

/// Done by hand, because SQLite may replay another program's journal merely by opening its file.
fn check_header(path: &Path) -> Result<()> {
    let header = match read_header(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
        header => header.map_err(|error| Error::unusable(path, &error))?,
    };
    let foreign = || Error::Foreign(path.to_owned());
    let header = header.ok_or_else(foreign)?;
    match header.get(APPLICATION_ID_OFFSET..APPLICATION_ID_OFFSET + 4) {
        Some(id) if id == APPLICATION_ID.to_be_bytes() => Ok(()),
        None if header.is_empty() => Ok(()),
        None if header.starts_with(MAGIC) => Err(Error::damaged(path, "it is cut short")),
        _ => Err(foreign()),
    }
}

/// `None` for a folder, a pipe or a device.
fn read_header(path: &Path) -> io::Result<Option<Vec<u8>>> {
    if !fs::metadata(path)?.is_file() {
        return Ok(None);
    }
    let mut header = Vec::new();
    File::open(path)?
        .take(HEADER_LENGTH as u64)
        .read_to_end(&mut header)?;
    Ok(Some(header))
}

fn connect(path: &Path) -> Result<Connection> {
    let unusable = |error| Error::unusable(path, &error);
    let failed = |error| Error::of_sqlite(path, &error);
    // SQLite gives a meaning of its own to relative names such as `:memory:` and `file:x`.
    let absolute = path::absolute(path).map_err(unusable)?;
    absolute
        .parent()
        .map_or(Ok(()), fs::create_dir_all)
        .map_err(unusable)?;
    let connection = Connection::open(absolute).map_err(failed)?;
    connection.busy_timeout(BUSY_TIMEOUT).map_err(failed)?;
    connection
        .set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)
        .map_err(failed)?;
    Ok(connection)
}

fn has_log(connection: &Connection) -> rusqlite::Result<bool> {
    let mode: String = connection.pragma_query_value(None, "journal_mode", |row| row.get(0))?;
    Ok(mode == "wal")
}

/// Checks the structure of every page, and that every key leads to its row.
pub fn verify(path: &Path, connection: &Connection) -> Result<()> {
    let verdict = connection.query_row("PRAGMA integrity_check(1)", [], |row| {
        row.get::<_, String>(0)
    });
    match verdict.map_err(|error| Error::of_sqlite(path, &error))? {
        verdict if verdict == "ok" => Ok(()),
        verdict => Err(Error::damaged(
            path,
            verdict.lines().last().unwrap_or_default(),
        )),
    }
}

/// What was added to a damaged index. Those few pages are seldom written, and so seldom hit.
pub fn salvage(path: &Path) -> Option<Vec<PathBuf>> {
    let absolute = path::absolute(path).ok()?;
    let connection = Connection::open_with_flags(absolute, OpenFlags::SQLITE_OPEN_READ_ONLY);
    let connection = connection.ok()?;
    // Without this, SQLite reads nothing from a file that is shorter than its header says.
    connection
        .set_db_config(SQLITE_DBCONFIG_WRITABLE_SCHEMA, true)
        .ok()?;
    added(&connection).ok()
}

pub fn added(connection: &Connection) -> rusqlite::Result<Vec<PathBuf>> {
    connection
        .prepare("SELECT path FROM added ORDER BY path")?
        .query_map([], |row| Ok(path_from(row.get(0)?)))?
        .collect()
}

/// The sole right to write, over any number of transactions. It ends with its process, however
/// that ends. Readers need none.
pub struct Lock {
    _file: File,
}

impl Lock {
    /// `None` while another process has it.
    pub fn take(index: &Path) -> Result<Option<Self>> {
        let unusable = |error| Error::unusable(index, &error);
        let mut path = index.canonicalize().map_err(unusable)?.into_os_string();
        path.push("-lock");
        let file = File::options()
            .append(true)
            .create(true)
            .open(path)
            .map_err(unusable)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self { _file: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(unusable(error)),
        }
    }

    pub fn wait(index: &Path, watcher: &dyn Watcher) -> Result<Self> {
        loop {
            if let Some(lock) = Self::take(index)? {
                return Ok(lock);
            }
            watcher.waiting();
            check_time(watcher)?;
            thread::sleep(LOCK_RETRY);
        }
    }
}

pub fn check_time(watcher: &dyn Watcher) -> Result<()> {
    match watcher.deadline() {
        Some(deadline) if Instant::now() >= deadline => Err(Error::OutOfTime),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::index::schema::MIGRATIONS;

    fn new_index() -> (TempDir, PathBuf) {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("new/index.db");
        let connection = open(&path, MIGRATIONS).unwrap();
        connection
            .execute("INSERT INTO added VALUES (x'2f61')", [])
            .unwrap();
        (folder, path)
    }

    fn and_then(migration: &'static str) -> Vec<&'static str> {
        [MIGRATIONS, &[migration]].concat()
    }

    /// The error for a file that must stay as it is.
    fn refusal(path: &Path, migrations: &[&str]) -> Error {
        let before = fs::read(path).unwrap();
        let error = open(path, migrations).and_then(|connection| verify(path, &connection));
        assert!(fs::read(path).unwrap() == before, "the file was changed");
        error.unwrap_err()
    }

    #[test]
    fn a_migration_keeps_what_was_added_and_runs_once() {
        let (_folder, path) = new_index();
        let migrations = and_then("ALTER TABLE added ADD note TEXT DEFAULT 'kept'");
        for _ in 0..2 {
            let connection = open(&path, &migrations).unwrap();
            let note =
                connection.query_row("SELECT note FROM added", [], |row| row.get::<_, String>(0));
            assert_eq!(note.unwrap(), "kept");
        }
    }

    #[test]
    fn a_failed_migration_changes_nothing() {
        let (_folder, path) = new_index();
        refusal(&path, &and_then("DELETE FROM added; DROP TABLE absent"));
        let connection = open(&path, MIGRATIONS).unwrap();
        assert!(
            connection
                .prepare("SELECT * FROM added")
                .unwrap()
                .exists([])
                .unwrap()
        );
    }

    #[test]
    fn a_newer_index_is_refused_even_if_only_its_log_says_so() {
        let (_folder, path) = new_index();
        let newer = open(&path, &and_then("CREATE TABLE later (x)")).unwrap();
        newer
            .set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)
            .unwrap();
        drop(newer);
        assert!(matches!(refusal(&path, MIGRATIONS), Error::Newer { .. }));
    }

    #[test]
    fn foreign_files_are_refused() {
        let folder = TempDir::new().unwrap();
        let (text, database) = (folder.path().join("text"), folder.path().join("database"));
        fs::write(&text, "notes").unwrap();
        Connection::open(&database)
            .unwrap()
            .execute("CREATE TABLE theirs (x)", [])
            .unwrap();
        for path in [text, database] {
            assert!(matches!(refusal(&path, MIGRATIONS), Error::Foreign(_)));
        }
        assert!(matches!(
            open(folder.path(), MIGRATIONS),
            Err(Error::Foreign(_))
        ));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }

    #[test]
    fn damage_is_told_apart() {
        let (_folder, path) = new_index();
        let whole = fs::read(&path).unwrap();
        let overwritten = [&whole[..4096], &vec![0xff; whole.len() - 4096]].concat();
        for bytes in [&whole[..40], &whole[..5000], &overwritten] {
            fs::write(&path, bytes).unwrap();
            assert!(matches!(refusal(&path, MIGRATIONS), Error::Damaged { .. }));
        }
    }

    #[test]
    fn a_damaged_index_still_tells_what_was_added() {
        let (_folder, path) = new_index();
        let whole = fs::read(&path).unwrap();
        fs::write(&path, &whole[..whole.len() / 2]).unwrap();
        let message = refusal(&path, MIGRATIONS).to_string();
        assert!(message.ends_with("They were:\n  /a"), "{message}");
    }

    #[test]
    fn one_writer_at_a_time() {
        let (_folder, path) = new_index();
        let first = Lock::take(&path).unwrap();
        assert!(first.is_some() && Lock::take(&path).unwrap().is_none());
        drop(first);
        Lock::wait(&path, &()).unwrap();
    }
}
