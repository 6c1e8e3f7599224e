"""Which of a module's names each of its statements uses, and which it may change."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from types import CodeType

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)

# Methods that change their receiver even where their result is used.
CHANGING = {"pop", "popitem", "popleft", "register", "route", "setdefault"}


class Statement:
    def __init__(self, node: ast.stmt) -> None:
        self.node = node
        running = list(run_at_once(node))
        self.mentioned = names_read(ast.walk(node)) - only_local(node)
        # What it reads when it is run, which leaves out the bodies of its functions.
        self.read = names_read(iter(running))
        self.bound = {name for one in running for name in bound_by(one)}
        self.written = self.bound | {name for one in running for name in changed_by(one)}
        self.passed = {name for one in running for name in passed_by(one)}
        self.written_when_called = {
            name for one in ast.walk(node) if isinstance(one, FUNCTIONS) for name in effects(one)
        }
        self.calls = any(
            isinstance(one, ast.Call) or getattr(one, "decorator_list", None) for one in running
        )

    def is_star_import(self) -> bool:
        return isinstance(self.node, ast.ImportFrom) and self.node.names[0].name == "*"


def statements(module: ast.Module) -> list[Statement]:
    found = [Statement(part) for node in module.body for part in divided(node)]
    data = {
        name
        for one in found
        if not isinstance(one.node, DEFINITIONS + IMPORTS)
        for name in one.bound
    }
    imported = {name for one in found if isinstance(one.node, IMPORTS) for name in one.bound}
    for statement in found:
        if statement.calls:
            statement.written |= statement.passed & data | written_by_callees(statement, found)
        statement.written -= imported - statement.bound
    return found


def divided(node: ast.stmt) -> list[ast.stmt]:
    """Give each module of an import a statement of its own, and leave out a script's main part."""
    if isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'":
        return node.orelse
    if isinstance(node, ast.Import):
        return [ast.copy_location(ast.Import([name]), node) for name in node.names]
    if isinstance(node, ast.ImportFrom):
        parts = (ast.ImportFrom(node.module, [name], node.level) for name in node.names)
        return [ast.copy_location(part, node) for part in parts]
    return [node]


def written_by_callees(caller: Statement, others: list[Statement]) -> set[str]:
    reached, written = set(caller.read), set()
    waiting = list(others)
    while callees := [one for one in waiting if one.bound & reached]:
        for callee in callees:
            waiting.remove(callee)
            reached |= callee.mentioned
            written |= callee.written_when_called
    return written


def run_at_once(node: ast.AST) -> Iterator[ast.AST]:
    """Walk the parts of a statement that run with it. What a class binds is its own."""
    yield node
    if isinstance(node, FUNCTIONS):
        parts: list[ast.AST] = [*node.decorator_list, *node.args.defaults]
        parts += filter(None, node.args.kw_defaults)
    else:
        parts = [] if isinstance(node, ast.Lambda) else list(ast.iter_child_nodes(node))
    inner = (one for part in parts for one in run_at_once(part))
    has_scope = isinstance(node, (ast.ClassDef, *COMPREHENSIONS))
    yield from (one for one in inner if not (has_scope and bound_by(one)))


def names_read(nodes: Iterator[ast.AST]) -> set[str]:
    return {node.id for node in nodes if isinstance(node, ast.Name)}


def only_local(node: ast.stmt) -> set[str]:
    """Name the variables that are local wherever the statement mentions them."""
    try:
        waiting = [compile(ast.Module([node], []), "", "exec", dont_inherit=True)]
    except SyntaxError:
        return set()
    local, others = set[str](), set[str]()
    for code in waiting:
        waiting += (one for one in code.co_consts if isinstance(one, CodeType))
        local.update(code.co_varnames, code.co_cellvars)
        others.update(code.co_names)
    return local - others


def bound_by(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Name):
        return [] if isinstance(node.ctx, ast.Load) else [node.id]
    if isinstance(node, ast.alias):
        return [node.asname or node.name.partition(".")[0]]
    return [node.name] if isinstance(node, DEFINITIONS) else []


def changed_by(node: ast.AST) -> list[str]:
    """Name the variable whose object a store, or a call of a method, may change."""
    if isinstance(node, (ast.Attribute, ast.Subscript)) and not isinstance(node.ctx, ast.Load):
        return root(node)
    if isinstance(node, ast.Attribute) and node.attr in CHANGING:
        return root(node)
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        return root(node.value.func) if isinstance(node.value.func, ast.Attribute) else []
    return []


def passed_by(node: ast.AST) -> list[str]:
    if not isinstance(node, ast.Call) or root(node.func) == ["print"]:
        return []
    return [name for argument in node.args for name in root(argument)]


def root(node: ast.AST) -> list[str]:
    while isinstance(node, (ast.Attribute, ast.Subscript)):
        node = node.value
    return [node.id] if isinstance(node, ast.Name) else []


def effects(function: ast.AST) -> set[str]:
    """Name the variables outside a function that it may change."""
    nodes = list(ast.walk(function))
    own = {name for node in nodes for name in bound_by(node)}
    own |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    declared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    return declared | {name for node in nodes for name in changed_by(node)} - own
