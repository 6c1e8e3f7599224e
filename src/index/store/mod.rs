//! Every statement that reads or writes the tables. Each write is one transaction.

mod analyses;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rusqlite::{Connection, OptionalExtension, Params, Row, params};

use super::blob::{Owner, bytes_of, garbled, path_from};
use super::database::{self, Lock};
use super::file::{Digest, File, Outline, digest};
use super::{Error, Result, Watcher, measures, schema};

const BUILD: &str = env!("SATSY_BUILD");

pub struct Store {
    path: PathBuf,
    connection: Mutex<Connection>,
}

impl Store {
    pub fn open(path: &Path) -> Result<Self> {
        let connection = Mutex::new(database::open(path, schema::MIGRATIONS)?);
        Ok(Self {
            path: path.to_owned(),
            connection,
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Must be held for every write. A damaged index is never written to.
    pub fn lock(&self, watcher: &dyn Watcher) -> Result<Lock> {
        let lock = Lock::wait(&self.path, watcher)?;
        self.verify()?;
        Ok(lock)
    }

    /// Whether this process could write without waiting.
    pub fn is_free(&self) -> bool {
        let writable = matches!(self.connection().is_readonly(rusqlite::MAIN_DB), Ok(false));
        writable && matches!(Lock::take(&self.path), Ok(Some(_)))
    }

    pub fn verify(&self) -> Result<()> {
        database::verify(&self.path, &self.connection())
    }

    /// Until [`Self::thaw`], reads see the index as it is now.
    pub fn freeze(&self) -> Result<()> {
        self.with(|connection| connection.execute_batch("BEGIN; SELECT count(*) FROM build"))
    }

    pub fn thaw(&self) -> Result<()> {
        self.with(|connection| connection.execute_batch("ROLLBACK"))
    }

    pub fn added(&self) -> Result<Vec<PathBuf>> {
        self.with(|connection| database::added(connection))
    }

    pub fn add(&self, paths: &[PathBuf]) -> Result<()> {
        self.write_each("INSERT OR IGNORE INTO added VALUES (?)", paths)
    }

    /// Also drops what was derived from the files below.
    pub fn remove(&self, paths: &[PathBuf]) -> Result<()> {
        self.write_each("DELETE FROM added WHERE path = ?", paths)?;
        let kept = self.added()?;
        let below =
            |file: &Path, folders: &[PathBuf]| folders.iter().any(|one| file.starts_with(one));
        self.forget(|file| below(file, paths) && !below(file, &kept))
    }

    pub fn is_of_this_build(&self) -> Result<bool> {
        Ok(self
            .row("SELECT 1 FROM build WHERE hash = ?", [BUILD], |_| Ok(()))?
            .is_some())
    }

    /// Drops what another build derived, and what was derived from files that are gone.
    pub fn clean(&self) -> Result<()> {
        if self.is_of_this_build()? {
            self.forget(|file| file.is_absolute() && !file.exists())?;
            return self.forget_empty_batches();
        }
        self.write(|connection| {
            connection.execute_batch(
                "DELETE FROM paths; DELETE FROM files; DELETE FROM batches; DELETE FROM build",
            )?;
            connection
                .execute("INSERT INTO build VALUES (?)", [BUILD])
                .map(drop)
        })
    }

    fn forget(&self, unwanted: impl Fn(&Path) -> bool) -> Result<()> {
        let mut files = self.rows("SELECT path FROM files", [], |row| {
            Ok(path_from(row.get(0)?))
        })?;
        files.retain(|file| unwanted(file));
        self.write_each("DELETE FROM files WHERE path = ?", &files)?;
        self.write(|connection| measures::forget(connection, unwanted))
    }

    /// A file as it was last read, with the stamp that vouches for its contents.
    pub fn file(&self, path: &Path) -> Result<Option<(File, Option<Digest>)>> {
        let select = "SELECT id, hash, outline, stamp FROM files WHERE path = ?";
        self.row(select, [bytes_of(path)], |row| {
            let hash = row.get(1)?;
            let file = File {
                row: row.get(0)?,
                path: path.to_owned(),
                hash,
                outline: owner(path, hash).decode(row, 2)?,
            };
            Ok((file, row.get(3)?))
        })
    }

    /// Replaces a file, and drops its analyses. Returns its row.
    pub fn put_file(
        &self,
        path: &Path,
        stamp: Option<Digest>,
        hash: Digest,
        outline: &Outline,
        code: Vec<u8>,
    ) -> Result<i64> {
        let owner = owner(path, hash);
        let (path, outline, code) = (bytes_of(path), owner.encode(outline), owner.seal(code));
        self.write(|connection| {
            execute(connection, "DELETE FROM files WHERE path = ?", [path])?;
            execute(
                connection,
                "INSERT INTO files VALUES (NULL, ?, ?, ?, ?)",
                params![path, stamp, hash, outline],
            )?;
            let row = connection.last_insert_rowid();
            execute(
                connection,
                "INSERT INTO units VALUES (?, ?)",
                params![row, code],
            )?;
            Ok(row)
        })
    }

    pub fn restamp(&self, file: &File, stamp: Digest) -> Result<()> {
        self.write(|connection| {
            execute(
                connection,
                "UPDATE files SET stamp = ? WHERE id = ?",
                [stamp, file.row],
            )
        })
    }

    pub fn code(&self, file: &File) -> Result<Vec<u8>> {
        let select = "SELECT code FROM units WHERE file = ?";
        let owner = owner(&file.path, file.hash);
        let sealed: Option<Vec<u8>> = self.row(select, [file.row], |row| row.get(0))?;
        let sealed =
            sealed.ok_or_else(|| Error::damaged(&self.path, "a file has lost its code"))?;
        Ok(self.sound(owner.open(&sealed))?.into_owned())
    }

    /// For large blobs, which are opened once the connection is free for other threads.
    fn sound<T>(&self, opened: Option<T>) -> Result<T> {
        opened.ok_or_else(|| Error::of_sqlite(&self.path, &garbled(0)))
    }

    fn row<T>(
        &self,
        select: &str,
        values: impl Params,
        read: impl FnOnce(&Row) -> Sql<T>,
    ) -> Result<Option<T>> {
        self.with(|connection| {
            connection
                .prepare_cached(select)?
                .query_row(values, read)
                .optional()
        })
    }

    fn rows<T>(
        &self,
        select: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> Sql<T>,
    ) -> Result<Vec<T>> {
        self.with(|connection| {
            connection
                .prepare(select)?
                .query_map(values, read)?
                .collect()
        })
    }

    fn write_each(&self, statement: &str, paths: &[PathBuf]) -> Result<()> {
        self.write(|connection| {
            paths
                .iter()
                .try_for_each(|path| execute(connection, statement, [bytes_of(path)]))
        })
    }

    fn write<T>(&self, change: impl FnOnce(&Connection) -> Sql<T>) -> Result<T> {
        self.with(|connection| {
            let transaction = connection.transaction()?;
            let result = change(&transaction)?;
            transaction.commit()?;
            Ok(result)
        })
    }

    fn with<T>(&self, work: impl FnOnce(&mut Connection) -> Sql<T>) -> Result<T> {
        work(&mut self.connection()).map_err(|error| Error::of_sqlite(&self.path, &error))
    }

    fn connection(&self) -> MutexGuard<'_, Connection> {
        self.connection
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

type Sql<T> = rusqlite::Result<T>;

fn owner(path: &Path, hash: Digest) -> Owner {
    Owner(digest((bytes_of(path), hash)))
}

fn execute(connection: &Connection, statement: &str, values: impl Params) -> Sql<()> {
    connection
        .prepare_cached(statement)?
        .execute(values)
        .map(drop)
}
