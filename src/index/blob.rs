//! Values as SQLite blobs. SQLite checks the structure of its pages but not what they hold, so
//! derived data ends in a checksum.

use std::path::{Path, PathBuf};

use rusqlite::Row;
use rusqlite::types::Type;
use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64;

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    seal(postcard::to_stdvec(value).expect("plain data can always be serialised"))
}

pub fn decode<T: DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    postcard::from_bytes(unseal(row, column)?).map_err(|_| garbled(column))
}

pub fn seal(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(xxh3_64(&bytes).to_le_bytes());
    bytes
}

pub fn unseal<'a>(row: &'a Row, column: usize) -> rusqlite::Result<&'a [u8]> {
    match row.get_ref(column)?.as_blob()?.split_last_chunk() {
        Some((bytes, checksum)) if xxh3_64(bytes).to_le_bytes() == *checksum => Ok(bytes),
        _ => Err(garbled(column)),
    }
}

fn garbled(column: usize) -> rusqlite::Error {
    rusqlite::Error::FromSqlConversionFailure(column, Type::Blob, "a wrong checksum".into())
}

pub fn bytes_of(path: &Path) -> &[u8] {
    path.as_os_str().as_encoded_bytes()
}

#[cfg(unix)]
pub fn path_from(bytes: Vec<u8>) -> PathBuf {
    <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into()
}

#[cfg(not(unix))]
pub fn path_from(bytes: Vec<u8>) -> PathBuf {
    String::from_utf8_lossy(&bytes).into_owned().into()
}
