//! Refuses what SQLite would run, but not as its author meant it.

use sqlparser::ast::{BinaryOperator, DataType, Expr, Query, SetExpr, SetOperator, Value};

use crate::jobs::sql::syntax::{Node, walk};

/// What other databases provide under a bare name, which would pass for a column's.
const PSEUDO_COLUMNS: [&str; 4] = ["ROWNUM", "SYSDATE", "SYSTIMESTAMP", "CURRENT_USER"];
/// SQLite converts to a type whose name has one of these. To any other it makes a number.
const CONVERTIBLE: [&str; 7] = ["INT", "CHAR", "TEXT", "CLOB", "REAL", "FLOA", "DOUB"];

pub fn check(query: &Query) -> Result<(), String> {
    walk(query, &mut |node| match node {
        Node::Query(query) if intersects_first(&query.body) => {
            Some("SQLite gives INTERSECT no precedence".to_owned())
        }
        Node::Expression(expression) => objection(expression),
        _ => None,
    })
}

/// Whether the standard takes an INTERSECT before an operator on its left.
fn intersects_first(body: &SetExpr) -> bool {
    let SetExpr::SetOperation { left, right, .. } = body else {
        return false;
    };
    matches!(**right, SetExpr::SetOperation { op, .. } if op == SetOperator::Intersect)
        || intersects_first(left)
}

fn objection(expression: &Expr) -> Option<String> {
    match expression {
        Expr::Identifier(name) if PSEUDO_COLUMNS.contains(&name.value.to_uppercase().as_str()) => {
            Some(format!("SQLite has no {}", name.value.to_uppercase()))
        }
        Expr::Cast { data_type, .. } if !is_convertible(data_type) => {
            Some(format!("SQLite has no type {data_type}"))
        }
        Expr::TypedString(_) | Expr::Interval(_) => {
            Some("SQLite has no literals for dates and intervals".to_owned())
        }
        Expr::BinaryOp {
            left,
            op: BinaryOperator::Plus,
            right,
        } if is_text(left) || is_text(right) => {
            Some("`+` does not join texts in SQLite".to_owned())
        }
        _ => None,
    }
}

fn is_convertible(target: &DataType) -> bool {
    let name = target.to_string().to_uppercase();
    name != "INTERVAL" && CONVERTIBLE.iter().any(|part| name.contains(part))
}

fn is_text(expression: &Expr) -> bool {
    matches!(expression, Expr::Value(value) if matches!(value.value, Value::SingleQuotedString(_)))
}
