//! Matches the arguments of a call with the parameters of a function.

use super::super::emit::{
    ABSENT, Frame, and, equal, int, is_none, list, text, then, tuple, unsupported,
};
use super::super::link::{Def, DefId, Linker, Name, PLUMBING, Request, Shape, Usage};
use super::super::lower;
use super::super::syntax::ParameterKind;
use crate::ir::{Expr, Slot, Unary};

/// Unless they are all positional, the values must have no effects, as they may be reordered.
#[derive(Clone)]
pub struct Arguments {
    pub shape: Shape,
    pub values: Vec<Expr>,
}

impl Arguments {
    pub fn positional(values: impl IntoIterator<Item = Expr>) -> Self {
        let values: Vec<_> = values.into_iter().collect();
        let shape = Shape::positional(values.len());
        Self { shape, values }
    }

    /// Those that are in the frame, from `first` on.
    pub fn from_slot(first: Slot, shape: &Shape) -> Self {
        Self {
            shape: shape.clone(),
            values: (first..).take(shape.count()).map(Expr::Local).collect(),
        }
    }

    pub fn after(mut self, linker: &Linker, first: Expr) -> Self {
        match &mut self.shape {
            Shape::Fixed(positional, _) => {
                *positional += 1;
                self.values.insert(0, first);
            }
            Shape::Spread => {
                self.values[0] =
                    linker.run("_satsy.calling.prepended", [first, self.values[0].clone()])
            }
        }
        self
    }

    /// Sends the request that their shape makes.
    pub fn send(self, linker: &Linker, to: Expr, request: impl FnOnce(Shape) -> Request) -> Expr {
        linker.ask(request(self.shape), [to].into_iter().chain(self.values))
    }
}

struct Binder<'l> {
    linker: &'l Linker<'l>,
    id: DefId,
    def: &'l Def,
}

/// A call of a function. One that is not static has its object in the first slot.
pub fn bind(linker: &Linker, frame: &mut Frame, id: DefId, arguments: Arguments) -> Expr {
    let def = linker.def(id);
    let binder = Binder { linker, id, def };
    let Arguments { shape, values } = arguments;
    match shape {
        Shape::Spread => binder.spread(frame, values),
        Shape::Fixed(positional, keywords) => match binder.places(positional, &keywords) {
            Some(places) => binder.enter(binder.arrange(&places, &keywords, values)),
            None => then(values, linker.throw("TypeError")),
        },
    }
}

impl Binder<'_> {
    fn position(&self, kind: ParameterKind) -> Option<usize> {
        self.def
            .syntax
            .parameters
            .iter()
            .position(|one| one.kind == kind)
    }

    fn positional_count(&self) -> usize {
        let parameters = self.def.syntax.parameters.iter();
        parameters
            .filter(|one| one.kind <= ParameterKind::Ordinary)
            .count()
    }

    /// The parameter that each argument goes to, unless they do not fit.
    fn places(&self, positional: usize, keywords: &[Name]) -> Option<Vec<usize>> {
        let (parameters, named) = (&self.def.syntax.parameters, self.positional_count());
        let by_position = |at| {
            (at < named)
                .then_some(at)
                .or(self.position(ParameterKind::Variadic))
        };
        let by_keyword = |keyword: &Name| {
            let found = parameters.iter().position(|one| {
                one.name == **keyword
                    && matches!(
                        one.kind,
                        ParameterKind::Ordinary | ParameterKind::KeywordOnly
                    )
            });
            found.or(self.position(ParameterKind::Keywords))
        };
        let places = (0..positional)
            .map(by_position)
            .chain(keywords.iter().map(by_keyword));
        let places: Vec<_> = places.collect::<Option<_>>()?;
        let fits = parameters.iter().enumerate().all(|(at, one)| {
            let count = places.iter().filter(|&&place| place == at).count();
            matches!(one.kind, ParameterKind::Variadic | ParameterKind::Keywords)
                || count == 1
                || (count == 0 && one.default.is_some())
        });
        fits.then_some(places)
    }

    fn arrange(&self, places: &[usize], keywords: &[Name], values: Vec<Expr>) -> Vec<Expr> {
        let parameters = &self.def.syntax.parameters;
        let mut given = vec![Vec::new(); parameters.len()];
        let positional = places.len() - keywords.len();
        for (at, (value, &place)) in values.into_iter().zip(places).enumerate() {
            if parameters[place].kind == ParameterKind::Keywords {
                given[place].push(text(&keywords[at - positional]));
            }
            given[place].push(value);
        }
        let value = |(at, mut given): (usize, Vec<Expr>)| match parameters[at].kind {
            ParameterKind::Variadic => tuple(given),
            ParameterKind::Keywords if self.ignores(&parameters[at].name) => Expr::NULL,
            ParameterKind::Keywords => self.linker.run("_builtins.displays.dict_of", [list(given)]),
            _ => given.pop().unwrap_or_else(|| self.default(at)),
        };
        given.into_iter().enumerate().map(value).collect()
    }

    /// Many models take any keywords only to pass over them, which needs no dictionary.
    fn ignores(&self, parameter: &str) -> bool {
        self.linker.is_model_def(self.id)
            && !Usage::of(&self.def.syntax.body.statements())
                .mentioned()
                .contains(parameter)
    }

    fn defaults_before(&self, position: usize) -> u32 {
        let earlier = self.def.syntax.parameters[..position].iter();
        earlier.filter(|one| one.default.is_some()).count() as u32
    }

    fn default(&self, position: usize) -> Expr {
        match &self.def.syntax.parameters[position].default {
            None => ABSENT,
            Some(value) if self.def.is_static => {
                lower::detached(self.linker, self.def.module, value)
            }
            Some(_) => Expr::Local(0).field(1 + self.defaults_before(position)),
        }
    }

    fn spread(&self, frame: &mut Frame, values: Vec<Expr>) -> Expr {
        let parameters = &self.def.syntax.parameters;
        let (slot, count) = (frame.slot(), parameters.len());
        let (positional, keywords) = (Expr::set(slot, values[0].clone()), values[1].clone());
        let signature = [
            tuple(parameters.iter().map(|one| text(&one.name))),
            tuple(parameters.iter().map(|one| int(one.kind as usize))),
            tuple(
                parameters
                    .iter()
                    .map(|one| Expr::bool(one.default.is_some())),
            ),
            tuple((0..count).map(|position| self.default(position))),
        ];
        let operands = [Expr::Local(slot), keywords.clone()]
            .into_iter()
            .chain(signature);
        let bound = Expr::set(slot, self.linker.run("_satsy.calling.bind", operands));
        let is_exact = equal(positional.unary(Unary::ArrayLength), int(count));
        let is_bound = and(
            is_exact,
            and(
                is_none(keywords),
                Expr::bool(self.positional_count() == count),
            ),
        );
        let items = (0..count as u32).map(|index| Expr::Local(slot).field(index));
        then(
            vec![is_bound.branch(Expr::NULL, bound)],
            self.enter(items.collect()),
        )
    }

    /// Runs the function, given a value for each parameter.
    fn enter(&self, mut values: Vec<Expr>) -> Expr {
        let cells = (1 + self.defaults_before(values.len())..).take(self.def.captures.len());
        values.extend(cells.map(|cell| Expr::Local(0).field(cell)));
        let body = self.linker.body_of(self.id);
        if self.def.syntax.is_async {
            unsupported("an asynchronous function")
        } else if self.def.syntax.is_generator {
            self.linker
                .generator(Expr::Coroutine(PLUMBING, body, values))
        } else {
            Expr::Call(body, values)
        }
    }
}
