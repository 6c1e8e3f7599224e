//! Gathers the signatures and equations of top-level variables, which arrive piece by piece.

use indexmap::IndexMap;

use super::bindings::add_equations;
use crate::languages::haskell::syntax::{About, Binding, Encoded, Module, Type, Variable};

/// The first and the last.
pub type Lines = (u32, u32);

#[derive(Default)]
pub struct Definitions {
    variables: IndexMap<String, Definition>,
    bindings: Vec<Binding>,
}

#[derive(Default)]
struct Definition {
    signature: Option<Type>,
    binding: Option<usize>,
    lines: Option<Lines>,
    /// Why it cannot be evaluated, whatever else is known of it.
    flaw: Option<String>,
}

impl Definitions {
    pub fn add_signature(&mut self, name: &str, ty: Type, lines: Lines) {
        if self.at(name, lines).signature.replace(ty).is_some() {
            self.spoil(name, &format!("two signatures of {name}"), lines);
        }
    }

    /// Gives the names that it binds. `previous` are those of the declaration before it.
    pub fn add_binding(
        &mut self,
        binding: Binding,
        previous: &[String],
        lines: Lines,
    ) -> Vec<String> {
        let names = names_of(&binding);
        match (self.bindings.last_mut(), binding) {
            (Some(Binding::Function(last, equations)), Binding::Function(name, more))
                if *last == name && previous == names =>
            {
                let flaw = add_equations(&name, equations, more).err();
                let definition = self.at(&name, lines);
                definition.flaw = definition.flaw.take().or(flaw);
            }
            (_, binding) => self.bind(&names, binding, lines),
        }
        names
    }

    fn bind(&mut self, names: &[String], binding: Binding, lines: Lines) {
        let index = self.bindings.len();
        self.bindings.push(binding);
        for name in names {
            if self.at(name, lines).binding.replace(index).is_some() {
                self.spoil(name, &format!("conflicting definitions of {name}"), lines);
            }
        }
    }

    pub fn spoil(&mut self, name: &str, reason: &str, lines: Lines) {
        self.at(name, lines)
            .flaw
            .get_or_insert_with(|| reason.into());
    }

    /// The definition of a variable, which now covers these lines too.
    fn at(&mut self, name: &str, (first, last): Lines) -> &mut Definition {
        let definition = self.variables.entry(name.into()).or_default();
        definition.lines = Some((definition.lines.map_or(first, |lines| lines.0), last));
        definition
    }

    /// An obstacle spoils every variable.
    pub fn store(self, module: &mut Module, obstacle: Option<String>) {
        module.bindings = self.bindings.iter().map(Encoded::new).collect();
        for (name, definition) in self.variables {
            let flaw = definition.flaw.or(obstacle.clone());
            let binding = definition
                .binding
                .filter(|_| flaw.is_none())
                .unwrap_or_else(|| {
                    let reason = flaw.unwrap_or_else(|| format!("{name}, which has no definition"));
                    module
                        .bindings
                        .push(Encoded::new(&Binding::Invalid(reason)));
                    module.bindings.len() - 1
                });
            module.variables.push(Variable {
                name,
                signature: definition.signature.as_ref().map(Encoded::new),
                binding: binding as u32,
                about: About {
                    lines: definition.lines.unwrap_or_default(),
                    ..About::default()
                },
            });
        }
    }
}

fn names_of(binding: &Binding) -> Vec<String> {
    match binding {
        Binding::Function(name, _) => vec![name.clone()],
        Binding::Pattern(pattern, _) => pattern.variables().into_iter().map(String::from).collect(),
        Binding::Invalid(_) => Vec::new(),
    }
}
