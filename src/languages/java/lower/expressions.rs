//! Expressions, apart from those that have a file of their own.

use super::constants::fits;
use super::conversions::promoted;
use super::{Lowerer, Typed};
use crate::ir::{self, Binary, Constant, Expr, Nary, Site, Unary};
use crate::languages::java::link::{Linked, Ty, refuse};
use crate::languages::java::syntax::{Expr as Written, Literal, Position, Primitive, TypeRef};

impl Lowerer<'_> {
    /// `target` is the type that the context wants. It guides inference and converts nothing.
    pub(super) fn expression(&mut self, expr: &Written, target: Option<&Ty>) -> Linked<Typed> {
        self.spend()?;
        let value = self.by_kind(expr, target)?;
        if value.ty.is_huge() {
            refuse("a type with too many parts")
        } else {
            Ok(value)
        }
    }

    fn by_kind(&mut self, expr: &Written, target: Option<&Ty>) -> Linked<Typed> {
        match expr {
            Written::Literal(literal, position) => self.literal(literal, position.as_ref()),
            Written::Name(_) | Written::Field(..) | Written::Item(..) => self.read(expr),
            Written::This(None) => self.this(),
            Written::This(Some(class)) => self.instance_of(self.class_named(class)?),
            Written::Super(_) => refuse("`super` as a value"),
            Written::Class(written) => self.class_literal(written),
            Written::Call(call) => self.call(call, target),
            Written::New(new) => self.new_object(new, target),
            Written::NewArray(ty, lengths) => self.new_array(&self.resolve(ty), lengths),
            Written::Items(Some(ty), items) => self.items(&self.resolve(ty), items),
            Written::Items(None, items) => self.items(target.unwrap_or(&Ty::Open), items),
            Written::Unary(operator, operand) => self.unary(*operator, operand),
            Written::Binary(operator, left, right) => self.binary(*operator, left, right),
            Written::Assign(operator, place, value) => self.assignment(*operator, place, value),
            Written::Step {
                operator,
                is_prefix,
                place,
            } => self.step(*operator, *is_prefix, place),
            Written::Conditional(parts) => self.conditional(parts, target),
            Written::Cast(ty, operand) => {
                let ty = self.resolve(ty);
                let value = self.expression(operand, Some(&ty).filter(|_| is_function(operand)))?;
                self.cast(value, &ty)
            }
            Written::InstanceOf(operand, pattern) => {
                let value = self.expression(operand, None)?;
                Ok(Typed::new(self.test(value, pattern, false)?, Ty::BOOLEAN))
            }
            Written::Switch(switch) => self.switch_expression(switch, target),
            Written::Lambda(parameters, body) => {
                self.lambda(parameters, body, target.unwrap_or(&Ty::Open))
            }
            Written::MethodReference(referent, name) => {
                self.reference(referent, name, target.unwrap_or(&Ty::Open))
            }
            Written::Invalid(reason) => refuse(reason.as_str()),
        }
    }

    pub(super) fn resolve(&self, written: &TypeRef) -> Ty {
        self.linker.resolve(written, &self.scope)
    }

    pub(super) fn class_named(&self, written: &TypeRef) -> Linked<ir::ClassId> {
        self.linker.runtime_class(&self.resolve(written))
    }

    fn literal(&self, literal: &Literal, position: Option<&Position>) -> Linked<Typed> {
        let malformed = "a malformed number";
        let (value, ty) = match *literal {
            Literal::Null => return Ok(Typed::new(Expr::NULL, Ty::Null)),
            Literal::Bool(truth) => (Constant::Bool(truth), Ty::BOOLEAN),
            Literal::Int(own, value) => (
                Constant::Int(own.int_kind().ok_or(malformed)?, value),
                Ty::Primitive(own),
            ),
            Literal::Float(own, value) => (
                Constant::Float(own.float_kind().ok_or(malformed)?, value),
                Ty::Primitive(own),
            ),
            Literal::Text(ref units) => (
                Constant::Text(
                    self.linker
                        .intern(units.iter().map(|&unit| unit.into()).collect()),
                ),
                self.linker.string(),
            ),
        };
        let source = &self.linker.file(self.scope.file).source;
        let Some(&Position {
            line,
            column,
            length,
        }) = position.filter(|_| !source.is_model)
        else {
            return Ok(Typed::constant(value, ty));
        };
        let site = Site {
            file: source.id.0,
            line,
            column,
            length,
        };
        Ok(Typed {
            code: Expr::Literal(Box::new(ir::Literal {
                value: value.clone(),
                site,
            })),
            ..Typed::constant(value, ty)
        })
    }

    fn class_literal(&self, written: &TypeRef) -> Linked<Typed> {
        let ty = self.resolve(written);
        let class = Ty::Class(
            self.linker.core_class("Class"),
            [self.linker.boxed(&ty)].into(),
        );
        Ok(Typed::new(
            Expr::Class(self.linker.runtime_class(&ty)?),
            class,
        ))
    }

    pub(super) fn new_array(&mut self, ty: &Ty, lengths: &[Written]) -> Linked<Typed> {
        let mut lengths = lengths
            .iter()
            .map(|length| Ok(self.converted(length, &Ty::INT)?.code))
            .collect::<Linked<Vec<_>>>()?;
        let item = Expr::Class(
            self.linker
                .runtime_class(ty.item().ok_or("an array of no type")?)?,
        );
        let code = match lengths.len() {
            1 => item.binary(Binary::NewArray, lengths.remove(0)),
            _ => self.call_model(
                "satsy.Bridge",
                "newArrays",
                vec![item, self.array_of(&Ty::INT, lengths)?],
            )?,
        };
        Ok(Typed::new(code, ty.clone()))
    }

    fn items(&mut self, ty: &Ty, items: &[Written]) -> Linked<Typed> {
        let item = ty
            .item()
            .ok_or("an array initialiser for what is no array")?;
        let items = items
            .iter()
            .map(|one| Ok(self.converted(one, item)?.code))
            .collect::<Linked<_>>()?;
        Ok(Typed::new(self.array_of(item, items)?, ty.clone()))
    }

    pub(super) fn array_of(&self, item: &Ty, items: Vec<Expr>) -> Linked<Expr> {
        Ok(Expr::New(
            self.linker.array_of(self.linker.runtime_class(item)?),
            items,
        ))
    }

    fn conditional(
        &mut self,
        [condition, then, otherwise]: &[Written; 3],
        target: Option<&Ty>,
    ) -> Linked<Typed> {
        let test = self.converted(condition, &Ty::BOOLEAN)?;
        let bound = [true, false].map(|side| self.bound_when(condition, side));
        let [when_true, when_false] = bound;
        let are_calls = [then, otherwise].map(|side| matches!(side, Written::Call(_)));
        let then = self.with_bound(when_true, |this| this.expression(then, target));
        let otherwise = self.with_bound(when_false, |this| this.expression(otherwise, target));
        // A generic call is never taken for a number, so beside it nothing is promoted or unboxed.
        let is_generic = |(is_call, side): (bool, &Linked<Typed>)| {
            is_call && side.as_ref().is_ok_and(|side| side.is_poly)
        };
        let has_generic = are_calls
            .into_iter()
            .zip([&then, &otherwise])
            .any(is_generic);
        let ty = match (&then, &otherwise, target) {
            (Ok(then), Ok(otherwise), Some(target)) if has_generic => match target {
                Ty::Primitive(_) => target.clone(),
                _ => self.linker.common_type(
                    &self.linker.boxed(&then.ty),
                    &self.linker.boxed(&otherwise.ty),
                ),
            },
            (Ok(then), Ok(otherwise), _) => self.conditional_type(then, otherwise, target),
            (Ok(known), Err(reason), _) | (Err(reason), Ok(known), _) => target
                .filter(|ty| self.is_unaffected(&known.ty, ty))
                .ok_or(reason.clone())?
                .clone(),
            (Err(reason), ..) => return Err(reason.clone()),
        };
        let is_poly = has_generic
            || ty.is_reference()
                && [&then, &otherwise]
                    .into_iter()
                    .flatten()
                    .any(|side| side.is_poly || side.ty != ty);
        let [then, otherwise] =
            [then, otherwise].map(|side| side.and_then(|side| self.assign(side, &ty)));
        let constant = match (test.constant, &then, &otherwise) {
            (
                Some(Constant::Bool(side)),
                Ok(Typed {
                    constant: Some(then),
                    ..
                }),
                Ok(Typed {
                    constant: Some(otherwise),
                    ..
                }),
            ) => Some(if side { then } else { otherwise }.clone()),
            _ => None,
        };
        let [then, otherwise] =
            [then, otherwise].map(|side| self.or_unsupported(side.map(|side| side.code)));
        Ok(Typed {
            code: test.code.branch(then, otherwise),
            ty,
            constant,
            is_poly,
        })
    }

    /// Whether one side of a conditional reaches its target as the same value, whatever the type
    /// of the other. A number may be promoted on the way, which can round it or change its box.
    fn is_unaffected(&self, side: &Ty, target: &Ty) -> bool {
        match (self.linker.unboxed(side), target) {
            (None | Some(Primitive::Boolean), _) => !target.is_open(),
            (Some(own), Ty::Primitive(wanted)) => own == *wanted || wanted.int_kind().is_some(),
            _ => false,
        }
    }

    fn conditional_type(&self, then: &Typed, otherwise: &Typed, target: Option<&Ty>) -> Ty {
        let sides = [then, otherwise].map(|side| (side.ty.clone(), side.constant.clone()));
        let is_primitive = |side: &Typed| self.linker.unboxed(&side.ty).is_some();
        match target {
            Some(ty @ Ty::Primitive(_)) if !is_primitive(then) || !is_primitive(otherwise) => {
                ty.clone()
            }
            _ => self.joint_type(&sides),
        }
    }

    /// The type of a conditional or a switch that has these results, when nothing else says.
    pub(super) fn joint_type(&self, results: &[(Ty, Option<Constant>)]) -> Ty {
        let linker = self.linker;
        let Some((first, _)) = results.first() else {
            return Ty::Open;
        };
        let primitives: Option<Vec<Primitive>> =
            results.iter().map(|(ty, _)| linker.unboxed(ty)).collect();
        let booleans = primitives
            .iter()
            .flatten()
            .filter(|&&one| one == Primitive::Boolean)
            .count();
        match primitives {
            _ if results.iter().all(|(ty, _)| ty == first) => first.clone(),
            Some(_) if booleans == results.len() => Ty::BOOLEAN,
            Some(primitives) if booleans == 0 => {
                let holds =
                    |narrow: Primitive, own: Primitive, (ty, constant): &(Ty, Option<Constant>)| {
                        own.widens_to(narrow)
                            || own == Primitive::Int && fits(ty, constant.as_ref(), narrow)
                    };
                let holds_all = |&narrow: &Primitive| {
                    primitives
                        .iter()
                        .zip(results)
                        .all(|(&own, result)| holds(narrow, own, result))
                };
                let narrowest = primitives.iter().copied().filter(holds_all).min();
                Ty::Primitive(
                    narrowest.unwrap_or_else(|| {
                        primitives.iter().copied().fold(Primitive::Int, promoted)
                    }),
                )
            }
            _ => results.iter().fold(Ty::Null, |joint, (ty, _)| {
                linker.common_type(&joint, &linker.boxed(ty))
            }),
        }
    }
}

/// Whether an expression has no type until its context gives it one.
pub(super) fn is_function(expr: &Written) -> bool {
    match expr {
        Written::Lambda(..) | Written::MethodReference(..) => true,
        Written::Conditional(parts) => parts[1..].iter().any(is_function),
        _ => false,
    }
}

pub(super) fn set_item(array: Expr, index: Expr, value: Expr) -> Expr {
    Expr::Nary(Nary::SetItem, vec![array, index, value])
}

pub(super) fn length_of(array: Expr) -> Expr {
    array.unary(Unary::ArrayLength)
}
