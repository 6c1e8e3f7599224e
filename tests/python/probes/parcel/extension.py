from .hooks import HOOKS

HOOKS.append("extension")
