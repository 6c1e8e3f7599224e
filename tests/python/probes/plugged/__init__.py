"""A package that fills its registry as it is imported."""

from . import plugin as plugin
