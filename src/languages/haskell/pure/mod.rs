//! The parts of Haskell's libraries that are written in Rust, which a model names with `native`.
//!
//! Each gives exactly what GHC 9.0 gives or refuses, and each bounds its own work. Nothing here
//! knows of the evaluator.

mod digits;
mod floats;
mod unicode;

use num_bigint::BigInt;

use crate::ir::Pure;
use crate::ir::Units::CodePoints;
use crate::languages::support::pure::Callable;

pub fn named(name: &str) -> Option<Pure> {
    Some(match name {
        "category" => |given| unicode::category.call_with(given, CodePoints),
        "upperCase" => |given| unicode::upper_case.call_with(given, CodePoints),
        "lowerCase" => |given| unicode::lower_case.call_with(given, CodePoints),
        "titleCase" => |given| unicode::title_case.call_with(given, CodePoints),
        "upperCaseText" => |given| unicode::upper_case_text.call_with(given, CodePoints),
        "lowerCaseText" => |given| unicode::lower_case_text.call_with(given, CodePoints),

        "ratioToDouble" => |given| floats::ratio_to_double.call_with(given, CodePoints),
        "ratioToFloat" => |given| floats::ratio_to_float.call_with(given, CodePoints),
        "truncatedDouble" => |given| floats::truncated_double.call_with(given, CodePoints),
        "doubleMantissa" => |given| floats::mantissa.call_with(given, CodePoints),
        "doubleExponent" => |given| floats::exponent.call_with(given, CodePoints),
        "doubleFunction" => |given| floats::double_function.call_with(given, CodePoints),
        "floatFunction" => |given| floats::float_function.call_with(given, CodePoints),
        "doublePower" => |given| f64::powf.call_with(given, CodePoints),
        "floatPower" => |given| f32::powf.call_with(given, CodePoints),
        "shortestDigits" => |given| digits::shortest.call_with(given, CodePoints),

        "onesIn" => |given| ones_in.call_with(given, CodePoints),
        _ => return None,
    })
}

fn ones_in(number: BigInt) -> i64 {
    number.magnitude().count_ones() as i64
}
