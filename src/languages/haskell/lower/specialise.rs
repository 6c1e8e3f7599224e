//! Copies a checked term for known types, which settles every method and literal in it.
//!
//! The copy has no types but those of its globals, and its `Bindings` are truly recursive. A local
//! that is used once takes the place of that use, and one that is never used is dropped.

use rustc_hash::FxHashMap;

use super::Variant;
use crate::languages::haskell::link::{ValueId, VariableId};
use crate::languages::haskell::types::{
    Binding, Checked, Definition, Term, Ty, Typer, Var, dependency_order,
};

const MOST_PARTS: u32 = 200_000;
const DEEPEST: u32 = 8_000;
const MOST_TYPE_PARTS: u32 = 400;

pub(super) struct Specialiser<'t, 'a> {
    pub typer: &'t Typer<'a>,
    /// The definitions whose bodies are being copied, outermost first.
    pub entered: Vec<Definition>,
    pub inlined: u32,
    vars: u32,
    parts: u32,
    depth: u32,
}

/// The copying of one definition's body.
pub(super) struct Frame<'c> {
    checked: &'c Checked,
    meanings: Vec<Meaning<'c>>,
    types: FxHashMap<u32, Ty>,
    /// For each enclosing `Bindings`, the copies of its bindings that have been asked for.
    blocks: Vec<Vec<Copy<'c>>>,
}

#[derive(Clone)]
enum Meaning<'c> {
    Term(Term),
    /// It belongs to the block at this position.
    Binding(&'c Binding, usize),
    Member(&'c Binding, VariableId),
}

#[derive(Clone)]
struct Copy<'c> {
    binding: &'c Binding,
    types: Vec<Ty>,
    var: Var,
}

impl<'c> Frame<'c> {
    /// For the body of `root`, one of the checked bindings, at these types.
    pub fn new(checked: &'c Checked, root: &Binding, types: &[Ty]) -> Self {
        let mut frame = Self {
            checked,
            meanings: vec![Meaning::Term(Term::Fail); checked.uses.len()],
            types: FxHashMap::default(),
            blocks: Vec::new(),
        };
        frame.assign(root, types);
        frame
    }

    fn assign(&mut self, binding: &Binding, types: &[Ty]) {
        let assigned = binding.variables.iter().zip(types);
        (self.types).extend(assigned.filter_map(|(variable, ty)| Some(((*variable)?, ty.clone()))));
    }

    fn mean(&mut self, var: Var, meaning: Meaning<'c>) {
        self.meanings[var.0 as usize] = meaning;
    }

    /// What is not known of a type becomes [`Ty::Any`], as do the far parts of a huge one.
    pub fn ground(&self, ty: &Ty) -> Ty {
        self.ground_within(ty, &mut 0)
    }

    fn ground_within(&self, mut ty: &'c Ty, parts: &mut u32) -> Ty {
        while let Ty::Variable(variable) = ty {
            match self.checked.solutions.get(*variable as usize) {
                Some(Some(solution)) => ty = solution,
                _ => {
                    let known = self.types.get(variable).filter(|known| !known.is_huge());
                    return known.cloned().unwrap_or(Ty::Any);
                }
            }
        }
        *parts += 1;
        match ty {
            _ if *parts > MOST_TYPE_PARTS => Ty::Any,
            Ty::Apply(pair) => {
                let head = self.ground_within(&pair[0], parts);
                head.applied([self.ground_within(&pair[1], parts)])
            }
            leaf => leaf.clone(),
        }
    }

    /// The types at which a binding is used. Within its own group, they are the current ones.
    fn types_of_use(&self, binding: &Binding, given: &[Ty]) -> Vec<Ty> {
        let ground = |(position, variable): (usize, &Option<u32>)| match variable {
            Some(variable) => self.ground(given.get(position).unwrap_or(&Ty::Variable(*variable))),
            None => Ty::Any,
        };
        binding.variables.iter().enumerate().map(ground).collect()
    }
}

impl<'t, 'a> Specialiser<'t, 'a> {
    pub fn new(typer: &'t Typer<'a>) -> Self {
        Self {
            typer,
            entered: Vec::new(),
            inlined: 0,
            vars: 0,
            parts: 0,
            depth: 0,
        }
    }

    pub fn var(&mut self) -> Var {
        self.vars += 1;
        Var(self.vars - 1)
    }

