//! Haskell in the generic tree. Operators nest to the right, whatever their fixity.

use std::ops::Range;
use std::path::Path;
use std::sync::LazyLock;

use tree_sitter::{Node, TreeCursor};

use super::lexer::{self, Kind as Lexeme, Token};
use super::mask::{KEYWORDS, mask};
use super::pieces::{self, Piece};
use super::pragmas::Pragmas;
use super::tree::optional;
use super::{code_of, damage, preprocess};
use crate::languages::support::{Dialect, Growth, Role, Roles, class_of_word, parse};
use crate::languages::tree::{Class, Kind, Tree};

static ROLES: LazyLock<Roles> =
    LazyLock::new(|| Roles::new(&tree_sitter_haskell::LANGUAGE.into(), role));

pub fn tree(path: &Path, text: &str) -> Result<Tree, String> {
    let code = code_of(path, text);
    let source = preprocess::preprocess(&code);
    let tokens = lexer::tokens(&source.text);
    let pragmas = Pragmas::of(&tokens);
    let (code, comments): (Vec<_>, Vec<_>) = tokens.iter().cloned().partition(Token::is_code);
    let (header, pieces) = pieces::cut(&code);
    let module = header.and_then(|header| header.get(1));
    let mut growth = Growth::new(module.map_or("Main", |name| name.text));
    let lines = Lines::new(text, &source.text);
    comments
        .iter()
        .for_each(|one| add(one, &lines, &mut growth));
    add_whole(
        header.unwrap_or_default(),
        Kind::Import,
        &lines,
        &mut growth,
    );
    for piece in pieces {
        add_piece(piece, &pragmas, &lines, &mut growth)?;
    }
    Ok(growth.finish())
}

fn add_piece(
    piece: Piece,
    pragmas: &Pragmas,
    lines: &Lines,
    growth: &mut Growth,
) -> Result<(), String> {
    let mut kind = Kind::Error;
    if piece[0].text == "import" {
        kind = Kind::Import;
    } else if damage::obstacle(piece, pragmas)?.is_none() {
        let masked = mask(piece, pragmas.has("PatternSynonyms"));
        let syntax = parse(&tree_sitter_haskell::LANGUAGE.into(), &masked.text)?;
        if !syntax.root_node().has_error() {
            let mut haskell = Haskell {
                piece,
                lines,
                offsets: &masked.offsets,
                added: 0,
            };
            return growth.graft(syntax.root_node(), &mut haskell);
        }
    }
    add_whole(piece, kind, lines, growth);
    Ok(())
}

fn add_whole(piece: Piece, kind: Kind, lines: &Lines, growth: &mut Growth) {
    growth.open(kind);
    piece.iter().for_each(|token| add(token, lines, growth));
    growth.close();
}

fn add(token: &Token, lines: &Lines, growth: &mut Growth) {
    let class = match token.kind {
        Lexeme::Comment | Lexeme::Pragma => Class::Comment,
        Lexeme::Literal(_) => Class::Literal,
        Lexeme::Upper if matches!(token.text, "True" | "False") => Class::Literal,
        Lexeme::Lower if KEYWORDS.contains(&token.text) => Class::Keyword,
        Lexeme::Lower | Lexeme::Upper => Class::Identifier,
        Lexeme::Special => class_of_word(token.text),
        _ => Class::Operator,
    };
    growth.token(class, token.text, token.position.line, lines.bytes(token));
}

/// For each line, where it starts in the file, and whether its code still stands in its columns.
struct Lines(Vec<(usize, bool)>);

impl Lines {
    fn new(file: &str, preprocessed: &str) -> Self {
        let mut start = 0;
        let lines = file.split('\n').zip(preprocessed.split('\n'));
        Self(Vec::from_iter(lines.map(|(line, code)| {
            start += line.len() + 1;
            let is_kept = line == code
                || line
                    .strip_prefix('>')
                    .is_some_and(|rest| code.get(1..) == Some(rest));
            (start - line.len() - 1, is_kept)
        })))
    }

    fn bytes(&self, token: &Token) -> Range<usize> {
        let at = |line: u32, column: usize| match self.0.get(line as usize - 1) {
            Some(&(start, true)) => start + column,
            other => other.or(self.0.last()).map_or(0, |line| line.0),
        };
        let column = token.position.column as usize;
        let last = token.text.rsplit_once('\n');
        let end = last.map_or(column + token.text.len(), |(_, last)| last.len());
        at(token.position.line, column)..at(token.last_line, end)
    }
}

