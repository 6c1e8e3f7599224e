//! The functions of `_satsy.pure`: the parts of Python's library that are written in Rust.
//!
//! Each gives exactly what CPython 3.11 gives or refuses, and each bounds its own work. `pure.py`
//! states the contracts. Nothing here knows of the evaluator.

mod case;
mod codecs;
mod floats;
mod hashing;
mod integers;
mod math;
mod parsing;
mod regex;
#[cfg(test)]
mod tests;
mod text;
mod unicode;
mod unicode_data;

use crate::ir::Pure;
use crate::ir::Units::CodePoints;
use crate::languages::support::pure::{Answer, Callable};

/// For the modules `_satsy.pure_math` and so on.
const LIBRARIES: [fn(&str) -> Option<Pure>; 3] = [math::named, regex::named, unicode_data::named];

/// The implementation of the function of `_satsy.pure` that has this name.
pub fn named(name: &str) -> Option<Pure> {
    Some(match name {
        "compare_texts" => |given| text::compare.call_with(given, CodePoints),
        "characters" => |given| text::characters.call_with(given, CodePoints),
        "codes" => |given| text::codes.call_with(given, CodePoints),
        "find_last" => |given| text::find_last.call_with(given, CodePoints),
        "split_text" => |given| text::split.call_with(given, CodePoints),
        "split_words" => |given| text::split_words.call_with(given, CodePoints),
        "count_text" => |given| text::count.call_with(given, CodePoints),
        "replace_text" => |given| text::replace.call_with(given, CodePoints),
        "strip_text" => |given| text::strip.call_with(given, CodePoints),
        "repeat_text" => |given| text::repeat.call_with(given, CodePoints),
        "stride_text" => |given| text::stride.call_with(given, CodePoints),
        "quote_text" => |given| text::quote.call_with(given, CodePoints),
        "is_of_class" => |given| unicode::is_of_class.call_with(given, CodePoints),
        "change_case" => |given| case::change.call_with(given, CodePoints),
        "encode" => |given| codecs::encode.call_with(given, CodePoints),
        "decode" => |given| codecs::decode.call_with(given, CodePoints),

        "parse_int" => |given| parsing::integer.call_with(given, CodePoints),
        "int_digits" => |given| integers::digits.call_with(given, CodePoints),
        "bit_length" => |given| integers::bit_length.call_with(given, CodePoints),
        "bit_count" => |given| integers::bit_count.call_with(given, CodePoints),
        "int_power" => |given| integers::power.call_with(given, CodePoints),
        "modular_power" => |given| integers::modular_power.call_with(given, CodePoints),
        "divide_ints" => |given| integers::divide.call_with(given, CodePoints),

        "parse_float" => |given| parsing::float.call_with(given, CodePoints),
        "float_digits" => |given| floats::digits.call_with(given, CodePoints),
        "truncate_float" => |given| floats::truncate.call_with(given, CodePoints),
        "float_parts" => |given| floats::parts.call_with(given, CodePoints),
        "divide_floats_whole" => |given| floats::divide_whole.call_with(given, CodePoints),
        "copy_sign" => |given| f64::copysign.call_with(given, CodePoints),
        // Like CPython, these call the platform's C library.
        "float_power" => |given| f64::powf.call_with(given, CodePoints),
        "float_hypot" => |given| f64::hypot.call_with(given, CodePoints),

        "hash_int" => |given| hashing::integer.call_with(given, CodePoints),
        "hash_float" => |given| hashing::float.call_with(given, CodePoints),
        "hash_text" => |given| hashing::text.call_with(given, CodePoints),
        "mix_hash" => |given| hashing::mix.call_with(given, CodePoints),
        _ => return LIBRARIES.iter().find_map(|named| named(name)),
    })
}
