//! A source file as it was saved, so that a new text can be saved in the same way.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs::Encoding;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::index::cause;
use crate::jobs::files;
use crate::languages::{self, LARGEST_FILE, Language};
use crate::value::decode_text;

const MARK: &[u8] = "\u{feff}".as_bytes();
/// What a file that is not Unicode may be in, or declare itself to be in.
const LEGACY_ENCODINGS: &str = "windows-1252 iso-8859-15 iso-8859-2 windows-1250 windows-1251 \
    koi8-r windows-1253 windows-1254 windows-1255 windows-1256 windows-1257 macintosh shift_jis \
    euc-jp gbk big5 euc-kr";

type ByteOrder = fn(u16) -> [u8; 2];

pub struct Original {
    pub path: PathBuf,
    pub language: &'static dyn Language,
    pub bytes: Vec<u8>,
    /// With `\n` line ends.
    pub text: String,
}

impl Original {
    pub fn read(path: &Path) -> Result<Self> {
        let name = path.display();
        let unreadable = |error| anyhow!("cannot read {name}: {}", cause(&error));
        let found = fs::metadata(path).map_err(unreadable)?;
        ensure!(found.is_file(), "{name} is no file; name the one to change");
        let language = languages::of_file(path)
            .with_context(|| format!("{name} is no source file that satsy reads"))?;
        ensure!(
            found.len() <= LARGEST_FILE,
            "{name} is larger than {} MB; move the function to a file of its own",
            LARGEST_FILE >> 20
        );
        let bytes = fs::read(path).map_err(unreadable)?;
        Ok(Self {
            path: path.to_owned(),
            language,
            text: language.decode(&bytes),
            bytes,
        })
    }

    /// The bytes of a new text. Lines that stay keep theirs, and others get the file's encoding and
    /// its commonest line end. `None` if that encoding has no bytes for the text.
    pub fn encode(&self, text: &str) -> Option<Vec<u8>> {
        let is_faithful = |bytes: &Vec<u8>| self.language.decode(bytes) == text;
        if let Some((order, narrow)) = self.as_utf16() {
            let edited = self.edit(narrow.as_bytes(), text, encoding_rs::UTF_8);
            let units = str::from_utf8(&edited).ok()?.encode_utf16();
            return Some(units.flat_map(order).collect()).filter(is_faithful);
        }
        let labels = LEGACY_ENCODINGS.split_whitespace();
        let legacy = labels.filter_map(|label| Encoding::for_label(label.as_bytes()));
        let unicode = str::from_utf8(&self.bytes).ok().map(|_| encoding_rs::UTF_8);
        let encodings = unicode.into_iter().chain(legacy);
        encodings
            .map(|encoding| self.edit(&self.bytes, text, encoding))
            .find(is_faithful)
    }

    /// How its units are written, and its text with the mark and the line ends that it has.
    fn as_utf16(&self) -> Option<(ByteOrder, String)> {
        let orders: [(_, ByteOrder); 2] = [
            (encoding_rs::UTF_16LE, u16::to_le_bytes),
            (encoding_rs::UTF_16BE, u16::to_be_bytes),
        ];
        let orders = orders.into_iter().filter(|_| self.bytes.contains(&0));
        orders
            .map(|(encoding, order)| (order, encoding.decode_without_bom_handling(&self.bytes).0))
            .map(|(order, narrow)| (order, narrow.into_owned()))
            .find(|(_, narrow)| decode_text(narrow.as_bytes()) == self.text)
    }

    fn edit(&self, saved: &[u8], text: &str, encoding: &'static Encoding) -> Vec<u8> {
        let body = saved.strip_prefix(MARK).unwrap_or(saved);
        let (kept, mut edited) = (lines(body), saved[..saved.len() - body.len()].to_vec());
        let ending = commonest_ending(&kept);
        let [old, new] = [&self.text, text].map(|one| Vec::from_iter(one.split_inclusive('\n')));
        for change in capture_diff_slices(Algorithm::Myers, &old, &new) {
            match kept.get(change.old_range()) {
                Some(same) if change.tag() == DiffTag::Equal => edited.extend(same.concat()),
                _ => {
                    let fresh = new[change.new_range()].concat().replace('\n', ending);
                    edited.extend(&*encoding.encode(&fresh).0);
                }
            }
        }
        edited
    }

    /// Replaces the file at once, unless someone has changed it since it was read.
    pub fn replace(&self, bytes: &[u8]) -> Result<()> {
        let name = self.path.display();
        let unwritable = |error: io::Error| {
            let cause = cause(&error);
            anyhow!("cannot write {name}: {cause}; check its permissions and the free space")
        };
        ensure!(
            fs::read(&self.path).map_err(unwritable)? == self.bytes,
            "{name} changed while satsy was at work, so it was left as it is; try again"
        );
        let permissions = fs::metadata(&self.path).map_err(unwritable)?.permissions();
        ensure!(
            !permissions.readonly(),
            "{name} is read-only, so it was left as it is; make it writable, and try again"
        );
        files::replace(&self.path, bytes).map_err(unwritable)
    }
}

/// Each with its ending, be that `\n`, `\r\n` or `\r`.
fn lines(mut rest: &[u8]) -> Vec<&[u8]> {
    let mut lines = Vec::new();
    while !rest.is_empty() {
        let length = match rest.iter().position(|byte| b"\r\n".contains(byte)) {
            Some(end) if rest[end..].starts_with(b"\r\n") => end + 2,
            Some(end) => end + 1,
            None => rest.len(),
        };
        lines.extend(rest.split_off(..length));
    }
    lines
}

fn commonest_ending(lines: &[&[u8]]) -> &'static str {
    let endings = ["\r\n", "\r", "\n"];
    let ending_of = |line: &&[u8]| {
        endings
            .into_iter()
            .find(|end| line.ends_with(end.as_bytes()))
    };
    let uses = |ending: &&str| {
        let found = lines.iter().filter_map(ending_of);
        found.filter(|one| one == ending).count()
    };
    endings.into_iter().max_by_key(uses).unwrap_or("\n")
}
