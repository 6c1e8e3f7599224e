//! The imports and the language extensions of a Haskell file, item by item.

use super::super::read::lexer::{Kind, Token};
use super::super::read::pieces::Piece;
use super::{extent, span, split};
use crate::languages::grafting::{Import, Parts, line_end};

pub fn extensions(pragma: &Token, text: &str) -> Vec<Import> {
    let inside = pragma
        .text
        .trim_start_matches("{-#")
        .trim_end_matches("#-}");
    let names = inside.trim().strip_prefix("LANGUAGE").into_iter();
    let extension = |name: &str| Import {
        head: "{-# LANGUAGE ".into(),
        item: name.trim().into(),
        tail: " #-}".into(),
        end: line_end(text, span(pragma, text).end),
        is_alone: true,
        is_leading: true,
        ..Import::default()
    };
    names
        .flat_map(|all| all.split(','))
        .map(extension)
        .collect()
}

pub fn read(header: Option<Piece>, pieces: &[Piece], text: &str, parts: &mut Parts) {
    let extensions = parts.imports.last().map_or(0, |last| last.end);
    parts.preamble = header.map_or(extensions, |header| {
        line_end(text, extent(header, text).end)
    });
    for piece in pieces.iter().filter(|piece| piece[0].text == "import") {
        parts.imports.extend(items(piece, text));
    }
}

fn items(piece: Piece, text: &str) -> Vec<Import> {
    let open = piece.iter().position(|token| token.text == "(");
    let (head, list) = piece.split_at(open.unwrap_or(piece.len()));
    let has = |word| head.iter().any(|token| token.text == word);
    let spaced = |tokens| Vec::from_iter(text[extent(tokens, text)].split_whitespace()).join(" ");
    let qualifier = head.iter().rfind(|token| token.kind == Kind::Upper);
    let qualifier = qualifier.filter(|_| has("qualified") || has("as"));
    let whole = Import {
        end: line_end(text, extent(piece, text).end),
        ..Import::default()
    };
    let ([_, inside @ .., _], false) = (list, has("hiding") || has("qualified")) else {
        let is_closed = has("qualified");
        return vec![Import {
            item: spaced(piece),
            names: Vec::from_iter(
                qualifier
                    .filter(|_| is_closed)
                    .map(|one| format!("{}.", one.text)),
            ),
            is_alone: true,
            ..whole
        }];
    };
    let item = |tokens: &[Token]| {
        let is_open = tokens.iter().any(|token| token.text == "..") || qualifier.is_some();
        let names = tokens
            .iter()
            .filter(|token| token.kind != Kind::Special && !is_open);
        Import {
            head: format!("{} (", spaced(head)),
            item: text[extent(tokens, text)].into(),
            tail: ")".into(),
            names: names.map(|token| token.text.into()).collect(),
            ..whole.clone()
        }
    };
    let listed = split(inside, ",")
        .into_iter()
        .filter(|tokens| !tokens.is_empty());
    listed.map(item).collect()
}