    pub fn whole(&mut self, (definition, types): &Variant) -> Term {
        let checked = match self.typer.code(*definition, types) {
            Ok(checked) => checked,
            Err(reason) => return Term::Unsupported(reason),
        };
        let Some(root) = checked.root(*definition) else {
            return Term::Unsupported("a definition without a body".into());
        };
        let (mut frame, mut others) = (Frame::new(&checked, root, types), Vec::new());
        for binding in &checked.bindings {
            match checked.members.iter().find(|(_, var)| *var == binding.var) {
                Some((id, var)) => frame.mean(*var, Meaning::Member(binding, *id)),
                None => others.push(binding),
            }
        }
        self.entered.push(*definition);
        self.block(&mut frame, others, &root.value)
    }

    /// The parameters and the body of a function that applies a definition to `arity` arguments.
    pub fn applied(&mut self, variant: &Variant, arity: usize) -> (Vec<Var>, Term) {
        let parameters: Vec<Var> = (0..arity).map(|_| self.var()).collect();
        let whole = self.whole(variant);
        let arguments = parameters.iter().map(|var| var.term()).collect();
        (parameters, self.apply(whole, arguments))
    }

    pub fn term<'c>(&mut self, frame: &mut Frame<'c>, term: &'c Term) -> Term {
        if self.parts == MOST_PARTS || self.depth == DEEPEST {
            return Term::Unsupported("a definition that is too large".into());
        }
        (self.parts, self.depth) = (self.parts + 1, self.depth + 1);
        let copy = self.copy(frame, term);
        self.depth -= 1;
        copy
    }

    fn terms<'c>(&mut self, frame: &mut Frame<'c>, terms: &'c [Term]) -> Vec<Term> {
        terms.iter().map(|term| self.term(frame, term)).collect()
    }

    fn copy<'c>(&mut self, frame: &mut Frame<'c>, term: &'c Term) -> Term {
        match term {
            Term::Local(var, types) => self.local(frame, *var, types),
            Term::Global(definition, types) => self.use_of(frame, *definition, types),
            Term::Constructor(id) => {
                self.global(Definition::Value(ValueId::Constructor(*id)), Vec::new())
            }
            Term::Literal(literal, ty, site) => self.literal(literal, frame.ground(ty), *site),
            Term::Apply(head, arguments) => self.application(frame, head, arguments),
            Term::Lambda(parameters, body) => {
                let parameters = parameters
                    .iter()
                    .map(|&var| self.rename(frame, var))
                    .collect();
                Term::lambda(parameters, self.term(frame, body))
            }
            Term::Let(var, parts) if frame.checked.uses[var.0 as usize] == 0 => {
                self.term(frame, &parts[1])
            }
            Term::Let(var, parts) => {
                let value = self.term(frame, &parts[0]);
                self.with_values(frame, &[*var], vec![value], &parts[1])
            }
            Term::Bindings(bindings, body) => self.block(frame, bindings, body),
            Term::Seq(parts) => self.term(frame, &parts[0]).seq(self.term(frame, &parts[1])),
            Term::If(parts) => {
                let [condition, then, otherwise] = parts.each_ref().map(|it| self.term(frame, it));
                condition.branch(then, otherwise)
            }
            Term::First(alternatives) => Term::first(self.terms(frame, alternatives)),
            Term::New(class, fields) => Term::New(*class, self.terms(frame, fields)),
            Term::List(items) => Term::List(self.terms(frame, items)),
            Term::Field(index, record) => Term::Field(*index, Box::new(self.term(frame, record))),
            Term::Primitive(operation, operands) => {
                Term::Primitive(*operation, self.terms(frame, operands))
            }
            Term::Constant(..) | Term::Fail | Term::Raise(_) | Term::Unsupported(_) => term.clone(),
        }
    }

    /// Where a type is unknown for lack of some code, that is the reason to give.
    fn use_of(&mut self, frame: &Frame, definition: Definition, types: &[Ty]) -> Term {
        let types: Vec<Ty> = types.iter().map(|ty| frame.ground(ty)).collect();
        if let Some(reason) = &frame.checked.unchecked
            && let Ok(scheme) = self.typer.scheme_of(definition)
            && !(scheme.context.iter()).all(|it| self.typer.holds(&it.substitute(&types)))
        {
            return Term::Unsupported(reason.clone());
        }
        self.global(definition, types)
    }

    fn application<'c>(
        &mut self,
        frame: &mut Frame<'c>,
        head: &'c Term,
        arguments: &'c [Term],
    ) -> Term {
        let (head, arguments) = match self.named_primitive(frame, head, &arguments[0]) {
            Some(primitive) => (primitive, &arguments[1..]),
            None => (self.term(frame, head), arguments),
        };
        let arguments = self.terms(frame, arguments);
        self.apply(head, arguments)
    }

    fn rename(&mut self, frame: &mut Frame, var: Var) -> Var {
        let renamed = self.var();
        frame.mean(var, Meaning::Term(renamed.term()));
        renamed
    }

    /// Copies a body in which variables have values, which are copies already.
    pub fn with_values<'c>(
        &mut self,
        frame: &mut Frame<'c>,
        vars: &[Var],
        values: Vec<Term>,
        body: &'c Term,
    ) -> Term {
        let mut shared = Vec::new();
        for (&var, value) in vars.iter().zip(values) {
            let is_atom = matches!(
                value,
                Term::Local(..) | Term::Global(..) | Term::Constant(..)
            );
            if is_atom || frame.checked.uses[var.0 as usize] <= 1 {
                frame.mean(var, Meaning::Term(value));
            } else {
                shared.push((self.rename(frame, var), value));
            }
        }
        let body = self.term(frame, body);
        (shared.into_iter().rev()).fold(body, |body, (var, value)| Term::bind(var, value, body))
    }

    fn local<'c>(&mut self, frame: &mut Frame<'c>, var: Var, given: &[Ty]) -> Term {
        match frame.meanings[var.0 as usize] {
            Meaning::Term(ref term) => term.clone(),
            Meaning::Member(binding, id) => {
                let types = frame.types_of_use(binding, given);
                self.global(Definition::Value(ValueId::Variable(id)), types)
            }
            Meaning::Binding(binding, _) if frame.checked.uses[var.0 as usize] == 1 => {
                frame.assign(binding, &frame.types_of_use(binding, given));
                self.term(frame, &binding.value)
            }
            Meaning::Binding(binding, block) => {
                let types = frame.types_of_use(binding, given);
                let copies = &mut frame.blocks[block];
                if let Some(copy) = copies
                    .iter()
                    .find(|it| it.binding.var == var && it.types == types)
                {
                    return copy.var.term();
                }
                let var = self.var();
                self.parts = (self.parts + copies.len() as u32 / 16).min(MOST_PARTS);
                copies.push(Copy {
                    binding,
                    types,
                    var,
                });
                var.term()
            }
        }
    }

    /// Copies the body, and then each binding for each list of types at which a copy uses it.
    fn block<'c>(
        &mut self,
        frame: &mut Frame<'c>,
        bindings: impl IntoIterator<Item = &'c Binding>,
        body: &'c Term,
    ) -> Term {
        let block = frame.blocks.len();
        frame.blocks.push(Vec::new());
        for binding in bindings {
            frame.mean(binding.var, Meaning::Binding(binding, block));
        }
        let (body, mut copies) = (self.term(frame, body), Vec::new());
        while let Some(copy) = frame.blocks[block].get(copies.len()).cloned() {
            frame.assign(copy.binding, &copy.types);
            copies.push(Binding::plain(
                copy.var,
                self.term(frame, &copy.binding.value),
            ));
        }
        frame.blocks.pop();
        nest(copies, body)
    }
}

/// Puts bindings around a body, each outside those that use it.
fn nest(bindings: Vec<Binding>, body: Term) -> Term {
    let positions: FxHashMap<Var, usize> = bindings.iter().map(|it| it.var).zip(0..).collect();
    let uses = |binding: &Binding| {
        let free = binding.value.free_variables().into_iter();
        free.filter_map(|var| positions.get(&var).copied())
            .collect()
    };
    let uses: Vec<Vec<usize>> = bindings.iter().map(uses).collect();
    let mut bindings: Vec<Option<Binding>> = bindings.into_iter().map(Some).collect();
    (dependency_order(&uses).into_iter().rev()).fold(body, |body, group| {
        let mut members: Vec<Binding> =
            group.iter().filter_map(|&it| bindings[it].take()).collect();
        match group[..] {
            [only] if !uses[only].contains(&only) => {
                let Binding { var, value, .. } = members.remove(0);
                Term::bind(var, value, body)
            }
            _ => Term::Bindings(members, Box::new(body)),
        }
    })
}
