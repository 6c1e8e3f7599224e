"""Answers the verbs for test suites. Each request has modules of its own."""

from __future__ import annotations

import builtins
import gc
import os
import shutil
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import CodeType
from typing import Any

import wire
from loading import is_under
from metering import Spent
from programs import restored
from replies import Early, Reply
from suites import stand_in, units
from suites.applying import Callee
from suites.assertions import Checks
from suites.cases import Case, Sitting
from suites.collecting import COLLECTING_STEPS, cases_in, is_unloadable
from suites.project import Project
from suites.provisions import MonkeyPatch
from suites.reading import Reader
from suites.recording import Call, Recorder, outcome_of
from suites.texts import REJECTIONS, Texts, complaint
from suites.verdicts import Limits, Result

# While expectations are read, only the tests' own code runs.
READING_STEPS = 2_000_000
# Importing may take this many times the steps that it did with the original text.
LOADING_MARGIN = 10
LEAST_LOADING_STEPS = 1_000_000


class Suite:
    def __init__(self, folder: str, subject: str, tests: list[str], files: list[str]) -> None:
        warnings.simplefilter("ignore", SyntaxWarning)
        units.mark_instead_of_skipping()
        self.project, self.limits = Project(folder, subject, tests, files), Limits()
        original = self.project.source(self.project.subject).text
        self.texts = Texts(self.project.subject, original)
        self.scratch = os.environ["HOME"]
        # Tests open data by paths from the project's top, but only the scratch folder is writable.
        has_data = not all(file.endswith(".py") for file in files)
        self.working_folder = folder if has_data else self.scratch
        self.loading_steps, self.most_loading_steps = COLLECTING_STEPS, 0
        self.is_incomplete = False
        self.tests = [
            (case, row) for case in self.collect(original) for row in range(len(case.rows) or 1)
        ]
        # What exists by now stays, so the collector need not look at it again.
        gc.freeze()

    def collect(self, original: str) -> list[Case]:
        pieces = []
        with suppress(*REJECTIONS):
            pieces = self.texts.compile(original)
        found = self.collect_from(pieces, self.project.tests or [self.project.subject], False)
        # The subject may be to blame, and then a later text may pass these tests.
        if failed := [path for path, cases in found.items() if is_unloadable(cases)]:
            retried = self.collect_from(pieces, failed, True)
            found.update({path: it for path, it in retried.items() if not is_unloadable(it)})
            self.is_incomplete = True
        else:
            self.loading_steps = LEAST_LOADING_STEPS + LOADING_MARGIN * self.most_loading_steps
        return [case for cases in found.values() for case in cases]

    def collect_from(
        self, pieces: list[CodeType], paths: list[str], is_lenient: bool
    ) -> dict[str, list[Case]]:
        with self.sitting(pieces, 0) as sitting:
            if is_lenient:
                self.project.is_lenient = True
                self.project.on_subject = Reader(sitting, self.is_own).wrap_module
            found = {path: cases_in(sitting, path) for path in paths}
            with sitting.judged(0):
                sitting.load(self.project.subject)
        self.most_loading_steps = sitting.most_loading_steps
        return found

    def listing(self) -> list[object]:
        def entry(case: Case, row: int) -> list[object]:
            name, line = case.rows[row] if case.rows else (case.name, case.line)
            path = self.project.subject if case.path == self.project.own_tests else case.path
            file = os.path.relpath(path, self.project.folder)
            return [sendable(name), file, line, case.is_disabled, sendable(case.unread)]

        return [entry(*test) for test in self.tests]

    @contextmanager
    def sitting(self, pieces: list[CodeType], steps: int) -> Iterator[Sitting]:
        self.project.begin(pieces)
        sitting = Sitting(self.project, self.limits, max(self.loading_steps, steps))
        sys.modules["pytest"] = stand_in.new_module(MonkeyPatch=MonkeyPatch)
        os.chdir(self.working_folder)
        with restored(), self.tidied():
            vars(builtins).update(Checks().names(), exit=sys.exit, quit=sys.exit)
            try:
                yield sitting
            finally:
                sitting.close()
                self.project.forget()

    @contextmanager
    def tidied(self) -> Iterator[None]:
        """Undo what tests do to the environment and to the scratch folder."""
        environment = dict(os.environ)
        yield
        if environment != dict(os.environ):
            os.environ.clear()
            os.environ.update(environment)
        for entry in os.scandir(self.scratch):
            with suppress(OSError):
                (shutil.rmtree if entry.is_dir(follow_symlinks=False) else os.remove)(entry.path)

    def try_text(
        self, text: str, attempts: list[Any], stops: bool, lines: bool, calls: bool
    ) -> Reply:
        try:
            pieces = self.texts.compile_traced(text) if lines else self.texts.compile(text)
        except REJECTIONS as error:
            return "broken", sendable(complaint(error))
        with self.sitting(pieces, most_steps(attempts)) as sitting:
            results = list(self.results(sitting, attempts, stops))
        attempts = attempts[: len(results)]
        made = self.calls(pieces, attempts, results) if calls else [[]] * len(results)
        return "tried", [
            [
                it.verdict,
                sendable(it.message),
                it.steps,
                sorted(it.lines) if lines else None,
                its_calls,
            ]
            for it, its_calls in zip(results, made)
        ]

    def results(self, sitting: Sitting, attempts: list[Any], stops: bool) -> Iterator[Result]:
        wanted: dict[Case, dict[int, int]] = {}
        for number, steps in attempts:
            case, row = self.tests[number]
            wanted.setdefault(case, {})[row] = steps
        done: dict[Case, list[Result]] = {}
        for number, _ in attempts:
            case, row = self.tests[number]
            if case not in done and not case.unread:
                done[case] = sitting.run(case, wanted[case], row if stops else None)
            result = Result("unread", case.unread) if case.unread else done[case][row]
            yield result
            if stops and result.is_against():
                return

    def calls(self, pieces: list[CodeType], attempts: list[Any], results: list[Result]) -> Any:
        """Run the tests twice more: for what calls give, and for what is expected of them."""
        ending = [
            one for one, result in zip(attempts, results) if result.verdict in ("passed", "failed")
        ]
        made = dict(zip((number for number, _ in ending), self.recorded(pieces, ending, Recorder)))
        read = self.recorded(pieces, [(it, READING_STEPS) for it, _ in attempts], Reader)
        return [merged(made.get(number, []), calls) for (number, _), calls in zip(attempts, read)]

    def recorded(self, pieces: list[CodeType], attempts: list[Any], kind: Any) -> list[list[Call]]:
        with self.sitting(pieces, most_steps(attempts)) as sitting:
            recorder = kind(sitting, self.is_own)
            self.project.on_subject = recorder.wrap_module
            # Each call of the subject now takes two frames.
            sys.setrecursionlimit(2 * sys.getrecursionlimit())
            if kind is Reader:
                sitting.reader, self.project.is_lenient = recorder, self.is_incomplete
                raises = stand_in.callable_too(lambda kinds, **_: recorder.raising(kinds))
                vars(sys.modules["pytest"])["raises"] = raises
            return [result.calls for result in self.results(sitting, attempts, False)]

    def is_own(self, kind: type) -> bool:
        return is_under(sys.modules.get(kind.__module__), self.project.folder)

    def apply(
        self, text: str, owner: str | None, name: str, inputs: list[Any], steps: int
    ) -> Reply:
        try:
            pieces = self.texts.compile(text)
        except REJECTIONS as error:
            return "broken", sendable(complaint(error))
        with self.sitting(pieces, steps) as sitting:
            callee = Callee(sitting.load(self.project.subject), owner, name)
            return "applied", [self.outcome(callee, steps, *one) for one in inputs]

    def outcome(self, callee: Callee, steps: int, making: Any, arguments: list[Any]) -> Reply:
        try:
            with self.limits.of(steps):
                return outcome_of(lambda: callee.call(making, arguments), arguments, self.is_own)
        except Spent:
            return "limit", "steps"


def most_steps(attempts: list[Any]) -> int:
    return max((steps for _, steps in attempts), default=0)


def merged(made: list[Call], read: list[Call]) -> list[object]:
    """Give the calls that were read the outcomes of those that were made."""
    unmatched: dict[str, list[Call]] = {}
    for call in made:
        unmatched.setdefault(call.key(), []).append(call)
    for call in read:
        if same := unmatched.get(call.key()):
            call.outcome = same.pop(0).outcome
    every = read + [call for calls in unmatched.values() for call in calls]
    listed = (call.encoded() for call in every if call.name != "__init__" or call.expectation)
    return [call for call in listed if is_sendable(call)]


def is_sendable(value: object) -> bool:
    try:
        return bool(wire.encode(value))
    except Early:
        return False


def sendable(text: str | None) -> str | None:
    return text and text.encode(errors="replace").decode()