struct Haskell<'a> {
    piece: Piece<'a, 'a>,
    lines: &'a Lines,
    /// Where each token starts in the text that was parsed.
    offsets: &'a [usize],
    added: usize,
}

impl Haskell<'_> {
    /// The first token of the node that is no bracket or backtick.
    fn word(&self, node: Node) -> Option<&str> {
        let first = (self.offsets).partition_point(|&start| start < node.start_byte());
        let mut rest = self.piece[first..].iter();
        Some(rest.find(|token| token.kind != Lexeme::Special)?.text)
    }

    fn literal(&self, node: Node) -> Kind {
        match self.word(node) {
            Some(text) if text.starts_with(['"', '\'']) => Kind::Text,
            _ => Kind::Number,
        }
    }

    fn operation(&self, node: Node) -> Kind {
        match optional(node, "operator").and_then(|operator| self.word(operator)) {
            Some("!") => Kind::Index,
            Some(operator) => Kind::of_operator(operator).unwrap_or(Kind::Operation),
            None => Kind::Operation,
        }
    }
}

impl Dialect for Haskell<'_> {
    fn role(&self, cursor: &TreeCursor, parent: Kind) -> Role {
        let (node, field) = (cursor.node(), cursor.field_name());
        let is_top = matches!(parent, Kind::File | Kind::Class);
        match (node.kind(), field) {
            _ if !node.is_named() => Role::Transparent,
            (_, Some("type" | "context")) => Role::Node(Kind::Type),
            (_, Some("operator")) => Role::Token(Class::Operator),
            ("apply", Some("function")) => Role::Transparent,
            ("signature" | "bind", _) if is_top => Role::Node(Kind::Function),
            ("signature", _) if parent == Kind::Block => Role::Node(Kind::Type),
            ("match", _) if optional(node, "guards").is_some() => Role::Node(Kind::If),
            ("match", _) if parent == Kind::Function => Role::Node(Kind::Return),
            ("literal", _) => Role::Leaf(self.literal(node)),
            ("infix", _) => Role::Node(self.operation(node)),
            _ => ROLES.of(node),
        }
    }

    fn name(&self, node: Node) -> Option<&str> {
        let operator = || {
            let head = node.named_child(0).filter(|head| head.kind() == "infix")?;
            optional(head, "operator")
        };
        self.word(optional(node, "name").or_else(operator)?)
    }

    /// The lexer has told the classes.
    fn spell(&mut self, node: Node, _class: Class, growth: &mut Growth) {
        let end = (self.offsets).partition_point(|&start| start < node.end_byte());
        for token in self.piece.get(self.added..end).unwrap_or_default() {
            add(token, self.lines, growth);
        }
        self.added = self.added.max(end);
    }

    fn has_equations(&self) -> bool {
        true
    }
}

fn role(kind: &str) -> Role {
    Role::Node(match kind {
        "variable" | "constructor" | "qualified" | "wildcard" | "prefix_id" => {
            return Role::Leaf(Kind::Name);
        }
        "data_type" | "newtype" | "type_synonym" | "deriving_instance" | "fixity" => Kind::Type,
        "data_family" | "data_instance" | "type_family" | "type_instance" => Kind::Type,
        "foreign_import" | "foreign_export" | "kind_signature" | "type_patterns" => Kind::Type,
        "class" | "instance" => Kind::Class,
        "function" => Kind::Function,
        "patterns" => Kind::Parameters,
        "lambda" | "left_section" | "right_section" => Kind::Lambda,
        "do" | "local_binds" | "alternatives" => Kind::Block,
        "exp" | "let" => Kind::Statement,
        "bind" => Kind::Assignment,
        "conditional" => Kind::If,
        "list_comprehension" => Kind::Loop,
        "case" | "lambda_case" | "multi_way_if" => Kind::Switch,
        "alternative" => Kind::Case,
        "apply" | "arithmetic_sequence" | "record" => Kind::Call,
        "list" | "tuple" => Kind::Collection,
        "negation" => Kind::Difference,
        _ => return Role::Transparent,
    })
}
