//! The functions, types and instances of a Haskell file, and which of them are stubs.

use std::ops::Range;

use super::super::read::lexer::{Kind as Lexeme, Token};
use super::super::read::pieces::{Piece, lines_of};
use super::{extent, span, split};
use crate::languages::grafting::{
    Definition, Kind, Parameter, Parts, Space, Word, line_end, with_comments_above,
};

const KEYWORDS: &str = "case class data deriving do else if import in infix infixl infixr instance \
    let module newtype of then type where _ = | -> <- :: => .. \\ @ ~";
/// The only constructor of a type that is still to be designed.
const PLACEHOLDERS: [&str; 6] = ["Dummy", "Placeholder", "Stub", "TODO", "Todo", "Undefined"];
/// For the parameters that no equation names.
const USUAL_NAMES: [&str; 4] = ["x", "y", "z", "w"];

pub fn read(pieces: &[Piece], text: &str, parts: &mut Parts) {
    let pieces = Vec::from_iter(
        pieces
            .iter()
            .copied()
            .filter(|one| !matches!(one[0].text, "import" | "module")),
    );
    let is_same =
        |one: &Piece, next: &Piece| defined(one).is_some() && defined(one) == defined(next);
    let mut reader = Reader { text, parts };
    for group in pieces.chunk_by(is_same) {
        group.iter().for_each(|piece| reader.words(piece));
        let definition = match defined(group[0]) {
            Some(name) => reader.function(name, group, &pieces),
            None => reader.declaration(group[0]),
        };
        reader.parts.definitions.push(definition);
    }
}

/// The function that a signature or an equation is of.
fn defined<'a>(piece: Piece<'_, 'a>) -> Option<&'a str> {
    let head = head(piece);
    let mut depth = 0;
    let infix = head.iter().position(|token| {
        depth = token.depth_after(depth);
        depth == 0
            && (token.text == "`"
                || token.kind == Lexeme::Symbol && is_name(token) && token.text != "!")
    });
    match (head, infix) {
        ([first, ..], _) if first.kind == Lexeme::Lower && !is_name(first) => None,
        (_, Some(at)) => Some(head.get(at + usize::from(head[at].text == "`"))?.text),
        ([open, operator, close, ..], _) if (open.text, close.text) == ("(", ")") => {
            Some(operator.text)
        }
        ([name, rest @ ..], _) if name.kind == Lexeme::Lower => rest
            .first()
            .is_none_or(|next| next.text != ",")
            .then_some(name.text),
        _ => None,
    }
}

/// What precedes a type, a guard or a body.
fn head<'t, 'a>(piece: Piece<'t, 'a>) -> Piece<'t, 'a> {
    ["::", "=", "|"]
        .iter()
        .fold(piece, |rest, end| split(rest, end)[0])
}

fn is_signature(piece: Piece) -> bool {
    piece
        .get(head(piece).len())
        .is_some_and(|next| next.text == "::")
}

fn is_name(token: &Token) -> bool {
    matches!(token.kind, Lexeme::Lower | Lexeme::Upper | Lexeme::Symbol)
        && !KEYWORDS.split(' ').any(|keyword| keyword == token.text)
}

/// The arguments of an equation's head, each of which is a name or a pattern.
fn patterns<'t, 'a>(equation: Piece<'t, 'a>) -> Vec<Piece<'t, 'a>> {
    let mut depth = 0;
    let atoms = head(equation).chunk_by(|one, next| {
        depth = one.depth_after(depth);
        depth > 0 || one.text == "!" || one.text == "@" || matches!(next.text, "@" | "{")
    });
    atoms.skip(1).collect()
}

struct Reader<'a> {
    text: &'a str,
    parts: &'a mut Parts,
}

