//! The functions of a module as things that can be called with plain values.

mod arguments;
mod call;
mod code;
mod given;
mod instantiation;
mod kinds;
mod names;
mod outline;
mod passing;
mod plain;
mod print;
mod results;
mod signature;
mod stock;
mod target;

pub use code::{quoted, scalar};
pub use passing::{conversions, pick};

use std::ops::RangeInclusive;
use std::sync::Arc;

use self::call::HaskellCall;
use self::kinds::Describer;
use self::signature::Signature;
use self::target::MOST_GUESSES;
use super::link::{ClassId, Linked, MethodId, ModuleId, ValueId, VariableId};
use super::program::HaskellProgram;
use super::syntax::{self, About, Binding, Equation, Pattern};
use super::types::{Definition, Scheme};
use crate::ir::Reason;
use crate::languages::{Callable, FileId, Form, Parameter, Program, Receiver, Snippet};
use crate::value::Type;

impl Program for HaskellProgram<'_> {
    fn snippets(&self, file: FileId) -> Vec<Snippet> {
        let functions = (0..).zip(self.functions(file));
        let mut snippets: Vec<_> = functions
            .filter_map(|(key, (value, about))| self.snippet(key, value, about))
            .collect();
        snippets.sort_by_key(|snippet| snippet.start_line);
        snippets
    }

    fn callable(&self, file: FileId, snippet: u32, form: u32) -> Linked<Box<dyn Callable + '_>> {
        let gone = "a function that is no longer there";
        let (value, _) = self.functions(file).nth(snippet as usize).ok_or(gone)?;
        let signature = self
            .signatures(value)
            .into_iter()
            .nth(form as usize)
            .ok_or(gone)?;
        Ok(Box::new(HaskellCall::new(self, value, signature)))
    }
}

impl HaskellProgram<'_> {
    /// The variables and the methods. A snippet's key is its position here.
    fn functions(&self, module: ModuleId) -> impl Iterator<Item = (ValueId, &About)> {
        let syntax = self.linker().module(module);
        let variables = (syntax.variables.iter().zip(0..)).map(move |(variable, index)| {
            (
                ValueId::Variable(VariableId { module, index }),
                &variable.about,
            )
        });
        let methods = syntax
            .classes
            .iter()
            .zip(0..)
            .flat_map(move |(decl, index)| {
                let class = ClassId { module, index };
                (decl.methods.iter().zip(0..)).map(move |(method, index)| {
                    (ValueId::Method(MethodId { class, index }), &method.about)
                })
            });
        variables.chain(methods)
    }

    fn snippet(&self, key: u32, value: ValueId, about: &About) -> Option<Snippet> {
        let linker = self.linker();
        let is_model = linker.is_model(value.module());
        if is_model && about.summary.is_empty() {
            return None;
        }
        let home = names::home(linker, value);
        let (name, module) = (
            linker.name_of(value),
            linker.module(home.unwrap_or(value.module())),
        );
        let snippet = Snippet {
            key,
            name: name.into(),
            qualified_name: format!("{}.{name}", module.name),
            parameter_types: self.parameter_types(value),
            start_line: about.lines.0,
            end_line: about.lines.1,
            summary: about.summary.clone(),
            // Nothing can import a program, so its list of exports hides nothing.
            public: home.is_some() || module.name == "Main",
            deprecated: about.deprecated,
            forms: self.forms(value, home.is_some() && module.name != "Main"),
            segment: None,
            unencoded: (!is_model)
                .then(|| self.unencoded(value))
                .flatten()
                .map(|reason| reason.to_string()),
        };
        let is_plain = |form: &Form| form.returns != Some(Type::Opaque);
        (!is_model || snippet.public && snippet.forms.iter().any(is_plain)).then_some(snippet)
    }

    fn signatures(&self, value: ValueId) -> Vec<Signature> {
        if let Some(scheme) = self.scheme(value) {
            return Signature::all(self.typer(), &scheme);
        }
        let guess = |arity| Signature::guess(&outline::of_arity(arity));
        self.arities(value).map(guess).collect()
    }

    /// As much of it as is known.
    fn scheme(&self, value: ValueId) -> Option<Arc<Scheme>> {
        let outline =
            || outline::of_signature(self.typer(), value.module(), &self.declared_type(value)?);
        self.typer().scheme(value).ok().or_else(outline)
    }

    fn declared_type(&self, value: ValueId) -> Option<syntax::Type> {
        match value {
            ValueId::Variable(id) => Some(self.linker().variable(id).signature.as_ref()?.decode()),
            _ => None,
        }
    }

    fn forms(&self, value: ValueId, is_outside: bool) -> Vec<Form> {
        let equations = self.equations(value);
        let form = |(signature, key): (Signature, u32)| {
            let parameter = |(position, ty)| {
                Some(Parameter {
                    name: parameter_name(&equations, position),
                    kind: Describer::parameter(self.typer(), &signature, is_outside, ty)?,
                    variadic: false,
                    optional: false,
                })
            };
            Some(Form {
                key,
                receiver: Receiver::Absent,
                parameters: signature
                    .parameters
                    .iter()
                    .enumerate()
                    .map(parameter)
                    .collect::<Option<_>>()?,
                returns: Some(Describer::result(self.typer(), &signature)),
            })
        };
        self.signatures(value)
            .into_iter()
            .zip(0..)
            .filter_map(form)
            .collect()
    }

    fn parameter_types(&self, value: ValueId) -> Vec<String> {
        let Some(scheme) = self.scheme(value) else {
            return vec!["_".into(); *self.arities(value).start()];
        };
        let spell = |ty| names::spell(self.typer(), ty, &scheme.variables);
        scheme.body.uncurried().0.into_iter().map(spell).collect()
    }

    /// How many arguments a function of unknown type may take. Its patterns tell only the least.
    fn arities(&self, value: ValueId) -> RangeInclusive<usize> {
        let declared = self.declared_type(value).map(|ty| ty.parameters().len());
        let equations = self.equations(value);
        match (
            declared,
            equations.first().map_or(0, |first| first.patterns.len()),
        ) {
            (Some(arity), _) => arity..=arity,
            (None, 0) if self.linker().name_of(value) == "main" => 0..=0,
            (None, 0) => 0..=MOST_GUESSES,
            (None, least) => least..=least + 1,
        }
    }

    fn equations(&self, value: ValueId) -> Vec<Equation> {
        let ValueId::Variable(id) = value else {
            return Vec::new();
        };
        let binding = self.linker().variable(id).binding as usize;
        match self.linker().module(id.module).bindings[binding].decode() {
            Binding::Function(_, equations) => equations,
            _ => Vec::new(),
        }
    }

    fn unencoded(&self, value: ValueId) -> Option<Reason> {
        if !matches!(value, ValueId::Variable(_)) {
            return None;
        }
        let typer = self.typer();
        typer
            .scheme(value)
            .err()
            .or_else(|| typer.checked(Definition::Value(value)).err())
    }
}

/// The name that the first equation to name a parameter gives it.
fn parameter_name(equations: &[Equation], position: usize) -> String {
    let named = equations
        .iter()
        .find_map(|equation| match equation.patterns.get(position)? {
            Pattern::Variable(name) | Pattern::As(name, _) => Some(name.clone()),
            _ => None,
        });
    named.unwrap_or_else(|| format!("x{}", position + 1))
}
