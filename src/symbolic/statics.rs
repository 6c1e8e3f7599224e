//! Global variables, initialised when first used and then kept from call to call.

use std::mem;

use super::heap::{NO_CLASS, Object, TRESPASS};
use super::machine::Run;
use super::{Handle, Limit, Limits, Machine, Stop, Unwind, Val};
use crate::ir::{Global, StaticsId};

/// Each initialiser has its own allowance, so that a call's result does not depend on whether an
/// earlier call has paid for the globals already.
const INITIALISER_LIMITS: Limits = Limits {
    steps: 2_000_000,
    cells: 4_000_000,
    depth: 4_000,
};
const DEEPEST_NESTING: usize = 48;
const THROWS: &str = "an initialiser that throws";

pub(super) struct Initialised {
    object: Handle,
    /// The variables whose initialiser did not finish, and why.
    spoiled: Vec<(u32, Stop)>,
}

impl Machine<'_> {
    pub fn global(&mut self, global: Global) -> Result<Val, Unwind> {
        let object = self.statics_object(global)?;
        Ok(self.heap.get(object).cells[global.index as usize].clone())
    }

    pub(super) fn set_global(&mut self, global: Global, value: Val) -> Result<(), Unwind> {
        let object = self.statics_object(global)?;
        self.heap.cells_mut(object)?[global.index as usize] = value;
        Ok(())
    }

    /// Those from before cannot lead to these, as no initialiser may change another's objects.
    pub(super) fn forget_doubtful_statics(&mut self) {
        if mem::take(&mut self.order_mattered) {
            let sound = self.sound_objects;
            self.statics
                .retain(|_, one| matches!(one.object, Handle::Kept(index) if index < sound));
            self.heap.keep_only(sound);
        }
    }

    fn statics_object(&mut self, global: Global) -> Result<Handle, Unwind> {
        let id = global.statics;
        if !self.statics.contains_key(&id) {
            self.initialise(id)?;
        }
        if self.initialising.last() != Some(&id) && self.initialising.contains(&id) {
            self.order_mattered = true;
        }
        let Initialised { object, spoiled } = &self.statics[&id];
        match spoiled.iter().find(|(index, _)| *index == global.index) {
            Some((_, stop)) => Err(stop.clone().into()),
            None => Ok(*object),
        }
    }

    /// Runs the initialisers as if before the current call: they see none of its effects.
    #[cold]
    fn initialise(&mut self, id: StaticsId) -> Result<(), Unwind> {
        if self.initialising.len() >= DEEPEST_NESTING {
            self.order_mattered = true;
            return Err(Limit::Depth.into());
        }
        let outermost = self.initialising.is_empty();
        if outermost {
            self.heap.toggle_changes();
            if !self.order_mattered {
                self.sound_objects = self.heap.kept_count();
            }
        }
        let interrupted = mem::take(&mut self.run);
        let outer = self.heap.initialising.replace(id);
        self.initialising.push(id);

        self.run_initialisers(id);

        self.initialising.pop();
        self.heap.initialising = outer;
        self.run = interrupted;
        if outermost {
            self.heap.toggle_changes();
        }
        Ok(())
    }

    fn run_initialisers(&mut self, id: StaticsId) {
        let statics = self.definitions.statics(id);
        let cells = statics.defaults.iter().map(Val::from).collect();
        let object = self.heap.allocate(Object {
            class: NO_CLASS,
            function: None,
            cells,
        });
        self.statics.insert(
            id,
            Initialised {
                object,
                spoiled: Vec::new(),
            },
        );
        for initialiser in &statics.initialisers {
            self.run = Run::new(INITIALISER_LIMITS);
            let height = self.stack.len();
            let stop = match self.call(initialiser.function, []) {
                Ok(_) => continue,
                Err(Unwind::Throw(_)) => Stop::Unsupported(THROWS.into()),
                Err(unwind) => unwind.into_stop(),
            };
            self.stack.truncate(height);
            let is_felt = matches!(&stop, Stop::Unsupported(reason) if [THROWS, TRESPASS].contains(&&**reason));
            let indices = initialiser
                .spoils
                .iter()
                .copied()
                .chain(is_felt.then_some(statics.guard));
            if let Some(Initialised { spoiled, .. }) = self.statics.get_mut(&id) {
                spoiled.extend(indices.map(|index| (index, stop.clone())));
            }
        }
    }
}
