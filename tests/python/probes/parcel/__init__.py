"""A package for the probes of imports."""

from . import registry as registry
from .shapes import *  # noqa: F403
from .shapes import _hidden as renamed  # noqa: F401
