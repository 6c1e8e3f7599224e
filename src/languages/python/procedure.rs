//! A Python function as a [`Procedure`].

use tree_sitter::Node;

use super::read::masked;
use crate::languages::procedure::{
    Arm, Loop, Procedure, Quoter, Repeat, Scope, Sink, Step, Switch, Try, UNREADABLE, join,
};
use crate::languages::segments::nodes::{children, fields};
use crate::languages::support::parse;
use crate::languages::tree::{Kind, Tree};

const ANY: &str = "any exception";

pub fn procedure(text: &str, tree: &Tree, node: usize) -> Result<Procedure, String> {
    let masked = masked(text)?;
    let syntax = parse(&tree_sitter_python::LANGUAGE.into(), &masked)?;
    let reader = Reader {
        quoter: Quoter { text, tree },
        masked: &masked,
    };
    if tree.nodes[node].kind != Kind::Function {
        let mut statements = children(syntax.root_node());
        statements.retain(|one| tree.bytes(node).contains(&(one.end_byte() - 1)));
        let steps = statements
            .into_iter()
            .filter_map(|one| reader.statement(one));
        return Ok(Procedure::of_statements(steps.collect()));
    }
    let start = tree.bytes(node).start;
    let first = syntax
        .root_node()
        .descendant_for_byte_range(start, start + 1);
    let definition =
        std::iter::successors(first, Node::parent).find(|one| one.kind() == "function_definition");
    Ok(reader.definition(definition.ok_or(UNREADABLE)?))
}

struct Reader<'a> {
    quoter: Quoter<'a>,
    masked: &'a str,
}

