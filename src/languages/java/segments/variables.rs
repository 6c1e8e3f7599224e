//! The variables of one method: their types, and where each is declared and used.

use std::ops::Range;

use tree_sitter::Node;

use super::members::{Members, Needs};
use crate::languages::segments::nodes::{field_text, text};
use crate::languages::segments::{Flow, Variable, Variables};

const UNCHANGING: &[&str] = &[
    "boolean",
    "byte",
    "short",
    "char",
    "int",
    "long",
    "float",
    "double",
    "Boolean",
    "Character",
    "Integer",
    "Long",
    "Double",
    "String",
    "CharSequence",
    "BigInteger",
    "BigDecimal",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Home {
    Field {
        is_static: bool,
    },
    Parameter,
    /// It is declared at this offset.
    Local(usize),
}

#[derive(Clone)]
pub struct Declared<'a> {
    pub name: &'a str,
    /// `None` where only the compiler knows it.
    pub ty: Option<String>,
    pub home: Home,
}

impl Declared<'_> {
    /// A field gets a name that no local variable has.
    pub fn name_in_segment(&self) -> String {
        match self.home {
            Home::Field { .. } => format!("{}$field", self.name),
            _ => self.name.into(),
        }
    }

    pub fn shown_name(&self) -> String {
        match self.home {
            Home::Field { is_static: false } => format!("this.{}", self.name),
            _ => self.name.into(),
        }
    }

    pub fn is_declared_in(&self, bytes: &Range<usize>) -> bool {
        matches!(self.home, Home::Local(offset) if bytes.contains(&offset))
    }

    pub fn may_change(&self) -> bool {
        self.ty
            .as_deref()
            .is_none_or(|ty| !UNCHANGING.contains(&ty))
    }
}

pub struct Table<'a> {
    source: &'a str,
    members: &'a Members<'a>,
    /// A [`Variable`] is a position here. The fields come first.
    declared: Vec<Declared<'a>>,
    /// Those in scope, the innermost last.
    pub visible: Vec<Variable>,
    uses: Vec<(Range<usize>, Variable)>,
    /// The offsets of calls that need an instance of the class.
    instance_calls: Vec<usize>,
}

impl<'a> Table<'a> {
    pub fn new(source: &'a str, members: &'a Members<'a>) -> Self {
        Self {
            source,
            members,
            declared: members.fields.clone(),
            visible: (0..members.fields.len()).collect(),
            uses: Vec::new(),
            instance_calls: Vec::new(),
        }
    }

    pub fn get(&self, variable: Variable) -> &Declared<'a> {
        &self.declared[variable]
    }

    pub fn declare(&mut self, name: Node, ty: Option<String>, home: Home) -> Variable {
        let name = text(self.source, name);
        self.visible.push(self.declared.len());
        self.declared.push(Declared { name, ty, home });
        self.declared.len() - 1
    }

    /// The variable that a name or `this.name` stands for. The use is noted.
    pub fn resolve(&mut self, node: Node) -> Option<Variable> {
        let variable = match node.kind() {
            "identifier" => {
                let name = text(self.source, node);
                let mut visible = self.visible.iter().copied();
                visible.rfind(|&one| self.declared[one].name == name)?
            }
            "field_access" if field_text(self.source, node, "object") == "this" => {
                let name = field_text(self.source, node, "field");
                (self.members.fields.iter()).position(|field| field.name == name)?
            }
            _ => return None,
        };
        self.uses.push((node.byte_range(), variable));
        Some(variable)
    }

    /// A call of a method of its own class, or of one that is imported or inherited.
    pub fn own_call(&mut self, call: Node) -> Flow {
        let name = field_text(self.source, call, "name");
        match self.members.methods.get(name) {
            None if matches!(name, "getClass" | "hashCode" | "toString") => return Flow::Immovable,
            Some(Needs::Fields) => return Flow::Immovable,
            Some(Needs::Instance) => self.instance_calls.push(call.start_byte()),
            Some(Needs::Nothing) | None => {}
        }
        Flow::NOTHING
    }

    pub fn needs_instance(&self, bytes: &Range<usize>) -> bool {
        self.instance_calls.iter().any(|at| bytes.contains(at))
    }

    /// Those that a caller may see after the method has ended.
    pub fn lasting(&self) -> Variables {
        let lasts = |&variable: &Variable| match self.declared[variable].home {
            Home::Field { .. } => true,
            Home::Parameter => self.declared[variable].may_change(),
            Home::Local(_) => false,
        };
        (0..self.declared.len()).filter(lasts).collect()
    }

    fn uses_in(&self, bytes: &Range<usize>) -> impl Iterator<Item = &(Range<usize>, Variable)> {
        self.uses.iter().filter(|(at, _)| bytes.contains(&at.start))
    }

    pub fn used_from_outside(&self, bytes: &Range<usize>) -> Variables {
        let used = self.uses_in(bytes).map(|(_, variable)| *variable);
        used.filter(|&one| !self.declared[one].is_declared_in(bytes))
            .collect()
    }

    pub fn with_fields_renamed(&self, bytes: &Range<usize>) -> String {
        let mut uses: Vec<_> = self.uses_in(bytes).collect();
        uses.sort_by_key(|(at, _)| at.start);
        uses.dedup();
        let (mut renamed, mut copied) = (String::new(), bytes.start);
        for (at, variable) in uses {
            renamed += &self.source[copied..at.start];
            renamed += &self.declared[*variable].name_in_segment();
            copied = at.end;
        }
        renamed + &self.source[copied..bytes.end]
    }
}

/// The type that a declaration gives to one of its variables.
pub fn declared_type(source: &str, declaration: Node, declarator: Node) -> Option<String> {
    match field_text(source, declaration, "type") {
        "" => None,
        "var" => evident_type(source, declarator.child_by_field_name("value")?)
            .filter(|_| declaration.kind() != "enhanced_for_statement"),
        written => Some(written.to_owned() + field_text(source, declarator, "dimensions")),
    }
}

/// The type of an initialiser that shows it.
fn evident_type(source: &str, value: Node) -> Option<String> {
    let (written, named) = (text(source, value), field_text(source, value, "type"));
    let ty = match value.kind() {
        "decimal_integer_literal" if written.ends_with(['l', 'L']) => "long",
        "decimal_integer_literal" => "int",
        "decimal_floating_point_literal" if !written.ends_with(['f', 'F']) => "double",
        "true" | "false" => "boolean",
        "character_literal" => "char",
        "string_literal" => "String",
        "object_creation_expression" | "cast_expression" => named.trim_end_matches("<>"),
        "array_creation_expression" if written.matches('[').count() == 1 => {
            return Some(format!("{named}[]"));
        }
        _ => return None,
    };
    Some(ty.into())
}
