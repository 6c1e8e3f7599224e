//! Reads the parts of calls, loops and choices, which the generic tree leaves in the source's order.

use crate::languages::tree::Kind;
use crate::similarity::words::{Sort, Word, Worded};

/// A node of the generic tree.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub file: &'a Worded<'a>,
    pub number: usize,
}

/// How a loop gets its turns.
pub enum Head<'a> {
    Counting {
        counter: Node<'a>,
        bounds: [Node<'a>; 2],
        is_inclusive: bool,
    },
    Each {
        element: Node<'a>,
        of: Node<'a>,
    },
    Condition,
}

impl<'a> Node<'a> {
    pub fn kind(self) -> Kind {
        self.file.tree.nodes[self.number].kind
    }

    pub fn tokens(self) -> std::ops::Range<usize> {
        self.file.tree.nodes[self.number].tokens()
    }

    /// That of its first token.
    pub fn text(self) -> &'a str {
        self.spelling(self.tokens().start)
    }

    /// That of its first token.
    pub fn word(self) -> &'a Word {
        self.file.word(self.tokens().start)
    }

    /// Those that compute something.
    pub fn children(self) -> Vec<Self> {
        let declares =
            |one: &Self| matches!(one.kind(), Kind::Type | Kind::Import | Kind::Annotation);
        self.all_children().filter(|one| !declares(one)).collect()
    }

    /// In the common word for it, if there is one.
    pub fn operator(self) -> &'a str {
        let (tokens, mut children) = (self.tokens(), self.all_children());
        let first = children
            .next()
            .map_or(tokens.start..tokens.start, Self::tokens);
        let mut own = (tokens.start..first.start).chain(first.end..tokens.end);
        let token = own.find(|&token| !matches!(self.spelling(token), "(" | ")" | "`"));
        token.map_or("", |token| match self.file.word(token).sort {
            Sort::Common(common) => common,
            _ => self.spelling(token),
        })
    }

    /// The name that a call calls, and its operands, among which a receiver comes first.
    pub fn call(self) -> (Option<Self>, Vec<Self>) {
        let mut parts = self.children();
        if let Some(class) = (self.all_children().next()).filter(|one| one.kind() == Kind::Type) {
            return (Some(class), parts);
        }
        let place = match parts[..] {
            [_, name, ..] if name.kind() == Kind::Name && name.follows(".") => 1,
            [member, ..] if member.kind() == Kind::Member => {
                let inner = member.children();
                let last = inner.len().saturating_sub(1);
                parts.splice(..1, inner);
                last
            }
            _ => 0,
        };
        let is_named = parts.get(place).is_some_and(|one| one.kind() == Kind::Name);
        (is_named.then(|| parts.remove(place)), parts)
    }

    /// The test of an `if`, and then its branches.
    pub fn choice(self) -> Vec<Self> {
        let mut parts = self.children();
        if parts.len() == 3 && parts[1].follows("if") {
            parts.swap(0, 1);
        }
        parts
    }

    /// Whether it is a loop that builds a collection, and so begins with its result.
    pub fn is_comprehension(self) -> bool {
        self.word().sort != Sort::Common("for") && self.text() != "async"
    }

    /// The head of a loop, and what it does in each turn.
    pub fn turns(self) -> (Head<'a>, Vec<Self>) {
        let parts = self.children();
        if let Some(head) = counting(&parts) {
            return (head, parts[3..].to_vec());
        }
        let is_target = |one: Self| matches!(one.kind(), Kind::Name | Kind::Collection);
        match parts[..] {
            [result, element, of, ref tests @ ..] if self.is_comprehension() => {
                (Head::Each { element, of }, [tests, &[result]].concat())
            }
            [element, of, ref body @ ..] if is_target(element) && !body.is_empty() => {
                (Head::Each { element, of }, body.to_vec())
            }
            _ => (Head::Condition, parts),
        }
    }

    fn all_children(self) -> impl Iterator<Item = Self> {
        let children = self.file.tree.children(self.number);
        children.map(move |number| Self { number, ..self })
    }

    fn follows(self, text: &str) -> bool {
        let before = self.tokens().start.checked_sub(1);
        before.is_some_and(|token| self.spelling(token) == text)
    }

    fn spelling(self, token: usize) -> &'a str {
        self.file.tree.text(&self.file.tree.tokens[token])
    }
}

fn counting<'a>(parts: &[Node<'a>]) -> Option<Head<'a>> {
    let &[start, test, step, ..] = parts else {
        return None;
    };
    let start = match (start.kind(), test.kind(), step.kind()) {
        (Kind::Statement, Kind::Order, Kind::Update) => *start.children().first()?,
        (Kind::Assignment, Kind::Order, Kind::Update) => start,
        _ => return None,
    };
    match (&start.children()[..], &test.children()[..]) {
        (&[counter, from], &[_, to]) => Some(Head::Counting {
            counter,
            bounds: [from, to],
            is_inclusive: test.operator() == "<=",
        }),
        _ => None,
    }
}