impl Reader<'_> {
    fn definition(&self, node: Node) -> Procedure {
        let around = node
            .parent()
            .filter(|one| one.kind() == "decorated_definition");
        let mut decorators = around.map(children).unwrap_or_default();
        decorators.pop();
        let noun = match node.kind() {
            "class_definition" => "class",
            _ if is_async(node) => "async function",
            _ => "function",
        };
        let parts = ["name", "type_parameters", "parameters", "superclasses"];
        let named = String::from_iter(parts.iter().filter_map(|name| self.optional(node, name)));
        let result = self.optional(node, "return_type");
        let result = result.map_or_else(String::new, |kind| format!(" → {kind}"));
        Procedure {
            notes: decorators.into_iter().map(|one| self.quote(one)).collect(),
            heading: format!("{noun} {named}{result}"),
            body: self.part(node, "body"),
        }
    }

    fn part(&self, node: Node, name: &str) -> Vec<Step> {
        let block = node.child_by_field_name(name);
        block.map_or_else(Vec::new, |block| self.block(block))
    }

    fn block(&self, node: Node) -> Vec<Step> {
        let statements = children(node).into_iter();
        statements.filter_map(|one| self.statement(one)).collect()
    }

    /// That of an `else`, an `except` or a `finally`.
    fn clause(&self, node: Node) -> Vec<Step> {
        let block = children(node).into_iter().find(|one| one.kind() == "block");
        block.map_or_else(Vec::new, |block| self.block(block))
    }

    /// `None` for one that does nothing, such as a docstring.
    fn statement(&self, node: Node) -> Option<Step> {
        Some(match node.kind() {
            "pass_statement" => return None,
            _ if self.quoter.tokens(node.byte_range()).is_empty() => return None,
            _ if self.is_damaged(node) => Step::Unread(self.lines(node)),
            "function_definition" | "class_definition" => Step::Define(self.definition(node)),
            "decorated_definition" => return self.statement(children(node).pop()?),
            "if_statement" => self.choice(node),
            "for_statement" | "while_statement" => self.repetition(node),
            "match_statement" => self.switch(node),
            "try_statement" => self.attempt(node),
            "with_statement" => Step::Scope(Scope {
                opening: self.header(node, 0),
                body: self.part(node, "body"),
                closing: Some("leave the with block".to_owned()),
                may_swallow: true,
            }),
            _ => self.simple(node),
        })
    }

    fn simple(&self, node: Node) -> Step {
        match (node.kind(), children(node).as_slice()) {
            ("return_statement", [value]) => self.value(*value, Sink::Returned),
            ("return_statement", _) => Step::Return(self.quote(node)),
            ("raise_statement", _) => Step::Throw(self.quote(node)),
            ("break_statement", _) => Step::Break(None),
            ("continue_statement", _) => Step::Continue(None),
            ("assert_statement", [test, rest @ ..]) => {
                Step::assertion(&self.quote(*test), rest.first().map(|one| self.quote(*one)))
            }
            ("expression_statement", [only]) if only.kind() == "assignment" => {
                self.assignment(*only)
            }
            _ => Step::Do(self.quote(node)),
        }
    }

    fn assignment(&self, mut node: Node) -> Step {
        let mut targets = Vec::new();
        while node.kind() == "assignment" {
            let Some(value) = node.child_by_field_name("right") else {
                return Step::Do(self.quote(node));
            };
            let parts = ["left", "type"].map(|name| self.optional(node, name));
            targets.push(Vec::from_iter(parts.into_iter().flatten()).join(": "));
            node = value;
        }
        self.value(node, Sink::Assigned(&targets.join(" ← ")))
    }

    fn value(&self, node: Node, sink: Sink) -> Step {
        let inner = unbracketed(node);
        match (inner.kind(), children(inner).as_slice()) {
            ("conditional_expression", &[yes, test, no]) => Step::choice(
                self.quote(test),
                vec![self.value(yes, sink)],
                vec![self.value(no, sink)],
            ),
            _ => sink.take(self.quote(node)),
        }
    }

    fn choice(&self, node: Node) -> Step {
        let mut clauses = fields(node, "alternative");
        let last = clauses.pop_if(|last| last.kind() == "else_clause");
        let arm = |clause| Arm {
            test: self.condition(clause),
            body: self.part(clause, "consequence"),
        };
        let arms = std::iter::once(node).chain(clauses).map(arm).collect();
        Step::Choice(arms, last.map_or_else(Vec::new, |last| self.clause(last)))
    }

    fn condition(&self, node: Node) -> String {
        let test = node.child_by_field_name("condition");
        test.map_or_else(String::new, |test| self.quote(unbracketed(test)))
    }

    fn repetition(&self, node: Node) -> Step {
        let repeat = match node.kind() {
            "while_statement" if self.condition(node) == "True" => Repeat::Forever,
            "while_statement" => Repeat::While(self.condition(node)),
            _ if is_async(node) => Repeat::Each(format!("awaited {}", self.header(node, 2))),
            _ => Repeat::Each(self.header(node, 1)),
        };
        let otherwise = node.child_by_field_name("alternative");
        Step::Loop(Loop {
            repeat,
            body: self.part(node, "body"),
            otherwise: otherwise.map_or_else(Vec::new, |clause| self.clause(clause)),
        })
    }

    fn switch(&self, node: Node) -> Step {
        let case = |clause| Arm {
            test: self.header(clause, 1),
            body: self.part(clause, "consequence"),
        };
        let clauses = node.child_by_field_name("body").map(children);
        let cases: Vec<_> = clauses.into_iter().flatten().map(case).collect();
        Step::Switch(Switch {
            subject: self.header(node, 1),
            is_total: cases.iter().any(|case| is_capture(&case.test)),
            cases,
            takes_breaks: false,
        })
    }

    fn attempt(&self, node: Node) -> Step {
        let mut attempt = Try::default();
        for clause in children(node) {
            match clause.kind() {
                "block" => attempt.body = self.block(clause),
                "else_clause" => attempt.otherwise = self.clause(clause),
                "finally_clause" => attempt.finally = self.clause(clause),
                _ => attempt.handlers.push(self.handler(clause)),
            }
        }
        attempt.catches_all = attempt.handlers.last().is_some_and(|last| last.test == ANY);
        Step::Try(attempt)
    }

    fn handler(&self, clause: Node) -> Arm {
        let caught = Some(self.header(clause, 1)).filter(|classes| !classes.is_empty());
        Arm {
            test: caught.unwrap_or_else(|| ANY.to_owned()),
            body: self.clause(clause),
        }
    }

    /// Whether the statement has an error outside its blocks, or was hidden from the grammar.
    fn is_damaged(&self, node: Node) -> bool {
        let mut cursor = node.walk();
        let is_broken = |part: Node| match part.kind() {
            "block" | "function_definition" | "class_definition" => false,
            kind if kind.ends_with("_clause") => self.is_damaged(part),
            _ => part.has_error(),
        };
        let first = |text: &str| text.as_bytes().get(node.start_byte()).copied();
        node.is_error()
            || node.has_error() && node.children(&mut cursor).any(is_broken)
            || first(self.masked) != first(self.quoter.text)
    }

    /// What precedes the colon of a compound statement, without its first words.
    fn header(&self, node: Node, skipped: usize) -> String {
        let colon = node
            .children(&mut node.walk())
            .find(|one| one.kind() == ":");
        let end = colon.map_or(node.end_byte(), |colon| colon.start_byte());
        let tokens = self.quoter.tokens(node.start_byte()..end);
        join(
            &self.quoter.words(tokens.start + skipped..tokens.end),
            false,
        )
    }

    fn optional(&self, node: Node, name: &str) -> Option<String> {
        Some(self.quote(node.child_by_field_name(name)?))
    }

    fn quote(&self, node: Node) -> String {
        let mut tokens = self.quoter.tokens(node.byte_range());
        while tokens.start > 0 && self.is_hidden_star(tokens.start - 1) {
            tokens.start -= 1;
        }
        join(&self.quoter.words(tokens), false)
    }

    /// The grammar is not shown the star of an unpacking, so a node may start after its own.
    fn is_hidden_star(&self, token: usize) -> bool {
        let start = self.quoter.tree.tokens[token].bytes().start;
        let at = |text: &str| text.as_bytes().get(start).copied();
        at(self.quoter.text) == Some(b'*') && at(self.masked) == Some(b' ')
    }

    /// All of its lines, since the grammar may have seen only a stand-in for them.
    fn lines(&self, node: Node) -> String {
        let text = self.quoter.text;
        let rest = text.get(node.end_byte()..).unwrap_or_default();
        let end = node.end_byte() + rest.find('\n').unwrap_or(rest.len());
        text.get(node.start_byte()..end)
            .unwrap_or_default()
            .to_owned()
    }
}

/// Whether a pattern is a bare name, which matches anything.
fn is_capture(pattern: &str) -> bool {
    let is_word = pattern
        .chars()
        .all(|letter| letter.is_alphanumeric() || letter == '_');
    is_word
        && !pattern.starts_with(char::is_numeric)
        && !matches!(pattern, "None" | "True" | "False")
}

fn is_async(node: Node) -> bool {
    node.child(0).is_some_and(|first| first.kind() == "async")
}

fn unbracketed(node: Node) -> Node {
    match (node.kind(), children(node).as_slice()) {
        ("parenthesized_expression", &[inner]) => unbracketed(inner),
        _ => node,
    }
}