impl Reader<'_> {
    fn words(&mut self, piece: Piece) {
        let own = defined(piece).filter(|_| !is_signature(piece));
        let head = own.map_or(&[][..], |_| head(piece));
        for token in piece.iter().filter(|token| is_name(token)) {
            let mut range = span(token, self.text);
            // Of a qualified name, only the module tells what must be imported.
            if token.name().qualifier.is_some() {
                range.end -= token.name().text.len();
            }
            let is_local = token.kind == Lexeme::Lower
                && own != Some(token.text)
                && head.iter().any(|bound| bound.text == token.text);
            let space = if is_local {
                Space::Local
            } else {
                Space::Global
            };
            self.parts.words.push(Word {
                is_assigned: is_local && range.end <= extent(head, self.text).end,
                ..Word::new(range, space)
            });
        }
    }

    fn plain(&self, group: &[Piece]) -> Definition {
        let (first, last) = (group[0], group[group.len() - 1]);
        let start = extent(first, self.text).start;
        let end = extent(last, self.text).end;
        let rest = &self.text[end..line_end(self.text, end)];
        let end = end
            + if rest.trim_start().starts_with("--") {
                rest.len()
            } else {
                0
            };
        Definition {
            span: with_comments_above(self.text, &self.parts.comments, start)..end,
            lines: (lines_of(first).0, lines_of(last).1),
            is_static: true,
            ..Definition::default()
        }
    }

    /// Its signature may stand elsewhere, and be that of several functions.
    fn function(&self, name: &str, group: &[Piece], all: &[Piece]) -> Definition {
        let plain = self.plain(group);
        let equations = Vec::from_iter(group.iter().copied().filter(|one| !is_signature(one)));
        let Some(first) = equations.first() else {
            return companion(plain, vec![name.into()]);
        };
        let is_own =
            |one: &&Piece| is_signature(one) && head(one).iter().any(|token| token.text == name);
        let signature = all.iter().find(is_own);
        let mut types = signature.map_or_else(Vec::new, |one| self.types(one));
        let declared = types.pop();
        let mut patterns = patterns(first);
        patterns
            .retain(|pattern| !matches!(pattern, [only] if only.text == name || only.text == "`"));
        let arity = types.len().max(patterns.len());
        let parameter = |position: usize| Parameter {
            name: parameter_name(&patterns, position, equations.len() == 1),
            declared: types.get(position).cloned().unwrap_or_default(),
            ..Parameter::default()
        };
        Definition {
            name: name.into(),
            signature: signature
                .filter(|one| !head(one).iter().any(|token| token.text == ","))
                .map(|one| extent(&one[head(one).len() + 1..], self.text)),
            has_unknown_arity: signature.is_none(),
            body: extent(first, self.text).start..plain.span.end,
            parameters: (0..arity).map(parameter).collect(),
            declared: declared.unwrap_or_default(),
            is_stub: equations.iter().all(|one| is_excuse(one)),
            ..plain
        }
    }

    /// Those of the parameters, then that of the result.
    fn types(&self, signature: Piece) -> Vec<String> {
        let whole = &signature[head(signature).len() + 1..];
        let bare = split(whole, "=>").pop().unwrap_or(whole);
        let written = |ty| self.text[extent(ty, self.text)].to_owned();
        split(bare, "->").into_iter().map(written).collect()
    }

    /// The clause with the space before it. Without one, where it would go.
    fn deriving(&self, piece: Piece) -> Range<usize> {
        extent(split(piece, "deriving")[0], self.text).end..extent(piece, self.text).end
    }

    fn declaration(&self, piece: Piece) -> Definition {
        let plain = self.plain(&[piece]);
        let heading = split(split(piece, "where")[0], "=")[0];
        let subject = split(heading, "=>").pop().unwrap_or(heading);
        let mut names = subject.iter().filter(|token| is_name(token));
        if !matches!(piece[0].text, "data" | "newtype" | "type" | "class") {
            let is_instance = matches!(piece[0].text, "instance" | "deriving");
            let names = if is_instance { subject } else { head(piece) }.iter();
            let is_subject =
                |token: &&Token| is_name(token) && is_instance == (token.kind == Lexeme::Upper);
            let names = names.filter(is_subject).skip(is_instance.into());
            return companion(plain, names.map(|token| token.text.into()).collect());
        }
        let rest = split(&piece[heading.len()..], "deriving")[0];
        let after = |marks: &[&str]| {
            let pairs = rest.windows(2).filter(|pair| marks.contains(&pair[0].text));
            Vec::from_iter(pairs.map(|pair| pair[1].text.to_owned()))
        };
        let is_data = matches!(piece[0].text, "data" | "newtype");
        let cases = if is_data {
            after(&["=", "|"])
        } else {
            Vec::new()
        };
        let fields = rest.windows(2).filter(|pair| pair[1].text == "::");
        let fields = fields.map(|pair| pair[0].text.to_owned());
        Definition {
            kind: Kind::Type,
            signature: is_data.then(|| self.deriving(piece)),
            name: names.next().map_or("", |name| name.text).into(),
            also: cases.iter().cloned().chain(fields).collect(),
            is_stub: matches!(&cases[..], [only] if PLACEHOLDERS.contains(&only.trim_end_matches(char::is_numeric)))
                || is_data && cases.is_empty(),
            cases,
            ..plain
        }
    }
}

fn companion(plain: Definition, also: Vec<String>) -> Definition {
    Definition {
        kind: Kind::Companion,
        also,
        ..plain
    }
}

/// With several equations, a name may stand for another parameter in each.
fn parameter_name(patterns: &[Piece], position: usize, is_only: bool) -> String {
    let is_taken = |name: &str| {
        patterns
            .iter()
            .copied()
            .flatten()
            .any(|token| token.text == name)
    };
    match (patterns.get(position), USUAL_NAMES.get(position)) {
        (Some([name]), _) if name.kind == Lexeme::Lower && is_name(name) && is_only => {
            name.text.into()
        }
        (_, Some(usual)) if !is_taken(usual) && is_only => (*usual).into(),
        _ => format!("argument{}", position + 1),
    }
}

fn is_excuse(equation: Piece) -> bool {
    let body = equation.get(head(equation).len()..).unwrap_or_default();
    let mut words = body
        .iter()
        .filter(|token| !matches!(token.text, "=" | "$" | "(" | ")"));
    match (
        words.next().map(|first| first.text),
        words.next(),
        words.next(),
    ) {
        (Some("undefined" | "_"), None, _) => true,
        (Some("error"), Some(message), None) => message.text.starts_with('"'),
        _ => false,
    }
}
