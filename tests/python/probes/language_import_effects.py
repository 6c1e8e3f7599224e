"""A module that changes another as it is imported."""

from parcel.registry import NAMES, register

from dice import show

register("on import")


def changed_by_an_importer_or_unsupported(seed):
    return show(NAMES)
