//! Finds the SELECT statements in a text, and makes a [`Template`] of each.
//!
//! Knows nothing of the user's tables. A statement that cannot be used keeps its place and the
//! reason, and spoils no other.

mod clauses;
mod dialect;
mod holes;
mod lexer;
mod meaning;
mod names;
mod splitting;
mod template;

use serde::{Deserialize, Serialize};
use sqlparser::ast::{Ident, Query};
use sqlparser::dialect::{Dialect, GenericDialect, SQLiteDialect};
use sqlparser::parser::{Parser, ParserError};

pub use template::{ColumnUse, Hole, Output, Part, Role, Source, Template};

use crate::languages::strings::Piece;
use dialect::Word;
use lexer::{Kind, Text, Token};

/// Bounds the depth of a statement's tree too, since a chain of operators nests.
const MOST_TOKENS: usize = 10_000;
const DEEPEST_NESTING: usize = 200;

#[derive(Serialize, Deserialize)]
pub struct Statement {
    pub start_line: u32,
    pub end_line: u32,
    /// An error says why it cannot be run as it was meant.
    pub template: Result<Template, String>,
}

pub fn in_script(script: &str) -> Vec<Statement> {
    statements(&Text::of_script(script), |_| true)
}

/// Those of a text in source code, which must begin as SQL does.
pub fn in_string(pieces: &[Piece]) -> Vec<Statement> {
    let text = Text::of_pieces(pieces);
    statements(&text, splitting::is_no_prose)
}

fn statements(text: &Text, is_wanted: impl Fn(&[Token]) -> bool) -> Vec<Statement> {
    let tokens = text.tokens();
    let found = splitting::selects(&tokens, text.is_script).into_iter();
    let read = |tokens: &[Token]| Statement {
        start_line: tokens[0].line,
        end_line: tokens[tokens.len() - 1].line,
        template: template(tokens, text.is_script),
    };
    found.filter(|tokens| is_wanted(tokens)).map(read).collect()
}

fn template(tokens: &[Token], is_script: bool) -> Result<Template, String> {
    if tokens.len() > MOST_TOKENS {
        return Err(format!("it has more than {MOST_TOKENS} tokens"));
    }
    let words = dialect::words(tokens, is_script)?;
    let query = parse(&skeleton(&words))?;
    meaning::check(&query)?;
    let clauses = clauses::of(&words);
    let names = names::resolve(&query, &words, &clauses)?;
    let holes = holes::find(&query, &words, &clauses, &names);
    Ok(Template::new(&words, &clauses, names, holes))
}

/// What the parser is given. Each word has a line of its own, so a node's line tells its word.
fn skeleton(words: &[Word]) -> String {
    let spell = |word: &Word| {
        match word.kind {
            Kind::Name => "\"x\"",
            Kind::Text => "'x'",
            Kind::Number => "1",
            Kind::Parameter => "?",
            _ => word.sql.as_str(),
        }
        .to_owned()
            + "\n"
    };
    words.iter().map(spell).collect()
}

fn place_of(name: &Ident) -> Option<usize> {
    (name.span.start.line as usize).checked_sub(1)
}

pub fn parse(sql: &str) -> Result<Box<Query>, String> {
    let parse_as = |dialect: &dyn Dialect| {
        let parser = Parser::new(dialect).with_recursion_limit(DEEPEST_NESTING);
        let mut parser = parser.try_with_sql(sql)?;
        let query = parser.parse_query()?;
        parser.expect_token(&sqlparser::tokenizer::Token::EOF)?;
        Ok::<_, ParserError>(query)
    };
    let parsed = parse_as(&SQLiteDialect {}).or_else(|_| parse_as(&GenericDialect {}));
    parsed.map_err(|_| "it cannot be parsed".to_owned())
}
