//! How Haskell's definitions are read for grafting, and how new equations are written.
//!
//! It goes by tokens and layout alone. Only the variables of an equation's head count as local:
//! any other name is renamed wherever it stands, which keeps the meaning whatever binds it.

mod definitions;
mod imports;
mod types;

use std::ops::Range;

use indexmap::IndexSet;

use super::read::lexer::{self, Kind, Token};
use super::read::pieces;
use super::snippets::{quoted, scalar};
use crate::languages::grafting::{Definition, Grafting, Outline, Parameter, Parts, Style};
use crate::languages::{Expression, PrintedCall};
use crate::value::Value;
use types::{converted, type_name};

static STYLE: Style = Style {
    comment: "--",
    indentation: "  ",
    gap: 1,
    has_equations: true,
    needs_classes: false,
};

pub struct Syntax;

impl Grafting for Syntax {
    fn parts(&self, text: &str) -> Result<Parts, String> {
        let (code, comments): (Vec<_>, Vec<_>) =
            lexer::tokens(text).into_iter().partition(Token::is_code);
        let (header, pieces) = pieces::cut(&code);
        let mut parts = Parts::default();
        for comment in &comments {
            match comment.kind {
                Kind::Pragma => parts.imports.extend(imports::extensions(comment, text)),
                _ => parts.comments.push(span(comment, text)),
            }
        }
        let literals = code.iter().filter(|token| token.text.contains('\n'));
        parts.texts = literals.map(|token| span(token, text)).collect();
        let opened = code
            .windows(2)
            .filter(|pair| pair[0].opens_block() || pair[0].text == "case");
        parts.anchors = opened.map(|pair| span(&pair[1], text).start).collect();
        imports::read(header, &pieces, text, &mut parts);
        definitions::read(&pieces, text, &mut parts);
        Ok(parts)
    }

    fn style(&self) -> &'static Style {
        &STYLE
    }

    fn neighbours(&self, _: &Outline) -> Vec<String> {
        Vec::new()
    }

    fn wrapper(&self, _: &Definition, parameters: &[Parameter], call: &PrintedCall) -> String {
        let imports = call.imports.join("\n");
        format!(
            "{imports}\n{} = {}",
            head("wrapper_", parameters),
            call.call
        )
    }

    fn delegation(
        &self,
        host: &Definition,
        donor: &Definition,
        name: &str,
        arguments: &[String],
    ) -> PrintedCall {
        let mut result =
            Expression::variable(&prefix(name), type_name(&donor.declared), &true.into());
        for (wanted, argument) in donor.parameters.iter().zip(arguments) {
            let own = host.parameters.iter().find(|own| own.name == *argument);
            let value = own.map(|own| converted(self.operand(own, &true.into()), &wanted.declared));
            result.text += &format!(
                " {}",
                value.as_ref().map_or(argument.clone(), Expression::operand)
            );
            result
                .imports
                .extend(value.into_iter().flat_map(|value| value.imports));
            result.is_compound = true;
        }
        let mut printed = converted(result, &host.declared).printed();
        printed.call = format!("{} = {}", head(&host.name, &host.parameters), printed.call);
        printed
    }

    fn binding(&self, _: &Parameter, name: &str, value: &str) -> String {
        format!("{name} = {value}")
    }

    fn field(&self, _: &Definition, name: &str) -> String {
        name.into()
    }

    fn keeping(&self, _: &Definition, parameter: &Parameter) -> (Option<String>, String) {
        (None, parameter.name.clone())
    }

    fn united(&self, ours: &str, theirs: &str) -> String {
        let classes = |clause| {
            let tokens = lexer::tokens(clause).into_iter();
            IndexSet::<_>::from_iter(
                tokens
                    .filter(|one| one.kind == Kind::Upper)
                    .map(|one| one.text),
            )
        };
        let (own, wanted) = (classes(ours), classes(theirs));
        let space = ours.split_once("deriving").map_or(" ", |parts| parts.0);
        match wanted.is_subset(&own) {
            true => ours.into(),
            false => format!(
                "{space}deriving ({})",
                Vec::from_iter(&own | &wanted).join(", ")
            ),
        }
    }

    fn literal(&self, value: &Value, declared: &str) -> Option<String> {
        match value {
            Value::Text(text) if declared == "Char" => Some(quoted(text, '\'')),
            Value::Text(text) if matches!(declared, "String" | "[Char]") => Some(quoted(text, '"')),
            Value::Bool(_) | Value::Int(_) | Value::Float(_) => Some(scalar(value).operand()),
            _ => None,
        }
    }

    fn changed(&self, written: &str, value: &Value) -> Option<String> {
        self.literal(
            value,
            if written.starts_with('\'') {
                "Char"
            } else {
                "String"
            },
        )
    }

    fn operand(&self, parameter: &Parameter, value: &Value) -> Expression {
        let ty = match &*parameter.declared {
            "" => types::natural(value),
            declared => type_name(declared),
        };
        Expression::variable(&parameter.name, ty, value)
    }

    fn returned(&self, result: Expression, host: &Definition, _: &Value) -> PrintedCall {
        converted(result, &host.declared).printed()
    }
}

fn head(name: &str, parameters: &[Parameter]) -> String {
    let names = parameters.iter().map(|one| one.name.clone());
    Vec::from_iter(std::iter::once(prefix(name)).chain(names)).join(" ")
}

fn prefix(name: &str) -> String {
    match super::syntax::is_operator(name) {
        true => format!("({name})"),
        false => name.into(),
    }
}

/// Where a token stands in the text that it was cut from.
fn span(token: &Token, text: &str) -> Range<usize> {
    let start = token.text.as_ptr().addr() - text.as_ptr().addr();
    start..start + token.text.len()
}

/// From the first token to the last. Empty if there are none.
fn extent(tokens: &[Token], text: &str) -> Range<usize> {
    let ends = tokens.first().zip(tokens.last());
    ends.map_or(0..0, |(first, last)| {
        span(first, text).start..span(last, text).end
    })
}

/// Cuts at the separators that no bracket encloses.
fn split<'t, 'a>(tokens: &'t [Token<'a>], separator: &str) -> Vec<&'t [Token<'a>]> {
    let mut depth = 0;
    let pieces = tokens.split(|token| {
        depth = token.depth_after(depth);
        depth == 0 && token.text == separator
    });
    pieces.collect()
}
