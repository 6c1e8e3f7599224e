//! Spells a piece for tree-sitter so that only its shape is left.
//!
//! The grammar has every extension on, and would take `f.g` for a field, `[x|x<-xs]` for a
//! quasi-quotation and `f $x` for a splice; it also misreads some literals. So each name, operator
//! and literal is replaced by a harmless one in the same columns, and is read back from its token.

use super::lexer::{Kind, Token};
use super::pieces::Piece;
use crate::languages::haskell::syntax::Literal;

pub const KEYWORDS: [&str; 23] = [
    "_", "case", "class", "data", "default", "deriving", "do", "else", "foreign", "if", "import",
    "in", "infix", "infixl", "infixr", "instance", "let", "module", "newtype", "of", "then",
    "type", "where",
];

/// Keywords in some places, which the grammar tells from variables correctly.
const SOFT_KEYWORDS: [&str; 15] = [
    "anyclass",
    "as",
    "capi",
    "ccall",
    "export",
    "family",
    "forall",
    "hiding",
    "nominal",
    "phantom",
    "qualified",
    "representational",
    "role",
    "stock",
    "via",
];

pub const RESERVED_SYMBOLS: [&str; 14] = [
    "..", "::", "=", "\\", "|", "<-", "->", "=>", "∷", "←", "→", "⇒", "∀", "@",
];

pub struct Masked {
    pub text: String,
    /// Where each token starts in the text.
    pub offsets: Vec<usize>,
}

pub fn mask(piece: Piece, has_pattern_synonyms: bool) -> Masked {
    let mut masker = Masker {
        piece,
        has_pattern_synonyms,
        awaits_dot: false,
    };
    let margin = piece.iter().map(|token| token.indent).min().unwrap_or(0);
    let (mut text, mut offsets, mut column) = (String::new(), Vec::new(), 0);
    for (index, token) in piece.iter().enumerate() {
        if token.starts_line && index > 0 {
            text.push('\n');
            column = 0;
        }
        let gap = ((token.indent - margin) as usize)
            .saturating_sub(column)
            .max(masker.least_gap(index));
        text.extend(std::iter::repeat_n(' ', gap));
        offsets.push(text.len());
        let spelling = masker.spelling(index);
        column += gap + spelling.chars().count();
        text += &spelling;
    }
    text.push('\n');
    Masked { text, offsets }
}

struct Masker<'t, 'a> {
    piece: Piece<'t, 'a>,
    has_pattern_synonyms: bool,
    /// Whether a `forall` is open.
    awaits_dot: bool,
}

impl Masker<'_, '_> {
    fn spelling(&mut self, index: usize) -> String {
        let token = &self.piece[index];
        self.awaits_dot =
            matches!(token.text, "forall" | "∀") || self.awaits_dot && token.text != "=";
        let filled = |filler: &str| filler.repeat(token.text.chars().count());
        match token.kind {
            Kind::Lower if self.is_keyword(index) => token.text.into(),
            Kind::Lower if token.text == "safe" && self.before(index) == "import" => filled(" "),
            Kind::Lower => filled("v"),
            Kind::Upper => filled("C"),
            Kind::Symbol if self.is_syntax(index) => token.text.into(),
            Kind::Symbol if token.name().is_constructor() => format!(":{}", &filled("+")[1..]),
            Kind::Symbol => filled("+"),
            Kind::Literal(Literal::Text(_)) if token.last_line > token.position.line => {
                "\"\"".into()
            }
            Kind::Literal(Literal::Text(_)) => format!("\"{}\"", &filled("v")[2..]),
            Kind::Literal(_) => filled("1"),
            _ => token.text.into(),
        }
    }

    fn is_keyword(&self, index: usize) -> bool {
        match self.piece[index].text {
            "pattern" => self.has_pattern_synonyms,
            "safe" | "unsafe" | "interruptible" => self.piece[0].text == "foreign",
            word => KEYWORDS.contains(&word) || SOFT_KEYWORDS.contains(&word),
        }
    }

    fn is_syntax(&mut self, index: usize) -> bool {
        match self.piece[index].text {
            "-" | "*" => true,
            "." => std::mem::take(&mut self.awaits_dot),
            "!" | "~" => is_prefix(self.piece, index),
            symbol => RESERVED_SYMBOLS.contains(&symbol),
        }
    }

    /// The spaces that must precede a token. One is put into `[x|`, and the columns after it are
    /// restored at the next space that is not needed.
    fn least_gap(&self, index: usize) -> usize {
        let token = &self.piece[index];
        let is_after_quoter = token.text == "|" && index > 0 && self.before(index - 1) == "[";
        let is_parted = matches!(self.before(index), "]" | ",") && token.kind != Kind::Symbol;
        usize::from(is_after_quoter || !(token.is_tight || token.starts_line || is_parted))
    }

    fn before(&self, index: usize) -> &str {
        index
            .checked_sub(1)
            .map_or("", |before| self.piece[before].text)
    }
}

/// Whether the symbol clings to what follows and not to what precedes, as a bang does.
pub fn is_prefix(piece: Piece, index: usize) -> bool {
    let is_word =
        |token: &Token| matches!(token.kind, Kind::Lower | Kind::Upper | Kind::Literal(_));
    let closes = |token: &Token| is_word(token) || matches!(token.text, ")" | "]" | "}");
    let opens = |token: &Token| is_word(token) || matches!(token.text, "(" | "[" | "{");
    let follows_closing = piece[index].is_tight && piece[..index].last().is_some_and(closes);
    !follows_closing && (piece.get(index + 1)).is_some_and(|next| next.is_tight && opens(next))
}
