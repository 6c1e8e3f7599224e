//! What the names of a module mean once it has been imported, as far as its text shows.

use std::sync::Arc;

use super::super::syntax::{Expr, Statement};
use super::classes::{self, ELLIPSIS, MISSING, NOT_IMPLEMENTED};
use super::steps::assigned_value;
use super::{DefId, Linker, ModuleId, Name};
use crate::ir::{ClassId, Reason};
use crate::languages::support::settle_unless_circular;

/// Where the built-in names are looked for, in order.
const BUILTINS: &[&str] = &["_builtins", "_satsy.reflection", "_satsy.exceptions"];

/// The built-in names of CPython, other than exceptions and those that [`BUILTINS`] always has.
const OTHER_BUILTINS: &str = "abs aiter all anext any ascii bin breakpoint bytearray bytes chr \
    compile complex copyright credits dict dir divmod enumerate eval exec exit filter format \
    frozenset globals hash help hex id input iter len license locals map max memoryview min next \
    oct open ord pow print quit range repr reversed round set slice sorted sum super vars zip";

#[derive(Clone, Debug, PartialEq)]
pub enum Meaning {
    /// A function that needs no object: it is not decorated, and its defaults are constant.
    Function(DefId),
    Class(ClassId),
    Module(ModuleId),
    /// Its value is known only by running some of the module.
    Variable(ModuleId, Name),
    /// A primitive, or a function that is written in Rust.
    Native(Name),
    Undefined,
    Unknown(Reason),
}

/// Where a name is used.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub module: ModuleId,
    /// The step of the module that it is part of. `None` in a function.
    pub step: Option<usize>,
}

impl Meaning {
    pub fn unknown(reason: impl Into<Reason>) -> Self {
        Self::Unknown(reason.into())
    }
}

