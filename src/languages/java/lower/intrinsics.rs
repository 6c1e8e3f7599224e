//! The static `native` methods of the models: the evaluator's own operations, and pure functions.

use super::Lowerer;
use super::expressions::set_item;
use crate::ir::{Binary, Comparison, Constant, Expr, IntKind, Nary, Selector, Unary};
use crate::languages::java::link::{Candidate, Linked};
use crate::languages::java::pure;

impl Lowerer<'_> {
    pub(super) fn intrinsic(&self, candidate: &Candidate, arguments: Vec<Expr>) -> Linked<Expr> {
        let (linker, method) = (self.linker, self.linker.method(candidate.method));
        let name = &*method.decl().name;
        let class = linker
            .file_of(method.owner)
            .source
            .is_model
            .then(|| linker.qualified_name(method.owner));
        let code = match class.as_deref() {
            Some("satsy.Native") => self.operation(name, arguments),
            Some("satsy.Pure") => {
                let returns = &linker.signature(candidate.method).returns;
                let array = returns
                    .item()
                    .map(|_| linker.runtime_class(returns))
                    .transpose()?;
                pure::named(name).map(|function| Expr::Pure(function, array, arguments))
            }
            _ => None,
        };
        code.ok_or_else(|| format!("the method {}", self.name_of(candidate)).into())
    }

    fn operation(&self, name: &str, mut arguments: Vec<Expr>) -> Option<Expr> {
        let last = arguments.pop()?;
        match (name, arguments.len()) {
            ("unsupported", _) => Some(refusal(last)),
            ("inheritsHashCode", _) => {
                let method = self
                    .linker
                    .model_method("java.lang.Object", "hashCode", 0)
                    .ok()?;
                Some(last.unary(Unary::Runs(
                    Selector(method.0),
                    self.linker.function_of(method),
                )))
            }
            ("arraySet", _) => Some(set_item(arguments.remove(0), arguments.remove(0), last)),
            (_, 0) => Some(last.unary(unary(name)?)),
            (_, 1) => Some(arguments.pop()?.binary(binary(name)?, last)),
            _ => Some(Expr::Nary(nary(name)?, [arguments, vec![last]].concat())),
        }
    }
}

/// A reason that is written out can be seen without running the code.
fn refusal(reason: Expr) -> Expr {
    match reason {
        Expr::Constant(Constant::Text(text)) => Expr::Unsupported(
            text.iter()
                .filter_map(|&unit| char::from_u32(unit))
                .collect::<String>()
                .into(),
        ),
        other => other.unary(Unary::Refuse),
    }
}

fn unary(name: &str) -> Option<Unary> {
    Some(match name {
        "isKnown" => Unary::IsKnown,
        "length" => Unary::TextLength,
        "unitText" => Unary::UnitText,
        "decimal" => Unary::Decimal,
        "freshBox" => Unary::FreshBox,
        "arrayLength" => Unary::ArrayLength,
        "shallowCopy" => Unary::ShallowCopy,
        "classOf" => Unary::ClassOf,
        "itemType" => Unary::ItemClass,
        "enumConstants" => Unary::Constants,
        "className" => Unary::ClassName,
        "simpleClassName" => Unary::SimpleClassName,
        _ => return None,
    })
}

fn binary(name: &str) -> Option<Binary> {
    Some(match name {
        "unitAt" => Binary::UnitAt(IntKind::Unit),
        "textEquals" => Binary::Compare(Comparison::Equal),
        "startsWith" => Binary::StartsWith,
        "endsWith" => Binary::EndsWith,
        "arrayGet" => Binary::Item,
        "newArray" => Binary::NewArray,
        "isSubclass" => Binary::IsSubclass,
        _ => return None,
    })
}

fn nary(name: &str) -> Option<Nary> {
    Some(match name {
        "select" => Nary::Select,
        "slice" => Nary::Slice,
        "find" => Nary::Find,
        "textOf" => Nary::TextOf,
        "arrayCopy" => Nary::CopyItems,
        _ => return None,
    })
}
