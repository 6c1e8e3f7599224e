//! Objects and arrays.
//!
//! What a call allocates is dropped when the next begins. What initialisers of globals allocate
//! is kept, and a call's changes to it are undone, so that no call sees another's effects.

use super::{Unwind, Val};
use crate::ir::{ClassId, FunctionId, StaticsId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handle {
    Local(u32),
    Kept(u32),
}

#[derive(Clone, Debug)]
pub(super) struct Object {
    pub class: ClassId,
    /// Set for a closure or a delayed value, whose cells begin with the captured values, and for
    /// a coroutine.
    pub function: Option<FunctionId>,
    pub cells: Vec<Val>,
}

/// For the objects whose class nothing asks for.
pub(super) const NO_CLASS: ClassId = ClassId(u32::MAX);

pub(super) const TRESPASS: &str = "an initialiser that changes other globals";

struct Kept {
    object: Object,
    owner: StaticsId,
    /// Whether the trail holds the object as it was before this call.
    saved: bool,
}

#[derive(Default)]
pub(super) struct Heap {
    local: Vec<Object>,
    kept: Vec<Kept>,
    trail: Vec<(u32, Vec<Val>)>,
    /// The globals whose initialiser is running.
    pub initialising: Option<StaticsId>,
}

impl Heap {
    pub fn allocate(&mut self, object: Object) -> Handle {
        if let Some(owner) = self.initialising {
            self.kept.push(Kept {
                object,
                owner,
                saved: false,
            });
            return Handle::Kept(self.kept.len() as u32 - 1);
        }
        self.local.push(object);
        Handle::Local(self.local.len() as u32 - 1)
    }

    #[inline]
    pub fn get(&self, handle: Handle) -> &Object {
        match handle {
            Handle::Local(index) => &self.local[index as usize],
            Handle::Kept(index) => &self.kept[index as usize].object,
        }
    }

    #[inline]
    pub fn cells_mut(&mut self, handle: Handle) -> Result<&mut Vec<Val>, Unwind> {
        match handle {
            Handle::Local(index) => Ok(&mut self.local[index as usize].cells),
            Handle::Kept(index) => self.kept_cells_mut(index),
        }
    }

    fn kept_cells_mut(&mut self, index: u32) -> Result<&mut Vec<Val>, Unwind> {
        let kept = &mut self.kept[index as usize];
        match self.initialising {
            // The result would depend on the order in which the two are first used.
            Some(running) if running != kept.owner => {
                return Err(Unwind::unsupported(TRESPASS));
            }
            None if !kept.saved => {
                kept.saved = true;
                self.trail.push((index, kept.object.cells.clone()));
            }
            _ => {}
        }
        Ok(&mut kept.object.cells)
    }

    /// Hides this call's changes to kept objects, or shows them again.
    pub fn toggle_changes(&mut self) {
        for (index, cells) in &mut self.trail {
            std::mem::swap(&mut self.kept[*index as usize].object.cells, cells);
        }
    }

    pub fn kept_count(&self) -> u32 {
        self.kept.len() as u32
    }

    /// Drops all but the first kept objects. It must come after [`Self::reset`].
    pub fn keep_only(&mut self, count: u32) {
        self.kept.truncate(count as usize);
    }

    /// Whether this call has written to a kept object. To force a delayed value is no change.
    pub fn has_changes(&self) -> bool {
        let is_data = |(index, _): &(u32, _)| self.kept[*index as usize].object.function.is_none();
        self.trail.iter().any(is_data)
    }

    /// Forgets all that the last call did.
    pub fn reset(&mut self) {
        self.local.clear();
        for (index, cells) in self.trail.drain(..) {
            let kept = &mut self.kept[index as usize];
            kept.object.cells = cells;
            kept.saved = false;
        }
    }
}
