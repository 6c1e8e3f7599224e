//! A Haskell function as a [`Procedure`]: equations, patterns and guards become decisions.

mod coverage;
mod equations;
mod values;

use std::path::Path;

use tree_sitter::Node;

use super::lexer::{self, Token};
use super::mask::mask;
use super::pieces::{self, lines_of};
use super::pragmas::Pragmas;
use super::tree::{Reader, children};
use super::{code_of, damage, module, preprocess};
use crate::languages::procedure::{Procedure, UNREADABLE, Word, join};
use crate::languages::support::parse;
use crate::languages::tree::Tree;
use coverage::Families;

const LAZINESS: &str = "-- A let is computed only when its value is needed.";

pub fn procedure(path: &Path, text: &str, tree: &Tree, node: usize) -> Result<Procedure, String> {
    let code = code_of(path, text);
    let source = preprocess::preprocess(&code);
    let tokens = lexer::tokens(&source.text);
    let pragmas = Pragmas::of(&tokens);
    let piece = declarations_around(&tokens, tree.lines(node));
    if piece.is_empty() || damage::obstacle(&piece, &pragmas)?.is_some() {
        return Err(UNREADABLE.to_owned());
    }
    let masked = mask(&piece, pragmas.has("PatternSynonyms"));
    let syntax = parse(&tree_sitter_haskell::LANGUAGE.into(), &masked.text)?;
    let narrator = Narrator {
        reader: Reader {
            piece: &piece,
            offsets: &masked.offsets,
            pragmas: &pragmas,
        },
        families: Families::of(&module(&code)?),
    };
    let name = tree.functions_in(node).first().map_or("", |one| &one.name);
    let root = Some(syntax.root_node()).filter(|root| !root.has_error());
    let procedure = root.and_then(|root| narrator.outermost(root, name, tree.lines(node)));
    procedure.ok_or_else(|| UNREADABLE.to_owned())
}

/// The code of the top-level declarations that reach into these lines.
fn declarations_around<'a>(tokens: &[Token<'a>], (first, last): (u32, u32)) -> Vec<Token<'a>> {
    let code = Vec::from_iter(tokens.iter().filter(|token| token.is_code()).cloned());
    let (_, mut pieces) = pieces::cut(&code);
    pieces.retain(|piece| lines_of(piece).0 <= last && first <= lines_of(piece).1);
    pieces.concat()
}

struct Narrator<'r> {
    reader: Reader<'r>,
    families: Families,
}

impl Narrator<'_> {
    fn outermost(&self, root: Node, name: &str, lines: (u32, u32)) -> Option<Procedure> {
        let found = self.declarations(root, name, lines);
        let mut procedure = self.function(name, &found)?;
        let mut words = found.iter().flat_map(|one| self.reader.tokens(*one));
        let is_lazy = words.any(|token| matches!(token.text, "let" | "where"));
        procedure.notes.extend(is_lazy.then(|| LAZINESS.to_owned()));
        Some(procedure)
    }

    /// The outermost equations and signatures of this name that start within these lines.
    fn declarations<'t>(&self, node: Node<'t>, name: &str, lines: (u32, u32)) -> Vec<Node<'t>> {
        let is_wanted = matches!(node.kind(), "function" | "bind" | "signature")
            && (lines.0..=lines.1).contains(&self.reader.lines(node).0)
            && self.name(node).is_some_and(|own| own == name);
        if is_wanted {
            return vec![node];
        }
        let inside = children(node).into_iter();
        inside
            .flat_map(|one| self.declarations(one, name, lines))
            .collect()
    }

    fn quote(&self, node: Node) -> String {
        quote(self.reader.tokens(node))
    }
}

/// Lines are kept where layout may mean something.
fn quote(tokens: &[Token]) -> String {
    let words = tokens.iter().map(|token| Word {
        text: token.text,
        is_tight: token.is_tight,
        indent: token.starts_line.then_some(token.indent as usize),
    });
    let has_layout = |token: &Token| token.opens_block() || token.text == "case";
    join(&Vec::from_iter(words), tokens.iter().any(has_layout))
}
