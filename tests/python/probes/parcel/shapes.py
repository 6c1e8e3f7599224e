from .registry import SCALE

__all__ = ["Square", "area"]


class Square:
    def __init__(self, side):
        self.side = side


def area(square):
    return square.side**2 * SCALE


def abs(number):
    return "not exported"


def _hidden():
    return __name__
