"""Lists the tests of a file, whichever kind it is."""

from __future__ import annotations

import os
from collections.abc import Iterable

import replies
from suites import doctests, functions, scripts
from suites.cases import Case, Sitting
from suites.verdicts import verdict_of

COLLECTING_STEPS = 400_000_000


class Unloadable(Case):
    """Stands for all the tests of a file."""


def cases_in(sitting: Sitting, path: str) -> list[Case]:
    try:
        with sitting.limits.of(COLLECTING_STEPS):
            return list(found_in(sitting, path))
    except BaseException as error:
        verdict, said = verdict_of(error, sitting.project.folder)
        reason = (
            said
            if verdict == "unread"
            else f"a file that does not load: {said or 'it does not end'}"
        )
        return [Unloadable(os.path.basename(path), path, 1, unread=reason)]
    finally:
        replies.lacks.clear()


def found_in(sitting: Sitting, path: str) -> Iterable[Case]:
    source = sitting.project.source(path)
    if path == sitting.project.subject or not path.endswith(".py"):
        return doctests.collect(source, path == sitting.project.subject)
    if scripts.is_script(source):
        return scripts.collect(source)
    cases = list(functions.collect(sitting, path))
    return cases if cases or path == sitting.project.own_tests else doctests.collect(source, True)


def is_unloadable(cases: list[Case]) -> bool:
    return any(isinstance(case, Unloadable) for case in cases)
