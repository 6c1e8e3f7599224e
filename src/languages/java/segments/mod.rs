//! Writes each segment of a method as a further method right after it.
//!
//! The statements are copied, except that the fields which they use become parameters.

mod flow;
mod members;
mod variables;

use tree_sitter::Node;

use self::flow::Reader;
use self::members::Members;
use self::variables::{Declared, Table};
use crate::languages::segments::nodes::{children, field_text, fields, text};
use crate::languages::segments::{
    Placed, Run, Segment, Segmented, Variable, Writer, excerpt, lines_of, runs,
};
use crate::languages::support::{check_nesting, parse, walk};

pub fn segmented(source: &str) -> Result<Segmented, String> {
    let tree = parse(&tree_sitter_java::LANGUAGE.into(), source)?;
    check_nesting(walk(tree.root_node(), |_| {}))?;
    let mut writer = Writer::new(source);
    let file = tree.root_node();
    write_members(source, &Members::of(source, file, file, None), &mut writer);
    Ok(writer.finish())
}

/// Local and anonymous classes are left out, as nothing outside them could call their segments.
fn write_members(source: &str, members: &Members, writer: &mut Writer) {
    for &member in &members.declarations {
        match (member.kind(), member.child_by_field_name("body")) {
            ("method_declaration" | "constructor_declaration", Some(_)) if !member.has_error() => {
                write_method(source, members, member, writer);
            }
            (kind, Some(body)) if members::is_class(kind) => {
                let nested = Members::of(source, member, body, Some(members));
                write_members(source, &nested, writer);
            }
            _ => {}
        }
    }
}

fn write_method(source: &str, members: &Members, method: Node, writer: &mut Writer) {
    let mut table = Table::new(source, members);
    let body = Reader::new(source, &mut table).method(method);
    for run in runs(&body, &table.lasting()) {
        let written = Written {
            source,
            table: &table,
            method,
            run: &run,
        };
        if let Some(code) = written.method(&writer.next_name(), members) {
            writer.add(method.end_byte(), &code, written.placed());
        }
    }
}

/// A run that is being written as a method.
struct Written<'a> {
    source: &'a str,
    table: &'a Table<'a>,
    method: Node<'a>,
    run: &'a Run,
}

impl<'a> Written<'a> {
    /// `None` if it needs a variable whose type is not written.
    fn method(&self, name: &str, members: &Members<'a>) -> Option<String> {
        let head = match self.table.needs_instance(&self.run.bytes) {
            true if members.is_interface => return None,
            true => format!("public {}", self.type_parameters(&[])),
            false => format!(
                "public static {}",
                self.type_parameters(&members.type_parameters)
            ),
        };
        let parameters = self.declarations(self.run.inputs.iter().copied())?;
        let (result, ending) = match self.output() {
            Some(output) => (
                output.ty.as_deref().unwrap_or("Object"),
                format!("return {};", output.name_in_segment()),
            ),
            None => (field_text(self.source, self.method, "type"), String::new()),
        };
        Some(format!(
            "\n{head}{result} {name}({}) throws Throwable {{\n{}{}\n{ending}}}\n",
            parameters.join(", "),
            self.locals()?,
            self.table.with_fields_renamed(&self.run.bytes),
        ))
    }

    /// The variables from outside that it writes before it reads them.
    fn locals(&self) -> Option<String> {
        let outer = self.table.used_from_outside(&self.run.bytes);
        let written = self.declarations(outer.difference(&self.run.inputs).copied())?;
        Some(written.into_iter().map(|local| local + ";\n").collect())
    }

    fn declarations(&self, variables: impl Iterator<Item = Variable>) -> Option<Vec<String>> {
        let declare = |variable| {
            let declared = self.table.get(variable);
            let ty = declared.ty.as_ref()?;
            (!declared.is_declared_in(&self.run.bytes))
                .then(|| format!("{ty} {}", declared.name_in_segment()))
        };
        variables.map(declare).collect()
    }

    /// Those of the method, and those of its classes that they do not hide.
    fn type_parameters(&self, of_classes: &[Node<'a>]) -> String {
        let own = fields(self.method, "type_parameters");
        let mut all: Vec<_> = own.into_iter().flat_map(children).collect();
        let name = |parameter: &Node| text(self.source, *parameter).split_whitespace().next();
        for parameter in of_classes {
            if all.iter().all(|other| name(other) != name(parameter)) {
                all.push(*parameter);
            }
        }
        let all: Vec<_> = all.into_iter().map(|one| text(self.source, one)).collect();
        match all.is_empty() {
            true => String::new(),
            false => format!("<{}> ", all.join(", ")),
        }
    }

    fn output(&self) -> Option<&Declared<'_>> {
        self.run.output.map(|output| self.table.get(output))
    }

    fn placed(&self) -> Placed {
        let inputs = self.run.inputs.iter().map(|&input| self.table.get(input));
        Placed {
            function: field_text(self.source, self.method, "name").into(),
            lines: self.run.lines,
            segment: Segment {
                inputs: inputs.map(Declared::shown_name).collect(),
                output: self.output().map(Declared::shown_name),
                statements: excerpt(self.source, self.run.bytes.clone()),
                function_lines: lines_of(self.method),
            },
        }
    }
}
