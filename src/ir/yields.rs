//! Where a coroutine's body can be suspended, and the way back to each such place.

use super::Expr;

/// The part to take at each step down from a function's body: the position in a `Block` or an
/// `If`, 0 for the body of a `Try` and `n + 1` for its handler `n`, and 0 for an only child.
pub type Route = Box<[usize]>;

/// Numbers the yields that stand where they may, and gives the route to each.
pub fn number(body: &mut Expr) -> Vec<Route> {
    let mut routes = Vec::new();
    visit(body, &mut Vec::new(), &mut routes);
    routes
}

fn visit(expr: &mut Expr, route: &mut Vec<usize>, routes: &mut Vec<Route>) {
    let mut descend = |(position, part): (usize, &mut Expr)| {
        route.push(position);
        visit(part, route, routes);
        route.pop();
    };
    match expr {
        Expr::Yield(number, _) => {
            *number = Some(routes.len() as u32);
            routes.push(route.as_slice().into());
        }
        Expr::Block(steps) => steps.iter_mut().enumerate().for_each(descend),
        Expr::If(parts) => parts.iter_mut().enumerate().skip(1).for_each(descend),
        Expr::Loop(part) | Expr::Labelled(_, part) | Expr::SetLocal(_, part) => descend((0, part)),
        Expr::Try(attempt) => {
            let handlers = attempt.handlers.iter_mut().map(|handler| &mut handler.body);
            let parts = std::iter::once(&mut attempt.body).chain(handlers);
            parts.enumerate().for_each(descend);
        }
        _ => {}
    }
}
