//! Numbers, characters and strings. Each function reads the literal that its text starts with, and
//! gives its length in bytes too.

use num_bigint::BigInt;

use crate::languages::haskell::syntax::Literal;

/// Longer numbers take quadratic time to convert.
const MOST_DIGITS: usize = 10_000;
const LARGEST_EXPONENT: i32 = 10_000;

/// The names of the codes from 0 to 32, as in `'\ESC'`.
const CONTROL_NAMES: [&str; 33] = [
    "NUL", "SOH", "STX", "ETX", "EOT", "ENQ", "ACK", "BEL", "BS", "HT", "LF", "VT", "FF", "CR",
    "SO", "SI", "DLE", "DC1", "DC2", "DC3", "DC4", "NAK", "SYN", "ETB", "CAN", "EM", "SUB", "ESC",
    "FS", "GS", "RS", "US", "SP",
];

/// The literal is `None` if the number is too large to read.
pub fn number(text: &str) -> (Option<Literal>, usize) {
    let prefixed = text.strip_prefix('0').and_then(|rest| {
        let radix = radix_of(rest.chars().next()?.to_ascii_lowercase())?;
        Some((radix, digits(&rest[1..], radix))).filter(|(_, run)| !run.is_empty())
    });
    let Some((radix, run)) = prefixed else {
        return decimal(text);
    };
    let parse = |run: &str| BigInt::parse_bytes(run.replace('_', "").as_bytes(), radix);
    let value = Some(run)
        .filter(|run| run.len() <= MOST_DIGITS)
        .and_then(parse);
    (
        value.map(|value| Literal::Integer(value.to_string())),
        run.len() + 2,
    )
}

fn radix_of(letter: char) -> Option<u32> {
    match letter {
        'b' => Some(2),
        'o' => Some(8),
        'x' => Some(16),
        _ => None,
    }
}

fn decimal(text: &str) -> (Option<Literal>, usize) {
    let whole = digits(text, 10);
    let after_point = text[whole.len()..]
        .strip_prefix('.')
        .filter(|rest| !rest.starts_with('_'));
    let fraction = after_point.map_or("", |rest| digits(rest, 10));
    let mantissa = whole.len() + fraction.len() + usize::from(!fraction.is_empty());
    let (power, length) = exponent(&text[mantissa..]).unwrap_or((Some(0), 0));
    let (length, fraction) = (mantissa + length, fraction.replace('_', ""));
    let figures = whole.replace('_', "") + &fraction;
    let literal =
        power
            .filter(|_| length <= MOST_DIGITS)
            .map(|power| match length == whole.len() {
                true => Literal::Integer(figures),
                false => Literal::Fractional(figures, power - fraction.len() as i32),
            });
    (literal, length)
}

fn exponent(text: &str) -> Option<(Option<i32>, usize)> {
    let signed = text.trim_start_matches('_').strip_prefix(['e', 'E'])?;
    let unsigned = signed.strip_prefix(['+', '-']).unwrap_or(signed);
    let run = Some(digits(unsigned, 10)).filter(|run| !run.is_empty() && !run.starts_with('_'))?;
    let size = run
        .replace('_', "")
        .parse::<i32>()
        .ok()
        .filter(|size| *size <= LARGEST_EXPONENT);
    let sign = if signed.starts_with('-') { -1 } else { 1 };
    Some((
        size.map(|size| size * sign),
        text.len() - unsigned.len() + run.len(),
    ))
}

/// The digits that the text starts with, and the underscores before and among them.
fn digits(text: &str, radix: u32) -> &str {
    let end = text.find(|next: char| !next.is_digit(radix) && next != '_');
    text[..end.unwrap_or(text.len())].trim_end_matches('_')
}

/// The integer that a fractional literal equals, if any.
pub fn as_integer(literal: &Literal) -> Option<Literal> {
    let Literal::Fractional(digits, power) = literal else {
        return None;
    };
    let zeros = "0".repeat(power.unsigned_abs() as usize);
    Some(Literal::Integer(match *power < 0 {
        true => digits
            .strip_suffix(&zeros)
            .filter(|rest| !rest.is_empty())?
            .into(),
        false => format!("{digits}{zeros}"),
    }))
}

pub fn character(text: &str) -> Option<(Literal, usize)> {
    let (code, rest) = unit(
        text.strip_prefix('\'')
            .filter(|rest| !rest.starts_with('\''))?,
    )?;
    Some((
        Literal::Char(code),
        text.len() - rest.strip_prefix('\'')?.len(),
    ))
}

pub fn string(text: &str) -> Option<(Literal, usize)> {
    let (mut codes, mut rest) = (Vec::new(), text.strip_prefix('"')?);
    while !rest.starts_with('"') {
        if let Some(after) = after_nothing(rest) {
            rest = after;
            continue;
        }
        let code;
        (code, rest) = unit(rest)?;
        codes.push(code);
    }
    Some((Literal::Text(codes), text.len() - rest.len() + 1))
}

/// What follows a gap or the empty escape.
fn after_nothing(text: &str) -> Option<&str> {
    let rest = text.strip_prefix('\\')?;
    match rest.starts_with(char::is_whitespace) {
        true => rest.trim_start().strip_prefix('\\'),
        false => rest.strip_prefix('&'),
    }
}

/// One character, escaped or not, and the text after it.
fn unit(text: &str) -> Option<(u32, &str)> {
    match text.chars().next()? {
        '\\' => escape(&text[1..]),
        '\n' => None,
        plain => Some((plain.into(), &text[plain.len_utf8()..])),
    }
}

fn escape(text: &str) -> Option<(u32, &str)> {
    let (first, rest) = text.split_at_checked(1)?;
    match first {
        "\\" | "\"" | "'" => Some((first.as_bytes()[0].into(), rest)),
        "^" => {
            let letter = rest
                .bytes()
                .next()
                .filter(|letter| (b'@'..=b'_').contains(letter))?;
            Some((u32::from(letter - b'@'), &rest[1..]))
        }
        "x" | "X" => numeric_escape(rest, 16),
        "o" | "O" => numeric_escape(rest, 8),
        _ => ("abtnvfr".find(first).map(|index| (7 + index as u32, rest)))
            .or_else(|| numeric_escape(text, 10))
            .or_else(|| named_escape(text)),
    }
}

fn numeric_escape(text: &str, radix: u32) -> Option<(u32, &str)> {
    let rest = text.trim_start_matches(|next: char| next.is_digit(radix));
    let code = u32::from_str_radix(&text[..text.len() - rest.len()], radix).ok()?;
    (code <= char::MAX.into()).then_some((code, rest))
}

/// `SOH` comes before `SO`, so the longer name wins.
fn named_escape(text: &str) -> Option<(u32, &str)> {
    let mut names = CONTROL_NAMES.into_iter().zip(0..).chain([("DEL", 127)]);
    names.find_map(|(name, code)| Some((code, text.strip_prefix(name)?)))
}
