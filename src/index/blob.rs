//! Values as SQLite blobs. SQLite checks the structure of its pages, but not what they hold nor
//! where a key leads. So derived data ends in a checksum of itself and of its owner.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use rusqlite::Row;
use rusqlite::types::Type;
use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::file::Digest;

/// Larger blobs are compressed.
const LARGEST_PLAIN: usize = 4096;

/// Stands for what a blob belongs to.
#[derive(Clone, Copy)]
pub struct Owner(pub Digest);

impl Owner {
    pub fn encode(self, value: &impl Serialize) -> Vec<u8> {
        self.seal(postcard::to_stdvec(value).expect("plain data can always be serialised"))
    }

    pub fn decode<T: DeserializeOwned>(self, row: &Row, column: usize) -> rusqlite::Result<T> {
        postcard::from_bytes(&self.unseal(row, column)?).map_err(|_| garbled(column))
    }

    /// Undoes [`Self::encode`].
    pub fn value_in<T: DeserializeOwned>(self, sealed: &[u8]) -> Option<T> {
        postcard::from_bytes(&self.open(sealed)?).ok()
    }

    /// The contents, whether they are compressed, and the checksum of both.
    pub fn seal(self, mut bytes: Vec<u8>) -> Vec<u8> {
        let is_compressed = bytes.len() > LARGEST_PLAIN;
        if is_compressed {
            bytes = lz4_flex::compress_prepend_size(&bytes);
        }
        bytes.push(is_compressed.into());
        bytes.extend(self.checksum(&bytes));
        bytes
    }

    pub fn unseal<'a>(self, row: &'a Row, column: usize) -> rusqlite::Result<Cow<'a, [u8]>> {
        let contents = self.open(row.get_ref(column)?.as_blob()?);
        contents.ok_or_else(|| garbled(column))
    }

    /// Undoes [`Self::seal`]. `None` if the bytes are damaged or are another owner's.
    pub fn open(self, sealed: &[u8]) -> Option<Cow<'_, [u8]>> {
        let (bytes, checksum) = sealed.split_last_chunk()?;
        match bytes
            .split_last()
            .filter(|_| self.checksum(bytes) == *checksum)?
        {
            (0, plain) => Some(plain.into()),
            (_, packed) => Some(lz4_flex::decompress_size_prepended(packed).ok()?.into()),
        }
    }

    fn checksum(self, bytes: &[u8]) -> [u8; 8] {
        xxh3_64_with_seed(bytes, self.0.cast_unsigned()).to_le_bytes()
    }
}

pub fn garbled(column: usize) -> rusqlite::Error {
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
