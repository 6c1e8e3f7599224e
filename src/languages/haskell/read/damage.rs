//! Tells from the tokens of a piece whether it can be parsed, and what is lost if it cannot.

use std::collections::BTreeSet;

use super::lexer::{Kind, Token};
use super::mask::{KEYWORDS, RESERVED_SYMBOLS, is_prefix};
use super::pieces::{Piece, lines_of};
use super::pragmas::Pragmas;
use crate::languages::haskell::syntax::is_constructor;
use crate::languages::support::check_nesting;

/// The grammar's scanner loses track of layout when about 120 brackets and blocks are open.
const DEEPEST_BRACKETS: usize = 60;

const OPEN_COMMENT: &str = "a comment that does not end";

/// What a piece that cannot be read was meant to be.
pub enum Loss {
    /// Equations or signatures of these variables.
    Variables(Vec<String>),
    /// The rest of the declaration before it.
    Continuation,
    /// A type, a class or a pattern synonym, which may declare these names.
    Names(Vec<String>),
    /// The fixity of these operators.
    Fixities(Vec<String>),
    Instance,
    Defaults,
    /// Nothing that other code can mistake for something else.
    Other,
}

/// Tells, of the pieces in their order, which may not be part of the program as they stand.
pub struct Doubts<'a> {
    /// Those that depend on an unknown macro.
    lines: &'a BTreeSet<u32>,
    /// The line that would continue a comment which does not end. A blank line is taken to end it.
    commented: Option<u32>,
}

impl<'a> Doubts<'a> {
    pub fn new(lines: &'a BTreeSet<u32>) -> Self {
        let commented = None;
        Self { lines, commented }
    }

    /// An import too many does no harm.
    pub fn about(&mut self, piece: Piece) -> Option<&'static str> {
        let (first, last) = lines_of(piece);
        let is_commented = piece[0].kind == Kind::OpenComment || self.commented == Some(first);
        self.commented = is_commented.then_some(last + 1);
        let is_conditional = self.lines.range(first..=last).next().is_some();
        match piece[0].text {
            "import" | "module" => None,
            _ if is_commented => Some(OPEN_COMMENT),
            _ => is_conditional.then_some("code that depends on a C macro"),
        }
    }
}

/// Why the piece is not to be parsed, if so. An error is the reason to skip the whole file.
pub fn obstacle(piece: Piece, pragmas: &Pragmas) -> Result<Option<String>, String> {
    let depth = bracket_depth(piece);
    check_nesting(depth)?;
    if depth.max(block_depth(piece)) > DEEPEST_BRACKETS {
        return Ok(Some(format!(
            "brackets or blocks nested more than {DEEPEST_BRACKETS} deep"
        )));
    }
    Ok((0..piece.len()).find_map(|index| obstacle_at(piece, index, pragmas)))
}

