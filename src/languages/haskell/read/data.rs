//! Declarations of types.

use tree_sitter::Node;

use super::tree::{
    Read, Reader, child, children, children_in, field, fields, first_child, optional, unsupported,
};
use super::types::conjuncts;
use crate::languages::haskell::syntax::{
    Constructor, Data, Field, Name, Notation, Strategy, TypeDecl, TypeDefinition,
};

impl Reader<'_> {
    pub fn type_declaration(&self, node: Node) -> Read<TypeDecl> {
        let (name, parameters) = self.type_head(node)?;
        let definition = match node.kind() {
            "type_synonym" => TypeDefinition::Synonym(self.ty(field(node, "type")?)),
            _ => TypeDefinition::Data(self.data(node)?),
        };
        Ok(TypeDecl {
            name,
            parameters,
            definition,
        })
    }

    /// The name that a type or a class declares, and its parameters.
    pub fn type_head(&self, node: Node) -> Read<(String, Vec<String>)> {
        let Some(infix) = child(node, "infix").filter(|_| optional(node, "name").is_none()) else {
            return Ok((
                self.word(node, "name")?,
                self.type_variables(node, "patterns")?,
            ));
        };
        let parameter = |side| self.type_variable(field(infix, side)?);
        let parameters = vec![parameter("left_operand")?, parameter("right_operand")?];
        Ok((self.word(infix, "operator")?, parameters))
    }

    fn data(&self, node: Node) -> Read<Data> {
        if child(node, "where").is_some() {
            return Err("a GADT".into());
        }
        let is_newtype = node.kind() == "newtype";
        let constructors: Vec<_> = match is_newtype {
            true => vec![self.newtype_constructor(field(node, "constructor")?)?],
            false => (children_in(node, "constructors").into_iter())
                .map(|node| self.constructor(node))
                .collect::<Read<_>>()?,
        };
        Ok(Data {
            is_newtype,
            labels: labels_of(&constructors),
            constructors,
            deriving: self.deriving(node),
        })
    }

    fn constructor(&self, node: Node) -> Read<Constructor> {
        if optional(node, "forall")
            .or(optional(node, "context"))
            .is_some()
        {
            return Err("an existential type".into());
        }
        let node = field(node, "constructor")?;
        let unlabelled = |nodes: Vec<_>| {
            nodes
                .into_iter()
                .map(|node| self.field(None, node))
                .collect()
        };
        let (name, notation, fields): (_, _, Read<_>) = match node.kind() {
            "prefix" => ("name", Notation::Prefix, unlabelled(fields(node, "field"))),
            "record" => (
                "name",
                Notation::Record,
                self.labelled(field(node, "fields")?),
            ),
            "infix" => {
                let operands = vec![field(node, "left_operand")?, field(node, "right_operand")?];
                ("operator", Notation::Infix, unlabelled(operands))
            }
            _ => return Err(unsupported(node)),
        };
        Ok(Constructor {
            name: self.word(node, name)?,
            notation,
            fields: fields?,
        })
    }

    fn newtype_constructor(&self, node: Node) -> Read<Constructor> {
        let content = field(node, "field")?;
        let (notation, fields) = match content.kind() {
            "record" => (Notation::Record, self.labelled(content)?),
            _ => (
                Notation::Prefix,
                vec![self.field(None, first_child(content)?)?],
            ),
        };
        let [only] = <[_; 1]>::try_from(fields).map_err(|_| "a newtype with several fields")?;
        Ok(Constructor {
            name: self.word(node, "name")?,
            notation,
            fields: vec![Field {
                strict: false,
                ..only
            }],
        })
    }

    fn labelled(&self, record: Node) -> Read<Vec<Field>> {
        let mut found = Vec::new();
        for entry in children(record) {
            for label in fields(entry, "name") {
                found.push(self.field(Some(self.name(label)?.text), field(entry, "type")?)?);
            }
        }
        Ok(found)
    }

    fn field(&self, label: Option<String>, node: Node) -> Read<Field> {
        let (strict, ty) = match node.kind() {
            "strict_field" => (true, field(node, "type")?),
            "lazy_field" => (false, field(node, "type")?),
            _ => (
                self.pragmas.has("StrictData") || self.pragmas.has("Strict"),
                node,
            ),
        };
        let ty = self.ty(ty);
        Ok(Field { label, strict, ty })
    }

    /// Classes of several parameters are left out, and so have no instance.
    fn deriving(&self, node: Node) -> Vec<(Name, Strategy)> {
        let mut found = Vec::new();
        for clause in fields(node, "deriving") {
            let classes = fields(clause, "classes").into_iter().flat_map(conjuncts);
            let names = classes
                .filter(|class| class.kind() == "name")
                .flat_map(|class| self.name(class));
            found.extend(names.map(|name| (name, self.strategy(clause))));
        }
        found
    }

    pub fn strategy(&self, clause: Node) -> Strategy {
        match optional(clause, "strategy").map(|strategy| self.token(strategy).text) {
            _ if optional(clause, "via").is_some() => Strategy::Via,
            None => Strategy::Unstated,
            Some("stock") => Strategy::Stock,
            Some("newtype") => Strategy::Newtype,
            Some(_) => Strategy::AnyClass,
        }
    }
}

fn labels_of(constructors: &[Constructor]) -> Vec<String> {
    let fields = constructors
        .iter()
        .flat_map(|constructor| &constructor.fields);
    let labels: indexmap::IndexSet<_> = fields.filter_map(|field| field.label.clone()).collect();
    labels.into_iter().collect()
}
