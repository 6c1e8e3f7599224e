"""Notices a generator that is left suspended where closing it would run some of its code.

CPython closes one as its last reference goes, and references are not counted here. But one that
was dropped is never resumed, so it is still suspended when the whole call ends.
"""

from _satsy import native

_postponed = 0


def postpone() -> None:
    global _postponed
    _postponed += 1


def take_up() -> None:
    global _postponed
    _postponed -= 1


def insist_on_none() -> None:
    if _postponed != 0:
        native.refuse("a generator that is left inside a `try` or a `with`")
