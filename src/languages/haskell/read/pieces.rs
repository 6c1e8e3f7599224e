//! Cuts a file into its header and its top-level declarations, by indentation alone. Each is parsed
//! by itself, so that an unclosed bracket or quote in one cannot change another.

use rustc_hash::FxHashMap;

use super::lexer::{Kind, Token};

/// The tokens of one piece, of which there is at least one.
pub type Piece<'t, 'a> = &'t [Token<'a>];

/// The header, from `module` to `where`, and the declarations.
pub fn cut<'t, 'a>(code: &'t [Token<'a>]) -> (Option<Piece<'t, 'a>>, Vec<Piece<'t, 'a>>) {
    let (header, body) = code.split_at(header_length(code));
    let pieces = match body {
        [open, inside @ .., close] if (open.text, close.text) == ("{", "}") => {
            by_semicolons(inside)
        }
        _ => by_indentation(body),
    };
    (Some(header).filter(|header| !header.is_empty()), pieces)
}

fn by_indentation<'t, 'a>(mut body: &'t [Token<'a>]) -> Vec<Piece<'t, 'a>> {
    let (margin, braces) = (margin(body), closing_braces(body));
    let mut pieces = Vec::new();
    while !body.is_empty() {
        let piece;
        (piece, body) = body.split_at(piece_length(body, margin, &braces));
        pieces.push(piece);
    }
    pieces
}

/// A semicolon belongs to a block that layout has opened, unless it stands to the left of it.
fn by_semicolons<'t, 'a>(body: &'t [Token<'a>]) -> Vec<Piece<'t, 'a>> {
    let (mut depth, mut block, mut is_opening) = (0, None, false);
    let is_between = |token: &Token<'a>| {
        if depth == 0 && token.text != "{" && is_opening {
            block = block.or(Some(token.indent));
        }
        (depth, is_opening) = (token.depth_after(depth), token.opens_block());
        block = block.filter(|indent| token.indent >= *indent);
        token.text == ";" && depth == 0 && block.is_none()
    };
    body.split(is_between)
        .filter(|piece| !piece.is_empty())
        .collect()
}

fn header_length(code: &[Token]) -> usize {
    let Some(first) = code.first().filter(|first| first.text == "module") else {
        return 0;
    };
    let is_past = |token: &Token| matches!(token.text, "where" | "import" | "=" | "::");
    match code.iter().position(is_past) {
        Some(end) if code[end].text == "where" => end + 1,
        _ => {
            let is_next = |token: &Token| token.indent <= first.indent && token.kind == Kind::Lower;
            1 + code[1..].iter().take_while(|token| !is_next(token)).count()
        }
    }
}

/// The indentation of the declarations. Where the first is out of line, the others are still read.
fn margin(body: &[Token]) -> u32 {
    let starts = body
        .iter()
        .filter(|token| token.starts_line && token.kind == Kind::Lower);
    let first = body.first().map(|first| first.indent);
    starts
        .map(|token| token.indent)
        .chain(first)
        .min()
        .unwrap_or(0)
}

/// For each brace that is closed, by the number of tokens from it on, how many tokens it spans.
fn closing_braces(body: &[Token]) -> FxHashMap<usize, usize> {
    let (mut open, mut spans) = (Vec::new(), FxHashMap::default());
    for (index, token) in body.iter().enumerate() {
        match token.text {
            "{" => open.push(index),
            "}" => spans.extend(
                open.pop()
                    .map(|start| (body.len() - start, index - start + 1)),
            ),
            _ => {}
        }
    }
    spans
}

/// Indentation means nothing between braces.
fn piece_length(body: &[Token], margin: u32, braces: &FxHashMap<usize, usize>) -> usize {
    let mut length = 0;
    loop {
        length += braces.get(&(body.len() - length)).unwrap_or(&1);
        let starts_piece = |token: &Token| token.starts_line && token.indent <= margin;
        if body.get(length).is_none_or(starts_piece) {
            return length;
        }
    }
}

/// The first and the last.
pub fn lines_of(piece: Piece) -> (u32, u32) {
    (piece[0].position.line, piece[piece.len() - 1].last_line)
}
