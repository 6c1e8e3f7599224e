//! The methods of `satsy.Pure`: the parts of the Java library that are written in Rust.
//!
//! Each gives exactly what JDK 17 gives or refuses, and each bounds its own work. `Pure.java`
//! states the contracts. Nothing here knows of the evaluator.

mod big_integer;
mod call;
mod floats;
mod math;
mod regex;
#[cfg(test)]
mod tests;
mod text;
mod unicode;
mod wide;

use self::call::Callable;
use crate::ir::Pure;

/// A result, or the reason why the call is unsupported.
type Answer<T> = Result<T, &'static str>;

/// The implementation of the method of `satsy.Pure` that has this name.
pub fn named(name: &str) -> Option<Pure> {
    Some(match name {
        "textHash" => |given| text::hash.call_with(given),
        "compareTexts" => |given| text::compare.call_with(given),
        "findLast" => |given| text::find_last.call_with(given),
        "replaceText" => |given| text::replace.call_with(given),
        "repeatText" => |given| text::repeat.call_with(given),
        "reverseText" => |given| text::reverse.call_with(given),
        "units" => |given| text::units.call_with(given),

        "upperCaseText" => |given| unicode::upper_case_text.call_with(given),
        "lowerCaseText" => |given| unicode::lower_case_text.call_with(given),
        "normalize" => |given| unicode::normalize.call_with(given),
        "category" => |given| unicode::category.call_with(given),
        "hasProperty" => |given| unicode::has_property.call_with(given),
        "upperCase" => |given| unicode::upper_case.call_with(given),
        "lowerCase" => |given| unicode::lower_case.call_with(given),
        "decimalDigit" => |given| unicode::decimal_digit.call_with(given),

        "doubleText" => |given| floats::text::<f64>.call_with(given),
        "floatText" => |given| floats::text::<f32>.call_with(given),
        "fixedText" => |given| floats::fixed_text.call_with(given),
        "scientificText" => |given| floats::scientific_text.call_with(given),
        "parseDouble" => |given| floats::parse::<f64>.call_with(given),
        "parseFloat" => |given| floats::parse::<f32>.call_with(given),
        "doubleBits" => |given| floats::double_bits.call_with(given),
        "floatBits" => |given| floats::float_bits.call_with(given),
        "doubleOfBits" => |given| floats::double_of_bits.call_with(given),
        "floatOfBits" => |given| floats::float_of_bits.call_with(given),

        "sqrt" => |given| f64::sqrt.call_with(given),
        "floor" => |given| f64::floor.call_with(given),
        "rint" => |given| f64::round_ties_even.call_with(given),
        "pow" => |given| math::pow.call_with(given),
        "exp" => |given| math::exp.call_with(given),
        "log" => |given| math::log.call_with(given),
        "log10" => |given| math::log10.call_with(given),
        "sin" => |given| math::sin.call_with(given),
        "cos" => |given| math::cos.call_with(given),
        "tan" => |given| math::tan.call_with(given),
        "cbrt" => |given| math::cbrt.call_with(given),
        "hypot" => |given| math::hypot.call_with(given),
        // The JVM and the libm crate both take these from fdlibm.
        "asin" => |given| libm::asin.call_with(given),
        "acos" => |given| libm::acos.call_with(given),
        "atan" => |given| libm::atan.call_with(given),
        "atan2" => |given| math::atan2.call_with(given),

        "regexLiteral" => |given| regex::literal.call_with(given),
        "regexGroupCount" => |given| regex::group_count.call_with(given),
        "regexGroupNamed" => |given| regex::group_named.call_with(given),
        "regexMatch" => |given| regex::first_match.call_with(given),

        "bigConvert" => |given| big_integer::convert.call_with(given),
        "bigApply" => |given| big_integer::apply.call_with(given),
        "bigLowBits" => |given| big_integer::low_bits.call_with(given),
        _ => return None,
    })
}
