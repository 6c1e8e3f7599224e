//! What import statements bind.

use super::super::syntax::{Alias, Statement, Try};
use super::modules::is_private;
use super::{Linker, Meaning, Module, ModuleId};

impl Module {
    /// The absolute name of a module that is imported with `level` leading dots.
    pub(super) fn absolute(&self, level: u32, name: &str) -> Option<String> {
        if level == 0 {
            return Some(name.into());
        }
        let mut parts: Vec<_> = self.name.split('.').collect();
        let up = level as usize - usize::from(self.place.is_package);
        parts.truncate(parts.len().checked_sub(up)?);
        parts.extend([name].into_iter().filter(|name| !name.is_empty()));
        Some(parts.join("."))
    }

    /// Whether other code may see a name. A model hides what is private, and what it only
    /// imports for itself.
    pub fn offers(&self, name: &str) -> bool {
        if self.is_model() && is_private(name) {
            return false;
        }
        let Some(&last) = self.bindings().of_name(name).last() else {
            return true;
        };
        match self.step(last) {
            Statement::Import(names) | Statement::ImportFrom { names, .. } if self.is_model() => {
                let is_listed = self.list("__all__").is_some_and(|all| all.contains(&name));
                is_listed || names.iter().any(|one| one.renamed.as_deref() == Some(name))
            }
            _ => true,
        }
    }
}

impl Linker<'_> {
    /// What one name of an import statement stands for.
    pub fn imported(&self, from: ModuleId, statement: &Statement, alias: &Alias) -> Meaning {
        let Statement::ImportFrom { level, module, .. } = statement else {
            let whole = alias.renamed.as_ref().map(|_| alias.name.as_str());
            return self.module_meaning(from, whole.unwrap_or(alias.binding()));
        };
        let Some(package) = self.module(from).absolute(*level, module) else {
            return Meaning::unknown("an import from above the top package");
        };
        let submodule = || {
            let name = format!("{package}.{}", alias.name);
            self.module_meaning(from, name.trim_start_matches('.'))
        };
        match self.module_named(from, &package) {
            Some(source) if source != from => self.module_attribute(from, source, &alias.name),
            _ => submodule(),
        }
    }

    fn module_meaning(&self, from: ModuleId, name: &str) -> Meaning {
        let found = self.module_named(from, name);
        found.map_or_else(|| Meaning::unknown(name), Meaning::Module)
    }

    /// What `from` gets as an attribute of a module: one of its names, or a module inside it.
    /// It is undefined only if CPython is known to lack it.
    pub fn module_attribute(&self, from: ModuleId, id: ModuleId, name: &str) -> Meaning {
        let module = self.module(id);
        let own = match module.name.as_str() {
            "_builtins" => self.builtin(name),
            _ if self.module(from).is_model() || module.offers(name) => self.exported(id, name),
            _ => Meaning::Undefined,
        };
        if !matches!(own, Meaning::Undefined | Meaning::Unknown(_)) {
            return own;
        }
        let is_absent = || {
            module
                .list("__absent__")
                .is_some_and(|all| all.contains(&name))
        };
        match self.module_meaning(from, &format!("{}.{name}", module.name)) {
            Meaning::Unknown(_) if own != Meaning::Undefined || is_absent() => own,
            inner => inner,
        }
    }

    /// What the star import at a position binds a name to.
    pub(super) fn starred(&self, from: ModuleId, position: usize, name: &str) -> Meaning {
        let importer = self.module(from);
        let Statement::ImportFrom { level, module, .. } = importer.step(position) else {
            return Meaning::Undefined;
        };
        let absolute = importer.absolute(*level, module).unwrap_or_default();
        let Some(id) = self.module_named(from, &absolute) else {
            return Meaning::unknown(format!("a star import of {absolute}"));
        };
        let source = self.module(id);
        if source
            .list("__unmodelled__")
            .is_some_and(|names| names.contains(&name))
        {
            return Meaning::unknown(format!("{absolute}.{name}"));
        }
        let has_list = !source.bindings().of_name("__all__").is_empty();
        match source.list("__all__") {
            Some(all) if !source.bindings().altered.contains("__all__") => {
                match all.contains(&name) {
                    true => self.module_attribute(from, id, name),
                    false => Meaning::Undefined,
                }
            }
            _ if (name.starts_with('_') && !has_list) || !source.offers(name) => Meaning::Undefined,
            _ => match self.exported(id, name) {
                Meaning::Undefined => Meaning::Undefined,
                // Whether a computed list has the name matters only if it hides another.
                _ if has_list && self.hides_something(from, name) => {
                    Meaning::unknown(format!("the computed `__all__` of {absolute}"))
                }
                meaning => meaning,
            },
        }
    }

    fn hides_something(&self, module: ModuleId, name: &str) -> bool {
        !self.module(module).bindings().of_name(name).is_empty()
            || self.builtin(name) != Meaning::Undefined
    }

    /// What a statement binds a name to, if it is an import, or a `try` of imports that succeed.
    pub(super) fn import_of(
        &self,
        from: ModuleId,
        statement: &Statement,
        name: &str,
    ) -> Option<Meaning> {
        match statement {
            Statement::Import(names) | Statement::ImportFrom { names, .. } => {
                let alias = names.iter().rfind(|alias| alias.binding() == name)?;
                Some(match self.imported(from, statement, alias) {
                    Meaning::Undefined => Meaning::unknown("an import that fails"),
                    meaning => meaning,
                })
            }
            Statement::Try(attempt) if self.imports_succeed(from, attempt) => {
                let mut imports = attempt.body.iter().rev();
                imports.find_map(|import| self.import_of(from, import, name))
            }
            _ => None,
        }
    }

    fn imports_succeed(&self, from: ModuleId, attempt: &Try) -> bool {
        let succeeds = |statement: &Statement| match statement {
            Statement::Import(names) | Statement::ImportFrom { names, .. } => {
                let mut meanings = names.iter().map(|one| self.imported(from, statement, one));
                meanings.all(|one| !matches!(one, Meaning::Undefined | Meaning::Unknown(_)))
            }
            _ => false,
        };
        attempt.otherwise.is_empty()
            && attempt.finally.is_empty()
            && attempt.body.iter().all(succeeds)
    }
}
