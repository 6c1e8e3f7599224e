//! The name under which a user imports something, which is seldom where it is defined.

use super::call::Start;
use crate::languages::python::link::{Linker, Meaning, Module, ModuleId};
use crate::languages::python::syntax::Statement;

/// The modelled modules that take some of their names from private ones.
const LIBRARY: &[&str] = &["collections", "functools", "itertools", "re"];

/// The model of what has no function in Python. The worker has its own.
pub const SYNTAX: &str = "_satsy.syntax";

pub struct Address {
    /// Dotted. `None` for what needs no import.
    pub module: Option<String>,
    pub name: String,
    pub is_public: bool,
    pub is_model: bool,
}

impl Address {
    pub fn of(linker: &Linker, start: &Start) -> Self {
        match start {
            Start::Name(module, name) => Self::of_name(linker, *module, name),
            Start::BuiltIn(class) => Self::built_in(&linker.class(*class).name),
            Start::Statements(def) => Self::built_in(&linker.def(*def).syntax.name),
        }
    }

    fn built_in(name: &str) -> Self {
        Self {
            module: None,
            name: name.into(),
            is_public: true,
            is_model: true,
        }
    }

    pub fn of_name(linker: &Linker, id: ModuleId, name: &str) -> Self {
        let (module, meaning) = (linker.module(id), linker.exported(id, name));
        let is_built_in = is_private(&module.name) && linker.builtin(name) == meaning;
        if module.is_model() && (is_built_in || module.name == SYNTAX) {
            return Self::built_in(name);
        }
        let is_known = !matches!(meaning, Meaning::Undefined | Meaning::Unknown(_));
        let offering = |other: ModuleId| {
            let exporter = linker.module(other);
            let offers = |name: &&str| {
                linker.exported(other, name) == meaning
                    && exporter.offers(name)
                    && is_listed(exporter, name)
            };
            let name = std::iter::once(name)
                .chain(aliases(exporter, name))
                .find(offers)?;
            Some((exporter, name))
        };
        let exported = exporters(linker, id)
            .filter(|_| is_known)
            .find_map(offering);
        let (home, name) = exported.unwrap_or((module, name));
        Self {
            module: Some(home.name.clone()),
            name: name.into(),
            is_public: !name.starts_with('_')
                && !is_private(&home.name)
                && (is_listed(home, name) || is_documented(module, name)),
            is_model: module.is_model(),
        }
    }

    pub fn qualified(&self, member: Option<&str>) -> String {
        let parts = [self.module.as_deref(), Some(&self.name), member];
        Vec::from_iter(parts.into_iter().flatten()).join(".")
    }
}

/// The modules that may offer this one's names as their own, the likeliest first.
fn exporters<'l>(linker: &'l Linker, id: ModuleId) -> impl Iterator<Item = ModuleId> + 'l {
    let module = linker.module(id);
    let packages = module
        .name
        .match_indices('.')
        .map(|(end, _)| &module.name[..end]);
    let library = LIBRARY
        .iter()
        .copied()
        .filter(|_| module.is_model() && is_private(&module.name));
    let names = packages.chain(library).filter(|name| !is_private(name));
    names.filter_map(move |name| linker.module_named(id, name))
}

/// The public names under which a module imports something of this name.
fn aliases<'m>(module: &'m Module, name: &str) -> impl Iterator<Item = &'m str> {
    let imported = module.steps().into_iter().flat_map(|step| match step {
        Statement::ImportFrom { names, .. } => &names[..],
        _ => &[],
    });
    let renamed = imported
        .filter(move |one| one.name == name)
        .filter_map(|one| one.renamed.as_deref());
    renamed.filter(|alias| !alias.starts_with('_'))
}

fn is_private(module: &str) -> bool {
    module.split('.').any(|part| part.starts_with('_'))
}

/// An `__all__` that is absent, or computed, leaves nothing out.
fn is_listed(module: &Module, name: &str) -> bool {
    let all = module
        .list("__all__")
        .filter(|_| !module.bindings().altered.contains("__all__"));
    all.is_none_or(|all| all.contains(&name))
}

/// Libraries often forget to list such a function, and their users import it all the same.
fn is_documented(module: &Module, name: &str) -> bool {
    module.steps().into_iter().any(|step| {
        matches!(step, Statement::Function(function) if function.binding == name && !function.summary.is_empty())
    })
}
