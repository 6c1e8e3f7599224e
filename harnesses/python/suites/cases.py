"""Runs cases. A case is one test, or code with several rows that are each a test."""

from __future__ import annotations

import builtins
import random
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any, TypeVar

import replies
from metering import STEP
from suites.project import Project
from suites.verdicts import Limits, Result, verdict_of

Made = TypeVar("Made")

MOST_ROWS = 1_000
# It differs in the worker that confirms a text, so that no text passes by one seed's luck.
SEED = hash("seed")


@dataclass(eq=False)
class Case:
    name: str
    path: str
    line: int
    run: Callable[[Sitting], object] = id
    is_disabled: bool = False
    unread: str | None = None
    # The name and the line of each.
    rows: list[tuple[str, int]] = field(default_factory=list)


class Enough(BaseException):
    """No later row of this case is wanted."""


class Sitting:
    """The tests of one text. They share its modules, as they would under their own framework."""

    def __init__(self, project: Project, limits: Limits, loading_steps: int) -> None:
        self.project, self.limits, self.loading_steps = project, limits, loading_steps
        self.most_loading_steps = 0
        self.made: dict[object, tuple[Any, BaseException | None]] = {}
        self.cleanups = ExitStack()
        self.result = Result()
        self.rows: list[Result] = []
        self.steps: dict[int, int] = {}
        self.row_count = 0
        self.is_in_row = False
        self.decisive: int | None = None
        # Where the names of rows go, while it is not yet known which there are.
        self.found: list[str] | None = None
        # What takes notes in place of the assertions, while expectations are read.
        self.reader: Any = None

    def once(self, key: object, make: Callable[[], Made]) -> Made:
        """Give what tests share. Its steps are not those of the test that first needs it."""
        if key not in self.made:
            try:
                with self.limits.of(self.loading_steps) as meter:
                    self.made[key] = make(), None
                self.most_loading_steps = max(self.most_loading_steps, meter.used() * STEP)
            except BaseException as error:
                self.made[key] = None, error
        made: Made = self.made[key][0]
        if failure := self.made[key][1]:
            raise failure
        return made

    def load(self, path: str) -> ModuleType:
        return self.once(path, lambda: self.import_file(path))

    def import_file(self, path: str) -> ModuleType:
        """Every test needs what runs on import, so its lines say nothing of one."""
        self.note_lines(set())
        random.seed(SEED)
        try:
            return self.project.load(path)
        finally:
            random.seed(SEED)
            self.note_lines(self.result.lines)

    def note_lines(self, lines: set[int]) -> None:
        vars(builtins)["__satsy_line__"] = lines.add

    def run(self, case: Case, steps: dict[int, int], decisive: int | None) -> list[Result]:
        """`steps` has the wanted rows. If the `decisive` one fails, no later row is run."""
        self.rows, self.steps, self.decisive = [], steps, decisive
        self.row_count = len(case.rows)
        with self.judged(max(steps.values())) as rest, suppress(Enough):
            case.run(self)
        for row in self.rows:
            row.lines |= rest.lines
        if len(self.rows) < self.row_count or not self.rows:
            return self.rows + [rest] * (max(self.row_count, 1) - len(self.rows))
        if self.rows[-1].verdict == "passed":
            self.rows[-1].verdict, self.rows[-1].message = rest.verdict, rest.message
        return self.rows

    @contextmanager
    def row(self, name: str = "") -> Iterator[None]:
        """A row that was not there when the tests were listed counts for the last that was."""
        number = len(self.rows)
        if self.is_in_row or number >= (self.row_count if self.found is None else MOST_ROWS):
            yield
            return
        self.is_in_row = True
        with self.judged(self.steps.get(number) or max(self.steps.values())) as result:
            yield
        self.is_in_row = False
        self.rows.append(result)
        if self.found is not None:
            self.found.append(name)
        elif number == self.decisive and result.is_against():
            raise Enough
        elif number == max(self.steps) < self.row_count - 1:
            raise Enough

    @contextmanager
    def judged(self, steps: int) -> Iterator[Result]:
        outer, result = self.result, Result()
        self.result = result
        self.note_lines(result.lines)
        try:
            with self.limits.of(steps) as meter:
                yield result
        except BaseException as error:
            result.verdict, result.message = verdict_of(error, self.project.folder)
        if replies.lacks:
            result.verdict, result.message = "unread", replies.lacks[0]
            replies.lacks.clear()
        result.steps, self.result = meter.used() * STEP, outer
        self.note_lines(outer.lines)

    def close(self) -> None:
        with self.judged(self.loading_steps):
            self.cleanups.close()
