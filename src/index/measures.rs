//! What commands measure of a file when they first need it, kept so that it is measured once.
//!
//! A file has one value under each name, and the key says what that was made from. Keeping is only
//! a saving: a value that is stale or garbled is absent, and one that cannot be written is dropped.

use std::mem;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rusqlite::{Connection, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::blob::{Owner, bytes_of, path_from};
use super::database::{self, Lock};
use super::file::{Digest, digest};
use super::{Error, Result, Watcher, schema};

const BUILD: &str = env!("SATSY_BUILD");

/// How long to wait for another process that is writing.
const PATIENCE: Duration = Duration::from_secs(2);
/// Values are written this often, so that an interrupted run keeps most of its work.
const SAVING_INTERVAL: Duration = Duration::from_secs(20);

/// Has a connection of its own, so it can write while a snapshot is in use. Saves when dropped.
pub struct Measures {
    index: PathBuf,
    connection: Mutex<Connection>,
    unsaved: Mutex<Unsaved>,
}

struct Unsaved {
    rows: Vec<Row>,
    since: Instant,
}

struct Row {
    file: PathBuf,
    name: String,
    key: Digest,
    value: Vec<u8>,
}

struct Until(Instant);

impl Watcher for Until {
    fn deadline(&self) -> Option<Instant> {
        Some(self.0)
    }
}

impl Measures {
    pub fn open(index: &Path) -> Result<Self> {
        Ok(Self {
            index: index.to_owned(),
            connection: Mutex::new(database::open(index, schema::MIGRATIONS)?),
            unsaved: Mutex::new(Unsaved {
                rows: Vec::new(),
                since: Instant::now(),
            }),
        })
    }

    /// Does not see what was put since the last save.
    pub fn get<T: DeserializeOwned>(&self, file: &Path, name: &str, key: Digest) -> Option<T> {
        let select = "SELECT value FROM measures WHERE path = ? AND name = ? AND key = ?";
        let (connection, owner) = (lock(&self.connection), owner(file, name, key));
        let bytes = (connection.prepare_cached(select).ok()?)
            .query_row(params![bytes_of(file), name, key], |row| {
                Ok(owner.unseal(row, 0)?.into_owned())
            });
        drop(connection);
        postcard::from_bytes(&bytes.ok()?).ok()
    }

    pub fn put(&self, file: &Path, name: &str, key: Digest, value: &impl Serialize) {
        let row = Row {
            file: file.to_owned(),
            name: name.to_owned(),
            key,
            value: owner(file, name, key).encode(value),
        };
        let mut unsaved = lock(&self.unsaved);
        unsaved.rows.push(row);
        if unsaved.since.elapsed() > SAVING_INTERVAL {
            unsaved.since = Instant::now();
            drop(unsaved);
            self.save();
        }
    }

    pub fn get_or<T: Serialize + DeserializeOwned>(
        &self,
        file: &Path,
        name: &str,
        key: Digest,
        measure: impl FnOnce() -> T,
    ) -> T {
        self.get(file, name, key).unwrap_or_else(|| {
            let value = measure();
            self.put(file, name, key, &value);
            value
        })
    }

    fn save(&self) {
        let rows = mem::take(&mut lock(&self.unsaved).rows);
        if !rows.is_empty() {
            let _ = self.write(&rows);
        }
    }

    fn write(&self, rows: &[Row]) -> Result<()> {
        let _lock = Lock::wait(&self.index, &Until(Instant::now() + PATIENCE))?;
        let mut connection = lock(&self.connection);
        database::verify(&self.index, &connection)?;
        insert(&mut connection, rows).map_err(|error| Error::of_sqlite(&self.index, &error))
    }
}

impl Drop for Measures {
    fn drop(&mut self) {
        self.save();
    }
}

fn insert(connection: &mut Connection, rows: &[Row]) -> rusqlite::Result<()> {
    let transaction = connection.transaction()?;
    forget(&transaction, |file| file.is_absolute() && !file.exists())?;
    for row in rows {
        transaction
            .prepare_cached("INSERT OR REPLACE INTO measures VALUES (?, ?, ?, ?)")?
            .execute(params![bytes_of(&row.file), row.name, row.key, row.value])?;
    }
    transaction.commit()
}

pub fn forget(connection: &Connection, unwanted: impl Fn(&Path) -> bool) -> rusqlite::Result<()> {
    let files: Vec<_> = connection
        .prepare("SELECT DISTINCT path FROM measures")?
        .query_map([], |row| Ok(path_from(row.get(0)?)))?
        .collect::<rusqlite::Result<_>>()?;
    for file in files.iter().filter(|file| unwanted(file)) {
        connection.execute("DELETE FROM measures WHERE path = ?", [bytes_of(file)])?;
    }
    Ok(())
}

/// What another build wrote fails its checksum.
fn owner(file: &Path, name: &str, key: Digest) -> Owner {
    Owner(digest((BUILD, bytes_of(file), name, key)))
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
