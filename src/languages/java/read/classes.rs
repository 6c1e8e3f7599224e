//! Classes and their members.

use std::sync::Arc;

use tree_sitter::Node;

use super::{Reader, child_of_kind, children, doc, first_child, types::dimensions};
use crate::languages::java::syntax::{
    Access, Action, CONSTRUCTOR, ClassDecl, ClassKind, Code, Expr, FieldDecl, Initialiser,
    MethodDecl, Modifiers, New, Statement, TypeRef,
};

fn class_kind(node: Node) -> Option<ClassKind> {
    match node.kind() {
        "class_declaration" => Some(ClassKind::Class),
        "interface_declaration" | "annotation_type_declaration" => Some(ClassKind::Interface),
        "enum_declaration" => Some(ClassKind::Enum),
        "record_declaration" => Some(ClassKind::Record),
        _ => None,
    }
}

pub(super) fn is_class(node: Node) -> bool {
    class_kind(node).is_some()
}

pub(super) const PUBLIC_CONSTANT: Modifiers = Modifiers {
    access: Access::Public,
    is_static: true,
    is_final: true,
    is_abstract: false,
    is_native: false,
    deprecated: false,
    searchable: false,
};

impl Reader<'_> {
    pub(super) fn class(&self, node: Node, in_interface: bool) -> ClassDecl {
        let kind = class_kind(node).unwrap_or_default();
        let mut modifiers = self.modifiers(node);
        modifiers.is_static |= in_interface || kind != ClassKind::Class;
        modifiers.is_final |= kind == ClassKind::Record;
        modifiers.is_abstract |= kind == ClassKind::Interface;
        if in_interface {
            modifiers.access = Access::Public;
        }
        let interfaces =
            child_of_kind(node, "super_interfaces").or(child_of_kind(node, "extends_interfaces"));
        let mut class = ClassDecl {
            name: self.field_text(node, "name").into(),
            kind,
            modifiers,
            type_parameters: self.type_parameters(node),
            superclass: self.type_list(child_of_kind(node, "superclass")).pop(),
            interfaces: self.type_list(interfaces),
            ..ClassDecl::default()
        };
        if let Some(body) = node.child_by_field_name("body") {
            self.members(body, node, &mut class);
        }
        self.add_implied(node, &mut class);
        class
    }

    pub(super) fn anonymous_class(&self, body: Node) -> Arc<ClassDecl> {
        let mut class = ClassDecl::default();
        self.members(body, body, &mut class);
        Arc::new(class)
    }

    fn members(&self, body: Node, owner: Node, class: &mut ClassDecl) {
        let in_interface = class.kind == ClassKind::Interface;
        for node in children(body) {
            match node.kind() {
                "enum_body_declarations" => self.members(node, owner, class),
                "enum_constant" => self.enum_constant(node, class),
                "field_declaration" => self.fields(node, self.modifiers(node), class),
                "constant_declaration" => self.fields(node, PUBLIC_CONSTANT, class),
                "block" | "static_initializer" => class.initialisers.push(self.initialiser(node)),
                "method_declaration" | "constructor_declaration" => self.add_method(node, class),
                "compact_constructor_declaration" => {
                    class.methods.push(self.compact_constructor(node, owner))
                }
                "ERROR" => class.damaged.extend(self.identifiers(node)),
                _ if is_class(node) => class.nested.push(Arc::new(self.class(node, in_interface))),
                _ => {}
            }
        }
    }

    fn enum_constant(&self, node: Node, class: &mut ClassDecl) {
        let (name, ty) = (
            self.field_text(node, "name").to_owned(),
            TypeRef::named(&class.name),
        );
        let creation = New {
            outer: None,
            ty: ty.clone(),
            diamond: false,
            arguments: self.arguments(node),
            body: node
                .child_by_field_name("body")
                .map(|body| self.anonymous_class(body)),
            constant: Some((name.clone(), class.fields.len() as u32)),
        };
        let value = Some(Expr::New(Box::new(creation)));
        self.add_field(
            node,
            FieldDecl {
                name,
                modifiers: PUBLIC_CONSTANT,
                ty,
                value,
            },
            class,
        );
    }

    pub(super) fn fields(&self, node: Node, modifiers: Modifiers, class: &mut ClassDecl) {
        for local in self.locals(node) {
            let field = FieldDecl {
                name: local.name,
                modifiers,
                ty: local.ty,
                value: local.value,
            };
            self.add_field(node, field, class);
        }
    }

    fn add_field(&self, node: Node, mut field: FieldDecl, class: &mut ClassDecl) {
        if node.has_error() {
            field.value = Some(Expr::Invalid(self.syntax_error(node)));
            class.damaged.extend(self.identifiers(node));
        }
        if field.value.is_some() {
            let is_static = field.modifiers.is_static;
            let mentions = if is_static {
                self.identifiers(node)
            } else {
                Vec::new()
            };
            let action = Action::Field(class.fields.len());
            class.initialisers.push(Initialiser {
                is_static,
                action,
                mentions,
            });
        }
        class.fields.push(field);
    }

    fn initialiser(&self, node: Node) -> Initialiser {
        let is_static = node.kind() == "static_initializer";
        let block = if is_static {
            first_child(node).unwrap_or(node)
        } else {
            node
        };
        let action = Action::Block(Code::new(&self.checked_block(block, node)));
        Initialiser {
            is_static,
            action,
            mentions: Vec::new(),
        }
    }

    /// The statements of a block, unless the member that holds it has a syntax error.
    pub(super) fn checked_block(&self, block: Node, member: Node) -> Vec<Statement> {
        match member.has_error() {
            true => vec![Statement::Invalid(self.syntax_error(member))],
            false => self.statements(&children(block)),
        }
    }

    pub(super) fn add_method(&self, node: Node, class: &mut ClassDecl) {
        let mut method = self.method(node);
        if class.kind == ClassKind::Interface && method.modifiers.access != Access::Private {
            method.modifiers.access = Access::Public;
            method.modifiers.is_abstract = method.body.is_none() && !method.modifiers.is_native;
        }
        if node.has_error() {
            // Recovery may have swallowed the declarations that follow, or misread this one.
            class.damaged.extend(self.declared_in_error(node));
        }
        class.methods.push(method);
    }

    /// The names that look as if they were declared in a damaged method, by the type before them.
    fn declared_in_error(&self, method: Node) -> Vec<String> {
        let mut leaves = Vec::new();
        super::walk(method, |node| {
            leaves.extend((node.child_count() == 0).then(|| self.text(node)))
        });
        let ends_type = |text: &str| {
            text.ends_with(|last: char| last.is_alphanumeric() || last == '>' || last == ']')
                && !matches!(text, "return" | "new" | "else" | "throw" | "->")
        };
        let declared = leaves
            .windows(3)
            .filter(|three| ends_type(three[0]) && three[2] == "(");
        let header_is_sound = !node_field_has_error(method, "parameters");
        declared
            .skip(header_is_sound.into())
            .map(|three| three[1].into())
            .collect()
    }

    pub(super) fn method(&self, node: Node) -> MethodDecl {
        let is_constructor = node.kind() != "method_declaration";
        let (parameters, variadic) = self.parameters(node);
        let comment = self.doc_comment(node);
        let mut modifiers = self.modifiers(node);
        modifiers.deprecated |= comment.contains("@deprecated");
        let body = node.child_by_field_name("body");
        MethodDecl {
            name: if is_constructor {
                CONSTRUCTOR
            } else {
                self.field_text(node, "name")
            }
            .into(),
            modifiers,
            type_parameters: self.type_parameters(node),
            parameters,
            variadic,
            returns: match is_constructor {
                true => TypeRef::Void,
                false => self.field_type(node, "type").array(dimensions(node)),
            },
            body: body.map(|body| Code::new(&self.checked_block(body, node))),
            lines: (!self.is_implied).then(|| self.lines(node, node)),
            summary: doc::summary(comment),
            free: None,
        }
    }

    pub(super) fn lines(&self, first: Node, last: Node) -> (u32, u32) {
        let written = self
            .text(last)
            .strip_suffix("\n;")
            .map_or(self.text(last), str::trim_end);
        let end = (last.start_byte() + written.len()).saturating_sub(1);
        (self.line(first), self.source.position(end..end).line)
    }
}

fn node_field_has_error(node: Node, field: &str) -> bool {
    node.child_by_field_name(field)
        .is_none_or(|child| child.has_error())
}
