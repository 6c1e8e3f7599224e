//! Finds where each query starts and ends among other statements, with or without semicolons.

use super::lexer::{Kind, Token, VERBS};

const JOINERS: [&str; 6] = ["UNION", "ALL", "DISTINCT", "EXCEPT", "INTERSECT", "MINUS"];
const WRITERS: [&str; 5] = ["INSERT", "REPLACE", "UPDATE", "DELETE", "MERGE"];

/// The queries that stand alone or define a view. A text that is no script must begin with one.
pub fn selects<'a, 'b>(tokens: &'a [Token<'b>], is_script: bool) -> Vec<&'a [Token<'b>]> {
    let mut selects = Vec::new();
    for mut rest in tokens.split(|token| token.kind == Kind::End) {
        while !rest.is_empty() {
            let (statement, after) = rest.split_at(length(rest));
            selects.extend(query_in(statement));
            let is_sql = begins_query(statement) || statement[0].is_any(&VERBS);
            rest = if is_script || is_sql { after } else { &[] };
        }
    }
    selects
}

/// "Select a file from the list" parses as SQL, but no programmer writes SQL like that.
pub fn is_no_prose(tokens: &[Token]) -> bool {
    let is_technical = |token: &Token| {
        token.kind == Kind::Parameter || token.is_any(&["*", "=", "(", "<", ">", "WHERE"])
    };
    let from = tokens.iter().find(|token| token.is_any(&["FROM"]));
    let has_article = tokens.iter().any(|token| token.is_any(&["the", "your"]));
    let is_sentence = tokens[0].text.starts_with("Se") && !tokens.iter().any(is_technical);
    from.is_some_and(|from| from.text == "FROM" || !(has_article || is_sentence))
}

fn begins_query(tokens: &[Token]) -> bool {
    match &tokens[tokens.iter().take_while(|one| one.text == "(").count()..] {
        [first, ..] if first.is_any(&["SELECT"]) => true,
        [first, _, third, fourth, ..] if first.is_any(&["WITH"]) => {
            third.is_any(&["AS", "("]) || fourth.is_any(&["AS", "("])
        }
        _ => false,
    }
}

/// Each token outside all brackets, with its place.
fn outermost<'a, 'b>(tokens: &'a [Token<'b>]) -> impl Iterator<Item = (usize, &'a Token<'b>)> {
    let mut depth = 0_usize;
    tokens.iter().enumerate().filter(move |(_, token)| {
        let before = depth;
        depth = match token.text {
            "(" => depth + 1,
            ")" => depth.saturating_sub(1),
            _ => depth,
        };
        before == 0
    })
}

/// That of the first statement.
fn length(tokens: &[Token]) -> usize {
    let mut awaits_query = tokens[0].is_any(&["WITH", "INSERT", "REPLACE", "EXPLAIN"]);
    for (at, token) in outermost(tokens).skip(1) {
        let before = &tokens[at - 1];
        let is_awaited = awaits_query || before.is_any(&JOINERS) || before.is_any(&["AS"]);
        let ends = if token.is_any(&["SELECT", "WITH"]) && begins_query(&tokens[at..]) {
            awaits_query = token.is_any(&["WITH"]);
            !is_awaited
        } else {
            awaits_query &= !token.is_any(&["VALUES"]);
            let is_alone = tokens.get(at + 1).is_none_or(|next| next.line > token.line);
            let is_operand = before.kind == Kind::Symbol && !before.is_any(&[")", "*"]);
            token.gap.contains('\n')
                && !(is_operand || is_awaited || before.is_any(&["SELECT", "FROM", "BY", "FOR"]))
                && (token.is_any(&VERBS) || (token.text == "/" && is_alone))
        };
        if ends {
            return at;
        }
    }
    tokens.len()
}

fn query_in<'a, 'b>(statement: &'a [Token<'b>]) -> Option<&'a [Token<'b>]> {
    if begins_query(statement) {
        let mut verbs = outermost(statement).map(|(_, token)| token);
        let verb = verbs.find(|token| token.is_any(&["SELECT"]) || token.is_any(&WRITERS));
        return (!verb.is_some_and(|verb| verb.is_any(&WRITERS))).then_some(statement);
    }
    let (at, _) = outermost(statement).find(|(_, token)| token.is_any(&["AS"]))?;
    let is_view = statement[..at].iter().any(|token| token.is_any(&["VIEW"]));
    Some(&statement[at + 1..]).filter(|query| is_view && begins_query(query))
}
