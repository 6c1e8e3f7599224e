//! Draws each step from the arrows that arrive at it, and gives those that leave it.

use super::{Arrow, Flowchart, Shape, dashed, leaving};
use crate::jobs::explain::pseudocode::phrase;
use crate::languages::procedure::{Arm, Loop, Procedure, Repeat, Scope, Step, Switch, Try};

/// Where an arrow is bound.
#[derive(Clone, Copy, PartialEq)]
enum Way<'a> {
    Next,
    Return,
    Throw,
    Break(Option<&'a str>),
    Continue(Option<&'a str>),
    FallThrough,
}

#[derive(Default)]
struct Exits<'a>(Vec<(Way<'a>, Arrow)>);

impl<'a> Exits<'a> {
    fn of(way: Way<'a>, arrows: Vec<Arrow>) -> Self {
        Self(arrows.into_iter().map(|arrow| (way, arrow)).collect())
    }

    fn and(mut self, others: Self) -> Self {
        self.0.extend(others.0);
        self
    }

    fn take(&mut self, way: Way) -> Vec<Arrow> {
        let taken = self.0.extract_if(.., |(own, _)| *own == way);
        taken.map(|(_, arrow)| arrow).collect()
    }

    fn turn(mut self, from: Way, to: Way<'a>) -> Self {
        let turned = Self::of(to, self.take(from));
        self.and(turned)
    }
}

impl Flowchart {
    pub(super) fn procedure(&mut self, procedure: &Procedure) {
        let lines = procedure.notes.iter().chain([&procedure.heading]);
        let start = self.node(
            Shape::Terminal,
            Vec::from_iter(lines.cloned()).join("\n"),
            Vec::new(),
        );
        let mut exits = self.steps(&procedure.body, leaving(start, ""));
        self.finish(
            exits.take(Way::Throw),
            "the exception goes on to the caller",
        );
        self.finish(
            Vec::from_iter(exits.0.into_iter().map(|(_, arrow)| arrow)),
            "end",
        );
    }

    /// A `return` or a `throw` is an end in itself, unless something follows it.
    fn finish(&mut self, mut arrows: Vec<Arrow>, text: &str) {
        arrows.retain(|arrow| self.nodes[arrow.from].shape != Shape::Exit);
        if !arrows.is_empty() {
            self.node(Shape::Terminal, text, arrows);
        }
    }

