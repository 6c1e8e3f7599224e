//! Blocks, and the statements that hold them.

use tree_sitter::Node;

use super::layout::Block;
use super::{Reader, child_of_kind, children, field, fields, has_token};
use crate::languages::python::syntax::{Case, Expr, Handler, Statement, Try, WithItem};

impl Reader<'_> {
    pub(super) fn block(&mut self, mut blocks: &[Block]) -> Vec<Statement> {
        let mut statements = Vec::new();
        while !blocks.is_empty() {
            let (clauses, rest) = blocks.split_at(clause_count(blocks));
            match self.statement(clauses, rest) {
                Some(read) => statements.extend(read),
                None => statements.push(self.damaged(clauses)),
            }
            blocks = rest;
        }
        statements
    }

    fn statement(&mut self, clauses: &[Block], rest: &[Block]) -> Option<Vec<Statement>> {
        let (first, later) = clauses.split_first()?;
        if clauses.iter().any(|clause| clause.is_misaligned) {
            return None;
        }
        let statement = match first.line.keyword() {
            "def" | "class" => self.definition(clauses, rest),
            _ if first.line.is_decorator() => self.definition(clauses, rest),
            "if" => self.conditional_statement(clauses),
            "while" => self.while_loop(first, later),
            "for" => self.for_loop(first, later),
            "try" => self.try_statement(first, later),
            "with" => self.with_statement(first),
            _ if first.children.is_empty() => {
                return self.parsed("", &first.line, Self::simple_statements);
            }
            _ => self.match_statement(first),
        }?;
        let is_async = first.line.masked.starts_with("async ") && first.line.keyword() != "def";
        Some(vec![if is_async {
            Statement::invalid("an asynchronous statement")
        } else {
            statement
        }])
    }

    /// Reads the node of the block's first line, which may be a clause of some statement.
    pub(super) fn header<T>(
        &mut self,
        block: &Block,
        read: impl FnOnce(&mut Self, Node) -> Option<T>,
    ) -> Option<T> {
        let context = match block.line.keyword() {
            "elif" | "else" => "if x: pass\n",
            "except" | "finally" => "try: pass\n",
            _ => "",
        };
        self.parsed(context, &block.line, |reader, root| {
            let statement = root
                .named_child(0)
                .filter(|_| root.named_child_count() == 1)?;
            read(
                reader,
                if context.is_empty() {
                    statement
                } else {
                    *children(statement).last()?
                },
            )
        })
    }

    /// The statements after the colon of this header: on its line, or else under it.
    pub(super) fn suite(&mut self, header: Node, block: &Block) -> Option<Vec<Statement>> {
        let inline = self.simple_statements(child_of_kind(header, "block")?)?;
        match (inline.is_empty(), block.children.is_empty()) {
            (true, false) => Some(self.nested(1, |reader| reader.block(&block.children))),
            (false, true) => Some(inline),
            _ => None,
        }
    }

    fn plain_clause(&mut self, block: &Block) -> Option<Vec<Statement>> {
        self.header(block, |reader, node| reader.suite(node, block))
    }

    fn guarded_clause(&mut self, block: &Block) -> Option<(Expr, Vec<Statement>)> {
        self.header(block, |reader, node| {
            Some((
                reader.expression(field(node, "condition")?)?,
                reader.suite(node, block)?,
            ))
        })
    }

    /// The body of the clause with this keyword, which may be absent but must be the only one.
    fn last_clause(&mut self, keyword: &str, clauses: &[Block]) -> Option<Vec<Statement>> {
        match clauses {
            [] => Some(Vec::new()),
            [only] if only.line.keyword() == keyword => self.plain_clause(only),
            _ => None,
        }
    }

    fn conditional_statement(&mut self, clauses: &[Block]) -> Option<Statement> {
        let (guarded, rest) = leading(clauses, &["if", "elif"]);
        self.nested(guarded.len(), |reader| {
            let branches: Option<Vec<_>> = guarded
                .iter()
                .map(|clause| reader.guarded_clause(clause))
                .collect();
            let mut otherwise = reader.last_clause("else", rest)?;
            for (condition, body) in branches?.into_iter().rev() {
                otherwise = vec![Statement::If(condition, body, otherwise)];
            }
            otherwise.pop()
        })
    }

    fn while_loop(&mut self, first: &Block, later: &[Block]) -> Option<Statement> {
        let (condition, body) = self.guarded_clause(first)?;
        Some(Statement::While(
            condition,
            body,
            self.last_clause("else", later)?,
        ))
    }

    fn for_loop(&mut self, first: &Block, later: &[Block]) -> Option<Statement> {
        self.header(first, |reader, node| {
            Some(Statement::For {
                target: reader.target(field(node, "left")?)?,
                iterable: reader.expression(field(node, "right")?)?,
                body: reader.suite(node, first)?,
                otherwise: reader.last_clause("else", later)?,
            })
        })
    }

    fn try_statement(&mut self, first: &Block, later: &[Block]) -> Option<Statement> {
        let (handlers, rest) = leading(later, &["except"]);
        let (otherwise, finally) = leading(rest, &["else"]);
        let statement = Try {
            body: self.plain_clause(first)?,
            handlers: handlers
                .iter()
                .map(|clause| self.handler(clause))
                .collect::<Option<_>>()?,
            otherwise: self.last_clause("else", otherwise)?,
            finally: self.last_clause("finally", finally)?,
        };
        let catches_group = |clause: &Block| {
            clause.line.masked["except".len()..]
                .trim_start()
                .starts_with('*')
        };
        if handlers.iter().any(catches_group) {
            return Some(Statement::invalid("an except* clause"));
        }
        let is_whole = !handlers.is_empty() || otherwise.is_empty() && !finally.is_empty();
        is_whole.then_some(Statement::Try(statement))
    }

    fn handler(&mut self, block: &Block) -> Option<Handler> {
        self.header(block, |reader, node| {
            let (class, alias) = match fields(node, "value")[..] {
                [] => (None, None),
                [value] => reader
                    .aliased(value)
                    .map(|(class, alias)| (Some(class), alias))?,
                _ => return reader.obsolete("an except clause with a comma"),
            };
            let name = reader.optional(alias.or(field(node, "alias")), Self::binding)?;
            let body = reader.suite(node, block)?;
            Some(Handler { class, name, body })
        })
    }

    fn with_statement(&mut self, block: &Block) -> Option<Statement> {
        self.header(block, |reader, node| {
            let items = reader.each(
                with_items(child_of_kind(node, "with_clause")?)?,
                Self::with_item,
            )?;
            Some(Statement::With(items, reader.suite(node, block)?))
        })
    }

    fn with_item(&mut self, node: Node) -> Option<WithItem> {
        let (manager, alias) = self.aliased(node)?;
        let target = self.optional(alias, Self::target)?;
        Some(WithItem { manager, target })
    }

    fn match_statement(&mut self, block: &Block) -> Option<Statement> {
        let subject = self.header(block, |reader, node| {
            let node = Some(node).filter(|node| node.kind() == "match_statement")?;
            reader.listed(fields(node, "subject"), node)
        })?;
        let cases = block.children.iter().map(|case| self.case(case));
        Some(Statement::Match(subject, cases.collect::<Option<_>>()?))
    }

    fn case(&mut self, block: &Block) -> Option<Case> {
        let line = Some(&block.line).filter(|_| !block.is_misaligned)?;
        self.parsed("match x:\n ", line, |reader, root| {
            let node = child_of_kind(field(root.named_child(0)?, "body")?, "case_clause")?;
            let guard = field(node, "guard").and_then(|guard| guard.named_child(0));
            Some(Case {
                pattern: reader.patterns(node, has_token(node, ","))?,
                guard: reader.optional(guard, Self::expression)?,
                body: reader.suite(node, block)?,
            })
        })
    }
}

