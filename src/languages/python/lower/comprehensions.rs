//! Comprehensions, which are loops in the frame around them, and generator expressions.

use super::super::emit::{list, then, unsupported, when};
use super::super::link::{PLUMBING, Usage};
use super::super::syntax::{Clause, Comprehension, Element};
use super::Body;
use super::variables::Presence;
use crate::ir::{Binary, Expr};

impl Body<'_> {
    pub(super) fn comprehension(&mut self, comprehension: &Comprehension) -> Expr {
        let (linker, mut steps) = (self.linker, Vec::new());
        let Some(first) = comprehension.clauses.first() else {
            return unsupported("a comprehension without a loop");
        };
        let iterator = self.iterator(&first.iterable);
        let empty = match comprehension.element {
            Element::Generator(_) => return self.generator(comprehension, iterator),
            Element::List(_) => list([]),
            Element::Set(_) => linker.run("_builtins.displays.set_of", [list([])]),
            Element::Dict(..) => linker.run("_builtins.displays.dict_of", [list([])]),
        };
        let iterator = self.frame.keep(iterator, &mut steps);
        let result = self.frame.keep(empty, &mut steps);
        steps.push(self.in_own_scope(comprehension, iterator, &result));
        then(steps, result)
    }

    fn generator(&mut self, comprehension: &Comprehension, iterator: Expr) -> Expr {
        let usage = Usage::of_comprehension(comprehension);
        let (captures, boxes) = self.captures(&usage.mentioned());
        let mut inner = Body::new(self.linker, self.place, 1 + captures.len());
        inner.captured = usage.captured();
        inner.receive(&captures, 1);
        let loops = inner.in_own_scope(comprehension, Expr::Local(0), &Expr::NULL);
        let function = self
            .linker
            .add_function(inner.finish(Vec::new(), then(vec![loops], Expr::NULL)));
        let arguments = [iterator].into_iter().chain(boxes).collect();
        self.linker
            .generator(Expr::Coroutine(PLUMBING, function, arguments))
    }

    fn in_own_scope(
        &mut self,
        comprehension: &Comprehension,
        iterator: Expr,
        result: &Expr,
    ) -> Expr {
        let (outer, class) = (self.variables.len(), self.class.take());
        self.nesting += 1;
        self.deepest = self.deepest.max(self.nesting);
        let clauses = &comprehension.clauses;
        let names = clauses
            .iter()
            .flat_map(|clause| Usage::of_target(&clause.target).bound);
        let boxing = names
            .filter_map(|name| self.declare(&name, None, Presence::Doubtful))
            .collect();
        let loops = self.clauses(clauses, Some(iterator), &comprehension.element, result);
        self.nesting -= 1;
        self.variables.truncate(outer);
        self.class = class;
        then(boxing, loops)
    }

    fn clauses(
        &mut self,
        clauses: &[Clause],
        iterator: Option<Expr>,
        element: &Element,
        result: &Expr,
    ) -> Expr {
        let Some((clause, inner)) = clauses.split_first() else {
            return self.element(element, result.clone());
        };
        let iterator = iterator.unwrap_or_else(|| self.iterator(&clause.iterable));
        self.for_each(&clause.target, iterator, |this| {
            for name in Usage::of_target(&clause.target).bound {
                let variable = this.variables.iter_mut().rfind(|one| *one.name == name);
                variable
                    .into_iter()
                    .for_each(|it| it.presence = Presence::Certain);
            }
            let conditions: Vec<_> = clause
                .conditions
                .iter()
                .map(|it| this.condition(it))
                .collect();
            let body = this.clauses(inner, None, element, result);
            conditions
                .into_iter()
                .rfold(body, |body, condition| when(condition, body))
        })
    }

    fn element(&mut self, element: &Element, result: Expr) -> Expr {
        match element {
            Element::List(item) => result.binary(Binary::Push, self.expression(item)),
            Element::Set(item) => self.linker.require("add", [result, self.expression(item)]),
            Element::Dict(key, value) => self.linker.require(
                "__setitem__",
                [result, self.expression(key), self.expression(value)],
            ),
            Element::Generator(item) => {
                let item = self.expression(item);
                self.yielding(item)
            }
        }
    }
}
