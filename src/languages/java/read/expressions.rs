//! Expressions.

use tree_sitter::Node;

use super::types::{dimensions, plain_children};
use super::{Reader, child_of_kind, children, first_child, literals, tokens};
use crate::languages::java::syntax::{
    CONSTRUCTOR, Call, Expr, LambdaBody, Literal, New, Operator, Pattern, Primitive, Referent,
    TypeRef, UnaryOperator,
};

impl Reader<'_> {
    pub(super) fn expressions(&self, nodes: &[Node]) -> Vec<Expr> {
        nodes.iter().map(|&node| self.expression(node)).collect()
    }

    pub(super) fn expression_or_error(&self, node: Option<Node>, parent: Node) -> Expr {
        node.map_or_else(
            || Expr::Invalid(self.syntax_error(parent)),
            |node| self.expression(node),
        )
    }

    pub(super) fn field_expression(&self, node: Node, field: &str) -> Expr {
        self.expression_or_error(node.child_by_field_name(field), node)
    }

    pub(super) fn arguments(&self, node: Node) -> Vec<Expr> {
        self.expressions(
            &node
                .child_by_field_name("arguments")
                .map(children)
                .unwrap_or_default(),
        )
    }

    pub(super) fn expression(&self, node: Node) -> Expr {
        let part = |field| Box::new(self.field_expression(node, field));
        let symbol = || self.field_text(node, "operator");
        match node.kind() {
            "identifier" => Expr::Name(self.text(node).into()),
            "this" => Expr::This(None),
            "super" => Expr::Super(None),
            "parenthesized_expression" => self.inner_expression(node),
            "class_literal" => Expr::Class(self.type_ref(first_child(node).unwrap_or(node))),
            "field_access" => self.field_access(node),
            "array_access" => Expr::Item(part("array"), part("index")),
            "method_invocation" => Expr::Call(Box::new(self.call(node))),
            "object_creation_expression" => Expr::New(Box::new(self.creation(node))),
            "array_creation_expression" => self.array_creation(node),
            "array_initializer" => Expr::Items(None, self.expressions(&children(node))),
            "unary_expression" => self.unary(node),
            "binary_expression" => match operator(symbol()) {
                Some(operator) => Expr::Binary(operator, part("left"), part("right")),
                None => Expr::Invalid(self.syntax_error(node)),
            },
            "assignment_expression" => Expr::Assign(
                symbol().strip_suffix('=').and_then(operator),
                part("left"),
                part("right"),
            ),
            "update_expression" => self.update(node),
            "ternary_expression" => {
                let parts = ["condition", "consequence", "alternative"];
                Expr::Conditional(Box::new(
                    parts.map(|field| self.field_expression(node, field)),
                ))
            }
            "cast_expression" => self.cast(node),
            "instanceof_expression" => Expr::InstanceOf(part("left"), self.tested_pattern(node)),
            "switch_expression" => Expr::Switch(Box::new(self.switch(node, true))),
            "lambda_expression" => Expr::Lambda(self.parameters(node).0, self.lambda_body(node)),
            "method_reference" => self.method_reference(node),
            "template_expression" => Expr::Invalid("a string template".into()),
            kind => self.literal(literals::value(kind, self.text(node)), node),
        }
    }

    fn literal(&self, value: Option<Literal>, node: Node) -> Expr {
        let position = (!self.is_implied).then(|| self.source.position(node.byte_range()));
        match value {
            Some(value) => Expr::Literal(value, position),
            None => Expr::Invalid(self.syntax_error(node)),
        }
    }

    /// The `object` of a field access or a call, with the `.super` that may follow it.
    fn receiver(&self, node: Node) -> Option<Expr> {
        let object = node.child_by_field_name("object")?;
        Some(match child_of_kind(node, "super") {
            Some(keyword) if keyword != object => Expr::Super(Some(self.type_ref(object))),
            _ => self.expression(object),
        })
    }

    fn field_access(&self, node: Node) -> Expr {
        match (self.field_text(node, "field"), self.receiver(node)) {
            (_, None) => Expr::Invalid(self.syntax_error(node)),
            ("this", _) => Expr::This(Some(self.field_type(node, "object"))),
            ("super", _) => Expr::Super(Some(self.field_type(node, "object"))),
            (name, Some(object)) => Expr::Field(Box::new(object), name.into()),
        }
    }

    fn call(&self, node: Node) -> Call {
        Call {
            receiver: self.receiver(node),
            type_arguments: self.type_arguments(node),
            name: self.field_text(node, "name").into(),
            arguments: self.arguments(node),
        }
    }

    fn creation(&self, node: Node) -> New {
        let ty = self.field_type(node, "type");
        let is_generic = node
            .child_by_field_name("type")
            .is_some_and(|ty| ty.kind() == "generic_type");
        New {
            outer: node
                .child(0)
                .filter(|first| first.kind() != "new")
                .map(|outer| self.expression(outer)),
            diamond: is_generic
                && matches!(&ty, TypeRef::Named(_, arguments) if arguments.is_empty()),
            ty,
            arguments: self.arguments(node),
            body: child_of_kind(node, "class_body").map(|body| self.anonymous_class(body)),
            constant: None,
        }
    }

    fn array_creation(&self, node: Node) -> Expr {
        let sized = children(node)
            .into_iter()
            .filter(|child| child.kind() == "dimensions_expr");
        let lengths: Vec<_> = sized
            .filter_map(|length| plain_children(length).pop())
            .collect();
        let ty = self
            .field_type(node, "type")
            .array(lengths.len() + dimensions(node));
        match node.child_by_field_name("value") {
            Some(items) => Expr::Items(Some(ty), self.expressions(&children(items))),
            None => Expr::NewArray(ty, self.expressions(&lengths)),
        }
    }

    fn unary(&self, node: Node) -> Expr {
        let operator = match self.field_text(node, "operator") {
            "+" => UnaryOperator::Plus,
            "-" => UnaryOperator::Minus,
            "!" => UnaryOperator::Not,
            _ => UnaryOperator::Complement,
        };
        // A negative number is one literal, so that a search can change its sign.
        let negated = match (operator, self.field_expression(node, "operand")) {
            (UnaryOperator::Minus, Expr::Literal(Literal::Int(Primitive::Int, value), _)) => {
                Literal::Int(Primitive::Int, (value as i32).wrapping_neg().into())
            }
            (UnaryOperator::Minus, Expr::Literal(Literal::Int(Primitive::Long, value), _)) => {
                Literal::Int(Primitive::Long, value.wrapping_neg())
            }
            (_, operand) => return Expr::Unary(operator, Box::new(operand)),
        };
        self.literal(Some(negated), node)
    }

    fn update(&self, node: Node) -> Expr {
        let parts = tokens(node);
        let adds = parts.iter().any(|part| part.kind() == "++");
        let is_prefix = parts.first().is_some_and(|first| !first.is_named());
        step(
            if adds {
                Operator::Add
            } else {
                Operator::Subtract
            },
            is_prefix,
            self.inner_expression(node),
        )
    }

    fn cast(&self, node: Node) -> Expr {
        let ty = self.field_type(node, "type");
        let operand = self.field_text(node, "value");
        // Java reads `(a) - b` as a subtraction, and by now its neighbours have been misgrouped.
        if matches!(ty, TypeRef::Named(..)) && operand.starts_with(['+', '-']) {
            return Expr::Invalid("a parenthesised name that was parsed as a cast".into());
        }
        Expr::Cast(ty, Box::new(self.field_expression(node, "value")))
    }

    fn tested_pattern(&self, node: Node) -> Pattern {
        let name = node
            .child_by_field_name("name")
            .map(|name| self.text(name).into());
        match node.child_by_field_name("pattern") {
            Some(pattern) => self.pattern(pattern),
            None => Pattern::Type(self.field_type(node, "right"), name),
        }
    }

    fn lambda_body(&self, node: Node) -> LambdaBody {
        match node.child_by_field_name("body") {
            Some(block) if block.kind() == "block" => LambdaBody::Block {
                statements: self.statements(&children(block)),
                returns_value: returns_value(block),
            },
            body => LambdaBody::Expr(Box::new(self.expression_or_error(body, node))),
        }
    }

    fn method_reference(&self, node: Node) -> Expr {
        let parts = tokens(node);
        let [first, .., last] = parts[..] else {
            return Expr::Invalid(self.syntax_error(node));
        };
        let referent = match first.kind() {
            "type_identifier" | "scoped_type_identifier" => {
                Referent::Expr(Box::new(dotted_expression(&self.dotted(first))))
            }
            kind if kind.ends_with("_type") => Referent::Type(self.type_ref(first)),
            _ => Referent::Expr(Box::new(self.expression(first))),
        };
        Expr::MethodReference(
            referent,
            if last.kind() == "new" {
                CONSTRUCTOR
            } else {
                self.text(last)
            }
            .into(),
        )
    }
}

