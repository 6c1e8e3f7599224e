"""Generators that are dropped, closed or used up inside a `try` or a `with`."""

from contextlib import closing, contextmanager

from dice import show


def _finally(log):
    try:
        yield 1
        yield from (2, 3)
    finally:
        log.append("finally")


@contextmanager
def _noted(log):
    try:
        yield
    finally:
        log.append("left")


def _with(log):
    with _noted(log):
        yield from (1, 2)


def _catching(log):
    try:
        yield 1
    except GeneratorExit:
        log.append("closed")


def _indifferent(log):
    try:
        yield 1
    except ValueError:
        log.append("never")


def dropped_or_unsupported(seed):
    log = []
    return show(next((_finally, _with, _catching)[seed % 3](log)), log)


def used_up_or_closed(seed):
    log, make = [], (_finally, _with, _catching)[seed % 3]
    with closing(make(log)) as generator:
        first = next(generator)
    return show(first, list(make(log)), next(_indifferent(log)), log)
