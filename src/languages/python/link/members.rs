//! Looks up the attributes of classes.

use super::super::syntax::{Expr, Literal, Statement};
use super::steps::assigned_value;
use super::{Declared, DefId, Flavour, Linked, Linker, Meaning, ModuleId, Name, refuse};
use crate::ir::ClassId;

/// What the body of a class binds a name to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Member {
    Function(DefId, Flavour),
    /// Whatever this cell of the class's namespace holds.
    Variable(u32),
    /// `None`, which turns off a special method.
    Disabled,
    /// A field of a named tuple.
    Item(u32),
    /// The names of a record's fields.
    FieldNames,
    /// The defaults of a record's fields, with `MISSING` for each that has none.
    FieldDefaults,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Found {
    pub owner: ClassId,
    pub member: Member,
}

impl Linker<'_> {
    /// What the instances of a class get from their type.
    pub fn lookup(&self, class: ClassId, name: &str) -> Linked<Option<Found>> {
        self.lookup_in(&self.lineage(self.type_of(class))?.order, name)
    }

    /// The attribute of the first of these classes that has it.
    pub fn lookup_in(&self, order: &[ClassId], name: &str) -> Linked<Option<Found>> {
        for &owner in order {
            if let Some(member) = self.own_member(owner, name)? {
                return Ok(Some(Found { owner, member }));
            }
            if self
                .unmodelled(owner)
                .is_some_and(|names| names.contains(&name))
            {
                return refuse(format!("{}.{name}", self.class(owner).name));
            }
        }
        Ok(None)
    }

    pub fn own_member(&self, class: ClassId, attribute: &str) -> Linked<Option<Member>> {
        if let Some(member) = self.record_member(class, attribute)? {
            return Ok(Some(member));
        }
        let Some(home) = self.home(class) else {
            return refuse(format!("the class {}", self.class(class).name));
        };
        let Some(name) = self.module(home).spelling(attribute) else {
            return Ok(None);
        };
        let member = |name| match &self.class(class).declared {
            Some(declared) => Ok(self.written_member(class, declared, name)),
            None => self.primitive_member(home, name),
        };
        match member(name)? {
            None if name == "__hash__" => Ok(member("__eq__")?.and(Some(Member::Disabled))),
            member => Ok(member),
        }
    }

    fn written_member(&self, class: ClassId, declared: &Declared, name: &str) -> Option<Member> {
        let variable = Member::Variable(declared.cell(name)?);
        let fixed = self.fixed_member(class, declared, name, usize::MAX);
        Some(fixed.unwrap_or(variable))
    }

    /// What a name is bound to before a step of the body, if that needs no namespace.
    fn fixed_member(
        &self,
        class: ClassId,
        declared: &Declared,
        name: &str,
        before: usize,
    ) -> Option<Member> {
        let (steps, module) = (declared.steps(), declared.place.module);
        let (&last, earlier) = declared.bindings().of_name(name).split_last()?;
        let is_stub = |&position: &usize| match steps[position] {
            Statement::Function(function) => function.decorators.iter().any(super::defs::is_inert),
            _ => false,
        };
        if last >= before || !earlier.iter().all(is_stub) {
            return None;
        }
        match (steps[last], assigned_value(steps[last])) {
            (Statement::Function(function), _) if !declared.is_local() => {
                self.function_member(self.declare_def(module, Some(class), function))
            }
            (_, Some(Expr::Name(other))) if declared.cell(other).is_some() => {
                self.fixed_member(class, declared, other, last)
            }
            (_, Some(Expr::Name(other))) if self.is_model_class(class) => {
                match self.exported(module, other) {
                    Meaning::Function(def) => self.function_member(def),
                    _ => None,
                }
            }
            (_, Some(Expr::Literal(Literal::None, _))) if name.ends_with("__") => {
                Some(Member::Disabled)
            }
            _ => None,
        }
    }

    fn function_member(&self, id: DefId) -> Option<Member> {
        let def = self.def(id);
        def.is_static.then(|| Member::Function(id, def.flavour()))
    }

    fn primitive_member(&self, home: ModuleId, name: &str) -> Linked<Option<Member>> {
        let module = self.module(home);
        if !module.offers(name) {
            return Ok(None);
        }
        if matches!(
            module.only_value(name),
            Some(Expr::Literal(Literal::None, _))
        ) {
            return Ok(Some(Member::Disabled));
        }
        match self.exported(home, name) {
            Meaning::Function(def) => Ok(self.function_member(def)),
            Meaning::Unknown(reason) => Err(reason),
            _ => Ok(None),
        }
    }

    /// Whether one of these classes has a name in its `__slots__`.
    pub fn is_slot(&self, order: &[ClassId], name: &str) -> bool {
        let declared = order
            .iter()
            .filter_map(|&class| self.class(class).declared.as_ref());
        declared
            .filter_map(|it| it.list("__slots__"))
            .any(|slots| slots.contains(&name))
    }

    /// What CPython's class has and its model lacks, if the model says.
    fn unmodelled(&self, class: ClassId) -> Option<Vec<&str>> {
        match &self.class(class).declared {
            Some(declared) => declared.list("__unmodelled__"),
            None => self.module(self.home(class)?).list("__unmodelled__"),
        }
    }

    /// Whether an attribute that is not found in these classes is sure not to exist.
    pub fn is_complete(&self, order: &[ClassId]) -> bool {
        let is_empty = |class| {
            self.class(class)
                .declared
                .as_ref()
                .is_some_and(|it| it.names().is_empty())
        };
        let is_complete = |&class| {
            !self.is_model_class(class) || is_empty(class) || self.unmodelled(class).is_some()
        };
        order.iter().all(is_complete)
    }

    /// Every name for which a lookup in these classes may have an answer.
    pub fn member_names(&self, order: &[ClassId]) -> Vec<Name> {
        let mut names: Vec<Name> = vec!["__hash__".into()];
        for &class in order {
            let Some(module) = self.home(class).map(|home| self.module(home)) else {
                continue;
            };
            let own = match &self.class(class).declared {
                Some(declared) => declared.names(),
                None => &module.bindings().names,
            };
            names.extend(own.iter().map(|name| module.attribute(name)));
            names.extend(self.unmodelled(class).into_iter().flatten().map(Name::from));
            names.extend(self.record_member_names(class));
        }
        names
    }
}
