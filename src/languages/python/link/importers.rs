//! The variables that one module may change in another as it is imported, as a plugin does in a
//! registry. Modules are never run as a whole, so such a variable's value is not known.

use std::sync::Arc;

use super::super::syntax::Statement;
use super::{Linker, Meaning, ModuleId, Names};
use crate::languages::support::settle;

pub const CHANGED_ON_IMPORT: &str = "a variable that an import may change";

impl Linker<'_> {
    /// Whether importing a module runs another that may change one of these variables of its own.
    pub(super) fn is_changed_on_import(&self, id: ModuleId, variables: &[String]) -> bool {
        let module = self.module(id);
        if module.is_model() {
            return false;
        }
        let mut state = Names::clone(module.state());
        state.retain(|name| variables.contains(name));
        self.may_change(id, id, &state)
    }

    /// Whether these names lead to another module's variable that a third may have changed.
    pub fn sees_changes_on_import(&self, id: ModuleId, names: &Names) -> bool {
        let is_changed = |name: &String| {
            let state = |home| self.state_of(home, &self.source_of(id, name));
            self.foreign_home(id, name).is_some_and(|home| {
                state(home).is_some_and(|state| self.may_change(id, home, &state))
            })
        };
        let known = &self.module(id).sees_changes;
        names
            .iter()
            .any(|name| known.get_or(name, || is_changed(name)))
    }

    /// Whether any other module that importing `root` runs may change these variables of `home`.
    fn may_change(&self, root: ModuleId, home: ModuleId, variables: &Names) -> bool {
        let changes = || {
            let others = self.imported_with(root).iter();
            let others = others.filter(|other| ![root, home].contains(other));
            let states = others.flat_map(|&other| self.meant_on_import(other));
            let mut states: Vec<_> = states.filter_map(|one| self.state_of(home, one)).collect();
            states.sort_by_key(Arc::as_ptr);
            states.dedup_by_key(|state| Arc::as_ptr(state));
            Arc::new(
                states
                    .iter()
                    .flat_map(|state| state.iter().cloned())
                    .collect::<Names>(),
            )
        };
        let known = &self.module(root).changed_on_import;
        !variables.is_empty() && !known.get_or(&home, changes).is_disjoint(variables)
    }

    /// What the code that runs as a module is imported may use.
    fn meant_on_import(&self, id: ModuleId) -> &[Meaning] {
        let module = self.module(id);
        let meanings = || {
            Vec::from_iter(
                module
                    .used_on_import()
                    .iter()
                    .map(|name| self.source_of(id, name)),
            )
        };
        settle(&module.used, meanings).as_slice()
    }

    /// As `exported`, but an import is followed even if the module goes on to change its object.
    pub(super) fn source_of(&self, id: ModuleId, name: &str) -> Meaning {
        let (module, meaning) = (self.module(id), self.exported(id, name));
        let is_own = matches!(meaning, Meaning::Variable(home, _) if home == id);
        let last = module.bindings().of_name(name).last().filter(|_| is_own);
        let imported = last.and_then(|&at| self.import_of(id, module.step(at), name));
        imported.unwrap_or(meaning)
    }

    /// The variables of `home` that using something may change.
    fn state_of(&self, home: ModuleId, meaning: &Meaning) -> Option<Arc<Names>> {
        let module = self.module(home);
        let name = match meaning {
            Meaning::Function(def) if self.def(*def).module == home => {
                self.def(*def).syntax.binding.clone()
            }
            Meaning::Class(class) if self.home(*class) == Some(home) => {
                self.class(*class).name.clone()
            }
            Meaning::Variable(owner, name) if *owner == home => name.to_string(),
            Meaning::Module(outer)
                if prefixes(&module.name).any(|it| it == self.module(*outer).name) =>
            {
                return Some(module.state().clone());
            }
            _ => return None,
        };
        Some(module.state_behind(&name))
    }

    /// The modules, other than models, that importing one runs.
    fn imported_with(&self, root: ModuleId) -> &[ModuleId] {
        settle(&self.module(root).imported, || {
            let (mut found, mut next) = (vec![root], 0);
            while let Some(&id) = found.get(next) {
                for &other in settle(&self.module(id).direct, || self.direct_imports(id)) {
                    if !self.module(other).is_model() && !found.contains(&other) {
                        found.push(other);
                    }
                }
                next += 1;
            }
            found
        })
        .as_slice()
    }

    /// With the packages around them, and around the module itself.
    fn direct_imports(&self, id: ModuleId) -> Vec<ModuleId> {
        let module = self.module(id);
        let (mut names, mut waiting) = (vec![module.name.clone()], module.steps());
        while let Some(statement) = waiting.pop() {
            match statement {
                Statement::Import(aliases) => {
                    names.extend(aliases.iter().map(|it| it.name.clone()))
                }
                Statement::ImportFrom {
                    level,
                    module: source,
                    names: aliases,
                } => {
                    let package = module.absolute(*level, source).unwrap_or_default();
                    names.extend(aliases.iter().map(|it| format!("{package}.{}", it.name)));
                    names.push(package);
                }
                Statement::Try(attempt) => waiting.extend(&attempt.body),
                Statement::If(_, then, otherwise) => waiting.extend(then.iter().chain(otherwise)),
                _ => {}
            }
        }
        let names = names
            .iter()
            .flat_map(|name| prefixes(name.trim_start_matches('.')));
        names
            .filter_map(|name| self.module_named(id, name))
            .collect()
    }
}

/// `a`, `a.b` and `a.b.c` for the last of these.
fn prefixes(name: &str) -> impl Iterator<Item = &str> {
    let packages = name.match_indices('.').map(|(at, _)| &name[..at]);
    packages.chain([name])
}
