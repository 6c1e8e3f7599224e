//! Respells the quoting and placeholders of other dialects as SQLite's. It translates nothing else.

use super::lexer::{self, Kind, Token, VALUE_MARKS};
use crate::value::Cell;

/// After one of these, MySQL and SQLite users write texts in double quotes.
const BEFORE_TEXT: [&str; 14] = [
    "=", "==", "<>", "!=", "<", ">", "<=", ">=", "||", "LIKE", "GLOB", "BETWEEN", "THEN", "ELSE",
];
/// After one of these, a minus is a sign.
const BEFORE_SIGN: [&str; 6] = ["BETWEEN", "AND", "OR", "LIMIT", "WHERE", "HAVING"];

#[derive(Clone)]
pub struct Word {
    pub kind: Kind,
    pub sql: String,
    /// A name or a text without its quotes, or the name of a placeholder.
    pub value: String,
    /// The space before it.
    pub gap: String,
    pub line: u32,
    /// A text in double quotes, which is a name if there is such a column.
    pub may_be_name: bool,
    /// For a placeholder inside a text, what stands before and after it.
    pub around: Option<(String, String)>,
}

impl Word {
    pub fn is_any(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.sql.eq_ignore_ascii_case(word))
    }

    pub fn literal(&self) -> Option<Cell> {
        let real = || self.sql.parse().ok().map(Cell::Real);
        match self.kind {
            Kind::Text => Some(Cell::Text(self.value.clone())),
            Kind::Number => self.sql.parse().ok().map(Cell::Integer).or_else(real),
            _ if self.is_any(&["TRUE", "FALSE"]) => {
                Some(Cell::Integer(self.is_any(&["TRUE"]).into()))
            }
            _ => None,
        }
    }

    fn new(token: &Token) -> Self {
        let mut word = Self {
            kind: token.kind,
            sql: token.text.to_owned(),
            value: token.text.replace(VALUE_MARKS, ""),
            gap: spacing(token.gap),
            line: token.line,
            may_be_name: false,
            around: None,
        };
        match token.kind {
            Kind::Name => word.respell(Kind::Name, unquoted(token.text)),
            Kind::Text => word.respell(Kind::Text, unquoted(token.text)),
            _ => {}
        }
        word
    }

    fn respell(&mut self, kind: Kind, value: String) {
        let quote = if kind == Kind::Name { "\"" } else { "'" };
        self.sql = [quote, &value.replace(quote, &quote.repeat(2)), quote].concat();
        (self.kind, self.value) = (kind, value);
    }

    /// Whether it is replaced in the text of the statement, where a value would make no sense.
    fn may_be_sql_after(&self, before: &Self) -> bool {
        let is_spliced = self.sql.starts_with([VALUE_MARKS[0], '{']) || self.sql.starts_with("${");
        self.kind == Kind::Parameter
            && match before.sql.to_ascii_uppercase().as_str() {
                "SELECT" | "BY" => is_spliced || self.sql == "%s",
                "WHERE" | "HAVING" | "ON" => is_spliced,
                _ => false,
            }
    }
}

pub fn words(tokens: &[Token], is_script: bool) -> Result<Vec<Word>, String> {
    let has = |is_it: fn(&Token) -> bool| tokens.iter().any(is_it);
    if has(|token| token.text.starts_with('`')) && has(|token| token.text == "||") {
        return Err("`||` means OR in MySQL, and joins texts in SQLite".to_owned());
    }
    let mut words: Vec<_> = tokens.iter().map(Word::new).collect();
    find_double_quoted_texts(&mut words, tokens);
    if !is_script {
        find_placeholders_in_texts(&mut words)?;
    }
    place_parameters(&mut words)?;
    join_signs(&mut words);
    drop_lock(&mut words);
    drop_margin(&mut words);
    Ok(words)
}

fn spacing(gap: &str) -> String {
    match gap.rsplit_once('\n') {
        Some((_, line)) => format!("\n{}", &line[..line.len() - line.trim_ascii_start().len()]),
        None => " ".repeat(gap.len().min(1)),
    }
}

fn unquoted(text: &str) -> String {
    let text = text.trim_start_matches(['N', 'n']);
    let (inside, quote) = (&text[1..text.len() - 1], &text[text.len() - 1..]);
    let unescaped = match inside.replace(&quote.repeat(2), "").contains(quote) {
        true => inside.replace(&format!("\\{quote}"), &quote.repeat(2)),
        false => inside.to_owned(),
    };
    unescaped.replace(&quote.repeat(2), quote)
}

