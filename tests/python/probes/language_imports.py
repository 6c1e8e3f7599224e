"""Imports across the modules of a package."""

import parcel.extension
import parcel.shapes
from parcel import *  # noqa: F403
from parcel import renamed
from parcel.hooks import HOOKS
from plugged.registry import limits, names

from dice import show


class _Tile(parcel.Square):
    pass


def reexports(seed):
    found = area(_Tile(seed)), abs(-1), renamed()  # noqa: F405
    return show(found, parcel.area is parcel.shapes.area, parcel.registry.SCALE)


def filled_by_its_package_or_unsupported(seed):
    return show(names())


def filled_by_another_import_or_unsupported(seed):
    return show(HOOKS)


def beside_a_registry(seed):
    return show(limits())
