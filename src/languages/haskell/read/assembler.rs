//! Parses the pieces of a file and joins them into a module. A piece that cannot be read spoils
//! what it declares, and nothing else.

use std::collections::BTreeSet;
use std::mem;

use rustc_hash::FxHashSet;
use tree_sitter::Node;

use super::damage::{self, Doubts, Loss};
use super::definitions::{Definitions, Lines};
use super::doc::summary_above;
use super::lexer::{Kind, Token};
use super::mask::mask;
use super::pieces::{Piece, lines_of};
use super::pragmas::Pragmas;
use super::tree::{Read, Reader, children, field, unsupported};
use crate::languages::haskell::syntax::{Import, InstanceBody, Module, TypeDefinition};
use crate::languages::support::{check_nesting, parse, walk};

const PRELUDE: &str = "Prelude";
const SYNTAX_ERROR: &str = "a syntax error";

pub struct Assembler<'a> {
    pragmas: &'a Pragmas<'a>,
    doubts: Doubts<'a>,
    module: Module,
    definitions: Definitions,
    previous: Previous,
    /// Names that lost declarations may have declared, each with the reason.
    lost: Vec<(String, String)>,
}

/// What the last piece declared.
#[derive(Default)]
enum Previous {
    Variables(Vec<String>),
    Type,
    Instance,
    #[default]
    Other,
}

impl<'a> Assembler<'a> {
    pub fn new(pragmas: &'a Pragmas<'a>, doubtful: &'a BTreeSet<u32>) -> Self {
        let module = Module {
            name: "Main".into(),
            extensions: pragmas.extensions(),
            ..Module::default()
        };
        Self {
            pragmas,
            doubts: Doubts::new(doubtful),
            module,
            definitions: Definitions::default(),
            previous: Previous::Other,
            lost: Vec::new(),
        }
    }

    /// An error is the reason to skip the file.
    pub fn add(&mut self, piece: Piece) -> Result<(), String> {
        if let [keyword, name, ..] = piece
            && keyword.text == "module"
            && name.kind == Kind::Upper
        {
            self.module.name = name.text.into();
        }
        let read = match self.doubts.about(piece) {
            Some(reason) => Err(reason.into()),
            None => self.parse(piece)?,
        };
        read.or_else(|reason| self.give_up(piece, &reason))
    }

    fn parse(&mut self, piece: Piece) -> Result<Read<()>, String> {
        if let Some(reason) = damage::obstacle(piece, self.pragmas)? {
            return Ok(Err(reason));
        }
        let masked = mask(piece, self.pragmas.has("PatternSynonyms"));
        let tree = parse(&tree_sitter_haskell::LANGUAGE.into(), &masked.text)?;
        check_nesting(walk(tree.root_node(), |_| {}))?;
        if tree.root_node().has_error() {
            return Ok(Err(SYNTAX_ERROR.into()));
        }
        let reader = Reader {
            piece,
            offsets: &masked.offsets,
            pragmas: self.pragmas,
        };
        Ok(self.declare(&reader, tree.root_node()))
    }

    fn declare(&mut self, reader: &Reader, node: Node) -> Read<()> {
        match node.kind() {
            "haskell" | "imports" | "declarations" => {
                (children(node).into_iter()).try_for_each(|child| self.declare(reader, child))
            }
            "function" | "bind" | "signature" | "foreign_import" => self.define(reader, node),
            "top_splice" if !self.pragmas.has("TemplateHaskell") => Err(SYNTAX_ERROR.into()),
            _ => {
                self.previous = declare_in(&mut self.module, reader, node)?;
                Ok(())
            }
        }
    }

    fn define(&mut self, reader: &Reader, node: Node) -> Read<()> {
        let lines = reader.lines(node);
        let names = match node.kind() {
            "foreign_import" => return self.define(reader, field(node, "signature")?),
            "signature" => (reader.signatures(node)?.into_iter())
                .map(|(name, ty)| {
                    self.definitions.add_signature(&name, ty, lines);
                    name
                })
                .collect(),
            _ => {
                let previous = match &self.previous {
                    Previous::Variables(names) => &names[..],
                    _ => &[],
                };
                self.definitions
                    .add_binding(reader.binding(node)?, previous, lines)
            }
        };
        self.previous = Previous::Variables(names);
        Ok(())
    }

