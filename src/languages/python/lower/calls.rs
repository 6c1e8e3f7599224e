//! Calls.

use super::super::dispatch::{Arguments, bind};
use super::super::emit::{list, text, then, unsupported};
use super::super::link::{Kind, Meaning, Name, Request, Shape};
use super::super::syntax::Keyword;
use super::literals::has_star;
use super::operators::is_fixed;
use super::{Body, Source, value_of};
use crate::ir::{Binary, ClassId, Expr, Unary};

/// A longer tuple of classes is tested as the program runs.
const MOST_NAMED_CLASSES: usize = 16;

impl Body<'_> {
    pub(super) fn call(
        &mut self,
        callee: &Source,
        positional: &[Source],
        keywords: &[Keyword],
    ) -> Expr {
        let Some(meaning) = self.meaning(callee) else {
            return self.call_value(callee, positional, keywords);
        };
        let is_plain = keywords.is_empty() && !has_star(positional);
        if is_plain && let Some(lowered) = self.intrinsic(&meaning, positional) {
            return lowered;
        }
        let arguments = self.arguments(positional, keywords);
        self.call_named(&meaning, arguments)
    }

    fn call_value(&mut self, callee: &Source, positional: &[Source], keywords: &[Keyword]) -> Expr {
        match callee {
            Source::Attribute(owner, name) if self.own_field(owner, name).is_none() => {
                self.call_method(owner, self.module().attribute(name), positional, keywords)
            }
            _ => {
                let callee = self.expression(callee);
                self.arguments(positional, keywords)
                    .send(self.linker, callee, Request::Call)
            }
        }
    }

    fn call_method(
        &mut self,
        owner: &Source,
        name: Name,
        positional: &[Source],
        keywords: &[Keyword],
    ) -> Expr {
        let linker = self.linker;
        if let Some((class, receiver)) = self.super_call(owner) {
            let request = |shape| Request::Inherited(class, name, Some(shape));
            return self
                .arguments(positional, keywords)
                .send(linker, receiver, request);
        }
        let (mut receiver, arguments) =
            (self.expression(owner), self.arguments(positional, keywords));
        let is_inert = |value: &Expr| matches!(value, Expr::Local(_)) || is_fixed(value);
        if !self.module().is_model() && !arguments.values.iter().all(is_inert) {
            receiver = linker.ask(Request::Prepare(name.clone()), [receiver]);
        }
        arguments.send(linker, receiver, |shape| Request::Method(name, shape))
    }

    fn call_named(&mut self, callee: &Meaning, arguments: Arguments) -> Expr {
        match (callee, &arguments.shape) {
            (Meaning::Function(def), Shape::Fixed(_, keywords)) if keywords.is_empty() => {
                bind(self.linker, &mut self.frame, *def, arguments)
            }
            (Meaning::Function(def), shape) => {
                Expr::Call(self.linker.entry(*def, shape), arguments.values)
            }
            _ => arguments.send(self.linker, value_of(self.linker, callee), Request::Call),
        }
    }

    /// Calls the built-in of this name, even where the name means something else.
    pub(super) fn call_builtin(
        &mut self,
        name: &str,
        arguments: impl IntoIterator<Item = Expr>,
    ) -> Expr {
        self.call_named(&self.linker.builtin(name), Arguments::positional(arguments))
    }

    fn arguments(&mut self, positional: &[Source], keywords: &[Keyword]) -> Arguments {
        let names: Option<Vec<_>> = keywords.iter().map(|it| it.name.as_deref()).collect();
        let Some(names) = names.filter(|_| !has_star(positional)) else {
            let values = vec![
                self.list_display(positional),
                self.keyword_dictionary(keywords),
            ];
            let shape = Shape::Spread;
            return Arguments { shape, values };
        };
        let sources = positional.iter().chain(keywords.iter().map(|it| &it.value));
        Arguments {
            shape: Shape::new(positional.len(), &names),
            values: sources.map(|source| self.expression(source)).collect(),
        }
    }

    fn keyword_dictionary(&mut self, keywords: &[Keyword]) -> Expr {
        keywords.iter().fold(Expr::NULL, |gathered, keyword| {
            let value = self.expression(&keyword.value);
            let more = match &keyword.name {
                Some(name) => self
                    .linker
                    .run("_builtins.displays.dict_of", [list([text(name), value])]),
                None => value,
            };
            self.linker
                .run("_satsy.calling.with_keywords", [gathered, more])
        })
    }

    /// A call of a built-in that needs no function.
    fn intrinsic(&mut self, callee: &Meaning, arguments: &[Source]) -> Option<Expr> {
        let name = match callee {
            Meaning::Native(name) => return Some(self.native(name, arguments)),
            Meaning::Function(def) if self.linker.is_model_def(*def) => {
                &self.linker.def(*def).syntax.name
            }
            Meaning::Class(class) if self.linker.is_model_class(*class) => {
                &self.linker.class(*class).name
            }
            _ => return None,
        };
        match (name.as_str(), arguments) {
            ("cast", [_, value]) => Some(self.expression(value)),
            ("type", [value]) => Some(self.linker.ask(Request::Type, [self.expression(value)])),
            ("isinstance", [value, classes]) => {
                let (classes, mut steps) = (self.named_classes(classes)?, Vec::new());
                let value = match classes.len() {
                    1 => self.expression(value),
                    _ => self.kept(value, &mut steps),
                };
                Some(then(steps, self.is_instance(value, &classes)))
            }
            _ => None,
        }
    }

    /// The classes that an expression names, if only their subclasses count as theirs.
    pub(super) fn named_classes(&self, source: &Source) -> Option<Vec<ClassId>> {
        let linker = self.linker;
        if let Source::Tuple(parts) = source
            && parts.len() <= MOST_NAMED_CLASSES
        {
            let parts: Option<Vec<_>> = parts.iter().map(|part| self.named_classes(part)).collect();
            return Some(parts?.concat());
        }
        let Meaning::Class(class) = self.meaning(source)? else {
            return None;
        };
        let lacks = |name| linker.own_member(class, name) == Ok(None);
        let is_plain = linker.class(class).kind != Kind::Singleton
            && !linker.is_patched(class)
            && ["#_admits", "__subclasshook__"].into_iter().all(lacks);
        is_plain.then(|| vec![class])
    }

    /// The value is evaluated once for each class.
    pub(super) fn is_instance(&self, value: Expr, classes: &[ClassId]) -> Expr {
        let tests = classes
            .iter()
            .map(|&class| value.clone().unary(Unary::IsInstance(class)));
        tests
            .reduce(|left, right| left.binary(Binary::Or, right))
            .unwrap_or(Expr::bool(false))
    }

    /// The class and the receiver that a call of `super` stands for.
    pub(super) fn super_call(&mut self, source: &Source) -> Option<(ClassId, Expr)> {
        let Source::Call(callee, arguments, _) = source else {
            return None;
        };
        if callee.dotted()? != "super" || !matches!(self.meaning(callee)?, Meaning::Unknown(_)) {
            return None;
        }
        let def = self.def.map(|def| self.linker.def(def));
        match arguments.as_slice() {
            [] if self.nesting > 0 => {
                Some((def?.class?, unsupported("`super()` in a comprehension")))
            }
            [] => Some((
                def?.class?,
                self.load(&def?.syntax.parameters.first()?.name),
            )),
            [class, receiver] => {
                let is_named =
                    |own: &ClassId| class.dotted().as_ref() == Some(&self.linker.class(*own).name);
                let class = match self.meaning(class) {
                    Some(Meaning::Class(class)) => class,
                    _ => def?
                        .class
                        .filter(is_named)
                        .filter(|&own| self.linker.is_local(own))?,
                };
                Some((class, self.expression(receiver)))
            }
            _ => None,
        }
    }
}
