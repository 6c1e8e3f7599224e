//! Decides, for the donors of one file, what comes along and what everything is called.

use std::collections::BTreeSet;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::kinship::{Pairs, counterparts};
use super::reach::Reach;
use super::{Definition, Donor, Import, Kind, Outline, Source, Space, Splice};

/// The names that the host's file has, with those that earlier transplants have added.
pub type Taken = FxHashSet<(Space, String)>;

/// One donor, and the function of the host that it fills.
#[derive(Clone)]
pub struct Placement<'a> {
    pub host: usize,
    pub donor: Donor<'a>,
    pub note: Option<&'a str>,
    pub is_retyped: bool,
}

pub struct Transplant<'a> {
    pub host: &'a Outline,
    pub donor: &'a Outline,
    pub placements: Vec<Placement<'a>>,
    /// The donor's definitions for which the host has its own.
    pub shared: Pairs,
    /// The donor's definitions that take the place of the host's placeholders.
    pub replacing: Pairs,
    /// The donor's classes whose members move into the host's.
    pub merged: Pairs,
    /// With the members of those that are classes.
    pub brought: BTreeSet<usize>,
    pub imports: Vec<Import>,
    renamed: FxHashMap<(Space, &'a str), String>,
}

impl<'a> Transplant<'a> {
    /// The placements have donors from one file, and there is at least one.
    pub fn new(
        host: &'a Outline,
        placements: Vec<Placement<'a>>,
        wanted: &[String],
        taken: &mut Taken,
    ) -> Option<Self> {
        let mut transplant = Self {
            host,
            donor: placements[0].donor.outline,
            placements,
            shared: Pairs::new(),
            replacing: Pairs::new(),
            merged: Pairs::new(),
            brought: BTreeSet::new(),
            imports: Vec::new(),
            renamed: FxHashMap::default(),
        };
        transplant.choose_manners()?;
        transplant.pair();
        let is_lacking = |name: &&String| !taken.iter().any(|one| one.1 == **name);
        let names = transplant.reach(&Vec::from_iter(wanted.iter().filter(is_lacking)));
        transplant.rename(taken);
        transplant.import(&names, taken);
        Some(transplant)
    }

    pub fn name(&self, space: Space, name: &'a str) -> &str {
        self.renamed.get(&(space, name)).map_or(name, |new| new)
    }

    /// Those that rename what the donor's file defines, in order.
    pub fn renamings(&self, range: Range<usize>) -> Vec<Splice> {
        let words = self.donor.words(range).iter();
        let renaming = |word: &super::Word| {
            let new = self.renamed.get(&(word.space, self.donor.spelling(word)))?;
            Some(Splice::new(word.span.clone(), new))
        };
        (words.filter(|word| !word.is_doubtful).filter_map(renaming)).collect()
    }

    /// Whether the host's function can answer the calls that are made of its donor.
    fn is_faithful(&self, placement: &Placement) -> bool {
        let (ours, theirs) = (&self.host[placement.host], self.function(placement));
        let is_open = ours.has_unknown_arity || theirs.has_unknown_arity;
        let arity = if is_open { theirs } else { ours }.parameters.len();
        let in_order = (0..arity).map(Source::Parameter);
        let is_spare = |source: &&Source| placement.is_retyped && **source == Source::Default;
        let given = placement
            .donor
            .arguments
            .iter()
            .filter(|one| !is_spare(one));
        ours.space == theirs.space && in_order.eq(given.cloned())
    }

