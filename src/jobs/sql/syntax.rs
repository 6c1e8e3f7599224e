//! Writing names and values as SQL, and reading its tree.

use std::ops::ControlFlow;

use sqlparser::ast::{
    Expr, FunctionArg, FunctionArgExpr, FunctionArguments, Ident, Query, Select, Visit, Visitor,
};
use sqlparser::keywords::ALL_KEYWORDS;

use crate::value::Cell;

/// Keywords of some dialect that are common as names, and that SQLite takes as they are.
const HARMLESS: &str = "ID NAME VALUE DATE TIME YEAR MONTH DAY TYPE STATUS TEXT SOURCE LOCATION \
    LEVEL POSITION ACCOUNT COMMENT NUMBER SIZE OWNER ROLE LANGUAGE DATA RESULT INPUT";
/// SQLite's own keywords, which the parser does not list.
const RESERVED: &str = "ISNULL NOTNULL INDEXED GLOB RAISE";

/// In quotes, unless it is safe without.
pub fn name(name: &str) -> String {
    let upper = name.to_ascii_uppercase();
    let is_in = |list: &str| list.split(' ').any(|word| word == upper);
    let is_keyword = ALL_KEYWORDS.binary_search(&upper.as_str()).is_ok() || is_in(RESERVED);
    let is_plain = name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name
            .chars()
            .all(|one| one.is_ascii_alphanumeric() || one == '_');
    match is_plain && (!is_keyword || is_in(HARMLESS)) {
        true => name.to_owned(),
        false => quoted_name(name),
    }
}

pub fn quoted_name(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

pub fn literal(cell: &Cell) -> String {
    match cell {
        Cell::Null => "NULL".to_owned(),
        Cell::Integer(number) => number.to_string(),
        Cell::Real(number) => format!("{number:?}"),
        Cell::Text(text) => format!("'{}'", text.replace('\'', "''")),
    }
}

/// What names have in common if they differ only in case and in what stands between their words.
pub fn loosely(name: &str) -> String {
    let letters = name.chars().filter(|one| one.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}

/// The function, in lower case, and those of its arguments that are expressions.
pub fn call(expression: &Expr) -> Option<(String, Vec<&Expr>)> {
    let Expr::Function(function) = expression else {
        return None;
    };
    let FunctionArguments::List(list) = &function.args else {
        return None;
    };
    let arguments = list.args.iter().filter_map(|argument| match argument {
        FunctionArg::Unnamed(FunctionArgExpr::Expr(argument)) => Some(argument),
        _ => None,
    });
    Some((
        function.name.to_string().to_lowercase(),
        arguments.collect(),
    ))
}

pub enum Node<'a> {
    Query(&'a Query),
    EndOfQuery,
    Select(&'a Select),
    Expression(&'a Expr),
    Name(&'a Ident),
}

/// Shows each node before those in it, until `visit` objects.
pub fn walk(
    tree: &impl Visit,
    visit: &mut dyn FnMut(Node) -> Option<String>,
) -> Result<(), String> {
    tree.visit(&mut Walker(visit))
        .break_value()
        .map_or(Ok(()), Err)
}

/// The only visitor, because each is compiled for the whole of the parser's large tree.
struct Walker<'a>(&'a mut dyn FnMut(Node) -> Option<String>);

impl Walker<'_> {
    fn show(&mut self, node: Node) -> ControlFlow<String> {
        (self.0)(node).map_or(ControlFlow::Continue(()), ControlFlow::Break)
    }
}

impl Visitor for Walker<'_> {
    type Break = String;

    fn pre_visit_query(&mut self, query: &Query) -> ControlFlow<String> {
        self.show(Node::Query(query))
    }

    fn post_visit_query(&mut self, _: &Query) -> ControlFlow<String> {
        self.show(Node::EndOfQuery)
    }

    fn pre_visit_select(&mut self, select: &Select) -> ControlFlow<String> {
        self.show(Node::Select(select))
    }

    fn pre_visit_expr(&mut self, expression: &Expr) -> ControlFlow<String> {
        self.show(Node::Expression(expression))
    }

    fn pre_visit_ident(&mut self, name: &Ident) -> ControlFlow<String> {
        self.show(Node::Name(name))
    }
}
