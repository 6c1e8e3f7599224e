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
from types import CodeType, FunctionType
from typing import Any

import replies
import wire
from loading import is_under
from metering import Spent
from programs import restored
from replies import Early, Reply
from suites import doctests, functions, scripts, stand_in, units
from suites.assertions import Checks
from suites.cases import Case, Sitting
from suites.project import Project
from suites.provisions import MonkeyPatch
from suites.reading import Reader
from suites.recording import Call, Recorder, outcome_of
from suites.texts import REJECTIONS, Texts, complaint
from suites.verdicts import Limits, Result, verdict_of

COLLECTING_STEPS = 400_000_000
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
        self.loading_steps = COLLECTING_STEPS
        self.tests = [
            (case, row) for case in self.collect(original) for row in range(len(case.rows) or 1)
        ]
        # What exists by now stays, so the collector need not look at it again.
        gc.freeze()

    def collect(self, original: str) -> list[Case]:
        paths = self.project.tests or [self.project.subject]
        try:
            pieces = self.texts.compile(original)
        except REJECTIONS as error:
            reason = f"a subject that does not compile ({complaint(error)})"
            return [Case(os.path.basename(it), it, 1, unread=reason) for it in self.project.tests]
        with self.sitting(pieces, 0) as sitting:
            cases = [case for path in paths for case in self.cases_in(sitting, path)]
            with sitting.judged(0):
                sitting.load(self.project.subject)
        self.loading_steps = LEAST_LOADING_STEPS + LOADING_MARGIN * sitting.most_loading_steps
        return cases

    def cases_in(self, sitting: Sitting, path: str) -> list[Case]:
        try:
            with self.limits.of(COLLECTING_STEPS):
                source = self.project.source(path)
                if path == self.project.subject or not path.endswith(".py"):
                    return list(doctests.collect(source, path == self.project.subject))
                if scripts.is_script(source):
                    return list(scripts.collect(source))
                return list(functions.collect(sitting, path)) or list(
                    doctests.collect(source, True)
                )
        except BaseException as error:
            verdict, said = verdict_of(error, self.project.folder)
            reason = (
                said
                if verdict == "unread"
                else f"a file that does not load: {said or 'it does not end'}"
            )
            return [Case(os.path.basename(path), path, 1, unread=reason)]
        finally:
            replies.lacks.clear()

    def listing(self) -> list[object]:
        def entry(case: Case, row: int) -> list[object]:
            name, line = case.rows[row] if case.rows else (case.name, case.line)
            file = os.path.relpath(case.path, self.project.folder)
            return [sendable(name), file, line, case.is_disabled, sendable(case.unread)]

        return [entry(*test) for test in self.tests]

    @contextmanager
    def sitting(self, pieces: list[CodeType], steps: int) -> Iterator[Sitting]:
        self.project.pieces, self.project.on_subject = pieces, None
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
                sitting.reader = recorder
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
            module = sitting.load(self.project.subject)
            holder = holder_of(module, owner, name)
            return "applied", [self.outcome(holder, name, *one, steps) for one in inputs]

    def outcome(self, holder: Any, name: str, making: Any, arguments: Any, steps: int) -> Reply:
        def call() -> Any:
            if name == "__init__":
                return holder(*arguments)
            if making is None and not is_instance_method(holder, name):
                return getattr(holder, name)(*arguments)
            member = getattr(receiver(holder, making or []), name)
            return member if isinstance(getattr(holder, name), property) else member(*arguments)

        try:
            with self.limits.of(steps):
                return outcome_of(call, arguments, self.is_own)
        except Spent:
            return "limit", "steps"


def holder_of(module: Any, owner: str | None, name: str) -> Any:
    """The module or the class that has this function."""
    classes = [it for it in vars(module).values() if isinstance(it, type) and name in vars(it)]
    named = [it for it in classes if it.__name__ == owner]
    holders = named or ([module] if name in vars(module) else classes)
    if not holders:
        raise replies.refusal(f"{name}, which its module does not define when it runs")
    return holders[0]


def is_instance_method(holder: Any, name: str) -> bool:
    return isinstance(holder, type) and isinstance(vars(holder)[name], (FunctionType, property))


def receiver(owner: Any, making: list[Any]) -> Any:
    try:
        return owner(*making)
    except Exception as error:
        if replies.of_exception(error)[0] == "threw":
            raise Early("no-receiver") from None
        raise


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
