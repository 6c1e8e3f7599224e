//! Uses of globals: which code they stand for, and putting small models in the place of calls.
//!
//! Users' functions are never inlined, so that each keeps its own literals and branches.

use std::sync::Arc;

use super::Variant;
use super::specialise::{Frame, Specialiser};
use crate::languages::haskell::link::{InstanceId, MethodId, ValueId};
use crate::languages::haskell::syntax::Literal;
use crate::languages::haskell::types::{
    Checked, Definition, Found, Methods, Predicate, Result, Term, Ty, Typer, refuse,
};

/// The size of the largest body that is inlined, and of those that always are.
const SMALL: usize = 28;
const TINY: usize = 6;
/// Beyond these, only tiny bodies are inlined into one definition.
const DEEPEST: usize = 6;
const MOST_INLINED: u32 = 600;
const LONGEST_CHAIN: usize = 24;

impl Typer<'_> {
    /// What a use at these types runs, without the types that do not matter to it.
    pub(super) fn variant(&self, definition: Definition, mut types: Vec<Ty>) -> Result<Variant> {
        match definition {
            Definition::Value(ValueId::Method(method)) => {
                return self.implementation(method, types);
            }
            Definition::Value(ValueId::Constructor(_)) => types.clear(),
            _ if self.primitive_name(definition).is_some() => {}
            _ => self.scheme_of(definition)?.erase(&mut types),
        }
        Ok((definition, types))
    }

    fn implementation(&self, method: MethodId, mut types: Vec<Ty>) -> Result<Variant> {
        for _ in 0..LONGEST_CHAIN {
            let (class, ty) = (method.class, types.first().cloned().unwrap_or(Ty::Any));
            let Found::Instance(instance, mut values) =
                self.find_instance(&Predicate { class, ty })?
            else {
                return refuse(self.undetermined(class));
            };
            let is_given = match &instance.methods {
                Methods::Written => self.written_method(instance.id, method).is_some(),
                Methods::Stock(_) => self.is_derived(method),
                Methods::Like(representation) => {
                    types[0] = representation.substitute(&values);
                    continue;
                }
            };
            if !is_given {
                return self.variant(Definition::Default(method), types);
            }
            values.extend(types.drain(1..));
            return self.variant(Definition::Instance(instance.id, method), values);
        }
        refuse("a newtype that is made of itself")
    }

    /// Code that is written out is checked once. The rest is made for the types at hand.
    pub(super) fn code(&self, definition: Definition, types: &[Ty]) -> Result<Arc<Checked>> {
        if let Some(name) = self.primitive_name(definition) {
            return self.primitive(name, types);
        }
        match definition {
            Definition::Value(ValueId::Constructor(id)) => self.constructor(id),
            Definition::Value(ValueId::Field(ty, label)) => self.selector(ty, label),
            Definition::Default(id) if self.linker.method(id).default.is_none() => {
                self.missing_method(id)
            }
            Definition::Instance(id, method) if self.written_method(id, method).is_none() => {
                self.derived_method(&*self.instance(id)?, method, types)
            }
            _ => self.checked(definition),
        }
    }

    fn may_inline(&self, definition: Definition) -> bool {
        match definition {
            Definition::Value(ValueId::Variable(id)) => self.linker.is_model(id.module),
            Definition::Default(id) => self.linker.is_model(id.class.module),
            Definition::Instance(InstanceId::Declared(module, _), _) => {
                self.linker.is_model(module)
            }
            Definition::Value(_) | Definition::Instance(..) => true,
        }
    }
}

impl Specialiser<'_, '_> {
    pub fn global(&mut self, definition: Definition, types: Vec<Ty>) -> Term {
        match self.typer.variant(definition, types) {
            Ok((definition, types)) => self.call(definition, types, Vec::new()),
            Err(reason) => Term::Unsupported(reason),
        }
    }

    /// Applies a copy to copies.
    pub fn apply(&mut self, head: Term, mut arguments: Vec<Term>) -> Term {
        match head {
            _ if arguments.is_empty() => head,
            Term::Unsupported(_) => head,
            Term::Global(definition, types) => self.call(definition, types, arguments),
            Term::Apply(head, earlier) => {
                self.apply(*head, earlier.into_iter().chain(arguments).collect())
            }
            Term::Let(var, parts) => {
                let [value, body] = *parts;
                Term::bind(var, value, self.apply(body, arguments))
            }
            Term::Bindings(bindings, body) => {
                Term::Bindings(bindings, Box::new(self.apply(*body, arguments)))
            }
            Term::Lambda(parameters, body) if parameters.len() <= arguments.len() => {
                let surplus = arguments.split_off(parameters.len());
                let body = self.apply(*body, surplus);
                let bound = parameters.into_iter().zip(arguments).rev();
                bound.fold(body, |body, (var, value)| Term::bind(var, value, body))
            }
            head => head.apply(arguments),
        }
    }

    fn call(&mut self, definition: Definition, types: Vec<Ty>, mut arguments: Vec<Term>) -> Term {
        let Some(checked) = self.inlinable(definition, &types, arguments.len()) else {
            return Term::Global(definition, types).apply(arguments);
        };
        let root = &checked.bindings[0];
        let (parameters, body) = match &root.value {
            Term::Lambda(parameters, body) => (&parameters[..], &**body),
            body => (&[][..], body),
        };
        let surplus = arguments.split_off(parameters.len());
        self.inlined += 1;
        self.entered.push(definition);
        let mut frame = Frame::new(&checked, root, &types);
        let body = self.with_values(&mut frame, parameters, arguments, body);
        let applied = self.apply(body, surplus);
        self.entered.pop();
        applied
    }

    fn inlinable(
        &self,
        definition: Definition,
        types: &[Ty],
        given: usize,
    ) -> Option<Arc<Checked>> {
        let is_entered = self.entered.contains(&definition) || self.entered.len() > LONGEST_CHAIN;
        if is_entered || !self.typer.may_inline(definition) {
            return None;
        }
        let checked = self.typer.code(definition, types).ok()?;
        let [root] = &checked.bindings[..] else {
            return None;
        };
        let is_saturated = match &root.value {
            Term::Lambda(parameters, _) => parameters.len() <= given,
            Term::Global(..) | Term::Constructor(_) | Term::Constant(..) => true,
            Term::Literal(literal, ..) => !matches!(literal, Literal::Text(_)),
            Term::New(_, fields) => fields.is_empty(),
            _ => given > 0,
        };
        let has_room = self.entered.len() <= DEEPEST && self.inlined < MOST_INLINED;
        let mut room = if has_room { SMALL } else { TINY };
        let is_recursive = checked.uses[root.var.0 as usize] > 0;
        (is_saturated && !is_recursive && fits(&root.value, definition, &mut room))
            .then_some(checked)
    }
}

/// Whether a part of a definition has no more than `room` parts, and no loop.
fn fits(term: &Term, whole: Definition, room: &mut usize) -> bool {
    let mut does_fit = match term {
        Term::Bindings(..) => false,
        Term::Global(definition, _) if *definition == whole => false,
        _ => *room > 0,
    };
    *room = room.saturating_sub(1);
    term.for_each_child(&mut |child| does_fit = does_fit && fits(child, whole, room));
    does_fit
}
