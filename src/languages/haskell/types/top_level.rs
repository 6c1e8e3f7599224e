//! Top-level bindings without signatures, which are inferred a group at a time.
//!
//! The type of one such as `limit = 100` depends on every use in its module, so only then is more
//! of the module checked than the group needs.

use std::collections::BTreeSet;
use std::mem;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::inference::{Inference, Mentions, TopLevel};
use super::{Checked, Definition, Result, Scheme, Ty, Typer, dependency_order, refuse};
use crate::languages::haskell::link::{
    ClassId, InstanceId, MethodId, ModuleId, ValueId, VariableId,
};
use crate::languages::haskell::syntax::Binding;
use crate::languages::support::settle_unless_circular;

const MOST_VARIABLES: usize = 5_000;
const CIRCULAR: &str = "modules whose types depend on each other";

/// Those of one module.
pub struct Unsigned {
    module: ModuleId,
    /// Each comes after those that it uses.
    groups: Vec<Group>,
    group_of: FxHashMap<String, usize>,
    /// Their types when the whole module is taken into account, if that determines them.
    settled: OnceLock<FxHashMap<String, Ty>>,
}

struct Group {
    bindings: Vec<Binding>,
    mentions: Mentions,
    inferred: OnceLock<Result<Inferred>>,
}

#[derive(Clone)]
struct Inferred {
    schemes: Arc<FxHashMap<String, Scheme>>,
    code: Arc<Checked>,
}

impl Typer<'_> {
    pub(super) fn inferred_scheme(&self, id: VariableId) -> Result<Scheme> {
        let name = &self.linker.variable(id).name;
        let scheme = self.inferred(id)?.schemes.get(name).cloned();
        scheme.ok_or_else(|| format!("the unbound name {name}").into())
    }

    pub(super) fn inferred_code(&self, id: VariableId) -> Result<Arc<Checked>> {
        Ok(self.inferred(id)?.code)
    }

    /// Does the groups that it rests on first, so that a long chain of them needs no deep stack.
    fn inferred(&self, id: VariableId) -> Result<Inferred> {
        if self.linker.module(id.module).variables.len() > MOST_VARIABLES {
            return refuse("a binding without a signature in a huge module");
        }
        let all = (self.unsigned).get_or(&id.module, || Arc::new(self.find_unsigned(id.module)));
        let wanted = all.group_of.get(&self.linker.variable(id).name);
        let mut pending: Vec<usize> = wanted.into_iter().copied().collect();
        let mut needed = BTreeSet::new();
        while let Some(index) = pending.pop() {
            let group = &all.groups[index];
            if needed.insert(index) && group.inferred.get().is_none() {
                pending.extend((group.mentions.names.iter()).filter_map(|it| all.group_of.get(it)));
            }
        }
        let mut result = None;
        for group in needed.into_iter().map(|index| &all.groups[index]) {
            result = settle_unless_circular(&group.inferred, || self.infer(&all, group));
        }
        result.map_or_else(|| refuse(CIRCULAR), Clone::clone)
    }

    fn find_unsigned(&self, module: ModuleId) -> Unsigned {
        let syntax = self.linker.module(module);
        let (mut bindings, mut positions) = (Vec::new(), FxHashMap::default());
        let mut owners = FxHashMap::default();
        for (variable, index) in syntax.variables.iter().zip(0..) {
            let binding = syntax.bindings[variable.binding as usize].decode();
            if !self.stands_alone(VariableId { module, index }, &binding) {
                let position = *positions.entry(variable.binding).or_insert(bindings.len());
                bindings.extend((position == bindings.len()).then_some(binding));
                owners.insert(&variable.name, position);
            }
        }
        let mentions: Vec<_> = bindings
            .iter()
            .map(|it| self.mentions(module, it))
            .collect();
        let uses = |it: &Mentions| {
            it.names
                .iter()
                .filter_map(|name| owners.get(name).copied())
                .collect()
        };
        let order = dependency_order(&mentions.iter().map(uses).collect::<Vec<_>>());
        let places: FxHashMap<usize, usize> = (order.iter().enumerate())
            .flat_map(|(place, members)| members.iter().map(move |&member| (member, place)))
            .collect();
        let mut groups: Vec<Group> = order.iter().map(|_| Group::empty()).collect();
        for (position, (binding, mentions)) in bindings.into_iter().zip(mentions).enumerate() {
            groups[places[&position]].add(binding, mentions);
        }
        Unsigned {
            module,
            groups,
            group_of: (owners
                .into_iter()
                .map(|(name, it)| (name.clone(), places[&it])))
            .collect(),
            settled: OnceLock::new(),
        }
    }

    fn infer(&self, all: &Unsigned, group: &Group) -> Result<Inferred> {
        let mut inference = Inference::new(self, all.module);
        let bindings = inference.top_level_group(&group.bindings)?;
        for variable in inference.top_level(0)? {
            let is_general = variable.is_open() || !variable.scheme.variables.is_empty();
            if let Some(reason) = inference.unchecked.clone().filter(|_| is_general) {
                return Err(reason);
            }
            if variable.is_open() {
                inference.equate(&variable.scheme.body, self.settled(all, &variable.name)?)?;
            }
        }
        inference.settle_constraints()?;
        let variables = inference.top_level(0)?;
        let members = variables.iter().filter_map(|variable| {
            let declared = &self.linker.module(all.module).variables;
            let index = declared.iter().position(|it| it.name == variable.name)? as u32;
            Some((
                VariableId {
                    module: all.module,
                    index,
                },
                variable.var,
            ))
        });
        let code = Checked {
            members: members.collect(),
            ..inference.finish(bindings)
        };
        Ok(Inferred {
            code: Arc::new(code),
            schemes: Arc::new(
                variables
                    .into_iter()
                    .map(|it| (it.name, it.scheme))
                    .collect(),
            ),
        })
    }

    fn settled<'u>(&self, all: &'u Unsigned, name: &str) -> Result<&'u Ty> {
        let types = settle_unless_circular(&all.settled, || Survey::of(self, all));
        (types.and_then(|types| types.get(name)))
            .ok_or_else(|| format!("the undetermined type of {name}").into())
    }

    /// All that has a scheme of its own and may have a body in a module.
    pub(super) fn definitions_in(&self, module: ModuleId) -> Vec<Definition> {
        let syntax = self.linker.module(module);
        let methods = |class: ClassId| {
            (0..self.linker.class(class).methods.len() as u32)
                .map(move |index| MethodId { class, index })
        };
        let mut found: Vec<Definition> = (0..syntax.variables.len() as u32)
            .map(|index| Definition::Value(ValueId::Variable(VariableId { module, index })))
            .collect();
        for index in 0..syntax.classes.len() as u32 {
            found.extend(methods(ClassId { module, index }).map(Definition::Default));
        }
        for (instance, index) in syntax.instances.iter().zip(0..) {
            let class = self.linker.class_named(module, &instance.class);
            let written =
                |method| Definition::Instance(InstanceId::Declared(module, index), method);
            found.extend(class.into_iter().flat_map(methods).map(written));
        }
        found
    }
}

