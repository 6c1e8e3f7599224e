//! Questions about the shape of an expression that need no evaluation.

use super::{Constant, Expr, Label, Literal, Unary};

impl Expr {
    /// Visits the direct operands in the order in which they are written.
    pub fn for_each_child<'a>(&'a self, visit: &mut dyn FnMut(&'a Expr)) {
        match self {
            Self::Constant(_)
            | Self::Literal(_)
            | Self::Class(_)
            | Self::Local(_)
            | Self::Global(_)
            | Self::Unsupported(_) => {}
            Self::SetLocal(_, child)
            | Self::SetGlobal(_, child)
            | Self::Field(_, child)
            | Self::Unary(_, child)
            | Self::Loop(child)
            | Self::Labelled(_, child)
            | Self::Exit(_, child)
            | Self::Tail(child)
            | Self::Yield(_, child)
            | Self::Throw(child) => visit(child),
            Self::Apply(function, arguments) => {
                visit(function);
                arguments.iter().for_each(visit);
            }
            Self::SetField(_, pair) | Self::Binary(_, pair) | Self::Overloaded(_, _, pair) => {
                pair.iter().for_each(visit)
            }
            Self::If(parts) => parts.iter().for_each(visit),
            Self::Nary(_, children)
            | Self::Pure(_, _, children)
            | Self::Call(_, children)
            | Self::CallOn(_, children)
            | Self::Invoke(_, children)
            | Self::Closure(_, _, children)
            | Self::Curried(_, children)
            | Self::Delay(_, children)
            | Self::Coroutine(_, _, children)
            | Self::New(_, children)
            | Self::Block(children) => children.iter().for_each(visit),
            Self::Cases(cases) => {
                let tests = cases.tests.iter().map(|(test, _)| test);
                tests.chain(&cases.arms).for_each(visit);
            }
            Self::Try(attempt) => {
                visit(&attempt.body);
                let handlers = attempt.handlers.iter().map(|handler| &handler.body);
                handlers.chain(&attempt.finally).for_each(visit);
            }
        }
    }

    pub(super) fn gather_literals(&self, found: &mut Vec<Literal>) {
        match self {
            Self::Literal(literal) => found.push(Literal::clone(literal)),
            _ => self.for_each_child(&mut |child| child.gather_literals(found)),
        }
    }

    pub(super) fn height(&self) -> u32 {
        let mut tallest = 0;
        self.for_each_child(&mut |child| tallest = tallest.max(child.height()));
        tallest + 1
    }

    /// The number of ways through this expression's own branches, with calls as single steps.
    /// `None` where a loop or a handler makes it unbounded.
    pub fn path_count(&self) -> Option<u64> {
        let mut exits = Exits::new();
        let completed = flow(self, 1, &mut exits)?.total();
        Some(
            exits
                .iter()
                .fold(completed, |sum, (_, count)| sum.saturating_add(*count)),
        )
    }
}

/// The paths that leave early, by label. A throw has none.
type Exits = Vec<(Option<Label>, u64)>;

/// The paths that complete an expression, by what is known of its value. Telling them apart
/// keeps `if (a && b)` at three paths.
#[derive(Clone, Copy, Default)]
struct Flow {
    yes: u64,
    no: u64,
    either: u64,
}

impl Flow {
    fn either(either: u64) -> Self {
        Self {
            either,
            ..Self::default()
        }
    }

    fn total(self) -> u64 {
        self.yes.saturating_add(self.no).saturating_add(self.either)
    }

    fn split(self) -> (u64, u64) {
        (
            self.yes.saturating_add(self.either),
            self.no.saturating_add(self.either),
        )
    }

    fn join(self, other: Self) -> Self {
        Self {
            yes: self.yes.saturating_add(other.yes),
            no: self.no.saturating_add(other.no),
            either: self.either.saturating_add(other.either),
        }
    }
}

fn flow(expr: &Expr, entering: u64, exits: &mut Exits) -> Option<Flow> {
    Some(match expr {
        Expr::Loop(_) | Expr::Try(_) => return None,
        Expr::Constant(Constant::Bool(true)) => Flow {
            yes: entering,
            ..Flow::default()
        },
        Expr::Constant(Constant::Bool(false)) => Flow {
            no: entering,
            ..Flow::default()
        },
        Expr::Unary(Unary::Not, operand) => {
            let Flow { yes, no, either } = flow(operand, entering, exits)?;
            Flow {
                yes: no,
                no: yes,
                either,
            }
        }
        Expr::If(parts) => {
            let (yes, no) = flow(&parts[0], entering, exits)?.split();
            flow(&parts[1], yes, exits)?.join(flow(&parts[2], no, exits)?)
        }
        Expr::Cases(cases) => {
            let mut falling: u64 = 0;
            for arm in 0..=cases.arms.len() {
                let reached = arm == cases.otherwise || cases.tests.iter().any(|t| t.1 == arm);
                falling = falling.saturating_add(if reached { entering } else { 0 });
                if let Some(body) = cases.arms.get(arm) {
                    falling = flow(body, falling, exits)?.total();
                }
            }
            Flow::either(falling)
        }
        Expr::Labelled(label, body) => {
            let completed = flow(body, entering, exits)?;
            let arriving = exits.extract_if(.., |(target, _)| *target == Some(*label));
            arriving.fold(completed, |sum, (_, count)| sum.join(Flow::either(count)))
        }
        Expr::Exit(label, value) => leave(Some(*label), value, entering, exits)?,
        Expr::Throw(value) | Expr::Tail(value) => leave(None, value, entering, exits)?,
        _ => {
            let mut count = Some(entering);
            expr.for_each_child(&mut |child| {
                count = count.and_then(|count| Some(flow(child, count, exits)?.total()));
            });
            Flow::either(count?)
        }
    })
}

fn leave(target: Option<Label>, value: &Expr, entering: u64, exits: &mut Exits) -> Option<Flow> {
    let count = flow(value, entering, exits)?.total();
    exits.push((target, count));
    Some(Flow::default())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ir::RETURN;

    fn early_return(condition: Expr) -> Expr {
        condition.branch(Expr::exit(RETURN, Expr::NULL), Expr::NULL)
    }

    #[test]
    fn branches_in_sequence_multiply_and_early_returns_add() {
        let plain = || Expr::Local(0).branch(Expr::NULL, Expr::NULL);
        assert_eq!(Expr::Block(vec![plain(), plain()]).path_count(), Some(4));
        let guarded = vec![early_return(Expr::Local(0)), early_return(Expr::Local(1))];
        assert_eq!(Expr::Block(guarded).path_count(), Some(3));
    }

    #[test]
    fn a_short_circuit_adds_one_path() {
        let both = Expr::Local(0).branch(Expr::Local(1), Expr::bool(false));
        assert_eq!(early_return(both).path_count(), Some(3));
    }

    #[test]
    fn a_loop_has_no_count() {
        assert_eq!(
            Expr::Loop(Box::new(early_return(Expr::Local(0)))).path_count(),
            None
        );
    }
}