    fn give_up(&mut self, piece: Piece, reason: &str) -> Result<(), String> {
        let with_reason = |names: Vec<String>| names.into_iter().map(|name| (name, reason.into()));
        let previous = mem::take(&mut self.previous);
        match damage::loss(piece, self.pragmas) {
            Loss::Variables(names) => {
                self.spoil(Previous::Variables(names), reason, lines_of(piece))
            }
            Loss::Continuation => self.spoil(previous, reason, lines_of(piece)),
            Loss::Names(names) => self.lost.extend(with_reason(names)),
            Loss::Fixities(names) => self.module.unreadable.extend(with_reason(names)),
            Loss::Defaults => self.module.defaults = Some(Vec::new()),
            Loss::Instance => {
                let head = piece
                    .iter()
                    .take_while(|token| token.text != "where")
                    .count();
                if self.parse(&piece[..head])?.is_ok() {
                    self.spoil(Previous::Instance, reason, lines_of(piece));
                }
            }
            Loss::Other => {}
        }
        Ok(())
    }

    fn spoil(&mut self, declared: Previous, reason: &str, lines: Lines) {
        let module = &mut self.module;
        match (
            &declared,
            module.types.last_mut(),
            module.instances.last_mut(),
        ) {
            (Previous::Variables(names), ..) => {
                (names.iter()).for_each(|name| self.definitions.spoil(name, reason, lines));
            }
            (Previous::Type, Some(ty), _) => ty.definition = TypeDefinition::Invalid(reason.into()),
            (Previous::Instance, _, Some(instance)) => {
                instance.body = InstanceBody::Invalid(reason.into())
            }
            _ => {}
        }
        self.previous = declared;
    }

    /// `tokens` are all those of the file.
    pub fn finish(self, tokens: &[Token]) -> Module {
        let mut module = self.module;
        self.definitions.store(&mut module, self.pragmas.obstacle());
        describe(&mut module, tokens, self.pragmas);
        let declared = declared_names(&module);
        let lost: Vec<_> = self
            .lost
            .into_iter()
            .filter(|(name, _)| !declared.contains(&**name))
            .collect();
        module.unreadable.extend(lost);
        let is_imported = module.imports.iter().any(|import| import.module == PRELUDE);
        if !is_imported && !self.pragmas.lacks("ImplicitPrelude") {
            module.imports.push(Import {
                module: PRELUDE.into(),
                ..Import::default()
            });
        }
        module
    }
}

/// Adds a declaration that defines no variable.
fn declare_in(module: &mut Module, reader: &Reader, node: Node) -> Read<Previous> {
    match node.kind() {
        "data_type" | "newtype" | "type_synonym" => {
            module.types.push(reader.type_declaration(node)?);
            return Ok(Previous::Type);
        }
        "instance" | "deriving_instance" => {
            module.instances.push(reader.instance(node)?);
            return Ok(Previous::Instance);
        }
        "class" => {
            let (class, fixities) = reader.class(node)?;
            module.classes.push(class);
            module.fixities.extend(fixities);
        }
        "header" => module.exports = reader.exports(node),
        "import" => module.imports.push(reader.import(node)?),
        "fixity" => module.fixities.extend(reader.fixities(node)?),
        "default_types" => module.defaults = Some(reader.types(children(node))),
        "kind_signature" | "role_annotation" | "foreign_export" | "top_splice" => {}
        _ => return Err(unsupported(node)),
    }
    Ok(Previous::Other)
}

fn describe(module: &mut Module, tokens: &[Token], pragmas: &Pragmas) {
    let variables = module
        .variables
        .iter_mut()
        .map(|variable| (&variable.name, &mut variable.about));
    let methods = module
        .classes
        .iter_mut()
        .flat_map(|class| &mut class.methods);
    for (name, about) in variables.chain(methods.map(|method| (&method.name, &mut method.about))) {
        about.summary = summary_above(tokens, about.lines.0);
        about.deprecated = pragmas.is_deprecated(name);
    }
}

fn declared_names(module: &Module) -> FxHashSet<&str> {
    let mut names: Vec<_> = module
        .variables
        .iter()
        .map(|variable| &variable.name)
        .collect();
    for ty in &module.types {
        names.push(&ty.name);
        if let TypeDefinition::Data(data) = &ty.definition {
            names.extend(
                data.constructors
                    .iter()
                    .map(|constructor| &constructor.name),
            );
            names.extend(&data.labels);
        }
    }
    for class in &module.classes {
        names.push(&class.name);
        names.extend(class.methods.iter().map(|method| &method.name));
    }
    names.into_iter().map(String::as_str).collect()
}
