//! Numbers as spreadsheets show them, such as `1,234.5`, `1.234,5`, `(3)` or `12 €`.

use super::data::Cell;

const CURRENCIES: [char; 5] = ['$', '€', '£', '¥', '₹'];
const SPACERS: [char; 5] = [' ', '\u{a0}', '\u{202f}', '\'', '’'];

/// What stands before the decimals.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mark {
    Point,
    Comma,
}

/// A number as programs write it. With a leading zero or a plus, or too long to be held exactly,
/// it is a code and no number.
pub(super) fn plain(text: &str) -> Option<Cell> {
    let digits = text.strip_prefix('-').unwrap_or(text).as_bytes();
    match digits {
        [b'0', b'0'..=b'9', ..] | [.., b'.'] => None,
        [b'0'..=b'9', ..] if digits.iter().all(u8::is_ascii_digit) => {
            text.parse().ok().map(Cell::Integer)
        }
        [b'0'..=b'9' | b'.', ..] if text.contains(['.', '+', '-']) => {
            let number = text.parse().ok().filter(|real: &f64| real.is_finite());
            number.map(Cell::Real)
        }
        _ => None,
    }
}

pub(super) fn read(text: &str, mark: Mark) -> Option<Cell> {
    let (is_negative, text) = without_sign(text.trim());
    let (is_also_negative, text) = without_sign(text.trim_matches(CURRENCIES).trim());
    let (decimal, grouping) = match mark {
        Mark::Point => ('.', ','),
        Mark::Comma => (',', '.'),
    };
    let (whole, decimals) = match text.split_once(decimal) {
        Some((whole, decimals)) => (whole, format!(".{decimals}")),
        None => (text, String::new()),
    };
    let sign = match (is_negative, is_also_negative) {
        (true, true) => return None,
        (false, false) => "",
        _ => "-",
    };
    plain(&format!("{sign}{}{decimals}", ungrouped(whole, grouping)?))
}

fn without_sign(text: &str) -> (bool, &str) {
    let bracketed = || text.strip_prefix('(')?.strip_suffix(')');
    let unsigned = text.strip_prefix(['-', '−']).or_else(bracketed);
    (unsigned.is_some(), unsigned.unwrap_or(text))
}

/// Groups have three digits, but for the first. In India all but the last have two.
fn ungrouped(whole: &str, grouping: char) -> Option<String> {
    let Some(separator) = (whole.chars()).find(|one| *one == grouping || SPACERS.contains(one))
    else {
        return Some(whole.to_owned());
    };
    let groups: Vec<&str> = whole.split(separator).collect();
    let [first, middle @ .., last] = groups.as_slice() else {
        return None;
    };
    let all_have = |length| middle.iter().all(|group| group.len() == length);
    let is_grouped = (1..=3).contains(&first.len())
        && last.len() == 3
        && (all_have(3) || (separator == ',' && all_have(2)));
    let digits = groups.concat();
    (is_grouped && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(digits)
}
