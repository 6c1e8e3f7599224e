//! A Java method as a [`Procedure`].

mod phrases;
mod switches;

use tree_sitter::Node;

use super::read::{Source, parsed};
use crate::languages::procedure::{
    Arm, Procedure, Quoter, Repeat, Scope, Sink, Step, Try, UNREADABLE,
};
use crate::languages::segments::nodes::{children, fields};
use crate::languages::support::walk;
use crate::languages::tree::{Kind, Tree};
use phrases::{is_synchronized, unbracketed};

pub fn procedure(text: &str, tree: &Tree, node: usize) -> Result<Procedure, String> {
    let (source, syntax) = parsed(text)?;
    let reader = Reader {
        quoter: Quoter { text, tree },
        source: &source,
    };
    if tree.nodes[node].kind != Kind::Function {
        return Ok(Procedure::of_statements(reader.steps(syntax.root_node())));
    }
    let (start, mut found) = (tree.bytes(node).start, None);
    walk(syntax.root_node(), |one| {
        if source.in_file(one.start_byte()) == start && one.kind().ends_with("_declaration") {
            found = Some(one);
        }
    });
    let method = found.filter(|method| !method.has_error());
    Ok(reader.method(method.ok_or(UNREADABLE)?))
}

struct Reader<'a> {
    quoter: Quoter<'a>,
    source: &'a Source,
}