impl Linker<'_> {
    /// The meaning of a name that the module binds, directly or by a star import.
    pub fn exported(&self, module: ModuleId, name: &str) -> Meaning {
        let cell = self.module(module).meanings.get_or(name, Arc::default);
        let meaning = settle_unless_circular(&cell, || self.resolve(module, name));
        meaning.cloned().unwrap_or(Meaning::Undefined)
    }

    pub fn model_name(&self, module: &str, name: &str) -> Meaning {
        let module = self.model(module);
        module.map_or(Meaning::Undefined, |module| self.exported(module, name))
    }

    fn resolve(&self, id: ModuleId, name: &str) -> Meaning {
        let module = self.module(id);
        if let Some(reason) = &module.syntax.python2 {
            return Meaning::unknown(reason.as_str());
        }
        if module.is_declared_global(name) {
            return Meaning::Variable(id, name.into());
        }
        let last = module.bindings().of_name(name).last().copied();
        match (self.by_stars(id, name, last), last) {
            (Meaning::Undefined, Some(last)) => self
                .definition(id, name, last)
                .unwrap_or_else(|| Meaning::Variable(id, name.into())),
            (starred, _) => starred,
        }
    }

    /// What the last of the star imports after a position that has the name binds it to.
    fn by_stars(&self, module: ModuleId, name: &str, after: Option<usize>) -> Meaning {
        let stars = self.module(module).bindings().stars.iter().rev();
        let later = stars.filter(|&&star| Some(star) > after);
        let mut meanings = later.map(|&star| self.starred(module, star, name));
        let found = meanings.find(|meaning| *meaning != Meaning::Undefined);
        found.unwrap_or(Meaning::Undefined)
    }

    /// The meaning that a name's last binding gives it, if no code sees it have another.
    fn definition(&self, id: ModuleId, name: &str, last: usize) -> Option<Meaning> {
        let module = self.module(id);
        if module.name == "_satsy.native" || module.name.starts_with("_satsy.pure") {
            let is_sentinel = name == "MISSING";
            return Some(match is_sentinel {
                true => Meaning::Class(MISSING),
                false => Meaning::Native(name.into()),
            });
        }
        let (step, place) = (module.step(last), Place::of_step(id, last));
        let meaning = match step {
            Statement::Function(function) => {
                let def = self.declare_def(id, None, function);
                Meaning::Function(Some(def).filter(|&def| self.def(def).is_static)?)
            }
            Statement::Class(class) if classes::is_plain(class) => {
                Meaning::Class(self.declare_class(place, class))
            }
            _ => match assigned_value(step) {
                Some(value) => self.alias(place, name, value)?,
                None => self.import_of(id, step, name)?,
            },
        };
        let is_changed = module.bindings().altered.contains(name)
            && match meaning {
                Meaning::Module(other) => !self.module(other).is_model(),
                _ => !matches!(step, Statement::Class(_)),
            };
        (!is_changed && !self.is_seen_between_bindings(id, name, &meaning)).then_some(meaning)
    }

    fn alias(&self, place: Place, name: &str, value: &Expr) -> Option<Meaning> {
        let is_circular = matches!(value, Expr::Name(other) if other == name);
        let meaning = self.meaning(place, value).filter(|_| !is_circular)?;
        match meaning {
            Meaning::Function(_) | Meaning::Class(_) | Meaning::Module(_) => Some(meaning),
            _ => None,
        }
    }

    fn is_seen_between_bindings(&self, id: ModuleId, name: &str, last: &Meaning) -> bool {
        let module = self.module(id);
        let [earlier @ .., end] = module.bindings().of_name(name) else {
            return false;
        };
        let differs = |&&position: &&usize| {
            self.import_of(id, module.step(position), name).as_ref() != Some(last)
        };
        let start = earlier.iter().find(differs);
        start.is_some_and(|start| module.is_seen(name, start + 1..end + 1))
    }

    /// The meaning of a name that is not local.
    pub fn global(&self, place: Place, name: &str) -> Meaning {
        let first = self.module(place.module).bindings().of_name(name).first();
        let is_early = first
            .zip(place.step)
            .is_some_and(|(first, now)| *first > now);
        if is_early && !self.module(place.module).is_declared_global(name) {
            return self.beneath(place.module, name);
        }
        match self.exported(place.module, name) {
            Meaning::Undefined => self.beneath(place.module, name),
            meaning => meaning,
        }
    }

    /// What a name means while no statement of the module has bound it.
    pub fn beneath(&self, id: ModuleId, name: &str) -> Meaning {
        let bindings = self.module(id).bindings();
        let starred = self.by_stars(id, name, None);
        if starred != Meaning::Undefined {
            return starred;
        }
        let may_be_defined = bindings.is_opaque || !bindings.stars.is_empty();
        match self.builtin(name) {
            Meaning::Undefined if may_be_defined || self.module(id).is_model() => {
                Meaning::unknown(format!("the name {name}"))
            }
            meaning => meaning,
        }
    }

    pub fn builtin(&self, name: &str) -> Meaning {
        match name {
            "NotImplemented" => return Meaning::Class(NOT_IMPLEMENTED),
            "Ellipsis" => return Meaning::Class(ELLIPSIS),
            _ => {}
        }
        if let Some(class) = classes::primitive_named(name) {
            return Meaning::Class(class);
        }
        let has = |&module: &ModuleId| {
            let module = self.module(module);
            !module.bindings().of_name(name).is_empty() && module.offers(name)
        };
        let mut modules = BUILTINS.iter().filter_map(|module| self.model(module));
        let is_real = OTHER_BUILTINS.split_whitespace().any(|one| one == name)
            || name.starts_with("__")
            || ["Error", "Warning", "Group"]
                .iter()
                .any(|end| name.ends_with(end));
        match modules.find(has).filter(|_| !name.starts_with('_')) {
            Some(module) => self.exported(module, name),
            None if is_real => Meaning::unknown(name),
            None => Meaning::Undefined,
        }
    }

    pub fn builtin_class(&self, name: &str) -> Option<ClassId> {
        match self.builtin(name) {
            Meaning::Class(class) => Some(class),
            _ => None,
        }
    }

    /// The meaning of an expression that only names something. No name in it may be local.
    pub fn meaning(&self, place: Place, expr: &Expr) -> Option<Meaning> {
        match expr {
            Expr::Name(name) => Some(self.global(place, name)),
            Expr::Attribute(owner, name) => match self.meaning(place, owner)? {
                Meaning::Module(module) => {
                    let attribute = self.module_attribute(place.module, module, name);
                    Some(attribute).filter(|meaning| *meaning != Meaning::Undefined)
                }
                Meaning::Unknown(reason) if owner.dotted().as_deref() == Some(&reason) => {
                    Some(Meaning::unknown(format!("{reason}.{name}")))
                }
                _ => None,
            },
            Expr::Call(..) => self.named_tuple(place, expr).map(Meaning::Class),
            _ => None,
        }
    }
}

impl Place {
    pub fn of_step(module: ModuleId, step: usize) -> Self {
        let step = Some(step);
        Self { module, step }
    }

    pub fn in_function(module: ModuleId) -> Self {
        Self { module, step: None }
    }
}
