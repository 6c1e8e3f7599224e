//! Text to bytes and back. Bytes are held as text whose code points are all below 256.
//!
//! The models resolve a codec's aliases, and put on and take off byte-order marks. Nothing is the
//! answer where the `strict` handler raises.

use super::Answer;
use super::text::escape;
use crate::ir::Text;

const REPLACEMENT: u32 = char::REPLACEMENT_CHARACTER as u32;
const UNKNOWN_HANDLER: &str = "this way of handling a codec's errors";

#[derive(Clone, Copy)]
enum Codec {
    /// One byte for each code point below this one.
    Below(u32),
    Utf8,
    /// Units of two or four bytes.
    Wide {
        size: usize,
        big_endian: bool,
    },
}

impl Codec {
    fn named(name: &str) -> Answer<Self> {
        let wide = |size| Self::Wide {
            size,
            big_endian: name.ends_with("be"),
        };
        Ok(match name {
            "ascii" => Self::Below(0x80),
            "latin1" => Self::Below(0x100),
            "utf8" => Self::Utf8,
            "utf16le" | "utf16be" => wide(2),
            "utf32le" | "utf32be" => wide(4),
            _ => return Err("this codec"),
        })
    }

    fn write(self, code: u32, bytes: &mut Vec<u32>) -> Option<()> {
        let character = char::from_u32(code)?;
        match self {
            Self::Below(limit) => bytes.push(Some(code).filter(|_| code < limit)?),
            Self::Utf8 => bytes.extend(character.encode_utf8(&mut [0; 4]).bytes().map(u32::from)),
            Self::Wide {
                size: 2,
                big_endian,
            } => {
                for &mut unit in character.encode_utf16(&mut [0; 2]) {
                    write_unit(unit.into(), 2, big_endian, bytes);
                }
            }
            Self::Wide { size, big_endian } => write_unit(code, size, big_endian, bytes),
        }
        Some(())
    }
}

fn write_unit(unit: u32, size: usize, big_endian: bool, bytes: &mut Vec<u32>) {
    let start = bytes.len();
    bytes.extend(
        unit.to_le_bytes()[..size]
            .iter()
            .map(|&byte| u32::from(byte)),
    );
    if big_endian {
        bytes[start..].reverse();
    }
}

pub fn encode(text: Text, codec: String, errors: String) -> Answer<Option<Text>> {
    let codec = Codec::named(&codec)?;
    let mut bytes = Vec::with_capacity(text.len());
    for &code in &*text {
        if codec.write(code, &mut bytes).is_some() {
            continue;
        }
        let stand_in = match errors.as_str() {
            "strict" => return Ok(None),
            "ignore" => String::new(),
            "replace" => "?".into(),
            "backslashreplace" => escape(code),
            "xmlcharrefreplace" => format!("&#{code};"),
            _ => return Err(UNKNOWN_HANDLER),
        };
        for character in stand_in.chars() {
            codec.write(character.into(), &mut bytes);
        }
    }
    Ok(Some(bytes.into()))
}

pub fn decode(bytes: Text, codec: String, errors: String) -> Answer<Option<Text>> {
    let bytes: Vec<u8> = bytes.iter().map(|&byte| byte as u8).collect();
    let pieces = match Codec::named(&codec)? {
        Codec::Below(limit) => read_narrow(&bytes, limit),
        Codec::Utf8 => read_utf8(&bytes),
        Codec::Wide { size, big_endian } => match read_wide(&bytes, size, big_endian) {
            None if errors != "strict" => return Err(UNKNOWN_HANDLER),
            text => return Ok(text),
        },
    };
    let mut text = Vec::with_capacity(bytes.len());
    for piece in pieces {
        match (piece, errors.as_str()) {
            (Ok(code), _) => text.push(code),
            (Err(_), "strict") => return Ok(None),
            (Err(_), "ignore") => {}
            (Err(_), "replace") => text.push(REPLACEMENT),
            (Err(bad), "backslashreplace") => text.extend(escape_bytes(bad).bytes().map(u32::from)),
            _ => return Err(UNKNOWN_HANDLER),
        }
    }
    Ok(Some(text.into()))
}

fn escape_bytes(bytes: &[u8]) -> String {
    bytes.iter().map(|&byte| escape(byte.into())).collect()
}

/// A code point, or bytes that spell none.
type Piece<'a> = Result<u32, &'a [u8]>;

fn read_narrow<'a>(bytes: &'a [u8], limit: u32) -> Vec<Piece<'a>> {
    let read = |byte: &'a [u8]| match *byte {
        [code] if u32::from(code) < limit => Ok(code.into()),
        _ => Err(byte),
    };
    bytes.chunks(1).map(read).collect()
}

fn read_utf8(bytes: &[u8]) -> Vec<Piece<'_>> {
    let pieces = bytes.utf8_chunks().flat_map(|chunk| {
        let bad = Some(chunk.invalid()).filter(|bad| !bad.is_empty());
        let good = chunk.valid().chars().map(|character| Ok(character.into()));
        good.chain(bad.map(Err))
    });
    pieces.collect()
}

fn read_wide(bytes: &[u8], size: usize, big_endian: bool) -> Option<Text> {
    if !bytes.len().is_multiple_of(size) {
        return None;
    }
    let append = |unit: u32, &byte: &u8| unit << 8 | u32::from(byte);
    let units = bytes.chunks(size).map(|unit| match big_endian {
        true => unit.iter().fold(0, append),
        false => unit.iter().rfold(0, append),
    });
    if size == 4 {
        return units
            .map(|unit| char::from_u32(unit).map(u32::from))
            .collect();
    }
    let characters = char::decode_utf16(units.map(|unit| unit as u16));
    characters.map(|read| read.ok().map(u32::from)).collect()
}
