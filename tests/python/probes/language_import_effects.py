"""A module that changes another as it is imported."""

from dice import show
from parcel.registry import NAMES, register

register("on import")


def changed_by_an_importer_or_unsupported(seed):
    return show(NAMES)
