//! Says of each word which clause it is in.

use super::dialect::Word;

#[derive(Clone, Copy, PartialEq)]
pub enum Clause {
    Select,
    From,
    Using,
    /// WHERE, HAVING or ON.
    Filter,
    Group,
    Order,
    Limit,
    Offset,
}

#[derive(Clone, Copy)]
pub struct Position {
    pub clause: Clause,
    /// The brackets around it.
    pub depth: usize,
}

pub fn of(words: &[Word]) -> Vec<Position> {
    let (mut clause, mut outer) = (Clause::From, Vec::new());
    let position = |(at, word): (usize, &Word)| {
        let is_before = |next| words.get(at + 1).is_some_and(|word| word.is_any(&[next]));
        match word.sql.to_ascii_uppercase().as_str() {
            "(" => outer.push(clause),
            ")" => clause = outer.pop().unwrap_or(clause),
            "SELECT" => clause = Clause::Select,
            "FROM" if clause == Clause::Select => clause = Clause::From,
            "JOIN" => clause = Clause::From,
            "USING" => clause = Clause::Using,
            "WHERE" | "HAVING" | "ON" => clause = Clause::Filter,
            "GROUP" if is_before("BY") => clause = Clause::Group,
            "ORDER" if is_before("BY") => clause = Clause::Order,
            "LIMIT" if words.get(at + 2).is_some_and(|one| one.sql == ",") => {
                clause = Clause::Offset
            }
            "LIMIT" => clause = Clause::Limit,
            "," if clause == Clause::Offset => clause = Clause::Limit,
            "OFFSET" if clause == Clause::Limit => clause = Clause::Offset,
            _ => {}
        }
        let depth = outer.len();
        Position { clause, depth }
    };
    words.iter().enumerate().map(position).collect()
}
