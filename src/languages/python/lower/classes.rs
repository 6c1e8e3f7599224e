//! Class statements, which fill the namespace of a class that the linker has already made.

use std::sync::Arc;

use super::super::emit::{ABSENT, is, text, then, tuple, unsupported};
use super::super::link::{self, Declared, MISSING, Meaning, Member, PLUMBING, Provenance};
use super::super::syntax::{self, Statement};
use super::{Body, Source};
use crate::ir::{ClassId, Expr, Unary};

/// Annotations and what serves only them are left out.
fn is_run(step: &Statement) -> bool {
    match step {
        Statement::AnnotatedAssign { value, .. } => value.is_some(),
        Statement::Assign { targets, .. } => {
            !matches!(targets.as_slice(), [Source::Name(name)] if name == "__class_getitem__")
        }
        _ => true,
    }
}

impl Body<'_> {
    pub(super) fn open_class(&self) -> Option<ClassId> {
        self.class.as_ref().map(|(class, _)| *class)
    }

    /// What the qualified name of something that is defined here starts with.
    pub(super) fn scope(&self) -> Option<String> {
        match self.open_class() {
            _ if self.nesting > 0 => None,
            Some(class) => self.linker.nested_name(class).ok(),
            None => Some(self.linker.nested_name_of(self.def?).ok()? + ".<locals>"),
        }
    }

    pub(super) fn class_statement(&mut self, syntax: &Arc<syntax::Class>) -> Expr {
        let class = match self.def {
            Some(_) => self.local_class(syntax),
            None => self.linker.declare_class(self.place, syntax),
        };
        let declared = match (
            self.linker.lineage(class),
            &self.linker.class(class).declared,
        ) {
            (Ok(_), Some(declared)) => declared,
            (lineage, _) => return Expr::Unsupported(lineage.err().unwrap_or_default()),
        };
        let mut steps = Vec::new();
        let (value, namespace) = self.create(class, declared, &mut steps);
        steps.extend(self.class_body(class, declared, &namespace));
        let operands = [
            value.clone(),
            self.variable_names(class, declared),
            namespace,
        ];
        steps.push(
            self.linker
                .run("_satsy.attributes.complete_class", operands),
        );
        if declared.decorator("dataclass").is_some() || self.linker.is_named_tuple(class) {
            steps.push(
                self.linker
                    .run("_satsy.records.check_fields", [value.clone()]),
            );
        }
        let decorated = self.decorate(value, declared.active_decorators());
        then(steps, self.store(&syntax.binding, decorated))
    }

    fn local_class(&mut self, syntax: &Arc<syntax::Class>) -> ClassId {
        let local = |base: &Source| {
            let is_it = |(name, _): &&(String, ClassId)| base.dotted().as_ref() == Some(name);
            self.local_classes
                .iter()
                .rfind(is_it)
                .map(|&(_, class)| Meaning::Class(class))
        };
        let bases = link::bases(syntax, |base| {
            self.linker
                .unaliased(self.meaning(base).or_else(|| local(base))?)
        });
        let source = Provenance::Function(bases, self.scope().unwrap_or_default());
        let class = self.linker.add_class(self.place, syntax, source);
        self.local_classes.push((syntax.binding.clone(), class));
        class
    }

    /// Adds the step that makes a blank namespace, and gives the class as a value, and that.
    fn create(
        &mut self,
        class: ClassId,
        declared: &Declared,
        steps: &mut Vec<Expr>,
    ) -> (Expr, Expr) {
        let mut cells = vec![ABSENT; declared.names().len() + 1];
        let Some(variable) = self.linker.namespace(class) else {
            let ancestors = self.linker.local_ancestors(class).into_iter();
            cells.extend(ancestors.map(|ancestor| self.inherited(class, ancestor)));
            let value = self
                .frame
                .keep(Expr::New(self.linker.metaclass(class), cells), steps);
            return (value.clone(), value);
        };
        let create = Expr::SetGlobal(variable, Box::new(Expr::New(PLUMBING, cells)));
        let again = unsupported("a class statement that runs twice");
        steps.push(is(Expr::Global(variable), MISSING).branch(create, again));
        (Expr::Class(class), Expr::Global(variable))
    }

    /// An ancestor that a function made, from the variable of the base that leads to it.
    fn inherited(&mut self, class: ClassId, ancestor: ClassId) -> Expr {
        let linker = self.linker;
        let mut bases = linker.bases(class).into_iter().flatten();
        let base = bases.find(|&base| linker.is_subclass(base, ancestor) == Ok(true));
        let declared = base.and_then(|base| linker.class(base).declared.as_ref());
        let Some((base, declared)) = base.zip(declared) else {
            return unsupported("a computed base class");
        };
        let value = self.load(&declared.syntax.binding);
        let is_expected = value.clone().unary(Unary::HasClass(linker.metaclass(base)));
        is_expected.branch(
            linker.ancestor(value, base, ancestor),
            unsupported("a computed base class"),
        )
    }

    fn class_body(&mut self, class: ClassId, declared: &Declared, namespace: &Expr) -> Vec<Expr> {
        let outer = self.class.replace((class, namespace.clone()));
        let steps = declared
            .steps()
            .into_iter()
            .filter(|step| is_run(step))
            .map(|step| self.statement(step))
            .collect();
        self.class = outer;
        steps
    }

    /// For each cell of the namespace its name, or `None` if lookups do not use the cell.
    fn variable_names(&self, class: ClassId, declared: &Declared) -> Expr {
        let entry = |name: &String| match self
            .linker
            .own_member(class, &self.module().attribute(name))
        {
            Ok(Some(Member::Variable(_))) => text(name),
            _ => Expr::NULL,
        };
        tuple(declared.names().iter().map(entry))
    }
}
