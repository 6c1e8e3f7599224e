//! The C preprocessor, as GHC 9.0.2 runs it on Linux with no flags. Every line keeps its number.
//!
//! A macro that the file does not define is undefined, unless a header that is not read or the
//! version of an unknown package may define it. What depends on such a macro is in doubt.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::conditions;

const DIRECTIVES: [&str; 12] = [
    "if", "ifdef", "ifndef", "elif", "else", "endif", "define", "undef", "include", "error",
    "warning", "pragma",
];
/// How many bytes of macros' bodies one line may take in.
const LARGEST_EXPANSION: usize = 2_000;
const DEEPEST_EXPANSION: usize = 20;

#[derive(Default)]
pub struct Preprocessed {
    pub text: String,
    /// The numbers of the lines that may be absent, or may read otherwise.
    pub doubtful: BTreeSet<u32>,
}

pub enum Macro {
    Text(String),
    /// It takes arguments, or may not be defined.
    Unclear,
}

#[derive(Default)]
pub struct Macros {
    pub defined: FxHashMap<String, Macro>,
    pub after_include: bool,
}

/// An `#if` that has not ended. `None` is "perhaps".
struct Conditional {
    is_active: Option<bool>,
    /// Whether the later branches are ruled out.
    is_over: Option<bool>,
}

#[derive(Default)]
struct Preprocessor {
    macros: Macros,
    open: Vec<Conditional>,
    output: Preprocessed,
}

pub fn is_directive(line: &str) -> bool {
    directive(line).is_some()
}

/// A project may turn the extension on for all its files, so directives are enough to ask for it.
pub fn preprocess(text: &str) -> Preprocessed {
    let mut preprocessor = Preprocessor::default();
    let is_needed = text.lines().any(is_directive);
    let mut lines = text.lines().zip(1..);
    while let Some((line, number)) = lines.next() {
        if is_directive(line) {
            let mut whole = line.to_owned();
            while whole.ends_with('\\') {
                whole.pop();
                whole.push_str(lines.next().map_or("", |(line, _)| line));
                preprocessor.output.text.push('\n');
            }
            preprocessor.obey(&without_comments(&whole));
        } else if is_needed {
            preprocessor.pass(line, number);
        } else if !line.starts_with("#!") {
            preprocessor.output.text.push_str(line);
        }
        preprocessor.output.text.push('\n');
    }
    preprocessor.output
}

impl Preprocessor {
    fn is_active(&self) -> Option<bool> {
        self.open.last().map_or(Some(true), |open| open.is_active)
    }

    fn obey(&mut self, line: &str) {
        let (keyword, rest) = directive(line).unwrap_or_default();
        match keyword {
            "if" => self.begin(conditions::holds(rest, &self.macros)),
            "ifdef" => self.begin(self.macros.is_defined(rest)),
            "ifndef" => self.begin(not(self.macros.is_defined(rest))),
            "elif" => self.branch(conditions::holds(rest, &self.macros)),
            "else" => self.branch(Some(true)),
            "endif" => drop(self.open.pop()),
            _ if self.is_active() == Some(false) => {}
            "include" => self.macros.after_include = true,
            "define" | "undef" => self.define(rest, keyword == "define"),
            _ => {}
        }
    }

    fn begin(&mut self, condition: Option<bool>) {
        self.open.push(Conditional {
            is_active: Some(false),
            is_over: not(self.is_active()),
        });
        self.branch(condition);
    }

    fn branch(&mut self, condition: Option<bool>) {
        if let Some(open) = self.open.last_mut() {
            open.is_active = conditions::both(not(open.is_over), condition);
            open.is_over = conditions::either(open.is_over, condition);
        }
    }

    fn define(&mut self, definition: &str, is_added: bool) {
        let (name, body) = split_word(definition);
        let meaning = match self.is_active() {
            Some(true) if !is_added => return drop(self.macros.defined.remove(name)),
            Some(true) if !body.starts_with('(') => Macro::Text(body.trim().into()),
            _ => Macro::Unclear,
        };
        self.macros.defined.insert(name.into(), meaning);
    }

    fn pass(&mut self, line: &str, number: u32) {
        if self.is_active() == Some(false) || line.starts_with("#!") {
            return;
        }
        let expanded = self.macros.expand(line);
        // The preprocessor joins such a line to the next, which ruins a gap in a string.
        let is_joined = line.ends_with('\\');
        if self.is_active().is_none() || expanded.is_none() || is_joined {
            self.output.doubtful.insert(number);
        }
        self.output.text += expanded.as_deref().unwrap_or(line);
    }
}

impl Macros {
    /// `None` if it uses a macro that is unclear, circular or too large.
    pub fn expand(&self, line: &str) -> Option<String> {
        self.expand_within(line, DEEPEST_EXPANSION, &mut { LARGEST_EXPANSION })
    }

    fn expand_within(&self, mut text: &str, depth: usize, room: &mut usize) -> Option<String> {
        let mut expanded = String::new();
        while !text.is_empty() {
            let (piece, rest) = text.split_at(piece_length(text));
            match self.defined.get(piece) {
                None => expanded.push_str(piece),
                Some(Macro::Text(body)) => {
                    *room = room.checked_sub(body.len() + 1)?;
                    expanded += &self.expand_within(body, depth.checked_sub(1)?, room)?;
                }
                Some(Macro::Unclear) => return None,
            }
            text = rest;
        }
        Some(expanded)
    }
}

/// That of the word, quotation or other character that the text starts with. As in C, a quotation
/// may open with a prime, and then runs to the next or to the end of the line.
fn piece_length(text: &str) -> usize {
    let Some(quote) = text.chars().next().filter(|first| "\"'".contains(*first)) else {
        return split_word(text)
            .0
            .len()
            .max(text.chars().next().map_or(0, char::len_utf8));
    };
    let mut is_escaped = false;
    let end = text[1..].find(|next| {
        let closes = next == quote && !is_escaped;
        is_escaped = next == '\\' && !is_escaped;
        closes
    });
    end.map_or(text.len(), |end| end + 2)
}

pub fn split_word(text: &str) -> (&str, &str) {
    let end = text.find(|next: char| !next.is_ascii_alphanumeric() && next != '_');
    text.split_at(end.unwrap_or(text.len()))
}

fn directive(line: &str) -> Option<(&str, &str)> {
    let (keyword, rest) = split_word(line.strip_prefix('#')?.trim_start());
    DIRECTIVES
        .contains(&keyword)
        .then(|| (keyword, rest.trim()))
}

fn without_comments(line: &str) -> String {
    let mut parts = line.split("/*");
    let first = parts.next().unwrap_or_default();
    let after = parts.map(|part| part.split_once("*/").map_or("", |(_, after)| after));
    [first].into_iter().chain(after).collect()
}

fn not(truth: Option<bool>) -> Option<bool> {
    truth.map(|truth| !truth)
}