/// Not in a statement that puts the names of its columns in double quotes.
fn find_double_quoted_texts(words: &mut [Word], tokens: &[Token]) {
    let mut texts: Vec<usize> = Vec::new();
    for at in (0..tokens.len()).filter(|&at| tokens[at].text.starts_with('"')) {
        let back = |distance, any: &[&str]| at >= distance && tokens[at - distance].is_any(any);
        let follows_text = at >= 2 && (texts.last() == Some(&(at - 2)) || back(3, &["BETWEEN"]));
        let is_text = back(1, &BEFORE_TEXT)
            || (back(1, &["("]) && back(2, &["IN"]))
            || (back(1, &[",", "AND"]) && follows_text)
            || (back(1, &["(", ","]) && !words[at].value.starts_with(char::is_alphanumeric));
        if is_text && tokens.get(at + 1).is_none_or(|next| next.text != ".") {
            texts.push(at);
        } else if !back(1, &["AS", "FROM", "JOIN"]) {
            return;
        }
    }
    for at in texts {
        let value = words[at].value.clone();
        words[at].respell(Kind::Text, value);
        words[at].may_be_name = true;
    }
}

/// As in `'%{name}%'` and `'%s'`. In a pattern, `%s` is more likely a wildcard and a letter.
fn find_placeholders_in_texts(words: &mut [Word]) -> Result<(), String> {
    let is_formatted = (words.iter()).any(|word| {
        word.sql.contains("%%") || (word.kind == Kind::Parameter && word.sql.starts_with('%'))
    });
    for at in (1..words.len()).rev() {
        let is_plain_pattern = !is_formatted && words[at - 1].is_any(&["LIKE"]);
        let word = &mut words[at];
        if word.kind != Kind::Text {
            continue;
        }
        let plain = |text: &str| text.replace("%%", if is_formatted { "%" } else { "%%" });
        let text = word.value.clone();
        let Some((before, name, after)) = embedded(&text, is_plain_pattern) else {
            word.respell(Kind::Text, plain(&text));
            continue;
        };
        if embedded(after, is_plain_pattern).is_some() {
            return Err("one of its texts is made of several values".to_owned());
        }
        (word.kind, word.value) = (Kind::Parameter, name.replace(VALUE_MARKS, ""));
        (word.around, word.may_be_name) = (Some((plain(before), plain(after))), false);
    }
    Ok(())
}

fn embedded(text: &str, is_plain_pattern: bool) -> Option<(&str, &str, &str)> {
    let mut starts = text.match_indices(['%', '{', VALUE_MARKS[0]]);
    starts.find_map(|(at, _)| {
        let (before, rest) = text.split_at(at);
        let (name, after) = rest.split_at(lexer::placeholder(rest)?);
        let is_escaped = (before.len() - before.trim_end_matches('%').len()) % 2 == 1;
        let is_real = match name.as_bytes() {
            // Alone, since `%d` and `%s` are also in formats for dates.
            [b'%', _] => !is_plain_pattern && !is_escaped && text.trim_matches('%').len() == 1,
            [b'{', ..] => name.trim_matches(['{', '}']).chars().all(lexer::is_in_word),
            _ => true,
        };
        is_real.then_some((before, name, after))
    })
}

/// One in the place of a table is a table of any name, and one after IN is a list.
fn place_parameters(words: &mut Vec<Word>) -> Result<(), String> {
    for at in (1..words.len()).rev() {
        let before = words[at - 1].clone();
        let word = &mut words[at];
        if word.sql == "%" && before.sql == "%" {
            words.remove(at);
        } else if word.kind == Kind::Parameter && before.is_any(&["FROM", "JOIN"]) {
            word.respell(Kind::Name, word.value.clone());
        } else if word.kind == Kind::Parameter && before.is_any(&["IN"]) {
            let bracket = |sql: &str, gap: &str| Word {
                kind: Kind::Symbol,
                sql: sql.to_owned(),
                gap: gap.to_owned(),
                ..before.clone()
            };
            word.gap.clear();
            let list = [bracket("(", " "), word.clone(), bracket(")", "")];
            words.splice(at..=at, list);
        } else if word.may_be_sql_after(&before) {
            return Err("a part of it is written by the program".to_owned());
        }
    }
    Ok(())
}

fn join_signs(words: &mut Vec<Word>) {
    for at in (2..words.len()).rev() {
        let Some([before, sign, number]) = words.get(at - 2..=at) else {
            continue;
        };
        let is_operator = before.kind == Kind::Symbol && before.sql != ")";
        let is_sign = sign.sql == "-" && (is_operator || before.is_any(&BEFORE_SIGN));
        if is_sign && number.kind == Kind::Number && !number.sql.starts_with('-') {
            words[at].sql.insert(0, '-');
            words[at].gap = words[at - 1].gap.clone();
            words.remove(at - 1);
        }
    }
}

/// Locking rows does not change which they are.
fn drop_lock(words: &mut Vec<Word>) {
    if let [.., first, last] = words.as_slice()
        && first.is_any(&["FOR"])
        && last.is_any(&["UPDATE", "SHARE"])
    {
        words.truncate(words.len() - 2);
    }
}

fn drop_margin(words: &mut [Word]) {
    words[0].gap.clear();
    let lines = words.iter().filter(|word| word.gap.starts_with('\n'));
    let margin = lines.map(|word| word.gap.len()).min().unwrap_or(1);
    for word in words.iter_mut().filter(|word| word.gap.starts_with('\n')) {
        word.gap.drain(1..margin);
    }
}
