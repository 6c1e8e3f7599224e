"""Calls a function of the subject by its name."""

from __future__ import annotations

from types import FunctionType, ModuleType
from typing import Any

import replies
from suites.fixtures import parameters


class Callee:
    def __init__(self, module: ModuleType, owner: str | None, name: str) -> None:
        classes = [it for it in vars(module).values() if isinstance(it, type) and name in vars(it)]
        named = [it for it in classes if it.__name__ == owner]
        holders: list[Any] = named or ([module] if name in vars(module) else classes)
        if not holders:
            raise replies.refusal(f"{name}, which its module does not define when it runs")
        self.holder, self.name = holders[0], name

    def call(self, making: list[Any] | None, arguments: list[Any]) -> Any:
        declared = vars(self.holder)[self.name]
        if self.name == "__init__":
            return self.holder(*arguments)
        is_method = isinstance(self.holder, type) and isinstance(declared, (FunctionType, property))
        if making is None and is_method:
            count = len(parameters(self.holder.__init__, True))
            making, arguments = arguments[:count], arguments[count:]
        member = getattr(self.holder if making is None else self.receiver(making), self.name)
        return member if isinstance(declared, property) else member(*arguments)

    def receiver(self, making: list[Any]) -> Any:
        try:
            return self.holder(*making)
        except Exception as error:
            if replies.of_exception(error)[0] == "threw":
                raise replies.Early("no-receiver") from None
            raise
