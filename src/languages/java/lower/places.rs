//! Reading and assigning variables, fields and items of arrays.

use super::expressions::set_item;
use super::operators::int;
use super::{Lowerer, Typed};
use crate::ir::{Binary, Expr, Global, Slot};
use crate::languages::java::link::{Linked, Ty, refuse};
use crate::languages::java::syntax::{Expr as Written, Operator};

#[derive(Clone)]
pub(super) struct Place {
    /// Runs once, before the place is used.
    pub setup: Vec<Expr>,
    pub location: Location,
    pub ty: Ty,
    /// The declared type of a field, where generics make it another.
    pub declared: Option<Ty>,
}

#[derive(Clone)]
pub(super) enum Location {
    Local(Slot),
    Global(Global),
    Field(Expr, u32),
    Item(Expr, Expr),
    /// It cannot be assigned.
    Value(Typed),
}

impl Place {
    pub fn new(location: Location, ty: Ty) -> Self {
        Self {
            setup: Vec::new(),
            location,
            ty,
            declared: None,
        }
    }

    pub fn of_value(value: Typed) -> Self {
        let ty = value.ty.clone();
        Self::new(Location::Value(value), ty)
    }

    fn write(self, value: Expr) -> Linked<Typed> {
        let code = match self.location {
            Location::Local(slot) => Expr::set(slot, value),
            Location::Global(global) => Expr::SetGlobal(global, Box::new(value)),
            Location::Field(object, cell) => Expr::SetField(cell, Box::new([object, value])),
            Location::Item(array, index) => set_item(array, index, value),
            Location::Value(_) => return refuse("an assignment to what is final"),
        };
        Ok(Typed::new(code, self.ty).after(self.setup))
    }
}

impl Lowerer<'_> {
    pub(super) fn read(&mut self, expr: &Written) -> Linked<Typed> {
        let place = self.place(expr)?;
        Ok(self.value_at(place))
    }

    pub(super) fn value_at(&self, place: Place) -> Typed {
        let code = match place.location {
            Location::Local(slot) => Expr::Local(slot),
            Location::Global(global) => Expr::Global(global),
            Location::Field(object, cell) => object.field(cell),
            Location::Item(array, index) => array.binary(Binary::Item, index),
            Location::Value(value) => return value.after(place.setup),
        };
        let code = match &place.declared {
            Some(declared) => self.expect(code, declared, &place.ty),
            None => code,
        };
        Typed::new(code, place.ty).after(place.setup)
    }

    fn place(&mut self, expr: &Written) -> Linked<Place> {
        let Written::Item(array, index) = expr else {
            return self.named_place(expr);
        };
        let array = self.expression(array, None)?;
        let Some(item) = array.ty.item() else {
            return self.mismatch(&array.ty, &Ty::Open.array());
        };
        Ok(Place::new(
            Location::Item(array.code, self.converted(index, &Ty::INT)?.code),
            item.clone(),
        ))
    }

    /// A place that can be read and then written, while its parts are evaluated once.
    fn steady_place(&mut self, expr: &Written) -> Linked<Place> {
        let mut place = self.place(expr)?;
        let is_plain =
            |part: &Expr| matches!(part, Expr::Local(_) | Expr::Constant(_) | Expr::Literal(_));
        place.location = match place.location {
            Location::Field(object, cell) if !is_plain(&object) => {
                Location::Field(self.saved(object, &mut place.setup), cell)
            }
            Location::Item(array, index) if !is_plain(&array) || !is_plain(&index) => {
                Location::Item(
                    self.saved(array, &mut place.setup),
                    self.saved(index, &mut place.setup),
                )
            }
            other => other,
        };
        Ok(place)
    }

    fn current(&self, place: &Place) -> Typed {
        self.value_at(Place {
            setup: Vec::new(),
            ..place.clone()
        })
    }

    pub(super) fn assignment(
        &mut self,
        operator: Option<Operator>,
        place: &Written,
        value: &Written,
    ) -> Linked<Typed> {
        let Some(operator) = operator else {
            let place = self.place(place)?;
            let value = self.converted(value, &place.ty)?;
            return place.write(value.code);
        };
        let place = self.steady_place(place)?;
        let value = self.expression(value, None)?;
        let result = self.updated(operator, self.current(&place), value)?;
        place.write(result)
    }

    pub(super) fn step(
        &mut self,
        operator: Operator,
        is_prefix: bool,
        place: &Written,
    ) -> Linked<Typed> {
        let mut place = self.steady_place(place)?;
        let mut old = self.current(&place);
        if !is_prefix {
            old.code = self.saved(old.code, &mut place.setup);
        }
        let new = place.write(self.updated(operator, old.clone(), int(1))?)?;
        Ok(if is_prefix {
            new
        } else {
            old.after(vec![new.code])
        })
    }

    /// The result of an operator, cast back to the type of its left operand.
    fn updated(&self, operator: Operator, old: Typed, value: Typed) -> Linked<Expr> {
        let ty = self
            .linker
            .unboxed(&old.ty)
            .map_or_else(|| old.ty.clone(), Ty::Primitive);
        Ok(self.cast(self.operate(operator, old, value)?, &ty)?.code)
    }
}