    fn steps<'a>(&mut self, steps: &'a [Step], arriving: Vec<Arrow>) -> Exits<'a> {
        let mut exits = Exits::of(Way::Next, arriving);
        for step in steps {
            if self.is_full() {
                break;
            }
            let arriving = exits.take(Way::Next);
            exits = exits.and(self.step(step, arriving));
        }
        exits
    }

    fn step<'a>(&mut self, step: &'a Step, arriving: Vec<Arrow>) -> Exits<'a> {
        match step {
            Step::Choice(arms, otherwise) => {
                let (exits, failing) = self.arms(arms, "", arriving);
                exits.and(self.steps(otherwise, failing))
            }
            Step::Switch(switch) => self.switch(switch, arriving),
            Step::Loop(repetition) => self.repetition(repetition, None, arriving),
            Step::Try(attempt) => self.attempt(attempt, arriving),
            Step::Scope(scope) => self.scope(scope, arriving),
            Step::Labelled(label, body) => self.labelled(label, body, arriving),
            Step::Define(procedure) => {
                let defined = self.plain(&format!("define {}", procedure.heading), arriving);
                self.procedure(procedure);
                Exits::of(Way::Next, defined)
            }
            simple => self.simple(simple, arriving),
        }
    }

    fn simple<'a>(&mut self, step: &'a Step, arriving: Vec<Arrow>) -> Exits<'a> {
        let (shape, way) = match step {
            Step::Return(_) => (Shape::Exit, Way::Return),
            Step::Throw(_) => (Shape::Exit, Way::Throw),
            Step::Break(label) => (Shape::Step, Way::Break(label.as_deref())),
            Step::Continue(label) => (Shape::Step, Way::Continue(label.as_deref())),
            Step::FallThrough => return Exits::of(Way::FallThrough, arriving),
            _ => (Shape::Step, Way::Next),
        };
        let node = self.node(shape, phrase(step).unwrap_or_default(), arriving);
        Exits::of(way, leaving(node, ""))
    }

    fn plain(&mut self, text: &str, arriving: Vec<Arrow>) -> Vec<Arrow> {
        leaving(self.node(Shape::Step, text, arriving), "")
    }

    fn plain_if_any(&mut self, text: Option<&String>, arriving: Vec<Arrow>) -> Vec<Arrow> {
        match text {
            Some(text) => self.plain(text, arriving),
            None => arriving,
        }
    }

    /// Also gives the arrows on which no test has held.
    fn arms<'a>(
        &mut self,
        arms: &'a [Arm],
        word: &str,
        mut failing: Vec<Arrow>,
    ) -> (Exits<'a>, Vec<Arrow>) {
        let mut exits = Exits::default();
        for Arm { test, body } in arms {
            let decision = self.node(Shape::Decision, format!("{word}{test}"), failing);
            exits = exits.and(self.steps(body, leaving(decision, "yes")));
            failing = leaving(decision, "no");
        }
        (exits, failing)
    }

    fn switch<'a>(&mut self, switch: &'a Switch, arriving: Vec<Arrow>) -> Exits<'a> {
        let decision = self.node(Shape::Decision, &switch.subject, arriving);
        let mut exits = Exits::default();
        for Arm { test, body } in &switch.cases {
            let arriving = [leaving(decision, test), exits.take(Way::FallThrough)].concat();
            exits = exits.and(self.steps(body, arriving));
        }
        if !switch.is_total {
            exits = exits.and(Exits::of(Way::Next, leaving(decision, "no case fits")));
        }
        match switch.takes_breaks {
            true => exits.turn(Way::Break(None), Way::Next),
            false => exits,
        }
    }

    fn labelled<'a>(
        &mut self,
        label: &'a str,
        body: &'a [Step],
        arriving: Vec<Arrow>,
    ) -> Exits<'a> {
        let exits = match body {
            [Step::Loop(repetition)] => self.repetition(repetition, Some(label), arriving),
            _ => self.steps(body, arriving),
        };
        exits.turn(Way::Break(Some(label)), Way::Next)
    }

    fn repetition<'a>(
        &mut self,
        repetition: &'a Loop,
        label: Option<&'a str>,
        arriving: Vec<Arrow>,
    ) -> Exits<'a> {
        let (head, entering, mut ending) = self.loop_head(&repetition.repeat, arriving);
        let exits = self.steps(&repetition.body, entering);
        let mut exits = exits
            .turn(Way::Continue(None), Way::Next)
            .turn(Way::Continue(label), Way::Next);
        let mut again = exits.take(Way::Next);
        match &repetition.repeat {
            Repeat::Counting { advance, .. } => again = self.plain_if_any(advance.as_ref(), again),
            Repeat::Afterwards(test) => {
                let decision = self.node(Shape::Decision, test, again);
                (again, ending) = (leaving(decision, "yes"), leaving(decision, "no"));
            }
            _ => {}
        }
        self.connect(again, head);
        let exits = exits.turn(Way::Break(None), Way::Next);
        exits.and(self.steps(&repetition.otherwise, ending))
    }

    /// The node where each round begins, with the arrows into the body and past it.
    fn loop_head(
        &mut self,
        repeat: &Repeat,
        mut arriving: Vec<Arrow>,
    ) -> (usize, Vec<Arrow>, Vec<Arrow>) {
        if let Repeat::Counting { start, .. } = repeat {
            arriving = self.plain_if_any(start.as_ref(), arriving);
        }
        let (test, [enter, end]) = match repeat {
            Repeat::While(test)
            | Repeat::Counting {
                test: Some(test), ..
            } => (test.clone(), ["yes", "no"]),
            Repeat::Each(items) => (format!("for each {items}"), ["next", "done"]),
            _ => {
                let head = self.node(Shape::Step, "repeat", arriving);
                return (head, leaving(head, ""), Vec::new());
            }
        };
        let head = self.node(Shape::Decision, test, arriving);
        (head, leaving(head, enter), leaving(head, end))
    }

    fn attempt<'a>(&mut self, attempt: &'a Try, arriving: Vec<Arrow>) -> Exits<'a> {
        let start = self.node(Shape::Step, "try", arriving);
        let mut exits = self.steps(&attempt.body, leaving(start, ""));
        let mut thrown = exits.take(Way::Throw);
        thrown.push(dashed(start, "an exception in any step"));
        let mut passed = exits.take(Way::Next);
        if !attempt.otherwise.is_empty() {
            passed = self.plain("end of try", passed);
        }
        let (handled, mut unhandled) = self.arms(&attempt.handlers, "catch ", thrown);
        unhandled.retain(|_| !attempt.catches_all);
        let exits = exits.and(handled).and(Exits::of(Way::Throw, unhandled));
        let exits = exits.and(self.steps(&attempt.otherwise, passed));
        self.on_every_exit(exits, |chart, arriving| {
            chart.steps(&attempt.finally, arriving)
        })
    }

    fn scope<'a>(&mut self, scope: &'a Scope, arriving: Vec<Arrow>) -> Exits<'a> {
        let start = self.node(Shape::Step, &scope.opening, arriving);
        let swallowed = scope
            .may_swallow
            .then(|| dashed(start, "if it swallows an exception"));
        let exits = self.steps(&scope.body, leaving(start, ""));
        let exits = exits.and(Exits::of(Way::Next, Vec::from_iter(swallowed)));
        self.on_every_exit(exits, |chart, arriving| {
            Exits::of(
                Way::Next,
                chart.plain_if_any(scope.closing.as_ref(), arriving),
            )
        })
    }

    /// Draws something once for each way out, after which that way is taken up again.
    fn on_every_exit<'a>(
        &mut self,
        mut exits: Exits<'a>,
        draw: impl Fn(&mut Self, Vec<Arrow>) -> Exits<'a>,
    ) -> Exits<'a> {
        let mut resumed = Exits::default();
        while let Some(&(way, _)) = exits.0.first() {
            resumed = resumed.and(draw(self, exits.take(way)).turn(Way::Next, way));
        }
        resumed
    }
}
