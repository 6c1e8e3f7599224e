"""Calls a function of the subject by its name."""

from __future__ import annotations

from types import FunctionType, ModuleType
from typing import Any

import replies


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
        if isinstance(declared, property):
            return getattr(self.receiver(making), self.name)
        is_method = isinstance(self.holder, type) and isinstance(declared, FunctionType)
        owner = self.receiver(making) if is_method or making is not None else self.holder
        return getattr(owner, self.name)(*arguments)

    def receiver(self, making: list[Any] | None) -> Any:
        try:
            return self.holder(*making or [])
        except Exception as error:
            if replies.of_exception(error)[0] == "threw":
                raise replies.Early("no-receiver") from None
            raise
