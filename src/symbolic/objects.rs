//! Operations on objects, arrays and classes. Containers have a concrete shape: an unknown index
//! or length splits the path, once for each value that it can have.

use std::sync::Arc;

use super::heap::Object;
use super::machine::Evaluated;
use super::{Fault, Handle, Limit, Machine, Scalar, Unwind, Val};
use crate::ir::{ClassId, Comparison, FunctionId, IntKind};

/// The boxed integers that runtimes keep one object for.
const SHARED_BOXES: std::ops::RangeInclusive<i64> = -128..=127;
const ZERO: Val = Val::Int(IntKind::I32, 0);

impl Machine<'_> {
    /// An object with these fields, or an array with these items.
    pub fn object(&mut self, class: ClassId, cells: Vec<Val>) -> Evaluated {
        self.allocate(class, None, cells)
    }

    /// The fields of an object, or the items of an array.
    pub fn cells(&self, object: Handle) -> &[Val] {
        &self.heap.get(object).cells
    }

    pub(super) fn allocate(
        &mut self,
        class: ClassId,
        function: Option<FunctionId>,
        cells: Vec<Val>,
    ) -> Evaluated {
        self.reserve(cells.len())?;
        Ok(Val::Object(self.heap.allocate(Object {
            class,
            function,
            cells,
        })))
    }

    pub(super) fn reserve(&mut self, cells: usize) -> Result<(), Unwind> {
        let left = self.run.left.cells.checked_sub(cells as u64 + 2);
        self.run.left.cells = left.ok_or(Limit::Memory)?;
        Ok(())
    }

    #[inline]
    pub(super) fn handle(&mut self, value: &Val) -> Result<Handle, Unwind> {
        match value {
            Val::Object(handle) | Val::Delayed(handle) => Ok(*handle),
            Val::Null => Err(self.fault(Fault::Null)),
            _ => Err(Unwind::mistyped()),
        }
    }

    #[inline]
    pub(super) fn field(&mut self, object: &Val, index: u32) -> Evaluated {
        let object = self.handle(object)?;
        self.cells(object)
            .get(index as usize)
            .cloned()
            .ok_or_else(Unwind::mistyped)
    }

    pub(super) fn set_field(&mut self, object: &Val, index: u32, value: Val) -> Evaluated {
        let object = self.handle(object)?;
        let cell = self.heap.cells_mut(object)?.get_mut(index as usize);
        *cell.ok_or_else(Unwind::mistyped)? = value.clone();
        Ok(value)
    }

    pub(super) fn shallow_copy(&mut self, object: &Val) -> Evaluated {
        let object = self.handle(object)?;
        let Object {
            class,
            function,
            cells,
        } = self.heap.get(object).clone();
        self.allocate(class, function, cells)
    }

    pub(super) fn new_array(&mut self, item: &Val, length: &Val) -> Evaluated {
        let Val::Class(item) = item else {
            return Err(Unwind::mistyped());
        };
        if self.is_less(length, &ZERO)? {
            return Err(self.fault(Fault::NegativeLength));
        }
        let length = self.concrete_int(length)? as usize;
        self.reserve(length)?;
        let (class, filler) = self.definitions.array_class(*item);
        let cells = vec![Val::from(&filler); length];
        Ok(Val::Object(self.heap.allocate(Object {
            class,
            function: None,
            cells,
        })))
    }

    #[inline]
    pub(super) fn push(&mut self, array: &Val, item: Val) -> Evaluated {
        let array = self.handle(array)?;
        self.run.left.cells = self.run.left.cells.checked_sub(1).ok_or(Limit::Memory)?;
        self.heap.cells_mut(array)?.push(item);
        Ok(Val::Null)
    }

    pub(super) fn resize(&mut self, array: &Val, length: &Val) -> Evaluated {
        let array = self.handle(array)?;
        let length = usize::try_from(self.concrete_int(length)?).map_err(|_| Unwind::mistyped())?;
        if let Some(added) = length.checked_sub(self.cells(array).len()) {
            self.reserve(added)?;
        }
        self.heap.cells_mut(array)?.resize(length, Val::Null);
        Ok(Val::Null)
    }

    #[inline]
    pub(super) fn array_length(&mut self, array: &Val) -> Evaluated {
        let array = self.handle(array)?;
        Ok(Val::Int(IntKind::I32, self.cells(array).len() as i64))
    }

    #[inline]
    pub(super) fn item(&mut self, array: &Val, index: &Val) -> Evaluated {
        let array = self.handle(array)?;
        let index = self.position(array, index)?;
        Ok(self.cells(array)[index].clone())
    }

    pub(super) fn set_item(&mut self, array: &Val, index: &Val, value: Val) -> Evaluated {
        let array = self.handle(array)?;
        let index = self.position(array, index)?;
        self.check_store(array, &value)?;
        self.heap.cells_mut(array)?[index] = value.clone();
        Ok(value)
    }

    #[inline]
    fn position(&mut self, array: Handle, index: &Val) -> Result<usize, Unwind> {
        let length = self.cells(array).len();
        if let Val::Int(_, index) = index
            && (*index as usize) < length
        {
            return Ok(*index as usize);
        }
        let end = Val::Int(IntKind::I32, length as i64);
        if self.is_less(index, &ZERO)? || !self.is_less(index, &end)? {
            return Err(self.fault(Fault::IndexOutOfRange));
        }
        let index = self.concrete_int(index)? as usize;
        if index < length {
            Ok(index)
        } else {
            Err(self.fault(Fault::IndexOutOfRange))
        }
    }

    fn check_store(&mut self, array: Handle, value: &Val) -> Result<(), Unwind> {
        if let Some(required) = self.definitions.store_check(self.heap.get(array).class)
            && !matches!(value, Val::Null)
            && !self.is_instance(value, required)?
        {
            return Err(self.fault(Fault::BadStore));
        }
        Ok(())
    }

    pub(super) fn copy_items(
        &mut self,
        source: (&Val, &Val),
        target: (&Val, &Val),
        count: &Val,
    ) -> Evaluated {
        let (from, to) = (
            self.concrete_int(source.1)? as usize,
            self.concrete_int(target.1)? as usize,
        );
        let (source, target) = (self.handle(source.0)?, self.handle(target.0)?);
        let count = self.concrete_int(count)? as usize;
        self.spend_on_units(count.saturating_mul(2))?;
        let items = self.cells(source).get(from..from.saturating_add(count));
        let items = items.ok_or_else(Unwind::mistyped)?.to_vec();
        let checked = self.heap.get(source).class != self.heap.get(target).class;
        for (offset, item) in items.into_iter().enumerate() {
            if checked {
                self.check_store(target, &item)?;
            }
            let cell = self
                .heap
                .cells_mut(target)?
                .get_mut(to.saturating_add(offset));
            *cell.ok_or_else(Unwind::mistyped)? = item;
        }
        Ok(Val::Null)
    }

    #[inline]
    pub(super) fn same(&mut self, left: &Val, right: &Val) -> Result<bool, Unwind> {
        match (left, right) {
            (Val::Null, Val::Null) => Ok(true),
            (Val::Null, _) | (_, Val::Null) => Ok(false),
            (Val::Object(left), Val::Object(right)) => Ok(left == right),
            (Val::Class(left), Val::Class(right)) => Ok(left == right),
            (Val::Text(left), Val::Text(right)) if Arc::ptr_eq(left, right) => Ok(true),
            _ if left.scalar() != right.scalar() => Ok(false),
            _ => self.same_scalar(left, right),
        }
    }

    /// Scalars have no identity here, so equal ones may or may not be one object in the runtime.
    fn same_scalar(&mut self, left: &Val, right: &Val) -> Result<bool, Unwind> {
        let equal = match (left, right) {
            (Val::Float(_, left), Val::Float(_, right)) => {
                Val::Bool(left.to_bits() == right.to_bits())
            }
            _ => Self::compare(Comparison::Equal, left, right)?,
        };
        if !self.truth(&equal)? {
            return Ok(false);
        }
        let shared = match left {
            Val::Int(_, value) => SHARED_BOXES.contains(value),
            _ => left.scalar() == Some(Scalar::Bool),
        };
        Ok((shared && !self.run.fresh_boxes) || self.run.decisions.choose()?)
    }

    #[inline]
    pub fn class_of(&mut self, value: &Val) -> Result<ClassId, Unwind> {
        let special = match value {
            Val::Object(object) => return Ok(self.heap.get(*object).class),
            Val::Null => self.definitions.null_class(),
            Val::Class(class) => self.definitions.metaclass(*class),
            _ => None,
        };
        if let Some(class) = special {
            return Ok(class);
        }
        match value.scalar() {
            Some(scalar) => {
                let cached = self.scalar_classes.entry(scalar);
                Ok(*cached.or_insert_with(|| self.definitions.scalar_class(scalar)))
            }
            None => self.handle(value).map(|object| self.heap.get(object).class),
        }
    }

    #[inline]
    pub(super) fn has_class(&mut self, value: &Val, class: ClassId) -> Result<bool, Unwind> {
        match value {
            Val::Null => Ok(self.definitions.null_class() == Some(class)),
            _ => Ok(self.class_of(value)? == class),
        }
    }

    pub fn is_instance(&mut self, value: &Val, ancestor: ClassId) -> Result<bool, Unwind> {
        if matches!(value, Val::Null) && self.definitions.null_class().is_none() {
            return Ok(false);
        }
        let class = self.class_of(value)?;
        self.is_subclass(class, ancestor)
    }

    fn is_subclass(&mut self, class: ClassId, ancestor: ClassId) -> Result<bool, Unwind> {
        if class == ancestor {
            return Ok(true);
        }
        if let Some(&known) = self.subclasses.get(&(class, ancestor)) {
            return Ok(known);
        }
        let answer = self
            .definitions
            .is_subclass(class, ancestor)
            .map_err(Unwind::unsupported)?;
        self.subclasses.insert((class, ancestor), answer);
        Ok(answer)
    }

    #[inline]
    pub(super) fn expect(&mut self, value: Val, class: ClassId) -> Evaluated {
        if matches!(value, Val::Null) || self.is_instance(&value, class)? {
            return Ok(value);
        }
        Err(Unwind::unsupported(
            "a value that does not have its generic type",
        ))
    }

    pub(super) fn cast(&mut self, value: Val, class: ClassId) -> Evaluated {
        if matches!(value, Val::Null) || self.is_instance(&value, class)? {
            return Ok(value);
        }
        Err(self.fault(Fault::BadCast))
    }

    pub fn is_closure(&self, object: Handle) -> bool {
        self.heap.get(object).function.is_some()
    }

    pub(super) fn reflect_class(&mut self, value: &Val) -> Evaluated {
        match value {
            Val::Object(object) if self.is_closure(*object) => {
                Err(Unwind::unsupported("the class of a lambda"))
            }
            _ => self.class_of(value).map(Val::Class),
        }
    }

    pub(super) fn item_class(&self, class: &Val) -> Evaluated {
        let Val::Class(class) = class else {
            return Err(Unwind::mistyped());
        };
        Ok(self
            .definitions
            .item_class(*class)
            .map_or(Val::Null, Val::Class))
    }

    pub(super) fn constants(&mut self, class: &Val) -> Evaluated {
        let Val::Class(class) = class else {
            return Err(Unwind::mistyped());
        };
        self.definitions
            .constants(*class)
            .map_or(Ok(Val::Null), |function| self.call(function, []))
    }

    pub(super) fn class_name(&self, class: &Val, simple: bool) -> Evaluated {
        let Val::Class(class) = class else {
            return Err(Unwind::mistyped());
        };
        self.definitions
            .class_name(*class, simple)
            .map(Val::Text)
            .map_err(Unwind::unsupported)
    }

    pub(super) fn reflect_subclass(&mut self, class: &Val, ancestor: &Val) -> Evaluated {
        let (Val::Class(class), Val::Class(ancestor)) = (class, ancestor) else {
            return Err(Unwind::mistyped());
        };
        self.is_subclass(*class, *ancestor).map(Val::Bool)
    }
}
