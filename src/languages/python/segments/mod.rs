//! Writes the segments of a module's functions as further functions at its end.
//!
//! The statements are copied as they are. A few lines before them give the inputs their values,
//! and put the fields of `self` into a new object.

mod flow;
mod members;
mod variables;

use tree_sitter::Node;

use self::flow::Reader;
use self::members::Members;
use self::variables::{Binding, Table};
use crate::languages::segments::nodes::{children, field_text};
use crate::languages::segments::{
    Placed, Run, Segment, Segmented, Variable, Writer, excerpt, indentation, lines_of, runs,
};
use crate::languages::support::{check_nesting, parse, walk};

/// Stands for `self` where no method of its class is needed.
const HOLDER: &str = "SatsyFields";

pub fn segmented(text: &str) -> Result<Segmented, String> {
    let tree = parse(&tree_sitter_python::LANGUAGE.into(), text)?;
    check_nesting(walk(tree.root_node(), |_| {}))?;
    let mut writer = Writer::new(text);
    writer.insert(text.len(), &format!("\n\nclass {HOLDER}:\n    pass\n"));
    let module = Place {
        source: text,
        path: Vec::new(),
        members: None,
        outer: None,
    };
    module.write_within(tree.root_node(), &mut writer);
    Ok(writer.finish())
}

/// Where a definition stands.
struct Place<'a> {
    source: &'a str,
    /// The classes and functions around it.
    path: Vec<&'a str>,
    /// Of the class that it is a method of.
    members: Option<&'a Members<'a>>,
    /// Of the nearest function around it.
    outer: Option<&'a Table<'a>>,
}

impl Place<'_> {
    fn write_within(&self, node: Node, writer: &mut Writer) {
        for child in children(node) {
            match child.kind() {
                "class_definition" => self.write_class(child, writer),
                "function_definition" if !child.has_error() => self.write_function(child, writer),
                "function_definition" | "expression_statement" => {}
                _ => self.write_within(child, writer),
            }
        }
    }

    fn inside(&self, definition: Node) -> Place<'_> {
        let name = field_text(self.source, definition, "name");
        Place {
            path: [&self.path[..], &[name]].concat(),
            members: None,
            ..*self
        }
    }

    fn write_class(&self, class: Node, writer: &mut Writer) {
        let members = Members::of(self.source, class, self.path.is_empty());
        let mut inside = self.inside(class);
        inside.members = Some(&members);
        inside.write_within(class, writer);
    }

    fn write_function(&self, function: Node, writer: &mut Writer) {
        let mut table = Table::of(self.source, function, self.members, self.outer);
        let body = Reader::new(self.source, &mut table).field(function, "body");
        let mut inside = self.inside(function);
        for run in runs(&body, &table.lasting()) {
            let written = Written::new(self.source, &table, &run);
            if let Some(code) = written.function(&writer.next_name()) {
                let placed = written.placed(inside.path.join("."), function);
                writer.add(self.source.len(), &code, placed);
            }
        }
        inside.outer = Some(&table);
        inside.write_within(function, writer);
    }
}

/// What passes a variable in, as a field or a global cannot be a parameter itself.
fn parameter(variable: &str, binding: &Binding) -> String {
    match binding {
        Binding::Field | Binding::Global => format!("satsy_{}", variable.replace('.', "_of_")),
        _ => variable.into(),
    }
}

/// A run that is being written as a function.
struct Written<'a> {
    source: &'a str,
    table: &'a Table<'a>,
    run: &'a Run,
    inputs: Vec<Variable>,
}

impl<'a> Written<'a> {
    fn new(source: &'a str, table: &'a Table<'a>, run: &'a Run) -> Self {
        let has_value = |&variable: &Variable| table.may_have_value(variable, run.bytes.start);
        Self {
            source,
            table,
            run,
            inputs: run.inputs.iter().copied().filter(has_value).collect(),
        }
    }

    /// `None` if it has no input, or one that no plain value can stand for.
    fn function(&self, name: &str) -> Option<String> {
        let parameters = self
            .variables()
            .map(|(name, binding)| parameter(name, binding));
        let parameters = Vec::from_iter(parameters).join(", ");
        let mut lines = self.preamble().filter(|_| !parameters.is_empty())?;
        lines.push(self.source[self.run.bytes.clone()].into());
        lines.extend(self.output().map(|output| format!("return {output}")));
        let margin = match indentation(self.source, self.run.bytes.start) {
            "" => "\n ".to_owned(),
            own => format!("\n{own}"),
        };
        Some(format!(
            "\ndef {name}({parameters}):{margin}{}\n",
            lines.join(&margin)
        ))
    }

    fn preamble(&self) -> Option<Vec<String>> {
        let mut lines = Vec::from_iter(self.table.globals().map(|name| format!("global {name}")));
        lines.extend(self.table.making_receiver(&self.run.bytes, HOLDER));
        for &input in &self.inputs {
            let (name, binding) = self.table.get(input);
            match binding {
                Binding::Definition => return None,
                Binding::Import(statement) => lines.push((*statement).into()),
                Binding::Field | Binding::Global => {
                    lines.push(format!("{name} = {}", parameter(name, binding)))
                }
                Binding::Outer | Binding::Parameter | Binding::Local(_) => {}
            }
        }
        Some(lines)
    }

    fn variables(&self) -> impl Iterator<Item = (&str, &Binding<'a>)> {
        let inputs = self.inputs.iter().map(|&input| self.table.get(input));
        inputs.filter(|(_, binding)| !matches!(binding, Binding::Import(_)))
    }

    fn output(&self) -> Option<&str> {
        self.run.output.map(|output| self.table.get(output).0)
    }

    fn placed(&self, function: String, definition: Node) -> Placed {
        Placed {
            function,
            lines: self.run.lines,
            segment: Segment {
                inputs: self.variables().map(|(name, _)| name.into()).collect(),
                output: self.output().map(String::from),
                statements: excerpt(self.source, self.run.bytes.clone()),
                function_lines: lines_of(definition),
            },
        }
    }
}