    pub fn function(&self, placement: &Placement) -> &'a Definition {
        &self.donor[placement.donor.function]
    }

    /// A donor is called where its body would mean something else in the host.
    fn choose_manners(&mut self) -> Option<()> {
        let has_equations = self.host.syntax.style().has_equations;
        for position in 0..self.placements.len() {
            let placement = &self.placements[position];
            let (ours, theirs) = (&self.host[placement.host], self.function(placement));
            let is_called = placement.donor.is_called
                || !self.is_faithful(placement) && (has_equations || self.is_recursive(theirs))
                || !has_equations && self.hides_a_library(ours, theirs);
            let is_possible = placement.donor.arguments.len() == theirs.parameters.len()
                && theirs.kind == ours.kind
                && (theirs.owner.is_none() || ours.owner.is_some())
                && !(is_called && theirs.kind == Kind::Constructor);
            self.placements[position].donor.is_called = is_possible.then_some(is_called)?;
        }
        Some(())
    }

    fn is_recursive(&self, function: &Definition) -> bool {
        let mut words = self.donor.words(function.body.clone()).iter();
        function.kind == Kind::Function
            && words.any(|word| {
                word.space == function.space && self.donor.spelling(word) == function.name
            })
    }

    /// Whether a parameter of the host has a name that the donor uses but does not define.
    fn hides_a_library(&self, ours: &Definition, theirs: &Definition) -> bool {
        let is_defined = |name: &str| self.donor.definitions().iter().any(|one| one.name == name);
        (self.exposed(theirs))
            .any(|name| ours.parameters.iter().any(|one| one.name == name) && !is_defined(name))
    }

    /// The names in a body that a variable would hide.
    pub fn exposed(&self, function: &Definition) -> impl Iterator<Item = &'a str> + use<'a> {
        let donor = self.donor;
        let words = donor.words(function.body.clone()).iter();
        let exposed = words.filter(|word| word.space == Space::Global && !word.is_qualified);
        exposed.map(|word| donor.spelling(word))
    }

    fn pair(&mut self) {
        let (donor, host) = (self.donor, self.host);
        let pair = |one: &Placement| (one.donor.function, one.host);
        let functions = Pairs::from_iter(self.placements.iter().map(pair));
        for &(theirs, ours) in &functions {
            let classes = donor.lineage(theirs).skip(1);
            (self.merged).extend(classes.filter_map(|class| Some((class, host[ours].owner?))));
        }
        let is_filled = |class| functions.iter().any(|one| host[one.1].owner == Some(class));
        let is_placeholder = |&(_, ours): &(usize, usize)| {
            host[ours].is_stub && host.owns(&host[ours]) && !is_filled(ours)
        };
        (self.replacing, self.shared) =
            (counterparts(donor, host, &functions).into_iter()).partition(is_placeholder);
        let inlined = self.placements.iter().filter(|one| !one.donor.is_called);
        let standing = inlined
            .filter(|one| self.is_faithful(one) || self.function(one).kind == Kind::Constructor);
        let standing = Pairs::from_iter(standing.map(pair));
        self.shared.extend(standing);
        self.shared.extend(self.merged.clone());
    }

    /// Finds what is brought, and gives the names that it uses.
    fn reach(&mut self, wanted: &[&String]) -> FxHashSet<(Space, String)> {
        let donor = self.donor;
        let mut given = Vec::from_iter(self.shared.iter().map(|pair| pair.0));
        given.extend((0..donor.definitions().len()).filter(|&one| self.is_in_host(one)));
        let merged = Vec::from_iter(self.merged.iter().map(|pair| pair.0));
        let mut reach = Reach::new(donor, &given, &merged);
        for placement in &self.placements {
            let function = self.function(placement);
            if placement.donor.is_called {
                reach.take(placement.donor.function);
                continue;
            }
            reach.read(function.body.clone());
            if placement.is_retyped {
                reach.read(function.signature.clone().unwrap_or_default());
            }
            let pairs = function.parameters.iter().zip(&placement.donor.arguments);
            for (parameter, _) in pairs.filter(|(_, source)| **source == Source::Default) {
                reach.read(parameter.default.clone().unwrap_or_default());
            }
        }
        self.replacing.iter().for_each(|pair| reach.take(pair.0));
        let named = donor
            .definitions()
            .iter()
            .filter(|one| wanted.contains(&&one.name));
        reach.names.extend(named.map(|one| (one.space, &*one.name)));
        reach.close();
        for unnamed in self.unnamed_members(&reach.definitions) {
            if !given.contains(&unnamed) {
                reach.take(unnamed);
            }
        }
        reach.close();
        self.brought = reach.definitions;
        let names = reach.names.into_iter();
        names.map(|(space, name)| (space, name.into())).collect()
    }

    /// Whether the host has a definition that makes this one needless.
    fn is_in_host(&self, position: usize) -> bool {
        let theirs = &self.donor[position];
        let code = |outline: &'a Outline, at| outline.source(at).split_whitespace();
        let types = |one: &'a Definition| one.parameters.iter().map(|each| &each.declared);
        let home = self.home(position);
        let is_same = |ours: usize| match theirs.kind {
            Kind::Constructor => {
                self.host[ours].kind == Kind::Constructor
                    && (!self.host.syntax.style().needs_classes
                        || types(theirs).eq(types(&self.host[ours])))
            }
            Kind::Attribute => false,
            _ if theirs.is_implicit && !theirs.name.is_empty() => {
                self.host[ours].name == theirs.name
            }
            _ => code(self.donor, position).eq(code(self.host, ours)),
        };
        (home.is_some() || theirs.owner.is_none()) && self.host.members(home).any(is_same)
    }

    /// What an object needs though no code names it, once its state has moved to the host.
    fn unnamed_members(&self, brought: &BTreeSet<usize>) -> Vec<usize> {
        let donor = self.donor;
        let is_state = |one: &Definition| {
            matches!(one.kind, Kind::Value | Kind::Attribute) && one.owner.is_some()
        };
        let has_state = |class| {
            (donor.members(Some(class))).any(|one| brought.contains(&one) && is_state(&donor[one]))
        };
        let is_needed = |&one: &usize| match donor[one].kind {
            Kind::Constructor => {
                donor[one].parameters.is_empty() || !self.host.syntax.style().needs_classes
            }
            _ => donor[one].is_implicit,
        };
        let classes = self.merged.iter().filter(|pair| has_state(pair.0));
        let members = classes.flat_map(|pair| donor.members(Some(pair.0)));
        members.filter(is_needed).collect()
    }

    /// The host's class that a definition goes into.
    pub fn home(&self, definition: usize) -> Option<usize> {
        let theirs = &self.donor[definition];
        match theirs.owner {
            Some(owner) => Some(self.merged.iter().find(|pair| pair.0 == owner)?.1),
            None if self.host.syntax.style().needs_classes && theirs.kind != Kind::Type => {
                self.host[self.placements[0].host].owner
            }
            None => None,
        }
    }

    /// Whether it is brought by itself, and not within its class.
    pub fn stands_alone(&self, definition: usize) -> bool {
        (self.donor[definition].owner).is_none_or(|owner| !self.brought.contains(&owner))
    }

    fn rename(&mut self, taken: &mut Taken) {
        let (donor, host) = (self.donor, self.host);
        for &(theirs, ours) in self.shared.iter().chain(&self.replacing) {
            let (theirs, ours) = (&donor[theirs], &host[ours]);
            let key = (theirs.space, &*theirs.name);
            self.renamed.entry(key).or_insert_with(|| ours.name.clone());
        }
        let is_new = |&&one: &&usize| {
            self.stands_alone(one)
                && !self.replacing.iter().any(|pair| pair.0 == one)
                && !matches!(donor[one].kind, Kind::Companion | Kind::Constructor)
                && !donor[one].is_implicit
        };
        for position in Vec::from_iter(self.brought.iter().filter(is_new).copied()) {
            let definition = &donor[position];
            for name in definition.names() {
                let key = (definition.space, name);
                if !self.renamed.contains_key(&key) {
                    let new = self.unused(key, taken, definition.kind == Kind::Attribute);
                    self.renamed.insert(key, new);
                }
            }
        }
        taken.extend((self.renamed.iter()).map(|(key, new)| (key.0, new.clone())));
    }

    /// The name itself unless it would collide.
    fn unused(&self, (space, name): (Space, &str), taken: &Taken, is_attribute: bool) -> String {
        let is_hidden = self.placements.iter().any(|one| {
            let mut parameters = self.host[one.host].parameters.iter();
            let is_used = || match one.donor.is_called {
                true => self.function(one).name == name,
                false => self.exposed(self.function(one)).any(|used| used == name),
            };
            space == Space::Global && parameters.any(|own| own.name == name) && is_used()
        });
        let is_taken = |name: &str| match is_attribute {
            true => (self.host.functions()).any(|(_, one)| one.space == space && one.name == name),
            false => taken.contains(&(space, name.into())),
        };
        match is_hidden || is_taken(name) {
            true => numbered(name, |new| is_taken(new) || self.donor.text.contains(new)),
            false => name.into(),
        }
    }

    fn import(&mut self, names: &FxHashSet<(Space, String)>, taken: &Taken) {
        let (donor, host) = (self.donor, self.host);
        let is_defined = |name: &String| {
            (donor.members(None))
                .any(|one| donor[one].kind != Kind::Companion && donor[one].name == *name)
        };
        let is_used = |name: &String| {
            let is_in = |space| names.contains(&(space, name.clone()));
            (is_in(Space::Global) || host.syntax.style().needs_classes && is_in(Space::Member))
                && !is_defined(name)
        };
        for import in donor.imports() {
            if !import.names.is_empty() && !import.names.iter().any(is_used) {
                continue;
            }
            let mut added = import.clone();
            if let [name] = &import.names[..]
                && taken.contains(&(Space::Global, name.clone()))
                && !host.own_imports().any(|own| own.is_like(import))
            {
                let new = numbered(name, |new| {
                    donor.text.contains(new) || host.text.contains(new)
                });
                if let Some(item) = host.syntax.alias(import, &new) {
                    added.item = item;
                    self.renamed.insert((Space::Global, name), new);
                }
            }
            self.imports.push(added);
        }
    }
}

/// The name with the first number after it that makes it free.
pub fn numbered(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut names = (2..).map(|number: usize| format!("{name}{number}"));
    names.find(|new| !is_taken(new)).unwrap_or_default()
}
