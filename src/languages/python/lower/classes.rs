//! Class statements, which fill the namespace of a class that the linker has already made.

use std::sync::Arc;

use super::super::emit::{ABSENT, is, text, then, tuple, unsupported};
use super::super::link::{self, Declared, MISSING, Meaning, Member, PLUMBING};
use super::super::syntax;
use super::{Body, Source};
use crate::ir::{ClassId, Expr, Global};

impl Body<'_> {
    pub(super) fn class_statement(&mut self, syntax: &Arc<syntax::Class>) -> Expr {
        let class = match self.def {
            Some(_) => self.local_class(syntax),
            None => self.linker.declare_class(self.place, syntax),
        };
        let declared = self.linker.class(class).declared.as_ref();
        let Some((declared, namespace)) = declared.zip(self.linker.namespace(class)) else {
            return unsupported("a class in this place");
        };
        if let Err(reason) = self.linker.lineage(class) {
            return Expr::Unsupported(reason);
        }
        let steps = self.class_body(class, declared, namespace);
        let decorated = self.decorate(Expr::Class(class), declared.active_decorators());
        then(steps, self.store(&syntax.binding, decorated))
    }

    fn local_class(&mut self, syntax: &Arc<syntax::Class>) -> ClassId {
        let local = |base: &Source| {
            let is_it = |(name, _): &&(String, ClassId)| base.dotted().as_ref() == Some(name);
            let mut found = self.local_classes.iter().filter(is_it);
            found
                .next()
                .filter(|_| found.next().is_none())
                .map(|&(_, class)| Meaning::Class(class))
        };
        let bases = link::bases(syntax, |base| self.meaning(base).or_else(|| local(base)));
        let class = self.linker.declare_local_class(self.place, syntax, bases);
        if syntax.decorators.is_empty() {
            self.local_classes.push((syntax.binding.clone(), class));
        }
        class
    }

    fn class_body(&mut self, class: ClassId, declared: &Declared, namespace: Global) -> Vec<Expr> {
        let blank = Expr::New(PLUMBING, vec![ABSENT; declared.names().len() + 1]);
        let create = Expr::SetGlobal(namespace, Box::new(blank));
        let again = unsupported("a class statement that runs twice");
        let mut steps = vec![is(Expr::Global(namespace), MISSING).branch(create, again)];
        let outer = self.class.replace(class);
        let is_run = |step: &&syntax::Statement| {
            !matches!(step, syntax::Statement::AnnotatedAssign { value: None, .. })
        };
        steps.extend(
            declared
                .steps()
                .into_iter()
                .filter(is_run)
                .map(|step| self.statement(step)),
        );
        self.class = outer;
        steps.push(self.completion(class, declared, namespace));
        steps
    }

    /// Shows the values in the namespace to their class and to its metaclass.
    fn completion(&self, class: ClassId, declared: &Declared, namespace: Global) -> Expr {
        let is_variable = |name: &str| {
            let member = self
                .linker
                .own_member(class, &self.module().attribute(name));
            matches!(member, Ok(Some(Member::Variable(_))))
        };
        let name_or_blank = |name: &String| {
            if is_variable(name) {
                text(name)
            } else {
                Expr::NULL
            }
        };
        let names = tuple(declared.names().iter().map(name_or_blank));
        let operands = [Expr::Class(class), names, Expr::Global(namespace)];
        self.linker
            .run("_satsy.attributes.complete_class", operands)
    }
}
