//! What a module defines that is worth calling.

use std::sync::Arc;

use indexmap::IndexMap;

use super::address::SYNTAX;
use super::bare;
use crate::ir::ClassId;
use crate::languages::python::link::{
    DefId, Flavour, Linker, Meaning, ModuleId, Place, assigned_value, last_name, settled_condition,
};
use crate::languages::python::syntax::{Class, Expr, Function, Statement};

pub struct Item {
    pub module: ModuleId,
    /// The class that it is a member of, with the variable that holds that class.
    pub class: Option<(ClassId, String)>,
    pub name: String,
    pub kind: Kind,
    /// The function whose parameters it takes, if that is known.
    pub def: Option<DefId>,
    pub lines: (u32, u32),
    pub summary: String,
}

#[derive(Clone, PartialEq)]
pub enum Kind {
    Function,
    /// An attribute that is computed when it is read.
    Property,
    /// Another name for a function. `partial` may have fixed some leading and some keyword arguments.
    Assigned(usize, Vec<String>),
    /// A class that is used like a function, as `zip` is.
    Class(ClassId),
    Statements,
}

/// In the order of the source. Of a model, only what has a docstring.
pub fn of_module(linker: &Linker, module: ModuleId) -> Vec<Item> {
    let mut lister = Lister {
        linker,
        module,
        class: None,
        items: IndexMap::new(),
    };
    for (step, statement) in linker.module(module).steps().into_iter().enumerate() {
        lister.statement(Place::of_step(module, step), statement);
    }
    let mut items: Vec<_> = lister.items.into_values().collect();
    let found = linker.module(module);
    if found.is_model() {
        let is_internal = found.name.starts_with("_satsy") && found.name != SYNTAX;
        items.retain(|item| {
            !is_internal && !item.summary.is_empty() && !matches!(item.kind, Kind::Assigned(..))
        });
    } else if items.is_empty() && !found.place.is_package && !found.name.contains('.') {
        items.extend(bare::statements(linker, module));
    }
    items.sort_by_key(|item| item.lines);
    items
}

struct Lister<'l> {
    linker: &'l Linker<'l>,
    module: ModuleId,
    class: Option<(ClassId, String)>,
    /// A name that is defined again keeps only its last definition.
    items: IndexMap<(Option<String>, String), Item>,
}

impl Lister<'_> {
    fn statement(&mut self, place: Place, statement: &Statement) {
        match statement {
            Statement::Function(function) => self.function(function),
            Statement::Class(class) if self.class.is_none() => self.class(place, class),
            Statement::If(condition, then, otherwise) => match settled_condition(condition) {
                Some(holds) => self.block(place, if holds { then } else { otherwise }),
                None => [then, otherwise]
                    .iter()
                    .for_each(|branch| self.block(place, branch)),
            },
            Statement::Try(attempt) => {
                attempt
                    .handlers
                    .iter()
                    .for_each(|handler| self.block(place, &handler.body));
                self.block(place, &attempt.body);
                self.block(place, &attempt.otherwise);
            }
            _ => self.assignment(place, statement),
        }
    }

    fn block(&mut self, place: Place, statements: &[Statement]) {
        statements
            .iter()
            .for_each(|statement| self.statement(place, statement));
    }

    fn key(&self, name: &str) -> (Option<String>, String) {
        (
            self.class.as_ref().map(|(_, class)| class.clone()),
            name.into(),
        )
    }

    fn add(&mut self, name: &str, kind: Kind, def: Option<DefId>, lines: (u32, u32)) -> &mut Item {
        let item = Item {
            module: self.module,
            class: self.class.clone(),
            name: name.into(),
            kind,
            def,
            lines,
            summary: def
                .map(|def| self.linker.def(def).syntax.summary.clone())
                .unwrap_or_default(),
        };
        self.items
            .entry(self.key(name))
            .insert_entry(item)
            .into_mut()
    }

    fn function(&mut self, function: &Arc<Function>) {
        let class = self.class.as_ref().map(|(class, _)| *class);
        let has = |names: &[&str]| {
            function
                .decorators
                .iter()
                .filter_map(last_name)
                .any(|name| names.contains(&name))
        };
        if has(&["setter", "deleter"])
            || class.is_some() && matches!(&*function.name, "__init__" | "__new__")
        {
            return;
        }
        let def = self.linker.declare_def(self.module, class, function);
        let is_property =
            self.linker.def(def).flavour() == Flavour::Getter || has(&["cached_property"]);
        let kind = if is_property {
            Kind::Property
        } else {
            Kind::Function
        };
        self.add(&function.binding, kind, Some(def), function.lines);
    }

    fn class(&mut self, place: Place, class: &Arc<Class>) {
        let id = self.linker.declare_class(place, class);
        self.items
            .retain(|(owner, _), _| owner.as_ref() != Some(&class.binding));
        if self.linker.module(self.module).is_model() || class.name.starts_with(char::is_lowercase)
        {
            self.add(&class.binding, Kind::Class(id), None, class.lines)
                .summary = class.summary.clone();
        }
        self.class = Some((id, class.binding.clone()));
        self.block(place, &class.body);
        self.class = None;
    }

    fn assignment(&mut self, place: Place, statement: &Statement) {
        let (targets, lines) = match statement {
            Statement::Assign { targets, lines, .. } => (&targets[..], *lines),
            Statement::AnnotatedAssign { target, lines, .. } => {
                (std::slice::from_ref(target), *lines)
            }
            _ => return,
        };
        let Some((kind, def)) =
            assigned_value(statement).and_then(|value| self.callee(place, value))
        else {
            return;
        };
        for name in targets.iter().filter_map(Expr::dotted) {
            if !self.items.contains_key(&self.key(&name)) {
                self.add(&name, kind.clone(), def, lines);
            }
        }
    }

    /// What the value is, if its text shows that it can be called.
    fn callee(&self, place: Place, value: &Expr) -> Option<(Kind, Option<DefId>)> {
        let plain = Kind::Assigned(0, Vec::new());
        let earlier = |value: &Expr| self.items.get(&self.key(&value.dotted()?));
        match value {
            Expr::Lambda(lambda) => {
                Some((plain, Some(self.linker.adopt(self.module, lambda.clone()))))
            }
            Expr::Call(_, arguments, _) if self.class.is_some() => {
                let getter = arguments.iter().find_map(earlier)?.def?;
                let is_property = last_name(value)?.to_lowercase().ends_with("property");
                is_property.then_some((Kind::Property, Some(getter)))
            }
            Expr::Call(_, arguments, keywords) if last_name(value) == Some("partial") => {
                let (inner, fixed) = arguments.split_first()?;
                let names = keywords.iter().filter_map(|keyword| keyword.name.clone());
                let def = self.callee(place, inner).filter(|(kind, _)| *kind == plain);
                Some((
                    Kind::Assigned(fixed.len(), names.collect()),
                    def.and_then(|(_, def)| def),
                ))
            }
            Expr::Attribute(owner, _) if owner.as_text().is_some() => Some((plain, None)),
            _ => match earlier(value) {
                Some(Item {
                    kind: Kind::Function,
                    def,
                    ..
                }) => Some((plain, *def)),
                Some(item) => Some((item.kind.clone(), item.def)),
                None => match self
                    .linker
                    .meaning(place, value)
                    .filter(|_| self.class.is_none())?
                {
                    Meaning::Function(def) => Some((plain, Some(def))),
                    _ => None,
                },
            },
        }
    }
}
