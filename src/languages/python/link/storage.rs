//! Where a module's variables live, and which of its statements must run before one is read.
//!
//! A module is never run as a whole. Its names fall into groups, such that no statement can touch
//! the names of two, and reading a variable runs the statements of its group. One that fails
//! spoils all that it might have changed.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::super::syntax::{self, Statement};
use super::defs::is_static;
use super::steps::{assigned_value, assigns_data, is_immutable};
use super::{CHANGED_ON_IMPORT, Linker, Meaning, Module, ModuleId, Names, Origin, Usage};
use crate::ir::{Constant, Global, Initialiser, Statics, StaticsId};
use crate::languages::support::settle;

/// Variables that are initialised together.
#[derive(Default)]
pub struct Storage {
    module: Option<ModuleId>,
    variables: Vec<String>,
    /// The steps to run, each with the variables that it may change.
    steps: Vec<(Origin, Names)>,
}

pub type Plan = FxHashMap<String, Global>;

/// Following names takes quadratic time at worst, so a longer module has no variables.
const MOST_STEPS: usize = 3_000;

/// Ties together the statements that use other modules, whose variables they might change.
const OUTWARD: &str = "#outward";

/// The variable that holds the attributes of a class.
pub fn namespace_name(class: &syntax::Class) -> String {
    format!("{}:{}", class.name, class.lines.0)
}

/// Follows names through the statements that bind them.
struct Reach<'m> {
    module: &'m Module,
    /// For each name, the variables that using it may change.
    variables: FxHashMap<String, Vec<String>>,
}

impl<'m> Reach<'m> {
    fn new(module: &'m Module) -> Self {
        Self {
            module,
            variables: FxHashMap::default(),
        }
    }

    fn binders(&self, name: &str) -> Usage {
        let positions = self.module.bindings().of_name(name).iter();
        Usage::of(positions.map(|&position| self.module.step(position)))
    }

    /// The names that running a step may use.
    fn of_step(&self, usage: &Usage) -> Names {
        if !usage.runs || self.module.is_model() {
            return usage.read.clone();
        }
        self.follow(usage.mentioned())
    }

    /// These names, and all that their statements lead to.
    fn follow(&self, mut reached: Names) -> Names {
        let mut waiting: Vec<_> = reached.iter().map(|name| self.mentions(name)).collect();
        while let Some(others) = waiting.pop() {
            for name in others.iter() {
                if !reached.contains(name) {
                    reached.insert(name.clone());
                    waiting.push(self.mentions(name));
                }
            }
        }
        reached
    }

    /// The names in the statements that bind one.
    fn mentions(&self, name: &str) -> Arc<Names> {
        (self.module.mentions).get_or(name, || self.binders(name).mentioned().into())
    }

    /// Whether the name is bound once, to something that running code does not change.
    fn is_frozen(&self, name: &str) -> bool {
        let bindings = self.module.bindings();
        let is_altered = bindings.altered.contains(name);
        let is_fixed = |&position: &usize| match self.module.step(position) {
            Statement::Function(function) => !is_altered && is_static(function, self.module),
            Statement::Import(_) | Statement::ImportFrom { .. } => !is_altered,
            step => assigned_value(step).is_some_and(is_immutable),
        };
        !self.module.is_declared_global(name)
            && matches!(bindings.of_name(name), steps @ ([] | [_]) if steps.iter().all(is_fixed))
    }

    /// The variables that are tied to a step, and those of them that it may change.
    fn touched(&mut self, position: usize, is_foreign: impl Fn(&str) -> bool) -> (Names, Names) {
        let usage = Usage::of([self.module.step(position)]);
        let runs = usage.runs && !is_quiet(self.module.step(position));
        let names = if runs {
            self.of_step(&usage)
        } else {
            usage.read.clone()
        };
        let is_outward = runs && names.iter().any(|name| is_foreign(name));
        let mut used: Names = names
            .iter()
            .flat_map(|name| self.variables_of(name))
            .collect();
        let mut bound = usage.bound;
        bound.extend(usage.classes.iter().map(|class| namespace_name(class)));
        used.extend(bound.iter().cloned());
        let changed = if runs { used.clone() } else { bound };
        used.extend(is_outward.then(|| OUTWARD.into()));
        (used, changed)
    }