/// How many of the blocks make up the first statement, with its decorators or its later clauses.
fn clause_count(blocks: &[Block]) -> usize {
    let is_definition = |block: &Block| matches!(block.line.keyword(), "def" | "class");
    let decorators = blocks
        .iter()
        .take_while(|block| block.line.is_decorator())
        .count();
    match blocks[0].line.keyword() {
        "if" | "while" | "for" | "try" => {
            1 + leading(&blocks[1..], &["elif", "else", "except", "finally"])
                .0
                .len()
        }
        _ if decorators > 0 => {
            decorators + usize::from(blocks.get(decorators).is_some_and(is_definition))
        }
        _ => 1,
    }
}

/// The clauses at the start that have one of these keywords, and the rest.
fn leading<'b>(clauses: &'b [Block], keywords: &[&str]) -> (&'b [Block], &'b [Block]) {
    let has_keyword = |clause: &&Block| keywords.contains(&clause.line.keyword());
    clauses.split_at(clauses.iter().take_while(has_keyword).count())
}

/// The grammar may take the parentheses around all the items for a tuple.
fn with_items(clause: Node) -> Option<Vec<Node>> {
    let values: Option<Vec<_>> = children(clause)
        .into_iter()
        .map(|item| field(item, "value"))
        .collect();
    values.map(|values| match values[..] {
        [only] if matches!(only.kind(), "tuple" | "parenthesized_expression") => children(only),
        _ => values,
    })
}
