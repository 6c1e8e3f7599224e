//! Values as SQLite blobs. SQLite checks the structure of its pages, but not what they hold nor
//! where a key leads. So derived data ends in a checksum of itself and of its owner.

use std::path::{Path, PathBuf};

use rusqlite::Row;
use rusqlite::types::Type;
use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::file::Digest;

/// Stands for what a blob belongs to.
#[derive(Clone, Copy)]
pub struct Owner(pub Digest);

impl Owner {
    pub fn encode(self, value: &impl Serialize) -> Vec<u8> {
        self.seal(postcard::to_stdvec(value).expect("plain data can always be serialised"))
    }

    pub fn decode<T: DeserializeOwned>(self, row: &Row, column: usize) -> rusqlite::Result<T> {
        postcard::from_bytes(self.unseal(row, column)?).map_err(|_| garbled(column))
    }

    pub fn seal(self, mut bytes: Vec<u8>) -> Vec<u8> {
        bytes.extend(self.checksum(&bytes));
        bytes
    }

    pub fn unseal<'a>(self, row: &'a Row, column: usize) -> rusqlite::Result<&'a [u8]> {
        match row.get_ref(column)?.as_blob()?.split_last_chunk() {
            Some((bytes, checksum)) if self.checksum(bytes) == *checksum => Ok(bytes),
            _ => Err(garbled(column)),
        }
    }

    fn checksum(self, bytes: &[u8]) -> [u8; 8] {
        xxh3_64_with_seed(bytes, self.0.cast_unsigned()).to_le_bytes()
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