    /// The variables in which a name may keep data that running code changes.
    fn state_of(&self, name: &str) -> Vec<String> {
        let of_step = |&position: &usize| match self.module.step(position) {
            Statement::Class(class) => class
                .body
                .iter()
                .any(assigns_data)
                .then(|| namespace_name(class)),
            step => assigns_data(step).then(|| name.to_owned()),
        };
        let positions = self.module.bindings().of_name(name).iter();
        let declared = self
            .module
            .is_declared_global(name)
            .then(|| name.to_owned());
        positions.filter_map(of_step).chain(declared).collect()
    }

    fn variables_of(&mut self, name: &str) -> Vec<String> {
        if !self.variables.contains_key(name) {
            let classes = self.binders(name).classes;
            let namespaces = classes.iter().map(|class| namespace_name(class));
            let own = (!self.is_frozen(name)).then(|| name.to_owned());
            self.variables
                .insert(name.into(), namespaces.chain(own).collect());
        }
        self.variables[name].clone()
    }
}

/// Whether a statement only defines something, although it has decorators.
fn is_quiet(step: &Statement) -> bool {
    match step {
        Statement::Function(function) => {
            let mut defaults = function.parameters.iter().flat_map(|one| &one.default);
            super::defs::has_plain_decorators(function)
                && defaults.all(|value| is_immutable(value) || value.dotted().is_some())
        }
        Statement::Class(class) => {
            super::classes::is_plain(class) && class.body.iter().all(is_quiet)
        }
        _ => !Usage::of([step]).runs,
    }
}

impl Module {
    /// All its variables with changeable data.
    pub(super) fn state(&self) -> &Arc<Names> {
        settle(&self.state, || self.follow_to_state(self.all_names()))
    }

    /// Those that a name leads to.
    pub(super) fn state_behind(&self, name: &str) -> Arc<Names> {
        let follow = || self.follow_to_state(Names::from([name.to_owned()]));
        self.states.get_or(name, follow)
    }

    fn follow_to_state(&self, names: Names) -> Arc<Names> {
        let reach = Reach::new(self);
        let reached = reach.follow(names);
        Arc::new(
            reached
                .iter()
                .flat_map(|name| reach.state_of(name))
                .collect(),
        )
    }

    /// The names that the code which runs as it is imported may use.
    pub(super) fn used_on_import(&self) -> Names {
        let running = self.steps().into_iter().filter(|step| !is_quiet(step));
        Reach::new(self).follow(Usage::of(running).read)
    }

    /// Whether any of these steps may use a name.
    pub(super) fn is_seen(&self, name: &str, positions: Range<usize>) -> bool {
        let reach = Reach::new(self);
        self.steps().len() > MOST_STEPS
            || positions.into_iter().any(|position| {
                let step = self.step(position);
                let usage = Usage::of([step]);
                match is_quiet(step) {
                    true => usage.read.contains(name),
                    false => reach.of_step(&usage).contains(name),
                }
            })
    }

    fn groups(&self, id: ModuleId, is_foreign: impl Fn(&str) -> bool) -> Vec<Storage> {
        let mut reach = Reach::new(self);
        if self.steps().len() > MOST_STEPS {
            return Vec::new();
        }
        let touched: Vec<_> = (0..self.steps().len())
            .map(|at| reach.touched(at, &is_foreign))
            .collect();
        let mut partition = Partition::default();
        for name in &self.syntax.globals {
            partition.join([name]);
        }
        let nodes: Vec<_> = touched
            .iter()
            .map(|(used, _)| partition.join(used))
            .collect();
        let mut groups: Vec<Storage> = partition.names.iter().map(|_| Storage::default()).collect();
        for node in 0..groups.len() {
            let name = partition.names[node].into();
            groups[partition.leader(node)].variables.push(name);
        }
        for (position, (node, (_, changed))) in nodes.into_iter().zip(&touched).enumerate() {
            if let Some(node) = node {
                let step = (Origin::Step(id, position), changed.clone());
                groups[partition.leader(node)].steps.push(step);
            }
        }
        groups
    }
}

