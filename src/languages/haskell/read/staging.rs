//! A file as GHC is given it in the sandbox, where no preprocessor can run.
//!
//! It ends with a comment for each top-level piece, by which `Mending.hs` takes out those that GHC
//! rejects. So that any piece can go, no other comment is left.

use std::fmt::Write;

use super::damage::{Doubts, Loss, loss};
use super::lexer::{self, Kind, Token};
use super::mask::is_prefix;
use super::pieces::{self, Piece, lines_of};
use super::pragmas::Pragmas;
use super::preprocess::preprocess;
use crate::languages::haskell::syntax::is_operator;

/// The pragmas that bear on what code means, besides those that name extensions.
const KEPT_PRAGMAS: [&str; 5] = ["INCOHERENT", "OVERLAP", "SOURCE", "NOINLINE", "COMPLETE"];

struct Entry {
    /// A constructor of `Role`, as Haskell reads it.
    role: String,
    lines: (u32, u32),
    variables: Vec<String>,
}

pub fn stage(text: &str) -> String {
    let source = preprocess(text);
    let tokens = lexer::tokens(&source.text);
    let code: Vec<Token> = tokens
        .iter()
        .filter(|token| token.is_code())
        .cloned()
        .collect();
    let pragmas = Pragmas::of(&tokens);
    let (header, pieces) = pieces::cut(&code);
    let mut doubts = Doubts::new(&source.doubtful);
    let mut lines = bare_lines(&tokens);
    for piece in pieces.iter().filter(|piece| doubts.about(piece).is_some()) {
        // A syntax error, so that the worker takes the piece out.
        lines[piece[0].position.line as usize - 1] =
            format!("{}=", " ".repeat(piece[0].indent as usize));
    }
    // Without a header, GHC would demand a `main`.
    let implied = if header.is_none() {
        " module Main where"
    } else {
        ""
    };
    let mut staged = format!("{}{implied}\n{}\n", pragmas.for_ghc(), lines.join("\n"));
    for entry in entries(header, &pieces, &pragmas) {
        entry.write(&mut staged);
    }
    staged
}

/// Each token in its line and its column.
fn bare_lines(tokens: &[Token]) -> Vec<String> {
    let is_kept = |token: &&Token| match token.kind {
        Kind::Pragma => KEPT_PRAGMAS
            .iter()
            .any(|kept| token.text[3..].trim_start().starts_with(kept)),
        _ => token.is_code(),
    };
    let (mut text, mut line, mut column) = (String::new(), 1, 0);
    for token in tokens.iter().filter(is_kept) {
        if token.position.line > line {
            text += &"\n".repeat((token.position.line - line) as usize);
            column = 0;
        }
        let gap = (token.indent as usize)
            .saturating_sub(column)
            .max(usize::from(!token.is_tight && column > 0));
        text += &" ".repeat(gap);
        text += token.text;
        (line, column) = match token.text.rsplit_once('\n') {
            Some((_, end)) => (token.last_line, end.chars().count()),
            None => (token.last_line, column + gap + token.text.chars().count()),
        };
    }
    text.split('\n').map(String::from).collect()
}

fn entries(header: Option<Piece>, pieces: &[Piece], pragmas: &Pragmas) -> Vec<Entry> {
    let named = |header: Piece| {
        Some(Entry::new(
            format!("Header \"{}\"", header.get(1)?.text),
            header,
            Vec::new(),
        ))
    };
    let mut entries = Vec::from_iter(header.and_then(named));
    for piece in pieces {
        let role = if has_splice(piece, pragmas) {
            "Splice"
        } else {
            "Other"
        };
        match (loss(piece, pragmas), entries.last_mut()) {
            (Loss::Continuation, Some(last)) if !pragmas.has("TemplateHaskell") => {
                last.lines.1 = lines_of(piece).1
            }
            (Loss::Variables(names), _) if !is_naked(piece, pragmas) => {
                entries.push(Entry::new(role, piece, names))
            }
            (Loss::Fixities(names), _) => entries.push(Entry::new("Fixity", piece, names)),
            _ => entries.push(Entry::new(role, piece, Vec::new())),
        }
    }
    entries
}

fn has_splice(piece: Piece, pragmas: &Pragmas) -> bool {
    let is_splice = |index: usize| piece[index].text.starts_with('$') && is_prefix(piece, index);
    let is_quotation = |token: &Token| token.text.ends_with("|]");
    piece.iter().any(is_quotation)
        || pragmas.has("TemplateHaskell")
            && (is_naked(piece, pragmas) || (0..piece.len()).any(is_splice))
}

/// Whether it is an expression, which Template Haskell runs for declarations.
fn is_naked(piece: Piece, pragmas: &Pragmas) -> bool {
    pragmas.has("TemplateHaskell")
        && matches!(loss(piece, pragmas), Loss::Variables(_))
        && !piece
            .iter()
            .any(|token| matches!(token.text, "=" | "::" | "∷"))
}

impl Entry {
    fn new(role: impl Into<String>, piece: Piece, variables: Vec<String>) -> Self {
        Self {
            role: role.into(),
            lines: lines_of(piece),
            variables,
        }
    }

    /// The line of extensions comes before the first of the source.
    fn write(&self, staged: &mut String) {
        let (role, first, last) = (&self.role, self.lines.0 + 1, self.lines.1 + 1);
        let spelt = |name: &String| {
            if is_operator(name) {
                format!("({name})")
            } else {
                name.clone()
            }
        };
        let variables: Vec<_> = self.variables.iter().map(spelt).collect();
        let _ = writeln!(
            staged,
            "-- Piece {{role = {role}, first = {first}, final = {last}, variables = {variables:?}}}"
        );
    }
}
