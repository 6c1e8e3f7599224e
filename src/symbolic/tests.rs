//! Promises of the IR that no front end's probes would isolate, on functions written by hand.

use num_bigint::BigInt;

use super::{
    Datum, Definitions, Fault, Limit, Limits, Machine, Outcome, Scalar, Stop, Target, Val,
};
use crate::ir::IntOperator::{Add, Multiply, Subtract};
use crate::ir::{
    Binary, ClassId, Comparison, Constant, Expr, Function, FunctionId, IntKind, IntOperator,
    Reason, Selector, Statics, StaticsId, Text, Try, Unary,
};
use crate::value::Value;

struct Functions(Vec<Function>);

impl Definitions for Functions {
    fn function(&self, id: FunctionId) -> &Function {
        &self.0[id.0 as usize]
    }

    fn statics(&self, _: StaticsId) -> &Statics {
        unreachable!()
    }

    fn method(&self, _: ClassId, _: Selector) -> Result<Target, Reason> {
        unreachable!()
    }

    fn is_subclass(&self, _: ClassId, _: ClassId) -> Result<bool, Reason> {
        unreachable!()
    }

    fn scalar_class(&self, _: Scalar) -> ClassId {
        unreachable!()
    }

    fn class_name(&self, _: ClassId, _: bool) -> Result<Text, Reason> {
        unreachable!()
    }

    fn fault(&self, _: Fault) -> FunctionId {
        unreachable!()
    }
}

const SECOND: FunctionId = FunctionId(1);

/// The integer that `main` gives, where it can call `second`.
fn run(main: Expr, second: Function) -> Result<BigInt, Stop> {
    let functions = Functions(vec![function(main), second]);
    let outcome = Machine::new(&functions).evaluate(Limits::of_steps(300_000), |machine| {
        let number = match machine.call(FunctionId(0), [])? {
            Val::Int(_, small) => small.into(),
            Val::Big(big) => BigInt::clone(&big),
            other => panic!("{other:?} is no integer"),
        };
        Ok(Outcome::Returned(Datum::Known(Value::Int(number))))
    });
    match outcome? {
        Outcome::Returned(Datum::Known(Value::Int(number))) => Ok(number),
        _ => unreachable!(),
    }
}

fn function(body: Expr) -> Function {
    Function::new(3, Vec::new(), body)
}

fn int(number: i64) -> Expr {
    Expr::Constant(Constant::Int(IntKind::Unbounded, number))
}

fn compute(left: Expr, operator: IntOperator, right: Expr) -> Expr {
    left.binary(Binary::Int(operator, IntKind::Unbounded), right)
}

#[test]
fn an_unbounded_integer_grows_and_shrinks_again() {
    let square = || compute(int(i64::MIN), Multiply, int(i64::MIN));
    assert_eq!(
        run(square(), function(Expr::NULL)),
        Ok(BigInt::from(1) << 126)
    );
    let zero = compute(square(), Subtract, square());
    let is_zero = zero.binary(Binary::Compare(Comparison::Equal), int(0));
    assert_eq!(
        run(is_zero.branch(int(1), int(2)), function(Expr::NULL)),
        Ok(1.into())
    );
}

#[test]
fn endless_squaring_meets_a_limit() {
    let squaring = Expr::set(0, compute(Expr::Local(0), Multiply, Expr::Local(0)));
    let main = Expr::Block(vec![Expr::set(0, int(3)), Expr::Loop(squaring.into())]);
    assert!(matches!(
        run(main, function(Expr::NULL)),
        Err(Stop::Limit(_))
    ));
}

#[test]
fn a_tail_call_needs_no_depth() {
    let sum = |wrap: fn(Expr) -> Expr| {
        let rest = compute(Expr::Local(0), Subtract, int(1));
        let again = Expr::Call(
            SECOND,
            vec![rest, compute(Expr::Local(1), Add, Expr::Local(0))],
        );
        let is_done = Expr::Local(0).binary(Binary::Compare(Comparison::Equal), int(0));
        let body = is_done.branch(Expr::Local(1), wrap(again));
        let main = move || {
            run(
                Expr::Call(SECOND, vec![int(50_000), int(0)]),
                function(body),
            )
        };
        let thread = std::thread::Builder::new().stack_size(256 << 20);
        thread.spawn(main).unwrap().join().unwrap()
    };
    assert_eq!(
        sum(|call| Expr::Tail(call.into())),
        Ok(1_250_025_000.into())
    );
    assert_eq!(sum(|call| call), Err(Stop::Limit(Limit::Depth)));
}

#[test]
fn a_curried_function_waits_for_its_arguments() {
    let subtract = function(compute(Expr::Local(0), Subtract, Expr::Local(1))).taking(2);
    let from_ten = Expr::Apply(Expr::Curried(SECOND, Vec::new()).into(), vec![int(10)]);
    assert_eq!(
        run(Expr::Apply(from_ten.into(), vec![int(3)]), subtract),
        Ok(7.into())
    );
}

#[test]
fn a_delayed_value_is_computed_once() {
    let count = compute(Expr::Local(0).field(0), Add, int(1));
    let counting = Function::new(
        1,
        vec![0],
        Expr::SetField(0, [Expr::Local(0), count].into()),
    );
    let force = || Expr::Local(0).unary(Unary::Force);
    let delayed = Expr::Delay(SECOND, vec![Expr::New(ClassId(0), vec![int(0)])]);
    let main = Expr::Block(vec![Expr::set(0, delayed), compute(force(), Add, force())]);
    assert_eq!(run(main, counting), Ok(2.into()));
}

#[test]
fn a_value_that_needs_itself_is_unsupported() {
    let circular = Function::new(1, vec![0], Expr::Local(0).unary(Unary::Force));
    let main = Expr::Block(vec![
        Expr::set(0, Expr::Delay(SECOND, vec![Expr::NULL])),
        Expr::SetField(0, [Expr::Local(0), Expr::Local(0)].into()).unary(Unary::Force),
    ]);
    assert!(matches!(run(main, circular), Err(Stop::Unsupported(_))));
}

#[test]
fn a_coroutine_keeps_its_variables_and_runs_no_finally_to_yield() {
    let add_sent = Expr::Block(vec![
        Expr::set(1, Expr::yielding(Expr::Local(0))),
        Expr::set(0, compute(Expr::Local(0), Add, Expr::Local(1))),
    ]);
    let body = Expr::Try(Box::new(Try {
        body: Expr::Loop(add_sent.into()),
        handlers: Vec::new(),
        finally: Some(Expr::Unsupported("the finally".into())),
    }));
    let mut main = vec![Expr::set(
        0,
        Expr::Coroutine(ClassId(0), SECOND, vec![int(100)]),
    )];
    main.extend([0, 20, 3].map(|sent| Expr::Local(0).binary(Binary::Resume, int(sent))));
    assert_eq!(run(Expr::Block(main), function(body)), Ok(123.into()));
}