impl Group {
    fn empty() -> Self {
        Self {
            bindings: Vec::new(),
            mentions: Mentions::default(),
            inferred: OnceLock::new(),
        }
    }

    fn add(&mut self, binding: Binding, mentions: Mentions) {
        self.bindings.push(binding);
        self.mentions.names.extend(mentions.names);
        self.mentions.is_partial |= mentions.is_partial;
    }
}

/// One inference over all the code of a module that can say something about its open types.
struct Survey<'t, 'a> {
    inference: Inference<'t, 'a>,
    open: BTreeSet<String>,
    /// The variables whose real types may be narrower than those inferred.
    doubtful: BTreeSet<String>,
    /// Whether every use of an open variable has been checked.
    is_complete: bool,
}

impl<'t, 'a> Survey<'t, 'a> {
    fn of(typer: &'t Typer<'a>, all: &Unsigned) -> FxHashMap<String, Ty> {
        let syntax = typer.linker.module(all.module);
        let is_known = |class| typer.linker.class_named(all.module, class).is_ok();
        let mut survey = Self {
            inference: Inference::new(typer, all.module),
            open: BTreeSet::new(),
            doubtful: BTreeSet::new(),
            is_complete: syntax.unreadable.is_empty()
                && syntax.instances.iter().all(|it| is_known(&it.class)),
        };
        all.groups.iter().for_each(|group| survey.group(group));
        for definition in typer.definitions_in(all.module) {
            survey.definition(typer, all, definition);
        }
        survey.conclude()
    }

    fn group(&mut self, group: &Group) {
        let first = self.inference.top_level_count();
        let checks = self.inference.top_level_group(&group.bindings).is_ok();
        let is_sure = self.account(&group.mentions, checks);
        for variable in self.inference.top_level(first).unwrap_or_default() {
            if !is_sure {
                self.doubtful.insert(variable.name);
            } else if variable.is_open() {
                self.open.insert(variable.name);
            }
        }
    }

    fn definition(&mut self, typer: &Typer, all: &Unsigned, definition: Definition) {
        let Some((_, body)) = typer.source(definition) else {
            return;
        };
        let is_done = matches!(definition, Definition::Value(id) if all.group_of.contains_key(typer.linker.name_of(id)));
        let body = body.decode();
        let mentions = typer.mentions(all.module, &body);
        let matters = !is_done && !mentions.names.is_disjoint(&self.open);
        let checks = !matters || self.inference.definition(definition, &body).is_ok();
        self.account(&mentions, checks);
    }

    /// Whether all of the last piece of code was checked.
    fn account(&mut self, mentions: &Mentions, checks: bool) -> bool {
        let is_sure = mem::take(&mut self.inference.unchecked).is_none()
            && checks
            && mentions.names.is_disjoint(&self.doubtful);
        if mentions.is_partial || !(is_sure || mentions.names.is_disjoint(&self.open)) {
            self.is_complete = false;
        }
        is_sure
    }

    fn conclude(mut self) -> FxHashMap<String, Ty> {
        if self.is_complete {
            // Whatever stays ambiguous is reported when its own definition is checked.
            self.inference.settle_constraints().ok();
        }
        let variables = self.inference.top_level(0).unwrap_or_default();
        let is_settled = |it: &TopLevel| !it.is_open() && !self.doubtful.contains(&it.name);
        (variables
            .into_iter()
            .filter(is_settled)
            .map(|it| (it.name, it.scheme.body)))
        .collect()
    }
}
