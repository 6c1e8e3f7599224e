//! The members that Java supplies: default constructors, and those of enums and records.

use tree_sitter::Node;

use super::{Reader, Source, child_of_kind, children, first_child, parse};
use crate::languages::java::syntax::{
    Access, CONSTRUCTOR, ClassDecl, ClassKind, Code, Expr, FieldDecl, MethodDecl, Modifiers,
    ParameterDecl, Statement, TypeRef, last_part,
};

impl Reader<'_> {
    pub(super) fn add_implied(&self, node: Node, class: &mut ClassDecl) {
        match class.kind {
            ClassKind::Interface | ClassKind::Bare => {}
            ClassKind::Record => self.complete_record(node, class),
            ClassKind::Class => {
                self.add_generated(node, class);
                add_default_constructor(class);
            }
            ClassKind::Enum => {
                class.superclass = Some(TypeRef::Named(
                    "java.lang.Enum".into(),
                    vec![TypeRef::named(&class.name)],
                ));
                add_default_constructor(class);
                add_missing(class, methods_of(&enum_methods(class)));
            }
        }
    }

    /// Lombok writes members that take the place of the usual ones. They are not modelled.
    fn add_generated(&self, node: Node, class: &mut ClassDecl) {
        let annotations = child_of_kind(node, "modifiers")
            .into_iter()
            .flat_map(children);
        let names: Vec<&str> = annotations
            .map(|one| last_part(self.field_text(one, "name")))
            .collect();
        let has = |wanted: &[&str]| names.iter().any(|name| wanted.contains(name));
        if has(&["Data", "Value", "EqualsAndHashCode"]) {
            add_missing(
                class,
                methods_of("public native boolean equals(Object other);"),
            );
        }
        let is_unset = |field: &FieldDecl| field.modifiers.is_final && field.value.is_none();
        let takes_fields = has(&["Value", "Builder", "AllArgsConstructor"])
            || class.instance_fields().any(is_unset);
        if takes_fields
            && !has(&["NoArgsConstructor"])
            && !names.is_empty()
            && class.methods.iter().all(|one| one.name != CONSTRUCTOR)
        {
            let body = Code::new(&[Statement::Invalid(
                "a constructor that Lombok writes".into(),
            )]);
            class.methods.push(implied(CONSTRUCTOR, body));
        }
    }

    fn complete_record(&self, node: Node, class: &mut ClassDecl) {
        let (components, variadic) = self.parameters(node);
        class.superclass = Some(TypeRef::named("java.lang.Record"));
        for ParameterDecl { name, ty } in components.iter().cloned() {
            let modifiers = Modifiers {
                access: Access::Private,
                is_final: true,
                ..Modifiers::default()
            };
            class.fields.push(FieldDecl {
                name,
                modifiers,
                ty,
                value: None,
            });
        }
        let mut methods = methods_of(&record_methods(&class.name, &components));
        methods.extend(components.iter().map(accessor));
        let assignments = Code::new(&components.iter().map(assignment).collect::<Vec<_>>());
        methods.push(MethodDecl {
            parameters: components,
            variadic,
            ..implied(CONSTRUCTOR, assignments)
        });
        add_missing(class, methods);
    }

    pub(super) fn compact_constructor(&self, node: Node, record: Node) -> MethodDecl {
        let (parameters, variadic) = self.parameters(record);
        let body = node.child_by_field_name("body").unwrap_or(node);
        let mut statements = vec![Statement::Block(self.checked_block(body, node))];
        statements.extend(parameters.iter().map(assignment));
        MethodDecl {
            parameters,
            variadic,
            body: Some(Code::new(&statements)),
            ..self.method(node)
        }
    }
}

fn implied(name: &str, body: Code) -> MethodDecl {
    let modifiers = Modifiers {
        access: Access::Public,
        ..Modifiers::default()
    };
    MethodDecl {
        name: name.into(),
        modifiers,
        body: Some(body),
        ..MethodDecl::default()
    }
}

fn add_default_constructor(class: &mut ClassDecl) {
    if class
        .methods
        .iter()
        .all(|method| method.name != CONSTRUCTOR)
    {
        class.methods.push(implied(CONSTRUCTOR, Code::new(&[])));
    }
}

fn add_missing(class: &mut ClassDecl, methods: Vec<MethodDecl>) {
    let types = |method: &MethodDecl| -> Vec<_> {
        method
            .parameters
            .iter()
            .map(|parameter| parameter.ty.simple_name())
            .collect()
    };
    for method in methods {
        if !class
            .methods
            .iter()
            .any(|own| own.name == method.name && types(own) == types(&method))
        {
            class.methods.push(method);
        }
    }
}

fn own_field(name: &str) -> Expr {
    Expr::Field(Box::new(Expr::This(None)), name.into())
}

fn assignment(component: &ParameterDecl) -> Statement {
    let value = Expr::Name(component.name.clone());
    Statement::Expr(Expr::Assign(
        None,
        Box::new(own_field(&component.name)),
        Box::new(value),
    ))
}

fn accessor(component: &ParameterDecl) -> MethodDecl {
    let body = Code::new(&[Statement::Return(Some(own_field(&component.name)))]);
    MethodDecl {
        returns: component.ty.clone(),
        ..implied(&component.name, body)
    }
}

/// The methods in generated text. All that it takes from the user's code are identifiers.
fn methods_of(text: &str) -> Vec<MethodDecl> {
    let source = Source::new(&format!("class Implied {{ {text} }}"));
    let Ok(tree) = parse(&source.text) else {
        return Vec::new();
    };
    let body = first_child(tree.root_node()).and_then(|class| class.child_by_field_name("body"));
    let reader = Reader {
        source: &source,
        is_implied: true,
    };
    body.into_iter()
        .flat_map(children)
        .map(|node| reader.method(node))
        .collect()
}

fn enum_methods(class: &ClassDecl) -> String {
    let name = &class.name;
    let constants: Vec<_> = class.enum_constants().collect();
    format!(
        "public static {name}[] values() {{ return new {name}[] {{ {} }}; }}
         public static {name} valueOf(java.lang.String wanted) {{
             for ({name} constant : values()) if (wanted.equals(constant.name())) return constant;
             if (wanted == null) throw new java.lang.NullPointerException(\"Name is null\");
             java.lang.String type = {name}.class.getName().replace('$', '.');
             throw new java.lang.IllegalArgumentException(\"No enum constant \" + type + '.' + wanted);
         }}",
        constants.join(", ")
    )
}

fn record_methods(name: &str, components: &[ParameterDecl]) -> String {
    let each = |piece: fn(&str) -> String| {
        components
            .iter()
            .map(move |component| piece(&component.name))
    };
    let equal: String =
        each(|field| format!("&& java.util.Objects.equals(this.{field}, that.{field})")).collect();
    let hash: String =
        each(|field| format!("hash = hash * 31 + java.util.Objects.hashCode(this.{field});"))
            .collect();
    let shown: Vec<_> = each(|field| format!("{field}=\" + this.{field} + \"")).collect();
    format!(
        "public final boolean equals(java.lang.Object other) {{ return other instanceof {name} that {equal}; }}
         public final int hashCode() {{ int hash = 0; {hash} return hash; }}
         public final java.lang.String toString() {{ return \"{name}[{}]\"; }}",
        shown.join(", ")
    )
}