/// Disjoint sets of names.
#[derive(Default)]
struct Partition<'n> {
    names: Vec<&'n str>,
    nodes: FxHashMap<&'n str, usize>,
    parents: Vec<usize>,
}

impl<'n> Partition<'n> {
    /// Puts the names in one set, and gives a node of it.
    fn join(&mut self, names: impl IntoIterator<Item = &'n String>) -> Option<usize> {
        let mut first = None;
        for name in names {
            let node = *self.nodes.entry(name).or_insert(self.names.len());
            if node == self.names.len() {
                self.names.push(name);
                self.parents.push(node);
            }
            let leader = self.leader(node);
            self.parents[leader] = *first.get_or_insert(leader);
        }
        first
    }

    fn leader(&mut self, mut node: usize) -> usize {
        while self.parents[node] != node {
            self.parents[node] = self.parents[self.parents[node]];
            node = self.parents[node];
        }
        node
    }
}

impl Linker<'_> {
    pub fn variable(&self, id: ModuleId, name: &str) -> Option<Global> {
        let module = self.module(id);
        let plan = settle(&module.plan, || {
            let groups = module
                .groups(id, |name| self.foreign_home(id, name).is_some())
                .into_iter();
            let module = Some(id);
            groups
                .flat_map(|group| self.store(Storage { module, ..group }))
                .collect()
        });
        plan.get(name).copied()
    }

    /// The module that a name leads to, if that is another and not a model.
    pub(super) fn foreign_home(&self, id: ModuleId, name: &str) -> Option<ModuleId> {
        if self.module(id).is_model() {
            return None;
        }
        let home = match self.source_of(id, name) {
            Meaning::Function(def) => Some(self.def(def).module),
            Meaning::Class(class) => self.home(class),
            Meaning::Module(home) | Meaning::Variable(home, _) => Some(home),
            _ => None,
        };
        home.filter(|&home| home != id && !self.module(home).is_model())
    }

    /// What a function that uses these names must read first. It is spoiled if importing the
    /// function's module would change another, which cannot be followed.
    pub fn import_guard(&self, id: ModuleId, names: &Names) -> Option<Global> {
        names.iter().find_map(|name| self.foreign_home(id, name))?;
        let statics = self.variable(id, OUTWARD)?.statics;
        let index = self.statics(statics).guard;
        Some(Global { statics, index })
    }

    fn store(&self, storage: Storage) -> Vec<(String, Global)> {
        let names = storage.variables.clone().into_iter();
        let statics = StaticsId(self.statics.push((storage, OnceLock::new())) as u32);
        let globals = (0..).map(|index| Global { statics, index });
        names.zip(globals).collect()
    }

    pub fn statics(&self, id: StaticsId) -> &Statics {
        let (storage, statics) = &self.statics[id.0 as usize];
        let (module, variables) = (storage.module, &storage.variables);
        let initialiser = |(origin, changed): &(Origin, Names)| {
            let indices = (0..)
                .zip(variables)
                .filter(|(_, name)| changed.contains(*name));
            Initialiser {
                function: self.defer(origin.clone()),
                spoils: indices.map(|(index, _)| index).collect(),
            }
        };
        settle(statics, || {
            let count = variables.len() as u32;
            let clear = (Origin::Clear(id, count), Names::new());
            let is_changed = module.is_some_and(|it| self.is_changed_on_import(it, variables));
            let refusal = is_changed.then(|| {
                let all = variables.iter().cloned().collect();
                (Origin::Unsupported(CHANGED_ON_IMPORT.into()), all)
            });
            let origins = [&clear].into_iter().chain(&storage.steps).chain(&refusal);
            Statics {
                defaults: vec![Constant::Null; variables.len() + 1],
                initialisers: origins.map(initialiser).collect(),
                guard: count,
            }
        })
    }
}