/// The grammar reads `-x++` as `(-x)++`, so a step moves inside the operators before its place.
fn step(operator: Operator, is_prefix: bool, place: Expr) -> Expr {
    match place {
        Expr::Unary(sign, inner) => Expr::Unary(sign, Box::new(step(operator, is_prefix, *inner))),
        Expr::Cast(ty, inner) => Expr::Cast(ty, Box::new(step(operator, is_prefix, *inner))),
        place => Expr::Step {
            operator,
            is_prefix,
            place: Box::new(place),
        },
    }
}

fn dotted_expression(dotted: &str) -> Expr {
    match dotted.rsplit_once('.') {
        Some((class, "super")) => Expr::Super(Some(TypeRef::named(class))),
        Some((qualifier, name)) => Expr::Field(Box::new(dotted_expression(qualifier)), name.into()),
        None => Expr::Name(dotted.into()),
    }
}

/// Whether a statement has a `return` with a value that belongs to the function around it.
pub(super) fn returns_value(node: Node) -> bool {
    match node.kind() {
        "return_statement" => first_child(node).is_some(),
        "lambda_expression" | "class_body" => false,
        _ => children(node).into_iter().any(returns_value),
    }
}

fn operator(symbol: &str) -> Option<Operator> {
    Some(match symbol {
        "+" => Operator::Add,
        "-" => Operator::Subtract,
        "*" => Operator::Multiply,
        "/" => Operator::Divide,
        "%" => Operator::Remainder,
        "&" => Operator::BitAnd,
        "|" => Operator::BitOr,
        "^" => Operator::BitXor,
        "<<" => Operator::ShiftLeft,
        ">>" => Operator::ShiftRight,
        ">>>" => Operator::ShiftRightUnsigned,
        "&&" => Operator::And,
        "||" => Operator::Or,
        "==" => Operator::Equal,
        "!=" => Operator::NotEqual,
        "<" => Operator::Less,
        "<=" => Operator::LessOrEqual,
        ">" => Operator::Greater,
        ">=" => Operator::GreaterOrEqual,
        _ => return None,
    })
}
