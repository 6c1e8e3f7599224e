"""Imports across the modules of a package."""

import parcel.shapes
from parcel import *  # noqa: F403
from parcel import renamed

from dice import show


class _Tile(parcel.Square):
    pass


def reexports(seed):
    found = area(_Tile(seed)), abs(-1), renamed()  # noqa: F405
    return show(found, parcel.area is parcel.shapes.area, parcel.registry.SCALE)
