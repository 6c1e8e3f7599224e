"""The rows of a parametrised test."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum
from itertools import islice
from typing import Any

from suites.stand_in import Row


class Table:
    """One use of `parametrize`. A test is run for each choice of a row from each of its tables."""

    def __init__(
        self,
        argnames: Any,
        argvalues: Any,
        indirect: Any = False,
        ids: Any = None,
        scope: Any = None,
    ) -> None:
        is_text = isinstance(argnames, str)
        self.names = argnames.replace(",", " ").split() if is_text else list(argnames)
        self.is_bare = is_text and len(self.names) == 1
        self.rows = list(argvalues)
        self.indirect = self.names if indirect is True else list(indirect or [])
        self.ids = ids

    def row(self, number: int) -> Row:
        row = self.rows[number]
        return row if isinstance(row, Row) else Row(row) if self.is_bare else Row(*row)

    def labels(self) -> Iterator[str]:
        given = [] if callable(self.ids) else [*islice(self.ids or [], len(self.rows))]
        for number in range(len(self.rows)):
            row = self.row(number)
            label = row.id or (given[number] if number < len(given) else None)
            parts = (
                self.label(value, f"{name}{number}") for name, value in zip(self.names, row.values)
            )
            yield "-".join(parts) if label is None else str(label)

    def label(self, value: Any, otherwise: str) -> str:
        chosen = self.ids(value) if callable(self.ids) else None
        value = value if chosen is None else chosen
        if value is None or isinstance(value, (str, int, float, complex, Enum)):
            return str(value).encode("unicode_escape").decode()
        return str(getattr(value, "__name__", otherwise))
