//! The methods of `satsy.Pure`: the parts of the Java library that are written in Rust.
//!
//! Each gives exactly what JDK 17 gives or refuses, and each bounds its own work. `Pure.java`
//! states the contracts. Nothing here knows of the evaluator.

mod big_integer;
mod floats;
mod math;
mod regex;
#[cfg(test)]
mod tests;
mod text;
mod unicode;
mod wide;

use crate::ir::Pure;
use crate::ir::Units::Utf16;
use crate::languages::support::pure::{Answer, Callable};

/// The implementation of the method of `satsy.Pure` that has this name.
pub fn named(name: &str) -> Option<Pure> {
    Some(match name {
        "textHash" => |given| text::hash.call_with(given, Utf16),
        "compareTexts" => |given| text::compare.call_with(given, Utf16),
        "findLast" => |given| text::find_last.call_with(given, Utf16),
        "replaceText" => |given| text::replace.call_with(given, Utf16),
        "repeatText" => |given| text::repeat.call_with(given, Utf16),
        "reverseText" => |given| text::reverse.call_with(given, Utf16),
        "units" => |given| text::units.call_with(given, Utf16),

        "upperCaseText" => |given| unicode::upper_case_text.call_with(given, Utf16),
        "lowerCaseText" => |given| unicode::lower_case_text.call_with(given, Utf16),
        "normalize" => |given| unicode::normalize.call_with(given, Utf16),
        "category" => |given| unicode::category.call_with(given, Utf16),
        "hasProperty" => |given| unicode::has_property.call_with(given, Utf16),
        "upperCase" => |given| unicode::upper_case.call_with(given, Utf16),
        "lowerCase" => |given| unicode::lower_case.call_with(given, Utf16),
        "decimalDigit" => |given| unicode::decimal_digit.call_with(given, Utf16),

        "doubleText" => |given| floats::text::<f64>.call_with(given, Utf16),
        "floatText" => |given| floats::text::<f32>.call_with(given, Utf16),
        "fixedText" => |given| floats::fixed_text.call_with(given, Utf16),
        "scientificText" => |given| floats::scientific_text.call_with(given, Utf16),
        "parseDouble" => |given| floats::parse::<f64>.call_with(given, Utf16),
        "parseFloat" => |given| floats::parse::<f32>.call_with(given, Utf16),
        "doubleBits" => |given| floats::double_bits.call_with(given, Utf16),
        "floatBits" => |given| floats::float_bits.call_with(given, Utf16),
        "doubleOfBits" => |given| floats::double_of_bits.call_with(given, Utf16),
        "floatOfBits" => |given| floats::float_of_bits.call_with(given, Utf16),

        "sqrt" => |given| f64::sqrt.call_with(given, Utf16),
        "floor" => |given| f64::floor.call_with(given, Utf16),
        "rint" => |given| f64::round_ties_even.call_with(given, Utf16),
        "pow" => |given| math::pow.call_with(given, Utf16),
        "exp" => |given| math::exp.call_with(given, Utf16),
        "log" => |given| math::log.call_with(given, Utf16),
        "log10" => |given| math::log10.call_with(given, Utf16),
        "sin" => |given| math::sin.call_with(given, Utf16),
        "cos" => |given| math::cos.call_with(given, Utf16),
        "tan" => |given| math::tan.call_with(given, Utf16),
        "cbrt" => |given| math::cbrt.call_with(given, Utf16),
        "hypot" => |given| math::hypot.call_with(given, Utf16),
        // The JVM and the libm crate both take these from fdlibm.
        "asin" => |given| libm::asin.call_with(given, Utf16),
        "acos" => |given| libm::acos.call_with(given, Utf16),
        "atan" => |given| libm::atan.call_with(given, Utf16),
        "atan2" => |given| math::atan2.call_with(given, Utf16),

        "regexLiteral" => |given| regex::literal.call_with(given, Utf16),
        "regexGroupCount" => |given| regex::group_count.call_with(given, Utf16),
        "regexGroupNamed" => |given| regex::group_named.call_with(given, Utf16),
        "regexMatch" => |given| regex::first_match.call_with(given, Utf16),

        "bigConvert" => |given| big_integer::convert.call_with(given, Utf16),
        "bigApply" => |given| big_integer::apply.call_with(given, Utf16),
        "bigLowBits" => |given| big_integer::low_bits.call_with(given, Utf16),
        _ => return None,
    })
}
