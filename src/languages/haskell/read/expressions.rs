//! Expressions.

use tree_sitter::Node;

use super::lexer::Kind;
use super::literals::as_integer;
use super::tree::{
    Read, Reader, child, children, children_in, field, fields, first_child, optional, spine,
    unsupported,
};
use crate::languages::haskell::syntax::{
    Chain, Equation, Expr, Fields, Literal, Name, Operand, Position, Statement,
};

impl Reader<'_> {
    pub fn expression(&self, node: Node) -> Expr {
        self.try_expression(node).unwrap_or_else(Expr::Invalid)
    }

    pub fn part(&self, node: Node, name: &str) -> Read<Box<Expr>> {
        Ok(Box::new(self.expression(field(node, name)?)))
    }

    fn try_expression(&self, node: Node) -> Read<Expr> {
        match node.kind() {
            "variable" | "constructor" | "prefix_id" | "unit" | "prefix_tuple" => {
                self.name(node).map(Expr::Name)
            }
            "literal" => self
                .literal(node)
                .map(|(value, at)| Expr::Literal(value, at)),
            "parens" => Ok(*self.part(node, "expression")?),
            "apply" => self.application(node),
            "infix" | "negation" => self.chain(node, Self::expression).map(Expr::Chain),
            "left_section" | "right_section" => self.section(node),
            "tuple" => Ok(self.tuple(node)),
            "list" | "arithmetic_sequence" => self.list(node),
            "record" => self.record(node),
            "signature" => Ok(Expr::Typed(
                self.part(node, "expression")?,
                self.ty(field(node, "type")?),
            )),
            _ => self.control(node),
        }
    }

    fn control(&self, node: Node) -> Read<Expr> {
        Ok(match node.kind() {
            "lambda" => Expr::Lambda(self.parameters(node), self.part(node, "expression")?),
            "lambda_case" => Expr::LambdaCase(self.alternatives(node)?),
            "let_in" => Expr::Let(self.declarations(node)?, self.part(node, "expression")?),
            "conditional" => {
                let [test, yes, no] = ["if", "then", "else"].map(|name| self.part(node, name));
                Expr::If(Box::new([*test?, *yes?, *no?]))
            }
            "multi_way_if" => Expr::MultiWayIf(self.branches(node)?),
            "case" => Expr::Case(
                self.expression(first_child(node)?).into(),
                self.alternatives(node)?,
            ),
            "do" => Expr::Do(self.block(node)?),
            "list_comprehension" => self.comprehension(node)?,
            _ => return Err(unsupported(node)),
        })
    }

    pub fn literal(&self, node: Node) -> Read<(Literal, Position)> {
        let token = self.token(node);
        match &token.kind {
            Kind::Literal(literal) if self.pragmas.has("NumDecimals") => Ok((
                as_integer(literal).unwrap_or_else(|| literal.clone()),
                token.position,
            )),
            Kind::Literal(literal) => Ok((literal.clone(), token.position)),
            _ => Err(unsupported(node)),
        }
    }

    fn application(&self, node: Node) -> Read<Expr> {
        let (function, arguments) = spine(node, "function")?;
        let mut applied = self.expression(function);
        let mut values = Vec::new();
        for argument in arguments {
            if argument.kind() == "type_application" {
                let ty = self.ty(field(argument, "type")?);
                applied = Expr::ApplyType(apply(applied, std::mem::take(&mut values)).into(), ty);
            } else {
                values.push(self.expression(argument));
            }
        }
        Ok(apply(applied, values))
    }

    /// The grammar knows no fixities, so the nesting that it gives to operators means nothing.
    pub fn chain<T>(&self, node: Node, read: fn(&Self, Node) -> T) -> Read<Chain<T>> {
        let flat = self.flatten(node)?;
        let operand = |Operand { negated, value }| Operand {
            negated,
            value: read(self, value),
        };
        Ok(Chain {
            operands: flat.operands.into_iter().map(operand).collect(),
            operators: flat.operators,
        })
    }

    fn flatten<'t>(&self, node: Node<'t>) -> Read<Chain<Node<'t>>> {
        let (mut operands, mut operators) = (Vec::new(), Vec::new());
        let mut pending = vec![(None, false, node)];
        while let Some((before, negated, node)) = pending.pop() {
            operators.extend(before);
            match (node.kind(), optional(node, "expression")) {
                ("infix", _) => {
                    let operator = self.name(field(node, "operator")?)?;
                    pending.push((Some(operator), false, field(node, "right_operand")?));
                    pending.push((None, negated, field(node, "left_operand")?));
                }
                ("negation", Some(_)) if negated => return Err(unsupported(node)),
                ("negation", Some(inner)) => pending.push((None, true, inner)),
                _ => operands.push(Operand {
                    negated,
                    value: node,
                }),
            }
        }
        Ok(Chain {
            operands,
            operators,
        })
    }

    fn section(&self, node: Node) -> Read<Expr> {
        if node.kind() == "left_section" {
            let operator = self.name(field(node, "operator")?)?;
            return Ok(Expr::LeftSection(
                self.part(node, "left_operand")?,
                operator,
            ));
        }
        let operator = self.name(first_child(node)?)?;
        Ok(Expr::RightSection(
            operator,
            self.part(node, "right_operand")?,
        ))
    }

    fn tuple(&self, node: Node) -> Expr {
        let mut parts = vec![None];
        for child in node.children(&mut node.walk()) {
            if child.kind() == "," {
                parts.push(None);
            } else if child.is_named() {
                parts.pop();
                parts.push(Some(self.expression(child)));
            }
        }
        Expr::Tuple(parts)
    }

    fn list(&self, node: Node) -> Read<Expr> {
        self.check_lists_are_plain()?;
        if node.kind() == "list" {
            let items = children(node).into_iter().map(|item| self.expression(item));
            return Ok(Expr::List(items.collect()));
        }
        Ok(Expr::Range {
            from: self.part(node, "from")?,
            then: self.part(node, "step").ok(),
            to: self.part(node, "to").ok(),
        })
    }

    pub fn check_lists_are_plain(&self) -> Read<()> {
        match self.pragmas.has("OverloadedLists") {
            true => Err("the extension OverloadedLists".into()),
            false => Ok(()),
        }
    }

    fn comprehension(&self, node: Node) -> Read<Expr> {
        let [qualifiers] = fields(node, "qualifiers")[..] else {
            return Err("a parallel comprehension".into());
        };
        let statements = self.statements(children(qualifiers))?;
        Ok(Expr::Comprehension(
            self.part(node, "expression")?,
            statements,
        ))
    }

    fn block(&self, node: Node) -> Read<Vec<Statement>> {
        let statements = self.statements(children(node))?;
        match statements.last() {
            Some(Statement::Expr(_)) => Ok(statements),
            _ => Err("a do block that does not end in an expression".into()),
        }
    }

    pub fn statements(&self, nodes: Vec<Node>) -> Read<Vec<Statement>> {
        let statement = |node: Node| match node.kind() {
            "generator" | "bind" | "pattern_guard" => {
                let pattern = self.pattern(field(node, "pattern")?);
                Ok(Statement::Bind(pattern, *self.part(node, "expression")?))
            }
            "let" => self.declarations(node).map(Statement::Let),
            "exp" | "boolean" => Ok(Statement::Expr(self.expression(first_child(node)?))),
            _ => Err(unsupported(node)),
        };
        nodes.into_iter().map(statement).collect()
    }

    fn alternatives(&self, node: Node) -> Read<Vec<Equation>> {
        let alternative = |node| {
            let patterns = vec![self.pattern(field(node, "pattern")?)];
            let body = self.body(node)?;
            Ok(Equation { patterns, body })
        };
        let nodes = children_in(node, "alternatives");
        nodes.into_iter().map(alternative).collect()
    }

    fn record(&self, node: Node) -> Read<Expr> {
        let pun = |label: &str| Expr::Name(Name::plain(label));
        let fields = self.record_fields(node, "expression", Self::expression, pun)?;
        let subject = field(node, "expression")?;
        match self.expression(subject) {
            Expr::Name(name) if name.is_constructor() => Ok(Expr::Construct(name, fields)),
            _ if fields.wildcard || fields.given.is_empty() => Err(unsupported(node)),
            subject => Ok(Expr::Update(subject.into(), fields.given)),
        }
    }

    pub fn record_fields<T>(
        &self,
        node: Node,
        value: &str,
        read: fn(&Self, Node) -> T,
        pun: fn(&str) -> T,
    ) -> Read<Fields<T>> {
        let (mut given, mut wildcard) = (Vec::new(), false);
        for entry in fields(node, "field") {
            if child(entry, "wildcard").is_some() && optional(entry, "field").is_none() {
                wildcard = true;
                continue;
            }
            let label = self.name(field(entry, "field")?)?;
            let value =
                optional(entry, value).map_or_else(|| pun(&label.text), |node| read(self, node));
            given.push((label, value));
        }
        Ok(Fields { given, wildcard })
    }
}

fn apply(function: Expr, arguments: Vec<Expr>) -> Expr {
    match arguments.is_empty() {
        true => function,
        false => Expr::Apply(Box::new(function), arguments),
    }
}