impl Reader<'_> {
    fn method(&self, node: Node) -> Procedure {
        let declared = node.child_by_field_name("parameters").map(children);
        let parameters = declared
            .into_iter()
            .flatten()
            .map(|one| self.parameter(one));
        let parameters = Vec::from_iter(parameters).join(", ");
        let name = self.field(node, "name") + &self.field(node, "type_parameters");
        let heading = match self.field(node, "type") + &self.field(node, "dimensions") {
            none if none.is_empty() => format!("constructor {name}({parameters})"),
            void if void == "void" => format!("function {name}({parameters})"),
            result => format!("function {name}({parameters}) → {result}"),
        };
        Procedure {
            notes: Vec::from_iter(is_synchronized(node).then(|| "synchronized".to_owned())),
            heading,
            body: self.part(node, "body"),
        }
    }

    fn part(&self, node: Node, name: &str) -> Vec<Step> {
        let part = node.child_by_field_name(name);
        part.map_or_else(Vec::new, |part| self.steps(part))
    }

    fn steps(&self, node: Node) -> Vec<Step> {
        let inside = children(node).into_iter();
        match node.kind() {
            ";" => Vec::new(),
            "block" | "constructor_body" | "program" | "finally_clause" => {
                inside.flat_map(|one| self.steps(one)).collect()
            }
            _ if node.has_error() => vec![Step::Unread(self.quote(node))],
            "local_variable_declaration" => self.declarations(node),
            "expression_statement" => inside
                .flat_map(|one| self.value(one, Sink::Dropped))
                .collect(),
            "switch_expression" => self.value(node, Sink::Dropped),
            // A switch that yields is only taken apart where its value is returned.
            "return_statement" | "yield_statement" => match children(node).pop() {
                Some(value) => self.value(value, Sink::Returned),
                None => vec![Step::Return("return".to_owned())],
            },
            _ => vec![self.compound(node).unwrap_or_else(|| self.simple(node))],
        }
    }

    fn compound(&self, node: Node) -> Option<Step> {
        let inside = children(node);
        Some(match node.kind() {
            "if_statement" => Step::choice(
                self.condition(node)?,
                self.part(node, "consequence"),
                self.part(node, "alternative"),
            ),
            "try_statement" | "try_with_resources_statement" => self.attempt(node),
            "synchronized_statement" => Step::Scope(Scope {
                opening: format!(
                    "holding the lock of {}",
                    self.quote(unbracketed(*inside.first()?))
                ),
                body: self.part(node, "body"),
                closing: Some("release the lock".to_owned()),
                may_swallow: false,
            }),
            "labeled_statement" => {
                let body = inside.iter().skip(1).flat_map(|one| self.steps(*one));
                Step::Labelled(self.quote(*inside.first()?), body.collect())
            }
            _ => Step::repeating(self.repeat(node)?, self.part(node, "body")),
        })
    }

    fn simple(&self, node: Node) -> Step {
        let mut parts = children(node).into_iter().map(|one| self.quote(one));
        match (node.kind(), parts.next()) {
            ("break_statement", label) => Step::Break(label),
            ("continue_statement", label) => Step::Continue(label),
            ("throw_statement", Some(thrown)) => Step::Throw(format!("throw {thrown}")),
            ("assert_statement", Some(test)) => Step::assertion(&test, parts.next()),
            _ => Step::Do(self.quote(node).trim_end_matches(';').to_owned()),
        }
    }

    fn declarations(&self, node: Node) -> Vec<Step> {
        let declaration = |declarator: Node| {
            let variable = self.variable(declarator, node);
            match declarator.child_by_field_name("value") {
                Some(value) => self.value(value, Sink::Assigned(&variable)),
                None => vec![Step::Do(format!("declare {variable}"))],
            }
        };
        fields(node, "declarator")
            .into_iter()
            .flat_map(declaration)
            .collect()
    }

    fn value(&self, node: Node, sink: Sink) -> Vec<Step> {
        let apart = self.taken_apart(unbracketed(node), sink);
        apart.unwrap_or_else(|| vec![sink.take(self.phrase(node))])
    }

    fn taken_apart(&self, node: Node, sink: Sink) -> Option<Vec<Step>> {
        let part = |name| node.child_by_field_name(name);
        Some(match (node.kind(), sink) {
            ("ternary_expression", _) => vec![Step::choice(
                self.condition(node)?,
                self.value(part("consequence")?, sink),
                self.value(part("alternative")?, sink),
            )],
            ("switch_expression", _) => vec![self.switch(node, sink)?],
            // Any other target is evaluated before the value is.
            ("assignment_expression", Sink::Dropped)
                if part("operator")?.kind() == "=" && part("left")?.kind() == "identifier" =>
            {
                self.value(part("right")?, Sink::Assigned(&self.field(node, "left")))
            }
            _ => return None,
        })
    }

    fn repeat(&self, node: Node) -> Option<Repeat> {
        let listed = |name| {
            let phrases = fields(node, name).into_iter().map(|one| self.phrase(one));
            Some(Vec::from_iter(phrases).join(", ")).filter(|list| !list.is_empty())
        };
        let test = self.condition(node).filter(|test| test != "true");
        Some(match (node.kind(), listed("init"), listed("update")) {
            ("enhanced_for_statement", ..) => {
                let (name, items) = (self.field(node, "name"), self.field(node, "value"));
                Repeat::Each(format!("{name} in {items}"))
            }
            ("while_statement" | "for_statement", None, None) => {
                test.map_or(Repeat::Forever, Repeat::While)
            }
            ("for_statement", start, advance) => Repeat::Counting {
                start,
                test,
                advance,
            },
            ("do_statement", ..) => test.map_or(Repeat::Forever, Repeat::Afterwards),
            _ => return None,
        })
    }

    fn attempt(&self, node: Node) -> Step {
        let mut attempt = Try {
            body: self.with_resources(node, self.part(node, "body")),
            ..Try::default()
        };
        for clause in children(node) {
            match clause.kind() {
                "catch_clause" => attempt.handlers.extend(self.handler(clause)),
                "finally_clause" => attempt.finally = self.steps(clause),
                _ => {}
            }
        }
        match attempt.body.as_slice() {
            [Step::Scope(_)] if attempt.handlers.is_empty() && attempt.finally.is_empty() => {
                attempt.body.remove(0)
            }
            _ => Step::Try(attempt),
        }
    }

    fn with_resources(&self, node: Node, body: Vec<Step>) -> Vec<Step> {
        let Some(resources) = node.child_by_field_name("resources") else {
            return body;
        };
        let opened = children(resources).into_iter().map(|one| self.phrase(one));
        vec![Step::Scope(Scope {
            opening: format!("with {}", Vec::from_iter(opened).join(", ")),
            body,
            closing: Some("close the resources".to_owned()),
            may_swallow: false,
        })]
    }

    fn handler(&self, clause: Node) -> Option<Arm> {
        let caught = *children(clause).first()?;
        let classes = children(caught)
            .into_iter()
            .find(|one| one.kind() == "catch_type")?;
        Some(Arm {
            test: format!("{} as {}", self.quote(classes), self.field(caught, "name")),
            body: self.part(clause, "body"),
        })
    }
}
