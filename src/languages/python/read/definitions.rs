//! Functions, lambdas and classes.

use std::slice;
use std::sync::Arc;

use tree_sitter::Node;

use super::expressions::are_distinct;
use super::layout::Block;
use super::{Reader, Scope, child_of_kind, children, damage, doc, field, has_token};
use crate::languages::python::syntax::{
    Class, Expr, Function, Parameter, ParameterKind, Statement,
};

impl Reader<'_> {
    /// The last of the clauses, with its decorators.
    pub(super) fn definition(&mut self, clauses: &[Block], rest: &[Block]) -> Option<Statement> {
        let (block, decorators) = clauses.split_last()?;
        let decorators = decorators.iter().map(|decorator| self.decorator(decorator));
        let decorators = decorators.collect::<Option<_>>()?;
        self.header(block, |reader, node| match node.kind() {
            "class_definition" => {
                reader.class_cut = damage::cut(rest)
                    .map(|line| (block.end(), line))
                    .or(reader.class_cut);
                reader.class(node, block, decorators)
            }
            "function_definition" => {
                let function = Function {
                    decorators,
                    ..reader.signature(node, block)?
                };
                Some(Statement::Function(Arc::new(
                    reader.with_suite(function, node, block, rest),
                )))
            }
            _ => None,
        })
    }

    fn decorator(&mut self, block: &Block) -> Option<Expr> {
        let line = Some(block.line.without_at_sign()).filter(|_| block.children.is_empty())?;
        self.parsed("", &line, |reader, root| {
            match reader.simple_statements(root)?.pop()? {
                Statement::Expr(decorator) => Some(decorator),
                _ => None,
            }
        })
    }

    fn class(&mut self, node: Node, block: &Block, decorators: Vec<Expr>) -> Option<Statement> {
        let name = self.identifier(field(node, "name")?)?;
        let (bases, keywords) = self
            .optional(field(node, "superclasses"), Self::arguments)?
            .unwrap_or_default();
        let outer = std::mem::replace(&mut self.class, name.clone());
        let body = self.suite(node, block);
        self.class = outer;
        Some(Statement::Class(Arc::new(Class {
            name,
            binding: self.binding(field(node, "name")?)?,
            decorators,
            bases,
            keywords,
            summary: doc::summary(body.as_ref()?),
            body: body?,
            lines: self.lines(slice::from_ref(block)),
        })))
    }

    fn signature(&mut self, node: Node, block: &Block) -> Option<Function> {
        Some(Function {
            name: self.identifier(field(node, "name")?)?,
            binding: self.binding(field(node, "name")?)?,
            parameters: self.parameters(field(node, "parameters")?)?,
            returns: self.optional(field(node, "return_type"), Self::annotation)?,
            is_async: has_token(node, "async"),
            lines: self.lines(slice::from_ref(block)),
            ..Function::default()
        })
    }

    fn with_suite(
        &mut self,
        mut function: Function,
        node: Node,
        block: &Block,
        rest: &[Block],
    ) -> Function {
        let earlier_errors = self.errors.len();
        let body = self.inside(&mut function, |reader| reader.suite(node, block));
        if body.is_none() {
            self.errors.push(block.line.start);
        }
        let mut body = body.unwrap_or_default();
        function.summary = doc::summary(&body);
        function.deprecated = doc::is_deprecated(&body, &function.decorators);
        let class_cut = self.class_cut.filter(|(end, _)| *end == block.end());
        let cut = damage::cut(rest).or(class_cut.map(|(_, line)| line));
        if let Some(error) = self.errors.get(earlier_errors).copied().or(cut) {
            let (reason, colon) = (
                self.syntax_error(error),
                child_of_kind(node, ":").unwrap_or(node),
            );
            self.patch_body(self.range(colon).end..block.end(), &reason);
            body = vec![Statement::invalid(&reason)];
        } else {
            self.sound_functions += 1;
        }
        function.with_body(&body)
    }

    pub(super) fn lambda(
        &mut self,
        keyword: Node,
        parameters: Option<Node>,
        read_body: impl FnOnce(&mut Self) -> Option<Expr>,
    ) -> Option<Expr> {
        let line = self.position(keyword).line;
        let mut function = Function {
            name: "<lambda>".into(),
            returns_value: true,
            parameters: self
                .optional(parameters, Self::parameters)?
                .unwrap_or_default(),
            lines: (line, line),
            ..Function::default()
        };
        let value = self.inside(&mut function, read_body)?;
        let function = function.with_body(&[Statement::Return(Some(value))]);
        Some(Expr::Lambda(Arc::new(function)))
    }

    /// Reads a body, and notes in the function what it does.
    fn inside<T>(&mut self, function: &mut Function, read: impl FnOnce(&mut Self) -> T) -> T {
        let receiver = function.parameters.first().map(|first| first.name.clone());
        let outer = std::mem::replace(
            &mut self.scope,
            Scope {
                receiver,
                ..Scope::default()
            },
        );
        self.calls.enter(&function.parameters);
        let body = read(self);
        self.calls.leave(&mut function.parameters);
        let scope = std::mem::replace(&mut self.scope, outer);
        function.is_generator = scope.is_generator;
        function.returns_value |= scope.returns_value;
        function.own_attributes = scope.own_attributes;
        body
    }

    fn parameters(&mut self, node: Node) -> Option<Vec<Parameter>> {
        let mut parameters: Vec<Parameter> = Vec::new();
        let mut kind = ParameterKind::Ordinary;
        for child in children(node) {
            match child.kind() {
                "positional_separator" if kind == ParameterKind::Ordinary => {
                    parameters
                        .iter_mut()
                        .for_each(|earlier| earlier.kind = ParameterKind::PositionalOnly);
                }
                "keyword_separator" => kind = ParameterKind::KeywordOnly,
                _ => parameters.push(self.parameter(child, kind)?),
            }
            if parameters
                .last()
                .is_some_and(|last| last.kind == ParameterKind::Variadic)
            {
                kind = ParameterKind::KeywordOnly;
            }
        }
        are_well_formed(&parameters).then_some(parameters)
    }

    fn parameter(&mut self, node: Node, kind: ParameterKind) -> Option<Parameter> {
        let name = match node.kind() {
            "typed_parameter" | "default_parameter" | "typed_default_parameter" => {
                node.named_child(0)?
            }
            _ => node,
        };
        let (name, kind) = match name.kind() {
            "tuple_pattern" => return self.obsolete("a tuple as a parameter"),
            "dictionary_splat_pattern" => (name.named_child(0)?, ParameterKind::Keywords),
            _ if self.take_star(name) => (name, ParameterKind::Variadic),
            _ => (name, kind),
        };
        Some(Parameter {
            name: self.binding(name)?,
            kind,
            annotation: self.optional(field(node, "type"), Self::annotation)?,
            default: self.optional(field(node, "value"), Self::expression)?,
            calling: None,
        })
    }

    fn annotation(&mut self, node: Node) -> Option<Expr> {
        self.evidence.is_modern = true;
        self.item(node)
    }
}

fn are_well_formed(parameters: &[Parameter]) -> bool {
    let is_in_order = |pair: &[Parameter]| match (pair[0].kind, pair[1].kind) {
        (ParameterKind::Keywords, _) | (ParameterKind::Variadic, ParameterKind::Variadic) => false,
        (first, second) if second <= ParameterKind::Ordinary => {
            first <= second && (pair[0].default.is_none() || pair[1].default.is_some())
        }
        (first, second) => first <= second,
    };
    parameters.windows(2).all(is_in_order)
        && are_distinct(parameters.iter().map(|parameter| &*parameter.name))
}