fn bracket_depth(piece: Piece) -> usize {
    let depths = piece.iter().scan(0, |depth, token| {
        *depth = token.depth_after(*depth);
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

/// No less than the depth of the blocks that layout opens.
fn block_depth(piece: Piece) -> usize {
    let (mut indents, mut deepest) = (Vec::new(), 0);
    for (before, token) in piece.iter().zip(&piece[1..]) {
        if token.starts_line {
            indents.truncate(indents.partition_point(|indent| *indent <= token.indent));
        }
        if before.opens_block() {
            indents.push(token.indent);
            deepest = deepest.max(indents.len());
        }
    }
    deepest
}

fn obstacle_at(piece: Piece, index: usize, pragmas: &Pragmas) -> Option<String> {
    let token = &piece[index];
    let is_tight = || piece.get(index + 1).is_some_and(|next| next.is_tight);
    let altering: &[&str] = match (&token.kind, token.text) {
        (Kind::Damaged(reason), _) => return Some((*reason).into()),
        (Kind::OpenComment, _) => return Some(OPEN_COMMENT.into()),
        (_, "-") if is_prefix(piece, index) => &["NegativeLiterals", "LexicalNegation"],
        (_, "$" | "$$") if is_prefix(piece, index) => &["TemplateHaskell"],
        (_, ".") if is_tight() => &["OverloadedRecordDot"],
        (_, "?") if is_tight() => &["ImplicitParams"],
        (_, "#" | "##") => &["MagicHash", "UnboxedTuples", "OverloadedLabels"],
        _ => return None,
    };
    let extension = altering.iter().find(|extension| pragmas.has(extension))?;
    Some(format!("the extension {extension}"))
}

pub fn loss(piece: Piece, pragmas: &Pragmas) -> Loss {
    match piece[0].text {
        "data" | "newtype" | "type" | "class" => Loss::Names(declarable(piece)),
        "pattern" if pragmas.has("PatternSynonyms") => {
            Loss::Names(declarable(&piece[..piece.len().min(3)]))
        }
        "infix" | "infixl" | "infixr" => Loss::Fixities(piece.iter().filter_map(name).collect()),
        "instance" => Loss::Instance,
        "default" => Loss::Defaults,
        "import" | "module" | "foreign" | "$" => Loss::Other,
        "deriving" if piece.iter().any(|token| token.text == "instance") => Loss::Other,
        _ if piece[0].kind == Kind::OpenComment => Loss::Other,
        _ => match defined(piece) {
            names if names.is_empty() => Loss::Continuation,
            names => Loss::Variables(names),
        },
    }
}

/// The constructors, and the names that come before a `::`.
fn declarable(piece: Piece) -> Vec<String> {
    let is_declared = |index: usize| {
        let next = piece[index + 1..].iter().find(|next| next.text != ")");
        is_constructor(piece[index].text)
            || next.is_some_and(|next| matches!(next.text, "::" | "∷" | ","))
    };
    let declared = (0..piece.len()).filter(|&index| is_declared(index));
    declared.filter_map(|index| name(&piece[index])).collect()
}

/// The variables that the left side of an equation or a signature names.
fn defined(piece: Piece) -> Vec<String> {
    let ends = |token: &Token| matches!(token.text, "=" | "|" | "::" | "∷");
    let left = &piece[..piece.iter().position(ends).unwrap_or(piece.len())];
    let variable = |token: &Token| name(token).filter(|name| !is_constructor(name));
    match left {
        [open, operator, close, ..]
            if (open.text, close.text) == ("(", ")") && operator.kind == Kind::Symbol =>
        {
            variable(operator).into_iter().collect()
        }
        [first, ..] if first.kind == Kind::Symbol || KEYWORDS[1..].contains(&first.text) => {
            Vec::new()
        }
        [_, comma, ..] if comma.text == "," => left.iter().filter_map(variable).collect(),
        // Without its equals sign, an operator may as well be of the right side.
        _ => match infix_operator(left).and_then(variable) {
            Some(operator) if left.len() < piece.len() => vec![operator],
            _ if piece[0].kind == Kind::Lower => variable(&piece[0]).into_iter().collect(),
            _ if left.len() < piece.len() => left.iter().filter_map(variable).collect(),
            _ => Vec::new(),
        },
    }
}

fn infix_operator<'t, 'a>(left: &'t [Token<'a>]) -> Option<&'t Token<'a>> {
    let mut depth = 0;
    (0..left.len()).find_map(|index| {
        let token = &left[index];
        depth = token.depth_after(depth);
        let is_mark =
            token.text == "@" || matches!(token.text, "!" | "~") && is_prefix(left, index);
        match token.kind {
            _ if depth > 0 || is_mark || token.text.starts_with(':') => None,
            Kind::Symbol => Some(token),
            _ => left.get(index + 1).filter(|_| token.text == "`"),
        }
    })
}

pub fn name(token: &Token) -> Option<String> {
    let is_reserved = KEYWORDS.contains(&token.text) || RESERVED_SYMBOLS.contains(&token.text);
    let is_name = matches!(token.kind, Kind::Lower | Kind::Upper | Kind::Symbol);
    (is_name && !is_reserved).then(|| token.text.into())
}
